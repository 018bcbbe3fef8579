package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// keyButton is a button that shows the key which does the same.
func keyButton(label, key string, tapped func()) *kit.Choice {
	row := kit.Row(kit.Word(label).Bold())
	if key != "" {
		row.Objects = append(row.Objects, kit.Word(key).Sized(11).Bold().Toned(kit.Brass))
	}
	return kit.NewChoice(kit.CardLook, kit.InsetXY(9, 6, row), tapped)
}

// follow fills a box with an object for each item, and builds them again only when the items change.
func follow[T any](
	v *form.View, box *fyne.Container, items func() []T, build func(T, int) fyne.CanvasObject,
) *fyne.Container {
	key := func() string { return fmt.Sprint(items()) }
	return form.Section(v, box, key, func(*form.View) (objects []fyne.CanvasObject) {
		for i, item := range items() {
			objects = append(objects, build(item, i))
		}
		return objects
	})
}

// nameAndBars follows someone's name, HP and Energy.
func (b *Board) nameAndBars(v *form.View, size float32, who func() combat.ID) (name *kit.Text, hp, energy *kit.Bar) {
	name, hp, energy = kit.Title("").Sized(size), kit.NewBar("HP", kit.Accent), kit.NewBar("Energy", kit.Info)
	v.Watch(func() {
		c, block, left := b.combatant(who()), b.Block(who()), b.Fighter(who()).Energy
		name.SetToned(c.Name, sideTone(c.Look))
		hp.SetShare(float64(c.Look.Health), c.health(), mapview.HealthTone(c.Look.Health))
		energy.Set(left, block.MaxEnergy)
		kit.ShowIf(energy, max(left, block.MaxEnergy) > 0 && !block.Minions)
	})
	return name, hp, energy
}

// portrait follows someone's picture or face.
func (b *Board) portrait(v *form.View, side float32, who func() combat.ID) fyne.CanvasObject {
	p := kit.NewPortrait(b.host, side, "", "")
	v.Watch(func() {
		look := b.combatant(who()).Look
		p.SetFace(look.Face).Set(look.Name, look.Picture)
	})
	return p
}

// iconChip is a chip that begins with a game icon, if the program has it.
func iconChip(icon, text string, tone kit.Tone) fyne.CanvasObject {
	drawing := kit.GameIcon(icon)
	if drawing == nil {
		return kit.Chip(text, tone)
	}
	label := kit.Word(clipped(text)).Sized(12).Bold().Toned(tone)
	return kit.Framed(tone, kit.InsetXY(6, 2, kit.Row(kit.NewIcon(drawing, tone), label)))
}
