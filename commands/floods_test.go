package commands

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/game"
)

func TestTheFloodLimitRefillsAndForgetsIdleUsers(t *testing.T) {
	guard, now := newFloodGuard(), time.Now()
	for user := range game.UserID(1000) {
		require.True(t, guard.allow(user+2, now))
	}
	for range floodBurst {
		require.True(t, guard.allow(1, now))
	}
	assert.False(t, guard.allow(1, now))
	assert.True(t, guard.allow(1, now.Add(time.Second)))

	guard.allow(1, now.Add(time.Minute))
	assert.Len(t, guard.users, 1)
}
