# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
working: Chờ một chút…
someone: Người chơi cũ
apology: Xin lỗi, mình gặp trục trặc. Không có gì bị mất; bạn thử lại sau giây lát nhé.

time.seconds: {one: "{{.Count}} giây", other: "{{.Count}} giây"}
time.minutes: {one: "{{.Count}} phút", other: "{{.Count}} phút"}
time.hours: {one: "{{.Count}} giờ", other: "{{.Count}} giờ"}

count.games: {one: "{{.Count}} ván", other: "{{.Count}} ván"}
count.players: {one: "{{.Count}} người chơi", other: "{{.Count}} người chơi"}
list.more: {one: "…và {{.Count}} nữa", other: "…và {{.Count}} nữa"}

goal.line: {one: "{{.Count}} quân liên tiếp", other: "{{.Count}} quân liên tiếp"}
goal.l: xếp chữ L
goal.l_explained: Chữ L gồm ba quân liên tiếp theo hàng hoặc cột, thêm một quân vuông góc ở một trong hai đầu.
swap.explained: "**Đổi quân:** sau nước đầu của X, người đi sau có thể nhấn Đổi quân để cầm X. Khi đó người đi trước đi tiếp bằng O."

button.accept: Chấp nhận
button.decline: Từ chối
button.cancel: Hủy
button.computer: Chơi với máy
button.hint: Gợi ý
button.costly_hint: Gợi ý (không có điểm)
button.show_all: Xem tất cả
button.resign: Đầu hàng
button.confirm_resign: Có, đầu hàng
button.resign_match: Đầu hàng cả trận
button.abort: Hủy ván
button.confirm_abort: Có, hủy ván
button.keep_playing: Chơi tiếp
button.swap: Đổi quân
button.make_fair: Chỉnh cho cân bằng
button.next_level: "Cấp tiếp theo: {{.Level}}"
button.offer_draw: Cầu hòa
button.accept_draw: Đồng ý hòa ({{.Mark}})
button.undo: Đi lại
button.rematch: Tái đấu
button.review: Xem lại
button.share: Chia sẻ
button.retry: Chơi lại từ đây
button.retry_move: Chơi lại từ nước {{.Number}}
button.retry_swap: Chọn lại việc đổi quân
button.previous: Trước
button.next: Sau
button.confirm_erase: Có, xóa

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

ping.accepted: "{{.User}}, {{.Opponent}} đã nhận lời thách đấu của bạn."
ping.your_move: "{{.User}}, đến lượt bạn. Hết giờ: {{.When}}."
ping.rematch: "{{.User}}, {{.Opponent}} muốn tái đấu với bạn."

thread.players: "{{.Challenger}} đấu với {{.Opponent}}"
thread.starting: Đang tạo chủ đề cho ván này…
thread.link: Bàn cờ ở trong {{.Thread}}.
thread.forbidden: Các ván trong {{.Channel}} không có chủ đề, vì ở đó mình cần các quyền Xem Kênh, Tạo Chủ Đề Công Khai và Gửi Tin Nhắn Trong Chủ Đề.
thread.impossible: Các ván trong {{.Channel}} không có chủ đề, vì loại kênh đó không hỗ trợ chủ đề.
thread.too_many: Ván gần nhất trong {{.Channel}} không có chủ đề, vì máy chủ có quá nhiều chủ đề đang hoạt động.
thread.refused: Ván gần nhất trong {{.Channel}} không có chủ đề, vì Discord đã không tạo.

board.hinted: đã dùng gợi ý
board.turn: "**Lượt của {{.Mark}}:** {{.User}}"
board.thinking: "{{.User}} đang suy nghĩ…"
board.last_move: "Nước vừa đi: {{.Mark}} {{.Cell}}"
board.no_move: Chưa có nước đi nào
board.swapped: "{{.User}} đã đổi quân và lấy {{.Cell}}"
board.deadline: "Hết giờ: {{.When}}"
board.series: "Ván {{.Number}} của loạt đấu: {{.Score}}"
board.draw_offered: "{{.User}} cầu hòa"
board.rematch_offered: "{{.User}} muốn tái đấu"
board.gone: Tin nhắn đó vừa bị thay thế hoặc xóa. `/ttt games` có liên kết đến các ván của bạn.

words.row: "Hàng {{.Number}}: {{.Cells}}."
words.empty: trống

