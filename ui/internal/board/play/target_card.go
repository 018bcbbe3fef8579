package play

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter/fight"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// targetCard shows whoever is selected, and what the GM can do to them.
func (b *Board) targetCard() fyne.CanvasObject {
	selected := func() bool { return b.target != combat.Nobody }
	box := form.Section(&b.view, kit.Column(), selected, func(v *form.View) []fyne.CanvasObject {
		if selected() {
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
	return kit.Spaced(6,
		kit.Row(b.portrait(v, 50, target),
			kit.Stretch(kit.Spaced(0, kit.Row(kit.Stretch(kit.Label("Target")), defense, more.Quiet()), name))),
		container.NewGridWithRows(1, hp, energy), chips, kit.AtLeast(0, 32, v.Text(kit.Caption(""), b.attackOdds)),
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

// attackOdds is how the default attack on the target would go.
func (b *Board) attackOdds() string {
	actor := b.actor()
	if !b.Present(actor) || !b.Present(b.target) || b.Pending() || !b.Enemies(actor, b.target) {
		return ""
	}
	p := b.PreviewAttack(b.DefaultAttack(actor, b.target))
	text := fight.Odds(p, "", b.Block(b.target).Minions) + "."
	if p.Refusal != nil {
		text = "No attack: " + p.Refusal.Error() + "."
	}
	if p.Distance > 0 {
		text = fmt.Sprintf("%d ft away. %s", p.Distance, text)
	}
	return text
}
