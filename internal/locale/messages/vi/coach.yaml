# Model-made translation of ../en-US/coach.yaml. docs/languages.md says how to correct it.

idea.threat: "**Đe dọa:** {{.Mark}} thắng ngay bằng {{.Cells}}."
idea.open_run: "**Dãy mở:** {{.Mark}} nối {{.Cell}} vào {{.Run}}, rồi thắng ở một trong hai đầu: {{.Cells}}."
idea.fork: "**Nước đôi:** {{.Mark}} đi {{.Cell}}, rồi thắng bằng {{.Cells}}."
idea.chain: {one: "**Chuỗi nước ép:** {{.Mark}} đe dọa liên tục, bắt đầu từ {{.Cell}}, và thắng sau {{.Count}} nước.", other: "**Chuỗi nước ép:** {{.Mark}} đe dọa liên tục, bắt đầu từ {{.Cell}}, và thắng sau {{.Count}} nước."}
idea.buildup: {one: "**Dàn thế:** bắt đầu từ {{.Cell}}, {{.Mark}} chuẩn bị các nước đe dọa và thắng trong vòng {{.Count}} nước.", other: "**Dàn thế:** bắt đầu từ {{.Cell}}, {{.Mark}} chuẩn bị các nước đe dọa và thắng trong vòng {{.Count}} nước."}
idea.buildup_to_fork: {one: "**Dàn thế:** {{.Mark}} đi {{.Cell}} để chuẩn bị nước đôi ở {{.Cells}}, và thắng trong vòng {{.Count}} nước.", other: "**Dàn thế:** {{.Mark}} đi {{.Cell}} để chuẩn bị nước đôi ở {{.Cells}}, và thắng trong vòng {{.Count}} nước."}
idea.dead: "**Đường chết:** đặt quân ở {{.Cells}} là vô ích, vì mọi đường thắng qua đó đều đã có cả X và O."
idea.line: "Diễn biến có thể là {{.Moves}}, hoàn thành {{.Cells}}."

button.show_why: "Xem lý do"
button.confirm_hint: "Có, xem gợi ý"
hint.ask: "Dùng gợi ý? Bạn sẽ không được điểm ở ván này."
hint.trap: {one: "**{{.Cell}}** giữ thế hòa và giăng bẫy tốt nhất: {{.Count}} trong {{.Total}} nước đáp sẽ thua.", other: "**{{.Cell}}** giữ thế hòa và giăng bẫy tốt nhất: {{.Count}} trong {{.Total}} nước đáp sẽ thua."}
hint.wins_now: "**{{.Cell}}** thắng ngay."
hint.blocks: "**{{.Cell}}** chặn nước thắng của đối thủ."
hint.wins_later: {one: "**{{.Cell}}** ép thắng sau {{.Count}} nước.", other: "**{{.Cell}}** ép thắng sau {{.Count}} nước."}
hint.only_draw: "**{{.Cell}}** là nước duy nhất giữ được thế hòa."
hint.draws: "**{{.Cell}}** giữ thế hòa."
hint.delays: "**{{.Cell}}** cầm cự được lâu nhất."
hint.all_equal: "Ở đây không nước nào thua, cũng không nước nào giăng được bẫy."
hint.nothing_matters: "Đi đâu cũng như nhau: dù chơi thế nào, không bên nào còn có thể thắng."
hint.losing_moves: {one: "{{.Count}} trong {{.Total}} nước sẽ thua.", other: "{{.Count}} trong {{.Total}} nước sẽ thua."}
hint.danger: "Mối nguy:"
hint.your_win: "Cách bạn thắng:"
hint.plan: "Kế hoạch của bạn, nếu được đi tiếp:"
hint.picture: "Trong hình, dấu ! chỉ ô tốt nhất."
hint.lost: {one: "Thế cờ đã thua: đối thủ có thể thắng sau {{.Count}} nước, nếu tìm ra cách.", other: "Thế cờ đã thua: đối thủ có thể thắng sau {{.Count}} nước, nếu tìm ra cách."}
hint.legend: "Nếu chơi tối ưu: +2 là thắng sau 2 nước, = là hòa, −2 là thua sau 2 nước."
hint.cost: Vì đã dùng gợi ý, bạn không được điểm ở ván này.
hint.either: "{{.Others}} hoặc {{.Last}}"
hint.for_first_move: Gợi ý này dành cho nước đầu tiên.
hint.for_move: Gợi ý này dành cho nước {{.Number}}, sau khi {{.Mark}} đi {{.Cell}}.
hint.opening_draws: "**{{.Cell}}** giữ thế hòa, dù đối thủ có đổi quân hay không."
hint.avoid_strong_opening: Nước mở đầu thắng sẽ phản tác dụng, vì đối thủ có thể đổi quân để lấy nó.
hint.every_opening_loses: "Ở đây mọi nước mở đầu đều thua nếu đối thủ chơi hoàn hảo: nước mạnh thì họ đổi quân, nước yếu thì họ đánh bại."
hint.swap_wins: {one: "Nhấn **Đổi quân** để lấy **{{.Cell}}**. Khi đó bạn thắng sau {{.Count}} nước, dù đối thủ phòng thủ thế nào.", other: "Nhấn **Đổi quân** để lấy **{{.Cell}}**. Khi đó bạn thắng sau {{.Count}} nước, dù đối thủ phòng thủ thế nào."}
hint.swap_draws: Đổi quân cũng giữ được thế hòa.
hint.swap_loses: "Đừng đổi quân: bạn sẽ lấy phải một nước mở đầu thua."
hint.legend_opening: Ở đây nước mở đầu thắng bị tính là thua, vì đối thủ có thể đổi quân để lấy nó.
hint.legend_swap: Các giá trị này là khi đi bằng O, không đổi quân.

