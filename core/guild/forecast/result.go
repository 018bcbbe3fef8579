package forecast

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/wording"
)

// Odds are the main figures of a fight, or of a chain of them.
type Odds struct {
	// Wipe is the chance that every Hero is down at once.
	Win, Wipe, AnyDown, AnyDead Chance
	// Rounds is the average, counting the last one whole.
	Rounds float64
	// Toll is the HP that the party ends without, of those that it began with, as a share of its maximum HP.
	// TollError is its standard error.
	Toll, TollError float64
	// Mission is true of a mission or chain taken whole, which is rated by its chance to win alone.
	Mission bool
}

// Result is how the trials went. For a chain, it covers all the encounters together.
type Result struct {
	// Options are those used, with the defaults filled in and Runs as played.
	Options Options

	Odds
	RoundsMargin float64
	// OnMap is true if any of the fights was played on a map.
	OnMap bool
	// WinIfFocused is the chance to win if the foes gang up on the weakest Hero. Only Plan.Run gives it.
	WinIfFocused Chance
	// Falls says where Heroes go down, the worst square first, for a single fight on a map.
	Falls []Fall
	// Stalemate is a fight in which nobody can reach anyone, or one still going after RoundCap rounds. It is not a win.
	Stalemate Chance
	RoundCap  int

	// ByRounds[n] is the chance of exactly n rounds, and ByDown[n] that exactly n Heroes go down.
	ByRounds, ByDown []float64
	// ByHPLeft[n] is the chance that the party ends with n tenths of its HP, rounded up.
	ByHPLeft []float64

	Heroes     []HeroResult
	Encounters []EncounterResult

	// Hurt describes each Hero and proxy who is short of HP or Energy, even if the trials took them as rested.
	Hurt        []string
	Assumptions []string
	Unused      []Unused
}

// HeroResult is what one Hero can expect.
type HeroResult struct {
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

// EncounterResult is one encounter of a chain. Its figures are of the trials in which the party got that far.
type EncounterResult struct {
	Name string
	Odds
	OnMap bool
	// Stock is what the party has when it ends, and Start what it arrives with.
	Stock
	Start Stock
}

// Stock is what a party has left at some point of a chain, on average.
type Stock struct {
	// HP and Energy are shares of its full amounts.
	HP, Energy float64
	// PatchesUsed counts from the start of the chain.
	PatchesUsed float64
}

// Unused is a Talent, ability or piece of gear that no trial used.
type Unused struct {
	Who, What, Why string
}

// Difficulty is the rung of the ladder.
func (o Odds) Difficulty() Difficulty { return Rate(o.Win.Value(), o.ratedToll(0)) }

// Position is the range of places on the ladder within z standard errors.
func (o Odds) Position(z float64) (easiest, hardest Position) {
	low, high := o.Win.Interval(z)
	return positionOf(high, o.ratedToll(-z)), positionOf(low, o.ratedToll(z))
}

// ratedToll is the toll that counts toward the rung, moved by z standard errors.
func (o Odds) ratedToll(z float64) float64 {
	if o.Mission {
		return 0
	}
	return o.Toll + z*o.TollError
}

// TollText rounds the toll down to a whole percent, so that it never reads as a rung above its own.
func (o Odds) TollText() string { return fmt.Sprintf("%d%%", int(100*o.Toll+1e-9)) }

// TollNote gives the toll in a sentence, and says so if that is what sets the rung.
func (o Odds) TollNote() string {
	note := "The toll is " + o.TollText() + " of the party's HP"
	if d := o.Difficulty(); d > Rate(o.Win.Value(), 0) {
		note += ", which makes it " + d.String()
	}
	return note + "."
}

// HurtText says that the party is hurt, and whether the figures allow for it. It is empty for a fresh party.
func (r *Result) HurtText() string {
	const mostNamed = 6
	who := strings.Join(r.Hurt[:min(len(r.Hurt), mostNamed)], ", ")
	if more := len(r.Hurt) - mostNamed; more > 0 {
		who += fmt.Sprintf(" and %d more", more)
	}
	switch {
	case who == "":
		return ""
	case r.Options.Rested:
		return "These odds are as if rested. At present the party is hurt or tired: " + who + "."
	}
	return "These odds are for a party that is hurt or tired: " + who + "."
}

// Danger says in a sentence who is in most danger, and from what.
func (r *Result) Danger() string {
	if len(r.Heroes) == 0 {
		return ""
	}
	worst := slices.MaxFunc(r.Heroes, func(a, b HeroResult) int {
		hurt := cmp.Compare(b.shareLeft(), a.shareLeft())
		return cmp.Or(a.Down.Times-b.Down.Times, a.Dead.Times-b.Dead.Times, hurt)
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
		return fmt.Sprintf("Nobody went down. %s is hurt most, and ends with about %.0f of %d HP.%s",
			worst.Name, worst.HP, worst.MaxHP, from)
	case len(r.Heroes) == 1:
		return fmt.Sprintf("%s goes down %v of the time.%s", worst.Name, worst.Down, from)
	}
	return fmt.Sprintf("%s is in most danger, and goes down %v of the time.%s", worst.Name, worst.Down, from)
}

func (h *HeroResult) shareLeft() float64 { return h.HP / float64(max(h.MaxHP, 1)) }

// StalemateText reports the stalemates, and is empty if there were none.
func (r *Result) StalemateText() string {
	if r.Stalemate.Times == 0 {
		return ""
	}
	stuck := ""
	if r.OnMap {
		stuck = "had nobody who could reach an enemy, or "
	}
	return fmt.Sprintf("%v of the fights %swere still going after %d rounds. They count as stalemates, not wins.",
		r.Stalemate, stuck, r.RoundCap)
}

// MapText says in a few words whether the fights were played on a map.
func (r *Result) MapText() string {
	mapped := 0
	for _, e := range r.Encounters {
		mapped += count(e.OnMap)
	}
	switch {
	case mapped == 0:
		return "without a map"
	case len(r.Encounters) == 1:
		return "on the map"
	case mapped == len(r.Encounters):
		return "on their maps"
	}
	return fmt.Sprintf("on a map in %d of %d fights", mapped, len(r.Encounters))
}

// GearText says what gear the Hero uses up, and is empty if there is none to speak of.
func (h *HeroResult) GearText() string {
	var used []string
	if h.Patches >= 0.05 {
		used = append(used, fmt.Sprintf("%.1f patches", h.Patches))
	}
	if h.Grenades >= 0.05 {
		used = append(used, fmt.Sprintf("%.1f grenades", h.Grenades))
	}
	if len(used) == 0 {
		return ""
	}
	return "Uses " + strings.Join(used, " and ")
}

// Summary says what the encounter costs a party that gets that far.
func (e *EncounterResult) Summary() string {
	if e.Win.Of == 0 {
		return "The party never got this far."
	}
	energy := ""
	if e.Energy > 0 {
		energy = " and " + wording.Percent(e.Energy) + " of its Energy"
	}
	return fmt.Sprintf("%v: won %v of the time, with anyone down %v and a toll of %s. "+
		"Leaves the party %s of its HP%s.",
		e.Difficulty(), e.Win, e.AnyDown, e.TollText(), wording.Percent(e.HP), energy)
}
