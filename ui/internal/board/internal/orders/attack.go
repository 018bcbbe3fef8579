package orders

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
	"guildhall/ui/internal/board/internal/form"
	"guildhall/ui/internal/board/internal/words"
	"guildhall/ui/internal/kit"
)

// Attack shows the default attack with its odds, for Enter to roll or the GM to change.
func (g *Giver) Attack() {
	actor := g.Actor()
	target := cmp.Or(g.State().Pending.Against, g.LikelyFoe(actor, g.Target))
	if target == combat.Nobody {
		g.Say("Select someone to attack first.")
		return
	}
	f := form.New(g.Table, g.DefaultAttack(actor, target))
	attacks := g.Attacks(actor)
	weapons := make([]int, len(attacks))
	for i, a := range attacks {
		weapons[i] = a.Weapon
	}
	weapon := form.Choice(f, "With", weapons, func(w int) string {
		a := attacks[slices.Index(weapons, w)]
		return fmt.Sprintf("%s %s", words.Clipped(a.Name), a.Damage)
	}, f.Command.Weapon, func(w int) { f.Command.Weapon = w })

	var p combat.AttackPreview
	hit, damage := kit.NewTile("Chance to hit", "", "", nil), kit.NewTile("Expected damage", "", "", nil)
	f.Watch(func() {
		p = g.PreviewAttack(f.Command)
		hit.Set(wording.Percent(p.Hit), fmt.Sprintf("%s%s\nagainst Defense %s%s", words.WithD20(p.ToHit), words.MadeOf(p.ToHit), combat.Total(p.Defense), words.MadeOf(p.Defense)))
		damage.Set(fmt.Sprintf("%.1f", p.Expected), fmt.Sprintf("%s on a hit%s", combat.Total(p.Damage), words.MadeOf(p.Damage)))
		if g.Block(f.Command.Target).Minions {
			damage.Parts.Set("in minions: a hit kills one")
		}
	})
	numbers := kit.Row(kit.Stretch(f.Who("Target", "", &f.Command.Target, other(actor))), f.Number("Add to hit", &f.Command.Bonus, -guild.MaxScore, guild.MaxScore),
		f.Number("Add to damage", &f.Command.ExtraDamage, -guild.MaxScore, guild.MaxScore))
	if g.Fighter(actor).Using(guild.Ambushes) {
		numbers.Objects = append(numbers.Objects, f.Number("Ambush to hit", &f.Command.Split, 0, guild.TopForce))
	}
	f.Add(f.Live(kit.Body("").Bold(), func() string { return g.against(f.Command.Target, p.Distance) }), weapon, kit.Grid(2, 200, hit, damage), g.modifierTicks(f, &p), numbers)
	f.Open(g.Name(actor)+" attacks", "Attack", func(c combat.Command) error {
		if !g.Pending() && g.State().Phase == combat.Fighting {
			g.Target = c.Target
		}
		return g.Try(c)
	})
}

func (g *Giver) against(target combat.ID, feet int) string {
	text := fmt.Sprintf("%s (%s)", g.Name(target), g.Seat(target).Health())
	if feet > 0 {
		text += fmt.Sprintf(", %d ft away", feet)
	}
	return text
}

// modifierTicks has a tick for each modifier that holds and can be switched off, and for each that could be added.
func (g *Giver) modifierTicks(f *form.Form, p *combat.AttackPreview) fyne.CanvasObject {
	flow, made := kit.Flow(), map[combat.Source]*kit.Check{}
	tick := func(s combat.Source, name string, on bool) {
		if made[s] == nil {
			made[s] = kit.NewCheck(name, on, func(on bool) {
				switch {
				case on && f.Command.Off.Has(s):
					f.Command.Off = f.Command.Off.Without(s)
				case on:
					f.Command.On = f.Command.On.With(s)
				case f.Command.On.Has(s):
					f.Command.On = f.Command.On.Without(s)
				default:
					f.Command.Off = f.Command.Off.With(s)
				}
				f.Changed()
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
			kit.ShowIf(check, shown.Has(s) || f.Command.On.Has(s))
		}
		kit.Replace(flow, flow.Objects...)
	})
	return kit.RuleField("Modifiers", topic.Attacks, flow)
}

// Acceptance is the usual answer. An attack that leaves the choice open goes to the selected target, if it can.
func (g *Giver) Acceptance() combat.Command {
	prompt, _ := narrate.Question(g.Engine)
	c, d := prompt.Answers[0].Command, g.State().Pending
	if d.Question.OffersAttack() && d.Against == combat.Nobody && g.Present(g.Target) && g.Enemies(d.Who, g.Target) &&
		g.Check(combat.Command{Kind: combat.Accept, Target: g.Target}) == nil {
		c.Target = g.Target
	}
	return c
}

// Accept says yes to the pending question.
func (g *Giver) Accept() { g.Do(g.Acceptance()) }
