package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

// duePost is a post that a season must make.
type duePost struct {
	at    time.Time
	says  string
	pings []string
}

// club runs a season day by day, and keeps its own list of the posts that are due.
type club struct {
	*seasonStage
	berlin   *time.Location
	ann, bob discord.Client
	due      []duePost
}

func TestTenWeeksOfASeasonMakeEveryPostOnceAndOnTime(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		first := time.Date(2027, time.February, 10, 0, 0, 0, 0, time.UTC) // Summer time begins on 28 March.
		s.restart(time.Until(first.Add(12 * time.Hour)))
		c := &club{seasonStage: s.startSeason("timezone:Europe/Berlin ping:@players champion:@champion"), ann: s.join("ann"), bob: s.join("bob")}
		var err error
		c.berlin, err = time.LoadLocation("Europe/Berlin")
		require.NoError(t, err)
		c.expect(time.Now(), "Daily puzzle for 2027-02-10")
		s.private(c.manager.Choose(c.panel, "Weekly arena · 5 minutes"))

		for n := 1; n <= 70; n++ {
			switch day := first.AddDate(0, 0, n); day.Format("Jan 2") {
			case "Mar 9": // The bot is down for all of this day, and until 8 the next morning.
			case "Mar 10":
				c.kill(time.Until(day.Add(8 * time.Hour)))
				c.expect(time.Now(), "Daily puzzle for 2027-03-10")
				c.pass(time.Second)
			default:
				c.beginDay(day, n%4 == 0)
				c.spendDay(day)
			}
		}

		c.requireExactlyThePostsThatWereDue()
		list := s.answer(c.ann.Slash("/ttt champions")).Text()
		assert.Contains(t, list, "**February 2027** · "+named(c.ann))
		assert.Contains(t, list, "**March 2027** · "+named(c.bob))
		assert.Equal(t, 8, strings.Count(list, "Tic-tac-toe arena"))
	})
}

func (c *club) expect(at time.Time, says string, pings ...string) {
	c.due = append(c.due, duePost{at: at, says: says, pings: pings})
}

// favourite wins every game of a month.
func (c *club) favourite(day time.Time) (winner, loser discord.Client) {
	if day.Month() == time.March {
		return c.bob, c.ann
	}
	return c.ann, c.bob
}

// reach lets a post's time come. With a kill, the bot dies after Discord has taken the post and before it hears so.
func (c *club) reach(at time.Time, kill bool) {
	if !kill {
		c.skipTo(at)
		return
	}
	c.skipTo(at.Add(-time.Second))
	c.Script(discord.Script{Method: "POST", Path: "/messages", AnswerDelay: time.Hour})
	c.pass(time.Second)
	c.kill(time.Second)
}

func (c *club) beginDay(day time.Time, kill bool) {
	c.reach(day, kill)
	c.expect(day, "Daily puzzle for "+day.Format(time.DateOnly))
	if day.Day() == 1 {
		last := day.AddDate(0, 0, -1)
		winner, _ := c.favourite(last)
		c.Script(discord.Script{Method: "POST", Path: "/messages", LoseAnswer: true})
		c.expect(day.Add(10*time.Second), winner.User.Mention()+" wins the month at tic-tac-toe: "+last.Format("January 2006"), winner.User.ID)
		c.pass(30 * time.Second)
		require.Equal(c.t, []string{winner.User.Name}, c.champions())
	}
}

func (c *club) spendDay(day time.Time) {
	evening := func(day time.Time) time.Time {
		return time.Date(day.Year(), day.Month(), day.Day(), 18, 0, 0, 0, c.berlin)
	}
	switch day.Weekday() {
	case time.Monday:
		c.solveCard(c.ann)
		c.pass(cardTime)
		require.Contains(c.t, c.lastPost("Daily puzzle for").Text(), named(c.ann))
	case time.Friday:
		cardAt := evening(day.AddDate(0, 0, 1)).Add(-oneDay)
		c.reach(cardAt, day.Day()%2 == 0)
		c.expect(cardAt, "Tic-tac-toe arena")
		require.Contains(c.t, c.latest().Text(), stamp(cardAt.Add(oneDay)))
	case time.Saturday:
		c.holdArena(day, evening(day))
	default:
	}
}

func (c *club) holdArena(day, start time.Time) {
	const called = "arena starts now"
	a := c.weeklyArena()
	winner, loser := c.favourite(day)
	switch day.Format("Jan 2") {
	case "Feb 20":
		c.skipTo(start)
		c.expect(start, called, c.players.ID)
		c.pass(10 * time.Minute)
		require.Contains(c.t, a.cardText(), "fewer than two players")
	case "Apr 10":
		a.signUp(winner, loser)
		c.kill(time.Until(start.Add(11 * time.Minute)))
		require.Contains(c.t, a.cardText(), "was skipped")
	default:
		a.signUp(winner, loser)
		c.reach(start, day.Day()%2 == 0)
		c.expect(start, called, c.players.ID, winner.User.ID, loser.User.ID)
		c.pass(pairingTime + time.Second)
		c.private(loser.Click(a.card, "Leave"))
		a.playFor(10*time.Second, time.Second)
		end := start.Add(5 * time.Minute)
		if day.Format("Jan 2") == "Apr 3" {
			c.pass(5 * time.Minute)
		} else { // This spares the test five minutes of sweeps.
			a.stopEarly()
			end = time.Now()
		}
		c.expect(end, winner.User.Mention()+" wins the tic-tac-toe arena", winner.User.ID)
	}
}

func (c *club) requireExactlyThePostsThatWereDue() {
	var posted []discord.Message
	for _, version := range c.AllMessages() { // This includes any that were deleted again.
		m := c.Versions(version.Message.ID)[0].Message
		ofGame := slices.ContainsFunc(slices.Concat(m.Rows()...), func(b discord.Component) bool { return b.Label == "a1" || b.Style == discord.Link })
		if m.InteractionID == "" && !ofGame {
			posted = append(posted, m)
		}
	}
	for n, due := range c.due {
		require.Greater(c.t, len(posted), n, "%q is missing", due.says)
		m, name := posted[n], fmt.Sprint(due.says, " at ", due.at)
		require.Contains(c.t, m.Text(), due.says, name)
		assert.True(c.t, c.exists(m), name)
		assert.WithinRange(c.t, m.Created, due.at, due.at.Add(6*time.Second), name)
		assert.Equal(c.t, slices.Sorted(slices.Values(due.pings)), slices.Sorted(slices.Values(m.Pings)), name)
		assert.False(c.t, len(m.Pings) > 0 && m.V2(), "%s cannot be read in a notification", name)
	}
	require.Len(c.t, posted, len(c.due))
	require.Len(c.t, posted, 70+10+9+8+2, "puzzles, cards, starts, results and months")
}
