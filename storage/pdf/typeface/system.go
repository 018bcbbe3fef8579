package typeface

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"

	"guildhall/storage/safefile"
)

// maxFontBytes is well above the largest CJK collections.
const maxFontBytes = 256 << 20

// installed lists the system's fonts, upright and of normal weight first. It is read only when some text needs it.
var installed = sync.OnceValue(func() []fontscan.Footprint {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	found, err := fontscan.SystemFonts(log.New(io.Discard, "", 0), filepath.Join(cache, "guildhall"))
	if err != nil {
		return nil
	}
	// A Mac's font of last resort claims every character, and draws a box for each.
	found = slices.DeleteFunc(slices.Clone(found),
		func(f fontscan.Footprint) bool { return f.Family == ".lastresort" || f.Family == "lastresort" })
	oddness := func(f fontscan.Footprint) float32 {
		a := f.Aspect
		return float32(max(a.Weight-font.WeightNormal, font.WeightNormal-a.Weight)) +
			1000*float32(a.Style-font.StyleNormal) + 100*float32(max(a.Stretch-1, 1-a.Stretch))
	}
	slices.SortFunc(found, func(a, b fontscan.Footprint) int {
		return cmp.Or(cmp.Compare(oddness(a), oddness(b)), cmp.Compare(a.Family, b.Family),
			cmp.Compare(a.Location.File, b.Location.File))
	})
	return found
})

// inHome lists the user's own fonts that are not among the known ones. The scanner looks in the home folder that the
// account was made with, which need not be the one in use, and finds nothing at all if it cannot write its cache.
func inHome(known []fontscan.Footprint) (files []string) {
	home, err := os.UserHomeDir()
	if err != nil {
		return nil
	}
	for _, folder := range []string{".fonts", ".local/share/fonts", "Library/Fonts"} {
		folder = filepath.Join(home, folder)
		_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
			file := filepath.Join(folder, name)
			isKnown := func(f fontscan.Footprint) bool { return f.Location.File == file }
			if err == nil && !entry.IsDir() && !slices.ContainsFunc(known, isKnown) {
				files = append(files, file)
			}
			return nil // a folder that cannot be read is passed over
		})
	}
	return files
}

// fromSystem finds an installed font that can draw r, or nil.
func (s *Set) fromSystem(r rune) *font.Face {
	var candidates []fontscan.Location
	for _, f := range installed() {
		if f.Runes.Contains(r) {
			candidates = append(candidates, f.Location)
		}
	}
	for _, file := range s.homeFonts() {
		candidates = append(candidates, fontscan.Location{File: file})
	}
	for _, at := range candidates {
		face, tried := s.opened[at]
		if !tried {
			face, _ = open(at.File, int(at.Index)) // an unreadable font is passed over
			s.opened[at] = face
		}
		if draws(face, r) {
			return face
		}
	}
	return nil
}

// open reads a font, or one font of a collection.
func open(path string, index int) (*font.Face, error) {
	file, err := safefile.Read(path, maxFontBytes)
	if err != nil {
		return nil, err
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(file))
	if err != nil || index >= len(loaders) {
		return nil, fmt.Errorf("cannot print with %s: it is not a TrueType font", filepath.Base(path))
	}
	parsed, err := font.NewFont(loaders[index])
	if err != nil {
		return nil, fmt.Errorf("cannot print with %s: the font is damaged", filepath.Base(path))
	}
	return font.NewFace(parsed), nil
}

// draws reports whether a face has an outline for r, which a font of coloured emoji has not.
func draws(face *font.Face, r rune) bool {
	if face == nil {
		return false
	}
	id, has := face.NominalGlyph(r)
	if !has || id == 0 {
		return false
	}
	outline, ok := face.GlyphData(id).(font.GlyphOutline)
	return ok && len(outline.Segments) > 0
}
