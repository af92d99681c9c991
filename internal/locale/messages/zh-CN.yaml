# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
working: 请稍候…
someone: 曾经的玩家
apology: 抱歉，我这边出了点问题。数据没有丢失，请稍后再试。

time.seconds: "{{.Count}} 秒"
time.minutes: "{{.Count}} 分钟"
time.hours: "{{.Count}} 小时"

count.games: "{{.Count}} 局"
count.players: "{{.Count}} 名玩家"
list.more: …另有 {{.Count}} 个

goal.line: "{{.Count}} 子连线"
goal.l: 连成 L 形
goal.l_explained: L 形是指横向或纵向连成三子，再在任意一端的直角方向加一子。
swap.explained: "**交换：** X 走出第一步后，后手可点击“交换”改执 X，随后由先手改执 O 落子。"

button.accept: 接受
button.decline: 拒绝
button.cancel: 取消
button.computer: 与电脑对战
button.hint: 提示
button.costly_hint: 提示（不得分）
button.show_all: 显示全部
button.resign: 认输
button.confirm_resign: 确认认输
button.resign_match: 整场认输
button.abort: 中止
button.confirm_abort: 确认中止
button.keep_playing: 继续对局
button.swap: 交换
button.make_fair: 改为公平对局
button.next_level: 下一难度：{{.Level}}
button.offer_draw: 提和
button.accept_draw: 同意和棋（{{.Mark}}）
button.undo: 悔棋
button.rematch: 再来一局
button.review: 复盘
button.share: 分享
button.retry: 从这里重下
button.retry_move: 从第 {{.Number}} 步重下
button.retry_swap: 重新选择是否交换
button.previous: 上一页
button.next: 下一页
button.confirm_erase: 确认删除

choose.board: 更换棋盘
choose.classic: 经典：3×3，三子连线
choose.four_in_a_row: 大棋盘：5×5，四子连线
choose.small_l: 公平 L 形：3×4，连成 L 形
choose.large_l: 大 L 形：5×5，可交换
choose.pace: 更改节奏
choose.blitz: 快棋：每步 30 秒
choose.normal: 常规节奏
choose.daily: 每日一步：每步 24 小时
choose.level: 更改电脑难度
choose.easy: 电脑：简单
choose.medium: 电脑：中等
choose.hard: 电脑：困难
choose.perfect: 电脑：完美

card.title: 井字棋挑战
card.direct: "{{.Challenger}} 向 {{.Opponent}} 发起挑战。"
card.open: "{{.Challenger}} 正在寻找对手，任何人都可以应战。"
card.size: "**棋盘：** {{.Size}}"
card.goal: "**目标：** {{.Goal}}"
card.clock: "**限时：** 每步 {{.Time}}"
card.sides: "**执子：** {{.Challenger}} 执 {{.Mark}}，X 先手"
card.random_sides: "**执子：** 随机，X 先手"
card.no_hints: "**提示：** 关闭"
card.match: "**比赛：** 最多 {{.Count}} 局，轮流先手"
card.level: "**电脑：** {{.Level}}，等待时可与它对战"
card.forced: 在这个棋盘上，只要走法完美，X 必胜。
card.forced_by_swap: 在这个棋盘上，只要走法完美，后手交换后必胜。
card.unfair: 因此本局不计分，除非发起者将其改为公平对局。
card.no_l: L 形要求棋盘大于 3×3 且连子数大于 3，因此本局为三子连线。
card.expires: 挑战过期时间：{{.When}}

closed.declined: "{{.Opponent}} 拒绝了 {{.Challenger}} 的挑战。"
closed.cancelled: "{{.Challenger}} 取消了此挑战。"
closed.expired: "{{.Challenger}} 的挑战已过期。"
closed.replaced: "{{.Challenger}} 用新的挑战替换了此挑战。"

ping.accepted: "{{.User}}，{{.Opponent}} 接受了你的挑战。"
ping.your_move: "{{.User}}，轮到你了。将在 {{.When}}超时。"
ping.rematch: "{{.User}}，{{.Opponent}} 想和你再来一局。"

