# Model-made translation of en-US.yaml. docs/languages.md says how to correct it.
working: รอสักครู่…
someone: อดีตผู้เล่น
apology: ขออภัย เกิดข้อผิดพลาดที่ฝั่งบอท ไม่มีข้อมูลสูญหาย โปรดลองอีกครั้งในอีกสักครู่

time.seconds: "{{.Count}} วินาที"
time.minutes: "{{.Count}} นาที"
time.hours: "{{.Count}} ชั่วโมง"

count.games: "{{.Count}} เกม"
count.players: ผู้เล่น {{.Count}} คน
list.more: …และอีก {{.Count}}

goal.line: เรียง {{.Count}} ตัว
goal.l: เรียงเป็นตัว L
goal.l_explained: ตัว L คือเรียงสามตัวในแนวนอนหรือแนวตั้ง แล้วต่ออีกหนึ่งตัวเป็นมุมฉากที่ปลายด้านใดก็ได้
swap.explained: "**สลับฝ่าย:** หลัง X เดินตาแรก ผู้เล่นคนที่สองกด “สลับฝ่าย” เพื่อเล่นเป็น X แทนได้ แล้วผู้เล่นคนแรกจะเดินต่อเป็น O"

button.accept: รับคำท้า
button.decline: ปฏิเสธ
button.cancel: ยกเลิก
button.computer: เล่นกับคอม
button.hint: คำใบ้
button.costly_hint: คำใบ้ (ไม่ได้คะแนน)
button.show_all: ดูทั้งหมด
button.resign: ยอมแพ้
button.confirm_resign: ใช่ ยอมแพ้
button.resign_match: ยอมแพ้ทั้งแมตช์
button.abort: ยกเลิกเกม
button.confirm_abort: ใช่ ยกเลิกเกม
button.keep_playing: เล่นต่อ
button.swap: สลับฝ่าย
button.make_fair: ปรับให้ยุติธรรม
button.next_level: "ระดับถัดไป: {{.Level}}"
button.offer_draw: ขอเสมอ
button.accept_draw: ยอมเสมอ ({{.Mark}})
button.undo: ย้อนตา
button.rematch: รีแมตช์
button.review: ทบทวน
button.share: แชร์
button.retry: ลองใหม่จากตรงนี้
button.retry_move: ลองใหม่จากตาที่ {{.Number}}
button.retry_swap: เลือกใหม่ว่าจะสลับฝ่ายไหม
button.previous: ก่อนหน้า
button.next: ถัดไป
button.confirm_erase: ใช่ ลบเลย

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

board.hinted: ใช้คำใบ้แล้ว
board.turn: "**ตาของ {{.Mark}}:** {{.User}}"
board.thinking: "{{.User}} กำลังคิด…"
board.last_move: "ตาล่าสุด: {{.Mark}} {{.Cell}}"
board.no_move: ยังไม่มีการเดิน
board.swapped: "{{.User}} สลับฝ่ายและรับช่วง {{.Cell}}"
board.deadline: หมดเวลา {{.When}}
board.series: "เกมที่ {{.Number}} ของซีรีส์: {{.Score}}"
board.draw_offered: "{{.User}} ขอเสมอ"
board.rematch_offered: "{{.User}} ขอรีแมตช์"
board.gone: ข้อความนั้นเพิ่งถูกแทนที่หรือลบไป ดูลิงก์ไปยังเกมของคุณได้ด้วย `/ttt games`

words.row: "แถว {{.Number}}: {{.Cells}}"
words.empty: ว่าง

match.score: "เกมที่ {{.Number}} จาก {{.Games}}: {{.Score}}"
match.won: "{{.Winner}} ชนะแมตช์"
match.resigned: "{{.Winner}} ชนะแมตช์เพราะคู่แข่งยอมแพ้"
match.tied: แมตช์นี้เสมอกัน
match.called_off: แมตช์นี้ถูกยกเลิก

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
points.no_result: "ไม่ได้คะแนน: เกมนี้ไม่มีผลแพ้ชนะ"
points.computer: เล่นกับคอมพิวเตอร์ไม่ได้คะแนน
points.unfair: "ไม่ได้คะแนน: มีฝ่ายหนึ่งบังคับชนะได้"
points.pair_limit: "ไม่ได้คะแนน: วันนั้นคู่นี้เล่นกันครบ {{.Games}} เกมแล้ว"
points.winner_left: "ไม่ได้คะแนน: ผู้ชนะออกไปก่อนจะได้เล่นอีกฝั่ง"
points.unknown: คะแนนของเกมนี้ไม่ได้บันทึกแยกไว้

