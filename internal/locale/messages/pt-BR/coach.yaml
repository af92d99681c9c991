# Model-made translation of ../en-US/coach.yaml. docs/languages.md says how to correct it.

idea.threat: "**Ameaça:** {{.Mark}} vence na hora com {{.Cells}}."
idea.open_run: "**Linha aberta:** {{.Mark}} junta {{.Cell}} a {{.Run}} e depois vence em qualquer das pontas: {{.Cells}}."
idea.fork: "**Ameaça dupla:** {{.Mark}} joga {{.Cell}} e depois vence com {{.Cells}}."
idea.chain: {one: "**Sequência forçada:** {{.Mark}} faz uma ameaça atrás da outra a partir de {{.Cell}} e vence em {{.Count}} jogada.", many: "**Sequência forçada:** {{.Mark}} faz uma ameaça atrás da outra a partir de {{.Cell}} e vence em {{.Count}} jogadas.", other: "**Sequência forçada:** {{.Mark}} faz uma ameaça atrás da outra a partir de {{.Cell}} e vence em {{.Count}} jogadas."}
idea.buildup: {one: "**Preparação:** começando por {{.Cell}}, {{.Mark}} prepara ameaças e vence em até {{.Count}} jogada.", many: "**Preparação:** começando por {{.Cell}}, {{.Mark}} prepara ameaças e vence em até {{.Count}} jogadas.", other: "**Preparação:** começando por {{.Cell}}, {{.Mark}} prepara ameaças e vence em até {{.Count}} jogadas."}
idea.buildup_to_fork: {one: "**Preparação:** {{.Mark}} joga {{.Cell}} para preparar uma ameaça dupla em {{.Cells}} e vence em até {{.Count}} jogada.", many: "**Preparação:** {{.Mark}} joga {{.Cell}} para preparar uma ameaça dupla em {{.Cells}} e vence em até {{.Count}} jogadas.", other: "**Preparação:** {{.Mark}} joga {{.Cell}} para preparar uma ameaça dupla em {{.Cells}} e vence em até {{.Count}} jogadas."}
idea.dead: "**Linhas mortas:** um símbolo em {{.Cells}} não adianta nada, porque toda forma de vencer que passa por ali já tem X e O."
idea.line: "O jogo pode seguir com {{.Moves}}, completando {{.Cells}}."

button.show_why: "Ver por quê"
button.confirm_hint: "Sim, quero uma dica"
hint.ask: "Usar uma dica? Você não ganharia pontos nesta partida."
hint.trap: {one: "**{{.Cell}}** segura o empate e prepara a melhor armadilha: {{.Count}} de {{.Total}} respostas perde.", many: "**{{.Cell}}** segura o empate e prepara a melhor armadilha: {{.Count}} de {{.Total}} respostas perdem.", other: "**{{.Cell}}** segura o empate e prepara a melhor armadilha: {{.Count}} de {{.Total}} respostas perdem."}
hint.wins_now: "**{{.Cell}}** vence agora mesmo."
hint.blocks: "**{{.Cell}}** bloqueia a jogada vencedora do outro lado."
hint.wins_later: {one: "**{{.Cell}}** força a vitória em {{.Count}} jogada.", many: "**{{.Cell}}** força a vitória em {{.Count}} jogadas.", other: "**{{.Cell}}** força a vitória em {{.Count}} jogadas."}
hint.only_draw: "**{{.Cell}}** é a única jogada que segura o empate."
hint.draws: "**{{.Cell}}** segura o empate."
hint.delays: "**{{.Cell}}** resiste por mais tempo."
hint.all_equal: "Aqui nenhuma jogada perde, e nenhuma prepara uma armadilha."
hint.nothing_matters: "Agora tanto faz: nenhum lado pode vencer, seja qual for a jogada."
hint.losing_moves: {one: "{{.Count}} de {{.Total}} jogadas perde.", many: "{{.Count}} de {{.Total}} jogadas perdem.", other: "{{.Count}} de {{.Total}} jogadas perdem."}
hint.danger: "Perigo:"
hint.your_win: "Sua vitória:"
hint.plan: "Seu plano, se pudesse jogar de novo:"
hint.picture: "Na imagem, ! marca a melhor casa."
hint.lost: {one: "A posição está perdida: o outro lado pode vencer em {{.Count}} jogada.", many: "A posição está perdida: o outro lado pode vencer em {{.Count}} jogadas, se as encontrar.", other: "A posição está perdida: o outro lado pode vencer em {{.Count}} jogadas, se as encontrar."}
hint.legend: "Com o melhor jogo: +2 vence em 2 jogadas, = empata e −2 perde em 2."
hint.cost: "Como você usou uma dica, não ganha pontos nesta partida."
hint.either: "{{.Others}} ou {{.Last}}"
hint.for_first_move: "Esta dica é para a primeira jogada."
hint.for_move: "Esta dica é para a jogada {{.Number}}, depois de {{.Mark}} jogar {{.Cell}}."
hint.opening_draws: "**{{.Cell}}** segura o empate, quer o outro lado troque, quer não."
hint.avoid_strong_opening: "Uma abertura vencedora se voltaria contra você, porque o outro lado poderia ficar com ela."
hint.every_opening_loses: "Aqui toda abertura perde contra um jogo perfeito: o outro lado troca se ela for forte, e a derrota se for fraca."
hint.swap_wins: {one: "Clique em **Trocar** para ficar com **{{.Cell}}**. Assim você vence em {{.Count}} jogada, contra qualquer defesa.", many: "Clique em **Trocar** para ficar com **{{.Cell}}**. Assim você vence em {{.Count}} jogadas, contra qualquer defesa.", other: "Clique em **Trocar** para ficar com **{{.Cell}}**. Assim você vence em {{.Count}} jogadas, contra qualquer defesa."}
hint.swap_draws: "Trocar também seguraria o empate."
hint.swap_loses: "Não troque: você ficaria com uma abertura que perde."
hint.legend_opening: "Aqui uma abertura vencedora conta como derrota, porque o outro lado poderia ficar com ela."
hint.legend_swap: "Estes valores são para jogar com O, sem trocar."

