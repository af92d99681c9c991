# Keep every {{.Placeholder}} and every `command` as it is. A placeholder for a person
# becomes a mention, and {{.When}} becomes a countdown such as "in 5 minutes".

# The ideas. Hints, reviews, puzzles and analysis share them, so keep each name the same everywhere. {{.Mark}} is X or O,
# {{.Run}} is "d2 d3", and {{.Cells}} is a choice such as "d1 or d5". Only **bold** may be used here and in the hints.
idea.threat: "**Threat:** {{.Mark}} wins at once with {{.Cells}}."
idea.open_run: "**Open run:** {{.Mark}} adds {{.Cell}} to {{.Run}}, then wins at either end: {{.Cells}}."
idea.fork: "**Fork:** {{.Mark}} plays {{.Cell}}, then wins with {{.Cells}}."
idea.chain: {one: "**Forcing chain:** {{.Mark}} makes threat after threat from {{.Cell}}, and wins in {{.Count}} move.", other: "**Forcing chain:** {{.Mark}} makes threat after threat from {{.Cell}}, and wins in {{.Count}} moves."}
# The next two are for a win that includes a quiet move: one that makes no threat, and still leaves no defence.
idea.buildup: {one: "**Build-up:** starting with {{.Cell}}, {{.Mark}} prepares threats and wins within {{.Count}} move.", other: "**Build-up:** starting with {{.Cell}}, {{.Mark}} prepares threats and wins within {{.Count}} moves."}
idea.buildup_to_fork: {one: "**Build-up:** {{.Mark}} plays {{.Cell}} to prepare a fork at {{.Cells}}, and wins within {{.Count}} move.", other: "**Build-up:** {{.Mark}} plays {{.Cell}} to prepare a fork at {{.Cells}}, and wins within {{.Count}} moves."}
idea.dead: "**Dead lines:** a mark on {{.Cells}} does nothing, because every way to win through there holds both X and O."
# {{.Moves}} is "X b2 → O c3 → X a1", and {{.Cells}} is the winning line or L, such as "a1 b1 c1".
idea.line: "It could go {{.Moves}}, completing {{.Cells}}."

button.show_why: Show why
button.confirm_hint: Yes, give me a hint
hint.ask: Take a hint? You would score no points for this game.
# A hint starts with one of the next seven, in which {{.Cell}} must be the first cell named. Keep hints short: they share a phone's screen with the board.
hint.trap: {one: "**{{.Cell}}** holds the draw and sets the best trap: {{.Count}} of {{.Total}} replies loses.", other: "**{{.Cell}}** holds the draw and sets the best trap: {{.Count}} of {{.Total}} replies lose."}
hint.wins_now: "**{{.Cell}}** wins right now."
hint.blocks: "**{{.Cell}}** blocks your opponent's winning move."
hint.wins_later: {one: "**{{.Cell}}** forces a win in {{.Count}} move.", other: "**{{.Cell}}** forces a win in {{.Count}} moves."}
hint.only_draw: "**{{.Cell}}** is the only move that holds the draw."
hint.draws: "**{{.Cell}}** holds the draw."
hint.delays: "**{{.Cell}}** holds out longest."
hint.all_equal: No move loses here, and none sets a trap.
hint.nothing_matters: "Nothing matters any more: neither side can win, whatever is played."
hint.losing_moves: {one: "{{.Count}} of {{.Total}} moves loses.", other: "{{.Count}} of {{.Total}} moves lose."}
# An idea follows each of the next three, on a line of its own. The danger is what the opponent would do if it were their turn.
hint.danger: "Danger:"
hint.your_win: "Your win:"
hint.plan: "Your plan, if you could move again:"
hint.picture: In the picture, ! marks the best cell.
hint.lost: {one: "The position is lost: your opponent can win in {{.Count}} move.", other: "The position is lost: your opponent can win in {{.Count}} moves, if they find them."}
hint.legend: "With best play: +2 wins in 2 moves, = draws, and −2 loses in 2."
hint.cost: Because you took a hint, you score no points for this game.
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
review.picture: "The board, with the moves numbered. The game: {{.Game}}"
review.mistake: Mistake {{.Number}} of {{.Total}}
review.mistake_picture: In the picture, ? is the mistake, and ! is better.
review.overlooked: "The idea that was missed:" # An idea follows, on a line of its own.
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
analysis.hints_off: You are playing this variant against the computer with hints off, so you can't analyze it until that game is over. `/ttt games` shows where it is.
analysis.counts_as_hint: You are playing this variant against the computer, so this counts as a hint in that game.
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