resign.ask: ยอมแพ้เกมนี้ไหม? จะนับเป็นการแพ้
resign.done: คุณยอมแพ้แล้ว
resign.kept: เกมดำเนินต่อ
abort.ask: ยกเลิกเกมนี้ไหม? เกมจะจบโดยไม่มีผลแพ้ชนะและไม่มีคะแนน
abort.owes_other_side: "เกมก่อนคุณได้เล่นฝั่งที่ได้เปรียบ ถ้าคุณชนะเกมนั้นแล้วออกตอนนี้ คะแนนนั้นจะถูกยกเลิก"
abort.done: คุณยกเลิกเกมแล้ว
forget.ask: ลบสถิติ ประวัติ คะแนน ปริศนา และคำท้าของคุณในทุกเซิร์ฟเวอร์และ DM ไหม? ผลการแข่งของคู่แข่งจะยังอยู่โดยไม่มีชื่อคุณ ลบแล้วกู้คืนไม่ได้
forget.done: ลบข้อมูลของคุณออกจากบันทึกแล้ว
reset.ask: ลบทุกเกมที่จบแล้วในเซิร์ฟเวอร์นี้ พร้อมสถิติและคะแนนทั้งหมดไหม? การตั้งค่าและเกมที่กำลังเล่นจะยังอยู่ ลบแล้วกู้คืนไม่ได้
reset.done: ลบบันทึกของเซิร์ฟเวอร์นี้แล้ว
erase.ask: ลบคะแนนทั้งหมดของ {{.User}} ในเซิร์ฟเวอร์นี้ไหม? เกมที่เคยเล่นจะยังอยู่ในประวัติ ลบแล้วกู้คืนไม่ได้
erase.done: ลบคะแนนของผู้เล่นคนนั้นแล้ว
erase.begun: เริ่มลบแล้ว อาจใช้เวลาสักพัก แต่จะเสร็จเองโดยอัตโนมัติ
end.done: ยุติเกมนั้นแล้ว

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
history.title: เกมของคุณ
leaderboard.month: ตารางอันดับเดือนนี้
leaderboard.last_month: ตารางอันดับเดือนที่แล้ว
leaderboard.all_time: ตารางอันดับตลอดกาล
leaderboard.points: "{{.Count}} คะแนน"
leaderboard.empty: ยังไม่มีใครติดอันดับ เล่นกับคนอื่นด้วย `/ttt new`
leaderboard.scoring: "ในเกมที่ยุติธรรม แข่งกับคน และไม่ใช้คำใบ้: ชนะได้ {{.Win}} คะแนน เสมอได้ {{.Draw}} คะแนน นับเฉพาะ {{.Games}} เกมแรกของแต่ละคู่ในแต่ละวัน"
leaderboard.ties: ถ้าคะแนนเท่ากัน คนที่เล่นน้อยเกมกว่าจะได้อันดับสูงกว่า
leaderboard.announcement: ผู้เล่นเกม XO อันดับต้นประจำเดือน {{.Month}}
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
settings.language: ภาษาของกระดาน
settings.servers_own: ตามเซิร์ฟเวอร์
settings.hints: คำใบ้
settings.marks: เครื่องหมาย
settings.announce: สามอันดับแรกประจำเดือน
settings.on: เปิด
settings.off: ปิด
settings.note: การเปลี่ยนแปลงมีผลกับเกมใหม่

