# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
language: Tiếng Việt
menu.challenge: Thách đấu cờ ca-rô

ttt: Chơi cờ ca-rô (tic-tac-toe), từ 3×3 đến 5×5
ttt.new: Thách đấu một người hoặc máy
ttt.new.rows: "Số hàng của bàn cờ (mặc định là 3, hoặc theo bàn cờ thường dùng của máy chủ này)"
ttt.new.cols: "Số cột của bàn cờ (mặc định là 3, hoặc theo bàn cờ thường dùng của máy chủ này)"
ttt.new.length: Số quân liên tiếp để thắng (3 nếu có cạnh bằng 3, còn lại là 4)
ttt.new.opponent: Đối thủ. Chọn bot này để chơi với máy, hoặc bỏ trống để ai cũng có thể nhận lời
ttt.new.shape: Thắng bằng đường thẳng, hoặc bằng chữ L trên bàn lớn hơn 3×3
ttt.new.side: Quân của bạn. X đi trước (mặc định là ngẫu nhiên)
ttt.new.level: Trình độ của máy (mặc định là Trung bình)
ttt.new.pace: "Thời gian mỗi nước: 30 giây, thời gian thông thường ở đây, hoặc 24 giờ"
ttt.new.hints: Người chơi có được xin gợi ý không (mặc định là có)
ttt.new.swap: Cho người đi sau đổi quân để lấy nước đầu của X (mặc định là không)
ttt.new.games: Số ván tối đa của trận đấu, luân phiên đi trước (mặc định là 1)
ttt.move: Đi một nước bằng cách nhập tên ô
ttt.move.cell: Chữ cái của cột và số của hàng, ví dụ b2
ttt.board: Đưa ván của bạn xuống cuối kênh
ttt.board.text: Thay vào đó, mô tả bàn cờ bằng lời cho trình đọc màn hình, chỉ mình bạn thấy
ttt.games: Liệt kê các ván đang chơi và lời thách đấu của bạn
ttt.hint: Xem nước đi tốt nhất, chỉ mình bạn thấy
ttt.draw: Cầu hòa hoặc chấp nhận hòa
ttt.undo: Rút lại nước vừa đi khi chơi với máy
ttt.resign: Đầu hàng ván của bạn trong kênh này. Nếu hai bên chưa đi đủ nước đầu, ván sẽ bị hủy
ttt.resign.match: Đầu hàng cả trận, không chỉ ván này
ttt.review: Xem bước ngoặt trong ván gần nhất của bạn ở đây
ttt.analyze: Tìm hiểu một thế cờ cùng giá trị của mọi nước đi, chỉ mình bạn thấy
ttt.analyze.position: Kiểu chơi (4x4/L), ván (3x3/3 b2 b1) hoặc bàn cờ (3x3/3 .O./.X./...)
ttt.puzzle: Giải câu đố hôm nay, chỉ mình bạn thấy
ttt.puzzle.length: Thay vào đó, lấy một câu đố luyện tập cần chừng này nước để thắng
ttt.puzzle.theme: "Thay vào đó, luyện tập một chiến thuật. Càng giải được thì càng khó"
ttt.puzzle.shape: "Chỉ luyện tập với đường thẳng, hoặc chỉ với chữ L"
ttt.stats: Xem số ván thắng, thua và hòa của một người ở đây
ttt.stats.user: Người cần xem thành tích (mặc định là bạn)
ttt.history: Liệt kê các ván bạn đã chơi xong ở đây
ttt.history.user: "Dành cho quản trị viên: người cần xem các ván"
ttt.leaderboard: Xem ai có nhiều điểm nhất ở đây
ttt.leaderboard.period: Tháng này (mặc định), tháng trước hoặc mọi thời đại
ttt.champions: "Liệt kê những người từng vô địch tháng hoặc đấu trường ở đây"
ttt.forget: Xóa dữ liệu của bạn khỏi bot này
ttt.help: Tìm hiểu cách chơi

