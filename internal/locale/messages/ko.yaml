# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
working: 잠시만요…
someone: 이전 플레이어
apology: 죄송해요, 제 쪽에서 문제가 생겼어요. 사라진 데이터는 없으니 잠시 후 다시 시도해 주세요.

time.seconds: "{{.Count}}초"
time.minutes: "{{.Count}}분"
time.hours: "{{.Count}}시간"

count.games: "{{.Count}}게임"
count.players: "{{.Count}}명"
list.more: …그 외 {{.Count}}

goal.line: 한 줄로 {{.Count}}개 잇기
goal.l: L자 만들기
goal.l_explained: L자는 가로나 세로로 3개를 잇고, 어느 한쪽 끝에 직각으로 1개를 더한 모양이에요.
swap.explained: "**스왑:** X의 첫 수 뒤에 후공은 스왑을 눌러 X를 가져올 수 있어요. 그러면 선공이 O로 다음 수를 둬요."

button.accept: 수락
button.decline: 거절
button.cancel: 취소
button.computer: 컴퓨터와 대결
button.hint: 힌트
button.costly_hint: 힌트 (점수 없음)
button.show_all: 모두 보기
button.resign: 기권
button.confirm_resign: 네, 기권할게요
button.resign_match: 매치 기권
button.abort: 중단
button.confirm_abort: 네, 중단할게요
button.keep_playing: 계속하기
button.swap: 스왑
button.make_fair: 공평하게 바꾸기
button.next_level: "다음 난이도: {{.Level}}"
button.offer_draw: 무승부 제안
button.accept_draw: 무승부 수락 ({{.Mark}})
button.undo: 무르기
button.rematch: 재대결
button.review: 복기
button.share: 공유
button.retry: 여기부터 다시 두기
button.retry_move: "{{.Number}}수부터 다시 두기"
button.retry_swap: 스왑 선택부터 다시 두기
button.previous: 이전
button.next: 다음
button.confirm_erase: 네, 삭제할게요

choose.board: 보드 바꾸기
choose.classic: "클래식: 3×3, 3개 잇기"
choose.four_in_a_row: "큰 보드: 5×5, 4개 잇기"
choose.small_l: "공평한 L자: 3×4, L자 만들기"
choose.large_l: "큰 L자: 5×5, 스왑 있음"
choose.pace: 속도 바꾸기
choose.blitz: "블리츠: 한 수당 30초"
choose.normal: 일반 속도
choose.daily: "일일: 한 수당 24시간"
choose.level: 컴퓨터 난이도 바꾸기
choose.easy: "컴퓨터: 쉬움"
choose.medium: "컴퓨터: 보통"
choose.hard: "컴퓨터: 어려움"
choose.perfect: "컴퓨터: 완벽"

card.title: 틱택토 대결 신청
card.direct: "{{.Challenger}} 님이 {{.Opponent}} 님에게 대결을 신청했어요."
card.open: "{{.Challenger}} 님이 상대를 찾고 있어요. 누구나 수락할 수 있어요."
card.size: "**보드:** {{.Size}}"
card.goal: "**목표:** {{.Goal}}"
card.clock: "**제한 시간:** 한 수당 {{.Time}}"
card.sides: "**기호:** {{.Challenger}} 님이 {{.Mark}}, 선공은 X"
card.random_sides: "**기호:** 무작위, 선공은 X"
card.no_hints: "**힌트:** 꺼짐"
card.match: "**매치:** 최대 {{.Count}}게임, 번갈아 선공"
card.level: "**컴퓨터:** {{.Level}}, 기다리는 동안 대결할 수 있어요"
card.forced: 이 보드에서는 완벽하게 두면 항상 X가 이겨요.
card.forced_by_swap: 이 보드에서는 완벽하게 두면 후공이 스왑해서 항상 이겨요.
card.unfair: 그래서 신청한 사람이 공평하게 바꾸지 않으면 이 게임에는 점수가 없어요.
card.no_l: L자는 보드가 3×3보다 크고 길이가 4 이상이어야 해서, 이 게임은 한 줄로 3개 잇기로 진행해요.
card.expires: "신청 만료: {{.When}}"

