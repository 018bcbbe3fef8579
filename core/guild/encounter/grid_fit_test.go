package encounter

import (
	"fmt"
	"image"
	"testing"

	"guildhall/core/guild/grid"
)

func TestAPicturesGridComesFromItsNameOrAUsualScale(t *testing.T) {
	for name, want := range map[string]string{
		"crypt":                 "[42 × 28 30 × 20 60 × 40 21 × 14 84 × 56]",
		"crypt_33x22":           "33 × 22",
		"Crypt [22 X 33] v2":    "33 × 22",
		"crypt 4200x2800":       "42 × 28",
		"crypt 4200x2800 24x16": "24 × 16",
		"crypt_30x30":           "42 × 28",
		"crypt-175ppi":          "24 × 16",
		"crypt 2800px":          "42 × 28",
		"crypt 0x0 0px":         "42 × 28",
	} {
		fits := GridFits(name, image.Pt(4200, 2800))
		if fits[0].String() != want && fmt.Sprint(fits) != want {
			t.Errorf("%s: %v, want %s", name, fits, want)
		}
	}
	if fits := GridFits("photo", image.Pt(1013, 777)); len(fits) != 1 || fits[0] != (GridFit{14, 11, 70}) {
		t.Errorf("a picture of no usual size: %v", fits)
	}
}

func TestOneDragGivesTheGrid(t *testing.T) {
	for span, want := range map[GridSpan]grid.Backdrop{
		{103, 198, 396, 304, 3}: {Square: 100},
		{396, 504, 390, 202, 3}: {Square: 100},
		{130, 220, 400, 220, 3}: {Square: 90, Left: 40, Top: 40},
	} {
		if got, ok := span.Grid(grid.Backdrop{}, image.Pt(3000, 2000)); !ok || got != want {
			t.Errorf("%v: %+v, want %+v", span, got, want)
		}
	}
	if _, ok := (GridSpan{0, 0, 20, 0, 3}).Grid(grid.Backdrop{}, image.Pt(3000, 2000)); ok {
		t.Error("a grid of 450 squares was taken")
	}
}
