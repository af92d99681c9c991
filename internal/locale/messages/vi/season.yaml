# Model-made translation of ../en-US/season.yaml. docs/languages.md says how to correct it.

button.join: Tham gia
button.leave: Rời đi
button.my_place: Hạng của tôi
button.stop_arena: Dừng (quản trị viên)
button.confirm_stop: Có, dừng
arena.title: Đấu trường cờ ca-rô
arena.invitation: Tham gia hoặc rời đi bất cứ lúc nào. Mỗi khi bạn rảnh, mình sẽ tìm đối thủ và nhắc tên bạn kèm bàn cờ.
arena.two_games: "**Hai ván:** ở đây X có thể ép thắng, nên mỗi cặp chơi hai ván, mỗi người cầm X một lần. Ai bỏ ván thứ hai sẽ thua ván đó."
arena.empty: Chưa có ai tham gia.
arena.has_left: đã rời đi
arena.paused_note: Bị tạm dừng vì để một ván bị hủy. Nhấn Tham gia để tiếp tục.
arena.scoring: Thắng được {{.Win}} điểm, hòa được {{.Draw}} điểm. Không được thỏa thuận hòa.
arena.ties: "Nếu bằng điểm, ưu tiên người thắng nhiều hơn, rồi đến người đạt số điểm đó trước. Nếu vẫn ngang nhau thì đồng hạng."
arena.ends: "**Đấu trường kết thúc: {{.When}}.** Các ván đang chơi lúc đó vẫn được tính."
arena.ending: "**Không ghép cặp mới nữa.** Đấu trường đang chờ ván cuối kết thúc, rồi sẽ công bố người thắng."
arena.winner: "{{.Winner}} vô địch"
arena.no_winner: Đấu trường đã kết thúc. Không có người thắng, vì không ai ghi điểm.
arena.joined: Bạn đã tham gia đấu trường.
arena.left: Bạn đã rời đấu trường. Điểm của bạn được giữ, và ván đã bắt đầu vẫn được tính. Nhấn Tham gia để quay lại.
arena.place: "**Hạng {{.Place}} trên {{.Players}}**"
arena.no_place: Bạn không có thứ hạng trong đấu trường này.
arena.you_wait: Mình sẽ nhắc tên bạn kèm bàn cờ ngay khi tìm được đối thủ.
arena.you_are_busy: Bạn đang có ván khác trong kênh này. Mình sẽ tìm đối thủ cho bạn khi ván đó kết thúc.
arena.you_play: Bạn đang chơi một ván đấu trường. `/ttt games` có liên kết đến ván đó.
arena.you_are_paused: Bạn đang bị tạm dừng, vì đã hủy ván trước hoặc không đi nước đầu kịp giờ. Nhấn Tham gia để tiếp tục.
arena.ask_stop: Dừng đấu trường này ngay? Các ván đang chơi sẽ được chơi hết và vẫn tính, sau đó người thắng được công bố.
arena.stopped: "Đã dừng đấu trường. Người thắng, nếu có, sẽ được công bố khi không còn ván nào đang chơi."
arena.game: Ván đấu trường
arena.counted: Kết quả này được tính trong đấu trường, dù có được điểm trên bảng xếp hạng hay không.
arena.forfeited: "{{.User}} đã rời đi, nên bị tính thua các ván chưa chơi."
arena.paused: "{{.User}} sẽ không có ván đấu trường mới cho đến khi nhấn lại Tham gia."
refusal.arena_duration: Đấu trường kéo dài từ 1 đến 180 phút. Hãy chọn thời gian trong khoảng đó.
refusal.arena_no_access: Mình không tự đăng bàn cờ ở đây được. Hãy thêm mình vào máy chủ này, cấp cho mình quyền Xem Kênh và Gửi Tin Nhắn ở đây (trong chủ đề là Gửi Tin Nhắn Trong Chủ Đề), rồi thử lại.
refusal.arena_not_listed: Kênh này không được phép chơi. Hãy cho phép bằng `/ttt-admin channels`, hoặc mở đấu trường ở một kênh được phép.
refusal.arena_occupied: "Kênh này đã có đấu trường vào giờ đó. Hãy dừng nó, hoặc chọn giờ hay kênh khác."
refusal.arena_ending: "Đấu trường trong kênh này đã dừng, và đang chờ ván cuối kết thúc."
refusal.arena_over: Đấu trường đó đã kết thúc. Bạn vẫn có thể chơi bằng `/ttt new`.
refusal.arena_not_found: Đấu trường đó đã kết thúc và không còn được lưu.
refusal.arena_full: Xin lỗi, đấu trường này đã đủ người. Bạn vẫn có thể chơi bằng `/ttt new`.
refusal.arena_joined: Bạn đã ở trong đấu trường này. Mình sẽ nhắc tên bạn mỗi khi có bàn cờ mới.
refusal.arena_not_joined: Bạn không ở trong đấu trường này. Nhấn Tham gia để vào chơi.
button.standings: "Thứ hạng"
arena.starts: "**Đấu trường bắt đầu: {{.When}}, vào {{.Date}}.** Nhấn Tham gia để đăng ký, đến giờ mình sẽ nhắc tên bạn."
arena.lasts: "**Thời lượng:** {{.Time}}, tính từ lần ghép cặp đầu tiên"
arena.waits: "**Đấu trường bắt đầu ngay khi có hai người tham gia.** Nếu không đủ, đấu trường sẽ bị hủy: {{.When}}."
arena.signed_up: "Bạn đã đăng ký. Mình sẽ nhắc tên bạn khi đấu trường bắt đầu: {{.When}}."
arena.begins: "Đấu trường cờ ca-rô bắt đầu ngay bây giờ."
arena.too_few: "Đấu trường này đã bị hủy, vì không đủ hai người tham gia."
arena.missed: "Đấu trường này đã bị bỏ qua, vì không thể bắt đầu trong vòng 10 phút kể từ giờ đã định."
arena.withdrawn: "Quản trị viên đã hủy đấu trường này trước khi bắt đầu."
arena.ask_withdraw: "Hủy đấu trường vào {{.Date}}?"
arena.places: "**Thứ hạng trong đấu trường:** {{.Places}}"

