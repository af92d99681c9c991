# Model-made translation of ../en-US/game.yaml. docs/languages.md says how to correct it.

working: รอสักครู่…
someone: อดีตผู้เล่น
apology: ขออภัย เกิดข้อผิดพลาดที่ฝั่งบอท ไม่มีข้อมูลสูญหาย โปรดลองอีกครั้งในอีกสักครู่

time.seconds: "{{.Count}} วินาที"
time.minutes: "{{.Count}} นาที"
time.hours: "{{.Count}} ชั่วโมง"

count.games: "{{.Count}} เกม"
count.players: ผู้เล่น {{.Count}} คน
count.opponents: "คู่แข่ง {{.Count}} คน"
list.more: …และอีก {{.Count}}

match.score: "เกมที่ {{.Number}} จาก {{.Games}}: {{.Score}}"
match.won: "{{.Winner}} ชนะแมตช์"
match.resigned: "{{.Winner}} ชนะแมตช์เพราะคู่แข่งยอมแพ้"
match.tied: แมตช์นี้เสมอกัน
match.called_off: "แมตช์นี้ถูกยกเลิก เพราะมีเกมหนึ่งไม่มีผลแพ้ชนะ"
match.disallowed: "แมตช์นี้ถูกยกเลิก เพราะการตั้งค่าของเซิร์ฟเวอร์นี้ไม่อนุญาตให้เล่นเกมถัดไปแล้ว"

result.completed: "{{.Winner}} ชนะด้วย {{.Cells}}"
result.resigned: "{{.Winner}} ชนะเพราะคู่แข่งยอมแพ้"
result.timed_out: "{{.Winner}} ชนะเพราะคู่แข่งหมดเวลา"
result.blocked: "เสมอ: ไม่มีฝ่ายใดชนะได้แล้ว"
result.agreed: ตกลงเสมอกัน
result.stopped: แอดมินยุติเกม โดยไม่มีผลแพ้ชนะ
result.called_off: "ยกเลิกเกม: หมดเวลาก่อนที่จะเดินครบทั้งสองฝ่าย"
result.drawn_on_time: "เสมอ: หมดเวลา แต่อีกฝ่ายไม่มีทางชนะแล้ว"
result.aborted: "{{.User}} ยกเลิกเกมก่อนที่จะเดินครบทั้งสองฝ่าย"
result.not_shown: "ยกเลิกเกม: บอทแสดงกระดานไม่ได้"
result.interrupted: "ยกเลิกเกม: มีคนรับคำท้าที่รออยู่แล้ว"

points.scored: "คะแนน: {{.Points}}"
points.match: "คะแนนของแมตช์: {{.Points}}"
points.with_match: "จะได้คะแนนเมื่อจบแมตช์"
points.one_side: "ไม่ได้คะแนน: ผู้ชนะไม่ได้เล่นฝ่ายที่เสียเปรียบเลย"
points.no_result: "ไม่ได้คะแนน: เกมนี้ไม่มีผลแพ้ชนะ"
points.computer: เล่นกับคอมพิวเตอร์ไม่ได้คะแนน
points.unfair: "ไม่ได้คะแนน: มีฝ่ายหนึ่งบังคับชนะได้"
points.pair_limit: "ไม่ได้คะแนน: วันนั้นคู่นี้เล่นกันครบ {{.Games}} เกมแล้ว"
points.winner_left: "ไม่ได้คะแนน: ผู้ชนะออกไปก่อนจะได้เล่นอีกฝั่ง"
points.unknown: คะแนนของเกมนี้ไม่ได้บันทึกแยกไว้
end.done: ยุติเกมนั้นแล้ว
end.challenge: "ยกเลิกคำท้านั้นแล้ว"
closed.stopped: "แอดมินยกเลิกคำท้าของ {{.Challenger}} แล้ว"
closed.disallowed: "คำท้าของ {{.Challenger}} ถูกถอน เพราะการตั้งค่าของเซิร์ฟเวอร์นี้ไม่อนุญาตแล้ว"
abort.forfeits: "ออกจากเกมนี้ไหม? คุณจะแพ้เกมนี้และทุกเกมที่เหลือในแมตช์"
block.done: "บล็อก {{.User}} แล้ว: ผู้เล่นคนนี้จะเริ่มหรือเข้าร่วมเกมที่นี่ไม่ได้ และไม่อยู่ในตารางอันดับจนกว่าคุณจะเลิกบล็อก"
block.challenges: "คำท้าของผู้เล่นคนนี้ถูกถอนแล้ว"
block.games: "เกมที่กำลังเล่นอยู่จะดำเนินต่อ: {{.Channels}} ถ้าจะยุติ ให้ใช้ `/ttt-admin end` ที่นั่น"
block.no_game: "ผู้เล่นคนนี้ไม่มีเกมที่กำลังเล่น"

