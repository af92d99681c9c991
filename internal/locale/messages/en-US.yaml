# Keep every {{.Placeholder}} and every `command` as it is. A placeholder for a person
# becomes a mention, and {{.When}} becomes a countdown such as "in 5 minutes".

working: One moment…
someone: A former player
apology: Sorry, something went wrong on my side. Nothing was lost; please try again in a moment.

time.seconds: {one: "{{.Count}} second", other: "{{.Count}} seconds"}
time.minutes: {one: "{{.Count}} minute", other: "{{.Count}} minutes"}
time.hours: {one: "{{.Count}} hour", other: "{{.Count}} hours"}

count.games: {one: "{{.Count}} game", other: "{{.Count}} games"}
count.players: {one: "{{.Count}} player", other: "{{.Count}} players"}
list.more: {one: "…and {{.Count}} more", other: "…and {{.Count}} more"}

goal.line: {one: "{{.Count}} in a row", other: "{{.Count}} in a row"}
goal.l: make an L
goal.l_explained: An L is three in a row or column, plus one at a right angle to either end.
swap.explained: "**Swap:** after X's first move, the second player may click Swap to take over X. The first player then moves as O."

# A button's label holds 34 characters at most.
button.accept: Accept
button.decline: Decline
button.cancel: Cancel
button.computer: Play the computer
button.hint: Hint
button.costly_hint: Hint (no points)
button.show_all: Show all
button.resign: Resign
button.confirm_resign: Yes, resign
button.resign_match: Resign the match
button.abort: Abort
button.confirm_abort: Yes, abort
button.keep_playing: Keep playing
button.swap: Swap
button.make_fair: Make it fair
button.next_level: "Next level: {{.Level}}"
button.offer_draw: Offer draw
button.accept_draw: Accept draw ({{.Mark}})
button.undo: Undo
button.rematch: Rematch
button.review: Review
button.share: Share
button.retry: Retry from here
button.retry_move: Retry from move {{.Number}}
button.retry_swap: Retry the choice to swap
button.previous: Previous
button.next: Next
button.confirm_erase: Yes, erase

# The menus on a challenge's card. Each text holds 60 characters at most.
choose.board: Change the board
choose.classic: "Classic: 3×3, three in a row"
choose.four_in_a_row: "Big board: 5×5, four in a row"
choose.small_l: "Fair L: 3×4, make an L"
choose.large_l: "Big L: 5×5, with the swap"
choose.pace: Change the pace
choose.blitz: "Blitz: 30 seconds a move"
choose.normal: Normal pace
choose.daily: "Daily: 24 hours a move"
choose.level: Change the computer's level
choose.easy: "Computer: Easy"
choose.medium: "Computer: Medium"
choose.hard: "Computer: Hard"
choose.perfect: "Computer: Perfect"

card.title: Tic-tac-toe challenge
card.direct: "{{.Challenger}} challenges {{.Opponent}}."
card.open: "{{.Challenger}} is looking for an opponent. Anyone can accept."
card.size: "**Board:** {{.Size}}"
card.goal: "**Goal:** {{.Goal}}"
card.clock: "**Clock:** {{.Time}} per move"
card.sides: "**Sides:** {{.Challenger}} plays {{.Mark}} (X moves first)"
card.random_sides: "**Sides:** random (X moves first)"
card.no_hints: "**Hints:** off"
card.match: {one: "**Match:** {{.Count}} game", other: "**Match:** up to {{.Count}} games, taking turns to go first"}
card.level: "**Computer:** {{.Level}}, to play while you wait"
card.forced: With perfect play, X always wins on this board.
card.forced_by_swap: With perfect play, the second player swaps and always wins on this board.
card.unfair: So this game scores no points, unless the challenger makes it fair.
card.no_l: The L needs a board larger than 3×3 and a length above 3, so this game is three in a row.
card.expires: This challenge expires {{.When}}

closed.declined: "{{.Opponent}} declined the challenge from {{.Challenger}}."
closed.cancelled: "{{.Challenger}} cancelled this challenge."
closed.expired: The challenge from {{.Challenger}} expired.
closed.replaced: "{{.Challenger}} replaced this challenge with a newer one."

