# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} a accepté ton défi."
ping.your_move: "{{.User}}, à toi de jouer contre {{.Opponent}}. Le temps expire {{.When}}."
ping.challenged: "{{.User}}, {{.Opponent}} te défie au morpion."
ping.started: "{{.User}}, ta partie suivante contre {{.Opponent}} a commencé."
ping.started_both: "{{.User}} et {{.Other}}, votre partie a commencé."
ping.rematch: "{{.User}}, {{.Opponent}} te propose une revanche."
ping.open: "Aller à la partie"

access.made_private: "Ici, Discord ne montre mes messages qu'à toi : je ne peux donc ni lancer une partie avec quelqu'un d'autre, ni en publier la grille. Il te faut les permissions Envoyer des messages et Utiliser des applications externes dans ce salon, ou bien les admins peuvent m'ajouter au serveur."

thread.players: "{{.Challenger}} contre {{.Opponent}}"
thread.starting: "Création d'un fil pour cette partie…"
thread.link: "La grille est dans {{.Thread}}."
thread.forbidden: "Les parties dans {{.Channel}} n'ont pas de fil, car il m'y faut les permissions Voir le salon, Créer des fils publics et Envoyer des messages dans les fils."
thread.impossible: "Les parties dans {{.Channel}} n'ont pas de fil, car ce type de salon ne peut pas en avoir."
thread.too_many: "La dernière partie dans {{.Channel}} n'a pas eu de fil, car le serveur a trop de fils actifs."
thread.refused: "La dernière partie dans {{.Channel}} n'a pas eu de fil, car Discord ne l'a pas créé."
