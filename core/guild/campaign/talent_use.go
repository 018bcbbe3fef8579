package campaign

import (
	"errors"
	"fmt"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/core/wording"
)

// TalentUse is a Talent used between fights, where everyone is within touch.
type TalentUse struct {
	User   *hero.Hero
	Talent guild.Talent
	Force  int
	// On is whom it is used on. With Mass, that is the whole party.
	On   []*hero.Hero
	Mass bool
}

// TalentUses lists all that a Hero could do with their Talents now, whatever the Energy, with healing first.
// Talents that only bear on attacks are left for the fight.
func TalentUses(rules *guild.Ruleset, user *hero.Hero, party []*hero.Hero) []TalentUse {
	var healing, others []TalentUse
	block := user.StatBlock(rules)
	hurt := slices.DeleteFunc(slices.Clone(party), func(h *hero.Hero) bool { return h.Dead || h.Wounds == 0 })
	for _, known := range block.Talents {
		t := known.Talent
		if known.Permanent || t.Group == guild.CombatTalent {
			continue
		}
		for _, force := range t.Forces() {
			use := TalentUse{User: user, Talent: t, Force: force}
			switch {
			case force > block.MaxForce:
			case use.heals():
				healing = append(healing, use.onEach(rules, hurt)...)
			case t.Effect.Kind == guild.GrantsTempHP: // its HP would fade before any fight could use them
			case t.Price.Reach && t.Effect.Kind != guild.Compels && t.Effect.Kind != guild.Probes &&
				t.Effect.Kind != guild.Judged:
				others = append(others, use.onEach(rules, party)...)
			default:
				use.On = []*hero.Hero{user}
				others = append(others, use)
			}
		}
	}
	return append(healing, others...)
}

func (u TalentUse) heals() bool {
	return u.Talent.Effect.Kind == guild.Heals || u.Talent.Effect.Kind == guild.Regenerates
}

// onEach is the use on each of some Heroes, and on them all if it has a mass form. It leaves out healing that would
// do no more than a lower Force.
func (u TalentUse) onEach(rules *guild.Ruleset, heroes []*hero.Hero) (uses []TalentUse) {
	worthIt := func(u TalentUse) bool {
		lower := u
		lower.Force--
		if !u.heals() {
			return true
		}
		if lower.Force < u.Talent.MinForce || u.Mass && !u.Talent.Upgraded(lower.Force) {
			return u.Healing(rules) > 0
		}
		return u.Healing(rules) > lower.Healing(rules)
	}
	for _, h := range heroes {
		if u.On = []*hero.Hero{h}; worthIt(u) {
			uses = append(uses, u)
		}
	}
	u.On, u.Mass = heroes, true
	if u.Talent.Effect.Kind == guild.Heals && u.Talent.Upgraded(u.Force) && len(heroes) > 1 && worthIt(u) {
		uses = append(uses, u)
	}
	return uses
}

// Energy is what the use costs.
func (u TalentUse) Energy(rules *guild.Ruleset) int {
	if u.Talent.Price.SelfCheap && len(u.On) == 1 && u.On[0].ID == u.User.ID {
		return rules.Energy(&u.Talent, u.Force, guild.OneShot)
	}
	return rules.Energy(&u.Talent, u.Force, guild.Sustained)
}

// Healing is all the HP that the use gives back.
func (u TalentUse) Healing(rules *guild.Ruleset) (total int) {
	for _, h := range u.On {
		total += u.healingOf(rules, h)
	}
	return total
}

// healingOf is the Talent's maximum, for each turn that it lasts. The dying come only to 0 HP (R29).
func (u TalentUse) healingOf(rules *guild.Ruleset, h *hero.Hero) int {
	most, hp := u.Talent.Amount(u.Force).Max(), h.Sheet(rules).HP
	switch regenerates := u.Talent.Effect.Kind == guild.Regenerates; {
	case !u.heals() || h.Dead || regenerates && hp < 0:
		return 0
	case hp < 0:
		return -hp
	case regenerates:
		most *= guild.FiveMinutes.Seconds() / rules.Combat.RoundSeconds
	case u.Mass:
		most = u.Talent.Second(u.Force).Max()
	}
	return max(min(most, h.Wounds), 0)
}

// Whom names those whom it is used on. It is empty if that is only the user.
func (u TalentUse) Whom() string {
	switch {
	case u.Mass:
		return "everyone"
	case u.On[0].ID == u.User.ID:
		return ""
	}
	return u.On[0].Title()
}

