// Package demo is a web page that works like Discord's client, on a fake Discord.
// It knows nothing of the bot: it offers the commands that the bot registered, and
// renders the messages that the bot sends.
package demo

import (
	"embed"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"

	"tttbot/internal/fakediscord"
	"tttbot/internal/plumbing/doubletap"
)

//go:embed page
var page embed.FS

// Suggestion is a command that the page offers in one click, to the users who can run it.
// In each field, {other} stands for the user's partner, {bot} for the bot, and {soon} for
// the weekday and time in UTC about two minutes from now, such as "Sat 18:02".
type Suggestion struct {
	Label, Detail, Command string
}

// site serves the page for one Discord server. All that changes is kept in the fake Discord.
type site struct {
	discord     *fakediscord.Server
	home        fakediscord.Channel // The only channel; the bot may add threads to it.
	userIDs     []string            // By seat number.
	suggestions []Suggestion
}

// New adds a server, a channel and six users to discord, and returns the page for them.
// The first user manages the server and its roles. All six have the role "players", and nobody has "champion".
func New(discord *fakediscord.Server, suggestions []Suggestion) http.Handler {
	guild := discord.AddGuild(fakediscord.Guild{Name: "Demo"})
	d := &site{discord: discord, home: discord.AddChannel(fakediscord.Channel{Name: "games", Guild: guild}), suggestions: suggestions}
	const manager = fakediscord.ManageServer | fakediscord.ManageRoles
	moderators := discord.SetRole(fakediscord.Role{Name: "moderators", Position: 4, Permissions: manager})
	discord.SetBotRole(3, fakediscord.ManageRoles)
	discord.SetRole(fakediscord.Role{Name: "champion", Position: 2})
	players := discord.SetRole(fakediscord.Role{Name: "players", Position: 1, Mentionable: true})
	for _, u := range []fakediscord.User{
		{Name: "Fox", Roles: []fakediscord.Role{moderators}, Permissions: manager},
		{Name: "Owl"}, {Name: "Cat"}, {Name: "Elk"}, {Name: "Bee"}, {Name: "Yak"},
	} {
		u.Roles = append(u.Roles, players)
		d.userIDs = append(d.userIDs, discord.AddUser(u).ID)
	}

	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, req *http.Request) { http.ServeFileFS(w, req, page, "page/index.html") })
	mux.Handle("GET /page/", http.FileServerFS(page))
	doubletap.Register(mux)
	mux.Handle("GET /seats/{seat}/socket", d.withSeat(d.streamToSocket))
	mux.Handle("GET /seats/{seat}/events", d.withSeat(d.streamEvents))
	mux.Handle("GET /seats/{seat}/complete", d.withSeat(d.complete))
	mux.Handle("GET /seats/{seat}/files/{message}/{file}", d.withSeat(serveFile))
	mux.Handle("POST /seats/{seat}/command", d.action(runCommand))
	mux.Handle("POST /seats/{seat}/suggestion", d.action(runSuggestion))
	mux.Handle("POST /seats/{seat}/menu", d.action(runUserCommand))
	mux.Handle("POST /seats/{seat}/click", d.action(click))
	mux.Handle("POST /seats/{seat}/choose", d.action(choose))
	mux.Handle("POST /seats/{seat}/dismiss", d.action(d.dismiss))
	mux.Handle("POST /seats/{seat}/language", d.action(d.setLanguage))
	return mux
}

// seat is the user that a request acts as, in the channel that the user has open.
type seat struct {
	fakediscord.Client
	number  int
	partner fakediscord.User // Whom the suggestions name. The users are paired in order.
}

// withSeat reads a request's seat from its path, and the channel from its query.
func (d *site) withSeat(serve func(http.ResponseWriter, *http.Request, seat)) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		number, err := strconv.Atoi(req.PathValue("seat"))
		if err != nil || number < 0 || number >= len(d.userIDs) {
			http.NotFound(w, req)
			return
		}
		serve(w, req, d.seat(number, req.URL.Query().Get("channel")))
	}
}

// seat opens a channel as a user, or the home channel if there is none with that id.
func (d *site) seat(number int, channelID string) seat {
	open := d.home
	for _, thread := range d.discord.Threads(d.home) {
		if thread.ID == channelID {
			open = thread
		}
	}
	users := d.users()
	return seat{Client: d.discord.Client(users[number], open), number: number, partner: users[number^1]}
}

// users lists the page's users by seat number, with the languages that they have now.
func (d *site) users() []fakediscord.User {
	return slices.DeleteFunc(d.discord.Users(), func(u fakediscord.User) bool { return !slices.Contains(d.userIDs, u.ID) })
}

// message finds a message that the user can see.
func (s seat) message(id string) (fakediscord.Message, bool) {
	for _, m := range s.Messages() {
		if m.ID == id {
			return m, true
		}
	}
	return fakediscord.Message{}, false
}

func serveFile(w http.ResponseWriter, req *http.Request, s seat) {
	m, _ := s.message(req.PathValue("message"))
	for _, file := range m.Attachments {
		if file.ID == req.PathValue("file") {
			w.Header().Set("Content-Type", "image/png") // Whatever it is, it must not run as a page.
			_, _ = w.Write(file.Data)
			return
		}
	}
	http.NotFound(w, req)
}

func writeJSON(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // It fails only if the browser has gone.
}
