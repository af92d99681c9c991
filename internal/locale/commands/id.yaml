# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
language: Bahasa Indonesia
menu.challenge: Tantang main tic-tac-toe

ttt: Main tic-tac-toe, dari 3×3 sampai 5×5
ttt.new: Tantang orang lain atau komputer
ttt.new.rows: "Jumlah baris papan (jika dikosongkan: 3, atau sesuai papan bawaan server ini)"
ttt.new.cols: "Jumlah kolom papan (jika dikosongkan: 3, atau sesuai papan bawaan server ini)"
ttt.new.length: Jumlah tanda sederet untuk menang (3 jika ada sisi berukuran 3, selain itu 4)
ttt.new.opponent: Lawanmu. Pilih bot ini untuk melawan komputer, atau kosongkan agar siapa pun bisa menerima
ttt.new.shape: Menang dengan garis, atau dengan bentuk L di papan yang lebih besar dari 3×3
ttt.new.side: Tandamu. X jalan duluan (acak jika dikosongkan)
ttt.new.level: Tingkat kemahiran komputer (Sedang jika dikosongkan)
ttt.new.pace: "Waktu per langkah: 30 detik, waktu normal di sini, atau 24 jam"
ttt.new.hints: Apakah pemain boleh meminta petunjuk (ya jika dikosongkan)
ttt.new.swap: Izinkan pemain kedua mengambil alih langkah pertama X (tidak jika dikosongkan)
ttt.new.games: Bertanding hingga sekian permainan, bergantian jalan duluan (1 jika dikosongkan)
ttt.move: Melangkah dengan menyebut nama kotak
ttt.move.cell: Huruf kolom dan nomor baris, misalnya b2
ttt.board: Pindahkan permainanmu ke bagian bawah channel
ttt.board.text: Jelaskan papan dengan kata-kata saja untuk pembaca layar, hanya untukmu
ttt.games: Lihat daftar permainan dan tantanganmu yang sedang berjalan
ttt.hint: Lihat langkah terbaik, hanya untukmu
ttt.draw: Tawarkan atau terima remis
ttt.undo: Urungkan langkah terakhirmu saat melawan komputer
ttt.resign: Menyerah dalam permainanmu di channel ini. Sebelum keduanya melangkah, ini membatalkannya
ttt.resign.match: Menyerah untuk seluruh pertandingan, bukan hanya permainan ini
ttt.review: Lihat langkah penentu permainan terakhirmu di sini
ttt.analyze: Telusuri sebuah posisi beserta nilai tiap langkah, hanya untukmu
ttt.analyze.position: Varian (4x4/L), permainan (3x3/3 b2 b1), atau papan (3x3/3 .O./.X./...)
ttt.puzzle: Pecahkan teka-teki hari ini, hanya untukmu
ttt.puzzle.length: Ganti dengan teka-teki latihan yang dimenangkan dalam sekian langkah
ttt.puzzle.theme: "Ganti dengan latihan satu ide. Makin sering berhasil, makin sulit"
ttt.puzzle.shape: "Berlatih hanya dengan garis, atau hanya dengan bentuk L"
ttt.stats: Lihat jumlah menang, kalah, dan remis seseorang di sini
ttt.stats.user: Statistik siapa yang dilihat (milikmu jika dikosongkan)
ttt.history: Lihat daftar permainanmu yang sudah selesai di sini
ttt.history.user: "Untuk admin: permainan siapa yang ditampilkan"
ttt.leaderboard: Tampilkan pemilik poin terbanyak di sini
ttt.leaderboard.period: Bulan ini (jika dikosongkan), bulan lalu, atau sepanjang masa
ttt.champions: "Lihat daftar juara bulanan dan juara arena di sini"
ttt.forget: Hapus datamu dari catatan bot ini
ttt.help: Pelajari cara bermain

