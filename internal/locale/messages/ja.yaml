# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
working: 少々お待ちください…
someone: 元プレイヤー
apology: すみません、こちらで問題が発生しました。データは失われていません。少し待ってからもう一度お試しください。

time.seconds: "{{.Count}}秒"
time.minutes: "{{.Count}}分"
time.hours: "{{.Count}}時間"

count.games: "{{.Count}}戦"
count.players: "{{.Count}}人"
list.more: …ほか{{.Count}}件

goal.line: "{{.Count}}つ並べる"
goal.l: L字を作る
goal.l_explained: L字とは、縦か横に3つ並べ、そのどちらかの端から直角に1つ加えた形です。
swap.explained: "**スワップ：** Xの初手の後、後手は「スワップ」を押してXを引き継げます。その場合、先手だった人がOとして次の手を打ちます。"

button.accept: 受ける
button.decline: 断る
button.cancel: キャンセル
button.computer: CPUと対戦
button.hint: ヒント
button.costly_hint: ヒント（ポイントなし）
button.show_all: すべて表示
button.resign: 投了
button.confirm_resign: 投了する
button.resign_match: マッチを投了
button.abort: 中止
button.confirm_abort: 中止する
button.keep_playing: 対戦を続ける
button.swap: スワップ
button.make_fair: 公平にする
button.next_level: 次のレベル：{{.Level}}
button.offer_draw: 引き分け提案
button.accept_draw: 引き分け承諾（{{.Mark}}）
button.undo: 待った
button.rematch: 再戦
button.review: 振り返り
button.share: 共有
button.retry: ここからやり直す
button.retry_move: "{{.Number}}手目からやり直す"
button.retry_swap: スワップの選択からやり直す
button.previous: 前へ
button.next: 次へ
button.confirm_erase: 消去する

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

ping.accepted: "{{.User}} さん、{{.Opponent}} さんが申し込みを受けました。"
ping.your_move: "{{.User}} さんの番です。{{.When}}に時間切れになります。"
ping.rematch: "{{.User}} さん、{{.Opponent}} さんが再戦を希望しています。"

thread.players: "{{.Challenger}} 対 {{.Opponent}}"
thread.starting: この対戦のスレッドを作成中…
thread.link: 盤面は {{.Thread}} にあります。
thread.forbidden: "{{.Channel}} の対戦にはスレッドを作れません。そのチャンネルで、このBotに「チャンネルを見る」「公開スレッドの作成」「スレッドでメッセージを送信」の権限が必要です。"
thread.impossible: "{{.Channel}} はスレッドを作れない種類のチャンネルのため、対戦のスレッドは作られません。"
thread.too_many: サーバーのアクティブなスレッドが多すぎるため、{{.Channel}} の前回の対戦にはスレッドを作れませんでした。
thread.refused: Discord側で作成されなかったため、{{.Channel}} の前回の対戦にはスレッドがありません。

board.hinted: ヒント使用
board.turn: "**{{.Mark}}の番：** {{.User}}"
board.thinking: "{{.User}} が考え中…"
board.last_move: 直前の手：{{.Mark}} {{.Cell}}
board.no_move: まだ着手なし
board.swapped: "{{.User}} がスワップして{{.Cell}}を引き継ぎました"
board.deadline: 時間切れ：{{.When}}
board.series: シリーズ第{{.Number}}戦：{{.Score}}
board.draw_offered: "{{.User}} が引き分けを提案しています"
board.rematch_offered: "{{.User}} が再戦を希望しています"
board.gone: そのメッセージは、たった今置き換えられたか削除されました。`/ttt games` から自分の対戦に移動できます。

words.row: "{{.Number}}行目：{{.Cells}}。"
words.empty: 空き

match.score: 全{{.Games}}戦中の第{{.Number}}戦：{{.Score}}
match.won: "{{.Winner}} がマッチに勝利"
match.resigned: "{{.Winner}} がマッチに勝利（相手の投了）"
match.tied: マッチは引き分け
match.called_off: マッチは中止

