# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: "Rendirse"
button.keep_trying: "Seguir probando"
button.confirm_give_up: "Sí, me rindo"
puzzle.ask_give_up: "¿Te rindes? Verás la solución, y este día no contará para la racha."
button.another: "Otro"
button.share_puzzle: "Compartir"
button.try_puzzle: "Probar este problema"
puzzle.daily: "Problema del día ({{.Date}})"
puzzle.practice: "Problema de práctica"
puzzle.task: {one: "**X juega y gana en {{.Count}} jugada**", many: "**X juega y gana en {{.Count}} jugadas**", other: "**X juega y gana en {{.Count}} jugadas**"}
puzzle.explained: "Juegas con X, y solo cuentan tus jugadas. Solo hay una primera jugada ganadora."
puzzle.defence_task: "**X juega y mantiene las tablas**"
puzzle.defence_explained: "O está a punto de forzar la victoria. Solo una jugada lo impide."
puzzle.right: "**{{.Cell}}** es correcta. O responde **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** tarda demasiado en ganar: O responde **{{.Reply}}** y resiste más. Vuelve a intentarlo."
puzzle.only_draws: "**{{.Cell}}** no gana: O responde **{{.Reply}}** y mantiene las tablas. Vuelve a intentarlo."
puzzle.loses: "**{{.Cell}}** deja ganar a O: {{.Moves}}. Vuelve a intentarlo."
puzzle.refutation_picture: "En la imagen, ? señala tu jugada y los números muestran cómo gana O."
puzzle.danger_was: "El peligro que evita:"
puzzle.solved_at_once: "Problema resuelto a la primera"
puzzle.solved: {one: "Problema resuelto en {{.Count}} intento", many: "Problema resuelto en {{.Count}} intentos", other: "Problema resuelto en {{.Count}} intentos"}
puzzle.solution: "Te rendiste. **La solución:** {{.Moves}}"
puzzle.choose: "Elige una idea o una longitud"
puzzle.length: {one: "Ganar en {{.Count}} jugada", many: "Ganar en {{.Count}} jugadas", other: "Ganar en {{.Count}} jugadas"}
puzzle.shared: {one: "{{.User}} lo resolvió en {{.Count}} intento.", many: "{{.User}} lo resolvió en {{.Count}} intentos.", other: "{{.User}} lo resolvió en {{.Count}} intentos."}
puzzle.streak: {one: "**Racha de problemas:** {{.Count}} día", many: "**Racha de problemas:** {{.Count}} días", other: "**Racha de problemas:** {{.Count}} días"}
puzzle.best_streak: {one: "récord: {{.Count}} día", many: "récord: {{.Count}} días", other: "récord: {{.Count}} días"}
puzzle.total: {one: "**Problemas del día:** {{.Count}} resuelto", many: "**Problemas del día:** {{.Count}} resueltos", other: "**Problemas del día:** {{.Count}} resueltos"}
puzzle.today_unopened: "el de hoy está sin empezar"
puzzle.today_started: "el de hoy está en curso"
puzzle.today_solved: "el de hoy está resuelto"
puzzle.today_given_up: "el de hoy se abandonó"
puzzle.not_found: "Ese problema ya no está guardado. Abre el de hoy con `/ttt puzzle`."
puzzle.just_shared: "Acabas de compartir este resultado. Podrás volver a compartirlo en un minuto."
puzzle.no_match: "Ningún problema de práctica tiene a la vez ese tema, esa forma y esa longitud. Omite `length` y el problema se ajustará a tu nivel."

button.practice: "Practicar: {{.Theme}}"
puzzle.level: "{{.Theme}}: estás en el nivel {{.Level}} de {{.Levels}}"
puzzle.most_missed: {one: "**Idea más fallada:** {{.Theme}}, {{.Count}} vez. Practícala con `/ttt puzzle theme`.", many: "**Idea más fallada:** {{.Theme}}, {{.Count}} veces. Practícala con `/ttt puzzle theme`.", other: "**Idea más fallada:** {{.Theme}}, {{.Count}} veces. Practícala con `/ttt puzzle theme`."}
