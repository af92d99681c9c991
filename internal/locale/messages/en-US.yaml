# Keep every {{.Placeholder}} and every `command` as it is. A placeholder for a person
# becomes a mention, and {{.When}} becomes a countdown such as "in 5 minutes".

working: One moment…
someone: A former player
apology: Sorry, something went wrong on my side. Nothing was lost; please try again in a moment.

time.seconds: {one: "{{.Count}} second", other: "{{.Count}} seconds"}
time.minutes: {one: "{{.Count}} minute", other: "{{.Count}} minutes"}
time.hours: {one: "{{.Count}} hour", other: "{{.Count}} hours"}

goal.line: {one: "{{.Count}} in a row", other: "{{.Count}} in a row"}
goal.l: make an L
goal.l_explained: An L is three in a row or column, plus one at a right angle to either end.

# A button's label holds 34 characters at most.
button.accept: Accept
button.decline: Decline
button.cancel: Cancel
button.computer: Play the computer
button.hint: Hint
button.show_all: Show all
button.resign: Resign
button.confirm_resign: Yes, resign
button.offer_draw: Offer draw
button.accept_draw: Accept draw
button.undo: Undo
button.rematch: Rematch
button.review: Review
button.previous: Previous
button.next: Next
button.confirm_erase: Yes, erase

card.title: Tic-tac-toe challenge
card.direct: "{{.Challenger}} challenges {{.Opponent}}."
card.open: "{{.Challenger}} is looking for an opponent. Anyone can accept."
card.size: "**Board:** {{.Size}}"
card.goal: "**Goal:** {{.Goal}}"
card.clock: "**Clock:** {{.Time}} per move"
card.sides: "**Sides:** {{.Challenger}} plays {{.Mark}} (X moves first)"
card.random_sides: "**Sides:** random (X moves first)"
card.no_hints: "**Hints:** off"
card.forced: With perfect play, X always wins on this board.
card.no_l: The L needs a board larger than 3×3 and a length above 3, so this game is three in a row.
card.lapses: This challenge lapses {{.When}}

closed.declined: "{{.Opponent}} declined the challenge from {{.Challenger}}."
closed.cancelled: "{{.Challenger}} cancelled this challenge."
closed.lapsed: The challenge from {{.Challenger}} lapsed unanswered.
closed.replaced: "{{.Challenger}} replaced this challenge with a newer one."

ping.accepted: "{{.Challenger}}, your challenge was accepted by {{.Opponent}}. The game is on!"
ping.your_move: "{{.User}}, it's your move. Time runs out {{.When}}; `/ttt board` brings the board here."

board.hinted: took a hint
board.turn: "**{{.Mark}} to move:** {{.User}}"
board.thinking: "{{.User}} is thinking…"
board.last_move: "Last move: {{.Mark}} {{.Cell}}"
board.deadline: Time runs out {{.When}}
board.series: "Game {{.Number}} of the series: {{.Score}}"
board.draw_offered: "{{.User}} offers a draw. Their opponent can accept it, or decline by moving."
board.rematch_offered: "{{.User}} offers a rematch. Click Rematch to accept."

result.completed: "{{.Winner}} wins with {{.Cells}}"
result.resigned: "{{.Winner}} wins by resignation"
result.timed_out: "{{.Winner}} wins on time"
result.blocked: "It's a draw: nobody can win any more"
result.agreed: It's a draw by agreement
result.stopped: Ended by an admin, with no result
result.called_off: "Called off: time ran out before both had moved"

resign.ask: Resign this game? It counts as a loss. To play on, dismiss this message.
resign.done: You resigned.
forget.ask: Erase your stats, history, points and challenges, in every server and DM? Your opponents keep their own results, without your name. This cannot be undone.
forget.done: You have been erased from the records.
reset.ask: Erase every finished game in this server, with all stats and points? Settings and running games stay. This cannot be undone.
reset.done: This server's records have been erased.
end.done: That game has been ended.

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
history.against: Against {{.User}}
leaderboard.month: Leaderboard for this month
leaderboard.all_time: All-time leaderboard
leaderboard.points: {one: "{{.Count}} point", other: "{{.Count}} points"}
leaderboard.empty: Nobody is here yet. Play a person with `/ttt new`.
leaderboard.scoring: "Against people, and without hints: {{.Win}} for a win, {{.Draw}} for a draw. Only a pair's first {{.Games}} games each day count."

settings.title: Tic-tac-toe settings
settings.channels: Channels
settings.all_channels: all
settings.roles: Roles
settings.everyone: everyone
settings.cooldown: Wait between challenges
settings.one_game: One game at a time per channel
settings.clock: Time per move
settings.language: Language of boards
settings.servers_own: the server's own
settings.hints: Hints
settings.marks: Marks
settings.on: "on"
settings.off: "off"
settings.note: Changes apply to new games.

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

