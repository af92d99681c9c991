package commands_test

import (
	"bytes"
	"image/png"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/commands/view"
	discord "tttbot/internal/fakediscord"
	"tttbot/internal/locale"
)

// review asks for the review of the table's game, as the player of X.
func (g *table) review(phrases ...string) discord.Message {
	g.t.Helper()
	return g.private(g.x.Slash("/ttt review"), phrases...)
}

// readable is a message with @name in place of each mention of the table's players.
func (g *table) readable(m discord.Message) string {
	return strings.NewReplacer(g.x.User.Mention(), "@"+g.x.User.Name, g.o.User.Mention(), "@"+g.o.User.Name).Replace(m.String())
}

func (g *table) resign(who discord.Client) *table {
	g.t.Helper()
	g.follow(who.Slash("/ttt resign"))
	return g
}

func TestAReviewNamesThePlayersExplainsEachMistakeAndPaintsTheGame(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.duel("")
		s.private(g.x.Slash("/ttt review"), "no finished game")
		g.play(xWins)

		for _, i := range []*discord.Interaction{g.o.Slash("/ttt review"), s.join("cat").Click(g.board, "Review")} {
			review := s.private(i)
			assert.Contains(t, g.readable(review), `### Game review
🟩 **X** @ann (ann)
🔵 **O** @bob (bob)
**@ann wins with a1 b1 c1**
- **Move 2: a2**, by @bob
  It allowed the opponent to force a win in 3 moves, starting with b2. Playing b2 would have held the draw.

`+"`3x3/3 a1 a2 b1 b2 c1`"+`
[Retry from here]
[Analyze] [Share]`)
			assert.False(t, review.V2())
			require.Len(t, review.Attachments, 1)
			assert.Contains(t, review.Attachments[0].Description, "3x3/3 a1 a2 b1 b2 c1")
			_, err := png.Decode(bytes.NewReader(review.Attachments[0].Data))
			assert.NoError(t, err)
		}
		assert.NotContains(t, s.duel("").play(drawn).review("No move changed the outcome").String(), "Retry")
	})
}

func TestAReviewSaysWhatEachKindOfMistakeAllowedAndMissed(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		for moves, lesson := range map[string]string{
			"a1 b2 b1 a3 c1":       "It allowed the opponent to win at once with c1. Playing c1 would have held the draw.",
			"a1 a2 b1 b2 c3 c2":    "It allowed the opponent to win at once with c2. Playing c1 would have won at once.",
			"b2 b1 b3 a1 a3 c1":    "It allowed the opponent to hold a draw with a1. Playing a3 would have won in 3 moves.",
			"b2 b1 a1 c3 a3 c1 a2": "Playing a1, c1 or a3 would have held the draw.",
		} {
			assert.Contains(t, s.duel("").play(moves).review().Text(), lesson, moves)
		}
	})
}

func TestTheReviewOfADrawWithMistakesDoesNotSayThatAnyoneLost(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		review := newStage(t).duel("").play("b2 b1 b3 a1 c1 a3 a2 c2").review("It's a draw", "Move 2: b1", "Move 3: b3")
		assert.NotRegexp(t, "lost|lose", review.Text())
		assert.Contains(t, review.String(), "[Retry from move 2] [Retry from move 3]")
	})
}

func TestAReviewSaysWhenTheBoardWasLostFromTheStart(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.duel("rows:4 cols:4 length:3").play("b2 a1 c2 a2 d2")
		g.review("this board is lost for " + g.o.User.Mention() + " from the start: X can always force a win")

		g = s.duel("rows:4 cols:4 length:3 swap:true").play("b2").swap().play("a1 c2 a2 d2")
		g.review("this board is lost for " + g.o.User.Mention() + " from the start: with the swap")
	})
}