result.completed: "{{.Winner}} の勝ち（{{.Cells}}）"
result.resigned: "{{.Winner}} の勝ち（相手の投了）"
result.timed_out: "{{.Winner}} の勝ち（相手の時間切れ）"
result.blocked: 引き分け：どちらも勝てなくなりました
result.agreed: 合意により引き分け
result.stopped: 管理者により終了（勝敗なし）
result.called_off: 対戦中止：両者の初手がそろう前に時間切れになりました
result.drawn_on_time: 引き分け：時間切れですが、相手にも勝ち目が残っていませんでした
result.aborted: 両者の初手がそろう前に {{.User}} が中止しました
result.not_shown: 対戦中止：盤面を表示できませんでした
result.interrupted: 対戦中止：返答待ちの申し込みを受けた人がいます

points.scored: ポイント：{{.Points}}
points.no_result: ポイントなし：勝敗のない対戦です
points.computer: コンピューター戦はポイントなし
points.unfair: ポイントなし：片方に必勝手順がありました
points.pair_limit: ポイントなし：この2人はその日すでに{{.Games}}戦していました
points.winner_left: "ポイントなし：勝者が先後を入れ替えた対戦の前に抜けました"
points.unknown: この対戦のポイントは個別に記録されていません

resign.ask: 投了しますか？負けとして記録されます。
resign.done: 投了しました。
resign.kept: 対戦を続けます。
abort.ask: この対戦を中止しますか？勝敗もポイントもなしで終了します。
abort.owes_other_side: "前の対戦ではあなたが有利な側でした。勝っていた場合、今やめるとそのポイントは取り消されます。"
abort.done: 対戦を中止しました。
forget.ask: すべてのサーバーとDMでの、あなたの戦績・履歴・ポイント・パズル・対戦申し込みを消去しますか？対戦相手の結果は、あなたの名前を除いて残ります。この操作は元に戻せません。
forget.done: あなたのデータを記録から消去しました。
reset.ask: このサーバーの終了済みの対戦を、戦績やポイントも含めてすべて消去しますか？設定と進行中の対戦は残ります。この操作は元に戻せません。
reset.done: このサーバーの記録を消去しました。
erase.ask: このサーバーでの {{.User}} のポイントをすべて消去しますか？対戦は履歴に残ります。この操作は元に戻せません。
erase.done: その人のポイントを消去しました。
erase.begun: 消去を開始しました。時間がかかる場合もありますが、自動で完了します。
end.done: その対戦を終了しました。

games.title: あなたの対戦と申し込み
games.none: 進行中の対戦も、返答待ちの申し込みもありません。`/ttt new` で始めましょう。
games.your_turn: "**あなたの番** 相手：{{.User}}、時間切れ：{{.When}}"
games.their_turn: "{{.User}} の手を待っています"
games.received: "{{.User}} からの **申し込み**、期限：{{.When}}"
games.sent: "{{.User}} への申し込み、期限：{{.When}}"
games.open: 対戦相手を募集中、期限：{{.When}}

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
leaderboard.month: 今月のランキング
leaderboard.last_month: 先月のランキング
leaderboard.all_time: 全期間のランキング
leaderboard.points: "{{.Count}}ポイント"
leaderboard.empty: まだ誰もいません。`/ttt new` で他の人と対戦しましょう。
leaderboard.scoring: ヒントなしの公平な対人戦が対象で、勝ちは{{.Win}}ポイント、引き分けは{{.Draw}}ポイントです。同じ相手とは毎日最初の{{.Games}}戦のみ集計されます。
leaderboard.ties: 同点の場合は、対戦数の少ない人が上位です。
leaderboard.announcement: "{{.Month}}の○×ゲーム上位プレイヤー"
activity.title: このサーバーの利用状況
activity.days: 過去{{.Count}}日間
activity.note: 勝敗がついた対戦と引き分けの対戦を数えています。コンピューター戦も含みます。

settings.title: ○×ゲームの設定
settings.channels: チャンネル
settings.all_channels: すべて
settings.roles: ロール
settings.everyone: 全員
settings.blocked: ブロック中
settings.nobody: なし
settings.threads: 対戦ごとのスレッド
settings.cooldown: 申し込みの待ち時間
settings.one_game: 同時対戦は各チャンネル1つまで
settings.clock: "1手の制限時間"
settings.language: 盤面の言語
settings.servers_own: サーバーの言語
settings.hints: ヒント
settings.marks: マーク
settings.announce: 月間トップ3
settings.on: オン
settings.off: オフ
settings.note: 変更は新しい対戦から適用されます。

