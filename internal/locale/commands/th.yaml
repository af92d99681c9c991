# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
language: ไทย
menu.challenge: ท้าเล่นเกม XO

ttt: เล่นเกม XO ตั้งแต่ 3×3 ถึง 5×5
ttt.new: ท้าคนอื่นหรือคอมพิวเตอร์
ttt.new.rows: จำนวนแถวของกระดาน (ไม่ระบุคือ 3)
ttt.new.cols: จำนวนคอลัมน์ของกระดาน (ไม่ระบุคือ 3)
ttt.new.length: จำนวนที่ต้องเรียงให้ได้เพื่อชนะ (3 ถ้ามีด้านใดยาว 3 นอกนั้น 4)
ttt.new.opponent: คู่แข่ง เลือกบอทนี้เพื่อเล่นกับคอมพิวเตอร์ หรือไม่ระบุเพื่อให้ใครก็รับคำท้าได้
ttt.new.shape: ชนะด้วยเส้นตรง หรือรูปตัว L บนกระดานที่ใหญ่กว่า 3×3
ttt.new.side: เครื่องหมายของคุณ X เดินก่อน (ไม่ระบุคือสุ่ม)
ttt.new.level: ความเก่งของคอมพิวเตอร์ (ไม่ระบุคือปานกลาง)
ttt.new.pace: "เวลาต่อตา: 30 วินาที เวลาปกติของที่นี่ หรือ 24 ชั่วโมง"
ttt.new.hints: ให้ผู้เล่นขอคำใบ้ได้หรือไม่ (ไม่ระบุคือได้)
ttt.move: เดินโดยระบุชื่อช่อง
ttt.move.cell: ตัวอักษรคอลัมน์และเลขแถว เช่น b2
ttt.board: ย้ายเกมของคุณมาไว้ล่างสุดของช่องแชท
ttt.hint: ดูตาเดินที่ดีที่สุดแบบส่วนตัว
ttt.draw: ขอเสมอ หรือยอมรับการเสมอ
ttt.undo: ย้อนตาเดินล่าสุดของคุณเมื่อเล่นกับคอมพิวเตอร์
ttt.resign: ยอมแพ้เกมของคุณในช่องแชทนี้
ttt.review: ดูจุดตัดสินของเกมล่าสุดที่คุณเล่นที่นี่
ttt.stats: ดูสถิติชนะ แพ้ และเสมอของผู้เล่นที่นี่
ttt.stats.user: ผู้เล่นที่ต้องการดูสถิติ (ไม่ระบุคือตัวคุณ)
ttt.history: ดูรายการเกมที่คุณเล่นจบแล้วที่นี่
ttt.leaderboard: ดูว่าใครมีคะแนนมากที่สุดที่นี่
ttt.leaderboard.period: เดือนนี้ (ถ้าไม่ระบุ) หรือตลอดกาล
ttt.forget: ลบข้อมูลของคุณออกจากบันทึกของบอทนี้
ttt.help: ดูวิธีเล่น

ttt-admin: ตั้งค่าเกม XO สำหรับเซิร์ฟเวอร์นี้
ttt-admin.show: ดูการตั้งค่า
ttt-admin.channels: จำกัดให้เล่นได้เฉพาะบางช่องแชท
ttt-admin.channels.add: ช่องแชทหรือเธรดที่จะอนุญาต
ttt-admin.channels.remove: ช่องแชทหรือเธรดที่จะนำออกจากรายการ
ttt-admin.channels.clear: ล้างรายการ เพื่ออนุญาตทุกช่องแชท
ttt-admin.roles: จำกัดให้เล่นได้เฉพาะบางบทบาท
ttt-admin.roles.add: บทบาทที่จะอนุญาต
ttt-admin.roles.remove: บทบาทที่จะนำออกจากรายการ
ttt-admin.roles.clear: ล้างรายการ เพื่ออนุญาตทุกคน
ttt-admin.cooldown: ให้สมาชิกรอก่อนท้าครั้งถัดไป
ttt-admin.cooldown.seconds: เวลารอเป็นวินาที หรือ 0 ถ้าไม่ต้องรอ
ttt-admin.one-game: ให้เล่นได้ทีละเกมในแต่ละช่องแชท
ttt-admin.one-game.enabled: ใช้ข้อจำกัดนี้หรือไม่
ttt-admin.clock: ตั้งเวลาปกติต่อตา
ttt-admin.clock.seconds: จำนวนวินาทีต่อตา (ไม่ระบุคือค่าเริ่มต้นของบอท)
ttt-admin.language: ตั้งภาษาของกระดาน
ttt-admin.language.language: ภาษา (ไม่ระบุคือภาษาของเซิร์ฟเวอร์)
ttt-admin.hints: อนุญาตหรือห้ามใช้คำใบ้
ttt-admin.hints.enabled: อนุญาตให้ใช้คำใบ้หรือไม่
ttt-admin.emoji: แสดงเครื่องหมายเป็นอีโมจิ
ttt-admin.emoji.x: อีโมจิสำหรับ X (ไม่ระบุคือตัวอักษร)
ttt-admin.emoji.o: อีโมจิสำหรับ O (ไม่ระบุคือตัวอักษร)
ttt-admin.end: ยุติเกมในช่องแชทนี้โดยไม่มีผลแพ้ชนะ
ttt-admin.end.player: ผู้เล่นคนใดคนหนึ่งในเกมนั้น
ttt-admin.reset: ลบบันทึกและตารางอันดับของเซิร์ฟเวอร์นี้

shape.line: เส้นตรง
side.random: สุ่ม
level.easy: ง่าย
level.medium: ปานกลาง
level.hard: ยาก
level.perfect: ไร้ที่ติ
pace.blitz: บลิตซ์
pace.normal: ปกติ
pace.daily: รายวัน
period.month: เดือนนี้
period.all_time: ตลอดกาล
