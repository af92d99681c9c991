# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
working: Tunggu sebentar…
someone: Mantan pemain
apology: Maaf, ada masalah di pihakku. Tidak ada yang hilang; coba lagi sebentar lagi.

time.seconds: "{{.Count}} detik"
time.minutes: "{{.Count}} menit"
time.hours: "{{.Count}} jam"

count.games: "{{.Count}} permainan"
count.players: "{{.Count}} pemain"
list.more: "…dan {{.Count}} lainnya"

goal.line: "{{.Count}} sederet"
goal.l: buat bentuk L
goal.l_explained: Bentuk L adalah tiga tanda sebaris atau sekolom, ditambah satu yang tegak lurus di salah satu ujungnya.
swap.explained: "**Tukar:** setelah langkah pertama X, pemain kedua boleh mengeklik Tukar untuk mengambil alih X. Pemain pertama lalu melangkah sebagai O."

button.accept: Terima
button.decline: Tolak
button.cancel: Batal
button.computer: Lawan komputer
button.hint: Petunjuk
button.costly_hint: Petunjuk (tanpa poin)
button.show_all: Lihat semua
button.resign: Menyerah
button.confirm_resign: Ya, menyerah
button.resign_match: Menyerah di pertandingan
button.abort: Batalkan
button.confirm_abort: Ya, batalkan
button.keep_playing: Lanjut main
button.swap: Tukar
button.make_fair: Buat seimbang
button.next_level: "Level berikutnya: {{.Level}}"
button.offer_draw: Ajak remis
button.accept_draw: Terima remis ({{.Mark}})
button.undo: Urungkan
button.rematch: Tanding ulang
button.review: Ulasan
button.share: Bagikan
button.retry: Ulangi dari sini
button.retry_move: Ulangi dari langkah {{.Number}}
button.retry_swap: Ulangi pilihan tukar
button.previous: Sebelumnya
button.next: Berikutnya
button.confirm_erase: Ya, hapus

choose.board: Ganti papan
choose.classic: "Klasik: 3×3, tiga sederet"
choose.four_in_a_row: "Papan besar: 5×5, empat sederet"
choose.small_l: "L seimbang: 3×4, buat bentuk L"
choose.large_l: "L besar: 5×5, dengan aturan tukar"
choose.pace: Ganti tempo
choose.blitz: "Kilat: 30 detik per langkah"
choose.normal: Tempo normal
choose.daily: "Harian: 24 jam per langkah"
choose.level: Ganti level komputer
choose.easy: "Komputer: Mudah"
choose.medium: "Komputer: Sedang"
choose.hard: "Komputer: Sulit"
choose.perfect: "Komputer: Sempurna"

card.title: Tantangan tic-tac-toe
card.direct: "{{.Challenger}} menantang {{.Opponent}}."
card.open: "{{.Challenger}} sedang mencari lawan. Siapa pun boleh menerima."
card.size: "**Papan:** {{.Size}}"
card.goal: "**Tujuan:** {{.Goal}}"
card.clock: "**Waktu:** {{.Time}} per langkah"
card.sides: "**Tanda:** {{.Challenger}} memakai {{.Mark}}, dan X jalan duluan"
card.random_sides: "**Tanda:** acak, dan X jalan duluan"
card.no_hints: "**Petunjuk:** nonaktif"
card.match: "**Pertandingan:** hingga {{.Count}} permainan, bergantian jalan duluan"
card.level: "**Komputer:** {{.Level}}, untuk dilawan sambil menunggu"
card.forced: Jika bermain sempurna, X selalu menang di papan ini.
card.forced_by_swap: Jika bermain sempurna, pemain kedua menukar dan selalu menang di papan ini.
card.unfair: Jadi permainan ini tidak memberi poin, kecuali penantang membuatnya seimbang.
card.no_l: Bentuk L butuh papan lebih besar dari 3×3 dan panjang di atas 3, jadi permainan ini memakai tiga sederet.
card.expires: Tantangan ini kedaluwarsa {{.When}}

closed.declined: "{{.Opponent}} menolak tantangan dari {{.Challenger}}."
closed.cancelled: "{{.Challenger}} membatalkan tantangan ini."
closed.expired: Tantangan dari {{.Challenger}} sudah kedaluwarsa.
closed.replaced: "{{.Challenger}} mengganti tantangan ini dengan yang baru."

