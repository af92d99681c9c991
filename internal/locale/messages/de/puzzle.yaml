# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: "Aufgeben"
button.keep_trying: "Weiter versuchen"
button.confirm_give_up: "Ja, aufgeben"
puzzle.ask_give_up: "Aufgeben? Du siehst dann die Lösung, und dieser Tag zählt nicht für eine Serie."
button.another: "Noch eins"
button.share_puzzle: "Teilen"
button.try_puzzle: "Rätsel ausprobieren"
puzzle.daily: "Tagesrätsel vom {{.Date}}"
puzzle.practice: "Übungsrätsel"
puzzle.task: {one: "**X zieht und gewinnt in {{.Count}} Zug**", other: "**X zieht und gewinnt in {{.Count}} Zügen**"}
puzzle.explained: "Du spielst X, und nur deine Züge werden gezählt. Nur ein einziger erster Zug gewinnt."
puzzle.defence_task: "**X zieht und hält das Remis**"
puzzle.defence_explained: "O ist kurz davor, den Sieg zu erzwingen. Nur ein einziger Zug verhindert das."
puzzle.right: "**{{.Cell}}** ist richtig. O antwortet mit **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** gewinnt zu langsam: O antwortet mit **{{.Reply}}** und hält länger stand. Versuch es noch einmal."
puzzle.only_draws: "**{{.Cell}}** gewinnt nicht: O antwortet mit **{{.Reply}}** und hält das Remis. Versuch es noch einmal."
puzzle.loses: "**{{.Cell}}** lässt O gewinnen: {{.Moves}}. Versuch es noch einmal."
puzzle.refutation_picture: "Im Bild markiert ? deinen Zug, und die Zahlen zeigen, wie O gewinnt."
puzzle.danger_was: "Diese Gefahr wehrt der Zug ab:"
puzzle.solved_at_once: "Rätsel im ersten Versuch gelöst"
puzzle.solved: {one: "Rätsel in {{.Count}} Versuch gelöst", other: "Rätsel in {{.Count}} Versuchen gelöst"}
puzzle.solution: "Du hast aufgegeben. **Die Lösung:** {{.Moves}}"
puzzle.choose: "Wähle ein Motiv oder eine Länge"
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
puzzle.no_match: "Kein Übungsrätsel hat dieses Motiv, diese Form und diese Länge zugleich. Lass `length` weg, dann passt das Rätsel zu deiner Stufe."

button.practice: "Üben: {{.Theme}}"
puzzle.level: "{{.Theme}}: Du bist auf Stufe {{.Level}} von {{.Levels}}"
puzzle.most_missed: {one: "**Am häufigsten übersehenes Motiv:** {{.Theme}}, {{.Count}}-mal. Übe es mit `/ttt puzzle theme`.", other: "**Am häufigsten übersehenes Motiv:** {{.Theme}}, {{.Count}}-mal. Übe es mit `/ttt puzzle theme`."}
