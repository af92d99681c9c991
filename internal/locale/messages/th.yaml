# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
working: รอสักครู่…
someone: อดีตผู้เล่น
apology: ขออภัย เกิดข้อผิดพลาดที่ฝั่งบอท ไม่มีข้อมูลสูญหาย โปรดลองอีกครั้งในอีกสักครู่

time.seconds: "{{.Count}} วินาที"
time.minutes: "{{.Count}} นาที"
time.hours: "{{.Count}} ชั่วโมง"

goal.line: เรียง {{.Count}} ตัว
goal.l: เรียงเป็นตัว L
goal.l_explained: ตัว L คือเรียงสามตัวในแนวนอนหรือแนวตั้ง แล้วต่ออีกหนึ่งตัวเป็นมุมฉากที่ปลายด้านใดก็ได้

button.accept: รับคำท้า
button.decline: ปฏิเสธ
button.cancel: ยกเลิก
button.computer: เล่นกับคอม
button.hint: คำใบ้
button.show_all: ดูทั้งหมด
button.resign: ยอมแพ้
button.confirm_resign: ใช่ ยอมแพ้
button.offer_draw: ขอเสมอ
button.accept_draw: ยอมเสมอ
button.undo: ย้อนตา
button.rematch: รีแมตช์
button.review: วิเคราะห์
button.previous: ก่อนหน้า
button.next: ถัดไป
button.confirm_erase: ใช่ ลบเลย

card.title: คำท้าเกม XO
card.direct: "{{.Challenger}} ท้า {{.Opponent}}"
card.open: "{{.Challenger}} กำลังหาคู่แข่ง ใครก็รับคำท้าได้"
card.size: "**กระดาน:** {{.Size}}"
card.goal: "**เป้าหมาย:** {{.Goal}}"
card.clock: "**เวลา:** ตาละ {{.Time}}"
card.sides: "**ฝ่าย:** {{.Challenger}} เล่นเป็น {{.Mark}} โดย X เดินก่อน"
card.random_sides: "**ฝ่าย:** สุ่ม โดย X เดินก่อน"
card.no_hints: "**คำใบ้:** ปิด"
card.forced: ถ้าเล่นไม่พลาดเลย X จะชนะทุกครั้งบนกระดานนี้
card.no_l: ตัว L ต้องใช้กระดานใหญ่กว่า 3×3 และความยาวมากกว่า 3 เกมนี้จึงเป็นแบบเรียงสามตัว
card.lapses: คำท้านี้จะหมดอายุ {{.When}}

closed.declined: "{{.Opponent}} ปฏิเสธคำท้าของ {{.Challenger}}"
closed.cancelled: "{{.Challenger}} ยกเลิกคำท้านี้แล้ว"
closed.lapsed: คำท้าของ {{.Challenger}} หมดอายุโดยไม่มีใครตอบ
closed.replaced: "{{.Challenger}} ส่งคำท้าใหม่แทนคำท้านี้แล้ว"

ping.accepted: "{{.Challenger}} คำท้าของคุณได้รับการตอบรับจาก {{.Opponent}} แล้ว เริ่มเกมได้!"
ping.your_move: "{{.User}} ถึงตาคุณแล้ว จะหมดเวลา {{.When}} ใช้ `/ttt board` เพื่อย้ายกระดานมาที่นี่"

board.hinted: ใช้คำใบ้แล้ว
board.turn: "**ตาของ {{.Mark}}:** {{.User}}"
board.thinking: "{{.User}} กำลังคิด…"
board.last_move: "ตาล่าสุด: {{.Mark}} {{.Cell}}"
board.deadline: หมดเวลา {{.When}}
board.series: "เกมที่ {{.Number}} ของซีรีส์: {{.Score}}"
board.draw_offered: "{{.User}} ขอเสมอ กดยอมเสมอ หรือเดินต่อเพื่อปฏิเสธ"
board.rematch_offered: "{{.User}} ขอรีแมตช์ กดปุ่มเดียวกันเพื่อตอบรับ"

result.completed: "{{.Winner}} ชนะด้วย {{.Cells}}"
result.resigned: "{{.Winner}} ชนะเพราะคู่แข่งยอมแพ้"
result.timed_out: "{{.Winner}} ชนะเพราะคู่แข่งหมดเวลา"
result.blocked: "เสมอ: ไม่มีฝ่ายใดชนะได้แล้ว"
result.agreed: ตกลงเสมอกัน
result.stopped: แอดมินยุติเกม โดยไม่มีผลแพ้ชนะ
result.called_off: "ยกเลิกเกม: หมดเวลาก่อนที่จะเดินครบทั้งสองฝ่าย"