ping.accepted: "{{.User}}, {{.Opponent}} menerima tantanganmu."
ping.your_move: "{{.User}}, giliranmu. Waktu habis {{.When}}."
ping.rematch: "{{.User}}, {{.Opponent}} mengajakmu tanding ulang."

thread.players: "{{.Challenger}} melawan {{.Opponent}}"
thread.starting: Membuat thread untuk permainan ini…
thread.link: Papannya ada di {{.Thread}}.
thread.forbidden: Permainan di {{.Channel}} tidak mendapat thread, karena aku perlu izin Lihat Channel, Buat Thread Publik, dan Kirim Pesan di Thread di sana.
thread.impossible: Permainan di {{.Channel}} tidak mendapat thread, karena jenis channel itu tidak bisa memiliki thread.
thread.too_many: Permainan terakhir di {{.Channel}} tidak mendapat thread, karena thread aktif di server ini terlalu banyak.
thread.refused: Permainan terakhir di {{.Channel}} tidak mendapat thread, karena Discord tidak membuatnya.

board.hinted: memakai petunjuk
board.turn: "**Giliran {{.Mark}}:** {{.User}}"
board.thinking: "{{.User}} sedang berpikir…"
board.last_move: "Langkah terakhir: {{.Mark}} {{.Cell}}"
board.no_move: Belum ada langkah
board.swapped: "{{.User}} menukar dan mengambil alih {{.Cell}}"
board.deadline: Waktu habis {{.When}}
board.series: "Permainan ke-{{.Number}} dalam seri ini: {{.Score}}"
board.draw_offered: "{{.User}} menawarkan remis"
board.rematch_offered: "{{.User}} mengajak tanding ulang"
board.gone: Pesan itu baru saja diganti atau dihapus. Tautan ke permainanmu ada di `/ttt games`.

words.row: "Baris {{.Number}}: {{.Cells}}."
words.empty: kosong

match.score: "Permainan ke-{{.Number}} dari {{.Games}}: {{.Score}}"
match.won: "{{.Winner}} memenangi pertandingan"
match.resigned: "{{.Winner}} memenangi pertandingan karena lawan menyerah"
match.tied: Pertandingan berakhir imbang
match.called_off: Pertandingan dibatalkan

result.completed: "{{.Winner}} menang dengan {{.Cells}}"
result.resigned: "{{.Winner}} menang karena lawan menyerah"
result.timed_out: "{{.Winner}} menang karena lawan kehabisan waktu"
result.blocked: "Remis: tidak ada lagi yang bisa menang"
result.agreed: Remis atas kesepakatan
result.stopped: Diakhiri admin, tanpa hasil
result.called_off: "Dibatalkan: waktu habis sebelum kedua pemain melangkah"
result.drawn_on_time: "Remis: waktu habis, tetapi pemain satunya sudah tidak bisa menang"
result.aborted: Dibatalkan oleh {{.User}} sebelum kedua pemain melangkah
result.not_shown: "Dibatalkan: aku tidak bisa menampilkan papan"
result.interrupted: "Dibatalkan: ada yang menerima tantangan yang sedang menunggu"

points.scored: "Poin: {{.Points}}"
points.no_result: "Tanpa poin: permainan ini tidak punya hasil"
points.computer: Tidak ada poin saat melawan komputer
points.unfair: "Tanpa poin: salah satu pihak bisa memaksakan kemenangan"
points.pair_limit: "Tanpa poin: keduanya sudah bermain {{.Games}} kali pada hari itu"
points.winner_left: "Tanpa poin: pemenang pergi sebelum bermain di pihak sebaliknya"
points.unknown: Poin permainan ini tidak dicatat secara terpisah

