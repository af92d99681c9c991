# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: "Opgeven"
button.keep_trying: "Blijf proberen"
button.confirm_give_up: "Ja, opgeven"
puzzle.ask_give_up: "Opgeven? Je ziet dan de oplossing, en deze dag telt niet mee voor een reeks."
button.another: "Nog een"
button.share_puzzle: "Delen"
button.try_puzzle: "Probeer deze puzzel"
puzzle.daily: "Dagpuzzel van {{.Date}}"
puzzle.practice: "Oefenpuzzel"
puzzle.task: {one: "**X is aan zet en wint in {{.Count}} zet**", other: "**X is aan zet en wint in {{.Count}} zetten**"}
puzzle.explained: "Jij speelt met X, en alleen jouw zetten tellen. Er is maar één eerste zet die wint."
puzzle.defence_task: "**X is aan zet en houdt remise**"
puzzle.defence_explained: "O staat op het punt winst af te dwingen. Er is maar één zet die dat voorkomt."
puzzle.right: "**{{.Cell}}** is goed. O antwoordt met **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** wint te langzaam: O antwoordt met **{{.Reply}}** en houdt langer stand. Probeer het opnieuw."
puzzle.only_draws: "**{{.Cell}}** wint niet: O antwoordt met **{{.Reply}}** en houdt remise. Probeer het opnieuw."
puzzle.loses: "**{{.Cell}}** laat O winnen: {{.Moves}}. Probeer het opnieuw."
puzzle.refutation_picture: "In de afbeelding is ? jouw zet, en de cijfers laten zien hoe O wint."
puzzle.danger_was: "Het gevaar dat deze zet afwendt:"
puzzle.solved_at_once: "Puzzel in één keer opgelost"
puzzle.solved: {one: "Puzzel opgelost in {{.Count}} poging", other: "Puzzel opgelost in {{.Count}} pogingen"}
puzzle.solution: "Je hebt opgegeven. **De oplossing:** {{.Moves}}"
puzzle.choose: "Kies een idee of een lengte"
puzzle.length: {one: "Win in {{.Count}} zet", other: "Win in {{.Count}} zetten"}
puzzle.shared: {one: "{{.User}} loste de puzzel op in {{.Count}} poging.", other: "{{.User}} loste de puzzel op in {{.Count}} pogingen."}
puzzle.streak: {one: "**Puzzelreeks:** {{.Count}} dag", other: "**Puzzelreeks:** {{.Count}} dagen"}
puzzle.best_streak: {one: "langste: {{.Count}} dag", other: "langste: {{.Count}} dagen"}
puzzle.total: {one: "**Dagpuzzels:** {{.Count}} opgelost", other: "**Dagpuzzels:** {{.Count}} opgelost"}
puzzle.today_unopened: "die van vandaag is nog niet begonnen"
puzzle.today_started: "die van vandaag is nog bezig"
puzzle.today_solved: "die van vandaag is opgelost"
puzzle.today_given_up: "die van vandaag is opgegeven"
puzzle.not_found: "Die puzzel is niet meer opgeslagen. Open die van vandaag met `/ttt puzzle`."
puzzle.just_shared: "Je hebt dit resultaat net gedeeld. Over een minuut kun je het opnieuw delen."
puzzle.no_match: "Er is geen oefenpuzzel met die combinatie van thema, vorm en lengte. Laat `length` weg, dan past de puzzel bij je niveau."

button.practice: "Oefenen: {{.Theme}}"
puzzle.level: "{{.Theme}}: je zit op niveau {{.Level}} van {{.Levels}}"
puzzle.most_missed: {one: "**Vaakst gemiste idee:** {{.Theme}}, {{.Count}} keer. Oefen het met `/ttt puzzle theme`.", other: "**Vaakst gemiste idee:** {{.Theme}}, {{.Count}} keer. Oefen het met `/ttt puzzle theme`."}
