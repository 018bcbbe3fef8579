package panel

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

// Shop shows the price of every next step and what it would change.
func (d *Desk) Shop(v *form.View) fyne.CanvasObject {
	group := func(label string, scores []hero.Score) fyne.CanvasObject {
		rows := kit.Grid(3, 250)
		for _, s := range scores {
			if _, forSale := d.Hero().Price(d.Rules, s); s != hero.Energy || forSale {
				rows.Add(d.offer(v, func() offer { return d.scoreOffer(s) }, func(h *hero.Hero) { h.Buy(s) }))
			}
		}
		return kit.Field(label, rows)
	}
	scores := hero.AllScores()
	attack := hero.SkillScore(guild.AttackSkill)
	weapons := v.Rows(kit.Grid(3, 250), func() int { return len(d.Hero().Weapons) }, kit.Caption("Add a weapon to enhance it."),
		func(v *form.View, i int) fyne.CanvasObject {
			return d.offer(v, func() offer { return d.weaponOffer(i) }, func(h *hero.Hero) { h.Weapons[i].Bought, h.Weapons[i].Suggested = h.Weapons[i].Bought+1, false })
		})
	rest := v.Enabled(kit.NewButton("Spend the rest for me", kit.DiceIcon, func() {
		d.Edit(func(h *hero.Hero) { d.Catalogue.Advance(d.Rules, h, d.Host.Seed()) })
	}), func() bool { return d.Sheet.Unspent > 0 || d.OpenTalents()+len(d.Hero().OpenChoices(d.Rules)) > 0 })
	left := kit.Word("").Bold()
	v.Watch(func() {
		if unspent := d.Sheet.Unspent; unspent < 0 {
			left.SetToned(fmt.Sprintf("%d XP overspent", -unspent), kit.Bad)
		} else {
			left.SetToned(fmt.Sprintf("%d XP to spend", unspent), kit.Accent)
		}
	})
	return Ruled(topic.Experience, "Spend XP", Objects(left, kit.NewButton("Talent…", theme.ContentAddIcon(), d.AddTalent), rest),
		group("Fighting", []hero.Score{attack, hero.DefenseRating, hero.MeleeModifier, hero.RangedModifier, hero.Energy}),
		group("Stats", scores[:guild.StatCount]), group("Skills", scores[attack+1:hero.MeleeModifier]),
		kit.Field("Weapon enhancements", weapons))
}

func (d *Desk) scoreOffer(s hero.Score) offer {
	h := d.Hero()
	o := offer{title: h.NextStep(d.Rules, s), effect: "At its highest."}
	if o.price, o.forSale = h.Price(d.Rules, s); !o.forSale {
		o.title = s.String()
		return o
	}
	isStat := s < guild.StatCount
	o.effect = changeList(slices.DeleteFunc(h.Effects(d.Rules, s), func(c record.Change) bool { return isStat && c.What == s.String() }))
	return o
}

func (d *Desk) weaponOffer(i int) offer {
	next := d.Hero().Clone()
	w := &next.Weapons[i]
	o := offer{title: w.Title(), effect: "At its highest."}
	if o.price, o.forSale = w.Price(d.Rules); o.forSale {
		o.title = fmt.Sprintf("%s %s to %s", w.Title(), guild.Signed(w.Enhancement()), guild.Signed(w.Enhancement()+1))
		w.Bought++
		o.effect = fmt.Sprintf("Damage %s → %s", d.Sheet.Weapons[i].Damage, next.Sheet(d.Rules).Weapons[i].Damage)
	}
	return o
}

// offer leaves a step that the Hero cannot afford on sale, since the GM may allow it, but draws it quietly.
func (d *Desk) offer(v *form.View, now func() offer, buy func(*hero.Hero)) fyne.CanvasObject {
	title, effect, price := kit.Line("").Bold(), kit.Caption(""), kit.Word("").Bold().Aligned(fyne.TextAlignTrailing)
	var o offer
	choice := kit.NewChoice(kit.CardLook, kit.InsetXY(9, 5, kit.Spaced(0, kit.Row(kit.Stretch(title), price), effect)), func() {
		if !o.forSale {
			d.Host.Toast(o.title + " is as high as XP can take it.")
			return
		}
		bought := o
		d.Change("", hero.SpendingPart, buy)
		if d.Sheet.Unspent < 0 {
			d.Host.ToastUndo(fmt.Sprintf("%s leaves %s %d XP overspent.", bought.title, d.Hero().Title(), -d.Sheet.Unspent), d.Editor.UndoThis())
		}
	})
	v.Watch(func() {
		o = now()
		title.Set(o.title)
		effect.Set(o.effect)
		switch {
		case !o.forSale:
			price.SetToned("", kit.Muted)
		case o.price > d.Sheet.Unspent:
			price.SetToned(fmt.Sprintf("%d XP", o.price), kit.Muted)
		default:
			price.SetToned(fmt.Sprintf("Buy, %d XP", o.price), kit.Accent)
		}
	})
	return choice
}

// Ledger lists every purchase, each with its refund.
func (d *Desk) Ledger(v *form.View) fyne.CanvasObject {
	var lines []hero.Line
	v.Watch(func() { lines = d.Hero().Ledger(d.Rules) })
	row := func(v *form.View, i int) fyne.CanvasObject {
		action := form.Section(v, kit.Column(), func() bool { return lines[i].Elsewhere == "" }, func(*form.View) []fyne.CanvasObject {
			if lines[i].Elsewhere != "" {
				return Objects(kit.Link("Show", func() { d.Host.Go(kit.Campaign, "vehicles") }))
			}
			return Objects(kit.Link("Refund", func() { d.Change("", hero.SpendingPart, func(h *hero.Hero) { h.Refund(d.Rules, i) }) }))
		})
		return kit.Row(kit.Stretch(v.Text(kit.Line(""), func() string { return lines[i].Label })),
			v.Text(kit.Word("").Bold(), func() string { return fmt.Sprintf("%d XP", lines[i].XP) }), action)
	}
	return kit.Card("Ledger", v.Rows(kit.Spaced(2), func() int { return len(lines) }, kit.Caption("Nothing bought yet."), row), widget.NewSeparator(),
		v.Text(kit.Body("").Sized(13), func() string {
			sum := guild.Sum{{Label: "earned", Value: d.Sheet.XP}}.With("forgiven", d.Hero().BonusXP).With("spent", -d.Sheet.Spent)
			return fmt.Sprintf("%s = %d XP", sum, sum.Total())
		}))
}
