# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: Menyerah
button.keep_trying: "Coba terus"
button.confirm_give_up: "Ya, menyerah"
puzzle.ask_give_up: "Menyerah? Kamu akan melihat jawabannya, dan hari ini tidak dihitung dalam teka-teki beruntun."
button.another: Satu lagi
button.share_puzzle: Bagikan
button.try_puzzle: Coba teka-teki ini
puzzle.daily: Teka-teki harian {{.Date}}
puzzle.practice: Teka-teki latihan
puzzle.task: "**X jalan dan menang dalam {{.Count}} langkah**"
puzzle.explained: Kamu memakai X, dan hanya langkahmu yang dihitung. Hanya ada satu langkah pertama yang menang.
puzzle.defence_task: "**X jalan dan menjaga remis**"
puzzle.defence_explained: "O akan segera memaksakan kemenangan. Hanya satu langkah yang bisa mencegahnya."
puzzle.right: "**{{.Cell}}** benar. O membalas dengan **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** menang terlalu lambat: O membalas dengan **{{.Reply}}** dan bertahan lebih lama. Coba lagi."
puzzle.only_draws: "**{{.Cell}}** tidak menang: O membalas dengan **{{.Reply}}** dan menjaga remis. Coba lagi."
puzzle.loses: "**{{.Cell}}** membuat O bisa menang: {{.Moves}}. Coba lagi."
puzzle.refutation_picture: "Pada gambar, ? menandai langkahmu, dan angka-angka menunjukkan cara O menang."
puzzle.danger_was: "Bahaya yang dicegahnya:"
puzzle.solved_at_once: Teka-teki terpecahkan pada percobaan pertama
puzzle.solved: Teka-teki terpecahkan dalam {{.Count}} percobaan
puzzle.solution: Kamu menyerah. **Jawabannya:** {{.Moves}}
puzzle.choose: "Pilih ide atau jumlah langkah"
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
puzzle.no_match: "Tidak ada teka-teki latihan dengan tema, bentuk, dan jumlah langkah itu sekaligus. Kosongkan `length`, dan teka-tekinya akan sesuai dengan levelmu."

button.practice: "Latihan: {{.Theme}}"
puzzle.level: "{{.Theme}}: kamu di level {{.Level}} dari {{.Levels}}"
puzzle.most_missed: "**Ide yang paling sering terlewat:** {{.Theme}}, {{.Count}} kali. Latih dengan `/ttt puzzle theme`."
