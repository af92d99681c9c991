package discord

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// maxNesting is how deeply an interaction's objects and arrays may nest. Real ones reach about 10.
const maxNesting = 64

var errTooDeep = fmt.Errorf("the JSON nests more than %d levels deep", maxNesting)

// DecodeInteraction reads an interaction from its JSON. It looks only at the fields
// that [Interaction] needs, so the others may hold anything. A ping has only its Type.
func DecodeInteraction(body []byte) (*Interaction, error) {
	var wire wireInteraction
	if err := unmarshalShallow(body, &wire); err != nil {
		return nil, err
	}
	return wire.interaction()
}

// Event is a message from the gateway.
type Event struct {
	Op       int    `json:"op"`
	Sequence int64  `json:"s"`
	Type     string `json:"t"`
}

// InteractionEvent is the Type of an event that carries an interaction.
const InteractionEvent = "INTERACTION_CREATE"

// DecodeEvent reads a gateway message and, in the same pass, its interaction, by the
// rules of [DecodeInteraction]. For any other event the interaction and the error are nil.
// A message that is not an event at all gives the zero Event.
func DecodeEvent(message []byte) (Event, *Interaction, error) {
	var wire struct {
		Event
		Data wireInteraction `json:"d"`
	}
	err := unmarshalShallow(message, &wire)
	if err != nil { // The data is not an interaction, and may have hidden the fields after it.
		_ = json.Unmarshal(message, &wire.Event)
	}
	if wire.Type != InteractionEvent {
		return wire.Event, nil, nil
	}
	if err != nil {
		return wire.Event, nil, err
	}
	i, err := wire.Data.interaction()
	return wire.Event, i, err
}

// unmarshalShallow is [json.Unmarshal] for text that nests at most maxNesting levels.
func unmarshalShallow(text []byte, into any) error {
	depth, inString := 0, false
	for at := 0; at < len(text); at++ {
		switch c := text[at]; {
		case c == '"':
			inString = !inString
		case inString && c == '\\':
			at++
		case inString:
		case c == '}' || c == ']':
			depth--
		case c == '{' || c == '[':
			if depth++; depth > maxNesting {
				return errTooDeep
			}
		}
	}
	return json.Unmarshal(text, into)
}

type wireInteraction struct {
	ID    ID                        `json:"id"`
	Token string                    `json:"token"`
	Type  discordgo.InteractionType `json:"type"`
	Data  json.RawMessage           `json:"data"` // Its shape depends on Type.

	Guild       ID     `json:"guild_id"`
	GuildLocale string `json:"guild_locale"`
	Channel     struct {
		ID     ID                    `json:"id"`
		Type   discordgo.ChannelType `json:"type"`
		Parent ID                    `json:"parent_id"`
	} `json:"channel"`
	ChannelID      json.RawMessage                  `json:"channel_id"` // Read only if Channel is missing.
	Context        discordgo.InteractionContextType `json:"context"`
	Owners         json.RawMessage                  `json:"authorizing_integration_owners"`
	AppPermissions Permissions                      `json:"app_permissions"`

	User   wireUser `json:"user"` // Outside servers.
	Member struct {
		User        wireUser    `json:"user"`
		Nick        string      `json:"nick"`
		Roles       []ID        `json:"roles"`
		Permissions Permissions `json:"permissions"`
	} `json:"member"`
	Locale  string     `json:"locale"`
	Message identified `json:"message"`
}

// identified is any of Discord's objects, reduced to its id.
type identified struct {
	ID ID `json:"id"`
}

type wireUser struct {
	ID          ID     `json:"id"`
	Username    string `json:"username"`
	DisplayName string `json:"global_name"`
	Bot         bool   `json:"bot"`
}

func (u wireUser) user(nick string) User {
	return User{ID: u.ID, Name: cmp.Or(nick, u.DisplayName, u.Username), Bot: u.Bot}
}

type wireCommand struct {
	Name     string       `json:"name"`
	Options  []wireOption `json:"options"`
	Target   ID           `json:"target_id"`
	Resolved wireResolved `json:"resolved"`
}

// wireResolved describes what the ids in a command's options or a menu's values stand for.
type wireResolved struct {
	Users   map[ID]wireUser `json:"users"`
	Members map[ID]struct {
		Nick string `json:"nick"`
	} `json:"members"`
	Roles    map[ID]Role         `json:"roles"`
	Channels map[ID]NamedChannel `json:"channels"`
}

