package tune

import (
	"fmt"
	"math"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
)

// How large each change is, where doubling one number of one group is 1.
const (
	creatureSize = 0.4 // one more or less
	minionSize   = 0.2
	pointSize    = 0.15 // to hit, or of Defense
	editSize     = 0.3  // of each thing that the GM has to take in
)

// wordedChanges is what is different about one group, and how large a change that is.
type wordedChanges struct {
	parts []string
	size  float64
}

func (w *wordedChanges) note(size float64, format string, args ...any) {
	w.parts, w.size = append(w.parts, fmt.Sprintf(format, args...)), w.size+weight(size)
}

// weight makes one drastic change count for more than two mild ones.
func weight(size float64) float64 { return editSize + math.Abs(size) + size*size/4 }

// changes words what is different in a line for each group, and says how large a change it is in all. It compares stat
// blocks, so it tells what the levers did and not what they were meant to do.
func (v *variant) changes(r *guild.Ruleset) (lines []string, size float64) {
	// Newcomers come first, since they are the idea and the rest makes room for it.
	var rest []string
	for i, o := range v.origins {
		var w wordedChanges
		g, was := &v.Groups[i], o.was
		more, each := g.Total()-was.Total(), creatureSize
		if g.Minions > 0 {
			each = minionSize
		}
		if g.Count == 0 {
			if was.Count > 0 && o.source == kept {
				rest, size = append(rest, "Leave out "+headCount(was)), size+editSize-each*float64(more)
			}
			continue
		}
		subject := g.Title()
		switch {
		case o.source == suggested:
			subject = headCount(g) + roleText(r, g)
		case o.source == added:
			subject, w.size = "Add "+headCount(g), editSize+each*float64(g.Total())
		case o.source == madeUp:
			subject, w.size = "Add "+headCount(g)+numbersText(r, g), 1+each*float64(g.Total())
		case o.source == splitOff && g.Title() != was.Title():
			subject = "One " + was.Title() + " becomes " + g.Title()
		case o.source == splitOff:
			subject = headCount(g)
		case more > 0:
			w.note(each*float64(more), "%d more (%d in all)", more, g.Total())
		case more < 0:
			w.note(each*float64(more), "%d fewer (%d left)", -more, g.Total())
		}
		if o.source == kept && g.Minions != was.Minions && g.Count > 1 {
			w.parts = append(w.parts, fmt.Sprintf("in groups of %d", g.Minions))
		}
		if g.Entrance != was.Entrance && g.Entrance.When == combat.InRound {
			subject, w.size = fmt.Sprintf("%s, arriving in round %d", subject, g.Entrance.Round), w.size+1
		}
		if o.moved != "" {
			w.note(0, "%s", o.moved)
		}
		if o.source != madeUp {
			w.compare(r, was, g)
		}
		if len(w.parts) > 0 {
			subject += ": " + strings.Join(w.parts, ", ")
		}
		if size += w.size; o.source != kept {
			lines = append(lines, subject)
		} else if w.size > 0 {
			rest = append(rest, subject)
		}
	}
	return append(lines, rest...), size
}

func (w *wordedChanges) compare(r *guild.Ruleset, before, after *encounter.Group) {
	was, now := before.Creature.StatBlock(r), after.Creature.StatBlock(r)
	if was.MaxHP != now.MaxHP {
		w.note(doublings(float64(was.MaxHP), float64(now.MaxHP)), "HP %d → %d", was.MaxHP, now.MaxHP)
	}
	if by := now.Defense - was.Defense; by != 0 {
		shown := was.Defense
		if after.Minions > 0 {
			shown = r.MinionCard(&was).Defense
		}
		w.note(pointSize*float64(by), "Defense %d → %d", shown, shown+by)
	}
	if a, b := before.Creature.ToHit(r), after.Creature.ToHit(r); a != b {
		w.note(pointSize*float64(b-a), "to hit %s → %s", guild.Signed(a), guild.Signed(b))
	}
	if a, b := max(len(was.Routine), 1), max(len(now.Routine), 1); a != b {
		w.note(doublings(float64(a), float64(b)), "attacks each turn %d → %d%s", a, b, routineText(&now))
	}
	// All the damage moves together, so it counts as one change.
	most := 0.0
	damage := func(name string, a, b dice.Expr) {
		if a.String() != b.String() {
			w.parts = append(w.parts, fmt.Sprintf("%s %v → %v", name, a, b))
			most = max(most, weight(doublings(a.Mean(), b.Mean())))
		}
	}
	for i, a := range now.Attacks {
		if len(now.Attacks) == 1 {
			a.Name = "damage"
		}
		damage(a.Name, was.Attacks[i].Damage, a.Damage)
	}
	// Abilities are added or taken away one at a time, and the rest keep their order.
	for len(now.Abilities) > 0 || len(was.Abilities) > 0 {
		switch extra := len(now.Abilities) - len(was.Abilities); {
		case len(was.Abilities) == 0:
			w.note(1, "at half HP %v", now.Abilities[0].Phase)
			now.Abilities = now.Abilities[1:]
		case extra < 0 && was.Abilities[0].When == guild.AtHalfHP:
			w.note(1, "loses %s", was.Abilities[0].Name)
			was.Abilities = was.Abilities[1:]
		default:
			a, b := &was.Abilities[0], &now.Abilities[0]
			damage(a.Name, a.Damage, b.Damage)
			damage(a.Name+" ongoing", a.Ongoing, b.Ongoing)
			if a.Every != b.Every {
				w.note(0.2, "%s every %s → every %s", a.Name, turns(a.Every), turns(b.Every))
			}
			was.Abilities, now.Abilities = was.Abilities[1:], now.Abilities[1:]
		}
	}
	w.size += most
}

func doublings(from, to float64) float64 { return math.Log2(max(to, 1) / max(from, 1)) }

func turns(n int) string {
	if n <= 1 {
		return "turn"
	}
	return fmt.Sprintf("%d turns", n)
}

func routineText(b *guild.StatBlock) string {
	if len(b.Attacks) == 1 || len(b.Routine) == 0 {
		return ""
	}
	return " (" + b.RoutineText() + ")"
}

func headCount(g *encounter.Group) string {
	if g.Total() == 1 {
		return g.Title()
	}
	return fmt.Sprintf("%d × %s", g.Total(), g.Title())
}

func roleText(r *guild.Ruleset, g *encounter.Group) string {
	if g.Minions > 0 {
		return ""
	}
	return fmt.Sprintf(" (%s)", g.Creature.MindInUse(r).Role)
}

func numbersText(r *guild.Ruleset, g *encounter.Group) string {
	n := g.Creature.Numbers(r)
	if attacks := len(g.Creature.StatBlock(r).Routine); attacks > 1 {
		return fmt.Sprintf(" (%v, %d attacks of %v damage)", n, attacks, n.Damage)
	}
	return fmt.Sprintf(" (%v, %v damage)", n, n.Damage)
}
