package game

// Forget returns what is left of a game without user: a finished one with no offer of a rematch,
// and without their id and name. It is zero for a challenge, and if nobody is left who could look at the game.
func (g Game) Forget(user UserID) Game {
	if g.Challenger.ID == user {
		g.Challenger = Person{}
	}
	if g.Opponent.ID == user {
		g.Opponent = Person{}
	}
	if g.Phase != Finished || g.Challenger.ID == 0 && (g.Opponent.ID == 0 || g.AgainstComputer()) {
		return Game{}
	}
	return g.WithoutRematchOffer()
}