games.title: เกมและคำท้าของคุณ
games.none: คุณไม่มีเกมที่กำลังเล่นหรือคำท้าที่รออยู่ เริ่มเกมด้วย `/ttt new`
games.your_turn: "**ตาคุณ** แข่งกับ {{.User}} หมดเวลา {{.When}}"
games.their_turn: รอ {{.User}} เดิน
games.received: "**คำท้า** จาก {{.User}} หมดอายุ {{.When}}"
games.sent: คำท้าของคุณถึง {{.User}} หมดอายุ {{.When}}
games.open: คำท้าแบบเปิดของคุณ หมดอายุ {{.When}}

records.empty: ที่นี่ยังไม่มีเกมที่เล่นจบ เริ่มเกมด้วย `/ttt new`
stats.title: สถิติของ {{.User}}
stats.people: "**แข่งกับคน:** {{.Tally}}"
stats.you: "**แข่งกับคุณ:** {{.Tally}}"
stats.computer: "**แข่งกับคอมพิวเตอร์ ({{.Level}}):** {{.Tally}}"
stats.streak: "**ชนะติดต่อกัน:** {{.Count}} เกม"
stats.won: ชนะ {{.Count}}
stats.lost: แพ้ {{.Count}}
stats.drawn: เสมอ {{.Count}}
stats.with_help: "ใช้ตัวช่วย {{.Number}}"
history.title: เกมของคุณ
history.title_of: "เกมของ {{.User}}"
history.sources: "**คะแนนเดือนนี้และเดือนที่แล้วของผู้เล่นคนนี้มาจาก:**"
history.helped: "ใช้ตัวช่วย"
history.retry: "ลองใหม่จากการทบทวน"
leaderboard.month: ตารางอันดับเดือนนี้
leaderboard.last_month: ตารางอันดับเดือนที่แล้ว
leaderboard.all_time: ตารางอันดับตลอดกาล
leaderboard.points: "{{.Count}} คะแนน"
leaderboard.empty: ยังไม่มีใครติดอันดับ เล่นกับคนอื่นด้วย `/ttt new`
leaderboard.scoring: "ในเกมที่ยุติธรรม แข่งกับคน และไม่ใช้คำใบ้: ชนะได้ {{.Win}} คะแนน เสมอได้ {{.Draw}} คะแนน นับเฉพาะ {{.Games}} เกมแรกของแต่ละคู่ในแต่ละวัน"
leaderboard.ties: ถ้าคะแนนเท่ากัน คนที่เล่นน้อยเกมกว่าจะได้อันดับสูงกว่า
activity.title: กิจกรรมในเซิร์ฟเวอร์นี้
activity.days: "{{.Count}} วันล่าสุด"
activity.note: นับเกมที่มีผู้ชนะหรือเสมอ รวมถึงเกมที่เล่นกับคอมพิวเตอร์

settings.title: การตั้งค่าเกม XO
settings.channels: ช่องแชท
settings.all_channels: ทั้งหมด
settings.roles: บทบาท
settings.everyone: ทุกคน
settings.blocked: ถูกบล็อก
settings.nobody: ไม่มี
settings.threads: แยกเธรดให้แต่ละเกม
settings.cooldown: เวลารอก่อนท้าครั้งถัดไป
settings.one_game: เล่นทีละเกมในแต่ละช่องแชท
settings.clock: เวลาต่อตา
settings.defaults: "กระดานและความเร็วของ `/ttt new`"
settings.language: ภาษาของกระดาน
settings.servers_own: ตามเซิร์ฟเวอร์
settings.hints: คำใบ้
settings.marks: เครื่องหมาย
settings.announce: สามอันดับแรกประจำเดือน
settings.on: เปิด
settings.off: ปิด
settings.note: "การเปลี่ยนแปลงมีผลกับเกมใหม่และคำท้าที่รออยู่"