thread.players: "{{.Challenger}} 对阵 {{.Opponent}}"
thread.starting: 正在为本局创建子区…
thread.link: 棋盘在 {{.Thread}} 中。
thread.forbidden: "{{.Channel}} 中的对局没有子区，因为我需要在那里拥有“查看频道”“创建公共子区”和“在子区内发送消息”权限。"
thread.impossible: "{{.Channel}} 中的对局没有子区，因为这类频道不支持子区。"
thread.too_many: "{{.Channel}} 中的上一局没有子区，因为服务器的活跃子区太多了。"
thread.refused: "{{.Channel}} 中的上一局没有子区，因为 Discord 未能创建。"

board.hinted: 用过提示
board.turn: "**轮到 {{.Mark}}：** {{.User}}"
board.thinking: "{{.User}} 正在思考…"
board.last_move: 上一步：{{.Mark}} {{.Cell}}
board.no_move: 尚未落子
board.swapped: "{{.User}} 选择交换，接手了 {{.Cell}}"
board.deadline: 将在 {{.When}}超时
board.series: 系列赛第 {{.Number}} 局：{{.Score}}
board.draw_offered: "{{.User}} 提和"
board.rematch_offered: "{{.User}} 想再来一局"
board.gone: 该消息刚刚已被替换或删除。用 `/ttt games` 可前往你的对局。

words.row: 第 {{.Number}} 行：{{.Cells}}。
words.empty: 空

match.score: 第 {{.Number}} 局（共 {{.Games}} 局）：{{.Score}}
match.won: "{{.Winner}} 赢得比赛"
match.resigned: "{{.Winner}} 赢得比赛，对手认输"
match.tied: 比赛打平
match.called_off: 比赛已取消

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
points.no_result: 不计分：本局没有结果
points.computer: 与电脑对战不计分
points.unfair: 不计分：一方有必胜走法
points.pair_limit: 不计分：两人当天已下过 {{.Games}} 局
points.winner_left: "不计分：胜者未换边再下就离开了"
points.unknown: 本局的积分没有单独记录

resign.ask: 确定认输吗？本局将判负。
resign.done: 你已认输。
resign.kept: 对局继续。
abort.ask: 确定中止本局吗？本局将不计结果，也不计分。
abort.owes_other_side: "上一局你执占优的一方。如果你赢了那一局，现在离开会收回那些积分。"
abort.done: 你已中止对局。
forget.ask: 要删除你在所有服务器和私信中的战绩、历史、积分、谜题和挑战吗？对手的结果会保留，但不再显示你的名字。此操作无法撤销。
forget.done: 已从记录中删除你的数据。
reset.ask: 要删除本服务器所有已结束的对局，以及全部战绩和积分吗？设置和进行中的对局会保留。此操作无法撤销。
reset.done: 已清除本服务器的记录。
erase.ask: 要清除 {{.User}} 在本服务器的全部积分吗？其对局仍会保留在历史中。此操作无法撤销。
erase.done: 已清除该玩家的积分。
erase.begun: 已开始删除。可能需要一些时间，但会自动完成。
end.done: 已终止该对局。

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
history.title: 你的对局
leaderboard.month: 本月排行榜
leaderboard.last_month: 上月排行榜
leaderboard.all_time: 总排行榜
leaderboard.points: "{{.Count}} 分"
leaderboard.empty: 还没有人上榜。用 `/ttt new` 和其他人下一局吧。
leaderboard.scoring: 在对阵真人且未使用提示的公平对局中，胜一局得 {{.Win}} 分，和一局得 {{.Draw}} 分。同一对玩家每天只计前 {{.Games}} 局。
leaderboard.ties: 积分相同时，局数较少者排名靠前。
leaderboard.announcement: "{{.Month}} 井字棋最佳玩家"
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
settings.language: 棋盘语言
settings.servers_own: 跟随服务器
settings.hints: 提示
settings.marks: 棋子
settings.announce: 每月前三名
settings.on: 开启
settings.off: 关闭
settings.note: 更改将应用于新对局。

