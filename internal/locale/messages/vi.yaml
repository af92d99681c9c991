# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
working: Chờ một chút…
someone: Người chơi cũ
apology: Xin lỗi, mình gặp trục trặc. Không có gì bị mất; bạn thử lại sau giây lát nhé.

time.seconds: {one: "{{.Count}} giây", other: "{{.Count}} giây"}
time.minutes: {one: "{{.Count}} phút", other: "{{.Count}} phút"}
time.hours: {one: "{{.Count}} giờ", other: "{{.Count}} giờ"}

goal.line: {one: "{{.Count}} quân liên tiếp", other: "{{.Count}} quân liên tiếp"}
goal.l: xếp chữ L
goal.l_explained: Chữ L gồm ba quân liên tiếp theo hàng hoặc cột, thêm một quân vuông góc ở một trong hai đầu.

button.accept: Chấp nhận
button.decline: Từ chối
button.cancel: Hủy
button.computer: Chơi với máy
button.hint: Gợi ý
button.show_all: Xem tất cả
button.resign: Đầu hàng
button.confirm_resign: Có, đầu hàng
button.offer_draw: Cầu hòa
button.accept_draw: Đồng ý hòa
button.undo: Đi lại
button.rematch: Tái đấu
button.review: Phân tích
button.previous: Trước
button.next: Sau
button.confirm_erase: Có, xóa

card.title: Thách đấu cờ ca-rô
card.direct: "{{.Challenger}} thách đấu {{.Opponent}}."
card.open: "{{.Challenger}} đang tìm đối thủ. Ai cũng có thể nhận lời."
card.size: "**Bàn cờ:** {{.Size}}"
card.goal: "**Mục tiêu:** {{.Goal}}"
card.clock: "**Thời gian:** {{.Time}} mỗi nước"
card.sides: "**Chọn quân:** {{.Challenger}} cầm {{.Mark}}, X đi trước"
card.random_sides: "**Chọn quân:** ngẫu nhiên, X đi trước"
card.no_hints: "**Gợi ý:** tắt"
card.forced: Nếu chơi hoàn hảo, X luôn thắng trên bàn cờ này.
card.no_l: Chữ L cần bàn lớn hơn 3×3 và độ dài trên 3, nên ván này chơi ba quân liên tiếp.
card.lapses: "Lời thách đấu hết hạn: {{.When}}"

closed.declined: "{{.Opponent}} đã từ chối lời thách đấu của {{.Challenger}}."
closed.cancelled: "{{.Challenger}} đã hủy lời thách đấu này."
closed.lapsed: Lời thách đấu của {{.Challenger}} đã hết hạn mà không có hồi đáp.
closed.replaced: "{{.Challenger}} đã thay lời thách đấu này bằng lời mới."

ping.accepted: "{{.Challenger}}, {{.Opponent}} đã nhận lời thách đấu của bạn. Ván đấu bắt đầu!"
ping.your_move: "{{.User}}, đến lượt bạn. Hết giờ: {{.When}}; dùng `/ttt board` để đưa bàn cờ đến đây."

board.hinted: đã dùng gợi ý
board.turn: "**Lượt của {{.Mark}}:** {{.User}}"
board.thinking: "{{.User}} đang suy nghĩ…"
board.last_move: "Nước vừa đi: {{.Mark}} {{.Cell}}"
board.deadline: "Hết giờ: {{.When}}"
board.series: "Ván {{.Number}} của loạt đấu: {{.Score}}"
board.draw_offered: "{{.User}} cầu hòa. Hãy đồng ý, hoặc đi tiếp để từ chối."
board.rematch_offered: "{{.User}} muốn tái đấu. Nhấn cùng nút đó để đồng ý."

result.completed: "{{.Winner}} thắng với {{.Cells}}"
result.resigned: "{{.Winner}} thắng do đối thủ đầu hàng"
result.timed_out: "{{.Winner}} thắng do đối thủ hết giờ"
result.blocked: "Hòa: không ai còn có thể thắng"
result.agreed: Hòa theo thỏa thuận
result.stopped: Quản trị viên đã kết thúc ván, không tính kết quả
result.called_off: "Hủy ván: hết giờ khi hai bên chưa đi đủ nước đầu"

