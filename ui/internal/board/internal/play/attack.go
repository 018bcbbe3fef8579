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
	"guildhall/ui/internal/kit"
)

// attack shows the default attack with its odds, for Enter to roll or the GM to change.
func (b *Board) attack() {
	actor, target := b.actor(), b.target
	if !b.present(target) || target == actor {
		target = b.likelyTarget(actor)
	}
	if target = cmp.Or(b.m.State().Pending.Against, target); target == combat.Nobody {
		b.say("Select someone to attack first.")
		return
	}
	f := b.newForm(b.m.DefaultAttack(actor, target))
	attacks := b.m.Attacks(actor)
	weapons := make([]int, len(attacks))
	for i, a := range attacks {
		weapons[i] = a.Weapon
	}
	weapon := choice(f, "With", weapons, func(w int) string {
		a := attacks[slices.Index(weapons, w)]
		return fmt.Sprintf("%s %s", clipped(a.Name), a.Damage)
	}, f.c.Weapon, func(w int) { f.c.Weapon = w })

	var p combat.AttackPreview
	hit, damage := kit.NewTile("Chance to hit", "", "", nil), kit.NewTile("Expected damage", "", "", nil)
	f.watch(func() {
		p = b.m.PreviewAttack(f.c)
		hit.Set(kit.Percent(p.Hit), fmt.Sprintf("%s%s\nagainst Defense %s%s", withD20(p.ToHit), madeOf(p.ToHit), combat.Total(p.Defense), madeOf(p.Defense)))
		damage.Set(fmt.Sprintf("%.1f", p.Expected), fmt.Sprintf("%s on a hit%s", combat.Total(p.Damage), madeOf(p.Damage)))
		if b.m.Block(f.c.Target).Minions {
			damage.Parts.Set("in heads: a hit kills one minion")
		}
	})
	numbers := kit.Row(kit.Stretch(f.who("Target", "", &f.c.Target, other(actor))), f.number("Add to hit", &f.c.Bonus, -guild.MaxScore, guild.MaxScore),
		f.number("Add to damage", &f.c.ExtraDamage, -guild.MaxScore, guild.MaxScore))
	if b.m.Fighter(actor).Using(guild.Ambushes) {
		numbers.Objects = append(numbers.Objects, f.number("Ambush to hit", &f.c.Split, 0, guild.TopForce))
	}
	f.add(f.live(kit.Body("").Bold(), func() string { return b.against(f.c.Target, p.Distance) }), weapon, kit.Grid(2, 200, hit, damage), f.modifierTicks(&p), numbers)
	f.open(b.m.Name(actor)+" attacks", "Attack", func(c combat.Command) error {
		if !b.pending() && b.m.State().Phase == combat.Fighting {
			b.target = c.Target
		}
		return b.try(c)
	})
}

func (b *Board) against(target combat.ID, feet int) string {
	text := fmt.Sprintf("%s (%s)", b.m.Name(target), b.seat(target).hp)
	if feet > 0 {
		text += fmt.Sprintf(", %d ft away", feet)
	}
	return text
}

// modifierTicks has a tick for each modifier that holds and can be switched off, and for each that could be added.
func (f *form) modifierTicks(p *combat.AttackPreview) fyne.CanvasObject {
	flow, made := kit.Flow(), map[combat.Source]*kit.Check{}
	tick := func(s combat.Source, name string, on bool) {
		if made[s] == nil {
			made[s] = kit.NewCheck(name, on, func(on bool) {
				switch {
				case on && f.c.Off.Has(s):
					f.c.Off = f.c.Off.Without(s)
				case on:
					f.c.On = f.c.On.With(s)
				case f.c.On.Has(s):
					f.c.On = f.c.On.Without(s)
				default:
					f.c.Off = f.c.Off.With(s)
				}
				f.changed()
			})
			flow.Objects = append(flow.Objects, made[s])
		}
		made[s].Set(on)
	}
	f.watch(func() {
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
			kit.ShowIf(check, shown.Has(s) || f.c.On.Has(s))
		}
		kit.Replace(flow, flow.Objects...)
	})
	return kit.RuleField("Modifiers", topic.Attacks, flow)
}