ping.accepted: "{{.User}}, {{.Opponent}} accepted your challenge."
ping.your_move: "{{.User}}, it's your move. Time runs out {{.When}}."
ping.rematch: "{{.User}}, {{.Opponent}} offers you a rematch."

thread.players: "{{.Challenger}} against {{.Opponent}}"
thread.starting: Starting a thread for this game…
thread.link: The board is in {{.Thread}}.
thread.forbidden: Games in {{.Channel}} get no thread, because I need the permissions View Channel, Create Public Threads and Send Messages in Threads there.
thread.impossible: Games in {{.Channel}} get no thread, because that kind of channel cannot have threads.
thread.too_many: The last game in {{.Channel}} got no thread, because the server has too many active threads.
thread.refused: The last game in {{.Channel}} got no thread, because Discord did not create it.

board.hinted: took a hint
board.turn: "**{{.Mark}} to move:** {{.User}}"
board.thinking: "{{.User}} is thinking…"
board.last_move: "Last move: {{.Mark}} {{.Cell}}"
board.no_move: No moves yet
board.swapped: "{{.User}} swapped, and took over {{.Cell}}"
board.deadline: Time runs out {{.When}}
board.series: "Game {{.Number}} of the series: {{.Score}}"
board.draw_offered: "{{.User}} offers a draw"
board.rematch_offered: "{{.User}} offers a rematch"
board.gone: That message has just been replaced or deleted. `/ttt games` links to your games.

words.row: "Row {{.Number}}: {{.Cells}}."
words.empty: empty

match.score: "Game {{.Number}} of {{.Games}}: {{.Score}}"
match.won: "{{.Winner}} wins the match"
match.resigned: "{{.Winner}} wins the match by resignation"
match.tied: The match is tied
match.called_off: The match is called off

result.completed: "{{.Winner}} wins with {{.Cells}}"
result.resigned: "{{.Winner}} wins by resignation"
result.timed_out: "{{.Winner}} wins on time"
result.blocked: "It's a draw: nobody can win any more"
result.agreed: It's a draw by agreement
result.stopped: Ended by an admin, with no result
result.called_off: "Called off: time ran out before both had moved"
result.drawn_on_time: "It's a draw: time ran out, but the other player could no longer win"
result.aborted: Aborted by {{.User}} before both had moved
result.not_shown: "Called off: I could not show the board"
result.interrupted: "Called off: someone accepted the waiting challenge"

points.scored: "Points: {{.Points}}"
points.no_result: "No points: the game has no result"
points.computer: No points against the computer
points.unfair: "No points: one side could force a win"
points.pair_limit: "No points: these two had already played {{.Games}} games that day"
points.winner_left: "No points: the winner left before playing the other side"
points.unknown: This game's points were not recorded separately

resign.ask: Resign this game? It counts as a loss.
resign.done: You resigned.
resign.kept: The game goes on.
abort.ask: Abort this game? It ends with no result and no points.
abort.owes_other_side: "You had the stronger side in the previous game. If you won it, leaving now takes those points back."
abort.done: You aborted the game.
forget.ask: Erase your stats, history, points, puzzles and challenges, in every server and DM? Your opponents keep their own results, without your name. This cannot be undone.
forget.done: You have been erased from the records.
reset.ask: Erase every finished game in this server, with all stats and points? Settings and running games stay. This cannot be undone.
reset.done: This server's records have been erased.
erase.ask: Erase all the points of {{.User}} in this server? Their games stay in the history. This cannot be undone.
erase.done: Their points have been erased.
erase.begun: Erasing has begun. It will finish by itself, even if that takes a while.
end.done: That game has been ended.

games.title: Your games and challenges
games.none: You have no game running and no challenge waiting. Start one with `/ttt new`.
games.your_turn: "**Your turn** against {{.User}}, time runs out {{.When}}"
games.their_turn: Waiting for {{.User}} to move
games.received: "**Challenge** from {{.User}}, expires {{.When}}"
games.sent: Your challenge to {{.User}}, expires {{.When}}
games.open: Your open challenge, expires {{.When}}

