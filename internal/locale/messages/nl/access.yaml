# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} heeft je uitdaging geaccepteerd."
ping.your_move: "{{.User}}, jij bent aan zet tegen {{.Opponent}}. De tijd verloopt {{.When}}."
ping.challenged: "{{.User}}, {{.Opponent}} daagt je uit voor boter-kaas-en-eieren."
ping.started: "{{.User}}, je volgende partij tegen {{.Opponent}} is begonnen."
ping.started_both: "{{.User}} en {{.Other}}, jullie partij is begonnen."
ping.rematch: "{{.User}}, {{.Opponent}} biedt je een revanche aan."
ping.open: "Naar de partij"

access.made_private: "Discord toont mijn berichten hier alleen aan jou, dus ik kan geen partij met iemand anders beginnen of het bord ervan plaatsen. Je hebt in dit kanaal de machtigingen Berichten versturen en Externe apps gebruiken nodig, of een beheerder kan me aan de server toevoegen."

thread.players: "{{.Challenger}} tegen {{.Opponent}}"
thread.starting: "Ik maak een thread voor deze partij…"
thread.link: "Het bord staat in {{.Thread}}."
thread.forbidden: "Partijen in {{.Channel}} krijgen geen thread, want ik heb daar de machtigingen Kanaal bekijken, Openbare threads maken en Berichten in threads versturen nodig."
thread.impossible: "Partijen in {{.Channel}} krijgen geen thread, want dat soort kanaal kan geen threads hebben."
thread.too_many: "De laatste partij in {{.Channel}} kreeg geen thread, want de server heeft te veel actieve threads."
thread.refused: "De laatste partij in {{.Channel}} kreeg geen thread, want Discord heeft die niet aangemaakt."
