package library

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"guildhall/storage/safefile"
)

// The trash keeps the files that printing, exporting and copying have replaced. Each has a folder among the backups,
// named for the time, that holds the file under its own name and a note of where it was.
const (
	MaxReplacedBytes = 500 << 20
	MaxReplacedFiles = 200

	originNote   = ".origin"
	replacedTime = "2006-01-02T150405.000000Z"
)

// ReplacedFile is a file in the trash.
type ReplacedFile struct {
	Origin string // where it was
	Copy   string // where it is
	At     time.Time
	size   int64
	was    fs.FileInfo // the origin, when PrepareOverwrite copied it
}

func (l *Library) replacedFolder() string { return filepath.Join(BackupFolder(l.path), "replaced") }

// PrepareOverwrite comes before writing any file that the GM has named. It refuses to let one kind of file replace
// another, and copies what will be replaced to the trash. It returns nil if that is nothing.
func (l *Library) PrepareOverwrite(path string, kind safefile.Kind) (*ReplacedFile, error) {
	if occupied, err := kind.CanReplace(path); !occupied {
		return nil, err
	}
	if (kind == safefile.Library || kind == safefile.Export) && l.untouched() {
		return nil, fmt.Errorf("cannot write %s: the library %s is empty, and would replace it", path, l.path)
	}
	if _, err := os.Stat(path + "-journal"); err == nil {
		// SQLite would apply that journal to the new file.
		return nil, fmt.Errorf("cannot write %s: it is a library that is part way through saving", path)
	}
	kept, err := l.keep(path)
	if err == nil {
		l.trimReplaced()
	}
	return kept, err
}

func (l *Library) keep(path string) (*ReplacedFile, error) {
	origin, err := filepath.Abs(path)
	if err == nil {
		err = os.MkdirAll(l.replacedFolder(), 0o755)
	}
	at, dir := l.now(), ""
	if err == nil {
		dir, err = os.MkdirTemp(l.replacedFolder(), at.UTC().Format(replacedTime)+"_")
	}
	kept := &ReplacedFile{Origin: origin, Copy: filepath.Join(dir, filepath.Base(origin)), At: at}
	if err == nil {
		kept.was, err = os.Stat(origin)
	}
	if err == nil {
		err = copyFile(origin, kept.Copy)
	}
	if err == nil {
		err = safefile.WriteBytes(filepath.Join(dir, originNote), []byte(origin))
	}
	if err != nil {
		_ = os.RemoveAll(dir)
		return nil, fmt.Errorf("cannot replace %s, since it cannot be put in the trash: %w", path, err)
	}
	return kept, nil
}

func copyFile(from, to string) error {
	source, err := safefile.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	return safefile.Replace(to, func(temp *os.File) error {
		_, err := io.Copy(temp, source)
		return err
	})
}

func (f ReplacedFile) discard() error { return os.RemoveAll(filepath.Dir(f.Copy)) }

// DiscardIfUnchanged drops the copy of a file that was not replaced after all, and reports whether it did.
func (f ReplacedFile) DiscardIfUnchanged() bool {
	info, err := os.Stat(f.Origin)
	return err == nil && os.SameFile(info, f.was) && info.ModTime().Equal(f.was.ModTime()) && f.discard() == nil
}

// ReplacedFiles lists the files in the trash, newest first.
func (l *Library) ReplacedFiles() (found []ReplacedFile) {
	folders, _ := os.ReadDir(l.replacedFolder()) // there is none until a file is replaced
	for _, folder := range slices.Backward(folders) {
		dir := filepath.Join(l.replacedFolder(), folder.Name())
		at, timeErr := time.Parse(replacedTime, folder.Name()[:min(len(folder.Name()), len(replacedTime))])
		origin, noteErr := os.ReadFile(filepath.Join(dir, originNote))
		path := filepath.Join(dir, filepath.Base(string(origin)))
		if info, err := os.Stat(path); cmp.Or(timeErr, noteErr, err) == nil {
			found = append(found, ReplacedFile{Origin: string(origin), Copy: path, At: at.Local(), size: info.Size()})
		}
	}
	return found
}

// PutBack returns a file from the trash to where it was. Whatever is there takes its place in the trash.
func (l *Library) PutBack(f ReplacedFile) error {
	if _, err := os.Stat(f.Origin); !errors.Is(err, fs.ErrNotExist) {
		if _, err := l.keep(f.Origin); err != nil {
			return err
		}
	}
	if err := copyFile(f.Copy, f.Origin); err != nil {
		return err
	}
	return f.discard()
}

func (l *Library) trimReplaced() {
	for _, f := range surplus(l.ReplacedFiles()) {
		_ = f.discard() // it is tried again next time
	}
}

// surplus picks, from files listed newest first, those that are past the limits. The newest always stays. Next comes
// the first file to be replaced at each path, since the later ones there are mostly Guildhall's own output.
func surplus(files []ReplacedFile) (drop []ReplacedFile) {
	oldest := map[string]int{}
	for i, f := range files {
		oldest[f.Origin] = i
	}
	var firsts, repeats []ReplacedFile
	for i, f := range files {
		if i == 0 || oldest[f.Origin] == i {
			firsts = append(firsts, f)
		} else {
			repeats = append(repeats, f)
		}
	}
	count, size := 0, int64(0)
	for i, f := range append(firsts, repeats...) {
		if i > 0 && (count == MaxReplacedFiles || size+f.size > MaxReplacedBytes) {
			drop = append(drop, f)
		} else if i > 0 || f.size < MaxReplacedBytes/2 {
			// One huge file must not push out all the others.
			count, size = count+1, size+f.size
		}
	}
	return drop
}
