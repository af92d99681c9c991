# Model-made translation of ../en-US/access.yaml. docs/languages.md says how to correct it.

ping.accepted: "{{.User}}, {{.Opponent}} đã nhận lời thách đấu của bạn."
ping.your_move: "{{.User}}, đến lượt bạn trong ván với {{.Opponent}}. Hết giờ: {{.When}}."
ping.challenged: "{{.User}}, {{.Opponent}} thách đấu cờ ca-rô với bạn."
ping.started: "{{.User}}, ván tiếp theo của bạn với {{.Opponent}} đã bắt đầu."
ping.started_both: "{{.User}} và {{.Other}}, ván của hai bạn đã bắt đầu."
ping.rematch: "{{.User}}, {{.Opponent}} muốn tái đấu với bạn."
ping.open: "Đến ván đấu"

access.made_private: "Ở đây Discord chỉ hiện tin nhắn của mình cho riêng bạn, nên mình không thể bắt đầu ván với người khác hay đăng bàn cờ của ván đó. Bạn cần các quyền Gửi Tin Nhắn và Sử Dụng Ứng Dụng Bên Ngoài trong kênh này, hoặc quản trị viên có thể thêm mình vào máy chủ."

thread.players: "{{.Challenger}} đấu với {{.Opponent}}"
thread.starting: Đang tạo chủ đề cho ván này…
thread.link: Bàn cờ ở trong {{.Thread}}.
thread.forbidden: Các ván trong {{.Channel}} không có chủ đề, vì ở đó mình cần các quyền Xem Kênh, Tạo Chủ Đề Công Khai và Gửi Tin Nhắn Trong Chủ Đề.
thread.impossible: Các ván trong {{.Channel}} không có chủ đề, vì loại kênh đó không hỗ trợ chủ đề.
thread.too_many: Ván gần nhất trong {{.Channel}} không có chủ đề, vì máy chủ có quá nhiều chủ đề đang hoạt động.
thread.refused: Ván gần nhất trong {{.Channel}} không có chủ đề, vì Discord đã không tạo.
