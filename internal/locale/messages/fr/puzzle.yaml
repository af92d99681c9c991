# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: "Abandonner"
button.another: "Un autre"
button.share_puzzle: "Partager"
button.try_puzzle: "Essayer ce problème"
puzzle.daily: "Problème du jour ({{.Date}})"
puzzle.practice: "Problème d'entraînement"
puzzle.task: {one: "**X joue et gagne en {{.Count}} coup**", many: "**X joue et gagne en {{.Count}} coups**", other: "**X joue et gagne en {{.Count}} coups**"}
puzzle.explained: "Tu joues X, et seuls tes coups comptent. Un seul premier coup gagne."
puzzle.right: "**{{.Cell}}** est le bon coup. O répond **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** gagne trop lentement : O répond **{{.Reply}}** et résiste plus longtemps. Réessaie."
puzzle.only_draws: "**{{.Cell}}** ne gagne pas : O répond **{{.Reply}}** et tient la nulle. Réessaie."
puzzle.loses: "**{{.Cell}}** laisse O gagner : {{.Moves}}. Réessaie."
puzzle.solved_at_once: "Problème résolu au premier essai"
puzzle.solved: {one: "Problème résolu en {{.Count}} essai", many: "Problème résolu en {{.Count}} essais", other: "Problème résolu en {{.Count}} essais"}
puzzle.solution: "Tu as abandonné. **La solution :** {{.Moves}}"
puzzle.choose_length: "Un autre, de la longueur de ton choix"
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
