// Package typeface decides which font prints each character. All text on paper passes through it, because
// gofpdf panics on some characters and silently misprints others.
package typeface

import (
	"bytes"
	"fmt"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"guildhall/assets/fonts"
)

// Weight picks one of the built-in faces.
type Weight uint8

// The sans in three styles, and the serif for headings.
const (
	Regular Weight = iota
	Bold
	Italic
	Serif
)

// Face is a built-in font. It is safe for concurrent use.
type Face struct {
	name    string
	file    []byte
	font    *sfnt.Font
	ascii   [128]float64 // nearly all text, so it skips the lock
	missing float64      // the width of a character that it lacks

	mu     sync.Mutex
	buffer sfnt.Buffer
	widths map[rune]float64
}

const absent = -1

var builtIn = sync.OnceValue(func() [4]*Face {
	var faces [4]*Face
	names := [...]string{Regular: "sans", Bold: "sans-bold", Italic: "sans-italic", Serif: "serif-bold"}
	for i, file := range [...][]byte{Regular: fonts.Regular, Bold: fonts.Bold, Italic: fonts.Italic,
		Serif: fonts.Heading} {
		face, err := parse(names[i], file)
		if err != nil {
			panic(fmt.Errorf("the built-in font %s is unreadable: %w", names[i], err))
		}
		faces[i] = face
	}
	return faces
})

func parse(name string, file []byte) (*Face, error) {
	parsed, err := sfnt.Parse(file)
	if err != nil {
		return nil, err
	}
	f := &Face{name: name, file: file, font: parsed, widths: map[rune]float64{}}
	for r := range f.ascii {
		f.ascii[r] = f.measure(rune(r))
	}
	f.missing = f.advance(0)
	return f, nil
}

// Name tells the faces apart.
func (f *Face) Name() string { return f.name }

// File returns a copy of the font, since gofpdf writes into the bytes that it is given.
func (f *Face) File() []byte { return bytes.Clone(f.file) }

// width is the advance of r in ems, or absent.
func (f *Face) width(r rune) float64 {
	if int(r) < len(f.ascii) {
		return f.ascii[r]
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	w, known := f.widths[r]
	if !known {
		w = f.measure(r)
		f.widths[r] = w
	}
	return w
}

func (f *Face) measure(r rune) float64 {
	index, err := f.font.GlyphIndex(&f.buffer, r)
	if err != nil || index == 0 {
		return absent
	}
	return f.advance(index)
}

func (f *Face) advance(index sfnt.GlyphIndex) float64 {
	em := fixed.Int26_6(f.font.UnitsPerEm())
	advance, err := f.font.GlyphAdvance(&f.buffer, index, em, font.HintingNone)
	if err != nil {
		return absent
	}
	// A PDF holds widths in whole thousandths of an em.
	return math.Round(1000*float64(advance)/float64(em)) / 1000
}
