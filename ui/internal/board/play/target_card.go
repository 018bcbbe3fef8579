package play

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// targetCard shows whoever is selected, and what the GM can do to them.
func (b *Board) targetCard() fyne.CanvasObject {
	selected := func() [2]bool { return [2]bool{b.target != combat.Nobody, b.severalSelected()} }
	box := form.Section(&b.view, kit.Column(), selected, func(v *form.View) []fyne.CanvasObject {
		if b.severalSelected() {
			return []fyne.CanvasObject{b.groupPage(v)}
		}
		if b.target != combat.Nobody {
			return []fyne.CanvasObject{b.targetPage(v)}
		}
		hint := kit.Caption("Click anyone, or press J and K, to select them.")
		return []fyne.CanvasObject{kit.Spaced(4, kit.Label("Target"), hint)}
	})
	return kit.InsetXY(12, 8, box)
}

func (b *Board) targetPage(v *form.View) fyne.CanvasObject {
	target := func() combat.ID { return b.target }
	name, hp, energy := b.nameAndBars(v, 19, target)
	defense := v.Text(kit.Word("").Bold().Sized(15), func() string {
		return fmt.Sprint("Defense ", b.Defense(b.target))
	})
	more := kit.MenuButton("", theme.MoreVerticalIcon(), func() []*fyne.MenuItem {
		return menuItems(b.targetActions(b.target))
	})
	chips := follow(v, kit.Flow(), b.targetChips, func(c targetChip, _ int) fyne.CanvasObject {
		chip := iconChip(c.icon, c.label, c.tone)
		if c.effect < 0 {
			return chip
		}
		return kit.NewChoice(kit.FlatLook, chip, func() { b.showEffect(b.target, c.effect) })
	})
	strike := keyButton("Attack", strikeKey.String(), b.strike)
	odds := kit.Caption("")
	v.Watch(func() {
		text, possible := b.attackOdds()
		odds.Set(text)
		kit.ShowIf(strike, possible && b.mayStrikeTarget())
	})
	return kit.Spaced(6,
		kit.Row(b.portrait(v, 50, target),
			kit.Stretch(kit.Spaced(0, kit.Row(kit.Stretch(kit.Label("Target")), defense, more.Quiet()), name))),
		container.NewGridWithRows(1, hp, energy), chips,
		kit.AtLeast(0, 46, kit.Row(kit.Stretch(odds), strike)),
		kit.Flow(keyButton("Damage", "D", b.damage), keyButton("Heal", "H", b.heal),
			keyButton("Condition", "C", b.impose)))
}

type targetChip struct {
	icon, label string
	tone        kit.Tone
	effect      int // -1 for a status, such as Dying, which cannot be opened
}

func (b *Board) targetChips() (chips []targetChip) {
	c := b.combatant(b.target)
	for _, status := range c.statuses {
		chips = append(chips, targetChip{"", status, kit.Bad, -1})
	}
	for i, effect := range c.effects {
		tone := kit.Info
		if effect.Harmful {
			tone = kit.Warn
		}
		icon := cmp.Or(b.Fighter(b.target).Effects[i].Condition.Icon(), talentBadge.Icon)
		chips = append(chips, targetChip{icon, effect.Label, tone, i})
	}
	return chips
}

// attackOdds is how an attack on the target would go, after any move that it takes.
func (b *Board) attackOdds() (text string, possible bool) {
	actor := b.actor()
	if !b.Present(actor) || !b.Present(b.target) || b.Pending() || b.planShown() || !b.Enemies(actor, b.target) {
		return "", false
	}
	a, err := b.approach(b.target)
	switch {
	case err != nil && b.hasMap():
		return fmt.Sprintf("%d ft away. No attack: %v.", b.Distance(actor, b.target), err), false
	case err != nil:
		return fmt.Sprintf("No attack: %v.", err), false
	case a.Move != nil:
		return fmt.Sprintf("Move %d ft, then %s.", a.Walk.Feet, b.approachWords(a)), true
	}
	return b.approachWords(a) + ".", true
}