type wireOption struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   any                                    `json:"value"`
	Options []wireOption                           `json:"options"`
}

func (w *wireInteraction) interaction() (*Interaction, error) {
	if w.Type == discordgo.InteractionPing {
		return &Interaction{Type: w.Type}, nil
	}
	if w.ID == 0 || w.Token == "" {
		return nil, errors.New("the interaction has no id or no token")
	}
	i := &Interaction{
		ID: w.ID, Token: w.Token, Type: w.Type,
		Guild: w.Guild, GuildLocale: w.GuildLocale, Channel: Channel(w.Channel), Context: w.Context, AppPermissions: w.AppPermissions,
		User: cmp.Or(w.Member.User, w.User).user(w.Member.Nick), Locale: w.Locale, Roles: w.Member.Roles, Permissions: w.Member.Permissions,
		Message: w.Message.ID, rawData: w.Data, rawOwners: w.Owners,
	}
	if i.Channel.ID == 0 {
		_ = i.Channel.ID.UnmarshalJSON(w.ChannelID) // Anything but an id leaves the channel unknown.
	}
	var owners struct {
		Guild json.RawMessage `json:"0"`
	}
	i.GuildInstalled = json.Unmarshal(w.Owners, &owners) == nil && owners.Guild != nil
	if err := i.readData(); err != nil {
		return nil, fmt.Errorf("read the interaction's data: %w", err)
	}
	return i, nil
}

func (i *Interaction) readData() error {
	switch i.Type {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionApplicationCommandAutocomplete:
		var command wireCommand
		err := json.Unmarshal(i.rawData, &command)
		i.setCommand(command.Name, command.Options)
		i.Target = command.Target
		i.setResolved(command.Resolved)
		return err
	case discordgo.InteractionMessageComponent:
		var click struct {
			CustomID string       `json:"custom_id"`
			Values   []string     `json:"values"`
			Resolved wireResolved `json:"resolved"`
		}
		err := json.Unmarshal(i.rawData, &click)
		i.CustomID, i.Values = click.CustomID, click.Values
		i.setResolved(click.Resolved)
		return err
	default:
		return fmt.Errorf("type %d is not supported", i.Type)
	}
}

// setCommand sets Command and Options. Discord sends a subcommand as the only option of its parent.
func (i *Interaction) setCommand(name string, options []wireOption) {
	for len(options) == 1 && options[0].isSubcommand() {
		name, options = name+" "+options[0].Name, options[0].Options
	}
	i.Command = name
	for _, o := range options {
		i.Options = append(i.Options, o.option())
	}
}

func (i *Interaction) setResolved(resolved wireResolved) {
	i.NamedRoles, i.NamedChannels = resolved.Roles, resolved.Channels
	for id, user := range resolved.Users {
		user.ID = id
		i.addUser(user.user(resolved.Members[id].Nick))
	}
}

func (i *Interaction) addUser(user User) {
	if i.Users == nil {
		i.Users = map[ID]User{}
	}
	i.Users[user.ID] = user
}

func (w wireOption) isSubcommand() bool {
	return w.Type == discordgo.ApplicationCommandOptionSubCommand || w.Type == discordgo.ApplicationCommandOptionSubCommandGroup
}

func (w wireOption) option() Option {
	o := Option{Name: w.Name}
	switch value := w.Value.(type) {
	case string:
		o.Text = value
		if w.Type == discordgo.ApplicationCommandOptionInteger { // Autocomplete sends a number as the text typed so far.
			o.Number, _ = strconv.Atoi(value)
		}
	case float64:
		o.Number = int(min(max(value, math.MinInt32), math.MaxInt32))
	case bool:
		o.On = value
	}
	return o
}

// UnmarshalJSON reads a decimal number of any length, quoted or not, and keeps its low 64 bits.
func (p *Permissions) UnmarshalJSON(value []byte) error {
	*p = 0
	if string(value) == "null" {
		return nil
	}
	for _, digit := range bytes.Trim(value, `"`) {
		if digit < '0' || digit > '9' {
			return errors.New("a set of permissions is not a decimal number")
		}
		*p = *p*10 + Permissions(digit-'0') // Overflow drops exactly the high bits.
	}
	return nil
}
