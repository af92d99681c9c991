package store

import (
	"context"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"tttbot/internal/database"
)

// table reads and writes a kind of row that every click needs, so it builds its lists of columns and its statements once.
type table[T any] struct {
	name    string
	columns []column // Only their names are used.
	rows    sync.Pool
	// updates holds the statement for each set of changed columns. The key has a byte for each column's index.
	updates sync.Map
}

// row is a T with the pointers to its fields, in the order of the columns.
type row[T any] struct {
	value  T
	fields []any
}

func newTable[T any](name string, columnsOf func(*T) []column) *table[T] {
	t := &table[T]{name: name, columns: columnsOf(new(T))}
	t.rows.New = func() any {
		r := new(row[T])
		r.fields = fields(columnsOf(&r.value))
		return r
	}
	return t
}

// borrow returns a row that holds value. Give it back to t.rows.
func (t *table[T]) borrow(value T) *row[T] {
	r := t.rows.Get().(*row[T])
	r.value = value
	return r
}

// load runs a query for all the columns of one row, and reports whether it found one.
func (t *table[T]) load(ctx context.Context, q database.Querier, query string, args ...any) (value T, found bool, err error) {
	r := t.borrow(value)
	defer t.rows.Put(r)
	if found, err = scanOne(ctx, q, r.fields, query, args...); err != nil {
		return value, false, err
	}
	return r.value, found, nil
}

// exec runs a statement that takes all the columns of value, and returns the number of rows that it changed.
func (t *table[T]) exec(tx *Tx, statement string, value T) (int64, error) {
	r := t.borrow(value)
	defer t.rows.Put(r)
	return tx.q.Exec(tx.ctx, statement, r.fields...)
}

// update writes only the columns in which after differs from before, and returns the number of rows that it
// changed. The row is found by what the first keyLength columns were before. All fields must be comparable.
func (t *table[T]) update(tx *Tx, keyLength int, before, after T) (int64, error) {
	old, next := t.borrow(before), t.borrow(after)
	defer t.rows.Put(old)
	defer t.rows.Put(next)
	var changed []byte
	var args []any
	for n, field := range next.fields {
		if !reflect.ValueOf(field).Elem().Equal(reflect.ValueOf(old.fields[n]).Elem()) {
			changed, args = append(changed, byte(n)), append(args, field)
		}
	}
	return tx.q.Exec(tx.ctx, t.updateStatement(keyLength, changed), append(args, old.fields[:keyLength]...)...)
}

func (t *table[T]) updateStatement(keyLength int, changed []byte) string {
	if statement, known := t.updates.Load(string(changed)); known {
		return statement.(string)
	}
	var set []column
	for _, n := range changed {
		set = append(set, t.columns[n])
	}
	var where []string
	for n, key := range t.columns[:keyLength] {
		where = append(where, fmt.Sprintf("%s = $%d", key.name, len(set)+n+1))
	}
	statement := fmt.Sprintf("UPDATE %s SET %s WHERE %s", t.name, list("%s = $%d", set), strings.Join(where, " AND "))
	t.updates.Store(string(changed), statement)
	return statement
}
