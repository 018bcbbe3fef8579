package campaign

import (
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/core/wording"
)

// Gear is what a Hero brings from the campaign to a fight.
type Gear struct {
	Patches, Grenades int
	// Weapons are the attacks of the Hero's simple proxies, made as the Hero's own.
	Weapons []guild.Attack
	// Proxies are the Hero's complex proxies that are neither destroyed nor kept away.
	Proxies []Fielded
}

// Fielded is a complex proxy ready to fight.
type Fielded struct {
	Key   Key
	Block guild.StatBlock
	HP    int
}

// Use records patches and grenades that a Hero used up, or a Talent that they used between fights.
type Use struct {
	Fight    record.ID `json:"fight,omitempty"` // empty outside a fight
	Hero     record.ID `json:"hero"`
	Patches  int       `json:"patches,omitempty"`
	Grenades int       `json:"grenades,omitempty"`
	Energy   int       `json:"energy,omitempty"`
	// Patient is who was healed between fights, and Healed the HP that ApplyToHero gives them.
	Patient record.ID `json:"patient,omitempty"`
	Healed  int       `json:"healed,omitempty"`
}

// Wound records the HP that a complex proxy has left. The latest for each proxy counts.
type Wound struct {
	Proxy Key `json:"proxy"`
	HP    int `json:"hp"`
}

// Gear gathers what a Hero carries.
func (c *Campaign) Gear(rules *guild.Ruleset, hero record.ID, block guild.StatBlock) Gear {
	gear := Gear{Patches: c.Carrying(hero, Patch), Grenades: c.Carrying(hero, Grenade)}
	for _, p := range c.Proxies {
		switch hp := c.ProxyHP(rules, p.Key); {
		case p.Hero != hero || p.Away:
		case !p.Complex:
			gear.Weapons = append(gear.Weapons, p.StatBlock(rules, block).Attacks...)
		case hp > 0:
			gear.Proxies = append(gear.Proxies, Fielded{p.Key, p.StatBlock(rules, block), hp})
		}
	}
	return gear
}

// Belongings words what a Hero of the party has of the campaign: Credits, patches, grenades, proxies and identities.
func (c *Campaign) Belongings(hero record.ID) []string {
	if !slices.Contains(c.Party, hero) {
		return nil
	}
	all := []string{CreditsText(c.Ledger.Balance(PurseOf(hero)))}
	if n := c.Carrying(hero, Patch); n > 0 {
		all = append(all, wording.Count(n, "Trauma Patch", "Trauma Patches"))
	}
	if n := c.Carrying(hero, Grenade); n > 0 {
		all = append(all, wording.Count(n, "grenade", "grenades"))
	}
	for _, p := range c.Proxies {
		if p.Hero == hero {
			all = append(all, "Proxy: "+p.Title())
		}
	}
	for _, id := range c.Identities {
		if id.Hero == hero && !id.Burned {
			all = append(all, id.Item().String()+": "+id.Title())
		}
	}
	return all
}

// Carrying is how many of a Carried item a Hero has left.
func (c *Campaign) Carrying(hero record.ID, item Item) int {
	count := 0
	for _, e := range c.Ledger {
		if e.Item == item && e.Hero == hero && !e.Refunded {
			count += e.Count
		}
	}
	for _, u := range c.Uses {
		if u.Hero == hero && item == Patch {
			count -= u.Patches
		} else if u.Hero == hero && item == Grenade {
			count -= u.Grenades
		}
	}
	return max(count, 0)
}

// useUp takes patches and grenades from a Hero. Any beyond those carried came from elsewhere, and are not owed.
func (c *Campaign) useUp(u Use) {
	u.Patches = min(max(u.Patches, 0), c.Carrying(u.Hero, Patch))
	u.Grenades = min(max(u.Grenades, 0), c.Carrying(u.Hero, Grenade))
	if u.Patches+u.Grenades > 0 {
		c.Uses = append(c.Uses, u)
	}
}

// PatchHeals is what a patch does between fights: its maximum, or for the dying, enough to reach 0 HP (R29).
func PatchHeals(rules *guild.Ruleset, patient *hero.Hero) int {
	if hp := patient.Sheet(rules).HP; hp < 0 {
		return -hp
	}
	return min(rules.Combat.Patch.Max(), patient.Wounds)
}

// Treat uses one of a Hero's patches between fights, where it takes a minute.
func (c *Campaign) Treat(rules *guild.Ruleset, carrier record.ID, patient *hero.Hero) (healed int, err error) {
	switch {
	case c.Carrying(carrier, Patch) == 0:
		return 0, errors.New("there is no patch left to use")
	case patient.Dead || patient.Wounds == 0:
		return 0, errors.New("a patch can do nothing for " + patient.Title())
	}
	healed = PatchHeals(rules, patient)
	c.useUp(Use{Hero: carrier, Patches: 1, Patient: patient.ID, Healed: healed})
	l := Line{Event: Healed, Who: carrier, Private: true, Text: "used a Trauma Patch.",
		Detail: fmt.Sprint(healed, " HP")}
	if patient.ID != carrier {
		l.Text = "used a Trauma Patch on " + prose.Escape(patient.Title()) + "."
	}
	c.tell(l)
	return healed, nil
}

// leaveCarrying records what a Hero used up in a fight or chase, in place of anything recorded for it before.
func (c *Campaign) leaveCarrying(fight, hero record.ID, patches, grenades int) {
	c.Uses = slices.DeleteFunc(c.Uses, func(u Use) bool { return u.Fight == fight && u.Hero == hero })
	c.useUp(Use{Fight: fight, Hero: hero,
		Patches: c.Carrying(hero, Patch) - patches, Grenades: c.Carrying(hero, Grenade) - grenades})
}

// ProxyHP is what a complex proxy has left. At 0 it is destroyed.
func (c *Campaign) ProxyHP(rules *guild.Ruleset, key Key) int {
	for _, w := range slices.Backward(c.Wounds) {
		if w.Proxy == key {
			return min(max(w.HP, 0), rules.Credits.Proxies.HP)
		}
	}
	return rules.Credits.Proxies.HP
}

// SetProxyHP repairs or damages a complex proxy.
func (c *Campaign) SetProxyHP(key Key, hp int) {
	c.Wounds = slices.DeleteFunc(c.Wounds, func(w Wound) bool { return w.Proxy == key })
	c.Wounds = append(c.Wounds, Wound{Proxy: key, HP: hp})
}
