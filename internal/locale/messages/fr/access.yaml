# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} a accepté ton défi."
ping.your_move: "{{.User}}, à toi de jouer. Le temps expire {{.When}}."
ping.rematch: "{{.User}}, {{.Opponent}} te propose une revanche."

thread.players: "{{.Challenger}} contre {{.Opponent}}"
thread.starting: "Création d'un fil pour cette partie…"
thread.link: "La grille est dans {{.Thread}}."
thread.forbidden: "Les parties dans {{.Channel}} n'ont pas de fil, car il m'y faut les permissions Voir le salon, Créer des fils publics et Envoyer des messages dans les fils."
thread.impossible: "Les parties dans {{.Channel}} n'ont pas de fil, car ce type de salon ne peut pas en avoir."
thread.too_many: "La dernière partie dans {{.Channel}} n'a pas eu de fil, car le serveur a trop de fils actifs."
thread.refused: "La dernière partie dans {{.Channel}} n'a pas eu de fil, car Discord ne l'a pas créé."
