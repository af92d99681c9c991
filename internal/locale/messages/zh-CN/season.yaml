# Model-made translation of ../en-US/season.yaml. docs/languages.md says how to correct it.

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
arena.ties: "同分时，先比胜局数，再比谁先达到该分数。仍相同则名次并列。"
arena.ends: "**竞技场将在 {{.When}}结束。** 届时仍在进行的对局照常计分。"
arena.ending: "**不再进行新的匹配。** 竞技场正在等待最后一局结束，随后公布冠军。"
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
arena.stopped: "竞技场已停止。如有冠军，将在所有对局结束后公布。"
arena.game: 竞技场对局
arena.counted: 无论是否计入排行榜，此结果都会计入竞技场。
arena.forfeited: "{{.User}} 已离开，因此剩余对局均判负。"
arena.paused: "{{.User}} 再次点击“加入”之前，不会有新的竞技场对局。"
refusal.arena_duration: 竞技场可持续 1 到 180 分钟。请在此范围内选择。
refusal.arena_no_access: 我无法在这里主动发出棋盘。请把我添加到本服务器，并授予我此处的“查看频道”和“发送消息”权限（子区中为“在子区内发送消息”），然后重试。
refusal.arena_not_listed: 本频道不允许对局。请用 `/ttt-admin channels` 允许本频道，或在已允许的频道举办竞技场。
refusal.arena_occupied: "本频道在该时段已有竞技场。请将它停止，或换个时间或频道。"
refusal.arena_ending: "本频道的竞技场已停止，正在等待最后一局结束。"
refusal.arena_over: 该竞技场已结束。你仍可以用 `/ttt new` 下棋。
refusal.arena_not_found: 该竞技场已结束，记录已不存在。
refusal.arena_full: 抱歉，本竞技场已满员。你仍可以用 `/ttt new` 下棋。
refusal.arena_joined: 你已在本竞技场中。每有新棋盘，我都会提醒你。
refusal.arena_not_joined: 你不在本竞技场中。点击“加入”即可参加。
button.standings: "排名"
arena.starts: "**竞技场将在 {{.When}}（{{.Date}}）开始。** 点击“加入”报名，届时我会提醒你。"
arena.lasts: "**时长：** {{.Time}}，从首次匹配算起"
arena.waits: "**满两人加入，竞技场即开始。** 否则将在 {{.When}}取消。"
arena.signed_up: "你已报名。竞技场将在 {{.When}}开始，届时我会提醒你。"
arena.begins: "井字棋竞技场现在开始。"
arena.too_few: "由于加入的玩家不足两人，本竞技场已取消。"
arena.missed: "由于未能在预定时间后 10 分钟内开始，本竞技场已跳过。"
arena.withdrawn: "管理员在开始前取消了本竞技场。"
arena.ask_withdraw: "要取消 {{.Date}} 的竞技场吗？"
arena.places: "**竞技场名次：** {{.Places}}"

