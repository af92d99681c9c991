# Model-made translation of ../en-US/game.yaml. docs/languages.md says how to correct it.

working: Секунду…
someone: Бывший игрок
apology: Извините, у меня что-то пошло не так. Ничего не потеряно; попробуйте ещё раз чуть позже.

time.seconds: {one: "{{.Count}} секунда", few: "{{.Count}} секунды", many: "{{.Count}} секунд", other: "{{.Count}} секунды"}
time.minutes: {one: "{{.Count}} минута", few: "{{.Count}} минуты", many: "{{.Count}} минут", other: "{{.Count}} минуты"}
time.hours: {one: "{{.Count}} час", few: "{{.Count}} часа", many: "{{.Count}} часов", other: "{{.Count}} часа"}

count.games: {one: "{{.Count}} партия", few: "{{.Count}} партии", many: "{{.Count}} партий", other: "{{.Count}} партии"}
count.players: {one: "{{.Count}} игрок", few: "{{.Count}} игрока", many: "{{.Count}} игроков", other: "{{.Count}} игрока"}
count.opponents: {one: "{{.Count}} соперник", few: "{{.Count}} соперника", many: "{{.Count}} соперников", other: "{{.Count}} соперника"}
list.more: {one: "…и ещё {{.Count}}", few: "…и ещё {{.Count}}", many: "…и ещё {{.Count}}", other: "…и ещё {{.Count}}"}

match.score: "Партия {{.Number}} из {{.Games}}: {{.Score}}"
match.won: "{{.Winner}} выигрывает матч"
match.resigned: "{{.Winner}} выигрывает матч: соперник сдаётся"
match.tied: Матч завершён вничью
match.called_off: "Матч отменён: одна из его партий осталась без результата"
match.disallowed: "Матч отменён: настройки сервера больше не позволяют сыграть следующую партию"

result.completed: "{{.Winner}} побеждает: {{.Cells}}"
result.resigned: "{{.Winner}} побеждает: соперник сдаётся"
result.timed_out: "{{.Winner}} побеждает по времени"
result.blocked: "Ничья: победить уже никто не может"
result.agreed: Ничья по соглашению
result.stopped: Партия завершена администратором без результата
result.called_off: "Партия отменена: время вышло раньше, чем оба сделали ход"
result.drawn_on_time: "Ничья: время вышло, но другой игрок уже не мог победить"
result.aborted: "{{.User}} прерывает партию до того, как оба сделали ход"
result.not_shown: "Партия отменена: мне не удалось показать поле"
result.interrupted: "Партия отменена: кто-то принял ожидавший вызов"

points.scored: "Очки: {{.Points}}"
points.match: "Очки за матч: {{.Points}}"
points.with_match: "Очки начисляются в конце матча"
points.one_side: "Без очков: победитель ни разу не играл за более слабую сторону"
points.no_result: "Без очков: у партии нет результата"
points.computer: За игру с компьютером очков нет
points.unfair: "Без очков: у одной из сторон была форсированная победа"
points.pair_limit: "Без очков: в тот день эта пара уже исчерпала лимит партий ({{.Games}})"
points.winner_left: "Без очков: победитель ушёл, не сыграв за другую сторону"
points.unknown: Очки за эту партию отдельно не записывались
end.done: Партия завершена.
end.challenge: "Вызов отменён."
closed.stopped: "Вызов от {{.Challenger}} отменён администратором."
closed.disallowed: "Вызов от {{.Challenger}} отозван: настройки сервера больше его не допускают."
abort.forfeits: "Выйти из партии? Вы проиграете и её, и все оставшиеся партии матча."
block.done: "Игрок {{.User}} заблокирован: он не может начинать здесь партии или вступать в них и скрыт из таблиц лидеров, пока вы его не разблокируете."
block.challenges: "Вызовы этого игрока отозваны."
block.games: "Уже начатая игра продолжается: {{.Channels}}. Чтобы её остановить, используйте там `/ttt-admin end`."
block.no_game: "Текущих партий у этого игрока нет."

games.title: Ваши партии и вызовы
games.none: "У вас нет ни текущих партий, ни вызовов без ответа. Начните игру: `/ttt new`."
games.your_turn: "**Ваш ход** против {{.User}}, время истекает {{.When}}"
games.their_turn: Ждём, когда {{.User}} сделает ход
games.received: "**Вызов** от {{.User}}, истекает {{.When}}"
games.sent: Ваш вызов игроку {{.User}}, истекает {{.When}}
games.open: Ваш открытый вызов, истекает {{.When}}

