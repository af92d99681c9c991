package backups_test

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/backups"
)

// Fake time starts at midnight on 2000-01-01.
const day = 24 * time.Hour

func touch(_ context.Context, path string) error { return os.WriteFile(path, nil, 0o600) }

// runFor returns what was logged.
func runFor(t *testing.T, d backups.Daily, duration time.Duration) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), duration)
	defer cancel()
	var log strings.Builder
	d.Run(ctx, slog.New(slog.NewTextHandler(&log, nil)))
	return log.String()
}

func filesIn(t *testing.T, folder string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestEachDayGetsOneBackupThroughRestartsAndOnlyTheOldestGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := backups.Daily{Folder: filepath.Join(t.TempDir(), "new"), Name: "a.db", Keep: 2, Write: touch}
		log := runFor(t, d, time.Minute)
		others := []string{"a.db", "a.db.daily-1999-01-01.gz", "a.db.daily-notes", "b.db.daily-1999-01-01"}
		for _, name := range others {
			require.NoError(t, touch(t.Context(), filepath.Join(d.Folder, name)))
		}
		log += runFor(t, d, time.Minute) + runFor(t, d, 4*day+time.Minute)

		assert.Equal(t, 5, strings.Count(log, "made the daily backup"))
		assert.ElementsMatch(t, append(others, "a.db.daily-2000-01-04", "a.db.daily-2000-01-05"), filesIn(t, d.Folder))
	})
}

func TestWhileBackupsFailTheOldOnesStayAndLatestSaysSo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := backups.Daily{Folder: t.TempDir(), Name: "a.db", Keep: 1, Write: touch}
		_, err := d.Latest(time.Now())
		require.ErrorContains(t, err, "no daily backup")
		runFor(t, d, time.Minute)
		latest, err := d.Latest(time.Now().Add(day))
		require.NoError(t, err)
		assert.Equal(t, filepath.Join(d.Folder, "a.db.daily-2000-01-01"), latest)

		d.Write = func(context.Context, string) error { return errors.New("no room") }
		assert.Equal(t, 25, strings.Count(runFor(t, d, 2*day+time.Minute), "no room"), "one try an hour")
		assert.Equal(t, []string{"a.db.daily-2000-01-01"}, filesIn(t, d.Folder))
		_, err = d.Latest(time.Now())
		require.ErrorContains(t, err, "is from 2000-01-01")
	})
}
