// Package backups makes one backup of the database a day, and deletes the oldest.
package backups

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// checkInterval is how often Run looks whether the day's backup exists, and so how soon a failed one is tried again.
const checkInterval = time.Hour

// Daily is a series of backups, named like tttbot.db.daily-2026-01-31 after the day in UTC.
// The files are its only state, so a restart neither repeats nor skips a day.
type Daily struct {
	// Folder is created if need be. Other files in it are left alone.
	Folder string
	// Name is the database's file name, with which each backup's name starts.
	Name string
	// Keep is the number of backups to keep, at least 1.
	Keep int
	// Write writes a backup to a new file.
	Write func(ctx context.Context, path string) error
}

// Run makes the day's backup now if it is missing, and then each day's, until ctx ends. It only logs failures.
func (d Daily) Run(ctx context.Context, log *slog.Logger) {
	for tick := time.Tick(checkInterval); ; {
		if err := d.backUp(ctx, log, time.Now()); err != nil && ctx.Err() == nil {
			log.Error("the daily backup failed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
	}
}

// backUp deletes old backups only once the new one exists.
func (d Daily) backUp(ctx context.Context, log *slog.Logger, now time.Time) error {
	if err := os.MkdirAll(d.Folder, 0o700); err != nil {
		return err
	}
	days, err := d.days()
	if err != nil {
		return err
	}
	today := now.UTC().Format(time.DateOnly)
	if !slices.Contains(days, today) {
		if err := d.Write(ctx, d.path(today)); err != nil {
			return err
		}
		log.Info("made the daily backup", "file", d.path(today))
	}

	others := slices.DeleteFunc(days, func(day string) bool { return day == today })
	for _, day := range others[:max(len(others)-(d.Keep-1), 0)] {
		if err := os.Remove(d.path(day)); err != nil {
			return err
		}
	}
	return nil
}

// Latest returns the path of the newest backup. It fails if that is from before yesterday, or if there is none.
func (d Daily) Latest(now time.Time) (string, error) {
	days, err := d.days()
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return "", err
	}
	const cure = `the running bot makes one, so start it, or look for "the daily backup failed" in its log`
	if len(days) == 0 {
		return "", fmt.Errorf("there is no daily backup in %s yet: %s", d.Folder, cure)
	}
	last := days[len(days)-1]
	if last < now.UTC().AddDate(0, 0, -1).Format(time.DateOnly) {
		return "", fmt.Errorf("the last daily backup in %s is from %s: %s", d.Folder, last, cure)
	}
	return d.path(last), nil
}

// days lists the dates of the backups that exist, oldest first.
func (d Daily) days() ([]string, error) {
	entries, err := os.ReadDir(d.Folder)
	var days []string
	for _, entry := range entries {
		day, named := strings.CutPrefix(entry.Name(), d.prefix())
		if _, err := time.Parse(time.DateOnly, day); named && err == nil {
			days = append(days, day)
		}
	}
	return days, err
}

func (d Daily) prefix() string { return d.Name + ".daily-" }

func (d Daily) path(day string) string { return filepath.Join(d.Folder, d.prefix()+day) }
