# Model-made translation of ../en-US/coach.yaml. docs/languages.md says how to correct it.

idea.threat: "**Tehdit:** {{.Mark}}, {{.Cells}} ile hemen kazanır."
idea.open_run: "**Açık dizi:** {{.Mark}}, {{.Cell}} karesini {{.Run}} dizisine ekler, sonra iki uçtan biriyle kazanır: {{.Cells}}."
idea.fork: "**Çatal:** {{.Mark}}, {{.Cell}} oynar, sonra {{.Cells}} ile kazanır."
idea.chain: {one: "**Tehdit zinciri:** {{.Mark}}, {{.Cell}} ile başlayıp art arda tehditler yaratır ve {{.Count}} hamlede kazanır.", other: "**Tehdit zinciri:** {{.Mark}}, {{.Cell}} ile başlayıp art arda tehditler yaratır ve {{.Count}} hamlede kazanır."}
idea.buildup: {one: "**Hazırlık:** {{.Mark}}, {{.Cell}} ile başlayıp tehditler hazırlar ve en geç {{.Count}} hamlede kazanır.", other: "**Hazırlık:** {{.Mark}}, {{.Cell}} ile başlayıp tehditler hazırlar ve en geç {{.Count}} hamlede kazanır."}
idea.buildup_to_fork: {one: "**Hazırlık:** {{.Mark}}, {{.Cell}} oynayarak {{.Cells}} karesinde çatal hazırlar ve en geç {{.Count}} hamlede kazanır.", other: "**Hazırlık:** {{.Mark}}, {{.Cell}} oynayarak {{.Cells}} karesinde çatal hazırlar ve en geç {{.Count}} hamlede kazanır."}
idea.dead: "**Ölü çizgiler:** {{.Cells}} karesine konan işaret işe yaramaz, çünkü oradan geçen her kazanma yolunda hem X hem O var."
idea.line: "Oyun {{.Moves}} diye sürebilir ve {{.Cells}} tamamlanır."

button.show_why: "Nedenini gör"
button.confirm_hint: "Evet, ipucu ver"
hint.ask: "İpucu almak istiyor musun? Alırsan bu oyundan puan kazanmazsın."
hint.trap: {one: "**{{.Cell}}** beraberliği korur ve en iyi tuzağı kurar: {{.Total}} yanıttan {{.Count}} tanesi kaybeder.", other: "**{{.Cell}}** beraberliği korur ve en iyi tuzağı kurar: {{.Total}} yanıttan {{.Count}} tanesi kaybeder."}
hint.wins_now: "**{{.Cell}}** hemen kazanır."
hint.blocks: "**{{.Cell}}** rakibinin kazanan hamlesini engeller."
hint.wins_later: {one: "**{{.Cell}}**, {{.Count}} hamlede galibiyeti zorlar.", other: "**{{.Cell}}**, {{.Count}} hamlede galibiyeti zorlar."}
hint.only_draw: "**{{.Cell}}** beraberliği koruyan tek hamle."
hint.draws: "**{{.Cell}}** beraberliği korur."
hint.delays: "**{{.Cell}}** en uzun direnen hamle."
hint.all_equal: "Burada hiçbir hamle kaybetmez, hiçbiri tuzak da kurmaz."
hint.nothing_matters: "Artık fark etmez: ne oynanırsa oynansın iki taraf da kazanamaz."
hint.losing_moves: {one: "{{.Total}} hamleden {{.Count}} tanesi kaybeder.", other: "{{.Total}} hamleden {{.Count}} tanesi kaybeder."}
hint.danger: "Tehlike:"
hint.your_win: "Kazanma yolun:"
hint.plan: "Bir hamle daha yapabilseydin planın:"
hint.picture: "Resimde ! en iyi kareyi gösterir."
hint.lost: {one: "Konum kayıp: rakibin {{.Count}} hamlede kazanabilir.", other: "Konum kayıp: rakibin doğru hamleleri bulursa {{.Count}} hamlede kazanabilir."}
hint.legend: "En iyi oyunla: +2, 2 hamlede kazanır; = berabere biter; −2, 2 hamlede kaybeder."
hint.cost: "İpucu aldığın için bu oyundan puan kazanmazsın."
hint.either: "{{.Others}} veya {{.Last}}"
hint.for_first_move: "Bu ipucu ilk hamle için."
hint.for_move: "Bu ipucu, {{.Mark}} {{.Cell}} hamlesinden sonraki {{.Number}}. hamle için."
hint.opening_draws: "**{{.Cell}}**, rakibin takas yapsa da yapmasa da beraberliği korur."
hint.avoid_strong_opening: "Kazanan bir açılış ters teper, çünkü rakibin onu devralabilir."
hint.every_opening_loses: "Burada kusursuz oyuna karşı her açılış kaybeder: rakibin açılış güçlüyse takas yapar, zayıfsa onu yener."
hint.swap_wins: {one: "**{{.Cell}}** hamlesini devralmak için **Takas** düğmesine tıkla. Sonra her savunmaya karşı {{.Count}} hamlede kazanırsın.", other: "**{{.Cell}}** hamlesini devralmak için **Takas** düğmesine tıkla. Sonra her savunmaya karşı {{.Count}} hamlede kazanırsın."}
hint.swap_draws: "Takas da beraberliği korur."
hint.swap_loses: "Takas yapma: kaybeden bir açılışı devralmış olursun."
hint.legend_opening: "Kazanan bir açılış burada kayıp sayılır, çünkü rakibin onu devralabilir."
hint.legend_swap: "Bu değerler, takas yapmadan O ile oynaman için geçerli."

