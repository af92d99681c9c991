# Model-made translation of ../en-US/coach.yaml. docs/languages.md says how to correct it.

idea.threat: "**Drohung:** {{.Mark}} gewinnt sofort mit {{.Cells}}."
idea.open_run: "**Offene Reihe:** {{.Mark}} ergänzt {{.Run}} um {{.Cell}} und gewinnt dann an einem der beiden Enden: {{.Cells}}."
idea.fork: "**Gabel:** {{.Mark}} spielt {{.Cell}} und gewinnt dann mit {{.Cells}}."
idea.chain: {one: "**Drohungskette:** {{.Mark}} stellt ab {{.Cell}} eine Drohung nach der anderen auf und gewinnt in {{.Count}} Zug.", other: "**Drohungskette:** {{.Mark}} stellt ab {{.Cell}} eine Drohung nach der anderen auf und gewinnt in {{.Count}} Zügen."}
idea.buildup: {one: "**Aufbau:** {{.Mark}} bereitet ab {{.Cell}} Drohungen vor und gewinnt in höchstens {{.Count}} Zug.", other: "**Aufbau:** {{.Mark}} bereitet ab {{.Cell}} Drohungen vor und gewinnt in höchstens {{.Count}} Zügen."}
idea.buildup_to_fork: {one: "**Aufbau:** {{.Mark}} bereitet mit {{.Cell}} eine Gabel auf {{.Cells}} vor und gewinnt in höchstens {{.Count}} Zug.", other: "**Aufbau:** {{.Mark}} bereitet mit {{.Cell}} eine Gabel auf {{.Cells}} vor und gewinnt in höchstens {{.Count}} Zügen."}
idea.dead: "**Tote Linien:** Ein Zeichen auf {{.Cells}} bringt nichts, weil jede Gewinnlinie dort schon X und O enthält."
idea.line: "Möglich wäre {{.Moves}}, womit {{.Cells}} vollendet ist."

button.show_why: "Warum?"
button.confirm_hint: "Ja, Tipp zeigen"
hint.ask: "Einen Tipp nutzen? Dann bekommst du für diese Partie keine Punkte."
hint.trap: {one: "**{{.Cell}}** hält das Remis und stellt die beste Falle: {{.Count}} von {{.Total}} Antworten verliert.", other: "**{{.Cell}}** hält das Remis und stellt die beste Falle: {{.Count}} von {{.Total}} Antworten verlieren."}
hint.wins_now: "**{{.Cell}}** gewinnt sofort."
hint.blocks: "**{{.Cell}}** blockiert den gegnerischen Gewinnzug."
hint.wins_later: {one: "**{{.Cell}}** erzwingt den Sieg in {{.Count}} Zug.", other: "**{{.Cell}}** erzwingt den Sieg in {{.Count}} Zügen."}
hint.only_draw: "**{{.Cell}}** ist der einzige Zug, der das Remis hält."
hint.draws: "**{{.Cell}}** hält das Remis."
hint.delays: "**{{.Cell}}** hält am längsten stand."
hint.all_equal: "Hier verliert kein Zug, und keiner stellt eine Falle."
hint.nothing_matters: "Jetzt ist jeder Zug egal: Keine Seite kann mehr gewinnen."
hint.losing_moves: {one: "{{.Count}} von {{.Total}} Zügen verliert.", other: "{{.Count}} von {{.Total}} Zügen verlieren."}
hint.danger: "Gefahr:"
hint.your_win: "So gewinnst du:"
hint.plan: "Dein Plan, wenn du noch einmal ziehen dürftest:"
hint.picture: "Im Bild markiert ! das beste Feld."
hint.lost: {one: "Die Stellung ist verloren: Dein Gegenüber kann in {{.Count}} Zug gewinnen.", other: "Die Stellung ist verloren: Dein Gegenüber kann in {{.Count}} Zügen gewinnen, muss sie aber erst finden."}
hint.legend: "Bei bestem Spiel: +2 gewinnt in 2 Zügen, = ist Remis, −2 verliert in 2."
hint.cost: "Weil du einen Tipp genutzt hast, bekommst du für diese Partie keine Punkte."
hint.either: "{{.Others}} oder {{.Last}}"
hint.for_first_move: "Dieser Tipp gilt für den ersten Zug."
hint.for_move: "Dieser Tipp gilt für Zug {{.Number}}, nachdem {{.Mark}} {{.Cell}} gespielt hat."
hint.opening_draws: "**{{.Cell}}** hält das Remis, egal ob dein Gegenüber tauscht."
hint.avoid_strong_opening: "Eine Eröffnung, die gewinnt, ginge nach hinten los, weil dein Gegenüber sie übernehmen könnte."
hint.every_opening_loses: "Gegen perfektes Spiel verliert hier jede Eröffnung: Ist sie stark, tauscht dein Gegenüber, und ist sie schwach, wird sie widerlegt."
hint.swap_wins: {one: "Klicke auf **Tauschen**, um **{{.Cell}}** zu übernehmen. Dann gewinnst du in {{.Count}} Zug, gegen jede Verteidigung.", other: "Klicke auf **Tauschen**, um **{{.Cell}}** zu übernehmen. Dann gewinnst du in {{.Count}} Zügen, gegen jede Verteidigung."}
hint.swap_draws: "Auch ein Tausch würde das Remis halten."
hint.swap_loses: "Tausche nicht: Du würdest eine Eröffnung übernehmen, die verliert."
hint.legend_opening: "Eine Eröffnung, die gewinnt, zählt hier als Niederlage, weil dein Gegenüber sie übernehmen könnte."
hint.legend_swap: "Diese Werte gelten, wenn du ohne Tausch als O ziehst."

