# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, meydan okumanı {{.Opponent}} kabul etti."
ping.your_move: "{{.User}}, sıra sende, rakibin {{.Opponent}}. Süre {{.When}} doluyor."
ping.challenged: "{{.User}}, {{.Opponent}} sana XOX için meydan okuyor."
ping.started: "{{.User}}, {{.Opponent}} ile sıradaki oyunun başladı."
ping.started_both: "{{.User}} ve {{.Other}}, oyununuz başladı."
ping.rematch: "{{.User}}, {{.Opponent}} sana rövanş teklif ediyor."
ping.open: "Oyuna git"

access.made_private: "Discord buradaki mesajlarımı yalnızca sana gösteriyor; bu yüzden başkasıyla oyun başlatamıyor, tahtasını da gönderemiyorum. Bu kanalda Mesaj Gönder ve Harici Uygulamaları Kullan izinlerine ihtiyacın var; ya da bir yönetici beni sunucuya ekleyebilir."

thread.players: "{{.Challenger}} ile {{.Opponent}} karşı karşıya"
thread.starting: "Bu oyun için alt başlık açılıyor…"
thread.link: "Tahta şurada: {{.Thread}}."
thread.forbidden: "{{.Channel}} kanalındaki oyunlara alt başlık açılmıyor, çünkü orada Kanalı Görüntüle, Herkese Açık Alt Başlıklar Oluştur ve Alt Başlıklarda Mesaj Gönder izinlerine ihtiyacım var."
thread.impossible: "{{.Channel}} kanalındaki oyunlara alt başlık açılmıyor, çünkü bu tür kanallarda alt başlık olamaz."
thread.too_many: "{{.Channel}} kanalındaki son oyuna alt başlık açılmadı, çünkü sunucuda çok fazla aktif alt başlık var."
thread.refused: "{{.Channel}} kanalındaki son oyuna alt başlık açılmadı, çünkü Discord bunu oluşturmadı."
