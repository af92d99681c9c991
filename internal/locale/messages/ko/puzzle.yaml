# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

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
