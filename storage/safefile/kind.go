package safefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
)

// Kind is a kind of file that Guildhall writes. A file of one kind never replaces a file of another.
type Kind struct {
	name string
	// ending plays no part in telling what an existing file is.
	ending string
	// start matches the first bytes of such a file.
	start *regexp.Regexp
}

const (
	startBytes = 64 << 10
	jsonObject = `(?s)\A\x{feff}?\s*\{.*`
)

// The kinds of file.
var (
	PDF           = Kind{"a PDF", ".pdf", regexp.MustCompile(`\A%PDF-`)}
	HeroFile      = Kind{"a hero file", ".MAGHero", regexp.MustCompile(jsonObject + `"(archetype|totalXp)"\s*:`)}
	Export        = Kind{"a Guildhall export", ".json", regexp.MustCompile(jsonObject + `"format"\s*:\s*"guildhall"`)}
	CreatureTable = Kind{"a creature table", ".csv", regexp.MustCompile(`(?i)\A\x{feff}?"?name"?[,;\t].*\bhp\b`)}
	Library       = Kind{"a Guildhall library", ".db", regexp.MustCompile(`(?s)\ASQLite format 3\x00.{0,52}GHAL`)}
	PlainText     = Kind{"plain text", ".txt", regexp.MustCompile(`\A[^\x00-\x08\x0e-\x1f]*\z`)}
)

// An export holds Heroes, and most kinds are text, so the order matters.
var kinds = []Kind{PDF, Library, Export, HeroFile, CreatureTable, PlainText}

// KindNamed is the kind that Guildhall writes under a name with this ending.
func KindNamed(name string) Kind {
	for _, kind := range kinds {
		if strings.EqualFold(filepath.Ext(name), kind.ending) {
			return kind
		}
	}
	return PlainText
}

// kindOf tells a file's kind from its content.
func kindOf(start []byte) Kind {
	for _, kind := range kinds {
		if kind.start.Match(start) {
			return kind
		}
	}
	return Kind{}
}

// CanReplace refuses a path that a file of this kind must not be written to. Otherwise it reports whether there is
// something there that writing would replace. An empty file counts as nothing.
func (k Kind) CanReplace(path string) (occupied bool, err error) {
	if _, err := replaceable(path); err != nil {
		return false, cannot("write", path, err)
	}
	file, err := Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, startBytes))
	if err == nil && len(start) > 0 && kindOf(start) != k {
		err = fmt.Errorf("the file that is there is not %s; choose another name", k.name)
	}
	if err != nil {
		return false, cannot("write", path, err)
	}
	return len(start) > 0, nil
}
