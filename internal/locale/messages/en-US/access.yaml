# Keep every {{.Placeholder}} and every `command` as it is. A placeholder for a person
# becomes a mention, and {{.When}} becomes a countdown such as "in 5 minutes".

ping.accepted: "{{.User}}, {{.Opponent}} accepted your challenge."
ping.your_move: "{{.User}}, it's your move against {{.Opponent}}. Time runs out {{.When}}."
ping.challenged: "{{.User}}, {{.Opponent}} challenges you to tic-tac-toe."
ping.started: "{{.User}}, your next game against {{.Opponent}} has begun."
ping.started_both: "{{.User}} and {{.Other}}, your game has begun."
ping.rematch: "{{.User}}, {{.Opponent}} offers you a rematch."
ping.open: Go to the game

access.made_private: Discord shows my messages here only to you, so I cannot start a game with someone else or post its board. You need the permissions Send Messages and Use External Apps in this channel, or an admin can add me to the server.

thread.players: "{{.Challenger}} against {{.Opponent}}"
thread.starting: Starting a thread for this game…
thread.link: The board is in {{.Thread}}.
thread.forbidden: Games in {{.Channel}} get no thread, because I need the permissions View Channel, Create Public Threads and Send Messages in Threads there.
thread.impossible: Games in {{.Channel}} get no thread, because that kind of channel cannot have threads.
thread.too_many: The last game in {{.Channel}} got no thread, because the server has too many active threads.
thread.refused: The last game in {{.Channel}} got no thread, because Discord did not create it.
