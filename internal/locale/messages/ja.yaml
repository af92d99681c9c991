# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
working: 少々お待ちください…
someone: 元プレイヤー
apology: すみません、こちらで問題が発生しました。データは失われていません。少し待ってからもう一度お試しください。

time.seconds: "{{.Count}}秒"
time.minutes: "{{.Count}}分"
time.hours: "{{.Count}}時間"

goal.line: "{{.Count}}つ並べる"
goal.l: L字を作る
goal.l_explained: L字とは、縦か横に3つ並べ、そのどちらかの端から直角に1つ加えた形です。

button.accept: 受ける
button.decline: 断る
button.cancel: キャンセル
button.computer: CPUと対戦
button.hint: ヒント
button.show_all: すべて表示
button.resign: 投了
button.confirm_resign: 投了する
button.offer_draw: 引き分け提案
button.accept_draw: 引き分け承諾
button.undo: 待った
button.rematch: 再戦
button.review: 振り返り
button.previous: 前へ
button.next: 次へ
button.confirm_erase: 消去する

card.title: ○×ゲームの対戦申し込み
card.direct: "{{.Challenger}} が {{.Opponent}} に対戦を申し込みました。"
card.open: "{{.Challenger}} が対戦相手を募集中です。誰でも参加できます。"
card.size: "**盤面：** {{.Size}}"
card.goal: "**勝利条件：** {{.Goal}}"
card.clock: "**制限時間：** 1手{{.Time}}"
card.sides: "**手番：** {{.Challenger}} が{{.Mark}}（先手はX）"
card.random_sides: "**手番：** ランダム（先手はX）"
card.no_hints: "**ヒント：** なし"
card.forced: この盤面では、最善を尽くせば必ずXが勝ちます。
card.no_l: L字には3×3より大きい盤面と4以上の長さが必要なため、この対戦は3つ並べると勝ちです。
card.lapses: 申し込みの期限：{{.When}}

closed.declined: "{{.Opponent}} が {{.Challenger}} の申し込みを断りました。"
closed.cancelled: "{{.Challenger}} がこの申し込みをキャンセルしました。"
closed.lapsed: "{{.Challenger}} の申し込みは、返答がないまま期限切れになりました。"
closed.replaced: "{{.Challenger}} がこの申し込みを新しいものに置き換えました。"

ping.accepted: "{{.Challenger}} さん、{{.Opponent}} さんが申し込みを受けました。対戦開始です！"
ping.your_move: "{{.User}} さんの番です。{{.When}}に時間切れになります。`/ttt board` で盤面をここに移動できます。"

board.hinted: ヒント使用
board.turn: "**{{.Mark}}の番：** {{.User}}"
board.thinking: "{{.User}} が考え中…"
board.last_move: 直前の手：{{.Mark}} {{.Cell}}
board.deadline: 時間切れ：{{.When}}
board.series: シリーズ第{{.Number}}戦：{{.Score}}
board.draw_offered: "{{.User}} が引き分けを提案しています。承諾するか、次の手を打って断ってください。"
board.rematch_offered: "{{.User}} が再戦を希望しています。同じボタンを押すと承諾できます。"

result.completed: "{{.Winner}} の勝ち（{{.Cells}}）"
result.resigned: "{{.Winner}} の勝ち（相手の投了）"
result.timed_out: "{{.Winner}} の勝ち（相手の時間切れ）"
result.blocked: 引き分け：どちらも勝てなくなりました
result.agreed: 合意により引き分け
result.stopped: 管理者により終了（勝敗なし）
result.called_off: 対戦中止：両者の初手がそろう前に時間切れになりました

resign.ask: 投了しますか？負けとして記録されます。続ける場合は、このメッセージを閉じてください。
resign.done: 投了しました。
forget.ask: すべてのサーバーとDMでの、あなたの戦績・履歴・ポイント・対戦申し込みを消去しますか？対戦相手の結果は、あなたの名前を除いて残ります。この操作は元に戻せません。
forget.done: あなたのデータを記録から消去しました。
reset.ask: このサーバーの終了済みの対戦を、戦績やポイントも含めてすべて消去しますか？設定と進行中の対戦は残ります。この操作は元に戻せません。
reset.done: このサーバーの記録を消去しました。
end.done: その対戦を終了しました。