closed.declined: "{{.Opponent}} 님이 {{.Challenger}} 님의 대결 신청을 거절했어요."
closed.cancelled: "{{.Challenger}} 님이 대결 신청을 취소했어요."
closed.expired: "{{.Challenger}} 님의 대결 신청이 만료됐어요."
closed.replaced: "{{.Challenger}} 님이 이 신청을 새 신청으로 바꿨어요."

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

board.hinted: 힌트 사용
board.turn: "**{{.Mark}} 차례:** {{.User}}"
board.thinking: "{{.User}} 님이 생각 중…"
board.last_move: "마지막 수: {{.Mark}} {{.Cell}}"
board.no_move: 아직 둔 수 없음
board.swapped: "{{.User}} 님이 스왑해서 {{.Cell}} 칸을 가져갔어요"
board.deadline: "시간 종료: {{.When}}"
board.series: "시리즈 {{.Number}}번째 게임: {{.Score}}"
board.draw_offered: "{{.User}} 님이 무승부를 제안했어요"
board.rematch_offered: "{{.User}} 님이 재대결을 신청했어요"
board.gone: 그 메시지는 방금 교체되거나 삭제됐어요. `/ttt games` 명령어로 내 게임을 찾아갈 수 있어요.

words.row: "{{.Number}}행: {{.Cells}}."
words.empty: 빈칸

match.score: "{{.Games}}게임 중 {{.Number}}번째: {{.Score}}"
match.won: "{{.Winner}} 님 매치 승리"
match.resigned: "{{.Winner}} 님 매치 기권승"
match.tied: 매치 무승부
match.called_off: 매치 취소

result.completed: "{{.Winner}} 님 승리 ({{.Cells}})"
result.resigned: "{{.Winner}} 님 기권승"
result.timed_out: "{{.Winner}} 님 시간승"
result.blocked: "무승부: 이제 아무도 이길 수 없어요"
result.agreed: 합의 무승부
result.stopped: 관리자가 승패 없이 종료했어요
result.called_off: "게임 취소: 양쪽의 첫 수가 다 나오기 전에 시간이 끝났어요"
result.drawn_on_time: "무승부: 시간이 끝났지만 상대도 더는 이길 수 없었어요"
result.aborted: 양쪽의 첫 수가 다 나오기 전에 {{.User}} 님이 중단했어요
result.not_shown: "게임 취소: 보드를 표시하지 못했어요"
result.interrupted: "게임 취소: 대기 중이던 대결 신청을 누군가 수락했어요"

points.scored: "점수: {{.Points}}"
points.no_result: "점수 없음: 결과가 없는 게임이에요"
points.computer: 컴퓨터와의 대결은 점수가 없어요
points.unfair: "점수 없음: 한쪽에 필승 수순이 있었어요"
points.pair_limit: "점수 없음: 두 사람이 그날 이미 {{.Games}}게임을 했어요"
points.winner_left: "점수 없음: 승자가 선후를 바꿔 두기 전에 나갔어요"
points.unknown: 이 게임의 점수는 따로 기록되지 않았어요

resign.ask: 기권할까요? 패배로 기록돼요.
resign.done: 기권했어요.
resign.kept: 게임을 계속해요.
abort.ask: 이 게임을 중단할까요? 승패와 점수 없이 끝나요.
abort.owes_other_side: "이전 게임에서 유리한 쪽을 맡았어요. 그 게임을 이겼다면, 지금 나갈 때 그 점수가 취소돼요."
abort.done: 게임을 중단했어요.
forget.ask: 모든 서버와 DM에서 내 전적, 게임 기록, 점수, 퍼즐, 대결 신청을 삭제할까요? 상대의 결과는 내 이름 없이 남아요. 되돌릴 수 없어요.
forget.done: 기록에서 내 정보가 삭제됐어요.
reset.ask: 이 서버에서 끝난 모든 게임을 전적, 점수와 함께 삭제할까요? 설정과 진행 중인 게임은 유지돼요. 되돌릴 수 없어요.
reset.done: 이 서버의 기록을 삭제했어요.
erase.ask: 이 서버에서 {{.User}} 님의 점수를 모두 삭제할까요? 게임은 기록에 남아요. 되돌릴 수 없어요.
erase.done: 그 사용자의 점수를 삭제했어요.
erase.begun: 삭제를 시작했어요. 시간이 좀 걸리더라도 자동으로 완료돼요.
end.done: 게임을 종료했어요.

