package discord

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"net/url"
	"strings"

	"tttbot/commands/reply"
)

const jsonType = "application/json"

// request is one call to the API.
type request struct {
	method, path string
	// route is the path with placeholders for its ids. Rate limits apply to a route,
	// separately for each channel or token. A first response has none.
	route   string
	channel ID
	// token is the interaction's token in the path. A request that has one
	// needs no bot token, and is exempt from the global rate limit.
	token string

	payload  any // Sent as JSON, unless nil.
	pictures []reply.Attachment
	result   any // A pointer that receives the JSON answer, unless nil.
}

func channelRequest(method string, channel ID, suffix string) request {
	return request{method: method, path: "/channels/" + channel.String() + suffix, route: "/channels/{channel}" + suffix, channel: channel}
}

func messageRequest(method string, channel, message ID, suffix string) request {
	req := channelRequest(method, channel, "/messages/")
	req.path += message.String() + suffix
	req.route += "{message}" + suffix
	return req
}

func (c *Client) followUpRequest(token string) request {
	path := "/webhooks/" + c.application.String() + "/" + url.PathEscape(token)
	return request{method: http.MethodPost, path: path, route: "/webhooks/{token}", token: token}
}

// tokenRequest is about a follow-up or, if message is 0, about the first response.
func (c *Client) tokenRequest(method, token string, message ID) request {
	req := c.followUpRequest(token)
	req.method = method
	req.route += "/messages/{message}"
	if message == 0 {
		req.path += "/messages/@original"
	} else {
		req.path += "/messages/" + message.String()
	}
	return req
}

// with returns req with m as its body.
func (req request) with(m reply.Message) request {
	req.payload, req.pictures = &m, m.Attachments
	return req
}

// into returns req with a pointer that receives its answer.
func (req request) into(result any) request {
	req.result = result
	return req
}

// redact removes the interaction's token from text.
func (req request) redact(text string) string {
	if req.token == "" {
		return text
	}
	return strings.NewReplacer(req.token, "TOKEN", url.PathEscape(req.token), "TOKEN").Replace(text)
}

// encode returns the body: JSON, or a multipart form if there are pictures.
func (req request) encode() (body []byte, contentType string, err error) {
	if req.payload == nil {
		return nil, "", nil
	}
	payload, err := json.Marshal(req.payload)
	if err != nil || len(req.pictures) == 0 {
		return payload, jsonType, err
	}

	var buffer bytes.Buffer
	form := multipart.NewWriter(&buffer)
	add := func(disposition, contentType string, content []byte) {
		// Writing to a buffer cannot fail.
		part, _ := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}})
		_, _ = part.Write(content)
	}
	add(`form-data; name="payload_json"`, jsonType, payload)
	for _, p := range req.pictures {
		add(multipart.FileContentDisposition(fmt.Sprintf("files[%d]", p.ID), p.Filename), "image/png", p.PNG)
	}
	err = form.Close()
	return buffer.Bytes(), form.FormDataContentType(), err
}
