// Package doubletap serves a script that keeps the second half of a double tap
// from doing something that the user did not mean.
package doubletap

import (
	"embed"
	"net/http"
)

//go:embed doubletap.js
var script embed.FS

// Register adds the route /doubletap.js, for a page to load as a module.
func Register(mux *http.ServeMux) { mux.Handle("GET /doubletap.js", http.FileServerFS(script)) }