resign.ask: Đầu hàng ván này? Bạn sẽ bị tính thua. Để chơi tiếp, hãy bỏ qua tin nhắn này.
resign.done: Bạn đã đầu hàng.
forget.ask: Xóa thống kê, lịch sử, điểm và lời thách đấu của bạn trong mọi máy chủ và tin nhắn trực tiếp? Đối thủ vẫn giữ kết quả của họ, nhưng không có tên bạn. Không thể hoàn tác.
forget.done: Dữ liệu của bạn đã được xóa.
reset.ask: Xóa mọi ván đã kết thúc trong máy chủ này, cùng toàn bộ thống kê và điểm? Cài đặt và các ván đang chơi vẫn được giữ. Không thể hoàn tác.
reset.done: Thành tích của máy chủ này đã được xóa.
end.done: Đã kết thúc ván đó.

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
history.against: Đấu với {{.User}}
leaderboard.month: Bảng xếp hạng tháng này
leaderboard.all_time: Bảng xếp hạng mọi thời đại
leaderboard.points: {one: "{{.Count}} điểm", other: "{{.Count}} điểm"}
leaderboard.empty: Chưa có ai ở đây. Hãy đấu với một người bằng `/ttt new`.
leaderboard.scoring: "Đấu với người và không dùng gợi ý: thắng được {{.Win}} điểm, hòa được {{.Draw}} điểm. Mỗi ngày chỉ tính {{.Games}} ván đầu của mỗi cặp."

settings.title: Cài đặt cờ ca-rô
settings.channels: Kênh
settings.all_channels: tất cả
settings.roles: Vai trò
settings.everyone: mọi người
settings.cooldown: Thời gian chờ giữa các lần thách đấu
settings.one_game: Mỗi kênh một ván cùng lúc
settings.clock: Thời gian mỗi nước
settings.language: Ngôn ngữ của bàn cờ
settings.servers_own: theo máy chủ
settings.hints: Gợi ý
settings.marks: Quân cờ
settings.on: bật
settings.off: tắt
settings.note: Thay đổi áp dụng cho các ván mới.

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

review.title: Phân tích ván đấu
review.lost_draw: Nước {{.Number}}, {{.Cell}}, dẫn đến thua; đi {{.Better}} thì giữ được hòa.
review.missed_win: Nước {{.Number}}, {{.Cell}}, bỏ lỡ chiến thắng; đi {{.Better}} thì thắng.
review.lost_win: Nước {{.Number}}, {{.Cell}}, biến thắng thành thua; đi {{.Better}} thì thắng.
review.flawless: Không nước nào làm thay đổi kết quả so với lối chơi tối ưu.
review.picture: "Bàn cờ có đánh số các nước đi và đánh dấu các sai lầm. Ván đấu: {{.Game}}"

help.title: Cờ ca-rô
help.rules: Bắt đầu bằng `/ttt new`, rồi lần lượt nhấn vào các ô. X đi trước. Xếp thành một đường ngang, dọc hoặc chéo bất kỳ để thắng, hoặc chọn chữ L để đổi gió. Bàn cờ có cỡ từ 3×3 đến 5×5, và 5×5 với 4 quân liên tiếp là kiểu chơi cân bằng nhiều biến hóa nhất.
help.computer: Để chơi với máy, hãy chọn mình làm đối thủ. Hết giờ sẽ bị xử thua.
help.orders: Có {{.Number}} thứ tự khác nhau để lấp đầy bàn cờ 5×5.