games.title: 내 게임과 대결 신청
games.none: 진행 중인 게임도, 대기 중인 신청도 없어요. `/ttt new` 명령어로 시작해 보세요.
games.your_turn: "**내 차례**, 상대: {{.User}}, 시간 종료: {{.When}}"
games.their_turn: "{{.User}} 님의 수를 기다리는 중"
games.received: "{{.User}} 님이 보낸 **대결 신청**, 만료: {{.When}}"
games.sent: "{{.User}} 님에게 보낸 신청, 만료: {{.When}}"
games.open: "내 공개 신청, 만료: {{.When}}"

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
leaderboard.month: 이번 달 순위표
leaderboard.last_month: 지난달 순위표
leaderboard.all_time: 전체 기간 순위표
leaderboard.points: "{{.Count}}점"
leaderboard.empty: 아직 아무도 없어요. `/ttt new` 명령어로 다른 사람과 대결해 보세요.
leaderboard.scoring: 힌트 없이 사람과 공평한 게임을 하면 승리 {{.Win}}점, 무승부 {{.Draw}}점이에요. 같은 상대와는 매일 첫 {{.Games}}게임만 반영돼요.
leaderboard.ties: 점수가 같으면 게임 수가 적은 사람의 순위가 더 높아요.
leaderboard.announcement: "{{.Month}} 틱택토 상위 플레이어"
activity.title: 이 서버의 활동
activity.days: 최근 {{.Count}}일
activity.note: 승패가 나거나 비긴 게임을 세며, 컴퓨터와의 게임도 포함해요.

settings.title: 틱택토 설정
settings.channels: 채널
settings.all_channels: 전체
settings.roles: 역할
settings.everyone: 모두
settings.blocked: 차단됨
settings.nobody: 없음
settings.threads: 게임마다 스레드 만들기
settings.cooldown: 대결 신청 대기 시간
settings.one_game: 채널마다 한 번에 한 게임
settings.clock: 한 수당 시간
settings.language: 보드 언어
settings.servers_own: 서버 언어
settings.hints: 힌트
settings.marks: 기호
settings.announce: 월간 상위 3명
settings.on: 켜짐
settings.off: 꺼짐
settings.note: 변경 사항은 새 게임부터 적용돼요.

