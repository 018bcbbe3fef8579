package encounter

import (
	"slices"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/record"
)

// MaxRound is the latest round in which a group can arrive, and the longest that a party can be asked to hold out.
const MaxRound = 20

// GroupKey names a group for as long as the encounter has it, wherever it is in the list. Refer gives them out.
type GroupKey int

// Who is a Hero or a group of the encounter, or nobody. One who has since been taken out counts as nobody.
type Who struct {
	Hero  record.ID `json:"hero,omitempty"`
	Group GroupKey  `json:"group,omitempty"`
}

// Entrance is when a group joins the fight. Encounter.EntranceOf reads it.
type Entrance struct {
	When  combat.When `json:"when,omitempty"`
	Round int         `json:"round,omitempty"` // for combat.InRound
	After Who         `json:"after,omitzero"`  // for combat.AfterFall
}

// Refer gives a group a key, if it has none of its own yet, and returns what refers to it.
func (e *Encounter) Refer(group int) Who {
	g := &e.Groups[group]
	if e.GroupOf(Who{Group: g.Key}) != group {
		// A key that is still referred to is not given again, though its group has gone.
		last := max(e.Objective.Leader.Group, e.Objective.Protect.Group, 0)
		for i := range e.Groups {
			last = max(last, e.Groups[i].Key, e.Groups[i].Entrance.After.Group)
		}
		g.Key = last + 1
	}
	return Who{Group: g.Key}
}

// GroupOf is the index of the group referred to, or -1.
func (e *Encounter) GroupOf(w Who) int {
	return slices.IndexFunc(e.Groups, func(g Group) bool { return w.Group != 0 && g.Key == w.Group && g.Count > 0 })
}

// NameOf is the name of a group or a Hero who takes part, and empty for nobody.
func (e *Encounter) NameOf(w Who) string {
	if i := e.GroupOf(w); i >= 0 {
		return e.Groups[i].Title()
	}
	if i := slices.IndexFunc(e.Party, func(m Member) bool { return m.Hero == w.Hero && m.IsThere() }); i >= 0 {
		return e.Party[i].Name
	}
	return ""
}

// EntranceOf is a group's Entrance as it will be played. One that waits for nobody, or for itself, is there from the
// start.
func (e *Encounter) EntranceOf(group int) Entrance {
	switch n := e.Groups[group].Entrance; {
	case n.When.Wakes():
		return Entrance{When: n.When}
	case n.When == combat.InRound:
		return Entrance{When: n.When, Round: min(max(n.Round, 2), MaxRound)}
	case n.When == combat.AfterFall && e.NameOf(n.After) != "" && e.GroupOf(n.After) != group:
		return Entrance{When: n.When, After: n.After}
	}
	return Entrance{}
}

// SetWhen changes what a group waits for, with a likely round or someone to fall until the GM names their own.
func (e *Encounter) SetWhen(group int, when combat.When) {
	const usualRound = 3
	n := Entrance{When: when}
	if when == combat.InRound {
		n.Round = usualRound
	}
	if when == combat.AfterFall {
		n.After = e.firstToFall(group)
	}
	e.Groups[group].Entrance = n
}

// firstToFall is another group that is there from the start, or failing that a Hero.
func (e *Encounter) firstToFall(beside int) Who {
	for i := range e.Groups {
		if i != beside && !e.EntranceOf(i).When.Arrives() {
			return e.Refer(i)
		}
	}
	if i := slices.IndexFunc(e.Party, func(m Member) bool { return m.IsThere() }); i >= 0 {
		return Who{Hero: e.Party[i].Hero}
	}
	return Who{}
}

// Another is a copy of the group to add beside it: not placed, not locked, and not the one that anything refers to.
func (g *Group) Another() Group {
	another := *g
	another.Creature, another.At, another.Key, another.Locked = g.Creature.Clone(), nil, 0, false
	return another
}

// isReferredTo reports whether the objective or an Entrance is about a group.
func (e *Encounter) isReferredTo(group int) bool {
	for i := range e.Groups {
		if e.GroupOf(e.EntranceOf(i).After) == group {
			return true
		}
	}
	return e.GroupOf(e.Objective.Protect) == group ||
		e.Objective.Goal == combat.DefeatLeader && e.GroupOf(e.Objective.Leader) == group
}

// DescribeEntrance says when a group joins the fight, as in "Arrives in round 3". It is empty for one that is there
// from the start.
func (e *Encounter) DescribeEntrance(group int) string {
	n := e.EntranceOf(group)
	after := e.NameOf(n.After)
	if i := e.GroupOf(n.After); i >= 0 {
		after = e.subject(i, "the last ")
	}
	return narrate.Timing(n.When, n.Round, after)
}
