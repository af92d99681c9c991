package commands

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/season"
)

const (
	// maxSuggestions is Discord's limit for autocomplete.
	maxSuggestions = 25
	// maxTimeLength is more than any time or zone needs.
	maxTimeLength = 64
	// lookWithin is how long a reply waits for Discord to say whether a channel is still there.
	lookWithin = 700 * time.Millisecond
)

func seasonFeature() feature {
	channel := option{name: "channel", kind: channelOption, channels: []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}}
	return feature{
		commands: []command{{name: "champions", run: (*Handler).champions}},
		admin: []command{
			{name: "season", run: (*Handler).season, options: []option{
				channel,
				{name: "timezone", kind: textOption, max: maxTimeLength, suggest: (*Handler).suggestZones},
				{name: "arena", kind: textOption, max: maxTimeLength},
				{name: "ping", kind: roleOption},
				{name: "champion", kind: roleOption},
			}},
			{name: "announce", run: (*Handler).announce, options: []option{channel}},
		},
		buttons: []button{
			{view.SwitchSeasonPart, managers, editingSeason(switchSeasonPart)},
			{view.ChooseSeasonBoard, managers, editingSeason(chooseSeasonBoard)},
			{view.ChooseSeasonMinutes, managers, editingSeason(chooseSeasonMinutes)},
			{view.AskStopSeason, managers, (*Handler).askStopSeason},
			{view.ConfirmStopSeason, managers, editingSeason(func(s season.Season, _ click) (season.Season, error) { return s.Stopped(), nil })},
			{view.SolvePuzzle, anyone, (*Handler).solveFromCard},
			{view.BestSolvers, anyone, (*Handler).bestSolvers},
			{view.OpenChampions, anyone, (*Handler).openChampions},
			{view.ChampionsPage, anyone, (*Handler).championsPage},
		},
	}
}

func (h *Handler) suggestZones(_ context.Context, r request) (reply.Reply, error) {
	answer := reply.Reply{Kind: reply.Suggest}
	for _, name := range season.SuggestZones(r.options.text("timezone"), maxSuggestions) {
		answer.Choices = append(answer.Choices, reply.Choice{Name: name, Value: name})
	}
	return answer, nil
}

// season starts or changes the season, and shows it. It defers for a champion's role, which takes three requests to check.
func (h *Handler) season(ctx context.Context, r request) (reply.Reply, error) {
	champion := parseID[game.RoleID](r.options.text("champion"))
	if champion == 0 {
		m, err := h.setUpSeason(ctx, r)
		return private(m), err
	}
	return h.respond(r, twoSteps{first: thinking(), then: func(ctx context.Context) (reply.Reply, error) {
		if err := h.checkChampionRole(ctx, r, champion); err != nil {
			return reply.Reply{}, err
		}
		m, err := h.setUpSeason(ctx, r)
		return revise(m), err
	}}), nil
}

func (h *Handler) setUpSeason(ctx context.Context, r request) (reply.Message, error) {
	if len(r.options) > 0 {
		if err := h.play.EditSeason(ctx, r.Asker, func(s season.Season) (season.Season, error) { return withOptions(s, r) }); err != nil {
			return reply.Message{}, err
		}
	}
	overview, err := h.seasonOverview(ctx, r.Place.Guild)
	return r.voice().Season(overview, pingIsSilent(r, overview.Place.Channel)), err
}

// withOptions leaves alone what the command does not name. A new season with no channel is held where the command was typed.
func withOptions(s season.Season, r request) (_ season.Season, err error) {
	channel := parseID[game.ChannelID](r.options.text("channel"))
	if channel == 0 && !s.On() {
		if !r.Place.Access.Has(game.HasThreads) { // This is a thread or a voice channel.
			return s, season.ErrNoSeason
		}
		channel = r.Place.Channel
	}
	if channel != 0 {
		place, err := placeToPost(r, channel)
		if err != nil || !permissionsIn(r, channel).Has(discordgo.PermissionAttachFiles) {
			return s, season.ErrCannotPost
		}
		s = s.HeldIn(place)
	}
	if zone, given := r.options.find("timezone"); given {
		if s.Zone, err = season.ParseZone(zone.Text); err != nil {
			return s, err
		}
	}
	if at, given := r.options.find("arena"); given {
		if s.ArenaAt, err = season.ParseWeekly(at.Text); err != nil {
			return s, err
		}
		s.WeeklyArena = true
	}
	if ping, given := r.options.find("ping"); given {
		if s.PingRole = parseID[game.RoleID](ping.Text); s.PingRole == game.RoleID(r.Place.Guild) {
			return s, season.ErrPingEveryone
		}
	}
	if champion, given := r.options.find("champion"); given {
		s = s.Switched(season.Champions, true)
		s.ChampionRole = parseID[game.RoleID](champion.Text)
	}
	return s, nil
}