records.empty: ここにはまだ終了した対戦がありません。`/ttt new` で始めましょう。
stats.title: "{{.User}} の戦績"
stats.people: "**対人戦：** {{.Tally}}"
stats.you: "**あなたとの対戦：** {{.Tally}}"
stats.computer: "**コンピューター戦（{{.Level}}）：** {{.Tally}}"
stats.streak: "**連勝数：** {{.Count}}"
stats.won: "{{.Count}}勝"
stats.lost: "{{.Count}}敗"
stats.drawn: "{{.Count}}分け"
history.title: あなたの対戦履歴
history.against: 相手：{{.User}}
leaderboard.month: 今月のランキング
leaderboard.all_time: 全期間のランキング
leaderboard.points: "{{.Count}}ポイント"
leaderboard.empty: まだ誰もいません。`/ttt new` で他の人と対戦しましょう。
leaderboard.scoring: ヒントなしの対人戦が対象で、勝ちは{{.Win}}ポイント、引き分けは{{.Draw}}ポイントです。同じ相手とは毎日最初の{{.Games}}戦のみ集計されます。

settings.title: ○×ゲームの設定
settings.channels: チャンネル
settings.all_channels: すべて
settings.roles: ロール
settings.everyone: 全員
settings.cooldown: 申し込みの待ち時間
settings.one_game: 同時対戦は各チャンネル1つまで
settings.clock: "1手の制限時間"
settings.language: 盤面の言語
settings.servers_own: サーバーの言語
settings.hints: ヒント
settings.marks: マーク
settings.on: オン
settings.off: オフ
settings.note: 変更は新しい対戦から適用されます。

hint.wins_now: "**{{.Cell}}** に打てば、その場で勝ちです。"
hint.blocks: "**{{.Cell}}** で相手の勝ちの一手を防げます。"
hint.forks: "**{{.Cell}}** でダブルリーチになり、相手は片方しか防げません。"
hint.wins_later: "**{{.Cell}}** なら、どう守られても{{.Count}}手で勝てます。"
hint.only_draw: "**{{.Cell}}** が引き分けを保てる唯一の手です。"
hint.draws: "**{{.Cell}}** で引き分けを保てます。ここからはどちらにも必勝手順がありません。"
hint.delays: "**{{.Cell}}** が最も長く粘れる手です。"
hint.also_wins: しかも、{{.Count}}手で勝てます。
hint.lost: 負けの局面です。相手が正しく打てば、{{.Count}}手で負けます。
hint.legend: 双方が最善を尽くした場合：+2は2手で勝ち、=は引き分け、−2は2手で負け。

review.title: 対戦の振り返り
review.lost_draw: "{{.Number}}手目の{{.Cell}}が敗着。{{.Better}}なら引き分けでした。"
review.missed_win: "{{.Number}}手目の{{.Cell}}で勝ちを逃しました。{{.Better}}なら勝ちでした。"
review.lost_win: "{{.Number}}手目の{{.Cell}}で勝ちから負けに。{{.Better}}なら勝ちでした。"
review.flawless: 最善を尽くした場合の結果を変える手はありませんでした。
review.picture: 手順の番号と悪手の印を付けた盤面。棋譜：{{.Game}}

help.title: ○×ゲーム
help.rules: "`/ttt new` で始めて、交互にマスをクリックします。先手はXです。縦・横・斜めのどこかに一列そろえると勝ちです。ひと味違うL字ルールも選べます。盤面は3×3から5×5まであり、互角で最も奥が深いのは5×5で4つ並べるルールです。"
help.computer: コンピューターと対戦するには、相手にこのBotを選んでください。時間切れは負けになります。
help.orders: "5×5の盤面を埋める順番は{{.Number}}通りあります。"

