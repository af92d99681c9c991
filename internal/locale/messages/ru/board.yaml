# Model-made translation of ../en-US/board.yaml. docs/languages.md says how to correct it.

goal.line: {one: "{{.Count}} в ряд", few: "{{.Count}} в ряд", many: "{{.Count}} в ряд", other: "{{.Count}} в ряд"}
goal.l: собрать букву L
goal.l_explained: Буква L — это три знака в строке или столбце и ещё один под прямым углом у любого конца.
swap.explained: "**Обмен:** после первого хода X второй игрок может нажать «Обмен» и забрать X себе. Тогда первый игрок ходит за O."

button.accept: Принять
button.decline: Отклонить
button.cancel: Отмена
button.computer: С компьютером
button.hint: Подсказка
button.show_all: Показать все
button.resign: Сдаться
button.confirm_resign: Да, сдаться
button.resign_match: Сдать матч
button.confirm_abort: Да, прервать
button.keep_playing: Играть дальше
button.swap: Обмен
button.make_fair: Уравнять шансы
button.no_swap: "Без обмена"
button.single_game: "Одна партия"
button.next_level: "Уровень выше: {{.Level}}"
button.offer_draw: Ничья?
button.undo: Ход назад
button.rematch: Реванш
button.review: Разбор
button.share: Поделиться
button.retry: Переиграть отсюда
button.retry_swap: Переиграть с выбора обмена
button.previous: Назад
button.next: Далее
button.confirm_erase: Да, удалить
button.new_game: "Новая партия"
button.todays_puzzle: "Задача дня"
button.all_commands: "Все команды"

choose.opponent: "Выбрать соперника"
choose.board: Изменить поле
choose.classic: "Классика: 3×3, три в ряд"
choose.four_in_a_row: "Большое поле: 5×5, четыре в ряд"
choose.small_l: "L на равных: 3×4, собрать букву L"
choose.large_l: "Большая L: 5×5, с обменом"
choose.pace: Изменить темп
choose.blitz: "Блиц: 30 секунд на ход"
choose.normal: Обычный темп
choose.daily: "Ход в день: 24 часа на ход"
choose.level: Изменить уровень компьютера
choose.easy: "Компьютер: Лёгкий"
choose.medium: "Компьютер: Средний"
choose.hard: "Компьютер: Сложный"
choose.perfect: "Компьютер: Идеальный"

card.title: Вызов в крестики-нолики
card.direct: "{{.Challenger}} вызывает на игру {{.Opponent}}."
card.open: "{{.Challenger}} ищет соперника. Принять вызов может любой."
card.size: "**Поле:** {{.Size}}"
card.goal: "**Цель:** {{.Goal}}"
card.clock: "**Время:** {{.Time}} на ход"
card.sides: "**Стороны:** {{.Challenger}} играет за {{.Mark}}, первым ходит X"
card.random_sides: "**Стороны:** случайно, первым ходит X"
card.no_hints: "**Подсказки:** выключены"
card.match: {one: "**Матч:** {{.Count}} партия", few: "**Матч:** до {{.Count}} партий, первый ход по очереди", many: "**Матч:** до {{.Count}} партий, первый ход по очереди", other: "**Матч:** до {{.Count}} партии, первый ход по очереди"}
card.level: "**Компьютер:** {{.Level}}, чтобы сыграть, пока ждёте"
card.forced: При идеальной игре на этом поле всегда побеждает X.
card.forced_by_swap: При идеальной игре на этом поле второй игрок делает обмен и всегда побеждает.
card.unfair: Поэтому партия не принесёт очков, если автор вызова не уравняет шансы.
card.no_l: Для буквы L нужны поле больше 3×3 и длина больше 3, поэтому в этой партии нужно собрать три в ряд.
card.expires: Срок вызова истекает {{.When}}

closed.declined: "{{.Opponent}} отклоняет вызов от {{.Challenger}}."
closed.cancelled: "{{.Challenger}} отменяет этот вызов."
closed.expired: Срок вызова от {{.Challenger}} истёк.
closed.replaced: "{{.Challenger}} заменяет этот вызов новым."

board.hinted: с подсказкой
board.turn: "**Ходит {{.Mark}}:** {{.User}}"
board.thinking: "{{.User}} думает…"
board.last_move: "Последний ход: {{.Mark}} {{.Cell}}"
board.no_move: Ходов пока нет
board.swapped: "{{.User}} делает обмен и забирает {{.Cell}}"
board.deadline: Время истекает {{.When}}
board.series: "Партия {{.Number}} в серии: {{.Score}}"
board.draw_offered: "{{.User}} предлагает ничью"
board.draw_declined: "{{.User}} отклоняет ничью"
board.taken_back: "Отменено: {{.Moves}}"
board.rematch_offered: "{{.User}} предлагает реванш"
board.gone: Это сообщение только что заменено или удалено. Ссылки на ваши партии есть в `/ttt games`.

words.row: "Строка {{.Number}}: {{.Cells}}."
words.empty: пусто
words.swap: "Чтобы сделать обмен, введите `/ttt move cell:swap`."
words.no_such_cell: "На этом поле нет такой клетки. Введите столбец от a до {{.Column}} и строку от 1 до {{.Row}}, например `b2`."
words.taken: "Эта клетка занята. Свободные клетки: {{.Cells}}"

resign.ask: Сдаться? Это засчитается как поражение.
resign.done: Вы сдались.
resign.kept: Партия продолжается.
resign.too_late: "Эта партия уже закончилась, поэтому ваш ответ ничего не изменил."
abort.ask: "Прервать партию? Если выйти до того, как оба игрока сделают ход, она закончится без результата и без очков."
abort.done: Вы прервали партию.
forget.ask: "Удалить вашу статистику, историю, очки, титулы, задачи и вызовы на всех серверах и во всех ЛС? У соперников останутся их результаты, но без вашего имени. Это нельзя отменить."
forget.done: Ваши данные удалены из записей.
reset.ask: "Удалить все завершённые партии на этом сервере вместе со статистикой, очками и титулами? Настройки и текущие партии останутся. Это нельзя отменить."
reset.done: Записи этого сервера удалены.
erase.ask: "Удалить все очки и титулы игрока {{.User}} на этом сервере? Партии останутся в истории. Это нельзя отменить."
erase.cancelled: "Отменено. Это действие ничего не удалило."
erase.done: Очки этого игрока удалены.
erase.begun: Удаление началось. Оно завершится само, даже если займёт некоторое время.

help.title: Крестики-нолики
help.rules: "По очереди нажимайте на клетки. Первым ходит X. Для победы соберите линию по горизонтали, вертикали или диагонали, а на некоторых полях — букву L."
help.start: "`/ttt new` начинает партию с другом или компьютером на поле от 3×3 до 5×5."
help.season: "**Администраторам:** `/ttt-admin season` запускает задачу дня, еженедельную арену и борьбу за титул чемпиона месяца."