records.empty: No finished games here yet. Start one with `/ttt new`.
stats.title: Stats for {{.User}}
stats.people: "**Against people:** {{.Tally}}"
stats.you: "**Against you:** {{.Tally}}"
stats.computer: "**Against the computer ({{.Level}}):** {{.Tally}}"
stats.streak: {one: "**Streak:** {{.Count}} win", other: "**Streak:** {{.Count}} wins"}
stats.won: {one: "{{.Count}} win", other: "{{.Count}} wins"}
stats.lost: {one: "{{.Count}} loss", other: "{{.Count}} losses"}
stats.drawn: {one: "{{.Count}} draw", other: "{{.Count}} draws"}
history.title: Your games
leaderboard.month: Leaderboard for this month
leaderboard.last_month: Leaderboard for last month
leaderboard.all_time: All-time leaderboard
leaderboard.points: {one: "{{.Count}} point", other: "{{.Count}} points"}
leaderboard.empty: Nobody is here yet. Play a person with `/ttt new`.
leaderboard.scoring: "A win scores {{.Win}} and a draw {{.Draw}}, in fair games against people and without hints. Only the first {{.Games}} games each day between the same two people score."
leaderboard.ties: Of players with equal points, the one with fewer games ranks higher.
leaderboard.announcement: The top tic-tac-toe players of {{.Month}}
activity.title: Activity in this server
activity.days: {one: "Last {{.Count}} day", other: "Last {{.Count}} days"}
activity.note: This counts games that were won or drawn, including those against the computer.

settings.title: Tic-tac-toe settings
settings.channels: Channels
settings.all_channels: all
settings.roles: Roles
settings.everyone: everyone
settings.blocked: Blocked
settings.nobody: nobody
settings.threads: A thread for each game
settings.cooldown: Wait between challenges
settings.one_game: One game at a time per channel
settings.clock: Time per move
settings.language: Language of boards
settings.servers_own: the server's own
settings.hints: Hints
settings.marks: Marks
settings.announce: Monthly top three
settings.on: "on"
settings.off: "off"
settings.note: Changes apply to new games.

# An arena is a timed event. Where a text names the Join button, use the same word as button.join.
button.join: Join
button.leave: Leave
button.my_place: My place # In the standings.
button.stop_arena: Stop (admins)
button.confirm_stop: Yes, stop
arena.title: Tic-tac-toe arena
arena.invitation: Join or leave at any time. Whenever you are free, I find you an opponent and ping you with your board.
arena.two_games: "**Two games:** X can force a win here, so each pair plays once on each side. Whoever skips the second game loses it."
arena.empty: Nobody has joined yet.
arena.has_left: has left # Follows a player's line in the standings.
arena.paused_note: Paused for letting a game be called off. Click Join to go on.
arena.scoring: A win scores {{.Win}} and a draw {{.Draw}}. A draw cannot be agreed.
arena.ties: A tie goes to whoever has more wins, then to whoever reached those points first, then to whoever joined first.
arena.ends: "**The arena ends {{.When}}.** Games that are running then still count."
arena.ending: "**No new pairings start.** The winner is named when the last games have finished."
arena.winner: "{{.Winner}} wins"
arena.no_winner: The arena is over. It has no winner, because nobody scored.
arena.joined: You have joined the arena.
arena.left: You have left the arena. Your points stay, and a game that has begun still counts. Click Join to come back.
arena.place: "**Place {{.Place}} of {{.Players}}**"
arena.no_place: You have no place in this arena's standings.
arena.you_wait: I will ping you with your board as soon as I have an opponent for you.
arena.you_are_busy: You have another game in this channel. I will find you an opponent once it is over.
arena.you_play: You have an arena game running. `/ttt games` links to it.
arena.you_are_paused: You are paused, because you aborted your last game or did not make your first move in time. Click Join to go on.
arena.ask_stop: Stop this arena now? Running games finish and count, and then the winner is named.
arena.stopped: The arena has been stopped. Its card will name the winner once no game is running.
arena.game: Arena game
arena.counted: This result counts in the arena, whether or not it scores for the leaderboard.
arena.forfeited: In the arena, the second game counts as a loss for {{.User}}.
arena.paused: "{{.User}} gets no more arena games until they click Join again."
refusal.arena_duration: An arena lasts from 1 to 180 minutes. Choose a time in that range.
refusal.arena_no_access: I cannot post boards here by myself. Add me to this server, give me the permissions View Channel and Send Messages here (in a thread, Send Messages in Threads), and try again.
refusal.arena_not_listed: Games are not allowed in this channel. Allow it with `/ttt-admin channels`, or hold the arena in a channel that is allowed.
refusal.arena_occupied: This channel already has an arena. Wait until its last game has finished, stop it, or use another channel.
refusal.arena_over: That arena has ended. You can still play with `/ttt new`.
refusal.arena_not_found: That arena has ended, and is no longer stored.
refusal.arena_full: Sorry, this arena is full. You can still play with `/ttt new`.
refusal.arena_joined: You are already in this arena. I will ping you with each new board.
refusal.arena_not_joined: You are not in this arena. Click Join to take part.

