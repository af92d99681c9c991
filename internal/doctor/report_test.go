package doctor_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/doctor"
)

func TestOnlyARequiredCheckFailsTheReport(t *testing.T) {
	var out strings.Builder
	report := doctor.NewReport(&out)
	assert.True(t, report.Require("token", "accepted", nil))
	report.Advise("servers", "", errors.New("none yet"))
	require.NoError(t, report.Err())

	assert.False(t, report.Require("database", "fine", errors.New("first line\nsecond line")))
	require.EqualError(t, report.Err(), "failed: database")
	assert.Equal(t, "ok    token       accepted\nwarn  servers     none yet\nFAIL  database    first line second line\n", out.String())
}