# A review may hold 24 of these lines, so keep them short.
review.title: Game review
review.lost_draw: Move {{.Number}}, {{.Cell}}, lost the game; {{.Better}} held the draw.
review.missed_win: Move {{.Number}}, {{.Cell}}, let the win slip; {{.Better}} kept it.
review.lost_win: Move {{.Number}}, {{.Cell}}, turned a win into a loss; {{.Better}} won.
review.flawless: No move changed the outcome.
review.picture: "The board, with the moves numbered and the mistakes marked. The game: {{.Game}}"

help.title: Tic-tac-toe
help.rules: Start with `/ttt new`, then take turns clicking cells. X moves first. Make a line along a row, a column or any diagonal to win, or choose the L shape for a twist. Boards run from 3×3 to 5×5, and 5×5 with 4 in a row is the richest fair game.
help.computer: To play the computer, pick me as your opponent. Running out of time loses the game.
help.orders: A 5×5 board can be filled in {{.Number}} different orders.

refusal.unknown: I don't know that button or command. Use `/ttt help` to see what I can do.
refusal.too_fast: That's too much at once. Wait a few seconds, then try again.
refusal.size: A board has 3 to 5 rows and 3 to 5 columns. Choose a size in that range.
refusal.length: That win length doesn't fit the board. Choose a shorter `length`, or more `rows` or `cols`.
refusal.not_a_cell: That isn't a cell. Type a column letter and a row number, such as `b2`.
refusal.off_board: That cell is off the board. Pick one of the grey cells.
refusal.taken: That cell is taken. Pick one of the grey cells.
refusal.not_your_turn: It's not your turn. Wait for your opponent's move.
refusal.game_over: That game is over. Start another with `/ttt new`.
refusal.self: You can't play yourself. Choose someone else, or pick me to play the computer.
refusal.other_bot: Other bots can't play. Choose a person, or pick me to play the computer.
refusal.bot_dm: Nobody else can see this DM. Challenge them in a server, or leave `opponent` out to play the computer.
refusal.level_unused: "`level` is for games against the computer. Leave it out, or pick me as your opponent."
refusal.too_many_open: You have too many challenges waiting. Cancel one, or let it lapse.
refusal.own_challenge: That's your own challenge. Wait for an answer, or cancel it.
refusal.not_invited: That challenge is for someone else. Start your own with `/ttt new`.
refusal.not_challenger: Only the challenger can do that. Start your own game with `/ttt new`.
refusal.challenge_gone: That challenge is no longer open. Start your own with `/ttt new`.
refusal.no_game: You have no game running in this channel. Start one with `/ttt new`.
refusal.not_found: That game is no longer stored. Start another with `/ttt new`.
refusal.not_your_game: That's not your game. Start your own with `/ttt new`.
refusal.hints_off: Hints are off in this game. You can review it once it's over.
refusal.none_finished: You have no finished game in this channel. Play one with `/ttt new`.
refusal.search_busy: I'm analysing too many positions just now. Try again in a few seconds.
refusal.stale: The game has moved on since then. Look at the board, and ask again.
refusal.you_are_playing: You already have a game in this channel. Find it with `/ttt board`, or end it with `/ttt resign`.
refusal.they_are_playing: "{{.User}} is in another game in this channel. Try again when it's over."
refusal.channel: "Games are played only in these channels: {{.Channels}}"
refusal.role: "You need one of these roles to play here: {{.Roles}}"
refusal.cooldown: This server has a wait between challenges. You can make your next {{.When}}.
refusal.channel_busy: This server allows one game at a time in a channel. Try again when it's over.
refusal.too_early: A draw can be offered once both players have moved.
refusal.computer_plays_on: The computer always plays to the end. You can undo a move, or resign.
refusal.already_offered: You've made that offer already. Wait for your opponent's answer.
refusal.no_undo: You can take back only your own move, and only against the computer.
refusal.no_rematch: That game can't have a rematch now. Start another with `/ttt new`.
refusal.still_playing: You still have a game running. Finish or resign it, then use `/ttt forget` again.
refusal.not_playing: They have no game running in this channel. Use this command where the game is.
refusal.not_manager: That needs the Manage Server permission. Ask one of this server's admins.
refusal.list_full: That list is full. Remove something from it first.
refusal.bad_emoji: I can't use that as an emoji. Pick a single standard emoji, or one from this server.
refusal.same_emoji: X and O need different emoji. Pick another for one of them.
