package commands

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"tttbot/internal/game"
)

func TestASlowHintThatALaterOneOvertookIsTheOneToDelete(t *testing.T) {
	var hints shownHints
	now := time.Now()
	slow, quick := shownHint{token: "slow", askedAt: now.Add(-time.Second)}, shownHint{token: "quick", askedAt: now}
	hints.replace(1, quick, now)
	older, found := hints.replace(1, slow, now)
	assert.True(t, found)
	assert.Equal(t, slow, older)
	older, _ = hints.replace(1, shownHint{token: "next", askedAt: now}, now)
	assert.Equal(t, quick, older)
}

func TestTheTokensOfHintsAreLimitedInNumberAndInTime(t *testing.T) {
	var hints shownHints
	now := time.Now()
	for player := range game.UserID(2 * maxShownHints) {
		hints.replace(player, shownHint{askedAt: now}, now)
	}
	assert.Len(t, hints.byPlayer, maxShownHints)

	now = now.Add(15 * time.Minute)
	_, found := hints.replace(1, shownHint{askedAt: now}, now)
	assert.False(t, found)
	assert.Len(t, hints.byPlayer, 1)
}
