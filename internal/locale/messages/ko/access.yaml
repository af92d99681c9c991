# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}} 님, {{.Opponent}} 님이 대결을 수락했어요."
ping.your_move: "{{.User}} 님 차례예요. {{.When}}에 시간이 끝나요."
ping.rematch: "{{.User}} 님, {{.Opponent}} 님이 재대결을 신청했어요."

thread.players: "{{.Challenger}} 대 {{.Opponent}}"
thread.starting: 이 게임의 스레드를 만드는 중…
thread.link: 보드는 {{.Thread}}에 있어요.
thread.forbidden: "{{.Channel}}의 게임에는 스레드를 만들 수 없어요. 그곳에서 제게 채널 보기, 공개 스레드 만들기, 스레드에서 메시지 보내기 권한이 필요해요."
thread.impossible: "{{.Channel}}의 게임에는 스레드를 만들 수 없어요. 스레드를 지원하지 않는 종류의 채널이에요."
thread.too_many: 서버에 활성 스레드가 너무 많아서 {{.Channel}}의 마지막 게임에는 스레드를 만들지 못했어요.
thread.refused: Discord가 스레드를 만들어 주지 않아서 {{.Channel}}의 마지막 게임에는 스레드가 없어요.