button.join: 참가
button.leave: 나가기
button.my_place: 내 순위
button.stop_arena: 종료 (관리자)
button.confirm_stop: 네, 종료할게요
arena.title: 틱택토 아레나
arena.invitation: 언제든 참가하거나 나갈 수 있어요. 게임 중이 아닐 때마다 제가 상대를 찾아 보드와 함께 멘션해 드려요.
arena.two_games: "**두 게임:** 여기서는 X에 필승 수순이 있어서 선공을 바꿔 한 번씩 둬요. 두 번째 게임을 하지 않으면 그 게임은 패배예요."
arena.empty: 아직 참가한 사람이 없어요.
arena.has_left: 나감
arena.paused_note: 게임이 취소되게 해서 일시 정지됐어요. 계속하려면 참가를 누르세요.
arena.scoring: 승리는 {{.Win}}점, 무승부는 {{.Draw}}점이에요. 합의 무승부는 할 수 없어요.
arena.ties: 동점이면 승수가 많은 사람, 그 점수에 먼저 도달한 사람, 먼저 참가한 사람 순으로 앞서요.
arena.ends: "**아레나는 {{.When}}에 끝나요.** 그때 진행 중인 게임도 반영돼요."
arena.ending: "**새 대진은 더 이상 잡히지 않아요.** 남은 게임이 끝나면 우승자를 발표해요."
arena.winner: "{{.Winner}} 님 우승"
arena.no_winner: 아레나가 끝났어요. 아무도 점수를 얻지 못해 우승자는 없어요.
arena.joined: 아레나에 참가했어요.
arena.left: 아레나에서 나왔어요. 점수는 유지되고, 이미 시작한 게임도 반영돼요. 돌아오려면 참가를 누르세요.
arena.place: "**{{.Players}}명 중 {{.Place}}위**"
arena.no_place: 이 아레나에는 내 순위가 없어요.
arena.you_wait: 상대를 찾는 대로 보드와 함께 멘션해 드릴게요.
arena.you_are_busy: 이 채널에서 다른 게임을 하고 있어요. 그 게임이 끝나면 상대를 찾아 드릴게요.
arena.you_play: 진행 중인 아레나 게임이 있어요. `/ttt games` 명령어로 찾아갈 수 있어요.
arena.you_are_paused: 지난 게임을 중단했거나 제시간에 첫 수를 두지 않아서 일시 정지됐어요. 계속하려면 참가를 누르세요.
arena.ask_stop: 이 아레나를 지금 종료할까요? 진행 중인 게임은 끝까지 해서 반영하고, 그다음에 우승자를 발표해요.
arena.stopped: 아레나를 종료했어요. 진행 중인 게임이 모두 끝나면 아레나 메시지에 우승자가 표시돼요.
arena.game: 아레나 게임
arena.counted: 이 결과는 순위표 점수와 상관없이 아레나에 반영돼요.
arena.forfeited: 아레나에서 두 번째 게임은 {{.User}} 님의 패배로 처리돼요.
arena.paused: "{{.User}} 님은 참가를 다시 누를 때까지 아레나 게임이 잡히지 않아요."
refusal.arena_duration: 아레나는 1~180분 동안 열 수 있어요. 이 범위에서 시간을 고르세요.
refusal.arena_no_access: 여기에는 제가 직접 보드를 올릴 수 없어요. 저를 이 서버에 추가하고, 이곳의 채널 보기와 메시지 보내기(스레드에서는 스레드에서 메시지 보내기) 권한을 준 뒤 다시 시도하세요.
refusal.arena_not_listed: 이 채널에서는 게임이 허용되지 않아요. `/ttt-admin channels` 명령어로 허용하거나, 허용된 채널에서 아레나를 여세요.
refusal.arena_occupied: 이 채널에는 이미 아레나가 있어요. 마지막 게임이 끝날 때까지 기다리거나, 아레나를 종료하거나, 다른 채널을 이용하세요.
refusal.arena_over: 이미 끝난 아레나예요. `/ttt new` 명령어로는 계속 게임할 수 있어요.
refusal.arena_not_found: 이미 끝나서 더 이상 저장되어 있지 않은 아레나예요.
refusal.arena_full: 죄송해요, 이 아레나는 정원이 찼어요. `/ttt new` 명령어로는 게임할 수 있어요.
refusal.arena_joined: 이미 이 아레나에 참가 중이에요. 새 보드가 나올 때마다 멘션해 드릴게요.
refusal.arena_not_joined: 이 아레나에 참가하고 있지 않아요. 함께하려면 참가를 누르세요.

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
hint.cost: 힌트를 사용해서 이 게임에서는 점수를 얻지 못해요.
hint.stops: 상대가 {{.Cells}} 칸을 잇기 직전이었어요.
hint.threats: 다음 차례에 {{.Cells}} 중 비어 있는 칸에 두면 이겨요.
hint.main_line: "상대가 최선으로 막을 때의 수순: {{.Moves}}"
hint.either: "{{.Others}} 또는 {{.Last}}"
hint.for_first_move: 첫 수에 대한 힌트예요.
hint.for_move: "{{.Mark}}가 {{.Cell}}에 둔 다음인 {{.Number}}번째 수에 대한 힌트예요."
hint.opening_draws: "**{{.Cell}}**에 두면 상대가 스왑하든 안 하든 무승부를 지켜요."
hint.avoid_strong_opening: 이기는 첫 수는 상대가 가져갈 수 있어서 오히려 손해예요.
hint.every_opening_loses: 여기서는 상대가 완벽하게 두면 어떤 첫 수도 져요. 강한 수면 상대가 스왑하고, 약한 수면 그대로 상대가 이겨요.
hint.swap_wins: "**스왑**을 눌러 **{{.Cell}}** 칸을 가져오세요. 그러면 상대가 어떻게 막아도 {{.Count}}수 만에 이겨요."
hint.swap_draws: 스왑해도 무승부를 지킬 수 있어요.
hint.swap_loses: 스왑하지 마세요. 지는 첫 수를 가져오게 돼요.
hint.legend_opening: 이기는 첫 수는 상대가 가져갈 수 있어서 여기서는 패배로 쳐요.
hint.legend_swap: 스왑하지 않고 O로 둘 때의 평가예요.

