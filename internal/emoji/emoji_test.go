package emoji_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/emoji"
)

func TestEmojiAreReadAsDiscordSendsThem(t *testing.T) {
	for _, text := range []string{
		"❌", " ⭕ ", "1️⃣", "#️⃣", "*️⃣", "©️", "👩🏽‍🚀", "👩🏽‍❤️‍💋‍👨🏿", "🇳🇱", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "<:cross:123>", "<a:spin_2:456>",
	} {
		_, err := emoji.Parse(text)
		assert.NoError(t, err, text)
	}
	for _, text := range []string{"", "X", "#", ":x:", "❌ ⭕", "<@123>", "**❌**", "<:cross:123> hi"} {
		_, err := emoji.Parse(text)
		assert.ErrorIs(t, err, emoji.ErrInvalid, text)
	}
}

func TestTwoSpellingsOfOnePictureLookAlike(t *testing.T) {
	assert.True(t, emoji.Emoji("❤").LooksLike("❤\uFE0F"))
	assert.True(t, emoji.Emoji("<:old:1>").LooksLike("<a:new:1>"))
	assert.False(t, emoji.Emoji("<:cross:1>").LooksLike("<:cross:2>"))
	assert.False(t, emoji.Emoji("❌").LooksLike("⭕"))
}

func FuzzParse(f *testing.F) {
	f.Add("#️⃣")
	f.Add("<a:spin:4>")
	f.Fuzz(func(t *testing.T, text string) {
		e, err := emoji.Parse(text)
		if err != nil {
			return
		}
		require.NotContains(t, string(e), "@")
		again, err := emoji.Parse(string(e))
		require.NoError(t, err)
		assert.Equal(t, e, again)
	})
}
