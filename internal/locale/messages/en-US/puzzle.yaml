# Keep every {{.Placeholder}} and every `command` as it is. A placeholder for a person
# becomes a mention, and {{.When}} becomes a countdown such as "in 5 minutes".

# The puzzle. The user always plays X, and the bot defends as O. {{.Cell}} and {{.Reply}} become
# cells such as b2, and {{.Moves}} becomes a line such as "X b2 → O c3 → X a1".
button.give_up: Give up
button.keep_trying: Keep trying
button.confirm_give_up: Yes, give up
puzzle.ask_give_up: Give up? You will see the solution, and this day will not count toward a streak.
button.another: Another # Another puzzle.
button.share_puzzle: Share
button.try_puzzle: Try this puzzle
puzzle.daily: Daily puzzle for {{.Date}}
puzzle.practice: Practice puzzle
puzzle.task: {one: "**X to move and win in {{.Count}}**", other: "**X to move and win in {{.Count}}**"} # The count is of X's moves.
puzzle.explained: You play X, and only your moves count. Just one first move wins.
puzzle.defence_task: "**X to move and hold the draw**"
puzzle.defence_explained: O is about to force a win. Just one move stops it.
puzzle.right: "**{{.Cell}}** is right. O answers **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** wins too slowly: O answers **{{.Reply}}** and holds out longer. Try again."
puzzle.only_draws: "**{{.Cell}}** does not win: O answers **{{.Reply}}** and holds the draw. Try again."
puzzle.loses: "**{{.Cell}}** lets O win: {{.Moves}}. Try again."
puzzle.refutation_picture: In the picture, ? marks your move, and the numbers show how O wins.
puzzle.danger_was: "The danger that it stops:" # Follows the move that holds the draw. An idea follows, on a line of its own.
puzzle.solved_at_once: Puzzle solved on the first try
puzzle.solved: {one: "Puzzle solved in {{.Count}} try", other: "Puzzle solved in {{.Count}} tries"}
puzzle.solution: "You gave up. **The solution:** {{.Moves}}"
puzzle.choose: Choose an idea or a length # A menu: 100 characters at most, as for the next.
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
puzzle.no_match: No practice puzzle has that theme, shape and length together. Leave out `length`, and the puzzle will suit your level.

# {{.Theme}} becomes the name of an idea to practise: theme.fork, theme.defend or theme.chain.
button.practice: "Practice: {{.Theme}}"
puzzle.level: "{{.Theme}}: you are at level {{.Level}} of {{.Levels}}"
puzzle.most_missed: {one: "**Idea missed most:** {{.Theme}}, {{.Count}} time. Practice it with `/ttt puzzle theme`.", other: "**Idea missed most:** {{.Theme}}, {{.Count}} times. Practice it with `/ttt puzzle theme`."}