resign.ask: Yakin menyerah? Ini dihitung kalah.
resign.done: Kamu menyerah.
resign.kept: Permainan berlanjut.
abort.ask: Batalkan permainan ini? Permainan berakhir tanpa hasil dan tanpa poin.
abort.owes_other_side: "Di permainan sebelumnya kamu memegang pihak yang lebih kuat. Jika kamu menang lalu pergi sekarang, poin itu ditarik kembali."
abort.done: Kamu membatalkan permainan.
forget.ask: Hapus statistik, riwayat, poin, teka-teki, dan tantanganmu di semua server dan DM? Hasil milik lawanmu tetap tersimpan, tanpa namamu. Ini tidak bisa dibatalkan.
forget.done: Datamu sudah dihapus dari catatan.
reset.ask: Hapus semua permainan yang sudah selesai di server ini, beserta seluruh statistik dan poin? Pengaturan dan permainan yang sedang berjalan tetap ada. Ini tidak bisa dibatalkan.
reset.done: Catatan server ini sudah dihapus.
erase.ask: Hapus semua poin {{.User}} di server ini? Permainannya tetap ada di riwayat. Ini tidak bisa dibatalkan.
erase.done: Poinnya sudah dihapus.
erase.begun: Penghapusan sudah dimulai dan akan selesai sendiri, meski mungkin perlu waktu.
end.done: Permainan itu sudah diakhiri.

games.title: Permainan dan tantanganmu
games.none: Kamu tidak punya permainan yang berjalan atau tantangan yang menunggu. Mulai dengan `/ttt new`.
games.your_turn: "**Giliranmu** melawan {{.User}}, waktu habis {{.When}}"
games.their_turn: Menunggu {{.User}} melangkah
games.received: "**Tantangan** dari {{.User}}, kedaluwarsa {{.When}}"
games.sent: Tantanganmu untuk {{.User}}, kedaluwarsa {{.When}}
games.open: Tantangan terbukamu, kedaluwarsa {{.When}}

records.empty: Belum ada permainan yang selesai di sini. Mulai dengan `/ttt new`.
stats.title: Statistik {{.User}}
stats.people: "**Melawan orang:** {{.Tally}}"
stats.you: "**Melawan kamu:** {{.Tally}}"
stats.computer: "**Melawan komputer ({{.Level}}):** {{.Tally}}"
stats.streak: "**Menang beruntun:** {{.Count}} kali"
stats.won: "{{.Count}} menang"
stats.lost: "{{.Count}} kalah"
stats.drawn: "{{.Count}} remis"
history.title: Permainanmu
leaderboard.month: Papan peringkat bulan ini
leaderboard.last_month: Papan peringkat bulan lalu
leaderboard.all_time: Papan peringkat sepanjang masa
leaderboard.points: "{{.Count}} poin"
leaderboard.empty: Belum ada siapa pun di sini. Lawan orang lain dengan `/ttt new`.
leaderboard.scoring: Menang bernilai {{.Win}} poin dan remis {{.Draw}}, dalam permainan seimbang melawan orang dan tanpa petunjuk. Hanya {{.Games}} permainan pertama per hari dengan lawan yang sama yang dihitung.
leaderboard.ties: Jika poinnya sama, pemain dengan permainan lebih sedikit berperingkat lebih tinggi.
leaderboard.announcement: Pemain tic-tac-toe terbaik bulan {{.Month}}
activity.title: Aktivitas di server ini
activity.days: "{{.Count}} hari terakhir"
activity.note: Yang dihitung adalah permainan yang berakhir menang atau remis, termasuk yang melawan komputer.

settings.title: Pengaturan tic-tac-toe
settings.channels: Channel
settings.all_channels: semua
settings.roles: Role
settings.everyone: semua orang
settings.blocked: Diblokir
settings.nobody: tidak ada
settings.threads: Thread untuk tiap permainan
settings.cooldown: Jeda antartantangan
settings.one_game: Satu permainan dalam satu waktu per channel
settings.clock: Waktu per langkah
settings.language: Bahasa papan
settings.servers_own: ikut server
settings.hints: Petunjuk
settings.marks: Tanda
settings.announce: Tiga besar bulanan
settings.on: aktif
settings.off: nonaktif
settings.note: Perubahan berlaku untuk permainan baru.

