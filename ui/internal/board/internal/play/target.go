package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/internal/orders"
	"guildhall/ui/internal/board/internal/seat"
	"guildhall/ui/internal/board/internal/words"
	"guildhall/ui/internal/kit"
)

// targetCard is whoever is selected, and what the GM can do to them.
type targetCard struct {
	b             *Board
	content       *fyne.Container
	full, empty   fyne.CanvasObject
	name, defense *kit.Text
	hp, energy    *kit.Bar
	effects       strip
	odds          *kit.Text
}

func newTargetCard(b *Board) *targetCard {
	c := &targetCard{b: b, name: kit.Title("").Sized(19), defense: kit.Word("").Bold().Sized(15), odds: kit.Caption(""),
		hp: kit.NewBar("HP", kit.Accent), energy: kit.NewBar("Energy", kit.Info), effects: newStrip()}
	more := kit.MenuButton("", theme.MoreVerticalIcon(), func() []*fyne.MenuItem { return orders.Menu(b.Orders.TargetDeeds(b.Target)) }).Quiet()
	c.full = kit.Spaced(6,
		kit.Spaced(0, kit.Row(kit.Stretch(kit.Label("Target")), c.defense, more), c.name),
		container.NewGridWithRows(1, c.hp, c.energy), c.effects.flow, kit.AtLeast(0, 32, c.odds),
		kit.Flow(keyButton("Damage", "D", func() { b.Orders.AskAmount(combat.Damage) }), keyButton("Heal", "H", func() { b.Orders.AskAmount(combat.Heal) }),
			keyButton("Condition", "C", b.Orders.Impose)))
	c.empty = kit.Spaced(4, kit.Label("Target"), kit.Caption("Click anyone, or press J and K, to select them."))
	c.content = kit.InsetXY(12, 8, c.empty)
	return c
}

func (c *targetCard) refresh() {
	b, id, page := c.b, c.b.Target, c.empty
	if id != combat.Nobody {
		page = c.full
		s := b.Seat(id)
		c.name.SetToned(s.Name, seat.SideTone(s.Look))
		c.defense.Set(fmt.Sprint("Defense ", b.Defense(id)))
		b.showPools(id, c.hp, c.energy)
		c.odds.Set(b.prospect())

		says := slices.Clone(s.Standing)
		plain := len(says)
		for _, chip := range s.Chips {
			says = append(says, chip.Label)
		}
		c.effects.show(says, func(i int) fyne.CanvasObject {
			if i < plain {
				return kit.Chip(says[i], kit.Bad)
			}
			tone := kit.Info
			if s.Chips[i-plain].Harmful {
				tone = kit.Warn
			}
			return kit.NewChoice(kit.FlatLook, kit.Chip(says[i], tone), func() { b.Orders.ShowEffect(b.Target, i-plain) })
		})
	}
	if c.content.Objects[0] != page {
		kit.Replace(c.content, page)
	}
}

// prospect is how the default attack on the target would go.
func (b *Board) prospect() string {
	actor := b.Actor()
	if !b.Present(actor) || !b.Present(b.Target) || b.Pending() || !b.Enemies(actor, b.Target) {
		return ""
	}
	p := b.PreviewAttack(b.DefaultAttack(actor, b.Target))
	text := words.Odds(p, b.Block(b.Target).Minions) + "."
	if p.Refusal != nil {
		text = "No attack: " + p.Refusal.Error() + "."
	}
	if p.Distance > 0 {
		text = fmt.Sprintf("%d ft away. %s", p.Distance, text)
	}
	return text
}