review.title: Xem lại ván đấu
review.picture: "Bàn cờ có đánh số các nước đi. Ván đấu: {{.Game}}"
review.mistake: "Sai lầm {{.Number}} trên {{.Total}}"
review.mistake_picture: "Trong hình, dấu ? là nước sai lầm, còn dấu ! là nước tốt hơn."
review.overlooked: "Chiến thuật bị bỏ sót:"
review.lost_for_o: "Trước lối chơi hoàn hảo, {{.User}} thua ngay từ đầu trên bàn cờ này: X luôn có thể ép thắng."
review.lost_for_opener: "Trước lối chơi hoàn hảo, {{.User}} thua ngay từ đầu trên bàn cờ này: khi có đổi quân, người đi sau luôn có thể ép thắng."
review.swapped: "{{.First}} mở đầu bằng {{.Cell}}, và {{.Second}} đổi quân để cầm X."
review.preset: {one: "Đây là ván chơi lại. Ván bắt đầu với {{.Count}} nước từ một ván trước, không được đánh giá ở đây.", other: "Đây là ván chơi lại. Ván bắt đầu với {{.Count}} nước từ một ván trước, không được đánh giá ở đây."}
review.move: "**Nước {{.Number}}: {{.Cell}}**, của {{.User}}"
review.wrong_swap: "**Đổi quân để lấy {{.Cell}}**, của {{.User}}"
review.allowed_win_now: Nước này cho đối thủ cơ hội thắng ngay bằng {{.Cell}}.
review.allowed_win: {one: "Nước này cho đối thủ cơ hội ép thắng sau {{.Count}} nước, bắt đầu từ {{.Cell}}.", other: "Nước này cho đối thủ cơ hội ép thắng sau {{.Count}} nước, bắt đầu từ {{.Cell}}."}
review.allowed_draw: Nước này cho đối thủ cơ hội giữ hòa bằng {{.Cell}}.
review.allowed_swap: Nước này cho đối thủ cơ hội đổi quân và lấy nước mở đầu thắng.
review.missed_draw: Đi {{.Cells}} thì đã giữ được hòa.
review.missed_win_now: Đi {{.Cell}} thì đã thắng ngay.
review.missed_win_later: {one: "Đi {{.Cell}} thì đã thắng sau {{.Count}} nước.", other: "Đi {{.Cell}} thì đã thắng sau {{.Count}} nước."}
review.missed_swap: {one: "Đổi quân để lấy {{.Cell}} thì đã thắng sau {{.Count}} nước.", other: "Đổi quân để lấy {{.Cell}} thì đã thắng sau {{.Count}} nước."}
review.flawless: Không nước nào làm thay đổi kết quả so với lối chơi tối ưu.
review.ended_level: Khi ván kết thúc, không bên nào có thể ép thắng.
review.ended_winning: {one: "Khi ván kết thúc, {{.User}} có thể ép thắng sau {{.Count}} nước.", other: "Khi ván kết thúc, {{.User}} có thể ép thắng sau {{.Count}} nước."}
review.shared_by: Do {{.User}} chia sẻ
review.shared: Bản xem lại đã được đăng trong kênh.
review.share_again: "Bạn vừa nhấn Chia sẻ. Bạn có thể chia sẻ tiếp bản xem lại này: {{.When}}."
review.retry_note: Đây là ván chơi lại từ một ván trước. Ván này để luyện tập, không tính vào thành tích của bạn.
review.resign_retry: Đầu hàng ván chơi lại này? Bạn không bị tính thua.

