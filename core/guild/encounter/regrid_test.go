package encounter

import (
	"encoding/json"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"guildhall/core/guild/grid"
	"guildhall/core/picture"
)

var cellarPixels = image.Pt(600, 400)

// cellar has a wall with a door down column D, and fog and two rats beyond it.
func cellar(t *testing.T) *Encounter {
	t.Helper()
	var e Encounter
	if err := json.Unmarshal([]byte(`{"party": [{"at": {"x": 2, "y": 1}}],
		"groups": [{"count": 2, "at": [{"x": 4, "y": 0}, {"x": 5, "y": 0}]}],
		"map": {"width": 6, "height": 4, "terrain": "3.#5.+5.#5.#", "fog": "4.2~4.2~4.2~4.2~",
		"backdrop": {"picture": "p", "square": 100}}}`), &e); err != nil {
		t.Fatal(err)
	}
	return &e
}

func reopen(t *testing.T, e *Encounter) {
	t.Helper()
	text, err := json.Marshal(e)
	if *e = (Encounter{}); err != nil || json.Unmarshal(text, e) != nil {
		t.Fatalf("%s cannot be read back: %v", text, err)
	}
}

func sameGround(a, b *Encounter) bool {
	return a.Map.Equal(b.Map) && *a.Party[0].At == *b.Party[0].At && slices.Equal(a.Groups[0].At, b.Groups[0].At)
}

func TestAnyRunOfAlignmentsKeepsTheFogAndCanBeRetraced(t *testing.T) {
	first, e, dice := cellar(t), cellar(t), rand.New(rand.NewPCG(1, 2))
	for range 100 {
		b := grid.Backdrop{Picture: "p", Square: 600 / float64(4+dice.IntN(20)),
			Left: float64(dice.IntN(61) - 30), Top: float64(dice.IntN(61) - 30)}
		e.Align(b, cellarPixels)
		reopen(t, e)
		door := false
		for _, c := range e.Map.Cells() {
			left := b.Left + float64(c.X)*b.Square
			if right := left + b.Square; right > 400.01 && !e.Map.Fogged(c) || right < 399.99 && e.Map.Fogged(c) {
				t.Fatalf("%+v: the fog of %v is %v", b, c, e.Map.Fogged(c))
			} else if e.Map.At(c) != grid.Open && (right < 300 || left > 400) {
				t.Fatalf("%+v: the wall has slid to %v", b, c)
			}
			door = door || e.Map.At(c) == grid.Door
		}
		rats, hero := e.Groups[0].At, *e.Party[0].At
		if !door || rats[0] == rats[1] || !e.Map.Fogged(rats[0]) || !e.Map.Fogged(rats[1]) || e.Map.Fogged(hero) {
			t.Fatalf("%+v: door %v, rats %v, Hero %v", b, door, rats, hero)
		}
	}
	if e.Align(first.Map.Backdrop, cellarPixels); !sameGround(e, first) {
		t.Errorf("the first grid again gives %+v", e)
	}
}

func TestTwiceTheSquaresPutEverythingOnTwiceItsNumber(t *testing.T) {
	e := cellar(t)
	e.Align(grid.Backdrop{Picture: "p", Square: 50}, cellarPixels)
	for _, c := range e.Map.Cells() {
		if want := cellar(t).Map.At(grid.Cell{X: c.X / 2, Y: c.Y / 2}); e.Map.At(c) != want {
			t.Errorf("%v is %v, want %v", c, e.Map.At(c), want)
		}
	}
	if at := *e.Party[0].At; at.X/2 != 2 || at.Y/2 != 1 {
		t.Errorf("the Hero is on %v", at)
	}
}

func TestWhatIsCroppedComesBackEvenAfterMoreDrawing(t *testing.T) {
	want, e := cellar(t), cellar(t)
	if err := e.Resize(3, 2); err != nil || e.Resize(0, 2) == nil {
		t.Fatal(err)
	}
	want.Map.Paint(grid.Cover, grid.Cell{})
	e.Map.Paint(grid.Cover, grid.Cell{})
	reopen(t, e)
	if err := e.Resize(6, 4); err != nil || !sameGround(e, want) {
		t.Errorf("%+v, %v", e, err)
	}
}

func TestASharperPictureKeepsTheGrid(t *testing.T) {
	want, e := cellar(t), cellar(t)
	e.LayPicture(grid.Backdrop{Picture: "sharp", Square: 70, Upright: true},
		picture.Header{Stored: cellarPixels.Mul(3)}, picture.Header{Stored: cellarPixels})
	if want.Map.Backdrop = (grid.Backdrop{Picture: "sharp", Square: 300, Upright: true}); !sameGround(e, want) {
		t.Errorf("%+v", e.Map)
	}
}

func TestAMapDrawnOnASidewaysPhotoTurnsWithIt(t *testing.T) {
	const clockwise = 6 - 1
	e := cellar(t)
	e.TurnUpright(picture.Header{Stored: image.Pt(600, 430), Orientation: clockwise})
	w, h := e.Map.Size()
	if w != 4 || h != 6 || e.Map.Backdrop != (grid.Backdrop{Picture: "p", Square: 100, Left: 30, Upright: true}) ||
		e.Map.At(grid.Cell{X: 2, Y: 3}) != grid.Door ||
		!e.Map.Fogged(grid.Cell{Y: 4}) || e.Map.Fogged(grid.Cell{Y: 3}) ||
		*e.Party[0].At != (grid.Cell{X: 2, Y: 2}) || e.Groups[0].At[1] != (grid.Cell{X: 3, Y: 5}) {
		t.Errorf("%+v over %+v", e, e.Map)
	}
}
