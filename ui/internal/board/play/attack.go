package play

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// attack shows the default attack with its odds, for Enter to roll or the GM to change.
func (b *Board) attack() {
	actor := b.actor()
	target := cmp.Or(b.State().Pending.Against, b.LikelyFoe(actor, b.target))
	if target == combat.Nobody {
		b.say("Select someone to attack first.")
		return
	}
	f := b.newForm(b.DefaultAttack(actor, target))
	if b.weapon != combat.AnyWeapon && !b.Pending() {
		f.command.Weapon = b.weapon
	}
	attacks := b.Attacks(actor)
	weapons := make([]int, len(attacks))
	for i, a := range attacks {
		weapons[i] = a.Weapon
	}
	weapon := choice(f, "With", weapons, func(w int) string {
		a := attacks[slices.Index(weapons, w)]
		return fmt.Sprintf("%s %s", clipped(a.Name), a.Damage)
	}, &f.command.Weapon)

	var p combat.AttackPreview
	hit, damage := kit.NewTile("Chance to hit", "", "", nil), kit.NewTile("Expected damage", "", "", nil)
	f.Watch(func() {
		p = b.PreviewAttack(f.command)
		toHit, defense := withD20(p.ToHit)+madeOf(p.ToHit), combat.Total(p.Defense).String()+madeOf(p.Defense)
		hit.Set(wording.Percent(p.Hit), toHit+"\nagainst Defense "+defense)
		damage.Set(fmt.Sprintf("%.1f", p.Expected), combat.Total(p.Damage).String()+" on a hit"+madeOf(p.Damage))
		if b.Block(f.command.Target).Minions {
			damage.Parts.Set("in minions: a hit kills one")
		}
	})
	numbers := kit.Row(kit.Stretch(f.who("Target", "", &f.command.Target, other(actor))),
		f.bonus("Add to hit", &f.command.Bonus), f.bonus("Add to damage", &f.command.ExtraDamage))
	if b.Fighter(actor).Using(guild.Ambushes) {
		numbers.Objects = append(numbers.Objects, f.number("Ambush to hit", &f.command.Split, 0, guild.TopForce))
	}
	f.add(f.Text(kit.Body("").Bold(), func() string { return b.targetLine(f.command.Target, p.Distance) }),
		weapon, kit.Grid(2, 200, hit, damage), b.modifierTicks(f, &p), numbers)
	f.open(b.Name(actor)+" attacks", "Attack", func(c combat.Command) error {
		if !b.Pending() && b.State().Phase == combat.Fighting {
			b.target = c.Target
		}
		return b.try(c)
	})
}

func (b *Board) targetLine(target combat.ID, feet int) string {
	text := fmt.Sprintf("%s (%s)", b.Name(target), b.combatant(target).health())
	if feet > 0 {
		text += fmt.Sprintf(", %d ft away", feet)
	}
	return text
}

// modifierTicks has a tick for each modifier that holds and can be switched off, and for each that could be added.
func (b *Board) modifierTicks(f *commandForm, p *combat.AttackPreview) fyne.CanvasObject {
	flow, made := kit.Flow(), map[combat.Source]*kit.Check{}
	tick := func(s combat.Source, name string, on bool) {
		if made[s] == nil {
			made[s] = kit.NewCheck(name, on, func(on bool) {
				switch {
				case on && f.command.Off.Has(s):
					f.command.Off = f.command.Off.Without(s)
				case on:
					f.command.On = f.command.On.With(s)
				case f.command.On.Has(s):
					f.command.On = f.command.On.Without(s)
				default:
					f.command.Off = f.command.Off.With(s)
				}
				f.changed()
			})
			flow.Objects = append(flow.Objects, made[s])
		}
		made[s].Set(on)
	}
	f.Watch(func() {
		shown := combat.Sources(0)
		for _, m := range slices.Concat(p.ToHit, p.Defense, p.Damage, p.Riders) {
			if m.Source.Switchable() && !shown.Has(m.Source) {
				shown = shown.With(m.Source)
				tick(m.Source, cmp.Or(m.Name, narrate.Source(m.Source)), !m.Off)
			}
		}
		for _, s := range p.Tickable {
			shown = shown.With(s)
			tick(s, narrate.Source(s), false)
		}
		for s, check := range made {
			kit.ShowIf(check, shown.Has(s) || f.command.On.Has(s))
		}
		kit.Replace(flow, flow.Objects...)
	})
	return kit.RuleField("Modifiers", topic.Attacks, flow)
}