review.title: 게임 복기
review.picture: "수순 번호와 실수를 표시한 보드. 기보: {{.Game}}"
review.lost_for_o: 상대가 완벽하게 두면 이 보드는 처음부터 {{.User}} 님이 져요. X에 항상 필승 수순이 있어요.
review.lost_for_opener: 상대가 완벽하게 두면 이 보드는 처음부터 {{.User}} 님이 져요. 스왑이 있으면 후공에 항상 필승 수순이 있어요.
review.swapped: "{{.First}} 님이 첫 수를 {{.Cell}}에 뒀고, {{.Second}} 님이 스왑해서 X를 가져갔어요."
review.preset: 다시 두기 게임이에요. 처음 {{.Count}}수는 이전 게임에서 가져온 것이라 여기서는 평가하지 않아요.
review.move: "**{{.Number}}수: {{.Cell}}**, {{.User}} 님"
review.wrong_swap: "**스왑으로 {{.Cell}} 가져오기**, {{.User}} 님"
review.allowed_win_now: 상대가 {{.Cell}}에 둬서 바로 이길 수 있게 됐어요.
review.allowed_win: 상대에게 {{.Cell}}부터 {{.Count}}수 만에 이기는 필승 수순을 내줬어요.
review.allowed_draw: 상대가 {{.Cell}}에 둬서 비길 수 있게 됐어요.
review.allowed_swap: 상대가 스왑으로 이기는 첫 수를 가져갈 수 있게 됐어요.
review.missed_draw: "{{.Cells}}에 뒀다면 무승부를 지켰어요."
review.missed_win_now: "{{.Cell}}에 뒀다면 바로 이겼어요."
review.missed_win_later: "{{.Cell}}에 뒀다면 {{.Count}}수 만에 이겼어요."
review.missed_swap: 스왑으로 {{.Cell}} 칸을 가져왔다면 {{.Count}}수 만에 이겼어요.
review.left_out: 여기에 담지 못한 실수가 {{.Count}}개 더 있어요. 분석을 눌러 게임 전체를 살펴보세요.
review.flawless: 최선으로 뒀을 때의 결과를 바꾼 수는 없었어요.
review.ended_level: 게임이 끝났을 때 어느 쪽에도 필승 수순이 없었어요.
review.ended_winning: 게임이 끝났을 때 {{.User}} 님에게 {{.Count}}수 만에 이기는 필승 수순이 있었어요.
review.shared_by: "{{.User}} 님이 공유"
review.shared: 복기를 채널에 올렸어요.
review.share_again: 방금 공유를 눌렀어요. 이 복기는 {{.When}}에 다시 공유할 수 있어요.
review.retry_note: 이전 게임을 다시 두는 중이에요. 연습이라 전적에 반영되지 않아요.
review.resign_retry: 이 다시 두기 게임을 기권할까요? 패배로 기록되지 않아요.

help.title: 틱택토
help.start: "**이것부터 해 보세요:** `/ttt new` 명령어를 쓴 뒤 **컴퓨터와 대결**을 누르거나 누군가 수락하기를 기다리세요. 대결 신청의 메뉴에는 더 큰 보드도 있어요. 5×5에서 4개 잇기를 해 보세요."
help.puzzle: "**매일:** `/ttt puzzle` 명령어로 새로운 국면에서 이기는 수를 찾아보세요."
help.rules: X가 먼저 둬요. 가로, 세로, 대각선으로 한 줄을 만들면 이기고, 일부 보드에서는 L자를 만들면 이겨요. 시간을 넘기면 패배해요.
help.orders: "5×5 보드를 채우는 순서는 {{.Number}}가지예요."