// UseTalent spends the Energy, heals, and puts to work a Talent that lasts. Too little Energy is an Objection.
func (c *Campaign) UseTalent(rules *guild.Ruleset, u TalentUse, allow bool) error {
	sheet, cost := u.User.Sheet(rules), u.Energy(rules)
	var objections Objection
	if u.User.Dead || len(u.On) == 0 || u.heals() && u.Healing(rules) == 0 {
		return errors.New(u.Talent.Name + " could do nothing")
	}
	if sheet.HP < 0 {
		objections = append(objections, u.User.Title()+" is dying.")
	}
	if cost > sheet.Energy {
		objections = append(objections,
			fmt.Sprintf("That takes %d Energy, and %s has %d.", cost, u.User.Title(), sheet.Energy))
	}
	if objections != nil && !allow {
		return objections
	}
	c.Uses = append(c.Uses, Use{Hero: u.User.ID, Energy: max(min(cost, sheet.Energy), 0)})
	l := Line{Event: TalentUsed, Who: u.User.ID, Text: "used " + prose.Escape(u.Talent.Name),
		Detail: fmt.Sprintf("F%d, %d Energy", u.Force, cost)}
	if whom := u.Whom(); whom != "" {
		l.Text += " on " + prose.Escape(whom)
	}
	if l.Text += "."; u.heals() {
		for _, h := range u.On {
			c.Uses = append(c.Uses, Use{Hero: u.User.ID, Patient: h.ID, Healed: u.healingOf(rules, h)})
		}
		l.Event, l.Private = Healed, true
		l.Detail += ", " + wording.Number(u.Healing(rules)) + " HP"
	}
	key := c.tell(l)
	if lasts := u.Talent.Duration(u.Force); lasts > guild.OneRound && !u.heals() {
		on := u.On[0].ID
		c.Boons = slices.DeleteFunc(c.Boons, func(b Boon) bool {
			t, _ := rules.Talent(b.Talent)
			return b.Hero == on && b.Talent != "" && (b.Talent == u.Talent.ID || u.Talent.Clashes(&t))
		})
		c.Boons = append(c.Boons,
			Boon{Key: key, Talent: u.Talent.ID, Force: u.Force, Hero: on, ForTheScene: lasts < guild.OneHour})
	}
	return nil
}

// Boost is a Talent at work that can add to a roll.
type Boost struct {
	Name string
	Dice dice.Expr
	// Flat is what Strength gains over the stat that it stands in for.
	Flat int
	// When is the one purpose that it serves, if it has one. The GM judges that.
	When string
}

// Boosts lists the Talents that can add to a Hero's check: those at work, and those that are always on.
func (c *Campaign) Boosts(rules *guild.Ruleset, id record.ID, who guild.StatBlock, check Check) (boosts []Boost) {
	add := func(t guild.Talent, force int) {
		if t.Effect.Kind != guild.AddsSkill || t.Effect.Skill != check.Skill {
			return
		}
		boost := Boost{Name: t.Name, Dice: t.Amount(force), When: t.Effect.When}
		if t.Effect.Brawn {
			boost.Flat = Check{Skill: check.Skill, Stat: new(guild.Strength)}.Bonus(who) - check.Bonus(who)
		}
		boosts = append(boosts, boost)
	}
	for _, known := range who.Talents {
		if known.Permanent {
			add(known.Talent, known.Force)
		}
	}
	for _, b := range c.AtWork() {
		if t, known := rules.Talent(b.Talent); known && b.Hero == id {
			add(t, b.Force)
		}
	}
	return boosts
}

// BonusTogether is what a Hero adds to a check that several roll at once: their skill, the dice of the Talents that
// always apply, and a Name Drop, unless one of those who roll before them has used it up.
func (c *Campaign) BonusTogether(
	rules *guild.Ruleset, before []record.ID, id record.ID, who guild.StatBlock, check Check, r dice.Roller,
) int {
	left := Campaign{Boons: slices.Clone(c.Boons)}
	for _, earlier := range before {
		left.SpendNameDrop(earlier, check.Skill)
	}
	bonus := check.Bonus(who) + left.NameDropBonus(rules, id, check.Skill)
	for _, b := range c.Boosts(rules, id, who, check) {
		if b.When == "" {
			bonus += b.Dice.Roll(r).Total + b.Flat
		}
	}
	return bonus
}
