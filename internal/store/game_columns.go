package store

import "tttbot/internal/game"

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
		{"card_removed", (*flag)(&g.CardRemoved)},

		{"created_at", (*instant)(&g.CreatedAt)},
		{"deadline", (*instant)(&g.Deadline)},
		{"held_since", (*instant)(&g.HeldSince)},
		{"refresh_at", (*instant)(&g.RefreshAt)},
		{"ended_at", (*instant)(&g.EndedAt)},

		{"ping_number", &g.Ping.Number},
		{"ping_reason", &g.Ping.Reason},
		{"ping_user_id", &g.Ping.User},
		{"rematch_pinged", (*flag)(&g.Ping.RematchSent)},
		{"mover_pinged", (*flag)(&g.MoverPinged)},
	}
}