button.join: Gabung
button.leave: Keluar
button.my_place: Peringkatku
button.stop_arena: Hentikan (admin)
button.confirm_stop: Ya, hentikan
arena.title: Arena tic-tac-toe
arena.invitation: Gabung atau keluar kapan saja. Setiap kali kamu tidak sedang bermain, aku mencarikan lawan dan menyebutmu di papanmu.
arena.two_games: "**Dua permainan:** X bisa memaksakan kemenangan di sini, jadi tiap pasangan bermain dua kali dengan berganti tanda. Yang melewatkan permainan kedua dianggap kalah di permainan itu."
arena.empty: Belum ada yang bergabung.
arena.has_left: sudah keluar
arena.paused_note: Dijeda karena membuat permainan batal. Klik Gabung untuk lanjut.
arena.scoring: Menang bernilai {{.Win}} poin dan remis {{.Draw}}. Remis tidak bisa disepakati.
arena.ties: Jika poinnya sama, yang unggul adalah yang lebih banyak menang, lalu yang lebih dulu mencapai poin itu, lalu yang lebih dulu bergabung.
arena.ends: "**Arena berakhir {{.When}}.** Permainan yang masih berjalan saat itu tetap dihitung."
arena.ending: "**Tidak ada pasangan baru lagi.** Pemenang diumumkan setelah permainan terakhir selesai."
arena.winner: "{{.Winner}} menang"
arena.no_winner: Arena sudah berakhir. Tidak ada pemenang, karena tidak ada yang mendapat poin.
arena.joined: Kamu sudah bergabung ke arena.
arena.left: Kamu sudah keluar dari arena. Poinmu tetap ada, dan permainan yang sudah dimulai tetap dihitung. Klik Gabung untuk kembali.
arena.place: "**Peringkat {{.Place}} dari {{.Players}}**"
arena.no_place: Kamu tidak ada di klasemen arena ini.
arena.you_wait: Aku akan menyebutmu di papanmu begitu ada lawan untukmu.
arena.you_are_busy: Kamu punya permainan lain di channel ini. Aku akan mencarikan lawan setelah permainan itu selesai.
arena.you_play: Permainan arenamu sedang berjalan. Tautannya ada di `/ttt games`.
arena.you_are_paused: Kamu dijeda, karena membatalkan permainan terakhirmu atau terlambat membuat langkah pertama. Klik Gabung untuk lanjut.
arena.ask_stop: Hentikan arena ini sekarang? Permainan yang berjalan tetap diselesaikan dan dihitung, lalu pemenang diumumkan.
arena.stopped: Arena sudah dihentikan. Pemenang akan muncul di kartunya setelah semua permainan selesai.
arena.game: Permainan arena
arena.counted: Hasil ini dihitung di arena, baik memberi poin untuk papan peringkat maupun tidak.
arena.forfeited: Di arena, {{.User}} dihitung kalah pada permainan kedua.
arena.paused: "{{.User}} tidak mendapat permainan arena lagi sampai kembali mengeklik Gabung."
refusal.arena_duration: Arena berlangsung 1 sampai 180 menit. Pilih waktu dalam rentang itu.
refusal.arena_no_access: Aku tidak bisa mengirim papan sendiri di sini. Tambahkan aku ke server ini, beri aku izin Lihat Channel dan Kirim Pesan di sini (di thread, Kirim Pesan di Thread), lalu coba lagi.
refusal.arena_not_listed: Permainan tidak diizinkan di channel ini. Izinkan dengan `/ttt-admin channels`, atau adakan arena di channel yang diizinkan.
refusal.arena_occupied: Channel ini sudah punya arena. Tunggu permainan terakhirnya selesai, hentikan arenanya, atau gunakan channel lain.
refusal.arena_over: Arena itu sudah berakhir. Kamu tetap bisa bermain dengan `/ttt new`.
refusal.arena_not_found: Arena itu sudah berakhir dan tidak tersimpan lagi.
refusal.arena_full: Maaf, arena ini penuh. Kamu tetap bisa bermain dengan `/ttt new`.
refusal.arena_joined: Kamu sudah ada di arena ini. Aku akan menyebutmu di setiap papan baru.
refusal.arena_not_joined: Kamu tidak ada di arena ini. Klik Gabung untuk ikut.

