package typeface

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
	"github.com/jung-kurt/gofpdf"
)

// maxFontBytes is well above the largest CJK collections.
const maxFontBytes = 128 << 20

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
	found = slices.Clone(found)
	oddness := func(f fontscan.Footprint) float32 {
		a := f.Aspect
		return float32(max(a.Weight-font.WeightNormal, font.WeightNormal-a.Weight)) +
			1000*float32(a.Style-font.StyleNormal) + 100*float32(max(a.Stretch-1, 1-a.Stretch))
	}
	slices.SortFunc(found, func(a, b fontscan.Footprint) int {
		return cmp.Or(cmp.Compare(oddness(a), oddness(b)), cmp.Compare(a.Family, b.Family), cmp.Compare(a.Location.File, b.Location.File))
	})
	return found
})

var opened = struct {
	sync.Mutex
	faces map[fontscan.Location]*Face // nil for a font that cannot be embedded
}{faces: map[fontscan.Location]*Face{}}

func fromSystem(r rune) *Face {
	opened.Lock()
	defer opened.Unlock()
	for _, candidate := range installed() {
		if !candidate.Runes.Contains(r) {
			continue
		}
		face, tried := opened.faces[candidate.Location]
		if !tried {
			face, _ = open(candidate.Location.File, int(candidate.Location.Index))
			opened.faces[candidate.Location] = face
		}
		if face != nil && face.width(r) != absent {
			return face
		}
	}
	return nil
}

// open reads a font, or one font of a collection, and proves that gofpdf can embed it.
func open(path string, index int) (*Face, error) {
	file, err := trueType(path, index)
	var face *Face
	if err == nil {
		face, err = parse(fmt.Sprintf("fallback-%08x", crc32.ChecksumIEEE(file)), file)
	}
	if err == nil {
		err = tryEmbedding(face)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot print with the font %s: %w", filepath.Base(path), err)
	}
	return face, nil
}

var errNotTrueType = errors.New("it is not a TrueType font (.ttf or .ttc)")

func trueType(path string, index int) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil, errors.New("there is no such file")
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errNotTrueType
	case info.Size() > maxFontBytes:
		return nil, fmt.Errorf("it is over the limit of %d MB", maxFontBytes>>20)
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(file))
	if err != nil || index >= len(loaders) || !loaders[index].HasTable(opentype.MustNewTag("glyf")) {
		return nil, errNotTrueType
	}
	return extract(loaders[index])
}

// extract writes out the tables that gofpdf reads. It reports a font's faults on standard output and carries
// on, so those are caught here first.
func extract(from *opentype.Loader) ([]byte, error) {
	var kept []opentype.Table
	for _, name := range []string{"OS/2", "cmap", "cvt ", "fpgm", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post", "prep"} {
		tag := opentype.MustNewTag(name)
		table, err := from.RawTable(tag)
		if err != nil {
			continue
		}
		if name == "OS/2" && forbidsEmbedding(table) {
			return nil, errors.New("its licence forbids embedding it in a PDF")
		}
		if name == "cmap" && !hasUnicodeMap(table) {
			return nil, errors.New("it has no Unicode character map")
		}
		kept = append(kept, opentype.Table{Tag: tag, Content: table})
	}
	return assemble(kept), nil
}

// assemble starts each table on a multiple of four bytes, which sfnt requires and opentype.WriteTTF omits.
func assemble(kept []opentype.Table) []byte {
	padded := slices.Clone(kept)
	for i, t := range padded {
		padded[i].Content = append(t.Content, make([]byte, -len(t.Content)&3)...)
	}
	file := opentype.WriteTTF(padded)
	for i, t := range kept {
		binary.BigEndian.PutUint32(file[12+16*i+12:], uint32(len(t.Content)))
	}
	return file
}

func forbidsEmbedding(os2 []byte) bool {
	const restricted, noSubsets = 0x0002, 0x0300
	if len(os2) < 10 {
		return false
	}
	rights := binary.BigEndian.Uint16(os2[8:])
	return rights == restricted || rights&noSubsets != 0
}

func hasUnicodeMap(table []byte) bool {
	cmap, _, err := tables.ParseCmap(table)
	return err == nil && slices.ContainsFunc(cmap.Records, func(r tables.EncodingRecord) bool {
		_, format4 := r.Subtable.(tables.CmapSubtable4)
		return format4 && (r.PlatformID == 0 || r.PlatformID == 3 && r.EncodingID == 1)
	})
}

func tryEmbedding(face *Face) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("it is damaged")
		}
	}()
	trial := gofpdf.New("P", "pt", "A4", "")
	trial.AddUTF8FontFromBytes(face.name, "", face.File())
	return trial.Output(io.Discard)
}
