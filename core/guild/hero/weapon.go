package hero

import (
	"fmt"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// Weapon is a name on one of the eight classes.
type Weapon struct {
	Name  string            `json:"name"`
	Class guild.WeaponClass `json:"class"`
	// The enhancement is what the GM granted as Treasure, plus the steps Bought on top of it (R30).
	Treasure int `json:"treasure,omitempty"`
	Bought   int `json:"bought,omitempty"`
	// Each of these counts only for a class that allows it.
	Dual     bool `json:"dual,omitempty"`
	Silenced bool `json:"silenced,omitempty"`
	Magical  bool `json:"magical,omitempty"`

	Notes     string `json:"notes,omitempty"`
	Suggested bool   `json:"suggested,omitempty"`
}

// Title is the weapon's name, or its class if it has none.
func (w Weapon) Title() string {
	if name := strings.TrimSpace(w.Name); name != "" {
		return name
	}
	return w.Class.String()
}

// Enhancement is the weapon's bonus to damage.
func (w Weapon) Enhancement() int { return w.Treasure + w.Bought }

// Price is the XP for the next step of enhancement (R30).
func (w Weapon) Price(r *guild.Ruleset) (xp int, forSale bool) {
	return r.Heroes.StepPrice(w.Enhancement())
}

// CanPair reports whether two of the weapon act as one of the next class.
func (w Weapon) CanPair(r *guild.Ruleset) bool {
	return r.Weapons[w.Class].Pairs && w.Class+1 < guild.WeaponClassCount
}

// CanSilence reports whether the weapon's class takes a silencer.
func (w Weapon) CanSilence(r *guild.Ruleset) bool { return !r.Weapons[w.Class].Silenced.IsZero() }

// WeaponLine is a weapon with its numbers worked out.
type WeaponLine struct {
	Weapon Weapon
	// Rules is the row that the weapon acts as, with the silenced die in Die if that applies.
	Rules guild.WeaponRules
	ToHit guild.Sum
	// Damage is the die with Bonus added.
	Damage dice.Expr
	Bonus  guild.Sum
	// Bolt is the ranged attack that Energy makes of a magical weapon, and nil for any other.
	Bolt *Bolt
}

// Bolt is a magical weapon used at range.
type Bolt struct {
	ToHit  guild.Sum
	Damage dice.Expr
	// Price says what each range costs: "1, 2 or 3 Energy for 30, 60 or 120 ft, for the fight".
	Price string
}

func (s *Sheet) weaponLine(r *guild.Ruleset, w Weapon) WeaponLine {
	w.Dual, w.Silenced, w.Magical = w.Dual && w.CanPair(r), w.Silenced && w.CanSilence(r),
		w.Magical && !w.Class.Ranged()
	line := WeaponLine{Weapon: w, Rules: r.Weapons[w.Class], ToHit: s.Melee}
	if w.Dual {
		line.Rules = r.Weapons[w.Class+1]
	}
	if w.Silenced {
		line.Rules.Die = r.Weapons[w.Class].Silenced
	}
	stat := guild.Strength
	if w.Class.Ranged() {
		stat, line.ToHit = guild.Dexterity, s.Ranged
	}
	if r.Heroes.EnhancementHits {
		line.ToHit = line.ToHit.With("enhancement", w.Enhancement())
	}
	line.Bonus = guild.Sum{s.stat(stat)}.With("enhancement", w.Enhancement())
	line.Damage = line.Rules.Die.Plus(line.Bonus.Total())
	if w.Magical {
		shot := s.weaponLine(r, Weapon{Class: guild.HoldoutRanged, Treasure: w.Enhancement()})
		energy, feet := r.Talents.Reach, r.Combat.Ranges
		line.Bolt = &Bolt{shot.ToHit, r.Combat.MagicalDie.Plus(shot.Bonus.Total()), fmt.Sprintf(
			"%d, %d or %d Energy for %d, %d or %d ft, for the fight", energy[0], energy[1],
			energy[2], feet[0], feet[1], feet[2])}
	}
	return line
}

// Range is the weapon's reach in words: "adjacent", "60 ft".
func (l WeaponLine) Range() string {
	switch l.Rules.Range {
	case 0:
		return "adjacent"
	case guild.LineOfSight:
		return "line of sight"
	}
	return fmt.Sprintf("%d ft", l.Rules.Range)
}

// Notice says how hard the weapon is to spot: "always hidden", "noticed at TN 15".
func (l WeaponLine) Notice() string {
	switch l.Rules.Notice {
	case guild.AlwaysHidden:
		return "always hidden"
	case guild.InPlainView:
		return "in plain view"
	}
	return fmt.Sprintf("noticed at TN %d", l.Rules.Notice)
}

// Remarks lists what is special about the weapon, in a few words each.
func (l WeaponLine) Remarks() []string {
	var remarks []string
	add := func(applies bool, remark string) {
		if applies {
			remarks = append(remarks, remark)
		}
	}
	add(l.Weapon.Dual, "dual wield")
	add(l.Weapon.Silenced, "silenced")
	add(l.Rules.Braced, "must be braced")
	add(l.Rules.Defense != 0, guild.Signed(l.Rules.Defense)+" Defense while wielded")
	if l.Bolt != nil {
		remarks = append(remarks, fmt.Sprintf("magical (%s at range)", l.Bolt.Damage))
	}
	return remarks
}

func (l WeaponLine) attack() guild.Attack {
	return guild.Attack{
		Name: l.Weapon.Title(), ToHit: l.ToHit.Total(), Damage: l.Damage, Range: l.Rules.Range,
		Defense: l.Rules.Defense,
		Unarmed: l.Weapon.Class == guild.Unarmed, Braced: l.Rules.Braced, Magical: l.Weapon.Magical,
	}
}