hint.wins_now: "**{{.Cell}}** wins right now."
hint.blocks: "**{{.Cell}}** blocks your opponent's winning move."
hint.forks: "**{{.Cell}}** makes two threats at once, and only one can be blocked."
hint.wins_later: {one: "**{{.Cell}}** wins in {{.Count}} move, against any defence.", other: "**{{.Cell}}** wins in {{.Count}} moves, against any defence."}
hint.only_draw: "**{{.Cell}}** is the only move that holds the draw."
hint.draws: "**{{.Cell}}** holds the draw. Nobody can force a win from here."
hint.delays: "**{{.Cell}}** holds out longest."
hint.also_wins: {one: "It also wins in {{.Count}} move.", other: "It also wins in {{.Count}} moves."}
hint.lost: {one: "The position is lost: your opponent can win in {{.Count}} move.", other: "The position is lost: your opponent can win in {{.Count}} moves, if they find them."}
hint.legend: "With best play: +2 wins in 2 moves, = draws, and −2 loses in 2."
hint.cost: Because you took a hint, you score no points for this game.
# Each of the next three is a line below the advice. {{.Cells}} is "a1 b1 c1" in the first, and "a3 or c1" in the second.
hint.stops: They were about to complete {{.Cells}}.
hint.threats: Next turn you win with {{.Cells}}, whichever is still free.
hint.main_line: "If your opponent defends best, it goes: {{.Moves}}"
# A choice of cells, such as "a1, b2 or c3".
hint.either: "{{.Others}} or {{.Last}}"
hint.for_first_move: This hint is for the first move.
hint.for_move: This hint is for move {{.Number}}, after {{.Mark}} played {{.Cell}}.
# Hints in a game with the swap. An opening is the game's first move, and "Swap" is the text of button.swap.
hint.opening_draws: "**{{.Cell}}** holds the draw, whether or not your opponent swaps."
hint.avoid_strong_opening: A winning opening would backfire, because your opponent could take it over.
hint.every_opening_loses: "Every opening loses against perfect play here: your opponent swaps if it is strong, and beats it if it is weak."
hint.swap_wins: {one: "Click **Swap** to take over **{{.Cell}}**. You then win in {{.Count}} move, against any defence.", other: "Click **Swap** to take over **{{.Cell}}**. You then win in {{.Count}} moves, against any defence."}
hint.swap_draws: Swapping would hold the draw too.
hint.swap_loses: "Don't swap: you would take over an opening that loses."
hint.legend_opening: An opening that wins counts as a loss here, because your opponent could take it over.
hint.legend_swap: These values are for moving as O, without swapping.