hint.wins_now: "**{{.Cell}}** langsung menang."
hint.blocks: "**{{.Cell}}** menghalangi langkah kemenangan lawan."
hint.forks: "**{{.Cell}}** membuat dua ancaman sekaligus, dan hanya satu yang bisa dihalangi."
hint.wins_later: "**{{.Cell}}** menang dalam {{.Count}} langkah, apa pun pertahanan lawan."
hint.only_draw: "**{{.Cell}}** adalah satu-satunya langkah yang menjaga remis."
hint.draws: "**{{.Cell}}** menjaga remis. Tidak ada yang bisa memaksakan kemenangan dari sini."
hint.delays: "**{{.Cell}}** bertahan paling lama."
hint.also_wins: Langkah ini juga menang dalam {{.Count}} langkah.
hint.lost: "Posisi ini kalah: lawan bisa menang dalam {{.Count}} langkah, jika menemukan caranya."
hint.legend: "Dengan permainan terbaik: +2 menang dalam 2 langkah, = remis, dan −2 kalah dalam 2 langkah."
hint.cost: Karena memakai petunjuk, kamu tidak mendapat poin dari permainan ini.
hint.stops: Lawan hampir melengkapi {{.Cells}}.
hint.threats: Di giliran berikutnya kamu menang dengan {{.Cells}}, mana pun yang masih kosong.
hint.main_line: "Jika lawan bertahan sebaik mungkin, lanjutannya: {{.Moves}}"
hint.either: "{{.Others}} atau {{.Last}}"
hint.for_first_move: Petunjuk ini untuk langkah pertama.
hint.for_move: Petunjuk ini untuk langkah {{.Number}}, setelah {{.Mark}} melangkah ke {{.Cell}}.
hint.opening_draws: "**{{.Cell}}** menjaga remis, baik lawan menukar maupun tidak."
hint.avoid_strong_opening: Pembukaan yang menang justru merugikanmu, karena lawan bisa mengambil alihnya.
hint.every_opening_loses: "Di sini semua pembukaan kalah melawan permainan sempurna: lawan menukar jika pembukaannya kuat, dan mengalahkannya jika lemah."
hint.swap_wins: Klik **Tukar** untuk mengambil alih **{{.Cell}}**. Kamu lalu menang dalam {{.Count}} langkah, apa pun pertahanan lawan.
hint.swap_draws: Menukar juga menjaga remis.
hint.swap_loses: "Jangan menukar: kamu akan mengambil alih pembukaan yang kalah."
hint.legend_opening: Pembukaan yang menang dihitung kalah di sini, karena lawan bisa mengambil alihnya.
hint.legend_swap: Nilai ini berlaku jika kamu melangkah sebagai O, tanpa menukar.

review.title: Ulasan permainan
review.picture: "Papan dengan nomor langkah dan tanda kesalahan. Permainannya: {{.Game}}"
review.lost_for_o: "Melawan permainan sempurna, {{.User}} sudah kalah sejak awal: X selalu bisa memaksakan kemenangan di papan ini."
review.lost_for_opener: "Melawan permainan sempurna, {{.User}} sudah kalah sejak awal: dengan aturan tukar, pemain kedua selalu bisa memaksakan kemenangan di papan ini."
review.swapped: "{{.First}} membuka dengan {{.Cell}}, lalu {{.Second}} menukar dan mengambil alih X."
review.preset: Ini percobaan ulang, dimulai dengan {{.Count}} langkah dari permainan sebelumnya yang tidak dinilai di sini.
review.move: "**Langkah {{.Number}}: {{.Cell}}**, oleh {{.User}}"
review.wrong_swap: "**Menukar untuk mengambil alih {{.Cell}}**, oleh {{.User}}"
review.allowed_win_now: Lawan jadi bisa langsung menang dengan {{.Cell}}.
review.allowed_win: Lawan jadi bisa memaksakan kemenangan dalam {{.Count}} langkah, mulai dari {{.Cell}}.
review.allowed_draw: Lawan jadi bisa menjaga remis dengan {{.Cell}}.
review.allowed_swap: Lawan jadi bisa menukar dan mengambil alih pembukaan yang menang.
review.missed_draw: "{{.Cells}} tadinya bisa menjaga remis."
review.missed_win_now: "{{.Cell}} tadinya bisa langsung menang."
review.missed_win_later: "{{.Cell}} tadinya bisa menang dalam {{.Count}} langkah."
review.missed_swap: Menukar untuk mengambil alih {{.Cell}} tadinya bisa menang dalam {{.Count}} langkah.
review.left_out: Ada {{.Count}} kesalahan lagi yang tidak muat di sini. Klik Analisis untuk menelusuri seluruh permainan.
review.flawless: Tidak ada langkah yang mengubah hasil dari permainan terbaik.
review.ended_level: Saat permainan berakhir, tidak ada yang bisa memaksakan kemenangan.
review.ended_winning: Saat permainan berakhir, {{.User}} bisa memaksakan kemenangan dalam {{.Count}} langkah.
review.shared_by: Dibagikan oleh {{.User}}
review.shared: Ulasan sudah dikirim ke channel.
review.share_again: Kamu baru saja mengeklik Bagikan. Ulasan ini bisa dibagikan lagi {{.When}}.
review.retry_note: Ini percobaan ulang dari permainan sebelumnya. Ini hanya latihan, dan tidak masuk statistikmu.
review.resign_retry: Menyerah di percobaan ulang ini? Ini tidak dihitung kalah.

