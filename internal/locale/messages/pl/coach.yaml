# Model-made translation of ../en-US/coach.yaml. docs/languages.md says how to correct it.

idea.threat: "**Groźba:** {{.Mark}} wygrywa od razu ruchem {{.Cells}}."
idea.open_run: "**Otwarty ciąg:** {{.Mark}} dokłada {{.Cell}} do {{.Run}}, a potem wygrywa na dowolnym końcu: {{.Cells}}."
idea.fork: "**Widełki:** {{.Mark}} gra {{.Cell}}, a potem wygrywa ruchem {{.Cells}}."
idea.chain: {one: "**Seria gróźb:** {{.Mark}} stawia groźbę za groźbą, zaczynając od {{.Cell}}, i wygrywa w {{.Count}} ruchu.", few: "**Seria gróźb:** {{.Mark}} stawia groźbę za groźbą, zaczynając od {{.Cell}}, i wygrywa w {{.Count}} ruchach.", many: "**Seria gróźb:** {{.Mark}} stawia groźbę za groźbą, zaczynając od {{.Cell}}, i wygrywa w {{.Count}} ruchach.", other: "**Seria gróźb:** {{.Mark}} stawia groźbę za groźbą, zaczynając od {{.Cell}}, i wygrywa w {{.Count}} ruchu."}
idea.buildup: {one: "**Przygotowanie:** zaczynając od {{.Cell}}, {{.Mark}} szykuje groźby i wygrywa najpóźniej w {{.Count}} ruchu.", few: "**Przygotowanie:** zaczynając od {{.Cell}}, {{.Mark}} szykuje groźby i wygrywa najpóźniej w {{.Count}} ruchach.", many: "**Przygotowanie:** zaczynając od {{.Cell}}, {{.Mark}} szykuje groźby i wygrywa najpóźniej w {{.Count}} ruchach.", other: "**Przygotowanie:** zaczynając od {{.Cell}}, {{.Mark}} szykuje groźby i wygrywa najpóźniej w {{.Count}} ruchu."}
idea.buildup_to_fork: {one: "**Przygotowanie:** {{.Mark}} gra {{.Cell}}, szykując widełki na {{.Cells}}, i wygrywa najpóźniej w {{.Count}} ruchu.", few: "**Przygotowanie:** {{.Mark}} gra {{.Cell}}, szykując widełki na {{.Cells}}, i wygrywa najpóźniej w {{.Count}} ruchach.", many: "**Przygotowanie:** {{.Mark}} gra {{.Cell}}, szykując widełki na {{.Cells}}, i wygrywa najpóźniej w {{.Count}} ruchach.", other: "**Przygotowanie:** {{.Mark}} gra {{.Cell}}, szykując widełki na {{.Cells}}, i wygrywa najpóźniej w {{.Count}} ruchu."}
idea.dead: "**Martwe linie:** znak na {{.Cells}} nic nie daje, bo w każdym wygrywającym układzie, który tamtędy przechodzi, jest już i X, i O."
idea.line: "Gra może potoczyć się tak: {{.Moves}}, co daje {{.Cells}}."

