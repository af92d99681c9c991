package database

const (
	MinRoom             = minRoom
	MaxCheckedAtOpen    = maxCheckedAtOpen
	PostgresConnections = postgresConnections
	PostgresWriters     = postgresWriters
)

func (db *DB) SkipPageCheck() { db.engine.(*sqlite).pagesChecked = true }

func (db *DB) VerifyFiles() error { return db.engine.(*sqlite).files.verify() }

func PostgresLocation(source string) (string, error) {
	p, err := newPostgres(source)
	if err != nil {
		return "", err
	}
	return p.Location(), p.Close()
}
