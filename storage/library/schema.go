package library

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/mattn/go-sqlite3"

	"guildhall/storage/exchange/archive"
)

// applicationID marks the file as Guildhall's: "GHAL".
const applicationID = 0x4748414c

// migration takes the library from one version to the next. It may rewrite documents' bodies too.
// A released migration never changes, and each has a frozen library in testdata.
type migration func(*sql.Tx) error

var migrations = []migration{createTables, missionsIntoScenes}

func createTables(tx *sql.Tx) error {
	_, err := tx.Exec(`
		CREATE TABLE clock (revision INTEGER NOT NULL);
		INSERT INTO clock VALUES (0);
		CREATE TABLE stamps (kind TEXT PRIMARY KEY, revision INTEGER NOT NULL) WITHOUT ROWID;
		CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
		CREATE TABLE documents (
			id TEXT PRIMARY KEY NOT NULL,
			kind TEXT NOT NULL,
			title TEXT NOT NULL,
			folded TEXT NOT NULL,
			revision INTEGER NOT NULL,
			trashed_at INTEGER,
			body TEXT NOT NULL
		);
		CREATE INDEX documents_listed ON documents (kind, trashed_at, folded);
		CREATE TABLE pictures (id TEXT PRIMARY KEY NOT NULL, file BLOB NOT NULL);
		CREATE TABLE journals (
			id TEXT PRIMARY KEY NOT NULL REFERENCES documents ON DELETE CASCADE ON UPDATE CASCADE,
			at INTEGER NOT NULL,
			last INTEGER NOT NULL,
			revision INTEGER NOT NULL
		);
		CREATE TABLE steps (
			id TEXT NOT NULL REFERENCES journals ON DELETE CASCADE ON UPDATE CASCADE,
			n INTEGER NOT NULL,
			command TEXT NOT NULL,
			events TEXT NOT NULL,
			state BLOB NOT NULL,
			PRIMARY KEY (id, n)
		);`)
	return err
}

// missionsIntoScenes includes the trash. A mission that cannot be read stays as it is.
func missionsIntoScenes(tx *sql.Tx) error {
	rows, err := tx.Query(`SELECT id, kind, title, iif(kind IN ('mission', 'campaign'), body, '') FROM documents`)
	if err != nil {
		return err
	}
	defer rows.Close()
	var before []archive.Document
	for rows.Next() {
		var d archive.Document
		if err := rows.Scan(&d.ID, &d.Kind, &d.Title, (*[]byte)(&d.Body)); err != nil {
			return err
		}
		before = append(before, d)
	}
	if err := rows.Err(); err != nil {
		return err
	}
	after := slices.Clone(before)
	archive.UpgradeMissions(after)
	for i, d := range after {
		if bytes.Equal(d.Body, before[i].Body) {
			continue
		}
		if _, err := tx.Exec(`UPDATE documents SET body = ? WHERE id = ?`, string(d.Body), d.ID); err != nil {
			return err
		}
	}
	return nil
}

// prepare checks the file and brings it up to date, after a backup.
func (l *Library) prepare(steps []migration) error {
	version, err := l.inspect(len(steps))
	if err != nil || version == len(steps) {
		return err
	}
	if version > 0 {
		if err := l.BackUp(BeforeUpgrade); err != nil {
			return err
		}
	}
	return l.explain(l.migrate(steps))
}

// inspect only reads, and only through SQLite: see safefile.Reserve.
// It returns the schema's version, which is 0 for an empty file.
func (l *Library) inspect(newest int) (version int, err error) {
	var id, tables int
	err = l.db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &tables)
	var failure sqlite3.Error
	// SQLite takes a file of one byte for a new one, and would overwrite it.
	info, _ := os.Stat(l.path)
	foreign := errors.As(err, &failure) && failure.Code == sqlite3.ErrNotADB || info != nil && info.Size() == 1
	switch {
	case foreign && hasBackups(l.path):
		return 0, ErrDamaged // it was a library once
	case foreign:
		return 0, ErrNotLibrary
	case err != nil:
		return 0, l.explain(err)
	case id == 0 && tables == 0:
		return 0, nil
	case id != applicationID || version < 1:
		return 0, ErrNotLibrary
	case version > newest:
		return 0, errNewer
	}
	var verdict string
	if err := l.db.QueryRow(`PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return 0, l.explain(err)
	}
	if verdict != "ok" {
		return 0, ErrDamaged
	}
	return version, nil
}

func (l *Library) migrate(steps []migration) error {
	tx, err := l.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	// Another process may have migrated while this one waited for the lock.
	var version int
	if err := tx.QueryRow(`PRAGMA user_version`).Scan(&version); err != nil {
		return err
	}
	if version > len(steps) {
		return errNewer
	}
	for _, step := range steps[version:] {
		if err := step(tx); err != nil {
			return err
		}
	}
	mark := fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, applicationID, len(steps))
	if _, err := tx.Exec(mark); err != nil {
		return err
	}
	return tx.Commit()
}
