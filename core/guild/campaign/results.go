package campaign

import (
	"errors"
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/core/session"
)

// Vitals is what a fight or chase can change of a Hero, of their gear, or of a proxy or vehicle.
type Vitals struct {
	Wounds      int  `json:"wounds,omitempty"`
	EnergySpent int  `json:"energy_spent,omitempty"`
	TempHP      int  `json:"temp_hp,omitempty"`
	Dead        bool `json:"dead,omitempty"`
	Sleeps      int  `json:"sleeps,omitempty"`
	Patches     int  `json:"patches,omitempty"`
	Grenades    int  `json:"grenades,omitempty"`
}

// Results is the part of a fight's or chase's document that has to do with saving its results.
type Results struct {
	// Sleeps is each Hero's count of them on coming in, which the engine has no use for.
	Sleeps  map[record.ID]int       `json:"sleeps,omitempty"`
	Receipt session.Receipt[Vitals] `json:"settlement,omitzero"`
}

// Settled reports whether the results stand saved.
func (r *Results) Settled() bool { return r.Receipt.Saved() }

// Enter notes a Hero who comes into play.
func (r *Results) Enter(h *hero.Hero) {
	if r.Sleeps == nil {
		r.Sleeps = map[record.ID]int{}
	}
	r.Sleeps[h.ID] = h.Sleeps
}

// Cost is what a fight or chase has done to a Hero, a complex proxy or a vehicle.
type Cost struct {
	Hero           record.ID
	Level          int // that the Hero played at
	Proxy, Vehicle Key
	Began, Ended   Vitals
	// Carried is the patches and grenades that the Hero came with, and Used those used up.
	Carried, Used Vitals
}

// Sheets finds in the library whatever the costs of a fight or chase fall on. Whatever has been deleted is passed
// over, and so is all but the Heroes if the campaign is nil.
func (r *Results) Sheets(
	play record.ID, rules *guild.Ruleset, heroes record.Shelf[hero.Hero], c *Campaign, costs []Cost,
) (sheets []session.Sheet[Vitals], err error) {
	for _, cost := range costs {
		switch {
		case cost.Hero != "":
			h, err := heroes.Get(cost.Hero)
			if errors.Is(err, record.ErrNotFound) {
				continue
			} else if err != nil {
				return nil, err
			}
			cost.Began.Sleeps = r.Sleeps[h.ID]
			if sheets = append(sheets, cost.heroSheet(rules, &h)); c != nil {
				sheets = append(sheets, cost.gearSheet(play, c, &h))
			}
		case c == nil:
		case c.Proxy(cost.Proxy) != nil:
			most := rules.Credits.Proxies.HP
			sheets = append(sheets, cost.hpSheet(c, cost.Proxy, c.Proxy(cost.Proxy).Title(), most,
				c.ProxyHP(rules, cost.Proxy), func(v Vitals) { c.SetProxyHP(cost.Proxy, most-v.Wounds) }))
		case c.Vehicle(cost.Vehicle) != nil:
			own := c.Vehicle(cost.Vehicle)
			sheets = append(sheets, cost.hpSheet(c, own.Key, own.Title(), own.MaxHP(rules).Total(),
				own.HP(rules), func(v Vitals) { own.Damage = v.Wounds }))
		}
	}
	return sheets, nil
}

func (cost Cost) heroSheet(rules *guild.Ruleset, h *hero.Hero) session.Sheet[Vitals] {
	block := h.StatBlock(rules)
	now := Vitals{Wounds: h.Wounds, EnergySpent: h.EnergySpent, TempHP: h.TempHP, Dead: h.Dead, Sleeps: h.Sleeps}
	sheet := session.Sheet[Vitals]{Key: session.Key{ID: h.ID}, Name: h.Title(), Doc: h, Began: cost.Began,
		Now:      now,
		Describe: describe(block.MaxHP, block.MaxEnergy),
		Result: func(v Vitals) Vitals {
			ended := cost.Ended
			ended.Sleeps = v.Sleeps
			return ended
		},
		Set: func(v Vitals) { h.Wounds, h.EnergySpent, h.TempHP, h.Dead = v.Wounds, v.EnergySpent, v.TempHP, v.Dead },
	}
	if h.Sleeps != cost.Began.Sleeps {
		sheet.Since = append(sheet.Since, "Slept")
	}
	if block.Level != cost.Level {
		sheet.Since = append(sheet.Since, fmt.Sprintf("Level %d → %d", cost.Level, block.Level))
	}
	return sheet
}

// gearSheet only ever takes away what was used, so that overruling it keeps what has been bought since.
func (cost Cost) gearSheet(play record.ID, c *Campaign, h *hero.Hero) session.Sheet[Vitals] {
	return session.Sheet[Vitals]{Key: session.Key{ID: h.ID, Part: "gear"}, Name: h.Title() + "'s gear", Doc: c,
		Began:    cost.Carried,
		Now:      Vitals{Patches: c.Carrying(h.ID, Patch), Grenades: c.Carrying(h.ID, Grenade)},
		Describe: describe(0, 0),
		Result: func(v Vitals) Vitals {
			return Vitals{Patches: max(v.Patches-cost.Used.Patches, 0), Grenades: max(v.Grenades-cost.Used.Grenades, 0)}
		},
		Set: func(v Vitals) { c.leaveCarrying(play, h.ID, v.Patches, v.Grenades) },
	}
}

// hpSheet is a proxy's or a vehicle's, which have only HP to lose.
func (cost Cost) hpSheet(c *Campaign, key Key, name string, most, hp int, set func(Vitals)) session.Sheet[Vitals] {
	return session.Sheet[Vitals]{Key: session.Key{ID: c.ID, Part: fmt.Sprint(key)}, Name: name, Doc: c, Set: set,
		Began: Vitals{Wounds: cost.Began.Wounds}, Now: Vitals{Wounds: most - hp}, Describe: describe(most, 0),
		Result: func(Vitals) Vitals { return Vitals{Wounds: min(cost.Ended.Wounds, most)} },
	}
}

func describe(maxHP, maxEnergy int) func(before, after Vitals) []record.Change {
	type shown struct {
		HP       int  `json:"hp"`
		TempHP   int  `json:"temporary_hp"`
		Energy   int  `json:"energy"`
		Dead     bool `json:"dead"`
		Patches  int  `json:"patches"`
		Grenades int  `json:"grenades"`
	}
	show := func(v Vitals) *shown {
		return &shown{maxHP - v.Wounds, v.TempHP, max(maxEnergy-v.EnergySpent, 0), v.Dead, v.Patches, v.Grenades}
	}
	return func(before, after Vitals) []record.Change { return record.Changes(show(before), show(after)) }
}
