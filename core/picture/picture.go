// Package picture is the one place that checks, measures, decodes and scales portraits and maps. Files are stored as
// they came and made right as they are read, so every library's pictures come out upright and in full range.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // the formats that a picture may have
	_ "image/jpeg"
	_ "image/png"
	"regexp"
	"runtime/debug"

	_ "golang.org/x/image/webp" // and the one that the standard library lacks

	"guildhall/core/record"
)

// ErrDamaged marks a file that begins like a picture, but whose pixels cannot be read.
var ErrDamaged = errors.New("the picture is damaged")

// Header is what a file says of its picture.
type Header struct {
	// Stored is the size as the pixels lie in the file.
	Stored      image.Point
	Orientation Orientation
	format      string
}

// Size is the size when upright.
func (h Header) Size() image.Point { return h.Orientation.size(h.Stored) }

// Measure reads no pixels, so that a small file cannot claim gigabytes of them.
func Measure(file []byte) (Header, error) {
	if len(file) > record.MaxPictureBytes {
		return Header{}, fmt.Errorf("a picture can be at most %d MB", record.MaxPictureBytes>>20)
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	switch {
	case errors.Is(err, image.ErrFormat):
		return Header{}, otherFormat(file)
	case err != nil:
		return Header{}, fmt.Errorf("the picture cannot be read: %w", err)
	case min(config.Width, config.Height) < 1:
		return Header{}, errors.New("the picture is empty")
	case max(config.Width, config.Height) > record.MaxPictureSide:
		return Header{}, fmt.Errorf("the picture is %d by %d pixels, and the limit is %d a side",
			config.Width, config.Height, record.MaxPictureSide)
	}
	return Header{image.Pt(config.Width, config.Height), orientationOf(file, format), format}, nil
}

// otherFormats are how the files begin that a GM may well take for pictures that Guildhall reads.
var otherFormats = []struct{ name, start string }{
	{"an AVIF", `....ftypavi[fs]`}, {"a HEIC", `....ftyp(he[iv][cxms]|m[is]f1)`}, {"a TIFF", `II\*\x00|MM\x00\*`},
	{"a JPEG XL", `....JXL |\x{FFFD}\n`}, {"a BMP", `BM`}, {"a Photoshop", `8BPS`}, {"a PDF", `%PDF`},
	{"an SVG", `.*<svg`},
}

func otherFormat(file []byte) error {
	for _, f := range otherFormats {
		if regexp.MustCompile(`(?s)^(` + f.start + `)`).Match(file[:min(len(file), 512)]) {
			return fmt.Errorf("that is %s file, not a PNG, JPEG, GIF or WebP picture: save it as one of those", f.name)
		}
	}
	return errors.New("that is not a PNG, JPEG, GIF or WebP picture")
}

// large is the number of pixels from which two pictures should not be in memory at once.
const large = 16 << 20

// Decode reads a picture, or the first frame of an animation.
func Decode(file []byte) (image.Image, error) {
	h, err := Measure(file)
	if err != nil {
		return nil, err
	}
	if h.Stored.X*h.Stored.Y >= large {
		debug.FreeOSMemory() // the collector would leave the last one there until the heap had doubled
	}
	var pixels image.Image
	if h.format == "webp" {
		pixels, err = decodeWebP(file, h.Stored)
	} else {
		pixels, _, err = image.Decode(bytes.NewReader(file))
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	if h.Stored.X*h.Stored.Y >= large {
		debug.FreeOSMemory() // what the decoder worked with can be larger than the picture
	}
	// An animation's first frame may cover only part of it.
	if whole := (image.Rectangle{Max: h.Stored}); pixels.Bounds() != whole {
		pixels = placed(pixels, pixels.Bounds().Min, whole)
	}
	if h.Orientation == Upright {
		return pixels, nil
	}
	return turned{pixels, h.Orientation}, nil
}
