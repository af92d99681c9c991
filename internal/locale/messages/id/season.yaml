# Model-made translation of ../en-US/season.yaml. docs/languages.md says how to correct it.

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
arena.ties: "Jika poinnya sama, yang unggul adalah yang lebih banyak menang, lalu yang lebih dulu mencapai poin itu. Jika masih sama, peringkatnya juga sama."
arena.ends: "**Arena berakhir {{.When}}.** Permainan yang masih berjalan saat itu tetap dihitung."
arena.ending: "**Tidak ada pasangan baru lagi.** Arena menunggu permainan terakhirnya, lalu mengumumkan pemenang."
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
arena.stopped: "Arena sudah dihentikan. Jika ada pemenang, namanya diumumkan setelah semua permainan selesai."
arena.game: Permainan arena
arena.counted: Hasil ini dihitung di arena, baik memberi poin untuk papan peringkat maupun tidak.
arena.forfeited: "{{.User}} keluar, jadi kalah di permainan yang belum dimainkan."
arena.paused: "{{.User}} tidak mendapat permainan arena lagi sampai kembali mengeklik Gabung."
refusal.arena_duration: Arena berlangsung 1 sampai 180 menit. Pilih waktu dalam rentang itu.
refusal.arena_no_access: Aku tidak bisa mengirim papan sendiri di sini. Tambahkan aku ke server ini, beri aku izin Lihat Channel dan Kirim Pesan di sini (di thread, Kirim Pesan di Thread), lalu coba lagi.
refusal.arena_not_listed: Permainan tidak diizinkan di channel ini. Izinkan dengan `/ttt-admin channels`, atau adakan arena di channel yang diizinkan.
refusal.arena_occupied: "Channel ini sudah punya arena pada waktu itu. Hentikan arenanya, atau pilih waktu atau channel lain."
refusal.arena_ending: "Arena di channel ini sudah berhenti, dan sedang menunggu permainan terakhirnya selesai."
refusal.arena_over: Arena itu sudah berakhir. Kamu tetap bisa bermain dengan `/ttt new`.
refusal.arena_not_found: Arena itu sudah berakhir dan tidak tersimpan lagi.
refusal.arena_full: Maaf, arena ini penuh. Kamu tetap bisa bermain dengan `/ttt new`.
refusal.arena_joined: Kamu sudah ada di arena ini. Aku akan menyebutmu di setiap papan baru.
refusal.arena_not_joined: Kamu tidak ada di arena ini. Klik Gabung untuk ikut.
button.standings: "Klasemen"
arena.starts: "**Arena dimulai {{.When}}, pada {{.Date}}.** Klik Gabung untuk mendaftar, dan aku akan menyebutmu saat itu."
arena.lasts: "**Durasi:** {{.Time}}, sejak pasangan pertama terbentuk"
arena.waits: "**Arena dimulai begitu dua orang bergabung.** Jika tidak, arena dibatalkan {{.When}}."
arena.signed_up: "Kamu sudah terdaftar. Aku akan menyebutmu saat arena dimulai, {{.When}}."
arena.begins: "Arena tic-tac-toe dimulai sekarang."
arena.too_few: "Arena ini dibatalkan, karena yang bergabung kurang dari dua pemain."
arena.missed: "Arena ini dilewati, karena tidak bisa dimulai dalam 10 menit dari jadwalnya."
arena.withdrawn: "Admin membatalkan arena ini sebelum dimulai."
arena.ask_withdraw: "Batalkan arena pada {{.Date}}?"
arena.places: "**Peringkat di arena:** {{.Places}}"