button.join: 加入
button.leave: 退出
button.my_place: 我的名次
button.stop_arena: 停止（管理员）
button.confirm_stop: 确认停止
arena.title: 井字棋竞技场
arena.invitation: 可随时加入或退出。只要你有空，我就会为你匹配对手，并发出棋盘提醒你。
arena.two_games: "**两局制：** 这里 X 有必胜走法，所以每对玩家各执一次先手。不下第二局的一方，该局判负。"
arena.empty: 还没有人加入。
arena.has_left: 已退出
arena.paused_note: 因导致对局取消而暂停。点击“加入”即可继续。
arena.scoring: 胜一局得 {{.Win}} 分，和一局得 {{.Draw}} 分。不能协议和棋。
arena.ties: 同分时，先比胜局数，再比谁先达到该分数，最后比谁先加入。
arena.ends: "**竞技场将在 {{.When}}结束。** 届时仍在进行的对局照常计分。"
arena.ending: "**不再进行新的匹配。** 剩余对局结束后将公布冠军。"
arena.winner: "{{.Winner}} 夺冠"
arena.no_winner: 竞技场已结束。由于无人得分，本次没有冠军。
arena.joined: 你已加入竞技场。
arena.left: 你已退出竞技场。积分会保留，已开始的对局照常计分。点击“加入”即可回来。
arena.place: "**第 {{.Place}} 名，共 {{.Players}} 人**"
arena.no_place: 你在本竞技场没有名次。
arena.you_wait: 一找到对手，我就会发出棋盘提醒你。
arena.you_are_busy: 你在本频道还有另一场对局。等它结束后，我再为你匹配对手。
arena.you_play: 你有一场进行中的竞技场对局。用 `/ttt games` 可前往。
arena.you_are_paused: 你中止了上一局，或没有按时走出第一步，因此已被暂停。点击“加入”即可继续。
arena.ask_stop: 要现在停止本竞技场吗？进行中的对局会下完并计分，随后公布冠军。
arena.stopped: 竞技场已停止。所有对局结束后，竞技场的消息中会公布冠军。
arena.game: 竞技场对局
arena.counted: 无论是否计入排行榜，此结果都会计入竞技场。
arena.forfeited: 在竞技场中，第二局判 {{.User}} 负。
arena.paused: "{{.User}} 再次点击“加入”之前，不会有新的竞技场对局。"
refusal.arena_duration: 竞技场可持续 1 到 180 分钟。请在此范围内选择。
refusal.arena_no_access: 我无法在这里主动发出棋盘。请把我添加到本服务器，并授予我此处的“查看频道”和“发送消息”权限（子区中为“在子区内发送消息”），然后重试。
refusal.arena_not_listed: 本频道不允许对局。请用 `/ttt-admin channels` 允许本频道，或在已允许的频道举办竞技场。
refusal.arena_occupied: 本频道已有一个竞技场。请等它的最后一局结束、将它停止，或换个频道。
refusal.arena_over: 该竞技场已结束。你仍可以用 `/ttt new` 下棋。
refusal.arena_not_found: 该竞技场已结束，记录已不存在。
refusal.arena_full: 抱歉，本竞技场已满员。你仍可以用 `/ttt new` 下棋。
refusal.arena_joined: 你已在本竞技场中。每有新棋盘，我都会提醒你。
refusal.arena_not_joined: 你不在本竞技场中。点击“加入”即可参加。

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
hint.cost: 你使用了提示，因此本局不得分。
hint.stops: 对手差一步就能连成 {{.Cells}}。
hint.threats: 下一步在 {{.Cells}} 中仍空着的格子落子即可获胜。
hint.main_line: 如果对手防守最佳，后续为：{{.Moves}}
hint.either: "{{.Others}} 或 {{.Last}}"
hint.for_first_move: 此提示针对第一步。
hint.for_move: 此提示针对第 {{.Number}} 步，即 {{.Mark}} 下在 {{.Cell}} 之后。
hint.opening_draws: 下在 **{{.Cell}}**，无论对手是否交换都能守和。
hint.avoid_strong_opening: 必胜的开局反而不利，因为对手可以交换接手。
hint.every_opening_loses: 在这里，面对完美走法，任何开局都会输：开局强，对手就交换；开局弱，对手就直接取胜。
hint.swap_wins: 点击**交换**接手 **{{.Cell}}**。之后无论对手如何防守，你都能在 {{.Count}} 步内获胜。
hint.swap_draws: 交换也能守和。
hint.swap_loses: 不要交换：你会接手一个必败的开局。
hint.legend_opening: 必胜的开局在这里算作落败，因为对手可以交换接手。
hint.legend_swap: 这些是不交换、执 O 落子时的评估。

