// Package demo is a web page that works like a chat channel on a fake Discord.
// It knows nothing of the bot: it offers the commands that the bot registered, and
// draws the messages that the bot sends.
package demo

import (
	"embed"
	"encoding/json"
	"net/http"
	"strconv"

	"tttbot/internal/fakediscord"
)

//go:embed page
var page embed.FS

// Suggestion is a command that the page offers in one click. In each field,
// {other} stands for the other user and {bot} for the bot.
type Suggestion struct {
	Label, Detail, Command string
}

// room is one channel, and the two users who share the page.
type room struct {
	discord     *fakediscord.Server
	seats       [2]fakediscord.Client
	suggestions []Suggestion
}

// New adds a server, a channel and two users to discord, and returns the page for them.
// The first user manages the server.
func New(discord *fakediscord.Server, suggestions []Suggestion) http.Handler {
	channel := discord.AddChannel(fakediscord.Channel{Name: "games", Guild: discord.AddGuild(fakediscord.Guild{Name: "Demo"})})
	moderators := []fakediscord.Role{discord.AddRole("moderators")}
	r := &room{discord: discord, suggestions: suggestions, seats: [2]fakediscord.Client{
		discord.Client(discord.AddUser(fakediscord.User{Name: "Fox", Roles: moderators, Permissions: fakediscord.ManageServer}), channel),
		discord.Client(discord.AddUser(fakediscord.User{Name: "Owl"}), channel),
	}}

	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, req *http.Request) { http.ServeFileFS(w, req, page, "page/index.html") })
	mux.Handle("GET /page/", http.FileServerFS(page))
	mux.Handle("GET /seats/{seat}/events", r.seated(r.stream))
	mux.Handle("GET /seats/{seat}/complete", r.seated(r.complete))
	mux.Handle("GET /seats/{seat}/files/{message}/{file}", r.seated(serveFile))
	mux.Handle("POST /seats/{seat}/command", r.action(runCommand))
	mux.Handle("POST /seats/{seat}/menu", r.action(pickFromMenu))
	mux.Handle("POST /seats/{seat}/click", r.action(click))
	mux.Handle("POST /seats/{seat}/dismiss", r.action(r.dismiss))
	return mux
}

// seat is the user that a request acts as.
type seat struct {
	fakediscord.Client
	other fakediscord.User
}

func (r *room) seated(serve func(http.ResponseWriter, *http.Request, seat)) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		n, err := strconv.ParseUint(req.PathValue("seat"), 10, 1)
		if err != nil {
			http.NotFound(w, req)
			return
		}
		serve(w, req, seat{Client: r.seats[n], other: r.seats[1-n].User})
	}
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
