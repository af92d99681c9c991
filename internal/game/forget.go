package game

// Forget returns a finished game without user's id and name, and with no offer of a
// rematch. It reports false if nobody is left who could look at the game.
func (g Game) Forget(user UserID) (Game, bool) {
	if g.Challenger.ID == user {
		g.Challenger = Person{}
	}
	if g.Opponent.ID == user {
		g.Opponent = Person{}
	}
	return g.withdrawRematchOffer(), g.Challenger.ID != 0 || g.Opponent.ID != 0 && !g.AgainstComputer()
}
