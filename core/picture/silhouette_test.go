package picture_test

import (
	"image/color"
	"testing"

	"github.com/fyne-io/oksvg"

	"guildhall/assets/gameicons"
	"guildhall/core/picture"
)

func TestASilhouetteFillsItsOutline(t *testing.T) {
	leftHalf := picture.Silhouette("M0 0h256v512H0z", 20, color.White)
	if in, out := leftHalf.RGBAAt(9, 19), leftHalf.RGBAAt(10, 0); in.A != 255 || out.A != 0 {
		t.Errorf("inside is %v and outside is %v", in, out)
	}
}

func TestEveryIconCanBeTraced(t *testing.T) {
	if len(gameicons.Names()) == 0 {
		t.Skip("built without the icons; make test fetches them")
	}
	for _, name := range gameicons.Names() {
		var cursor oksvg.PathCursor
		if err := cursor.CompilePath(gameicons.Outline(name)); err != nil || len(cursor.Path) == 0 {
			t.Errorf("%s: %v", name, err)
		}
	}
}
