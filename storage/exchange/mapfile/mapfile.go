// Package mapfile reads any file that can become a map: Universal VTT, Watabou's One Page Dungeon, or a plain picture.
// It goes by what is in a file, whatever its ending.
package mapfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/picture"
	"guildhall/core/record"
	"guildhall/storage/exchange/uvtt"
	"guildhall/storage/exchange/watabou"
	"guildhall/storage/safefile"
)

// maxBytes leaves room for the largest picture, written as text.
const maxBytes = 80 << 20

var (
	vttEndings     = []string{".dd2vtt", ".df2vtt", ".uvtt"}
	pictureEndings = []string{".png", ".jpg", ".jpeg", ".webp", ".gif"}
	// These are not read, but are told so as pictures.
	otherPictureEndings = []string{".avif", ".heic", ".tif", ".tiff", ".bmp", ".psd", ".svg", ".jxl"}
)

// Endings lists the usual endings of map files, in lower case.
func Endings() []string { return slices.Concat(vttEndings, []string{".json"}, pictureEndings) }

type format uint8

const (
	unknown format = iota
	universalVTT
	onePageDungeon
	plainPicture
)

// Is reports whether a file is a map, sound or not. It reads no more of it than it must.
func Is(path string) bool { return formatOf(path) != unknown }

func formatOf(path string) format {
	file, err := safefile.Open(path)
	if err != nil {
		return unknown
	}
	defer file.Close()
	const signature = 32
	if _, _, err := image.DecodeConfig(io.NewSectionReader(file, 0, signature)); !errors.Is(err, image.ErrFormat) {
		return plainPicture
	}
	found := formatByKeys(io.LimitReader(file, maxBytes))
	switch ending := strings.ToLower(filepath.Ext(path)); {
	case found == unknown && slices.Contains(vttEndings, ending):
		return universalVTT
	case found == unknown && slices.Contains(slices.Concat(pictureEndings, otherPictureEndings), ending):
		return plainPicture
	}
	return found
}

func asText() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// formatByKeys looks for a key that only one format has, so that a file which is cut short is still known.
func formatByKeys(file io.Reader) format {
	text := json.NewDecoder(transform.NewReader(file, asText()))
	if first, _ := text.Token(); first != json.Delim('{') {
		return unknown
	}
	for text.More() {
		switch key, _ := text.Token(); key {
		case "resolution", "line_of_sight":
			return universalVTT
		case "rects":
			return onePageDungeon
		}
		if text.Decode(new(json.RawMessage)) != nil {
			break
		}
	}
	return unknown
}

// Read reads a map and checks its picture. The map's backdrop has no ID until the picture is stored.
func Read(path string) (*encounter.MapFile, error) {
	content, err := safefile.Read(path, maxBytes)
	if err != nil {
		return nil, err
	}
	name := strings.ToValidUTF8(filepath.Base(path), "?")
	f := &encounter.MapFile{Name: cmp.Or(strings.TrimSpace(stem(name)), name)}
	switch formatOf(path) {
	case universalVTT:
		err = readVTT(f, content, PictureBeside(path))
	case onePageDungeon:
		err = readDungeon(f, content)
	case plainPicture:
		err = readPicture(f, content)
	case unknown:
		err = errors.New("it is not a Universal VTT map, a Watabou dungeon or a picture")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot import %s: %w", path, err)
	}
	return f, nil
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// PictureBeside is the path of the picture that has the same name as a map file, or empty if there is none.
func PictureBeside(path string) string {
	files, _ := os.ReadDir(filepath.Dir(path)) // a folder that cannot be listed has none
	for _, ending := range pictureEndings {
		for _, file := range files {
			if strings.EqualFold(file.Name(), stem(filepath.Base(path))+ending) {
				return filepath.Join(filepath.Dir(path), file.Name())
			}
		}
	}
	return ""
}

func decode[T uvtt.File | watabou.File](content []byte) (file *T, err error) {
	text, _, err := transform.Bytes(asText(), content)
	if file = new(T); err == nil {
		err = json.Unmarshal(text, file)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		switch {
		case len(text) == 0:
			return nil, errors.New("the file is empty")
		case syntax.Offset >= int64(len(text)):
			return nil, errors.New("the file is cut short; download or export it again")
		}
		return nil, fmt.Errorf("it is damaged, or is not a map: %w, at byte %d", err, syntax.Offset)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("it is damaged: %s cannot be a JSON %.40s", cmp.Or(wrong.Field, "a map"), wrong.Value)
	}
	return file, err
}

func readDungeon(f *encounter.MapFile, content []byte) error {
	dungeon, err := decode[watabou.File](content)
	if err == nil {
		f.Story = dungeon.Text()
		f.Map, err = dungeon.Map()
	}
	return err
}

// measure decodes the whole picture, so that a damaged one is refused before anything is written.
func measure(file []byte) (image.Point, error) {
	pixels, err := picture.Decode(file)
	if err != nil {
		return image.Point{}, err
	}
	return pixels.Bounds().Size(), nil
}

func readPicture(f *encounter.MapFile, content []byte) error {
	size, err := measure(content)
	if err != nil {
		return err
	}
	f.Picture, f.Fits, f.Map = content, encounter.GridFits(f.Name, size), grid.Blank()
	f.Map.Backdrop.Upright = true
	f.Refit(f.Fits[0])
	f.Remarks = []string{"A picture has no walls, and its grid is a guess from its name and size. " +
		"To change it, choose Align the grid to the picture in the Map menu."}
	return nil
}

func readVTT(f *encounter.MapFile, content []byte, beside string) error {
	vtt, err := decode[uvtt.File](content)
	if err != nil {
		return err
	}
	if f.Map, f.Remarks, err = vtt.Map(); err != nil {
		return err
	}
	if f.Picture, err = vtt.Picture(); err != nil {
		return err
	}
	if f.Picture == nil {
		f.Remarks = append(f.Remarks, takePictureBeside(f, vtt, beside))
		return nil
	}
	size, err := measure(f.Picture)
	if err != nil {
		return fmt.Errorf("the picture in it: %w", err)
	}
	var sameShape bool
	if f.Map.Backdrop, sameShape = vtt.Backdrop(size); !sameShape {
		f.Remarks = append(f.Remarks, "The picture is not the shape of the map, so it was fitted to the width.")
	}
	return nil
}

// takePictureBeside gives a map that has no picture the one that was exported with it, and says how that went.
func takePictureBeside(f *encounter.MapFile, vtt *uvtt.File, path string) (remark string) {
	if path == "" {
		return "The file has no picture, and there is none of the same name beside it, so Guildhall draws the map."
	}
	var size image.Point
	file, err := safefile.Read(path, record.MaxPictureBytes)
	if err == nil {
		size, err = measure(file)
	}
	if err == nil {
		backdrop, sameShape := vtt.Backdrop(size)
		if sameShape {
			f.Picture, f.Map.Backdrop = file, backdrop
			return fmt.Sprintf("The picture is %s, from the same folder.", filepath.Base(path))
		}
		err = errors.New("it is not the shape of the map")
	}
	return fmt.Sprintf("The file has no picture, so Guildhall draws the map. %s was not used: %v.",
		filepath.Base(path), err)
}
