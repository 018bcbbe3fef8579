package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/riff"
	"golang.org/x/image/webp"
)

// decodeWebP makes up for two things that x/image leaves undone: animations, and the range of lossy samples.
func decodeWebP(file []byte, size image.Point) (image.Image, error) {
	const flags, animated = 20, 1 << 1
	var at image.Point
	if string(file[12:16]) == "VP8X" && file[flags]&animated != 0 {
		var err error
		if file, at, err = firstFrame(file, size); err != nil {
			return nil, err
		}
	}
	pixels, err := webp.Decode(bytes.NewReader(file))
	switch p := pixels.(type) {
	case *image.YCbCr:
		widen(p)
	case *image.NYCbCrA:
		widen(&p.YCbCr)
	}
	if err == nil && at != (image.Point{}) {
		pixels = placed(pixels, at, image.Rectangle{Max: size})
	}
	return pixels, err
}

// widen stretches video's range of samples, where black is 16 and white 235, to the full one that Go takes them for.
func widen(p *image.YCbCr) {
	stretch := func(samples []uint8, from, to, span float64) {
		var full [256]uint8
		for i := range full {
			full[i] = uint8(min(max(math.Round((float64(i)-from)*255/span+to), 0), 255))
		}
		for i, s := range samples {
			samples[i] = full[s]
		}
	}
	stretch(p.Y, 16, 0, 219)
	stretch(p.Cb, 128, 128, 224)
	stretch(p.Cr, 128, 128, 224)
}

// firstFrame wraps an animation's first frame as a file of its own, and says where it goes.
func firstFrame(file []byte, size image.Point) (still []byte, at image.Point, err error) {
	_, chunks, err := riff.NewReader(bytes.NewReader(file))
	var id riff.FourCC
	var chunk io.Reader
	for err == nil && string(id[:]) != "ANMF" {
		id, _, chunk, err = chunks.Next()
	}
	if err != nil {
		return nil, at, err
	}
	// Three bytes each for half of x and of y, the width and height less one, and the time; one of flags; the pixels.
	frame, err := io.ReadAll(chunk)
	if err != nil || len(frame) < 20 {
		return nil, at, io.ErrUnexpectedEOF
	}
	number := func(i int) int { return int(binary.LittleEndian.Uint32(frame[i:]) & 0xffffff) }
	if at = image.Pt(2*number(0), 2*number(3)); at.X+number(6) >= size.X || at.Y+number(9) >= size.Y {
		return nil, at, errors.New("its first frame lies outside it")
	}
	header := []byte("WEBPVP8X\x0a\x00\x00\x00\x00\x00\x00\x00")
	if string(frame[16:20]) == "ALPH" {
		header[12] = 1 << 4
	}
	body := slices.Concat(header, frame[6:12], frame[16:])
	return append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body))), body...), at, nil
}

// placed lays a frame on a clear sheet.
func placed(frame image.Image, at image.Point, whole image.Rectangle) image.Image {
	sheet := image.NewRGBA(whole)
	draw.Draw(sheet, image.Rectangle{at, at.Add(frame.Bounds().Size())}, frame, frame.Bounds().Min, draw.Src)
	return sheet
}