resign.ask: ยอมแพ้เกมนี้ไหม? จะนับเป็นการแพ้ หากต้องการเล่นต่อ ให้ปิดข้อความนี้
resign.done: คุณยอมแพ้แล้ว
forget.ask: ลบสถิติ ประวัติ คะแนน และคำท้าของคุณในทุกเซิร์ฟเวอร์และ DM ไหม? ผลการแข่งของคู่แข่งจะยังอยู่โดยไม่มีชื่อคุณ ลบแล้วกู้คืนไม่ได้
forget.done: ลบข้อมูลของคุณออกจากบันทึกแล้ว
reset.ask: ลบทุกเกมที่จบแล้วในเซิร์ฟเวอร์นี้ พร้อมสถิติและคะแนนทั้งหมดไหม? การตั้งค่าและเกมที่กำลังเล่นจะยังอยู่ ลบแล้วกู้คืนไม่ได้
reset.done: ลบบันทึกของเซิร์ฟเวอร์นี้แล้ว
end.done: ยุติเกมนั้นแล้ว

records.empty: ที่นี่ยังไม่มีเกมที่เล่นจบ เริ่มเกมด้วย `/ttt new`
stats.title: สถิติของ {{.User}}
stats.people: "**แข่งกับคน:** {{.Tally}}"
stats.you: "**แข่งกับคุณ:** {{.Tally}}"
stats.computer: "**แข่งกับคอมพิวเตอร์ ({{.Level}}):** {{.Tally}}"
stats.streak: "**ชนะติดต่อกัน:** {{.Count}} เกม"
stats.won: ชนะ {{.Count}}
stats.lost: แพ้ {{.Count}}
stats.drawn: เสมอ {{.Count}}
history.title: เกมของคุณ
history.against: แข่งกับ {{.User}}
leaderboard.month: ตารางอันดับเดือนนี้
leaderboard.all_time: ตารางอันดับตลอดกาล
leaderboard.points: "{{.Count}} คะแนน"
leaderboard.empty: ยังไม่มีใครติดอันดับ เล่นกับคนอื่นด้วย `/ttt new`
leaderboard.scoring: "เมื่อแข่งกับคนและไม่ใช้คำใบ้: ชนะได้ {{.Win}} คะแนน เสมอได้ {{.Draw}} คะแนน นับเฉพาะ {{.Games}} เกมแรกของแต่ละคู่ในแต่ละวัน"

settings.title: การตั้งค่าเกม XO
settings.channels: ช่องแชท
settings.all_channels: ทั้งหมด
settings.roles: บทบาท
settings.everyone: ทุกคน
settings.cooldown: เวลารอก่อนท้าครั้งถัดไป
settings.one_game: เล่นทีละเกมในแต่ละช่องแชท
settings.clock: เวลาต่อตา
settings.language: ภาษาของกระดาน
settings.servers_own: ตามเซิร์ฟเวอร์
settings.hints: คำใบ้
settings.marks: เครื่องหมาย
settings.on: เปิด
settings.off: ปิด
settings.note: การเปลี่ยนแปลงมีผลกับเกมใหม่

hint.wins_now: "**{{.Cell}}** ชนะทันที"
hint.blocks: "**{{.Cell}}** กันตาชนะของคู่แข่ง"
hint.forks: "**{{.Cell}}** เปิดทางชนะสองทางพร้อมกัน และคู่แข่งกันได้แค่ทางเดียว"
hint.wins_later: "**{{.Cell}}** ชนะใน {{.Count}} ตา ไม่ว่าคู่แข่งจะกันอย่างไร"
hint.only_draw: "**{{.Cell}}** เป็นตาเดียวที่รักษาผลเสมอไว้ได้"
hint.draws: "**{{.Cell}}** รักษาผลเสมอไว้ได้ จากตรงนี้ไม่มีฝ่ายใดบังคับชนะได้"
hint.delays: "**{{.Cell}}** ยื้อได้นานที่สุด"
hint.also_wins: และยังชนะได้ใน {{.Count}} ตาด้วย
hint.lost: "รูปเกมนี้แพ้แล้ว: คู่แข่งชนะได้ใน {{.Count}} ตา ถ้าหาทางเจอ"
hint.legend: "เมื่อเล่นดีที่สุด: +2 คือชนะใน 2 ตา, = คือเสมอ และ −2 คือแพ้ใน 2 ตา"

