# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: 포기
button.keep_trying: "계속 풀기"
button.confirm_give_up: "네, 포기할게요"
puzzle.ask_give_up: "포기할까요? 정답이 표시되고, 이날은 연속 성공에 포함되지 않아요."
button.another: 다른 퍼즐
button.share_puzzle: 공유
button.try_puzzle: 이 퍼즐 풀기
puzzle.daily: "{{.Date}} 일일 퍼즐"
puzzle.practice: 연습 퍼즐
puzzle.task: "**X 차례, {{.Count}}수 만에 이기기**"
puzzle.explained: X로 두고, 내가 둔 수만 계산해요. 이기는 첫 수는 하나뿐이에요.
puzzle.defence_task: "**X 차례, 무승부 지키기**"
puzzle.defence_explained: "이대로면 O가 반드시 이겨요. 막는 수는 하나뿐이에요."
puzzle.right: "**{{.Cell}}**, 정답이에요. O는 **{{.Reply}}**에 둬요."
puzzle.too_slow: "**{{.Cell}}**에 두면 너무 늦게 이겨요. O가 **{{.Reply}}**에 둬서 더 오래 버텨요. 다시 해 보세요."
puzzle.only_draws: "**{{.Cell}}**에 두면 이기지 못해요. O가 **{{.Reply}}**에 둬서 무승부를 지켜요. 다시 해 보세요."
puzzle.loses: "**{{.Cell}}**에 두면 O가 이겨요: {{.Moves}}. 다시 해 보세요."
puzzle.refutation_picture: "그림에서 ? 표시는 내가 둔 수, 숫자는 O가 이기는 수순이에요."
puzzle.danger_was: "이 수로 막는 위험:"
puzzle.solved_at_once: 퍼즐을 한 번에 풀었어요
puzzle.solved: 퍼즐을 {{.Count}}번 만에 풀었어요
puzzle.solution: 포기했어요. **정답:** {{.Moves}}
puzzle.choose: "전술이나 길이 고르기"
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
puzzle.no_match: "그 주제, 모양, 길이에 모두 맞는 연습 퍼즐이 없어요. `length` 옵션을 생략하면 내 수준에 맞는 퍼즐이 나와요."

button.practice: "연습: {{.Theme}}"
puzzle.level: "{{.Theme}}: 현재 {{.Levels}}단계 중 {{.Level}}단계"
puzzle.most_missed: "**가장 많이 놓친 전술:** {{.Theme}}, {{.Count}}회. `/ttt puzzle theme` 명령어로 연습해 보세요."