records.empty: "Здесь пока нет завершённых партий. Начните игру: `/ttt new`."
stats.title: Статистика {{.User}}
stats.people: "**Против людей:** {{.Tally}}"
stats.you: "**Против вас:** {{.Tally}}"
stats.computer: "**Против компьютера ({{.Level}}):** {{.Tally}}"
stats.streak: {one: "**Серия:** {{.Count}} победа", few: "**Серия:** {{.Count}} победы", many: "**Серия:** {{.Count}} побед", other: "**Серия:** {{.Count}} победы"}
stats.won: {one: "{{.Count}} победа", few: "{{.Count}} победы", many: "{{.Count}} побед", other: "{{.Count}} победы"}
stats.lost: {one: "{{.Count}} поражение", few: "{{.Count}} поражения", many: "{{.Count}} поражений", other: "{{.Count}} поражения"}
stats.drawn: {one: "{{.Count}} ничья", few: "{{.Count}} ничьи", many: "{{.Count}} ничьих", other: "{{.Count}} ничьей"}
stats.with_help: "{{.Number}} с помощью"
history.title: Ваши партии
history.title_of: "Партии игрока {{.User}}"
history.sources: "**Откуда у игрока очки за этот и прошлый месяц:**"
history.helped: "с помощью"
history.retry: "Переигровка из разбора"
leaderboard.month: Таблица лидеров за этот месяц
leaderboard.last_month: Таблица лидеров за прошлый месяц
leaderboard.all_time: Таблица лидеров за всё время
leaderboard.points: {one: "{{.Count}} очко", few: "{{.Count}} очка", many: "{{.Count}} очков", other: "{{.Count}} очка"}
leaderboard.empty: "Здесь пока никого нет. Сыграйте с человеком: `/ttt new`."
leaderboard.scoring: "Очки за партии с людьми при равных шансах и без подсказок: {{.Win}} за победу, {{.Draw}} за ничью. В зачёт идут только первые партии пары за день, не больше {{.Games}}."
leaderboard.ties: При равенстве очков выше тот, у кого меньше партий.
activity.title: Активность на этом сервере
activity.days: {one: "За {{.Count}} последний день", few: "За {{.Count}} последних дня", many: "За {{.Count}} последних дней", other: "За {{.Count}} последнего дня"}
activity.note: Учтены партии, которые закончились победой или ничьей, в том числе с компьютером.

settings.title: Настройки крестиков-ноликов
settings.channels: Каналы
settings.all_channels: все
settings.roles: Роли
settings.everyone: все
settings.blocked: Заблокированы
settings.nobody: никто
settings.threads: Ветка для каждой партии
settings.cooldown: Пауза между вызовами
settings.one_game: Одна партия за раз в канале
settings.clock: Время на ход
settings.defaults: "Поле и темп для `/ttt new`"
settings.language: Язык игрового поля
settings.servers_own: как на сервере
settings.hints: Подсказки
settings.marks: Знаки
settings.announce: Тройка лучших за месяц
settings.on: вкл.
settings.off: выкл.
settings.note: "Изменения действуют для новых партий и вызовов без ответа."

