# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: ギブアップ
button.keep_trying: "挑戦を続ける"
button.confirm_give_up: "ギブアップする"
puzzle.ask_give_up: "ギブアップしますか？正解が表示され、この日は連続クリアに数えられません。"
button.another: もう1問
button.share_puzzle: 共有
button.try_puzzle: このパズルに挑戦
puzzle.daily: "{{.Date}}のデイリーパズル"
puzzle.practice: 練習パズル
puzzle.task: "**Xの番、{{.Count}}手で勝ってください**"
puzzle.explained: あなたはXで、数えるのは自分の手だけです。勝てる最初の手は1つだけです。
puzzle.defence_task: "**Xの番、引き分けを保ってください**"
puzzle.defence_explained: "このままではOの必勝です。防げる手は1つだけです。"
puzzle.right: "**{{.Cell}}** は正解です。Oは **{{.Reply}}** と応じます。"
puzzle.too_slow: "**{{.Cell}}** では手数がかかりすぎます。Oは **{{.Reply}}** と応じて長く粘ります。もう一度どうぞ。"
puzzle.only_draws: "**{{.Cell}}** では勝てません。Oは **{{.Reply}}** と応じて引き分けにします。もう一度どうぞ。"
puzzle.loses: "**{{.Cell}}** ではOが勝ちます：{{.Moves}}。もう一度どうぞ。"
puzzle.refutation_picture: "図の ? があなたの手、数字がOの勝つ手順です。"
puzzle.danger_was: "この手で防げる相手の狙い："
puzzle.solved_at_once: パズルを一発でクリア
puzzle.solved: パズルを{{.Count}}回目でクリア
puzzle.solution: ギブアップしました。**正解：** {{.Moves}}
puzzle.choose: "手筋か手数を選ぶ"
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
puzzle.no_match: "そのテーマ・形・手数のすべてに合う練習パズルはありません。`length` を省略すると、あなたのレベルに合ったパズルが出ます。"

button.practice: "練習：{{.Theme}}"
puzzle.level: "{{.Theme}}：現在レベル{{.Level}}（全{{.Levels}}段階）"
puzzle.most_missed: "**最も見落とした手筋：** {{.Theme}}（{{.Count}}回）。`/ttt puzzle theme` で練習しましょう。"
