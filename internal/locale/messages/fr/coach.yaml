# Model-made translation of ../en-US/coach.yaml. docs/languages.md says how to correct it.

idea.threat: "**Menace :** {{.Mark}} gagne aussitôt avec {{.Cells}}."
idea.open_run: "**Alignement ouvert :** {{.Mark}} ajoute {{.Cell}} à {{.Run}}, puis gagne à l'un des deux bouts : {{.Cells}}."
idea.fork: "**Fourchette :** {{.Mark}} joue {{.Cell}}, puis gagne avec {{.Cells}}."
idea.chain: {one: "**Suite forcée :** {{.Mark}} enchaîne les menaces à partir de {{.Cell}}, et gagne en {{.Count}} coup.", many: "**Suite forcée :** {{.Mark}} enchaîne les menaces à partir de {{.Cell}}, et gagne en {{.Count}} coups.", other: "**Suite forcée :** {{.Mark}} enchaîne les menaces à partir de {{.Cell}}, et gagne en {{.Count}} coups."}
idea.buildup: {one: "**Préparation :** à partir de {{.Cell}}, {{.Mark}} prépare des menaces et gagne en {{.Count}} coup au plus.", many: "**Préparation :** à partir de {{.Cell}}, {{.Mark}} prépare des menaces et gagne en {{.Count}} coups au plus.", other: "**Préparation :** à partir de {{.Cell}}, {{.Mark}} prépare des menaces et gagne en {{.Count}} coups au plus."}
idea.buildup_to_fork: {one: "**Préparation :** {{.Mark}} joue {{.Cell}} pour préparer une fourchette en {{.Cells}}, et gagne en {{.Count}} coup au plus.", many: "**Préparation :** {{.Mark}} joue {{.Cell}} pour préparer une fourchette en {{.Cells}}, et gagne en {{.Count}} coups au plus.", other: "**Préparation :** {{.Mark}} joue {{.Cell}} pour préparer une fourchette en {{.Cells}}, et gagne en {{.Count}} coups au plus."}
idea.dead: "**Lignes mortes :** un symbole en {{.Cells}} ne sert à rien, car tous les alignements qui y passent contiennent déjà X et O."
idea.line: "Cela peut donner {{.Moves}}, ce qui complète {{.Cells}}."

button.show_why: "Pourquoi ?"
button.confirm_hint: "Oui, un indice"
hint.ask: "Prendre un indice ? Cette partie ne te rapporterait aucun point."
hint.trap: {one: "**{{.Cell}}** tient la nulle et tend le meilleur piège : {{.Count}} réponse sur {{.Total}} perd.", many: "**{{.Cell}}** tient la nulle et tend le meilleur piège : {{.Count}} réponses sur {{.Total}} perdent.", other: "**{{.Cell}}** tient la nulle et tend le meilleur piège : {{.Count}} réponses sur {{.Total}} perdent."}
hint.wins_now: "**{{.Cell}}** gagne tout de suite."
hint.blocks: "**{{.Cell}}** bloque le coup gagnant de ton adversaire."
hint.wins_later: {one: "**{{.Cell}}** force la victoire en {{.Count}} coup.", many: "**{{.Cell}}** force la victoire en {{.Count}} coups.", other: "**{{.Cell}}** force la victoire en {{.Count}} coups."}
hint.only_draw: "**{{.Cell}}** est le seul coup qui tient la nulle."
hint.draws: "**{{.Cell}}** tient la nulle."
hint.delays: "**{{.Cell}}** résiste le plus longtemps."
hint.all_equal: "Ici, aucun coup ne perd, et aucun ne tend de piège."
hint.nothing_matters: "Plus rien n'a d'importance : aucun camp ne peut gagner, quoi qu'on joue."
hint.losing_moves: {one: "{{.Count}} coup sur {{.Total}} perd.", many: "{{.Count}} coups sur {{.Total}} perdent.", other: "{{.Count}} coups sur {{.Total}} perdent."}
hint.danger: "Danger :"
hint.your_win: "Pour gagner :"
hint.plan: "Ton plan, si tu pouvais rejouer :"
hint.picture: "Sur l'image, « ! » indique la meilleure case."
hint.lost: {one: "La position est perdue : ton adversaire peut gagner en {{.Count}} coup.", many: "La position est perdue : ton adversaire peut gagner en {{.Count}} coups, à condition de les trouver.", other: "La position est perdue : ton adversaire peut gagner en {{.Count}} coups, à condition de les trouver."}
hint.legend: "Avec le meilleur jeu : +2 gagne en 2 coups, = fait nulle et −2 perd en 2."
hint.cost: "Comme tu as pris un indice, cette partie ne te rapporte aucun point."
hint.either: "{{.Others}} ou {{.Last}}"
hint.for_first_move: "Cet indice concerne le premier coup."
hint.for_move: "Cet indice concerne le coup {{.Number}}, après que {{.Mark}} a joué {{.Cell}}."
hint.opening_draws: "**{{.Cell}}** tient la nulle, que ton adversaire échange ou non."
hint.avoid_strong_opening: "Une ouverture gagnante se retournerait contre toi, car ton adversaire pourrait la reprendre."
hint.every_opening_loses: "Ici, toute ouverture perd contre un jeu parfait : ton adversaire échange si elle est forte, et la bat si elle est faible."
hint.swap_wins: {one: "Clique sur **Échanger** pour reprendre **{{.Cell}}**. Tu gagnes alors en {{.Count}} coup, contre toute défense.", many: "Clique sur **Échanger** pour reprendre **{{.Cell}}**. Tu gagnes alors en {{.Count}} coups, contre toute défense.", other: "Clique sur **Échanger** pour reprendre **{{.Cell}}**. Tu gagnes alors en {{.Count}} coups, contre toute défense."}
hint.swap_draws: "Échanger tiendrait aussi la nulle."
hint.swap_loses: "N'échange pas : tu reprendrais une ouverture perdante."
hint.legend_opening: "Une ouverture gagnante compte ici comme une défaite, car ton adversaire pourrait la reprendre."
hint.legend_swap: "Ces valeurs s'appliquent si tu joues avec O, sans échanger."

