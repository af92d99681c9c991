# Model-made translation of ../en-US/game.yaml. docs/languages.md says how to correct it.

working: 잠시만요…
someone: 이전 플레이어
apology: 죄송해요, 제 쪽에서 문제가 생겼어요. 사라진 데이터는 없으니 잠시 후 다시 시도해 주세요.

time.seconds: "{{.Count}}초"
time.minutes: "{{.Count}}분"
time.hours: "{{.Count}}시간"

count.games: "{{.Count}}게임"
count.players: "{{.Count}}명"
count.opponents: "상대 {{.Count}}명"
list.more: …그 외 {{.Count}}

match.score: "{{.Games}}게임 중 {{.Number}}번째: {{.Score}}"
match.won: "{{.Winner}} 님 매치 승리"
match.resigned: "{{.Winner}} 님 매치 기권승"
match.tied: 매치 무승부
match.called_off: "결과가 없는 게임이 있어서 매치가 취소됐어요"
match.disallowed: "이 서버의 설정이 다음 게임을 더 이상 허용하지 않아 매치가 취소됐어요"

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
points.match: "매치 점수: {{.Points}}"
points.with_match: "점수는 매치가 끝나면 받아요"
points.one_side: "점수 없음: 승자가 불리한 쪽으로 둔 적이 없어요"
points.no_result: "점수 없음: 결과가 없는 게임이에요"
points.computer: 컴퓨터와의 대결은 점수가 없어요
points.unfair: "점수 없음: 한쪽에 필승 수순이 있었어요"
points.pair_limit: "점수 없음: 두 사람이 그날 이미 {{.Games}}게임을 했어요"
points.winner_left: "점수 없음: 승자가 선후를 바꿔 두기 전에 나갔어요"
points.unknown: 이 게임의 점수는 따로 기록되지 않았어요
end.done: 게임을 종료했어요.
end.challenge: "대결 신청을 취소했어요."
closed.stopped: "관리자가 {{.Challenger}} 님의 대결 신청을 취소했어요."
closed.disallowed: "이 서버의 설정이 더 이상 허용하지 않아 {{.Challenger}} 님의 대결 신청이 철회됐어요."
abort.forfeits: "이 게임에서 나갈까요? 이 게임과 매치의 남은 게임이 모두 패배로 처리돼요."
block.done: "{{.User}} 님을 차단했어요. 차단을 해제할 때까지 여기서 게임을 시작하거나 참가할 수 없고, 순위표에서도 빠져요."
block.challenges: "그 사용자의 대결 신청은 철회됐어요."
block.games: "지금 하고 있는 게임은 계속돼요: {{.Channels}}. 끝내려면 그곳에서 `/ttt-admin end` 명령어를 사용하세요."
block.no_game: "그 사용자가 진행 중인 게임은 없어요."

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
stats.with_help: "도움 사용 {{.Number}}회"
history.title: 내 게임 기록
history.title_of: "{{.User}} 님의 게임 기록"
history.sources: "**이번 달과 지난달 점수의 출처:**"
history.helped: "도움 사용"
history.retry: "복기에서 다시 두기"
leaderboard.month: 이번 달 순위표
leaderboard.last_month: 지난달 순위표
leaderboard.all_time: 전체 기간 순위표
leaderboard.points: "{{.Count}}점"
leaderboard.empty: 아직 아무도 없어요. `/ttt new` 명령어로 다른 사람과 대결해 보세요.
leaderboard.scoring: 힌트 없이 사람과 공평한 게임을 하면 승리 {{.Win}}점, 무승부 {{.Draw}}점이에요. 같은 상대와는 매일 첫 {{.Games}}게임만 반영돼요.
leaderboard.ties: 점수가 같으면 게임 수가 적은 사람의 순위가 더 높아요.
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
settings.defaults: "`/ttt new`의 보드와 속도"
settings.language: 보드 언어
settings.servers_own: 서버 언어
settings.hints: 힌트
settings.marks: 기호
settings.announce: 월간 상위 3명
settings.on: 켜짐
settings.off: 꺼짐
settings.note: "변경 사항은 새 게임과 대기 중인 대결 신청에 적용돼요."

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
refusal.they_lack_role: "{{.User}} 님이 여기서 게임하려면 다음 역할 중 하나가 필요해요: {{.Roles}}"
refusal.blocking_bot: "저는 차단할 수 없어요. 게임할 수 있는 곳을 제한하려면 `/ttt-admin channels` 명령어를 사용하세요."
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
refusal.not_playing: "이 채널과 그 스레드에는 그 사용자의 게임이나 대결 신청이 없어요. 게임이 진행 중인 곳에서 이 명령어를 사용하세요."
refusal.not_manager: 서버 관리하기 권한이 필요해요. 이 서버의 관리자에게 요청하세요.
refusal.list_full: 목록이 가득 찼어요. 먼저 항목을 하나 빼세요.
refusal.bad_emoji: 이모지로 쓸 수 없어요. 기본 이모지나 이 서버의 이모지를 하나만 고르세요.
refusal.same_emoji: X와 O의 이모지는 서로 달라야 해요. 둘 중 하나를 바꾸세요.
