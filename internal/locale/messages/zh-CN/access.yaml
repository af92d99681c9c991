# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}，{{.Opponent}} 接受了你的挑战。"
ping.your_move: "{{.User}}，与 {{.Opponent}} 的对局轮到你了。将在 {{.When}}超时。"
ping.challenged: "{{.User}}，{{.Opponent}} 向你发起了井字棋挑战。"
ping.started: "{{.User}}，你与 {{.Opponent}} 的下一局已开始。"
ping.started_both: "{{.User}}、{{.Other}}，你们的对局已开始。"
ping.rematch: "{{.User}}，{{.Opponent}} 想和你再来一局。"
ping.open: "前往对局"

access.made_private: "Discord 在这里只向你显示我的消息，所以我无法开始你与他人的对局，也无法发出其棋盘。你需要本频道的“发送消息”和“使用外部 APP”权限，也可以请管理员把我添加到服务器。"

thread.players: "{{.Challenger}} 对阵 {{.Opponent}}"
thread.starting: 正在为本局创建子区…
thread.link: 棋盘在 {{.Thread}} 中。
thread.forbidden: "{{.Channel}} 中的对局没有子区，因为我需要在那里拥有“查看频道”“创建公共子区”和“在子区内发送消息”权限。"
thread.impossible: "{{.Channel}} 中的对局没有子区，因为这类频道不支持子区。"
thread.too_many: "{{.Channel}} 中的上一局没有子区，因为服务器的活跃子区太多了。"
thread.refused: "{{.Channel}} 中的上一局没有子区，因为 Discord 未能创建。"
