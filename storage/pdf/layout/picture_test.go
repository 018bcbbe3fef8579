package layout

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"testing"
)

func TestPaperShowsThroughAPictureAsFarAsItIsClear(t *testing.T) {
	for alpha, want := range map[uint8]uint8{0: 255, 102: 153, 255: 0} {
		art, file := image.NewNRGBA(image.Rect(0, 0, 40, 40)), new(bytes.Buffer)
		draw.Draw(art, art.Rect, image.NewUniform(color.NRGBA{A: alpha}), image.Point{}, draw.Src)
		if err := png.Encode(file, art); err != nil {
			t.Fatal(err)
		}
		file, err := NewPicture(func() ([]byte, error) { return file.Bytes(), nil }).resample(16, false)
		if err != nil {
			t.Fatal(err)
		}
		printed, err := jpeg.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		if got := color.GrayModel.Convert(printed.At(8, 8)).(color.Gray).Y; max(got, want)-min(got, want) > 1 {
			t.Errorf("black at an alpha of %d prints as %d, want %d", alpha, got, want)
		}
	}
}
