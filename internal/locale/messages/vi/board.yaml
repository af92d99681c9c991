# Model-made translation of ../en-US/board.yaml. docs/languages.md says how to correct it.

goal.line: {one: "{{.Count}} quân liên tiếp", other: "{{.Count}} quân liên tiếp"}
goal.l: xếp chữ L
goal.l_explained: Chữ L gồm ba quân liên tiếp theo hàng hoặc cột, thêm một quân vuông góc ở một trong hai đầu.
swap.explained: "**Đổi quân:** sau nước đầu của X, người đi sau có thể nhấn Đổi quân để cầm X. Khi đó người đi trước đi tiếp bằng O."

button.accept: Chấp nhận
button.decline: Từ chối
button.cancel: Hủy
button.computer: Chơi với máy
button.hint: Gợi ý
button.show_all: Xem tất cả
button.resign: Đầu hàng
button.confirm_resign: Có, đầu hàng
button.resign_match: Đầu hàng cả trận
button.confirm_abort: Có, hủy ván
button.keep_playing: Chơi tiếp
button.swap: Đổi quân
button.make_fair: Chỉnh cho cân bằng
button.no_swap: "Không đổi quân"
button.single_game: "Một ván"
button.next_level: "Cấp tiếp theo: {{.Level}}"
button.offer_draw: Cầu hòa
button.undo: Đi lại
button.rematch: Tái đấu
button.review: Xem lại
button.share: Chia sẻ
button.retry: Chơi lại từ đây
button.retry_swap: Chọn lại việc đổi quân
button.previous: Trước
button.next: Sau
button.confirm_erase: Có, xóa
button.new_game: "Ván mới"
button.todays_puzzle: "Câu đố hôm nay"
button.all_commands: "Tất cả lệnh"

choose.opponent: "Chọn đối thủ"
choose.board: Đổi bàn cờ
choose.classic: "Cổ điển: 3×3, ba quân liên tiếp"
choose.four_in_a_row: "Bàn lớn: 5×5, bốn quân liên tiếp"
choose.small_l: "Chữ L cân bằng: 3×4, xếp chữ L"
choose.large_l: "Chữ L bàn lớn: 5×5, có đổi quân"
choose.pace: Đổi nhịp độ
choose.blitz: "Cờ chớp: 30 giây mỗi nước"
choose.normal: Nhịp độ thông thường
choose.daily: "Hằng ngày: 24 giờ mỗi nước"
choose.level: Đổi trình độ của máy
choose.easy: "Máy: Dễ"
choose.medium: "Máy: Trung bình"
choose.hard: "Máy: Khó"
choose.perfect: "Máy: Hoàn hảo"

card.title: Thách đấu cờ ca-rô
card.direct: "{{.Challenger}} thách đấu {{.Opponent}}."
card.open: "{{.Challenger}} đang tìm đối thủ. Ai cũng có thể nhận lời."
card.size: "**Bàn cờ:** {{.Size}}"
card.goal: "**Mục tiêu:** {{.Goal}}"
card.clock: "**Thời gian:** {{.Time}} mỗi nước"
card.sides: "**Chọn quân:** {{.Challenger}} cầm {{.Mark}}, X đi trước"
card.random_sides: "**Chọn quân:** ngẫu nhiên, X đi trước"
card.no_hints: "**Gợi ý:** tắt"
card.match: {one: "**Trận đấu:** tối đa {{.Count}} ván, luân phiên đi trước", other: "**Trận đấu:** tối đa {{.Count}} ván, luân phiên đi trước"}
card.level: "**Máy:** {{.Level}}, để chơi trong lúc chờ"
card.forced: Nếu chơi hoàn hảo, X luôn thắng trên bàn cờ này.
card.forced_by_swap: Nếu chơi hoàn hảo, người đi sau đổi quân và luôn thắng trên bàn cờ này.
card.unfair: Vì vậy ván này không tính điểm, trừ khi người thách đấu chỉnh cho cân bằng.
card.no_l: Chữ L cần bàn lớn hơn 3×3 và độ dài trên 3, nên ván này chơi ba quân liên tiếp.
card.expires: "Lời thách đấu hết hạn: {{.When}}"

