# Model-made translation of ../en-US/coach.yaml. docs/languages.md says how to correct it.

idea.threat: "**Amenaza:** {{.Mark}} gana de inmediato con {{.Cells}}."
idea.open_run: "**Línea abierta:** {{.Mark}} añade {{.Cell}} a {{.Run}} y luego gana por cualquier extremo: {{.Cells}}."
idea.fork: "**Doble amenaza:** {{.Mark}} juega {{.Cell}} y luego gana con {{.Cells}}."
idea.chain: {one: "**Secuencia forzada:** {{.Mark}} encadena amenazas desde {{.Cell}} y gana en {{.Count}} jugada.", many: "**Secuencia forzada:** {{.Mark}} encadena amenazas desde {{.Cell}} y gana en {{.Count}} jugadas.", other: "**Secuencia forzada:** {{.Mark}} encadena amenazas desde {{.Cell}} y gana en {{.Count}} jugadas."}
idea.buildup: {one: "**Preparación:** empezando por {{.Cell}}, {{.Mark}} prepara amenazas y gana en {{.Count}} jugada como mucho.", many: "**Preparación:** empezando por {{.Cell}}, {{.Mark}} prepara amenazas y gana en {{.Count}} jugadas como mucho.", other: "**Preparación:** empezando por {{.Cell}}, {{.Mark}} prepara amenazas y gana en {{.Count}} jugadas como mucho."}
idea.buildup_to_fork: {one: "**Preparación:** {{.Mark}} juega {{.Cell}} para preparar una doble amenaza en {{.Cells}}, y gana en {{.Count}} jugada como mucho.", many: "**Preparación:** {{.Mark}} juega {{.Cell}} para preparar una doble amenaza en {{.Cells}}, y gana en {{.Count}} jugadas como mucho.", other: "**Preparación:** {{.Mark}} juega {{.Cell}} para preparar una doble amenaza en {{.Cells}}, y gana en {{.Count}} jugadas como mucho."}
idea.dead: "**Líneas muertas:** una ficha en {{.Cells}} no sirve de nada, porque toda forma de ganar que pasa por ahí ya tiene X y O."
idea.line: "Podría seguir {{.Moves}}, completando {{.Cells}}."

button.show_why: "Ver por qué"
button.confirm_hint: "Sí, dame una pista"
hint.ask: "¿Usar una pista? Esta partida no te daría puntos."
hint.trap: {one: "**{{.Cell}}** mantiene las tablas y tiende la mejor trampa: {{.Count}} de {{.Total}} respuestas pierde.", many: "**{{.Cell}}** mantiene las tablas y tiende la mejor trampa: {{.Count}} de {{.Total}} respuestas pierden.", other: "**{{.Cell}}** mantiene las tablas y tiende la mejor trampa: {{.Count}} de {{.Total}} respuestas pierden."}
hint.wins_now: "**{{.Cell}}** gana de inmediato."
hint.blocks: "**{{.Cell}}** bloquea la jugada ganadora de tu rival."
hint.wins_later: {one: "**{{.Cell}}** fuerza la victoria en {{.Count}} jugada.", many: "**{{.Cell}}** fuerza la victoria en {{.Count}} jugadas.", other: "**{{.Cell}}** fuerza la victoria en {{.Count}} jugadas."}
hint.only_draw: "**{{.Cell}}** es la única jugada que mantiene las tablas."
hint.draws: "**{{.Cell}}** mantiene las tablas."
hint.delays: "**{{.Cell}}** es la que más resiste."
hint.all_equal: "Aquí ninguna jugada pierde, y ninguna tiende una trampa."
hint.nothing_matters: "Ya da igual: ningún bando puede ganar, se juegue lo que se juegue."
hint.losing_moves: {one: "{{.Count}} de {{.Total}} jugadas pierde.", many: "{{.Count}} de {{.Total}} jugadas pierden.", other: "{{.Count}} de {{.Total}} jugadas pierden."}
hint.danger: "Peligro:"
hint.your_win: "Así ganas:"
hint.plan: "Tu plan, si pudieras volver a jugar:"
hint.picture: "En la imagen, ! señala la mejor casilla."
hint.lost: {one: "La posición está perdida: tu rival puede ganar en {{.Count}} jugada.", many: "La posición está perdida: tu rival puede ganar en {{.Count}} jugadas, si las encuentra.", other: "La posición está perdida: tu rival puede ganar en {{.Count}} jugadas, si las encuentra."}
hint.legend: "Con el mejor juego: +2 gana en 2 jugadas, = hace tablas y −2 pierde en 2."
hint.cost: "Como usaste una pista, esta partida no te da puntos."
hint.either: "{{.Others}} o {{.Last}}"
hint.for_first_move: "Esta pista es para la primera jugada."
hint.for_move: "Esta pista es para la jugada {{.Number}}, después de que {{.Mark}} jugara {{.Cell}}."
hint.opening_draws: "**{{.Cell}}** mantiene las tablas, cambie o no tu rival."
hint.avoid_strong_opening: "Una apertura ganadora se volvería en tu contra, porque tu rival podría quedársela."
hint.every_opening_loses: "Aquí toda apertura pierde contra un juego perfecto: tu rival cambia si es fuerte y la vence si es débil."
hint.swap_wins: {one: "Haz clic en **Cambiar** para quedarte con **{{.Cell}}**. Así ganas en {{.Count}} jugada, contra cualquier defensa.", many: "Haz clic en **Cambiar** para quedarte con **{{.Cell}}**. Así ganas en {{.Count}} jugadas, contra cualquier defensa.", other: "Haz clic en **Cambiar** para quedarte con **{{.Cell}}**. Así ganas en {{.Count}} jugadas, contra cualquier defensa."}
hint.swap_draws: "Cambiar también mantendría las tablas."
hint.swap_loses: "No cambies: te quedarías con una apertura perdedora."
hint.legend_opening: "Aquí una apertura ganadora cuenta como derrota, porque tu rival podría quedársela."
hint.legend_swap: "Estos valores son para jugar con O, sin cambiar."

