package bot

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/textproto"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
)

const jsonType = "application/json"

// callback is the body of an interaction's first response.
type callback[Data any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data Data                              `json:"data"`
}

type deferral struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

type suggestions struct {
	Choices []reply.Choice `json:"choices"`
}

// encode builds the request that r stands for, on behalf of from.
func encode(from origin, r reply.Reply) (request, error) {
	req := request{method: http.MethodPost, byInteraction: true}
	var payload any = &r.Message
	switch r.Kind {
	case reply.Answer:
		req.path = from.callbackPath()
		payload = callback[*reply.Message]{discordgo.InteractionResponseChannelMessageWithSource, &r.Message}
		if r.Then != nil {
			req.path += "?with_response=true"
		}
	case reply.Update:
		req.path = from.callbackPath()
		payload = callback[*reply.Message]{discordgo.InteractionResponseUpdateMessage, &r.Message}
	case reply.Defer:
		req.path = from.callbackPath()
		payload = callback[deferral]{discordgo.InteractionResponseDeferredChannelMessageWithSource, deferral{discordgo.MessageFlagsEphemeral}}
	case reply.Suggest:
		req.path = from.callbackPath()
		neverNull := append([]reply.Choice{}, r.Choices...)
		payload = callback[suggestions]{discordgo.InteractionApplicationCommandAutocompleteResult, suggestions{neverNull}}
	case reply.Revise:
		req.method, req.path = http.MethodPatch, from.originalPath()
	case reply.FollowUp:
		req.path = from.webhookPath()
	case reply.Edit:
		req = request{method: http.MethodPatch, path: messagePath(r.Target)}
	case reply.Delete:
		return request{method: http.MethodDelete, path: messagePath(r.Target)}, nil
	default:
		return req, fmt.Errorf("no such kind of reply: %d", r.Kind)
	}

	var err error
	req.contentType = jsonType
	if req.body, err = json.Marshal(payload); err != nil || len(r.Message.Attachments) == 0 {
		return req, err
	}
	return withUploads(req, r.Message.Attachments)
}

func messagePath(t reply.Target) string { return "/channels/" + t.Channel + "/messages/" + t.Message }

// withUploads turns a JSON request into a multipart one that carries the pictures.
func withUploads(req request, pictures []reply.Attachment) (request, error) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	add := func(disposition, contentType string, content []byte) error {
		part, err := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}})
		if err == nil {
			_, err = part.Write(content)
		}
		return err
	}
	if err := add(`form-data; name="payload_json"`, jsonType, req.body); err != nil {
		return req, err
	}
	for _, p := range pictures {
		if err := add(multipart.FileContentDisposition(fmt.Sprintf("files[%d]", p.ID), p.Filename), "image/png", p.PNG); err != nil {
			return req, err
		}
	}
	err := form.Close()
	req.contentType, req.body = form.FormDataContentType(), body.Bytes()
	return req, err
}