season.setting: "赛季"
season.title: "{{.Channel}} 的赛季"
season.none: "本服务器没有赛季。用 `/ttt-admin season` 并指定 `channel` 即可开启，我会在那里发布每日谜题、每周竞技场和月度冠军。"
season.puzzle: "每日谜题"
season.arena: "每周竞技场"
season.ping_role: "提醒身份组"
season.champion_role: "冠军身份组"
season.puzzle_plan: "下次：{{.When}}。"
season.arena_plan: "下次：{{.When}}，此后每周 {{.Time}}（{{.Zone}}）举行。提前一天开放报名。"
season.ping_plan: "开始时我会提醒 {{.Role}}。"
season.monthly_plan: "在 {{.Channel}} 公布每月前三名。下次：{{.When}}。"
season.role_plan: "冠军将获得 {{.Role}}。"
season.note: "日期和月份在 UTC 零点切换。如需更改某个选项，请运行 `/ttt-admin season` 并只填该选项。"
season.paused: "由于 14 天无人参与，赛季已暂停。一有人来玩就会继续。"
season.closed: "我无法在 {{.Channel}} 发消息。请授予我那里的“查看频道”“发送消息”和“添加附件”权限，或换个频道。之后我会补发待发布的内容。"
season.not_allowed: "{{.Channel}} 不允许对局，因此不会举办竞技场。请用 `/ttt-admin channels` 允许对局。"
season.silent_ping: "你需要在身份组设置中允许任何人 @提及 {{.Role}}，否则该身份组不会收到通知。"
season.ask_stop: "要停止赛季吗？我将不再发布谜题、每周竞技场和月度冠军。头衔和你的设置会保留。"
button.turn_off: "关闭{{.Part}}"
button.turn_on: "开启{{.Part}}"
button.stop_season: "停止赛季"
refusal.cannot_post_there: "我无法在该频道发消息。请把我添加到本服务器，并授予我那里的“查看频道”“发送消息”和“添加附件”权限，或换个频道。"
refusal.ping_everyone: "我不会提醒所有人。请为想收到提醒的人选择一个身份组。"
refusal.zone: "我无法识别该时区。请从建议中选择，例如 `Europe/Berlin` 或 `America/New_York`。"
refusal.weekly_time: "请输入英文的星期和时间，例如 `Sat 18:00` 或 `saturday 6pm`。"
refusal.start_time: "请输入未来一年内的时间，例如 `18:00`、`Sat 18:00`、`saturday 6pm` 或 `2027-01-09 18:00`。"
refusal.time_gone: "该时间已过。请输入更晚的时间，例如 `Sat 18:00`。"
refusal.role_unusable: "该身份组无法授予，因为它已被删除、属于所有人，或由整合服务管理。请另选一个。"
refusal.role_moderates: "该身份组在服务器或某个频道中拥有管理类权限，不能作为奖励。请选择没有此类权限的身份组。"
refusal.role_above_bot: "我无法授予或收回该身份组。请授予我“管理身份组”权限，并在服务器的身份组列表中把我的身份组移到它上方。"
refusal.role_above_admin: "要把身份组设为奖励，你需要“管理身份组”权限，并拥有一个比它更高的身份组。"

button.solve: "解题"
solvers.title: "谜题排行榜"
solvers.count: "这里已有 **{{.Count}} 人**解开。最先解开的是："
solvers.streak: "连续 {{.Count}} 天"
solvers.day_ends: "下一题：{{.When}}"
solvers.puzzles: "{{.Count}} 题"
solvers.tries: "尝试 {{.Count}} 次"
solvers.empty: "本月还没有人解开本服务器赛季的每日谜题。"
solvers.ranking: "在这里解开每日谜题最多者排名最高，题数相同则尝试次数少者靠前。"

champions.title: "冠军榜"
champions.empty: "这里还没有人获得竞技场冠军或月度冠军。"
champions.arena_won: "{{.Winner}} 夺得井字棋竞技场冠军！"
champions.arena_shared: "{{.Winner}} 并列井字棋竞技场冠军！"
champions.month_won: "{{.Winner}} 夺得井字棋月度冠军：{{.Month}}"
champions.month_shared: "{{.Winner}} 并列井字棋月度冠军：{{.Month}}"
champions.month_ends: "本月结束时间：{{.When}}"
champions.months: "**月度冠军：** {{.Count}} 次"
champions.arenas: "**竞技场冠军：** {{.Count}} 次"
month.january: "{{.Year}} 年 1 月"
month.february: "{{.Year}} 年 2 月"
month.march: "{{.Year}} 年 3 月"
month.april: "{{.Year}} 年 4 月"
month.may: "{{.Year}} 年 5 月"
month.june: "{{.Year}} 年 6 月"
month.july: "{{.Year}} 年 7 月"
month.august: "{{.Year}} 年 8 月"
month.september: "{{.Year}} 年 9 月"
month.october: "{{.Year}} 年 10 月"
month.november: "{{.Year}} 年 11 月"
month.december: "{{.Year}} 年 12 月"