ttt-admin: Atur tic-tac-toe untuk server ini
ttt-admin.show: Lihat pengaturan
ttt-admin.channels: Batasi permainan ke channel tertentu
ttt-admin.channels.add: Channel, forum, atau thread yang diizinkan. Thread dan postingan di dalamnya ikut diizinkan
ttt-admin.channels.remove: Channel, forum, atau thread yang dihapus dari daftar
ttt-admin.channels.clear: Kosongkan daftar, sehingga semua channel diizinkan
ttt-admin.roles: Batasi permainan ke role tertentu
ttt-admin.roles.add: Role yang diizinkan
ttt-admin.roles.remove: Role yang dihapus dari daftar
ttt-admin.roles.clear: Kosongkan daftar, sehingga semua orang diizinkan
ttt-admin.threads: Mainkan tiap permainan antarorang di thread tersendiri
ttt-admin.threads.enabled: Apakah permainan mendapat thread
ttt-admin.cooldown: Beri anggota jeda antartantangan kepada orang lain
ttt-admin.cooldown.seconds: Lama jeda dalam detik, atau 0 untuk tanpa jeda
ttt-admin.one-game: Izinkan hanya satu permainan dalam satu waktu di tiap channel
ttt-admin.one-game.enabled: Apakah batas ini berlaku
ttt-admin.clock: Atur waktu normal per langkah
ttt-admin.clock.seconds: Detik per langkah (bawaan bot jika dikosongkan)
ttt-admin.defaults: "Atur papan dan tempo yang ditawarkan /ttt new. Tanpa opsi, kembali seperti biasa"
ttt-admin.defaults.rows: "Jumlah baris papan (3 jika dikosongkan)"
ttt-admin.defaults.cols: "Jumlah kolom papan (3 jika dikosongkan)"
ttt-admin.defaults.length: "Jumlah tanda sederet untuk menang (3 jika ada sisi berukuran 3, selain itu 4)"
ttt-admin.defaults.shape: "Menang dengan garis, atau dengan bentuk L di papan yang lebih besar dari 3×3"
ttt-admin.defaults.pace: "Waktu per langkah: 30 detik, waktu normal di sini, atau 24 jam"
ttt-admin.language: Atur bahasa papan
ttt-admin.language.language: Bahasa (ikut bahasa server jika dikosongkan)
ttt-admin.hints: Izinkan atau larang petunjuk
ttt-admin.hints.enabled: Apakah petunjuk diizinkan
ttt-admin.emoji: Tampilkan tanda sebagai emoji. Kosongkan kedua opsi untuk kembali ke huruf
ttt-admin.emoji.x: Emoji untuk X, atau huruf X untuk menghapusnya
ttt-admin.emoji.o: Emoji untuk O, atau huruf O untuk menghapusnya
ttt-admin.announce: Umumkan tiga pemain terbaik tiap bulan
ttt-admin.announce.channel: Tempat mengumumkannya (kosongkan untuk berhenti mengumumkan)
ttt-admin.activity: Lihat jumlah permainan dan pemain dalam sehari, seminggu, dan sebulan terakhir
ttt-admin.block: Larang seseorang memulai atau mengikuti permainan di server ini
ttt-admin.block.player: Siapa yang diblokir. Tempel ID pengguna jika orangnya sudah keluar
ttt-admin.unblock: Izinkan orang yang diblokir bermain lagi
ttt-admin.unblock.player: Siapa yang dibuka blokirnya. Tempel ID pengguna jika orangnya sudah keluar
ttt-admin.end: "Akhiri permainan di channel ini atau thread-nya tanpa hasil, atau batalkan tantangan"
ttt-admin.end.player: Salah satu pemainnya
ttt-admin.erase: Hapus poin satu orang di server ini
ttt-admin.erase.player: Poin siapa yang dihapus. Tempel ID pengguna jika orangnya sudah keluar
ttt-admin.reset: Hapus catatan dan papan peringkat server ini
ttt-admin.arena: Adakan acara berbatas waktu di sini, dengan peserta yang terus-menerus dipasangkan
ttt-admin.arena.minutes: Lamanya, dari 1 sampai 180 menit
ttt-admin.arena.rows: Jumlah baris papan (5 jika dikosongkan)
ttt-admin.arena.cols: Jumlah kolom papan (5 jika dikosongkan)
ttt-admin.arena.length: Jumlah tanda sederet untuk menang (3 jika ada sisi berukuran 3, selain itu 4)
ttt-admin.arena.shape: Menang dengan garis, atau dengan bentuk L di papan yang lebih besar dari 3×3
ttt-admin.arena.start: "Waktu mulai, di zona waktu musim: 18:00, Sat 6pm, atau 2027-01-09 18:00 (sekarang jika dikosongkan)"
ttt-admin.season: "Adakan teka-teki harian, arena mingguan, dan juara bulanan. Tanpa opsi, lihat musimnya"
ttt-admin.season.channel: "Tempat musim diadakan"
ttt-admin.season.timezone: "Zona waktu arena, misalnya Europe/Berlin (awalnya UTC)"
ttt-admin.season.arena: "Waktu mulai arena mingguan, misalnya Sat 18:00 atau saturday 6pm (awalnya Sat 18:00)"
ttt-admin.season.ping: "Role yang disebut saat arena mingguan dimulai"
ttt-admin.season.champion: "Role untuk pemenang tiap bulan. Kamu dan aku sama-sama perlu izin Kelola Role"

shape.line: Garis
theme.fork: "Ancaman ganda"
theme.defend: "Bertahan"
theme.chain: "Ancaman beruntun"
side.random: Acak
level.easy: Mudah
level.medium: Sedang
level.hard: Sulit
level.perfect: Sempurna
pace.blitz: Kilat
pace.normal: Normal
pace.daily: Harian
period.month: Bulan ini
period.last_month: Bulan lalu
period.all_time: Sepanjang masa
