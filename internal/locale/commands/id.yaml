# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
language: Bahasa Indonesia
menu.challenge: Tantang main tic-tac-toe

ttt: Main tic-tac-toe, dari 3×3 sampai 5×5
ttt.new: Tantang orang lain atau komputer
ttt.new.rows: Jumlah baris papan (3 jika dikosongkan)
ttt.new.cols: Jumlah kolom papan (3 jika dikosongkan)
ttt.new.length: Jumlah tanda sederet untuk menang (3 jika ada sisi berukuran 3, selain itu 4)
ttt.new.opponent: Lawanmu. Pilih bot ini untuk melawan komputer, atau kosongkan agar siapa pun bisa menerima
ttt.new.shape: Menang dengan garis, atau dengan bentuk L di papan yang lebih besar dari 3×3
ttt.new.side: Tandamu. X jalan duluan (acak jika dikosongkan)
ttt.new.level: Tingkat kemahiran komputer (Sedang jika dikosongkan)
ttt.new.pace: "Waktu per langkah: 30 detik, waktu normal di sini, atau 24 jam"
ttt.new.hints: Apakah pemain boleh meminta petunjuk (ya jika dikosongkan)
ttt.move: Melangkah dengan menyebut nama kotak
ttt.move.cell: Huruf kolom dan nomor baris, misalnya b2
ttt.board: Pindahkan permainanmu ke bagian bawah channel
ttt.hint: Lihat langkah terbaik, hanya untukmu
ttt.draw: Tawarkan atau terima remis
ttt.undo: Urungkan langkah terakhirmu saat melawan komputer
ttt.resign: Menyerah dalam permainanmu di channel ini
ttt.review: Lihat langkah penentu permainan terakhirmu di sini
ttt.stats: Lihat jumlah menang, kalah, dan remis seseorang di sini
ttt.stats.user: Statistik siapa yang dilihat (milikmu jika dikosongkan)
ttt.history: Lihat daftar permainanmu yang sudah selesai di sini
ttt.leaderboard: Tampilkan pemilik poin terbanyak di sini
ttt.leaderboard.period: Bulan ini (jika dikosongkan) atau sepanjang masa
ttt.forget: Hapus datamu dari catatan bot ini
ttt.help: Pelajari cara bermain

ttt-admin: Atur tic-tac-toe untuk server ini
ttt-admin.show: Lihat pengaturan
ttt-admin.channels: Batasi permainan ke channel tertentu
ttt-admin.channels.add: Channel atau thread yang diizinkan
ttt-admin.channels.remove: Channel atau thread yang dihapus dari daftar
ttt-admin.channels.clear: Kosongkan daftar, sehingga semua channel diizinkan
ttt-admin.roles: Batasi permainan ke role tertentu
ttt-admin.roles.add: Role yang diizinkan
ttt-admin.roles.remove: Role yang dihapus dari daftar
ttt-admin.roles.clear: Kosongkan daftar, sehingga semua orang diizinkan
ttt-admin.cooldown: Beri jeda antartantangan bagi anggota
ttt-admin.cooldown.seconds: Lama jeda dalam detik, atau 0 untuk tanpa jeda
ttt-admin.one-game: Izinkan hanya satu permainan dalam satu waktu di tiap channel
ttt-admin.one-game.enabled: Apakah batas ini berlaku
ttt-admin.clock: Atur waktu normal per langkah
ttt-admin.clock.seconds: Detik per langkah (bawaan bot jika dikosongkan)
ttt-admin.language: Atur bahasa papan
ttt-admin.language.language: Bahasa (ikut bahasa server jika dikosongkan)
ttt-admin.hints: Izinkan atau larang petunjuk
ttt-admin.hints.enabled: Apakah petunjuk diizinkan
ttt-admin.emoji: Tampilkan tanda sebagai emoji
ttt-admin.emoji.x: Emoji untuk X (huruf jika dikosongkan)
ttt-admin.emoji.o: Emoji untuk O (huruf jika dikosongkan)
ttt-admin.end: Akhiri permainan di channel ini tanpa hasil
ttt-admin.end.player: Salah satu pemainnya
ttt-admin.reset: Hapus catatan dan papan peringkat server ini

shape.line: Garis
side.random: Acak
level.easy: Mudah
level.medium: Sedang
level.hard: Sulit
level.perfect: Sempurna
pace.blitz: Kilat
pace.normal: Normal
pace.daily: Harian
period.month: Bulan ini
period.all_time: Sepanjang masa
