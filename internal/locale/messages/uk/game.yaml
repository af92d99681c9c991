# Model-made translation of ../en-US/game.yaml. docs/languages.md says how to correct it.

working: Хвилинку…
someone: Колишній гравець
apology: Вибачте, у мене щось пішло не так. Нічого не втрачено; спробуйте ще раз трохи згодом.

time.seconds: {one: "{{.Count}} секунда", few: "{{.Count}} секунди", many: "{{.Count}} секунд", other: "{{.Count}} секунди"}
time.minutes: {one: "{{.Count}} хвилина", few: "{{.Count}} хвилини", many: "{{.Count}} хвилин", other: "{{.Count}} хвилини"}
time.hours: {one: "{{.Count}} година", few: "{{.Count}} години", many: "{{.Count}} годин", other: "{{.Count}} години"}

count.games: {one: "{{.Count}} партія", few: "{{.Count}} партії", many: "{{.Count}} партій", other: "{{.Count}} партії"}
count.players: {one: "{{.Count}} гравець", few: "{{.Count}} гравці", many: "{{.Count}} гравців", other: "{{.Count}} гравця"}
count.opponents: {one: "{{.Count}} суперник", few: "{{.Count}} суперники", many: "{{.Count}} суперників", other: "{{.Count}} суперника"}
list.more: {one: "…і ще {{.Count}}", few: "…і ще {{.Count}}", many: "…і ще {{.Count}}", other: "…і ще {{.Count}}"}

match.score: "Партія {{.Number}} з {{.Games}}: {{.Score}}"
match.won: "{{.Winner}} виграє матч"
match.resigned: "{{.Winner}} виграє матч: суперник здається"
match.tied: Матч завершився внічию
match.called_off: "Матч скасовано: одна з його партій залишилася без результату"
match.disallowed: "Матч скасовано: налаштування сервера більше не дозволяють зіграти наступну партію"

result.completed: "{{.Winner}} перемагає: {{.Cells}}"
result.resigned: "{{.Winner}} перемагає: суперник здається"
result.timed_out: "{{.Winner}} перемагає за часом"
result.blocked: "Нічия: перемогти вже ніхто не може"
result.agreed: Нічия за згодою
result.stopped: Партію завершено адміністратором без результату
result.called_off: "Партію скасовано: час минув раніше, ніж обидва гравці зробили хід"
result.drawn_on_time: "Нічия: час минув, але інший гравець уже не міг перемогти"
result.aborted: "{{.User}} перериває партію до того, як обидва гравці зробили хід"
result.not_shown: "Партію скасовано: мені не вдалося показати поле"
result.interrupted: "Партію скасовано: хтось прийняв виклик, що чекав на відповідь"

points.scored: "Очки: {{.Points}}"
points.match: "Очки за матч: {{.Points}}"
points.with_match: "Очки нараховуються наприкінці матчу"
points.one_side: "Без очок: переможець жодного разу не грав за слабшу сторону"
points.no_result: "Без очок: партія не має результату"
points.computer: За гру з комп’ютером очок немає
points.unfair: "Без очок: одна зі сторін мала форсовану перемогу"
points.pair_limit: "Без очок: того дня ця пара вже вичерпала ліміт партій ({{.Games}})"
points.winner_left: "Без очок: переможець пішов, не зігравши за іншу сторону"
points.unknown: Очки за цю партію окремо не записано
end.done: Партію завершено.
end.challenge: "Виклик скасовано."
closed.stopped: "Адміністратор скасував виклик від {{.Challenger}}."
closed.disallowed: "Виклик від {{.Challenger}} відкликано: налаштування сервера більше його не дозволяють."
abort.forfeits: "Вийти з партії? Ви програєте і її, і решту партій матчу."
block.done: "Гравця {{.User}} заблоковано: він не може починати тут партії чи приєднуватися до них і не показується в таблицях лідерів, доки ви його не розблокуєте."
block.challenges: "Виклики цього гравця відкликано."
block.games: "Уже розпочата гра триває: {{.Channels}}. Щоб її зупинити, скористайтеся там `/ttt-admin end`."
block.no_game: "Поточних партій у цього гравця немає."

games.title: Ваші партії та виклики
games.none: "У вас немає ні поточних партій, ні викликів без відповіді. Почніть гру: `/ttt new`."
games.your_turn: "**Ваш хід** проти {{.User}}, час спливає {{.When}}"
games.their_turn: Чекаємо, поки {{.User}} зробить хід
games.received: "**Виклик** від {{.User}}, спливає {{.When}}"
games.sent: Ваш виклик гравцеві {{.User}}, спливає {{.When}}
games.open: Ваш відкритий виклик, спливає {{.When}}

