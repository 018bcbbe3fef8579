package pdf_test

import (
	"testing"

	"guildhall/storage/pdf"
)

func TestEveryDocumentReadsBackAtEverySize(t *testing.T) {
	lastWords := map[string][]string{
		"heroes":    {"favour and a boat.", "a drowned world.", "in wet weather.", "never lost a duel."},
		"creatures": {"borrowed cutlery.", "on the healer.", "a better song.", "into fog."},
		"encounter": {"circle round.", "that passes.", "a better song."},
		"packet":    {"next high tide.", "keep it quiet.", "he is asked.", "and gloat.", "nearby lies.", "since spring.", "favour and a boat."},
	}
	for size, c := range map[string]struct {
		prepare func(testing.TB) *table
		options pdf.Options
	}{
		"tiny":  {tinyTable, pdf.Options{SaveInk: true}},
		"usual": {usualTable, pdf.Options{}},
		"large": {usualTable, pdf.Options{Paper: pdf.A4, LargePrint: true, SaveInk: true, BothSides: true}},
		"huge":  {hugeTable, pdf.Options{Paper: pdf.A4, Omit: []pdf.Part{"Battle maps"}}},
	} {
		tb := c.prepare(t)
		for name, d := range map[string]pdf.Document{
			"heroes": tb.HeroSheets(tb.party...), "creatures": tb.CreatureSheets(tb.creatures...), "encounter": must(tb.EncounterSheets(tb.fight)),
			"packet": must(tb.Packet(tb.mission)), "garage": must(tb.Garage()), "benchmarks": tb.Benchmarks(), "blank": tb.BlankSheet(),
			"screen": tb.Screen(), "handout": tb.Handout(), "chase": tb.ChaseTrack(),
		} {
			t.Run(size+"/"+name, func(t *testing.T) {
				if file := read(t, d, c.options); size != "tiny" {
					file.Has(lastWords[name]...)
				}
			})
		}
	}
}
