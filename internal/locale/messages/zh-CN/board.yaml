# Model-made translation of ../en-US/board.yaml. docs/languages.md says how to correct it.

goal.line: "{{.Count}} 子连线"
goal.l: 连成 L 形
goal.l_explained: L 形是指横向或纵向连成三子，再在任意一端的直角方向加一子。
swap.explained: "**交换：** X 走出第一步后，后手可点击“交换”改执 X，随后由先手改执 O 落子。"

button.accept: 接受
button.decline: 拒绝
button.cancel: 取消
button.computer: 与电脑对战
button.hint: 提示
button.show_all: 显示全部
button.resign: 认输
button.confirm_resign: 确认认输
button.resign_match: 整场认输
button.confirm_abort: 确认中止
button.keep_playing: 继续对局
button.swap: 交换
button.make_fair: 改为公平对局
button.no_swap: "不可交换"
button.single_game: "只下一局"
button.next_level: 下一难度：{{.Level}}
button.offer_draw: 提和
button.undo: 悔棋
button.rematch: 再来一局
button.review: 复盘
button.share: 分享
button.retry: 从这里重下
button.retry_swap: 重新选择是否交换
button.previous: 上一页
button.next: 下一页
button.confirm_erase: 确认删除
button.new_game: "新对局"
button.todays_puzzle: "今日谜题"
button.all_commands: "全部命令"

choose.opponent: "选择对手"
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

board.hinted: 用过提示
board.turn: "**轮到 {{.Mark}}：** {{.User}}"
board.thinking: "{{.User}} 正在思考…"
board.last_move: 上一步：{{.Mark}} {{.Cell}}
board.no_move: 尚未落子
board.swapped: "{{.User}} 选择交换，接手了 {{.Cell}}"
board.deadline: 将在 {{.When}}超时
board.series: 系列赛第 {{.Number}} 局：{{.Score}}
board.draw_offered: "{{.User}} 提和"
board.draw_declined: "{{.User}} 拒绝了和棋"
board.taken_back: "已悔棋：{{.Moves}}"
board.rematch_offered: "{{.User}} 想再来一局"
board.gone: 该消息刚刚已被替换或删除。用 `/ttt games` 可前往你的对局。

words.row: 第 {{.Number}} 行：{{.Cells}}。
words.empty: 空
words.swap: "如需交换，请用 `/ttt move cell:swap`。"
words.no_such_cell: "棋盘上没有这个格子。请输入 a 到 {{.Column}} 的列字母和 1 到 {{.Row}} 的行号，例如 `b2`。"
words.taken: "该格子已有棋子。空着的格子：{{.Cells}}"

resign.ask: 确定认输吗？本局将判负。
resign.done: 你已认输。
resign.kept: 对局继续。
resign.too_late: "该对局此前已结束，所以你的选择没有产生影响。"
abort.ask: "确定中止本局吗？在双方各走一步之前离开，本局不计结果，也不计分。"
abort.done: 你已中止对局。
forget.ask: "要删除你在所有服务器和私信中的战绩、历史、积分、头衔、谜题和挑战吗？对手的结果会保留，但不再显示你的名字。此操作无法撤销。"
forget.done: 已从记录中删除你的数据。
reset.ask: "要删除本服务器所有已结束的对局，以及全部战绩、积分和头衔吗？设置和进行中的对局会保留。此操作无法撤销。"
reset.done: 已清除本服务器的记录。
erase.ask: "要清除 {{.User}} 在本服务器的全部积分和头衔吗？其对局仍会保留在历史中。此操作无法撤销。"
erase.cancelled: "已取消。本次没有删除任何内容。"
erase.done: 已清除该玩家的积分。
erase.begun: 已开始删除。可能需要一些时间，但会自动完成。

help.title: 井字棋
help.rules: "双方轮流点击格子，X 先手。在横向、纵向或斜向连成一线即可获胜，有些棋盘则要连成 L 形。"
help.start: "用 `/ttt new` 与朋友或电脑开一局，棋盘从 3×3 到 5×5。"
help.season: "**管理员：** 用 `/ttt-admin season` 开启每日谜题、每周竞技场和月度冠军评选。"