button.join: 参加
button.leave: 退出
button.my_place: 自分の順位
button.stop_arena: 終了（管理者用）
button.confirm_stop: 終了する
arena.title: ○×ゲームのアリーナ
arena.invitation: いつでも参加・退出できます。手が空くたびに対戦相手を探し、盤面と一緒にメンションでお知らせします。
arena.two_games: "**2戦制：** この盤面ではXに必勝手順があるため、先手と後手を入れ替えて1戦ずつ行います。第2戦を打たなかった人は、その対戦が負けになります。"
arena.empty: まだ誰も参加していません。
arena.has_left: 退出済み
arena.paused_note: 対戦を中止にしたため休止中です。続けるには「参加」を押してください。
arena.scoring: 勝ちは{{.Win}}ポイント、引き分けは{{.Draw}}ポイントです。合意による引き分けはできません。
arena.ties: 同点の場合は、勝ち数が多い人、先にそのポイントに達した人、先に参加した人の順で上位になります。
arena.ends: "**アリーナは{{.When}}に終了します。** その時点で進行中の対戦も集計されます。"
arena.ending: "**新しい組み合わせは作られません。** 残りの対戦が終わったら優勝者を発表します。"
arena.winner: "{{.Winner}} の優勝"
arena.no_winner: アリーナは終了しました。誰も得点しなかったため、優勝者はいません。
arena.joined: アリーナに参加しました。
arena.left: アリーナから退出しました。ポイントは残り、すでに始まった対戦も集計されます。戻るには「参加」を押してください。
arena.place: "**{{.Players}}人中{{.Place}}位**"
arena.no_place: このアリーナにあなたの順位はありません。
arena.you_wait: 対戦相手が見つかり次第、盤面と一緒にメンションでお知らせします。
arena.you_are_busy: このチャンネルで別の対戦中です。それが終わったら対戦相手を探します。
arena.you_play: アリーナの対戦が進行中です。`/ttt games` から移動できます。
arena.you_are_paused: 前回の対戦を中止したか、時間内に初手を打たなかったため、休止中です。続けるには「参加」を押してください。
arena.ask_stop: このアリーナを今すぐ終了しますか？進行中の対戦は最後まで行って集計し、その後に優勝者を発表します。
arena.stopped: アリーナを終了しました。進行中の対戦がなくなると、アリーナのメッセージに優勝者が表示されます。
arena.game: アリーナ戦
arena.counted: この結果は、ランキングのポイントになるかどうかに関係なく、アリーナで集計されます。
arena.forfeited: アリーナでは、第2戦は {{.User}} の負けとして集計されます。
arena.paused: "{{.User}} のアリーナ戦は、もう一度「参加」を押すまで組まれません。"
refusal.arena_duration: アリーナの開催時間は1～180分です。この範囲で選んでください。
refusal.arena_no_access: ここにはBotから盤面を投稿できません。このBotをサーバーに追加し、ここでの「チャンネルを見る」と「メッセージを送信」（スレッドでは「スレッドでメッセージを送信」）の権限を付けてから、もう一度お試しください。
refusal.arena_not_listed: このチャンネルでは対戦が許可されていません。`/ttt-admin channels` で許可するか、許可済みのチャンネルでアリーナを開催してください。
refusal.arena_occupied: このチャンネルではすでにアリーナを開催中です。最後の対戦が終わるのを待つか、アリーナを終了するか、別のチャンネルを使ってください。
refusal.arena_over: そのアリーナは終了しています。`/ttt new` でなら対戦できます。
refusal.arena_not_found: そのアリーナは終了し、もう保存されていません。
refusal.arena_full: すみません、このアリーナは満員です。`/ttt new` でなら対戦できます。
refusal.arena_joined: すでにこのアリーナに参加しています。新しい盤面ができるたびにメンションでお知らせします。
refusal.arena_not_joined: このアリーナに参加していません。参加するには「参加」を押してください。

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
hint.cost: ヒントを使ったため、この対戦であなたにポイントは入りません。
hint.stops: 相手は {{.Cells}} をそろえる寸前でした。
hint.threats: 次の番で、{{.Cells}} のうち空いているマスに打てば勝ちです。
hint.main_line: 相手が最善の守りをした場合の手順：{{.Moves}}
hint.either: "{{.Others}} または {{.Last}}"
hint.for_first_move: これは初手のヒントです。
hint.for_move: これは、{{.Mark}}が{{.Cell}}に打った後の{{.Number}}手目のヒントです。
hint.opening_draws: "**{{.Cell}}** なら、相手がスワップしてもしなくても引き分けを保てます。"
hint.avoid_strong_opening: 勝てる初手は、相手に引き継がれてしまうので逆効果です。
hint.every_opening_loses: この盤面では、相手が最善を尽くすとどの初手でも負けます。強い手ならスワップされ、弱い手ならそのまま負かされます。
hint.swap_wins: "**スワップ** を押して **{{.Cell}}** を引き継ぎましょう。どう守られても{{.Count}}手で勝てます。"
hint.swap_draws: スワップしても引き分けを保てます。
hint.swap_loses: スワップはやめましょう。負けになる初手を引き継いでしまいます。
hint.legend_opening: 勝てる初手は相手に引き継がれてしまうため、ここでは負けとして扱います。
hint.legend_swap: これらは、スワップせずにOとして打つ場合の評価です。

