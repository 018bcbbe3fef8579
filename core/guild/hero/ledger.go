package hero

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/record"
)

// Outlay is XP spent on something kept elsewhere, such as a vehicle.
type Outlay struct {
	For   record.ID `json:"for,omitempty"`
	Label string    `json:"label"`
	XP    int       `json:"xp"`
}

// SetOutlay records all the XP that the Hero has put into a document. Zero removes the line.
func (h *Hero) SetOutlay(id record.ID, label string, xp int) {
	h.Outlays = slices.DeleteFunc(h.Outlays, func(o Outlay) bool { return o.For == id })
	if xp != 0 {
		h.Outlays = append(h.Outlays, Outlay{id, label, xp})
	}
}

// Line is one purchase in the ledger.
type Line struct {
	Label string
	XP    int
	// Elsewhere is the document that holds what was bought, if the Hero does not.
	Elsewhere record.ID
	refund    func(*Hero)
}

// Ledger lists every purchase at today's prices. Steps of one score are priced in order, so refunding any of them
// lowers the score by one and returns the price of its top step.
func (h *Hero) Ledger(r *guild.Ruleset) []Line {
	var lines []Line
	var steps [scoreCount]int
	for i, s := range h.Purchases {
		from := h.starting(r, s) + steps[s]
		xp, _ := h.price(r, s, steps[s])
		steps[s]++
		lines = append(lines, Line{Label: stepLabel(s, from), XP: xp,
			refund: func(h *Hero) { h.Purchases = slices.Delete(h.Purchases, i, i+1) }})
	}
	for i, t := range h.Talents {
		if t.Source == Bought {
			lines = append(lines, Line{Label: "Talent: " + t.Name, XP: r.Heroes.TalentPrice,
				refund: func(h *Hero) { h.Talents = slices.Delete(h.Talents, i, i+1) }})
		}
	}
	for i, w := range h.Weapons {
		for step := range min(w.Bought, guild.MaxScore) {
			from := w.Treasure + step
			xp, _ := r.Heroes.StepPrice(from)
			lines = append(lines, Line{Label: bonusStep(w.Title(), from), XP: xp,
				refund: func(h *Hero) { h.Weapons[i].Bought-- }})
		}
	}
	for i, o := range h.Outlays {
		lines = append(lines, Line{Label: o.Label, XP: o.XP, Elsewhere: o.For,
			refund: func(h *Hero) { h.Outlays = slices.Delete(h.Outlays, i, i+1) }})
	}
	return lines
}

// NextStep words the next step of a score as the ledger will: "Strength +2 to +3".
func (h *Hero) NextStep(r *guild.Ruleset, s Score) string { return stepLabel(s, h.Rank(r, s)) }

func stepLabel(s Score, from int) string {
	switch s {
	case Energy:
		return "One more Energy"
	case DefenseRating:
		return fmt.Sprintf("%s %d to %d", s, from, from+1)
	default:
		return bonusStep(s.String(), from)
	}
}

// NextStep words the next step of the weapon's enhancement as the ledger will: "Axe +1 to +2".
func (w Weapon) NextStep() string { return bonusStep(w.Title(), w.Enhancement()) }

func bonusStep(what string, from int) string {
	return fmt.Sprintf("%s %s to %s", what, guild.Signed(from), guild.Signed(from+1))
}

// Refund undoes the purchase on a line of the ledger.
func (h *Hero) Refund(r *guild.Ruleset, line int) {
	if lines := h.Ledger(r); line >= 0 && line < len(lines) {
		lines[line].refund(h)
		h.Own(SpendingPart)
	}
}

// Spent is the total of the ledger.
func (h *Hero) Spent(r *guild.Ruleset) int {
	total := 0
	for _, line := range h.Ledger(r) {
		total += line.XP
	}
	return total
}

// Unspent is the XP left to spend. It is negative for a Hero who has overspent.
func (h *Hero) Unspent(r *guild.Ruleset) int { return h.XP + h.BonusXP - h.Spent(r) }

// Price is the XP for the next step of a score.
func (h *Hero) Price(r *guild.Ruleset, s Score) (xp int, forSale bool) {
	return h.price(r, s, h.bought(s))
}

func (h *Hero) price(r *guild.Ruleset, s Score, bought int) (xp int, forSale bool) {
	switch {
	case s.framed():
		return r.Heroes.StepPrice(h.starting(r, s) + bought)
	case s == DefenseRating:
		return r.Heroes.RatingPrice(bought)
	case s == Energy:
		return r.Heroes.EnergyPrice, r.Heroes.EnergyPrice > 0
	}
	return 0, false
}

// Buy raises a score by one step. It does not ask whether the Hero can pay: overspending is a Problem.
func (h *Hero) Buy(s Score) {
	h.Purchases = append(h.Purchases, s)
	h.Own(SpendingPart)
}

// Enhance buys one more step of enhancement for the i-th weapon, which no suggestion will then replace.
func (h *Hero) Enhance(i int) {
	h.Weapons[i].Bought++
	h.Weapons[i].Suggested = false
	h.Own(SpendingPart)
}
