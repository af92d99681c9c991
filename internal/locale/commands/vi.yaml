# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
language: Tiếng Việt
menu.challenge: Thách đấu cờ ca-rô

ttt: Chơi cờ ca-rô (tic-tac-toe), từ 3×3 đến 5×5
ttt.new: Thách đấu một người hoặc máy
ttt.new.rows: Số hàng của bàn cờ (mặc định là 3)
ttt.new.cols: Số cột của bàn cờ (mặc định là 3)
ttt.new.length: Số quân liên tiếp để thắng (3 nếu có cạnh bằng 3, còn lại là 4)
ttt.new.opponent: Đối thủ. Chọn bot này để chơi với máy, hoặc bỏ trống để ai cũng có thể nhận lời
ttt.new.shape: Thắng bằng đường thẳng, hoặc bằng chữ L trên bàn lớn hơn 3×3
ttt.new.side: Quân của bạn. X đi trước (mặc định là ngẫu nhiên)
ttt.new.level: Trình độ của máy (mặc định là Trung bình)
ttt.new.pace: "Thời gian mỗi nước: 30 giây, thời gian thông thường ở đây, hoặc 24 giờ"
ttt.new.hints: Người chơi có được xin gợi ý không (mặc định là có)
ttt.move: Đi một nước bằng cách nhập tên ô
ttt.move.cell: Chữ cái của cột và số của hàng, ví dụ b2
ttt.board: Đưa ván của bạn xuống cuối kênh
ttt.hint: Xem nước đi tốt nhất, chỉ mình bạn thấy
ttt.draw: Cầu hòa hoặc chấp nhận hòa
ttt.undo: Rút lại nước vừa đi khi chơi với máy
ttt.resign: Đầu hàng ván của bạn trong kênh này
ttt.review: Xem bước ngoặt trong ván gần nhất của bạn ở đây
ttt.stats: Xem số ván thắng, thua và hòa của một người ở đây
ttt.stats.user: Người cần xem thành tích (mặc định là bạn)
ttt.history: Liệt kê các ván bạn đã chơi xong ở đây
ttt.leaderboard: Xem ai có nhiều điểm nhất ở đây
ttt.leaderboard.period: Tháng này (mặc định) hoặc mọi thời đại
ttt.forget: Xóa dữ liệu của bạn khỏi bot này
ttt.help: Tìm hiểu cách chơi

ttt-admin: Thiết lập cờ ca-rô cho máy chủ này
ttt-admin.show: Xem cài đặt
ttt-admin.channels: Chỉ cho chơi trong một số kênh
ttt-admin.channels.add: Kênh hoặc chủ đề được phép
ttt-admin.channels.remove: Kênh hoặc chủ đề cần bỏ khỏi danh sách
ttt-admin.channels.clear: Xóa hết danh sách để cho phép mọi kênh
ttt-admin.roles: Chỉ cho một số vai trò chơi
ttt-admin.roles.add: Vai trò được phép
ttt-admin.roles.remove: Vai trò cần bỏ khỏi danh sách
ttt-admin.roles.clear: Xóa hết danh sách để cho phép mọi người
ttt-admin.cooldown: Đặt thời gian chờ giữa các lần thách đấu
ttt-admin.cooldown.seconds: Số giây chờ, hoặc 0 nếu không cần chờ
ttt-admin.one-game: Mỗi kênh chỉ cho phép một ván cùng lúc
ttt-admin.one-game.enabled: Có áp dụng giới hạn này không
ttt-admin.clock: Đặt thời gian thông thường cho mỗi nước
ttt-admin.clock.seconds: Số giây mỗi nước (bỏ trống để dùng mặc định của bot)
ttt-admin.language: Đặt ngôn ngữ của bàn cờ
ttt-admin.language.language: Ngôn ngữ (mặc định theo máy chủ)
ttt-admin.hints: Cho phép hoặc cấm gợi ý
ttt-admin.hints.enabled: Có cho phép gợi ý không
ttt-admin.emoji: Hiển thị quân cờ bằng emoji
ttt-admin.emoji.x: Emoji cho X (mặc định là chữ cái)
ttt-admin.emoji.o: Emoji cho O (mặc định là chữ cái)
ttt-admin.end: Kết thúc một ván trong kênh này, không tính kết quả
ttt-admin.end.player: Một trong hai người chơi của ván đó
ttt-admin.reset: Xóa thành tích và bảng xếp hạng của máy chủ này

shape.line: Đường thẳng
side.random: Ngẫu nhiên
level.easy: Dễ
level.medium: Trung bình
level.hard: Khó
level.perfect: Hoàn hảo
pace.blitz: Cờ chớp
pace.normal: Thông thường
pace.daily: Hằng ngày
period.month: Tháng này
period.all_time: Mọi thời đại
