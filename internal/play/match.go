package play

import (
	"errors"
	"time"

	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/internal/store"
)

// nextGamePause lets the players see how one game of a match ended before the next board pushes it up.
const nextGamePause = time.Second

// saveNextOfMatch pings the player to move, since nobody clicked to start this game.
func (s *Service) saveNextOfMatch(tx *store.Tx, next game.Game) error {
	show := showing{delay: nextGamePause}
	if !next.AgainstComputer() {
		show.pings = []game.UserID{next.Mover().ID}
	}
	_, err := s.save(tx, game.Game{}, next, show)
	return err
}

// endMatch updates the earlier games of a match that has ended with last.
func (s *Service) endMatch(tx *store.Tx, last game.Game) error {
	if err := s.takeBackOneSidedWin(tx, last); err != nil {
		return err
	}
	return s.reportToFirstGame(tx, last)
}

// takeBackOneSidedWin keeps a player from scoring on the stronger side of a board and then leaving.
func (s *Service) takeBackOneSidedWin(tx *store.Tx, last game.Game) error {
	quitter := last.Player(last.Quitter).ID
	if last.Quitter == board.Empty || !last.OwesOtherSide(quitter) {
		return nil
	}
	previous, found, err := earlierGame(tx, last.Previous)
	if found {
		_, err = s.save(tx, previous, previous.AfterWinnerLeft(quitter), showing{})
	}
	return err
}

// reportToFirstGame gives the result of a match that was played in a thread to its first
// game, whose message in the channel shows it.
func (s *Service) reportToFirstGame(tx *store.Tx, last game.Game) error {
	if last.Place.Parent == 0 {
		return nil
	}
	for id := last.Previous; id != 0; {
		earlier, found, err := earlierGame(tx, id)
		if !found {
			return err
		}
		if earlier.Thread == game.InOwnThread {
			told := earlier
			told.LaterResult = last.MatchResult()
			_, err = s.save(tx, earlier, told, showing{})
			return err
		}
		id = earlier.Previous
	}
	return nil
}

// earlierGame loads one of a match's finished games. An admin may have erased it since, which must not keep the match from ending.
func earlierGame(tx *store.Tx, id game.ID) (g game.Game, found bool, err error) {
	g, err = tx.Game(id)
	if errors.Is(err, game.ErrNotFound) || store.IsBadRow(err) {
		return game.Game{}, false, nil
	}
	return g, err == nil, err
}
