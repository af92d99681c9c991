# Model-made translation of ../en-US/game.yaml. docs/languages.md says how to correct it.

working: Chờ một chút…
someone: Người chơi cũ
apology: Xin lỗi, mình gặp trục trặc. Không có gì bị mất; bạn thử lại sau giây lát nhé.

time.seconds: {one: "{{.Count}} giây", other: "{{.Count}} giây"}
time.minutes: {one: "{{.Count}} phút", other: "{{.Count}} phút"}
time.hours: {one: "{{.Count}} giờ", other: "{{.Count}} giờ"}

count.games: {one: "{{.Count}} ván", other: "{{.Count}} ván"}
count.players: {one: "{{.Count}} người chơi", other: "{{.Count}} người chơi"}
count.opponents: {one: "{{.Count}} đối thủ", other: "{{.Count}} đối thủ"}
list.more: {one: "…và {{.Count}} nữa", other: "…và {{.Count}} nữa"}

match.score: "Ván {{.Number}} trên {{.Games}}: {{.Score}}"
match.won: "{{.Winner}} thắng trận"
match.resigned: "{{.Winner}} thắng trận do đối thủ đầu hàng"
match.tied: Trận đấu hòa
match.called_off: "Trận đấu bị hủy, vì có một ván không có kết quả"
match.disallowed: "Trận đấu bị hủy, vì cài đặt của máy chủ này không còn cho phép ván tiếp theo"

result.completed: "{{.Winner}} thắng với {{.Cells}}"
result.resigned: "{{.Winner}} thắng do đối thủ đầu hàng"
result.timed_out: "{{.Winner}} thắng do đối thủ hết giờ"
result.blocked: "Hòa: không ai còn có thể thắng"
result.agreed: Hòa theo thỏa thuận
result.stopped: Quản trị viên đã kết thúc ván, không tính kết quả
result.called_off: "Hủy ván: hết giờ khi hai bên chưa đi đủ nước đầu"
result.drawn_on_time: "Hòa: một bên hết giờ, nhưng bên kia không còn có thể thắng"
result.aborted: "{{.User}} đã hủy ván khi hai bên chưa đi đủ nước đầu"
result.not_shown: "Hủy ván: mình không hiển thị được bàn cờ"
result.interrupted: "Hủy ván: có người đã nhận lời thách đấu đang chờ"

points.scored: "Điểm: {{.Points}}"
points.match: "Điểm của trận: {{.Points}}"
points.with_match: "Điểm được tính khi trận kết thúc"
points.one_side: "Không tính điểm: người thắng chưa hề cầm bên yếu hơn"
points.no_result: "Không tính điểm: ván không có kết quả"
points.computer: Chơi với máy không tính điểm
points.unfair: "Không tính điểm: một bên có thể ép thắng"
points.pair_limit: "Không tính điểm: hôm đó hai người đã chơi {{.Games}} ván với nhau"
points.winner_left: "Không tính điểm: người thắng rời đi trước khi chơi bên còn lại"
points.unknown: Điểm của ván này không được ghi riêng
end.done: Đã kết thúc ván đó.
end.challenge: "Đã hủy lời thách đấu đó."
closed.stopped: "Quản trị viên đã hủy lời thách đấu của {{.Challenger}}."
closed.disallowed: "Lời thách đấu của {{.Challenger}} bị thu hồi, vì cài đặt của máy chủ này không còn cho phép."
abort.forfeits: "Rời ván này? Bạn sẽ thua ván này và mọi ván còn lại của trận."
block.done: "{{.User}} đã bị chặn: người đó không thể bắt đầu hay tham gia ván nào ở đây, và bị ẩn khỏi các bảng xếp hạng cho đến khi bạn bỏ chặn."
block.challenges: "Các lời thách đấu của người đó đã bị thu hồi."
block.games: "Ván người đó đang chơi vẫn tiếp tục: {{.Channels}}. Để dừng, hãy dùng `/ttt-admin end` ở đó."
block.no_game: "Người đó không có ván nào đang chơi."

games.title: Các ván và lời thách đấu của bạn
games.none: Bạn không có ván nào đang chơi hay lời thách đấu nào đang chờ. Bắt đầu bằng `/ttt new`.
games.your_turn: "**Lượt của bạn**, đấu với {{.User}}, hết giờ: {{.When}}"
games.their_turn: Đang chờ {{.User}} đi
games.received: "**Lời thách đấu** từ {{.User}}, hết hạn: {{.When}}"
games.sent: "Bạn thách đấu {{.User}}, hết hạn: {{.When}}"
games.open: "Lời thách đấu mở của bạn, hết hạn: {{.When}}"

