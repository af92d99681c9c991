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
