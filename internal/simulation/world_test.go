package simulation_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"tttbot/internal/fakediscord"
)

// world is one run: the fake Discord, the bot's processes, the players, and what is planned for them.
type world struct {
	scenario
	t       *testing.T
	reached *tally
	began   time.Time

	discord  *fakediscord.Server
	network  *network
	database *database
	replicas []*replica
	players  *players
	admin    fakediscord.User
	places   []place

	deletions []deletion

	agenda []appointment // In order of time.
	// leaderboards are what each place shows at the end, by its id.
	leaderboards map[string]fakediscord.Message

	mu     sync.Mutex
	notes  []note
	errors []note // What the bot logged as errors.
}

type place struct {
	fakediscord.Channel
	kind placeKind
	// closed is when the place is hidden, locked or deleted, if it is of such a kind.
	closed period
}

type appointment struct {
	at time.Time
	do func()
}

// note is a line of the trace.
type note struct {
	at   time.Time
	text string
}

func newWorld(t *testing.T, s scenario, template []byte, reached *tally) *world {
	t.Helper()
	time.Sleep(time.Until(s.start()))
	w := &world{scenario: s, t: t, reached: reached, began: time.Now(), discord: fakediscord.StartInMemory()}
	w.discord.Configure(func(settings *fakediscord.Settings) { settings.UserInstall = true })
	w.database = openDatabase(t, template)
	w.network = &network{dice: newDice(s.Seed, "network"), faultShare: s.FaultShare}
	w.players = newPlayers(w)
	w.admin = w.discord.AddUser(fakediscord.User{Name: "admin", Permissions: fakediscord.ManageServer})
	for _, kind := range s.Places {
		w.addPlace(kind)
	}
	for n := range s.Replicas {
		w.replicas = append(w.replicas, newReplica(w, n))
	}
	reached.addIf(s.Replicas > 1, replicas)
	return w
}

// addPlace gives each channel a server of its own, since threads are a setting of the server.
func (w *world) addPlace(kind placeKind) {
	channel := fakediscord.Channel{Name: fmt.Sprint(kind, len(w.places)+1), Kind: fakediscord.GroupDM}
	if kind != groupDM {
		channel.Kind, channel.Guild = fakediscord.GuildText, w.discord.AddGuild(fakediscord.Guild{})
	}
	switch kind {
	case privateThread:
		channel.Kind, channel.ParentID = fakediscord.PrivateThread, w.discord.AddChannel(channel).ID
	case lockedLater:
		channel.Kind, channel.ParentID = fakediscord.Thread, w.discord.AddChannel(channel).ID
	default:
	}
	channel = w.discord.AddChannel(channel)
	switch kind {
	case noHistory:
		w.discord.Withhold(channel, fakediscord.ReadHistory)
	case hiddenChannel:
		w.discord.Withhold(channel, fakediscord.ViewChannel)
	default:
	}
	w.places = append(w.places, place{Channel: channel, kind: kind})
}

// placeOf finds a channel's place. A thread or another channel belongs to the place that has its server.
func (w *world) placeOf(channelID string) place {
	for _, p := range w.places {
		inServer := func(c fakediscord.Channel) bool { return c.ID == channelID && c.Guild.ID == p.Guild.ID }
		if p.ID == channelID || slices.ContainsFunc(w.discord.Channels(), inServer) {
			return p
		}
	}
	w.t.Fatal("no such channel: ", channelID)
	return place{}
}

func (w *world) run() {
	for _, r := range w.replicas {
		r.start()
	}
	w.configureServers()

	w.discord.SetFaults(w.network.treat)
	w.planTrouble()
	w.planModeration()
	w.planDrops()
	w.players.begin()
	w.after(playTime, w.network.heal)
	w.passTime(w.length())

	w.discord.SetFaults(nil) // So that the next questions take no time, in which a game could end.
	w.leaderboards = map[string]fakediscord.Message{}
	for _, p := range w.places {
		id := p.ID
		if p.isShut() { // Another channel of the server has the same leaderboard.
			p = place{Channel: w.discord.AddChannel(fakediscord.Channel{Guild: p.Guild})}
		}
		w.leaderboards[id] = w.ask(p, "/ttt leaderboard period:All time")
	}
}