records.empty: "Тут ще немає завершених партій. Почніть гру: `/ttt new`."
stats.title: Статистика {{.User}}
stats.people: "**Проти людей:** {{.Tally}}"
stats.you: "**Проти вас:** {{.Tally}}"
stats.computer: "**Проти комп’ютера ({{.Level}}):** {{.Tally}}"
stats.streak: {one: "**Серія:** {{.Count}} перемога", few: "**Серія:** {{.Count}} перемоги", many: "**Серія:** {{.Count}} перемог", other: "**Серія:** {{.Count}} перемоги"}
stats.won: {one: "{{.Count}} перемога", few: "{{.Count}} перемоги", many: "{{.Count}} перемог", other: "{{.Count}} перемоги"}
stats.lost: {one: "{{.Count}} поразка", few: "{{.Count}} поразки", many: "{{.Count}} поразок", other: "{{.Count}} поразки"}
stats.drawn: {one: "{{.Count}} нічия", few: "{{.Count}} нічиї", many: "{{.Count}} нічиїх", other: "{{.Count}} нічиєї"}
stats.with_help: "{{.Number}} з допомогою"
history.title: Ваші партії
history.title_of: "Партії гравця {{.User}}"
history.sources: "**Звідки в гравця очки за цей і минулий місяць:**"
history.helped: "з допомогою"
history.retry: "Перегравання з розбору"
leaderboard.month: Таблиця лідерів за цей місяць
leaderboard.last_month: Таблиця лідерів за минулий місяць
leaderboard.all_time: Таблиця лідерів за весь час
leaderboard.points: {one: "{{.Count}} очко", few: "{{.Count}} очки", many: "{{.Count}} очок", other: "{{.Count}} очка"}
leaderboard.empty: "Тут ще нікого немає. Зіграйте з людиною: `/ttt new`."
leaderboard.scoring: "Очки за партії з людьми за рівних шансів і без підказок: {{.Win}} за перемогу, {{.Draw}} за нічию. Зараховуються лише перші партії пари за день, щонайбільше {{.Games}}."
leaderboard.ties: Якщо очок порівну, вище стоїть той, у кого менше партій.
activity.title: Активність на цьому сервері
activity.days: {one: "За {{.Count}} останній день", few: "За {{.Count}} останні дні", many: "За {{.Count}} останніх днів", other: "За {{.Count}} останнього дня"}
activity.note: Ураховано партії, що закінчилися перемогою або нічиєю, зокрема з комп’ютером.

settings.title: Налаштування хрестиків-нуликів
settings.channels: Канали
settings.all_channels: усі
settings.roles: Ролі
settings.everyone: усі
settings.blocked: Заблоковані
settings.nobody: ніхто
settings.threads: Гілка для кожної партії
settings.cooldown: Пауза між викликами
settings.one_game: Одна партія за раз у каналі
settings.clock: Час на хід
settings.defaults: "Поле й темп для `/ttt new`"
settings.language: Мова ігрового поля
settings.servers_own: як на сервері
settings.hints: Підказки
settings.marks: Знаки
settings.announce: Трійка найкращих за місяць
settings.on: увімк.
settings.off: вимк.
settings.note: "Зміни діють для нових партій і викликів без відповіді."

