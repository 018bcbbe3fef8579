// Package face gives everyone an icon and a colour, for lists, cards and tokens.
package face

import (
	"hash/fnv"
	"image/color"
	"slices"
	"strings"
	"sync"

	"guildhall/assets/gameicons"
	"guildhall/core/record"
)

// Face is an icon, drawn in white on a colour.
type Face struct {
	// Icon is a name in the set of game icons, such as "wolf-head".
	Icon   string `json:"icon,omitempty"`
	Colour Colour `json:"colour,omitempty"`
}

// Outline is the icon as SVG path data. It is empty if the program has no such icon; show initials then.
func (f Face) Outline() string { return gameicons.Outline(f.Icon) }

// Colour is one of the Colours.
type Colour string

// White reads at 4.5:1 or better on each.
var colours = []struct {
	name Colour
	rgb  uint32
}{
	{"green", 0x2b6a4a}, {"olive", 0x5c6626}, {"ochre", 0x8a6410}, {"brown", 0x6e4a2b},
	{"rust", 0xa04a1c}, {"red", 0xa12b26}, {"plum", 0x74305f}, {"violet", 0x56459c},
	{"blue", 0x265a92}, {"teal", 0x1b6a70}, {"slate", 0x4f5d6b}, {"charcoal", 0x38363a},
}

// Colours lists the colours in the order of a rainbow.
func Colours() []Colour {
	names := make([]Colour, len(colours))
	for i, c := range colours {
		names[i] = c.name
	}
	return names
}

// Value is the colour to paint with. An empty or unknown one is green.
func (c Colour) Value() color.NRGBA {
	rgb := colours[max(slices.Index(Colours(), c), 0)].rgb
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// ColourFor gives the same colour to the same name.
func ColourFor(name string) Colour {
	hash := fnv.New32a()
	hash.Write([]byte(record.Fold(name)))
	return colours[hash.Sum32()%uint32(len(colours))].name
}

// byWord has the face for each common word for a creature or an occupation.
var byWord = sync.OnceValue(func() map[string]Face {
	faces := map[string]Face{}
	for line := range strings.Lines(gameicons.Words) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		for word := range strings.FieldsSeq(cells[0]) {
			faces[word] = Face{cells[1], Colour(cells[2])}
		}
	}
	return faces
})

// forms lists a word and what its singular may be.
func forms(word string) []string {
	return []string{word, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es"),
		strings.Replace(word, "ves", "f", 1), strings.Replace(word, "men", "man", 1)}
}

func forWord(word string) (Face, bool) {
	for _, form := range forms(word) {
		if f, known := byWord()[form]; known {
			return f, true
		}
	}
	return Face{}, false
}

// IsCommonNoun reports whether a folded word is one for a kind of creature or an occupation, such as "guard".
func IsCommonNoun(word string) bool {
	_, known := forWord(word)
	return known
}

// Suggest finds a face that fits a name and its tags. The last word of a name says most: a Giant Rat is a rat.
// With no clue, it gives the fallback icon.
func Suggest(name string, tags []string, fallback string) Face {
	words := record.Words(name)
	slices.Reverse(words)
	for _, word := range words {
		if f, known := forWord(word); known {
			return f
		}
		// Short words are too often an icon by accident.
		for _, form := range forms(word) {
			if len(form) > 3 && gameicons.Outline(form) != "" {
				return Face{form, ColourFor(name)}
			}
		}
	}
	for _, word := range slices.Backward(record.Words(strings.Join(tags, " "))) {
		if f, known := forWord(word); known {
			return f
		}
	}
	return Face{fallback, ColourFor(name)}
}

// Search lists the icons whose names hold every word of a query, after any that a word is known to stand for.
func Search(query string) (icons []string) {
	for _, word := range record.Words(query) {
		if f, known := forWord(word); known && f.Outline() != "" && !slices.Contains(icons, f.Icon) {
			icons = append(icons, f.Icon)
		}
	}
	known := icons
	for _, name := range gameicons.Names() {
		if record.Matches(name, query) && !slices.Contains(known, name) {
			icons = append(icons, name)
		}
	}
	return icons
}
