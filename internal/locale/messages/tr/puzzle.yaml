# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: "Pes et"
button.keep_trying: "Devam et"
button.confirm_give_up: "Evet, pes et"
puzzle.ask_give_up: "Pes ediyor musun? Çözümü göreceksin ve bu gün seriye sayılmayacak."
button.another: "Bir tane daha"
button.share_puzzle: "Paylaş"
button.try_puzzle: "Bu bulmacayı dene"
puzzle.daily: "Günün bulmacası: {{.Date}}"
puzzle.practice: "Alıştırma bulmacası"
puzzle.task: {one: "**X oynar ve {{.Count}} hamlede kazanır**", other: "**X oynar ve {{.Count}} hamlede kazanır**"}
puzzle.explained: "X ile oynuyorsun ve yalnızca senin hamlelerin sayılır. Kazandıran tek bir ilk hamle var."
puzzle.defence_task: "**X oynar ve beraberliği korur**"
puzzle.defence_explained: "O tarafı galibiyeti zorlamak üzere. Bunu durduran tek bir hamle var."
puzzle.right: "**{{.Cell}}** doğru. O, **{{.Reply}}** ile yanıt veriyor."
puzzle.too_slow: "**{{.Cell}}** çok geç kazanır: O, **{{.Reply}}** ile yanıt verip daha uzun direnir. Tekrar dene."
puzzle.only_draws: "**{{.Cell}}** kazanmaz: O, **{{.Reply}}** ile yanıt verip beraberliği korur. Tekrar dene."
puzzle.loses: "**{{.Cell}}** hamlesinden sonra O tarafı kazanır: {{.Moves}}. Tekrar dene."
puzzle.refutation_picture: "Resimde ? senin hamleni, sayılar ise O tarafının nasıl kazandığını gösterir."
puzzle.danger_was: "Önlediği tehlike:"
puzzle.solved_at_once: "Bulmaca ilk denemede çözüldü"
puzzle.solved: {one: "Bulmaca {{.Count}} denemede çözüldü", other: "Bulmaca {{.Count}} denemede çözüldü"}
puzzle.solution: "Pes ettin. **Çözüm:** {{.Moves}}"
puzzle.choose: "Bir fikir veya uzunluk seç"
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
puzzle.no_match: "Bu tema, şekil ve uzunluğun hepsine uyan bir alıştırma bulmacası yok. `length` seçeneğini boş bırakırsan bulmaca seviyene uygun olur."

button.practice: "Alıştırma: {{.Theme}}"
puzzle.level: "{{.Theme}}: seviyen {{.Level}}/{{.Levels}}"
puzzle.most_missed: {one: "**En çok kaçırılan fikir:** {{.Theme}}, {{.Count}} kez. `/ttt puzzle theme` ile alıştırma yap.", other: "**En çok kaçırılan fikir:** {{.Theme}}, {{.Count}} kez. `/ttt puzzle theme` ile alıştırma yap."}