refusal.unknown: Я не знаю такої кнопки чи команди. Що я вмію, покаже `/ttt help`.
refusal.too_fast: Ви надсилаєте забагато одразу. Зачекайте кілька секунд і повторіть.
refusal.size: На полі може бути від 3 до 5 рядків і від 3 до 5 стовпців. Виберіть розмір у цих межах.
refusal.length: Така лінія не вміщується на полі. Зменште `length` або збільште `rows` чи `cols`.
refusal.not_a_cell: Це не клітинка. Введіть літеру стовпця й номер рядка, наприклад `b2`.
refusal.off_board: Ця клітинка за межами поля. Виберіть клітинку, на якій іще видно її назву.
refusal.taken: Ця клітинка зайнята. Виберіть клітинку, на якій іще видно її назву.
refusal.not_your_turn: Зараз не ваш хід. Дочекайтеся ходу суперника.
refusal.game_over: "Цю партію закінчено. Почніть нову: `/ttt new`."
refusal.self: Не можна грати із собою. Виберіть когось іншого або мене, щоб зіграти з комп’ютером.
refusal.other_bot: Інші боти грати не можуть. Виберіть людину або мене, щоб зіграти з комп’ютером.
refusal.bot_dm: Цих приватних повідомлень більше ніхто не бачить. Киньте виклик на сервері або не вказуйте `opponent`, щоб зіграти з комп’ютером.
refusal.level_unused: "`level` потрібен лише для гри з комп’ютером. Не вказуйте його або виберіть суперником мене."
refusal.too_many_open: У вас забагато викликів без відповіді. Скасуйте один або дочекайтеся, поки мине його термін. Їхній список покаже `/ttt games`.
refusal.own_challenge: Це ваш власний виклик. Дочекайтеся відповіді або скасуйте його.
refusal.not_invited: "Цей виклик адресовано не вам. Киньте свій: `/ttt new`."
refusal.not_challenger: "Це може зробити лише автор виклику. Почніть свою партію: `/ttt new`."
refusal.challenge_gone: "Цей виклик уже не діє. Киньте свій: `/ttt new`."
refusal.challenge_changed: Автор щойно змінив цей виклик. Перечитайте його й прийміть, якщо не передумали.
refusal.no_game: "У вас немає поточної партії в цьому каналі. Почніть її: `/ttt new`."
refusal.game_elsewhere: "У вас немає поточної партії в цьому каналі, але ви граєте тут: {{.Channels}}"
refusal.not_found: "Ця партія більше не зберігається. Почніть нову: `/ttt new`."
refusal.not_your_game: "Це не ваша партія. Почніть свою: `/ttt new`."
refusal.hints_off: У цій партії підказки вимкнено. Після її завершення можна переглянути розбір.
refusal.none_finished: "У вас немає завершених партій у цьому каналі. Зіграйте: `/ttt new`."
refusal.search_busy: Зараз я аналізую забагато позицій. Повторіть за кілька секунд.
refusal.stale: Позиція відтоді змінилася. Погляньте на поле й повторіть запит.
refusal.you_are_playing: У вас уже є партія в цьому каналі. Знайдіть її через `/ttt board` або завершіть через `/ttt resign`.
refusal.they_are_playing: "{{.User}} уже грає іншу партію в цьому каналі. Повторіть, коли вона закінчиться."
refusal.you_are_blocked: Адміністратори цього сервера заборонили вам тут грати.
refusal.they_are_blocked: "{{.User}} не може грати на цьому сервері."
refusal.channel: "Грати можна лише в цих каналах: {{.Channels}}"
refusal.role: "Щоб грати тут, потрібна одна з цих ролей: {{.Roles}}"
refusal.they_lack_role: "Щоб грати тут, гравцеві {{.User}} потрібна одна з цих ролей: {{.Roles}}"
refusal.blocking_bot: "Мене заблокувати не можна. Щоб обмежити, де можна грати, скористайтеся `/ttt-admin channels`."
refusal.cooldown: На цьому сервері діє пауза між викликами. Наступний можна кинути {{.When}}.
refusal.channel_busy: На цьому сервері в каналі може тривати лише одна партія. Повторіть, коли вона закінчиться.
refusal.too_early: Нічию можна запропонувати, коли обидва гравці зроблять хід.
refusal.too_late_to_abort: Обидва гравці вже зробили хід, тому перервати партію не можна. Але можна здатися.
refusal.no_swap: Обмін доступний лише другому гравцеві, одразу після першого ходу й лише в партії з обміном.
refusal.no_draw_in_arena: На арені не можна домовитися про нічию. Грайте далі.
refusal.computer_plays_on: Комп’ютер завжди грає до кінця. Ви можете скасувати хід або здатися.
refusal.already_offered: Ви це вже запропонували. Дочекайтеся відповіді суперника.
refusal.no_undo: Скасувати можна лише свій хід і лише в грі з комп’ютером.
refusal.no_rematch: "Реванш у цій партії зараз неможливий. Почніть нову: `/ttt new`."
refusal.still_playing: У вас іще триває партія. Дограйте або здайтеся, а тоді знову скористайтеся `/ttt forget`. Де вона триває, покаже `/ttt games`.
refusal.not_playing: "У цього гравця немає ні партії, ні виклику в цьому каналі та його гілках. Скористайтеся командою там, де триває партія."
refusal.not_manager: Для цього потрібен дозвіл «Керувати сервером». Зверніться до адміністратора сервера.
refusal.list_full: Список заповнений. Спершу приберіть із нього щось.
refusal.bad_emoji: Я не можу використати це як емодзі. Виберіть одне стандартне емодзі або емодзі цього сервера.
refusal.same_emoji: Для X і O потрібні різні емодзі. Замініть одне з них.
