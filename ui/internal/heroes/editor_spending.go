package heroes

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// offer is the next step of something that XP buys.
type offer struct {
	title, effect string
	price         int
	forSale       bool
}

// Offers shows the price of every next step and what it would change.
func (e *heroEditor) Offers(v *form.View) fyne.CanvasObject {
	group := func(label string, scores []hero.Score) fyne.CanvasObject {
		rows := kit.Grid(3, 250)
		for _, s := range scores {
			if _, forSale := e.Hero().Price(e.Rules, s); s != hero.Energy || forSale {
				rows.Add(e.offer(v, func() offer { return e.scoreOffer(s) }, func(h *hero.Hero) { h.Buy(s) }))
			}
		}
		return kit.Field(label, rows)
	}
	scores := hero.AllScores()
	attack := hero.SkillScore(guild.AttackSkill)
	weapons := v.Rows(kit.Grid(3, 250), func() int { return len(e.Hero().Weapons) },
		kit.Caption("Add a weapon to enhance it."),
		func(v *form.View, i int) fyne.CanvasObject {
			return e.offer(v, func() offer { return e.weaponOffer(i) }, func(h *hero.Hero) { h.Enhance(i) })
		})
	rest := v.Enabled(kit.NewButton("Spend the rest for me", kit.DiceIcon, func() {
		e.Edit(func(h *hero.Hero) { e.Catalogue.Advance(e.Rules, h, e.Host.Seed()) })
	}), func() bool { return e.Sheet.Unspent > 0 || e.OpenTalents()+len(e.Hero().OpenChoices(e.Rules)) > 0 })
	left := kit.Word("").Bold()
	v.Watch(func() {
		if unspent := e.Sheet.Unspent; unspent < 0 {
			left.SetToned(fmt.Sprintf("%d XP overspent", -unspent), kit.Bad)
		} else {
			left.SetToned(fmt.Sprintf("%d XP to spend", unspent), kit.Accent)
		}
	})
	return ruleToolCard(topic.Experience, "Spend XP",
		objects(left, kit.NewButton("Talent…", theme.ContentAddIcon(), e.AddTalent), rest),
		group("Fighting",
			[]hero.Score{attack, hero.DefenseRating, hero.MeleeModifier, hero.RangedModifier, hero.Energy}),
		group("Stats", scores[:guild.StatCount]), group("Skills", scores[attack+1:hero.MeleeModifier]),
		kit.Field("Weapon enhancements", weapons))
}

func (e *heroEditor) scoreOffer(s hero.Score) offer {
	h := e.Hero()
	o := offer{title: h.NextStep(e.Rules, s), effect: "At its highest."}
	if o.price, o.forSale = h.Price(e.Rules, s); !o.forSale {
		o.title = s.String()
		return o
	}
	isStat := s < guild.StatCount
	o.effect = changeList(
		slices.DeleteFunc(h.Effects(e.Rules, s), func(c record.Change) bool { return isStat && c.What == s.String() }))
	return o
}

func (e *heroEditor) weaponOffer(i int) offer {
	next := e.Hero().Clone()
	w := &next.Weapons[i]
	o := offer{title: w.Title(), effect: "At its highest."}
	if o.price, o.forSale = w.Price(e.Rules); o.forSale {
		o.title = w.NextStep()
		next.Enhance(i)
		o.effect = fmt.Sprintf("Damage %s → %s", e.Sheet.Weapons[i].Damage, next.Sheet(e.Rules).Weapons[i].Damage)
	}
	return o
}

// offer leaves a step that the Hero cannot afford on sale, since the GM may allow it, but draws it quietly.
func (e *heroEditor) offer(v *form.View, now func() offer, buy func(*hero.Hero)) fyne.CanvasObject {
	title, effect, price := kit.Line("").Bold(), kit.Caption(""), kit.Word("").Bold().Aligned(fyne.TextAlignTrailing)
	var o offer
	choice := kit.NewChoice(kit.CardLook,
		kit.InsetXY(9, 5, kit.Spaced(0, kit.Row(kit.Stretch(title), price), effect)), func() {
			if !o.forSale {
				e.Host.Toast(o.title + " is as high as XP can take it.")
				return
			}
			bought := o
			e.Change("", hero.SpendingPart, buy)
			if e.Sheet.Unspent < 0 {
				e.Host.ToastUndo(fmt.Sprintf("%s leaves %s %d XP overspent.", bought.title,
					e.Hero().Title(), -e.Sheet.Unspent), e.Editor.UndoThis())
			}
		})
	v.Watch(func() {
		o = now()
		title.Set(o.title)
		effect.Set(o.effect)
		switch {
		case !o.forSale:
			price.SetToned("", kit.Muted)
		case o.price > e.Sheet.Unspent:
			price.SetToned(fmt.Sprintf("%d XP", o.price), kit.Muted)
		default:
			price.SetToned(fmt.Sprintf("Buy, %d XP", o.price), kit.Accent)
		}
	})
	return choice
}

// Ledger lists every purchase, each with its refund.
func (e *heroEditor) Ledger(v *form.View) fyne.CanvasObject {
	var lines []hero.Line
	v.Watch(func() { lines = e.Hero().Ledger(e.Rules) })
	row := func(v *form.View, i int) fyne.CanvasObject {
		action := form.Section(v, kit.Column(), func() bool { return lines[i].Elsewhere == "" },
			func(*form.View) []fyne.CanvasObject {
				if lines[i].Elsewhere != "" {
					return objects(kit.Link("Show", func() { e.Host.Go(kit.Campaign, "vehicles") }))
				}
				return objects(kit.Link("Refund",
					func() { e.Change("", hero.SpendingPart, func(h *hero.Hero) { h.Refund(e.Rules, i) }) }))
			})
		return kit.Row(kit.Stretch(v.Text(kit.Line(""), func() string { return lines[i].Label })),
			v.Text(kit.Word("").Bold(), func() string { return fmt.Sprintf("%d XP", lines[i].XP) }), action)
	}
	return kit.Card("Ledger", v.Rows(kit.Spaced(2), func() int { return len(lines) },
		kit.Caption("Nothing bought yet."), row), widget.NewSeparator(),
		v.Text(kit.Body("").Sized(13), func() string {
			sum := guild.Sum{{Label: "earned", Value: e.Sheet.XP}}.With("forgiven",
				e.Hero().BonusXP).With("spent", -e.Sheet.Spent)
			return fmt.Sprintf("%s = %d XP", sum, sum.Total())
		}))
}
