package heroes

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Weapons edits the Hero's weapons. Without every option it asks only for each one's name and class.
func (e *heroEditor) Weapons(v *form.View, everyOption bool) fyne.CanvasObject {
	f := listFields(e, v, hero.WeaponsPart, func(h *hero.Hero) *[]hero.Weapon { return &h.Weapons })
	weapons := form.NewList(f, kit.Column(), kit.Caption("Bare hands only. Add a weapon of any of the eight classes."),
		func(row form.Row[hero.Weapon]) fyne.CanvasObject { return e.weapon(row, everyOption) })
	add := kit.MenuButton("Add weapon", theme.ContentAddIcon(), func() (items []*fyne.MenuItem) {
		for _, class := range guild.AllWeaponClasses() {
			items = append(items,
				fyne.NewMenuItem(e.className(class), func() { weapons.Add(hero.Weapon{Class: class}) }))
		}
		return items
	})
	return ruleToolCard(topic.Weapons, "Weapons",
		objects(e.RerollButton(v, "Re-roll", hero.WeaponsPart), add), weapons.Box)
}

func (e *heroEditor) className(c guild.WeaponClass) string {
	name := c.String()
	if c == guild.Unarmed {
		name = "Unarmed or tiny"
	}
	return fmt.Sprintf("%s, %s", name, e.Rules.Weapons[c].Die)
}

func (e *heroEditor) weapon(row form.Row[hero.Weapon], everyOption bool) fyne.CanvasObject {
	f, i := row.Also(func(w *hero.Weapon) { w.Suggested = false }), row.Index
	name := f.Words("Weapon's name", 1, func(w *hero.Weapon) *string { return &w.Name })
	class := form.Choice(f, guild.AllWeaponClasses(), e.className,
		func(w *hero.Weapon) *guild.WeaponClass { return &w.Class })
	moveUp := kit.NewButton("", theme.MoveUpIcon(), func() {
		e.Edit(func(h *hero.Hero) { h.Weapons[i-1], h.Weapons[i] = h.Weapons[i], h.Weapons[i-1] })
	}).Quiet()
	kit.Enable(moveUp, i > 0)
	rows := kit.Spaced(kit.Tight, widget.NewSeparator(),
		kit.Row(kit.Stretch(name), class, moveUp, removeButton(row.Remove)),
		f.Caption(func(*hero.Weapon) string {
			line := e.Sheet.Weapons[i]
			return fmt.Sprintf("%s to hit, %s damage; %s", guild.Signed(line.ToHit.Total()),
				line.Damage, weaponFacts(line))
		}))
	if everyOption {
		rows.Add(kit.Row(
			kit.Stretch(f.Words("Weapon's notes", 1, func(w *hero.Weapon) *string { return &w.Notes })),
			f.ShownIf(func(w *hero.Weapon) bool { return w.CanPair(e.Rules) },
				f.Tick("Dual wield", func(w *hero.Weapon) *bool { return &w.Dual })),
			f.ShownIf(func(w *hero.Weapon) bool { return w.CanSilence(e.Rules) },
				f.Tick("Silenced", func(w *hero.Weapon) *bool { return &w.Silenced })),
			f.ShownIf(func(w *hero.Weapon) bool { return !w.Class.Ranged() },
				f.Tick("Magical", func(w *hero.Weapon) *bool { return &w.Magical })),
			kit.Label("Bonus as treasure"), f.Number(-99, 99, func(w *hero.Weapon) *int { return &w.Treasure })))
	}
	return rows
}

// weaponFacts words a weapon's range, how well it hides, and whatever is special about it.
func weaponFacts(line hero.WeaponLine) string {
	return strings.Join(append([]string{line.Range(), line.Notice()}, line.Remarks()...), ", ")
}
