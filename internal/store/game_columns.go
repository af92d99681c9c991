package store

import (
	"database/sql/driver"
	"fmt"
	"strings"

	"tttbot/internal/game"
)

// gameColumns lists every field of a game. The id comes first and the version second.
func gameColumns(g *game.Game) []column {
	return []column{
		{"id", &g.ID},
		{"version", &g.Version},

		{"guild_id", &g.Place.Guild},
		{"channel_id", &g.Place.Channel},
		{"parent_id", &g.Place.Parent},
		{"access", &g.Place.Access},
		{"challenger_id", &g.Challenger.ID},
		{"challenger_name", &g.Challenger.Name},
		{"opponent_id", &g.Opponent.ID},
		{"opponent_name", &g.Opponent.Name},
		{"challenger_mark", &g.ChallengerMark},
		{"random_sides", (*flag)(&g.RandomSides)},
		{"level", &g.Level},
		{"arena_id", &g.Arena},
		{"series_games", &g.Earlier.Games},
		{"challenger_wins", &g.Earlier.ChallengerWins},
		{"opponent_wins", &g.Earlier.OpponentWins},
		{"unscored", (*unscored)(&g.Unscored)},
		{"over_limit", (*flag)(&g.OverLimit)},

		{"chosen_pace", (*span)(&g.Chosen.Pace)},
		{"chosen_no_hints", (*flag)(&g.Chosen.NoHints)},
		{"chosen_swap", (*flag)(&g.Chosen.Swap)},
		{"chosen_games", &g.Chosen.Games},
		{"chosen_level", &g.Chosen.Level},
		{"chosen_shape", &g.Chosen.Shape},
		{"chosen_locale", &g.Chosen.Locale},

		{"language", &g.Language},
		{"clock", (*span)(&g.Clock)},
		{"hints", (*flag)(&g.Hints)},
		{"x_emoji", &g.Emoji.X},
		{"o_emoji", &g.Emoji.O},
		{"unfair", (*flag)(&g.Unfair)},

		{"board", (*moves)(&g.Board)},
		{"preset", &g.Preset},
		{"step", &g.Step},
		{"swapped", (*flag)(&g.Swapped)},
		{"undone", (*flag)(&g.Undone)},
		{"x_hinted", (*flag)(&g.Hinted.X)},
		{"o_hinted", (*flag)(&g.Hinted.O)},
		{"draw_declined", (*flag)(&g.News.DrawDeclined)},
		{"taken_back", &g.News.TakenBack},
		{"swap_taken_back", (*flag)(&g.News.SwapTakenBack)},
		{"offer", &g.Offer},
		{"rematched", (*flag)(&g.Rematched)},
		{"thread", &g.Thread},
		{"previous_id", &g.Previous},
		{"later_result", &g.LaterResult},

		{"phase", &g.Phase},
		{"ending", &g.Ending},
		{"winner", &g.Winner},
		{"quitter", &g.Quitter},
		{"match_end", &g.MatchEnd},
		{"scoring", &g.Scoring},
		{"x_points", &g.Points.X},
		{"o_points", &g.Points.O},
		{"x_place", &g.ArenaPlaces.X},
		{"o_place", &g.ArenaPlaces.O},
		{"card_removed", (*flag)(&g.CardRemoved)},

		{"created_at", (*instant)(&g.CreatedAt)},
		{"deadline", (*instant)(&g.Deadline)},
		{"held_since", (*instant)(&g.HeldSince)},
		{"refresh_at", (*instant)(&g.NextEditAt)},
		{"ended_at", (*instant)(&g.EndedAt)},

		{"ping_number", &g.Ping.Number},
		{"ping_reason", &g.Ping.Reason},
		{"ping_user_id", &g.Ping.User},
		{"mover_pinged", (*flag)(&g.MoverPinged)},
	}
}

// unscored is a match's earlier results, stored as two digits each: the challenger's outcome, and the opponent's.
type unscored game.Unscored

func (u *unscored) Value() (driver.Value, error) {
	var digits []byte
	for _, played := range game.Unscored(*u).Games() {
		digits = append(digits, '0'+byte(played.Challenger), '0'+byte(played.Opponent))
	}
	return string(digits), nil
}

func (u *unscored) Scan(src any) error {
	digits, err := as[string](src)
	if len(digits)%2 == 1 || len(digits) > 2*len(u) || strings.Trim(digits, "0123456789") != "" {
		return fmt.Errorf("%.20q is no list of results", digits)
	}
	for n := range len(digits) / 2 {
		u[n] = game.Played{Challenger: game.Outcome(digits[2*n] - '0'), Opponent: game.Outcome(digits[2*n+1] - '0')}
	}
	return err
}
