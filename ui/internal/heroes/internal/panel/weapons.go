package panel

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/heroes/internal/live"
	"guildhall/ui/internal/kit"
)

// Weapons edits the Hero's weapons. Without every option it asks only for each one's name and class.
func (d *Desk) Weapons(v *live.View, everyOption bool) fyne.CanvasObject {
	add := kit.MenuButton("Add weapon", theme.ContentAddIcon(), func() (items []*fyne.MenuItem) {
		for _, class := range guild.AllWeaponClasses() {
			items = append(items, fyne.NewMenuItem(d.className(class), func() {
				d.Change("", hero.WeaponsPart, func(h *hero.Hero) { h.Weapons = append(h.Weapons, hero.Weapon{Class: class}) })
			}))
		}
		return items
	})
	return Ruled(topic.Weapons, "Weapons", Objects(d.RerollButton(v, "Re-roll", hero.WeaponsPart), add),
		v.Rows(kit.Column(), func() int { return len(d.Hero().Weapons) }, kit.Caption("Bare hands only. Add a weapon of any of the eight classes."),
			func(v *live.View, i int) fyne.CanvasObject { return d.weapon(v, i, everyOption) }))
}

func (d *Desk) className(c guild.WeaponClass) string {
	name := c.String()
	if c == guild.Unarmed {
		name = "Unarmed or tiny"
	}
	return fmt.Sprintf("%s, %s", name, d.Rules.Weapons[c].Die)
}

func (d *Desk) weapon(v *live.View, i int, everyOption bool) fyne.CanvasObject {
	now := func() *hero.Weapon { return &d.Hero().Weapons[i] }
	edit := func(field string, change func(*hero.Weapon)) {
		d.Editor.Edit(rowField("weapon", i, field), func(h *hero.Hero) {
			change(&h.Weapons[i])
			h.Weapons[i].Suggested = false
		})
	}
	name := v.Entry(kit.NewEntry("Weapon's name", func(text string) { edit("name", func(w *hero.Weapon) { w.Name = text }) }),
		func() string { return now().Name })
	class := live.Select(v, guild.AllWeaponClasses(), d.className, func() guild.WeaponClass { return now().Class },
		func(c guild.WeaponClass) { edit("", func(w *hero.Weapon) { w.Class = c }) })
	first := kit.NewButton("", theme.MoveUpIcon(), func() {
		d.Edit(func(h *hero.Hero) { h.Weapons[i-1], h.Weapons[i] = h.Weapons[i], h.Weapons[i-1] })
	}).Quiet()
	kit.Enable(first, i > 0)
	remove := RemoveButton(func() {
		d.Change("", hero.WeaponsPart, func(h *hero.Hero) { h.Weapons = slices.Delete(h.Weapons, i, i+1) })
	})
	rows := kit.Spaced(kit.Tight, widget.NewSeparator(), kit.Row(kit.Stretch(name), class, first, remove),
		v.Text(kit.Caption(""), func() string {
			line := d.Sheet.Weapons[i]
			return fmt.Sprintf("%s to hit, %s damage; %s", guild.Signed(line.ToHit.Total()), line.Damage, WeaponFacts(line))
		}))
	if !everyOption {
		return rows
	}
	options := live.Section(v, kit.Row(), func() guild.WeaponClass { return now().Class }, func(v *live.View) (checks []fyne.CanvasObject) {
		option := func(allowed bool, label string, flag func(*hero.Weapon) *bool) {
			if allowed {
				checks = append(checks, v.Check(label, func() bool { return *flag(now()) }, func(on bool) { edit("", func(w *hero.Weapon) { *flag(w) = on }) }))
			}
		}
		option(now().CanPair(d.Rules), "Dual wield", func(w *hero.Weapon) *bool { return &w.Dual })
		option(now().CanSilence(d.Rules), "Silenced", func(w *hero.Weapon) *bool { return &w.Silenced })
		option(!now().Class.Ranged(), "Magical", func(w *hero.Weapon) *bool { return &w.Magical })
		return checks
	})
	notes := v.Entry(kit.NewEntry("Weapon's notes", func(text string) { edit("notes", func(w *hero.Weapon) { w.Notes = text }) }),
		func() string { return now().Notes })
	treasure := v.Stepper(-99, 99, func() int { return now().Treasure }, func(n int) { edit("treasure", func(w *hero.Weapon) { w.Treasure = n }) })
	rows.Add(kit.Row(kit.Stretch(notes), options, kit.Label("Bonus as treasure"), treasure))
	return rows
}

// WeaponFacts words a weapon's range, how well it hides, and whatever is special about it.
func WeaponFacts(line hero.WeaponLine) string {
	return strings.Join(append([]string{line.Range(), line.Notice()}, line.Remarks()...), ", ")
}

// rowField names one field of one row, so that typing in it undoes as one. No field makes an edit that stands alone.
func rowField(list string, row int, field string) string {
	if field == "" {
		return ""
	}
	return fmt.Sprintf("%s %d %s", list, row, field)
}