refusal.unknown: Mình không biết nút hay lệnh đó. Dùng `/ttt help` để xem mình làm được gì.
refusal.too_fast: Bạn thao tác quá nhanh. Hãy chờ vài giây rồi thử lại.
refusal.size: Bàn cờ có từ 3 đến 5 hàng và từ 3 đến 5 cột. Hãy chọn kích thước trong khoảng đó.
refusal.length: Độ dài đó không vừa bàn cờ. Hãy giảm `length`, hoặc tăng `rows` hay `cols`.
refusal.not_a_cell: Đó không phải tên ô. Hãy nhập chữ cái của cột và số của hàng, ví dụ `b2`.
refusal.off_board: Ô đó nằm ngoài bàn cờ. Hãy chọn một ô màu xám.
refusal.taken: Ô đó đã có quân. Hãy chọn một ô màu xám.
refusal.not_your_turn: Chưa đến lượt bạn. Hãy chờ đối thủ đi.
refusal.game_over: Ván đó đã kết thúc. Bắt đầu ván khác bằng `/ttt new`.
refusal.self: Bạn không thể tự đấu với bản thân. Hãy chọn người khác, hoặc chọn mình để chơi với máy.
refusal.other_bot: Các bot khác không chơi được. Hãy chọn một người, hoặc chọn mình để chơi với máy.
refusal.bot_dm: Không ai khác thấy được tin nhắn trực tiếp này. Hãy thách đấu trong máy chủ, hoặc bỏ trống `opponent` để chơi với máy.
refusal.level_unused: "`level` chỉ dùng khi chơi với máy. Hãy bỏ trống, hoặc chọn mình làm đối thủ."
refusal.too_many_open: Bạn có quá nhiều lời thách đấu đang chờ. Hãy hủy bớt một lời, hoặc chờ nó hết hạn.
refusal.own_challenge: Đó là lời thách đấu của chính bạn. Hãy chờ hồi đáp, hoặc hủy nó.
refusal.not_invited: Lời thách đấu đó dành cho người khác. Hãy tự tạo bằng `/ttt new`.
refusal.not_challenger: Chỉ người thách đấu mới làm được việc đó. Bắt đầu ván của bạn bằng `/ttt new`.
refusal.challenge_gone: Lời thách đấu đó không còn hiệu lực. Hãy tự tạo bằng `/ttt new`.
refusal.no_game: Bạn không có ván nào đang chơi trong kênh này. Bắt đầu bằng `/ttt new`.
refusal.not_found: Ván đó không còn được lưu. Bắt đầu ván khác bằng `/ttt new`.
refusal.not_your_game: Đó không phải ván của bạn. Bắt đầu ván riêng bằng `/ttt new`.
refusal.hints_off: Ván này đã tắt gợi ý. Bạn có thể xem phân tích khi ván kết thúc.
refusal.none_finished: Bạn chưa chơi xong ván nào trong kênh này. Chơi một ván bằng `/ttt new`.
refusal.search_busy: Mình đang phân tích quá nhiều thế cờ. Hãy thử lại sau vài giây.
refusal.stale: Thế cờ đã thay đổi. Hãy xem bàn cờ rồi yêu cầu lại.
refusal.you_are_playing: Bạn đã có một ván trong kênh này. Tìm bằng `/ttt board`, hoặc kết thúc bằng `/ttt resign`.
refusal.they_are_playing: "{{.User}} đang chơi ván khác trong kênh này. Hãy thử lại khi ván đó kết thúc."
refusal.channel: "Chỉ có thể chơi trong các kênh sau: {{.Channels}}"
refusal.role: "Bạn cần một trong các vai trò sau để chơi ở đây: {{.Roles}}"
refusal.cooldown: "Máy chủ này có thời gian chờ giữa các lần thách đấu. Bạn có thể thách đấu tiếp: {{.When}}."
refusal.channel_busy: Máy chủ này chỉ cho phép mỗi kênh một ván cùng lúc. Hãy thử lại khi ván đó kết thúc.
refusal.too_early: Chỉ có thể cầu hòa khi cả hai bên đã đi.
refusal.computer_plays_on: Máy luôn chơi đến cùng. Bạn có thể đi lại hoặc đầu hàng.
refusal.already_offered: Bạn đã đề nghị rồi. Hãy chờ đối thủ trả lời.
refusal.no_undo: Bạn chỉ có thể rút lại nước của chính bạn, và chỉ khi chơi với máy.
refusal.no_rematch: Hiện không thể tái đấu ván đó. Bắt đầu ván khác bằng `/ttt new`.
refusal.still_playing: Bạn vẫn còn ván đang chơi. Hãy chơi xong hoặc đầu hàng, rồi dùng lại `/ttt forget`.
refusal.not_playing: Người đó không có ván nào đang chơi trong kênh này. Hãy dùng lệnh này ở nơi ván đang diễn ra.
refusal.not_manager: Việc này cần quyền Quản Lý Máy Chủ. Hãy nhờ quản trị viên của máy chủ này.
refusal.list_full: Danh sách đã đầy. Hãy bỏ bớt một mục trước.
refusal.bad_emoji: Mình không dùng thứ đó làm emoji được. Hãy chọn một emoji tiêu chuẩn, hoặc một emoji của máy chủ này.
refusal.same_emoji: X và O cần hai emoji khác nhau. Hãy đổi một trong hai.
