package layout

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"guildhall/storage/pdf/pdftest"
)

var letterPaper = Setup{Width: 612, Height: 792}

func everyPage(b *Book) (numbers []int) {
	for i := range b.Pages() {
		numbers = append(numbers, i+1)
	}
	return numbers
}

func printed(t *testing.T, setup Setup, sections ...Section) (*pdftest.File, Losses) {
	t.Helper()
	book, err := Compose(t.Context(), setup, sections, nil)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	losses, err := book.Print(t.Context(), &file, "Test 🎲", everyPage(book), nil)
	if err != nil {
		t.Fatal(err)
	}
	read := pdftest.Read(t, file.Bytes())
	if len(read.Pages) != book.Pages() {
		t.Errorf("%d pages were counted and %d printed", book.Pages(), len(read.Pages))
	}
	return read, losses
}

func onLetter(t *testing.T, blocks ...Block) *pdftest.File {
	t.Helper()
	file, _ := printed(t, letterPaper, Section{Body: Stack(blocks)})
	return file
}

func filler(height float64) Block { return Drawing{height, func(Canvas, float64, float64) {}} }

func TestAnyBytesPrint(t *testing.T) {
	file, losses := printed(t, letterPaper, Section{Foot: "\xff", Marks: []*Mark{{Title: "Zoë 🎲\xff"}}, Body: Stack{
		Display.Of("Łukasz Ωμέγα Жанна Nguyễn ԥ"), Italic.Of("Zoe\u0308\tand\x00 (a\\b)\r\nnext\u200d line"),
		Bold.Of("odd \u0378\ufe0f end")}})
	file.Has("Łukasz Ωμέγα Жанна Nguyễn ԥ", "Zoë and (a\\b) next line", "odd □ end")
	if !slices.Equal(losses.Characters, []rune{'\u0378', '\uFFFD'}) {
		t.Errorf("listed %q as unprinted", losses.Characters)
	}
}

func TestATableRepeatsItsHeader(t *testing.T) {
	table := Table{Columns: []Column{{Head: "Wares"}, {Head: "Price", Align: Right}}}
	for i := range 150 {
		table.Rows = append(table.Rows, Cells(fmt.Sprintf("item%d.", i), "1"))
	}
	file := onLetter(t, table)
	if pages := file.PagesWith("Wares Price"); len(pages) < 3 || len(pages) != len(file.Pages) {
		t.Errorf("the header is on pages %v of %d", pages, len(file.Pages))
	}
	file.Has("item0.", "item149.")
}

func TestKeepMovesWholeWithItsHeading(t *testing.T) {
	file := onLetter(t, filler(620), Heading("Foes"), Keep(Body.Of("first\n"+strings.Repeat("line\n", 12)+"last")))
	for _, word := range []string{"Foes", "first", "last"} {
		if pages := file.PagesWith(word); !slices.Equal(pages, []int{2}) {
			t.Errorf("%q is on pages %v", word, pages)
		}
	}
}

func TestKeepSplitsWhatNoPageHolds(t *testing.T) {
	file := onLetter(t, filler(300), Keep(Body.Of("first\n"+strings.Repeat("line\n", 80)+"last")))
	if first, last := file.PagesWith("first"), file.PagesWith("last"); first[0] != 1 || last[0] != 2 {
		t.Errorf("it runs from page %v to %v", first, last)
	}
}

func TestALeafOfItsOwn(t *testing.T) {
	setup := letterPaper
	setup.BothSides = true
	file, _ := printed(t, setup, Section{Body: Body.Of("briefing")}, Section{Body: Body.Of("Ada"), OwnLeaf: true},
		Section{Body: Body.Of("secret")}, Section{Body: Body.Of("more")})
	for word, want := range map[string]int{"briefing": 1, "Ada": 3, "secret": 5, "more": 6} {
		if pages := file.PagesWith(word); !slices.Equal(pages, []int{want}) {
			t.Errorf("%q is on pages %v, want %d", word, pages, want)
		}
	}
}