review.title: "Repaso de la partida"
review.picture: "El tablero, con las jugadas numeradas. La partida: {{.Game}}"
review.mistake: "Error {{.Number}} de {{.Total}}"
review.mistake_picture: "En la imagen, ? es el error y ! es una jugada mejor."
review.overlooked: "La idea que se pasó por alto:"
review.lost_for_o: "Contra un juego perfecto, este tablero está perdido para {{.User}} desde el principio: X siempre puede forzar la victoria."
review.lost_for_opener: "Contra un juego perfecto, este tablero está perdido para {{.User}} desde el principio: con el cambio, quien juega en segundo lugar siempre puede forzar la victoria."
review.swapped: "{{.First}} abrió con {{.Cell}}, y {{.Second}} cambió para quedarse con X."
review.preset: {one: "Fue un reintento. Empezó con {{.Count}} jugada de una partida anterior, que aquí no se evalúa.", many: "Fue un reintento. Empezó con {{.Count}} jugadas de una partida anterior, que aquí no se evalúan.", other: "Fue un reintento. Empezó con {{.Count}} jugadas de una partida anterior, que aquí no se evalúan."}
review.move: "**Jugada {{.Number}}: {{.Cell}}**, de {{.User}}"
review.wrong_swap: "**Cambio para quedarse con {{.Cell}}**, de {{.User}}"
review.allowed_win_now: "Permitía a su rival ganar de inmediato con {{.Cell}}."
review.allowed_win: {one: "Permitía a su rival forzar la victoria en {{.Count}} jugada, empezando por {{.Cell}}.", many: "Permitía a su rival forzar la victoria en {{.Count}} jugadas, empezando por {{.Cell}}.", other: "Permitía a su rival forzar la victoria en {{.Count}} jugadas, empezando por {{.Cell}}."}
review.allowed_draw: "Permitía a su rival hacer tablas con {{.Cell}}."
review.allowed_swap: "Permitía a su rival cambiar y quedarse con una apertura ganadora."
review.missed_draw: "Jugar {{.Cells}} habría mantenido las tablas."
review.missed_win_now: "Con {{.Cell}} habría ganado de inmediato."
review.missed_win_later: {one: "Con {{.Cell}} habría ganado en {{.Count}} jugada.", many: "Con {{.Cell}} habría ganado en {{.Count}} jugadas.", other: "Con {{.Cell}} habría ganado en {{.Count}} jugadas."}
review.missed_swap: {one: "Cambiando para quedarse con {{.Cell}} habría ganado en {{.Count}} jugada.", many: "Cambiando para quedarse con {{.Cell}} habría ganado en {{.Count}} jugadas.", other: "Cambiando para quedarse con {{.Cell}} habría ganado en {{.Count}} jugadas."}
review.flawless: "Ninguna jugada cambió el resultado."
review.ended_level: "Al terminar la partida, nadie podía forzar la victoria."
review.ended_winning: {one: "Al terminar la partida, {{.User}} podía forzar la victoria en {{.Count}} jugada.", many: "Al terminar la partida, {{.User}} podía forzar la victoria en {{.Count}} jugadas.", other: "Al terminar la partida, {{.User}} podía forzar la victoria en {{.Count}} jugadas."}
review.shared_by: "Compartido por {{.User}}"
review.shared: "El repaso ya está en el canal."
review.share_again: "Acabas de hacer clic en Compartir. Podrás volver a compartir este repaso {{.When}}."
review.retry_note: "Esto es un reintento de una partida anterior. Es de práctica y no cuenta en tus estadísticas."
review.resign_retry: "¿Abandonar este reintento? No cuenta como derrota."

