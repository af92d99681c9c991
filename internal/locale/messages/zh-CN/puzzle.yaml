# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: 放弃
button.keep_trying: "继续尝试"
button.confirm_give_up: "确认放弃"
puzzle.ask_give_up: "确定放弃吗？你将看到答案，这一天不计入连续解题天数。"
button.another: 再来一题
button.share_puzzle: 分享
button.try_puzzle: 试试这道题
puzzle.daily: "{{.Date}} 每日谜题"
puzzle.practice: 练习谜题
puzzle.task: "**X 先走，{{.Count}} 步获胜**"
puzzle.explained: 你执 X，只计算你的步数。能获胜的第一步只有一种。
puzzle.defence_task: "**X 先走，守和**"
puzzle.defence_explained: "O 即将形成必胜局面。只有一种走法能阻止。"
puzzle.right: "**{{.Cell}}** 正确。O 应以 **{{.Reply}}**。"
puzzle.too_slow: "**{{.Cell}}** 赢得太慢：O 应以 **{{.Reply}}**，能坚持更久。再试一次。"
puzzle.only_draws: "**{{.Cell}}** 赢不了：O 应以 **{{.Reply}}** 即可守和。再试一次。"
puzzle.loses: "**{{.Cell}}** 会让 O 获胜：{{.Moves}}。再试一次。"
puzzle.refutation_picture: "图中的 ? 是你走的一步，数字表示 O 如何获胜。"
puzzle.danger_was: "这一步化解的危险："
puzzle.solved_at_once: 一次就解开了谜题
puzzle.solved: 尝试 {{.Count}} 次解开了谜题
puzzle.solution: 你已放弃。**答案：** {{.Moves}}
puzzle.choose: "选择战术或步数"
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
puzzle.no_match: "没有同时符合该主题、形状和步数的练习谜题。留空 `length`，即可获得适合你水平的谜题。"

button.practice: "练习：{{.Theme}}"
puzzle.level: "{{.Theme}}：你在第 {{.Level}} 级，共 {{.Levels}} 级"
puzzle.most_missed: "**最常漏看的战术：** {{.Theme}}，{{.Count}} 次。用 `/ttt puzzle theme` 练习吧。"
