# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} hat deine Herausforderung angenommen."
ping.your_move: "{{.User}}, du bist gegen {{.Opponent}} am Zug. Die Zeit endet {{.When}}."
ping.challenged: "{{.User}}, {{.Opponent}} fordert dich zu Tic-Tac-Toe heraus."
ping.started: "{{.User}}, deine nächste Partie gegen {{.Opponent}} hat begonnen."
ping.started_both: "{{.User}} und {{.Other}}, eure Partie hat begonnen."
ping.rematch: "{{.User}}, {{.Opponent}} bietet dir eine Revanche an."
ping.open: "Zur Partie"

access.made_private: "Discord zeigt meine Nachrichten hier nur dir, daher kann ich keine Partie mit einer anderen Person starten und kein Brett dafür posten. Du brauchst in diesem Kanal die Berechtigungen „Nachrichten senden“ und „Externe Apps verwenden“, oder ein Admin fügt mich dem Server hinzu."

thread.players: "{{.Challenger}} gegen {{.Opponent}}"
thread.starting: "Ich erstelle einen Thread für diese Partie …"
thread.link: "Das Brett ist in {{.Thread}}."
thread.forbidden: "Partien in {{.Channel}} bekommen keinen Thread, weil ich dort die Berechtigungen „Kanal anzeigen“, „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“ brauche."
thread.impossible: "Partien in {{.Channel}} bekommen keinen Thread, weil es in Kanälen dieser Art keine Threads gibt."
thread.too_many: "Die letzte Partie in {{.Channel}} bekam keinen Thread, weil der Server zu viele aktive Threads hat."
thread.refused: "Die letzte Partie in {{.Channel}} bekam keinen Thread, weil Discord ihn nicht erstellt hat."
