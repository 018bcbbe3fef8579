package library

import (
	"database/sql"
	"fmt"
	"io"
	"os"
)

// applicationID marks the file as Guildhall's: "GHAL".
const applicationID = 0x4748414c

// migration takes the library from one version to the next. It may rewrite documents' bodies too.
// A released migration never changes, and each has a frozen library in testdata.
type migration func(*sql.Tx) error

var migrations = []migration{createTables}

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

// inspect only reads. It returns the schema's version, which is 0 for an empty file.
func (l *Library) inspect(newest int) (version int, err error) {
	if err := l.checkHeader(); err != nil {
		return 0, err
	}
	var id, tables int
	err = l.db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &tables)
	switch {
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

// checkHeader tells a stranger's file from a damaged library, which SQLite reports alike. It also catches
// files that SQLite would take for new and overwrite: one of a single byte, and a library cut down to nothing.
func (l *Library) checkHeader() error {
	const magic = "SQLite format 3\x00"
	head := make([]byte, len(magic))
	file, err := os.Open(l.path)
	if err != nil {
		return nil //nolint:nilerr // it is missing, or SQLite will name the cause
	}
	defer file.Close()
	n, _ := io.ReadFull(file, head)
	if string(head) == magic {
		return nil
	}
	if backups, _ := Backups(l.path); len(backups) > 0 {
		return ErrDamaged // it was a library once
	}
	if n > 0 {
		return ErrNotLibrary
	}
	return nil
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
	if _, err := tx.Exec(fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, applicationID, len(steps))); err != nil {
		return err
	}
	return tx.Commit()
}