match.score: "Ván {{.Number}} trên {{.Games}}: {{.Score}}"
match.won: "{{.Winner}} thắng trận"
match.resigned: "{{.Winner}} thắng trận do đối thủ đầu hàng"
match.tied: Trận đấu hòa
match.called_off: Trận đấu bị hủy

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
points.no_result: "Không tính điểm: ván không có kết quả"
points.computer: Chơi với máy không tính điểm
points.unfair: "Không tính điểm: một bên có thể ép thắng"
points.pair_limit: "Không tính điểm: hôm đó hai người đã chơi {{.Games}} ván với nhau"
points.winner_left: "Không tính điểm: người thắng rời đi trước khi chơi bên còn lại"
points.unknown: Điểm của ván này không được ghi riêng

resign.ask: Đầu hàng ván này? Bạn sẽ bị tính thua.
resign.done: Bạn đã đầu hàng.
resign.kept: Ván đấu tiếp tục.
abort.ask: Hủy ván này? Ván sẽ kết thúc, không tính kết quả và điểm.
abort.owes_other_side: "Ván trước bạn cầm bên mạnh hơn. Nếu bạn đã thắng ván đó mà rời đi bây giờ, số điểm ấy sẽ bị thu hồi."
abort.done: Bạn đã hủy ván.
forget.ask: Xóa thống kê, lịch sử, điểm, câu đố và lời thách đấu của bạn trong mọi máy chủ và tin nhắn trực tiếp? Đối thủ vẫn giữ kết quả của họ, nhưng không có tên bạn. Không thể hoàn tác.
forget.done: Dữ liệu của bạn đã được xóa.
reset.ask: Xóa mọi ván đã kết thúc trong máy chủ này, cùng toàn bộ thống kê và điểm? Cài đặt và các ván đang chơi vẫn được giữ. Không thể hoàn tác.
reset.done: Thành tích của máy chủ này đã được xóa.
erase.ask: Xóa toàn bộ điểm của {{.User}} trong máy chủ này? Các ván của người đó vẫn còn trong lịch sử. Không thể hoàn tác.
erase.done: Điểm của người đó đã được xóa.
erase.begun: Đã bắt đầu xóa. Việc này sẽ tự hoàn tất, dù có thể mất một lúc.
end.done: Đã kết thúc ván đó.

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
history.title: Các ván của bạn
leaderboard.month: Bảng xếp hạng tháng này
leaderboard.last_month: Bảng xếp hạng tháng trước
leaderboard.all_time: Bảng xếp hạng mọi thời đại
leaderboard.points: {one: "{{.Count}} điểm", other: "{{.Count}} điểm"}
leaderboard.empty: Chưa có ai ở đây. Hãy đấu với một người bằng `/ttt new`.
leaderboard.scoring: "Trong các ván cân bằng, đấu với người và không dùng gợi ý: thắng được {{.Win}} điểm, hòa được {{.Draw}} điểm. Mỗi ngày chỉ tính {{.Games}} ván đầu của mỗi cặp."
leaderboard.ties: Nếu bằng điểm, ai chơi ít ván hơn sẽ xếp trên.
leaderboard.announcement: Những người chơi cờ ca-rô dẫn đầu {{.Month}}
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
settings.language: Ngôn ngữ của bàn cờ
settings.servers_own: theo máy chủ
settings.hints: Gợi ý
settings.marks: Quân cờ
settings.announce: Top 3 hằng tháng
settings.on: bật
settings.off: tắt
settings.note: Thay đổi áp dụng cho các ván mới.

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