review.title: 対戦の振り返り
review.picture: 手順の番号と悪手の印を付けた盤面。棋譜：{{.Game}}
review.lost_for_o: 相手が最善を尽くすと、この盤面は最初から {{.User}} の負けです。Xに必勝手順があります。
review.lost_for_opener: 相手が最善を尽くすと、この盤面は最初から {{.User}} の負けです。スワップありでは後手に必勝手順があります。
review.swapped: "{{.First}} が初手を{{.Cell}}に打ち、{{.Second}} がスワップしてXを引き継ぎました。"
review.preset: これはやり直しの対戦です。最初の{{.Count}}手は以前の対戦のもので、ここでは評価しません。
review.move: "**{{.Number}}手目：{{.Cell}}**（{{.User}}）"
review.wrong_swap: "**スワップで{{.Cell}}を引き継ぎ**（{{.User}}）"
review.allowed_win_now: 相手が{{.Cell}}ですぐに勝てるようになりました。
review.allowed_win: 相手に{{.Cell}}から{{.Count}}手の必勝手順を与えました。
review.allowed_draw: 相手が{{.Cell}}で引き分けにできるようになりました。
review.allowed_swap: 相手がスワップで勝てる初手を引き継げるようになりました。
review.missed_draw: "{{.Cells}} なら引き分けを保てました。"
review.missed_win_now: "{{.Cell}}ならその場で勝ちでした。"
review.missed_win_later: "{{.Cell}}なら{{.Count}}手で勝ちでした。"
review.missed_swap: スワップで{{.Cell}}を引き継げば、{{.Count}}手で勝ちでした。
review.left_out: 載せきれない悪手があと{{.Count}}手あります。「解析」を押すと対戦全体を見られます。
review.flawless: 最善を尽くした場合の結果を変える手はありませんでした。
review.ended_level: 終了時点では、どちらにも必勝手順がありませんでした。
review.ended_winning: 終了時点では、{{.User}} に{{.Count}}手の必勝手順がありました。
review.shared_by: "{{.User}} が共有"
review.shared: 振り返りをチャンネルに投稿しました。
review.share_again: 先ほど「共有」を押したばかりです。この振り返りを次に共有できるのは{{.When}}です。
review.retry_note: これは以前の対戦のやり直しです。練習なので、戦績には含まれません。
review.resign_retry: このやり直しを投了しますか？負けとしては記録されません。