help.title: Tic-tac-toe
help.start: "**Coba ini dulu:** `/ttt new`, lalu klik **Lawan komputer** atau tunggu ada yang menerima. Menu pada tantangan berisi papan yang lebih besar: coba 5×5 dengan empat sederet."
help.puzzle: "**Setiap hari:** ada posisi baru untuk dimenangkan di `/ttt puzzle`."
help.rules: X jalan duluan. Untuk menang, buat garis mendatar, tegak, atau diagonal, atau bentuk L di papan tertentu. Kehabisan waktu berarti kalah.
help.orders: Papan 5×5 bisa diisi dalam {{.Number}} urutan berbeda.

button.give_up: Menyerah
button.another: Satu lagi
button.share_puzzle: Bagikan
button.try_puzzle: Coba teka-teki ini
puzzle.daily: Teka-teki harian {{.Date}}
puzzle.practice: Teka-teki latihan
puzzle.task: "**X jalan dan menang dalam {{.Count}} langkah**"
puzzle.explained: Kamu memakai X, dan hanya langkahmu yang dihitung. Hanya ada satu langkah pertama yang menang.
puzzle.right: "**{{.Cell}}** benar. O membalas dengan **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** menang terlalu lambat: O membalas dengan **{{.Reply}}** dan bertahan lebih lama. Coba lagi."
puzzle.only_draws: "**{{.Cell}}** tidak menang: O membalas dengan **{{.Reply}}** dan menjaga remis. Coba lagi."
puzzle.loses: "**{{.Cell}}** membuat O bisa menang: {{.Moves}}. Coba lagi."
puzzle.solved_at_once: Teka-teki terpecahkan pada percobaan pertama
puzzle.solved: Teka-teki terpecahkan dalam {{.Count}} percobaan
puzzle.solution: Kamu menyerah. **Jawabannya:** {{.Moves}}
puzzle.choose_length: Satu lagi, dengan jumlah langkah pilihanmu
puzzle.length: Menang dalam {{.Count}} langkah
puzzle.shared: "{{.User}} memecahkannya dalam {{.Count}} percobaan."
puzzle.streak: "**Teka-teki beruntun:** {{.Count}} hari"
puzzle.best_streak: "terpanjang: {{.Count}} hari"
puzzle.total: "**Teka-teki harian:** {{.Count}} terpecahkan"
puzzle.today_unopened: hari ini belum dimulai
puzzle.today_started: hari ini sedang dikerjakan
puzzle.today_solved: hari ini sudah terpecahkan
puzzle.today_given_up: hari ini menyerah
puzzle.not_found: Teka-teki itu sudah tidak tersimpan. Buka teka-teki hari ini dengan `/ttt puzzle`.
puzzle.just_shared: Kamu baru saja membagikan hasil ini. Kamu bisa membagikannya lagi dalam satu menit.

