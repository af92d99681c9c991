package config

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheSavedTokenIsUsedOnlyIfNoSettingGivesOne(t *testing.T) {
	t.Chdir(t.TempDir())
	_, err := Default().WithToken(` "Bot saved.to.ken"`).SaveToken()
	require.NoError(t, err)
	left, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Len(t, left, 1)

	for variable, want := range map[string]string{
		"DISCORD_TOKEN=": "saved.to.ken", "DISCORD_TOKEN=set.to.ken": "set.to.ken", "DISCORD_TOKEN_FILE=missing": "",
	} {
		c, err := Load("", []string{variable})
		require.NoError(t, err)
		assert.Equal(t, want, c.Token, variable)
		assert.Equal(t, want != "saved.to.ken", c.TokenIsSet(), variable)
	}
}
