package simulation_test

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"tttbot/commands/view"
	"tttbot/internal/fakediscord"
	"tttbot/internal/game"
)

// players act at random, and know only what Discord shows them.
type players struct {
	*world
	dice  dice
	users []fakediscord.User
	// leaveAtStep is when the players of each game walk away.
	leaveAtStep map[game.ID]int
}

func newPlayers(w *world) *players {
	p := &players{world: w, dice: newDice(w.Seed, "players"), leaveAtStep: map[game.ID]int{}}
	for _, name := range []string{"ann", "bob", "cat", "dan", "eve", "fay"}[:w.Players] {
		p.users = append(p.users, w.discord.AddUser(fakediscord.User{Name: name}))
	}
	return p
}

func (p *players) begin() {
	if p.Arena {
		p.planArena()
	}
	for at := time.Duration(0); at < playTime; at += pick(p.dice, p.dice.between(0, 300*time.Millisecond), p.dice.between(0, 3*time.Second)) {
		p.after(at, p.act)
	}
}

// act has someone do one thing.
func (p *players) act() {
	var cards, boards, results, all []fakediscord.Message
	for _, m := range p.discord.AllMessages() {
		if m.Ephemeral() || len(m.Rows()) == 0 || p.isShutNow(m.Channel) {
			continue
		}
		all = append(all, m.Message)
		switch {
		case m.Deleted:
		case offers(m.Message, view.Accept):
			cards = append(cards, m.Message)
		case offers(m.Message, view.Move) && !p.hasBeenLeft(m.Message):
			boards = append(boards, m.Message)
		case offers(m.Message, view.Rematch):
			results = append(results, m.Message)
		}
	}

	switch d := p.dice; {
	case len(all) > 0 && d.chance(0.06):
		p.clickOldButton(pick(d, all...))
	case d.chance(0.03):
		p.confirm(p.as(pick(d, p.users...), pick(d, p.places...).Channel).Slash("/ttt forget"), view.ConfirmForget)
	case len(cards) > 0 && d.chance(0.4):
		p.answerChallenge(pick(d, cards...))
	case len(results) > 0 && d.chance(0.15):
		m := results[len(results)-1]
		p.press(pick(d, p.named(m)...), m, view.Rematch)
	case len(boards) > 0 && d.chance(0.93), len(boards) > 0 && p.Arena:
		p.play(pick(d, boards...))
	case !p.Arena || d.chance(0.1): // Another game in the channel would keep its players out of the arena.
		p.challenge()
	}
}

func (p *players) challenge() {
	d := p.dice
	command := "/ttt new side:" + pick(d, "X", "O")
	switch {
	case d.chance(0.2):
		command += " level:Easy opponent:" + p.discord.Bot().Mention()
	case d.chance(0.5):
		command += " opponent:" + pick(d, p.users...).Mention()
	}
	command += pick(d, "", "", "", " swap:True", " games:2", " games:3 swap:True", " pace:Daily")
	p.as(pick(d, p.users...), pick(d, p.places...).Channel).Slash(command)
}

func (p *players) answerChallenge(card fakediscord.Message) {
	d, named := p.dice, p.named(card)
	challenger, opponent := named[0], pick(d, p.users...)
	if len(named) > 1 {
		opponent = named[1]
	}
	switch {
	case d.chance(0.08):
		p.press(challenger, card, view.Cancel)
	case d.chance(0.1):
		p.press(opponent, card, view.Decline)
		p.press(challenger, card, view.PlayComputer)
	case d.chance(0.05):
		p.as(challenger, card.Channel).Choose(card, "Blitz: 30 seconds a move")
	default:
		p.press(opponent, card, view.Accept)
	}
}

var moverLine = regexp.MustCompile(`to move:\*\* <@(\d+)>`)

func (p *players) play(board fakediscord.Message) {
	d, either := p.dice, pick(p.dice, p.named(board)...)
	mover := either
	if found := moverLine.FindStringSubmatch(board.Text()); found != nil {
		mover, _ = p.user(found[1])
	}
	free := slices.DeleteFunc(buttons(board, view.Move), func(b fakediscord.Component) bool { return b.Style != fakediscord.Grey })
	switch {
	case offers(board, view.Swap) && d.chance(0.5):
		p.press(mover, board, view.Swap)
	case offers(board, view.Draw) && d.chance(0.15):
		p.offerDraw(either, board)
	case d.chance(0.06):
		p.press(either, board, view.Undo)
	case d.chance(0.07):
		p.as(either, board.Channel).Slash("/ttt board")
	case d.chance(0.03):
		p.confirm(p.press(either, board, view.AskResign), view.ConfirmResign, view.ConfirmAbort, view.ConfirmResignMatch)
	case d.chance(0.02):
		p.as(either, board.Channel).Slash(pick(d, "/ttt resign", "/ttt draw"))
	case d.chance(0.15):
		p.as(mover, board.Channel).Slash("/ttt move cell:" + pick(d, free...).Label)
	default:
		p.click(mover, board, pick(d, free...))
	}
}

