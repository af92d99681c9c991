# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: "Aufgeben"
button.another: "Noch eins"
button.share_puzzle: "Teilen"
button.try_puzzle: "Rätsel ausprobieren"
puzzle.daily: "Tagesrätsel vom {{.Date}}"
puzzle.practice: "Übungsrätsel"
puzzle.task: {one: "**X zieht und gewinnt in {{.Count}} Zug**", other: "**X zieht und gewinnt in {{.Count}} Zügen**"}
puzzle.explained: "Du spielst X, und nur deine Züge werden gezählt. Nur ein einziger erster Zug gewinnt."
puzzle.right: "**{{.Cell}}** ist richtig. O antwortet mit **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** gewinnt zu langsam: O antwortet mit **{{.Reply}}** und hält länger stand. Versuch es noch einmal."
puzzle.only_draws: "**{{.Cell}}** gewinnt nicht: O antwortet mit **{{.Reply}}** und hält das Remis. Versuch es noch einmal."
puzzle.loses: "**{{.Cell}}** lässt O gewinnen: {{.Moves}}. Versuch es noch einmal."
puzzle.solved_at_once: "Rätsel im ersten Versuch gelöst"
puzzle.solved: {one: "Rätsel in {{.Count}} Versuch gelöst", other: "Rätsel in {{.Count}} Versuchen gelöst"}
puzzle.solution: "Du hast aufgegeben. **Die Lösung:** {{.Moves}}"
puzzle.choose_length: "Noch eins, mit einer Länge deiner Wahl"
puzzle.length: {one: "Sieg in {{.Count}} Zug", other: "Sieg in {{.Count}} Zügen"}
puzzle.shared: {one: "{{.User}} hat es in {{.Count}} Versuch gelöst.", other: "{{.User}} hat es in {{.Count}} Versuchen gelöst."}
puzzle.streak: {one: "**Rätselserie:** {{.Count}} Tag", other: "**Rätselserie:** {{.Count}} Tage"}
puzzle.best_streak: {one: "längste: {{.Count}} Tag", other: "längste: {{.Count}} Tage"}
puzzle.total: {one: "**Tagesrätsel:** {{.Count}} gelöst", other: "**Tagesrätsel:** {{.Count}} gelöst"}
puzzle.today_unopened: "das heutige ist noch nicht begonnen"
puzzle.today_started: "das heutige läuft noch"
puzzle.today_solved: "das heutige ist gelöst"
puzzle.today_given_up: "das heutige wurde aufgegeben"
puzzle.not_found: "Dieses Rätsel ist nicht mehr gespeichert. Das heutige bekommst du mit `/ttt puzzle`."
puzzle.just_shared: "Du hast dieses Ergebnis gerade geteilt. In einer Minute kannst du es erneut teilen."