hint.wins_now: "**{{.Cell}}** thắng ngay."
hint.blocks: "**{{.Cell}}** chặn nước thắng của đối thủ."
hint.forks: "**{{.Cell}}** tạo nước đôi, và đối thủ chỉ chặn được một đường."
hint.wins_later: {one: "**{{.Cell}}** thắng sau {{.Count}} nước, dù đối thủ phòng thủ thế nào.", other: "**{{.Cell}}** thắng sau {{.Count}} nước, dù đối thủ phòng thủ thế nào."}
hint.only_draw: "**{{.Cell}}** là nước duy nhất giữ được thế hòa."
hint.draws: "**{{.Cell}}** giữ thế hòa. Từ đây không bên nào có thể ép thắng."
hint.delays: "**{{.Cell}}** cầm cự được lâu nhất."
hint.also_wins: {one: "Nước này còn thắng sau {{.Count}} nước.", other: "Nước này còn thắng sau {{.Count}} nước."}
hint.lost: {one: "Thế cờ đã thua: đối thủ có thể thắng sau {{.Count}} nước, nếu tìm ra cách.", other: "Thế cờ đã thua: đối thủ có thể thắng sau {{.Count}} nước, nếu tìm ra cách."}
hint.legend: "Nếu chơi tối ưu: +2 là thắng sau 2 nước, = là hòa, −2 là thua sau 2 nước."
hint.cost: Vì đã dùng gợi ý, bạn không được điểm ở ván này.
hint.stops: Đối thủ chỉ còn một nước là hoàn thành {{.Cells}}.
hint.threats: Lượt sau bạn thắng bằng {{.Cells}}, tùy ô nào còn trống.
hint.main_line: "Nếu đối thủ phòng thủ tốt nhất, diễn biến sẽ là: {{.Moves}}"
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
review.picture: "Bàn cờ có đánh số các nước đi và đánh dấu các sai lầm. Ván đấu: {{.Game}}"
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
review.left_out: {one: "Còn {{.Count}} sai lầm nữa không đủ chỗ hiển thị. Nhấn Phân tích để xem cả ván.", other: "Còn {{.Count}} sai lầm nữa không đủ chỗ hiển thị. Nhấn Phân tích để xem cả ván."}
review.flawless: Không nước nào làm thay đổi kết quả so với lối chơi tối ưu.
review.ended_level: Khi ván kết thúc, không bên nào có thể ép thắng.
review.ended_winning: {one: "Khi ván kết thúc, {{.User}} có thể ép thắng sau {{.Count}} nước.", other: "Khi ván kết thúc, {{.User}} có thể ép thắng sau {{.Count}} nước."}
review.shared_by: Do {{.User}} chia sẻ
review.shared: Bản xem lại đã được đăng trong kênh.
review.share_again: "Bạn vừa nhấn Chia sẻ. Bạn có thể chia sẻ tiếp bản xem lại này: {{.When}}."
review.retry_note: Đây là ván chơi lại từ một ván trước. Ván này để luyện tập, không tính vào thành tích của bạn.
review.resign_retry: Đầu hàng ván chơi lại này? Bạn không bị tính thua.

help.title: Cờ ca-rô
help.start: "**Hãy thử trước:** `/ttt new`, rồi nhấn **Chơi với máy** hoặc chờ ai đó nhận lời. Menu trên lời thách đấu có các bàn lớn hơn: hãy thử 5×5 với bốn quân liên tiếp."
help.puzzle: "**Mỗi ngày:** `/ttt puzzle` có một thế cờ mới để bạn tìm cách thắng."
help.rules: X đi trước. Xếp thành một đường ngang, dọc hoặc chéo để thắng, hoặc chữ L trên một số bàn cờ. Hết giờ sẽ bị xử thua.
help.orders: Có {{.Number}} thứ tự khác nhau để lấp đầy bàn cờ 5×5.

button.give_up: Bỏ cuộc
button.another: Câu khác
button.share_puzzle: Chia sẻ
button.try_puzzle: Thử câu đố này
puzzle.daily: Câu đố ngày {{.Date}}
puzzle.practice: Câu đố luyện tập
puzzle.task: {one: "**X đi và thắng sau {{.Count}} nước**", other: "**X đi và thắng sau {{.Count}} nước**"}
puzzle.explained: Bạn cầm X, và chỉ đếm các nước của bạn. Chỉ có một nước đầu dẫn đến chiến thắng.
puzzle.right: "**{{.Cell}}** đúng rồi. O đáp lại **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** thắng quá chậm: O đáp lại **{{.Reply}}** và cầm cự lâu hơn. Hãy thử lại."
puzzle.only_draws: "**{{.Cell}}** không thắng: O đáp lại **{{.Reply}}** và giữ hòa. Hãy thử lại."
puzzle.loses: "**{{.Cell}}** để O thắng: {{.Moves}}. Hãy thử lại."
puzzle.solved_at_once: Đã giải câu đố ngay lần đầu
puzzle.solved: {one: "Đã giải câu đố sau {{.Count}} lần thử", other: "Đã giải câu đố sau {{.Count}} lần thử"}
puzzle.solution: Bạn đã bỏ cuộc. **Lời giải:** {{.Moves}}
puzzle.choose_length: Câu khác, với số nước do bạn chọn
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
refusal.not_playing: Người đó không có ván nào đang chơi trong kênh này. Hãy dùng lệnh này ở nơi ván đang diễn ra.
refusal.not_manager: Việc này cần quyền Quản Lý Máy Chủ. Hãy nhờ quản trị viên của máy chủ này.
refusal.list_full: Danh sách đã đầy. Hãy bỏ bớt một mục trước.
refusal.bad_emoji: Mình không dùng thứ đó làm emoji được. Hãy chọn một emoji tiêu chuẩn, hoặc một emoji của máy chủ này.
refusal.same_emoji: X và O cần hai emoji khác nhau. Hãy đổi một trong hai.
