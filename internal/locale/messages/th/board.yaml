# Model-made translation of ../en-US/board.yaml. docs/languages.md says how to correct it.

goal.line: เรียง {{.Count}} ตัว
goal.l: เรียงเป็นตัว L
goal.l_explained: ตัว L คือเรียงสามตัวในแนวนอนหรือแนวตั้ง แล้วต่ออีกหนึ่งตัวเป็นมุมฉากที่ปลายด้านใดก็ได้
swap.explained: "**สลับฝ่าย:** หลัง X เดินตาแรก ผู้เล่นคนที่สองกด “สลับฝ่าย” เพื่อเล่นเป็น X แทนได้ แล้วผู้เล่นคนแรกจะเดินต่อเป็น O"

button.accept: รับคำท้า
button.decline: ปฏิเสธ
button.cancel: ยกเลิก
button.computer: เล่นกับคอม
button.hint: คำใบ้
button.show_all: ดูทั้งหมด
button.resign: ยอมแพ้
button.confirm_resign: ใช่ ยอมแพ้
button.resign_match: ยอมแพ้ทั้งแมตช์
button.confirm_abort: ใช่ ยกเลิกเกม
button.keep_playing: เล่นต่อ
button.swap: สลับฝ่าย
button.make_fair: ปรับให้ยุติธรรม
button.no_swap: "ไม่สลับฝ่าย"
button.single_game: "เกมเดียว"
button.next_level: "ระดับถัดไป: {{.Level}}"
button.offer_draw: ขอเสมอ
button.undo: ย้อนตา
button.rematch: รีแมตช์
button.review: ทบทวน
button.share: แชร์
button.retry: ลองใหม่จากตรงนี้
button.retry_swap: เลือกใหม่ว่าจะสลับฝ่ายไหม
button.previous: ก่อนหน้า
button.next: ถัดไป
button.confirm_erase: ใช่ ลบเลย
button.new_game: "เกมใหม่"
button.todays_puzzle: "ปริศนาวันนี้"
button.all_commands: "คำสั่งทั้งหมด"

choose.opponent: "เลือกคู่แข่ง"
choose.board: เปลี่ยนกระดาน
choose.classic: "คลาสสิก: 3×3 เรียงสามตัว"
choose.four_in_a_row: "กระดานใหญ่: 5×5 เรียงสี่ตัว"
choose.small_l: "ตัว L แบบยุติธรรม: 3×4 เรียงเป็นตัว L"
choose.large_l: "ตัว L กระดานใหญ่: 5×5 สลับฝ่ายได้"
choose.pace: เปลี่ยนความเร็ว
choose.blitz: "บลิตซ์: ตาละ 30 วินาที"
choose.normal: ความเร็วปกติ
choose.daily: "รายวัน: ตาละ 24 ชั่วโมง"
choose.level: เปลี่ยนระดับของคอมพิวเตอร์
choose.easy: "คอมพิวเตอร์: ง่าย"
choose.medium: "คอมพิวเตอร์: ปานกลาง"
choose.hard: "คอมพิวเตอร์: ยาก"
choose.perfect: "คอมพิวเตอร์: ไร้ที่ติ"

card.title: คำท้าเกม XO
card.direct: "{{.Challenger}} ท้า {{.Opponent}}"
card.open: "{{.Challenger}} กำลังหาคู่แข่ง ใครก็รับคำท้าได้"
card.size: "**กระดาน:** {{.Size}}"
card.goal: "**เป้าหมาย:** {{.Goal}}"
card.clock: "**เวลา:** ตาละ {{.Time}}"
card.sides: "**ฝ่าย:** {{.Challenger}} เล่นเป็น {{.Mark}} โดย X เดินก่อน"
card.random_sides: "**ฝ่าย:** สุ่ม โดย X เดินก่อน"
card.no_hints: "**คำใบ้:** ปิด"
card.match: "**แมตช์:** สูงสุด {{.Count}} เกม ผลัดกันเดินก่อน"
card.level: "**คอมพิวเตอร์:** {{.Level}} ไว้เล่นระหว่างรอ"
card.forced: ถ้าเล่นไม่พลาดเลย X จะชนะทุกครั้งบนกระดานนี้
card.forced_by_swap: ถ้าเล่นไม่พลาดเลย ผู้เล่นคนที่สองจะสลับฝ่ายและชนะทุกครั้งบนกระดานนี้
card.unfair: เกมนี้จึงไม่ได้คะแนน เว้นแต่ผู้ท้าจะปรับให้ยุติธรรม
card.no_l: ตัว L ต้องใช้กระดานใหญ่กว่า 3×3 และความยาวมากกว่า 3 เกมนี้จึงเป็นแบบเรียงสามตัว
card.expires: คำท้านี้จะหมดอายุ {{.When}}

