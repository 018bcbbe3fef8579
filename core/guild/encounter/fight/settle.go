package fight

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Settlement is what was written back to the Heroes, and what it replaced.
type Settlement struct {
	// Step is the journal's step that wrote it.
	Step    int      `json:"step"`
	Undone  bool     `json:"undone,omitempty"`
	Changes []Change `json:"changes,omitempty"`
}

// Change is one Hero before and after.
type Change struct {
	Hero   record.ID `json:"hero"`
	Before Vitals    `json:"before"`
	After  Vitals    `json:"after"`
}

// Vitals is all of a Hero that a fight changes.
type Vitals struct {
	Wounds      int  `json:"wounds,omitempty"`
	EnergySpent int  `json:"energy_spent,omitempty"`
	TempHP      int  `json:"temp_hp,omitempty"`
	Dead        bool `json:"dead,omitempty"`
}

func vitalsOf(h *hero.Hero) Vitals { return Vitals{h.Wounds, h.EnergySpent, h.TempHP, h.Dead} }

func (v Vitals) giveTo(h *hero.Hero) {
	h.Wounds, h.EnergySpent, h.TempHP, h.Dead = v.Wounds, v.EnergySpent, v.TempHP, v.Dead
}

// Settled reports whether the results stand written.
func (f *Record) Settled() bool { return f.Settlement != nil && !f.Settlement.Undone }

// Heroes lists the library's Heroes who have taken part.
func (f *Record) Heroes() (ids []record.ID) {
	for i := range f.Blocks {
		if b := &f.Blocks[i]; b.Kind == guild.KindHero && b.Source != "" && !slices.Contains(ids, b.Source) {
			ids = append(ids, b.Source)
		}
	}
	return ids
}

// Settle writes a summary to the Heroes, and to the campaign unless that is nil. Save them with the fight's step.
func (f *Record) Settle(step int, s combat.Summary, heroes []hero.Hero, c *campaign.Campaign) {
	f.Settlement = &Settlement{Step: step}
	var uses []campaign.Use
	var wounds []campaign.Wound
	for _, fate := range s.Fates {
		if fate.Proxy != 0 {
			wounds = append(wounds, campaign.Wound{Proxy: campaign.Key(fate.Proxy), HP: max(fate.HP, 0)})
		}
		h := find(heroes, fate.Source)
		if !fate.Hero || h == nil {
			continue
		}
		after := Vitals{max(fate.MaxHP-fate.HP, 0), max(fate.MaxEnergy-fate.Energy, 0), fate.TempHP, fate.Status == combat.Dead}
		f.Settlement.Changes = append(f.Settlement.Changes, Change{h.ID, vitalsOf(h), after})
		after.giveTo(h)
		uses = append(uses, campaign.Use{Hero: h.ID, Patches: fate.Patches, Grenades: fate.Grenades})
	}
	if c != nil {
		c.Settle(f.ID, uses, wounds)
	}
}

// Unsettle takes the results back. It names the Heroes whom it leaves alone, because something else has changed them since.
func (f *Record) Unsettle(heroes []hero.Hero, c *campaign.Campaign) (spared []string) {
	for _, change := range slices.Backward(f.Settlement.Changes) {
		switch h := find(heroes, change.Hero); {
		case h == nil:
		case vitalsOf(h) == change.After:
			change.Before.giveTo(h)
		default:
			spared = append(spared, h.Title())
		}
	}
	f.Settlement = &Settlement{Step: f.Settlement.Step, Undone: true}
	if c != nil {
		c.Unsettle(f.ID)
	}
	return spared
}

func find(heroes []hero.Hero, id record.ID) *hero.Hero {
	if i := slices.IndexFunc(heroes, func(h hero.Hero) bool { return h.ID == id }); i >= 0 {
		return &heroes[i]
	}
	return nil
}