// offerDraw has a player offer a draw. A moment later both click the button that accepts it.
func (p *players) offerDraw(player fakediscord.User, board fakediscord.Message) {
	p.press(player, board, view.Draw)
	p.after(p.dice.between(100*time.Millisecond, time.Second), func() {
		if offered, exists := p.discord.Message(board.ID); exists {
			for _, each := range p.named(offered) {
				p.press(each, offered, view.Draw)
			}
		}
	})
}

// hasBeenLeft reports whether a board's players have walked away, which some do after a few moves.
func (p *players) hasBeenLeft(board fakediscord.Message) bool {
	shown, _ := boardButton(board)
	if _, decided := p.leaveAtStep[shown.Game]; !decided {
		const never = 100
		p.leaveAtStep[shown.Game] = pick(p.dice, never, never, 1+p.dice.IntN(6))
	}
	return shown.Step >= p.leaveAtStep[shown.Game]
}

// clickOldButton acts as a client that has missed some edits, or the message's deletion.
func (p *players) clickOldButton(m fakediscord.Message) {
	old := pick(p.dice, p.discord.Versions(m.ID)...).Message
	choices := buttons(old, view.Move, view.Accept, view.Cancel, view.Draw, view.Swap, view.Rematch)
	if len(choices) > 0 {
		p.reached.add(oldButton)
		p.click(pick(p.dice, p.named(old)...), old, pick(p.dice, choices...))
	}
}

// confirm answers the private question that an interaction brings up, if it comes.
func (p *players) confirm(asked *fakediscord.Interaction, verbs ...view.Verb) {
	p.after(p.dice.between(300*time.Millisecond, 2*time.Second), func() {
		for _, m := range p.discord.AllMessages() {
			if asked != nil && m.Ephemeral() && m.InteractionID == asked.ID {
				p.press(m.Invoker, m.Message, verbs...)
			}
		}
	})
}

// press clicks a button that has one of the verbs. It returns nil if there is none.
func (p *players) press(user fakediscord.User, m fakediscord.Message, verbs ...view.Verb) *fakediscord.Interaction {
	choices := buttons(m, verbs...)
	if len(choices) == 0 {
		return nil
	}
	return p.click(user, m, pick(p.dice, choices...))
}

func (p *players) click(user fakediscord.User, m fakediscord.Message, button fakediscord.Component) *fakediscord.Interaction {
	if p.dice.chance(0.1) {
		p.reached.add(doubleClick)
		p.after(p.dice.between(0, 200*time.Millisecond), func() { p.as(user, m.Channel).Press(m, button) })
	}
	return p.as(user, m.Channel).Press(m, button)
}

// as returns a user's client. Like a load balancer, it prefers a replica that is up.
func (p *players) as(user fakediscord.User, channel fakediscord.Channel) fakediscord.Client {
	up := slices.DeleteFunc(slices.Clone(p.replicas), func(r *replica) bool { return r.process == nil })
	if len(up) == 0 {
		up = p.replicas
	}
	return p.client(user, channel, pick(p.dice, up...))
}

var mention = regexp.MustCompile(`<@(\d+)>`)

// named lists the players whom a message mentions, in order, or everyone if it mentions none.
func (p *players) named(m fakediscord.Message) (named []fakediscord.User) {
	for _, found := range mention.FindAllStringSubmatch(m.Text(), -1) {
		user, isPlayer := p.user(found[1])
		if isPlayer && !slices.ContainsFunc(named, func(u fakediscord.User) bool { return u.ID == user.ID }) {
			named = append(named, user)
		}
	}
	if len(named) == 0 {
		return p.users
	}
	return named
}

func (p *players) user(id string) (user fakediscord.User, found bool) {
	n := slices.IndexFunc(p.users, func(u fakediscord.User) bool { return u.ID == id })
	return p.users[max(n, 0)], n >= 0
}

// buttons lists a message's enabled buttons that have one of the verbs.
func buttons(m fakediscord.Message, verbs ...view.Verb) (found []fakediscord.Component) {
	for _, b := range slices.Concat(m.Rows()...) {
		if verb, _, _ := strings.Cut(b.CustomID, ":"); !b.Disabled && slices.Contains(verbs, view.Verb(verb)) {
			found = append(found, b)
		}
	}
	return found
}

func offers(m fakediscord.Message, verb view.Verb) bool { return len(buttons(m, verb)) > 0 }

// boardButton reads the game and its step from a board on which one can move.
func boardButton(m fakediscord.Message) (b view.Button, isBoard bool) {
	cells := buttons(m, view.Move)
	if len(cells) == 0 {
		return view.Button{}, false
	}
	b, err := view.ParseButton(cells[0].CustomID)
	return b, err == nil
}
