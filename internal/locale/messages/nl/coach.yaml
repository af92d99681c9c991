# Model-made translation of ../en-US/coach.yaml. docs/languages.md says how to correct it.

idea.threat: "**Dreiging:** {{.Mark}} wint meteen met {{.Cells}}."
idea.open_run: "**Open rij:** {{.Mark}} voegt {{.Cell}} toe aan {{.Run}} en wint dan aan een van beide uiteinden: {{.Cells}}."
idea.fork: "**Vork:** {{.Mark}} speelt {{.Cell}} en wint dan met {{.Cells}}."
idea.chain: {one: "**Dwingende reeks:** {{.Mark}} maakt vanaf {{.Cell}} dreiging na dreiging en wint in {{.Count}} zet.", other: "**Dwingende reeks:** {{.Mark}} maakt vanaf {{.Cell}} dreiging na dreiging en wint in {{.Count}} zetten."}
idea.buildup: {one: "**Opbouw:** {{.Mark}} bereidt vanaf {{.Cell}} dreigingen voor en wint binnen {{.Count}} zet.", other: "**Opbouw:** {{.Mark}} bereidt vanaf {{.Cell}} dreigingen voor en wint binnen {{.Count}} zetten."}
idea.buildup_to_fork: {one: "**Opbouw:** {{.Mark}} speelt {{.Cell}} om een vork op {{.Cells}} voor te bereiden en wint binnen {{.Count}} zet.", other: "**Opbouw:** {{.Mark}} speelt {{.Cell}} om een vork op {{.Cells}} voor te bereiden en wint binnen {{.Count}} zetten."}
idea.dead: "**Dode lijnen:** een teken op {{.Cells}} haalt niets uit, want in elke winlijn daar staan al een X en een O."
idea.line: "Het kan zo gaan: {{.Moves}}, en dan is {{.Cells}} compleet."

button.show_why: "Waarom?"
button.confirm_hint: "Ja, geef een hint"
hint.ask: "Een hint gebruiken? Dan krijg je geen punten voor deze partij."
hint.trap: {one: "**{{.Cell}}** houdt remise en zet de beste val: {{.Count}} van de {{.Total}} antwoorden verliest.", other: "**{{.Cell}}** houdt remise en zet de beste val: {{.Count}} van de {{.Total}} antwoorden verliezen."}
hint.wins_now: "**{{.Cell}}** wint meteen."
hint.blocks: "**{{.Cell}}** blokkeert de winnende zet van je tegenstander."
hint.wins_later: {one: "**{{.Cell}}** dwingt winst af in {{.Count}} zet.", other: "**{{.Cell}}** dwingt winst af in {{.Count}} zetten."}
hint.only_draw: "**{{.Cell}}** is de enige zet die remise houdt."
hint.draws: "**{{.Cell}}** houdt remise."
hint.delays: "**{{.Cell}}** houdt het langst stand."
hint.all_equal: "Geen enkele zet verliest hier, en er is geen val te zetten."
hint.nothing_matters: "Het maakt niet meer uit: niemand kan nog winnen, wat er ook wordt gespeeld."
hint.losing_moves: {one: "{{.Count}} van de {{.Total}} zetten verliest.", other: "{{.Count}} van de {{.Total}} zetten verliezen."}
hint.danger: "Gevaar:"
hint.your_win: "Zo win je:"
hint.plan: "Je plan, als je nog een keer mocht zetten:"
hint.picture: "In de afbeelding staat ! op het beste vakje."
hint.lost: {one: "De stelling is verloren: je tegenstander kan in {{.Count}} zet winnen.", other: "De stelling is verloren: je tegenstander kan in {{.Count}} zetten winnen, maar moet ze wel vinden."}
hint.legend: "Bij het beste spel: +2 wint in 2 zetten, = is remise en −2 verliest in 2."
hint.cost: "Omdat je een hint gebruikte, krijg je geen punten voor deze partij."
hint.either: "{{.Others}} of {{.Last}}"
hint.for_first_move: "Deze hint is voor de eerste zet."
hint.for_move: "Deze hint is voor zet {{.Number}}, nadat {{.Mark}} {{.Cell}} speelde."
hint.opening_draws: "**{{.Cell}}** houdt remise, of je tegenstander nu wisselt of niet."
hint.avoid_strong_opening: "Een winnende opening werkt averechts, want je tegenstander kan die overnemen."
hint.every_opening_loses: "Tegen perfect spel verliest hier elke opening: je tegenstander neemt een sterke over en verslaat een zwakke."
hint.swap_wins: {one: "Klik op **Wisselen** om **{{.Cell}}** over te nemen. Dan win je in {{.Count}} zet, tegen elke verdediging.", other: "Klik op **Wisselen** om **{{.Cell}}** over te nemen. Dan win je in {{.Count}} zetten, tegen elke verdediging."}
hint.swap_draws: "Wisselen zou ook remise houden."
hint.swap_loses: "Wissel niet: je zou een verliezende opening overnemen."
hint.legend_opening: "Een winnende opening telt hier als verlies, want je tegenstander kan die overnemen."
hint.legend_swap: "Deze waarden gelden als je als O zet, zonder te wisselen."