review.title: วิเคราะห์เกม
review.lost_draw: ตาที่ {{.Number}} ลง {{.Cell}} ทำให้แพ้ ถ้าลง {{.Better}} จะยังเสมอ
review.missed_win: ตาที่ {{.Number}} ลง {{.Cell}} ทำให้พลาดชัยชนะ ถ้าลง {{.Better}} จะชนะ
review.lost_win: ตาที่ {{.Number}} ลง {{.Cell}} พลิกจากชนะเป็นแพ้ ถ้าลง {{.Better}} จะชนะ
review.flawless: ไม่มีตาใดทำให้ผลต่างไปจากการเล่นที่ดีที่สุด
review.picture: "กระดานพร้อมเลขลำดับตาเดินและจุดที่เดินพลาด บันทึกเกม: {{.Game}}"

help.title: เกม XO
help.rules: เริ่มด้วย `/ttt new` แล้วผลัดกันกดช่องบนกระดาน X เดินก่อน เรียงเป็นเส้นในแนวนอน แนวตั้ง หรือแนวทแยงใดก็ได้เพื่อชนะ หรือเลือกรูปตัว L เพื่อความแปลกใหม่ กระดานมีตั้งแต่ 3×3 ถึง 5×5 โดย 5×5 แบบเรียง 4 ตัวเป็นเกมที่สูสีและพลิกแพลงได้มากที่สุด
help.computer: หากต้องการเล่นกับคอมพิวเตอร์ ให้เลือกบอทนี้เป็นคู่แข่ง ถ้าหมดเวลาจะถือว่าแพ้
help.orders: กระดาน 5×5 มีลำดับการลงจนเต็มได้ {{.Number}} แบบ

