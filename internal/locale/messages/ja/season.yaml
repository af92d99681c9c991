# Model-made translation of ../en-US/season.yaml. docs/languages.md says how to correct it.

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
