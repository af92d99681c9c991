# Model-made translation of ../en-US/board.yaml. docs/languages.md says how to correct it.

goal.line: "{{.Count}}つ並べる"
goal.l: L字を作る
goal.l_explained: L字とは、縦か横に3つ並べ、そのどちらかの端から直角に1つ加えた形です。
swap.explained: "**スワップ：** Xの初手の後、後手は「スワップ」を押してXを引き継げます。その場合、先手だった人がOとして次の手を打ちます。"

button.accept: 受ける
button.decline: 断る
button.cancel: キャンセル
button.computer: CPUと対戦
button.hint: ヒント
button.show_all: すべて表示
button.resign: 投了
button.confirm_resign: 投了する
button.resign_match: マッチを投了
button.confirm_abort: 中止する
button.keep_playing: 対戦を続ける
button.swap: スワップ
button.make_fair: 公平にする
button.no_swap: "スワップなし"
button.single_game: "1戦のみ"
button.next_level: 次のレベル：{{.Level}}
button.offer_draw: 引き分け提案
button.undo: 待った
button.rematch: 再戦
button.review: 振り返り
button.share: 共有
button.retry: ここからやり直す
button.retry_swap: スワップの選択からやり直す
button.previous: 前へ
button.next: 次へ
button.confirm_erase: 消去する
button.new_game: "新しい対戦"
button.todays_puzzle: "今日のパズル"
button.all_commands: "コマンド一覧"

choose.opponent: "対戦相手を選ぶ"
choose.board: 盤面を変更
choose.classic: 定番：3×3、3つ並べる
choose.four_in_a_row: 大きな盤面：5×5、4つ並べる
choose.small_l: 公平なL字：3×4、L字を作る
choose.large_l: 大きなL字：5×5、スワップあり
choose.pace: ペースを変更
choose.blitz: 早打ち：1手30秒
choose.normal: 通常のペース
choose.daily: "1日1手：1手24時間"
choose.level: コンピューターの強さを変更
choose.easy: コンピューター：かんたん
choose.medium: コンピューター：ふつう
choose.hard: コンピューター：むずかしい
choose.perfect: コンピューター：最強

card.title: ○×ゲームの対戦申し込み
card.direct: "{{.Challenger}} が {{.Opponent}} に対戦を申し込みました。"
card.open: "{{.Challenger}} が対戦相手を募集中です。誰でも参加できます。"
card.size: "**盤面：** {{.Size}}"
card.goal: "**勝利条件：** {{.Goal}}"
card.clock: "**制限時間：** 1手{{.Time}}"
card.sides: "**手番：** {{.Challenger}} が{{.Mark}}（先手はX）"
card.random_sides: "**手番：** ランダム（先手はX）"
card.no_hints: "**ヒント：** なし"
card.match: "**マッチ：** 最大{{.Count}}戦、先手は交代制"
card.level: "**コンピューター：** {{.Level}}（待っている間に対戦できます）"
card.forced: この盤面では、最善を尽くせば必ずXが勝ちます。
card.forced_by_swap: この盤面では、最善を尽くせば後手がスワップして必ず勝ちます。
card.unfair: そのため、申し込んだ人が公平にしない限り、この対戦でポイントは入りません。
card.no_l: L字には3×3より大きい盤面と4以上の長さが必要なため、この対戦は3つ並べると勝ちです。
card.expires: 申し込みの期限：{{.When}}

closed.declined: "{{.Opponent}} が {{.Challenger}} の申し込みを断りました。"
closed.cancelled: "{{.Challenger}} がこの申し込みをキャンセルしました。"
closed.expired: "{{.Challenger}} の申し込みは期限切れになりました。"
closed.replaced: "{{.Challenger}} がこの申し込みを新しいものに置き換えました。"

board.hinted: ヒント使用
board.turn: "**{{.Mark}}の番：** {{.User}}"
board.thinking: "{{.User}} が考え中…"
board.last_move: 直前の手：{{.Mark}} {{.Cell}}
board.no_move: まだ着手なし
board.swapped: "{{.User}} がスワップして{{.Cell}}を引き継ぎました"
board.deadline: 時間切れ：{{.When}}
board.series: シリーズ第{{.Number}}戦：{{.Score}}
board.draw_offered: "{{.User}} が引き分けを提案しています"
board.draw_declined: "{{.User}} が引き分けを断りました"
board.taken_back: "取り消した手：{{.Moves}}"
board.rematch_offered: "{{.User}} が再戦を希望しています"
board.gone: そのメッセージは、たった今置き換えられたか削除されました。`/ttt games` から自分の対戦に移動できます。

words.row: "{{.Number}}行目：{{.Cells}}。"
words.empty: 空き
words.swap: "スワップするには `/ttt move cell:swap` を使ってください。"
words.no_such_cell: "この盤面にそのマスはありません。`b2` のように、列（a～{{.Column}}）と行（1～{{.Row}}）を入力してください。"
words.taken: "そのマスは埋まっています。空いているマス：{{.Cells}}"

resign.ask: 投了しますか？負けとして記録されます。
resign.done: 投了しました。
resign.kept: 対戦を続けます。
resign.too_late: "その対戦はすでに終了していたため、何も変わっていません。"
abort.ask: "この対戦を中止しますか？両者の初手がそろう前なら、勝敗もポイントもなしで終了します。"
abort.done: 対戦を中止しました。
forget.ask: "すべてのサーバーとDMでの、あなたの戦績・履歴・ポイント・タイトル・パズル・対戦申し込みを消去しますか？対戦相手の結果は、あなたの名前を除いて残ります。この操作は元に戻せません。"
forget.done: あなたのデータを記録から消去しました。
reset.ask: "このサーバーの終了済みの対戦を、戦績・ポイント・タイトルも含めてすべて消去しますか？設定と進行中の対戦は残ります。この操作は元に戻せません。"
reset.done: このサーバーの記録を消去しました。
erase.ask: "このサーバーでの {{.User}} のポイントとタイトルをすべて消去しますか？対戦は履歴に残ります。この操作は元に戻せません。"
erase.cancelled: "キャンセルしました。この操作では何も消去していません。"
erase.done: その人のポイントを消去しました。
erase.begun: 消去を開始しました。時間がかかる場合もありますが、自動で完了します。

help.title: ○×ゲーム
help.rules: "交互にマスを押します。先手はXです。縦・横・斜めのどこかに一列（盤面によってはL字）そろえると勝ちです。"
help.start: "`/ttt new` で、友達やコンピューターとの対戦を始められます。盤面は3×3から5×5までです。"
help.season: "**管理者向け：** `/ttt-admin season` で、デイリーパズル、毎週のアリーナ、月間チャンピオンの発表を始められます。"
