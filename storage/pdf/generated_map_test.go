package pdf_test

import (
	"testing"

	"guildhall/core/guild/generate/battlemap"
	"guildhall/storage/pdf"
)

func TestAGeneratedMapOfTheUsualSizePrintsOnSixSheets(t *testing.T) {
	tb := tinyTable(t)
	printed := map[[2]int]bool{}
	for _, kind := range battlemap.Kinds() {
		tb.fight.Map = battlemap.Generate(battlemap.Request{Kind: kind})
		width, height := tb.fight.Map.Size()
		if printed[[2]int{width, height}] {
			continue
		}
		printed[[2]int{width, height}] = true
		d := must(tb.EncounterSheets(tb.fight))
		for _, options := range []pdf.Options{{}, {Paper: pdf.A4}} {
			options.Omit = d.AllBut("Battle maps")
			if sheets := len(read(t, d, options).Pages); sheets > 6 {
				t.Errorf("a %s of %d by %d takes %d sheets of %v", kind, width, height, sheets, options.Paper)
			}
		}
	}
}
