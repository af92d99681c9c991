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
