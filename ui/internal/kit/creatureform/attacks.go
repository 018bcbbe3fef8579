package creatureform

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

func attacksPage(f fields) []fyne.CanvasObject {
	advice := f.Caption(func(c *creature.Creature) string {
		if len(c.Attacks) == 0 {
			return "It has one plain melee attack. Add one to name it, give it a range, or make several a turn."
		}
		return "For claw, claw, bite, give the claw 2 a turn and the bite 1. " +
			"An attack with 0 is used instead of those. Empty fields are worked out for you."
	})
	items := form.Part(f, func(c *creature.Creature) *[]attack { return &c.Attacks })
	list := form.NewList(items, kit.Spaced(rowGap), nil,
		func(row form.Row[attack]) fyne.CanvasObject { return attackCard(f.In(row.View), row) })
	add := addButton(f.Host, "Add an attack", list, func() { list.Add(attack{}) })
	return []fyne.CanvasObject{advice, list.Box, add}
}

type attack = creature.Attack

func attackCard(owner fields, row form.Row[attack]) fyne.CanvasObject {
	f := row.Fields
	worked := func() guild.Attack { return owner.Value().StatBlock(f.Host.Rules()).Attacks[row.Index] }
	name := f.Words("Claw, sabre, ray gun…", 1, func(a *attack) *string { return &a.Name })
	damage := f.Hinted(func(*attack) string { return worked().Damage.String() })
	toHit := f.Hinted(func(*attack) string { return guild.Signed(worked().ToHit) })
	setRange := func(a *attack, feet int) {
		if a.Range = feet; feet == 0 && a.Weapon != nil && a.Weapon.Ranged() {
			a.Weapon = nil
		}
	}
	natural := f.Tick("Cannot be disarmed", func(a *attack) *bool { return &a.Natural })
	return kit.Card("",
		kit.Row(kit.Stretch(name), removeButton(row.Remove)),
		kit.Grid(3, 120,
			diceField(f, "Damage", damage, func(a *attack) *dice.Expr { return &a.Damage }),
			kit.Field("Times a turn", f.Number(0, creature.MaxTimes, func(a *attack) *int { return &a.Times })),
			rangeField(f, "Melee", func(*attack) int { return worked().Range }, setRange)),
		owner.ShownIf(isStandard, kit.Grid(3, 120,
			kit.Field("To hit", toHit, form.Parsed(f, toHit, optionalBonus, func(a *attack) **int { return &a.ToHit })),
			scoreField(f, "Enhancement", func(a *attack) *int { return &a.Enhancement }),
			kit.RuleField("Weapon class", topic.Weapons, weaponClass(f)))),
		kit.Row(kit.Stretch(f.Caption(func(*attack) string { return worked().Summary() })), natural))
}

func weaponClass(f form.Fields[attack]) fyne.CanvasObject {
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
	return form.ChoiceVia(f, append([]guild.WeaponClass{none}, guild.AllWeaponClasses()...), label,
		func(a *attack) guild.WeaponClass { return *cmp.Or(a.Weapon, new(none)) },
		func(a *attack, class guild.WeaponClass) {
			if a.Weapon = nil; class != none {
				a.Weapon, a.Range = &class, 0 // the class has its own range
			}
		})
}

var optionalBonus = form.Format[*int]{Write: writeBonus, Read: readBonus}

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
