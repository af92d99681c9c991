package play

import (
	"cmp"
	"context"
	"slices"

	"tttbot/internal/game"
	"tttbot/internal/store"
)

// Block keeps a person from playing in a server and off its leaderboards, and returns the new settings.
// Their challenges are withdrawn, and their running games go on.
func (s *Service) Block(ctx context.Context, guild game.GuildID, person game.Person) (game.Settings, error) {
	if err := s.Store.Update(ctx, func(tx *store.Tx) error { return tx.SaveName(guild, person) }); err != nil {
		return game.Settings{}, err
	}
	return s.EditSettings(ctx, guild, func(settings *game.Settings) (err error) {
		settings.Blocked, err = game.ListEdit[game.UserID]{Add: person.ID}.Apply(settings.Blocked, game.MaxBlocked)
		return err
	})
}

// GamesIn returns user's running games in a server, the quick ones first, and then the challenges from and to them there.
func (s *Service) GamesIn(ctx context.Context, guild game.GuildID, user game.UserID) ([]game.Game, error) {
	running, err := s.Store.RunningGames(ctx, user)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(running, func(a, b game.Game) int { return cmp.Compare(a.Clock, b.Clock) })
	challenges, err := s.Store.Challenges(ctx, user)
	return slices.DeleteFunc(append(running, challenges...), func(g game.Game) bool { return g.Place.Guild != guild }), err
}

// End stops user's game or challenge in the admin's channel or in one of its threads, with no result.
// The caller checks that the admin is one.
func (s *Service) End(ctx context.Context, admin Asker, user game.UserID) (game.Game, error) {
	games, err := s.GamesIn(ctx, admin.Place.Guild, user)
	if err != nil {
		return game.Game{}, err
	}
	here := admin.Place.Channel
	n := slices.IndexFunc(games, func(g game.Game) bool { return g.Place.Channel == here || g.Place.Parent == here })
	if n < 0 {
		return game.Game{}, game.ErrNotPlaying
	}
	return s.Act(ctx, games[n].ID, admin.ID, game.Stop{}, nil)
}
