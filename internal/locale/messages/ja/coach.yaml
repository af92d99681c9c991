# Model-made translation of ../en-US/coach.yaml. docs/languages.md says how to correct it.

idea.threat: "**リーチ：** {{.Mark}}は {{.Cells}} ですぐに勝てます。"
idea.open_run: "**両端空き：** {{.Mark}}は {{.Run}} に {{.Cell}} をつなげ、両端のどちらか（{{.Cells}}）で勝ちます。"
idea.fork: "**ダブルリーチ：** {{.Mark}}は {{.Cell}} に打ち、次に {{.Cells}} で勝ちます。"
idea.chain: "**連続リーチ：** {{.Mark}}は {{.Cell}} からリーチをかけ続け、{{.Count}}手で勝ちます。"
idea.buildup: "**仕込み：** {{.Mark}}は {{.Cell}} からリーチの準備を進め、{{.Count}}手以内に勝ちます。"
idea.buildup_to_fork: "**仕込み：** {{.Mark}}は {{.Cell}} に打って {{.Cells}} でのダブルリーチを狙い、{{.Count}}手以内に勝ちます。"
idea.dead: "**そろわない列：** {{.Cells}} に打っても無駄です。そこを通る勝ちの形には、どれもXとOの両方が入っています。"
idea.line: "たとえば {{.Moves}} と進み、{{.Cells}} がそろいます。"

button.show_why: "理由を見る"
button.confirm_hint: "ヒントを見る"
hint.ask: "ヒントを使いますか？この対戦であなたにポイントは入らなくなります。"
hint.trap: "**{{.Cell}}** なら引き分けを保ちつつ、最も有効な罠を張れます。相手の応手{{.Total}}通りのうち{{.Count}}通りが負けになります。"
hint.wins_now: "**{{.Cell}}** に打てば、その場で勝ちです。"
hint.blocks: "**{{.Cell}}** で相手の勝ちの一手を防げます。"
hint.wins_later: "**{{.Cell}}** なら{{.Count}}手で必ず勝てます。"
hint.only_draw: "**{{.Cell}}** が引き分けを保てる唯一の手です。"
hint.draws: "**{{.Cell}}** で引き分けを保てます。"
hint.delays: "**{{.Cell}}** が最も長く粘れる手です。"
hint.all_equal: "ここでは負けになる手も、罠になる手もありません。"
hint.nothing_matters: "もうどこに打っても同じです。どちらも勝てません。"
hint.losing_moves: "{{.Total}}通りの手のうち{{.Count}}通りが負けになります。"
hint.danger: "相手の狙い："
hint.your_win: "あなたの勝ち筋："
hint.plan: "続けて打てる場合のあなたの狙い："
hint.picture: "図の ! が最善のマスです。"
hint.lost: 負けの局面です。相手が正しく打てば、{{.Count}}手で負けます。
hint.legend: 双方が最善を尽くした場合：+2は2手で勝ち、=は引き分け、−2は2手で負け。
hint.cost: ヒントを使ったため、この対戦であなたにポイントは入りません。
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
review.picture: "手順の番号を付けた盤面。棋譜：{{.Game}}"
review.mistake: "悪手 {{.Number}}／{{.Total}}"
review.mistake_picture: "図の ? が悪手、! がより良い手です。"
review.overlooked: "見落とした手筋："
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
review.flawless: 最善を尽くした場合の結果を変える手はありませんでした。
review.ended_level: 終了時点では、どちらにも必勝手順がありませんでした。
review.ended_winning: 終了時点では、{{.User}} に{{.Count}}手の必勝手順がありました。
review.shared_by: "{{.User}} が共有"
review.shared: 振り返りをチャンネルに投稿しました。
review.share_again: 先ほど「共有」を押したばかりです。この振り返りを次に共有できるのは{{.When}}です。
review.retry_note: これは以前の対戦のやり直しです。練習なので、戦績には含まれません。
review.resign_retry: このやり直しを投了しますか？負けとしては記録されません。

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
analysis.hints_off: "このルールでコンピューターとヒントなしで対戦中のため、その対戦が終わるまで解析できません。対戦の場所は `/ttt games` で確認できます。"
analysis.counts_as_hint: "このルールでコンピューターと対戦中のため、その対戦でヒントを使った扱いになります。"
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