button.show_why: "Dlaczego?"
button.confirm_hint: "Tak, podpowiedz"
hint.ask: "Skorzystać z podpowiedzi? Nie dostaniesz wtedy punktów za tę partię."
hint.trap: {one: "**{{.Cell}}** utrzymuje remis i zastawia najlepszą pułapkę: {{.Count}} z {{.Total}} odpowiedzi przegrywa.", few: "**{{.Cell}}** utrzymuje remis i zastawia najlepszą pułapkę: {{.Count}} z {{.Total}} odpowiedzi przegrywają.", many: "**{{.Cell}}** utrzymuje remis i zastawia najlepszą pułapkę: {{.Count}} z {{.Total}} odpowiedzi przegrywa.", other: "**{{.Cell}}** utrzymuje remis i zastawia najlepszą pułapkę: {{.Count}} z {{.Total}} odpowiedzi przegrywa."}
hint.wins_now: "**{{.Cell}}** wygrywa od razu."
hint.blocks: "**{{.Cell}}** blokuje wygrywający ruch drugiej strony."
hint.wins_later: {one: "**{{.Cell}}** wymusza wygraną w {{.Count}} ruchu.", few: "**{{.Cell}}** wymusza wygraną w {{.Count}} ruchach.", many: "**{{.Cell}}** wymusza wygraną w {{.Count}} ruchach.", other: "**{{.Cell}}** wymusza wygraną w {{.Count}} ruchu."}
hint.only_draw: "**{{.Cell}}** to jedyny ruch, który utrzymuje remis."
hint.draws: "**{{.Cell}}** utrzymuje remis."
hint.delays: "**{{.Cell}}** pozwala bronić się najdłużej."
hint.all_equal: "Żaden ruch tu nie przegrywa i żaden nie zastawia pułapki."
hint.nothing_matters: "Ruchy nie mają już znaczenia: żadna strona nie może wygrać, cokolwiek zagra."
hint.losing_moves: {one: "{{.Count}} z {{.Total}} ruchów przegrywa.", few: "{{.Count}} z {{.Total}} ruchów przegrywają.", many: "{{.Count}} z {{.Total}} ruchów przegrywa.", other: "{{.Count}} z {{.Total}} ruchów przegrywa."}
hint.danger: "Niebezpieczeństwo:"
hint.your_win: "Twoja wygrana:"
hint.plan: "Twój plan, gdyby znów był twój ruch:"
hint.picture: "Na obrazku ! oznacza najlepsze pole."
hint.lost: {one: "Pozycja jest przegrana: druga strona może wygrać w {{.Count}} ruchu.", few: "Pozycja jest przegrana: druga strona może wygrać w {{.Count}} ruchach, jeśli je znajdzie.", many: "Pozycja jest przegrana: druga strona może wygrać w {{.Count}} ruchach, jeśli je znajdzie.", other: "Pozycja jest przegrana: druga strona może wygrać w {{.Count}} ruchu."}
hint.legend: "Przy najlepszej grze: +2 wygrywa w 2 ruchach, = remisuje, a −2 przegrywa w 2."
hint.cost: "Za tę partię nie dostaniesz punktów, bo korzystasz z podpowiedzi."
hint.either: "{{.Others}} lub {{.Last}}"
hint.for_first_move: "Ta podpowiedź dotyczy pierwszego ruchu."
hint.for_move: "Ta podpowiedź dotyczy ruchu {{.Number}}, po ruchu {{.Mark}} na {{.Cell}}."
hint.opening_draws: "**{{.Cell}}** utrzymuje remis, niezależnie od tego, czy druga strona zrobi zamianę."
hint.avoid_strong_opening: "Wygrywające otwarcie obróciłoby się przeciwko tobie, bo druga strona mogłaby je przejąć."
hint.every_opening_loses: "Przy idealnej grze każde otwarcie tu przegrywa: mocne druga strona przejmie, a słabe pokona."
hint.swap_wins: {one: "Kliknij **Zamiana**, aby przejąć **{{.Cell}}**. Wygrasz wtedy w {{.Count}} ruchu przy każdej obronie.", few: "Kliknij **Zamiana**, aby przejąć **{{.Cell}}**. Wygrasz wtedy w {{.Count}} ruchach przy każdej obronie.", many: "Kliknij **Zamiana**, aby przejąć **{{.Cell}}**. Wygrasz wtedy w {{.Count}} ruchach przy każdej obronie.", other: "Kliknij **Zamiana**, aby przejąć **{{.Cell}}**. Wygrasz wtedy w {{.Count}} ruchu przy każdej obronie."}
hint.swap_draws: "Zamiana też utrzymałaby remis."
hint.swap_loses: "Nie rób zamiany: przejmiesz otwarcie, które przegrywa."
hint.legend_opening: "Wygrywające otwarcie liczy się tu jako przegrana, bo druga strona mogłaby je przejąć."
hint.legend_swap: "Te oceny dotyczą ruchu jako O, bez zamiany."

