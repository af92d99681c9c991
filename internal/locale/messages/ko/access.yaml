# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}} 님, {{.Opponent}} 님이 대결을 수락했어요."
ping.your_move: "{{.User}} 님, {{.Opponent}} 님과의 게임에서 둘 차례예요. {{.When}}에 시간이 끝나요."
ping.challenged: "{{.User}} 님, {{.Opponent}} 님이 틱택토 대결을 신청했어요."
ping.started: "{{.User}} 님, {{.Opponent}} 님과의 다음 게임이 시작됐어요."
ping.started_both: "{{.User}} 님, {{.Other}} 님, 게임이 시작됐어요."
ping.rematch: "{{.User}} 님, {{.Opponent}} 님이 재대결을 신청했어요."
ping.open: "게임으로 이동"

access.made_private: "여기서는 Discord가 제 메시지를 본인에게만 보여 줘서, 다른 사람과의 게임을 시작하거나 그 보드를 올릴 수 없어요. 이 채널에서 본인에게 메시지 보내기와 외부 앱 사용 권한이 있거나, 관리자가 저를 서버에 추가해야 해요."

thread.players: "{{.Challenger}} 대 {{.Opponent}}"
thread.starting: 이 게임의 스레드를 만드는 중…
thread.link: 보드는 {{.Thread}}에 있어요.
thread.forbidden: "{{.Channel}}의 게임에는 스레드를 만들 수 없어요. 그곳에서 제게 채널 보기, 공개 스레드 만들기, 스레드에서 메시지 보내기 권한이 필요해요."
thread.impossible: "{{.Channel}}의 게임에는 스레드를 만들 수 없어요. 스레드를 지원하지 않는 종류의 채널이에요."
thread.too_many: 서버에 활성 스레드가 너무 많아서 {{.Channel}}의 마지막 게임에는 스레드를 만들지 못했어요.
thread.refused: Discord가 스레드를 만들어 주지 않아서 {{.Channel}}의 마지막 게임에는 스레드가 없어요.
