// Package pdftest reads PDFs back with poppler and qpdf, which share no code with what wrote them.
package pdftest

import (
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// margin is the half inch that every page keeps clear.
const margin = 36

// Word is a word and its box, in points from the top left of the page.
type Word struct {
	Text   string  `xml:",chardata"`
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
}

// Page is one page's words in the order they were drawn.
type Page struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Words  []Word  `xml:"word"`
}

// Text is the page's words with a space between each two.
func (p Page) Text() string {
	words := make([]string, len(p.Words))
	for i, w := range p.Words {
		words[i] = w.Text
	}
	return strings.Join(words, " ")
}

// File is a PDF that has been read back.
type File struct {
	Path  string
	Pages []Page `xml:"body>doc>page"`
	t     testing.TB
}

// Read fails the test if qpdf finds a fault, or a word lies outside the margins or on another word.
// With GUILDHALL_PDFS naming a folder, a copy is left there to look at.
func Read(t testing.TB, content []byte) *File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "printed.pdf")
	if folder := os.Getenv("GUILDHALL_PDFS"); folder != "" {
		path = filepath.Join(folder, strings.ReplaceAll(t.Name(), "/", "-")+".pdf")
	}
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return Open(t, path)
}

// Open is Read for a file on disk.
func Open(t testing.TB, path string) *File {
	t.Helper()
	f := &File{Path: path, t: t}
	f.run("qpdf", "--check", path)
	if err := xml.Unmarshal(f.run("pdftotext", "-bbox", "-raw", path, "-"), f); err != nil {
		t.Fatal(err)
	}
	for i, page := range f.Pages {
		f.inspect(i+1, page)
	}
	return f
}

func (f *File) run(program string, args ...string) []byte {
	f.t.Helper()
	var complaints strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil || strings.Contains(complaints.String(), "Error") {
		f.t.Fatalf("%s: %v\n%s", program, err, &complaints)
	}
	return out
}

func (f *File) inspect(number int, page Page) {
	f.t.Helper()
	const slack = 0.3
	words := slices.Clone(page.Words)
	for i := range words {
		// A font's box is taller than its letters, to leave room for stacked accents.
		w := &words[i]
		air := (w.Bottom - w.Top) * 0.12
		w.Top, w.Bottom = w.Top+air, w.Bottom-air
		if w.Left < margin-slack || w.Top < margin-slack || w.Right > page.Width-margin+slack ||
			w.Bottom > page.Height-margin+slack {
			f.t.Fatalf("page %d: %+v is outside the margins", number, *w)
		}
	}
	slices.SortFunc(words, func(a, b Word) int { return int(100*a.Top) - int(100*b.Top) })
	for i, a := range words {
		for _, b := range words[i+1:] {
			if b.Top >= a.Bottom-slack {
				break
			}
			if min(a.Right, b.Right)-max(a.Left, b.Left) > slack {
				f.t.Fatalf("page %d: %+v lies on %+v", number, a, b)
			}
		}
	}
}

var asTyped = strings.NewReplacer("‘", "'", "’", "'", "“", `"`, "”", `"`)

// squeeze drops spaces and straightens quotation marks, so that a phrase is found however it was set.
func squeeze(text string) string { return asTyped.Replace(strings.Join(strings.Fields(text), "")) }

// PagesWith lists the pages, from 1, that hold a phrase.
func (f *File) PagesWith(phrase string) []int {
	var pages []int
	for i, page := range f.Pages {
		if strings.Contains(squeeze(page.Text()), squeeze(phrase)) {
			pages = append(pages, i+1)
		}
	}
	return pages
}

// Has fails the test unless each phrase is on some page.
func (f *File) Has(phrases ...string) {
	f.t.Helper()
	for _, phrase := range phrases {
		if f.PagesWith(phrase) == nil {
			f.t.Errorf("%q is not on the paper", phrase)
		}
	}
}

// Lacks fails the test if any phrase is on a page or in a bookmark.
func (f *File) Lacks(phrases ...string) {
	f.t.Helper()
	marks := strings.Join(f.Bookmarks(), "\n")
	for _, phrase := range phrases {
		if pages := f.PagesWith(phrase); pages != nil || strings.Contains(marks, phrase) {
			f.t.Errorf("%q is in the file (pages %v)", phrase, pages)
		}
	}
}