review.title: "Revisão da partida"
review.picture: "O tabuleiro, com as jogadas numeradas. A partida: {{.Game}}"
review.mistake: "Erro {{.Number}} de {{.Total}}"
review.mistake_picture: "Na imagem, ? é o erro e ! é uma jogada melhor."
review.overlooked: "A ideia que passou despercebida:"
review.lost_for_o: "Contra um jogo perfeito, este tabuleiro está perdido para {{.User}} desde o início: X sempre pode forçar a vitória."
review.lost_for_opener: "Contra um jogo perfeito, este tabuleiro está perdido para {{.User}} desde o início: com a troca, quem joga em segundo sempre pode forçar a vitória."
review.swapped: "{{.First}} abriu com {{.Cell}}, e {{.Second}} trocou para ficar com X."
review.preset: {one: "Esta foi uma nova tentativa. Começou com {{.Count}} jogada de uma partida anterior, que não é avaliada aqui.", many: "Esta foi uma nova tentativa. Começou com {{.Count}} jogadas de uma partida anterior, que não são avaliadas aqui.", other: "Esta foi uma nova tentativa. Começou com {{.Count}} jogadas de uma partida anterior, que não são avaliadas aqui."}
review.move: "**Jogada {{.Number}}: {{.Cell}}**, de {{.User}}"
review.wrong_swap: "**Troca para ficar com {{.Cell}}**, de {{.User}}"
review.allowed_win_now: "Permitia ao outro lado vencer na hora com {{.Cell}}."
review.allowed_win: {one: "Permitia ao outro lado forçar a vitória em {{.Count}} jogada, começando por {{.Cell}}.", many: "Permitia ao outro lado forçar a vitória em {{.Count}} jogadas, começando por {{.Cell}}.", other: "Permitia ao outro lado forçar a vitória em {{.Count}} jogadas, começando por {{.Cell}}."}
review.allowed_draw: "Permitia ao outro lado segurar o empate com {{.Cell}}."
review.allowed_swap: "Permitia ao outro lado trocar e ficar com uma abertura vencedora."
review.missed_draw: "Jogar {{.Cells}} teria segurado o empate."
review.missed_win_now: "Com {{.Cell}}, teria vencido na hora."
review.missed_win_later: {one: "Com {{.Cell}}, teria vencido em {{.Count}} jogada.", many: "Com {{.Cell}}, teria vencido em {{.Count}} jogadas.", other: "Com {{.Cell}}, teria vencido em {{.Count}} jogadas."}
review.missed_swap: {one: "Trocando para ficar com {{.Cell}}, teria vencido em {{.Count}} jogada.", many: "Trocando para ficar com {{.Cell}}, teria vencido em {{.Count}} jogadas.", other: "Trocando para ficar com {{.Cell}}, teria vencido em {{.Count}} jogadas."}
review.flawless: "Nenhuma jogada mudou o resultado."
review.ended_level: "Quando a partida acabou, ninguém podia forçar a vitória."
review.ended_winning: {one: "Quando a partida acabou, {{.User}} podia forçar a vitória em {{.Count}} jogada.", many: "Quando a partida acabou, {{.User}} podia forçar a vitória em {{.Count}} jogadas.", other: "Quando a partida acabou, {{.User}} podia forçar a vitória em {{.Count}} jogadas."}
review.shared_by: "Compartilhada por {{.User}}"
review.shared: "A revisão já está no canal."
review.share_again: "Você acabou de clicar em Compartilhar. Poderá compartilhar esta revisão de novo {{.When}}."
review.retry_note: "Esta é uma nova tentativa a partir de uma partida anterior. É treino e não conta nas suas estatísticas."
review.resign_retry: "Desistir desta tentativa? Não conta como derrota."