review.title: "Omówienie partii"
review.picture: "Plansza z ponumerowanymi ruchami. Partia: {{.Game}}"
review.mistake: "Błąd {{.Number}} z {{.Total}}"
review.mistake_picture: "Na obrazku ? to błąd, a ! to lepszy ruch."
review.overlooked: "Przeoczony motyw:"
review.lost_for_o: "Przeciw idealnej grze {{.User}} od początku nie ma szans: na tej planszy X zawsze może wymusić wygraną."
review.lost_for_opener: "Przeciw idealnej grze {{.User}} od początku nie ma szans: na tej planszy z zamianą druga osoba zawsze może wymusić wygraną."
review.swapped: "{{.First}} zaczyna od {{.Cell}}, a {{.Second}} robi zamianę i przejmuje X."
review.preset: {one: "To była powtórka. Zaczęła się od {{.Count}} ruchu z wcześniejszej partii, którego tu nie oceniam.", few: "To była powtórka. Zaczęła się od {{.Count}} ruchów z wcześniejszej partii, których tu nie oceniam.", many: "To była powtórka. Zaczęła się od {{.Count}} ruchów z wcześniejszej partii, których tu nie oceniam.", other: "To była powtórka. Zaczęła się od {{.Count}} ruchu z wcześniejszej partii, którego tu nie oceniam."}
review.move: "**Ruch {{.Number}}: {{.Cell}}**, {{.User}}"
review.wrong_swap: "**Zamiana i przejęcie {{.Cell}}**, {{.User}}"
review.allowed_win_now: "Druga strona mogła potem od razu wygrać ruchem {{.Cell}}."
review.allowed_win: {one: "Druga strona mogła potem wymusić wygraną w {{.Count}} ruchu, zaczynając od {{.Cell}}.", few: "Druga strona mogła potem wymusić wygraną w {{.Count}} ruchach, zaczynając od {{.Cell}}.", many: "Druga strona mogła potem wymusić wygraną w {{.Count}} ruchach, zaczynając od {{.Cell}}.", other: "Druga strona mogła potem wymusić wygraną w {{.Count}} ruchu, zaczynając od {{.Cell}}."}
review.allowed_draw: "Druga strona mogła potem utrzymać remis ruchem {{.Cell}}."
review.allowed_swap: "Druga strona mogła potem zrobić zamianę i przejąć wygrywające otwarcie."
review.missed_draw: "Ruch {{.Cells}} utrzymywał remis."
review.missed_win_now: "Ruch {{.Cell}} wygrywał od razu."
review.missed_win_later: {one: "Ruch {{.Cell}} wygrywał w {{.Count}} ruchu.", few: "Ruch {{.Cell}} wygrywał w {{.Count}} ruchach.", many: "Ruch {{.Cell}} wygrywał w {{.Count}} ruchach.", other: "Ruch {{.Cell}} wygrywał w {{.Count}} ruchu."}
review.missed_swap: {one: "Zamiana z przejęciem {{.Cell}} wygrywała w {{.Count}} ruchu.", few: "Zamiana z przejęciem {{.Cell}} wygrywała w {{.Count}} ruchach.", many: "Zamiana z przejęciem {{.Cell}} wygrywała w {{.Count}} ruchach.", other: "Zamiana z przejęciem {{.Cell}} wygrywała w {{.Count}} ruchu."}
review.flawless: "Żaden ruch nie zmienił wyniku, do którego prowadzi najlepsza gra."
review.ended_level: "Gdy partia się kończyła, nikt nie mógł wymusić wygranej."
review.ended_winning: {one: "W końcowej pozycji {{.User}} może wymusić wygraną w {{.Count}} ruchu.", few: "W końcowej pozycji {{.User}} może wymusić wygraną w {{.Count}} ruchach.", many: "W końcowej pozycji {{.User}} może wymusić wygraną w {{.Count}} ruchach.", other: "W końcowej pozycji {{.User}} może wymusić wygraną w {{.Count}} ruchu."}
review.shared_by: "Udostępnia {{.User}}"
review.shared: "Omówienie jest już na kanale."
review.share_again: "Przycisk Udostępnij został kliknięty przed chwilą. To omówienie możesz udostępnić ponownie {{.When}}."
review.retry_note: "To powtórka z wcześniejszej partii. Jest treningiem i nie liczy się do twoich statystyk."
review.resign_retry: "Poddać tę powtórkę? Nie liczy się to jako porażka."

