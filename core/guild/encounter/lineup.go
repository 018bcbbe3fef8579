package encounter

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
)

// Figure is one token of an encounter: a Hero, a creature or a minion group.
type Figure struct {
	// Name has a number when there are several of a kind: "Goblin 2". Mark is what its token shows: "Go2".
	Name, Mark string
	// Block is the base creature's for a minion group.
	Block guild.StatBlock
	// Hero is nil for a creature, whose Group indexes the encounter's Groups.
	Hero         *hero.Hero
	Group        int
	Minions      int
	Ally, Hidden bool // Ally is true of Heroes too
	At           grid.Cell
	When         combat.When

	placed bool
	post   post
}

// Stands is the squares that the figure starts on.
func (f *Figure) Stands() grid.Footprint {
	return grid.Footprint{At: f.At, Side: f.Block.Size.Squares()}
}

// Lineup lists everyone who takes part, beginning with the Heroes who are Fighting.
// With a map, each has a square: their own if they fit there, or else one that suits their role.
func (e *Encounter) Lineup(r *guild.Ruleset, heroes []hero.Hero) []Figure {
	all := e.figures(r, heroes)
	if e.Map != nil {
		e.assignSquares(all)
	}
	Label(e.Map, all)
	return all
}

func (e *Encounter) figures(r *guild.Ruleset, heroes []hero.Hero) (all []Figure) {
	for _, m := range e.Party {
		h := m.fighter(heroes)
		if h == nil {
			continue
		}
		f := Figure{Block: h.StatBlock(r), Hero: h, Group: -1, Ally: true}
		if f.placed = m.At != nil; f.placed {
			f.At = *m.At
		}
		all = append(all, f)
	}
	for i := range e.Groups {
		g := &e.Groups[i]
		block, when := g.Creature.StatBlock(r), e.EntranceOf(i).When
		for n := range min(g.Count, MaxCount) {
			f := Figure{Block: block, Group: i, Minions: g.Minions, Ally: g.Ally, Hidden: g.Hidden, When: when}
			if f.placed = n < len(g.At); f.placed {
				f.At = g.At[n]
			}
			all = append(all, f)
		}
	}
	return all
}

// assignSquares gives the placed their squares before the rest take what is left. The hidden and the invisible come
// last, or they would leave a telling gap in the ranks.
func (e *Encounter) assignSquares(all []Figure) {
	m, taken := e.Map, make([]grid.Footprint, 0, len(all))
	w, h := m.Size()
	settle := func(placed bool) {
		for _, secret := range []bool{false, true} {
			for i := range all {
				f := &all[i]
				if f.placed != placed || f.secret(nil) != secret {
					continue
				}
				if !placed {
					f.At = StartingArea(m, f.Ally)
				}
				f.At = grid.Cell{X: min(max(f.At.X, 0), w-1), Y: min(max(f.At.Y, 0), h-1)}
				f.At, _ = m.Vacancy(f.Stands(), taken)
				taken = append(taken, f.Stands())
			}
		}
	}
	switch settle(true); {
	case len(taken) == len(all):
	case isVersion1(m):
		settle(false)
	default:
		e.placeByRole(all)
	}
}

// isVersion1 reports whether a map has nothing that the first version's lacked. A fight that was prepared on one must
// start as it always has.
func isVersion1(m *grid.Map) bool {
	return !m.LineOfSight && m.Setting == "" && len(m.Props())+len(m.Hazards())+len(m.Notes) == 0 &&
		!slices.ContainsFunc(m.Edges(), func(e grid.Edge) bool { return e.Side != grid.Whole }) &&
		!slices.ContainsFunc(m.Cells(), func(c grid.Cell) bool { return m.At(c) > grid.OpenDoor })
}

// StartingArea is where a side gathers on a version 1 map: the party to the left, foes to the right.
func StartingArea(m *grid.Map, party bool) grid.Cell {
	w, h := m.Size()
	if party {
		return grid.Cell{X: w / 4, Y: h / 2}
	}
	return grid.Cell{X: w - 1 - w/4, Y: h / 2}
}

// Place saves where everyone in a Lineup stands.
func (e *Encounter) Place(lineup []Figure) {
	for i := range e.Groups {
		e.Groups[i].At = nil
	}
	for _, f := range lineup {
		if f.Hero == nil {
			e.Groups[f.Group].At = append(e.Groups[f.Group].At, f.At)
		} else if i := slices.IndexFunc(e.Party, func(m Member) bool { return m.Hero == f.Hero.ID }); i >= 0 {
			e.Party[i].At = &f.At
		}
	}
}

// HasRoom reports whether one figure of a Lineup can start on a square.
func (e *Encounter) HasRoom(lineup []Figure, figure int, at grid.Cell) bool {
	return e.CanShift(lineup, []int{figure}, at.X-lineup[figure].At.X, at.Y-lineup[figure].At.Y)
}

// CanShift reports whether some figures of a Lineup can all start so far from where they are: clear of walls and of
// the others.
func (e *Encounter) CanShift(lineup []Figure, moving []int, dx, dy int) bool {
	for _, figure := range moving {
		if figure >= len(lineup) {
			return false
		}
		stands := lineup[figure].Stands().Moved(lineup[figure].At.Add(dx, dy))
		for i := range lineup {
			if lineup[i].Stands().Distance(stands) == 0 && !slices.Contains(moving, i) {
				return false
			}
		}
		if !e.Map.Fits(stands) {
			return false
		}
	}
	return true
}

// Shift moves where some figures of a Lineup start, all by the same step.
func (e *Encounter) Shift(lineup []Figure, moving []int, dx, dy int) {
	lineup = slices.Clone(lineup)
	for _, figure := range moving {
		lineup[figure].At = lineup[figure].At.Add(dx, dy)
	}
	e.Place(lineup)
}
