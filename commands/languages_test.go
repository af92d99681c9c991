package commands_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
	"tttbot/internal/locale"
)

func TestTheBoardFollowsTheServerAndPrivateRepliesTheUser(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, func(s *stage) {
			s.channel = s.AddChannel(discord.Channel{Guild: s.AddGuild(discord.Guild{Locale: "de"})})
		})
		ann := s.join("ann")
		for userLocale, language := range map[string]string{"ja": "ja", "es-419": "es-ES", "fi": locale.English} {
			ann.User.Locale = userLocale
			s.private(ann.Slash("/ttt board"), locale.For(language).Text("refusal.no_game"))
			assert.Contains(t, s.answer(ann.Slash("/ttt new")).String(), "[Annehmen]")
		}

		s.private(s.admin().Slash("/ttt-admin language language:Français"), "Français")
		assert.Contains(t, s.answer(ann.Slash("/ttt new")).String(), "[Accepter]")
		assert.Contains(t, s.answer(ann.Slash("/ttt leaderboard")).Text(), locale.For("fr").Text("leaderboard.month"))
	})
}

func TestEveryCommandIsDescribedInEveryLanguage(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		require.Len(t, locale.Languages(), 17)
		var check func(discord.Naming, []discord.Option)
		check = func(named discord.Naming, options []discord.Option) {
			assert.NotEmpty(t, named.Description, "%s has no text", named.Name)
			assert.Len(t, named.Descriptions, 17, "%s: all but English, and es-419", named.Name)
			for _, option := range options {
				check(option.Naming, option.Options)
			}
		}
		for _, command := range s.Commands("") {
			if command.Type == discord.SlashCommand {
				check(command.Naming, command.Options)
			}
		}
	})
}

func TestEveryLanguageGetsThroughAGameWithinDiscordsLimits(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		for _, tag := range locale.Languages() {
			channel := s.AddChannel(discord.Channel{Guild: s.AddGuild(discord.Guild{Locale: tag})})
			user := s.Client(s.AddUser(discord.User{Locale: tag, Permissions: discord.ManageServer}), channel)
			for _, command := range []string{
				"/ttt new rows:5 cols:5 shape:L", "/ttt new side:X opponent:" + s.Bot().Mention(), "/ttt hint", "/ttt move cell:a1",
				"/ttt resign", "/ttt review", "/ttt stats", "/ttt history", "/ttt leaderboard", "/ttt help", "/ttt-admin show",
			} {
				assert.NotRegexp(t, `\[\w+\.\w+\]|<no value>`, s.answer(user.Slash(command)).String(), "%s %s", tag, command)
			}
		}
	})
}
