package database

import (
	"context"
	"database/sql/driver"

	"github.com/jackc/pgx/v5/stdlib"
)

// postgresConn adds [driver.Validator] to pgx's connection. A statement that times out closes its
// connection. Without IsValid, database/sql hands that connection to a waiting statement, which
// fails if it is handed three in a row.
type postgresConn struct{ *stdlib.Conn }

// IsValid reports whether the connection may go back to the pool.
func (c postgresConn) IsValid() bool { return !c.Conn.Conn().IsClosed() }

// postgresConnector makes each connection a postgresConn.
type postgresConnector struct{ driver.Connector }

func (c postgresConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return postgresConn{conn.(*stdlib.Conn)}, nil
}
