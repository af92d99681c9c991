# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}} คำท้าของคุณได้รับการตอบรับจาก {{.Opponent}} แล้ว"
ping.your_move: "{{.User}} ถึงตาคุณแล้ว จะหมดเวลา {{.When}}"
ping.rematch: "{{.User}} คุณได้รับคำขอรีแมตช์จาก {{.Opponent}}"

thread.players: "{{.Challenger}} พบ {{.Opponent}}"
thread.starting: กำลังสร้างเธรดสำหรับเกมนี้…
thread.link: กระดานอยู่ใน {{.Thread}}
thread.forbidden: เกมใน {{.Channel}} ไม่มีเธรด เพราะบอทต้องมีสิทธิ์ “ดูช่อง” “สร้างเธรดสาธารณะ” และ “ส่งข้อความในเธรด” ที่นั่น
thread.impossible: เกมใน {{.Channel}} ไม่มีเธรด เพราะช่องแชทประเภทนั้นมีเธรดไม่ได้
thread.too_many: เกมล่าสุดใน {{.Channel}} ไม่มีเธรด เพราะเซิร์ฟเวอร์มีเธรดที่ใช้งานอยู่มากเกินไป
thread.refused: เกมล่าสุดใน {{.Channel}} ไม่มีเธรด เพราะ Discord ไม่ได้สร้างให้
