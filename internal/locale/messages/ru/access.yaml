# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, ваш вызов принимает {{.Opponent}}."
ping.your_move: "{{.User}}, ваш ход против {{.Opponent}}. Время истекает {{.When}}."
ping.challenged: "{{.User}}, {{.Opponent}} вызывает вас на игру в крестики-нолики."
ping.started: "{{.User}}, ваша следующая партия против {{.Opponent}} началась."
ping.started_both: "{{.User}} и {{.Other}}, ваша партия началась."
ping.rematch: "{{.User}}, {{.Opponent}} предлагает вам реванш."
ping.open: "Перейти к партии"

access.made_private: "Discord показывает здесь мои сообщения только вам, поэтому я не могу начать партию с другим человеком или опубликовать её поле. Вам нужны права «Отправлять сообщения» и «Использовать внешние приложения» в этом канале. Или же администратор может добавить меня на сервер."

thread.players: "{{.Challenger}} против {{.Opponent}}"
thread.starting: Создаю ветку для этой партии…
thread.link: Поле находится в ветке {{.Thread}}.
thread.forbidden: "Для партий в канале {{.Channel}} ветки не создаются: мне нужны там права «Просмотр канала», «Создать публичные ветки» и «Отправлять сообщения в ветках»."
thread.impossible: "Для партий в канале {{.Channel}} ветки не создаются: в каналах этого типа веток не бывает."
thread.too_many: "Последняя партия в канале {{.Channel}} осталась без ветки: на сервере слишком много активных веток."
thread.refused: "Последняя партия в канале {{.Channel}} осталась без ветки: Discord её не создал."