button.join: เข้าร่วม
button.leave: ออก
button.my_place: อันดับของฉัน
button.stop_arena: หยุด (แอดมิน)
button.confirm_stop: ใช่ หยุดเลย
arena.title: อารีนาเกม XO
arena.invitation: เข้าร่วมหรือออกได้ทุกเมื่อ เมื่อคุณว่าง บอทจะหาคู่แข่งให้และแท็กคุณพร้อมกระดาน
arena.two_games: "**สองเกม:** กระดานนี้ X บังคับชนะได้ แต่ละคู่จึงเล่นฝ่ายละหนึ่งครั้ง ใครไม่เล่นเกมที่สองจะแพ้เกมนั้น"
arena.empty: ยังไม่มีใครเข้าร่วม
arena.has_left: ออกแล้ว
arena.paused_note: ถูกพักเพราะทำให้เกมถูกยกเลิก กด “เข้าร่วม” เพื่อเล่นต่อ
arena.scoring: ชนะได้ {{.Win}} คะแนน เสมอได้ {{.Draw}} คะแนน ตกลงเสมอกันไม่ได้
arena.ties: ถ้าคะแนนเท่ากัน ให้คนที่ชนะมากกว่านำ ถัดมาคือคนที่ได้คะแนนนั้นก่อน แล้วจึงเป็นคนที่เข้าร่วมก่อน
arena.ends: "**อารีนาจะจบ {{.When}}** เกมที่ยังเล่นอยู่ตอนนั้นยังนับคะแนน"
arena.ending: "**ไม่มีการจับคู่ใหม่แล้ว** จะประกาศผู้ชนะเมื่อเกมที่เหลือจบลง"
arena.winner: "{{.Winner}} ชนะ"
arena.no_winner: อารีนาจบแล้ว ไม่มีผู้ชนะเพราะไม่มีใครได้คะแนน
arena.joined: คุณเข้าร่วมอารีนาแล้ว
arena.left: คุณออกจากอารีนาแล้ว คะแนนของคุณยังอยู่ และเกมที่เริ่มไปแล้วยังนับคะแนน กด “เข้าร่วม” เพื่อกลับมา
arena.place: "**อันดับ {{.Place}} จาก {{.Players}}**"
arena.no_place: คุณไม่มีอันดับในอารีนานี้
arena.you_wait: บอทจะแท็กคุณพร้อมกระดานทันทีที่หาคู่แข่งได้
arena.you_are_busy: คุณมีเกมอื่นอยู่ในช่องแชทนี้ บอทจะหาคู่แข่งให้เมื่อเกมนั้นจบ
arena.you_play: คุณมีเกมอารีนาที่กำลังเล่นอยู่ ดูลิงก์ได้ด้วย `/ttt games`
arena.you_are_paused: คุณถูกพัก เพราะยกเลิกเกมล่าสุดหรือเดินตาแรกไม่ทันเวลา กด “เข้าร่วม” เพื่อเล่นต่อ
arena.ask_stop: หยุดอารีนานี้เลยไหม? เกมที่กำลังเล่นจะเล่นต่อจนจบและนับคะแนน แล้วจึงประกาศผู้ชนะ
arena.stopped: หยุดอารีนาแล้ว ข้อความของอารีนาจะประกาศผู้ชนะเมื่อไม่มีเกมที่เล่นอยู่
arena.game: เกมอารีนา
arena.counted: ผลนี้นับในอารีนา ไม่ว่าจะได้คะแนนในตารางอันดับหรือไม่
arena.forfeited: ในอารีนา เกมที่สองนับว่า {{.User}} แพ้
arena.paused: "{{.User}} จะไม่ได้เล่นเกมอารีนาอีกจนกว่าจะกด “เข้าร่วม” อีกครั้ง"
refusal.arena_duration: อารีนาจัดได้ตั้งแต่ 1 ถึง 180 นาที โปรดเลือกเวลาในช่วงนี้
refusal.arena_no_access: บอทโพสต์กระดานที่นี่เองไม่ได้ โปรดเพิ่มบอทเข้าเซิร์ฟเวอร์นี้ ให้สิทธิ์ “ดูช่อง” และ “ส่งข้อความ” ที่นี่ (ในเธรดคือ “ส่งข้อความในเธรด”) แล้วลองอีกครั้ง
refusal.arena_not_listed: ช่องแชทนี้ไม่อนุญาตให้เล่น อนุญาตด้วย `/ttt-admin channels` หรือจัดอารีนาในช่องแชทที่อนุญาตแล้ว
refusal.arena_occupied: ช่องแชทนี้มีอารีนาอยู่แล้ว รอให้เกมสุดท้ายจบ หยุดอารีนานั้น หรือใช้ช่องแชทอื่น
refusal.arena_over: อารีนานั้นจบแล้ว คุณยังเล่นได้ด้วย `/ttt new`
refusal.arena_not_found: อารีนานั้นจบแล้ว และไม่ได้ถูกเก็บไว้แล้ว
refusal.arena_full: ขออภัย อารีนานี้เต็มแล้ว คุณยังเล่นได้ด้วย `/ttt new`
refusal.arena_joined: คุณอยู่ในอารีนานี้แล้ว บอทจะแท็กคุณทุกครั้งที่มีกระดานใหม่
refusal.arena_not_joined: คุณไม่ได้อยู่ในอารีนานี้ กด “เข้าร่วม” เพื่อร่วมเล่น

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
hint.cost: คุณใช้คำใบ้ จึงไม่ได้คะแนนจากเกมนี้
hint.stops: คู่แข่งเกือบเรียง {{.Cells}} ได้ครบแล้ว
hint.threats: ตาหน้าคุณชนะได้ด้วย {{.Cells}} แล้วแต่ว่าช่องไหนยังว่าง
hint.main_line: "ถ้าคู่แข่งกันได้ดีที่สุด เกมจะเป็นดังนี้: {{.Moves}}"
hint.either: "{{.Others}} หรือ {{.Last}}"
hint.for_first_move: คำใบ้นี้สำหรับตาแรก
hint.for_move: คำใบ้นี้สำหรับตาที่ {{.Number}} หลังจาก {{.Mark}} ลง {{.Cell}}
hint.opening_draws: "**{{.Cell}}** รักษาผลเสมอไว้ได้ ไม่ว่าคู่แข่งจะสลับฝ่ายหรือไม่"
hint.avoid_strong_opening: ตาเปิดที่ชนะจะย้อนมาทำร้ายคุณ เพราะคู่แข่งสลับฝ่ายมารับช่วงได้
hint.every_opening_loses: "ถ้าคู่แข่งเล่นไม่พลาด ตาเปิดทุกแบบบนกระดานนี้จะแพ้: เปิดดีคู่แข่งก็สลับฝ่าย เปิดไม่ดีคู่แข่งก็เอาชนะได้"
hint.swap_wins: กด **สลับฝ่าย** เพื่อรับช่วง **{{.Cell}}** แล้วคุณจะชนะใน {{.Count}} ตา ไม่ว่าคู่แข่งจะกันอย่างไร
hint.swap_draws: สลับฝ่ายก็รักษาผลเสมอไว้ได้เช่นกัน
hint.swap_loses: อย่าสลับฝ่าย เพราะคุณจะรับช่วงตาเปิดที่แพ้
hint.legend_opening: ตาเปิดที่ชนะจะนับเป็นแพ้ในที่นี้ เพราะคู่แข่งสลับฝ่ายมารับช่วงได้
hint.legend_swap: ค่าเหล่านี้สำหรับการเดินเป็น O โดยไม่สลับฝ่าย

