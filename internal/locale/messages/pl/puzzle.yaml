# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: "Poddaj się"
button.another: "Następne"
button.share_puzzle: "Udostępnij"
button.try_puzzle: "Rozwiąż to zadanie"
puzzle.daily: "Zadanie dnia: {{.Date}}"
puzzle.practice: "Zadanie treningowe"
puzzle.task: {one: "**X zaczyna i wygrywa w {{.Count}} ruchu**", few: "**X zaczyna i wygrywa w {{.Count}} ruchach**", many: "**X zaczyna i wygrywa w {{.Count}} ruchach**", other: "**X zaczyna i wygrywa w {{.Count}} ruchu**"}
puzzle.explained: "Grasz jako X i liczą się tylko twoje ruchy. Wygrywa tylko jeden pierwszy ruch."
puzzle.right: "**{{.Cell}}** to dobry ruch. O odpowiada **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** wygrywa za wolno: O odpowiada **{{.Reply}}** i broni się dłużej. Spróbuj ponownie."
puzzle.only_draws: "**{{.Cell}}** nie wygrywa: O odpowiada **{{.Reply}}** i utrzymuje remis. Spróbuj ponownie."
puzzle.loses: "Po **{{.Cell}}** wygrywa O: {{.Moves}}. Spróbuj ponownie."
puzzle.solved_at_once: "Zadanie rozwiązane za pierwszym razem"
puzzle.solved: {one: "Zadanie rozwiązane w {{.Count}} próbie", few: "Zadanie rozwiązane w {{.Count}} próbach", many: "Zadanie rozwiązane w {{.Count}} próbach", other: "Zadanie rozwiązane w {{.Count}} próby"}
puzzle.solution: "Poddajesz się. **Rozwiązanie:** {{.Moves}}"
puzzle.choose_length: "Następne, z wybraną liczbą ruchów"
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