help.title: ○×ゲーム
help.start: "**まずはこれから：** `/ttt new` を使い、**CPUと対戦** を押すか、誰かが受けるのを待ちましょう。申し込みのメニューから大きな盤面も選べます。おすすめは5×5で4つ並べるルールです。"
help.puzzle: "**毎日更新：** `/ttt puzzle` で、勝ち方を探す新しい局面に挑戦できます。"
help.rules: 先手はXです。縦・横・斜めのどこかに一列（盤面によってはL字）そろえると勝ちです。時間切れは負けになります。
help.orders: "5×5の盤面を埋める順番は{{.Number}}通りあります。"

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

button.analyze: 解析
button.first: 最初
button.back: 戻る
button.forward: 進む
button.last: 最後
analysis.title: 解析
analysis.to_move: "**{{.Mark}}の番です。**"
analysis.winning: "**{{.Mark}}の番です。** {{.Mark}}が{{.Count}}手で勝ちます。"
analysis.losing: "**{{.Mark}}の番です。** {{.Opponent}}が{{.Count}}手で勝ちます。"
analysis.even: "**{{.Mark}}の番です。** 双方が最善を尽くせば引き分けです。"
analysis.won: "**{{.Mark}}の勝ちです。**"
analysis.drawn: "**引き分けです。**"
analysis.next_move: 次の手：{{.Mark}} {{.Cell}}
analysis.variation: 実戦の手順から外れています
analysis.playing: このルールで他の人と対戦中のため、その対戦が終わるまで解析できません。対戦の場所は `/ttt games` で確認できます。
analysis.daily_puzzle: その局面を解析すると、今日のパズルの答えが分かってしまいます。先に `/ttt puzzle` でクリアするか、ギブアップしてください。

position.examples: ルール（例：`4x4/L`）、棋譜（例：`3x3/3 b2 b1`）、または盤面（例：`3x3/3 .O./.X./...`）を入力してください
position.too_long: テキストが長すぎます。上限は{{.Limit}}文字です。
position.no_variant: 先頭にルールがありません。`4x5/4` のように、行数・列数・並べる数から始めてください。
position.bad_size: そのルールの盤面サイズは範囲外です。盤面は3～5行、3～5列です。
position.bad_length: その並べる数は使えません。3から盤面の長い辺のマス数までです。
position.no_room_for_l: L字には3×3より大きい盤面が必要です。
position.bad_board: その盤面を読み取れません。各行を `X`、`O`、`.` で同じ長さに書き、行の間を `/` で区切ってください。
position.size_differs: その盤面の行数・列数が、指定されたルールと一致しません。
position.mark_count: ありえない盤面です。Xが先手なので、Xの数はOと同じか1つ多くなります。
position.both_won: ありえない盤面です。XとOの両方が勝っています。
position.played_after_win: ありえない盤面です。勝ちが決まった後も手が続いています。
position.not_a_cell: "{{.Number}}手目がマスの名前ではありません。マスは `b2` のように、列のアルファベットと行の数字で書きます。"
position.off_board: "{{.Number}}手目は盤面の外です。"
position.taken: "{{.Number}}手目のマスはすでに埋まっています。"
position.move_after_end: "{{.Number}}手目は対戦が終わった後の手です。"

