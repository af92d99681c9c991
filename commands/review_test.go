package commands_test

import (
	"bytes"
	"image/png"
	"net/http"
	"slices"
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

// turnTo steps through the review until it says phrase.
func (g *table) turnTo(who discord.Client, phrase string) discord.Message {
	g.t.Helper()
	pages := g.pages(who)
	n := slices.IndexFunc(pages, func(m discord.Message) bool { return strings.Contains(m.Text(), phrase) })
	require.GreaterOrEqual(g.t, n, 0, "no page says %q", phrase)
	return pages[n]
}

// pages returns what who sees at each mistake of the review, from the first to the last.
func (g *table) pages(who discord.Client) []discord.Message {
	g.t.Helper()
	m := g.private(who.Slash("/ttt review"))
	for strings.Contains(m.String(), "[Previous]") {
		m = g.private(who.Click(m, "Previous"))
	}
	pages := []discord.Message{m}
	for strings.Contains(m.String(), "[Next]") {
		m = g.private(who.Click(m, "Next"))
		pages = append(pages, m)
	}
	return pages
}

// wholeReview is every page of the review, made readable.
func (g *table) wholeReview() string {
	g.t.Helper()
	var all []string
	for _, page := range g.pages(g.x) {
		all = append(all, g.readable(page))
	}
	return strings.Join(all, "\n")
}

// readable is a message with @name in place of each mention of the table's players.
func (g *table) readable(m discord.Message) string {
	return strings.NewReplacer("\u00a0", " ", g.x.User.Mention(), "@"+g.x.User.Name, g.o.User.Mention(), "@"+g.o.User.Name).Replace(m.String())
}

func (g *table) resign(who discord.Client) *table {
	g.t.Helper()
	g.follow(who.Slash("/ttt resign"))
	return g
}

func TestAReviewNamesThePlayersAndShowsTheMistakeWithTheIdeaThatWasMissed(t *testing.T) {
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
-# `+"`3x3/3 a1 a2 b1 b2 c1`"+`
### Mistake 1 of 1
**Move 2: a2**, by @bob
It allowed the opponent to force a win in 3 moves, starting with b1. Playing b2 would have held the draw.
The idea that was missed:
**Forcing chain:** X makes threat after threat from b1, and wins in 3 moves.
It could go **X b1** → O c1 → **X b2** → O b3 → **X c3**, completing a1 b2 c3.
-# In the picture, ? is the mistake, and ! is better.
[Retry from here] [Practice: Defend]
[Analyze] [Share]`)
			assert.False(t, review.V2())
			require.Len(t, review.Attachments, 1)
			assert.Contains(t, review.Attachments[0].Description, "? is the mistake")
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
			"b2 b1 b3 a1 a3 c1":    "It allowed the opponent to hold a draw with a1. Playing a1 would have won in 3 moves.",
			"b2 b1 a1 c3 a3 c1 a2": "Playing a1, c1 or a3 would have held the draw.",
		} {
			assert.Contains(t, s.duel("").play(moves).wholeReview(), lesson, moves)
		}
	})
}

func TestAReviewOpensAtTheAskersMistakeAndStepsThroughTheOthersInOneMessage(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("b2 b1 b3 a1 c1 a3 a2 c2")
		g.private(g.o.Slash("/ttt review"), "Mistake 1 of 2")
		second := g.review("It's a draw", "Mistake 2 of 2", "Move 3: b3")
		assert.Contains(t, second.String(), "[Previous] (Next)")
		first := g.private(g.x.Click(second, "Previous"), "Mistake 1 of 2", "Move 2: b1")
		assert.Contains(t, first.String(), "(Previous) [Next]")
		assert.Equal(t, second.ID, first.ID)
		require.Len(t, first.Attachments, 1)
		assert.NotEqual(t, second.Attachments[0].Data, first.Attachments[0].Data)
		assert.NotRegexp(t, "lost|lose", first.Text()+second.Text())

		g.Withhold(g.channel, discord.AttachFiles)
		second = g.private(g.x.Click(first, "Next"), "Move 3: b3")
		assert.Empty(t, second.Attachments, "the first mistake's picture must not stay")
		g.private(g.x.Click(second, "Share"), "now in the channel")
		assert.Contains(t, g.latest().Text(), "Move 3: b3")
		assert.NotContains(t, g.latest().String(), "Previous")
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
		const strongOpening = "**Move 1: b2**, by @ann\nIt allowed the opponent to swap and take over a winning opening. Playing "

		g := s.duel(fairL).play("b2").swap()
		review := g.resign(g.o).wholeReview()
		assert.Contains(t, review, "**X** @bob")
		assert.Contains(t, review, "@ann opened with b2, and @bob swapped to take over X.")
		assert.Contains(t, review, strongOpening)
		assert.Contains(t, review, "When the game ended, @bob could force a win in 3 moves.")

		g = s.duel(fairL).play("b2 c3")
		review = g.resign(g.o).wholeReview()
		assert.Contains(t, review, "Swapping to take over b2 would have won in 3 moves.")
		assert.Contains(t, review, strongOpening)
		assert.Contains(t, review, "**Move 2: c3**, by @bob")

		g = s.duel("cols:4 swap:true").play("a2").swap().play("a1")
		review = g.resign(g.o).wholeReview()
		assert.Regexp(t, `(?s)\*\*Swapping to take over a2\*\*, by @bob.*\*\*Move 2: a1\*\*, by @ann`, review)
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
		assert.Contains(t, review.String(), "[Retry from here] [Practice: Defend]\n[Analyze] [Share]")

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

		g.follow(g.x.Click(review, "Retry from here"))
		assert.Contains(t, g.board.String(), "[a1] [O•] [c1]\n[a2] [X] [c2]\n[a3] [b3] [c3]")
		for _, phrase := range []string{"**X to move:** " + g.x.User.Mention(), s.Bot().Mention() + " · Perfect", "It is practice"} {
			assert.Contains(t, g.text(), phrase)
		}
		s.private(g.x.Click(review, "Retry from here"), "You already have a game")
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
		review := g.resign(g.o).turnTo(g.x, "Swapping to take over")
		assert.Contains(t, s.answer(g.x.Click(review, "Retry the choice to swap")).String(), "[Swap]")
		assert.NotContains(t, s.answer(g.o.Click(g.turnTo(g.o, "Move 2: a1"), "Retry from here")).String(), "Swap")

		g = s.duel("rows:4 cols:4 shape:L swap:true").play("b2 c3")
		g.follow(g.x.Click(g.resign(g.o).review("Move 1: b2"), "Retry from here"))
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

func TestAReviewOffersPracticeAndCountsOnlyTheAskersOwnMisses(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		g := s.duel("").play(xWins)
		review := g.review()
		assert.NotContains(t, s.private(g.x.Slash("/ttt stats")).Text(), "Defend")
		assert.NotEqual(t, review.ID, s.private(g.x.Click(review, "Practice: Defend")).ID)
		s.private(g.o.Slash("/ttt review"))
		s.private(g.o.Slash("/ttt stats"), "Defend")
	})
}
