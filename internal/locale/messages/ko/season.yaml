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