closed.declined: "{{.Opponent}} đã từ chối lời thách đấu của {{.Challenger}}."
closed.cancelled: "{{.Challenger}} đã hủy lời thách đấu này."
closed.expired: Lời thách đấu của {{.Challenger}} đã hết hạn.
closed.replaced: "{{.Challenger}} đã thay lời thách đấu này bằng lời mới."

board.hinted: đã dùng gợi ý
board.turn: "**Lượt của {{.Mark}}:** {{.User}}"
board.thinking: "{{.User}} đang suy nghĩ…"
board.last_move: "Nước vừa đi: {{.Mark}} {{.Cell}}"
board.no_move: Chưa có nước đi nào
board.swapped: "{{.User}} đã đổi quân và lấy {{.Cell}}"
board.deadline: "Hết giờ: {{.When}}"
board.series: "Ván {{.Number}} của loạt đấu: {{.Score}}"
board.draw_offered: "{{.User}} cầu hòa"
board.draw_declined: "{{.User}} đã từ chối hòa"
board.taken_back: "Đã rút lại: {{.Moves}}"
board.rematch_offered: "{{.User}} muốn tái đấu"
board.gone: Tin nhắn đó vừa bị thay thế hoặc xóa. `/ttt games` có liên kết đến các ván của bạn.

words.row: "Hàng {{.Number}}: {{.Cells}}."
words.empty: trống
words.swap: "Để đổi quân, hãy dùng `/ttt move cell:swap`."
words.no_such_cell: "Bàn cờ này không có ô đó. Hãy nhập cột từ a đến {{.Column}} và hàng từ 1 đến {{.Row}}, ví dụ `b2`."
words.taken: "Ô đó đã có quân. Các ô còn trống: {{.Cells}}"

resign.ask: Đầu hàng ván này? Bạn sẽ bị tính thua.
resign.done: Bạn đã đầu hàng.
resign.kept: Ván đấu tiếp tục.
resign.too_late: "Ván đó đã kết thúc từ trước, nên câu trả lời của bạn không thay đổi gì."
abort.ask: "Hủy ván này? Nếu bạn rời đi khi hai bên chưa đi đủ nước đầu, ván sẽ kết thúc, không tính kết quả và điểm."
abort.done: Bạn đã hủy ván.
forget.ask: "Xóa thống kê, lịch sử, điểm, danh hiệu, câu đố và lời thách đấu của bạn trong mọi máy chủ và tin nhắn trực tiếp? Đối thủ vẫn giữ kết quả của họ, nhưng không có tên bạn. Không thể hoàn tác."
forget.done: Dữ liệu của bạn đã được xóa.
reset.ask: "Xóa mọi ván đã kết thúc trong máy chủ này, cùng toàn bộ thống kê, điểm và danh hiệu? Cài đặt và các ván đang chơi vẫn được giữ. Không thể hoàn tác."
reset.done: Thành tích của máy chủ này đã được xóa.
erase.ask: "Xóa toàn bộ điểm và danh hiệu của {{.User}} trong máy chủ này? Các ván của người đó vẫn còn trong lịch sử. Không thể hoàn tác."
erase.cancelled: "Đã hủy. Thao tác này không xóa gì cả."
erase.done: Điểm của người đó đã được xóa.
erase.begun: Đã bắt đầu xóa. Việc này sẽ tự hoàn tất, dù có thể mất một lúc.

help.title: Cờ ca-rô
help.rules: "Hai bên lần lượt nhấn vào một ô. X đi trước. Xếp thành một đường ngang, dọc hoặc chéo để thắng, hoặc chữ L trên một số bàn cờ."
help.start: "`/ttt new` bắt đầu một ván với bạn bè hoặc với máy, trên bàn cờ từ 3×3 đến 5×5."
help.season: "**Dành cho quản trị viên:** `/ttt-admin season` mở câu đố hằng ngày, đấu trường hằng tuần và cuộc đua vô địch hằng tháng."
