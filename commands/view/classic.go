package view

import (
	"slices"

	"tttbot/commands/reply"
)

// classic lays out a message without Components V2, leaving out empty rows. A message that has a picture, or may
// get one, is classic: Discord's documentation disagrees with itself on uploads in V2, and no edit can leave V2.
// As an edit, it removes the rows and the picture that were there before.
func classic(content string, rows ...reply.Component) reply.Message {
	rows = slices.DeleteFunc(rows, func(r reply.Component) bool { return len(r.Components) == 0 })
	return reply.Message{Content: content, Components: append([]reply.Component{}, rows...), Attachments: []reply.Attachment{}}
}

// withPicture adds a picture to a classic message. The description is for those who cannot see it.
func withPicture(m reply.Message, description string, png []byte) reply.Message {
	m.Attachments = []reply.Attachment{{Filename: "position.png", Description: description, PNG: png}}
	return m
}
