# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: "Poddaj się"
button.keep_trying: "Próbuj dalej"
button.confirm_give_up: "Tak, poddaję się"
puzzle.ask_give_up: "Poddajesz się? Zobaczysz rozwiązanie, a ten dzień nie wliczy się do serii."
button.another: "Następne"
button.share_puzzle: "Udostępnij"
button.try_puzzle: "Rozwiąż to zadanie"
puzzle.daily: "Zadanie dnia: {{.Date}}"
puzzle.practice: "Zadanie treningowe"
puzzle.task: {one: "**X zaczyna i wygrywa w {{.Count}} ruchu**", few: "**X zaczyna i wygrywa w {{.Count}} ruchach**", many: "**X zaczyna i wygrywa w {{.Count}} ruchach**", other: "**X zaczyna i wygrywa w {{.Count}} ruchu**"}
puzzle.explained: "Grasz jako X i liczą się tylko twoje ruchy. Wygrywa tylko jeden pierwszy ruch."
puzzle.defence_task: "**X zaczyna i utrzymuje remis**"
puzzle.defence_explained: "O zaraz wymusi wygraną. Zapobiega temu tylko jeden ruch."
puzzle.right: "**{{.Cell}}** to dobry ruch. O odpowiada **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** wygrywa za wolno: O odpowiada **{{.Reply}}** i broni się dłużej. Spróbuj ponownie."
puzzle.only_draws: "**{{.Cell}}** nie wygrywa: O odpowiada **{{.Reply}}** i utrzymuje remis. Spróbuj ponownie."
puzzle.loses: "Po **{{.Cell}}** wygrywa O: {{.Moves}}. Spróbuj ponownie."
puzzle.refutation_picture: "Na obrazku ? oznacza twój ruch, a liczby pokazują, jak wygrywa O."
puzzle.danger_was: "Niebezpieczeństwo, któremu zapobiega:"
puzzle.solved_at_once: "Zadanie rozwiązane za pierwszym razem"
puzzle.solved: {one: "Zadanie rozwiązane w {{.Count}} próbie", few: "Zadanie rozwiązane w {{.Count}} próbach", many: "Zadanie rozwiązane w {{.Count}} próbach", other: "Zadanie rozwiązane w {{.Count}} próby"}
puzzle.solution: "Poddajesz się. **Rozwiązanie:** {{.Moves}}"
puzzle.choose: "Wybierz motyw lub liczbę ruchów"
puzzle.length: {one: "Wygrana w {{.Count}} ruchu", few: "Wygrana w {{.Count}} ruchach", many: "Wygrana w {{.Count}} ruchach", other: "Wygrana w {{.Count}} ruchu"}
puzzle.shared: {one: "{{.User}} rozwiązuje je w {{.Count}} próbie.", few: "{{.User}} rozwiązuje je w {{.Count}} próbach.", many: "{{.User}} rozwiązuje je w {{.Count}} próbach.", other: "{{.User}} rozwiązuje je w {{.Count}} próby."}
puzzle.streak: {one: "**Seria zadań:** {{.Count}} dzień", few: "**Seria zadań:** {{.Count}} dni", many: "**Seria zadań:** {{.Count}} dni", other: "**Seria zadań:** {{.Count}} dnia"}
puzzle.best_streak: {one: "najdłuższa: {{.Count}} dzień", few: "najdłuższa: {{.Count}} dni", many: "najdłuższa: {{.Count}} dni", other: "najdłuższa: {{.Count}} dnia"}
puzzle.total: {one: "**Zadania dnia:** rozwiązano {{.Count}}", few: "**Zadania dnia:** rozwiązano {{.Count}}", many: "**Zadania dnia:** rozwiązano {{.Count}}", other: "**Zadania dnia:** rozwiązano {{.Count}}"}
puzzle.today_unopened: "dzisiejsze nierozpoczęte"
puzzle.today_started: "dzisiejsze w toku"
puzzle.today_solved: "dzisiejsze rozwiązane"
puzzle.today_given_up: "dzisiejsze poddane"
puzzle.not_found: "To zadanie nie jest już przechowywane. Dzisiejsze znajdziesz w `/ttt puzzle`."
puzzle.just_shared: "Ten wynik został właśnie udostępniony. Możesz udostępnić go ponownie za minutę."
puzzle.no_match: "Nie ma zadania treningowego z takim motywem, kształtem i liczbą ruchów naraz. Pomiń `length`, a dostaniesz zadanie na swoim poziomie."

button.practice: "Trening: {{.Theme}}"
puzzle.level: "{{.Theme}}: jesteś na poziomie {{.Level}} z {{.Levels}}"
puzzle.most_missed: {one: "**Najczęściej przeoczany motyw:** {{.Theme}}, {{.Count}} raz. Poćwicz go w `/ttt puzzle theme`.", few: "**Najczęściej przeoczany motyw:** {{.Theme}}, {{.Count}} razy. Poćwicz go w `/ttt puzzle theme`.", many: "**Najczęściej przeoczany motyw:** {{.Theme}}, {{.Count}} razy. Poćwicz go w `/ttt puzzle theme`.", other: "**Najczęściej przeoczany motyw:** {{.Theme}}, {{.Count}} razu. Poćwicz go w `/ttt puzzle theme`."}