review.title: "Terugblik op de partij"
review.picture: "Het bord, met de zetten genummerd. De partij: {{.Game}}"
review.mistake: "Fout {{.Number}} van {{.Total}}"
review.mistake_picture: "In de afbeelding is ? de fout, en ! is beter."
review.overlooked: "Het gemiste idee:"
review.lost_for_o: "Tegen perfect spel is dit bord voor {{.User}} vanaf het begin verloren: X kan altijd winst afdwingen."
review.lost_for_opener: "Tegen perfect spel is dit bord voor {{.User}} vanaf het begin verloren: met de wissel kan de tweede speler altijd winst afdwingen."
review.swapped: "{{.First}} opende met {{.Cell}}, en {{.Second}} wisselde om X over te nemen."
review.preset: {one: "Dit was een herkansing. Die begon met {{.Count}} zet uit een eerdere partij, die hier niet wordt beoordeeld.", other: "Dit was een herkansing. Die begon met {{.Count}} zetten uit een eerdere partij, die hier niet worden beoordeeld."}
review.move: "**Zet {{.Number}}: {{.Cell}}**, door {{.User}}"
review.wrong_swap: "**Wisselen om {{.Cell}} over te nemen**, door {{.User}}"
review.allowed_win_now: "Daardoor kon de tegenstander meteen winnen met {{.Cell}}."
review.allowed_win: {one: "Daardoor kon de tegenstander in {{.Count}} zet winst afdwingen, te beginnen met {{.Cell}}.", other: "Daardoor kon de tegenstander in {{.Count}} zetten winst afdwingen, te beginnen met {{.Cell}}."}
review.allowed_draw: "Daardoor kon de tegenstander remise houden met {{.Cell}}."
review.allowed_swap: "Daardoor kon de tegenstander wisselen en een winnende opening overnemen."
review.missed_draw: "{{.Cells}} had remise gehouden."
review.missed_win_now: "{{.Cell}} had meteen gewonnen."
review.missed_win_later: {one: "{{.Cell}} had in {{.Count}} zet gewonnen.", other: "{{.Cell}} had in {{.Count}} zetten gewonnen."}
review.missed_swap: {one: "Wisselen om {{.Cell}} over te nemen had in {{.Count}} zet gewonnen.", other: "Wisselen om {{.Cell}} over te nemen had in {{.Count}} zetten gewonnen."}
review.flawless: "Geen enkele zet veranderde de uitslag."
review.ended_level: "Toen de partij eindigde, kon niemand winst afdwingen."
review.ended_winning: {one: "Toen de partij eindigde, kon {{.User}} in {{.Count}} zet winst afdwingen.", other: "Toen de partij eindigde, kon {{.User}} in {{.Count}} zetten winst afdwingen."}
review.shared_by: "Gedeeld door {{.User}}"
review.shared: "De terugblik staat nu in het kanaal."
review.share_again: "Je hebt net op Delen geklikt. Je kunt deze terugblik {{.When}} opnieuw delen."
review.retry_note: "Dit is een herkansing vanuit een eerdere partij. Het is een oefening en telt niet mee in je statistieken."
review.resign_retry: "Deze herkansing opgeven? Dat telt niet als verlies."