review.title: Game review
review.picture: "The board, with the moves numbered and the mistakes marked. The game: {{.Game}}"
review.lost_for_o: "Against perfect play, this board is lost for {{.User}} from the start: X can always force a win on it."
review.lost_for_opener: "Against perfect play, this board is lost for {{.User}} from the start: with the swap, the second player can always force a win on it."
review.swapped: "{{.First}} opened with {{.Cell}}, and {{.Second}} swapped to take over X."
review.preset: {one: "This was a retry. It started with {{.Count}} move from an earlier game, which is not judged here.", other: "This was a retry. It started with {{.Count}} moves from an earlier game, which are not judged here."}
# A mistake has one of the next two titles. Below it come one "allowed" sentence and one "missed" sentence. Keep them short.
review.move: "**Move {{.Number}}: {{.Cell}}**, by {{.User}}"
review.wrong_swap: "**Swapping to take over {{.Cell}}**, by {{.User}}"
review.allowed_win_now: It allowed the opponent to win at once with {{.Cell}}.
review.allowed_win: {one: "It allowed the opponent to force a win in {{.Count}} move, starting with {{.Cell}}.", other: "It allowed the opponent to force a win in {{.Count}} moves, starting with {{.Cell}}."}
review.allowed_draw: It allowed the opponent to hold a draw with {{.Cell}}.
review.allowed_swap: It allowed the opponent to swap and take over a winning opening.
review.missed_draw: Playing {{.Cells}} would have held the draw.
review.missed_win_now: Playing {{.Cell}} would have won at once.
review.missed_win_later: {one: "Playing {{.Cell}} would have won in {{.Count}} move.", other: "Playing {{.Cell}} would have won in {{.Count}} moves."}
review.missed_swap: {one: "Swapping to take over {{.Cell}} would have won in {{.Count}} move.", other: "Swapping to take over {{.Cell}} would have won in {{.Count}} moves."}
review.left_out: {one: "{{.Count}} more mistake did not fit here. Click Analyze to go through the whole game.", other: "{{.Count}} more mistakes did not fit here. Click Analyze to go through the whole game."}
review.flawless: No move changed the outcome.
# How the position stood at a resignation, an agreed draw or a timeout.
review.ended_level: When the game ended, nobody could force a win.
review.ended_winning: {one: "When the game ended, {{.User}} could force a win in {{.Count}} move.", other: "When the game ended, {{.User}} could force a win in {{.Count}} moves."}
review.shared_by: Shared by {{.User}}
review.shared: The review is now in the channel.
review.share_again: You clicked Share a moment ago. You can share this review again {{.When}}.
# On the board of a game that was started from a review.
review.retry_note: This is a retry from an earlier game. It is practice, and does not count in your stats.
review.resign_retry: Resign this retry? It does not count as a loss.

help.title: Tic-tac-toe
help.start: "**Try this first:** `/ttt new`, then click **Play the computer** or wait for someone to accept. The menu on the challenge has bigger boards: try 5×5 with four in a row."
help.puzzle: "**Every day:** `/ttt puzzle` has a new position to win."
help.rules: X moves first. Complete a line along a row, a column or a diagonal to win, or on some boards an L. Running out of time loses the game.
help.orders: A 5×5 board can be filled in {{.Number}} different orders.

