# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, ваш виклик приймає {{.Opponent}}."
ping.your_move: "{{.User}}, ваш хід проти {{.Opponent}}. Час спливає {{.When}}."
ping.challenged: "{{.User}}, {{.Opponent}} викликає вас на гру в хрестики-нулики."
ping.started: "{{.User}}, ваша наступна партія проти {{.Opponent}} почалася."
ping.started_both: "{{.User}} і {{.Other}}, ваша партія почалася."
ping.rematch: "{{.User}}, {{.Opponent}} пропонує вам реванш."
ping.open: "Перейти до партії"

access.made_private: "Discord показує тут мої повідомлення лише вам, тому я не можу почати партію з іншою людиною чи опублікувати її поле. Вам потрібні дозволи «Надсилати повідомлення» та «Використовувати зовнішні застосунки» в цьому каналі. Або ж адміністратор може додати мене на сервер."

thread.players: "{{.Challenger}} проти {{.Opponent}}"
thread.starting: Створюю гілку для цієї партії…
thread.link: Поле — у гілці {{.Thread}}.
thread.forbidden: "Для партій у каналі {{.Channel}} гілки не створюються: мені потрібні там дозволи «Переглядати канал», «Створювати публічні гілки» та «Надсилати повідомлення в гілках»."
thread.impossible: "Для партій у каналі {{.Channel}} гілки не створюються: у каналах цього типу гілок не буває."
thread.too_many: "Остання партія в каналі {{.Channel}} залишилася без гілки: на сервері забагато активних гілок."
thread.refused: "Остання партія в каналі {{.Channel}} залишилася без гілки: Discord її не створив."