refusal.unknown: Я не знаю такой кнопки или команды. Что я умею, покажет `/ttt help`.
refusal.too_fast: Вы отправляете слишком много сразу. Подождите несколько секунд и повторите.
refusal.size: На поле может быть от 3 до 5 строк и от 3 до 5 столбцов. Выберите размер в этих пределах.
refusal.length: Такая линия не помещается на поле. Уменьшите `length` либо увеличьте `rows` или `cols`.
refusal.not_a_cell: Это не клетка. Введите букву столбца и номер строки, например `b2`.
refusal.off_board: Эта клетка за пределами поля. Выберите клетку, на которой ещё видно её название.
refusal.taken: Эта клетка занята. Выберите клетку, на которой ещё видно её название.
refusal.not_your_turn: Сейчас не ваш ход. Дождитесь хода соперника.
refusal.game_over: "Эта партия окончена. Начните новую: `/ttt new`."
refusal.self: Нельзя играть с собой. Выберите кого-то другого или меня, чтобы сыграть с компьютером.
refusal.other_bot: Другие боты играть не могут. Выберите человека или меня, чтобы сыграть с компьютером.
refusal.bot_dm: Эти ЛС больше никто не видит. Бросьте вызов на сервере или не указывайте `opponent`, чтобы сыграть с компьютером.
refusal.level_unused: "`level` нужен только для игры с компьютером. Не указывайте его или выберите соперником меня."
refusal.too_many_open: У вас слишком много вызовов без ответа. Отмените один или дождитесь, пока он истечёт. Их список покажет `/ttt games`.
refusal.own_challenge: Это ваш собственный вызов. Дождитесь ответа или отмените его.
refusal.not_invited: "Этот вызов адресован не вам. Бросьте свой: `/ttt new`."
refusal.not_challenger: "Это может сделать только автор вызова. Начните свою партию: `/ttt new`."
refusal.challenge_gone: "Этот вызов уже не действует. Бросьте свой: `/ttt new`."
refusal.challenge_changed: Этот вызов только что изменён автором. Перечитайте его и примите, если не передумали.
refusal.no_game: "У вас нет текущей партии в этом канале. Начните её: `/ttt new`."
refusal.game_elsewhere: "У вас нет текущей партии в этом канале, но вы играете здесь: {{.Channels}}"
refusal.not_found: "Эта партия больше не хранится. Начните новую: `/ttt new`."
refusal.not_your_game: "Это не ваша партия. Начните свою: `/ttt new`."
refusal.hints_off: В этой партии подсказки выключены. После её окончания можно посмотреть разбор.
refusal.none_finished: "У вас нет завершённых партий в этом канале. Сыграйте: `/ttt new`."
refusal.search_busy: Сейчас я анализирую слишком много позиций. Повторите через несколько секунд.
refusal.stale: Позиция с тех пор изменилась. Посмотрите на поле и повторите запрос.
refusal.you_are_playing: У вас уже есть партия в этом канале. Найдите её через `/ttt board` или завершите через `/ttt resign`.
refusal.they_are_playing: "{{.User}} уже играет другую партию в этом канале. Повторите, когда она закончится."
refusal.you_are_blocked: Администраторы этого сервера запретили вам здесь играть.
refusal.they_are_blocked: "{{.User}} не может играть на этом сервере."
refusal.channel: "Играть можно только в этих каналах: {{.Channels}}"
refusal.role: "Чтобы играть здесь, нужна одна из этих ролей: {{.Roles}}"
refusal.they_lack_role: "Чтобы играть здесь, игроку {{.User}} нужна одна из этих ролей: {{.Roles}}"
refusal.blocking_bot: "Меня заблокировать нельзя. Чтобы ограничить, где можно играть, используйте `/ttt-admin channels`."
refusal.cooldown: На этом сервере действует пауза между вызовами. Следующий можно бросить {{.When}}.
refusal.channel_busy: На этом сервере в канале может идти только одна партия. Повторите, когда она закончится.
refusal.too_early: Ничью можно предложить, когда оба игрока сделают ход.
refusal.too_late_to_abort: Оба игрока уже сделали ход, поэтому прервать партию нельзя. Но можно сдаться.
refusal.no_swap: Обмен доступен только второму игроку, сразу после первого хода и только в партии с обменом.
refusal.no_draw_in_arena: На арене нельзя договориться о ничьей. Играйте дальше.
refusal.computer_plays_on: Компьютер всегда играет до конца. Вы можете отменить ход или сдаться.
refusal.already_offered: Вы это уже предложили. Дождитесь ответа соперника.
refusal.no_undo: Отменить можно только свой ход и только в игре с компьютером.
refusal.no_rematch: "Реванш в этой партии сейчас невозможен. Начните новую: `/ttt new`."
refusal.still_playing: У вас ещё идёт партия. Доиграйте или сдайтесь, затем снова используйте `/ttt forget`. Где она идёт, покажет `/ttt games`.
refusal.not_playing: "У этого игрока нет ни партии, ни вызова в этом канале и его ветках. Используйте команду там, где идёт партия."
refusal.not_manager: Для этого нужно право «Управлять сервером». Обратитесь к администратору сервера.
refusal.list_full: Список заполнен. Сначала уберите из него что-нибудь.
refusal.bad_emoji: Я не могу использовать это как эмодзи. Выберите один стандартный эмодзи или эмодзи этого сервера.
refusal.same_emoji: Для X и O нужны разные эмодзи. Замените один из них.