func (w *world) configureServers() {
	for _, p := range w.places {
		if p.kind == threadChannel {
			w.ask(p, "/ttt-admin threads enabled:True")
		}
	}
	if w.MonthEnds {
		w.ask(w.places[0], "/ttt-admin announce channel:#"+w.places[0].Name)
	}
}

// ask has the admin run a command while nothing is going wrong, and returns the answer.
func (w *world) ask(p place, command string) fakediscord.Message {
	answer, err := w.client(w.admin, p.Channel, w.replicas[0]).Slash(command).Final(w.t.Context())
	require.NoError(w.t, err, command)
	return answer
}

func (w *world) client(user fakediscord.User, channel fakediscord.Channel, to *replica) fakediscord.Client {
	return w.discord.Client(user, channel).Via(to.endpoint)
}

func (w *world) planTrouble() {
	d := newDice(w.Seed, "trouble")
	// Chance alone seldom refuses a place's very first response, when the bot has no other token for it.
	if last := w.places[len(w.places)-1]; w.FaultShare > 0 && d.chance(0.5) {
		w.after(0, func() {
			w.network.refuseNextResponse()
			w.players.as(w.players.users[0], last.Channel).Slash("/ttt new")
		})
	}
	if w.Outage > 0 {
		from := time.Now().Add(d.between(0, playTime-w.Outage))
		w.network.outage = period{from, from.Add(w.Outage)}
		w.reached.add(outage)
	}
	// Each kill has a share of the time to itself, which keeps logins as far apart as Discord requires.
	for n := range w.Kills {
		share := playTime / time.Duration(w.Kills)
		at := d.between(5*time.Second, share*2/3)
		victim, down, afterAction := pick(d, w.replicas...), d.between(0, min(share-at, pick(d, 3*time.Second, playTime))), d.between(0, 150*time.Millisecond)
		w.after(time.Duration(n)*share+at, func() {
			w.players.act() // So that the kill often comes between a commit and its response.
			w.after(afterAction, victim.kill)
			w.after(afterAction+down, victim.start)
		})
	}
}

func (w *world) after(wait time.Duration, do func()) {
	w.agenda = append(w.agenda, appointment{time.Now().Add(wait), do})
	slices.SortStableFunc(w.agenda, func(a, b appointment) int { return a.at.Compare(b.at) })
}

// passTime keeps the appointments, and records the database after each thing that happens, and at least every second.
func (w *world) passTime(length time.Duration) {
	for end := time.Now().Add(length); time.Now().Before(end); {
		synctest.Wait()
		w.database.record()
		wait := time.Second
		if len(w.agenda) > 0 {
			wait = min(wait, time.Until(w.agenda[0].at))
		}
		if wait <= 0 {
			due := w.agenda[0]
			w.agenda = w.agenda[1:]
			due.do()
			continue
		}
		select {
		case <-w.discord.Changed():
		case <-time.After(wait):
		}
	}
	synctest.Wait()
	w.database.record()
}

func (w *world) note(format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.notes = append(w.notes, note{time.Now(), fmt.Sprintf(format, args...)})
}

func (w *world) close() {
	for _, r := range w.replicas {
		r.close()
	}
	w.discord.Close()
	w.database.close()
}

// period is the time from one moment until another.
type period struct{ from, until time.Time }

func (p period) length() time.Duration { return p.until.Sub(p.from) }

func (p period) holds(t time.Time) bool { return !t.Before(p.from) && !t.After(p.until) }

// within returns the part of p that lies in other. Its length is 0 if there is none.
func (p period) within(other period) period {
	from := latest(p.from, other.from)
	return period{from, latest(from, slices.MinFunc([]time.Time{p.until, other.until}, time.Time.Compare))}
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }
