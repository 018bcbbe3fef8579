package tune

import (
	"math"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
)

// How far tuning will go. Past these, it is another encounter.
const (
	mostAdded   = 24
	mostDefense = 6
	mostAttack  = 8
	mostHPTimes = 7
	// HP moves by a tenth a step, or by less to finish what another lever began.
	hpNotch, fineNotch = 1.1, 1.04
)

// leverKind is what a lever changes. Tuning offers one of each kind before a second of any.
type leverKind uint8

const (
	byCount leverKind = iota
	byMinions
	byHP
	byAttack
	byDefense
	byEverything
	byMix
)

// lever is one way to make an encounter harder or easier, in steps.
type lever struct {
	kind leverKind
	most int
	pull func(e *encounter.Encounter, steps int)
}

// levers lists the ways to go in a direction, +1 for harder or -1 for easier, the most natural first.
func levers(r *guild.Ruleset, e *encounter.Encounter, direction int, notch float64) []lever {
	var creatures, minions []int
	for i := range e.Groups {
		switch g := &e.Groups[i]; {
		case g.Ally || g.Count < 1:
		case g.Minions > 0:
			minions = append(minions, i)
		default:
			creatures = append(creatures, i)
		}
	}
	foes := slices.Concat(creatures, minions)
	slices.SortStableFunc(creatures, func(a, b int) int { return e.Groups[b].Count - e.Groups[a].Count })

	var first, later []lever
	add := func(n int, l lever) {
		if n == 0 {
			first = append(first, l)
		} else {
			later = append(later, l)
		}
	}
	// There is never more than one of a unique creature, and it is never the one that is left out.
	common := slices.DeleteFunc(slices.Clone(creatures), func(i int) bool { return e.Groups[i].Creature.IsUnique(r) })
	for n, i := range common {
		add(n, countLever(e, i, direction, len(foes) == 1))
	}
	minions = slices.DeleteFunc(minions, func(i int) bool { return e.Groups[i].Creature.IsUnique(r) })
	for n, i := range minions {
		add(n, headsLever(r, e, i, direction, len(foes) == 1))
	}
	if len(minions) == 0 && len(common) > 0 && direction > 0 {
		add(0, minionsLever(r, common[0]))
	}
	if len(creatures) == 0 && len(minions) > 0 && direction > 0 {
		add(0, baseLever(minions[0]))
	}
	if len(creatures) > 0 {
		first = append(first, hpLever(creatures, direction, notch), attackLever(r, creatures, direction))
	}
	first = append(first, defenseLever(foes, direction))
	if len(creatures) > 0 {
		hp, attack := hpLever(creatures, direction, notch), attackLever(r, creatures, direction)
		first = append(first, lever{byEverything, mostAttack, func(e *encounter.Encounter, steps int) {
			hp.pull(e, 2*steps)
			attack.pull(e, steps)
		}})
	}
	if len(common) > 1 && direction > 0 {
		mix := lever{byMix, mostAdded, func(e *encounter.Encounter, steps int) {
			for step := range steps {
				g := &e.Groups[common[step%len(common)]]
				g.Count = min(g.Count+1, encounter.MaxCount)
			}
		}}
		later = slices.Insert(later, min(len(later), 1), mix)
	}
	return append(first, later...)
}

func countLever(e *encounter.Encounter, group, direction int, alone bool) lever {
	count := e.Groups[group].Count
	return lever{byCount, room(count, encounter.MaxCount, direction, alone), func(e *encounter.Encounter, steps int) {
		e.Groups[group].Count += direction * steps
	}}
}

// room is how many can be added or taken away. The last foe stays.
func room(have, limit, direction int, alone bool) int {
	switch {
	case direction > 0:
		return min(mostAdded, limit-have)
	case alone:
		return have - 1
	}
	return have
}

// headsLever adds or takes away minions, and forms them into even groups.
func headsLever(r *guild.Ruleset, e *encounter.Encounter, group, direction int, alone bool) lever {
	heads := e.Groups[group].Total()
	return lever{byMinions, room(heads, encounter.MaxCount, direction, alone), func(e *encounter.Encounter, steps int) {
		formMinions(r, &e.Groups[group], heads+direction*steps, direction)
	}}
}

// minionsLever brings in minions of a creature that is already there.
func minionsLever(r *guild.Ruleset, group int) lever {
	return lever{byMinions, mostAdded, func(e *encounter.Encounter, steps int) {
		g := e.Groups[group]
		g.Creature, g.At = g.Creature.Clone(), nil
		formMinions(r, &g, steps+1, +1)
		e.Groups = append(e.Groups, g)
	}}
}

// baseLever brings in the creature that some minions are made from.
func baseLever(group int) lever {
	return lever{byCount, mostAdded, func(e *encounter.Encounter, steps int) {
		g := e.Groups[group]
		g.Creature, g.Count, g.Minions, g.At = g.Creature.Clone(), steps, 0, nil
		e.Groups = append(e.Groups, g)
	}}
}

// formMinions gives a Group about so many heads. Its groups are all of one size, so it may round in a direction.
func formMinions(r *guild.Ruleset, g *encounter.Group, heads, direction int) {
	largest := max(r.Combat.MinionGroup, 2)
	if heads < 1 {
		g.Count = 0
		return
	}
	for heads = max(heads, 2); ; heads += direction {
		if groups := (heads + largest - 1) / largest; heads%groups == 0 {
			g.Count, g.Minions = groups, heads/groups
			return
		}
	}
}

func hpLever(groups []int, direction int, notch float64) lever {
	return lever{byHP, int(math.Log(mostHPTimes) / math.Log(notch)), func(e *encounter.Encounter, steps int) {
		for _, i := range groups {
			c := &e.Groups[i].Creature
			c.HP = min(max(int(math.Round(float64(c.HP)*math.Pow(notch, float64(direction*steps)))), 1), creature.MaxHP)
		}
	}}
}

func attackLever(r *guild.Ruleset, groups []int, direction int) lever {
	return lever{byAttack, mostAttack, func(e *encounter.Encounter, steps int) {
		for _, i := range groups {
			c := &e.Groups[i].Creature
			c.SetToHit(r, min(max(c.ToHit(r)+direction*steps, -guild.MaxScore), guild.MaxScore))
		}
	}}
}

func defenseLever(groups []int, direction int) lever {
	return lever{byDefense, mostDefense, func(e *encounter.Encounter, steps int) {
		for _, i := range groups {
			c := &e.Groups[i].Creature
			c.Defense = min(max(c.Defense+direction*steps, 1), guild.MaxScore)
		}
	}}
}