refusal.unknown: ไม่รู้จักปุ่มหรือคำสั่งนั้น ใช้ `/ttt help` เพื่อดูว่าบอททำอะไรได้บ้าง
refusal.too_fast: ใช้งานถี่เกินไป รอสักครู่แล้วลองอีกครั้ง
refusal.size: กระดานมีได้ 3 ถึง 5 แถว และ 3 ถึง 5 คอลัมน์ โปรดเลือกขนาดในช่วงนี้
refusal.length: ความยาวนั้นเกินขนาดกระดาน ลด `length` หรือเพิ่ม `rows` หรือ `cols`
refusal.not_a_cell: นั่นไม่ใช่ชื่อช่อง พิมพ์ตัวอักษรคอลัมน์และเลขแถว เช่น `b2`
refusal.off_board: ช่องนั้นอยู่นอกกระดาน โปรดเลือกช่องสีเทา
refusal.taken: ช่องนั้นไม่ว่างแล้ว โปรดเลือกช่องสีเทา
refusal.not_your_turn: ยังไม่ถึงตาคุณ รอให้คู่แข่งเดินก่อน
refusal.game_over: เกมนั้นจบแล้ว เริ่มเกมใหม่ด้วย `/ttt new`
refusal.self: คุณเล่นกับตัวเองไม่ได้ เลือกคนอื่น หรือเลือกบอทนี้เพื่อเล่นกับคอมพิวเตอร์
refusal.other_bot: บอทอื่นเล่นไม่ได้ เลือกผู้เล่นที่เป็นคน หรือเลือกบอทนี้เพื่อเล่นกับคอมพิวเตอร์
refusal.bot_dm: คนอื่นมองไม่เห็น DM นี้ ไปท้าในเซิร์ฟเวอร์ หรือไม่ระบุ `opponent` เพื่อเล่นกับคอมพิวเตอร์
refusal.level_unused: "`level` ใช้เมื่อเล่นกับคอมพิวเตอร์เท่านั้น ไม่ต้องระบุ หรือเลือกบอทนี้เป็นคู่แข่ง"
refusal.too_many_open: คุณมีคำท้าที่รออยู่มากเกินไป ยกเลิกสักรายการ หรือรอให้หมดอายุ
refusal.own_challenge: นั่นเป็นคำท้าของคุณเอง รอคำตอบ หรือยกเลิกคำท้า
refusal.not_invited: คำท้านั้นส่งถึงคนอื่น ท้าเองได้ด้วย `/ttt new`
refusal.not_challenger: เฉพาะผู้ท้าเท่านั้นที่ทำได้ เริ่มเกมของคุณเองด้วย `/ttt new`
refusal.challenge_gone: คำท้านั้นปิดไปแล้ว ท้าเองได้ด้วย `/ttt new`
refusal.no_game: คุณไม่มีเกมที่กำลังเล่นในช่องแชทนี้ เริ่มเกมด้วย `/ttt new`
refusal.not_found: เกมนั้นไม่ได้ถูกเก็บไว้แล้ว เริ่มเกมใหม่ด้วย `/ttt new`
refusal.not_your_game: นั่นไม่ใช่เกมของคุณ เริ่มเกมของคุณเองด้วย `/ttt new`
refusal.hints_off: เกมนี้ปิดคำใบ้ไว้ คุณดูการวิเคราะห์ได้เมื่อเกมจบ
refusal.none_finished: คุณยังไม่มีเกมที่เล่นจบในช่องแชทนี้ เริ่มเล่นด้วย `/ttt new`
refusal.search_busy: ตอนนี้บอทกำลังวิเคราะห์หลายเกมเกินไป ลองอีกครั้งในอีกไม่กี่วินาที
refusal.stale: รูปเกมเปลี่ยนไปแล้ว ดูกระดานแล้วขออีกครั้ง
refusal.you_are_playing: คุณมีเกมในช่องแชทนี้อยู่แล้ว เรียกดูด้วย `/ttt board` หรือจบเกมด้วย `/ttt resign`
refusal.they_are_playing: "{{.User}} กำลังเล่นเกมอื่นในช่องแชทนี้ ลองอีกครั้งเมื่อเกมจบ"
refusal.channel: "เล่นได้เฉพาะในช่องแชทเหล่านี้: {{.Channels}}"
refusal.role: "คุณต้องมีบทบาทใดบทบาทหนึ่งต่อไปนี้จึงจะเล่นที่นี่ได้: {{.Roles}}"
refusal.cooldown: เซิร์ฟเวอร์นี้กำหนดให้รอก่อนท้าครั้งถัดไป คุณจะท้าได้อีกครั้ง {{.When}}
refusal.channel_busy: เซิร์ฟเวอร์นี้ให้เล่นได้ทีละเกมในแต่ละช่องแชท ลองอีกครั้งเมื่อเกมจบ
refusal.too_early: ขอเสมอได้เมื่อทั้งสองฝ่ายเดินแล้ว
refusal.computer_plays_on: คอมพิวเตอร์จะเล่นจนจบทุกครั้ง คุณย้อนตาเดินหรือยอมแพ้ได้
refusal.already_offered: คุณส่งคำขอนั้นไปแล้ว รอคำตอบจากคู่แข่ง
refusal.no_undo: คุณย้อนได้เฉพาะตาเดินของตัวเอง และเฉพาะเมื่อเล่นกับคอมพิวเตอร์
refusal.no_rematch: ตอนนี้รีแมตช์เกมนั้นไม่ได้ เริ่มเกมใหม่ด้วย `/ttt new`
refusal.still_playing: คุณยังมีเกมที่เล่นค้างอยู่ เล่นให้จบหรือยอมแพ้ แล้วใช้ `/ttt forget` อีกครั้ง
refusal.not_playing: ผู้เล่นคนนั้นไม่มีเกมที่กำลังเล่นในช่องแชทนี้ ใช้คำสั่งนี้ในที่ที่เกมนั้นอยู่
refusal.not_manager: ต้องมีสิทธิ์จัดการเซิร์ฟเวอร์ โปรดติดต่อแอดมินของเซิร์ฟเวอร์นี้
refusal.list_full: รายการเต็มแล้ว โปรดนำบางรายการออกก่อน
refusal.bad_emoji: ใช้สิ่งนั้นเป็นอีโมจิไม่ได้ เลือกอีโมจิมาตรฐานหรืออีโมจิของเซิร์ฟเวอร์นี้เพียงตัวเดียว
refusal.same_emoji: X และ O ต้องใช้อีโมจิต่างกัน โปรดเปลี่ยนตัวใดตัวหนึ่ง
