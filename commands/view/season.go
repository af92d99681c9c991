package view

import (
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/puzzle"
	"tttbot/internal/season"
)

// The verbs of a season's controls.
const (
	SwitchSeasonPart    Verb = "seasonpart"  // See [Button.SeasonSwitch].
	ChooseSeasonBoard   Verb = "seasonboard" // A menu, as is the next.
	ChooseSeasonMinutes Verb = "seasonminutes"
	AskStopSeason       Verb = "stopseason?"
	ConfirmStopSeason   Verb = "stopseason"
)

// SeasonSwitch reads Step as a part of a season, and Arg as whether to turn it on.
func (b Button) SeasonSwitch() (part season.Part, on bool) { return season.Part(b.Step), b.Arg != 0 }

// Season tells an admin what a season will do and when, with controls to change it.
// silentPing warns that its role will not be notified.
func (v Voice) Season(o season.Overview, silentPing bool) reply.Message {
	if !o.On() {
		return v.note("season.none")
	}
	lines := []string{heading(v.Fill("season.title", locale.Args{"Channel": channels(o.Place.Channel)})), v.seasonWarnings(o)}
	if silentPing {
		lines = append(lines, "⚠️ "+v.Fill("season.silent_ping", locale.Args{"Role": roleMention(o.PingRole)}))
	}
	lines = append(lines, v.puzzlePlan(o), v.arenaPlan(o), v.monthlyPlan(o), small(v.Text("season.note")))

	var parts, more []reply.Component
	for _, part := range []season.Part{season.DailyPuzzle, season.WeeklyArena, season.Champions} {
		parts = append(parts, v.seasonSwitch(part, o.Has(part)))
	}
	for _, part := range []season.Part{season.PingRole, season.ChampionRole} {
		if o.Has(part) {
			more = append(more, v.seasonSwitch(part, true))
		}
	}
	more = append(more, button(v.Text("button.stop_season"), discordgo.DangerButton, Button{Verb: AskStopSeason}))
	if !o.WeeklyArena {
		return message(text(lines...), row(parts...), row(more...))
	}
	return message(text(lines...), row(v.seasonBoards(o.ArenaRules)), row(v.seasonMinutes(o.ArenaDuration)), row(parts...), row(more...))
}

var seasonParts = map[season.Part]locale.Key{
	season.DailyPuzzle:  "season.puzzle",
	season.WeeklyArena:  "season.arena",
	season.Champions:    "champions.title",
	season.PingRole:     "season.ping_role",
	season.ChampionRole: "season.champion_role",
}

func (v Voice) seasonSwitch(part season.Part, isOn bool) reply.Component {
	name, id := locale.Args{"Part": v.Text(seasonParts[part])}, Button{Verb: SwitchSeasonPart, Step: int(part)}
	if isOn {
		return button(v.Fill("button.turn_off", name), discordgo.SecondaryButton, id)
	}
	return button(v.Fill("button.turn_on", name), discordgo.SuccessButton, id.with(1))
}

// plan names a part of a season, and says what it will do or that it is off.
func (v Voice) plan(o season.Overview, part season.Part, what string) string {
	if !o.Has(part) {
		what = v.onOrOff(false)
	}
	return "**" + v.Text(seasonParts[part]) + "** · " + what
}

func (v Voice) puzzlePlan(o season.Overview) string {
	return "🧩 " + v.plan(o, season.DailyPuzzle, v.Fill("season.puzzle_plan", locale.Args{"When": moment((puzzle.DayOf(o.Now) + 1).Start())}))
}

func (v Voice) arenaPlan(o season.Overview) string {
	start := o.ComingArena
	if start.Before(o.Now) { // The season is paused.
		start = o.ArenaAt.Next(o.Now, o.Zone)
	}
	plan := "⚔️ " + v.plan(o, season.WeeklyArena, v.Fill("season.arena_plan", locale.Args{
		"When": moment(start), "Time": start.In(o.Zone).Format("15:04"), "Zone": "`" + o.Zone.String() + "`",
	}))
	if !o.WeeklyArena || o.PingRole == 0 {
		return plan
	}
	return plan + " " + v.Fill("season.ping_plan", locale.Args{"Role": roleMention(o.PingRole)})
}

