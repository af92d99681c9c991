# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: Сдаться
button.keep_trying: "Решать дальше"
button.confirm_give_up: "Да, сдаться"
puzzle.ask_give_up: "Сдаться? Вы увидите решение, а этот день не войдёт в серию."
button.another: Ещё одну
button.share_puzzle: Поделиться
button.try_puzzle: Решить эту задачу
puzzle.daily: Задача дня за {{.Date}}
puzzle.practice: Тренировочная задача
puzzle.task: {one: "**X начинает и выигрывает за {{.Count}} ход**", few: "**X начинает и выигрывает за {{.Count}} хода**", many: "**X начинает и выигрывает за {{.Count}} ходов**", other: "**X начинает и выигрывает за {{.Count}} хода**"}
puzzle.explained: Вы играете за X, и считаются только ваши ходы. Выигрывает лишь один первый ход.
puzzle.defence_task: "**X начинает и удерживает ничью**"
puzzle.defence_explained: "O вот-вот форсирует победу. Помешать этому может лишь один ход."
puzzle.right: "**{{.Cell}}** — верно. O отвечает **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** выигрывает слишком медленно: O отвечает **{{.Reply}}** и держится дольше. Попробуйте ещё раз."
puzzle.only_draws: "**{{.Cell}}** не выигрывает: O отвечает **{{.Reply}}** и удерживает ничью. Попробуйте ещё раз."
puzzle.loses: "После **{{.Cell}}** выигрывает O: {{.Moves}}. Попробуйте ещё раз."
puzzle.refutation_picture: "На картинке знаком ? отмечен ваш ход, а числа показывают, как выигрывает O."
puzzle.danger_was: "Опасность, от которой он спасает:"
puzzle.solved_at_once: Задача решена с первой попытки
puzzle.solved: {one: "Задача решена за {{.Count}} попытку", few: "Задача решена за {{.Count}} попытки", many: "Задача решена за {{.Count}} попыток", other: "Задача решена за {{.Count}} попытки"}
puzzle.solution: Вы сдались. **Решение:** {{.Moves}}
puzzle.choose: "Выбрать идею или число ходов"
puzzle.length: {one: "Победа за {{.Count}} ход", few: "Победа за {{.Count}} хода", many: "Победа за {{.Count}} ходов", other: "Победа за {{.Count}} хода"}
puzzle.shared: {one: "{{.User}} решает её за {{.Count}} попытку.", few: "{{.User}} решает её за {{.Count}} попытки.", many: "{{.User}} решает её за {{.Count}} попыток.", other: "{{.User}} решает её за {{.Count}} попытки."}
puzzle.streak: {one: "**Серия задач:** {{.Count}} день", few: "**Серия задач:** {{.Count}} дня", many: "**Серия задач:** {{.Count}} дней", other: "**Серия задач:** {{.Count}} дня"}
puzzle.best_streak: {one: "рекорд: {{.Count}} день", few: "рекорд: {{.Count}} дня", many: "рекорд: {{.Count}} дней", other: "рекорд: {{.Count}} дня"}
puzzle.total: {one: "**Задачи дня:** решено {{.Count}}", few: "**Задачи дня:** решено {{.Count}}", many: "**Задачи дня:** решено {{.Count}}", other: "**Задачи дня:** решено {{.Count}}"}
puzzle.today_unopened: сегодняшняя не начата
puzzle.today_started: сегодняшняя начата
puzzle.today_solved: сегодняшняя решена
puzzle.today_given_up: сегодняшняя брошена
puzzle.not_found: "Эта задача больше не хранится. Откройте сегодняшнюю: `/ttt puzzle`."
puzzle.just_shared: Вы только что поделились этим результатом. Повторить можно через минуту.
puzzle.no_match: "Тренировочной задачи с таким сочетанием темы, фигуры и числа ходов нет. Не указывайте `length`, и задача будет по вашему уровню."

button.practice: "Тренировка: {{.Theme}}"
puzzle.level: "{{.Theme}}: ваш уровень — {{.Level}} из {{.Levels}}"
puzzle.most_missed: {one: "**Чаще всего упущена идея:** {{.Theme}}, {{.Count}} раз. Отработайте её в `/ttt puzzle theme`.", few: "**Чаще всего упущена идея:** {{.Theme}}, {{.Count}} раза. Отработайте её в `/ttt puzzle theme`.", many: "**Чаще всего упущена идея:** {{.Theme}}, {{.Count}} раз. Отработайте её в `/ttt puzzle theme`.", other: "**Чаще всего упущена идея:** {{.Theme}}, {{.Count}} раза. Отработайте её в `/ttt puzzle theme`."}
