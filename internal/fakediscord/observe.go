package fakediscord

import (
	"slices"
	"time"
)

// Version is what a message showed from some time on.
type Version struct {
	Message
	At      time.Time
	Deleted bool // The message was deleted at this time; Message is what it last showed.
}

// Versions lists all that a message has shown, oldest first, also after its deletion.
func (s *Server) Versions(id string) []Version {
	defer s.lock()()
	return slices.Clone(s.versions.values[id])
}

// AllMessages lists the last version of every message in every channel, oldest message
// first. It includes deleted and ephemeral messages, and what users said.
func (s *Server) AllMessages() []Version {
	defer s.lock()()
	var last []Version
	for versions := range s.versions.all() {
		last = append(last, versions[len(versions)-1])
	}
	return last
}

// store posts a message or replaces it, and records the version.
func (s *Server) store(m Message) {
	s.messages.put(m.ID, m)
	s.versions.put(m.ID, appendBounded(s.versions.values[m.ID], Version{Message: m, At: time.Now()}))
}

// remove deletes a message if it exists, and records that.
func (s *Server) remove(id string) {
	if m, ok := s.messages.values[id]; ok {
		delete(s.messages.values, id)
		s.versions.put(id, appendBounded(s.versions.values[id], Version{Message: m, At: time.Now(), Deleted: true}))
	}
}

// Notification is one ping.
type Notification struct {
	Target  string  // The id of a user or a role, or "everyone".
	Message Message // As it was posted.
	At      time.Time
}

// Preview is what a phone's lock screen shows of the ping: only content, and so nothing of a V2 message.
func (n Notification) Preview() string { return n.Message.Content }

// Notifications lists the pings so far, oldest first, those of deleted messages too.
func (s *Server) Notifications() []Notification {
	defer s.lock()()
	return slices.Clone(s.notifications)
}

// notify pings those whom a new message names, and brings them into its thread.
func (s *Server) notify(m Message) {
	for _, id := range m.Pings {
		s.world.pings[id]++
		s.world.addToThread(m.Channel, id)
		s.notifications = appendBounded(s.notifications, Notification{id, m, m.Created})
	}
}

// Exchange is an interaction, and what has come of it so far.
type Exchange struct {
	*Interaction
	User     User
	Channel  Channel
	Sent     time.Time
	Command  string   // Such as "/poll start"; empty for a click.
	Clicked  Message  // The snapshot whose button or menu was used.
	CustomID string   // Of that button or menu.
	Accepted Response // Its Type is 0 if no response has been accepted.
	Refusals []int    // The error code of each response that was refused, such as 10062 or 40060.
}

// Exchanges lists the interactions sent so far, oldest first. It does not wait for responses.
func (s *Server) Exchanges() []Exchange {
	defer s.lock()()
	var exchanges []Exchange
	for i := range s.interactions.all() {
		exchanges = append(exchanges, Exchange{
			Interaction: i, User: i.client.User, Channel: i.client.Channel, Sent: i.sent,
			Command: i.command, Clicked: i.clicked, CustomID: i.customID,
			Accepted: i.response, Refusals: slices.Clone(i.refusalCodes),
		})
	}
	return exchanges
}