button.analyze: "Analyseren"
button.first: "Begin"
button.back: "Terug"
button.forward: "Verder"
button.last: "Einde"
analysis.title: "Analyse"
analysis.to_move: "**{{.Mark}} aan zet.**"
analysis.winning: {one: "**{{.Mark}} aan zet.** {{.Mark}} wint in {{.Count}} zet.", other: "**{{.Mark}} aan zet.** {{.Mark}} wint in {{.Count}} zetten."}
analysis.losing: {one: "**{{.Mark}} aan zet.** {{.Opponent}} wint in {{.Count}} zet.", other: "**{{.Mark}} aan zet.** {{.Opponent}} wint in {{.Count}} zetten."}
analysis.even: "**{{.Mark}} aan zet.** Bij het beste spel wordt het remise."
analysis.won: "**{{.Mark}} heeft gewonnen.**"
analysis.drawn: "**Het is remise.**"
analysis.next_move: "Volgende zet: {{.Mark}} {{.Cell}}"
analysis.variation: "Je bent afgeweken van de zetten van de partij"
analysis.playing: "Je speelt deze variant nu tegen iemand, dus je kunt die pas na die partij analyseren. `/ttt games` laat zien waar de partij staat."
analysis.hints_off: "Je speelt deze variant nu zonder hints tegen de computer, dus je kunt die pas na die partij analyseren. `/ttt games` laat zien waar de partij staat."
analysis.counts_as_hint: "Je speelt deze variant nu tegen de computer, dus dit telt in die partij als een hint."
analysis.daily_puzzle: "Die stelling zou de puzzel van vandaag verklappen. Los die eerst op of geef op, met `/ttt puzzle`."

position.examples: "Geef een variant zoals `4x4/L`, een partij zoals `3x3/3 b2 b1` of een bord zoals `3x3/3 .O./.X./...`"
position.too_long: "Die tekst is te lang. Het maximum aantal tekens is {{.Limit}}."
position.no_variant: "Dat begint niet met een variant: de rijen, de kolommen en de winlengte, zoals `4x5/4`."
position.bad_size: "Het formaat van die variant kan niet. Een bord heeft 3 tot 5 rijen en 3 tot 5 kolommen."
position.bad_length: "Die winlengte past niet. Ze loopt van 3 tot de langste zijde van het bord."
position.no_room_for_l: "Voor de L is een bord groter dan 3×3 nodig."
position.bad_board: "Ik kan dat bord niet lezen. Schrijf even lange rijen met `X`, `O` en `.`, en zet er `/` tussen."
position.size_differs: "Dat bord heeft niet de rijen en kolommen die de variant noemt."
position.mark_count: "Geen partij komt op dat bord uit: X begint, dus X heeft evenveel tekens als O, of één meer."
position.both_won: "Geen partij komt op dat bord uit: X en O hebben allebei gewonnen."
position.played_after_win: "Geen partij komt op dat bord uit: er is na winst doorgespeeld."
position.not_a_cell: "Zet {{.Number}} is geen vakje. Een vakje is een kolomletter en een rijnummer, zoals `b2`."
position.off_board: "Zet {{.Number}} ligt buiten het bord."
position.taken: "Zet {{.Number}} staat op een vakje dat al bezet is."
position.move_after_end: "Zet {{.Number}} komt na het einde van de partij."
