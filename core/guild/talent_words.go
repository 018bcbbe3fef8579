package guild

import (
	"fmt"
	"strconv"
	"strings"

	"guildhall/core/dice"
)

// EffectText words the effect at a Force: "+2d4 melee damage". It is empty for a Talent that has only its description.
func (t *Talent) EffectText(force int) string {
	e := t.Effect.Filled()
	text := e.Kind.Info().Wording
	if len(e.Wording) > 0 {
		text = e.Wording[min(max(force-t.MinForce, 0), len(e.Wording)-1)]
	}
	save := "a roll of"
	if e.Save != NoSave {
		save = keyLabel(string(e.Save))
	}
	if e.PerForce {
		e.Miles *= force
	}
	return strings.NewReplacer(
		"{factor}", strconv.Itoa(e.Factor), "{sections}", strconv.Itoa(e.Sections), "{width}", strconv.Itoa(e.Width),
		"{die}", strconv.Itoa(e.Die), "{miles}", strconv.Itoa(e.Miles),
		"{tn_per_success}", strconv.Itoa(e.TNPerSuccess),
		"{amount}", t.Amount(force).String(), "{second}", t.Second(force).String(), "{range}", strconv.Itoa(e.Range),
		"{save}", save, "{tn}", strconv.Itoa(t.TN(force)), "{force}", strconv.Itoa(force),
		"{multiplied}", multiplied(t.Amount(force), force*e.Factor),
		"{skill}", strings.TrimSpace(e.Skill.String()+" "+e.When)).Replace(text)
}

// multiplied words one roll whose total is multiplied, which is not the same as rolling more dice.
func multiplied(roll dice.Expr, by int) string {
	switch {
	case by == 1 || len(roll.Terms) == 0:
		return roll.Times(by).String()
	case len(roll.Terms) == 1 && roll.Bonus == 0:
		return fmt.Sprintf("%v × %d", roll, by)
	}
	return fmt.Sprintf("(%v) × %d", roll, by)
}

// ActionText says what using the Talent takes: "Activation", "Activation and reaction", "Move action".
func (t *Talent) ActionText() string {
	switch {
	case t.Group != CombatTalent:
		return t.Action.String()
	case t.Action == NoAction:
		return "Activation"
	}
	return "Activation and " + strings.ToLower(t.Action.String())
}

// DurationText says how long the Talent lasts, in each of its modes and at each Force.
func (t *Talent) DurationText() string {
	low, high := t.Duration(t.MinForce), t.Duration(t.MaxForce)
	switch {
	case !t.Allows(Sustained):
		return "One use"
	case t.Allows(OneShot):
		return low.String() + ", or one use"
	case low != high:
		return fmt.Sprintf("%s; %s at F%d", low, strings.ToLower(high.String()), t.MaxForce)
	}
	return low.String()
}

// PriceText gives the Energy at a Force: "4 Energy", "4 Energy (2 one-shot)", "no Energy".
func (r *Ruleset) PriceText(t *Talent, force int) string {
	full, once := r.Energy(t, force, Sustained), r.Energy(t, force, OneShot)
	switch {
	case full == 0 && once == 0:
		return "no Energy"
	case !t.Allows(Sustained):
		return fmt.Sprintf("%d Energy", once)
	case full != once && t.Allows(OneShot):
		return fmt.Sprintf("%d Energy (%d one-shot)", full, once)
	case full != once && t.Price.SelfCheap:
		return fmt.Sprintf("%d Energy (%d on yourself)", full, once)
	}
	return fmt.Sprintf("%d Energy", full)
}

// ForceLine is the Talent worked out for one Force: "F2: +2d4 melee damage, 4 Energy (2 one-shot)".
func (r *Ruleset) ForceLine(t *Talent, force int) string {
	line := r.PriceText(t, force)
	if effect := t.EffectText(force); effect != "" {
		line = effect + ", " + line
	}
	if t.Everyone {
		return line
	}
	return fmt.Sprintf("F%d: %s", force, line)
}

// ForceLines is a ForceLine for each Force up to the highest that the user has, and always for the Talent's lowest.
func (r *Ruleset) ForceLines(t *Talent, highest int) (lines []string) {
	for _, force := range t.Forces() {
		if force <= max(highest, t.MinForce) {
			lines = append(lines, r.ForceLine(t, force))
		}
	}
	return lines
}

// TalentNotes lists a Talent's further prices and its exclusions, a short sentence each.
func (r *Ruleset) TalentNotes(t *Talent) []string {
	var notes []string
	add := func(energy int, what string) {
		if energy > 0 {
			notes = append(notes, fmt.Sprintf("+%d Energy %s.", energy, what))
		}
	}
	if reach := r.Talents.Reach; t.Price.Reach {
		const note = "Touch, or +%d, +%d, +%d Energy for short, medium, long range."
		notes = append(notes, fmt.Sprintf(note, reach[0], reach[1], reach[2]))
	}
	switch kind := t.Effect.Kind; {
	case t.ID == "weapon-smuggler":
		add(t.Price.Extra, "for each further weapon")
	case kind == RaisesWall:
		add(t.Price.Extra, "for each further section")
	case kind == Teleports:
		add(t.Price.Extra, "for each passenger")
	default:
		add(t.Price.Extra, "for each further target")
	}
	add(t.Price.Spare, "to spare a target")
	add(t.Price.Unnoticed, "to go unnoticed")
	var rivals []string
	for i := range r.Talents.Catalogue {
		if other := &r.Talents.Catalogue[i]; t.Clashes(other) {
			rivals = append(rivals, other.Name)
		}
	}
	if len(rivals) > 0 {
		notes = append(notes, "Not with "+strings.Join(rivals, " or ")+".")
	}
	return notes
}
