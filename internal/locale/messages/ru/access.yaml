# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, ваш вызов принимает {{.Opponent}}."
ping.your_move: "{{.User}}, ваш ход. Время истекает {{.When}}."
ping.rematch: "{{.User}}, {{.Opponent}} предлагает вам реванш."

thread.players: "{{.Challenger}} против {{.Opponent}}"
thread.starting: Создаю ветку для этой партии…
thread.link: Поле находится в ветке {{.Thread}}.
thread.forbidden: "Для партий в канале {{.Channel}} ветки не создаются: мне нужны там права «Просмотр канала», «Создать публичные ветки» и «Отправлять сообщения в ветках»."
thread.impossible: "Для партий в канале {{.Channel}} ветки не создаются: в каналах этого типа веток не бывает."
thread.too_many: "Последняя партия в канале {{.Channel}} осталась без ветки: на сервере слишком много активных веток."
thread.refused: "Последняя партия в канале {{.Channel}} осталась без ветки: Discord её не создал."
