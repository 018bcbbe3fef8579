package forecast

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Result is how the trials went. For a chain, it covers all the encounters together.
type Result struct {
	// Options are those used, with the defaults filled in and Runs as played.
	Options Options

	Win, AnyDown, AnyDead Chance
	// Stalemate is a fight still going after RoundCap rounds. It is not a win.
	Stalemate Chance
	RoundCap  int
	// Rounds is the average, counting the last one whole.
	Rounds, RoundsMargin float64

	// ByRounds[n] is the chance of exactly n rounds, and ByDown[n] that exactly n Heroes go down.
	ByRounds, ByDown []float64
	// ByHPLeft[n] is the chance that the party ends with n tenths of its HP, rounded up.
	ByHPLeft []float64

	Heroes []Prospect
	// Legs has one entry for each encounter.
	Legs []Leg

	Assumptions []string
	Unused      []Unused
}

// Prospect is what one Hero can expect.
type Prospect struct {
	Name       string
	Down, Dead Chance
	// HP and Energy are the averages left at the end, where the dead have none.
	HP, Energy       float64
	MaxHP, MaxEnergy int
	// Patches and Grenades are the averages used.
	Patches, Grenades float64
	// Threat is the foe or power that deals the Hero most damage, and ThreatShare its part of all that they take.
	Threat      string
	ThreatShare float64
}

// Leg is one encounter of a chain. Its figures are of the trials in which the party got that far.
type Leg struct {
	Name         string
	Win, AnyDown Chance
	Rounds       float64
	// HP and Energy are the shares of the party's full amounts left when it ends.
	HP, Energy float64
}

// Unused is a Talent, ability or piece of gear that no trial used.
type Unused struct {
	Who, What, Why string
}

// Difficulty is the rung for the chance to win.
func (r *Result) Difficulty() Difficulty { return Rate(r.Win.Value()) }

// Danger says in a sentence who is in most danger, and from what.
func (r *Result) Danger() string {
	if len(r.Heroes) == 0 {
		return ""
	}
	worst := slices.MaxFunc(r.Heroes, func(a, b Prospect) int {
		return cmp.Or(a.Down.Times-b.Down.Times, a.Dead.Times-b.Dead.Times, cmp.Compare(b.shareLeft(), a.shareLeft()))
	})
	from := ""
	switch {
	case worst.Threat == "" && worst.Down.Times == 0:
		return "No Hero takes any damage."
	case worst.Threat == "":
	case worst.ThreatShare > 0.995:
		from = " The damage comes from " + worst.Threat + "."
	default:
		from = fmt.Sprintf(" The worst threat is %s, with %.0f%% of the damage.", worst.Threat, 100*worst.ThreatShare)
	}
	switch {
	case worst.Down.Times == 0:
		return fmt.Sprintf("Nobody went down. %s is hurt most, and ends with about %.0f of %d HP.%s", worst.Name, worst.HP, worst.MaxHP, from)
	case len(r.Heroes) == 1:
		return fmt.Sprintf("%s goes down %v of the time.%s", worst.Name, worst.Down, from)
	}
	return fmt.Sprintf("%s is in most danger, and goes down %v of the time.%s", worst.Name, worst.Down, from)
}

func (p *Prospect) shareLeft() float64 { return p.HP / float64(max(p.MaxHP, 1)) }

// StalemateText reports the stalemates, and is empty if there were none.
func (r *Result) StalemateText() string {
	if r.Stalemate.Times == 0 {
		return ""
	}
	return fmt.Sprintf("%v of the fights were still going after %d rounds. They count as stalemates, not wins.", r.Stalemate, r.RoundCap)
}

// GearText says what gear the Hero uses up, and is empty if there is none to speak of.
func (p *Prospect) GearText() string {
	var used []string
	if p.Patches >= 0.05 {
		used = append(used, fmt.Sprintf("%.1f patches", p.Patches))
	}
	if p.Grenades >= 0.05 {
		used = append(used, fmt.Sprintf("%.1f grenades", p.Grenades))
	}
	if len(used) == 0 {
		return ""
	}
	return "Uses " + strings.Join(used, " and ")
}

// Summary says what the encounter costs a party that gets that far.
func (l *Leg) Summary() string {
	if l.Win.Of == 0 {
		return "The party never got this far."
	}
	energy := ""
	if l.Energy > 0 {
		energy = fmt.Sprintf(" and %.0f%% of its Energy", 100*l.Energy)
	}
	return fmt.Sprintf("%v: won %v of the time, with anyone down %v. Leaves the party %.0f%% of its HP%s.",
		Rate(l.Win.Value()), l.Win, l.AnyDown, 100*l.HP, energy)
}
