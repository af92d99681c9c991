# Model-made translation of ../en-US/coach.yaml. docs/languages.md says how to correct it.

idea.threat: "**Minaccia:** {{.Mark}} vince subito con {{.Cells}}."
idea.open_run: "**Fila aperta:** {{.Mark}} aggiunge {{.Cell}} a {{.Run}}, poi vince a una delle due estremità: {{.Cells}}."
idea.fork: "**Forchetta:** {{.Mark}} gioca {{.Cell}}, poi vince con {{.Cells}}."
idea.chain: {one: "**Sequenza forzante:** {{.Mark}} crea una minaccia dopo l'altra partendo da {{.Cell}}, e vince in {{.Count}} mossa.", many: "**Sequenza forzante:** {{.Mark}} crea una minaccia dopo l'altra partendo da {{.Cell}}, e vince in {{.Count}} mosse.", other: "**Sequenza forzante:** {{.Mark}} crea una minaccia dopo l'altra partendo da {{.Cell}}, e vince in {{.Count}} mosse."}
idea.buildup: {one: "**Preparazione:** partendo da {{.Cell}}, {{.Mark}} prepara delle minacce e vince entro {{.Count}} mossa.", many: "**Preparazione:** partendo da {{.Cell}}, {{.Mark}} prepara delle minacce e vince entro {{.Count}} mosse.", other: "**Preparazione:** partendo da {{.Cell}}, {{.Mark}} prepara delle minacce e vince entro {{.Count}} mosse."}
idea.buildup_to_fork: {one: "**Preparazione:** {{.Mark}} gioca {{.Cell}} per preparare una forchetta in {{.Cells}}, e vince entro {{.Count}} mossa.", many: "**Preparazione:** {{.Mark}} gioca {{.Cell}} per preparare una forchetta in {{.Cells}}, e vince entro {{.Count}} mosse.", other: "**Preparazione:** {{.Mark}} gioca {{.Cell}} per preparare una forchetta in {{.Cells}}, e vince entro {{.Count}} mosse."}
idea.dead: "**Linee morte:** un simbolo in {{.Cells}} non serve a nulla, perché ogni linea vincente che passa di lì contiene sia X che O."
idea.line: "Potrebbe seguire {{.Moves}}, completando {{.Cells}}."

button.show_why: "Perché?"
button.confirm_hint: "Sì, dammi un aiuto"
hint.ask: "Usare un aiuto? Questa partita non ti darebbe punti."
hint.trap: {one: "**{{.Cell}}** tiene la patta e tende la trappola migliore: {{.Count}} risposta su {{.Total}} perde.", many: "**{{.Cell}}** tiene la patta e tende la trappola migliore: {{.Count}} risposte su {{.Total}} perdono.", other: "**{{.Cell}}** tiene la patta e tende la trappola migliore: {{.Count}} risposte su {{.Total}} perdono."}
hint.wins_now: "**{{.Cell}}** vince subito."
hint.blocks: "**{{.Cell}}** blocca la mossa vincente avversaria."
hint.wins_later: {one: "**{{.Cell}}** forza la vittoria in {{.Count}} mossa.", many: "**{{.Cell}}** forza la vittoria in {{.Count}} mosse.", other: "**{{.Cell}}** forza la vittoria in {{.Count}} mosse."}
hint.only_draw: "**{{.Cell}}** è l'unica mossa che tiene la patta."
hint.draws: "**{{.Cell}}** tiene la patta."
hint.delays: "**{{.Cell}}** resiste più a lungo."
hint.all_equal: "Qui nessuna mossa perde, e nessuna tende una trappola."
hint.nothing_matters: "Ormai è indifferente: nessuno può vincere, qualunque cosa si giochi."
hint.losing_moves: {one: "{{.Count}} mossa su {{.Total}} perde.", many: "{{.Count}} mosse su {{.Total}} perdono.", other: "{{.Count}} mosse su {{.Total}} perdono."}
hint.danger: "Pericolo:"
hint.your_win: "Come vinci:"
hint.plan: "Il tuo piano, se potessi muovere di nuovo:"
hint.picture: "Nell'immagine, ! indica la casella migliore."
hint.lost: {one: "La posizione è persa: chi hai di fronte può vincere in {{.Count}} mossa.", many: "La posizione è persa: chi hai di fronte può vincere in {{.Count}} mosse, se le trova.", other: "La posizione è persa: chi hai di fronte può vincere in {{.Count}} mosse, se le trova."}
hint.legend: "Con il gioco migliore: +2 vince in 2 mosse, = patta e −2 perde in 2."
hint.cost: "Hai usato un aiuto, quindi questa partita non ti dà punti."
hint.either: "{{.Others}} o {{.Last}}"
hint.for_first_move: "Questo aiuto è per la prima mossa."
hint.for_move: "Questo aiuto è per la mossa {{.Number}}, dopo che {{.Mark}} ha giocato {{.Cell}}."
hint.opening_draws: "**{{.Cell}}** tiene la patta, che l'altra parte scambi o no."
hint.avoid_strong_opening: "Un'apertura vincente ti si ritorcerebbe contro, perché l'altra parte potrebbe prenderla."
hint.every_opening_loses: "Qui ogni apertura perde contro un gioco perfetto: chi hai di fronte scambia se è forte, e la batte se è debole."
hint.swap_wins: {one: "Clicca **Scambia** per prendere **{{.Cell}}**. Poi vinci in {{.Count}} mossa, contro qualsiasi difesa.", many: "Clicca **Scambia** per prendere **{{.Cell}}**. Poi vinci in {{.Count}} mosse, contro qualsiasi difesa.", other: "Clicca **Scambia** per prendere **{{.Cell}}**. Poi vinci in {{.Count}} mosse, contro qualsiasi difesa."}
hint.swap_draws: "Anche scambiare terrebbe la patta."
hint.swap_loses: "Non scambiare: prenderesti un'apertura perdente."
hint.legend_opening: "Qui un'apertura vincente conta come sconfitta, perché l'altra parte potrebbe prenderla."
hint.legend_swap: "Questi valori valgono se muovi con O, senza scambiare."