refusal.unknown: そのボタンやコマンドには対応していません。`/ttt help` でできることを確認してください。
refusal.too_fast: 操作が多すぎます。数秒待ってからもう一度お試しください。
refusal.size: 盤面は3～5行、3～5列です。この範囲で選んでください。
refusal.length: その長さは盤面に収まりません。`length` を減らすか、`rows` か `cols` を増やしてください。
refusal.not_a_cell: マスの指定が正しくありません。`b2` のように、列のアルファベットと行の数字を入力してください。
refusal.off_board: そのマスは盤面の外です。灰色のマスを選んでください。
refusal.taken: そのマスは埋まっています。灰色のマスを選んでください。
refusal.not_your_turn: あなたの番ではありません。相手が打つのをお待ちください。
refusal.game_over: その対戦は終了しています。`/ttt new` で新しく始めましょう。
refusal.self: 自分とは対戦できません。他の人を選ぶか、このBotを選んでコンピューターと対戦してください。
refusal.other_bot: 他のBotとは対戦できません。人を選ぶか、このBotを選んでコンピューターと対戦してください。
refusal.bot_dm: このDMは他の人には見えません。サーバーで申し込むか、`opponent` を省略してコンピューターと対戦してください。
refusal.level_unused: "`level` はコンピューター戦用です。省略するか、相手にこのBotを選んでください。"
refusal.too_many_open: 返答待ちの申し込みが多すぎます。どれかをキャンセルするか、期限切れをお待ちください。
refusal.own_challenge: これはあなた自身の申し込みです。返答を待つか、キャンセルしてください。
refusal.not_invited: これは他の人への申し込みです。`/ttt new` で自分から申し込めます。
refusal.not_challenger: この操作は申し込んだ人だけができます。`/ttt new` で自分の対戦を始めましょう。
refusal.challenge_gone: その申し込みは受付を終了しました。`/ttt new` で自分から申し込めます。
refusal.no_game: このチャンネルにあなたの進行中の対戦はありません。`/ttt new` で始めましょう。
refusal.not_found: その対戦はもう保存されていません。`/ttt new` で新しく始めましょう。
refusal.not_your_game: これはあなたの対戦ではありません。`/ttt new` で自分の対戦を始めましょう。
refusal.hints_off: この対戦ではヒントを使えません。終了後に振り返りができます。
refusal.none_finished: このチャンネルにあなたの終了済みの対戦はありません。`/ttt new` で対戦しましょう。
refusal.search_busy: 現在、局面の解析が混み合っています。数秒後にもう一度お試しください。
refusal.stale: 局面がすでに変わっています。盤面を確認して、もう一度お試しください。
refusal.you_are_playing: このチャンネルですでに対戦中です。`/ttt board` で盤面を表示するか、`/ttt resign` で投了してください。
refusal.they_are_playing: "{{.User}} はこのチャンネルで別の対戦中です。終了後にもう一度お試しください。"
refusal.channel: 対戦できるのは次のチャンネルだけです：{{.Channels}}
refusal.role: ここで対戦するには、次のいずれかのロールが必要です：{{.Roles}}
refusal.cooldown: このサーバーでは申し込みに待ち時間があります。次に申し込めるのは{{.When}}です。
refusal.channel_busy: このサーバーでは、同時に行える対戦は各チャンネル1つまでです。終了後にもう一度お試しください。
refusal.too_early: 引き分けは、両者が1手以上打ってから提案できます。
refusal.computer_plays_on: コンピューターは必ず最後まで打ちます。「待った」か投了ならできます。
refusal.already_offered: すでに提案済みです。相手の返答をお待ちください。
refusal.no_undo: 「待った」ができるのは、コンピューター戦での自分の手だけです。
refusal.no_rematch: その対戦は現在再戦できません。`/ttt new` で新しく始めましょう。
refusal.still_playing: 進行中の対戦があります。最後まで打つか投了してから、もう一度 `/ttt forget` を使ってください。
refusal.not_playing: その人はこのチャンネルで対戦中ではありません。対戦が行われている場所でこのコマンドを使ってください。
refusal.not_manager: 「サーバー管理」の権限が必要です。このサーバーの管理者に依頼してください。
refusal.list_full: リストがいっぱいです。先にどれかを外してください。
refusal.bad_emoji: それは絵文字として使えません。標準の絵文字か、このサーバーの絵文字を1つ選んでください。
refusal.same_emoji: XとOには別々の絵文字が必要です。どちらかを変更してください。