refusal.unknown: そのボタンやコマンドには対応していません。`/ttt help` でできることを確認してください。
refusal.too_fast: 操作が多すぎます。数秒待ってからもう一度お試しください。
refusal.size: 盤面は3～5行、3～5列です。この範囲で選んでください。
refusal.length: その長さは盤面に収まりません。`length` を減らすか、`rows` か `cols` を増やしてください。
refusal.not_a_cell: マスの指定が正しくありません。`b2` のように、列のアルファベットと行の数字を入力してください。
refusal.off_board: そのマスは盤面の外です。まだ名前が表示されているマスを選んでください。
refusal.taken: そのマスは埋まっています。まだ名前が表示されているマスを選んでください。
refusal.not_your_turn: あなたの番ではありません。相手が打つのをお待ちください。
refusal.game_over: その対戦は終了しています。`/ttt new` で新しく始めましょう。
refusal.self: 自分とは対戦できません。他の人を選ぶか、このBotを選んでコンピューターと対戦してください。
refusal.other_bot: 他のBotとは対戦できません。人を選ぶか、このBotを選んでコンピューターと対戦してください。
refusal.bot_dm: このDMは他の人には見えません。サーバーで申し込むか、`opponent` を省略してコンピューターと対戦してください。
refusal.level_unused: "`level` はコンピューター戦用です。省略するか、相手にこのBotを選んでください。"
refusal.too_many_open: 返答待ちの申し込みが多すぎます。どれかをキャンセルするか、期限切れをお待ちください。`/ttt games` で一覧を確認できます。
refusal.own_challenge: これはあなた自身の申し込みです。返答を待つか、キャンセルしてください。
refusal.not_invited: これは他の人への申し込みです。`/ttt new` で自分から申し込めます。
refusal.not_challenger: この操作は申し込んだ人だけができます。`/ttt new` で自分の対戦を始めましょう。
refusal.challenge_gone: その申し込みは受付を終了しました。`/ttt new` で自分から申し込めます。
refusal.challenge_changed: 申し込みの内容がたった今変更されました。もう一度確認し、よければ受けてください。
refusal.no_game: このチャンネルにあなたの進行中の対戦はありません。`/ttt new` で始めましょう。
refusal.game_elsewhere: このチャンネルにあなたの進行中の対戦はありませんが、次の場所で対戦中です：{{.Channels}}
refusal.not_found: その対戦はもう保存されていません。`/ttt new` で新しく始めましょう。
refusal.not_your_game: これはあなたの対戦ではありません。`/ttt new` で自分の対戦を始めましょう。
refusal.hints_off: この対戦ではヒントを使えません。終了後に振り返りができます。
refusal.none_finished: このチャンネルにあなたの終了済みの対戦はありません。`/ttt new` で対戦しましょう。
refusal.search_busy: 現在、局面の解析が混み合っています。数秒後にもう一度お試しください。
refusal.stale: 局面がすでに変わっています。盤面を確認して、もう一度お試しください。
refusal.you_are_playing: このチャンネルですでに対戦中です。`/ttt board` で盤面を表示するか、`/ttt resign` で投了してください。
refusal.they_are_playing: "{{.User}} はこのチャンネルで別の対戦中です。終了後にもう一度お試しください。"
refusal.you_are_blocked: このサーバーの管理者にブロックされているため、ここでは対戦できません。
refusal.they_are_blocked: "{{.User}} はこのサーバーでは対戦できません。"
refusal.channel: 対戦できるのは次のチャンネルだけです：{{.Channels}}
refusal.role: ここで対戦するには、次のいずれかのロールが必要です：{{.Roles}}
refusal.cooldown: このサーバーでは申し込みに待ち時間があります。次に申し込めるのは{{.When}}です。
refusal.channel_busy: このサーバーでは、同時に行える対戦は各チャンネル1つまでです。終了後にもう一度お試しください。
refusal.too_early: 引き分けは、両者が1手以上打ってから提案できます。
refusal.too_late_to_abort: 両者がすでに打ったため、もう中止できません。投了ならできます。
refusal.no_swap: スワップできるのは、スワップありの対戦で、初手の直後の後手だけです。
refusal.no_draw_in_arena: アリーナでは合意による引き分けはできません。対戦を続けてください。
refusal.computer_plays_on: コンピューターは必ず最後まで打ちます。「待った」か投了ならできます。
refusal.already_offered: すでに提案済みです。相手の返答をお待ちください。
refusal.no_undo: 「待った」ができるのは、コンピューター戦での自分の手だけです。
refusal.no_rematch: その対戦は現在再戦できません。`/ttt new` で新しく始めましょう。
refusal.still_playing: 進行中の対戦があります。最後まで打つか投了してから、もう一度 `/ttt forget` を使ってください。対戦の場所は `/ttt games` で確認できます。
refusal.not_playing: その人はこのチャンネルで対戦中ではありません。対戦が行われている場所でこのコマンドを使ってください。
refusal.not_manager: 「サーバー管理」の権限が必要です。このサーバーの管理者に依頼してください。
refusal.list_full: リストがいっぱいです。先にどれかを外してください。
refusal.bad_emoji: それは絵文字として使えません。標準の絵文字か、このサーバーの絵文字を1つ選んでください。
refusal.same_emoji: XとOには別々の絵文字が必要です。どちらかを変更してください。
