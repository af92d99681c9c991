# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: Bỏ cuộc
button.keep_trying: "Thử tiếp"
button.confirm_give_up: "Có, bỏ cuộc"
puzzle.ask_give_up: "Bỏ cuộc? Bạn sẽ thấy lời giải, và ngày này không được tính vào chuỗi giải đố."
button.another: Câu khác
button.share_puzzle: Chia sẻ
button.try_puzzle: Thử câu đố này
puzzle.daily: Câu đố ngày {{.Date}}
puzzle.practice: Câu đố luyện tập
puzzle.task: {one: "**X đi và thắng sau {{.Count}} nước**", other: "**X đi và thắng sau {{.Count}} nước**"}
puzzle.explained: Bạn cầm X, và chỉ đếm các nước của bạn. Chỉ có một nước đầu dẫn đến chiến thắng.
puzzle.defence_task: "**X đi và giữ hòa**"
puzzle.defence_explained: "O sắp ép thắng. Chỉ có một nước chặn được."
puzzle.right: "**{{.Cell}}** đúng rồi. O đáp lại **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** thắng quá chậm: O đáp lại **{{.Reply}}** và cầm cự lâu hơn. Hãy thử lại."
puzzle.only_draws: "**{{.Cell}}** không thắng: O đáp lại **{{.Reply}}** và giữ hòa. Hãy thử lại."
puzzle.loses: "**{{.Cell}}** để O thắng: {{.Moves}}. Hãy thử lại."
puzzle.refutation_picture: "Trong hình, dấu ? chỉ nước của bạn, còn các số cho thấy cách O thắng."
puzzle.danger_was: "Mối nguy mà nước này chặn được:"
puzzle.solved_at_once: Đã giải câu đố ngay lần đầu
puzzle.solved: {one: "Đã giải câu đố sau {{.Count}} lần thử", other: "Đã giải câu đố sau {{.Count}} lần thử"}
puzzle.solution: Bạn đã bỏ cuộc. **Lời giải:** {{.Moves}}
puzzle.choose: "Chọn chiến thuật hoặc số nước"
puzzle.length: {one: "Thắng sau {{.Count}} nước", other: "Thắng sau {{.Count}} nước"}
puzzle.shared: {one: "{{.User}} đã giải được sau {{.Count}} lần thử.", other: "{{.User}} đã giải được sau {{.Count}} lần thử."}
puzzle.streak: {one: "**Chuỗi giải đố:** {{.Count}} ngày", other: "**Chuỗi giải đố:** {{.Count}} ngày"}
puzzle.best_streak: {one: "dài nhất: {{.Count}} ngày", other: "dài nhất: {{.Count}} ngày"}
puzzle.total: {one: "**Câu đố hằng ngày:** đã giải {{.Count}}", other: "**Câu đố hằng ngày:** đã giải {{.Count}}"}
puzzle.today_unopened: câu hôm nay chưa bắt đầu
puzzle.today_started: câu hôm nay đang giải
puzzle.today_solved: câu hôm nay đã giải
puzzle.today_given_up: câu hôm nay đã bỏ cuộc
puzzle.not_found: Câu đố đó không còn được lưu. Lấy câu hôm nay bằng `/ttt puzzle`.
puzzle.just_shared: Bạn vừa chia sẻ kết quả này. Bạn có thể chia sẻ lại sau một phút.
puzzle.no_match: "Không có câu đố luyện tập nào khớp cả chiến thuật, hình và số nước đó. Hãy bỏ trống `length` để nhận câu đố vừa với trình độ của bạn."

button.practice: "Luyện tập: {{.Theme}}"
puzzle.level: "{{.Theme}}: bạn đang ở cấp {{.Level}} trên {{.Levels}}"
puzzle.most_missed: {one: "**Chiến thuật hay bỏ sót nhất:** {{.Theme}}, {{.Count}} lần. Hãy luyện tập bằng `/ttt puzzle theme`.", other: "**Chiến thuật hay bỏ sót nhất:** {{.Theme}}, {{.Count}} lần. Hãy luyện tập bằng `/ttt puzzle theme`."}