ttt-admin: Thiết lập cờ ca-rô cho máy chủ này
ttt-admin.show: Xem cài đặt
ttt-admin.channels: Chỉ cho chơi trong một số kênh
ttt-admin.channels.add: Kênh, diễn đàn hoặc chủ đề được phép. Các chủ đề và bài đăng trong đó cũng được phép
ttt-admin.channels.remove: Kênh, diễn đàn hoặc chủ đề cần bỏ khỏi danh sách
ttt-admin.channels.clear: Xóa hết danh sách để cho phép mọi kênh
ttt-admin.roles: Chỉ cho một số vai trò chơi
ttt-admin.roles.add: Vai trò được phép
ttt-admin.roles.remove: Vai trò cần bỏ khỏi danh sách
ttt-admin.roles.clear: Xóa hết danh sách để cho phép mọi người
ttt-admin.threads: Chơi mỗi ván giữa người với người trong một chủ đề riêng
ttt-admin.threads.enabled: Có tạo chủ đề cho các ván không
ttt-admin.cooldown: Đặt thời gian chờ giữa các lần thách đấu người khác
ttt-admin.cooldown.seconds: Số giây chờ, hoặc 0 nếu không cần chờ
ttt-admin.one-game: Mỗi kênh chỉ cho phép một ván cùng lúc
ttt-admin.one-game.enabled: Có áp dụng giới hạn này không
ttt-admin.clock: Đặt thời gian thông thường cho mỗi nước
ttt-admin.clock.seconds: Số giây mỗi nước (bỏ trống để dùng mặc định của bot)
ttt-admin.defaults: "Đặt bàn cờ và nhịp độ mà /ttt new đề xuất. Bỏ trống mọi tùy chọn để về như thường"
ttt-admin.defaults.rows: "Số hàng của bàn cờ (mặc định là 3)"
ttt-admin.defaults.cols: "Số cột của bàn cờ (mặc định là 3)"
ttt-admin.defaults.length: "Số quân liên tiếp để thắng (3 nếu có cạnh bằng 3, còn lại là 4)"
ttt-admin.defaults.shape: "Thắng bằng đường thẳng, hoặc bằng chữ L trên bàn lớn hơn 3×3"
ttt-admin.defaults.pace: "Thời gian mỗi nước: 30 giây, thời gian thông thường ở đây, hoặc 24 giờ"
ttt-admin.language: Đặt ngôn ngữ của bàn cờ
ttt-admin.language.language: Ngôn ngữ (mặc định theo máy chủ)
ttt-admin.hints: Cho phép hoặc cấm gợi ý
ttt-admin.hints.enabled: Có cho phép gợi ý không
ttt-admin.emoji: Hiển thị quân cờ bằng emoji. Bỏ trống cả hai tùy chọn để quay về chữ cái
ttt-admin.emoji.x: Emoji cho X, hoặc chữ X để gỡ emoji
ttt-admin.emoji.o: Emoji cho O, hoặc chữ O để gỡ emoji
ttt-admin.announce: Đăng ba người chơi dẫn đầu mỗi tháng
ttt-admin.announce.channel: Nơi đăng (bỏ trống để ngừng đăng)
ttt-admin.activity: Xem số ván và số người chơi trong ngày, tuần và tháng vừa qua
ttt-admin.block: Chặn một người bắt đầu hoặc tham gia các ván trong máy chủ này
ttt-admin.block.player: Người cần chặn. Dán ID người dùng nếu họ đã rời máy chủ
ttt-admin.unblock: Cho người bị chặn được chơi trở lại
ttt-admin.unblock.player: Người cần bỏ chặn. Dán ID người dùng nếu họ đã rời máy chủ
ttt-admin.end: "Kết thúc một ván trong kênh này hay chủ đề của kênh, không tính kết quả, hoặc hủy lời thách đấu"
ttt-admin.end.player: Một trong hai người chơi của ván đó
ttt-admin.erase: Xóa điểm của một người trong máy chủ này
ttt-admin.erase.player: Người cần xóa điểm. Dán ID người dùng nếu họ đã rời máy chủ
ttt-admin.reset: Xóa thành tích và bảng xếp hạng của máy chủ này
ttt-admin.arena: Mở một sự kiện có thời hạn ở đây, ai tham gia sẽ được ghép cặp liên tục
ttt-admin.arena.minutes: Thời lượng, từ 1 đến 180 phút
ttt-admin.arena.rows: Số hàng của bàn cờ (mặc định là 5)
ttt-admin.arena.cols: Số cột của bàn cờ (mặc định là 5)
ttt-admin.arena.length: Số quân liên tiếp để thắng (3 nếu có cạnh bằng 3, còn lại là 4)
ttt-admin.arena.shape: Thắng bằng đường thẳng, hoặc bằng chữ L trên bàn lớn hơn 3×3
ttt-admin.arena.start: "Giờ bắt đầu, theo múi giờ mùa giải: 18:00, Sat 6pm hoặc 2027-01-09 18:00 (mặc định là bây giờ)"
ttt-admin.season: "Tổ chức câu đố hằng ngày, đấu trường hằng tuần và vô địch tháng. Bỏ trống để xem mùa giải"
ttt-admin.season.channel: "Nơi tổ chức mùa giải"
ttt-admin.season.timezone: "Múi giờ của các đấu trường, ví dụ Europe/Berlin (ban đầu là UTC)"
ttt-admin.season.arena: "Giờ bắt đầu đấu trường hằng tuần, ví dụ Sat 18:00 hoặc saturday 6pm (ban đầu là Sat 18:00)"
ttt-admin.season.ping: "Vai trò được nhắc khi đấu trường hằng tuần bắt đầu"
ttt-admin.season.champion: "Vai trò cho người thắng mỗi tháng. Cả bạn và mình đều cần quyền Quản Lý Vai Trò"

shape.line: Đường thẳng
theme.fork: "Nước đôi"
theme.defend: "Phòng thủ"
theme.chain: "Chuỗi nước ép"
side.random: Ngẫu nhiên
level.easy: Dễ
level.medium: Trung bình
level.hard: Khó
level.perfect: Hoàn hảo
pace.blitz: Cờ chớp
pace.normal: Thông thường
pace.daily: Hằng ngày
period.month: Tháng này
period.last_month: Tháng trước
period.all_time: Mọi thời đại
