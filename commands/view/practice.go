package view

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/locale"
	"tttbot/internal/puzzle"
)

var themeNames = map[puzzle.Theme]locale.Key{
	puzzle.Fork:   "theme.fork",
	puzzle.Defend: "theme.defend",
	puzzle.Chain:  "theme.chain",
}

// ThemeName returns the key of a theme's name.
func ThemeName(theme puzzle.Theme) locale.Key { return themeNames[theme] }

// theme is empty for [puzzle.NoTheme].
func (v Voice) theme(theme puzzle.Theme) string {
	if theme == puzzle.NoTheme {
		return ""
	}
	return v.Text(themeNames[theme])
}

// practiceButton opens a puzzle of a theme, in a message of its own.
func (v Voice) practiceButton(theme puzzle.Theme, shape board.Shape) reply.Component {
	request := puzzle.Request{Theme: theme, Shapes: puzzle.Only(shape)}
	return button(v.Fill("button.practice", locale.Args{"Theme": v.theme(theme)}), discordgo.PrimaryButton,
		Button{Verb: OpenPractice}.with(request.Code()))
}

// practiceMenu offers each theme and each length, in the shapes that the user last asked for.
func (v Voice) practiceMenu(a puzzle.Attempt) reply.Component {
	menu := reply.Component{
		Type: discordgo.SelectMenuComponent, CustomID: onPuzzle(a, ChoosePuzzleLength).String(), Placeholder: v.Text("puzzle.choose"),
	}
	offer := func(label string, request puzzle.Request) {
		request.Shapes = a.Request.Shapes
		menu.Options = append(menu.Options, reply.MenuOption{Label: label, Value: strconv.Itoa(request.Code())})
	}
	for _, theme := range puzzle.Themes {
		offer(v.theme(theme), puzzle.Request{Theme: theme})
	}
	for length := puzzle.MinLength; length <= puzzle.MaxLength; length++ {
		offer(v.Count("puzzle.length", length, nil), puzzle.Request{Length: length})
	}
	return menu
}

// levelAfter tells how the user now stands with the theme of a finished puzzle, if it has one.
func (v Voice) levelAfter(a puzzle.Attempt, skills puzzle.Skills) string {
	theme := a.Puzzle.Theme()
	if theme == puzzle.NoTheme {
		return ""
	}
	return small(v.Fill("puzzle.level", locale.Args{"Theme": v.theme(theme), "Level": strconv.Itoa(skills[theme].Level + 1), "Levels": strconv.Itoa(puzzle.Levels)}))
}

// mostMissed is empty for a user who has never missed an idea.
func (v Voice) mostMissed(skills puzzle.Skills) string {
	theme := skills.MostMissed()
	if theme == puzzle.NoTheme {
		return ""
	}
	return v.Count("puzzle.most_missed", skills[theme].Missed, locale.Args{"Theme": v.theme(theme)})
}