review.title: ทบทวนเกม
review.picture: "กระดานพร้อมเลขลำดับตาเดินและจุดที่เดินพลาด บันทึกเกม: {{.Game}}"
review.lost_for_o: ถ้าคู่แข่งเล่นไม่พลาด {{.User}} จะแพ้ตั้งแต่ต้นบนกระดานนี้ เพราะ X บังคับชนะได้ทุกครั้ง
review.lost_for_opener: ถ้าคู่แข่งเล่นไม่พลาด {{.User}} จะแพ้ตั้งแต่ต้นบนกระดานนี้ เพราะเมื่อสลับฝ่ายได้ ผู้เล่นคนที่สองบังคับชนะได้ทุกครั้ง
review.swapped: "{{.First}} เปิดเกมด้วย {{.Cell}} แล้ว {{.Second}} สลับฝ่ายมาเล่นเป็น X"
review.preset: เกมนี้เป็นการลองใหม่ โดยเริ่มด้วย {{.Count}} ตาจากเกมก่อน ซึ่งไม่ได้ประเมินในที่นี้
review.move: "**ตาที่ {{.Number}}: {{.Cell}}** โดย {{.User}}"
review.wrong_swap: "**สลับฝ่ายเพื่อรับช่วง {{.Cell}}** โดย {{.User}}"
review.allowed_win_now: เปิดทางให้คู่แข่งชนะทันทีด้วย {{.Cell}}
review.allowed_win: เปิดทางให้คู่แข่งบังคับชนะใน {{.Count}} ตา โดยเริ่มที่ {{.Cell}}
review.allowed_draw: เปิดทางให้คู่แข่งยันเสมอด้วย {{.Cell}}
review.allowed_swap: เปิดทางให้คู่แข่งสลับฝ่ายมารับช่วงตาเปิดที่ชนะ
review.missed_draw: ถ้าลง {{.Cells}} จะยังเสมอ
review.missed_win_now: ถ้าลง {{.Cell}} จะชนะทันที
review.missed_win_later: ถ้าลง {{.Cell}} จะชนะใน {{.Count}} ตา
review.missed_swap: ถ้าสลับฝ่ายมารับช่วง {{.Cell}} จะชนะใน {{.Count}} ตา
review.left_out: มีตาที่พลาดอีก {{.Count}} ตาซึ่งแสดงไม่พอ กด “วิเคราะห์” เพื่อดูทั้งเกม
review.flawless: ไม่มีตาใดทำให้ผลต่างไปจากการเล่นที่ดีที่สุด
review.ended_level: ตอนจบเกม ไม่มีฝ่ายใดบังคับชนะได้
review.ended_winning: ตอนจบเกม {{.User}} บังคับชนะได้ใน {{.Count}} ตา
review.shared_by: แชร์โดย {{.User}}
review.shared: โพสต์ผลทบทวนในช่องแชทแล้ว
review.share_again: คุณเพิ่งกด “แชร์” ไป จะแชร์ผลทบทวนนี้ได้อีกครั้ง {{.When}}
review.retry_note: นี่คือการลองใหม่จากเกมก่อน เป็นการฝึกซ้อมและไม่นับในสถิติของคุณ
review.resign_retry: ยอมแพ้เกมที่ลองใหม่นี้ไหม? จะไม่นับเป็นการแพ้

