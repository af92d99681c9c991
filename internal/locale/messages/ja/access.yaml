# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}} さん、{{.Opponent}} さんが申し込みを受けました。"
ping.your_move: "{{.User}} さん、{{.Opponent}} さんとの対戦であなたの番です。{{.When}}に時間切れになります。"
ping.challenged: "{{.User}} さん、{{.Opponent}} さんから○×ゲームの対戦申し込みです。"
ping.started: "{{.User}} さん、{{.Opponent}} さんとの次の対戦が始まりました。"
ping.started_both: "{{.User}} さん、{{.Other}} さん、対戦が始まりました。"
ping.rematch: "{{.User}} さん、{{.Opponent}} さんが再戦を希望しています。"
ping.open: "対戦へ移動"

access.made_private: "ここではBotのメッセージがあなたにしか表示されないため、他の人との対戦を始めたり、その盤面を投稿したりできません。このチャンネルで、あなたに「メッセージを送信」と「外部のアプリを使用」の権限が必要です。または、管理者にこのBotをサーバーへ追加してもらってください。"

thread.players: "{{.Challenger}} 対 {{.Opponent}}"
thread.starting: この対戦のスレッドを作成中…
thread.link: 盤面は {{.Thread}} にあります。
thread.forbidden: "{{.Channel}} の対戦にはスレッドを作れません。そのチャンネルで、このBotに「チャンネルを見る」「公開スレッドの作成」「スレッドでメッセージを送信」の権限が必要です。"
thread.impossible: "{{.Channel}} はスレッドを作れない種類のチャンネルのため、対戦のスレッドは作られません。"
thread.too_many: サーバーのアクティブなスレッドが多すぎるため、{{.Channel}} の前回の対戦にはスレッドを作れませんでした。
thread.refused: Discord側で作成されなかったため、{{.Channel}} の前回の対戦にはスレッドがありません。
