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
arena.ties: A tie goes to whoever has more wins, then to whoever reached those points first. Players who are still level share a place.
arena.ends: "**The arena ends {{.When}}.** Games that are running then still count."
arena.ending: "**No new pairings start.** The arena is waiting for its last game, and then names the winner."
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
arena.stopped: The arena has been stopped. Any winner is named once no game is running.
arena.game: Arena game
arena.counted: This result counts in the arena, whether or not it scores for the leaderboard.
arena.forfeited: "{{.User}} left, and so loses the games that were still to be played."
arena.paused: "{{.User}} gets no more arena games until they click Join again."
refusal.arena_duration: An arena lasts from 1 to 180 minutes. Choose a time in that range.
refusal.arena_no_access: I cannot post boards here by myself. Add me to this server, give me the permissions View Channel and Send Messages here (in a thread, Send Messages in Threads), and try again.
refusal.arena_not_listed: Games are not allowed in this channel. Allow it with `/ttt-admin channels`, or hold the arena in a channel that is allowed.
refusal.arena_occupied: This channel already has an arena at that time. Stop it, or choose another time or channel.
refusal.arena_ending: The arena in this channel has stopped, and is waiting for its last game to finish.
refusal.arena_over: That arena has ended. You can still play with `/ttt new`.
refusal.arena_not_found: That arena has ended, and is no longer stored.
refusal.arena_full: Sorry, this arena is full. You can still play with `/ttt new`.
refusal.arena_joined: You are already in this arena. I will ping you with each new board.
refusal.arena_not_joined: You are not in this arena. Click Join to take part.
button.standings: Standings
arena.starts: "**The arena starts {{.When}}, on {{.Date}}.** Click Join to sign up, and I will ping you then." # {{.Date}} is a weekday, date and time.
arena.lasts: "**Length:** {{.Time}}, from the first pairing"
arena.waits: "**The arena starts as soon as two have joined.** Otherwise it is called off {{.When}}."
arena.signed_up: You are signed up. I will ping you when the arena starts, {{.When}}.
arena.begins: The tic-tac-toe arena starts now. # Followed by the people who are pinged.
arena.too_few: This arena was called off, because fewer than two players joined.
arena.missed: This arena was skipped, because it could not start within 10 minutes of its time.
arena.withdrawn: An admin called this arena off before it started.
arena.ask_withdraw: Call off the arena of {{.Date}}?
arena.places: "**Places in the arena:** {{.Places}}"

# A season is a daily puzzle, a weekly arena and each month's champions, which the bot posts by itself.
# In the season's texts, {{.When}} becomes a weekday, date and time, such as "Saturday, 9 January 2027 18:00".
season.setting: Season
season.title: The season in {{.Channel}}
season.none: This server has no season. Start one with `/ttt-admin season` and a `channel`, and I will post a daily puzzle, a weekly arena and each month's champions there.
season.puzzle: Daily puzzle # This and the next three also fill {{.Part}} in a button, as champions.title does. 30 characters at most.
season.arena: Weekly arena
season.ping_role: Ping role
season.champion_role: Champion role
season.puzzle_plan: "Next: {{.When}}."
season.arena_plan: "Next: {{.When}}, and then every week at {{.Time}} in {{.Zone}}. Sign-up opens a day before."
season.ping_plan: I ping {{.Role}} at the start.
season.monthly_plan: "The month's top three, in {{.Channel}}. Next: {{.When}}."
season.role_plan: The winner gets {{.Role}}.
season.note: Days and months turn at midnight UTC. To change an option, run `/ttt-admin season` with only that option.
season.paused: The season is paused, because nobody took part for 14 days. It goes on as soon as someone plays.
season.closed: I cannot post in {{.Channel}}. Give me View Channel, Send Messages and Attach Files there, or choose another channel. What is waiting is then posted.
season.not_allowed: No arena is held, because games are not allowed in {{.Channel}}. Allow them with `/ttt-admin channels`.
season.silent_ping: "{{.Role}} will not be notified until you let anyone @mention it, in the role's settings."
season.ask_stop: Stop the season? I will post no more puzzles, weekly arenas or monthly champions. Titles and your choices are kept.
button.turn_off: "{{.Part}}: turn off"
button.turn_on: "{{.Part}}: turn on"
button.stop_season: Stop the season
refusal.cannot_post_there: I cannot post in that channel. Add me to this server and give me View Channel, Send Messages and Attach Files there, or choose another channel.
refusal.ping_everyone: I do not ping everyone. Choose a role for those who want to be called.
refusal.zone: I do not know that time zone. Choose one of the suggestions, such as `Europe/Berlin` or `America/New_York`.
refusal.weekly_time: Give a weekday in English and a time, such as `Sat 18:00` or `saturday 6pm`.
refusal.start_time: Give a time within the next year, such as `18:00`, `Sat 18:00`, `saturday 6pm` or `2027-01-09 18:00`.
refusal.time_gone: That time has gone by. Give a later one, such as `Sat 18:00`.
refusal.role_unusable: That role cannot be given, because it is deleted, is everyone's, or is managed by an integration. Choose another.
refusal.role_moderates: That role grants a moderating permission, in the server or in a channel, so nobody may win it. Choose one with no such permission.
refusal.role_above_bot: I cannot give or take that role. Give me Manage Roles, and move my own role above it in the server's list of roles.
refusal.role_above_admin: To make a role the prize, you need Manage Roles, and a role of your own above it.

button.solve: Solve
solvers.title: Puzzle leaderboard # Also a button.
solvers.count: {one: "**{{.Count}} person** has solved it here:", other: "**{{.Count}} people** have solved it here. The first:"}
solvers.streak: {one: "{{.Count}} day", other: "{{.Count}} days"} # In a row.
solvers.day_ends: "Next puzzle: {{.When}}"
solvers.puzzles: {one: "{{.Count}} puzzle", other: "{{.Count}} puzzles"}
solvers.tries: {one: "{{.Count}} try", other: "{{.Count}} tries"}
solvers.empty: Nobody has solved a daily puzzle of this server's season in this month.
solvers.ranking: The most daily puzzles solved here ranks highest, and then the fewest tries.

champions.title: Champions # Also a button.
champions.empty: Nobody has won an arena or a month here yet.
champions.arena_won: "{{.Winner}} wins the tic-tac-toe arena!"
champions.arena_shared: "{{.Winner}} share the win in the tic-tac-toe arena!" # {{.Winner}} is a list of people.
champions.month_won: "{{.Winner}} wins the month at tic-tac-toe: {{.Month}}"
champions.month_shared: "{{.Winner}} share the month's win at tic-tac-toe: {{.Month}}" # {{.Winner}} is a list of people.
champions.month_ends: "This month ends: {{.When}}"
champions.months: "**Months won:** {{.Count}}"
champions.arenas: "**Arenas won:** {{.Count}}"
month.january: January {{.Year}}
month.february: February {{.Year}}
month.march: March {{.Year}}
month.april: April {{.Year}}
month.may: May {{.Year}}
month.june: June {{.Year}}
month.july: July {{.Year}}
month.august: August {{.Year}}
month.september: September {{.Year}}
month.october: October {{.Year}}
month.november: November {{.Year}}
month.december: December {{.Year}}
