package multi

import "slices"

// Effort is what one character puts into a roll.
type Effort struct {
	Dice  Dice   `json:"dice"`
	Boost Points `json:"boost,omitzero"`
	// Without lists the Perks that the Creator rules out of this roll, and Modifier is the Creator's own bonus.
	Without  []int `json:"without,omitempty"`
	Modifier int   `json:"modifier,omitempty"`
	// Faces are dice thrown at the table. With none, the scenario rolls.
	Faces []int `json:"faces,omitempty"`
}

// SetDie adds a stat's die, or drops it together with its boosts.
func (e *Effort) SetDie(stat Stat, rolled bool) {
	if e.Dice = e.Dice.With(stat, rolled); !rolled {
		e.Boost[stat] = 0
	}
}

// SetBoost also adds the stat's die, since a stat cannot boost without it.
func (e *Effort) SetBoost(stat Stat, n int) {
	if e.Boost[stat] = n; n > 0 {
		e.SetDie(stat, true)
	}
}

// AddBoost adds to the first die that is rolled. A negative n takes from the first that has enough.
func (e *Effort) AddBoost(n int) {
	for _, stat := range e.Dice.stats() {
		if e.Boost[stat]+n >= 0 {
			e.Boost[stat] += n
			return
		}
	}
}

// UsePerk rules one of the participant's Perks in or out.
func (e *Effort) UsePerk(i int, used bool) {
	if e.Without = slices.DeleteFunc(slices.Clone(e.Without), func(other int) bool { return other == i }); !used {
		e.Without = append(e.Without, i)
	}
}

func (p *Participant) perksFor(e Effort) []Perk {
	var perks []Perk
	for i, perk := range p.Perks {
		if e.Dice.Has(perk.Stat) && !slices.Contains(e.Without, i) {
			perks = append(perks, perk)
		}
	}
	return perks
}

func (p *Participant) throw(e Effort) Throw {
	t := Throw{Dice: e.Dice.Count(), Boost: e.Boost.Total(), Bonus: e.Modifier}
	for _, perk := range p.perksFor(e) {
		t.Bonus += perk.Bonus
	}
	return t
}
