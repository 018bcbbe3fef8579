package encounter

import (
	"slices"

	"guildhall/core/guild/combat"
)

// squads numbers the groups and Heroes of a lineup that wait, or that something refers to, as the engine takes them.
type squads struct {
	e      *Encounter
	lineup []Figure
	// firsts has each squad's first figure.
	firsts  []int
	timings []combat.Timing
}

func newSquads(e *Encounter, lineup []Figure) *squads {
	s := &squads{e: e, lineup: lineup}
	for i := range e.Groups {
		n := e.EntranceOf(i)
		after := s.ofWho(n.After)
		// A Hero who has died since takes no part, though still listed.
		if n.When == combat.FromStart || n.When == combat.AfterFall && after == 0 {
			continue
		}
		if squad := s.ofGroup(i); squad != 0 {
			s.timings[squad-1] = combat.Timing{When: n.When, Round: n.Round, After: after}
		}
	}
	return s
}

func (s *squads) ofWho(w Who) combat.Squad {
	if w.Hero != "" {
		return s.add(func(f Figure) bool { return f.Hero != nil && f.Hero.ID == w.Hero })
	}
	return s.ofGroup(s.e.GroupOf(w))
}

func (s *squads) ofGroup(group int) combat.Squad {
	return s.add(func(f Figure) bool { return f.Hero == nil && f.Group == group })
}

// add is the squad of some figures, which is made if need be. It is 0 if there are none.
func (s *squads) add(is func(Figure) bool) combat.Squad {
	first := slices.IndexFunc(s.lineup, is)
	if first >= 0 && !slices.Contains(s.firsts, first) {
		s.firsts, s.timings = append(s.firsts, first), append(s.timings, combat.Timing{})
	}
	return combat.Squad(slices.Index(s.firsts, first) + 1)
}

// of is the squad that a figure has been given, or 0.
func (s *squads) of(f *Figure) combat.Squad {
	return combat.Squad(1 + slices.IndexFunc(s.firsts, func(i int) bool {
		return s.lineup[i].Hero == f.Hero && s.lineup[i].Group == f.Group
	}))
}

func (s *squads) objective() (o combat.Objective) {
	switch given := &s.e.Objective; s.e.Goal() {
	case combat.HoldOut:
		o.Rounds = given.RoundsToHold()
	case combat.ReachPlace:
		o.Place, o.Everyone = s.e.Destination(), given.Everyone
	case combat.DefeatLeader:
		o.Leader = s.ofGroup(s.e.Leader())
	default:
	}
	o.Goal, o.Protected = s.e.Goal(), s.ofWho(s.e.Protected())
	return o
}
