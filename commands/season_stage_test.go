package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
	"tttbot/internal/game"
)

// seasonStage is a stage whose server has the roles that a season can use. Noon is on a Friday.
type seasonStage struct {
	*stage
	manager           discord.Client
	players, champion discord.Role
	// panel is the answer to the latest /ttt-admin season.
	panel discord.Message
}

func (s *stage) withRoles() *seasonStage {
	staff := s.SetRole(discord.Role{Name: "staff", Position: 5, Permissions: discord.ManageServer | discord.ManageRoles})
	s.SetBotRole(4, discord.ManageRoles)
	return &seasonStage{
		stage:    s,
		manager:  s.Client(s.AddUser(discord.User{Name: "admin", Roles: []discord.Role{staff}, Permissions: staff.Permissions}), s.channel),
		players:  s.SetRole(discord.Role{Name: "players", Position: 1, Mentionable: true}),
		champion: s.AddRole("champion"),
	}
}

// startSeason starts a season in the stage's channel.
func (s *stage) startSeason(options string) *seasonStage {
	s.t.Helper()
	e := s.withRoles()
	e.set("channel:#games "+options, "The season in <#"+s.channel.ID+">")
	return e
}

// set runs /ttt-admin season, and requires that its answer says each of phrases.
func (e *seasonStage) set(options string, phrases ...string) {
	e.t.Helper()
	asked := e.manager.Slash(strings.TrimSpace("/ttt-admin season " + options))
	_, err := asked.Final(e.t.Context())
	require.NoError(e.t, err)
	e.panel = e.private(asked, phrases...)
}

func (e *seasonStage) settings() string { return e.private(e.manager.Slash("/ttt-admin show")).Text() }

// skipTo has the bot running at the given time, without making the test live through the time between.
// The bot is down until shortly before, so nothing else should fall due meanwhile.
func (s *stage) skipTo(at time.Time) {
	s.restart(time.Until(at.Add(-2 * time.Second)))
	s.pass(time.Until(at))
}

// endMonth lets the present month end, and its winners be posted.
func (s *stage) endMonth() {
	s.skipTo(game.MonthOf(time.Now()).Add(1).Start())
	s.pass(12 * time.Second)
}

// posts lists the public messages of a channel that say phrase.
func (s *stage) posts(channel discord.Channel, phrase string) []discord.Message {
	return slices.DeleteFunc(s.public(channel), func(m discord.Message) bool { return !strings.Contains(m.Text(), phrase) })
}

// lastPost returns the latest public message of the stage's channel that says phrase.
func (s *stage) lastPost(phrase string) discord.Message {
	s.t.Helper()
	posts := s.posts(s.channel, phrase)
	require.NotEmpty(s.t, posts, "nothing says %q", phrase)
	return posts[len(posts)-1]
}

// weeklyArena returns the arena whose card is the latest.
func (e *seasonStage) weeklyArena() *arenaStage {
	e.t.Helper()
	return &arenaStage{stage: e.stage, manager: e.manager, card: e.lastPost("Tic-tac-toe arena")}
}

func (a *arenaStage) signUp(people ...discord.Client) {
	a.t.Helper()
	for _, who := range people {
		a.private(who.Click(a.card, "Join"), "You are signed up")
		a.players = append(a.players, who)
	}
}

// solveCard solves today's puzzle from its card.
func (s *stage) solveCard(who discord.Client) {
	s.t.Helper()
	s.solve(who, s.private(who.Click(s.lastPost("Daily puzzle for"), "Solve")))
}

func (e *seasonStage) champions() (names []string) {
	for _, holder := range e.Holders(e.champion) {
		names = append(names, holder.Name)
	}
	return names
}

func stamp(at time.Time) string { return fmt.Sprintf("<t:%d:", at.Unix()) }