review.title: "Revisione della partita"
review.picture: "La griglia, con le mosse numerate. La partita: {{.Game}}"
review.mistake: "Errore {{.Number}} di {{.Total}}"
review.mistake_picture: "Nell'immagine, ? è l'errore e ! è una mossa migliore."
review.overlooked: "L'idea sfuggita:"
review.lost_for_o: "Contro un gioco perfetto, questa griglia è persa in partenza per {{.User}}: X può sempre forzare la vittoria."
review.lost_for_opener: "Contro un gioco perfetto, questa griglia è persa in partenza per {{.User}}: con lo scambio, chi gioca per secondo può sempre forzare la vittoria."
review.swapped: "{{.First}} ha aperto con {{.Cell}}, e {{.Second}} ha scambiato per prendere X."
review.preset: {one: "Era un nuovo tentativo. Partiva da {{.Count}} mossa di una partita precedente, qui non valutata.", many: "Era un nuovo tentativo. Partiva da {{.Count}} mosse di una partita precedente, qui non valutate.", other: "Era un nuovo tentativo. Partiva da {{.Count}} mosse di una partita precedente, qui non valutate."}
review.move: "**Mossa {{.Number}}: {{.Cell}}**, di {{.User}}"
review.wrong_swap: "**Scambio per prendere {{.Cell}}**, di {{.User}}"
review.allowed_win_now: "Permetteva all'altra parte di vincere subito con {{.Cell}}."
review.allowed_win: {one: "Permetteva all'altra parte di forzare la vittoria in {{.Count}} mossa, partendo da {{.Cell}}.", many: "Permetteva all'altra parte di forzare la vittoria in {{.Count}} mosse, partendo da {{.Cell}}.", other: "Permetteva all'altra parte di forzare la vittoria in {{.Count}} mosse, partendo da {{.Cell}}."}
review.allowed_draw: "Permetteva all'altra parte di tenere la patta con {{.Cell}}."
review.allowed_swap: "Permetteva all'altra parte di scambiare e prendere un'apertura vincente."
review.missed_draw: "Giocare {{.Cells}} avrebbe tenuto la patta."
review.missed_win_now: "Con {{.Cell}} si vinceva subito."
review.missed_win_later: {one: "Con {{.Cell}} si vinceva in {{.Count}} mossa.", many: "Con {{.Cell}} si vinceva in {{.Count}} mosse.", other: "Con {{.Cell}} si vinceva in {{.Count}} mosse."}
review.missed_swap: {one: "Scambiando per prendere {{.Cell}} si vinceva in {{.Count}} mossa.", many: "Scambiando per prendere {{.Cell}} si vinceva in {{.Count}} mosse.", other: "Scambiando per prendere {{.Cell}} si vinceva in {{.Count}} mosse."}
review.flawless: "Nessuna mossa ha cambiato l'esito."
review.ended_level: "Quando la partita è finita, nessuno poteva forzare la vittoria."
review.ended_winning: {one: "Quando la partita è finita, {{.User}} poteva forzare la vittoria in {{.Count}} mossa.", many: "Quando la partita è finita, {{.User}} poteva forzare la vittoria in {{.Count}} mosse.", other: "Quando la partita è finita, {{.User}} poteva forzare la vittoria in {{.Count}} mosse."}
review.shared_by: "Condivisa da {{.User}}"
review.shared: "Ora la revisione è nel canale."
review.share_again: "Hai appena cliccato Condividi. Potrai condividere di nuovo questa revisione {{.When}}."
review.retry_note: "Questo è un nuovo tentativo da una partita precedente. È un allenamento e non conta nelle tue statistiche."
review.resign_retry: "Abbandonare questo tentativo? Non conta come una sconfitta."

