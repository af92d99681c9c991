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
arena.ties: Nếu bằng điểm, ưu tiên người thắng nhiều hơn, rồi đến người đạt số điểm đó trước, rồi đến người tham gia trước.
arena.ends: "**Đấu trường kết thúc: {{.When}}.** Các ván đang chơi lúc đó vẫn được tính."
arena.ending: "**Không ghép cặp mới nữa.** Người thắng sẽ được công bố khi các ván cuối kết thúc."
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
arena.stopped: Đã dừng đấu trường. Tin nhắn của đấu trường sẽ công bố người thắng khi không còn ván nào đang chơi.
arena.game: Ván đấu trường
arena.counted: Kết quả này được tính trong đấu trường, dù có được điểm trên bảng xếp hạng hay không.
arena.forfeited: Trong đấu trường, {{.User}} bị tính thua ván thứ hai.
arena.paused: "{{.User}} sẽ không có ván đấu trường mới cho đến khi nhấn lại Tham gia."
refusal.arena_duration: Đấu trường kéo dài từ 1 đến 180 phút. Hãy chọn thời gian trong khoảng đó.
refusal.arena_no_access: Mình không tự đăng bàn cờ ở đây được. Hãy thêm mình vào máy chủ này, cấp cho mình quyền Xem Kênh và Gửi Tin Nhắn ở đây (trong chủ đề là Gửi Tin Nhắn Trong Chủ Đề), rồi thử lại.
refusal.arena_not_listed: Kênh này không được phép chơi. Hãy cho phép bằng `/ttt-admin channels`, hoặc mở đấu trường ở một kênh được phép.
refusal.arena_occupied: Kênh này đã có đấu trường. Hãy chờ ván cuối của nó kết thúc, dừng nó, hoặc dùng kênh khác.
refusal.arena_over: Đấu trường đó đã kết thúc. Bạn vẫn có thể chơi bằng `/ttt new`.
refusal.arena_not_found: Đấu trường đó đã kết thúc và không còn được lưu.
refusal.arena_full: Xin lỗi, đấu trường này đã đủ người. Bạn vẫn có thể chơi bằng `/ttt new`.
refusal.arena_joined: Bạn đã ở trong đấu trường này. Mình sẽ nhắc tên bạn mỗi khi có bàn cờ mới.
refusal.arena_not_joined: Bạn không ở trong đấu trường này. Nhấn Tham gia để vào chơi.
