package form

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
)

func attacks(p *page, c *creature.Creature) []fyne.CanvasObject {
	advice := "For claw, claw, bite, give the claw 2 a turn and the bite 1. An attack with 0 is used instead of those. Empty fields are worked out for you."
	if len(c.Attacks) == 0 {
		advice = "It has one plain melee attack. Add one to give it a name, a range, or company: claw, claw, bite."
	}
	objects := []fyne.CanvasObject{kit.Caption(advice)}
	for i := range c.Attacks {
		objects = append(objects, attackCard(p.fields, i, isStandard(c)))
	}
	rows := len(c.Attacks)
	return append(objects, kit.Row(kit.NewButton("Add an attack", theme.ContentAddIcon(), func() {
		p.add(rows, func(c *creature.Creature) { c.Attacks = append(c.Attacks, creature.Attack{}) })
	})))
}

func attackCard(f *fields, i int, standard bool) fyne.CanvasObject {
	worked := func(c *creature.Creature) guild.Attack { return c.StatBlock(f.host.Rules()).Attacks[i] }
	name := f.text(kit.NewEntry("Claw, sabre, ray gun…", nil), func(c *creature.Creature) *string { return &c.Attacks[i].Name })
	f.last = name
	inputs := []fyne.CanvasObject{
		f.diceAt("Damage", func(c *creature.Creature) *dice.Expr { return &c.Attacks[i].Damage },
			func(c *creature.Creature) string { return worked(c).Damage.String() }),
		kit.Field("Times a turn", f.number(0, creature.MaxTimes, func(c *creature.Creature) *int { return &c.Attacks[i].Times })),
		f.reach("Melee", func(c *creature.Creature) int { return worked(c).Range }, func(c *creature.Creature, feet int) {
			a := &c.Attacks[i]
			if a.Range = feet; feet == 0 && a.Weapon != nil && a.Weapon.Ranged() {
				a.Weapon = nil
			}
		}),
	}
	if standard {
		toHit := f.hinted(func(c *creature.Creature) string { return guild.Signed(worked(c).ToHit) })
		inputs = append(inputs,
			kit.Field("To hit", toHit, parsed(f, toHit, func(c *creature.Creature) string { return writeBonus(c.Attacks[i].ToHit) },
				readBonus, func(c *creature.Creature, n *int) { c.Attacks[i].ToHit = n })),
			f.score("Enhancement", func(c *creature.Creature) *int { return &c.Attacks[i].Enhancement }),
			kit.RuleField("Weapon class", topic.Weapons, weaponClass(f, i)))
	}
	return kit.Card("",
		kit.Row(kit.Stretch(name), remover(f, func(c *creature.Creature) *[]creature.Attack { return &c.Attacks }, i)),
		kit.Grid(3, 120, inputs...),
		kit.Row(kit.Stretch(f.caption(func(c *creature.Creature) string { return worked(c).Summary() })),
			f.check("Cannot be disarmed", func(c *creature.Creature) *bool { return &c.Attacks[i].Natural })))
}

func weaponClass(f *fields, i int) fyne.CanvasObject {
	const none = guild.WeaponClass(guild.WeaponClassCount)
	label := func(class guild.WeaponClass) string {
		switch class {
		case none:
			return "None"
		case guild.Unarmed:
			return "Unarmed"
		}
		return class.String()
	}
	return choice(f, append([]guild.WeaponClass{none}, guild.AllWeaponClasses()...), label,
		func(c *creature.Creature) guild.WeaponClass {
			if class := c.Attacks[i].Weapon; class != nil {
				return *class
			}
			return none
		},
		func(c *creature.Creature, class guild.WeaponClass) {
			if c.Attacks[i].Weapon = &class; class == none {
				c.Attacks[i].Weapon = nil
			} else {
				c.Attacks[i].Range = 0 // the class has its own
			}
		})
}

func writeBonus(n *int) string {
	if n == nil {
		return ""
	}
	return fmt.Sprintf("%+d", *n)
}

// readBonus gives nil for a field that is empty or holds only a sign.
func readBonus(text string) (*int, error) {
	text = strings.TrimSpace(dice.Plain(text))
	if strings.Trim(text, "+-") == "" {
		return nil, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || max(n, -n) > creature.MaxScore {
		return nil, fmt.Errorf("use −%d to +%[1]d, or leave it empty", creature.MaxScore)
	}
	return &n, nil
}