help.title: เกม XO
help.start: "**ลองแบบนี้ก่อน:** ใช้ `/ttt new` แล้วกด **เล่นกับคอม** หรือรอให้มีคนรับคำท้า เมนูบนคำท้ามีกระดานที่ใหญ่กว่าให้เลือก ลอง 5×5 แบบเรียงสี่ตัวดูสิ"
help.puzzle: "**ทุกวัน:** `/ttt puzzle` มีรูปเกมใหม่ให้หาทางชนะ"
help.rules: X เดินก่อน เรียงเป็นเส้นในแนวนอน แนวตั้ง หรือแนวทแยงเพื่อชนะ หรือเรียงเป็นตัว L ในบางกระดาน ถ้าหมดเวลาจะถือว่าแพ้
help.orders: กระดาน 5×5 มีลำดับการลงจนเต็มได้ {{.Number}} แบบ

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

button.analyze: วิเคราะห์
button.first: ต้นเกม
button.back: ย้อน
button.forward: ถัดไป
button.last: ท้ายเกม
analysis.title: การวิเคราะห์
analysis.to_move: "**ตาของ {{.Mark}}**"
analysis.winning: "**ตาของ {{.Mark}}** ฝ่าย {{.Mark}} ชนะใน {{.Count}} ตา"
analysis.losing: "**ตาของ {{.Mark}}** ฝ่าย {{.Opponent}} ชนะใน {{.Count}} ตา"
analysis.even: "**ตาของ {{.Mark}}** ถ้าเล่นดีที่สุดจะเสมอกัน"
analysis.won: "**{{.Mark}} ชนะแล้ว**"
analysis.drawn: "**เสมอกัน**"
analysis.next_move: "ตาถัดไป: {{.Mark}} {{.Cell}}"
analysis.variation: คุณเดินต่างจากเกมจริงแล้ว
analysis.playing: คุณกำลังเล่นกติกานี้กับคนอื่นอยู่ จึงวิเคราะห์ไม่ได้จนกว่าเกมนั้นจะจบ ดูว่าเกมอยู่ที่ไหนด้วย `/ttt games`
analysis.daily_puzzle: รูปเกมนั้นจะเฉลยปริศนาของวันนี้ โปรดแก้หรือยอมแพ้ก่อนด้วย `/ttt puzzle`

