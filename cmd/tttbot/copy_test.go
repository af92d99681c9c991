package main

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tttbot/internal/testkit/storagetest"
	"tttbot/storage"
)

func TestCopyWaitsForTheBotToStopAndListsTheTables(t *testing.T) {
	from, to := storagetest.SQLite(t), storagetest.Postgres(t)
	running, err := storage.Open(t.Context(), from)
	require.NoError(t, err)
	assertToolOutput(t, tttbotCommand(t, nil, "copy", from, to), exitSetup, "another tttbot is already using")
	require.NoError(t, running.Close())
	assertToolOutput(t, tttbotCommand(t, nil, "copy", from, to), 0, " 0 games\n")
	assertToolOutput(t, tttbotCommand(t, []string{"TTT_DATABASE=" + from}, "copy", storagetest.Postgres(t)), 0, "Every row of "+from)
}
