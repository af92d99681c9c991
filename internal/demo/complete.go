package demo

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"tttbot/internal/fakediscord"
)

// maxNumbers is the widest range of an integer option that is listed in full.
const maxNumbers = 25

// completions are the suggestions for finishing what has been typed.
type completions struct {
	Title    string       `json:"title"`
	Detail   string       `json:"detail,omitempty"`
	Runnable bool         `json:"runnable"` // The line names a command, so Enter should send it.
	Items    []completion `json:"items,omitempty"`
}

type completion struct {
	Label  string `json:"label"`
	Detail string `json:"detail,omitempty"`
	Line   string `json:"line"` // The whole line, once this is picked.
}

func (d *site) complete(w http.ResponseWriter, req *http.Request, s seat) {
	typed := req.URL.Query().Get("line")
	line, err := s.Parse(typed)
	if err != nil {
		writeJSON(w, completeCommand(s.Usages(), typed))
		return
	}
	word := typed[strings.LastIndex(typed, " ")+1:]
	if n := len(line.Arguments) - 1; n >= 0 {
		last := line.Arguments[n]
		if last.Text == "" || word != "" && !strings.Contains(last.Text, " ") {
			line.Arguments = line.Arguments[:n]
			writeJSON(w, d.completeValue(req.Context(), s, formatLine(line), last))
			return
		}
	} else if line.Stray == "" && word != "" {
		typed, word = typed+" ", "" // The word is the end of the command's name.
	}
	writeJSON(w, completeOption(line, strings.TrimSuffix(typed, word), word, s.User.Locale))
}

// formatLine is a line's text, with a space at the end for the next option.
func formatLine(line fakediscord.Line) string {
	words := []string{line.Name}
	for _, a := range line.Arguments {
		words = append(words, a.Option.Name+":"+a.Text)
	}
	return strings.Join(words, " ") + " "
}

func containsIgnoringCase(text, part string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(part))
}

func completeCommand(usages []fakediscord.Usage, typed string) completions {
	result := completions{Title: "Commands"}
	words := strings.Fields(strings.ReplaceAll(typed, "/", " "))
	for _, usage := range usages {
		if slices.ContainsFunc(words, func(word string) bool { return !containsIgnoringCase(usage.Name, word) }) {
			continue
		}
		line := usage.Name + " "
		if len(usage.Options) > 0 && usage.Options[0].Required {
			line += usage.Options[0].Name + ":"
		}
		result.Items = append(result.Items, completion{Label: usage.Name, Detail: usage.Description, Line: line})
	}
	if result.Items == nil {
		result.Detail = "None matches. Type / to see them all."
	}
	return result
}

func completeOption(line fakediscord.Line, before, word, locale string) completions {
	result := completions{Title: line.Name, Detail: line.Description, Runnable: true}
	for _, option := range line.Options {
		if !line.Has(option) && containsIgnoringCase(option.Name, word) {
			result.Items = append(result.Items, completion{Label: option.Name, Detail: option.DescriptionIn(locale), Line: before + option.Name + ":"})
		}
	}
	return result
}

func (d *site) completeValue(ctx context.Context, s seat, before string, a fakediscord.Argument) completions {
	result := completions{Title: a.Option.Name, Detail: a.Option.DescriptionIn(s.User.Locale), Runnable: true}
	before += a.Option.Name + ":"
	if a.Option.Autocomplete {
		response, err := s.Autocomplete(before + a.Text).Response(ctx)
		if err != nil {
			result.Detail = "Loading suggestions failed: " + err.Error()
		}
		for _, choice := range response.Choices {
			result.Items = append(result.Items, completion{Label: choice.Name, Line: before + choice.Text() + " "})
		}
		return result
	}
	for _, value := range d.values(a.Option) {
		if containsIgnoringCase(value, a.Text) {
			result.Items = append(result.Items, completion{Label: value, Line: before + value + " "})
		}
	}
	return result
}

// values lists what an option may be, where that is known without asking the bot.
func (d *site) values(o fakediscord.Option) []string {
	var values []string
	switch {
	case len(o.Choices) > 0:
		for _, choice := range o.Choices {
			values = append(values, choice.Name)
		}
	case o.Type == fakediscord.BooleanOption:
		values = []string{"True", "False"}
	case o.Type == fakediscord.UserOption:
		for _, u := range d.discord.Users() {
			values = append(values, "@"+u.Name)
		}
	case o.Type == fakediscord.RoleOption:
		for _, role := range d.discord.Roles() {
			values = append(values, "@"+role.Name)
		}
	case o.Type == fakediscord.ChannelOption:
		values = []string{"#" + d.home.Name}
	case o.MinValue != nil && o.MaxValue != nil && *o.MaxValue-*o.MinValue < maxNumbers:
		for n := int(*o.MinValue); n <= int(*o.MaxValue); n++ {
			values = append(values, strconv.Itoa(n))
		}
	}
	return values
}
