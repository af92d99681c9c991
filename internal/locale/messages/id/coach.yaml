# Model-made translation of ../en-US/coach.yaml. docs/languages.md says how to correct it.

idea.threat: "**Ancaman:** {{.Mark}} langsung menang dengan {{.Cells}}."
idea.open_run: "**Deret terbuka:** {{.Mark}} menambahkan {{.Cell}} ke {{.Run}}, lalu menang di salah satu ujungnya: {{.Cells}}."
idea.fork: "**Ancaman ganda:** {{.Mark}} melangkah ke {{.Cell}}, lalu menang dengan {{.Cells}}."
idea.chain: "**Ancaman beruntun:** {{.Mark}} terus mengancam mulai dari {{.Cell}}, dan menang dalam {{.Count}} langkah."
idea.buildup: "**Persiapan:** mulai dari {{.Cell}}, {{.Mark}} menyiapkan ancaman dan menang paling lama dalam {{.Count}} langkah."
idea.buildup_to_fork: "**Persiapan:** {{.Mark}} melangkah ke {{.Cell}} untuk menyiapkan ancaman ganda di {{.Cells}}, dan menang paling lama dalam {{.Count}} langkah."
idea.dead: "**Garis mati:** tanda di {{.Cells}} tidak berguna, karena semua jalur menang yang lewat sana sudah berisi X dan O."
idea.line: "Lanjutannya bisa {{.Moves}}, yang melengkapi {{.Cells}}."

button.show_why: "Lihat alasan"
button.confirm_hint: "Ya, beri petunjuk"
hint.ask: "Pakai petunjuk? Kamu tidak akan mendapat poin dari permainan ini."
hint.trap: "**{{.Cell}}** menjaga remis dan memasang jebakan terbaik: {{.Count}} dari {{.Total}} balasan berujung kalah."
hint.wins_now: "**{{.Cell}}** langsung menang."
hint.blocks: "**{{.Cell}}** menghalangi langkah kemenangan lawan."
hint.wins_later: "**{{.Cell}}** memaksakan kemenangan dalam {{.Count}} langkah."
hint.only_draw: "**{{.Cell}}** adalah satu-satunya langkah yang menjaga remis."
hint.draws: "**{{.Cell}}** menjaga remis."
hint.delays: "**{{.Cell}}** bertahan paling lama."
hint.all_equal: "Di sini tidak ada langkah yang kalah, dan tidak ada yang menjebak."
hint.nothing_matters: "Semua langkah sama saja: kedua pihak sudah tidak bisa menang."
hint.losing_moves: "{{.Count}} dari {{.Total}} langkah berujung kalah."
hint.danger: "Bahaya:"
hint.your_win: "Caramu menang:"
hint.plan: "Rencanamu, andai bisa melangkah lagi:"
hint.picture: "Pada gambar, ! menandai kotak terbaik."
hint.lost: "Posisi ini kalah: lawan bisa menang dalam {{.Count}} langkah, jika menemukan caranya."
hint.legend: "Dengan permainan terbaik: +2 menang dalam 2 langkah, = remis, dan −2 kalah dalam 2 langkah."
hint.cost: Karena memakai petunjuk, kamu tidak mendapat poin dari permainan ini.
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
review.picture: "Papan dengan nomor langkah. Permainannya: {{.Game}}"
review.mistake: "Kesalahan {{.Number}} dari {{.Total}}"
review.mistake_picture: "Pada gambar, ? adalah kesalahannya, dan ! adalah langkah yang lebih baik."
review.overlooked: "Ide yang terlewat:"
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
review.flawless: Tidak ada langkah yang mengubah hasil dari permainan terbaik.
review.ended_level: Saat permainan berakhir, tidak ada yang bisa memaksakan kemenangan.
review.ended_winning: Saat permainan berakhir, {{.User}} bisa memaksakan kemenangan dalam {{.Count}} langkah.
review.shared_by: Dibagikan oleh {{.User}}
review.shared: Ulasan sudah dikirim ke channel.
review.share_again: Kamu baru saja mengeklik Bagikan. Ulasan ini bisa dibagikan lagi {{.When}}.
review.retry_note: Ini percobaan ulang dari permainan sebelumnya. Ini hanya latihan, dan tidak masuk statistikmu.
review.resign_retry: Menyerah di percobaan ulang ini? Ini tidak dihitung kalah.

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
analysis.hints_off: "Kamu sedang memainkan varian ini melawan komputer dengan petunjuk nonaktif, jadi belum bisa menganalisisnya sampai permainan itu selesai. Lihat tempatnya di `/ttt games`."
analysis.counts_as_hint: "Kamu sedang memainkan varian ini melawan komputer, jadi ini dihitung sebagai petunjuk di permainan itu."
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
