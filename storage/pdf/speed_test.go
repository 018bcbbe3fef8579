package pdf_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/jung-kurt/gofpdf"

	"guildhall/assets/fonts"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/grid"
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

// writeWithOddsKnown prints a night's packet after counting its pages, as the dialog does.
func writeWithOddsKnown(b *testing.B, tb *table) {
	d := must(tb.Packet(tb.mission))
	must(d.Proof(b.Context(), d.Usual(), nil))
	writeOften(b, func() pdf.Document { return d })
}

// BenchmarkPacket is a drafted night of three fights for four Heroes.
func BenchmarkPacket(b *testing.B) { writeWithOddsKnown(b, draftedTable(b, 1)) }

// BenchmarkPacketWithTenMapPictures gives the most memory that the process took from the system, so run it alone.
func BenchmarkPacketWithTenMapPictures(b *testing.B) {
	const side, squares = 4000, 20
	tb := draftedTable(b, 1)
	fight := must(tb.Encounters.Get(tb.mission.Encounters()[0]))
	tb.mission.Scenes = nil
	for n := range 10 {
		e := fight.Duplicate()
		e.Map = must(grid.New(squares, squares))
		e.Map.Backdrop = grid.Backdrop{Picture: must(tb.lib.AddPicture(paintedMap(side, n))), Square: side / squares}
		tb.save(b, &e)
		tb.mission.AddScenes(campaign.Fights(e.ID)...)
		runtime.GC()
	}
	writeWithOddsKnown(b, tb)
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
}

// paintedMap is a picture with about as much detail as a bought map: a PNG for even n, and a JPEG for odd.
func paintedMap(side, n int) []byte {
	picture, grain := image.NewRGBA(image.Rect(0, 0, side, side)), rand.New(rand.NewPCG(uint64(n), 0))
	for y := 0; y < side; y += 8 {
		for x := 0; x < side; x += 8 {
			shade := uint8(grain.IntN(50))
			paint := color.RGBA{uint8(x/40) + shade, uint8(y/40) + shade, 90 + shade, 255}
			draw.Draw(picture, image.Rect(x, y, x+8, y+8), image.NewUniform(paint), image.Point{}, draw.Src)
		}
	}
	var file bytes.Buffer
	encode := png.Encode
	if n%2 == 1 {
		encode = func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) }
	}
	if err := encode(&file, picture); err != nil {
		panic(err)
	}
	return file.Bytes()
}