// permissionsIn returns what the bot may do in the asker's channel, or in one that an option names.
// If Discord does not say, it assumes the best, and the first post will tell.
func permissionsIn(r request, channel game.ChannelID) discord.Permissions {
	switch named := r.channels[discord.ID(channel)]; {
	case channel == r.Place.Channel:
		return r.appPermissions
	case named.AppPermissions != nil:
		return *named.AppPermissions
	default:
		return discordgo.PermissionAdministrator
	}
}

// placeToPost returns a text channel as a place for later posts, or [season.ErrCannotPost].
func placeToPost(r request, channel game.ChannelID) (game.Place, error) {
	place := placeOf(&discord.Interaction{
		Guild: discord.ID(r.Place.Guild), GuildInstalled: r.Place.Access.Has(game.Installed),
		Channel: discord.Channel{ID: discord.ID(channel), Type: discordgo.ChannelTypeGuildText}, AppPermissions: permissionsIn(r, channel),
	})
	if !place.Access.Has(game.Installed | game.CanPost) {
		return place, season.ErrCannotPost
	}
	return place, nil
}

// pingIsSilent reports whether the command has chosen a role that Discord will not let the bot ping in a channel.
func pingIsSilent(r request, channel game.ChannelID) bool {
	role, named := r.roles[parseID[discord.ID](r.options.text("ping"))]
	return named && !role.Mentionable && !permissionsIn(r, channel).Has(discordgo.PermissionMentionEveryone)
}

// seasonOverview adds to what is stored whether Discord still shows the bot the season's channels.
func (h *Handler) seasonOverview(ctx context.Context, guild game.GuildID) (season.Overview, error) {
	overview, err := h.play.SeasonOverview(ctx, guild)
	ctx, cancel := context.WithTimeout(ctx, lookWithin)
	defer cancel()
	for _, channel := range slices.Compact([]game.ChannelID{overview.Place.Channel, overview.MonthlyIn}) {
		if channel != 0 && !slices.Contains(overview.Closed, channel) && discord.Refused(h.discord.CheckChannel(ctx, discord.ID(channel))) {
			overview.Closed = append(overview.Closed, channel)
		}
	}
	return overview, err
}

// announce sets the channel of the season's monthly part, which needs no season.
func (h *Handler) announce(ctx context.Context, r request) (reply.Reply, error) {
	err := h.play.EditSeason(ctx, r.Asker, func(s season.Season) (_ season.Season, err error) {
		if s.MonthlyIn = parseID[game.ChannelID](r.options.text("channel")); s.MonthlyIn != 0 {
			_, err = placeToPost(r, s.MonthlyIn)
		}
		return s, err
	})
	if err != nil {
		return reply.Reply{}, err
	}
	return h.showSettings(ctx, r)
}

// editingSeason returns the handler of a control that changes a season, and shows it again.
func editingSeason(edit func(season.Season, click) (season.Season, error)) buttonHandler {
	return func(h *Handler, ctx context.Context, c click) (reply.Reply, error) {
		err := h.play.EditSeason(ctx, c.Asker, func(s season.Season) (season.Season, error) {
			if !s.On() {
				return s, season.ErrNoSeason
			}
			return edit(s, c)
		})
		if err != nil {
			return reply.Reply{}, err
		}
		overview, err := h.seasonOverview(ctx, c.Place.Guild)
		return update(c.voice().Season(overview, false)), err
	}
}

func switchSeasonPart(s season.Season, c click) (season.Season, error) {
	return s.Switched(c.button.SeasonSwitch()), nil
}

func chooseSeasonBoard(s season.Season, c click) (_ season.Season, err error) {
	if len(c.values) != 1 || !slices.Contains(season.ArenaBoards(), c.values[0]) {
		return s, view.ErrUnknown
	}
	s.ArenaRules, err = board.ParseRules(c.values[0])
	return s, err
}

func chooseSeasonMinutes(s season.Season, c click) (season.Season, error) {
	for _, minutes := range season.ArenaMinutes() {
		if slices.Contains(c.values, strconv.Itoa(minutes)) {
			s.ArenaDuration = time.Duration(minutes) * time.Minute
			return s, nil
		}
	}
	return s, view.ErrUnknown
}

func (h *Handler) askStopSeason(_ context.Context, c click) (reply.Reply, error) {
	return private(c.voice().AskStopSeason()), nil
}
