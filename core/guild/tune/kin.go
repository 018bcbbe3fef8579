package tune

import (
	"cmp"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/record"
)

// Settings lists the settings that some creatures come from, in lower case and in order.
func Settings(all []creature.Creature) (settings []string) {
	for i := range all {
		if s := SettingOf(&all[i]); s != "" {
			settings = append(settings, s)
		}
	}
	slices.Sort(settings)
	return slices.Compact(settings)
}

// SettingOf is a creature's setting as Settings lists it.
func SettingOf(c *creature.Creature) string { return strings.ToLower(strings.TrimSpace(c.Setting)) }

// SettingOfEncounter is that of the first foe who has one, or else the map's. It may be empty.
func SettingOfEncounter(e *encounter.Encounter) string {
	for i := range e.Groups {
		if g := &e.Groups[i]; !g.Ally && SettingOf(&g.Creature) != "" {
			return SettingOf(&g.Creature)
		}
	}
	if e.Map != nil {
		return strings.ToLower(e.Map.Setting)
	}
	return ""
}

// InSetting keeps the creatures of one of the Settings, or all of them for an empty one.
func InSetting(all []creature.Creature, setting string) []creature.Creature {
	return slices.DeleteFunc(slices.Clone(all), func(c creature.Creature) bool {
		return setting != "" && SettingOf(&c) != setting
	})
}

// vagueTags say what a creature does, and not whom it is with.
var vagueTags = []string{"mob", "minion", "folk", "soldier", "ambusher", "artillery", "assassin", "spellcaster",
	"swarm", "harmless"}

// kinship knows which of a compendium's creatures belong together. The bestiary's go by its bands. The GM's own go
// by their tags and names, and join the bands of the bestiary's creature that is most like them.
type kinship struct{ all []relative }

// relative is a creature with what it can have in common with others.
type relative struct {
	*creature.Creature
	setting     string
	words, tags []string
	// bands are places in the bestiary's list.
	bands []int
	// closeness is to those whose kin it is, from 0 to about 1.
	closeness float64
}

func newKinship(compendium []creature.Creature) (k kinship) {
	bands := map[record.ID][]int{}
	for i, band := range bestiary.Bands() {
		for _, id := range band.Members {
			bands[id] = append(bands[id], i)
		}
	}
	for i := range compendium {
		if c := &compendium[i]; !slices.Contains(c.Tags, "harmless") {
			one := relativeOf(c)
			one.bands = bands[c.ID]
			k.all = append(k.all, one)
		}
	}
	return k
}

func relativeOf(c *creature.Creature) relative {
	one := relative{Creature: c, setting: SettingOf(c)}
	for _, word := range record.Words(c.Name) {
		if !slices.Contains([]string{"the", "of", "a", "minion", "leader"}, word) {
			one.words = append(one.words, strings.TrimSuffix(word, "s"))
		}
	}
	for _, tag := range c.Tags {
		tag = record.Fold(tag)
		if !slices.Contains(vagueTags, tag) && !slices.Contains(guild.AllRoles(), guild.Role(tag)) {
			one.tags = append(one.tags, strings.TrimSuffix(tag, "s"))
		}
	}
	return one
}

// likeness is 1 for creatures of one name, less for those that share a word or a tag, and 0 for strangers.
func (a *relative) likeness(b *relative) float64 {
	switch {
	case a.setting != b.setting && a.setting != "" && b.setting != "", len(a.words) == 0, len(b.words) == 0:
		return 0
	case slices.Equal(a.words, b.words):
		return 1
	case a.words[len(a.words)-1] == b.words[len(b.words)-1]:
		return 0.8
	case share(a.words, b.tags), share(a.tags, b.words):
		return 0.7
	// A first word is often only an adjective, which says little across settings.
	case a.words[0] == b.words[0] && (a.setting == b.setting || len(a.words) == 1):
		return 0.6
	case share(a.tags, b.tags):
		return 0.5
	}
	return 0
}

func share[T comparable](a, b []T) bool {
	return slices.ContainsFunc(a, func(x T) bool { return slices.Contains(b, x) })
}

// of lists the kin of some creatures, without those creatures themselves. If they have none, it lists the others of
// their setting and class.
func (k kinship) of(creatures ...*creature.Creature) (kin []relative) {
	var present []relative
	for _, c := range creatures {
		present = append(present, k.placed(relativeOf(c)))
	}
	var neighbours []relative
	for _, other := range k.all {
		named, neighbour := false, false
		for i := range present {
			one := &present[i]
			like := one.likeness(&other)
			switch {
			case like == 1:
				named = true
			case share(one.bands, other.bands):
				other.closeness += (0.5 + like) / float64(len(present))
			case other.bands == nil:
				other.closeness += 1.5 * like / float64(len(present))
			}
			neighbour = neighbour || one.setting != "" && one.setting == other.setting &&
				cmp.Or(one.Class, guild.KindMonster) == cmp.Or(other.Class, guild.KindMonster)
		}
		switch {
		case named:
		case other.closeness > 0:
			kin = append(kin, other)
		case neighbour:
			neighbours = append(neighbours, other)
		}
	}
	if len(kin) == 0 {
		return neighbours
	}
	return kin
}

// placed gives a creature the bands and the setting of the bestiary's creature that is most like it.
func (k kinship) placed(one relative) relative {
	var nearest *relative
	most := 0.0
	for i := range k.all {
		if other := &k.all[i]; other.bands != nil {
			if like := one.likeness(other); like > most {
				nearest, most = other, like
			}
		}
	}
	if nearest != nil {
		one.bands, one.setting = nearest.bands, nearest.setting
	}
	return one
}
