# Model-made translation of ../en-US/game.yaml. docs/languages.md says how to correct it.

working: 请稍候…
someone: 曾经的玩家
apology: 抱歉，我这边出了点问题。数据没有丢失，请稍后再试。

time.seconds: "{{.Count}} 秒"
time.minutes: "{{.Count}} 分钟"
time.hours: "{{.Count}} 小时"

count.games: "{{.Count}} 局"
count.players: "{{.Count}} 名玩家"
count.opponents: "{{.Count}} 名对手"
list.more: …另有 {{.Count}} 个

match.score: 第 {{.Number}} 局（共 {{.Games}} 局）：{{.Score}}
match.won: "{{.Winner}} 赢得比赛"
match.resigned: "{{.Winner}} 赢得比赛，对手认输"
match.tied: 比赛打平
match.called_off: "比赛已取消，因为其中一局没有结果"
match.disallowed: "比赛已取消，因为本服务器的设置不再允许进行下一局"

result.completed: "{{.Winner}} 连成 {{.Cells}} 获胜"
result.resigned: "{{.Winner}} 获胜，对手认输"
result.timed_out: "{{.Winner}} 获胜，对手超时"
result.blocked: 和棋：双方都已无法获胜
result.agreed: 双方同意和棋
result.stopped: 管理员已终止对局，不计结果
result.called_off: 对局取消：双方尚未各走一步便已超时
result.drawn_on_time: 和棋：一方超时，但另一方已无法获胜
result.aborted: "{{.User}} 在双方各走一步之前中止了对局"
result.not_shown: 对局取消：我无法显示棋盘
result.interrupted: 对局取消：有人接受了等待中的挑战

points.scored: 积分：{{.Points}}
points.match: "本场比赛积分：{{.Points}}"
points.with_match: "积分将在比赛结束时结算"
points.one_side: "不计分：胜者从未执过劣势一方"
points.no_result: 不计分：本局没有结果
points.computer: 与电脑对战不计分
points.unfair: 不计分：一方有必胜走法
points.pair_limit: 不计分：两人当天已下过 {{.Games}} 局
points.winner_left: "不计分：胜者未换边再下就离开了"
points.unknown: 本局的积分没有单独记录
end.done: 已终止该对局。
end.challenge: "已取消该挑战。"
closed.stopped: "管理员取消了 {{.Challenger}} 的挑战。"
closed.disallowed: "{{.Challenger}} 的挑战已撤回，因为本服务器的设置不再允许该挑战。"
abort.forfeits: "确定离开本局吗？本局及比赛中剩余的对局都将判负。"
block.done: "已封禁 {{.User}}：解封前，对方不能在这里发起或加入对局，也不会出现在排行榜上。"
block.challenges: "其挑战已撤回。"
block.games: "其正在进行的对局会继续：{{.Channels}}。如需终止，请在那里使用 `/ttt-admin end`。"
block.no_game: "对方没有进行中的对局。"

games.title: 你的对局和挑战
games.none: 你没有进行中的对局，也没有等待中的挑战。用 `/ttt new` 开一局吧。
games.your_turn: "**轮到你了**，对阵 {{.User}}，{{.When}}超时"
games.their_turn: 等待 {{.User}} 落子
games.received: 来自 {{.User}} 的**挑战**，{{.When}}过期
games.sent: 你向 {{.User}} 发起的挑战，{{.When}}过期
games.open: 你的公开挑战，{{.When}}过期

records.empty: 这里还没有已结束的对局。用 `/ttt new` 开一局吧。
stats.title: "{{.User}} 的战绩"
stats.people: "**对阵真人：** {{.Tally}}"
stats.you: "**与你交手：** {{.Tally}}"
stats.computer: "**对阵电脑（{{.Level}}）：** {{.Tally}}"
stats.streak: "**连胜：** {{.Count}} 局"
stats.won: "{{.Count}} 胜"
stats.lost: "{{.Count}} 负"
stats.drawn: "{{.Count}} 和"
stats.with_help: "{{.Number}} 局用过辅助"
history.title: 你的对局
history.title_of: "{{.User}} 的对局"
history.sources: "**其本月和上月的积分来自：**"
history.helped: "用过辅助"
history.retry: "从复盘重下"
leaderboard.month: 本月排行榜
leaderboard.last_month: 上月排行榜
leaderboard.all_time: 总排行榜
leaderboard.points: "{{.Count}} 分"
leaderboard.empty: 还没有人上榜。用 `/ttt new` 和其他人下一局吧。
leaderboard.scoring: 在对阵真人且未使用提示的公平对局中，胜一局得 {{.Win}} 分，和一局得 {{.Draw}} 分。同一对玩家每天只计前 {{.Games}} 局。
leaderboard.ties: 积分相同时，局数较少者排名靠前。
activity.title: 本服务器的活跃情况
activity.days: 最近 {{.Count}} 天
activity.note: 统计分出胜负或和棋的对局，包括与电脑的对局。

settings.title: 井字棋设置
settings.channels: 频道
settings.all_channels: 全部
settings.roles: 身份组
settings.everyone: 所有人
settings.blocked: 已封禁
settings.nobody: 无
settings.threads: 每局单独开子区
settings.cooldown: 挑战间隔
settings.one_game: 每个频道同时仅限一局
settings.clock: 每步限时
settings.defaults: "`/ttt new` 的棋盘和节奏"
settings.language: 棋盘语言
settings.servers_own: 跟随服务器
settings.hints: 提示
settings.marks: 棋子
settings.announce: 每月前三名
settings.on: 开启
settings.off: 关闭
settings.note: "更改将应用于新对局和等待中的挑战。"