func TestAReviewSaysHowAnUnfinishedPositionStood(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.duel("").play("a1 b1")
		g.resign(g.x).review("wins by resignation", "When the game ended, "+g.x.User.Mention()+" could force a win in 3 moves.")

		g = s.duel("").play("a1 b1 b2")
		g.follow(g.x.Slash("/ttt draw"))
		g.follow(g.o.Slash("/ttt draw"))
		g.review("draw by agreement", "When the game ended, "+g.x.User.Mention()+" could force a win in 2 moves.")

		g = s.duel("").play("a1 b2")
		s.pass(moveTimeout)
		g.review("wins on time", "When the game ended, nobody could force a win.")

		g = s.duel("")
		assert.NotRegexp(t, "When the game ended|No move", g.resign(g.x).review("Aborted").Text())
	})
}

func TestMistakesAboutTheSwapFollowThePerson(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		const fairL = "rows:4 cols:4 shape:L swap:true"
		const strongOpening = "- **Move 1: b2**, by @ann\n  It allowed the opponent to swap and take over a winning opening. Playing "

		g := s.duel(fairL).play("b2").swap()
		review := g.readable(g.resign(g.o).review())
		assert.Contains(t, review, "**X** @bob")
		assert.Contains(t, review, "@ann opened with b2, and @bob swapped to take over X.\n"+strongOpening)
		assert.Contains(t, review, "When the game ended, @bob could force a win in 3 moves.")

		g = s.duel(fairL).play("b2 c3")
		review = g.readable(g.resign(g.o).review("Swapping to take over b2 would have won in 3 moves."))
		assert.Contains(t, review, strongOpening)
		assert.Contains(t, review, "- **Move 2: c3**, by @bob")

		g = s.duel("cols:4 swap:true").play("a2").swap().play("a1")
		review = g.readable(g.resign(g.o).review())
		assert.Regexp(t, `(?s)\*\*Swapping to take over a2\*\*, by @bob.*\*\*Move 2: a1\*\*, by @ann`, review)
		assert.Contains(t, review, "[Retry the choice to swap] [Retry from move 2]")
	})
}

func TestAReviewShowsANameAsText(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.duelOf(s.join("**@everyone**"), s.join("bob"), "").play(xWins).review(`(\*\*\@everyone\*\*)`)
	})
}

func TestAReviewWhosePictureIsRefusedKeepsItsTextAndButtons(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play(xWins)
		g.Withhold(g.channel, discord.AttachFiles)
		review := g.review("Move 2: a2")
		assert.Empty(t, review.Attachments)
		assert.Contains(t, review.String(), "[Retry from here]\n[Analyze] [Share]")

		g.private(g.x.Click(review, "Share"), "now in the channel")
		assert.Contains(t, g.latest().Text(), "Move 2: a2")
		assert.Empty(t, g.latest().Attachments)
	})
}

func TestShareShowsTheReviewToTheChannelOnceAndPingsNobody(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		g := s.duel("").play(xWins)
		review, before := g.review(), len(s.public(s.channel))
		taps := []*discord.Interaction{g.x.Click(review, "Share"), g.x.Click(review, "Share")}
		answers := s.private(taps[0]).Text() + s.private(taps[1]).Text()
		assert.Contains(t, answers, "now in the channel")
		assert.Contains(t, answers, "You clicked Share a moment ago")
		require.Len(t, s.public(s.channel), before+1)

		shared := s.latest()
		assert.Equal(t, review.Text()+"\n-# Shared by "+g.x.User.Mention(), shared.Text())
		assert.Empty(t, shared.Pings)
		assert.Len(t, shared.Attachments, 1)
		assert.NotContains(t, shared.String(), "[Share]")
		cat := s.join("cat")
		assert.Contains(t, s.answer(cat.Click(shared, "Retry from here")).Text(), "**O to move:** "+cat.User.Mention())

		time.Sleep(time.Minute)
		s.private(g.x.Click(review, "Share"), "now in the channel")
	})
}

