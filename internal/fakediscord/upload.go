package fakediscord

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"strings"
)

const (
	maxFileSize    = 10 << 20
	maxRequestSize = 25 << 20
)

// upload is a request's body: JSON, perhaps with files.
type upload struct {
	json  []byte
	files []Attachment // The ID is the n of files[n].
}

func readUpload(contentType string, r io.Reader) (upload, *refusal) {
	data, err := io.ReadAll(io.LimitReader(r, maxRequestSize))
	kind, params, _ := mime.ParseMediaType(contentType)
	switch {
	case err != nil:
		return upload{}, &refusal{status: 400, message: "400: Bad Request"}
	case len(data) == 0 || kind == "application/json":
		return upload{json: data}, nil
	case kind == "multipart/form-data":
		return readParts(multipart.NewReader(bytes.NewReader(data), params["boundary"]))
	}
	return upload{}, invalid("Content-Type", "%q is neither JSON nor a form", contentType)
}

func readParts(form *multipart.Reader) (upload, *refusal) {
	var u upload
	for {
		part, err := form.NextPart()
		if errors.Is(err, io.EOF) {
			return u, nil
		} else if err != nil {
			return u, invalid("form", "%v", err)
		}
		data, err := io.ReadAll(part)
		n, isFile := strings.CutPrefix(part.FormName(), "files[")
		switch {
		case err != nil:
			return u, invalid("form", "%v", err)
		case part.FormName() == "payload_json":
			u.json = data
		case !isFile || part.FileName() == "":
			return u, invalid("form", "%q is neither payload_json nor files[n] with a filename", part.FormName())
		case len(data) > maxFileSize:
			return u, invalid("files", "%s is over 10 MiB", part.FileName())
		default:
			u.files = append(u.files, Attachment{ID: strings.TrimSuffix(n, "]"), Filename: part.FileName(), Data: data})
		}
	}
}

func (u upload) decode(into any) *refusal {
	if err := json.Unmarshal(u.json, into); err != nil {
		return invalid("body", "%v", err)
	}
	return nil
}
