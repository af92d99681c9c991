# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
working: 请稍候…
someone: 曾经的玩家
apology: 抱歉，我这边出了点问题。数据没有丢失，请稍后再试。

time.seconds: "{{.Count}} 秒"
time.minutes: "{{.Count}} 分钟"
time.hours: "{{.Count}} 小时"

goal.line: "{{.Count}} 子连线"
goal.l: 连成 L 形
goal.l_explained: L 形是指横向或纵向连成三子，再在任意一端的直角方向加一子。

button.accept: 接受
button.decline: 拒绝
button.cancel: 取消
button.computer: 与电脑对战
button.hint: 提示
button.show_all: 显示全部
button.resign: 认输
button.confirm_resign: 确认认输
button.offer_draw: 提和
button.accept_draw: 同意和棋
button.undo: 悔棋
button.rematch: 再来一局
button.review: 复盘
button.previous: 上一页
button.next: 下一页
button.confirm_erase: 确认删除

card.title: 井字棋挑战
card.direct: "{{.Challenger}} 向 {{.Opponent}} 发起挑战。"
card.open: "{{.Challenger}} 正在寻找对手，任何人都可以应战。"
card.size: "**棋盘：** {{.Size}}"
card.goal: "**目标：** {{.Goal}}"
card.clock: "**限时：** 每步 {{.Time}}"
card.sides: "**执子：** {{.Challenger}} 执 {{.Mark}}，X 先手"
card.random_sides: "**执子：** 随机，X 先手"
card.no_hints: "**提示：** 关闭"
card.forced: 在这个棋盘上，只要走法完美，X 必胜。
card.no_l: L 形要求棋盘大于 3×3 且连子数大于 3，因此本局为三子连线。
card.lapses: 挑战过期时间：{{.When}}

closed.declined: "{{.Opponent}} 拒绝了 {{.Challenger}} 的挑战。"
closed.cancelled: "{{.Challenger}} 取消了此挑战。"
closed.lapsed: "{{.Challenger}} 的挑战无人回应，已过期。"
closed.replaced: "{{.Challenger}} 用新的挑战替换了此挑战。"

ping.accepted: "{{.Challenger}}，{{.Opponent}} 接受了你的挑战。对局开始！"
ping.your_move: "{{.User}}，轮到你了。将在 {{.When}}超时；使用 `/ttt board` 可把棋盘移到这里。"

board.hinted: 用过提示
board.turn: "**轮到 {{.Mark}}：** {{.User}}"
board.thinking: "{{.User}} 正在思考…"
board.last_move: 上一步：{{.Mark}} {{.Cell}}
board.deadline: 将在 {{.When}}超时
board.series: 系列赛第 {{.Number}} 局：{{.Score}}
board.draw_offered: "{{.User}} 提和。你可以同意，或直接落子表示拒绝。"
board.rematch_offered: "{{.User}} 想再来一局。点击同一按钮即可接受。"

result.completed: "{{.Winner}} 连成 {{.Cells}} 获胜"
result.resigned: "{{.Winner}} 获胜，对手认输"
result.timed_out: "{{.Winner}} 获胜，对手超时"
result.blocked: 和棋：双方都已无法获胜
result.agreed: 双方同意和棋
result.stopped: 管理员已终止对局，不计结果
result.called_off: 对局取消：双方尚未各走一步便已超时

resign.ask: 确定认输吗？本局将判负。如要继续对局，请忽略此消息。
resign.done: 你已认输。
forget.ask: 要删除你在所有服务器和私信中的战绩、历史、积分和挑战吗？对手的结果会保留，但不再显示你的名字。此操作无法撤销。
forget.done: 已从记录中删除你的数据。
reset.ask: 要删除本服务器所有已结束的对局，以及全部战绩和积分吗？设置和进行中的对局会保留。此操作无法撤销。
reset.done: 已清除本服务器的记录。
end.done: 已终止该对局。

records.empty: 这里还没有已结束的对局。用 `/ttt new` 开一局吧。
stats.title: "{{.User}} 的战绩"
stats.people: "**对阵真人：** {{.Tally}}"
stats.you: "**与你交手：** {{.Tally}}"
stats.computer: "**对阵电脑（{{.Level}}）：** {{.Tally}}"
stats.streak: "**连胜：** {{.Count}} 局"
stats.won: "{{.Count}} 胜"
stats.lost: "{{.Count}} 负"
stats.drawn: "{{.Count}} 和"
history.title: 你的对局
history.against: 对阵 {{.User}}
leaderboard.month: 本月排行榜
leaderboard.all_time: 总排行榜
leaderboard.points: "{{.Count}} 分"
leaderboard.empty: 还没有人上榜。用 `/ttt new` 和其他人下一局吧。
leaderboard.scoring: 对阵真人且未使用提示时：胜一局得 {{.Win}} 分，和一局得 {{.Draw}} 分。同一对玩家每天只计前 {{.Games}} 局。

settings.title: 井字棋设置
settings.channels: 频道
settings.all_channels: 全部
settings.roles: 身份组
settings.everyone: 所有人
settings.cooldown: 挑战间隔
settings.one_game: 每个频道同时仅限一局
settings.clock: 每步限时
settings.language: 棋盘语言
settings.servers_own: 跟随服务器
settings.hints: 提示
settings.marks: 棋子
settings.on: 开启
settings.off: 关闭
settings.note: 更改将应用于新对局。