refusal.unknown: ไม่รู้จักปุ่มหรือคำสั่งนั้น ใช้ `/ttt help` เพื่อดูว่าบอททำอะไรได้บ้าง
refusal.too_fast: ใช้งานถี่เกินไป รอสักครู่แล้วลองอีกครั้ง
refusal.size: กระดานมีได้ 3 ถึง 5 แถว และ 3 ถึง 5 คอลัมน์ โปรดเลือกขนาดในช่วงนี้
refusal.length: ความยาวนั้นเกินขนาดกระดาน ลด `length` หรือเพิ่ม `rows` หรือ `cols`
refusal.not_a_cell: นั่นไม่ใช่ชื่อช่อง พิมพ์ตัวอักษรคอลัมน์และเลขแถว เช่น `b2`
refusal.off_board: ช่องนั้นอยู่นอกกระดาน โปรดเลือกช่องที่ยังแสดงชื่ออยู่
refusal.taken: ช่องนั้นไม่ว่างแล้ว โปรดเลือกช่องที่ยังแสดงชื่ออยู่
refusal.not_your_turn: ยังไม่ถึงตาคุณ รอให้คู่แข่งเดินก่อน
refusal.game_over: เกมนั้นจบแล้ว เริ่มเกมใหม่ด้วย `/ttt new`
refusal.self: คุณเล่นกับตัวเองไม่ได้ เลือกคนอื่น หรือเลือกบอทนี้เพื่อเล่นกับคอมพิวเตอร์
refusal.other_bot: บอทอื่นเล่นไม่ได้ เลือกผู้เล่นที่เป็นคน หรือเลือกบอทนี้เพื่อเล่นกับคอมพิวเตอร์
refusal.bot_dm: คนอื่นมองไม่เห็น DM นี้ ไปท้าในเซิร์ฟเวอร์ หรือไม่ระบุ `opponent` เพื่อเล่นกับคอมพิวเตอร์
refusal.level_unused: "`level` ใช้เมื่อเล่นกับคอมพิวเตอร์เท่านั้น ไม่ต้องระบุ หรือเลือกบอทนี้เป็นคู่แข่ง"
refusal.too_many_open: คุณมีคำท้าที่รออยู่มากเกินไป ยกเลิกสักรายการ หรือรอให้หมดอายุ ดูรายการได้ด้วย `/ttt games`
refusal.own_challenge: นั่นเป็นคำท้าของคุณเอง รอคำตอบ หรือยกเลิกคำท้า
refusal.not_invited: คำท้านั้นส่งถึงคนอื่น ท้าเองได้ด้วย `/ttt new`
refusal.not_challenger: เฉพาะผู้ท้าเท่านั้นที่ทำได้ เริ่มเกมของคุณเองด้วย `/ttt new`
refusal.challenge_gone: คำท้านั้นปิดไปแล้ว ท้าเองได้ด้วย `/ttt new`
refusal.challenge_changed: ผู้ท้าเพิ่งแก้ไขคำท้านั้น โปรดอ่านอีกครั้ง แล้วรับคำท้าถ้ายังต้องการ
refusal.no_game: คุณไม่มีเกมที่กำลังเล่นในช่องแชทนี้ เริ่มเกมด้วย `/ttt new`
refusal.game_elsewhere: "คุณไม่มีเกมที่กำลังเล่นในช่องแชทนี้ แต่กำลังเล่นอยู่ที่: {{.Channels}}"
refusal.not_found: เกมนั้นไม่ได้ถูกเก็บไว้แล้ว เริ่มเกมใหม่ด้วย `/ttt new`
refusal.not_your_game: นั่นไม่ใช่เกมของคุณ เริ่มเกมของคุณเองด้วย `/ttt new`
refusal.hints_off: เกมนี้ปิดคำใบ้ไว้ คุณทบทวนเกมได้เมื่อเกมจบ
refusal.none_finished: คุณยังไม่มีเกมที่เล่นจบในช่องแชทนี้ เริ่มเล่นด้วย `/ttt new`
refusal.search_busy: ตอนนี้บอทกำลังวิเคราะห์หลายเกมเกินไป ลองอีกครั้งในอีกไม่กี่วินาที
refusal.stale: รูปเกมเปลี่ยนไปแล้ว ดูกระดานแล้วขออีกครั้ง
refusal.you_are_playing: คุณมีเกมในช่องแชทนี้อยู่แล้ว เรียกดูด้วย `/ttt board` หรือจบเกมด้วย `/ttt resign`
refusal.they_are_playing: "{{.User}} กำลังเล่นเกมอื่นในช่องแชทนี้ ลองอีกครั้งเมื่อเกมจบ"
refusal.you_are_blocked: แอดมินของเซิร์ฟเวอร์นี้บล็อกไม่ให้คุณเล่นที่นี่
refusal.they_are_blocked: "{{.User}} เล่นในเซิร์ฟเวอร์นี้ไม่ได้"
refusal.channel: "เล่นได้เฉพาะในช่องแชทเหล่านี้: {{.Channels}}"
refusal.role: "คุณต้องมีบทบาทใดบทบาทหนึ่งต่อไปนี้จึงจะเล่นที่นี่ได้: {{.Roles}}"
refusal.they_lack_role: "{{.User}} ต้องมีบทบาทใดบทบาทหนึ่งต่อไปนี้จึงจะเล่นที่นี่ได้: {{.Roles}}"
refusal.blocking_bot: "คุณบล็อกบอทนี้ไม่ได้ ถ้าจะจำกัดที่เล่น ให้ใช้ `/ttt-admin channels`"
refusal.cooldown: เซิร์ฟเวอร์นี้กำหนดให้รอก่อนท้าครั้งถัดไป คุณจะท้าได้อีกครั้ง {{.When}}
refusal.channel_busy: เซิร์ฟเวอร์นี้ให้เล่นได้ทีละเกมในแต่ละช่องแชท ลองอีกครั้งเมื่อเกมจบ
refusal.too_early: ขอเสมอได้เมื่อทั้งสองฝ่ายเดินแล้ว
refusal.too_late_to_abort: ทั้งสองฝ่ายเดินแล้ว จึงยกเลิกเกมไม่ได้อีก แต่คุณยังยอมแพ้ได้
refusal.no_swap: เฉพาะผู้เล่นคนที่สองเท่านั้นที่สลับฝ่ายได้ ทันทีหลังตาแรก ในเกมที่ให้สลับฝ่าย
refusal.no_draw_in_arena: ในอารีนาตกลงเสมอกันไม่ได้ โปรดเล่นต่อ
refusal.computer_plays_on: คอมพิวเตอร์จะเล่นจนจบทุกครั้ง คุณย้อนตาเดินหรือยอมแพ้ได้
refusal.already_offered: คุณส่งคำขอนั้นไปแล้ว รอคำตอบจากคู่แข่ง
refusal.no_undo: คุณย้อนได้เฉพาะตาเดินของตัวเอง และเฉพาะเมื่อเล่นกับคอมพิวเตอร์
refusal.no_rematch: ตอนนี้รีแมตช์เกมนั้นไม่ได้ เริ่มเกมใหม่ด้วย `/ttt new`
refusal.still_playing: คุณยังมีเกมที่เล่นค้างอยู่ เล่นให้จบหรือยอมแพ้ แล้วใช้ `/ttt forget` อีกครั้ง ดูว่าเกมอยู่ที่ไหนด้วย `/ttt games`
refusal.not_playing: "ผู้เล่นคนนั้นไม่มีเกมหรือคำท้าในช่องแชทนี้หรือเธรดในช่องแชทนี้ ใช้คำสั่งนี้ในที่ที่เกมนั้นอยู่"
refusal.not_manager: ต้องมีสิทธิ์จัดการเซิร์ฟเวอร์ โปรดติดต่อแอดมินของเซิร์ฟเวอร์นี้
refusal.list_full: รายการเต็มแล้ว โปรดนำบางรายการออกก่อน
refusal.bad_emoji: ใช้สิ่งนั้นเป็นอีโมจิไม่ได้ เลือกอีโมจิมาตรฐานหรืออีโมจิของเซิร์ฟเวอร์นี้เพียงตัวเดียว
refusal.same_emoji: X และ O ต้องใช้อีโมจิต่างกัน โปรดเปลี่ยนตัวใดตัวหนึ่ง
