// Package gameicons holds the icons of game-icons.net, each one filled outline. The set is empty in a program that
// was built without make.
package gameicons

import (
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Side is the width and height of the square that every outline is drawn in.
const Side = 512

// Credit is the line that the icons' licence asks for wherever they are shown.
const Credit = "Icons by Delapouite, Lorc, Skoll and the other artists of game-icons.net, under CC BY 3.0."

// Words gives common words for creatures their faces. Each line has the words, an icon and a colour, parted by tabs.
//
//go:embed words.tsv
var Words string

//go:embed set
var folder embed.FS

// entries says where each icon is in the file, which stays where it is embedded. It is read when it is first needed.
var entries = sync.OnceValue(func() map[string]*io.SectionReader {
	file, err := folder.Open("set/icons.json")
	if err != nil {
		return nil
	}
	dec, found := json.NewDecoder(file), map[string]*io.SectionReader{}
	next := func() json.Token {
		token, err := dec.Token()
		if err != nil {
			panic(fmt.Errorf("the built-in icons are unreadable: %w", err))
		}
		return token
	}
	for next() != "icons" {
		continue
	}
	for next(); dec.More(); {
		name, start := fmt.Sprint(next()), dec.InputOffset()
		for next() != json.Delim('}') {
			continue
		}
		found[name] = io.NewSectionReader(file.(io.ReaderAt), start, dec.InputOffset()-start)
	}
	return found
})

// Names lists every icon in alphabetical order, such as "wolf-head". The result is shared: do not change it.
var Names = sync.OnceValue(func() []string { return slices.Sorted(maps.Keys(entries())) })

// Outline is an icon as the data of an SVG path, or "" if there is no such icon.
func Outline(name string) string {
	entry := entries()[name]
	if entry == nil {
		return ""
	}
	text := make([]byte, entry.Size())
	_, _ = entry.ReadAt(text, 0) // embedded bytes cannot fail to be read
	_, path, _ := strings.Cut(string(text), ` d=\"`)
	path, _, _ = strings.Cut(path, `\"`)
	return path
}