button.analyze: "Analizza"
button.first: "Inizio"
button.back: "Indietro"
button.forward: "Avanti"
button.last: "Fine"
analysis.title: "Analisi"
analysis.to_move: "**Tocca a {{.Mark}}.**"
analysis.winning: {one: "**Tocca a {{.Mark}}.** {{.Mark}} vince in {{.Count}} mossa.", many: "**Tocca a {{.Mark}}.** {{.Mark}} vince in {{.Count}} mosse.", other: "**Tocca a {{.Mark}}.** {{.Mark}} vince in {{.Count}} mosse."}
analysis.losing: {one: "**Tocca a {{.Mark}}.** {{.Opponent}} vince in {{.Count}} mossa.", many: "**Tocca a {{.Mark}}.** {{.Opponent}} vince in {{.Count}} mosse.", other: "**Tocca a {{.Mark}}.** {{.Opponent}} vince in {{.Count}} mosse."}
analysis.even: "**Tocca a {{.Mark}}.** Con il gioco migliore è patta."
analysis.won: "**Ha vinto {{.Mark}}.**"
analysis.drawn: "**È patta.**"
analysis.next_move: "Prossima mossa: {{.Mark}} {{.Cell}}"
analysis.variation: "Non stai più seguendo le mosse della partita"
analysis.playing: "Stai giocando questa variante contro una persona, quindi potrai analizzarla solo a partita finita. `/ttt games` mostra dove si trova."
analysis.hints_off: "Stai giocando questa variante contro il computer con gli aiuti disattivati, quindi potrai analizzarla solo a partita finita. `/ttt games` mostra dove si trova."
analysis.counts_as_hint: "Stai giocando questa variante contro il computer, quindi in quella partita questo conta come un aiuto."
analysis.daily_puzzle: "Questa posizione svelerebbe il problema di oggi. Prima risolvilo o arrenditi, con `/ttt puzzle`."

position.examples: "Indica una variante come `4x4/L`, una partita come `3x3/3 b2 b1` o una griglia come `3x3/3 .O./.X./...`"
position.too_long: "Il testo è troppo lungo. Il limite è di {{.Limit}} caratteri."
position.no_variant: "Il testo non inizia con una variante: righe, colonne e lunghezza per vincere, ad esempio `4x5/4`."
position.bad_size: "La dimensione di questa variante è fuori dai limiti. Una griglia ha da 3 a 5 righe e da 3 a 5 colonne."
position.bad_length: "Questa lunghezza non va bene. Può andare da 3 al lato più lungo della griglia."
position.no_room_for_l: "La L richiede una griglia più grande di 3×3."
position.bad_board: "Non riesco a leggere questa griglia. Scrivi righe della stessa lunghezza con `X`, `O` e `.`, e separale con `/`."
position.size_differs: "Questa griglia non ha le righe e le colonne indicate dalla sua variante."
position.mark_count: "Nessuna partita porta a questa griglia: inizia X, quindi X ha tanti simboli quanti O, o uno in più."
position.both_won: "Nessuna partita porta a questa griglia: hanno vinto sia X che O."
position.played_after_win: "Nessuna partita porta a questa griglia: si è continuato a giocare dopo una vittoria."
position.not_a_cell: "La mossa {{.Number}} non è una casella. Una casella è la lettera della colonna e il numero della riga, ad esempio `b2`."
position.off_board: "La mossa {{.Number}} è fuori dalla griglia."
position.taken: "La mossa {{.Number}} è su una casella già occupata."
position.move_after_end: "La mossa {{.Number}} arriva dopo la fine della partita."