season.setting: "Musim"
season.title: "Musim di {{.Channel}}"
season.none: "Server ini belum punya musim. Mulai dengan `/ttt-admin season` dan sebuah `channel`, lalu aku akan mengirim teka-teki harian, arena mingguan, dan juara tiap bulan di sana."
season.puzzle: "Teka-teki harian"
season.arena: "Arena mingguan"
season.ping_role: "Role yang disebut"
season.champion_role: "Role juara"
season.puzzle_plan: "Berikutnya: {{.When}}."
season.arena_plan: "Berikutnya: {{.When}}, lalu setiap minggu pukul {{.Time}} waktu {{.Zone}}. Pendaftaran dibuka sehari sebelumnya."
season.ping_plan: "Aku menyebut {{.Role}} saat mulai."
season.monthly_plan: "Tiga besar bulanan, di {{.Channel}}. Berikutnya: {{.When}}."
season.role_plan: "Pemenang mendapat {{.Role}}."
season.note: "Hari dan bulan berganti pada tengah malam UTC. Untuk mengubah satu opsi, jalankan `/ttt-admin season` dengan opsi itu saja."
season.paused: "Musim dijeda, karena tidak ada yang ikut selama 14 hari. Musim berlanjut begitu ada yang bermain."
season.closed: "Aku tidak bisa mengirim pesan di {{.Channel}}. Beri aku izin Lihat Channel, Kirim Pesan, dan Lampirkan File di sana, atau pilih channel lain. Setelah itu, yang tertunda akan dikirim."
season.not_allowed: "Arena tidak diadakan, karena permainan tidak diizinkan di {{.Channel}}. Izinkan dengan `/ttt-admin channels`."
season.silent_ping: "{{.Role}} tidak akan mendapat notifikasi sampai kamu mengizinkan siapa pun @mention role itu, di pengaturan role."
season.ask_stop: "Hentikan musim? Aku tidak akan lagi mengirim teka-teki, arena mingguan, atau juara bulanan. Gelar dan pilihanmu tetap tersimpan."
button.turn_off: "{{.Part}}: matikan"
button.turn_on: "{{.Part}}: aktifkan"
button.stop_season: "Hentikan musim"
refusal.cannot_post_there: "Aku tidak bisa mengirim pesan di channel itu. Tambahkan aku ke server ini dan beri aku izin Lihat Channel, Kirim Pesan, dan Lampirkan File di sana, atau pilih channel lain."
refusal.ping_everyone: "Aku tidak menyebut semua orang. Pilih role untuk mereka yang ingin dipanggil."
refusal.zone: "Aku tidak mengenal zona waktu itu. Pilih salah satu saran, misalnya `Europe/Berlin` atau `America/New_York`."
refusal.weekly_time: "Masukkan nama hari dalam bahasa Inggris dan jamnya, misalnya `Sat 18:00` atau `saturday 6pm`."
refusal.start_time: "Masukkan waktu dalam setahun ke depan, misalnya `18:00`, `Sat 18:00`, `saturday 6pm`, atau `2027-01-09 18:00`."
refusal.time_gone: "Waktu itu sudah lewat. Masukkan waktu yang akan datang, misalnya `Sat 18:00`."
refusal.role_unusable: "Role itu tidak bisa diberikan, karena sudah dihapus, dimiliki semua orang, atau dikelola oleh integrasi. Pilih yang lain."
refusal.role_moderates: "Role itu memberi izin moderasi, di server atau di suatu channel, jadi tidak boleh dijadikan hadiah. Pilih role tanpa izin seperti itu."
refusal.role_above_bot: "Aku tidak bisa memberikan atau mencabut role itu. Beri aku izin Kelola Role, dan pindahkan role-ku ke atasnya di daftar role server."
refusal.role_above_admin: "Untuk menjadikan role sebagai hadiah, kamu perlu izin Kelola Role dan role milikmu yang berada di atasnya."

button.solve: "Pecahkan"
solvers.title: "Peringkat teka-teki"
solvers.count: "**{{.Count}} orang** sudah memecahkannya di sini. Yang pertama:"
solvers.streak: "{{.Count}} hari"
solvers.day_ends: "Teka-teki berikutnya: {{.When}}"
solvers.puzzles: "{{.Count}} teka-teki"
solvers.tries: "{{.Count}} percobaan"
solvers.empty: "Bulan ini belum ada yang memecahkan teka-teki harian dari musim server ini."
solvers.ranking: "Yang unggul adalah yang paling banyak memecahkan teka-teki harian di sini, lalu yang percobaannya paling sedikit."

champions.title: "Juara"
champions.empty: "Belum ada juara arena atau juara bulanan di sini."
champions.arena_won: "{{.Winner}} menjuarai arena tic-tac-toe!"
champions.arena_shared: "{{.Winner}} menjadi juara bersama di arena tic-tac-toe!"
champions.month_won: "{{.Winner}} menjadi juara bulanan tic-tac-toe: {{.Month}}"
champions.month_shared: "{{.Winner}} berbagi gelar juara bulanan tic-tac-toe: {{.Month}}"
champions.month_ends: "Bulan ini berakhir: {{.When}}"
champions.months: "**Juara bulanan:** {{.Count}} kali"
champions.arenas: "**Juara arena:** {{.Count}} kali"
month.january: "Januari {{.Year}}"
month.february: "Februari {{.Year}}"
month.march: "Maret {{.Year}}"
month.april: "April {{.Year}}"
month.may: "Mei {{.Year}}"
month.june: "Juni {{.Year}}"
month.july: "Juli {{.Year}}"
month.august: "Agustus {{.Year}}"
month.september: "September {{.Year}}"
month.october: "Oktober {{.Year}}"
month.november: "November {{.Year}}"
month.december: "Desember {{.Year}}"