button.analyze: "Analizuj"
button.first: "Start"
button.back: "Wstecz"
button.forward: "Dalej"
button.last: "Koniec"
analysis.title: "Analiza"
analysis.to_move: "**Ruch {{.Mark}}.**"
analysis.winning: {one: "**Ruch {{.Mark}}.** {{.Mark}} wygrywa w {{.Count}} ruchu.", few: "**Ruch {{.Mark}}.** {{.Mark}} wygrywa w {{.Count}} ruchach.", many: "**Ruch {{.Mark}}.** {{.Mark}} wygrywa w {{.Count}} ruchach.", other: "**Ruch {{.Mark}}.** {{.Mark}} wygrywa w {{.Count}} ruchu."}
analysis.losing: {one: "**Ruch {{.Mark}}.** {{.Opponent}} wygrywa w {{.Count}} ruchu.", few: "**Ruch {{.Mark}}.** {{.Opponent}} wygrywa w {{.Count}} ruchach.", many: "**Ruch {{.Mark}}.** {{.Opponent}} wygrywa w {{.Count}} ruchach.", other: "**Ruch {{.Mark}}.** {{.Opponent}} wygrywa w {{.Count}} ruchu."}
analysis.even: "**Ruch {{.Mark}}.** Najlepsza gra daje remis."
analysis.won: "**{{.Mark}} wygrywa.**"
analysis.drawn: "**Remis.**"
analysis.next_move: "Następny ruch: {{.Mark}} {{.Cell}}"
analysis.variation: "Te ruchy odbiegają od przebiegu partii"
analysis.playing: "Grasz teraz w ten wariant z inną osobą, więc do końca tej partii nie możesz go analizować. Znajdziesz ją w `/ttt games`."
analysis.hints_off: "Grasz teraz w ten wariant z komputerem bez podpowiedzi, więc do końca tej partii nie możesz go analizować. Znajdziesz ją w `/ttt games`."
analysis.counts_as_hint: "Grasz teraz w ten wariant z komputerem, więc w tamtej partii liczy się to jako podpowiedź."
analysis.daily_puzzle: "Ta pozycja zdradziłaby dzisiejsze zadanie. Najpierw rozwiąż je lub poddaj się w `/ttt puzzle`."

position.examples: "Podaj wariant, np. `4x4/L`, partię, np. `3x3/3 b2 b1`, albo planszę, np. `3x3/3 .O./.X./...`"
position.too_long: "Ten tekst jest za długi. Limit znaków to {{.Limit}}."
position.no_variant: "Na początku brakuje wariantu: liczby wierszy, liczby kolumn i długości linii, np. `4x5/4`."
position.bad_size: "Rozmiar tego wariantu jest poza zakresem. Plansza ma od 3 do 5 wierszy i od 3 do 5 kolumn."
position.bad_length: "Ta długość linii nie pasuje. Może wynosić od 3 do długości dłuższego boku planszy."
position.no_room_for_l: "L wymaga planszy większej niż 3×3."
position.bad_board: "Nie mogę odczytać tej planszy. Zapisz wiersze równej długości znakami `X`, `O` i `.`, a między nimi wstaw `/`."
position.size_differs: "Ta plansza ma inną liczbę wierszy lub kolumn, niż podaje jej wariant."
position.mark_count: "Taka pozycja nie może powstać w grze: zaczyna X, więc ma tyle samo znaków co O albo o jeden więcej."
position.both_won: "Taka pozycja nie może powstać w grze: wygrywa i X, i O."
position.played_after_win: "Taka pozycja nie może powstać w grze: po wygranej grano dalej."
position.not_a_cell: "Ruch {{.Number}} nie wskazuje pola. Pole to litera kolumny i numer wiersza, np. `b2`."
position.off_board: "Ruch {{.Number}} jest poza planszą."
position.taken: "Ruch {{.Number}} wskazuje zajęte pole."
position.move_after_end: "Ruch {{.Number}} następuje po końcu partii."
