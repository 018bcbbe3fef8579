package mapview

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/grid"
	"guildhall/core/record"
)

var red = color.RGBA{255, 0, 0, 255}

// slowLoader holds each red picture back until it is delivered.
type slowLoader struct {
	side    int
	waiting []func()
}

func (l *slowLoader) load(_ record.PictureID, reduce func(image.Image) func()) {
	l.waiting = append(l.waiting, func() {
		art := image.NewRGBA(image.Rect(0, 0, l.side, l.side))
		draw.Draw(art, art.Rect, image.NewUniform(red), image.Point{}, draw.Src)
		reduce(art)()
	})
}

// deliver reports how many pictures had been sent for.
func (l *slowLoader) deliver() int {
	waiting := l.waiting
	l.waiting = nil
	for _, arrive := range waiting {
		arrive()
	}
	return len(waiting)
}

func redAt(v *View, c grid.Cell) bool {
	at := v.Middle(c)
	return drawn(v).RGBAAt(int(at.X), int(at.Y)-8) == red
}

func TestATokenShowsItsMarkUntilItsPortraitArrives(t *testing.T) {
	l := &slowLoader{side: 1200}
	v := shown(t, New(l.load))
	token := func(x int, picture record.PictureID) Token {
		return Token{Look: Look{Name: "Ada", Mark: "Ad", Picture: picture, Health: 1},
			Stands: grid.Footprint{At: cell(x, 1)}}
	}
	v.SetScene(Scene{Map: v.scene.Map, Tokens: []Token{token(1, "face"), token(2, "face"), token(3, "")}})
	if redAt(v, cell(1, 1)) {
		t.Error("the portrait is drawn before it has arrived")
	}
	if n := l.deliver(); n != 1 {
		t.Errorf("one portrait was sent for %d times", n)
	}
	if !redAt(v, cell(1, 1)) || !redAt(v, cell(2, 1)) || redAt(v, cell(3, 1)) {
		t.Error("the portrait is not on just the two tokens that have it")
	}
	if corner := v.cam.pixels(grid.Footprint{At: cell(1, 1)}).Min; drawn(v).RGBAAt(corner.X+6, corner.Y+6) == red {
		t.Error("the portrait is not cut to the token's disc")
	}
	if kept := v.painter.pictures.faces["face"].copies[0].Bounds().Dx(); kept != 300 {
		t.Errorf("%d pixels across are kept", kept)
	}
	if v.SetScene(Scene{Map: v.scene.Map}); len(v.painter.pictures.faces) > 0 {
		t.Error("the portrait outlives its tokens")
	}
}

func TestOnlyThePixelsThatTheZoomNeedsAreKeptOfAMapsPicture(t *testing.T) {
	l := &slowLoader{side: 2000}
	v := shown(t, New(l.load))
	m := v.scene.Map.Clone()
	m.Backdrop = grid.Backdrop{Picture: "art", Square: 200}
	v.SetScene(Scene{Map: m})
	if redAt(v, cell(5, 4)) {
		t.Fatal("drawing waited for the picture")
	}
	for _, step := range []struct {
		zoom        float32
		loads, kept int
	}{
		{1, 1, 500},     // squares of 47 pixels need 470 across
		{1.5, 1, 1000},  // 705
		{0.7, 0, 1000},  // 494
		{0.125, 0, 125}, // 62, and one size to spare
	} {
		v.Zoom(step.zoom)
		drawn(v)
		loads := l.deliver()
		drawn(v)
		if kept := v.painter.pictures.backdrop.copies[0].Bounds().Dx(); loads != step.loads || kept != step.kept {
			t.Errorf("after zooming by %v: %d loads, and %d pixels across are kept", step.zoom, loads, kept)
		}
	}
	if v.Fit(); !redAt(v, cell(5, 4)) {
		t.Error("the coarse copy does not stand in while a finer one is on its way")
	}
}

func TestACaptionLeavesItsAreaInSight(t *testing.T) {
	v := shown(t, New(nil))
	area := []grid.Cell{cell(4, 2), cell(4, 3), cell(4, 4), cell(4, 5)}
	v.SetTool(Tool{Hover: func(grid.Cell) Hint { return Hint{Area: area, Lines: []string{"Catches nobody"}} }})
	v.Steer(area[0], false, 0, 0)
	if top, end := v.overlay.texts.all[0].Position().Y, v.cam.corner(cell(4, 6)).Y; top < end {
		t.Errorf("the caption starts at %v, and the area ends at %v", top, end)
	}
}

func TestAPictureIsSentForOnceAtATimeAndNotAgainIfItCannotBeRead(t *testing.T) {
	var waiting []func(image.Image) func()
	v := shown(t, New(func(_ record.PictureID, reduce func(image.Image) func()) { waiting = append(waiting, reduce) }))
	bare, m := drawn(v), v.scene.Map.Clone()
	m.Backdrop = grid.Backdrop{Picture: "torn", Square: 400}
	if v.SetScene(Scene{Map: m}); bytes.Equal(bare.Pix, drawn(v).Pix) {
		t.Error("nothing says that the picture is on its way")
	}
	v.Zoom(3)
	drawn(v)
	waiting[0](nil)()
	if v.Fit(); !bytes.Equal(bare.Pix, drawn(v).Pix) || len(waiting) != 1 {
		t.Errorf("the ground is not left plain, after %d loads", len(waiting))
	}
}

func TestTokensSlideUnderTheRulers(t *testing.T) {
	v := shown(t, New(nil))
	v.setCamera(camera{fyne.NewPos(-20, 40), 47})
	bare := drawn(v)
	v.SetScene(Scene{Map: v.scene.Map, Tokens: []Token{{Stands: grid.Footprint{At: cell(0, 1)}}}})
	y := int(v.Middle(cell(0, 1)).Y)
	if got := drawn(v); got.At(2, y) != bare.At(2, y) || got.At(margin+2, y) == bare.At(margin+2, y) {
		t.Error("the token does not stop at the ruler")
	}
}
