# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
language: 简体中文
menu.challenge: 发起井字棋挑战

ttt: 玩井字棋，棋盘从 3×3 到 5×5
ttt.new: 向其他人或电脑发起挑战
ttt.new.rows: "棋盘行数（默认为 3，或按本服务器的默认棋盘）"
ttt.new.cols: "棋盘列数（默认为 3，或按本服务器的默认棋盘）"
ttt.new.length: 获胜所需的连子数（有一边为 3 时默认为 3，否则为 4）
ttt.new.opponent: 对手。选择本机器人即与电脑对战，留空则任何人都可应战
ttt.new.shape: 连成直线获胜，或在大于 3×3 的棋盘上连成 L 形获胜
ttt.new.side: 你的棋子。X 先手（默认随机）
ttt.new.level: 电脑的水平（默认为中等）
ttt.new.pace: 每步限时：30 秒、此处的常规时间或 24 小时
ttt.new.hints: 是否允许玩家使用提示（默认允许）
ttt.new.swap: 允许后手交换，接手 X 的第一步（默认不允许）
ttt.new.games: 进行一场比赛的最多局数，双方轮流先手（默认为 1）
ttt.move: 输入格子坐标来落子
ttt.move.cell: 列字母加行号，例如 b2
ttt.board: 把你的对局移到频道底部
ttt.board.text: 改用文字描述棋盘，供屏幕阅读器使用，仅自己可见
ttt.games: 列出你进行中的对局和挑战
ttt.hint: 查看最佳着法，仅自己可见
ttt.draw: 提和或同意和棋
ttt.undo: 与电脑对战时悔一步棋
ttt.resign: 在本频道的对局中认输。若双方尚未各走一步，则中止对局
ttt.resign.match: 整场比赛认输，而不只是本局
ttt.review: 查看你在这里上一局的胜负关键
ttt.analyze: 研究局面并查看每步的评估，仅自己可见
ttt.analyze.position: 玩法（4x4/L）、棋谱（3x3/3 b2 b1）或棋盘（3x3/3 .O./.X./...）
ttt.puzzle: 解今日谜题，仅自己可见
ttt.puzzle.length: 改做一道练习谜题，需用这么多步获胜
ttt.puzzle.theme: "改为练习一种战术。难度会随着你解题成功而提高"
ttt.puzzle.shape: "只练直线，或只练 L 形"
ttt.stats: 查看某人在这里的胜、负、和战绩
ttt.stats.user: 要查看谁的战绩（默认为自己）
ttt.history: 列出你在这里已结束的对局
ttt.history.user: "要查看谁的对局（仅限管理员）"
ttt.leaderboard: 查看这里谁的积分最高
ttt.leaderboard.period: 本月（默认）、上月或全部时间
ttt.champions: "列出这里的月度冠军和竞技场冠军"
ttt.forget: 从本机器人的记录中删除你的数据
ttt.help: 了解玩法