review.title: "Débrief de la partie"
review.picture: "La grille, avec les coups numérotés. La partie : {{.Game}}"
review.mistake: "Erreur {{.Number}} sur {{.Total}}"
review.mistake_picture: "Sur l'image, « ? » est l'erreur, et « ! » un meilleur coup."
review.overlooked: "L'idée manquée :"
review.lost_for_o: "Contre un jeu parfait, cette grille est perdue d'avance pour {{.User}} : X peut toujours y forcer la victoire."
review.lost_for_opener: "Contre un jeu parfait, cette grille est perdue d'avance pour {{.User}} : avec l'échange, qui joue en second peut toujours y forcer la victoire."
review.swapped: "{{.First}} a ouvert en {{.Cell}}, et {{.Second}} a échangé pour reprendre X."
review.preset: {one: "C'était un nouvel essai. Il partait de {{.Count}} coup d'une partie précédente, non évalué ici.", many: "C'était un nouvel essai. Il partait de {{.Count}} coups d'une partie précédente, non évalués ici.", other: "C'était un nouvel essai. Il partait de {{.Count}} coups d'une partie précédente, non évalués ici."}
review.move: "**Coup {{.Number}} : {{.Cell}}**, par {{.User}}"
review.wrong_swap: "**Échange pour reprendre {{.Cell}}**, par {{.User}}"
review.allowed_win_now: "L'adversaire pouvait alors gagner aussitôt avec {{.Cell}}."
review.allowed_win: {one: "L'adversaire pouvait alors forcer la victoire en {{.Count}} coup, à partir de {{.Cell}}.", many: "L'adversaire pouvait alors forcer la victoire en {{.Count}} coups, à partir de {{.Cell}}.", other: "L'adversaire pouvait alors forcer la victoire en {{.Count}} coups, à partir de {{.Cell}}."}
review.allowed_draw: "L'adversaire pouvait alors tenir la nulle avec {{.Cell}}."
review.allowed_swap: "L'adversaire pouvait alors échanger et reprendre une ouverture gagnante."
review.missed_draw: "Jouer {{.Cells}} aurait tenu la nulle."
review.missed_win_now: "Jouer {{.Cell}} aurait gagné aussitôt."
review.missed_win_later: {one: "Jouer {{.Cell}} aurait gagné en {{.Count}} coup.", many: "Jouer {{.Cell}} aurait gagné en {{.Count}} coups.", other: "Jouer {{.Cell}} aurait gagné en {{.Count}} coups."}
review.missed_swap: {one: "Échanger pour reprendre {{.Cell}} aurait gagné en {{.Count}} coup.", many: "Échanger pour reprendre {{.Cell}} aurait gagné en {{.Count}} coups.", other: "Échanger pour reprendre {{.Cell}} aurait gagné en {{.Count}} coups."}
review.flawless: "Aucun coup n'a changé l'issue."
review.ended_level: "À la fin de la partie, personne ne pouvait forcer la victoire."
review.ended_winning: {one: "À la fin de la partie, {{.User}} pouvait forcer la victoire en {{.Count}} coup.", many: "À la fin de la partie, {{.User}} pouvait forcer la victoire en {{.Count}} coups.", other: "À la fin de la partie, {{.User}} pouvait forcer la victoire en {{.Count}} coups."}
review.shared_by: "Partagé par {{.User}}"
review.shared: "Le débrief est maintenant dans le salon."
review.share_again: "Tu viens de cliquer sur Partager. Tu pourras repartager ce débrief {{.When}}."
review.retry_note: "C'est un nouvel essai à partir d'une partie précédente. Il sert d'entraînement et ne compte pas dans tes stats."
review.resign_retry: "Abandonner cet essai ? Cela ne compte pas comme une défaite."

