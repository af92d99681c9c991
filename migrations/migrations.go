// Package migrations holds the database's schema as numbered SQL files, which SQLite
// and PostgreSQL both accept. A released file never changes: add the next number.
package migrations

import (
	"embed"
	"io/fs"
)

//go:embed *.sql
var files embed.FS

// Files returns the migrations, in goose's format.
func Files() fs.FS { return files }