review.title: 对局复盘
review.picture: 标有落子顺序和失误的棋盘。棋谱：{{.Game}}
review.lost_for_o: 面对完美走法，{{.User}} 在这个棋盘上从一开始就必败：X 总有必胜走法。
review.lost_for_opener: 面对完美走法，{{.User}} 在这个棋盘上从一开始就必败：可交换时，后手总有必胜走法。
review.swapped: "{{.First}} 以 {{.Cell}} 开局，{{.Second}} 交换后改执 X。"
review.preset: 这是一局重下。前 {{.Count}} 步来自之前的对局，这里不作评判。
review.move: "**第 {{.Number}} 步：{{.Cell}}**，{{.User}}"
review.wrong_swap: "**交换接手 {{.Cell}}**，{{.User}}"
review.allowed_win_now: 这让对手下 {{.Cell}} 即可立即获胜。
review.allowed_win: 这让对手从 {{.Cell}} 开始，{{.Count}} 步内必胜。
review.allowed_draw: 这让对手下 {{.Cell}} 即可守和。
review.allowed_swap: 这让对手可以交换，接手必胜的开局。
review.missed_draw: 下 {{.Cells}} 本可守和。
review.missed_win_now: 下 {{.Cell}} 本可立即获胜。
review.missed_win_later: 下 {{.Cell}} 本可在 {{.Count}} 步内获胜。
review.missed_swap: 交换接手 {{.Cell}} 本可在 {{.Count}} 步内获胜。
review.left_out: 还有 {{.Count}} 处失误未能列出。点击“分析”可查看整局。
review.flawless: 没有哪一步改变了最佳着法下应有的结果。
review.ended_level: 对局结束时，双方都没有必胜走法。
review.ended_winning: 对局结束时，{{.User}} 有 {{.Count}} 步内必胜的走法。
review.shared_by: 由 {{.User}} 分享
review.shared: 复盘已发到频道中。
review.share_again: 你刚刚点击过“分享”。下次可分享此复盘的时间：{{.When}}。
review.retry_note: 这是对之前对局的重下，仅作练习，不计入战绩。
review.resign_retry: 确定在这局重下中认输吗？不会记为负局。

help.title: 井字棋
help.start: "**先试试这个：** 使用 `/ttt new`，然后点击**与电脑对战**，或等人应战。挑战的菜单里还有更大的棋盘，不妨试试 5×5 四子连线。"
help.puzzle: "**每天一题：** `/ttt puzzle` 都有新局面等你取胜。"
help.rules: X 先手。在横向、纵向或斜向连成一线即可获胜，有些棋盘则要连成 L 形。超时判负。
help.orders: 填满 5×5 棋盘共有 {{.Number}} 种不同的顺序。