hint.wins_now: 下在 **{{.Cell}}** 可立即获胜。
hint.blocks: 下在 **{{.Cell}}** 可挡住对手的制胜一步。
hint.forks: 下在 **{{.Cell}}** 可同时形成两处威胁，对手只能挡住一处。
hint.wins_later: 下在 **{{.Cell}}**，无论对手如何防守，都能在 {{.Count}} 步内获胜。
hint.only_draw: "**{{.Cell}}** 是唯一能守和的一步。"
hint.draws: 下在 **{{.Cell}}** 可以守和。此局面下双方都没有必胜走法。
hint.delays: 下在 **{{.Cell}}** 能坚持最久。
hint.also_wins: 这一步还能在 {{.Count}} 步内获胜。
hint.lost: 局面已是败势：对手只要走对，就能在 {{.Count}} 步内获胜。
hint.legend: 双方均走最佳着法时：+2 表示 2 步获胜，= 表示和棋，−2 表示 2 步落败。

review.title: 对局复盘
review.lost_draw: 第 {{.Number}} 步 {{.Cell}} 是败着；下 {{.Better}} 可守和。
review.missed_win: 第 {{.Number}} 步 {{.Cell}} 错失胜机；下 {{.Better}} 可保持胜势。
review.lost_win: 第 {{.Number}} 步 {{.Cell}} 由胜转负；下 {{.Better}} 可获胜。
review.flawless: 没有哪一步改变了最佳着法下应有的结果。
review.picture: 标有落子顺序和失误的棋盘。棋谱：{{.Game}}

help.title: 井字棋
help.rules: 用 `/ttt new` 开局，然后轮流点击格子。X 先手。在横向、纵向或任意斜向连成一线即可获胜，也可以选择 L 形换个玩法。棋盘从 3×3 到 5×5，其中 5×5 的 4 子连线是变化最丰富的公平玩法。
help.computer: 想与电脑对战，请选我作为对手。超时判负。
help.orders: 填满 5×5 棋盘共有 {{.Number}} 种不同的顺序。

refusal.unknown: 我无法识别这个按钮或命令。用 `/ttt help` 看看我能做什么。
refusal.too_fast: 操作太频繁了。请等几秒再试。
refusal.size: 棋盘可以有 3 到 5 行、3 到 5 列。请在此范围内选择。
refusal.length: 棋盘放不下这么长的连线。请减小 `length`，或增大 `rows` 或 `cols`。
refusal.not_a_cell: 这不是有效的格子。请输入列字母加行号，例如 `b2`。
refusal.off_board: 该格子在棋盘之外。请选择灰色的格子。
refusal.taken: 该格子已有棋子。请选择灰色的格子。
refusal.not_your_turn: 还没轮到你。请等待对手落子。
refusal.game_over: 该对局已结束。用 `/ttt new` 再开一局吧。
refusal.self: 你不能和自己对战。请选择其他人，或选我来与电脑对战。
refusal.other_bot: 其他机器人不能参与对局。请选择真人，或选我来与电脑对战。
refusal.bot_dm: 其他人看不到此私信。请在服务器中发起挑战，或留空 `opponent` 来与电脑对战。
refusal.level_unused: "`level` 仅用于与电脑对战。请将其留空，或选我作为对手。"
refusal.too_many_open: 你等待回应的挑战太多了。请取消一个，或等它过期。
refusal.own_challenge: 这是你自己发起的挑战。请等待回应，或取消挑战。
refusal.not_invited: 这个挑战是发给别人的。用 `/ttt new` 自己发起一个吧。
refusal.not_challenger: 只有挑战发起者才能这样做。用 `/ttt new` 自己开一局吧。
refusal.challenge_gone: 该挑战已失效。用 `/ttt new` 自己发起一个吧。
refusal.no_game: 你在本频道没有进行中的对局。用 `/ttt new` 开一局吧。
refusal.not_found: 该对局的记录已不存在。用 `/ttt new` 再开一局吧。
refusal.not_your_game: 这不是你的对局。用 `/ttt new` 自己开一局吧。
refusal.hints_off: 本局已关闭提示。对局结束后可以复盘。
refusal.none_finished: 你在本频道没有已结束的对局。用 `/ttt new` 下一局吧。
refusal.search_busy: 我正在分析的局面太多了。请过几秒再试。
refusal.stale: 局面已经变了。请查看棋盘后重试。
refusal.you_are_playing: 你在本频道已有一场对局。用 `/ttt board` 找到它，或用 `/ttt resign` 结束它。
refusal.they_are_playing: "{{.User}} 正在本频道进行另一场对局。请等结束后再试。"
refusal.channel: 只能在以下频道对局：{{.Channels}}
refusal.role: 你需要拥有以下任一身份组才能在这里对局：{{.Roles}}
refusal.cooldown: 本服务器设有挑战间隔。下次可发起挑战的时间：{{.When}}。
refusal.channel_busy: 本服务器的每个频道同时只允许一场对局。请等结束后再试。
refusal.too_early: 双方都落子后才能提和。
refusal.computer_plays_on: 电脑总会下到最后。你可以悔棋或认输。
refusal.already_offered: 你已经提出过了。请等待对手回应。
refusal.no_undo: 只有与电脑对战时才能悔棋，且只能撤回自己的棋。
refusal.no_rematch: 该对局现在无法再来一局。请用 `/ttt new` 另开一局。
refusal.still_playing: 你还有进行中的对局。请先下完或认输，再使用 `/ttt forget`。
refusal.not_playing: 对方在本频道没有进行中的对局。请在对局所在的频道使用此命令。
refusal.not_manager: 此操作需要“管理服务器”权限。请联系本服务器的管理员。
refusal.list_full: 列表已满。请先移除一项。
refusal.bad_emoji: 我无法将它用作表情符号。请选择一个标准表情符号，或本服务器的表情符号。
refusal.same_emoji: X 和 O 需要使用不同的表情符号。请更换其中一个。
