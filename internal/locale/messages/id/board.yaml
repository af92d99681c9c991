# Model-made translation of ../en-US/board.yaml. docs/languages.md says how to correct it.

goal.line: "{{.Count}} sederet"
goal.l: buat bentuk L
goal.l_explained: Bentuk L adalah tiga tanda sebaris atau sekolom, ditambah satu yang tegak lurus di salah satu ujungnya.
swap.explained: "**Tukar:** setelah langkah pertama X, pemain kedua boleh mengeklik Tukar untuk mengambil alih X. Pemain pertama lalu melangkah sebagai O."

button.accept: Terima
button.decline: Tolak
button.cancel: Batal
button.computer: Lawan komputer
button.hint: Petunjuk
button.show_all: Lihat semua
button.resign: Menyerah
button.confirm_resign: Ya, menyerah
button.resign_match: Menyerah di pertandingan
button.confirm_abort: Ya, batalkan
button.keep_playing: Lanjut main
button.swap: Tukar
button.make_fair: Buat seimbang
button.no_swap: "Tanpa tukar"
button.single_game: "Sekali main"
button.next_level: "Level berikutnya: {{.Level}}"
button.offer_draw: Ajak remis
button.undo: Urungkan
button.rematch: Tanding ulang
button.review: Ulasan
button.share: Bagikan
button.retry: Ulangi dari sini
button.retry_swap: Ulangi pilihan tukar
button.previous: Sebelumnya
button.next: Berikutnya
button.confirm_erase: Ya, hapus
button.new_game: "Main baru"
button.todays_puzzle: "Teka-teki hari ini"
button.all_commands: "Semua perintah"

choose.opponent: "Pilih lawan"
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

board.hinted: memakai petunjuk
board.turn: "**Giliran {{.Mark}}:** {{.User}}"
board.thinking: "{{.User}} sedang berpikir…"
board.last_move: "Langkah terakhir: {{.Mark}} {{.Cell}}"
board.no_move: Belum ada langkah
board.swapped: "{{.User}} menukar dan mengambil alih {{.Cell}}"
board.deadline: Waktu habis {{.When}}
board.series: "Permainan ke-{{.Number}} dalam seri ini: {{.Score}}"
board.draw_offered: "{{.User}} menawarkan remis"
board.draw_declined: "{{.User}} menolak remis"
board.taken_back: "Diurungkan: {{.Moves}}"
board.rematch_offered: "{{.User}} mengajak tanding ulang"
board.gone: Pesan itu baru saja diganti atau dihapus. Tautan ke permainanmu ada di `/ttt games`.

words.row: "Baris {{.Number}}: {{.Cells}}."
words.empty: kosong
words.swap: "Untuk menukar, gunakan `/ttt move cell:swap`."
words.no_such_cell: "Kotak itu tidak ada di papan ini. Ketik kolom dari a sampai {{.Column}} dan baris dari 1 sampai {{.Row}}, misalnya `b2`."
words.taken: "Kotak itu sudah terisi. Yang masih kosong: {{.Cells}}"

resign.ask: Yakin menyerah? Ini dihitung kalah.
resign.done: Kamu menyerah.
resign.kept: Permainan berlanjut.
resign.too_late: "Permainan itu sudah berakhir, jadi jawabanmu tidak mengubah apa pun."
abort.ask: "Batalkan permainan ini? Sebelum kedua pemain melangkah, keluar akan mengakhirinya tanpa hasil dan tanpa poin."
abort.done: Kamu membatalkan permainan.
forget.ask: "Hapus statistik, riwayat, poin, gelar, teka-teki, dan tantanganmu di semua server dan DM? Hasil milik lawanmu tetap tersimpan, tanpa namamu. Ini tidak bisa dibatalkan."
forget.done: Datamu sudah dihapus dari catatan.
reset.ask: "Hapus semua permainan yang sudah selesai di server ini, beserta seluruh statistik, poin, dan gelar? Pengaturan dan permainan yang sedang berjalan tetap ada. Ini tidak bisa dibatalkan."
reset.done: Catatan server ini sudah dihapus.
erase.ask: "Hapus semua poin dan gelar {{.User}} di server ini? Permainannya tetap ada di riwayat. Ini tidak bisa dibatalkan."
erase.cancelled: "Dibatalkan. Tidak ada yang dihapus."
erase.done: Poinnya sudah dihapus.
erase.begun: Penghapusan sudah dimulai dan akan selesai sendiri, meski mungkin perlu waktu.

help.title: Tic-tac-toe
help.rules: "Ketuk kotak secara bergiliran. X jalan duluan. Untuk menang, buat garis mendatar, tegak, atau diagonal, atau bentuk L di papan tertentu."
help.start: "`/ttt new` memulai permainan melawan teman atau komputer, di papan 3×3 sampai 5×5."
help.season: "**Untuk admin:** `/ttt-admin season` mengadakan teka-teki harian, arena mingguan, dan juara bulanan."
