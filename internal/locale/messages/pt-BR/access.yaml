# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} aceitou seu desafio."
ping.your_move: "{{.User}}, é sua vez. O tempo acaba {{.When}}."
ping.rematch: "{{.User}}, {{.Opponent}} propõe uma revanche a você."

thread.players: "{{.Challenger}} contra {{.Opponent}}"
thread.starting: "Criando um tópico para esta partida…"
thread.link: "O tabuleiro está em {{.Thread}}."
thread.forbidden: "As partidas em {{.Channel}} ficam sem tópico, porque lá preciso das permissões Ver canal, Criar tópicos públicos e Enviar mensagens em tópicos."
thread.impossible: "As partidas em {{.Channel}} ficam sem tópico, porque esse tipo de canal não pode ter tópicos."
thread.too_many: "A última partida em {{.Channel}} ficou sem tópico, porque o servidor tem tópicos ativos demais."
thread.refused: "A última partida em {{.Channel}} ficou sem tópico, porque o Discord não o criou."
