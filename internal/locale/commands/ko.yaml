# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
language: 한국어
menu.challenge: 틱택토 대결 신청

ttt: "3×3부터 5×5까지 틱택토를 즐겨요"
ttt.new: 다른 사람이나 컴퓨터에게 대결을 신청해요
ttt.new.rows: "보드의 행 수 (생략하면 3 또는 이 서버의 기본 보드)"
ttt.new.cols: "보드의 열 수 (생략하면 3 또는 이 서버의 기본 보드)"
ttt.new.length: 이기려면 이어야 하는 개수 (한 변이 3이면 3, 아니면 4)
ttt.new.opponent: 대결 상대. 이 봇을 고르면 컴퓨터와 대결하고, 생략하면 누구나 수락할 수 있어요
ttt.new.shape: "승리 모양: 직선, 또는 3×3보다 큰 보드에서는 L자"
ttt.new.side: 내 기호. X가 먼저 둬요 (생략하면 무작위)
ttt.new.level: 컴퓨터의 실력 (생략하면 보통)
ttt.new.pace: "한 수당 시간: 30초, 이곳의 일반 시간 또는 24시간"
ttt.new.hints: 힌트 사용 가능 여부 (생략하면 허용)
ttt.new.swap: 후공이 X의 첫 수를 가져올 수 있게 해요 (생략하면 안 함)
ttt.new.games: 번갈아 선공하는 매치의 최대 게임 수 (생략하면 1)
ttt.move: 칸 이름을 입력해 수를 둬요
ttt.move.cell: "열 알파벳과 행 번호 (예: b2)"
ttt.board: 내 게임을 채널 맨 아래로 가져와요
ttt.board.text: 대신 스크린 리더용으로 보드를 글로 설명해 나에게만 보여 줘요
ttt.games: 진행 중인 내 게임과 대결 신청을 확인해요
ttt.hint: 최선의 수를 나만 확인해요
ttt.draw: 무승부를 제안하거나 수락해요
ttt.undo: 컴퓨터와의 게임에서 내 마지막 수를 물러요
ttt.resign: 이 채널에서 진행 중인 게임을 기권해요. 양쪽이 모두 두기 전이면 중단돼요
ttt.resign.match: 이 게임뿐 아니라 매치 전체를 기권해요
ttt.review: 이곳에서 한 마지막 게임의 승부처를 확인해요
ttt.analyze: 모든 수의 평가와 함께 국면을 살펴봐요 (나만 보기)
ttt.analyze.position: 규칙(4x4/L), 기보(3x3/3 b2 b1) 또는 보드(3x3/3 .O./.X./...)
ttt.puzzle: 오늘의 퍼즐을 풀어요 (나만 보기)
ttt.puzzle.length: 대신 이 수만큼 둬서 이기는 연습 퍼즐을 받아요
ttt.puzzle.theme: "대신 전술 하나를 연습해요. 성공할수록 어려워져요"
ttt.puzzle.shape: "직선으로만 또는 L자로만 연습해요"
ttt.stats: 이곳에서의 승, 패, 무승부 기록을 확인해요
ttt.stats.user: 전적을 볼 사용자 (생략하면 나)
ttt.history: 이곳에서 끝낸 내 게임 목록을 확인해요
ttt.history.user: "게임 기록을 볼 사용자 (관리자용)"
ttt.leaderboard: 이곳의 점수 순위를 확인해요
ttt.leaderboard.period: 이번 달(생략 시), 지난달 또는 전체 기간
ttt.champions: "이곳의 월간 우승자와 아레나 우승자를 확인해요"
ttt.forget: 이 봇의 기록에서 내 정보를 삭제해요
ttt.help: 게임 방법을 알아봐요