button.analyze: "Analyser"
button.first: "Début"
button.back: "Reculer"
button.forward: "Avancer"
button.last: "Fin"
analysis.title: "Analyse"
analysis.to_move: "**À {{.Mark}} de jouer.**"
analysis.winning: {one: "**À {{.Mark}} de jouer.** {{.Mark}} gagne en {{.Count}} coup.", many: "**À {{.Mark}} de jouer.** {{.Mark}} gagne en {{.Count}} coups.", other: "**À {{.Mark}} de jouer.** {{.Mark}} gagne en {{.Count}} coups."}
analysis.losing: {one: "**À {{.Mark}} de jouer.** {{.Opponent}} gagne en {{.Count}} coup.", many: "**À {{.Mark}} de jouer.** {{.Opponent}} gagne en {{.Count}} coups.", other: "**À {{.Mark}} de jouer.** {{.Opponent}} gagne en {{.Count}} coups."}
analysis.even: "**À {{.Mark}} de jouer.** Le meilleur jeu mène à la nulle."
analysis.won: "**{{.Mark}} a gagné.**"
analysis.drawn: "**Partie nulle.**"
analysis.next_move: "Coup suivant : {{.Mark}} {{.Cell}}"
analysis.variation: "Tu ne suis plus les coups de la partie"
analysis.playing: "Tu joues cette variante contre une personne : tu ne pourras l'analyser qu'à la fin de cette partie. `/ttt games` indique où elle se trouve."
analysis.hints_off: "Tu joues cette variante contre l'ordinateur sans indices : tu ne pourras l'analyser qu'à la fin de cette partie. `/ttt games` indique où elle se trouve."
analysis.counts_as_hint: "Tu joues cette variante contre l'ordinateur : cela compte donc comme un indice dans cette partie."
analysis.daily_puzzle: "Cette position dévoilerait le problème du jour. Résous-le ou abandonne-le d'abord, avec `/ttt puzzle`."

position.examples: "Indique une variante comme `4x4/L`, une partie comme `3x3/3 b2 b1` ou une grille comme `3x3/3 .O./.X./...`"
position.too_long: "Ce texte est trop long. La limite est de {{.Limit}} caractères."
position.no_variant: "Cela ne commence pas par une variante : les lignes, les colonnes et la longueur à aligner, comme `4x5/4`."
position.bad_size: "La taille de cette variante est hors limites. Une grille a de 3 à 5 lignes et de 3 à 5 colonnes."
position.bad_length: "Cette longueur ne convient pas. Elle va de 3 au plus grand côté de la grille."
position.no_room_for_l: "Le L demande une grille plus grande que 3×3."
position.bad_board: "Je n'arrive pas à lire cette grille. Écris des lignes de même longueur avec `X`, `O` et `.`, et sépare-les par `/`."
position.size_differs: "Cette grille n'a pas les lignes et les colonnes qu'indique sa variante."
position.mark_count: "Aucune partie ne mène à cette grille : X commence, donc X a autant de symboles que O, ou un de plus."
position.both_won: "Aucune partie ne mène à cette grille : X et O ont tous les deux gagné."
position.played_after_win: "Aucune partie ne mène à cette grille : le jeu a continué après une victoire."
position.not_a_cell: "Le coup {{.Number}} n'est pas une case. Une case, c'est une lettre de colonne et un numéro de ligne, comme `b2`."
position.off_board: "Le coup {{.Number}} est hors de la grille."
position.taken: "Le coup {{.Number}} est sur une case déjà prise."
position.move_after_end: "Le coup {{.Number}} vient après la fin de la partie."
