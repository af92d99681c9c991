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
arena.ties: "同点の場合は、勝ち数が多い人、先にそのポイントに達した人の順で上位になります。それでも並んだ場合は同順位です。"
arena.ends: "**アリーナは{{.When}}に終了します。** その時点で進行中の対戦も集計されます。"
arena.ending: "**新しい組み合わせは作られません。** 最後の対戦が終わるのを待って、優勝者を発表します。"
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
arena.stopped: "アリーナを終了しました。優勝者がいれば、進行中の対戦がなくなり次第発表します。"
arena.game: アリーナ戦
arena.counted: この結果は、ランキングのポイントになるかどうかに関係なく、アリーナで集計されます。
arena.forfeited: "{{.User}} は途中で抜けたため、残りの対戦は負けになります。"
arena.paused: "{{.User}} のアリーナ戦は、もう一度「参加」を押すまで組まれません。"
refusal.arena_duration: アリーナの開催時間は1～180分です。この範囲で選んでください。
refusal.arena_no_access: ここにはBotから盤面を投稿できません。このBotをサーバーに追加し、ここでの「チャンネルを見る」と「メッセージを送信」（スレッドでは「スレッドでメッセージを送信」）の権限を付けてから、もう一度お試しください。
refusal.arena_not_listed: このチャンネルでは対戦が許可されていません。`/ttt-admin channels` で許可するか、許可済みのチャンネルでアリーナを開催してください。
refusal.arena_occupied: "このチャンネルには、その時間にすでにアリーナがあります。それを終了するか、別の時間かチャンネルを選んでください。"
refusal.arena_ending: "このチャンネルのアリーナは終了し、最後の対戦が終わるのを待っています。"
refusal.arena_over: そのアリーナは終了しています。`/ttt new` でなら対戦できます。
refusal.arena_not_found: そのアリーナは終了し、もう保存されていません。
refusal.arena_full: すみません、このアリーナは満員です。`/ttt new` でなら対戦できます。
refusal.arena_joined: すでにこのアリーナに参加しています。新しい盤面ができるたびにメンションでお知らせします。
refusal.arena_not_joined: このアリーナに参加していません。参加するには「参加」を押してください。
button.standings: "順位表"
arena.starts: "**アリーナは{{.When}}（{{.Date}}）に始まります。** 「参加」を押して登録すると、開始時にメンションでお知らせします。"
arena.lasts: "**開催時間：** 最初の組み合わせから{{.Time}}"
arena.waits: "**2人が参加するとアリーナが始まります。** 集まらなければ{{.When}}に中止になります。"
arena.signed_up: "参加登録しました。{{.When}}にアリーナが始まったら、メンションでお知らせします。"
arena.begins: "○×ゲームのアリーナが始まります。"
arena.too_few: "参加者が2人に満たなかったため、このアリーナは中止になりました。"
arena.missed: "予定時刻から10分以内に開始できなかったため、このアリーナは見送られました。"
arena.withdrawn: "このアリーナは、開始前に管理者が中止しました。"
arena.ask_withdraw: "{{.Date}}のアリーナを中止しますか？"
arena.places: "**アリーナの順位：** {{.Places}}"

