package encounter

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/grid"
	"guildhall/core/record"
	"guildhall/core/wording"
)

// MaxCount is the most of one creature in a Group.
const MaxCount = 200

// UsualMinions is the size of a minion group when the GM names none: four, or as many as a group may hold.
func UsualMinions(r *guild.Ruleset) int { return min(4, r.Combat.MinionGroup) }

// Group is a number of one creature. It holds its own copy, so that editing or deleting either leaves the other whole.
type Group struct {
	Creature creature.Creature `json:"creature"`
	// Source is the compendium's creature, if it came from there, and Seen marks the version that the GM last saw.
	Source record.ID `json:"source,omitempty"`
	Seen   string    `json:"seen,omitempty"`
	// Base is the version that the copy was taken from, if that is known. It is replaced, never changed in place.
	Base *creature.Creature `json:"base,omitempty"`

	Count int `json:"count"`
	// Minions, unless 0, makes each of the Count a minion group of that many.
	Minions int  `json:"minions,omitempty"`
	Ally    bool `json:"ally,omitempty"`
	Hidden  bool `json:"hidden,omitempty"`
	// At holds the starting squares of as many as have been placed.
	At []grid.Cell `json:"at,omitempty"`

	// Key is 0 until something refers to the group.
	Key      GroupKey `json:"key,omitempty"`
	Entrance Entrance `json:"entrance,omitzero"`
	// Locked keeps tuning from changing it.
	Locked bool `json:"locked,omitempty"`
}

// NewGroup copies a creature. A minion base comes as groups of UsualMinions.
func NewGroup(r *guild.Ruleset, c *creature.Creature, count int) Group {
	g := Group{Count: min(max(count, 1), MaxCount)}
	if g.Update(r, c); c.Class == guild.KindMinion {
		g.Minions = UsualMinions(r)
	}
	return g
}

// Add brings in more of a creature, joining a group of the very same if there is one.
func (e *Encounter) Add(r *guild.Ruleset, c *creature.Creature, count int) {
	e.Join(NewGroup(r, c, count))
}

// Join adds a group, or adds its count to one that is the same in all else and is not singled out by the objective
// or by another's Entrance.
func (e *Encounter) Join(more Group) {
	for i := range e.Groups {
		g := &e.Groups[i]
		if g.Source == more.Source && g.Minions == more.Minions && g.Ally == more.Ally && g.Hidden == more.Hidden &&
			g.Entrance == more.Entrance && !e.isReferredTo(i) && version(&g.Creature) == version(&more.Creature) {
			g.Count = min(g.Count+more.Count, MaxCount)
			return
		}
	}
	more.Key = 0
	e.Groups = append(e.Groups, more)
}

// Title is the creature's name, marked if it comes as minions.
func (g *Group) Title() string {
	if g.Minions == 0 {
		return g.Creature.Title()
	}
	return strings.TrimSuffix(g.Creature.Title(), " minion") + " minions"
}

// Total counts every creature and every minion.
func (g *Group) Total() int { return g.Count * max(g.Minions, 1) }

func version(c *creature.Creature) string {
	// A creature that cannot be written as JSON cannot have been stored, so it has no version to tell apart.
	body, _ := json.Marshal(new(c.Copy(c.Name)))
	sum := sha256.Sum256(body)
	return hex.EncodeToString(sum[:8])
}

// Minions forms a number of minions, based on a creature, into the fewest groups, as evenly as can be (R17).
func Minions(r *guild.Ruleset, c *creature.Creature, total int) []Group {
	most := max(r.Combat.MinionGroup, 1)
	groups := (max(total, 1) + most - 1) / most
	var formed []Group
	for size, count := range []int{groups - total%groups, total % groups} {
		if count > 0 {
			g := NewGroup(r, c, count)
			g.Minions = max(total/groups+size, 1)
			formed = slices.Insert(formed, 0, g)
		}
	}
	return formed
}

// Summary is the group's numbers in a line.
func (g *Group) Summary(r *guild.Ruleset) string {
	n := g.Creature.Numbers(r)
	text := fmt.Sprintf("%s · %s damage · Tier %s", n, n.Damage, guild.Numeral(n.Tier))
	if g.Minions > 0 {
		text = fmt.Sprintf("%s of %d · Defense %d · %s damage", wording.Count(g.Count, "group", "groups"), g.Minions,
			r.MinionCard(new(g.Creature.StatBlock(r))).Defense, r.Combat.MinionDamage)
	}
	if g.IsUnique(r) {
		text += " · unique"
	}
	if g.Ally {
		text += " · on the Heroes' side"
	}
	if g.Hidden {
		text += " · hidden"
	}
	return text
}

// MinionSizes lists what the GM may set Minions to. It includes the present size, which may have been formed under
// other house rules, or be a lone minion left over.
func (g *Group) MinionSizes(r *guild.Ruleset) []int {
	sizes := []int{0, g.Minions}
	for size := 2; size <= r.Combat.MinionGroup; size++ {
		sizes = append(sizes, size)
	}
	slices.Sort(sizes)
	return slices.Compact(sizes)
}