review.title: "Oyun incelemesi"
review.picture: "Hamlelerin numaralandığı tahta. Oyun: {{.Game}}"
review.mistake: "Hata {{.Number}}/{{.Total}}"
review.mistake_picture: "Resimde ? hatayı, ! daha iyi hamleyi gösterir."
review.overlooked: "Gözden kaçan fikir:"
review.lost_for_o: "Kusursuz oyuna karşı bu tahta {{.User}} için baştan kayıp: X burada her zaman galibiyeti zorlayabilir."
review.lost_for_opener: "Kusursuz oyuna karşı bu tahta {{.User}} için baştan kayıp: takas varken ikinci oyuncu burada her zaman galibiyeti zorlayabilir."
review.swapped: "{{.First}} {{.Cell}} ile açtı, {{.Second}} ise takas yapıp X'i devraldı."
review.preset: {one: "Bu bir tekrar denemeydi. Önceki bir oyundan alınan ve burada değerlendirilmeyen {{.Count}} hamleyle başladı.", other: "Bu bir tekrar denemeydi. Önceki bir oyundan alınan ve burada değerlendirilmeyen {{.Count}} hamleyle başladı."}
review.move: "**{{.Number}}. hamle: {{.Cell}}**, {{.User}}"
review.wrong_swap: "**Takasla {{.Cell}} hamlesini devralma**, {{.User}}"
review.allowed_win_now: "Rakibe {{.Cell}} ile hemen kazanma fırsatı verdi."
review.allowed_win: {one: "Rakibe {{.Cell}} ile başlayıp {{.Count}} hamlede galibiyeti zorlama fırsatı verdi.", other: "Rakibe {{.Cell}} ile başlayıp {{.Count}} hamlede galibiyeti zorlama fırsatı verdi."}
review.allowed_draw: "Rakibe {{.Cell}} ile beraberliği koruma fırsatı verdi."
review.allowed_swap: "Rakibe takas yapıp kazanan bir açılışı devralma fırsatı verdi."
review.missed_draw: "{{.Cells}} beraberliği korurdu."
review.missed_win_now: "{{.Cell}} hemen kazandırırdı."
review.missed_win_later: {one: "{{.Cell}}, {{.Count}} hamlede kazandırırdı.", other: "{{.Cell}}, {{.Count}} hamlede kazandırırdı."}
review.missed_swap: {one: "Takasla {{.Cell}} hamlesini devralmak {{.Count}} hamlede kazandırırdı.", other: "Takasla {{.Cell}} hamlesini devralmak {{.Count}} hamlede kazandırırdı."}
review.flawless: "Hiçbir hamle, en iyi oyunla varılacak sonucu değiştirmedi."
review.ended_level: "Oyun bittiğinde kimse galibiyeti zorlayamıyordu."
review.ended_winning: {one: "Oyun bittiğinde {{.User}} {{.Count}} hamlede galibiyeti zorlayabilirdi.", other: "Oyun bittiğinde {{.User}} {{.Count}} hamlede galibiyeti zorlayabilirdi."}
review.shared_by: "Paylaşan: {{.User}}"
review.shared: "İnceleme kanalda paylaşıldı."
review.share_again: "Az önce Paylaş düğmesine tıkladın. Bu incelemeyi {{.When}} yeniden paylaşabilirsin."
review.retry_note: "Bu, önceki bir oyunun tekrar denemesi. Alıştırmadır ve istatistiklerine sayılmaz."
review.resign_retry: "Bu tekrar denemeyi terk etmek istiyor musun? Yenilgi sayılmaz."