func TestShareSpeaksTheServersLanguageAndObeysItsChannelList(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play(xWins)
		review, admin := g.review("Game review"), g.admin()
		g.private(admin.Slash("/ttt-admin language language:Français"))
		g.private(g.x.Click(review, "Share"), "now in the channel")
		shared := g.latest()
		assert.Contains(t, shared.Text(), locale.For("fr").Text("review.title"))

		other := g.AddChannel(discord.Channel{Guild: g.guild, Name: "other"})
		g.private(admin.Slash("/ttt-admin channels add:#other"))
		g.private(g.o.Click(g.private(g.o.Slash("/ttt review")), "Share"), "only in these channels: <#"+other.ID+">")
		g.private(g.x.Click(review, "Retry from here"), "only in these channels")
		assert.Equal(t, shared.ID, g.latest().ID)
	})
}

func TestAShareWhoseAnswerIsLostIsNotPostedAgain(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t, inGroupDM).duel("").play(xWins)
		review, before := g.review(), len(g.public(g.channel))
		g.Script(discord.Script{Method: http.MethodPost, Path: "/webhooks/", LoseAnswer: true})
		g.private(g.x.Click(review, "Share"), "Sorry")
		assert.Len(t, g.public(g.channel), before+1)
	})
}

func TestARetryStartsBeforeTheMistakeAgainstPerfectPlayAndCountsNowhere(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		g := s.duel("").play("b2 b1 b3 a1 c1 a3 a2 c2")
		review := g.review()
		stats := s.private(g.x.Slash("/ttt stats")).Text()

		g.follow(g.x.Click(review, "Retry from move 3"))
		assert.Contains(t, g.board.String(), "[a1] [O•] [c1]\n[a2] [X] [c2]\n[a3] [b3] [c3]")
		for _, phrase := range []string{"**X to move:** " + g.x.User.Mention(), s.Bot().Mention() + " · Perfect", "It is practice"} {
			assert.Contains(t, g.text(), phrase)
		}
		s.private(g.x.Click(review, "Retry from move 3"), "You already have a game")
		s.private(g.x.Slash("/ttt undo"), "only your own move")
		s.private(g.x.Click(g.board, "Resign"), "does not count as a loss")

		for range 3 {
			g.click(g.x, cellName.FindString(s.private(g.x.Slash("/ttt hint")).Text()))
		}
		require.Contains(t, g.text(), g.x.User.Mention()+" wins with")
		assert.Equal(t, stats, s.private(g.x.Slash("/ttt stats")).Text())
		review = s.private(g.x.Click(g.board, "Review"), "It started with 2 moves", "No move changed the outcome")
		assert.NotContains(t, review.Text(), "Move 2")
	})
}

func TestARetryOffersTheSwapOnlyWhereItWasStillOpen(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.duel("cols:4 swap:true").play("a2").swap().play("a1")
		review := g.resign(g.o).review()
		assert.Contains(t, s.answer(g.x.Click(review, "Retry the choice to swap")).String(), "[Swap]")
		assert.NotContains(t, s.answer(g.o.Click(s.private(g.o.Slash("/ttt review")), "Retry from move 2")).String(), "Swap")

		g = s.duel("rows:4 cols:4 shape:L swap:true").play("b2 c3")
		g.follow(g.x.Click(g.resign(g.o).review(), "Retry from move 1"))
		g.click(g.x, "b2")
		assert.Contains(t, g.text(), s.Bot().Mention()+" swapped", "the same mistake is punished")
	})
}

func TestARetryNeedsAPositionFromAFinishedGameThatCanBePlayedOn(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		retry := func(g *table, moves int) *discord.Interaction {
			id, err := view.ParseButton(g.board.Rows()[0][0].CustomID)
			require.NoError(t, err)
			id.Verb, id.Arg = view.Retry, moves
			return s.join("cat").Press(g.board, discord.Component{Type: discord.Button, CustomID: id.String()})
		}
		s.private(retry(s.duel("").play("a1 b1"), 1), "don't know that button")
		for _, moves := range []int{5, 6} {
			s.private(retry(s.duel("").play(xWins), moves), "don't know that button")
		}
	})
}

func TestAnalyzeOpensTheReviewedGameInPrivateAndLeavesTheReview(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play(xWins)
		review := g.review()
		analysis := g.private(g.x.Click(review, "Analyze"), "3x3/3")
		assert.NotEqual(t, review.ID, analysis.ID)
		assert.Equal(t, review, g.current(review))
	})
}
