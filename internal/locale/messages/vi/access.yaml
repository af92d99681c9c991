# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} đã nhận lời thách đấu của bạn."
ping.your_move: "{{.User}}, đến lượt bạn. Hết giờ: {{.When}}."
ping.rematch: "{{.User}}, {{.Opponent}} muốn tái đấu với bạn."

thread.players: "{{.Challenger}} đấu với {{.Opponent}}"
thread.starting: Đang tạo chủ đề cho ván này…
thread.link: Bàn cờ ở trong {{.Thread}}.
thread.forbidden: Các ván trong {{.Channel}} không có chủ đề, vì ở đó mình cần các quyền Xem Kênh, Tạo Chủ Đề Công Khai và Gửi Tin Nhắn Trong Chủ Đề.
thread.impossible: Các ván trong {{.Channel}} không có chủ đề, vì loại kênh đó không hỗ trợ chủ đề.
thread.too_many: Ván gần nhất trong {{.Channel}} không có chủ đề, vì máy chủ có quá nhiều chủ đề đang hoạt động.
thread.refused: Ván gần nhất trong {{.Channel}} không có chủ đề, vì Discord đã không tạo.
