package fakediscord

import (
	"cmp"
	"encoding/json"
	"slices"
)

// CommandType tells slash commands from those in context menus.
type CommandType int

// The types of command.
const (
	SlashCommand CommandType = iota + 1
	UserCommand
	MessageCommand
	EntryPointCommand // Launches the application's Activity.
)

// OptionType is the kind of value that an option takes.
type OptionType int

// The types of option that a [Client] can fill in.
const (
	Subcommand OptionType = iota + 1
	SubcommandGroup
	StringOption
	IntegerOption
	BooleanOption
	UserOption
	ChannelOption
	RoleOption
)

// Naming is how a command or an option presents itself. Translations are by locale.
type Naming struct {
	Name         string            `json:"name"`
	Names        map[string]string `json:"name_localizations,omitempty"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations,omitempty"`
}

// DescriptionIn is the description that a user with some locale reads.
func (n Naming) DescriptionIn(locale string) string {
	return cmp.Or(n.Descriptions[locale], n.Description)
}

// Command is an application command as the bot registered it.
type Command struct {
	Naming
	ID               string      `json:"id"`
	GuildID          string      `json:"guild_id,omitempty"`
	Type             CommandType `json:"type"`
	Options          []Option    `json:"options,omitempty"`
	Permissions      *string     `json:"default_member_permissions"`
	Contexts         []int       `json:"contexts"`
	IntegrationTypes []int       `json:"integration_types"`
	Handler          int         `json:"handler,omitempty"` // Of an Entry Point command.
}

// Option is a command's parameter, subcommand or group.
type Option struct {
	Naming
	Type         OptionType    `json:"type"`
	Required     bool          `json:"required,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	Choices      []Choice      `json:"choices,omitempty"`
	Options      []Option      `json:"options,omitempty"`
	ChannelKinds []ChannelKind `json:"channel_types,omitempty"`
	MinValue     *float64      `json:"min_value,omitempty"`
	MaxValue     *float64      `json:"max_value,omitempty"`
	MinLength    int           `json:"min_length,omitempty"`
	MaxLength    int           `json:"max_length,omitempty"`
}

func (o Option) nests() bool { return o.Type == Subcommand || o.Type == SubcommandGroup }

// Choice is a value that an option offers, at registration or by autocomplete.
type Choice struct {
	Name  string            `json:"name"`
	Names map[string]string `json:"name_localizations,omitempty"`
	Value json.RawMessage   `json:"value"`
}

// Text is the choice's value as one would type it.
func (c Choice) Text() string { return scalarText(c.Value) }

// Commands lists what is registered in a guild, or globally if guildID is empty.
func (s *Server) Commands(guildID string) []Command {
	defer s.lock()()
	return slices.Clone(s.commands[guildID])
}

// SetCommands replaces a scope's commands unchecked, as if an earlier run had left them.
func (s *Server) SetCommands(guildID string, commands ...Command) {
	defer s.lockForChange()()
	s.register(guildID, commands)
}

// Registered reports whether any scope has a command other than an Entry Point, which Discord makes itself.
func (s *Server) Registered() bool {
	defer s.lock()()
	for _, commands := range s.commands {
		if slices.ContainsFunc(commands, func(c Command) bool { return !c.isEntryPoint() }) {
			return true
		}
	}
	return false
}

func (c Command) isEntryPoint() bool { return c.Type == EntryPointCommand }

func (s *Server) register(guildID string, commands []Command) {
	old := s.commands[guildID]
	delete(s.commands, guildID)
	for _, c := range commands {
		c.Type = cmp.Or(c.Type, SlashCommand)
		same, _ := find(old, func(o Command) bool { return o.Name == c.Name && o.Type == c.Type })
		c.ID, c.GuildID = cmp.Or(same.ID, s.newID()), guildID
		s.commands[guildID] = append(s.commands[guildID], c)
	}
}

func (s *Server) getCommands(c call) (any, *refusal) {
	guildID, refused := s.scope(c)
	if refused != nil {
		return nil, refused
	}
	return append([]Command{}, s.commands[guildID]...), nil
}

func (s *Server) putCommands(c call) (any, *refusal) {
	guildID, refused := s.scope(c)
	var commands []Command
	if refused = cmp.Or(refused, c.decode(&commands)); refused != nil {
		return nil, refused
	}
	if refused := checkCommands(commands, s.settings.UserInstall); refused != nil {
		return nil, refused
	}
	if slices.ContainsFunc(s.commands[guildID], Command.isEntryPoint) && !slices.ContainsFunc(commands, Command.isEntryPoint) {
		return nil, &refusal{status: 400, code: 50240, message: "You cannot remove this app's Entry Point command in a bulk update operation."}
	}
	s.register(guildID, commands)
	return s.getCommands(c)
}

func (s *Server) scope(c call) (guildID string, _ *refusal) {
	guildID = c.PathValue("guild")
	if c.PathValue("app") != AppID || guildID != "" && !s.world.installedIn(guildID) {
		return "", missingAccess()
	}
	return guildID, nil
}
