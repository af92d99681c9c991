# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} przyjmuje twoje wyzwanie."
ping.your_move: "{{.User}}, twój ruch w partii z {{.Opponent}}. Czas mija {{.When}}."
ping.challenged: "{{.User}}, {{.Opponent}} wyzywa cię do gry w kółko i krzyżyk."
ping.started: "{{.User}}, zaczęła się twoja następna partia z {{.Opponent}}."
ping.started_both: "{{.User}} i {{.Other}}, wasza partia się zaczęła."
ping.rematch: "{{.User}}, {{.Opponent}} proponuje ci rewanż."
ping.open: "Przejdź do partii"

access.made_private: "Discord pokazuje tu moje wiadomości tylko tobie, więc nie mogę zacząć partii z inną osobą ani wysłać jej planszy. Potrzebujesz na tym kanale uprawnień Wysyłanie wiadomości i Używanie aplikacji zewnętrznych. Administracja może też dodać mnie do serwera."

thread.players: "{{.Challenger}} kontra {{.Opponent}}"
thread.starting: "Tworzę wątek dla tej partii…"
thread.link: "Plansza jest w wątku {{.Thread}}."
thread.forbidden: "Partie na kanale {{.Channel}} nie mają wątków, bo potrzebuję tam uprawnień Wyświetlanie kanału, Tworzenie publicznych wątków i Wysyłanie wiadomości w wątkach."
thread.impossible: "Partie na kanale {{.Channel}} nie mają wątków, bo ten rodzaj kanału ich nie obsługuje."
thread.too_many: "Ostatnia partia na kanale {{.Channel}} nie dostała wątku, bo serwer ma za dużo aktywnych wątków."
thread.refused: "Ostatnia partia na kanale {{.Channel}} nie dostała wątku, bo Discord go nie utworzył."