button.analyze: Analisis
button.first: Awal
button.back: Mundur
button.forward: Maju
button.last: Akhir
analysis.title: Analisis
analysis.to_move: "**Giliran {{.Mark}}.**"
analysis.winning: "**Giliran {{.Mark}}.** {{.Mark}} menang dalam {{.Count}} langkah."
analysis.losing: "**Giliran {{.Mark}}.** {{.Opponent}} menang dalam {{.Count}} langkah."
analysis.even: "**Giliran {{.Mark}}.** Permainan terbaik berakhir remis."
analysis.won: "**{{.Mark}} menang.**"
analysis.drawn: "**Remis.**"
analysis.next_move: "Langkah berikutnya: {{.Mark}} {{.Cell}}"
analysis.variation: Kamu menyimpang dari langkah permainan aslinya
analysis.playing: Kamu sedang memainkan varian ini melawan orang, jadi belum bisa menganalisisnya sampai permainan itu selesai. Lihat tempatnya di `/ttt games`.
analysis.daily_puzzle: Posisi itu akan membocorkan teka-teki hari ini. Pecahkan dulu atau menyerah, lewat `/ttt puzzle`.

position.examples: Masukkan varian seperti `4x4/L`, permainan seperti `3x3/3 b2 b1`, atau papan seperti `3x3/3 .O./.X./...`
position.too_long: Teks itu terlalu panjang. Batasnya {{.Limit}} karakter.
position.no_variant: "Teks itu tidak diawali varian: jumlah baris, jumlah kolom, dan panjang deret, misalnya `4x5/4`."
position.bad_size: Ukuran varian itu di luar rentang. Papan terdiri dari 3 sampai 5 baris dan 3 sampai 5 kolom.
position.bad_length: Panjang deret itu tidak sesuai. Rentangnya dari 3 sampai sisi terpanjang papan.
position.no_room_for_l: Bentuk L butuh papan lebih besar dari 3×3.
position.bad_board: Aku tidak bisa membaca papan itu. Tulis baris yang sama panjang dengan `X`, `O`, dan `.`, lalu pisahkan dengan `/`.
position.size_differs: Jumlah baris dan kolom papan itu tidak sesuai dengan variannya.
position.mark_count: "Posisi itu tidak mungkin terjadi: X jalan duluan, jadi tanda X sama banyak dengan O, atau lebih satu."
position.both_won: "Posisi itu tidak mungkin terjadi: X dan O sama-sama menang."
position.played_after_win: "Posisi itu tidak mungkin terjadi: permainan berlanjut setelah ada yang menang."
position.not_a_cell: Langkah {{.Number}} bukan nama kotak. Nama kotak terdiri dari huruf kolom dan nomor baris, misalnya `b2`.
position.off_board: Langkah {{.Number}} di luar papan.
position.taken: Langkah {{.Number}} ada di kotak yang sudah terisi.
position.move_after_end: Langkah {{.Number}} dibuat setelah permainan berakhir.

