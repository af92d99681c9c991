package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"tttbot/internal/plumbing/textfile"
)

// savedTokenFile, in the working directory, holds the token that was typed in at the first run.
// It is read only if no setting gives a token.
const savedTokenFile = "tttbot.token"

// TokenIsSet reports whether a setting gives the token or its file. If none does, [Config.SaveToken] decides the token.
func (c Config) TokenIsSet() bool { return c.tokenFile != "" || (c.Token != "" && !c.tokenSaved) }

// WithToken returns c with a token as someone pasted it.
func (c Config) WithToken(pasted string) Config {
	c.Token = cleanToken(pasted)
	return c
}

// SaveToken keeps the token for later starts, in a file that only its owner can read. It returns the file's path.
func (c Config) SaveToken() (path string, err error) {
	if path, err = filepath.Abs(savedTokenFile); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(filepath.Dir(path), savedTokenFile+".*") // A new file, since an old one would keep its permissions.
	if err != nil {
		return "", err
	}
	defer os.Remove(file.Name())
	if err = restrictToOwner(file); err == nil {
		_, err = fmt.Fprintln(file, c.Token)
	}
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return "", err
	}
	return path, os.Rename(file.Name(), path)
}

// readSavedToken returns "" if no token has been saved.
func readSavedToken() (string, error) {
	text, err := textfile.Read(savedTokenFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("cannot read the saved token (%w): start tttbot as the user who saved it, or set DISCORD_TOKEN", err)
	}
	return cleanToken(text), nil
}
