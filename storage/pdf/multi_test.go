package pdf_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"guildhall/core/multi"
	"guildhall/storage/pdf"
	"guildhall/storage/pdf/pdftest"
)

func readMulti(t *testing.T, d pdf.Document, o pdf.Options) *pdftest.File {
	t.Helper()
	var file bytes.Buffer
	if _, err := d.Write(t.Context(), &file, o, nil); err != nil {
		t.Fatal(err)
	}
	return pdftest.Read(t, file.Bytes())
}

func multiCharacter() multi.Character {
	return multi.Character{
		Name: "Łukasz Vane", Player: "Sam", Species: "Reptoid", Origin: multi.Origin{1, 1, 6},
		Experience: 42, Journeyed: true,
		Pools:  multi.Pools{Pool: multi.Points{96, 70, 30}, Max: multi.Points{111, 70, 36}},
		Bought: multi.Points{multi.Spirit: 1},
		Gear:   []multi.Perk{{Name: "Crowbar", Note: "Opens most arguments.", Bonus: 2}, {Name: "Rope"}},
		Groups: []multi.Perk{
			{Name: "Night Librarians", Note: "They lend, and they collect.", Stat: multi.Brains, Bonus: 1}},
		Notes: "Owes the ferryman a favour.",
	}
}

func TestMultiCharacterIsOnePageWithEveryField(t *testing.T) {
	for _, paper := range []pdf.Paper{pdf.Letter, pdf.A4} {
		f := readMulti(t, pdf.MultiCharacters(multi.BookRules(), multiCharacter()), pdf.Options{Paper: paper})
		f.Has("Łukasz Vane", "Reptoid, played by Sam", "6 × 6 × 6 = 216", "111", "96 when printed", "taken today", "42",
			"Bought so far: 1 Spirit", "Crowbar (+2 Body) Opens most arguments.",
			"Night Librarians (+1 Brains)", "Owes the ferryman a favour.")
		if len(f.Pages) != 1 {
			t.Errorf("%d pages of %s", len(f.Pages), paper)
		}
	}
}

func TestMultiCharacterOfAnySizeLosesNothing(t *testing.T) {
	huge := multiCharacter()
	huge.Name += strings.Repeat(" the Long 🐉", 12)
	huge.SetMax(multi.Brains, multi.MaxFigure)
	huge.Gear = append(slices.Repeat(huge.Gear, 40), multi.Perk{Name: "Last thing"})
	huge.Notes = strings.Repeat("It went on. ", 900) + "Then it stopped."
	for _, large := range []bool{false, true} {
		readMulti(t, pdf.MultiCharacters(multi.BookRules(), huge, multi.Character{Draft: true}),
			pdf.Options{LargePrint: large}).
			Has("Last thing", "Then it stopped.", "A box is 67 points", "above the cap of 111",
				"Unnamed character", "still being made")
	}
}

func TestMultiRulesAreOnePageAndFollowTheHouse(t *testing.T) {
	house := multi.BookRules()
	house.Scoring, house.Damage, house.Cap, house.Price, house.Journey = multi.BoostsBefore, multi.Margin, 150, 60, 3
	readMulti(t, pdf.MultiRules(house), pdf.Options{LargePrint: true, SaveInk: true}).Has("What a point is worth")
	for _, paper := range []pdf.Paper{pdf.Letter, pdf.A4} {
		book := readMulti(t, pdf.MultiRules(multi.BookRules()), pdf.Options{Paper: paper})
		// A score of 5 is 2 ways in 6, 6 in 36 and 20 in 216.
		book.Has("M7", "5 33.3% 16.7% 9.3%", "20 17 / 19 / 20")
		book.Lacks("house rule")
		bent := readMulti(t, pdf.MultiRules(house), pdf.Options{Paper: paper})
		bent.Has("60 experience raises one maximum by 1, up to 150. (house rule)", "(dice total + boosts)")
		if len(book.Pages) != 1 || len(bent.Pages) != 1 {
			t.Errorf("%d and %d pages of %s", len(book.Pages), len(bent.Pages), paper)
		}
	}
}
