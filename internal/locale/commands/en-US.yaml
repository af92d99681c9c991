# What Discord shows in its command picker. Each text holds 100 characters at most.
language: English # This language's name for itself.
menu.challenge: Challenge to tic-tac-toe # 32 characters at most.

ttt: Play tic-tac-toe, from 3×3 to 5×5
ttt.new: Challenge a person or the computer
ttt.new.rows: Rows on the board (3, or this server's usual board, if left out)
ttt.new.cols: Columns on the board (3, or this server's usual board, if left out)
ttt.new.length: Marks in a row to win (3 if a side is 3, otherwise 4)
ttt.new.opponent: Who to play. Pick this bot for the computer, or leave out to let anyone accept
ttt.new.shape: Win with a line, or with an L on a board larger than 3×3
ttt.new.side: Your mark. X moves first (random if left out)
ttt.new.level: How well the computer plays (Medium if left out)
ttt.new.pace: "Time per move: 30 seconds, the usual time here, or 24 hours"
ttt.new.hints: Whether players may ask for hints (yes if left out)
ttt.new.swap: Let the second player take over X's first move (no if left out)
ttt.new.games: Play a match of up to this many games, taking turns to go first (1 if left out)
ttt.move: Make your move by naming a cell
ttt.move.cell: A column letter and a row number, such as b2
ttt.board: Bring your game to the bottom of the channel
ttt.board.text: Describe the board in words instead, in private, for a screen reader
ttt.games: List your running games and challenges
ttt.hint: See a best move, in private
ttt.draw: Offer a draw, or accept one
ttt.undo: Take back your last move against the computer
ttt.resign: Give up your game in this channel. Before both have moved, this aborts it
ttt.resign.match: Give up the whole match, not only this game
ttt.review: See where your last game here was decided
ttt.analyze: Explore a position in private, with the value of every move
ttt.analyze.position: A variant (4x4/L), a game (3x3/3 b2 b1) or a board (3x3/3 .O./.X./...)
ttt.puzzle: Solve today's puzzle, in private
ttt.puzzle.length: Get a practice puzzle instead, which takes this many moves to win
ttt.puzzle.theme: Practice one idea instead. It gets harder as you succeed
ttt.puzzle.shape: Practice only with lines, or only with the L
ttt.stats: See someone's wins, losses and draws here
ttt.stats.user: Whose record to see (yours if left out)
ttt.history: List your finished games here
ttt.history.user: For admins, whose games to show
ttt.leaderboard: Show who has the most points here
ttt.leaderboard.period: This month (if left out), last month or all time
ttt.champions: List those who have won a month or an arena here
ttt.forget: Erase yourself from this bot's records
ttt.help: Learn how to play

ttt-admin: Set up tic-tac-toe for this server
ttt-admin.show: See the settings
ttt-admin.channels: Allow games only in some channels
ttt-admin.channels.add: A channel, forum or thread to allow. Its threads and posts are allowed too
ttt-admin.channels.remove: A channel, forum or thread to take off the list
ttt-admin.channels.clear: Empty the list, which allows every channel
ttt-admin.roles: Allow only some roles to play
ttt-admin.roles.add: A role to allow
ttt-admin.roles.remove: A role to take off the list
ttt-admin.roles.clear: Empty the list, which allows everyone
ttt-admin.threads: Play each game between people in a thread of its own
ttt-admin.threads.enabled: Whether games get threads
ttt-admin.cooldown: Make members wait between challenges to other people
ttt-admin.cooldown.seconds: The wait in seconds, or 0 for none
ttt-admin.one-game: Allow only one game at a time in each channel
ttt-admin.one-game.enabled: Whether the limit applies
ttt-admin.clock: Set the usual time per move
ttt-admin.clock.seconds: Seconds per move (the bot's default if left out)
ttt-admin.defaults: Set the board and pace that /ttt new offers. With no options, go back to the usual
ttt-admin.defaults.rows: Rows on the board (3 if left out)
ttt-admin.defaults.cols: Columns on the board (3 if left out)
ttt-admin.defaults.length: Marks in a row to win (3 if a side is 3, otherwise 4)
ttt-admin.defaults.shape: Win with a line, or with an L on a board larger than 3×3
ttt-admin.defaults.pace: "Time per move: 30 seconds, the usual time here, or 24 hours"
ttt-admin.language: Set the language of boards
ttt-admin.language.language: The language (the server's own if left out)
ttt-admin.hints: Allow or forbid hints
ttt-admin.hints.enabled: Whether hints are allowed
ttt-admin.emoji: Show the marks as emoji. Leave out both options to go back to letters
ttt-admin.emoji.x: The emoji for X, or the letter X to remove it
ttt-admin.emoji.o: The emoji for O, or the letter O to remove it
ttt-admin.announce: Post each month's top three players
ttt-admin.announce.channel: Where to post them (leave it out to stop posting)
ttt-admin.activity: See how many games and players the last day, week and month had
ttt-admin.block: Stop someone from starting or joining games in this server
ttt-admin.block.player: Who to block. Paste the user id of someone who has left
ttt-admin.unblock: Let a blocked person play again
ttt-admin.unblock.player: Who to unblock. Paste the user id of someone who has left
ttt-admin.end: End a game in this channel or its threads with no result, or cancel a challenge
ttt-admin.end.player: Either of its players
ttt-admin.erase: Erase one person's points in this server
ttt-admin.erase.player: Whose points to erase. Paste the user id of someone who has left
ttt-admin.reset: Erase this server's records and leaderboard
ttt-admin.arena: Hold a timed event here, in which whoever joins is paired again and again
ttt-admin.arena.minutes: How long it lasts, from 1 to 180 minutes
ttt-admin.arena.rows: Rows on the board (5 if left out)
ttt-admin.arena.cols: Columns on the board (5 if left out)
ttt-admin.arena.length: Marks in a row to win (3 if a side is 3, otherwise 4)
ttt-admin.arena.shape: Win with a line, or with an L on a board larger than 3×3
ttt-admin.arena.start: "When it starts, in the season's time zone: 18:00, Sat 6pm or 2027-01-09 18:00 (now if left out)"
ttt-admin.season: Run a daily puzzle, a weekly arena and monthly champions. With no options, see the season
ttt-admin.season.channel: Where to hold the season
ttt-admin.season.timezone: The time zone of arenas, such as Europe/Berlin (UTC at first)
ttt-admin.season.arena: When the weekly arena starts, such as Sat 18:00 or saturday 6pm (Sat 18:00 at first)
ttt-admin.season.ping: A role to ping when the weekly arena starts
ttt-admin.season.champion: A role for each month's winner. You and I both need Manage Roles for this

shape.line: Line
theme.fork: Fork # One move that makes two threats.
theme.defend: Defend
theme.chain: Forcing chain # A series of threats that ends in a fork.
side.random: Random
level.easy: Easy
level.medium: Medium
level.hard: Hard
level.perfect: Perfect
pace.blitz: Blitz
pace.normal: Normal
pace.daily: Daily
period.month: This month
period.last_month: Last month
period.all_time: All time