button.analyze: "Analiz et"
button.first: "Başa"
button.back: "Geri"
button.forward: "İleri"
button.last: "Sona"
analysis.title: "Analiz"
analysis.to_move: "**Sıra {{.Mark}} tarafında.**"
analysis.winning: {one: "**Sıra {{.Mark}} tarafında.** {{.Mark}}, {{.Count}} hamlede kazanır.", other: "**Sıra {{.Mark}} tarafında.** {{.Mark}}, {{.Count}} hamlede kazanır."}
analysis.losing: {one: "**Sıra {{.Mark}} tarafında.** {{.Opponent}}, {{.Count}} hamlede kazanır.", other: "**Sıra {{.Mark}} tarafında.** {{.Opponent}}, {{.Count}} hamlede kazanır."}
analysis.even: "**Sıra {{.Mark}} tarafında.** En iyi oyunla berabere biter."
analysis.won: "**{{.Mark}} kazandı.**"
analysis.drawn: "**Berabere.**"
analysis.next_move: "Sonraki hamle: {{.Mark}} {{.Cell}}"
analysis.variation: "Oyundaki hamlelerin dışına çıktın"
analysis.playing: "Bu varyantı şu anda bir kişiye karşı oynuyorsun; o oyun bitene kadar analiz edemezsin. Oyunun yerini `/ttt games` gösterir."
analysis.hints_off: "Bu varyantı şu anda bilgisayara karşı, ipuçları kapalı olarak oynuyorsun; o oyun bitene kadar analiz edemezsin. Oyunun yerini `/ttt games` gösterir."
analysis.counts_as_hint: "Bu varyantı şu anda bilgisayara karşı oynuyorsun; bu yüzden bu analiz o oyunda ipucu sayılır."
analysis.daily_puzzle: "Bu konum günün bulmacasını ele verir. Önce `/ttt puzzle` ile bulmacayı çöz veya pes et."

position.examples: "`4x4/L` gibi bir varyant, `3x3/3 b2 b1` gibi bir oyun veya `3x3/3 .O./.X./...` gibi bir tahta yaz."
position.too_long: "Bu metin çok uzun. En fazla {{.Limit}} karakter olabilir."
position.no_variant: "Bu metin bir varyantla başlamıyor. Varyant, `4x5/4` gibi satır sayısı, sütun sayısı ve kazanma uzunluğundan oluşur."
position.bad_size: "Bu varyantın boyutu aralığın dışında. Tahtada 3 ila 5 satır ve 3 ila 5 sütun olur."
position.bad_length: "Bu kazanma uzunluğu uygun değil. En az 3, en fazla tahtanın uzun kenarı kadar olabilir."
position.no_room_for_l: "L için tahta 3×3'ten büyük olmalı."
position.bad_board: "Bu tahtayı okuyamıyorum. `X`, `O` ve `.` ile eşit uzunlukta satırlar yaz ve aralarına `/` koy."
position.size_differs: "Bu tahtanın satır ve sütun sayısı, varyantında yazanla uyuşmuyor."
position.mark_count: "Hiçbir oyun bu konuma ulaşmaz: X başladığı için X'in işaret sayısı O'nunkine eşit veya ondan bir fazladır."
position.both_won: "Hiçbir oyun bu konuma ulaşmaz: hem X hem O kazanmış."
position.played_after_win: "Hiçbir oyun bu konuma ulaşmaz: galibiyetten sonra oyuna devam edilmiş."
position.not_a_cell: "{{.Number}}. hamle bir kare değil. Kare, `b2` gibi bir sütun harfi ve satır numarasından oluşur."
position.off_board: "{{.Number}}. hamle tahtanın dışında."
position.taken: "{{.Number}}. hamle zaten dolu bir kareye yapılmış."
position.move_after_end: "{{.Number}}. hamle oyun bittikten sonra geliyor."
