package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
	"tttbot/internal/game"
)

// rematch has both players agree to one, and returns its table.
func (g *table) rematch(label string) *table {
	g.t.Helper()
	g.click(g.x, label)
	next := &table{stage: g.stage, x: g.o, o: g.x}
	next.follow(g.o.Click(g.board, label))
	return next
}

func deadlineIn(d time.Duration) string { return fmt.Sprintf("<t:%d:R>", time.Now().Add(d).Unix()) }

// accepted counts the interactions that were answered in public.
func (s *stage) accepted(interactions []*discord.Interaction) (count int) {
	for _, i := range interactions {
		if !s.answer(i).Ephemeral() {
			count++
		}
	}
	return count
}

func TestARematchFollowsTodaysSettingsInBothDirections(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin, g := s.admin(), s.duel("").play(xWins)
		for _, setting := range []string{"clock seconds:10", "hints enabled:false", "language language:Deutsch"} {
			s.private(admin.Slash("/ttt-admin " + setting))
		}
		g = g.rematch("Rematch")
		assert.Contains(t, g.text(), "Die Zeit endet "+deadlineIn(10*time.Second))
		assert.Len(t, g.board.Rows()[3], 2, "no hint")

		g.play(xWins)
		for _, setting := range []string{"clock", "hints enabled:true", "language"} {
			s.private(admin.Slash("/ttt-admin " + setting))
		}
		g = g.rematch("Revanche")
		assert.Contains(t, g.text(), "Time runs out "+deadlineIn(moveTimeout))
		assert.Contains(t, g.board.String(), "[Hint")
	})
}

func TestARematchKeepsWhatThePlayersChose(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("pace:Blitz hints:false").play(xWins)
		g.private(g.admin().Slash("/ttt-admin clock seconds:10"))
		g = g.rematch("Rematch")
		assert.Contains(t, g.text(), deadlineIn(game.BlitzClock))
		assert.NotContains(t, g.board.String(), "[Hint")
	})
}

func TestACardsComputerPassesTheSameGateAsAnyGame(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin, ann := s.admin(), s.join("ann")
		s.AddRole("gamers")
		s.AddChannel(discord.Channel{Guild: s.guild, Name: "arcade"})
		s.duel("")
		for _, step := range [][3]string{
			{"roles add:@gamers", "no longer open", "roles clear:true"},
			{"channels add:#arcade", "no longer open", "channels clear:true"},
			{"one-game enabled:true", "one game at a time", "one-game enabled:false"},
			{"block player:" + ann.User.Mention(), "no longer open", "unblock player:" + ann.User.Mention()},
		} {
			card := s.answer(ann.Slash("/ttt new"))
			s.private(admin.Slash("/ttt-admin " + step[0]))
			s.private(ann.Click(card, "Play the computer"), step[1])
			assert.Equal(t, step[1] == "no longer open", strings.Contains(s.current(card).Text(), "settings no longer allow it"))
			s.private(admin.Slash("/ttt-admin " + step[2]))
		}
		card := s.answer(ann.Slash("/ttt new"))
		assert.Contains(t, s.answer(ann.Click(card, "Play the computer")).Text(), "to move")
	})
}

func TestACardFromBeforeHintsWereTurnedOffStartsAGameWithoutThem(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		card := s.answer(ann.Slash("/ttt new"))
		s.private(s.admin().Slash("/ttt-admin hints enabled:false"))
		assert.NotContains(t, s.answer(ann.Click(card, "Play the computer")).String(), "[Hint")
		assert.NotContains(t, s.answer(s.join("bob").Click(card, "Accept")).String(), "[Hint")
	})
}

func TestOfChallengesSentAtOnceOnlyOnePassesTheCooldown(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		s.private(s.admin().Slash("/ttt-admin cooldown seconds:3600"))
		ann := s.join("ann")
		var challenges []*discord.Interaction
		for range 5 {
			challenges = append(challenges, s.Client(ann.User, s.AddChannel(discord.Channel{Guild: s.guild})).Slash("/ttt new"))
		}
		require.Equal(t, 1, s.accepted(challenges))

		s.private(ann.Click(s.private(ann.Slash("/ttt forget")), "Yes, erase"), "erased")
		s.private(ann.Slash("/ttt new"), "wait between challenges")
		assert.False(t, s.answer(ann.Slash("/ttt new opponent:"+s.Bot().Mention())).Ephemeral(), "the cooldown spares the computer")
	})
}

func TestOfChallengesSentAtOnceOnlyTheLimitStayOpen(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann := s.join("ann")
		var challenges []*discord.Interaction
		for range 2 * game.MaxPending {
			challenges = append(challenges, s.Client(ann.User, s.AddChannel(discord.Channel{Guild: s.guild})).Slash("/ttt new"))
		}
		assert.Equal(t, game.MaxPending, s.accepted(challenges))
	})
}

func TestOfAcceptancesSentAtOnceOneGetsAChannelThatAllowsOneGame(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		s.private(s.admin().Slash("/ttt-admin one-game enabled:true"))
		var cards []discord.Message
		for range 5 {
			cards = append(cards, s.answer(s.join("ann").Slash("/ttt new")))
		}
		var accepts []*discord.Interaction
		for _, card := range cards {
			accepts = append(accepts, s.join("bob").Click(card, "Accept"))
		}
		assert.Equal(t, 1, s.accepted(accepts))
	})
}

func TestACardThatIsPostedAgainKeepsItsLevel(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		s.Script(tooLate)
		ann.Slash("/ttt new level:Hard")
		s.settle()
		assert.Contains(t, s.latest().Text(), "**Computer:** Hard")
		assert.Contains(t, s.answer(ann.Click(s.latest(), "Play the computer")).Text(), s.Bot().Mention()+" · Hard")
	})
}