func (v Voice) monthlyPlan(o season.Overview) string {
	plan := "🏆 " + v.plan(o, season.Champions, v.Fill("season.monthly_plan", locale.Args{
		"Channel": channels(o.MonthlyIn), "When": moment(game.MonthOf(o.Now).Add(1).Start()),
	}))
	if o.MonthlyIn == 0 || o.ChampionRole == 0 {
		return plan
	}
	return plan + " " + v.Fill("season.role_plan", locale.Args{"Role": roleMention(o.ChampionRole)})
}

func (v Voice) seasonBoards(chosen board.Rules) reply.Component {
	menu := reply.Component{Type: discordgo.SelectMenuComponent, CustomID: Button{Verb: ChooseSeasonBoard}.String()}
	for _, variant := range season.ArenaBoards() {
		rules, _ := board.ParseRules(variant) // A test chooses every entry.
		menu.Options = append(menu.Options, reply.MenuOption{Label: v.Text("season.arena") + " · " + v.variant(rules), Value: variant, Selected: rules == chosen})
	}
	return menu
}

func (v Voice) seasonMinutes(chosen time.Duration) reply.Component {
	menu := reply.Component{Type: discordgo.SelectMenuComponent, CustomID: Button{Verb: ChooseSeasonMinutes}.String()}
	for _, minutes := range season.ArenaMinutes() {
		d := time.Duration(minutes) * time.Minute
		menu.Options = append(menu.Options, reply.MenuOption{Label: v.Text("season.arena") + " · " + v.duration(d), Value: strconv.Itoa(minutes), Selected: d == chosen})
	}
	return menu
}

// seasonWarnings says what keeps a season, or the monthly post alone, from working.
func (v Voice) seasonWarnings(o season.Overview) string {
	var lines []string
	if o.On() && o.Paused(o.Now) {
		lines = append(lines, "⏸️ "+v.Text("season.paused"))
	}
	if len(o.Closed) > 0 {
		lines = append(lines, "⚠️ "+v.Fill("season.closed", locale.Args{"Channel": channels(o.Closed...)}))
	}
	if o.WeeklyArena && o.ArenaNotAllowed {
		lines = append(lines, "⚠️ "+v.Fill("season.not_allowed", locale.Args{"Channel": channels(o.Place.Channel)}))
	}
	if o.RoleFault != season.NoRoleFault {
		lines = append(lines, "⚠️ **"+v.Text("season.champion_role")+"** · "+v.Text(seasonRefusals[season.RoleError{Fault: o.RoleFault}]))
	}
	return join("\n", lines...)
}

// seasonSetting is a season's part of the server's settings.
func (v Voice) seasonSetting(o season.Overview) string {
	where := v.onOrOff(false)
	if o.On() {
		where = channels(o.Place.Channel)
	}
	return join("\n", "**"+v.Text("season.setting")+"** · "+where, v.seasonWarnings(o))
}

// AskStopSeason asks a manager whether they meant it.
func (v Voice) AskStopSeason() reply.Message {
	return message(text(v.Text("season.ask_stop")), row(button(v.Text("button.confirm_stop"), discordgo.DangerButton, Button{Verb: ConfirmStopSeason})))
}

func roleMention(role game.RoleID) string { return roles([]game.RoleID{role}) }

// moment shows as a weekday, a date and a time, in each reader's own language and time zone.
func moment(t time.Time) string { return "<t:" + ID(t.Unix()) + ":F>" }

var seasonRefusals = map[error]locale.Key{
	season.ErrNoSeason:                             "season.none",
	season.ErrCannotPost:                           "refusal.cannot_post_there",
	season.ErrPingEveryone:                         "refusal.ping_everyone",
	season.ErrZone:                                 "refusal.zone",
	season.ErrWeeklyTime:                           "refusal.weekly_time",
	season.ErrStartTime:                            "refusal.start_time",
	season.ErrTimeGone:                             "refusal.time_gone",
	season.RoleError{Fault: season.RoleUnusable}:   "refusal.role_unusable",
	season.RoleError{Fault: season.RoleModerates}:  "refusal.role_moderates",
	season.RoleError{Fault: season.RoleAboveBot}:   "refusal.role_above_bot",
	season.RoleError{Fault: season.RoleAboveAdmin}: "refusal.role_above_admin",
}