refusal.unknown: Aku tidak mengenal tombol atau perintah itu. Gunakan `/ttt help` untuk melihat apa yang bisa kulakukan.
refusal.too_fast: Kamu mengirim terlalu banyak sekaligus. Tunggu beberapa detik, lalu coba lagi.
refusal.size: Papan terdiri dari 3 sampai 5 baris dan 3 sampai 5 kolom. Pilih ukuran dalam rentang itu.
refusal.length: Panjang deret itu tidak muat di papan. Kurangi `length`, atau tambah `rows` atau `cols`.
refusal.not_a_cell: Itu bukan nama kotak. Ketik huruf kolom dan nomor baris, misalnya `b2`.
refusal.off_board: Kotak itu di luar papan. Pilih kotak yang namanya masih terlihat.
refusal.taken: Kotak itu sudah terisi. Pilih kotak yang namanya masih terlihat.
refusal.not_your_turn: Belum giliranmu. Tunggu lawan melangkah.
refusal.game_over: Permainan itu sudah selesai. Mulai lagi dengan `/ttt new`.
refusal.self: Kamu tidak bisa melawan diri sendiri. Pilih orang lain, atau pilih aku untuk melawan komputer.
refusal.other_bot: Bot lain tidak bisa bermain. Pilih orang, atau pilih aku untuk melawan komputer.
refusal.bot_dm: Orang lain tidak bisa melihat DM ini. Tantang dia di server, atau kosongkan `opponent` untuk melawan komputer.
refusal.level_unused: "`level` hanya untuk permainan melawan komputer. Kosongkan, atau pilih aku sebagai lawan."
refusal.too_many_open: Terlalu banyak tantanganmu yang menunggu. Batalkan salah satu, atau biarkan kedaluwarsa. Daftarnya ada di `/ttt games`.
refusal.own_challenge: Itu tantanganmu sendiri. Tunggu jawaban, atau batalkan.
refusal.not_invited: Tantangan itu untuk orang lain. Buat sendiri dengan `/ttt new`.
refusal.not_challenger: Hanya penantang yang bisa melakukannya. Mulai permainanmu sendiri dengan `/ttt new`.
refusal.challenge_gone: Tantangan itu sudah ditutup. Buat sendiri dengan `/ttt new`.
refusal.challenge_changed: Penantang baru saja mengubah tantangan itu. Baca lagi, lalu terima jika kamu masih mau.
refusal.no_game: Kamu tidak sedang bermain di channel ini. Mulai dengan `/ttt new`.
refusal.game_elsewhere: "Kamu tidak sedang bermain di channel ini, tetapi sedang bermain di: {{.Channels}}"
refusal.not_found: Permainan itu sudah tidak tersimpan. Mulai lagi dengan `/ttt new`.
refusal.not_your_game: Itu bukan permainanmu. Mulai sendiri dengan `/ttt new`.
refusal.hints_off: Petunjuk nonaktif di permainan ini. Kamu bisa melihat ulasannya setelah selesai.
refusal.none_finished: Kamu belum punya permainan yang selesai di channel ini. Main dengan `/ttt new`.
refusal.search_busy: Aku sedang menganalisis terlalu banyak posisi. Coba lagi beberapa detik lagi.
refusal.stale: Posisi permainan sudah berubah. Lihat papan, lalu minta lagi.
refusal.you_are_playing: Kamu sudah punya permainan di channel ini. Temukan dengan `/ttt board`, atau akhiri dengan `/ttt resign`.
refusal.they_are_playing: "{{.User}} sedang dalam permainan lain di channel ini. Coba lagi setelah selesai."
refusal.you_are_blocked: Admin server ini memblokirmu sehingga kamu tidak bisa bermain di sini.
refusal.they_are_blocked: "{{.User}} tidak bisa bermain di server ini."
refusal.channel: "Permainan hanya bisa dimainkan di channel berikut: {{.Channels}}"
refusal.role: "Kamu perlu salah satu role berikut untuk bermain di sini: {{.Roles}}"
refusal.cooldown: Server ini memberi jeda antartantangan. Kamu bisa menantang lagi {{.When}}.
refusal.channel_busy: Server ini hanya mengizinkan satu permainan dalam satu waktu per channel. Coba lagi setelah selesai.
refusal.too_early: Remis bisa ditawarkan setelah kedua pemain melangkah.
refusal.too_late_to_abort: Kedua pemain sudah melangkah, jadi permainan tidak bisa dibatalkan lagi. Kamu masih bisa menyerah.
refusal.no_swap: Hanya pemain kedua yang bisa menukar, tepat setelah langkah pertama, dalam permainan dengan aturan tukar.
refusal.no_draw_in_arena: Remis tidak bisa disepakati di arena. Lanjutkan bermain.
refusal.computer_plays_on: Komputer selalu bermain sampai akhir. Kamu bisa mengurungkan langkah, atau menyerah.
refusal.already_offered: Kamu sudah menawarkannya. Tunggu jawaban lawan.
refusal.no_undo: Kamu hanya bisa mengurungkan langkahmu sendiri, dan hanya saat melawan komputer.
refusal.no_rematch: Permainan itu tidak bisa ditandingkan ulang sekarang. Mulai yang baru dengan `/ttt new`.
refusal.still_playing: Kamu masih punya permainan yang berjalan. Selesaikan atau menyerah, lalu gunakan `/ttt forget` lagi. Lihat tempatnya di `/ttt games`.
refusal.not_playing: Dia tidak sedang bermain di channel ini. Gunakan perintah ini di tempat permainannya berlangsung.
refusal.not_manager: Itu memerlukan izin Kelola Server. Mintalah kepada admin server ini.
refusal.list_full: Daftar itu penuh. Hapus salah satu isinya dulu.
refusal.bad_emoji: Itu tidak bisa kupakai sebagai emoji. Pilih satu emoji standar, atau emoji dari server ini.
refusal.same_emoji: Emoji X dan O harus berbeda. Ganti salah satunya.
