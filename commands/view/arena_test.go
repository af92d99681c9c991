package view_test

import (
	"math"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"

	"tttbot/board"
	"tttbot/commands/view"
	"tttbot/internal/arena"
	"tttbot/internal/locale"
)

func TestTheLongestArenaCardFitsAMessageInEveryLanguage(t *testing.T) {
	const discordsLimit = 4000 // On all the text of a message with Components V2.
	a := arena.Arena{ID: math.MaxInt64, EndsAt: time.Unix(9_999_999_999, 0)}
	for range arena.MaxPlayers {
		// Each character of this name is escaped, which doubles its length.
		a.Players = append(a.Players, arena.Player{User: math.MaxInt64, Name: strings.Repeat("*", 32), Status: arena.Left, Wins: 1000})
	}
	a.Players[0].Status = arena.Paused

	for _, tag := range locale.Languages() {
		for _, a.Rules = range board.Variants() {
			for _, a.Phase = range []arena.Phase{arena.Open, arena.Ending, arena.Finished} {
				var text strings.Builder
				for _, part := range view.In(tag).ArenaCard(a).Components {
					text.WriteString(part.Content)
					for _, button := range part.Components {
						text.WriteString(button.Label)
					}
				}
				assert.LessOrEqual(t, len(utf16.Encode([]rune(text.String()))), discordsLimit, "%s %s", tag, a.Rules)
			}
		}
	}
}