button.analyze: "Analizar"
button.first: "Inicio"
button.back: "Atrás"
button.forward: "Adelante"
button.last: "Final"
analysis.title: "Análisis"
analysis.to_move: "**Juega {{.Mark}}.**"
analysis.winning: {one: "**Juega {{.Mark}}.** {{.Mark}} gana en {{.Count}} jugada.", many: "**Juega {{.Mark}}.** {{.Mark}} gana en {{.Count}} jugadas.", other: "**Juega {{.Mark}}.** {{.Mark}} gana en {{.Count}} jugadas."}
analysis.losing: {one: "**Juega {{.Mark}}.** {{.Opponent}} gana en {{.Count}} jugada.", many: "**Juega {{.Mark}}.** {{.Opponent}} gana en {{.Count}} jugadas.", other: "**Juega {{.Mark}}.** {{.Opponent}} gana en {{.Count}} jugadas."}
analysis.even: "**Juega {{.Mark}}.** Con el mejor juego son tablas."
analysis.won: "**Ganó {{.Mark}}.**"
analysis.drawn: "**Tablas.**"
analysis.next_move: "Siguiente jugada: {{.Mark}} {{.Cell}}"
analysis.variation: "Te apartaste de las jugadas de la partida"
analysis.playing: "Estás jugando esta variante contra una persona, así que no puedes analizarla hasta que termine esa partida. `/ttt games` muestra dónde está."
analysis.hints_off: "Estás jugando esta variante contra la máquina sin pistas, así que no puedes analizarla hasta que termine esa partida. `/ttt games` muestra dónde está."
analysis.counts_as_hint: "Estás jugando esta variante contra la máquina, así que esto cuenta como pista en esa partida."
analysis.daily_puzzle: "Esa posición desvelaría el problema de hoy. Resuélvelo o ríndete primero, con `/ttt puzzle`."

position.examples: "Indica una variante como `4x4/L`, una partida como `3x3/3 b2 b1` o un tablero como `3x3/3 .O./.X./...`"
position.too_long: "Ese texto es demasiado largo. El límite es de {{.Limit}} caracteres."
position.no_variant: "Eso no empieza por una variante: las filas, las columnas y la longitud para ganar, como `4x5/4`."
position.bad_size: "El tamaño de esa variante está fuera de rango. Un tablero tiene de 3 a 5 filas y de 3 a 5 columnas."
position.bad_length: "Esa longitud no sirve. Va de 3 al lado más largo del tablero."
position.no_room_for_l: "La L requiere un tablero mayor que 3×3."
position.bad_board: "No puedo leer ese tablero. Escribe filas de igual longitud con `X`, `O` y `.`, y sepáralas con `/`."
position.size_differs: "Ese tablero no tiene las filas y columnas que indica su variante."
position.mark_count: "Ninguna partida llega a ese tablero: empieza X, así que X tiene tantas fichas como O, o una más."
position.both_won: "Ninguna partida llega a ese tablero: han ganado tanto X como O."
position.played_after_win: "Ninguna partida llega a ese tablero: se siguió jugando tras una victoria."
position.not_a_cell: "La jugada {{.Number}} no es una casilla. Una casilla es una letra de columna y un número de fila, como `b2`."
position.off_board: "La jugada {{.Number}} está fuera del tablero."
position.taken: "La jugada {{.Number}} cae en una casilla ya ocupada."
position.move_after_end: "La jugada {{.Number}} llega después del final de la partida."
