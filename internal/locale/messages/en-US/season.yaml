# Keep every {{.Placeholder}} and every `command` as it is. A placeholder for a person
# becomes a mention, and {{.When}} becomes a countdown such as "in 5 minutes".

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
arena.forfeited: "{{.User}} left, and so loses the games that were still to be played."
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
