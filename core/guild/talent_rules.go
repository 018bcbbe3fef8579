package guild

import (
	"slices"
	"strings"

	"guildhall/core/record"
)

// TalentRules are the prices of Force, and the catalogue.
type TalentRules struct {
	Sustained [TopForce]int `json:"sustained"` // Energy for F1 to F4
	OneShot   [TopForce]int `json:"one_shot"`
	Reach     [3]int        `json:"reach"` // Energy for short, medium and long range
	Catalogue []Talent      `json:"catalogue"`
}

// Talent finds a Talent of the catalogue by its ID.
func (r *Ruleset) Talent(id TalentID) (Talent, bool) {
	return r.findTalent(func(t Talent) bool { return t.ID == id })
}

// TalentNamed finds a Talent of the catalogue by name, ignoring case, accents and spacing.
func (r *Ruleset) TalentNamed(name string) (Talent, bool) {
	key := talentKey(name)
	return r.findTalent(func(t Talent) bool { return talentKey(t.Name) == key })
}

func talentKey(name string) string {
	return strings.NewReplacer(" ", "", "\t", "", "-", "", "/", "").Replace(record.Fold(name))
}

func (r *Ruleset) findTalent(match func(Talent) bool) (Talent, bool) {
	if i := slices.IndexFunc(r.Talents.Catalogue, match); i >= 0 {
		return r.Talents.Catalogue[i], true
	}
	return Talent{}, false
}

// WithTalents returns a copy of the rules whose catalogue also holds the GM's own Talents.
// One with the ID of an existing Talent replaces it.
func (r *Ruleset) WithTalents(own ...Talent) *Ruleset {
	out := *r
	all := slices.Clone(r.Talents.Catalogue)
	for _, t := range own {
		if i := slices.IndexFunc(all, func(have Talent) bool { return have.ID == t.ID }); i >= 0 {
			all[i] = t
		} else {
			all = append(all, t)
		}
	}
	out.Talents.Catalogue = all
	return &out
}

// Energy is a Talent's price at a Force, for one target within touch. Anything but OneShot is the sustained price (T5).
func (r *Ruleset) Energy(t *Talent, force int, mode Mode) int {
	force = min(max(force, 1), TopForce)
	switch {
	case t.Everyone:
		return 0
	case t.Price.ByForce:
		return force + t.Price.Surcharge
	case mode == OneShot:
		return r.Talents.OneShot[force-1] + t.Price.Surcharge
	}
	return r.Talents.Sustained[force-1] + t.Price.Surcharge
}
