package database

import (
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"
)

func (p *postgres) Explain(err error) error {
	if errors.Is(err, ErrSetup) {
		return err
	}
	if errors.Is(err, errIncomplete) {
		return SetupErrorf("the database %s is incomplete (%w): load a backup into a new database with pg_restore", p.address, err)
	}
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		if cure := postgresCure(refusal.Code); cure != "" {
			return SetupErrorf("PostgreSQL at %s says %w: %s", p.address, refusal, cure)
		}
	}
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return fmt.Errorf("cannot reach PostgreSQL at %s, so check that it is running there: %w", p.address, err)
	}
	return fmt.Errorf("database %s: %w", p.address, err)
}

// postgresCure is what an admin should do about an SQLSTATE code, or "" if the fault may be temporary.
func postgresCure(code string) string {
	switch code {
	case "28P01":
		return "correct the user name and password in the URL"
	case "28000":
		return "correct the user name in the URL, or let this host in through pg_hba.conf"
	case "3D000":
		return "create the database, or correct its name in the URL"
	case "42501":
		return "make the URL's user the owner of the database and its tables"
	case "42P07":
		return "give tttbot a database of its own"
	case "42P05", "26000":
		return "a pooler in transaction mode needs default_query_exec_mode=cache_describe among the URL's options, " +
			"unless it is PgBouncer 1.21 or later with max_prepared_statements set"
	case "42704":
		return "remove that option from the URL"
	default:
		return ""
	}
}
