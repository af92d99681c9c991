# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
working: Tunggu sebentar…
someone: Mantan pemain
apology: Maaf, ada masalah di pihakku. Tidak ada yang hilang; coba lagi sebentar lagi.

time.seconds: "{{.Count}} detik"
time.minutes: "{{.Count}} menit"
time.hours: "{{.Count}} jam"

goal.line: "{{.Count}} sederet"
goal.l: buat bentuk L
goal.l_explained: Bentuk L adalah tiga tanda sebaris atau sekolom, ditambah satu yang tegak lurus di salah satu ujungnya.

button.accept: Terima
button.decline: Tolak
button.cancel: Batal
button.computer: Lawan komputer
button.hint: Petunjuk
button.show_all: Lihat semua
button.resign: Menyerah
button.confirm_resign: Ya, menyerah
button.offer_draw: Ajak remis
button.accept_draw: Terima remis
button.undo: Urungkan
button.rematch: Tanding ulang
button.review: Ulasan
button.previous: Sebelumnya
button.next: Berikutnya
button.confirm_erase: Ya, hapus

card.title: Tantangan tic-tac-toe
card.direct: "{{.Challenger}} menantang {{.Opponent}}."
card.open: "{{.Challenger}} sedang mencari lawan. Siapa pun boleh menerima."
card.size: "**Papan:** {{.Size}}"
card.goal: "**Tujuan:** {{.Goal}}"
card.clock: "**Waktu:** {{.Time}} per langkah"
card.sides: "**Tanda:** {{.Challenger}} memakai {{.Mark}}, dan X jalan duluan"
card.random_sides: "**Tanda:** acak, dan X jalan duluan"
card.no_hints: "**Petunjuk:** nonaktif"
card.forced: Jika bermain sempurna, X selalu menang di papan ini.
card.no_l: Bentuk L butuh papan lebih besar dari 3×3 dan panjang di atas 3, jadi permainan ini memakai tiga sederet.
card.lapses: Tantangan ini kedaluwarsa {{.When}}

closed.declined: "{{.Opponent}} menolak tantangan dari {{.Challenger}}."
closed.cancelled: "{{.Challenger}} membatalkan tantangan ini."
closed.lapsed: Tantangan dari {{.Challenger}} kedaluwarsa tanpa jawaban.
closed.replaced: "{{.Challenger}} mengganti tantangan ini dengan yang baru."

ping.accepted: "{{.Challenger}}, tantanganmu diterima oleh {{.Opponent}}. Permainan dimulai!"
ping.your_move: "{{.User}}, giliranmu. Waktu habis {{.When}}; `/ttt board` memindahkan papan ke sini."

board.hinted: memakai petunjuk
board.turn: "**Giliran {{.Mark}}:** {{.User}}"
board.thinking: "{{.User}} sedang berpikir…"
board.last_move: "Langkah terakhir: {{.Mark}} {{.Cell}}"
board.deadline: Waktu habis {{.When}}
board.series: "Permainan ke-{{.Number}} dalam seri ini: {{.Score}}"
board.draw_offered: "{{.User}} menawarkan remis. Terima, atau tolak dengan melangkah."
board.rematch_offered: "{{.User}} mengajak tanding ulang. Klik tombol yang sama untuk menerima."

result.completed: "{{.Winner}} menang dengan {{.Cells}}"
result.resigned: "{{.Winner}} menang karena lawan menyerah"
result.timed_out: "{{.Winner}} menang karena lawan kehabisan waktu"
result.blocked: "Remis: tidak ada lagi yang bisa menang"
result.agreed: Remis atas kesepakatan
result.stopped: Diakhiri admin, tanpa hasil
result.called_off: "Dibatalkan: waktu habis sebelum kedua pemain melangkah"

