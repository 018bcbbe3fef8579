package safefile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"guildhall/storage/safefile"
)

func TestFailedWriteLeavesTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "sheet.pdf")
	if err := safefile.WriteBytes(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	jam := errors.New("jam")
	err := safefile.Write(path, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<16))
		return jam
	})
	content, _ := os.ReadFile(path)
	left, _ := os.ReadDir(dir)
	if !errors.Is(err, jam) || string(content) != "old" || len(left) != 1 {
		t.Errorf("error %v, content %.10q, %d files", err, content, len(left))
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	dir := t.TempDir()
	locked := filepath.Join(dir, "locked")
	if err := os.WriteFile(locked, make([]byte, 3000), 0o444); err != nil {
		t.Fatal(err)
	}
	_, tooLarge := safefile.Read(locked, 2048)
	for cause, err := range map[string]error{
		"folder does not exist": safefile.WriteBytes(filepath.Join(dir, "no", "x"), nil),
		"is a folder":           safefile.WriteBytes(dir, nil),
		"read-only":             safefile.WriteBytes(locked, nil),
		"the limit is 2 KB":     tooLarge,
	} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v, want a mention of %q", err, cause)
		}
	}
}

func TestName(t *testing.T) {
	for title, want := range map[string]string{
		"Łukasz":                       "Łukasz.pdf",
		"../../a/b: c?":                "a b c.pdf",
		"CON":                          "_CON.pdf",
		" \n":                          "Untitled.pdf",
		"x" + strings.Repeat("é", 200): "x" + strings.Repeat("é", 59) + ".pdf",
	} {
		if got := safefile.Name(title, ".pdf"); got != want {
			t.Errorf("Name(%q) = %q, want %q", title, got, want)
		}
	}
}
