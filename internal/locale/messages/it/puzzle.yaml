# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: "Arrenditi"
button.keep_trying: "Prova ancora"
button.confirm_give_up: "Sì, mi arrendo"
puzzle.ask_give_up: "Vuoi arrenderti? Vedrai la soluzione, e questo giorno non conterà per la serie."
button.another: "Un altro"
button.share_puzzle: "Condividi"
button.try_puzzle: "Prova questo problema"
puzzle.daily: "Problema del giorno ({{.Date}})"
puzzle.practice: "Problema di allenamento"
puzzle.task: {one: "**X muove e vince in {{.Count}} mossa**", many: "**X muove e vince in {{.Count}} mosse**", other: "**X muove e vince in {{.Count}} mosse**"}
puzzle.explained: "Giochi con X, e contano solo le tue mosse. C'è una sola prima mossa vincente."
puzzle.defence_task: "**X muove e tiene la patta**"
puzzle.defence_explained: "O sta per forzare la vittoria. Una sola mossa lo impedisce."
puzzle.right: "**{{.Cell}}** è giusta. O risponde **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** vince troppo lentamente: O risponde **{{.Reply}}** e resiste più a lungo. Riprova."
puzzle.only_draws: "**{{.Cell}}** non vince: O risponde **{{.Reply}}** e tiene la patta. Riprova."
puzzle.loses: "**{{.Cell}}** fa vincere O: {{.Moves}}. Riprova."
puzzle.refutation_picture: "Nell'immagine, ? indica la tua mossa e i numeri mostrano come vince O."
puzzle.danger_was: "Il pericolo che sventa:"
puzzle.solved_at_once: "Problema risolto al primo tentativo"
puzzle.solved: {one: "Problema risolto in {{.Count}} tentativo", many: "Problema risolto in {{.Count}} tentativi", other: "Problema risolto in {{.Count}} tentativi"}
puzzle.solution: "Hai rinunciato. **La soluzione:** {{.Moves}}"
puzzle.choose: "Scegli un'idea o una lunghezza"
puzzle.length: {one: "Vinci in {{.Count}} mossa", many: "Vinci in {{.Count}} mosse", other: "Vinci in {{.Count}} mosse"}
puzzle.shared: {one: "{{.User}} l'ha risolto in {{.Count}} tentativo.", many: "{{.User}} l'ha risolto in {{.Count}} tentativi.", other: "{{.User}} l'ha risolto in {{.Count}} tentativi."}
puzzle.streak: {one: "**Serie di problemi:** {{.Count}} giorno", many: "**Serie di problemi:** {{.Count}} giorni", other: "**Serie di problemi:** {{.Count}} giorni"}
puzzle.best_streak: {one: "record: {{.Count}} giorno", many: "record: {{.Count}} giorni", other: "record: {{.Count}} giorni"}
puzzle.total: {one: "**Problemi del giorno:** {{.Count}} risolto", many: "**Problemi del giorno:** {{.Count}} risolti", other: "**Problemi del giorno:** {{.Count}} risolti"}
puzzle.today_unopened: "quello di oggi è da iniziare"
puzzle.today_started: "quello di oggi è in corso"
puzzle.today_solved: "quello di oggi è risolto"
puzzle.today_given_up: "quello di oggi è stato abbandonato"
puzzle.not_found: "Questo problema non è più in archivio. Apri quello di oggi con `/ttt puzzle`."
puzzle.just_shared: "Hai appena condiviso questo risultato. Potrai condividerlo di nuovo tra un minuto."
puzzle.no_match: "Nessun problema di allenamento ha insieme quel tema, quella forma e quella lunghezza. Ometti `length`, e il problema sarà adatto al tuo livello."

button.practice: "Allenati: {{.Theme}}"
puzzle.level: "{{.Theme}}: sei al livello {{.Level}} di {{.Levels}}"
puzzle.most_missed: {one: "**Idea sfuggita più spesso:** {{.Theme}}, {{.Count}} volta. Allenati con `/ttt puzzle theme`.", many: "**Idea sfuggita più spesso:** {{.Theme}}, {{.Count}} volte. Allenati con `/ttt puzzle theme`.", other: "**Idea sfuggita più spesso:** {{.Theme}}, {{.Count}} volte. Allenati con `/ttt puzzle theme`."}
