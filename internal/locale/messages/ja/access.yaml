# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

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
