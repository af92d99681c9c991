package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"tttbot/internal/fakediscord"
)

func TestTidyIsToldOfEveryServer(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		want := []string{r.user.Channel.Guild.ID}
		for range 400 {
			want = append(want, r.discord.AddGuild(fakediscord.Guild{}).ID)
		}
		told := make(chan []string, 1)
		r.tidy = func(servers []string) { told <- servers }
		r.start()
		assert.Equal(t, want, await(r, told))
	})
}

func TestTidyIsNeverToldPartOfTheList(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		for range 250 {
			r.discord.AddGuild(fakediscord.Guild{})
		}
		r.discord.Script(fakediscord.Script{Path: "/@me/guilds"}) // The first page arrives.
		r.discord.Script(fakediscord.Script{Path: "/@me/guilds", Status: 500, Times: 4})
		told := make(chan int, 100)
		r.tidy = func(servers []string) { told <- len(servers) }
		r.start()
		time.Sleep(firstTidyAfter + tidyInterval)
		assert.Equal(t, 251, await(r, told))
		assert.Contains(t, r.logs(), "list the servers")
	})
}

func TestCommandsThatShowTwiceAreLogged(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		r.discord.SetCommands(r.user.Channel.Guild.ID, fakediscord.Command{Naming: fakediscord.Naming{Name: "ping"}})
		r.start()
		r.until("it warns", func() bool { return strings.Contains(r.logs(), "--remove-duplicates") })
	})
}
