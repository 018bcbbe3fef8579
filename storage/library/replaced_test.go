package library

import (
	"os"
	"path/filepath"
	"testing"

	"guildhall/storage/safefile"
)

func TestReplacedFileComesBackAndTradesPlaces(t *testing.T) {
	l, path := openNew(t), filepath.Join(t.TempDir(), "thèse.pdf")
	for _, content := range []string{"%PDF-thesis", "%PDF-sheet"} {
		_, err := l.PrepareOverwrite(path, safefile.PDF)
		must(t, err)
		must(t, safefile.WriteBytes(path, []byte(content)))
	}
	for _, want := range []string{"%PDF-thesis", "%PDF-sheet"} {
		trash := l.ReplacedFiles()
		if len(trash) != 1 {
			t.Fatalf("the trash holds %v", trash)
		}
		must(t, l.PutBack(trash[0]))
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("got %q back, want %q", got, want)
		}
	}
}

func TestPrintingAgainAndAgainNeverPushesOutTheFirstFile(t *testing.T) {
	for _, each := range []int64{1, MaxReplacedBytes / 3, 2 * MaxReplacedBytes} {
		var files []ReplacedFile
		for range MaxReplacedFiles + 50 {
			files = append(files, ReplacedFile{Origin: "nightly", size: each})
		}
		files[0].Copy = "newest"
		drop := surplus(append(files, ReplacedFile{Origin: "thesis", Copy: "thesis", size: 1000}))
		for _, f := range drop {
			if f.Copy != "" {
				t.Errorf("at %d bytes each, it dropped the %s", each, f.Copy)
			}
		}
		if others := len(files) - len(drop) - 1; others >= MaxReplacedFiles || int64(others)*each > MaxReplacedBytes {
			t.Errorf("at %d bytes each, it kept %d more", each, others)
		}
	}
}
