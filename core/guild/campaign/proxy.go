package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/record"
	"guildhall/core/wording"
)

// Form is one of the three kinds of proxy.
type Form string

// The forms.
const (
	Animal Form = "animal"
	Drone  Form = "drone"
	Spirit Form = "spirit"
)

// Forms lists the three.
func Forms() []Form { return []Form{Animal, Drone, Spirit} }

func (f Form) String() string { return wording.Capital(string(f)) }

// Proxy acts for a Hero. A simple one is a free weapon; a complex one has a body of its own.
type Proxy struct {
	Key     Key       `json:"key"`
	Name    string    `json:"name"`
	Hero    record.ID `json:"hero"`
	Form    Form      `json:"form"`
	Complex bool      `json:"complex,omitempty"`
	Away    bool      `json:"away,omitempty"` // kept out of fights
	Build   Build     `json:"build,omitzero"`
}

// Title is the name to show.
func (p Proxy) Title() string { return cmp.Or(p.Name, p.Form.String()) }

// Summary says what kind of proxy it is, how far it goes and how it is noticed.
func (p Proxy) Summary(rules *guild.Ruleset) string {
	r, notice := rules.Credits.Proxies, "obvious"
	if !p.Complex {
		return fmt.Sprintf("Simple %s proxy: uses its Hero's scores and Defense, and damage to it is the Hero's",
			string(p.Form))
	}
	if p.Form == Drone {
		notice = fmt.Sprintf("noticed on Observation %dS", r.DroneNotice)
	}
	return fmt.Sprintf("Complex %s proxy: works out to %d miles; %s", string(p.Form), r.Miles, notice)
}

// StatBlock works out the proxy's numbers. A simple proxy's are its Hero's, with its own attacks.
// A complex one keeps the Hero's skills and mental stats (R32).
func (p Proxy) StatBlock(rules *guild.Ruleset, hero guild.StatBlock) guild.StatBlock {
	b := hero
	if p.Complex {
		b = guild.StatBlock{
			Kind: guild.KindNPC, Level: hero.Level, Stats: hero.Stats, Size: guild.Small, Speed: rules.Combat.Move,
			Defense: rules.Heroes.DefenseBase + p.Build.Armor, MaxHP: rules.Credits.Proxies.HP,
			Ego: hero.Ego, Initiative: hero.Initiative, Hover: p.Form != Animal,
		}
		if p.Form == Animal {
			b.Fly = rules.Combat.Move
		}
		b.Stats[guild.Strength], b.Stats[guild.Dexterity] = p.Build.Strength, p.Build.Dexterity
		b.Stats[guild.Endurance] = p.Build.Endurance
		gain := func(s guild.Stat) int { return b.Stats[s] - hero.Stats[s] }
		for _, s := range guild.AllSkills() {
			b.Skills[s] = hero.Skills[s] + gain(s.Stat())
		}
		b.Melee, b.Ranged = hero.Melee+gain(guild.Strength), hero.Ranged+gain(guild.Dexterity)
		b.Skills[guild.AttackSkill], b.Resilience = max(b.Melee, b.Ranged), b.Stats.Physical()
	}
	b.Name = p.Title()
	// A simple proxy is a weapon and not its Hero's fists, so Ki Body adds nothing to it and Disarm can take it.
	natural := p.Complex
	melee := func(name string, die dice.Expr) guild.Attack {
		damage := die.Plus(b.Stats[guild.Strength])
		return guild.Attack{Name: b.Name + name, ToHit: b.Melee, Damage: damage, Unarmed: natural}
	}
	r := rules.Credits.Proxies
	ranged := func(name string, die dice.Expr) guild.Attack {
		damage := die.Plus(b.Stats[guild.Dexterity])
		return guild.Attack{Name: b.Name + name, ToHit: b.Ranged, Damage: damage, Range: r.Range, Unarmed: natural}
	}
	switch p.Form {
	case Animal:
		b.Attacks = []guild.Attack{melee("'s claws", r.AnimalMelee)}
	case Drone:
		b.Attacks = []guild.Attack{ranged("'s pistol", r.DroneRanged)}
	default:
		b.Attacks = []guild.Attack{melee("'s touch", r.SpiritMelee), ranged("'s bolt", r.SpiritRanged)}
	}
	return b
}

// StepPrice is the Credits for the next step of a score, or an error at the top of the Basic Framework.
func (p Proxy) StepPrice(rules *guild.Ruleset, s Score) (int, error) {
	points, err := p.Build.nextStep(s, rules.Heroes.Framework)
	return points * rules.Credits.Proxies.Step, err
}

// Proxy finds a proxy, or returns nil.
func (c *Campaign) Proxy(key Key) *Proxy {
	return find(c.Proxies, func(p Proxy) bool { return p.Key == key })
}

// BuyProxy gives a Hero a proxy. Only a complex one costs anything.
func (c *Campaign) BuyProxy(rules *guild.Ruleset, b Buyer, name string, form Form, isComplex bool) error {
	if b.Hero == "" || !slices.Contains(Forms(), form) {
		return errors.New("choose a Hero, and an animal, a drone or a spirit")
	}
	p := Proxy{Name: name, Hero: b.Hero, Form: form, Complex: isComplex}
	if isComplex {
		e := Entry{Item: ComplexProxy, From: b.Purse(), Hero: b.Hero, Thing: c.LastKey + 1,
			Credits: rules.Credits.Proxies.Credits, Note: p.Title()}
		if err := c.charge(e, nil, b.Allow); err != nil {
			return err
		}
	}
	p.Key = c.newKey()
	c.Proxies = append(c.Proxies, p)
	return nil
}

// UpgradeProxy buys the next step of a complex proxy's score.
func (c *Campaign) UpgradeProxy(rules *guild.Ruleset, b Buyer, key Key, s Score) error {
	p := c.Proxy(key)
	if p == nil || !p.Complex {
		return errors.New("only a complex proxy has scores of its own")
	}
	price, err := p.StepPrice(rules, s)
	if err != nil {
		return err
	}
	note := fmt.Sprintf("%s, %s %s", p.Title(), s, guild.Signed(*p.Build.Of(s)+1))
	e := Entry{Item: ProxyUpgrade, From: b.Purse(), Hero: p.Hero, Thing: key, Credits: price, Note: note}
	if err := c.charge(e, nil, b.Allow); err != nil {
		return err
	}
	*p.Build.Of(s)++
	return nil
}