button.give_up: 포기
button.another: 다른 퍼즐
button.share_puzzle: 공유
button.try_puzzle: 이 퍼즐 풀기
puzzle.daily: "{{.Date}} 일일 퍼즐"
puzzle.practice: 연습 퍼즐
puzzle.task: "**X 차례, {{.Count}}수 만에 이기기**"
puzzle.explained: X로 두고, 내가 둔 수만 계산해요. 이기는 첫 수는 하나뿐이에요.
puzzle.right: "**{{.Cell}}**, 정답이에요. O는 **{{.Reply}}**에 둬요."
puzzle.too_slow: "**{{.Cell}}**에 두면 너무 늦게 이겨요. O가 **{{.Reply}}**에 둬서 더 오래 버텨요. 다시 해 보세요."
puzzle.only_draws: "**{{.Cell}}**에 두면 이기지 못해요. O가 **{{.Reply}}**에 둬서 무승부를 지켜요. 다시 해 보세요."
puzzle.loses: "**{{.Cell}}**에 두면 O가 이겨요: {{.Moves}}. 다시 해 보세요."
puzzle.solved_at_once: 퍼즐을 한 번에 풀었어요
puzzle.solved: 퍼즐을 {{.Count}}번 만에 풀었어요
puzzle.solution: 포기했어요. **정답:** {{.Moves}}
puzzle.choose_length: 길이를 골라 다른 퍼즐 풀기
puzzle.length: "{{.Count}}수 만에 이기기"
puzzle.shared: "{{.User}} 님이 {{.Count}}번 만에 풀었어요."
puzzle.streak: "**퍼즐 연속 성공:** {{.Count}}일"
puzzle.best_streak: "최장: {{.Count}}일"
puzzle.total: "**일일 퍼즐:** {{.Count}}개 성공"
puzzle.today_unopened: 오늘은 시작 전
puzzle.today_started: 오늘은 푸는 중
puzzle.today_solved: 오늘은 성공
puzzle.today_given_up: 오늘은 포기
puzzle.not_found: 더 이상 저장되어 있지 않은 퍼즐이에요. `/ttt puzzle` 명령어로 오늘의 퍼즐을 풀어 보세요.
puzzle.just_shared: 방금 이 결과를 공유했어요. 1분 후에 다시 공유할 수 있어요.

button.analyze: 분석
button.first: 처음
button.back: 이전
button.forward: 다음
button.last: 끝
analysis.title: 분석
analysis.to_move: "**{{.Mark}} 차례예요.**"
analysis.winning: "**{{.Mark}} 차례예요.** {{.Mark}}가 {{.Count}}수 만에 이겨요."
analysis.losing: "**{{.Mark}} 차례예요.** {{.Opponent}}가 {{.Count}}수 만에 이겨요."
analysis.even: "**{{.Mark}} 차례예요.** 서로 최선으로 두면 무승부예요."
analysis.won: "**{{.Mark}}가 이겼어요.**"
analysis.drawn: "**무승부예요.**"
analysis.next_move: "다음 수: {{.Mark}} {{.Cell}}"
analysis.variation: 실제 게임의 수순에서 벗어났어요
analysis.playing: 이 규칙으로 다른 사람과 대결 중이라, 그 게임이 끝날 때까지 분석할 수 없어요. 게임 위치는 `/ttt games` 명령어로 확인하세요.
analysis.daily_puzzle: 그 국면을 분석하면 오늘 퍼즐의 답이 드러나요. 먼저 `/ttt puzzle` 명령어로 풀거나 포기하세요.

