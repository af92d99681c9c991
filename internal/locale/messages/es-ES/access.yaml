# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} aceptó tu desafío."
ping.your_move: "{{.User}}, te toca contra {{.Opponent}}. El tiempo se acaba {{.When}}."
ping.challenged: "{{.User}}, {{.Opponent}} te desafía al tres en raya."
ping.started: "{{.User}}, ya empezó tu siguiente partida contra {{.Opponent}}."
ping.started_both: "{{.User}} y {{.Other}}, ya empezó vuestra partida."
ping.rematch: "{{.User}}, {{.Opponent}} te ofrece la revancha."
ping.open: "Ir a la partida"

access.made_private: "Aquí Discord solo te muestra mis mensajes a ti, así que no puedo empezar una partida con otra persona ni publicar su tablero. Necesitas los permisos Enviar mensajes y Usar aplicaciones externas en este canal, o que la administración me añada al servidor."

thread.players: "{{.Challenger}} contra {{.Opponent}}"
thread.starting: "Creando un hilo para esta partida…"
thread.link: "El tablero está en {{.Thread}}."
thread.forbidden: "Las partidas de {{.Channel}} no tienen hilo, porque allí necesito los permisos Ver canal, Crear hilos públicos y Enviar mensajes en hilos."
thread.impossible: "Las partidas de {{.Channel}} no tienen hilo, porque ese tipo de canal no admite hilos."
thread.too_many: "La última partida de {{.Channel}} no tuvo hilo, porque el servidor tiene demasiados hilos activos."
thread.refused: "La última partida de {{.Channel}} no tuvo hilo, porque Discord no lo creó."