func TestContentsAndBookmarksPointAtTheirPages(t *testing.T) {
	one, two := &Mark{Title: "Один"}, &Mark{Title: "Two", Level: 3}
	file, _ := printed(t, letterPaper, Section{Body: Contents(one, two)},
		Section{Marks: []*Mark{one}, Body: Stack{filler(690), two.At(Keep(Body.Of("a\nb\nc\nd")))}})
	file.Has("Один 2 Two 3", "Page 3 of 3")
	if got, want := file.Bookmarks(), []string{"Один: 2", " Two: 3"}; !slices.Equal(got, want) {
		t.Errorf("bookmarks are %q, want %q", got, want)
	}
}

func TestCancellingStopsTheWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	book, err := Compose(ctx, letterPaper, []Section{{Body: Body.Of(strings.Repeat("line\n", 500))}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	pages := 0
	_, err = book.Print(ctx, &file, "", everyPage(book), func(done, _ int) {
		if pages = done; done == 2 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || pages != 2 || file.Len() > 0 {
		t.Errorf("got %v after %d pages and %d bytes", err, pages, file.Len())
	}
}

// scribe nests blocks at random, numbering every word.
type scribe struct {
	*rand.Rand
	words int
}

func (s *scribe) text() string {
	var b strings.Builder
	for range []int{1, 2, 6, 30, 30, 700}[s.IntN(6)] {
		s.words++
		fmt.Fprintf(&b, "w%d%s", s.words, []string{" ", " ", " ", " ", "\n"}[s.IntN(5)])
	}
	return b.String()
}

func (s *scribe) block(depth int) Block {
	if depth == 0 {
		return Body.Of(s.text())
	}
	a, b := s.block(depth-1), s.block(depth-1)
	switch s.IntN(9) {
	case 0:
		return Row{Blocks: []Block{a, b}, Gap: Gutter, StackBelow: 200}
	case 1:
		return Flow{MinWidth: 150, Body: Stack{a, b}}
	case 2:
		return Note(a, b)
	case 3:
		return Stack{a, Table{Columns: []Column{{Head: "A"}, {Head: "B"}},
			Rows: [][]Block{Cells(s.text(), s.text()), Cells(s.text(), "")}}, b}
	case 4:
		return Cards{MinWidth: 150, MinHeight: 120, Faces: []Block{a, b}}
	case 5:
		return Stack{Heading(s.text()), a, Boxes{Count: s.IntN(400)}, b}
	case 6:
		return Stack{a, Tiles(70, Tile{"x", "1", s.text()}, Tile{"y", "2", s.text()}), b, Lines{2, 5}}
	case 7:
		return Panel{Body: Bullets(a, b), Pad: 5, Continued: Bold.Of("continued\n")}
	}
	return Keep(a, Gap(6), b)
}

func TestNestedBlocksLoseAndRepeatNoWord(t *testing.T) {
	for seed := range uint64(12) {
		s := &scribe{Rand: rand.New(rand.NewPCG(seed, 1))}
		setup := letterPaper
		setup.LargePrint = seed%3 == 0
		file, _ := printed(t, setup, Section{Body: Stack{s.block(3), s.block(2)}})
		seen := map[string]int{}
		for _, page := range file.Pages {
			for _, w := range page.Words {
				seen[w.Text]++
			}
		}
		for i := 1; i <= s.words; i++ {
			if n := seen[fmt.Sprint("w", i)]; n != 1 {
				t.Fatalf("seed %d: word %d of %d is printed %d times", seed, i, s.words, n)
			}
		}
	}
}

func TestQuotationMarksAreCurledButNotFeetAndInches(t *testing.T) {
	if got, want := curled(' ', `"It's 'the room'," said the 6'2" guard of "Gate 4"`),
		`“It’s ‘the room’,” said the 6'2" guard of “Gate 4”`; got != want {
		t.Errorf("got %s", got)
	}
}
