package solver

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestABookGivesBackWhatWasWrittenToIt(t *testing.T) {
	var positions []searched
	for _, variant := range []string{"5x5/3", "4x5/L", "5x4/3"} {
		positions = append(positions, sweep{variant: variant, allMarks: 2, followNodes: 1 << 30}.slowPositions(t, 0)...)
	}
	absent, written := positions[5], append(positions[:5:5], positions[6:]...)
	b := encodeBook(written)
	require.Greater(t, b.len(), 200)
	for _, p := range written {
		got, found := b.lookUp(p.layout)
		require.True(t, found)
		require.Equal(t, p.values, got)
	}
	_, found := b.lookUp(absent.layout)
	assert.False(t, found)
}
