package guild

import (
	"cmp"
	"fmt"
	"strings"

	"guildhall/core/wording"
)

// Label is the trigger as a sentence begins: "On a hit".
func (t Trigger) Label() string {
	return map[Trigger]string{
		AsAction: "As an action", OnHit: "On a hit", AsReaction: "As a reaction, when hit",
		AsAura: "Aura, at the start of its turn", AtHalfHP: "At half HP", OnFalling: "On falling",
		AfterHeroTurn: "After a Hero's turn",
	}[t]
}

// String lists the parts that are not 0: "+2 to hit, −1 Defense".
func (b Bonus) String() string {
	var terms phrases
	terms.addIf(b.ToHit != 0, Signed(b.ToHit)+" to hit")
	terms.addIf(b.Damage != 0, Signed(b.Damage)+" damage")
	terms.addIf(b.Defense != 0, Signed(b.Defense)+" Defense")
	return strings.Join(terms, ", ")
}

type phrases []string

func (p *phrases) addIf(applies bool, text string) {
	if applies {
		*p = append(*p, text)
	}
}

// Summary is the ability as the board runs it, without its Text: "2d6 damage, in a square, within 60 ft.
// Athletics TN 15 halves. Every 3 turns." It is empty if there is nothing to run.
func (a Ability) Summary() string {
	var sentences phrases
	effects := strings.Join(a.effects(), ", ")
	switch {
	case effects == "":
	case a.When != AsAction:
		sentences = phrases{a.When.Label() + ": " + effects + "."}
	case a.Damage.IsZero() && a.Ongoing.IsZero():
		sentences = phrases{wording.Capital(effects) + "."}
	default:
		sentences = phrases{effects + "."} // dice keep their small d
	}
	sentences.addIf(a.Zone > 0 && a.Area != OneTarget,
		"The area stays for "+wording.Count(a.Zone, "round", "rounds")+".")
	sentences.addIf(a.Save != NoSave,
		fmt.Sprintf("%s TN %d %s.", wording.Capital(string(a.Save)), a.SaveTN, a.saveOutcome()))
	sentences.addIf(a.Every > 1, fmt.Sprintf("Every %d turns.", a.Every))
	sentences.addIf(a.Uses == 1, "Once a fight.")
	sentences.addIf(a.Uses > 1, fmt.Sprintf("%d times a fight.", a.Uses))
	return strings.Join(sentences, " ")
}

// effects words what happens to those it reaches, who they are, and then what happens to its user.
func (a *Ability) effects() (terms phrases) {
	lasting := " for " + wording.Count(a.Lasts(), "turn", "turns")
	terms.addIf(!a.Damage.IsZero(), a.Damage.String()+" damage")
	terms.addIf(!a.Ongoing.IsZero(), a.Ongoing.String()+" ongoing damage"+lasting)
	terms.addIf(a.Inflicts != NoCondition && a.Turns == 0, conditions[a.Inflicts].inflicting)
	terms.addIf(a.Inflicts != NoCondition && a.Turns > 0, a.Inflicts.Label()+lasting)
	terms.addIf(a.Push > 0, fmt.Sprintf("pushes %d ft", a.Push))
	terms.addIf(a.Pull > 0, fmt.Sprintf("pulls %d ft", a.Pull))
	if !a.HelpsOnlyItsUser() {
		terms.addIf(!a.Healing.IsZero(), "heals "+a.Healing.String())
		terms.addIf(a.Bonus != Bonus{}, "gives "+a.Bonus.String()+lasting)
		terms.addIf(a.Bonus != Bonus{} && a.Area == OneTarget, "to one ally")
	}
	if len(terms) > 0 {
		terms.addIf(a.Area != OneTarget, a.areaText())
		terms.addIf(a.Range != 0 && a.When != OnHit, "within "+RangeText(a.Range))
	}
	if a.HelpsOnlyItsUser() {
		terms.addIf(!a.Healing.IsZero(), "heals itself "+a.Healing.String())
		terms.addIf(a.Bonus != Bonus{}, "gains "+a.Bonus.String()+lasting)
	}
	terms.addIf(a.Teleport > 0, fmt.Sprintf("teleports %d ft", a.Teleport))
	if s := a.Summons; s != nil {
		terms = append(terms, fmt.Sprintf("summons %d × %s", s.Count, s.Block.Name))
	}
	if a.Phase != nil {
		terms = append(terms, a.Phase.String())
	}
	return terms
}

func (a *Ability) areaText() string {
	text := map[Area]string{
		GroundZero: "all adjacent", Square: "in a square", Line: "in a line", Cone: "in a cone"}[a.Area]
	switch {
	case a.Size == 0 || a.Size == 1 && a.Area == GroundZero:
	case a.Area == GroundZero:
		text = fmt.Sprintf("all within %d squares", a.Size)
	case a.Area == Square:
		text = fmt.Sprintf("in a square %d by %[1]d", a.Size)
	default:
		text += " " + wording.Count(a.Size, "square", "squares") + " long"
	}
	switch {
	case !a.Harms() && a.Helps():
		return text + " (allies only)"
	case a.When != AsAction:
		return text + " (enemies only)"
	}
	return text
}

func (a *Ability) saveOutcome() string {
	rest := Ability{Ongoing: a.Ongoing, Inflicts: a.Inflicts, Push: a.Push, Pull: a.Pull}
	switch {
	case a.Damage.IsZero():
		return "resists"
	case rest.Harms():
		return "halves the damage and avoids the rest"
	}
	return "halves"
}

// String words the phase: "enters its Enraged phase (+2 to hit, +20 HP)".
func (p *Phase) String() string {
	var terms phrases
	terms.addIf(p.Bonus != Bonus{}, p.Bonus.String())
	terms.addIf(p.HP != 0, Signed(p.HP)+" HP")
	terms.addIf(p.Speed != 0, Signed(p.Speed)+" ft of speed")
	changes := cmp.Or(strings.Join(terms, ", "), "no change")
	return fmt.Sprintf("enters its %s phase (%s)", cmp.Or(p.Name, "second"), changes)
}