button.analyze: Phân tích
button.first: Đầu
button.back: Lùi
button.forward: Tiến
button.last: Cuối
analysis.title: Phân tích
analysis.to_move: "**Lượt của {{.Mark}}.**"
analysis.winning: {one: "**Lượt của {{.Mark}}.** {{.Mark}} thắng sau {{.Count}} nước.", other: "**Lượt của {{.Mark}}.** {{.Mark}} thắng sau {{.Count}} nước."}
analysis.losing: {one: "**Lượt của {{.Mark}}.** {{.Opponent}} thắng sau {{.Count}} nước.", other: "**Lượt của {{.Mark}}.** {{.Opponent}} thắng sau {{.Count}} nước."}
analysis.even: "**Lượt của {{.Mark}}.** Nếu chơi tối ưu thì hòa."
analysis.won: "**{{.Mark}} đã thắng.**"
analysis.drawn: "**Ván cờ hòa.**"
analysis.next_move: "Nước tiếp theo: {{.Mark}} {{.Cell}}"
analysis.variation: Bạn đã đi khác với ván đấu
analysis.playing: Bạn đang đấu kiểu chơi này với người khác, nên chưa thể phân tích cho đến khi ván đó kết thúc. `/ttt games` cho biết ván đó ở đâu.
analysis.hints_off: "Bạn đang đấu kiểu chơi này với máy và gợi ý đã tắt, nên chưa thể phân tích cho đến khi ván đó kết thúc. `/ttt games` cho biết ván đó ở đâu."
analysis.counts_as_hint: "Bạn đang đấu kiểu chơi này với máy, nên việc này được tính là dùng gợi ý trong ván đó."
analysis.daily_puzzle: Thế cờ đó sẽ làm lộ đáp án câu đố hôm nay. Hãy giải hoặc bỏ cuộc trước, bằng `/ttt puzzle`.

position.examples: Hãy nhập một kiểu chơi như `4x4/L`, một ván như `3x3/3 b2 b1`, hoặc một bàn cờ như `3x3/3 .O./.X./...`
position.too_long: Nội dung quá dài. Giới hạn là {{.Limit}} ký tự.
position.no_variant: "Phần đầu phải là kiểu chơi: số hàng, số cột và số quân để thắng, ví dụ `4x5/4`."
position.bad_size: Kích thước của kiểu chơi đó nằm ngoài giới hạn. Bàn cờ có từ 3 đến 5 hàng và từ 3 đến 5 cột.
position.bad_length: Số quân để thắng không phù hợp. Số này phải từ 3 đến độ dài cạnh dài của bàn cờ.
position.no_room_for_l: Chữ L cần bàn lớn hơn 3×3.
position.bad_board: Mình không đọc được bàn cờ đó. Hãy viết các hàng dài bằng nhau với `X`, `O` và `.`, rồi đặt `/` giữa các hàng.
position.size_differs: Số hàng và cột của bàn cờ đó không khớp với kiểu chơi đã nêu.
position.mark_count: "Không ván nào dẫn đến bàn cờ đó: X đi trước, nên số quân X phải bằng O hoặc hơn một."
position.both_won: "Không ván nào dẫn đến bàn cờ đó: cả X và O đều đã thắng."
position.played_after_win: "Không ván nào dẫn đến bàn cờ đó: đã có bên thắng mà vẫn đi tiếp."
position.not_a_cell: Nước {{.Number}} không phải tên ô. Tên ô gồm chữ cái của cột và số của hàng, ví dụ `b2`.
position.off_board: Nước {{.Number}} nằm ngoài bàn cờ.
position.taken: Nước {{.Number}} đi vào ô đã có quân.
position.move_after_end: Nước {{.Number}} được đi sau khi ván đã kết thúc.
