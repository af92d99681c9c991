package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/commands/view"
	"tttbot/internal/fakediscord"
	"tttbot/internal/store"
	"tttbot/internal/testkit/storagetest"
)

// pair is two people with a channel to themselves.
type pair struct{ x, o fakediscord.Client }

func (in *installation) newPair() pair {
	channel := in.discord.AddChannel(fakediscord.Channel{Guild: in.user.Channel.Guild})
	person := func() fakediscord.Client { return in.discord.Client(in.discord.AddUser(fakediscord.User{}), channel) }
	return pair{person(), person()}
}

func (p pair) via(url string) pair { return pair{p.x.Via(url), p.o.Via(url)} }

// board is the channel's newest challenge or board, or zero. It skips pings, which
// are plain messages that come and go in the background.
func (p pair) board() (m fakediscord.Message) {
	for _, message := range p.x.Messages() {
		if message.V2() && !message.Ephemeral() {
			m = message
		}
	}
	return m
}

// carryOn does what the channel calls for: it challenges, accepts, or takes the first free cell.
func (p pair) carryOn() *fakediscord.Interaction {
	m := p.board()
	if _, open := m.Button("Accept"); open {
		return p.o.Click(m, "Accept")
	}
	for mark, mover := range map[string]fakediscord.Client{"X": p.x, "O": p.o} {
		if strings.Contains(m.Text(), mark+" to move") {
			return mover.Click(m, firstFree(m))
		}
	}
	return p.x.Slash("/ttt new side:X opponent:" + p.o.User.Mention())
}

func firstFree(m fakediscord.Message) string {
	for _, row := range m.Rows() {
		for _, cell := range row {
			if len(cell.Label) == 2 {
				return cell.Label
			}
		}
	}
	return ""
}

func (in *installation) await(i *fakediscord.Interaction) fakediscord.Message {
	in.t.Helper()
	m, err := i.Final(in.t.Context())
	require.NoError(in.t, err)
	return m
}

func (in *installation) awaitText(m fakediscord.Message, text string) {
	in.t.Helper()
	ctx, cancel := context.WithTimeout(in.t.Context(), time.Minute)
	defer cancel()
	_, err := in.discord.WaitMessage(ctx, m.ID, func(m fakediscord.Message) bool { return strings.Contains(m.Text(), text) })
	require.NoError(in.t, err, text)
}

// awaitPing returns once the last message that a person sees pings them.
func (in *installation) awaitPing(person fakediscord.Client) {
	in.t.Helper()
	ctx, cancel := context.WithTimeout(in.t.Context(), time.Minute)
	defer cancel()
	require.NoError(in.t, in.discord.Wait(ctx, func() bool {
		messages := person.Messages()
		return len(messages) > 0 && slices.Contains(messages[len(messages)-1].Pings, person.User.ID)
	}))
}

func (p *installedProcess) kill() {
	require.NoError(p.t, p.cmd.Process.Kill())
	<-p.exited
}

func TestKillsUnderLoadLoseNoMoveThatWasShown(t *testing.T) {
	in := newInstallation(t)
	random := rand.New(rand.NewPCG(1, 2))
	pairs := make([]pair, 16)
	for n := range pairs {
		pairs[n] = in.newPair()
	}

	checked := 0
	for range 6 {
		bot := in.startBot()
		ctx, stop := context.WithCancel(t.Context())
		var playing sync.WaitGroup
		for _, p := range pairs {
			playing.Go(func() {
				for ctx.Err() == nil {
					_, _ = p.carryOn().Response(ctx) // The kill leaves some unanswered.
				}
			})
		}
		moment := in.discord.RequestCount() + 30 + random.IntN(150)
		require.NoError(t, in.discord.Wait(ctx, func() bool { return in.discord.RequestCount() >= moment }))
		bot.kill()
		stop()
		playing.Wait()
		checked += requireShownMovesStored(t, in.database, pairs)
	}
	assert.Greater(t, checked, 500)
	assert.Empty(t, in.discord.Violations())
}

// requireShownMovesStored returns the number of marks that it checked.
func requireShownMovesStored(t *testing.T, database string, pairs []pair) (checked int) {
	t.Helper()
	db, err := store.Open(t.Context(), database)
	require.NoError(t, err)
	defer db.Close()

	for _, p := range pairs {
		for _, m := range p.x.Messages() {
			for _, row := range m.Rows() {
				for _, cell := range row {
					mark := strings.TrimSuffix(cell.Label, "•")
					if mark != board.X.String() && mark != board.O.String() {
						continue
					}
					button, err := view.ParseButton(cell.CustomID)
					require.NoError(t, err)
					stored, err := db.Game(t.Context(), button.Game)
					require.NoError(t, err)
					require.Equal(t, mark, stored.Board.Position().Grid().At(button.Cell()).String(), "%s", m)
					checked++
				}
			}
		}
	}
	return checked
}

// replica is one of several bots on a PostgreSQL database.
type replica struct {
	*installedProcess
	url string
}