button.analyze: "Analisar"
button.first: "Início"
button.back: "Voltar"
button.forward: "Avançar"
button.last: "Fim"
analysis.title: "Análise"
analysis.to_move: "**Vez de {{.Mark}}.**"
analysis.winning: {one: "**Vez de {{.Mark}}.** {{.Mark}} vence em {{.Count}} jogada.", many: "**Vez de {{.Mark}}.** {{.Mark}} vence em {{.Count}} jogadas.", other: "**Vez de {{.Mark}}.** {{.Mark}} vence em {{.Count}} jogadas."}
analysis.losing: {one: "**Vez de {{.Mark}}.** {{.Opponent}} vence em {{.Count}} jogada.", many: "**Vez de {{.Mark}}.** {{.Opponent}} vence em {{.Count}} jogadas.", other: "**Vez de {{.Mark}}.** {{.Opponent}} vence em {{.Count}} jogadas."}
analysis.even: "**Vez de {{.Mark}}.** Com o melhor jogo, dá empate."
analysis.won: "**{{.Mark}} venceu.**"
analysis.drawn: "**Deu velha.**"
analysis.next_move: "Próxima jogada: {{.Mark}} {{.Cell}}"
analysis.variation: "Você saiu das jogadas da partida"
analysis.playing: "Você está jogando esta variante contra uma pessoa, então só pode analisá-la quando essa partida acabar. `/ttt games` mostra onde ela está."
analysis.hints_off: "Você está jogando esta variante contra o computador com as dicas desativadas, então só pode analisá-la quando essa partida acabar. `/ttt games` mostra onde ela está."
analysis.counts_as_hint: "Você está jogando esta variante contra o computador, então isto conta como dica naquela partida."
analysis.daily_puzzle: "Essa posição entregaria o problema de hoje. Resolva ou desista dele primeiro, com `/ttt puzzle`."

position.examples: "Informe uma variante como `4x4/L`, uma partida como `3x3/3 b2 b1` ou um tabuleiro como `3x3/3 .O./.X./...`"
position.too_long: "Esse texto é longo demais. O limite é de {{.Limit}} caracteres."
position.no_variant: "Isso não começa com uma variante: as linhas, as colunas e o comprimento para vencer, como `4x5/4`."
position.bad_size: "O tamanho dessa variante está fora da faixa. Um tabuleiro tem de 3 a 5 linhas e de 3 a 5 colunas."
position.bad_length: "Esse comprimento não serve. Ele vai de 3 até o lado maior do tabuleiro."
position.no_room_for_l: "O L exige um tabuleiro maior que 3×3."
position.bad_board: "Não consigo ler esse tabuleiro. Escreva linhas do mesmo tamanho com `X`, `O` e `.`, separadas por `/`."
position.size_differs: "Esse tabuleiro não tem as linhas e colunas que a variante indica."
position.mark_count: "Nenhuma partida chega a esse tabuleiro: X começa, então X tem tantos símbolos quanto O, ou um a mais."
position.both_won: "Nenhuma partida chega a esse tabuleiro: tanto X quanto O venceram."
position.played_after_win: "Nenhuma partida chega a esse tabuleiro: o jogo continuou depois de uma vitória."
position.not_a_cell: "A jogada {{.Number}} não é uma casa. Uma casa é a letra da coluna e o número da linha, como `b2`."
position.off_board: "A jogada {{.Number}} está fora do tabuleiro."
position.taken: "A jogada {{.Number}} é em uma casa já ocupada."
position.move_after_end: "A jogada {{.Number}} vem depois do fim da partida."
