//go:build cgo

package database

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

const haveSQLite = true

func faultOf(err error) fault {
	cause, _ := errors.AsType[sqlite3.Error](err)
	if cause.Code == sqlite3.ErrIoErr && isNoRoom(cause.SystemErrno) {
		return faultFull
	}
	switch cause.Code {
	case sqlite3.ErrBusy:
		return faultBusy
	case sqlite3.ErrFull:
		return faultFull
	case sqlite3.ErrNotADB, sqlite3.ErrCorrupt:
		return faultDamaged
	case sqlite3.ErrReadonly, sqlite3.ErrCantOpen, sqlite3.ErrPerm:
		return faultAccess
	default:
		return faultOther
	}
}
