# Model-made translation of ../en-US/board.yaml. docs/languages.md says how to correct it.

goal.line: {one: "{{.Count}} в ряд", few: "{{.Count}} в ряд", many: "{{.Count}} в ряд", other: "{{.Count}} в ряд"}
goal.l: скласти літеру L
goal.l_explained: Літера L — це три знаки в рядку чи стовпці та ще один під прямим кутом біля будь-якого кінця.
swap.explained: "**Обмін:** після першого ходу X другий гравець може натиснути «Обмін» і забрати X собі. Тоді перший гравець ходить за O."

button.accept: Прийняти
button.decline: Відхилити
button.cancel: Скасувати
button.computer: З комп’ютером
button.hint: Підказка
button.show_all: Показати всі
button.resign: Здатися
button.confirm_resign: Так, здатися
button.resign_match: Здати матч
button.confirm_abort: Так, перервати
button.keep_playing: Грати далі
button.swap: Обмін
button.make_fair: Зрівняти шанси
button.no_swap: "Без обміну"
button.single_game: "Одна партія"
button.next_level: "Вищий рівень: {{.Level}}"
button.offer_draw: Нічия?
button.undo: Хід назад
button.rematch: Реванш
button.review: Розбір
button.share: Поділитися
button.retry: Переграти звідси
button.retry_swap: Переграти з вибору обміну
button.previous: Назад
button.next: Далі
button.confirm_erase: Так, видалити
button.new_game: "Нова партія"
button.todays_puzzle: "Задача дня"
button.all_commands: "Усі команди"

choose.opponent: "Вибрати суперника"
choose.board: Змінити поле
choose.classic: "Класика: 3×3, три в ряд"
choose.four_in_a_row: "Велике поле: 5×5, чотири в ряд"
choose.small_l: "L на рівних: 3×4, скласти літеру L"
choose.large_l: "Велика L: 5×5, з обміном"
choose.pace: Змінити темп
choose.blitz: "Бліц: 30 секунд на хід"
choose.normal: Звичайний темп
choose.daily: "Хід на день: 24 години на хід"
choose.level: Змінити рівень комп’ютера
choose.easy: "Комп’ютер: Легкий"
choose.medium: "Комп’ютер: Середній"
choose.hard: "Комп’ютер: Складний"
choose.perfect: "Комп’ютер: Ідеальний"

card.title: Виклик у хрестики-нулики
card.direct: "{{.Challenger}} викликає на гру {{.Opponent}}."
card.open: "{{.Challenger}} шукає суперника. Прийняти виклик може будь-хто."
card.size: "**Поле:** {{.Size}}"
card.goal: "**Мета:** {{.Goal}}"
card.clock: "**Час:** {{.Time}} на хід"
card.sides: "**Сторони:** {{.Challenger}} грає за {{.Mark}}, першим ходить X"
card.random_sides: "**Сторони:** випадково, першим ходить X"
card.no_hints: "**Підказки:** вимкнено"
card.match: {one: "**Матч:** {{.Count}} партія", few: "**Матч:** до {{.Count}} партій, перший хід по черзі", many: "**Матч:** до {{.Count}} партій, перший хід по черзі", other: "**Матч:** до {{.Count}} партії, перший хід по черзі"}
card.level: "**Комп’ютер:** {{.Level}}, щоб зіграти, поки чекаєте"
card.forced: За ідеальної гри на цьому полі завжди перемагає X.
card.forced_by_swap: За ідеальної гри на цьому полі другий гравець робить обмін і завжди перемагає.
card.unfair: Тому партія не дасть очок, якщо автор виклику не зрівняє шанси.
card.no_l: Для літери L потрібні поле, більше за 3×3, і довжина понад 3, тож у цій партії треба скласти три в ряд.
card.expires: Термін виклику спливає {{.When}}

closed.declined: "{{.Opponent}} відхиляє виклик від {{.Challenger}}."
closed.cancelled: "{{.Challenger}} скасовує цей виклик."
closed.expired: Термін виклику від {{.Challenger}} минув.
closed.replaced: "{{.Challenger}} замінює цей виклик новим."

board.hinted: з підказкою
board.turn: "**Ходить {{.Mark}}:** {{.User}}"
board.thinking: "{{.User}} думає…"
board.last_move: "Останній хід: {{.Mark}} {{.Cell}}"
board.no_move: Ходів ще немає
board.swapped: "{{.User}} робить обмін і забирає {{.Cell}}"
board.deadline: Час спливає {{.When}}
board.series: "Партія {{.Number}} у серії: {{.Score}}"
board.draw_offered: "{{.User}} пропонує нічию"
board.draw_declined: "{{.User}} відхиляє нічию"
board.taken_back: "Скасовано: {{.Moves}}"
board.rematch_offered: "{{.User}} пропонує реванш"
board.gone: Це повідомлення щойно замінено або видалено. Посилання на ваші партії є в `/ttt games`.

words.row: "Рядок {{.Number}}: {{.Cells}}."
words.empty: порожньо
words.swap: "Щоб зробити обмін, введіть `/ttt move cell:swap`."
words.no_such_cell: "На цьому полі немає такої клітинки. Введіть стовпець від a до {{.Column}} і рядок від 1 до {{.Row}}, наприклад `b2`."
words.taken: "Ця клітинка зайнята. Вільні клітинки: {{.Cells}}"

resign.ask: Здатися? Це зарахується як поразка.
resign.done: Ви здалися.
resign.kept: Партія триває.
resign.too_late: "Ця партія вже закінчилася, тому ваша відповідь нічого не змінила."
abort.ask: "Перервати партію? Якщо вийти до того, як обидва гравці зроблять хід, вона закінчиться без результату й без очок."
abort.done: Ви перервали партію.
forget.ask: "Видалити вашу статистику, історію, очки, титули, задачі й виклики на всіх серверах і в усіх приватних повідомленнях? У суперників залишаться їхні результати, але без вашого імені. Це не можна скасувати."
forget.done: Ваші дані видалено із записів.
reset.ask: "Видалити всі завершені партії на цьому сервері разом зі статистикою, очками й титулами? Налаштування й поточні партії залишаться. Це не можна скасувати."
reset.done: Записи цього сервера видалено.
erase.ask: "Видалити всі очки й титули гравця {{.User}} на цьому сервері? Партії залишаться в історії. Це не можна скасувати."
erase.cancelled: "Скасовано. Ця дія нічого не видалила."
erase.done: Очки цього гравця видалено.
erase.begun: Видалення почалося. Воно завершиться саме, навіть якщо триватиме деякий час.

help.title: Хрестики-нулики
help.rules: "По черзі натискайте на клітинки. Першим ходить X. Для перемоги складіть лінію по горизонталі, вертикалі чи діагоналі, а на деяких полях — літеру L."
help.start: "`/ttt new` починає партію з другом або комп’ютером на полі від 3×3 до 5×5."
help.season: "**Адміністраторам:** `/ttt-admin season` запускає задачу дня, щотижневу арену й боротьбу за титул чемпіона місяця."
