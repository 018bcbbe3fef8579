package pdf_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/storage/pdf"
	"guildhall/storage/pdf/pdftest"
)

// printAll gives what the GM then has on paper.
func printAll(t *testing.T, d pdf.Document, o pdf.Options, before pdf.Printed) pdf.Printed {
	proof := must(d.Proof(t.Context(), o, nil))
	return must(proof.Compare(t.Context(), before)).After(proof.Sides(func(int) bool { return true }))
}

// differing names the pages that differ, once for each run of them.
func differing(t *testing.T, d pdf.Document, o pdf.Options, before pdf.Printed) (names []string) {
	proof := must(d.Proof(t.Context(), o, nil))
	for i, differs := range must(proof.Compare(t.Context(), before)).Differs {
		if differs {
			names = append(names, proof.Places[i].Name)
		}
	}
	return slices.Compact(names)
}

func TestOnlyThePagesThatAChangeReachesDiffer(t *testing.T) {
	tb := sampleTable(t)
	o := must(tb.Packet(tb.mission)).Usual()
	printed := printAll(t, must(tb.Packet(tb.mission)), o, nil)
	expect := func(after string, want ...string) {
		t.Helper()
		d := must(tb.Packet(tb.mission))
		if got := differing(t, d, o, printed); !slices.Equal(got, want) {
			t.Errorf("after %s, %q differ, want %q", after, got, want)
		}
	}
	expect("no change")

	h := must(tb.Heroes.Get(tb.Campaign.Party[1]))
	h.Notes = "Owes the ferryman."
	tb.save(t, &h)
	expect("a note on a sheet", h.Name)

	without := o
	without.Omit = append(slices.Clone(o.Omit), "Title page", "Hero sheets")
	printed = printAll(t, must(tb.Packet(tb.mission)), without, printed)
	expect("printing other parts, under other page numbers", h.Name)
}

func TestAMapDiffersWhenItsPictureDoes(t *testing.T) {
	tb := usualTable(t)
	withPicture := func(n int) pdf.Document {
		tb.fight.Map = must(grid.New(4, 4))
		tb.fight.Map.Backdrop = grid.Backdrop{Picture: must(tb.lib.AddPicture(paintedMap(64, n))), Square: 16}
		return must(tb.EncounterSheets(tb.fight))
	}
	o := pdf.Options{Omit: withPicture(0).AllBut("Battle maps")}
	printed := printAll(t, withPicture(0), o, nil)
	same, other := differing(t, withPicture(0), o, printed), differing(t, withPicture(2), o, printed)
	if len(same) != 0 || len(other) != 1 {
		t.Errorf("%q differ with the same picture, and %q with another", same, other)
	}
}

func TestASecondCopyOfAPageIsNew(t *testing.T) {
	tb, ada := emptyTable(t), hero.Hero{Name: "Ada"}
	o := pdf.Options{Omit: tb.HeroSheets(ada, ada).AllBut("Hero sheets")}
	proof := must(tb.HeroSheets(ada, ada).Proof(t.Context(), o, nil))
	got := must(proof.Compare(t.Context(), printAll(t, tb.HeroSheets(ada), o, nil))).Differs
	if !slices.Equal(got, []bool{false, true}) || proof.Places[0] == proof.Places[1] {
		t.Errorf("the pages %v differ thus: %v", proof.Places, got)
	}
}

func TestPagesLeftOutKeepTheRestOnTheirSides(t *testing.T) {
	tb := emptyTable(t)
	d := tb.HeroSheets(hero.Hero{Name: "Ada"}, hero.Hero{Name: "Bo"}, hero.Hero{Name: "Cy"})
	for _, c := range []struct {
		bothSides bool
		out, want []int
	}{
		{false, []int{2}, []int{1, 3}},
		{true, nil, []int{1, 2, 3, 4, 5}},
		{true, []int{3}, []int{1, 2, 5}}, // Bo's page of notes goes with him
		{true, []int{2}, []int{1, 0, 3, 4, 5}},
	} {
		proof := must(d.Proof(t.Context(), pdf.Options{BothSides: c.bothSides, Omit: d.Usual().Omit}, nil))
		sides := proof.Sides(func(i int) bool { return !slices.Contains(c.out, i+1) })
		if !slices.Equal(sides, c.want) {
			t.Fatalf("without %v the sides are %v, want %v", c.out, sides, c.want)
		}
		path := filepath.Join(t.TempDir(), "some.pdf")
		must(proof.Save(t.Context(), path, sides, nil))
		file := pdftest.Open(t, path)
		if len(file.Pages) != len(c.want) {
			t.Errorf("without %v there are %d pages", c.out, len(file.Pages))
		}
		file.Has(fmt.Sprintf("Page %d of %[1]d", proof.Pages))
		for _, number := range c.out {
			file.Lacks(fmt.Sprintf("Page %d of", number))
		}
	}
}

func TestASketchGoesWithoutOddsUntilTheyArePlayed(t *testing.T) {
	tb := usualTable(t)
	d := must(tb.Packet(tb.mission))
	early := must(d.Sketch(t.Context(), d.Usual()))
	pdftest.Read(t, must(early.Page(t.Context(), 0))).Has("The odds are being worked out")
	d.PlayOdds(t.Context())
	late := must(d.Sketch(t.Context(), d.Usual()))
	if !early.LacksOdds || late.LacksOdds {
		t.Errorf("it lacks odds before: %v, and after: %v", early.LacksOdds, late.LacksOdds)
	}
	seen, printed := pdftest.Read(t, must(late.Page(t.Context(), 0))), read(t, d, d.Usual())
	if seen.Pages[0].Text() != printed.Pages[0].Text() {
		t.Errorf("the preview has\n%s\nand the paper\n%s", seen.Pages[0].Text(), printed.Pages[0].Text())
	}
}
