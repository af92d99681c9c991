# Model-made translation of ../en-US/season.yaml. docs/languages.md says how to correct it.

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
arena.ties: "동점이면 승수가 많은 사람, 그 점수에 먼저 도달한 사람 순으로 앞서요. 그래도 같으면 공동 순위예요."
arena.ends: "**아레나는 {{.When}}에 끝나요.** 그때 진행 중인 게임도 반영돼요."
arena.ending: "**새 대진은 더 이상 잡히지 않아요.** 마지막 게임이 끝나기를 기다렸다가 우승자를 발표해요."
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
arena.stopped: "아레나를 종료했어요. 우승자가 있으면 진행 중인 게임이 모두 끝난 뒤 발표해요."
arena.game: 아레나 게임
arena.counted: 이 결과는 순위표 점수와 상관없이 아레나에 반영돼요.
arena.forfeited: "{{.User}} 님이 나가서 남은 게임은 패배로 처리돼요."
arena.paused: "{{.User}} 님은 참가를 다시 누를 때까지 아레나 게임이 잡히지 않아요."
refusal.arena_duration: 아레나는 1~180분 동안 열 수 있어요. 이 범위에서 시간을 고르세요.
refusal.arena_no_access: 여기에는 제가 직접 보드를 올릴 수 없어요. 저를 이 서버에 추가하고, 이곳의 채널 보기와 메시지 보내기(스레드에서는 스레드에서 메시지 보내기) 권한을 준 뒤 다시 시도하세요.
refusal.arena_not_listed: 이 채널에서는 게임이 허용되지 않아요. `/ttt-admin channels` 명령어로 허용하거나, 허용된 채널에서 아레나를 여세요.
refusal.arena_occupied: "이 채널에는 그 시간에 이미 아레나가 있어요. 그 아레나를 종료하거나, 다른 시간이나 채널을 고르세요."
refusal.arena_ending: "이 채널의 아레나는 종료됐고, 마지막 게임이 끝나기를 기다리고 있어요."
refusal.arena_over: 이미 끝난 아레나예요. `/ttt new` 명령어로는 계속 게임할 수 있어요.
refusal.arena_not_found: 이미 끝나서 더 이상 저장되어 있지 않은 아레나예요.
refusal.arena_full: 죄송해요, 이 아레나는 정원이 찼어요. `/ttt new` 명령어로는 게임할 수 있어요.
refusal.arena_joined: 이미 이 아레나에 참가 중이에요. 새 보드가 나올 때마다 멘션해 드릴게요.
refusal.arena_not_joined: 이 아레나에 참가하고 있지 않아요. 함께하려면 참가를 누르세요.
button.standings: "순위"
arena.starts: "**아레나는 {{.When}}({{.Date}})에 시작해요.** 참가를 눌러 등록하면 그때 멘션해 드릴게요."
arena.lasts: "**진행 시간:** 첫 대진부터 {{.Time}}"
arena.waits: "**두 명이 참가하면 아레나가 바로 시작돼요.** 모이지 않으면 {{.When}}에 취소돼요."
arena.signed_up: "참가 등록을 마쳤어요. {{.When}}에 아레나가 시작되면 멘션해 드릴게요."
arena.begins: "틱택토 아레나가 지금 시작돼요."
arena.too_few: "참가자가 두 명이 안 돼서 이 아레나는 취소됐어요."
arena.missed: "예정 시각부터 10분 안에 시작하지 못해서 이 아레나는 건너뛰었어요."
arena.withdrawn: "관리자가 시작 전에 이 아레나를 취소했어요."
arena.ask_withdraw: "{{.Date}} 아레나를 취소할까요?"
arena.places: "**아레나 순위:** {{.Places}}"

