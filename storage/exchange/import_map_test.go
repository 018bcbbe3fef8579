package exchange_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/storage/exchange"
	"guildhall/storage/library"
)

func pngOf(pixels image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, pixels)
	return file.Bytes()
}

// walledMap is 24 by 12 squares, with a wall down it so many times.
func walledMap(picture []byte, walls int) string {
	return fmt.Sprintf(`{"resolution":{"map_size":{"x":24,"y":12}},"line_of_sight":[%s[]],"image":%q}`,
		strings.Repeat(`[{"x":4,"y":0},{"x":4,"y":12}],`, walls), base64.StdEncoding.EncodeToString(picture))
}

func (g gm) importMaps(paths []string, preferred ...exchange.Choice) string {
	g.Helper()
	plan, _ := g.preview(paths, preferred...)
	entries, err := plan.Commit()
	g.must(err)
	return entries[0].Title + ": " + exchange.Summary(entries)
}

func TestAMapImportedAgainSparesWhatTheGMHasDone(t *testing.T) {
	g, picture := newGM(t), pngOf(image.NewGray(image.Rect(0, 0, 240, 120)))
	shelf := library.ShelfOf[encounter.Encounter](g.lib)
	paths := []string{g.file("Inn.dd2vtt", walledMap(picture, 1))}
	g.preview(paths)
	if _, err := g.lib.Picture(library.PictureID(picture)); err == nil {
		t.Error("the preview stored the picture")
	}
	inn := func() encounter.Encounter {
		found, err := shelf.Named("Inn")
		if g.must(err); len(found) != 1 {
			t.Fatalf("%d are named Inn", len(found))
		}
		return found[0]
	}
	expect := func(want string, preferred ...exchange.Choice) {
		t.Helper()
		if got := g.importMaps(paths, preferred...); got != want {
			t.Errorf("%s, want %s", got, want)
		}
	}
	expect("Inn: 1 added")
	e := inn()
	if stored, _ := g.lib.Picture(e.Map.Backdrop.Picture); !bytes.Equal(stored, picture) || !e.WholeParty {
		t.Errorf("%+v lacks its picture or its party", e)
	}
	expect("Inn: 1 unchanged")
	e.Notes = "Mine"
	e.Map.Paint(grid.Pit, grid.Cell{})
	g.must(shelf.Put(&e))
	expect("Inn (2): 1 added")
	expect("Inn (2): 1 unchanged")
	expect("Inn (3): 1 added", exchange.Add)
	if e = inn(); e.Notes != "Mine" || e.Map.At(grid.Cell{}) != grid.Pit {
		t.Errorf("the GM's encounter is now %+v", e)
	}
	g.file("Inn.dd2vtt", walledMap(picture, 0))
	expect("Inn: 1 updated", exchange.Replace)
	if e = inn(); e.Notes != "Mine" || len(e.Map.Edges()) > 0 {
		t.Errorf("with its map replaced it is %+v", e)
	}
}

func TestAMapAndThePictureBesideItMakeOneEncounter(t *testing.T) {
	g := newGM(t)
	paths := []string{g.file("Inn.png", string(pngOf(image.NewGray(image.Rect(0, 0, 240, 120))))),
		g.file("Inn.dd2vtt", walledMap(nil, 1))}
	if got := g.importMaps(paths); got != "Inn: 1 added" {
		t.Error(got)
	}
}

func BenchmarkImportAMapOf4MB(b *testing.B) {
	pixels, dice := image.NewNRGBA(image.Rect(0, 0, 3072, 1536)), rand.New(rand.NewPCG(1, 2))
	for i := range pixels.Pix {
		if i < 3<<20 { // noise, which does not compress
			pixels.Pix[i] = uint8(dice.Uint32())
		}
	}
	path, content := filepath.Join(b.TempDir(), "big.dd2vtt"), walledMap(pngOf(pixels), 2000)
	lib, err := library.Open(filepath.Join(b.TempDir(), "library.db"))
	if err != nil || os.WriteFile(path, []byte(content), 0o600) != nil {
		b.Fatal("cannot set up: ", err)
	}
	defer lib.Close()
	b.SetBytes(int64(len(content)))
	for b.Loop() {
		plan := exchange.Read(lib, rules, "", path)
		plan.Prefer(exchange.Add)
		_, err := plan.Preview()
		if added, failure := plan.Commit(); err != nil || failure != nil || len(added) != 1 {
			b.Fatal(err, failure, plan.Err())
		}
	}
}
