# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} aceptó tu desafío."
ping.your_move: "{{.User}}, te toca. El tiempo se acaba {{.When}}."
ping.rematch: "{{.User}}, {{.Opponent}} te ofrece la revancha."

thread.players: "{{.Challenger}} contra {{.Opponent}}"
thread.starting: "Creando un hilo para esta partida…"
thread.link: "El tablero está en {{.Thread}}."
thread.forbidden: "Las partidas de {{.Channel}} no tienen hilo, porque allí necesito los permisos Ver canal, Crear hilos públicos y Enviar mensajes en hilos."
thread.impossible: "Las partidas de {{.Channel}} no tienen hilo, porque ese tipo de canal no admite hilos."
thread.too_many: "La última partida de {{.Channel}} no tuvo hilo, porque el servidor tiene demasiados hilos activos."
thread.refused: "La última partida de {{.Channel}} no tuvo hilo, porque Discord no lo creó."