records.empty: Ở đây chưa có ván nào kết thúc. Bắt đầu một ván bằng `/ttt new`.
stats.title: Thành tích của {{.User}}
stats.people: "**Đấu với người:** {{.Tally}}"
stats.you: "**Đấu với bạn:** {{.Tally}}"
stats.computer: "**Đấu với máy ({{.Level}}):** {{.Tally}}"
stats.streak: {one: "**Chuỗi thắng:** {{.Count}} ván", other: "**Chuỗi thắng:** {{.Count}} ván"}
stats.won: {one: "{{.Count}} thắng", other: "{{.Count}} thắng"}
stats.lost: {one: "{{.Count}} thua", other: "{{.Count}} thua"}
stats.drawn: {one: "{{.Count}} hòa", other: "{{.Count}} hòa"}
stats.with_help: "{{.Number}} có trợ giúp"
history.title: Các ván của bạn
history.title_of: "Các ván của {{.User}}"
history.sources: "**Điểm của người đó trong tháng này và tháng trước đến từ:**"
history.helped: "có trợ giúp"
history.retry: "Chơi lại từ bản xem lại"
leaderboard.month: Bảng xếp hạng tháng này
leaderboard.last_month: Bảng xếp hạng tháng trước
leaderboard.all_time: Bảng xếp hạng mọi thời đại
leaderboard.points: {one: "{{.Count}} điểm", other: "{{.Count}} điểm"}
leaderboard.empty: Chưa có ai ở đây. Hãy đấu với một người bằng `/ttt new`.
leaderboard.scoring: "Trong các ván cân bằng, đấu với người và không dùng gợi ý: thắng được {{.Win}} điểm, hòa được {{.Draw}} điểm. Mỗi ngày chỉ tính {{.Games}} ván đầu của mỗi cặp."
leaderboard.ties: Nếu bằng điểm, ai chơi ít ván hơn sẽ xếp trên.
activity.title: Hoạt động trong máy chủ này
activity.days: {one: "{{.Count}} ngày qua", other: "{{.Count}} ngày qua"}
activity.note: Số liệu tính các ván có thắng thua hoặc hòa, kể cả ván chơi với máy.

settings.title: Cài đặt cờ ca-rô
settings.channels: Kênh
settings.all_channels: tất cả
settings.roles: Vai trò
settings.everyone: mọi người
settings.blocked: Bị chặn
settings.nobody: không có ai
settings.threads: Mỗi ván một chủ đề
settings.cooldown: Thời gian chờ giữa các lần thách đấu
settings.one_game: Mỗi kênh một ván cùng lúc
settings.clock: Thời gian mỗi nước
settings.defaults: "Bàn cờ và nhịp độ của `/ttt new`"
settings.language: Ngôn ngữ của bàn cờ
settings.servers_own: theo máy chủ
settings.hints: Gợi ý
settings.marks: Quân cờ
settings.announce: Top 3 hằng tháng
settings.on: bật
settings.off: tắt
settings.note: "Thay đổi áp dụng cho các ván mới và lời thách đấu đang chờ."

