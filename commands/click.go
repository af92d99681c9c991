package commands

import (
	"context"
	"errors"
	"strings"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/outbox"
)

// button is one row of the table of buttons and menus.
type button struct {
	verb view.Verb
	who  audience
	run  buttonHandler
}

type buttonHandler func(*Handler, context.Context, click) (reply.Reply, error)

// audience is who may click a button.
type audience uint8

const (
	anyone   audience = iota // The rules of a game may still refuse an onlooker.
	admitted                 // Those whom the server's settings let play in this channel.
	managers                 // Members with Manage Server.
)

func buttons() map[view.Verb]button {
	all := map[view.Verb]button{}
	for _, f := range features() {
		for _, b := range f.buttons {
			all[b.verb] = b
		}
	}
	return all
}

// click is a press on a button, or a choice in a menu.
type click struct {
	request
	button view.Button
}

// ifUnchanged ties an action to the board that the user was looking at.
func (c click) ifUnchanged(action game.Action) game.Action {
	return game.IfUnchanged{Step: c.button.Step, Action: action}
}

func (h *Handler) runButton(ctx context.Context, r request) (reply.Reply, error) {
	if strings.HasPrefix(r.name, view.AnalysisPrefix) {
		return h.runAnalysisButton(ctx, r)
	}
	b, err := view.ParseButton(r.name)
	if err != nil {
		return reply.Reply{}, err
	}
	clicked, known := h.buttons[b.Verb]
	switch {
	case !known:
		err = view.ErrUnknown
	case clicked.who == managers && !r.Manager:
		err = game.ErrNotManager
	case clicked.who == admitted:
		err = h.play.Admit(ctx, r.Asker)
	}
	if err != nil {
		return reply.Reply{}, err
	}
	return clicked.run(h, ctx, click{r, b})
}

// clicking returns the handler of a button that does action.
func clicking(action game.Action) buttonHandler {
	return func(h *Handler, ctx context.Context, c click) (reply.Reply, error) {
		return h.clickAction(ctx, c, action)
	}
}

// clickAction does one thing to the game, and updates the clicked message.
func (h *Handler) clickAction(ctx context.Context, c click, action game.Action) (reply.Reply, error) {
	response := c.clickedMessage()
	g, err := h.play.ActAs(ctx, c.Asker, c.button.Game, c.ifUnchanged(action), response)
	return h.showClicked(ctx, c, g, response, err)
}

// showClicked responds with the game that a click has changed, unless err says that it was refused.
func (h *Handler) showClicked(ctx context.Context, c click, g game.Game, response *outbox.Response, err error) (reply.Reply, error) {
	if err != nil {
		return h.refreshIfStale(ctx, c, err)
	}
	return h.showGame(ctx, c.request, g, response), nil
}

// refreshIfStale responds to a player's click on an outdated board with the board as it is now. It returns any other error.
func (h *Handler) refreshIfStale(ctx context.Context, c click, err error) (reply.Reply, error) {
	if !errors.Is(err, game.ErrStale) {
		return reply.Reply{}, err
	}
	response := c.clickedMessage()
	g, err := h.play.Show(ctx, c.button.Game, response)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.showGame(ctx, c.request, g, response), nil
}
