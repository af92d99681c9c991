# Model-made translation of ../en-US/game.yaml. docs/languages.md says how to correct it.

working: Tunggu sebentar…
someone: Mantan pemain
apology: Maaf, ada masalah di pihakku. Tidak ada yang hilang; coba lagi sebentar lagi.

time.seconds: "{{.Count}} detik"
time.minutes: "{{.Count}} menit"
time.hours: "{{.Count}} jam"

count.games: "{{.Count}} permainan"
count.players: "{{.Count}} pemain"
count.opponents: "{{.Count}} lawan"
list.more: "…dan {{.Count}} lainnya"

match.score: "Permainan ke-{{.Number}} dari {{.Games}}: {{.Score}}"
match.won: "{{.Winner}} memenangi pertandingan"
match.resigned: "{{.Winner}} memenangi pertandingan karena lawan menyerah"
match.tied: Pertandingan berakhir imbang
match.called_off: "Pertandingan dibatalkan, karena salah satu permainannya berakhir tanpa hasil"
match.disallowed: "Pertandingan dibatalkan, karena pengaturan server ini tidak lagi mengizinkan permainan berikutnya"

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
points.match: "Poin pertandingan: {{.Points}}"
points.with_match: "Poin diberikan saat pertandingan berakhir"
points.one_side: "Tanpa poin: pemenang tidak pernah bermain di pihak yang lebih lemah"
points.no_result: "Tanpa poin: permainan ini tidak punya hasil"
points.computer: Tidak ada poin saat melawan komputer
points.unfair: "Tanpa poin: salah satu pihak bisa memaksakan kemenangan"
points.pair_limit: "Tanpa poin: keduanya sudah bermain {{.Games}} kali pada hari itu"
points.winner_left: "Tanpa poin: pemenang pergi sebelum bermain di pihak sebaliknya"
points.unknown: Poin permainan ini tidak dicatat secara terpisah
end.done: Permainan itu sudah diakhiri.
end.challenge: "Tantangan itu sudah dibatalkan."
closed.stopped: "Admin membatalkan tantangan dari {{.Challenger}}."
closed.disallowed: "Tantangan dari {{.Challenger}} ditarik, karena pengaturan server ini tidak lagi mengizinkannya."
abort.forfeits: "Keluar dari permainan ini? Kamu akan kalah di permainan ini dan di semua sisa permainan dalam pertandingan."
block.done: "{{.User}} diblokir: dia tidak bisa memulai atau mengikuti permainan di sini, dan tidak muncul di papan peringkat sampai kamu membuka blokirnya."
block.challenges: "Tantangannya ditarik."
block.games: "Yang sedang dia mainkan tetap berlanjut: {{.Channels}}. Untuk menghentikannya, gunakan `/ttt-admin end` di sana."
block.no_game: "Dia tidak sedang bermain."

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
stats.with_help: "{{.Number}} dengan bantuan"
history.title: Permainanmu
history.title_of: "Permainan {{.User}}"
history.sources: "**Poinnya bulan ini dan bulan lalu berasal dari:**"
history.helped: "dengan bantuan"
history.retry: "Percobaan ulang dari ulasan"
leaderboard.month: Papan peringkat bulan ini
leaderboard.last_month: Papan peringkat bulan lalu
leaderboard.all_time: Papan peringkat sepanjang masa
leaderboard.points: "{{.Count}} poin"
leaderboard.empty: Belum ada siapa pun di sini. Lawan orang lain dengan `/ttt new`.
leaderboard.scoring: Menang bernilai {{.Win}} poin dan remis {{.Draw}}, dalam permainan seimbang melawan orang dan tanpa petunjuk. Hanya {{.Games}} permainan pertama per hari dengan lawan yang sama yang dihitung.
leaderboard.ties: Jika poinnya sama, pemain dengan permainan lebih sedikit berperingkat lebih tinggi.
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
settings.defaults: "Papan dan tempo `/ttt new`"
settings.language: Bahasa papan
settings.servers_own: ikut server
settings.hints: Petunjuk
settings.marks: Tanda
settings.announce: Tiga besar bulanan
settings.on: aktif
settings.off: nonaktif
settings.note: "Perubahan berlaku untuk permainan baru dan tantangan yang masih menunggu."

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
refusal.they_lack_role: "{{.User}} perlu salah satu role berikut untuk bermain di sini: {{.Roles}}"
refusal.blocking_bot: "Kamu tidak bisa memblokirku. Untuk membatasi tempat bermain, gunakan `/ttt-admin channels`."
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
refusal.not_playing: "Dia tidak punya permainan atau tantangan di channel ini maupun thread-nya. Gunakan perintah ini di tempat permainannya berlangsung."
refusal.not_manager: Itu memerlukan izin Kelola Server. Mintalah kepada admin server ini.
refusal.list_full: Daftar itu penuh. Hapus salah satu isinya dulu.
refusal.bad_emoji: Itu tidak bisa kupakai sebagai emoji. Pilih satu emoji standar, atau emoji dari server ini.
refusal.same_emoji: Emoji X dan O harus berbeda. Ganti salah satunya.
