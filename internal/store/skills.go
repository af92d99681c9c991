package store

import (
	"context"
	"fmt"

	"tttbot/internal/database"
	"tttbot/internal/game"
	"tttbot/internal/puzzle"
)

type skillRow struct {
	user  game.UserID
	theme puzzle.Theme
	puzzle.Skill
}

func (r *skillRow) columns() []column {
	return []column{
		{"user_id", &r.user},
		{"theme", &r.theme},
		{"level", &r.Level},
		{"missed", &r.Missed},
		{"counted_until", (*instant)(&r.CountedUntil)},
	}
}

var (
	selectSkills = "SELECT " + list("%[1]s", new(skillRow).columns()) + " FROM skills WHERE user_id = $1"
	upsertSkill  = upsert("skills", 2, new(skillRow).columns())
)

// Skills returns how user fares with each theme that they have met.
func (s *Store) Skills(ctx context.Context, user game.UserID) (puzzle.Skills, error) {
	return loadSkills(ctx, s.reader, user)
}

// Skills is [Store.Skills] inside a transaction. It locks the user.
func (tx *Tx) Skills(user game.UserID) (puzzle.Skills, error) {
	if err := tx.Lock(int64(user)); err != nil {
		return nil, err
	}
	return loadSkills(tx.ctx, tx.q, user)
}

func loadSkills(ctx context.Context, q database.Querier, user game.UserID) (puzzle.Skills, error) {
	rows, err := collect(ctx, q, func(r *skillRow) []any { return fields(r.columns()) }, selectSkills, user)
	if err != nil {
		return nil, fmt.Errorf("load skills: %w", err)
	}
	skills := puzzle.Skills{}
	for _, r := range rows {
		skills[r.theme] = r.Skill
	}
	return skills, nil
}

// SaveSkill stores how user fares with one theme.
func (tx *Tx) SaveSkill(user game.UserID, theme puzzle.Theme, skill puzzle.Skill) error {
	row := skillRow{user, theme, skill}
	return tx.exec("save skill", upsertSkill, fields(row.columns())...)
}