position.examples: "`4x4/L` 같은 규칙, `3x3/3 b2 b1` 같은 기보, 또는 `3x3/3 .O./.X./...` 같은 보드를 입력하세요."
position.too_long: 내용이 너무 길어요. 최대 {{.Limit}}자까지 입력할 수 있어요.
position.no_variant: 맨 앞에 규칙이 없어요. `4x5/4`처럼 행 수, 열 수, 이어야 하는 개수로 시작하세요.
position.bad_size: 그 규칙의 보드 크기가 범위를 벗어났어요. 보드는 3~5행, 3~5열이에요.
position.bad_length: 이어야 하는 개수가 맞지 않아요. 3부터 보드의 긴 변 길이까지 가능해요.
position.no_room_for_l: L자는 보드가 3×3보다 커야 해요.
position.bad_board: 그 보드를 읽을 수 없어요. 각 행을 `X`, `O`, `.` 문자로 같은 길이로 쓰고, 행 사이에 `/` 기호를 넣으세요.
position.size_differs: 그 보드의 행과 열 수가 규칙에 적힌 것과 달라요.
position.mark_count: 나올 수 없는 보드예요. X가 먼저 두므로 X의 개수는 O와 같거나 하나 더 많아야 해요.
position.both_won: 나올 수 없는 보드예요. X와 O가 둘 다 이겼어요.
position.played_after_win: 나올 수 없는 보드예요. 승부가 난 뒤에도 수가 이어졌어요.
position.not_a_cell: "{{.Number}}번째 수는 올바른 칸이 아니에요. 칸은 `b2`처럼 열 알파벳과 행 번호로 써요."
position.off_board: "{{.Number}}번째 수는 보드 밖이에요."
position.taken: "{{.Number}}번째 수는 이미 채워진 칸이에요."
position.move_after_end: "{{.Number}}번째 수는 게임이 끝난 뒤의 수예요."