# The puzzle. The user always plays X, and the bot defends as O. {{.Cell}} and {{.Reply}} become
# cells such as b2, and {{.Moves}} becomes a line such as "X b2 → O c3 → X a1".
button.give_up: Give up
button.another: Another # Another puzzle.
button.share_puzzle: Share
button.try_puzzle: Try this puzzle
puzzle.daily: Daily puzzle for {{.Date}}
puzzle.practice: Practice puzzle
puzzle.task: {one: "**X to move and win in {{.Count}}**", other: "**X to move and win in {{.Count}}**"} # The count is of X's moves.
puzzle.explained: You play X, and only your moves count. Just one first move wins.
puzzle.right: "**{{.Cell}}** is right. O answers **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** wins too slowly: O answers **{{.Reply}}** and holds out longer. Try again."
puzzle.only_draws: "**{{.Cell}}** does not win: O answers **{{.Reply}}** and holds the draw. Try again."
puzzle.loses: "**{{.Cell}}** lets O win: {{.Moves}}. Try again."
puzzle.solved_at_once: Puzzle solved on the first try
puzzle.solved: {one: "Puzzle solved in {{.Count}} try", other: "Puzzle solved in {{.Count}} tries"}
puzzle.solution: "You gave up. **The solution:** {{.Moves}}"
puzzle.choose_length: Another, at a length that you choose # A menu: 100 characters at most, as for the next.
puzzle.length: {one: "Win in {{.Count}} move", other: "Win in {{.Count}} moves"}
puzzle.shared: {one: "{{.User}} solved it in {{.Count}} try.", other: "{{.User}} solved it in {{.Count}} tries."}
puzzle.streak: {one: "**Puzzle streak:** {{.Count}} day", other: "**Puzzle streak:** {{.Count}} days"}
puzzle.best_streak: {one: "longest: {{.Count}} day", other: "longest: {{.Count}} days"} # Follows puzzle.streak.
puzzle.total: {one: "**Daily puzzles:** {{.Count}} solved", other: "**Daily puzzles:** {{.Count}} solved"}
puzzle.today_unopened: today's is not started # This and the next three follow puzzle.total.
puzzle.today_started: today's is in progress
puzzle.today_solved: today's is solved
puzzle.today_given_up: today's was given up
puzzle.not_found: That puzzle is no longer stored. Get today's with `/ttt puzzle`.
puzzle.just_shared: You have just shared this result. You can share it again in a minute.

# The analysis board. {{.Mark}} and {{.Opponent}} become X or O. The four
# buttons after Analyze step through a game and share a row, so keep them short.
button.analyze: Analyze
button.first: Start
button.back: Back
button.forward: Forward
button.last: End
analysis.title: Analysis
analysis.to_move: "**{{.Mark}} to move.**"
analysis.winning: {one: "**{{.Mark}} to move.** {{.Mark}} wins in {{.Count}} move.", other: "**{{.Mark}} to move.** {{.Mark}} wins in {{.Count}} moves."}
analysis.losing: {one: "**{{.Mark}} to move.** {{.Opponent}} wins in {{.Count}} move.", other: "**{{.Mark}} to move.** {{.Opponent}} wins in {{.Count}} moves."}
analysis.even: "**{{.Mark}} to move.** Best play is a draw."
analysis.won: "**{{.Mark}} has won.**"
analysis.drawn: "**It's a draw.**"
analysis.next_move: "Next move: {{.Mark}} {{.Cell}}"
analysis.variation: You have left the game's moves
analysis.playing: You are playing this variant against a person, so you can't analyze it until that game is over. `/ttt games` shows where it is.
analysis.daily_puzzle: That position would give away today's puzzle. Solve it or give it up first, with `/ttt puzzle`.

# What is wrong with a position given to /ttt analyze. A variant is a board's size and its goal.
position.examples: Give a variant such as `4x4/L`, a game such as `3x3/3 b2 b1`, or a board such as `3x3/3 .O./.X./...`
position.too_long: That text is too long. The limit on characters is {{.Limit}}.
position.no_variant: "That doesn't start with a variant: the rows, the columns and the win length, such as `4x5/4`."
position.bad_size: That variant's size is out of range. A board has 3 to 5 rows and 3 to 5 columns.
position.bad_length: That win length doesn't fit. It runs from 3 to the board's longer side.
position.no_room_for_l: The L needs a board larger than 3×3.
position.bad_board: I can't read that board. Write rows of equal length with `X`, `O` and `.`, and put `/` between them.
position.size_differs: That board doesn't have the rows and columns that its variant names.
position.mark_count: "No game reaches that board: X moves first, so X has as many marks as O, or one more."
position.both_won: "No game reaches that board: both X and O have won."
position.played_after_win: "No game reaches that board: play went on after a win."
position.not_a_cell: Move {{.Number}} isn't a cell. A cell is a column letter and a row number, such as `b2`.
position.off_board: Move {{.Number}} is off the board.
position.taken: Move {{.Number}} is on a cell that is already taken.
position.move_after_end: Move {{.Number}} comes after the end of the game.

