# Model-made translation of ../en-US/board.yaml. docs/languages.md says how to correct it.

goal.line: 한 줄로 {{.Count}}개 잇기
goal.l: L자 만들기
goal.l_explained: L자는 가로나 세로로 3개를 잇고, 어느 한쪽 끝에 직각으로 1개를 더한 모양이에요.
swap.explained: "**스왑:** X의 첫 수 뒤에 후공은 스왑을 눌러 X를 가져올 수 있어요. 그러면 선공이 O로 다음 수를 둬요."

button.accept: 수락
button.decline: 거절
button.cancel: 취소
button.computer: 컴퓨터와 대결
button.hint: 힌트
button.show_all: 모두 보기
button.resign: 기권
button.confirm_resign: 네, 기권할게요
button.resign_match: 매치 기권
button.confirm_abort: 네, 중단할게요
button.keep_playing: 계속하기
button.swap: 스왑
button.make_fair: 공평하게 바꾸기
button.no_swap: "스왑 없음"
button.single_game: "단판"
button.next_level: "다음 난이도: {{.Level}}"
button.offer_draw: 무승부 제안
button.undo: 무르기
button.rematch: 재대결
button.review: 복기
button.share: 공유
button.retry: 여기부터 다시 두기
button.retry_swap: 스왑 선택부터 다시 두기
button.previous: 이전
button.next: 다음
button.confirm_erase: 네, 삭제할게요
button.new_game: "새 게임"
button.todays_puzzle: "오늘의 퍼즐"
button.all_commands: "모든 명령어"

choose.opponent: "상대 고르기"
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

board.hinted: 힌트 사용
board.turn: "**{{.Mark}} 차례:** {{.User}}"
board.thinking: "{{.User}} 님이 생각 중…"
board.last_move: "마지막 수: {{.Mark}} {{.Cell}}"
board.no_move: 아직 둔 수 없음
board.swapped: "{{.User}} 님이 스왑해서 {{.Cell}} 칸을 가져갔어요"
board.deadline: "시간 종료: {{.When}}"
board.series: "시리즈 {{.Number}}번째 게임: {{.Score}}"
board.draw_offered: "{{.User}} 님이 무승부를 제안했어요"
board.draw_declined: "{{.User}} 님이 무승부를 거절했어요"
board.taken_back: "무른 수: {{.Moves}}"
board.rematch_offered: "{{.User}} 님이 재대결을 신청했어요"
board.gone: 그 메시지는 방금 교체되거나 삭제됐어요. `/ttt games` 명령어로 내 게임을 찾아갈 수 있어요.

words.row: "{{.Number}}행: {{.Cells}}."
words.empty: 빈칸
words.swap: "스왑하려면 `/ttt move cell:swap` 명령어를 사용하세요."
words.no_such_cell: "이 보드에 없는 칸이에요. `b2`처럼 a부터 {{.Column}}까지의 열과 1부터 {{.Row}}까지의 행을 입력하세요."
words.taken: "이미 채워진 칸이에요. 빈칸: {{.Cells}}"

resign.ask: 기권할까요? 패배로 기록돼요.
resign.done: 기권했어요.
resign.kept: 게임을 계속해요.
resign.too_late: "이미 끝난 게임이라 아무것도 바뀌지 않았어요."
abort.ask: "이 게임을 중단할까요? 양쪽이 모두 두기 전에 나가면 승패와 점수 없이 끝나요."
abort.done: 게임을 중단했어요.
forget.ask: "모든 서버와 DM에서 내 전적, 게임 기록, 점수, 타이틀, 퍼즐, 대결 신청을 삭제할까요? 상대의 결과는 내 이름 없이 남아요. 되돌릴 수 없어요."
forget.done: 기록에서 내 정보가 삭제됐어요.
reset.ask: "이 서버에서 끝난 모든 게임을 전적, 점수, 타이틀과 함께 삭제할까요? 설정과 진행 중인 게임은 유지돼요. 되돌릴 수 없어요."
reset.done: 이 서버의 기록을 삭제했어요.
erase.ask: "이 서버에서 {{.User}} 님의 점수와 타이틀을 모두 삭제할까요? 게임은 기록에 남아요. 되돌릴 수 없어요."
erase.cancelled: "취소했어요. 이번에는 아무것도 삭제하지 않았어요."
erase.done: 그 사용자의 점수를 삭제했어요.
erase.begun: 삭제를 시작했어요. 시간이 좀 걸리더라도 자동으로 완료돼요.

help.title: 틱택토
help.rules: "번갈아 칸을 누르세요. X가 먼저 둬요. 가로, 세로, 대각선으로 한 줄을 만들면 이기고, 일부 보드에서는 L자를 만들면 이겨요."
help.start: "`/ttt new` 명령어로 친구나 컴퓨터와 게임을 시작하세요. 보드는 3×3부터 5×5까지 있어요."
help.season: "**관리자용:** `/ttt-admin season` 명령어로 일일 퍼즐, 주간 아레나, 월간 챔피언 발표를 시작하세요."
