# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: "Pes et"
button.another: "Bir tane daha"
button.share_puzzle: "Paylaş"
button.try_puzzle: "Bu bulmacayı dene"
puzzle.daily: "Günün bulmacası: {{.Date}}"
puzzle.practice: "Alıştırma bulmacası"
puzzle.task: {one: "**X oynar ve {{.Count}} hamlede kazanır**", other: "**X oynar ve {{.Count}} hamlede kazanır**"}
puzzle.explained: "X ile oynuyorsun ve yalnızca senin hamlelerin sayılır. Kazandıran tek bir ilk hamle var."
puzzle.right: "**{{.Cell}}** doğru. O, **{{.Reply}}** ile yanıt veriyor."
puzzle.too_slow: "**{{.Cell}}** çok geç kazanır: O, **{{.Reply}}** ile yanıt verip daha uzun direnir. Tekrar dene."
puzzle.only_draws: "**{{.Cell}}** kazanmaz: O, **{{.Reply}}** ile yanıt verip beraberliği korur. Tekrar dene."
puzzle.loses: "**{{.Cell}}** hamlesinden sonra O tarafı kazanır: {{.Moves}}. Tekrar dene."
puzzle.solved_at_once: "Bulmaca ilk denemede çözüldü"
puzzle.solved: {one: "Bulmaca {{.Count}} denemede çözüldü", other: "Bulmaca {{.Count}} denemede çözüldü"}
puzzle.solution: "Pes ettin. **Çözüm:** {{.Moves}}"
puzzle.choose_length: "Seçtiğin uzunlukta bir tane daha"
puzzle.length: {one: "{{.Count}} hamlede kazan", other: "{{.Count}} hamlede kazan"}
puzzle.shared: {one: "{{.User}} bunu {{.Count}} denemede çözdü.", other: "{{.User}} bunu {{.Count}} denemede çözdü."}
puzzle.streak: {one: "**Bulmaca serisi:** {{.Count}} gün", other: "**Bulmaca serisi:** {{.Count}} gün"}
puzzle.best_streak: {one: "en uzunu: {{.Count}} gün", other: "en uzunu: {{.Count}} gün"}
puzzle.total: {one: "**Günlük bulmacalar:** {{.Count}} tanesi çözüldü", other: "**Günlük bulmacalar:** {{.Count}} tanesi çözüldü"}
puzzle.today_unopened: "bugünküne başlanmadı"
puzzle.today_started: "bugünkü sürüyor"
puzzle.today_solved: "bugünkü çözüldü"
puzzle.today_given_up: "bugünkünde pes edildi"
puzzle.not_found: "Bu bulmaca artık kayıtlı değil. Bugünkünü `/ttt puzzle` ile aç."
puzzle.just_shared: "Bu sonucu az önce paylaştın. Bir dakika sonra yeniden paylaşabilirsin."
