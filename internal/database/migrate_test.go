package database_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/testkit/dbtest"
)

func TestNoMigrationRunsWithoutItsBackup(t *testing.T) {
	path := dbtest.FirstRelease(t)
	require.NoError(t, os.Mkdir(path+".schema-1", 0o700))
	before := dbtest.ContentOf(t, path)
	_, err := database.Open(t.Context(), path)
	require.ErrorContains(t, err, "back the database up before its upgrade")
	assert.Equal(t, before, dbtest.ContentOf(t, path))
}
