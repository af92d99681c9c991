# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} przyjmuje twoje wyzwanie."
ping.your_move: "{{.User}}, twój ruch. Czas mija {{.When}}."
ping.rematch: "{{.User}}, {{.Opponent}} proponuje ci rewanż."

thread.players: "{{.Challenger}} kontra {{.Opponent}}"
thread.starting: "Tworzę wątek dla tej partii…"
thread.link: "Plansza jest w wątku {{.Thread}}."
thread.forbidden: "Partie na kanale {{.Channel}} nie mają wątków, bo potrzebuję tam uprawnień Wyświetlanie kanału, Tworzenie publicznych wątków i Wysyłanie wiadomości w wątkach."
thread.impossible: "Partie na kanale {{.Channel}} nie mają wątków, bo ten rodzaj kanału ich nie obsługuje."
thread.too_many: "Ostatnia partia na kanale {{.Channel}} nie dostała wątku, bo serwer ma za dużo aktywnych wątków."
thread.refused: "Ostatnia partia na kanale {{.Channel}} nie dostała wątku, bo Discord go nie utworzył."
