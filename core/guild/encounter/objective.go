package encounter

import (
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/grid"
	"guildhall/core/wording"
)

// Objective is what the party is there to do, besides defeating the last foe.
type Objective struct {
	Goal   combat.Goal `json:"goal,omitempty"`
	Rounds int         `json:"rounds,omitempty"` // for combat.HoldOut
	// Place is for combat.ReachPlace, and nil until it is picked. It is replaced, never changed in place.
	Place *Place `json:"place,omitempty"`
	// Everyone has all the Heroes who are standing reach the place, and not just one.
	Everyone bool `json:"everyone,omitempty"`
	// Leader is for combat.DefeatLeader. Encounter.Leader reads it.
	Leader Who `json:"leader,omitzero"`
	// Protect is whom the party must keep alive, whatever the goal.
	Protect Who `json:"protect,omitzero"`
}

// Place is a rectangle of the map, by two opposite corners.
type Place struct {
	From grid.Cell `json:"from"`
	To   grid.Cell `json:"to"`
}

// RoundsToHold is Rounds as it will be played.
func (o *Objective) RoundsToHold() int { return min(max(o.Rounds, 1), MaxRound) }

// Leader is the index of the group that leads the foes: the one that the GM named, or else a boss, or else the one
// with the most HP. It is -1 if there is no foe.
func (e *Encounter) Leader() int {
	if named := e.GroupOf(e.Objective.Leader); named >= 0 && !e.Groups[named].Ally {
		return named
	}
	rank := func(g *Group) []int {
		switch {
		case g.Minions > 0:
			return []int{0, g.Creature.HP}
		case g.Creature.Mind.Role == guild.Boss:
			return []int{2, g.Creature.HP}
		}
		return []int{1, g.Creature.HP}
	}
	leader := -1
	for i := range e.Groups {
		g := &e.Groups[i]
		if !g.Ally && g.Count > 0 && (leader < 0 || slices.Compare(rank(g), rank(&e.Groups[leader])) > 0) {
			leader = i
		}
	}
	return leader
}

// Destination is the squares that the party must reach, or nil if there are none or no map. They are those of the
// Place that can be stood on, with as many of the nearest as make room for all who must get there.
func (e *Encounter) Destination() (cells []grid.Cell) {
	o := &e.Objective
	if o.Goal != combat.ReachPlace || o.Place == nil || e.Map == nil {
		return nil
	}
	w, h := e.Map.Size()
	onMap := func(c grid.Cell) grid.Cell { return grid.Cell{X: min(max(c.X, 0), w-1), Y: min(max(c.Y, 0), h-1)} }
	from, to := onMap(o.Place.From), onMap(o.Place.To)
	var taken []grid.Footprint
	for _, c := range grid.Rectangle(from, to, false) {
		if e.Map.Fits(grid.Footprint{At: c}) {
			cells, taken = append(cells, c), append(taken, grid.Footprint{At: c})
		}
	}
	heroes := 0
	for _, m := range e.Party {
		if o.Everyone && m.IsThere() {
			heroes++
		}
	}
	for len(cells) < max(heroes, 1) {
		c, found := e.Map.Vacancy(grid.Footprint{At: from}, taken)
		if !found {
			break
		}
		cells, taken = append(cells, c), append(taken, grid.Footprint{At: c})
	}
	return cells
}

// Goal is the goal as it will be played: the last foe, where a place has no map or a leader no foes.
func (e *Encounter) Goal() combat.Goal {
	switch goal := e.Objective.Goal; {
	case goal == combat.ReachPlace && len(e.Destination()) == 0, goal == combat.DefeatLeader && e.Leader() < 0:
		return combat.LastFoe
	default:
		return goal
	}
}

// SetGoal changes the goal, with a likely number of rounds until the GM names their own.
func (e *Encounter) SetGoal(goal combat.Goal) {
	const usualRounds = 5
	if e.Objective.Goal = goal; goal == combat.HoldOut && e.Objective.Rounds == 0 {
		e.Objective.Rounds = usualRounds
	}
}

// Protected is whom the party must keep alive, or nobody if they take no part on its side.
func (e *Encounter) Protected() Who {
	w := e.Objective.Protect
	if i := e.GroupOf(w); e.NameOf(w) == "" || i >= 0 && !e.Groups[i].Ally {
		return Who{}
	}
	return w
}

// DescribeObjective is the objective in a sentence or two, and empty if there is only the last foe to defeat.
func (e *Encounter) DescribeObjective() string {
	var parts []string
	switch o := &e.Objective; e.Goal() {
	case combat.HoldOut:
		parts = append(parts, "Hold out for "+wording.Count(o.RoundsToHold(), "round", "rounds")+".")
	case combat.ReachPlace:
		parts = append(parts, narrate.Destination(e.Destination(), o.Everyone)+".")
	case combat.DefeatLeader:
		parts = append(parts, "Defeat "+e.subject(e.Leader(), "every ")+".")
	default:
	}
	if w := e.Protected(); w.Hero != "" {
		parts = append(parts, "Keep "+e.NameOf(w)+" alive.")
	} else if w.Group != 0 {
		parts = append(parts, "Keep "+e.subject(e.GroupOf(w), "at least one ")+" alive.")
	}
	return strings.Join(parts, " ")
}

// subject names a group in the singular, after a word such as "every " if there are several.
func (e *Encounter) subject(group int, several string) string {
	g := &e.Groups[group]
	name := g.Title()
	if g.Minions > 0 {
		name = strings.TrimSuffix(name, "s")
	}
	if g.Total() > 1 {
		return several + name
	}
	return name
}