func (in *installation) startReplicas(count int) []replica {
	replicas := make([]replica, count)
	for n := range replicas {
		replicas[n].installedProcess = in.launch()
	}
	for n, r := range replicas {
		replicas[n].url = "http://" + r.awaitOutput(`for=interactions address=(\S+)\n`) + "/interactions"
		r.awaitOutput("commands registered")
	}
	return replicas
}

func newReplicated(t *testing.T, env ...string) *installation {
	source := storagetest.Postgres(t)
	in := newInstallation(t, append(env, "TTT_DATABASE="+source, "TTT_TRANSPORT=http", "TTT_LISTEN=127.0.0.1:0")...)
	in.database = source
	return in
}

func TestTwoReplicasShareAGameThatOutlivesOneOfThem(t *testing.T) {
	in := newReplicated(t)
	replicas, p := in.startReplicas(2), in.newPair()
	a, b := p.via(replicas[0].url), p.via(replicas[1].url)
	challenge := a.carryOn()
	in.await(challenge)
	in.awaitPing(p.o)
	start := in.await(b.carryOn())

	first, second := a.x.Click(start, "a1"), b.x.Click(start, "a1")
	in.await(first)
	in.await(second)
	require.Equal(t, 1, strings.Count(p.board().String(), "[X"), "racing clicks make one move")
	in.await(b.carryOn())
	in.await(a.carryOn())

	in.awaitDelivery()
	requests := in.discord.RequestCount()
	_, err := challenge.Post(t.Context(), replicas[1].url)
	require.NoError(t, err)
	assert.Equal(t, requests, in.discord.RequestCount(), "the other replica acted on a replay")

	deadline := in.deadlineOf(start)
	replicas[0].kill()
	a = p.via(in.startReplicas(1)[0].url)
	assert.Equal(t, deadline, in.deadlineOf(start), "one replica's restart moved a clock")

	for _, through := range []pair{b, a, b, a} {
		in.await(through.carryOn())
	}
	assert.Contains(t, p.board().Text(), p.x.User.Mention()+" wins")
	assert.Contains(t, in.await(b.x.Slash("/ttt stats")).Text(), "1 win · 0 losses")
	assert.Empty(t, in.discord.Violations())
}

// deadlineOf reads a board's deadline from the database, once its clock runs and the replicas have swept again.
func (in *installation) deadlineOf(m fakediscord.Message) time.Time {
	in.awaitSweep()
	db, err := store.Open(in.t.Context(), in.database)
	require.NoError(in.t, err)
	defer db.Close()
	button, err := view.ParseButton(m.Rows()[0][0].CustomID)
	require.NoError(in.t, err)
	stored, err := db.Game(in.t.Context(), button.Game)
	require.NoError(in.t, err)
	return stored.Deadline
}

func (in *installation) awaitSweep() {
	in.awaitSQL(fmt.Sprintf("SELECT EXISTS (SELECT 1 FROM shards WHERE heard_at > %d) AND NOT EXISTS (SELECT 1 FROM games WHERE held_since > 0)",
		time.Now().UnixMilli()))
}

// awaitDelivery returns once the replicas have no message left to post, edit or delete.
func (in *installation) awaitDelivery() {
	in.awaitSQL("SELECT NOT EXISTS (SELECT 1 FROM messages WHERE due_at > 0)")
}

// awaitSQL returns once a query of the PostgreSQL database gives true.
func (in *installation) awaitSQL(query string) {
	conn, err := pgx.Connect(in.t.Context(), in.database)
	require.NoError(in.t, err)
	defer conn.Close(in.t.Context())
	require.Eventually(in.t, func() (done bool) {
		return conn.QueryRow(in.t.Context(), query).Scan(&done) == nil && done
	}, time.Minute, 20*time.Millisecond, query)
}

func TestTwoReplicasCallTimeOnceAndOutliveTheirDatabaseConnections(t *testing.T) {
	in := newReplicated(t, "TTT_MOVE_TIMEOUT=5s")
	replicas, p := in.startReplicas(2), in.newPair()
	a, b := p.via(replicas[0].url), p.via(replicas[1].url)
	in.await(a.carryOn())
	in.await(b.carryOn())
	in.await(a.carryOn())

	conn, err := pgx.Connect(t.Context(), in.database)
	require.NoError(t, err)
	defer conn.Close(t.Context())
	severed, err := conn.Exec(t.Context(), `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
		WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()`)
	require.NoError(t, err)
	require.Positive(t, severed.RowsAffected())
	for try := 1; in.await(b.carryOn()).Ephemeral(); try++ {
		require.Less(t, try, 20, "nothing but apologies")
	}
	require.Contains(t, p.board().Text(), "Last move: O b1")

	in.awaitSweep()
	edits := p.board().Edits
	in.awaitText(p.board(), "wins on time")
	in.awaitDelivery()
	assert.Equal(t, edits+2, p.board().Edits, "one edit checks that the board can be reached, and one shows the result")
	assert.Contains(t, in.await(b.o.Slash("/ttt stats")).Text(), "1 win · 0 losses")
}
