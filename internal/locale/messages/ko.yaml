# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
working: 잠시만요…
someone: 이전 플레이어
apology: 죄송해요, 제 쪽에서 문제가 생겼어요. 사라진 데이터는 없으니 잠시 후 다시 시도해 주세요.

time.seconds: "{{.Count}}초"
time.minutes: "{{.Count}}분"
time.hours: "{{.Count}}시간"

goal.line: 한 줄로 {{.Count}}개 잇기
goal.l: L자 만들기
goal.l_explained: L자는 가로나 세로로 3개를 잇고, 어느 한쪽 끝에 직각으로 1개를 더한 모양이에요.

button.accept: 수락
button.decline: 거절
button.cancel: 취소
button.computer: 컴퓨터와 대결
button.hint: 힌트
button.show_all: 모두 보기
button.resign: 기권
button.confirm_resign: 네, 기권할게요
button.offer_draw: 무승부 제안
button.accept_draw: 무승부 수락
button.undo: 무르기
button.rematch: 재대결
button.review: 복기
button.previous: 이전
button.next: 다음
button.confirm_erase: 네, 삭제할게요

card.title: 틱택토 대결 신청
card.direct: "{{.Challenger}} 님이 {{.Opponent}} 님에게 대결을 신청했어요."
card.open: "{{.Challenger}} 님이 상대를 찾고 있어요. 누구나 수락할 수 있어요."
card.size: "**보드:** {{.Size}}"
card.goal: "**목표:** {{.Goal}}"
card.clock: "**제한 시간:** 한 수당 {{.Time}}"
card.sides: "**기호:** {{.Challenger}} 님이 {{.Mark}}, 선공은 X"
card.random_sides: "**기호:** 무작위, 선공은 X"
card.no_hints: "**힌트:** 꺼짐"
card.forced: 이 보드에서는 완벽하게 두면 항상 X가 이겨요.
card.no_l: L자는 보드가 3×3보다 크고 길이가 4 이상이어야 해서, 이 게임은 한 줄로 3개 잇기로 진행해요.
card.lapses: "신청 만료: {{.When}}"

closed.declined: "{{.Opponent}} 님이 {{.Challenger}} 님의 대결 신청을 거절했어요."
closed.cancelled: "{{.Challenger}} 님이 대결 신청을 취소했어요."
closed.lapsed: "{{.Challenger}} 님의 대결 신청이 응답 없이 만료됐어요."
closed.replaced: "{{.Challenger}} 님이 이 신청을 새 신청으로 바꿨어요."

ping.accepted: "{{.Challenger}} 님, {{.Opponent}} 님이 대결을 수락했어요. 게임 시작!"
ping.your_move: "{{.User}} 님 차례예요. {{.When}}에 시간이 끝나요. `/ttt board` 명령어로 보드를 여기로 가져올 수 있어요."

board.hinted: 힌트 사용
board.turn: "**{{.Mark}} 차례:** {{.User}}"
board.thinking: "{{.User}} 님이 생각 중…"
board.last_move: "마지막 수: {{.Mark}} {{.Cell}}"
board.deadline: "시간 종료: {{.When}}"
board.series: "시리즈 {{.Number}}번째 게임: {{.Score}}"
board.draw_offered: "{{.User}} 님이 무승부를 제안했어요. 수락하거나, 수를 둬서 거절하세요."
board.rematch_offered: "{{.User}} 님이 재대결을 신청했어요. 같은 버튼을 누르면 수락돼요."

result.completed: "{{.Winner}} 님 승리 ({{.Cells}})"
result.resigned: "{{.Winner}} 님 기권승"
result.timed_out: "{{.Winner}} 님 시간승"
result.blocked: "무승부: 이제 아무도 이길 수 없어요"
result.agreed: 합의 무승부
result.stopped: 관리자가 승패 없이 종료했어요
result.called_off: "게임 취소: 양쪽의 첫 수가 다 나오기 전에 시간이 끝났어요"

resign.ask: 기권할까요? 패배로 기록돼요. 계속하려면 이 메시지를 닫으세요.
resign.done: 기권했어요.
forget.ask: 모든 서버와 DM에서 내 전적, 게임 기록, 점수, 대결 신청을 삭제할까요? 상대의 결과는 내 이름 없이 남아요. 되돌릴 수 없어요.
forget.done: 기록에서 내 정보가 삭제됐어요.
reset.ask: 이 서버에서 끝난 모든 게임을 전적, 점수와 함께 삭제할까요? 설정과 진행 중인 게임은 유지돼요. 되돌릴 수 없어요.
reset.done: 이 서버의 기록을 삭제했어요.
end.done: 게임을 종료했어요.

