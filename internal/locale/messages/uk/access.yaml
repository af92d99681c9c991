# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, ваш виклик приймає {{.Opponent}}."
ping.your_move: "{{.User}}, ваш хід. Час спливає {{.When}}."
ping.rematch: "{{.User}}, {{.Opponent}} пропонує вам реванш."

thread.players: "{{.Challenger}} проти {{.Opponent}}"
thread.starting: Створюю гілку для цієї партії…
thread.link: Поле — у гілці {{.Thread}}.
thread.forbidden: "Для партій у каналі {{.Channel}} гілки не створюються: мені потрібні там дозволи «Переглядати канал», «Створювати публічні гілки» та «Надсилати повідомлення в гілках»."
thread.impossible: "Для партій у каналі {{.Channel}} гілки не створюються: у каналах цього типу гілок не буває."
thread.too_many: "Остання партія в каналі {{.Channel}} залишилася без гілки: на сервері забагато активних гілок."
thread.refused: "Остання партія в каналі {{.Channel}} залишилася без гілки: Discord її не створив."