refusal.unknown: Mình không biết nút hay lệnh đó. Dùng `/ttt help` để xem mình làm được gì.
refusal.too_fast: Bạn thao tác quá nhanh. Hãy chờ vài giây rồi thử lại.
refusal.size: Bàn cờ có từ 3 đến 5 hàng và từ 3 đến 5 cột. Hãy chọn kích thước trong khoảng đó.
refusal.length: Độ dài đó không vừa bàn cờ. Hãy giảm `length`, hoặc tăng `rows` hay `cols`.
refusal.not_a_cell: Đó không phải tên ô. Hãy nhập chữ cái của cột và số của hàng, ví dụ `b2`.
refusal.off_board: Ô đó nằm ngoài bàn cờ. Hãy chọn một ô còn hiện tên.
refusal.taken: Ô đó đã có quân. Hãy chọn một ô còn hiện tên.
refusal.not_your_turn: Chưa đến lượt bạn. Hãy chờ đối thủ đi.
refusal.game_over: Ván đó đã kết thúc. Bắt đầu ván khác bằng `/ttt new`.
refusal.self: Bạn không thể tự đấu với bản thân. Hãy chọn người khác, hoặc chọn mình để chơi với máy.
refusal.other_bot: Các bot khác không chơi được. Hãy chọn một người, hoặc chọn mình để chơi với máy.
refusal.bot_dm: Không ai khác thấy được tin nhắn trực tiếp này. Hãy thách đấu trong máy chủ, hoặc bỏ trống `opponent` để chơi với máy.
refusal.level_unused: "`level` chỉ dùng khi chơi với máy. Hãy bỏ trống, hoặc chọn mình làm đối thủ."
refusal.too_many_open: Bạn có quá nhiều lời thách đấu đang chờ. Hãy hủy bớt một lời, hoặc chờ nó hết hạn. Xem danh sách bằng `/ttt games`.
refusal.own_challenge: Đó là lời thách đấu của chính bạn. Hãy chờ hồi đáp, hoặc hủy nó.
refusal.not_invited: Lời thách đấu đó dành cho người khác. Hãy tự tạo bằng `/ttt new`.
refusal.not_challenger: Chỉ người thách đấu mới làm được việc đó. Bắt đầu ván của bạn bằng `/ttt new`.
refusal.challenge_gone: Lời thách đấu đó không còn hiệu lực. Hãy tự tạo bằng `/ttt new`.
refusal.challenge_changed: Người thách đấu vừa thay đổi lời thách đấu đó. Hãy đọc lại, rồi chấp nhận nếu bạn vẫn muốn.
refusal.no_game: Bạn không có ván nào đang chơi trong kênh này. Bắt đầu bằng `/ttt new`.
refusal.game_elsewhere: "Bạn không có ván nào đang chơi trong kênh này, nhưng đang chơi ở: {{.Channels}}"
refusal.not_found: Ván đó không còn được lưu. Bắt đầu ván khác bằng `/ttt new`.
refusal.not_your_game: Đó không phải ván của bạn. Bắt đầu ván riêng bằng `/ttt new`.
refusal.hints_off: Ván này đã tắt gợi ý. Bạn có thể xem lại khi ván kết thúc.
refusal.none_finished: Bạn chưa chơi xong ván nào trong kênh này. Chơi một ván bằng `/ttt new`.
refusal.search_busy: Mình đang phân tích quá nhiều thế cờ. Hãy thử lại sau vài giây.
refusal.stale: Thế cờ đã thay đổi. Hãy xem bàn cờ rồi yêu cầu lại.
refusal.you_are_playing: Bạn đã có một ván trong kênh này. Tìm bằng `/ttt board`, hoặc kết thúc bằng `/ttt resign`.
refusal.they_are_playing: "{{.User}} đang chơi ván khác trong kênh này. Hãy thử lại khi ván đó kết thúc."
refusal.you_are_blocked: Quản trị viên của máy chủ này đã chặn bạn chơi ở đây.
refusal.they_are_blocked: "{{.User}} không thể chơi trong máy chủ này."
refusal.channel: "Chỉ có thể chơi trong các kênh sau: {{.Channels}}"
refusal.role: "Bạn cần một trong các vai trò sau để chơi ở đây: {{.Roles}}"
refusal.they_lack_role: "{{.User}} cần một trong các vai trò sau để chơi ở đây: {{.Roles}}"
refusal.blocking_bot: "Bạn không thể chặn mình. Để giới hạn nơi được chơi, hãy dùng `/ttt-admin channels`."
refusal.cooldown: "Máy chủ này có thời gian chờ giữa các lần thách đấu. Bạn có thể thách đấu tiếp: {{.When}}."
refusal.channel_busy: Máy chủ này chỉ cho phép mỗi kênh một ván cùng lúc. Hãy thử lại khi ván đó kết thúc.
refusal.too_early: Chỉ có thể cầu hòa khi cả hai bên đã đi.
refusal.too_late_to_abort: Cả hai bên đã đi, nên không thể hủy ván nữa. Bạn vẫn có thể đầu hàng.
refusal.no_swap: Chỉ người đi sau mới được đổi quân, ngay sau nước đầu tiên, trong ván có đổi quân.
refusal.no_draw_in_arena: Trong đấu trường không được thỏa thuận hòa. Hãy chơi tiếp.
refusal.computer_plays_on: Máy luôn chơi đến cùng. Bạn có thể đi lại hoặc đầu hàng.
refusal.already_offered: Bạn đã đề nghị rồi. Hãy chờ đối thủ trả lời.
refusal.no_undo: Bạn chỉ có thể rút lại nước của chính bạn, và chỉ khi chơi với máy.
refusal.no_rematch: Hiện không thể tái đấu ván đó. Bắt đầu ván khác bằng `/ttt new`.
refusal.still_playing: Bạn vẫn còn ván đang chơi. Hãy chơi xong hoặc đầu hàng, rồi dùng lại `/ttt forget`. `/ttt games` cho biết ván đó ở đâu.
refusal.not_playing: "Người đó không có ván hay lời thách đấu nào trong kênh này hoặc các chủ đề của kênh. Hãy dùng lệnh này ở nơi ván đang diễn ra."
refusal.not_manager: Việc này cần quyền Quản Lý Máy Chủ. Hãy nhờ quản trị viên của máy chủ này.
refusal.list_full: Danh sách đã đầy. Hãy bỏ bớt một mục trước.
refusal.bad_emoji: Mình không dùng thứ đó làm emoji được. Hãy chọn một emoji tiêu chuẩn, hoặc một emoji của máy chủ này.
refusal.same_emoji: X và O cần hai emoji khác nhau. Hãy đổi một trong hai.
