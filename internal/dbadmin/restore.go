package dbadmin

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tttbot/internal/database"
)

// Restored says what a restore did.
type Restored struct {
	// Database is the absolute path that now holds the backup's content.
	Database string
	// SetAside is the path of the database that was there before, or "" if there was none.
	SetAside string
}

// Restore puts the backup at path in the place of the SQLite database source, with the same
// name and owner, and keeps the present database under another name. It checks the backup
// first, and refuses while a bot runs. If it fails or is killed, source is either the
// present database or the backup, whole.
func Restore(ctx context.Context, source, path string) (Restored, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return Restored{}, fmt.Errorf("cannot read the backup: %w", err)
	case !info.Mode().IsRegular():
		return Restored{}, fmt.Errorf("%s is not an ordinary file: name a backup, or give - to read one from standard input", path)
	case isFile(source, info):
		return Restored{}, fmt.Errorf("%s is the bot's database itself: name a backup", path)
	}
	// A database that was copied by hand may have its latest commits in a log beside it.
	return restore(ctx, source, func(incoming string) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := receive(ctx, incoming, file); err != nil {
			return err
		}
		return copyLog(ctx, path, incoming)
	})
}

// RestoreFrom is [Restore] from a stream. When ctx ends, it does not wait for a read that is under way.
func RestoreFrom(ctx context.Context, source string, backup io.Reader) (Restored, error) {
	return restore(ctx, source, func(incoming string) error { return receive(ctx, incoming, backup) })
}

func restore(ctx context.Context, source string, fetch func(incoming string) error) (done Restored, err error) {
	if database.IsPostgres(source) {
		return done, database.SetupErrorf("the database is PostgreSQL, which has its own tool for this: run pg_restore --dbname=URL FILE")
	}
	file, err := database.NewFile(source)
	if err != nil {
		return done, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	owner, err := reserve(ctx, file)
	if err != nil {
		return done, err
	}

	// The lock makes a fixed name safe, and so the next restore removes what a killed one left.
	path := file.RealPath()
	incoming := path + ".restoring"
	if err := database.Remove(incoming); err != nil {
		return done, file.Explain(err)
	}
	defer func() { err = errors.Join(err, database.Remove(incoming)) }()
	if err := fetch(incoming); err != nil {
		return done, unchanged(ctx, fmt.Errorf("cannot copy the backup: %w", err))
	}
	if err := checkRestorable(ctx, incoming); err != nil {
		return done, unchanged(ctx, err)
	}
	if err := copyOwner(incoming, owner); err != nil {
		return done, unchanged(ctx, err)
	}
	if done.SetAside, err = setAside(ctx, path, owner); err != nil {
		return done, unchanged(ctx, file.Explain(err))
	}
	done.Database = file.Location()
	defer database.SyncFolder(filepath.Dir(path))
	return done, os.Rename(incoming, path)
}

// unchanged is the error of a restore that stopped before it replaced the database.
// An interruption cuts the backup short, which must not be reported as damage.
func unchanged(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		err = fmt.Errorf("the restore was interrupted (%w)", ctx.Err())
	}
	return fmt.Errorf("%w; nothing was changed", err)
}

// reserve locks the database. It returns the file whose owner the restored database
// gets: the present database, or else its folder.
func reserve(ctx context.Context, file *database.File) (fs.FileInfo, error) {
	if err := file.Reserve(ctx); errors.Is(err, database.ErrInUse) {
		return nil, database.SetupErrorf("a bot is running on %s: stop it, restore, and start it again", file.Location())
	} else if err != nil {
		return nil, err
	}
	owner, err := os.Stat(file.Location())
	if err != nil {
		if owner, err = os.Stat(filepath.Dir(file.Location())); err != nil {
			return nil, err
		}
	}
	return owner, copyOwner(file.LockPath(), owner)
}

// sqliteHeader starts every SQLite database.
const sqliteHeader = "SQLite format 3\x00"

// receive writes a backup to a new file. It refuses any other kind of file by its first bytes.
func receive(ctx context.Context, path string, backup io.Reader) error {
	var header []byte
	err := untilDone(ctx, func() (err error) {
		header, err = io.ReadAll(io.LimitReader(backup, int64(len(sqliteHeader))))
		return err
	})
	switch {
	case err != nil:
		return err
	case len(header) == 0:
		return errors.New("it is empty")
	case string(header) != sqliteHeader:
		return errors.New("it is not an SQLite database, so unpack it if it is compressed, or use another")
	default:
		return writeFile(ctx, path, io.MultiReader(bytes.NewReader(header), backup))
	}
}

// checkRestorable fails unless this program could run on the database at path.
func checkRestorable(ctx context.Context, path string) error {
	latest, err := database.LatestVersion()
	if err != nil {
		return err
	}
	var version int64
	if err = database.AbsorbLog(ctx, path); err == nil {
		version, err = database.CheckBackup(ctx, path)
	}
	switch {
	case database.IsDamage(err):
		return fmt.Errorf("the backup is damaged (%w): use another", err)
	case err != nil:
		return fmt.Errorf("the backup is not a whole tttbot database (%w): use another", err)
	case version > latest:
		return fmt.Errorf("the backup is from a newer tttbot (its schema is version %d, and this program knows up to %d): upgrade tttbot first", version, latest)
	default:
		return nil
	}
}

// setAside copies the database at path to a new name, and removes its log, which SQLite would
// otherwise apply to the restored file. The database stays in place, so path is never missing.
func setAside(ctx context.Context, path string, owner fs.FileInfo) (name string, err error) {
	if !exists(path) {
		return "", database.Remove(path)
	}
	// A damaged database is set aside as it is, together with its log.
	if err := database.AbsorbLog(ctx, path); err != nil && !database.IsDamage(err) {
		return "", err
	}
	name, unfinished := unusedName(path+".replaced"), path+".replacing"
	if err := database.Remove(unfinished); err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, database.Remove(unfinished)) }()
	if err := copyDatabase(ctx, path, unfinished); err != nil {
		return "", err
	}
	for _, suffix := range []string{"-wal", ""} {
		if exists(unfinished + suffix) {
			if err := errors.Join(copyOwner(unfinished+suffix, owner), os.Rename(unfinished+suffix, name+suffix)); err != nil {
				return "", err
			}
		}
	}
	database.SyncFolder(filepath.Dir(path))
	return name, database.RemoveLog(path)
}