resign.ask: Yakin menyerah? Ini dihitung kalah. Untuk lanjut bermain, tutup pesan ini.
resign.done: Kamu menyerah.
forget.ask: Hapus statistik, riwayat, poin, dan tantanganmu di semua server dan DM? Hasil milik lawanmu tetap tersimpan, tanpa namamu. Ini tidak bisa dibatalkan.
forget.done: Datamu sudah dihapus dari catatan.
reset.ask: Hapus semua permainan yang sudah selesai di server ini, beserta seluruh statistik dan poin? Pengaturan dan permainan yang sedang berjalan tetap ada. Ini tidak bisa dibatalkan.
reset.done: Catatan server ini sudah dihapus.
end.done: Permainan itu sudah diakhiri.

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
history.against: Melawan {{.User}}
leaderboard.month: Papan peringkat bulan ini
leaderboard.all_time: Papan peringkat sepanjang masa
leaderboard.points: "{{.Count}} poin"
leaderboard.empty: Belum ada siapa pun di sini. Lawan orang lain dengan `/ttt new`.
leaderboard.scoring: "Melawan orang dan tanpa petunjuk: {{.Win}} poin jika menang, {{.Draw}} jika remis. Hanya {{.Games}} permainan pertama per hari dengan lawan yang sama yang dihitung."

settings.title: Pengaturan tic-tac-toe
settings.channels: Channel
settings.all_channels: semua
settings.roles: Role
settings.everyone: semua orang
settings.cooldown: Jeda antartantangan
settings.one_game: Satu permainan dalam satu waktu per channel
settings.clock: Waktu per langkah
settings.language: Bahasa papan
settings.servers_own: ikut server
settings.hints: Petunjuk
settings.marks: Tanda
settings.on: aktif
settings.off: nonaktif
settings.note: Perubahan berlaku untuk permainan baru.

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

review.title: Ulasan permainan
review.lost_draw: Langkah {{.Number}}, {{.Cell}}, berujung kalah; {{.Better}} menjaga remis.
review.missed_win: Langkah {{.Number}}, {{.Cell}}, melepas kemenangan; seharusnya {{.Better}}.
review.lost_win: Langkah {{.Number}}, {{.Cell}}, dari menang jadi kalah; seharusnya {{.Better}}.
review.flawless: Tidak ada langkah yang mengubah hasil dari permainan terbaik.
review.picture: "Papan dengan nomor langkah dan tanda kesalahan. Permainannya: {{.Game}}"

help.title: Tic-tac-toe
help.rules: Mulai dengan `/ttt new`, lalu klik kotak bergantian. X jalan duluan. Buat garis mendatar, tegak, atau di diagonal mana pun untuk menang, atau pilih bentuk L sebagai variasi. Ukuran papan dari 3×3 sampai 5×5, dan 5×5 dengan 4 sederet adalah permainan seimbang yang paling kaya taktik.
help.computer: Untuk melawan komputer, pilih aku sebagai lawan. Kehabisan waktu berarti kalah.
help.orders: Papan 5×5 bisa diisi dalam {{.Number}} urutan berbeda.

