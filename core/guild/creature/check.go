package creature

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/record"
)

// Limits on a creature's lists and distances.
const (
	MaxEntries = 100 // attacks, Talents, abilities or tags
	MaxFeet    = 9999
	MaxEvery   = 99 // turns between uses of an ability
	MaxSlots   = 20
	MaxLevel   = 99
)

// Classes lists the kinds that a creature can be.
func Classes() []guild.Kind { return []guild.Kind{guild.KindMonster, guild.KindNPC, guild.KindMinion} }

// Sizes lists the sizes, smallest first.
func Sizes() []guild.Size {
	return []guild.Size{guild.Tiny, guild.Small, guild.Medium, guild.Large, guild.Huge, guild.Gargantuan}
}

// Areas lists what an ability can cover.
func Areas() []guild.Area {
	return []guild.Area{guild.OneTarget, guild.GroundZero, guild.Square, guild.Line, guild.Cone}
}

// Saves lists what can resist an ability.
func Saves() []guild.Save {
	return []guild.Save{guild.NoSave, guild.AthleticsSave, guild.ResilienceSave, guild.EgoSave}
}

// Check names the first value past a limit, in a creature that comes from a file.
func (c *Creature) Check() error {
	err := CheckName(c.Name)
	within := func(what string, low, high int, values ...int) {
		if err == nil && (slices.Min(values) < low || slices.Max(values) > high) {
			err = fmt.Errorf("%s must be from %d to %d", what, low, high)
		}
	}
	within("HP", 1, MaxHP, c.HP)
	within("Defense and Energy", 0, MaxScore, c.Defense, c.Energy)
	within("a stat", -MaxScore, MaxScore, c.Stats[:]...)
	// A skill may have to make up the whole gap between a stat and the bonus to hit.
	within("a skill", -2*MaxScore, 2*MaxScore, c.Skills[:]...)
	within("a score", -MaxScore, MaxScore, c.Number, c.mental(), c.Melee, c.Ranged, c.DefenseBonus)
	within("Force", 0, guild.TopForce, c.Force)
	within("slots", 0, MaxSlots, c.Slots)
	within("the level", 0, MaxLevel, c.Level)
	within("a speed", 0, MaxFeet, c.Fly, *cmp.Or(c.Speed, &c.Fly))
	within("the number of attacks, Talents, abilities or tags", 0, MaxEntries,
		len(c.Attacks), len(c.Talents), len(c.Abilities), len(c.Tags))
	class, size := cmp.Or(c.Class, guild.KindMonster), cmp.Or(c.Size, guild.Medium)
	err = cmp.Or(err, oneOf("kind", class, Classes()), oneOf("size", size, Sizes()))
	for _, a := range c.Attacks {
		within("an attack's times a turn", 0, MaxTimes, a.Times)
		within("an attack's bonus", -MaxScore, MaxScore, a.Enhancement, *cmp.Or(a.ToHit, &a.Enhancement))
		within("an attack's range", guild.LineOfSight, MaxFeet, a.Range)
	}
	for _, t := range c.Talents {
		within("a Talent's Force", 0, guild.TopForce, t.Force)
		if t.Own != nil {
			err = cmp.Or(err, t.Own.Check())
		}
	}
	for _, a := range c.Abilities {
		within("an ability's range", guild.LineOfSight, MaxFeet, a.Range)
		within("an ability's TN", 0, MaxScore, a.SaveTN)
		within("an ability's recharge", 0, MaxEvery, a.Every)
		err = cmp.Or(err, oneOf("area", a.Area, Areas()), oneOf("save", a.Save, Saves()),
			oneOf("condition", a.Inflicts, guild.AbilityConditions()))
	}
	return cmp.Or(err, c.CheckBehaviour())
}

func oneOf[T comparable](what string, value T, known []T) error {
	if slices.Contains(known, value) {
		return nil
	}
	return fmt.Errorf("the %s %.40q is not one of %q", what, any(value), any(known))
}

// Same reports whether two creatures would be stored alike, apart from their IDs.
func (c *Creature) Same(other *Creature) bool {
	if c.Name != other.Name || c.HP != other.HP || c.Defense != other.Defense {
		return false
	}
	a, b := *c, *other
	a.Header, b.Header = record.Header{}, record.Header{}
	first, errA := json.Marshal(&a)
	second, errB := json.Marshal(&b)
	return errA == nil && errB == nil && bytes.Equal(first, second)
}
