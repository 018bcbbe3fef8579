package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// option is one of the actor's attacks, abilities or Talents, as it stands under the map.
type option struct {
	name, figures string
	picked, spent bool
	run           func()
}

// options lists the actor's attacks, and then what else it can choose to use.
func (b *Board) options() (all []option) {
	actor := b.actor()
	inHand := b.weapon
	if inHand == combat.AnyWeapon {
		inHand = b.Fighter(actor).Wielding
	}
	attacks := b.Attacks(actor)
	for _, a := range attacks {
		if a.Empowerable || a.Unarmed && b.IsHero(actor) && len(attacks) > 1 && a.Weapon != inHand {
			continue // A has these
		}
		figures := fmt.Sprintf("%s, %s", guild.Signed(a.ToHit), a.Damage)
		if a.Ranged && a.Range != guild.LineOfSight {
			figures += fmt.Sprintf(", %d ft", a.Range)
		}
		all = append(all, option{name: a.Name, figures: figures, picked: a.Weapon == inHand, run: func() {
			b.weapon = a.Weapon
			b.Redisplay()
		}})
	}
	for _, a := range b.Abilities(actor) {
		if a.When == guild.AsAction {
			o := option{name: a.Name, spent: a.UsesLeft == 0 || a.ReadyIn > 0,
				run: func() { b.useAbility(actor, a, nil) }}
			if o.spent {
				o.figures = abilityTag(a)
			} else if !a.Damage.IsZero() {
				o.figures = a.Damage.String()
			}
			all = append(all, o)
		}
	}
	for _, t := range b.Talents(actor) {
		if t.Permanent || t.Talent.Everyone {
			continue
		}
		use := likelyUse(t)
		o := option{name: t.Talent.Name, spent: use.Refusal != nil, run: func() { b.useTalent(actor, t) }}
		if o.figures = fmt.Sprint(use.Energy, " Energy"); t.AtWork {
			o.figures = "At work"
		}
		all = append(all, o)
	}
	return all
}

// repertoire keeps the options in view. A click on an attack picks it for the next click on an enemy.
func (b *Board) repertoire(v *form.View) fyne.CanvasObject {
	const most = 10
	shown := func() []option {
		all := b.options()
		if len(all) > most {
			all = append(all[:most-1],
				option{name: fmt.Sprint(len(all)-most+1, " more"), figures: "T", run: b.pickTalent})
		}
		return all
	}
	return follow(v, kit.Flow(), shown, func(o option, i int) fyne.CanvasObject {
		name := kit.Word(clipped(o.name)).Sized(13).Bold()
		if o.spent {
			name.Toned(kit.Muted)
		}
		row := kit.Row(name)
		if o.figures != "" {
			row.Add(kit.Word(o.figures).Sized(12).Toned(kit.Muted))
		}
		// The same words can stand for another's option next turn, so it is looked up when it is pressed.
		c := kit.NewChoice(kit.CardLook, kit.InsetXY(7, 3, row), func() { shown()[i].run() })
		c.SetPicked(o.picked)
		return c
	})
}