season.setting: "シーズン"
season.title: "{{.Channel}} のシーズン"
season.none: "このサーバーにシーズンはありません。`/ttt-admin season` で `channel` を指定して始めると、そこにデイリーパズル、毎週のアリーナ、月間チャンピオンを投稿します。"
season.puzzle: "デイリーパズル"
season.arena: "毎週のアリーナ"
season.ping_role: "通知ロール"
season.champion_role: "チャンピオンロール"
season.puzzle_plan: "次回：{{.When}}。"
season.arena_plan: "次回：{{.When}}。以降は毎週{{.Time}}（{{.Zone}}）です。参加登録は1日前に始まります。"
season.ping_plan: "開始時に {{.Role}} をメンションします。"
season.monthly_plan: "月間トップ3を {{.Channel}} に投稿します。次回：{{.When}}。"
season.role_plan: "優勝者には {{.Role}} が付与されます。"
season.note: "日と月はUTCの午前0時に切り替わります。設定を変えるには、そのオプションだけを指定して `/ttt-admin season` を実行してください。"
season.paused: "14日間誰も参加しなかったため、シーズンは休止中です。誰かが遊ぶとすぐに再開します。"
season.closed: "{{.Channel}} に投稿できません。そこでこのBotに「チャンネルを見る」「メッセージを送信」「ファイルを添付」の権限を付けるか、別のチャンネルを選んでください。保留中の内容はその後に投稿されます。"
season.not_allowed: "{{.Channel}} では対戦が許可されていないため、アリーナは開催されません。`/ttt-admin channels` で許可してください。"
season.silent_ping: "ロールの設定で誰でも@mentionできるようにするまで、{{.Role}} には通知が届きません。"
season.ask_stop: "シーズンを終了しますか？パズル、毎週のアリーナ、月間チャンピオンは投稿されなくなります。タイトルと設定内容は残ります。"
button.turn_off: "{{.Part}}：オフにする"
button.turn_on: "{{.Part}}：オンにする"
button.stop_season: "シーズンを終了"
refusal.cannot_post_there: "そのチャンネルには投稿できません。このBotをサーバーに追加し、そこでの「チャンネルを見る」「メッセージを送信」「ファイルを添付」の権限を付けるか、別のチャンネルを選んでください。"
refusal.ping_everyone: "全員へのメンションはしません。通知を希望する人向けのロールを選んでください。"
refusal.zone: "そのタイムゾーンは認識できません。`Europe/Berlin` や `America/New_York` など、候補から選んでください。"
refusal.weekly_time: "`Sat 18:00` や `saturday 6pm` のように、英語の曜日と時刻を入力してください。"
refusal.start_time: "`18:00`、`Sat 18:00`、`saturday 6pm`、`2027-01-09 18:00` のように、今から1年以内の日時を入力してください。"
refusal.time_gone: "その日時はすでに過ぎています。`Sat 18:00` のように、これからの日時を入力してください。"
refusal.role_unusable: "そのロールは、削除済み、全員用、または連携サービスの管理下にあるため付与できません。別のロールを選んでください。"
refusal.role_moderates: "そのロールにはサーバーまたはチャンネルの管理に関わる権限があるため、賞品にはできません。そうした権限のないロールを選んでください。"
refusal.role_above_bot: "そのロールの付与や解除ができません。このBotに「ロールの管理」の権限を付け、サーバーのロール一覧でBotのロールをそれより上に移動してください。"
refusal.role_above_admin: "ロールを賞品にするには、あなたに「ロールの管理」の権限と、そのロールより上位のロールが必要です。"

button.solve: "解く"
solvers.title: "パズルランキング"
solvers.count: "ここでは **{{.Count}}人** がクリアしました。先着順："
solvers.streak: "{{.Count}}日連続"
solvers.day_ends: "次のパズル：{{.When}}"
solvers.puzzles: "{{.Count}}問"
solvers.tries: "挑戦{{.Count}}回"
solvers.empty: "今月は、このサーバーのシーズンのデイリーパズルをクリアした人はいません。"
solvers.ranking: "ここでクリアしたデイリーパズルが多い人が上位で、同数なら挑戦回数の少ない人が上位です。"

champions.title: "チャンピオン"
champions.empty: "ここにはまだアリーナや月間の優勝者がいません。"
champions.arena_won: "{{.Winner}} が○×ゲームのアリーナで優勝しました！"
champions.arena_shared: "{{.Winner}} が○×ゲームのアリーナで同時優勝しました！"
champions.month_won: "{{.Winner}} が○×ゲームで月間優勝：{{.Month}}"
champions.month_shared: "{{.Winner}} が○×ゲームで月間同時優勝：{{.Month}}"
champions.month_ends: "今月の締め切り：{{.When}}"
champions.months: "**月間優勝：** {{.Count}}回"
champions.arenas: "**アリーナ優勝：** {{.Count}}回"
month.january: "{{.Year}}年1月"
month.february: "{{.Year}}年2月"
month.march: "{{.Year}}年3月"
month.april: "{{.Year}}年4月"
month.may: "{{.Year}}年5月"
month.june: "{{.Year}}年6月"
month.july: "{{.Year}}年7月"
month.august: "{{.Year}}年8月"
month.september: "{{.Year}}年9月"
month.october: "{{.Year}}年10月"
month.november: "{{.Year}}年11月"
month.december: "{{.Year}}年12月"
