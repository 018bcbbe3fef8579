// Package gameicons holds the icons of game-icons.net, each one filled outline. The set is empty in a program that
// was built without make.
package gameicons

import (
	"embed"
	"encoding/json"
	"fmt"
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

// outlines is read when it is first needed, which takes about a twentieth of a second.
var outlines = sync.OnceValue(func() map[string]string {
	file, err := folder.ReadFile("set/icons.json")
	if err != nil {
		return nil
	}
	var set struct {
		Icons map[string]struct{ Body string }
	}
	if err := json.Unmarshal(file, &set); err != nil {
		panic(fmt.Errorf("the built-in icons are unreadable: %w", err))
	}
	paths := make(map[string]string, len(set.Icons))
	for name, icon := range set.Icons {
		_, path, _ := strings.Cut(icon.Body, ` d="`)
		paths[name], _, _ = strings.Cut(path, `"`)
	}
	return paths
})

// Names lists every icon in alphabetical order, such as "wolf-head". The result is shared: do not change it.
var Names = sync.OnceValue(func() []string { return slices.Sorted(maps.Keys(outlines())) })

// Outline is an icon as the data of an SVG path, or "" if there is no such icon.
func Outline(name string) string { return outlines()[name] }
