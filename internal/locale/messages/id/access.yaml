# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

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