records.empty: 아직 이곳에서 끝난 게임이 없어요. `/ttt new` 명령어로 시작해 보세요.
stats.title: "{{.User}} 님의 전적"
stats.people: "**사람 상대:** {{.Tally}}"
stats.you: "**나와의 대결:** {{.Tally}}"
stats.computer: "**컴퓨터 상대 ({{.Level}}):** {{.Tally}}"
stats.streak: "**연승:** {{.Count}}회"
stats.won: "{{.Count}}승"
stats.lost: "{{.Count}}패"
stats.drawn: "{{.Count}}무"
history.title: 내 게임 기록
history.against: "상대: {{.User}}"
leaderboard.month: 이번 달 순위표
leaderboard.all_time: 전체 기간 순위표
leaderboard.points: "{{.Count}}점"
leaderboard.empty: 아직 아무도 없어요. `/ttt new` 명령어로 다른 사람과 대결해 보세요.
leaderboard.scoring: 힌트 없이 사람과 대결하면 승리 {{.Win}}점, 무승부 {{.Draw}}점이에요. 같은 상대와는 매일 첫 {{.Games}}게임만 반영돼요.

settings.title: 틱택토 설정
settings.channels: 채널
settings.all_channels: 전체
settings.roles: 역할
settings.everyone: 모두
settings.cooldown: 대결 신청 대기 시간
settings.one_game: 채널마다 한 번에 한 게임
settings.clock: 한 수당 시간
settings.language: 보드 언어
settings.servers_own: 서버 언어
settings.hints: 힌트
settings.marks: 기호
settings.on: 켜짐
settings.off: 꺼짐
settings.note: 변경 사항은 새 게임부터 적용돼요.

hint.wins_now: "**{{.Cell}}**에 두면 바로 이겨요."
hint.blocks: "**{{.Cell}}**에 두면 상대가 이기는 수를 막아요."
hint.forks: "**{{.Cell}}**에 두면 두 곳을 동시에 노리고, 상대는 한 곳만 막을 수 있어요."
hint.wins_later: "**{{.Cell}}**에 두면 상대가 어떻게 막아도 {{.Count}}수 만에 이겨요."
hint.only_draw: "**{{.Cell}}**에 둬야만 무승부를 지킬 수 있어요."
hint.draws: "**{{.Cell}}**에 두면 무승부를 지켜요. 여기서는 어느 쪽에도 필승 수순이 없어요."
hint.delays: "**{{.Cell}}**에 두면 가장 오래 버틸 수 있어요."
hint.also_wins: 게다가 {{.Count}}수 만에 이길 수 있어요.
hint.lost: 지는 국면이에요. 상대가 수순을 찾으면 {{.Count}}수 만에 져요.
hint.legend: "서로 최선으로 둘 때: +2는 2수 만에 승리, =는 무승부, −2는 2수 만에 패배."

review.title: 게임 복기
review.lost_draw: "{{.Number}}수 {{.Cell}}: 패착이에요. {{.Better}}에 뒀다면 비겼어요."
review.missed_win: "{{.Number}}수 {{.Cell}}: 승리를 놓쳤어요. {{.Better}}에 뒀다면 이겼어요."
review.lost_win: "{{.Number}}수 {{.Cell}}: 승리가 패배로 바뀌었어요. {{.Better}}에 뒀다면 이겼어요."
review.flawless: 최선으로 뒀을 때의 결과를 바꾼 수는 없었어요.
review.picture: "수순 번호와 실수를 표시한 보드. 기보: {{.Game}}"

help.title: 틱택토
help.rules: "`/ttt new` 명령어로 시작한 뒤 번갈아 칸을 클릭하세요. X가 먼저 둬요. 가로, 세로, 대각선 어디로든 한 줄을 만들면 이기고, 색다르게 즐기려면 L자 모양을 골라 보세요. 보드는 3×3부터 5×5까지 있고, 공평하면서 가장 깊이 있는 게임은 5×5에서 4개 잇기예요."
help.computer: 컴퓨터와 대결하려면 저를 상대로 고르세요. 시간을 넘기면 패배해요.
help.orders: "5×5 보드를 채우는 순서는 {{.Number}}가지예요."