refusal.unknown: 我无法识别这个按钮或命令。用 `/ttt help` 看看我能做什么。
refusal.too_fast: 操作太频繁了。请等几秒再试。
refusal.size: 棋盘可以有 3 到 5 行、3 到 5 列。请在此范围内选择。
refusal.length: 棋盘放不下这么长的连线。请减小 `length`，或增大 `rows` 或 `cols`。
refusal.not_a_cell: 这不是有效的格子。请输入列字母加行号，例如 `b2`。
refusal.off_board: 该格子在棋盘之外。请选择仍显示坐标的格子。
refusal.taken: 该格子已有棋子。请选择仍显示坐标的格子。
refusal.not_your_turn: 还没轮到你。请等待对手落子。
refusal.game_over: 该对局已结束。用 `/ttt new` 再开一局吧。
refusal.self: 你不能和自己对战。请选择其他人，或选我来与电脑对战。
refusal.other_bot: 其他机器人不能参与对局。请选择真人，或选我来与电脑对战。
refusal.bot_dm: 其他人看不到此私信。请在服务器中发起挑战，或留空 `opponent` 来与电脑对战。
refusal.level_unused: "`level` 仅用于与电脑对战。请将其留空，或选我作为对手。"
refusal.too_many_open: 你等待回应的挑战太多了。请取消一个，或等它过期。用 `/ttt games` 可查看列表。
refusal.own_challenge: 这是你自己发起的挑战。请等待回应，或取消挑战。
refusal.not_invited: 这个挑战是发给别人的。用 `/ttt new` 自己发起一个吧。
refusal.not_challenger: 只有挑战发起者才能这样做。用 `/ttt new` 自己开一局吧。
refusal.challenge_gone: 该挑战已失效。用 `/ttt new` 自己发起一个吧。
refusal.challenge_changed: 发起者刚刚修改了该挑战。请重新查看，如仍想应战再接受。
refusal.no_game: 你在本频道没有进行中的对局。用 `/ttt new` 开一局吧。
refusal.game_elsewhere: 你在本频道没有进行中的对局，但正在以下位置对局：{{.Channels}}
refusal.not_found: 该对局的记录已不存在。用 `/ttt new` 再开一局吧。
refusal.not_your_game: 这不是你的对局。用 `/ttt new` 自己开一局吧。
refusal.hints_off: 本局已关闭提示。对局结束后可以复盘。
refusal.none_finished: 你在本频道没有已结束的对局。用 `/ttt new` 下一局吧。
refusal.search_busy: 我正在分析的局面太多了。请过几秒再试。
refusal.stale: 局面已经变了。请查看棋盘后重试。
refusal.you_are_playing: 你在本频道已有一场对局。用 `/ttt board` 找到它，或用 `/ttt resign` 结束它。
refusal.they_are_playing: "{{.User}} 正在本频道进行另一场对局。请等结束后再试。"
refusal.you_are_blocked: 本服务器的管理员已禁止你在这里对局。
refusal.they_are_blocked: "{{.User}} 不能在本服务器对局。"
refusal.channel: 只能在以下频道对局：{{.Channels}}
refusal.role: 你需要拥有以下任一身份组才能在这里对局：{{.Roles}}
refusal.they_lack_role: "{{.User}} 需要拥有以下任一身份组才能在这里对局：{{.Roles}}"
refusal.blocking_bot: "你不能封禁我。如需限制对局地点，请用 `/ttt-admin channels`。"
refusal.cooldown: 本服务器设有挑战间隔。下次可发起挑战的时间：{{.When}}。
refusal.channel_busy: 本服务器的每个频道同时只允许一场对局。请等结束后再试。
refusal.too_early: 双方都落子后才能提和。
refusal.too_late_to_abort: 双方都已落子，无法再中止对局。你仍可以认输。
refusal.no_swap: 只有在可交换的对局中，后手才能紧接在第一步之后交换。
refusal.no_draw_in_arena: 竞技场中不能协议和棋。请继续对局。
refusal.computer_plays_on: 电脑总会下到最后。你可以悔棋或认输。
refusal.already_offered: 你已经提出过了。请等待对手回应。
refusal.no_undo: 只有与电脑对战时才能悔棋，且只能撤回自己的棋。
refusal.no_rematch: 该对局现在无法再来一局。请用 `/ttt new` 另开一局。
refusal.still_playing: 你还有进行中的对局。请先下完或认输，再使用 `/ttt forget`。用 `/ttt games` 可查看对局位置。
refusal.not_playing: "对方在本频道及其子区中没有对局或挑战。请在对局所在的频道使用此命令。"
refusal.not_manager: 此操作需要“管理服务器”权限。请联系本服务器的管理员。
refusal.list_full: 列表已满。请先移除一项。
refusal.bad_emoji: 我无法将它用作表情符号。请选择一个标准表情符号，或本服务器的表情符号。
refusal.same_emoji: X 和 O 需要使用不同的表情符号。请更换其中一个。
