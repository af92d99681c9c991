# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: ギブアップ
button.another: もう1問
button.share_puzzle: 共有
button.try_puzzle: このパズルに挑戦
puzzle.daily: "{{.Date}}のデイリーパズル"
puzzle.practice: 練習パズル
puzzle.task: "**Xの番、{{.Count}}手で勝ってください**"
puzzle.explained: あなたはXで、数えるのは自分の手だけです。勝てる最初の手は1つだけです。
puzzle.right: "**{{.Cell}}** は正解です。Oは **{{.Reply}}** と応じます。"
puzzle.too_slow: "**{{.Cell}}** では手数がかかりすぎます。Oは **{{.Reply}}** と応じて長く粘ります。もう一度どうぞ。"
puzzle.only_draws: "**{{.Cell}}** では勝てません。Oは **{{.Reply}}** と応じて引き分けにします。もう一度どうぞ。"
puzzle.loses: "**{{.Cell}}** ではOが勝ちます：{{.Moves}}。もう一度どうぞ。"
puzzle.solved_at_once: パズルを一発でクリア
puzzle.solved: パズルを{{.Count}}回目でクリア
puzzle.solution: ギブアップしました。**正解：** {{.Moves}}
puzzle.choose_length: 手数を選んでもう1問
puzzle.length: "{{.Count}}手で勝つ"
puzzle.shared: "{{.User}} が{{.Count}}回目でクリアしました。"
puzzle.streak: "**パズル連続クリア：** {{.Count}}日"
puzzle.best_streak: 最長：{{.Count}}日
puzzle.total: "**デイリーパズル：** {{.Count}}問クリア"
puzzle.today_unopened: 今日は未挑戦
puzzle.today_started: 今日は挑戦中
puzzle.today_solved: 今日はクリア済み
puzzle.today_given_up: 今日はギブアップ
puzzle.not_found: そのパズルはもう保存されていません。`/ttt puzzle` で今日のパズルに挑戦しましょう。
puzzle.just_shared: この結果は共有したばかりです。1分後にまた共有できます。