refusal.unknown: 알 수 없는 버튼이나 명령어예요. `/ttt help` 명령어로 제가 할 수 있는 일을 확인하세요.
refusal.too_fast: 한꺼번에 요청이 너무 많아요. 몇 초 후에 다시 시도하세요.
refusal.size: 보드는 3~5행, 3~5열이에요. 이 범위에서 크기를 고르세요.
refusal.length: 그 길이는 보드에 맞지 않아요. `length` 값을 줄이거나 `rows` 또는 `cols` 값을 늘리세요.
refusal.not_a_cell: 올바른 칸이 아니에요. `b2`처럼 열 알파벳과 행 번호를 입력하세요.
refusal.off_board: 보드 밖의 칸이에요. 아직 이름이 보이는 칸을 고르세요.
refusal.taken: 이미 채워진 칸이에요. 아직 이름이 보이는 칸을 고르세요.
refusal.not_your_turn: 아직 차례가 아니에요. 상대가 둘 때까지 기다리세요.
refusal.game_over: 이미 끝난 게임이에요. `/ttt new` 명령어로 새로 시작하세요.
refusal.self: 자신과는 대결할 수 없어요. 다른 사람을 고르거나, 저를 골라 컴퓨터와 대결하세요.
refusal.other_bot: 다른 봇은 게임을 할 수 없어요. 사람을 고르거나, 저를 골라 컴퓨터와 대결하세요.
refusal.bot_dm: 이 DM은 다른 사람이 볼 수 없어요. 서버에서 신청하거나, `opponent` 옵션을 생략하고 컴퓨터와 대결하세요.
refusal.level_unused: "`level` 옵션은 컴퓨터와 대결할 때만 써요. 생략하거나 저를 상대로 고르세요."
refusal.too_many_open: 대기 중인 대결 신청이 너무 많아요. 하나를 취소하거나 만료될 때까지 기다리세요. 목록은 `/ttt games` 명령어로 볼 수 있어요.
refusal.own_challenge: 본인이 한 신청이에요. 응답을 기다리거나 취소하세요.
refusal.not_invited: 다른 사람에게 보낸 신청이에요. `/ttt new` 명령어로 직접 신청해 보세요.
refusal.not_challenger: 신청한 사람만 할 수 있어요. `/ttt new` 명령어로 직접 게임을 시작해 보세요.
refusal.challenge_gone: 이미 마감된 신청이에요. `/ttt new` 명령어로 직접 신청해 보세요.
refusal.challenge_changed: 신청한 사람이 방금 내용을 바꿨어요. 다시 읽어 보고, 그래도 괜찮으면 수락하세요.
refusal.no_game: 이 채널에서 진행 중인 내 게임이 없어요. `/ttt new` 명령어로 시작하세요.
refusal.game_elsewhere: "이 채널에는 진행 중인 내 게임이 없지만, 다음 채널에서 게임 중이에요: {{.Channels}}"
refusal.not_found: 더 이상 저장되어 있지 않은 게임이에요. `/ttt new` 명령어로 새로 시작하세요.
refusal.not_your_game: 다른 사람의 게임이에요. `/ttt new` 명령어로 직접 시작해 보세요.
refusal.hints_off: 이 게임은 힌트가 꺼져 있어요. 끝난 뒤에 복기할 수 있어요.
refusal.none_finished: 이 채널에서 끝낸 게임이 없어요. `/ttt new` 명령어로 한 판 해 보세요.
refusal.search_busy: 지금은 분석 중인 국면이 너무 많아요. 몇 초 후에 다시 시도하세요.
refusal.stale: 그사이 게임 상황이 바뀌었어요. 보드를 확인하고 다시 요청하세요.
refusal.you_are_playing: 이 채널에서 이미 게임 중이에요. `/ttt board` 명령어로 찾거나 `/ttt resign` 명령어로 끝내세요.
refusal.they_are_playing: "{{.User}} 님은 이 채널에서 다른 게임 중이에요. 끝난 뒤에 다시 시도하세요."
refusal.you_are_blocked: 이 서버의 관리자가 차단해서 여기서는 게임할 수 없어요.
refusal.they_are_blocked: "{{.User}} 님은 이 서버에서 게임할 수 없어요."
refusal.channel: "게임은 다음 채널에서만 할 수 있어요: {{.Channels}}"
refusal.role: "여기서 게임하려면 다음 역할 중 하나가 필요해요: {{.Roles}}"
refusal.cooldown: 이 서버에는 대결 신청 대기 시간이 있어요. {{.When}}에 다시 신청할 수 있어요.
refusal.channel_busy: 이 서버는 채널마다 한 번에 한 게임만 허용해요. 끝난 뒤에 다시 시도하세요.
refusal.too_early: 무승부는 두 사람 모두 수를 둔 뒤에 제안할 수 있어요.
refusal.too_late_to_abort: 두 사람 모두 수를 둬서 이제 중단할 수 없어요. 기권은 할 수 있어요.
refusal.no_swap: 스왑은 스왑이 있는 게임에서 첫 수 직후에 후공만 할 수 있어요.
refusal.no_draw_in_arena: 아레나에서는 합의 무승부를 할 수 없어요. 계속 두세요.
refusal.computer_plays_on: 컴퓨터는 항상 끝까지 둬요. 수를 무르거나 기권할 수 있어요.
refusal.already_offered: 이미 제안했어요. 상대의 응답을 기다리세요.
refusal.no_undo: 무르기는 컴퓨터와 대결할 때 내가 둔 수에만 쓸 수 있어요.
refusal.no_rematch: 그 게임은 지금 재대결할 수 없어요. `/ttt new` 명령어로 새로 시작하세요.
refusal.still_playing: 아직 진행 중인 게임이 있어요. 끝내거나 기권한 뒤 `/ttt forget` 명령어를 다시 사용하세요. 게임 위치는 `/ttt games` 명령어로 확인할 수 있어요.
refusal.not_playing: 그 사용자는 이 채널에서 게임 중이 아니에요. 게임이 진행 중인 곳에서 이 명령어를 사용하세요.
refusal.not_manager: 서버 관리하기 권한이 필요해요. 이 서버의 관리자에게 요청하세요.
refusal.list_full: 목록이 가득 찼어요. 먼저 항목을 하나 빼세요.
refusal.bad_emoji: 이모지로 쓸 수 없어요. 기본 이모지나 이 서버의 이모지를 하나만 고르세요.
refusal.same_emoji: X와 O의 이모지는 서로 달라야 해요. 둘 중 하나를 바꾸세요.
