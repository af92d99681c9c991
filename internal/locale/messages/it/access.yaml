# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} ha accettato la tua sfida."
ping.your_move: "{{.User}}, tocca a te contro {{.Opponent}}. Il tempo scade {{.When}}."
ping.challenged: "{{.User}}, {{.Opponent}} ti sfida a tris."
ping.started: "{{.User}}, è iniziata la tua nuova partita contro {{.Opponent}}."
ping.started_both: "{{.User}} e {{.Other}}, la vostra partita è iniziata."
ping.rematch: "{{.User}}, {{.Opponent}} ti offre la rivincita."
ping.open: "Vai alla partita"

access.made_private: "Qui Discord mostra i miei messaggi solo a te, quindi non posso iniziare una partita con un'altra persona né pubblicarne la griglia. Ti servono i permessi Inviare messaggi e Usare app esterne in questo canale, oppure un admin può aggiungermi al server."

thread.players: "{{.Challenger}} contro {{.Opponent}}"
thread.starting: "Sto creando un thread per questa partita…"
thread.link: "La griglia è in {{.Thread}}."
thread.forbidden: "Le partite in {{.Channel}} non hanno un thread, perché lì mi servono i permessi Visualizzare il canale, Creare thread pubblici e Inviare messaggi nei thread."
thread.impossible: "Le partite in {{.Channel}} non hanno un thread, perché quel tipo di canale non può averne."
thread.too_many: "L'ultima partita in {{.Channel}} non ha avuto un thread, perché il server ha troppi thread attivi."
thread.refused: "L'ultima partita in {{.Channel}} non ha avuto un thread, perché Discord non l'ha creato."
