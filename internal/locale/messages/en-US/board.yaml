# Keep every {{.Placeholder}} and every `command` as it is. A placeholder for a person
# becomes a mention, and {{.When}} becomes a countdown such as "in 5 minutes".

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
button.show_all: Show all
button.resign: Resign
button.confirm_resign: Yes, resign
button.resign_match: Resign the match
button.confirm_abort: Yes, abort
button.keep_playing: Keep playing
button.swap: Swap
button.make_fair: Make it fair
button.no_swap: No swap
button.single_game: Single game
button.next_level: "Next level: {{.Level}}"
button.offer_draw: Offer draw
button.undo: Undo
button.rematch: Rematch
button.review: Review
button.share: Share
button.retry: Retry from here
button.retry_swap: Retry the choice to swap
button.previous: Previous
button.next: Next
button.confirm_erase: Yes, erase
button.new_game: New game
button.todays_puzzle: Today's puzzle
button.all_commands: All commands

# The menus on a challenge's card. Each text holds 60 characters at most.
choose.opponent: Choose an opponent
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

board.hinted: took a hint
board.turn: "**{{.Mark}} to move:** {{.User}}"
board.thinking: "{{.User}} is thinking…"
board.last_move: "Last move: {{.Mark}} {{.Cell}}"
board.no_move: No moves yet
board.swapped: "{{.User}} swapped, and took over {{.Cell}}"
board.deadline: Time runs out {{.When}}
board.series: "Game {{.Number}} of the series: {{.Score}}"
board.draw_offered: "{{.User}} offers a draw"
board.draw_declined: "{{.User}} declined the draw"
board.taken_back: "Taken back: {{.Moves}}"
board.rematch_offered: "{{.User}} offers a rematch"
board.gone: That message has just been replaced or deleted. `/ttt games` links to your games.

words.row: "Row {{.Number}}: {{.Cells}}."
words.empty: empty
words.swap: To swap, use `/ttt move cell:swap`.
words.no_such_cell: That isn't a cell of this board. Type a column from a to {{.Column}} and a row from 1 to {{.Row}}, such as `b2`.
words.taken: "That cell is taken. These are free: {{.Cells}}"

resign.ask: Resign this game? It counts as a loss.
resign.done: You resigned.
resign.kept: The game goes on.
resign.too_late: That game had already ended, so your answer changed nothing.
abort.ask: Abort this game? Until both players have moved, leaving ends it with no result and no points.
abort.done: You aborted the game.
forget.ask: Erase your stats, history, points, titles, puzzles and challenges, in every server and DM? Your opponents keep their own results, without your name. This cannot be undone.
forget.done: You have been erased from the records.
reset.ask: Erase every finished game in this server, with all stats, points and titles? Settings and running games stay. This cannot be undone.
reset.done: This server's records have been erased.
erase.ask: Erase all the points and titles of {{.User}} in this server? Their games stay in the history. This cannot be undone.
erase.cancelled: Cancelled. This erased nothing.
erase.done: Their points have been erased.
erase.begun: Erasing has begun. It will finish by itself, even if that takes a while.

help.title: Tic-tac-toe
help.rules: Take turns to tap a cell. X moves first. Complete a line along a row, a column or a diagonal to win, or on some boards an L.
help.start: "`/ttt new` starts a game against a friend or the computer, on a board from 3×3 to 5×5."
help.season: "**For admins:** `/ttt-admin season` starts a daily puzzle, a weekly arena and a monthly champion."