button.give_up: 放弃
button.another: 再来一题
button.share_puzzle: 分享
button.try_puzzle: 试试这道题
puzzle.daily: "{{.Date}} 每日谜题"
puzzle.practice: 练习谜题
puzzle.task: "**X 先走，{{.Count}} 步获胜**"
puzzle.explained: 你执 X，只计算你的步数。能获胜的第一步只有一种。
puzzle.right: "**{{.Cell}}** 正确。O 应以 **{{.Reply}}**。"
puzzle.too_slow: "**{{.Cell}}** 赢得太慢：O 应以 **{{.Reply}}**，能坚持更久。再试一次。"
puzzle.only_draws: "**{{.Cell}}** 赢不了：O 应以 **{{.Reply}}** 即可守和。再试一次。"
puzzle.loses: "**{{.Cell}}** 会让 O 获胜：{{.Moves}}。再试一次。"
puzzle.solved_at_once: 一次就解开了谜题
puzzle.solved: 尝试 {{.Count}} 次解开了谜题
puzzle.solution: 你已放弃。**答案：** {{.Moves}}
puzzle.choose_length: 自选步数，再来一题
puzzle.length: "{{.Count}} 步获胜"
puzzle.shared: "{{.User}} 尝试 {{.Count}} 次解开了此题。"
puzzle.streak: "**连续解题：** {{.Count}} 天"
puzzle.best_streak: 最长：{{.Count}} 天
puzzle.total: "**每日谜题：** 已解 {{.Count}} 题"
puzzle.today_unopened: 今日尚未开始
puzzle.today_started: 今日正在解题
puzzle.today_solved: 今日已解开
puzzle.today_given_up: 今日已放弃
puzzle.not_found: 该谜题的记录已不存在。用 `/ttt puzzle` 获取今日谜题吧。
puzzle.just_shared: 你刚刚分享过此结果。一分钟后可再次分享。

button.analyze: 分析
button.first: 开头
button.back: 后退
button.forward: 前进
button.last: 结尾
analysis.title: 分析
analysis.to_move: "**轮到 {{.Mark}}。**"
analysis.winning: "**轮到 {{.Mark}}。** {{.Mark}} 可在 {{.Count}} 步内获胜。"
analysis.losing: "**轮到 {{.Mark}}。** {{.Opponent}} 可在 {{.Count}} 步内获胜。"
analysis.even: "**轮到 {{.Mark}}。** 双方均走最佳着法则为和棋。"
analysis.won: "**{{.Mark}} 已获胜。**"
analysis.drawn: "**和棋。**"
analysis.next_move: 下一步：{{.Mark}} {{.Cell}}
analysis.variation: 你已偏离实战着法
analysis.playing: 你正在用这种玩法与真人对局，该局结束前不能分析。用 `/ttt games` 可查看对局位置。
analysis.daily_puzzle: 该局面会泄露今日谜题的答案。请先用 `/ttt puzzle` 解开或放弃谜题。

position.examples: 请输入玩法（如 `4x4/L`）、棋谱（如 `3x3/3 b2 b1`）或棋盘（如 `3x3/3 .O./.X./...`）
position.too_long: 文本太长了。最多 {{.Limit}} 个字符。
position.no_variant: 开头缺少玩法，即行数、列数和连子数，例如 `4x5/4`。
position.bad_size: 该玩法的棋盘大小超出范围。棋盘可以有 3 到 5 行、3 到 5 列。
position.bad_length: 连子数不合适。最小为 3，最大为棋盘长边的格数。
position.no_room_for_l: L 形要求棋盘大于 3×3。
position.bad_board: 我无法识别该棋盘。请用 `X`、`O` 和 `.` 写出等长的各行，行与行之间用 `/` 分隔。
position.size_differs: 该棋盘的行列数与其玩法不符。
position.mark_count: 对局中不可能出现该棋盘：X 先手，所以 X 的棋子数应与 O 相同或多一个。
position.both_won: 对局中不可能出现该棋盘：X 和 O 都已获胜。
position.played_after_win: 对局中不可能出现该棋盘：分出胜负后仍有落子。
position.not_a_cell: 第 {{.Number}} 步不是有效的格子。格子应写成列字母加行号，例如 `b2`。
position.off_board: 第 {{.Number}} 步在棋盘之外。
position.taken: 第 {{.Number}} 步的格子已有棋子。
position.move_after_end: 第 {{.Number}} 步在对局结束之后。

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
refusal.not_playing: 对方在本频道没有进行中的对局。请在对局所在的频道使用此命令。
refusal.not_manager: 此操作需要“管理服务器”权限。请联系本服务器的管理员。
refusal.list_full: 列表已满。请先移除一项。
refusal.bad_emoji: 我无法将它用作表情符号。请选择一个标准表情符号，或本服务器的表情符号。
refusal.same_emoji: X 和 O 需要使用不同的表情符号。请更换其中一个。
