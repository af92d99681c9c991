# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}} คำท้าของคุณได้รับการตอบรับจาก {{.Opponent}} แล้ว"
ping.your_move: "{{.User}} ถึงตาคุณแล้วในเกมกับ {{.Opponent}} จะหมดเวลา {{.When}}"
ping.challenged: "{{.User}} คุณได้รับคำท้าเกม XO จาก {{.Opponent}}"
ping.started: "{{.User}} เกมถัดไปของคุณกับ {{.Opponent}} เริ่มแล้ว"
ping.started_both: "{{.User}} และ {{.Other}} เกมของพวกคุณเริ่มแล้ว"
ping.rematch: "{{.User}} คุณได้รับคำขอรีแมตช์จาก {{.Opponent}}"
ping.open: "ไปที่เกม"

access.made_private: "ที่นี่ Discord แสดงข้อความของบอทให้คุณเห็นคนเดียว บอทจึงเริ่มเกมกับคนอื่นหรือโพสต์กระดานของเกมนั้นไม่ได้ คุณต้องมีสิทธิ์ “ส่งข้อความ” และ “ใช้แอปภายนอก” ในช่องแชทนี้ หรือให้แอดมินเพิ่มบอทเข้าเซิร์ฟเวอร์"

thread.players: "{{.Challenger}} พบ {{.Opponent}}"
thread.starting: กำลังสร้างเธรดสำหรับเกมนี้…
thread.link: กระดานอยู่ใน {{.Thread}}
thread.forbidden: เกมใน {{.Channel}} ไม่มีเธรด เพราะบอทต้องมีสิทธิ์ “ดูช่อง” “สร้างเธรดสาธารณะ” และ “ส่งข้อความในเธรด” ที่นั่น
thread.impossible: เกมใน {{.Channel}} ไม่มีเธรด เพราะช่องแชทประเภทนั้นมีเธรดไม่ได้
thread.too_many: เกมล่าสุดใน {{.Channel}} ไม่มีเธรด เพราะเซิร์ฟเวอร์มีเธรดที่ใช้งานอยู่มากเกินไป
thread.refused: เกมล่าสุดใน {{.Channel}} ไม่มีเธรด เพราะ Discord ไม่ได้สร้างให้
