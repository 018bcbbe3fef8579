package picture_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"guildhall/core/picture"
)

var (
	red   = color.RGBA{255, 0, 0, 255}
	blue  = color.RGBA{0, 0, 255, 255}
	white = color.RGBA{255, 255, 255, 255}
	black = color.RGBA{0, 0, 0, 255}
	// Every file here is 64 by 32, and stored with these quarters in reading order.
	quarters = [4]color.RGBA{white, black, red, blue}
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func sample(name string) []byte { return must(os.ReadFile("testdata/" + name)) }

// hasQuarters allows for lossy files, but not for the 16 and 20 levels that video's range is out by.
func hasQuarters(p image.Image, want [4]color.RGBA) bool {
	size := p.Bounds().Size()
	for i, w := range want {
		got := color.RGBAModel.Convert(p.At(size.X*(1+i%2*2)/4, size.Y*(1+i/2*2)/4)).(color.RGBA)
		for _, pair := range [][2]uint8{{got.R, w.R}, {got.G, w.G}, {got.B, w.B}, {got.A, w.A}} {
			if max(pair[0], pair[1])-min(pair[0], pair[1]) > 4 {
				return false
			}
		}
	}
	return true
}

// oriented is a file of each format that can carry an orientation.
func oriented(n byte) map[string][]byte {
	art := image.NewRGBA(image.Rect(0, 0, 64, 32))
	for i, c := range quarters {
		quarter := image.Rect(0, 0, 32, 16).Add(image.Pt(i%2*32, i/2*16))
		draw.Draw(art, quarter, image.NewUniform(c), image.Point{}, draw.Src)
	}
	var j, p bytes.Buffer
	must(0, errors.Join(jpeg.Encode(&j, art, &jpeg.Options{Quality: 100}), png.Encode(&p, art)))
	exif := []byte("MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00?\x00\x00\x00\x00\x00\x00")
	exif[19] = n
	chunk := append([]byte("eXIf"), exif...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk))
	webp := func(exif []byte) []byte {
		body := slices.Concat([]byte("WEBPVP8X\x0a\x00\x00\x00\x08\x00\x00\x00\x3f\x00\x00\x1f\x00\x00"),
			sample("lossy.webp")[12:], []byte("EXIF"), []byte{byte(len(exif)), 0, 0, 0}, exif)
		return append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body))), body...)
	}
	return map[string][]byte{
		"JPEG": slices.Concat(j.Bytes()[:2], []byte("\xff\xe1\x00\x22Exif\x00\x00"), exif, j.Bytes()[2:]),
		"PNG":  slices.Concat(p.Bytes()[:33], []byte{0, 0, 0, 26}, chunk, p.Bytes()[33:]),
		"WebP": webp(exif), "WebP from a JPEG": webp(append([]byte("Exif\x00\x00"), exif...)),
	}
}

func TestEveryOrientationComesOutUpright(t *testing.T) {
	for n, want := range map[byte][4]color.RGBA{
		1: quarters, 2: {black, white, blue, red}, 3: {blue, red, black, white}, 4: {red, blue, white, black},
		5: {white, red, black, blue}, 6: {red, white, blue, black}, 7: {blue, black, red, white},
		8: {black, blue, white, red}, 0: quarters, 9: quarters,
	} {
		size := image.Pt(64, 32)
		if n >= 5 && n <= 8 {
			size = image.Pt(32, 64)
		}
		for format, file := range oriented(n) {
			p := must(picture.Decode(file))
			if measured := must(picture.Measure(file)).Size(); measured != size || p.Bounds().Size() != size {
				t.Errorf("%s %d: measured as %v and decoded as %v", format, n, measured, p.Bounds())
			}
			for i, shown := range []image.Image{p, picture.Scale(p, size), picture.Scale(p, size.Div(3))} {
				if !hasQuarters(shown, want) {
					t.Errorf("%s %d: copy %d is not upright", format, n, i)
				}
			}
			if !hasQuarters(picture.Face(p, 48), want) && size.X > size.Y ||
				!hasQuarters(picture.AsStored(p), quarters) {
				t.Errorf("%s %d: the face, or the picture as stored, is wrong", format, n)
			}
		}
	}
}

func TestEveryKindOfFileHasItsTrueColours(t *testing.T) {
	holed := [4]color.RGBA{white, black, red, {}}
	for name, want := range map[string][4]color.RGBA{
		"lossy.webp": quarters, "lossless.webp": quarters, "alpha.webp": holed, "cmyk.jpg": quarters, "deep.png": holed,
		"animated.webp": quarters, "animated-alpha.webp": holed, "animated-lossless.webp": holed,
		"inset.gif": {{}, {}, {}, blue}, "inset.webp": {{}, {}, {}, blue},
	} {
		p, err := picture.Decode(sample(name))
		if err != nil || !hasQuarters(p, want) || !hasQuarters(picture.Scale(p, image.Pt(24, 12)), want) {
			t.Errorf("%s has other colours, or %v", name, err)
		}
	}
	lossy := picture.Scale(must(picture.Decode(sample("lossy.webp"))), image.Pt(64, 32))
	if light, dark := lossy.RGBAAt(8, 4), lossy.RGBAAt(56, 4); light != white || dark != black {
		t.Errorf("white is %v and black %v", light, dark)
	}
}

func TestWhatCannotBeReadGetsItsTrueReason(t *testing.T) {
	for cause, start := range map[string]string{
		"a HEIC": "\x00\x00\x00\x18ftypheic", "an AVIF": "\x00\x00\x00\x1cftypavif", "a TIFF": "II*\x00",
		"a JPEG XL": "\xff\n", "an SVG": "<?xml?>\n<svg>", "is not a PNG": "", "cannot be read": "\x89PNG\r\n\x1a\n",
	} {
		if _, err := picture.Decode([]byte(start)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v, want a mention of %q", err, cause)
		}
	}
	files := oriented(6)
	files["animation"] = sample("animated-alpha.webp")
	for format, file := range files {
		for n := range len(file) / 3 {
			if _, err := picture.Decode(file[:n]); err == nil {
				t.Errorf("the first %d bytes of a %s pass for a picture", n, format)
			}
		}
	}
	if _, err := picture.Decode(files["JPEG"][:len(files["JPEG"])-40]); !errors.Is(err, picture.ErrDamaged) {
		t.Errorf("a JPEG cut short: %v", err)
	}
}
