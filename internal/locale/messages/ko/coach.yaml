# Model-made translation of ../en-US/coach.yaml. docs/languages.md says how to correct it.

idea.threat: "**위협:** {{.Mark}}가 {{.Cells}}에 두면 바로 이겨요."
idea.open_run: "**열린 줄:** {{.Mark}}가 {{.Run}}에 {{.Cell}} 칸을 이은 뒤, 양 끝 중 한 곳에 둬서 이겨요: {{.Cells}}."
idea.fork: "**양수걸이:** {{.Mark}}가 {{.Cell}}에 둔 뒤 {{.Cells}}에 둬서 이겨요."
idea.chain: "**연속 위협:** {{.Mark}}가 {{.Cell}}부터 위협을 이어 가서 {{.Count}}수 만에 이겨요."
idea.buildup: "**포석:** {{.Mark}}가 {{.Cell}}부터 위협을 준비해 {{.Count}}수 안에 이겨요."
idea.buildup_to_fork: "**포석:** {{.Mark}}가 {{.Cell}}에 둬서 {{.Cells}}의 양수걸이를 준비하고 {{.Count}}수 안에 이겨요."
idea.dead: "**막힌 줄:** {{.Cells}}에 둬도 소용없어요. 그곳을 지나는 승리 모양마다 X와 O가 둘 다 있어요."
idea.line: "예를 들어 {{.Moves}} 순서로 두면 {{.Cells}} 칸이 이어져요."

button.show_why: "이유 보기"
button.confirm_hint: "네, 힌트 볼게요"
hint.ask: "힌트를 사용할까요? 이 게임에서는 점수를 얻지 못하게 돼요."
hint.trap: "**{{.Cell}}**에 두면 무승부를 지키면서 가장 좋은 함정을 놓아요. 상대의 응수 {{.Total}}개 중 {{.Count}}개가 지는 수예요."
hint.wins_now: "**{{.Cell}}**에 두면 바로 이겨요."
hint.blocks: "**{{.Cell}}**에 두면 상대가 이기는 수를 막아요."
hint.wins_later: "**{{.Cell}}**에 두면 {{.Count}}수 만에 반드시 이겨요."
hint.only_draw: "**{{.Cell}}**에 둬야만 무승부를 지킬 수 있어요."
hint.draws: "**{{.Cell}}**에 두면 무승부를 지켜요."
hint.delays: "**{{.Cell}}**에 두면 가장 오래 버틸 수 있어요."
hint.all_equal: "여기서는 지는 수도, 함정을 놓는 수도 없어요."
hint.nothing_matters: "이제 어디에 둬도 같아요. 어느 쪽도 이길 수 없어요."
hint.losing_moves: "둘 수 있는 {{.Total}}곳 중 {{.Count}}곳이 지는 수예요."
hint.danger: "위험:"
hint.your_win: "이기는 방법:"
hint.plan: "한 번 더 둘 수 있다면 노릴 수:"
hint.picture: "그림에서 ! 표시가 최선의 칸이에요."
hint.lost: 지는 국면이에요. 상대가 수순을 찾으면 {{.Count}}수 만에 져요.
hint.legend: "서로 최선으로 둘 때: +2는 2수 만에 승리, =는 무승부, −2는 2수 만에 패배."
hint.cost: 힌트를 사용해서 이 게임에서는 점수를 얻지 못해요.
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
review.picture: "수순 번호를 표시한 보드. 기보: {{.Game}}"
review.mistake: "실수 {{.Total}}개 중 {{.Number}}번째"
review.mistake_picture: "그림에서 ? 표시는 실수, ! 표시는 더 좋은 수예요."
review.overlooked: "놓친 전술:"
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
review.flawless: 최선으로 뒀을 때의 결과를 바꾼 수는 없었어요.
review.ended_level: 게임이 끝났을 때 어느 쪽에도 필승 수순이 없었어요.
review.ended_winning: 게임이 끝났을 때 {{.User}} 님에게 {{.Count}}수 만에 이기는 필승 수순이 있었어요.
review.shared_by: "{{.User}} 님이 공유"
review.shared: 복기를 채널에 올렸어요.
review.share_again: 방금 공유를 눌렀어요. 이 복기는 {{.When}}에 다시 공유할 수 있어요.
review.retry_note: 이전 게임을 다시 두는 중이에요. 연습이라 전적에 반영되지 않아요.
review.resign_retry: 이 다시 두기 게임을 기권할까요? 패배로 기록되지 않아요.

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
analysis.hints_off: "이 규칙으로 힌트를 끄고 컴퓨터와 대결 중이라, 그 게임이 끝날 때까지 분석할 수 없어요. 게임 위치는 `/ttt games` 명령어로 확인하세요."
analysis.counts_as_hint: "이 규칙으로 컴퓨터와 대결 중이라, 그 게임에서 힌트를 사용한 것으로 쳐요."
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
