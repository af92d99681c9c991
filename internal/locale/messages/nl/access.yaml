# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} heeft je uitdaging geaccepteerd."
ping.your_move: "{{.User}}, jij bent aan zet. De tijd verloopt {{.When}}."
ping.rematch: "{{.User}}, {{.Opponent}} biedt je een revanche aan."

thread.players: "{{.Challenger}} tegen {{.Opponent}}"
thread.starting: "Ik maak een thread voor deze partij…"
thread.link: "Het bord staat in {{.Thread}}."
thread.forbidden: "Partijen in {{.Channel}} krijgen geen thread, want ik heb daar de machtigingen Kanaal bekijken, Openbare threads maken en Berichten in threads versturen nodig."
thread.impossible: "Partijen in {{.Channel}} krijgen geen thread, want dat soort kanaal kan geen threads hebben."
thread.too_many: "De laatste partij in {{.Channel}} kreeg geen thread, want de server heeft te veel actieve threads."
thread.refused: "De laatste partij in {{.Channel}} kreeg geen thread, want Discord heeft die niet aangemaakt."