season.setting: "시즌"
season.title: "{{.Channel}}의 시즌"
season.none: "이 서버에는 시즌이 없어요. `/ttt-admin season` 명령어에 `channel` 옵션을 넣어 시작하면 그곳에 일일 퍼즐, 주간 아레나, 월간 챔피언을 올려 드려요."
season.puzzle: "일일 퍼즐"
season.arena: "주간 아레나"
season.ping_role: "알림 역할"
season.champion_role: "챔피언 역할"
season.puzzle_plan: "다음: {{.When}}."
season.arena_plan: "다음: {{.When}}, 이후 매주 {{.Time}} ({{.Zone}} 기준). 참가 등록은 하루 전에 열려요."
season.ping_plan: "시작할 때 {{.Role}} 역할을 멘션해요."
season.monthly_plan: "월간 상위 3명을 {{.Channel}}에 올려요. 다음: {{.When}}."
season.role_plan: "우승자는 {{.Role}} 역할을 받아요."
season.note: "날짜와 달은 UTC 자정에 바뀌어요. 옵션을 바꾸려면 그 옵션만 넣어 `/ttt-admin season` 명령어를 실행하세요."
season.paused: "14일 동안 아무도 참여하지 않아 시즌이 일시 정지됐어요. 누군가 플레이하면 바로 재개돼요."
season.closed: "{{.Channel}}에 글을 올릴 수 없어요. 그곳에서 제게 채널 보기, 메시지 보내기, 파일 첨부 권한을 주거나 다른 채널을 고르세요. 그러면 밀린 글을 올릴게요."
season.not_allowed: "{{.Channel}}에서는 게임이 허용되지 않아 아레나가 열리지 않아요. `/ttt-admin channels` 명령어로 허용하세요."
season.silent_ping: "역할 설정에서 누구나 @mention할 수 있게 허용하기 전에는 {{.Role}} 역할에 알림이 가지 않아요."
season.ask_stop: "시즌을 종료할까요? 퍼즐, 주간 아레나, 월간 챔피언을 더 이상 올리지 않아요. 타이틀과 설정은 유지돼요."
button.turn_off: "{{.Part}}: 끄기"
button.turn_on: "{{.Part}}: 켜기"
button.stop_season: "시즌 종료"
refusal.cannot_post_there: "그 채널에는 글을 올릴 수 없어요. 저를 이 서버에 추가하고 그곳의 채널 보기, 메시지 보내기, 파일 첨부 권한을 주거나, 다른 채널을 고르세요."
refusal.ping_everyone: "모두를 멘션하지는 않아요. 알림을 원하는 사람들을 위한 역할을 고르세요."
refusal.zone: "알 수 없는 시간대예요. `Europe/Berlin`, `America/New_York` 같은 추천 항목에서 고르세요."
refusal.weekly_time: "`Sat 18:00` 또는 `saturday 6pm`처럼 영어 요일과 시각을 입력하세요."
refusal.start_time: "`18:00`, `Sat 18:00`, `saturday 6pm`, `2027-01-09 18:00`처럼 앞으로 1년 이내의 시각을 입력하세요."
refusal.time_gone: "이미 지난 시각이에요. `Sat 18:00`처럼 이후의 시각을 입력하세요."
refusal.role_unusable: "삭제됐거나, 모두가 가진 역할이거나, 연동 서비스가 관리하는 역할이라 줄 수 없어요. 다른 역할을 고르세요."
refusal.role_moderates: "그 역할에는 서버나 채널의 관리 권한이 있어서 상으로 줄 수 없어요. 그런 권한이 없는 역할을 고르세요."
refusal.role_above_bot: "그 역할은 제가 주거나 회수할 수 없어요. 제게 역할 관리하기 권한을 주고, 서버의 역할 목록에서 제 역할을 그 역할보다 위로 옮기세요."
refusal.role_above_admin: "역할을 상으로 걸려면 본인에게 역할 관리하기 권한과 그보다 높은 역할이 있어야 해요."

button.solve: "풀기"
solvers.title: "퍼즐 순위표"
solvers.count: "이곳에서 **{{.Count}}명**이 풀었어요. 먼저 푼 사람:"
solvers.streak: "{{.Count}}일 연속"
solvers.day_ends: "다음 퍼즐: {{.When}}"
solvers.puzzles: "퍼즐 {{.Count}}개"
solvers.tries: "{{.Count}}번 시도"
solvers.empty: "이번 달에는 이 서버 시즌의 일일 퍼즐을 푼 사람이 없어요."
solvers.ranking: "이곳에서 일일 퍼즐을 많이 푼 사람이 앞서고, 같으면 시도 횟수가 적은 사람이 앞서요."

champions.title: "챔피언"
champions.empty: "아직 이곳에는 아레나나 월간 우승자가 없어요."
champions.arena_won: "{{.Winner}} 님이 틱택토 아레나에서 우승했어요!"
champions.arena_shared: "{{.Winner}} 님이 틱택토 아레나에서 공동 우승했어요!"
champions.month_won: "{{.Winner}} 님 틱택토 월간 우승: {{.Month}}"
champions.month_shared: "{{.Winner}} 님 틱택토 월간 공동 우승: {{.Month}}"
champions.month_ends: "이번 달 마감: {{.When}}"
champions.months: "**월간 우승:** {{.Count}}회"
champions.arenas: "**아레나 우승:** {{.Count}}회"
month.january: "{{.Year}}년 1월"
month.february: "{{.Year}}년 2월"
month.march: "{{.Year}}년 3월"
month.april: "{{.Year}}년 4월"
month.may: "{{.Year}}년 5월"
month.june: "{{.Year}}년 6월"
month.july: "{{.Year}}년 7월"
month.august: "{{.Year}}년 8월"
month.september: "{{.Year}}년 9월"
month.october: "{{.Year}}년 10월"
month.november: "{{.Year}}년 11월"
month.december: "{{.Year}}년 12월"
