# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: Здатися
button.keep_trying: "Пробувати далі"
button.confirm_give_up: "Так, здатися"
puzzle.ask_give_up: "Здатися? Ви побачите розв’язок, а цей день не ввійде до серії."
button.another: Ще одну
button.share_puzzle: Поділитися
button.try_puzzle: Розв’язати цю задачу
puzzle.daily: Задача дня за {{.Date}}
puzzle.practice: Тренувальна задача
puzzle.task: {one: "**X починає й виграє за {{.Count}} хід**", few: "**X починає й виграє за {{.Count}} ходи**", many: "**X починає й виграє за {{.Count}} ходів**", other: "**X починає й виграє за {{.Count}} ходу**"}
puzzle.explained: Ви граєте за X, і рахуються лише ваші ходи. Виграє тільки один перший хід.
puzzle.defence_task: "**X починає і втримує нічию**"
puzzle.defence_explained: "O ось-ось форсує перемогу. Завадити цьому може лише один хід."
puzzle.right: "**{{.Cell}}** — правильно. O відповідає **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** виграє надто повільно: O відповідає **{{.Reply}}** і тримається довше. Спробуйте ще раз."
puzzle.only_draws: "**{{.Cell}}** не виграє: O відповідає **{{.Reply}}** і втримує нічию. Спробуйте ще раз."
puzzle.loses: "Після **{{.Cell}}** виграє O: {{.Moves}}. Спробуйте ще раз."
puzzle.refutation_picture: "На зображенні знаком ? позначено ваш хід, а числа показують, як виграє O."
puzzle.danger_was: "Небезпека, від якої він рятує:"
puzzle.solved_at_once: Задачу розв’язано з першої спроби
puzzle.solved: {one: "Задачу розв’язано за {{.Count}} спробу", few: "Задачу розв’язано за {{.Count}} спроби", many: "Задачу розв’язано за {{.Count}} спроб", other: "Задачу розв’язано за {{.Count}} спроби"}
puzzle.solution: Ви здалися. **Розв’язок:** {{.Moves}}
puzzle.choose: "Вибрати ідею або кількість ходів"
puzzle.length: {one: "Перемога за {{.Count}} хід", few: "Перемога за {{.Count}} ходи", many: "Перемога за {{.Count}} ходів", other: "Перемога за {{.Count}} ходу"}
puzzle.shared: {one: "{{.User}} розв’язує її за {{.Count}} спробу.", few: "{{.User}} розв’язує її за {{.Count}} спроби.", many: "{{.User}} розв’язує її за {{.Count}} спроб.", other: "{{.User}} розв’язує її за {{.Count}} спроби."}
puzzle.streak: {one: "**Серія задач:** {{.Count}} день", few: "**Серія задач:** {{.Count}} дні", many: "**Серія задач:** {{.Count}} днів", other: "**Серія задач:** {{.Count}} дня"}
puzzle.best_streak: {one: "рекорд: {{.Count}} день", few: "рекорд: {{.Count}} дні", many: "рекорд: {{.Count}} днів", other: "рекорд: {{.Count}} дня"}
puzzle.total: {one: "**Задачі дня:** розв’язано {{.Count}}", few: "**Задачі дня:** розв’язано {{.Count}}", many: "**Задачі дня:** розв’язано {{.Count}}", other: "**Задачі дня:** розв’язано {{.Count}}"}
puzzle.today_unopened: сьогоднішню не розпочато
puzzle.today_started: сьогоднішню розпочато
puzzle.today_solved: сьогоднішню розв’язано
puzzle.today_given_up: сьогоднішню покинуто
puzzle.not_found: "Ця задача більше не зберігається. Відкрийте сьогоднішню: `/ttt puzzle`."
puzzle.just_shared: Ви щойно поділилися цим результатом. Повторити можна за хвилину.
puzzle.no_match: "Тренувальної задачі з таким поєднанням теми, фігури й кількості ходів немає. Не вказуйте `length`, і задача відповідатиме вашому рівню."

button.practice: "Тренування: {{.Theme}}"
puzzle.level: "{{.Theme}}: ваш рівень — {{.Level}} з {{.Levels}}"
puzzle.most_missed: {one: "**Найчастіше непомічена ідея:** {{.Theme}}, {{.Count}} раз. Відпрацюйте її в `/ttt puzzle theme`.", few: "**Найчастіше непомічена ідея:** {{.Theme}}, {{.Count}} рази. Відпрацюйте її в `/ttt puzzle theme`.", many: "**Найчастіше непомічена ідея:** {{.Theme}}, {{.Count}} разів. Відпрацюйте її в `/ttt puzzle theme`.", other: "**Найчастіше непомічена ідея:** {{.Theme}}, {{.Count}} разу. Відпрацюйте її в `/ttt puzzle theme`."}