review.title: "Rückblick auf die Partie"
review.picture: "Das Brett mit nummerierten Zügen. Die Partie: {{.Game}}"
review.mistake: "Fehler {{.Number}} von {{.Total}}"
review.mistake_picture: "Im Bild ist ? der Fehler, und ! ist besser."
review.overlooked: "Das übersehene Motiv:"
review.lost_for_o: "Gegen perfektes Spiel ist dieses Brett für {{.User}} von Anfang an verloren: X kann immer den Sieg erzwingen."
review.lost_for_opener: "Gegen perfektes Spiel ist dieses Brett für {{.User}} von Anfang an verloren: Mit dem Tausch kann die zweite Person immer den Sieg erzwingen."
review.swapped: "{{.First}} eröffnete mit {{.Cell}}, und {{.Second}} tauschte und übernahm X."
review.preset: {one: "Das war ein neuer Versuch. Er begann mit {{.Count}} Zug aus einer früheren Partie, der hier nicht bewertet wird.", other: "Das war ein neuer Versuch. Er begann mit {{.Count}} Zügen aus einer früheren Partie, die hier nicht bewertet werden."}
review.move: "**Zug {{.Number}}: {{.Cell}}**, von {{.User}}"
review.wrong_swap: "**Tausch, um {{.Cell}} zu übernehmen**, von {{.User}}"
review.allowed_win_now: "Danach konnte die Gegenseite mit {{.Cell}} sofort gewinnen."
review.allowed_win: {one: "Danach konnte die Gegenseite mit {{.Cell}} den Sieg in {{.Count}} Zug erzwingen.", other: "Danach konnte die Gegenseite mit {{.Cell}} den Sieg in {{.Count}} Zügen erzwingen."}
review.allowed_draw: "Danach konnte die Gegenseite mit {{.Cell}} Remis halten."
review.allowed_swap: "Danach konnte die Gegenseite tauschen und eine Gewinnstellung übernehmen."
review.missed_draw: "{{.Cells}} hätte das Remis gehalten."
review.missed_win_now: "{{.Cell}} hätte sofort gewonnen."
review.missed_win_later: {one: "{{.Cell}} hätte in {{.Count}} Zug gewonnen.", other: "{{.Cell}} hätte in {{.Count}} Zügen gewonnen."}
review.missed_swap: {one: "Tauschen und {{.Cell}} übernehmen hätte in {{.Count}} Zug gewonnen.", other: "Tauschen und {{.Cell}} übernehmen hätte in {{.Count}} Zügen gewonnen."}
review.flawless: "Kein Zug hat den Ausgang geändert."
review.ended_level: "Als die Partie endete, konnte niemand den Sieg erzwingen."
review.ended_winning: {one: "Als die Partie endete, konnte {{.User}} den Sieg in {{.Count}} Zug erzwingen.", other: "Als die Partie endete, konnte {{.User}} den Sieg in {{.Count}} Zügen erzwingen."}
review.shared_by: "Geteilt von {{.User}}"
review.shared: "Der Rückblick steht jetzt im Kanal."
review.share_again: "Du hast gerade erst auf „Teilen“ geklickt. Du kannst diesen Rückblick {{.When}} erneut teilen."
review.retry_note: "Das ist ein neuer Versuch aus einer früheren Partie. Er dient zum Üben und zählt nicht für deine Bilanz."
review.resign_retry: "Diesen Versuch aufgeben? Das zählt nicht als Niederlage."

