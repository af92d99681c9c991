# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} aceitou seu desafio."
ping.your_move: "{{.User}}, é sua vez contra {{.Opponent}}. O tempo acaba {{.When}}."
ping.challenged: "{{.User}}, {{.Opponent}} desafia você no jogo da velha."
ping.started: "{{.User}}, sua próxima partida contra {{.Opponent}} começou."
ping.started_both: "{{.User}} e {{.Other}}, a partida de vocês começou."
ping.rematch: "{{.User}}, {{.Opponent}} propõe uma revanche a você."
ping.open: "Ir para a partida"

access.made_private: "Aqui o Discord mostra minhas mensagens só para você, então não consigo começar uma partida com outra pessoa nem publicar o tabuleiro. Você precisa das permissões Enviar mensagens e Usar aplicativos externos neste canal, ou a administração pode me adicionar ao servidor."

thread.players: "{{.Challenger}} contra {{.Opponent}}"
thread.starting: "Criando um tópico para esta partida…"
thread.link: "O tabuleiro está em {{.Thread}}."
thread.forbidden: "As partidas em {{.Channel}} ficam sem tópico, porque lá preciso das permissões Ver canal, Criar tópicos públicos e Enviar mensagens em tópicos."
thread.impossible: "As partidas em {{.Channel}} ficam sem tópico, porque esse tipo de canal não pode ter tópicos."
thread.too_many: "A última partida em {{.Channel}} ficou sem tópico, porque o servidor tem tópicos ativos demais."
thread.refused: "A última partida em {{.Channel}} ficou sem tópico, porque o Discord não o criou."