ttt-admin: 이 서버의 틱택토를 설정해요
ttt-admin.show: 설정을 확인해요
ttt-admin.channels: 게임할 수 있는 채널을 제한해요
ttt-admin.channels.add: 허용할 채널, 포럼 또는 스레드. 그 안의 스레드와 포스트도 허용돼요
ttt-admin.channels.remove: 목록에서 뺄 채널, 포럼 또는 스레드
ttt-admin.channels.clear: 목록을 비워 모든 채널을 허용해요
ttt-admin.roles: 게임할 수 있는 역할을 제한해요
ttt-admin.roles.add: 허용할 역할
ttt-admin.roles.remove: 목록에서 뺄 역할
ttt-admin.roles.clear: 목록을 비워 모두에게 허용해요
ttt-admin.threads: 사람끼리의 게임을 각각 별도의 스레드에서 진행해요
ttt-admin.threads.enabled: 게임마다 스레드를 만들지 여부
ttt-admin.cooldown: 다른 사람에게 하는 대결 신청 사이에 대기 시간을 둬요
ttt-admin.cooldown.seconds: 대기 시간(초), 0이면 없음
ttt-admin.one-game: 채널마다 한 번에 한 게임만 허용해요
ttt-admin.one-game.enabled: 제한 적용 여부
ttt-admin.clock: 한 수당 일반 시간을 설정해요
ttt-admin.clock.seconds: 한 수당 시간(초) (생략하면 봇 기본값)
ttt-admin.defaults: "/ttt new의 기본 보드와 속도를 설정해요. 옵션을 생략하면 원래대로 돌아가요"
ttt-admin.defaults.rows: "보드의 행 수 (생략하면 3)"
ttt-admin.defaults.cols: "보드의 열 수 (생략하면 3)"
ttt-admin.defaults.length: "이기려면 이어야 하는 개수 (한 변이 3이면 3, 아니면 4)"
ttt-admin.defaults.shape: "승리 모양: 직선, 또는 3×3보다 큰 보드에서는 L자"
ttt-admin.defaults.pace: "한 수당 시간: 30초, 이곳의 일반 시간 또는 24시간"
ttt-admin.language: 보드의 언어를 설정해요
ttt-admin.language.language: 언어 (생략하면 서버 언어)
ttt-admin.hints: 힌트를 허용하거나 금지해요
ttt-admin.hints.enabled: 힌트 허용 여부
ttt-admin.emoji: 기호를 이모지로 표시해요. 두 옵션을 모두 생략하면 글자로 돌아가요
ttt-admin.emoji.x: X에 쓸 이모지 (글자 X를 입력하면 해제)
ttt-admin.emoji.o: O에 쓸 이모지 (글자 O를 입력하면 해제)
ttt-admin.announce: 매달 상위 3명을 게시해요
ttt-admin.announce.channel: 게시할 곳 (생략하면 게시 중지)
ttt-admin.activity: 최근 하루, 일주일, 한 달의 게임 수와 플레이어 수를 확인해요
ttt-admin.block: 특정 사용자가 이 서버에서 게임을 시작하거나 참가하지 못하게 해요
ttt-admin.block.player: 차단할 사람. 서버를 떠난 사람은 사용자 ID를 붙여 넣으세요
ttt-admin.unblock: 차단된 사람이 다시 게임할 수 있게 해요
ttt-admin.unblock.player: 차단을 해제할 사람. 서버를 떠난 사람은 사용자 ID를 붙여 넣으세요
ttt-admin.end: "이 채널이나 그 스레드의 게임을 승패 없이 끝내거나 대결 신청을 취소해요"
ttt-admin.end.player: 그 게임의 플레이어 중 한 명
ttt-admin.erase: 이 서버에서 한 사람의 점수를 삭제해요
ttt-admin.erase.player: 점수를 삭제할 사람. 서버를 떠난 사람은 사용자 ID를 붙여 넣으세요
ttt-admin.reset: 이 서버의 기록과 순위표를 삭제해요
ttt-admin.arena: 정해진 시간 동안 참가자끼리 계속 대결하는 이벤트를 여기서 열어요
ttt-admin.arena.minutes: 진행 시간 (1~180분)
ttt-admin.arena.rows: 보드의 행 수 (생략하면 5)
ttt-admin.arena.cols: 보드의 열 수 (생략하면 5)
ttt-admin.arena.length: 이기려면 이어야 하는 개수 (한 변이 3이면 3, 아니면 4)
ttt-admin.arena.shape: "승리 모양: 직선, 또는 3×3보다 큰 보드에서는 L자"
ttt-admin.arena.start: "시즌 시간대 기준 시작 시각: 18:00, Sat 6pm 또는 2027-01-09 18:00 (생략하면 지금)"
ttt-admin.season: "일일 퍼즐, 주간 아레나, 월간 챔피언 발표를 운영해요. 옵션을 생략하면 시즌을 보여 줘요"
ttt-admin.season.channel: "시즌을 열 곳"
ttt-admin.season.timezone: "아레나의 시간대 (예: Europe/Berlin, 처음에는 UTC)"
ttt-admin.season.arena: "주간 아레나 시작 시각 (예: Sat 18:00 또는 saturday 6pm, 처음에는 Sat 18:00)"
ttt-admin.season.ping: "주간 아레나가 시작될 때 멘션할 역할"
ttt-admin.season.champion: "월간 우승자에게 줄 역할. 본인과 봇 모두 역할 관리하기 권한이 필요해요"

shape.line: 직선
theme.fork: "양수걸이"
theme.defend: "수비"
theme.chain: "연속 위협"
side.random: 무작위
level.easy: 쉬움
level.medium: 보통
level.hard: 어려움
level.perfect: 완벽
pace.blitz: 블리츠
pace.normal: 일반
pace.daily: 일일
period.month: 이번 달
period.last_month: 지난달
period.all_time: 전체 기간
