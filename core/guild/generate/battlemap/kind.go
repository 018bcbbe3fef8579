package battlemap

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/record"
)

// Kind is a kind of place.
type Kind uint8

// The kinds.
const (
	Dungeon Kind = iota
	Cave
	Tavern
	Street
	Warehouse
	Starship
	Laboratory
	Clearing
	Bridge
	Ruin
	Temple
	Graveyard
	Docks
	Rooftops
	Canyon
	Mansion
	Sewer
)

var kinds = [...]struct {
	name   string
	layOut func(*site)
	// long is true of a place that is about twice as long as it is wide.
	long bool
	// homes are the settings in which it is most at home, the first most of all.
	homes []Setting
	// also is what else it may be called.
	also string
}{
	Dungeon: {"dungeon", layOutDungeon, false, []Setting{Fantasy, Horror}, "crypt,tomb,bunker,vault,prison"},
	Cave:    {"cave", layOutCave, false, []Setting{Fantasy, Horror, Western, Space}, "cavern,mine,lair"},
	Tavern: {"tavern", layOutTavern, false, []Setting{Fantasy, Western, Cyberpunk, Space},
		"saloon,tavern or saloon,bar,inn,pub,cantina,nightclub"},
	Street: {"street", layOutStreet, true, []Setting{Fantasy, Western, Cyberpunk, Superhero},
		"town,city,alley,main street,city street"},
	Warehouse: {"warehouse", layOutWarehouse, false, []Setting{Superhero, Cyberpunk, Space}, "depot,storehouse"},
	Starship: {"starship-deck", layOutStarship, true, []Setting{Space},
		"starship,spaceship,space ship,ship,deck,spaceship deck"},
	Laboratory: {"laboratory", layOutLaboratory, false, []Setting{Superhero, Horror, Cyberpunk, Space}, "lab"},
	Clearing: {"forest-clearing", layOutClearing, false, []Setting{Fantasy, Horror},
		"forest,clearing,wood,glade,camp,park"},
	Bridge:    {"bridge", layOutBridge, true, []Setting{Fantasy, Western, Superhero}, "river,toll bridge,crossing"},
	Ruin:      {"ruin", layOutRuin, false, []Setting{Fantasy, Horror, Western, Space}, ""},
	Temple:    {"temple", layOutTemple, true, []Setting{Fantasy, Horror}, "church,chapel,shrine"},
	Graveyard: {"graveyard", layOutGraveyard, false, []Setting{Horror, Western}, "cemetery,churchyard"},
	Docks: {"docks", layOutDocks, false, []Setting{Fantasy, Cyberpunk, Superhero},
		"harbour,harbor,port,pier,wharf"},
	Rooftops: {"rooftops", layOutRooftops, false, []Setting{Superhero, Cyberpunk}, "roof"},
	Canyon:   {"canyon", layOutCanyon, true, []Setting{Western, Space}, "gorge,gulch,ravine,desert"},
	Mansion:  {"mansion", layOutMansion, false, []Setting{Horror, Superhero}, "manor,house,villa,penthouse"},
	Sewer:    {"sewer", layOutSewer, false, []Setting{Cyberpunk, Horror, Superhero}, "drain"},
}

// Kinds lists every kind.
func Kinds() []Kind {
	all := make([]Kind, len(kinds))
	for i := range all {
		all[i] = Kind(i)
	}
	return all
}

// KindsFor lists the kinds that are at home in a setting, which in the multiverse is all of them.
func KindsFor(s Setting) []Kind {
	return slices.DeleteFunc(Kinds(), func(k Kind) bool {
		return s != Multiverse && !slices.Contains(kinds[k].homes, s)
	})
}

// AnyKind is one of KindsFor, picked by a seed. Seeds in a row give them in turn.
func AnyKind(s Setting, seed uint64) Kind {
	all := KindsFor(s)
	return all[seed%uint64(len(all))]
}

// String is the kind's name on the command line.
func (k Kind) String() string { return kinds[k].name }

// Label is what the kind is called in a setting: "Saloon" for a tavern in the west.
func (k Kind) Label(s Setting) string {
	if k == Tavern && s != Multiverse {
		return bySetting[string]{"Tavern", "Inn", "Saloon", "Bar", "Cantina", "Bar"}[s]
	}
	return capitalized(strings.ReplaceAll(k.String(), "-", " "))
}

// ParseKind reads a kind by any of its names, and gives the setting that the name suggests.
func ParseKind(text string) (Kind, Setting, error) {
	for _, k := range Kinds() {
		names := append(strings.Split(kinds[k].also, ","), k.String())
		if !slices.ContainsFunc(names, func(name string) bool { return sameWord(name, text) }) {
			continue
		}
		for _, s := range Settings() {
			if k == Tavern && sameWord(k.Label(s), text) {
				return k, s, nil
			}
		}
		return k, kinds[k].homes[0], nil
	}
	_, err := parse("kind of map", text, Kinds())
	return 0, 0, err
}

// sameWord compares names without regard to case, spaces, hyphens or a plural's s.
func sameWord(name, typed string) bool {
	bare := func(text string) string { return strings.TrimSuffix(strings.Join(record.Words(text), ""), "s") }
	return name != "" && bare(name) == bare(typed)
}

func parse[T fmt.Stringer](what, text string, all []T) (found T, err error) {
	var names []string
	for _, one := range all {
		if sameWord(one.String(), text) {
			return one, nil
		}
		names = append(names, one.String())
	}
	return found, fmt.Errorf("no %s named %q; choose from %s", what, text, strings.Join(names, ", "))
}

func capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
