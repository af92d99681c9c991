# Model-made translation of ../en-US/coach.yaml. docs/languages.md says how to correct it.

idea.threat: "**威胁：** {{.Mark}} 下 {{.Cells}} 即可立即获胜。"
idea.open_run: "**两头活：** {{.Mark}} 在 {{.Run}} 旁接上 {{.Cell}}，再下任意一端即可获胜：{{.Cells}}。"
idea.fork: "**双重威胁：** {{.Mark}} 先下 {{.Cell}}，再下 {{.Cells}} 获胜。"
idea.chain: "**连续威胁：** {{.Mark}} 从 {{.Cell}} 开始不断制造威胁，{{.Count}} 步获胜。"
idea.buildup: "**做棋：** {{.Mark}} 从 {{.Cell}} 开始为威胁做准备，{{.Count}} 步内获胜。"
idea.buildup_to_fork: "**做棋：** {{.Mark}} 先下 {{.Cell}}，准备在 {{.Cells}} 形成双重威胁，{{.Count}} 步内获胜。"
idea.dead: "**死线：** 下在 {{.Cells}} 没有作用，因为经过那里的每条获胜连线上都已同时有 X 和 O。"
idea.line: "后续可能是 {{.Moves}}，连成 {{.Cells}}。"

button.show_why: "查看原因"
button.confirm_hint: "确认使用提示"
hint.ask: "要使用提示吗？使用后你本局不得分。"
hint.trap: "**{{.Cell}}** 既能守和，又能设下最佳陷阱：对手的 {{.Total}} 种应法中有 {{.Count}} 种会输。"
hint.wins_now: 下在 **{{.Cell}}** 可立即获胜。
hint.blocks: 下在 **{{.Cell}}** 可挡住对手的制胜一步。
hint.wins_later: "下在 **{{.Cell}}**，{{.Count}} 步内必胜。"
hint.only_draw: "**{{.Cell}}** 是唯一能守和的一步。"
hint.draws: "下在 **{{.Cell}}** 可以守和。"
hint.delays: 下在 **{{.Cell}}** 能坚持最久。
hint.all_equal: "这里下哪一步都不会输，也都设不了陷阱。"
hint.nothing_matters: "下哪里都一样了：无论怎么走，双方都无法获胜。"
hint.losing_moves: "{{.Total}} 种走法中有 {{.Count}} 种会输。"
hint.danger: "危险："
hint.your_win: "你的胜法："
hint.plan: "假如能再走一步，你的计划："
hint.picture: "图中的 ! 表示最佳格子。"
hint.lost: 局面已是败势：对手只要走对，就能在 {{.Count}} 步内获胜。
hint.legend: 双方均走最佳着法时：+2 表示 2 步获胜，= 表示和棋，−2 表示 2 步落败。
hint.cost: 你使用了提示，因此本局不得分。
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
review.picture: "标有落子顺序的棋盘。棋谱：{{.Game}}"
review.mistake: "第 {{.Number}} 处失误，共 {{.Total}} 处"
review.mistake_picture: "图中的 ? 是失误，! 是更好的走法。"
review.overlooked: "漏看的战术："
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
review.flawless: 没有哪一步改变了最佳着法下应有的结果。
review.ended_level: 对局结束时，双方都没有必胜走法。
review.ended_winning: 对局结束时，{{.User}} 有 {{.Count}} 步内必胜的走法。
review.shared_by: 由 {{.User}} 分享
review.shared: 复盘已发到频道中。
review.share_again: 你刚刚点击过“分享”。下次可分享此复盘的时间：{{.When}}。
review.retry_note: 这是对之前对局的重下，仅作练习，不计入战绩。
review.resign_retry: 确定在这局重下中认输吗？不会记为负局。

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
analysis.hints_off: "你正在用这种玩法与电脑对局，且已关闭提示，该局结束前不能分析。用 `/ttt games` 可查看对局位置。"
analysis.counts_as_hint: "你正在用这种玩法与电脑对局，因此这算作在该局中使用了提示。"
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