refusal.unknown: I don't know that button or command. Use `/ttt help` to see what I can do.
refusal.too_fast: You are sending too much at once. Wait a few seconds, then try again.
refusal.size: A board has 3 to 5 rows and 3 to 5 columns. Choose a size in that range.
refusal.length: That win length doesn't fit the board. Choose a shorter `length`, or more `rows` or `cols`.
refusal.not_a_cell: That isn't a cell. Type a column letter and a row number, such as `b2`.
refusal.off_board: That cell is off the board. Pick a cell that still shows its name.
refusal.taken: That cell is taken. Pick a cell that still shows its name.
refusal.not_your_turn: It's not your turn. Wait for your opponent's move.
refusal.game_over: That game is over. Start another with `/ttt new`.
refusal.self: You can't play yourself. Choose someone else, or pick me to play the computer.
refusal.other_bot: Other bots can't play. Choose a person, or pick me to play the computer.
refusal.bot_dm: Nobody else can see this DM. Challenge them in a server, or leave `opponent` out to play the computer.
refusal.level_unused: "`level` is for games against the computer. Leave it out, or pick me as your opponent."
refusal.too_many_open: You have too many challenges waiting. Cancel one, or let it expire. `/ttt games` lists them.
refusal.own_challenge: That's your own challenge. Wait for an answer, or cancel it.
refusal.not_invited: That challenge is for someone else. Start your own with `/ttt new`.
refusal.not_challenger: Only the challenger can do that. Start your own game with `/ttt new`.
refusal.challenge_gone: That challenge is no longer open. Start your own with `/ttt new`.
refusal.challenge_changed: The challenger has just changed that challenge. Read it again, then accept it if you still want to.
refusal.no_game: You have no game running in this channel. Start one with `/ttt new`.
refusal.game_elsewhere: "You have no game running in this channel, but you are playing here: {{.Channels}}"
refusal.not_found: That game is no longer stored. Start another with `/ttt new`.
refusal.not_your_game: That's not your game. Start your own with `/ttt new`.
refusal.hints_off: Hints are off in this game. You can review it once it's over.
refusal.none_finished: You have no finished game in this channel. Play one with `/ttt new`.
refusal.search_busy: I'm analysing too many positions just now. Try again in a few seconds.
refusal.stale: The game has moved on since then. Look at the board, and ask again.
refusal.you_are_playing: You already have a game in this channel. Find it with `/ttt board`, or end it with `/ttt resign`.
refusal.they_are_playing: "{{.User}} is in another game in this channel. Try again when it's over."
refusal.you_are_blocked: This server's admins have blocked you from playing here.
refusal.they_are_blocked: "{{.User}} cannot play in this server."
refusal.channel: "Games are played only in these channels: {{.Channels}}"
refusal.role: "You need one of these roles to play here: {{.Roles}}"
refusal.cooldown: This server has a wait between challenges. You can make your next {{.When}}.
refusal.channel_busy: This server allows one game at a time in a channel. Try again when it's over.
refusal.too_early: A draw can be offered once both players have moved.
refusal.too_late_to_abort: Both players have moved now, so the game can no longer be aborted. You can still resign.
refusal.no_swap: Only the second player can swap, right after the first move, in a game with the swap.
refusal.no_draw_in_arena: A draw cannot be agreed in an arena. Play on.
refusal.computer_plays_on: The computer always plays to the end. You can undo a move, or resign.
refusal.already_offered: You've made that offer already. Wait for your opponent's answer.
refusal.no_undo: You can take back only your own move, and only against the computer.
refusal.no_rematch: That game can't have a rematch now. Start another with `/ttt new`.
refusal.still_playing: You still have a game running. Finish or resign it, then use `/ttt forget` again. `/ttt games` shows where it is.
refusal.not_playing: They have no game running in this channel. Use this command where the game is.
refusal.not_manager: That needs the Manage Server permission. Ask one of this server's admins.
refusal.list_full: That list is full. Remove something from it first.
refusal.bad_emoji: I can't use that as an emoji. Pick a single standard emoji, or one from this server.
refusal.same_emoji: X and O need different emoji. Pick another for one of them.
