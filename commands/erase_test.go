package commands_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/effects"
	discord "tttbot/internal/fakediscord"
	"tttbot/internal/game"
	"tttbot/internal/store"
	"tttbot/internal/testkit/storagetest"
)

// storeGames adds finished games between two people straight to the database.
func (s *stage) storeGames(x, o discord.Client, count int) {
	s.t.Helper()
	start, err := board.ParseGame("3x3/3 a1 a2")
	require.NoError(s.t, err)
	terms := game.Terms{
		Place:      game.Place{Guild: id[game.GuildID](s.guild.ID), Channel: id[game.ChannelID](s.channel.ID)},
		Challenger: game.Person{ID: id[game.UserID](x.User.ID), Name: x.User.Name},
		Opponent:   game.Person{ID: id[game.UserID](o.User.ID), Name: o.User.Name}, ChallengerMark: board.X,
	}
	require.NoError(s.t, s.store.Update(s.t.Context(), func(tx *store.Tx) error {
		for n := range count {
			g := game.Game{ID: game.ID(n + 1), Terms: terms, Board: start, Phase: game.Running}
			resigned, err := game.Apply(g, terms.Opponent.ID, game.Resign{}, noon.Add(-time.Duration(n+1)*time.Second))
			require.NoError(s.t, err)
			e := effects.Of(effects.Change{Before: g, After: resigned}, effects.Facts{}, noon)
			_, err = tx.SaveGame(game.Game{}, e.Game)
			require.NoError(s.t, err)
			require.NoError(s.t, tx.AddRecords(e.Game, e.Records))
		}
		return nil
	}))
}

func (s *stage) requireNowhereStored(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		require.Empty(s.t, storagetest.TablesHolding(s.t, s.source, text), text)
	}
}

func TestForgettingLeavesNoIdOrNameAndClosesCardsAndOffers(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann, bob, cat := s.join("Annabel"), s.join("bob"), s.join("cat")
		offered := s.finish(ann, bob, xWins)
		offered.click(bob, "Rematch")
		s.answer(ann.Slash("/ttt new opponent:" + s.Bot().Mention()))
		s.answer(ann.Slash("/ttt resign"))
		own, received := s.answer(ann.Slash("/ttt new")), s.answer(cat.Slash("/ttt new opponent:@Annabel"))
		ping := s.public(s.channel)[1]
		require.Equal(t, []string{ann.User.ID}, ping.Pings)
		require.NotEmpty(t, storagetest.TablesHolding(t, s.source, "Annabel"))

		s.private(ann.Click(s.private(ann.Slash("/ttt forget")), "Yes, erase"), "You have been erased")
		s.pass(5 * time.Second)
		for _, m := range []discord.Message{own, received, ping} {
			assert.False(t, s.exists(m), m.Text())
		}
		assert.NotContains(t, s.current(offered.board).String(), "ematch")
		s.requireNowhereStored(ann.User.ID, "Annabel")
		s.private(bob.Slash("/ttt stats"), "1 loss")
	})
}

func TestTwoPlayersWhoForgetAtOnceLeaveNoRowBehind(t *testing.T) {
	onBothEngines(t, func(_ *testing.T, s *stage) {
		ann, bob := s.join("Annabel"), s.join("Robert")
		s.storeGames(ann, bob, 230)
		anns, bobs := s.private(ann.Slash("/ttt forget")), s.private(bob.Slash("/ttt forget"))
		for _, confirmed := range []*discord.Interaction{ann.Click(anns, "Yes, erase"), bob.Click(bobs, "Yes, erase")} {
			s.private(confirmed, "You have been erased")
		}
		s.requireNowhereStored(ann.User.ID, bob.User.ID, "Annabel", "Robert", "3x3/3")
	})
}

func TestAnErasureThatAKillInterruptsIsFinishedAfterTheRestart(t *testing.T) {
	for _, command := range []string{"/ttt forget", "/ttt-admin reset"} {
		t.Run(command, func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				s := newStage(t)
				admin, bob := s.admin(), s.join("bob")
				s.storeGames(admin, bob, 230)
				other := s.duel("")

				// This lets one slice through, and fails the rest.
				db := s.sql()
				_, err := db.Exec(`CREATE TRIGGER stop BEFORE DELETE ON results WHEN (SELECT COUNT(*) FROM results WHERE user_id = ` +
					admin.User.ID + `) < 170 BEGIN SELECT RAISE(ABORT, 'stopped'); END`)
				require.NoError(t, err)
				s.private(admin.Click(s.private(admin.Slash(command)), "Yes, erase"), "will finish by itself")
				s.private(admin.Slash("/ttt stats"), "180 wins")
				other.play("a1")

				s.faults.Store(0)
				_, err = db.Exec("DROP TRIGGER stop")
				require.NoError(t, err)
				s.kill(time.Hour)
				s.requireNowhereStored(admin.User.ID)
			})
		})
	}
}

func TestErasingAServerLeavesItsIdNowhereAndOthersWhole(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		s.private(s.admin().Slash("/ttt-admin announce channel:#games"))
		s.storeGames(s.join("ann"), s.join("bob"), 120)
		s.duel("").play(xWins)
		kept := s.AddGuild(discord.Guild{})
		s.channel = s.AddChannel(discord.Channel{Guild: kept})
		g := s.duel("").play(xWins)

		s.Leave(s.guild)
		for _, wait := range []time.Duration{0, 30 * 24 * time.Hour} {
			s.restart(wait)
			require.NoError(t, s.handler.Tidy(t.Context(), []string{kept.ID}))
			s.settle()
		}
		s.requireNowhereStored(s.guild.ID)
		s.private(g.x.Slash("/ttt stats"), "1 win")
	})
}