button.analyze: "Analysieren"
button.first: "Anfang"
button.back: "Zurück"
button.forward: "Vor"
button.last: "Ende"
analysis.title: "Analyse"
analysis.to_move: "**{{.Mark}} am Zug.**"
analysis.winning: {one: "**{{.Mark}} am Zug.** {{.Mark}} gewinnt in {{.Count}} Zug.", other: "**{{.Mark}} am Zug.** {{.Mark}} gewinnt in {{.Count}} Zügen."}
analysis.losing: {one: "**{{.Mark}} am Zug.** {{.Opponent}} gewinnt in {{.Count}} Zug.", other: "**{{.Mark}} am Zug.** {{.Opponent}} gewinnt in {{.Count}} Zügen."}
analysis.even: "**{{.Mark}} am Zug.** Bei bestem Spiel endet es remis."
analysis.won: "**{{.Mark}} hat gewonnen.**"
analysis.drawn: "**Remis.**"
analysis.next_move: "Nächster Zug: {{.Mark}} {{.Cell}}"
analysis.variation: "Du bist von den Zügen der Partie abgewichen"
analysis.playing: "Du spielst diese Variante gerade gegen eine Person und kannst sie erst nach der Partie analysieren. `/ttt games` zeigt, wo sie läuft."
analysis.hints_off: "Du spielst diese Variante gerade ohne Tipps gegen den Computer und kannst sie erst nach der Partie analysieren. `/ttt games` zeigt, wo sie läuft."
analysis.counts_as_hint: "Du spielst diese Variante gerade gegen den Computer, daher zählt das in der Partie als Tipp."
analysis.daily_puzzle: "Diese Stellung würde das heutige Rätsel verraten. Löse es zuerst mit `/ttt puzzle` oder gib es auf."

position.examples: "Gib eine Variante wie `4x4/L`, eine Partie wie `3x3/3 b2 b1` oder ein Brett wie `3x3/3 .O./.X./...` an"
position.too_long: "Dieser Text ist zu lang. Erlaubt sind höchstens {{.Limit}} Zeichen."
position.no_variant: "Am Anfang fehlt die Variante: Zeilen, Spalten und Gewinnlänge, etwa `4x5/4`."
position.bad_size: "Die Größe dieser Variante ist nicht erlaubt. Ein Brett hat 3 bis 5 Zeilen und 3 bis 5 Spalten."
position.bad_length: "Diese Gewinnlänge passt nicht. Sie reicht von 3 bis zur längeren Seite des Bretts."
position.no_room_for_l: "Das L braucht ein Brett größer als 3×3."
position.bad_board: "Dieses Brett kann ich nicht lesen. Schreibe gleich lange Zeilen aus `X`, `O` und `.` und trenne sie mit `/`."
position.size_differs: "Dieses Brett hat nicht die Zeilen und Spalten, die seine Variante angibt."
position.mark_count: "Keine Partie führt zu diesem Brett: X beginnt und hat daher so viele Zeichen wie O oder eines mehr."
position.both_won: "Keine Partie führt zu diesem Brett: X und O haben beide gewonnen."
position.played_after_win: "Keine Partie führt zu diesem Brett: Nach einem Sieg wurde weitergespielt."
position.not_a_cell: "Zug {{.Number}} ist kein Feld. Ein Feld besteht aus Spaltenbuchstabe und Zeilennummer, etwa `b2`."
position.off_board: "Zug {{.Number}} liegt außerhalb des Bretts."
position.taken: "Zug {{.Number}} geht auf ein Feld, das schon besetzt ist."
position.move_after_end: "Zug {{.Number}} kommt nach dem Ende der Partie."
