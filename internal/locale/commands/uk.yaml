# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
language: Українська
menu.challenge: Зіграти в хрестики-нулики

ttt: Хрестики-нулики на полі від 3×3 до 5×5
ttt.new: Кинути виклик людині або комп’ютеру
ttt.new.rows: Кількість рядків на полі (типово 3)
ttt.new.cols: Кількість стовпців на полі (типово 3)
ttt.new.length: Скільки знаків у ряд потрібно для перемоги (3, якщо одна зі сторін дорівнює 3, інакше 4)
ttt.new.opponent: З ким грати. Виберіть цього бота для гри з комп’ютером або пропустіть, щоб прийняти міг будь-хто
ttt.new.shape: "Переможна фігура: лінія або літера L на полі, більшому за 3×3"
ttt.new.side: Ваш знак. Першим ходить X (типово випадково)
ttt.new.level: Рівень гри комп’ютера (типово «Середній»)
ttt.new.pace: "Час на хід: 30 секунд, звичайний тут час або 24 години"
ttt.new.hints: Чи можна гравцям брати підказки (типово так)
ttt.move: Зробити хід, назвавши клітинку
ttt.move.cell: Літера стовпця й номер рядка, наприклад b2
ttt.board: Перенести свою партію в кінець каналу
ttt.hint: Дізнатися найкращий хід (видно лише вам)
ttt.draw: Запропонувати або прийняти нічию
ttt.undo: Скасувати свій останній хід у грі з комп’ютером
ttt.resign: Здатися у своїй партії в цьому каналі
ttt.review: Дізнатися, де вирішилася доля вашої останньої партії тут
ttt.stats: Переглянути перемоги, поразки й нічиї гравця тут
ttt.stats.user: Чию статистику показати (типово вашу)
ttt.history: Показати ваші завершені тут партії
ttt.leaderboard: Показати, хто має тут найбільше очок
ttt.leaderboard.period: Цей місяць (типово) або весь час
ttt.forget: Видалити свої дані із записів бота
ttt.help: Дізнатися, як грати

ttt-admin: Налаштувати хрестики-нулики на цьому сервері
ttt-admin.show: Переглянути налаштування
ttt-admin.channels: Дозволити гру лише в деяких каналах
ttt-admin.channels.add: Канал або гілка, де можна грати
ttt-admin.channels.remove: Канал або гілка, які слід прибрати зі списку
ttt-admin.channels.clear: Очистити список, дозволивши всі канали
ttt-admin.roles: Дозволити гру лише деяким ролям
ttt-admin.roles.add: Роль, якій можна грати
ttt-admin.roles.remove: Роль, яку слід прибрати зі списку
ttt-admin.roles.clear: Очистити список, дозволивши грати всім
ttt-admin.cooldown: Установити учасникам паузу між викликами
ttt-admin.cooldown.seconds: Пауза в секундах або 0, щоб її вимкнути
ttt-admin.one-game: Дозволити лише одну партію за раз у кожному каналі
ttt-admin.one-game.enabled: Чи діє обмеження
ttt-admin.clock: Установити звичайний час на хід
ttt-admin.clock.seconds: Секунд на хід (якщо не вказано — стандартне значення бота)
ttt-admin.language: Вибрати мову ігрового поля
ttt-admin.language.language: Мова (типово мова сервера)
ttt-admin.hints: Дозволити або заборонити підказки
ttt-admin.hints.enabled: Чи дозволено підказки
ttt-admin.emoji: Показувати знаки як емодзі
ttt-admin.emoji.x: Емодзі для X (типово літера)
ttt-admin.emoji.o: Емодзі для O (типово літера)
ttt-admin.end: Завершити партію в цьому каналі без результату
ttt-admin.end.player: Будь-хто з її гравців
ttt-admin.reset: Видалити статистику й таблицю лідерів цього сервера

shape.line: Лінія
side.random: Випадково
level.easy: Легкий
level.medium: Середній
level.hard: Складний
level.perfect: Ідеальний
pace.blitz: Бліц
pace.normal: Звичайний
pace.daily: Хід на день
period.month: Цей місяць
period.all_time: Весь час
