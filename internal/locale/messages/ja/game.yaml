# Model-made translation of ../en-US/game.yaml. docs/languages.md says how to correct it.

working: 少々お待ちください…
someone: 元プレイヤー
apology: すみません、こちらで問題が発生しました。データは失われていません。少し待ってからもう一度お試しください。

time.seconds: "{{.Count}}秒"
time.minutes: "{{.Count}}分"
time.hours: "{{.Count}}時間"

count.games: "{{.Count}}戦"
count.players: "{{.Count}}人"
count.opponents: "対戦相手{{.Count}}人"
list.more: …ほか{{.Count}}件

match.score: 全{{.Games}}戦中の第{{.Number}}戦：{{.Score}}
match.won: "{{.Winner}} がマッチに勝利"
match.resigned: "{{.Winner}} がマッチに勝利（相手の投了）"
match.tied: マッチは引き分け
match.called_off: "勝敗なしの対戦があったため、マッチは中止"
match.disallowed: "このサーバーの設定で次の対戦ができなくなったため、マッチは中止"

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
points.match: "マッチのポイント：{{.Points}}"
points.with_match: "ポイントはマッチ終了時に入ります"
points.one_side: "ポイントなし：勝者が不利な側で一度も対戦していません"
points.no_result: ポイントなし：勝敗のない対戦です
points.computer: コンピューター戦はポイントなし
points.unfair: ポイントなし：片方に必勝手順がありました
points.pair_limit: ポイントなし：この2人はその日すでに{{.Games}}戦していました
points.winner_left: "ポイントなし：勝者が先後を入れ替えた対戦の前に抜けました"
points.unknown: この対戦のポイントは個別に記録されていません
end.done: その対戦を終了しました。
end.challenge: "その申し込みをキャンセルしました。"
closed.stopped: "管理者が {{.Challenger}} の申し込みをキャンセルしました。"
closed.disallowed: "このサーバーの設定で許可されなくなったため、{{.Challenger}} の申し込みは取り下げられました。"
abort.forfeits: "この対戦をやめますか？この対戦も、マッチに残りの対戦があればそれも負けになります。"
block.done: "{{.User}} をブロックしました。解除するまで、ここで対戦を始めたり参加したりできず、ランキングにも表示されません。"
block.challenges: "その人の申し込みは取り下げられました。"
block.games: "進行中の対戦は続きます：{{.Channels}}。止めるには、その場所で `/ttt-admin end` を使ってください。"
block.no_game: "その人の進行中の対戦はありません。"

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
stats.with_help: "うち補助あり{{.Number}}"
history.title: あなたの対戦履歴
history.title_of: "{{.User}} の対戦履歴"
history.sources: "**今月と先月のポイントの内訳：**"
history.helped: "補助あり"
history.retry: "振り返りからのやり直し"
leaderboard.month: 今月のランキング
leaderboard.last_month: 先月のランキング
leaderboard.all_time: 全期間のランキング
leaderboard.points: "{{.Count}}ポイント"
leaderboard.empty: まだ誰もいません。`/ttt new` で他の人と対戦しましょう。
leaderboard.scoring: ヒントなしの公平な対人戦が対象で、勝ちは{{.Win}}ポイント、引き分けは{{.Draw}}ポイントです。同じ相手とは毎日最初の{{.Games}}戦のみ集計されます。
leaderboard.ties: 同点の場合は、対戦数の少ない人が上位です。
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
settings.defaults: "`/ttt new` の盤面とペース"
settings.language: 盤面の言語
settings.servers_own: サーバーの言語
settings.hints: ヒント
settings.marks: マーク
settings.announce: 月間トップ3
settings.on: オン
settings.off: オフ
settings.note: "変更は、新しい対戦と返答待ちの申し込みに適用されます。"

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
refusal.they_lack_role: "{{.User}} がここで対戦するには、次のいずれかのロールが必要です：{{.Roles}}"
refusal.blocking_bot: "このBotはブロックできません。対戦できる場所を制限するには `/ttt-admin channels` を使ってください。"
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
refusal.not_playing: "このチャンネルとそのスレッドに、その人の対戦や申し込みはありません。対戦が行われている場所でこのコマンドを使ってください。"
refusal.not_manager: 「サーバー管理」の権限が必要です。このサーバーの管理者に依頼してください。
refusal.list_full: リストがいっぱいです。先にどれかを外してください。
refusal.bad_emoji: それは絵文字として使えません。標準の絵文字か、このサーバーの絵文字を1つ選んでください。
refusal.same_emoji: XとOには別々の絵文字が必要です。どちらかを変更してください。
