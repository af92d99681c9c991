# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: ยอมแพ้
button.another: ข้อใหม่
button.share_puzzle: แชร์
button.try_puzzle: ลองปริศนานี้
puzzle.daily: ปริศนาประจำวันที่ {{.Date}}
puzzle.practice: ปริศนาฝึกซ้อม
puzzle.task: "**X เดินและชนะใน {{.Count}} ตา**"
puzzle.explained: คุณเล่นเป็น X และนับเฉพาะตาของคุณ ตาแรกที่ชนะมีเพียงตาเดียว
puzzle.right: "**{{.Cell}}** ถูกต้อง O ตอบด้วย **{{.Reply}}**"
puzzle.too_slow: "**{{.Cell}}** ชนะช้าเกินไป: O ตอบด้วย **{{.Reply}}** และยื้อได้นานขึ้น ลองอีกครั้ง"
puzzle.only_draws: "**{{.Cell}}** ไม่ชนะ: O ตอบด้วย **{{.Reply}}** และยันเสมอได้ ลองอีกครั้ง"
puzzle.loses: "**{{.Cell}}** ทำให้ O ชนะ: {{.Moves}} ลองอีกครั้ง"
puzzle.solved_at_once: แก้ปริศนาได้ในครั้งแรก
puzzle.solved: แก้ปริศนาได้ใน {{.Count}} ครั้ง
puzzle.solution: คุณยอมแพ้แล้ว **เฉลย:** {{.Moves}}
puzzle.choose_length: ข้อใหม่ โดยเลือกจำนวนตาเอง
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