season.setting: "Mùa giải"
season.title: "Mùa giải trong {{.Channel}}"
season.none: "Máy chủ này chưa có mùa giải. Hãy mở bằng `/ttt-admin season` kèm `channel`, và mình sẽ đăng ở đó câu đố hằng ngày, đấu trường hằng tuần và các nhà vô địch mỗi tháng."
season.puzzle: "Câu đố hằng ngày"
season.arena: "Đấu trường hằng tuần"
season.ping_role: "Vai trò được nhắc"
season.champion_role: "Vai trò vô địch"
season.puzzle_plan: "Lần tới: {{.When}}."
season.arena_plan: "Lần tới: {{.When}}, sau đó hằng tuần lúc {{.Time}} theo múi giờ {{.Zone}}. Mở đăng ký trước một ngày."
season.ping_plan: "Mình sẽ nhắc {{.Role}} khi bắt đầu."
season.monthly_plan: "Top 3 của tháng, trong {{.Channel}}. Lần tới: {{.When}}."
season.role_plan: "Người thắng nhận được {{.Role}}."
season.note: "Ngày và tháng mới bắt đầu lúc nửa đêm UTC. Để đổi một tùy chọn, hãy dùng `/ttt-admin season` chỉ với tùy chọn đó."
season.paused: "Mùa giải đang tạm dừng, vì không ai tham gia trong 14 ngày. Mùa giải sẽ tiếp tục ngay khi có người chơi."
season.closed: "Mình không đăng được trong {{.Channel}}. Hãy cấp cho mình quyền Xem Kênh, Gửi Tin Nhắn và Đính Kèm Tập Tin ở đó, hoặc chọn kênh khác. Khi đó nội dung đang chờ sẽ được đăng."
season.not_allowed: "Đấu trường không được tổ chức, vì không được phép chơi trong {{.Channel}}. Hãy cho phép bằng `/ttt-admin channels`."
season.silent_ping: "{{.Role}} sẽ không nhận được thông báo cho đến khi bạn cho phép mọi người @đề cập vai trò này, trong cài đặt của vai trò."
season.ask_stop: "Dừng mùa giải? Mình sẽ không đăng câu đố, đấu trường hằng tuần hay nhà vô địch tháng nữa. Danh hiệu và các lựa chọn của bạn vẫn được giữ."
button.turn_off: "{{.Part}}: tắt đi"
button.turn_on: "{{.Part}}: bật lên"
button.stop_season: "Dừng mùa giải"
refusal.cannot_post_there: "Mình không đăng được trong kênh đó. Hãy thêm mình vào máy chủ này và cấp cho mình quyền Xem Kênh, Gửi Tin Nhắn và Đính Kèm Tập Tin ở đó, hoặc chọn kênh khác."
refusal.ping_everyone: "Mình không nhắc tên tất cả mọi người. Hãy chọn một vai trò dành cho những ai muốn được nhắc."
refusal.zone: "Mình không biết múi giờ đó. Hãy chọn một múi giờ được đề xuất, ví dụ `Europe/Berlin` hoặc `America/New_York`."
refusal.weekly_time: "Hãy nhập thứ trong tuần bằng tiếng Anh và giờ, ví dụ `Sat 18:00` hoặc `saturday 6pm`."
refusal.start_time: "Hãy nhập một thời điểm trong vòng một năm tới, ví dụ `18:00`, `Sat 18:00`, `saturday 6pm` hoặc `2027-01-09 18:00`."
refusal.time_gone: "Thời điểm đó đã qua. Hãy nhập thời điểm muộn hơn, ví dụ `Sat 18:00`."
refusal.role_unusable: "Không thể trao vai trò đó, vì nó đã bị xóa, là vai trò của mọi người, hoặc do một tích hợp quản lý. Hãy chọn vai trò khác."
refusal.role_moderates: "Vai trò đó có quyền kiểm duyệt trong máy chủ hoặc trong một kênh, nên không thể làm phần thưởng. Hãy chọn vai trò không có quyền như vậy."
refusal.role_above_bot: "Mình không thể trao hay thu hồi vai trò đó. Hãy cấp cho mình quyền Quản Lý Vai Trò, và đưa vai trò của mình lên trên nó trong danh sách vai trò của máy chủ."
refusal.role_above_admin: "Để lấy một vai trò làm phần thưởng, bạn cần có quyền Quản Lý Vai Trò và một vai trò cao hơn vai trò đó."