refusal.unknown: 알 수 없는 버튼이나 명령어예요. `/ttt help` 명령어로 제가 할 수 있는 일을 확인하세요.
refusal.too_fast: 한꺼번에 요청이 너무 많아요. 몇 초 후에 다시 시도하세요.
refusal.size: 보드는 3~5행, 3~5열이에요. 이 범위에서 크기를 고르세요.
refusal.length: 그 길이는 보드에 맞지 않아요. `length` 값을 줄이거나 `rows` 또는 `cols` 값을 늘리세요.
refusal.not_a_cell: 올바른 칸이 아니에요. `b2`처럼 열 알파벳과 행 번호를 입력하세요.
refusal.off_board: 보드 밖의 칸이에요. 회색 칸 중에서 고르세요.
refusal.taken: 이미 채워진 칸이에요. 회색 칸 중에서 고르세요.
refusal.not_your_turn: 아직 차례가 아니에요. 상대가 둘 때까지 기다리세요.
refusal.game_over: 이미 끝난 게임이에요. `/ttt new` 명령어로 새로 시작하세요.
refusal.self: 자신과는 대결할 수 없어요. 다른 사람을 고르거나, 저를 골라 컴퓨터와 대결하세요.
refusal.other_bot: 다른 봇은 게임을 할 수 없어요. 사람을 고르거나, 저를 골라 컴퓨터와 대결하세요.
refusal.bot_dm: 이 DM은 다른 사람이 볼 수 없어요. 서버에서 신청하거나, `opponent` 옵션을 생략하고 컴퓨터와 대결하세요.
refusal.level_unused: "`level` 옵션은 컴퓨터와 대결할 때만 써요. 생략하거나 저를 상대로 고르세요."
refusal.too_many_open: 대기 중인 대결 신청이 너무 많아요. 하나를 취소하거나 만료될 때까지 기다리세요.
refusal.own_challenge: 본인이 한 신청이에요. 응답을 기다리거나 취소하세요.
refusal.not_invited: 다른 사람에게 보낸 신청이에요. `/ttt new` 명령어로 직접 신청해 보세요.
refusal.not_challenger: 신청한 사람만 할 수 있어요. `/ttt new` 명령어로 직접 게임을 시작해 보세요.
refusal.challenge_gone: 이미 마감된 신청이에요. `/ttt new` 명령어로 직접 신청해 보세요.
refusal.no_game: 이 채널에서 진행 중인 내 게임이 없어요. `/ttt new` 명령어로 시작하세요.
refusal.not_found: 더 이상 저장되어 있지 않은 게임이에요. `/ttt new` 명령어로 새로 시작하세요.
refusal.not_your_game: 다른 사람의 게임이에요. `/ttt new` 명령어로 직접 시작해 보세요.
refusal.hints_off: 이 게임은 힌트가 꺼져 있어요. 끝난 뒤에 복기할 수 있어요.
refusal.none_finished: 이 채널에서 끝낸 게임이 없어요. `/ttt new` 명령어로 한 판 해 보세요.
refusal.search_busy: 지금은 분석 중인 국면이 너무 많아요. 몇 초 후에 다시 시도하세요.
refusal.stale: 그사이 게임 상황이 바뀌었어요. 보드를 확인하고 다시 요청하세요.
refusal.you_are_playing: 이 채널에서 이미 게임 중이에요. `/ttt board` 명령어로 찾거나 `/ttt resign` 명령어로 끝내세요.
refusal.they_are_playing: "{{.User}} 님은 이 채널에서 다른 게임 중이에요. 끝난 뒤에 다시 시도하세요."
refusal.channel: "게임은 다음 채널에서만 할 수 있어요: {{.Channels}}"
refusal.role: "여기서 게임하려면 다음 역할 중 하나가 필요해요: {{.Roles}}"
refusal.cooldown: 이 서버에는 대결 신청 대기 시간이 있어요. {{.When}}에 다시 신청할 수 있어요.
refusal.channel_busy: 이 서버는 채널마다 한 번에 한 게임만 허용해요. 끝난 뒤에 다시 시도하세요.
refusal.too_early: 무승부는 두 사람 모두 수를 둔 뒤에 제안할 수 있어요.
refusal.computer_plays_on: 컴퓨터는 항상 끝까지 둬요. 수를 무르거나 기권할 수 있어요.
refusal.already_offered: 이미 제안했어요. 상대의 응답을 기다리세요.
refusal.no_undo: 무르기는 컴퓨터와 대결할 때 내가 둔 수에만 쓸 수 있어요.
refusal.no_rematch: 그 게임은 지금 재대결할 수 없어요. `/ttt new` 명령어로 새로 시작하세요.
refusal.still_playing: 아직 진행 중인 게임이 있어요. 끝내거나 기권한 뒤 `/ttt forget` 명령어를 다시 사용하세요.
refusal.not_playing: 그 사용자는 이 채널에서 게임 중이 아니에요. 게임이 진행 중인 곳에서 이 명령어를 사용하세요.
refusal.not_manager: 서버 관리하기 권한이 필요해요. 이 서버의 관리자에게 요청하세요.
refusal.list_full: 목록이 가득 찼어요. 먼저 항목을 하나 빼세요.
refusal.bad_emoji: 이모지로 쓸 수 없어요. 기본 이모지나 이 서버의 이모지를 하나만 고르세요.
refusal.same_emoji: X와 O의 이모지는 서로 달라야 해요. 둘 중 하나를 바꾸세요.
