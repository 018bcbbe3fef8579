package pdf_test

import (
	"io"
	"slices"
	"testing"

	"github.com/jung-kurt/gofpdf"

	"guildhall/assets/fonts"
	"guildhall/core/guild/campaign"
	"guildhall/storage/pdf"
)

// BenchmarkBareDocument is the yardstick for a Hero's sheet: two pages, two faces and no layout.
func BenchmarkBareDocument(b *testing.B) {
	regular, bold := slices.Clone(fonts.Regular), slices.Clone(fonts.Bold)
	for b.Loop() {
		doc := gofpdf.New("P", "pt", "Letter", "")
		doc.AddUTF8FontFromBytes("sans", "", regular)
		doc.AddUTF8FontFromBytes("sans", "B", bold)
		for _, style := range []string{"B", ""} {
			doc.AddPage()
			doc.SetFont("sans", style, 12)
			doc.Text(72, 72, "Multiverse Adventurers Guild")
		}
		if err := doc.Output(io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}

func writeOften(b *testing.B, document func() pdf.Document) {
	var pages int
	for b.Loop() {
		d := document()
		pages = must(d.Write(b.Context(), io.Discard, pdf.Options{Omit: d.Usual().Omit}, nil)).Pages
	}
	b.ReportMetric(float64(pages), "pages")
}

func BenchmarkHeroSheet(b *testing.B) {
	tb := usualTable(b)
	writeOften(b, func() pdf.Document { return tb.HeroSheets(tb.party[1]) })
}

// BenchmarkPacket includes reading the library and forecasting three encounters.
func BenchmarkPacket(b *testing.B) {
	tb := usualTable(b)
	tb.Forecasts.Runs = 0 // as many as a real packet plays
	tb.mission.AddScenes(campaign.Fights(slices.Repeat(tb.mission.Encounters(), 2)...)...)
	writeOften(b, func() pdf.Document { return must(tb.Packet(tb.mission)) })
}