refusal.unknown: Aku tidak mengenal tombol atau perintah itu. Gunakan `/ttt help` untuk melihat apa yang bisa kulakukan.
refusal.too_fast: Terlalu banyak sekaligus. Tunggu beberapa detik, lalu coba lagi.
refusal.size: Papan terdiri dari 3 sampai 5 baris dan 3 sampai 5 kolom. Pilih ukuran dalam rentang itu.
refusal.length: Panjang deret itu tidak muat di papan. Kurangi `length`, atau tambah `rows` atau `cols`.
refusal.not_a_cell: Itu bukan nama kotak. Ketik huruf kolom dan nomor baris, misalnya `b2`.
refusal.off_board: Kotak itu di luar papan. Pilih salah satu kotak abu-abu.
refusal.taken: Kotak itu sudah terisi. Pilih salah satu kotak abu-abu.
refusal.not_your_turn: Belum giliranmu. Tunggu lawan melangkah.
refusal.game_over: Permainan itu sudah selesai. Mulai lagi dengan `/ttt new`.
refusal.self: Kamu tidak bisa melawan diri sendiri. Pilih orang lain, atau pilih aku untuk melawan komputer.
refusal.other_bot: Bot lain tidak bisa bermain. Pilih orang, atau pilih aku untuk melawan komputer.
refusal.bot_dm: Orang lain tidak bisa melihat DM ini. Tantang dia di server, atau kosongkan `opponent` untuk melawan komputer.
refusal.level_unused: "`level` hanya untuk permainan melawan komputer. Kosongkan, atau pilih aku sebagai lawan."
refusal.too_many_open: Terlalu banyak tantanganmu yang menunggu. Batalkan salah satu, atau biarkan kedaluwarsa.
refusal.own_challenge: Itu tantanganmu sendiri. Tunggu jawaban, atau batalkan.
refusal.not_invited: Tantangan itu untuk orang lain. Buat sendiri dengan `/ttt new`.
refusal.not_challenger: Hanya penantang yang bisa melakukannya. Mulai permainanmu sendiri dengan `/ttt new`.
refusal.challenge_gone: Tantangan itu sudah ditutup. Buat sendiri dengan `/ttt new`.
refusal.no_game: Kamu tidak sedang bermain di channel ini. Mulai dengan `/ttt new`.
refusal.not_found: Permainan itu sudah tidak tersimpan. Mulai lagi dengan `/ttt new`.
refusal.not_your_game: Itu bukan permainanmu. Mulai sendiri dengan `/ttt new`.
refusal.hints_off: Petunjuk nonaktif di permainan ini. Kamu bisa melihat ulasannya setelah selesai.
refusal.none_finished: Kamu belum punya permainan yang selesai di channel ini. Main dengan `/ttt new`.
refusal.search_busy: Aku sedang menganalisis terlalu banyak posisi. Coba lagi beberapa detik lagi.
refusal.stale: Posisi permainan sudah berubah. Lihat papan, lalu minta lagi.
refusal.you_are_playing: Kamu sudah punya permainan di channel ini. Temukan dengan `/ttt board`, atau akhiri dengan `/ttt resign`.
refusal.they_are_playing: "{{.User}} sedang dalam permainan lain di channel ini. Coba lagi setelah selesai."
refusal.channel: "Permainan hanya bisa dimainkan di channel berikut: {{.Channels}}"
refusal.role: "Kamu perlu salah satu role berikut untuk bermain di sini: {{.Roles}}"
refusal.cooldown: Server ini memberi jeda antartantangan. Kamu bisa menantang lagi {{.When}}.
refusal.channel_busy: Server ini hanya mengizinkan satu permainan dalam satu waktu per channel. Coba lagi setelah selesai.
refusal.too_early: Remis bisa ditawarkan setelah kedua pemain melangkah.
refusal.computer_plays_on: Komputer selalu bermain sampai akhir. Kamu bisa mengurungkan langkah, atau menyerah.
refusal.already_offered: Kamu sudah menawarkannya. Tunggu jawaban lawan.
refusal.no_undo: Kamu hanya bisa mengurungkan langkahmu sendiri, dan hanya saat melawan komputer.
refusal.no_rematch: Permainan itu tidak bisa ditandingkan ulang sekarang. Mulai yang baru dengan `/ttt new`.
refusal.still_playing: Kamu masih punya permainan yang berjalan. Selesaikan atau menyerah, lalu gunakan `/ttt forget` lagi.
refusal.not_playing: Dia tidak sedang bermain di channel ini. Gunakan perintah ini di tempat permainannya berlangsung.
refusal.not_manager: Itu memerlukan izin Kelola Server. Mintalah kepada admin server ini.
refusal.list_full: Daftar itu penuh. Hapus salah satu isinya dulu.
refusal.bad_emoji: Itu tidak bisa kupakai sebagai emoji. Pilih satu emoji standar, atau emoji dari server ini.
refusal.same_emoji: Emoji X dan O harus berbeda. Ganti salah satunya.