button.solve: "Giải"
solvers.title: "Bảng xếp hạng giải đố"
solvers.count: {one: "**{{.Count}} người** ở đây đã giải được:", other: "**{{.Count}} người** ở đây đã giải được. Sớm nhất:"}
solvers.streak: {one: "{{.Count}} ngày", other: "{{.Count}} ngày"}
solvers.day_ends: "Câu đố tiếp theo: {{.When}}"
solvers.puzzles: {one: "{{.Count}} câu đố", other: "{{.Count}} câu đố"}
solvers.tries: {one: "{{.Count}} lần thử", other: "{{.Count}} lần thử"}
solvers.empty: "Tháng này chưa ai giải được câu đố hằng ngày nào trong mùa giải của máy chủ này."
solvers.ranking: "Ai giải được nhiều câu đố hằng ngày ở đây hơn sẽ xếp trên, rồi đến ai thử ít lần hơn."

champions.title: "Nhà vô địch"
champions.empty: "Ở đây chưa có ai vô địch đấu trường hay vô địch tháng."
champions.arena_won: "{{.Winner}} vô địch đấu trường cờ ca-rô!"
champions.arena_shared: "{{.Winner}} đồng vô địch đấu trường cờ ca-rô!"
champions.month_won: "{{.Winner}} vô địch cờ ca-rô {{.Month}}"
champions.month_shared: "{{.Winner}} đồng vô địch cờ ca-rô {{.Month}}"
champions.month_ends: "Tháng này kết thúc: {{.When}}"
champions.months: "**Số lần vô địch tháng:** {{.Count}}"
champions.arenas: "**Số lần vô địch đấu trường:** {{.Count}}"
month.january: "tháng 1 năm {{.Year}}"
month.february: "tháng 2 năm {{.Year}}"
month.march: "tháng 3 năm {{.Year}}"
month.april: "tháng 4 năm {{.Year}}"
month.may: "tháng 5 năm {{.Year}}"
month.june: "tháng 6 năm {{.Year}}"
month.july: "tháng 7 năm {{.Year}}"
month.august: "tháng 8 năm {{.Year}}"
month.september: "tháng 9 năm {{.Year}}"
month.october: "tháng 10 năm {{.Year}}"
month.november: "tháng 11 năm {{.Year}}"
month.december: "tháng 12 năm {{.Year}}"
