// Package archive reads and writes Guildhall's own exchange file: a whole library, a campaign or a pack of
// creatures. docs/formats/export.md describes it.
package archive

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"guildhall/core/record"
	"guildhall/storage/safefile"
)

const (
	formatName = "guildhall"
	version    = 2
)

// Limits on a file, far above a year's campaign.
const (
	maxBytes     = 1 << 30
	maxDocuments = 500_000
	maxNesting   = 64
)

// ErrNotArchive means that a file is something else, which another importer may know.
var ErrNotArchive = errors.New("it is not a Guildhall export")

// Archive is the content of a file.
type Archive struct {
	// ActiveCampaign is taken up by a library whose own campaign is still empty.
	ActiveCampaign record.ID `json:"active_campaign,omitempty"`
	// DeletedOriginals are the bestiary's creatures that a whole library does without.
	DeletedOriginals []record.ID `json:"deleted_from_bestiary,omitempty"`
	Documents        []Document  `json:"documents"`
	Pictures         []Picture   `json:"pictures,omitempty"`
}

// Document is one document as it is stored.
type Document struct {
	ID      record.ID       `json:"id"`
	Kind    record.Kind     `json:"kind"`
	Title   string          `json:"title"`
	Body    json.RawMessage `json:"body"`
	History *History        `json:"history,omitempty"`
}

// History is the steps of a fight, chase or scenario, and which of them is current.
type History struct {
	At    int    `json:"at"`
	Steps []Step `json:"steps"`
}

// Step is one record.Step.
type Step struct {
	Command json.RawMessage `json:"command"`
	Events  json.RawMessage `json:"events"`
	State   json.RawMessage `json:"state"`
}

// Picture is the bytes of a picture's file.
type Picture struct {
	ID   record.PictureID `json:"id"`
	File []byte           `json:"file"`
}

// Counts says how many documents of each kind there are.
func (a *Archive) Counts() map[record.Kind]int {
	counts := map[record.Kind]int{}
	for _, d := range a.Documents {
		counts[d.Kind]++
	}
	return counts
}

type envelope struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// WriteFile replaces path with the archive, or leaves it as it was.
func (a *Archive) WriteFile(path string) error {
	text, err := json.Marshal(struct {
		envelope
		*Archive
	}{envelope{formatName, version}, a})
	if err != nil {
		return err
	}
	if len(text) >= maxBytes {
		return fmt.Errorf("the export would pass the limit of %s; export one campaign at a time, or copy a backup",
			safefile.Size(maxBytes))
	}
	return safefile.Write(path, func(w io.Writer) error {
		_, err := w.Write(append(text, '\n'))
		return err
	})
}

// ReadFile reads and checks a file.
func ReadFile(path string) (*Archive, error) {
	if !startsLikeArchive(path) {
		return nil, fmt.Errorf("cannot import %s: %w", path, ErrNotArchive)
	}
	content, err := safefile.Read(path, maxBytes)
	if err != nil {
		return nil, err
	}
	a, err := Parse(content)
	if err != nil {
		return nil, fmt.Errorf("cannot import %s: %w", path, err)
	}
	return a, nil
}

// Parse reads and checks a file's content. Every document comes back in the form that the library stores.
func Parse(content []byte) (*Archive, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	if err != nil {
		return nil, ErrNotArchive
	}
	if err := checkFormat(text); err != nil {
		return nil, err
	}
	if !utf8.Valid(text) {
		return nil, errors.New("some of its letters cannot be read; save it as UTF-8")
	}
	if nesting(text) > maxNesting {
		return nil, fmt.Errorf("it is nested more than %d deep", maxNesting)
	}
	var file struct {
		envelope
		Archive
	}
	err = json.Unmarshal(text, &file)
	var syntax *json.SyntaxError
	switch {
	case errors.As(err, &syntax):
		line := 1 + bytes.Count(text[:syntax.Offset], []byte("\n"))
		return nil, fmt.Errorf("it is cut short or garbled at line %d: %w", line, err)
	case file.Version > version:
		return nil, errors.New("it was exported by a newer Guildhall; install the newer version to import it")
	case err != nil:
		return nil, withoutGoTypes(err)
	case file.Version < 1:
		return nil, errors.New("it has no version")
	case len(file.Documents) > maxDocuments:
		return nil, fmt.Errorf("it holds %d documents, and the limit is %d", len(file.Documents), maxDocuments)
	}
	if err := file.check(); err != nil {
		return nil, err
	}
	return &file.Archive, nil
}

// startsLikeArchive spares reading a huge file that is something else.
func startsLikeArchive(path string) bool {
	const small = 8 << 20
	info, err := os.Stat(path)
	if err != nil || info.Size() <= small {
		return true // reading it will tell
	}
	file, err := safefile.Open(path)
	if err != nil {
		return true
	}
	defer file.Close()
	head, _ := io.ReadAll(transform.NewReader(io.LimitReader(file, 4096), unicode.BOMOverride(transform.Nop)))
	return bytes.Contains(head, []byte(`"format"`)) || bytes.Contains(head, []byte(`"documents"`))
}

// checkFormat looks for the format's name among the top-level keys, so that even a truncated export is known for one.
func checkFormat(text []byte) error {
	dec := json.NewDecoder(bytes.NewReader(text))
	if open, err := dec.Token(); err != nil || open != json.Delim('{') {
		return ErrNotArchive
	}
	fault := ErrNotArchive
	for dec.More() {
		key, err := dec.Token()
		var value json.RawMessage
		switch {
		case err != nil || dec.Decode(&value) != nil:
			return fault
		case key == "format" && string(value) == `"`+formatName+`"`:
			return nil
		case key == "documents":
			fault = fmt.Errorf(`it looks like an export, but its "format" is not %q`, formatName)
		}
	}
	return fault
}

func nesting(text []byte) (deepest int) {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
			deepest = max(deepest, depth)
		case c == '}' || c == ']':
			depth--
		}
	}
	return deepest
}

// embedded matches the names of embedded structs in a path, which are not in the file.
var embedded = regexp.MustCompile(`\b(envelope|[A-Z]\w*)\.`)

// withoutGoTypes names the field that is wrong, without Go's names for its types.
func withoutGoTypes(err error) error {
	var mismatch *json.UnmarshalTypeError
	if errors.As(err, &mismatch) {
		field := embedded.ReplaceAllString(mismatch.Field, "")
		return fmt.Errorf("the field %q cannot be a JSON %s", field, mismatch.Value)
	}
	return err
}