closed.declined: "{{.Opponent}} ปฏิเสธคำท้าของ {{.Challenger}}"
closed.cancelled: "{{.Challenger}} ยกเลิกคำท้านี้แล้ว"
closed.expired: คำท้าของ {{.Challenger}} หมดอายุแล้ว
closed.replaced: "{{.Challenger}} ส่งคำท้าใหม่แทนคำท้านี้แล้ว"

board.hinted: ใช้คำใบ้แล้ว
board.turn: "**ตาของ {{.Mark}}:** {{.User}}"
board.thinking: "{{.User}} กำลังคิด…"
board.last_move: "ตาล่าสุด: {{.Mark}} {{.Cell}}"
board.no_move: ยังไม่มีการเดิน
board.swapped: "{{.User}} สลับฝ่ายและรับช่วง {{.Cell}}"
board.deadline: หมดเวลา {{.When}}
board.series: "เกมที่ {{.Number}} ของซีรีส์: {{.Score}}"
board.draw_offered: "{{.User}} ขอเสมอ"
board.draw_declined: "{{.User}} ปฏิเสธการเสมอ"
board.taken_back: "ตาที่ย้อน: {{.Moves}}"
board.rematch_offered: "{{.User}} ขอรีแมตช์"
board.gone: ข้อความนั้นเพิ่งถูกแทนที่หรือลบไป ดูลิงก์ไปยังเกมของคุณได้ด้วย `/ttt games`

words.row: "แถว {{.Number}}: {{.Cells}}"
words.empty: ว่าง
words.swap: "ถ้าจะสลับฝ่าย ให้ใช้ `/ttt move cell:swap`"
words.no_such_cell: "กระดานนี้ไม่มีช่องนั้น พิมพ์คอลัมน์ตั้งแต่ a ถึง {{.Column}} และแถวตั้งแต่ 1 ถึง {{.Row}} เช่น `b2`"
words.taken: "ช่องนั้นไม่ว่างแล้ว ช่องที่ยังว่าง: {{.Cells}}"

resign.ask: ยอมแพ้เกมนี้ไหม? จะนับเป็นการแพ้
resign.done: คุณยอมแพ้แล้ว
resign.kept: เกมดำเนินต่อ
resign.too_late: "เกมนั้นจบไปก่อนแล้ว คำตอบของคุณจึงไม่มีผล"
abort.ask: "ยกเลิกเกมนี้ไหม? ถ้าออกก่อนที่จะเดินครบทั้งสองฝ่าย เกมจะจบโดยไม่มีผลแพ้ชนะและไม่มีคะแนน"
abort.done: คุณยกเลิกเกมแล้ว
forget.ask: "ลบสถิติ ประวัติ คะแนน ตำแหน่งแชมป์ ปริศนา และคำท้าของคุณในทุกเซิร์ฟเวอร์และ DM ไหม? ผลการแข่งของคู่แข่งจะยังอยู่โดยไม่มีชื่อคุณ ลบแล้วกู้คืนไม่ได้"
forget.done: ลบข้อมูลของคุณออกจากบันทึกแล้ว
reset.ask: "ลบทุกเกมที่จบแล้วในเซิร์ฟเวอร์นี้ พร้อมสถิติ คะแนน และตำแหน่งแชมป์ทั้งหมดไหม? การตั้งค่าและเกมที่กำลังเล่นจะยังอยู่ ลบแล้วกู้คืนไม่ได้"
reset.done: ลบบันทึกของเซิร์ฟเวอร์นี้แล้ว
erase.ask: "ลบคะแนนและตำแหน่งแชมป์ทั้งหมดของ {{.User}} ในเซิร์ฟเวอร์นี้ไหม? เกมที่เคยเล่นจะยังอยู่ในประวัติ ลบแล้วกู้คืนไม่ได้"
erase.cancelled: "ยกเลิกแล้ว ครั้งนี้ไม่ได้ลบอะไร"
erase.done: ลบคะแนนของผู้เล่นคนนั้นแล้ว
erase.begun: เริ่มลบแล้ว อาจใช้เวลาสักพัก แต่จะเสร็จเองโดยอัตโนมัติ

help.title: เกม XO
help.rules: "ผลัดกันแตะช่อง โดย X เดินก่อน เรียงเป็นเส้นในแนวนอน แนวตั้ง หรือแนวทแยงเพื่อชนะ หรือเรียงเป็นตัว L ในบางกระดาน"
help.start: "ใช้ `/ttt new` เพื่อเริ่มเกมกับเพื่อนหรือคอมพิวเตอร์ บนกระดานตั้งแต่ 3×3 ถึง 5×5"
help.season: "**สำหรับแอดมิน:** ใช้ `/ttt-admin season` เพื่อเริ่มปริศนาประจำวัน อารีนาประจำสัปดาห์ และการชิงแชมป์ประจำเดือน"