position.examples: ระบุกติกา เช่น `4x4/L` บันทึกเกม เช่น `3x3/3 b2 b1` หรือกระดาน เช่น `3x3/3 .O./.X./...`
position.too_long: ข้อความยาวเกินไป พิมพ์ได้ไม่เกิน {{.Limit}} ตัวอักษร
position.no_variant: ข้อความต้องขึ้นต้นด้วยกติกา คือจำนวนแถว จำนวนคอลัมน์ และจำนวนที่ต้องเรียง เช่น `4x5/4`
position.bad_size: ขนาดของกติกานั้นอยู่นอกช่วง กระดานมีได้ 3 ถึง 5 แถว และ 3 ถึง 5 คอลัมน์
position.bad_length: จำนวนที่ต้องเรียงใช้ไม่ได้ ต้องอยู่ระหว่าง 3 ถึงความยาวด้านที่ยาวกว่าของกระดาน
position.no_room_for_l: ตัว L ต้องใช้กระดานใหญ่กว่า 3×3
position.bad_board: บอทอ่านกระดานนั้นไม่ได้ เขียนแต่ละแถวให้ยาวเท่ากันด้วย `X` `O` และ `.` แล้วคั่นแถวด้วย `/`
position.size_differs: จำนวนแถวและคอลัมน์ของกระดานนั้นไม่ตรงกับกติกาที่ระบุ
position.mark_count: "กระดานนั้นเกิดขึ้นจริงไม่ได้: X เดินก่อน จึงต้องมี X เท่ากับ O หรือมากกว่าหนึ่งตัว"
position.both_won: "กระดานนั้นเกิดขึ้นจริงไม่ได้: ทั้ง X และ O ชนะแล้ว"
position.played_after_win: "กระดานนั้นเกิดขึ้นจริงไม่ได้: มีการเดินต่อหลังจากมีผู้ชนะแล้ว"
position.not_a_cell: ตาที่ {{.Number}} ไม่ใช่ชื่อช่อง ชื่อช่องคือตัวอักษรคอลัมน์และเลขแถว เช่น `b2`
position.off_board: ตาที่ {{.Number}} อยู่นอกกระดาน
position.taken: ตาที่ {{.Number}} ลงในช่องที่ไม่ว่างแล้ว
position.move_after_end: ตาที่ {{.Number}} เดินหลังจากเกมจบแล้ว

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
refusal.not_playing: ผู้เล่นคนนั้นไม่มีเกมที่กำลังเล่นในช่องแชทนี้ ใช้คำสั่งนี้ในที่ที่เกมนั้นอยู่
refusal.not_manager: ต้องมีสิทธิ์จัดการเซิร์ฟเวอร์ โปรดติดต่อแอดมินของเซิร์ฟเวอร์นี้
refusal.list_full: รายการเต็มแล้ว โปรดนำบางรายการออกก่อน
refusal.bad_emoji: ใช้สิ่งนั้นเป็นอีโมจิไม่ได้ เลือกอีโมจิมาตรฐานหรืออีโมจิของเซิร์ฟเวอร์นี้เพียงตัวเดียว
refusal.same_emoji: X และ O ต้องใช้อีโมจิต่างกัน โปรดเปลี่ยนตัวใดตัวหนึ่ง
