# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} menerima tantanganmu."
ping.your_move: "{{.User}}, giliranmu melawan {{.Opponent}}. Waktu habis {{.When}}."
ping.challenged: "{{.User}}, {{.Opponent}} menantangmu main tic-tac-toe."
ping.started: "{{.User}}, permainanmu berikutnya melawan {{.Opponent}} sudah dimulai."
ping.started_both: "{{.User}} dan {{.Other}}, permainan kalian sudah dimulai."
ping.rematch: "{{.User}}, {{.Opponent}} mengajakmu tanding ulang."
ping.open: "Buka permainan"

access.made_private: "Di sini Discord hanya menampilkan pesanku kepadamu, jadi aku tidak bisa memulai permainan dengan orang lain atau mengirim papannya. Kamu perlu izin Kirim Pesan dan Gunakan Aplikasi Eksternal di channel ini, atau admin bisa menambahkanku ke server."

thread.players: "{{.Challenger}} melawan {{.Opponent}}"
thread.starting: Membuat thread untuk permainan ini…
thread.link: Papannya ada di {{.Thread}}.
thread.forbidden: Permainan di {{.Channel}} tidak mendapat thread, karena aku perlu izin Lihat Channel, Buat Thread Publik, dan Kirim Pesan di Thread di sana.
thread.impossible: Permainan di {{.Channel}} tidak mendapat thread, karena jenis channel itu tidak bisa memiliki thread.
thread.too_many: Permainan terakhir di {{.Channel}} tidak mendapat thread, karena thread aktif di server ini terlalu banyak.
thread.refused: Permainan terakhir di {{.Channel}} tidak mendapat thread, karena Discord tidak membuatnya.
