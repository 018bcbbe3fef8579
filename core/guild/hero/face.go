package hero

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"guildhall/assets/heroes"
	"guildhall/core/guild/face"
	"guildhall/core/record"
)

// anyone is the icon for a name that suggests none.
const anyone = "person"

// icons has the icon of each of the game's archetypes and species, by its nameKey.
var icons = sync.OnceValue(func() map[string]string {
	var file struct{ Archetypes, Species map[string]string }
	if err := json.Unmarshal(heroes.Icons, &file); err != nil {
		panic(fmt.Errorf("the built-in icons of archetypes and species are unreadable: %w", err))
	}
	all := map[string]string{}
	for _, named := range []map[string]string{file.Archetypes, file.Species} {
		for name, icon := range named {
			all[nameKey(name)] = icon
			// Either half of a double name will do: "Private Eye", "SAI".
			for half := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '/' || r == '(' }) {
				all[nameKey(half)] = icon
			}
		}
	}
	return all
})

func nameKey(name string) string { return strings.Join(record.Words(name), " ") }

// FaceOf is the face of the first archetype or species that has one: the game's own, or one that the name suggests.
// It follows from names alone, so a Hero keeps it when an entry leaves the catalogue.
func FaceOf(names ...string) face.Face {
	for _, name := range names {
		if icon, listed := icons()[nameKey(name)]; listed {
			return face.Face{Icon: icon, Colour: face.ColourFor(icon)}
		}
		if suggested := face.Suggest(name, nil, ""); suggested.Icon != "" {
			return suggested
		}
	}
	return face.Face{Icon: anyone, Colour: face.ColourFor(cmp.Or(names...))}
}

// Face is the archetype's face, or else the species'. It shows wherever the Hero has no portrait.
func (h *Hero) Face() face.Face { return FaceOf(h.Archetype, h.Species) }
