# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: ยอมแพ้
button.keep_trying: "ลองต่อ"
button.confirm_give_up: "ใช่ ยอมแพ้"
puzzle.ask_give_up: "ยอมแพ้ไหม? คุณจะเห็นเฉลย และวันนั้นจะไม่นับในสถิติแก้ปริศนาติดต่อกัน"
button.another: ข้อใหม่
button.share_puzzle: แชร์
button.try_puzzle: ลองปริศนานี้
puzzle.daily: ปริศนาประจำวันที่ {{.Date}}
puzzle.practice: ปริศนาฝึกซ้อม
puzzle.task: "**X เดินและชนะใน {{.Count}} ตา**"
puzzle.explained: คุณเล่นเป็น X และนับเฉพาะตาของคุณ ตาแรกที่ชนะมีเพียงตาเดียว
puzzle.defence_task: "**X เดินและรักษาผลเสมอ**"
puzzle.defence_explained: "O กำลังจะบังคับชนะ มีเพียงตาเดียวที่หยุดได้"
puzzle.right: "**{{.Cell}}** ถูกต้อง O ตอบด้วย **{{.Reply}}**"
puzzle.too_slow: "**{{.Cell}}** ชนะช้าเกินไป: O ตอบด้วย **{{.Reply}}** และยื้อได้นานขึ้น ลองอีกครั้ง"
puzzle.only_draws: "**{{.Cell}}** ไม่ชนะ: O ตอบด้วย **{{.Reply}}** และยันเสมอได้ ลองอีกครั้ง"
puzzle.loses: "**{{.Cell}}** ทำให้ O ชนะ: {{.Moves}} ลองอีกครั้ง"
puzzle.refutation_picture: "ในภาพ ? คือตาที่คุณเดิน และตัวเลขแสดงว่า O ชนะอย่างไร"
puzzle.danger_was: "อันตรายที่ตานี้กันไว้:"
puzzle.solved_at_once: แก้ปริศนาได้ในครั้งแรก
puzzle.solved: แก้ปริศนาได้ใน {{.Count}} ครั้ง
puzzle.solution: คุณยอมแพ้แล้ว **เฉลย:** {{.Moves}}
puzzle.choose: "เลือกกลยุทธ์หรือจำนวนตา"
puzzle.length: ชนะใน {{.Count}} ตา
puzzle.shared: "{{.User}} แก้ได้ใน {{.Count}} ครั้ง"
puzzle.streak: "**แก้ปริศนาติดต่อกัน:** {{.Count}} วัน"
puzzle.best_streak: "นานที่สุด: {{.Count}} วัน"
puzzle.total: "**ปริศนาประจำวัน:** แก้ได้ {{.Count}} ข้อ"
puzzle.today_unopened: ข้อของวันนี้ยังไม่ได้เริ่ม
puzzle.today_started: ข้อของวันนี้กำลังแก้อยู่
puzzle.today_solved: ข้อของวันนี้แก้ได้แล้ว
puzzle.today_given_up: ข้อของวันนี้ยอมแพ้แล้ว
puzzle.not_found: ปริศนานั้นไม่ได้ถูกเก็บไว้แล้ว เล่นข้อของวันนี้ด้วย `/ttt puzzle`
puzzle.just_shared: คุณเพิ่งแชร์ผลนี้ไป แชร์ได้อีกครั้งในอีกหนึ่งนาที
puzzle.no_match: "ไม่มีปริศนาฝึกซ้อมที่ตรงทั้งหัวข้อ รูปแบบ และจำนวนตานั้น ไม่ต้องระบุ `length` แล้วจะได้ปริศนาที่เหมาะกับระดับของคุณ"

button.practice: "ฝึก: {{.Theme}}"
puzzle.level: "{{.Theme}}: คุณอยู่ระดับ {{.Level}} จาก {{.Levels}}"
puzzle.most_missed: "**กลยุทธ์ที่มองข้ามบ่อยที่สุด:** {{.Theme}} {{.Count}} ครั้ง ฝึกได้ด้วย `/ttt puzzle theme`"