ttt-admin: 设置本服务器的井字棋
ttt-admin.show: 查看设置
ttt-admin.channels: 仅允许在部分频道对局
ttt-admin.channels.add: 要允许的频道、论坛或子区。其中的子区和帖子也会被允许
ttt-admin.channels.remove: 要从列表中移除的频道、论坛或子区
ttt-admin.channels.clear: 清空列表，即允许所有频道
ttt-admin.roles: 仅允许部分身份组对局
ttt-admin.roles.add: 要允许的身份组
ttt-admin.roles.remove: 要从列表中移除的身份组
ttt-admin.roles.clear: 清空列表，即允许所有人
ttt-admin.threads: 让每场真人对局在单独的子区中进行
ttt-admin.threads.enabled: 是否为对局创建子区
ttt-admin.cooldown: 设置成员两次向他人发起挑战之间的等待时间
ttt-admin.cooldown.seconds: 等待秒数，0 表示无需等待
ttt-admin.one-game: 每个频道同时只允许一场对局
ttt-admin.one-game.enabled: 是否启用此限制
ttt-admin.clock: 设置常规的每步限时
ttt-admin.clock.seconds: 每步秒数（留空则使用机器人的默认值）
ttt-admin.defaults: "设置 /ttt new 的默认棋盘和节奏。不填选项则恢复原样"
ttt-admin.defaults.rows: "棋盘行数（默认为 3）"
ttt-admin.defaults.cols: "棋盘列数（默认为 3）"
ttt-admin.defaults.length: "获胜所需的连子数（有一边为 3 时默认为 3，否则为 4）"
ttt-admin.defaults.shape: "连成直线获胜，或在大于 3×3 的棋盘上连成 L 形获胜"
ttt-admin.defaults.pace: "每步限时：30 秒、此处的常规时间或 24 小时"
ttt-admin.language: 设置棋盘的语言
ttt-admin.language.language: 语言（默认跟随服务器）
ttt-admin.hints: 允许或禁止提示
ttt-admin.hints.enabled: 是否允许提示
ttt-admin.emoji: 用表情符号显示棋子。两个选项都留空则恢复为字母
ttt-admin.emoji.x: X 的表情符号，输入字母 X 则移除
ttt-admin.emoji.o: O 的表情符号，输入字母 O 则移除
ttt-admin.announce: 发布每月前三名玩家
ttt-admin.announce.channel: 发布到哪里（留空则停止发布）
ttt-admin.activity: 查看最近一天、一周和一个月的对局数和玩家数
ttt-admin.block: 禁止某人在本服务器发起或加入对局
ttt-admin.block.player: 要封禁的人。若对方已离开，请粘贴其用户 ID
ttt-admin.unblock: 允许被封禁的人重新对局
ttt-admin.unblock.player: 要解封的人。若对方已离开，请粘贴其用户 ID
ttt-admin.end: "终止本频道或其子区的一场对局且不计结果，或取消一个挑战"
ttt-admin.end.player: 该对局的任意一方
ttt-admin.erase: 清除某人在本服务器的积分
ttt-admin.erase.player: 要清除谁的积分。若对方已离开，请粘贴其用户 ID
ttt-admin.reset: 清除本服务器的记录和排行榜
ttt-admin.arena: 在这里举办限时活动，加入者会不断被匹配对局
ttt-admin.arena.minutes: 持续时间，1 到 180 分钟
ttt-admin.arena.rows: 棋盘行数（默认为 5）
ttt-admin.arena.cols: 棋盘列数（默认为 5）
ttt-admin.arena.length: 获胜所需的连子数（有一边为 3 时默认为 3，否则为 4）
ttt-admin.arena.shape: 连成直线获胜，或在大于 3×3 的棋盘上连成 L 形获胜
ttt-admin.arena.start: "开始时间，按赛季时区：18:00、Sat 6pm 或 2027-01-09 18:00（默认立即开始）"
ttt-admin.season: "举办每日谜题、每周竞技场和月度冠军评选。不填选项则查看赛季"
ttt-admin.season.channel: "在哪里举办赛季"
ttt-admin.season.timezone: "竞技场的时区，例如 Europe/Berlin（初始为 UTC）"
ttt-admin.season.arena: "每周竞技场的开始时间，例如 Sat 18:00 或 saturday 6pm（初始为 Sat 18:00）"
ttt-admin.season.ping: "每周竞技场开始时要提醒的身份组"
ttt-admin.season.champion: "授予月度冠军的身份组。你和我都需要“管理身份组”权限"

shape.line: 直线
theme.fork: "双重威胁"
theme.defend: "防守"
theme.chain: "连续威胁"
side.random: 随机
level.easy: 简单
level.medium: 中等
level.hard: 困难
level.perfect: 完美
pace.blitz: 快棋
pace.normal: 常规
pace.daily: 每日一步
period.month: 本月
period.last_month: 上月
period.all_time: 全部时间
