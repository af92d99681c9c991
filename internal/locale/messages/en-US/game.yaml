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
count.opponents: {one: "{{.Count}} opponent", other: "{{.Count}} opponents"}
list.more: {one: "…and {{.Count}} more", other: "…and {{.Count}} more"}

match.score: "Game {{.Number}} of {{.Games}}: {{.Score}}"
match.won: "{{.Winner}} wins the match"
match.resigned: "{{.Winner}} wins the match by resignation"
match.tied: The match is tied
match.called_off: The match is called off, because one of its games had no result
match.disallowed: The match is called off, because this server's settings no longer allow its next game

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
points.match: "Points for the match: {{.Points}}"
points.with_match: Points are paid when the match ends
points.one_side: "No points: the winner never played the weaker side"
points.no_result: "No points: the game has no result"
points.computer: No points against the computer
points.unfair: "No points: one side could force a win"
points.pair_limit: "No points: these two had already played {{.Games}} games that day"
points.winner_left: "No points: the winner left before playing the other side"
points.unknown: This game's points were not recorded separately
end.done: That game has been ended.
end.challenge: That challenge has been cancelled.
closed.stopped: An admin cancelled the challenge from {{.Challenger}}.
closed.disallowed: The challenge from {{.Challenger}} is withdrawn, because this server's settings no longer allow it.
abort.forfeits: Leave this game? That loses it, and any games that are left in the match.
block.done: "{{.User}} is blocked: they cannot start or join games here, and are off the leaderboards until you unblock them."
block.challenges: Their challenges are withdrawn.
block.games: "What they are playing now goes on: {{.Channels}}. To stop it, use `/ttt-admin end` there."
block.no_game: They have no game running.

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
# Follows a number of wins or draws, as in "5 wins (2 with help)". Help is a hint or an undo.
stats.with_help: "{{.Number}} with help"
history.title: Your games
history.title_of: Games of {{.User}}
history.sources: "**Their points in this month and the last came from:**"
history.helped: with help
history.retry: Retry from a review
leaderboard.month: Leaderboard for this month
leaderboard.last_month: Leaderboard for last month
leaderboard.all_time: All-time leaderboard
leaderboard.points: {one: "{{.Count}} point", other: "{{.Count}} points"}
leaderboard.empty: Nobody is here yet. Play a person with `/ttt new`.
leaderboard.scoring: "A win scores {{.Win}} and a draw {{.Draw}}, in fair games against people and without hints. Only the first {{.Games}} games each day between the same two people score."
leaderboard.ties: Of players with equal points, the one with fewer games ranks higher.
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
settings.defaults: Board and pace of `/ttt new`
settings.language: Language of boards
settings.servers_own: the server's own
settings.hints: Hints
settings.marks: Marks
settings.announce: Monthly top three
settings.on: "on"
settings.off: "off"
settings.note: Changes apply to new games and open challenges.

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
refusal.they_lack_role: "{{.User}} needs one of these roles to play here: {{.Roles}}"
refusal.blocking_bot: You can't block me. To limit where games are played, use `/ttt-admin channels`.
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
refusal.not_playing: They have no game or challenge in this channel or its threads. Use this command where the game is.
refusal.not_manager: That needs the Manage Server permission. Ask one of this server's admins.
refusal.list_full: That list is full. Remove something from it first.
refusal.bad_emoji: I can't use that as an emoji. Pick a single standard emoji, or one from this server.
refusal.same_emoji: X and O need different emoji. Pick another for one of them.
