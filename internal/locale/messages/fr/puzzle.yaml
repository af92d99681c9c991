# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: "Abandonner"
button.keep_trying: "Chercher encore"
button.confirm_give_up: "Oui, abandonner"
puzzle.ask_give_up: "Abandonner ? Tu verras la solution, et ce jour ne comptera pas dans une série."
button.another: "Un autre"
button.share_puzzle: "Partager"
button.try_puzzle: "Essayer ce problème"
puzzle.daily: "Problème du jour ({{.Date}})"
puzzle.practice: "Problème d'entraînement"
puzzle.task: {one: "**X joue et gagne en {{.Count}} coup**", many: "**X joue et gagne en {{.Count}} coups**", other: "**X joue et gagne en {{.Count}} coups**"}
puzzle.explained: "Tu joues X, et seuls tes coups comptent. Un seul premier coup gagne."
puzzle.defence_task: "**X joue et tient la nulle**"
puzzle.defence_explained: "O est sur le point de forcer la victoire. Un seul coup l'en empêche."
puzzle.right: "**{{.Cell}}** est le bon coup. O répond **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** gagne trop lentement : O répond **{{.Reply}}** et résiste plus longtemps. Réessaie."
puzzle.only_draws: "**{{.Cell}}** ne gagne pas : O répond **{{.Reply}}** et tient la nulle. Réessaie."
puzzle.loses: "**{{.Cell}}** laisse O gagner : {{.Moves}}. Réessaie."
puzzle.refutation_picture: "Sur l'image, « ? » indique ton coup, et les numéros montrent comment O gagne."
puzzle.danger_was: "Le danger qu'il écarte :"
puzzle.solved_at_once: "Problème résolu au premier essai"
puzzle.solved: {one: "Problème résolu en {{.Count}} essai", many: "Problème résolu en {{.Count}} essais", other: "Problème résolu en {{.Count}} essais"}
puzzle.solution: "Tu as abandonné. **La solution :** {{.Moves}}"
puzzle.choose: "Choisir une idée ou une longueur"
puzzle.length: {one: "Gagner en {{.Count}} coup", many: "Gagner en {{.Count}} coups", other: "Gagner en {{.Count}} coups"}
puzzle.shared: {one: "{{.User}} l'a résolu en {{.Count}} essai.", many: "{{.User}} l'a résolu en {{.Count}} essais.", other: "{{.User}} l'a résolu en {{.Count}} essais."}
puzzle.streak: {one: "**Série de problèmes :** {{.Count}} jour", many: "**Série de problèmes :** {{.Count}} jours", other: "**Série de problèmes :** {{.Count}} jours"}
puzzle.best_streak: {one: "record : {{.Count}} jour", many: "record : {{.Count}} jours", other: "record : {{.Count}} jours"}
puzzle.total: {one: "**Problèmes du jour :** {{.Count}} résolu", many: "**Problèmes du jour :** {{.Count}} résolus", other: "**Problèmes du jour :** {{.Count}} résolus"}
puzzle.today_unopened: "celui d'aujourd'hui n'est pas commencé"
puzzle.today_started: "celui d'aujourd'hui est en cours"
puzzle.today_solved: "celui d'aujourd'hui est résolu"
puzzle.today_given_up: "celui d'aujourd'hui a été abandonné"
puzzle.not_found: "Ce problème n'est plus enregistré. Ouvre celui du jour avec `/ttt puzzle`."
puzzle.just_shared: "Tu viens de partager ce résultat. Tu pourras le repartager dans une minute."
puzzle.no_match: "Aucun problème d'entraînement ne réunit ce thème, cette forme et cette longueur. Laisse `length` vide, et le problème sera adapté à ton niveau."

button.practice: "S'exercer : {{.Theme}}"
puzzle.level: "{{.Theme}} : tu es au niveau {{.Level}} sur {{.Levels}}"
puzzle.most_missed: {one: "**Idée la plus souvent manquée :** {{.Theme}}, {{.Count}} fois. Entraîne-toi avec `/ttt puzzle theme`.", many: "**Idée la plus souvent manquée :** {{.Theme}}, {{.Count}} fois. Entraîne-toi avec `/ttt puzzle theme`.", other: "**Idée la plus souvent manquée :** {{.Theme}}, {{.Count}} fois. Entraîne-toi avec `/ttt puzzle theme`."}
