// Package panel holds the open Hero, and the pieces of a sheet that the wizard and the living sheet both show.
package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/heroes/internal/live"
	"guildhall/ui/internal/kit"
)

// Desk is the open Hero with the rules and catalogue in force.
type Desk struct {
	Host      *kit.Host
	Editor    *kit.Editor[hero.Hero, *hero.Hero]
	Rules     *guild.Ruleset
	Catalogue *pregen.Catalogue
	// Sheet is the open Hero's, as of the last Recount.
	Sheet hero.Sheet

	dialogs map[*kit.Dialog]*live.View
}

// Hero is the open Hero. Change it only through the Desk.
func (d *Desk) Hero() *hero.Hero { return d.Editor.Doc() }

// Recount works out the Sheet, and brings any open dialog up to date.
func (d *Desk) Recount() {
	d.Sheet = d.Hero().Sheet(d.Rules)
	for _, v := range d.dialogs {
		v.Update()
	}
}

// Open shows a dialog whose view follows the Hero.
func (d *Desk) Open(v *live.View, dialog *kit.Dialog) {
	if d.dialogs == nil {
		d.dialogs = map[*kit.Dialog]*live.View{}
	}
	d.dialogs[dialog], dialog.OnClosed = v, func() { delete(d.dialogs, dialog) }
	d.Host.Open(dialog)
}

// CloseDialogs keeps a dialog about one Hero from acting on the next one opened.
func (d *Desk) CloseDialogs() {
	for dialog := range d.dialogs {
		dialog.Close()
	}
}

// Edit makes one change that undoes by itself.
func (d *Desk) Edit(change func(*hero.Hero)) { d.Editor.Edit("", change) }

// Change edits a part by the user's own hand. In the wizard, the suggestions that rest on it follow;
// a Hero in play keeps everything else as it is.
func (d *Desk) Change(field string, part hero.Part, change func(*hero.Hero)) {
	d.Editor.Edit(field, func(h *hero.Hero) {
		change(h)
		h.Own(part)
		if h.Draft != nil {
			d.Catalogue.Refit(d.Rules, h, part, h.Draft.Seed)
		}
	})
}

// Reroll suggests a part afresh.
func (d *Desk) Reroll(part hero.Part) {
	before := d.Hero().Revision
	d.Edit(func(h *hero.Hero) {
		// Some parts have few answers, so one draw may well repeat the last.
		was := h.Clone()
		for range 10 {
			if d.Catalogue.Reroll(d.Rules, h, part, d.Host.Seed()); h.Start != was.Start || len(was.Changes(d.Rules, h)) > 0 {
				return
			}
		}
	})
	if d.Hero().Revision == before {
		d.Host.Toast("There is nothing to re-roll: what you chose or typed is never replaced.")
	}
}

// RerollButton re-rolls a part for as long as it is not the user's own.
func (d *Desk) RerollButton(v *live.View, label string, part hero.Part) *kit.Button {
	return v.Enabled(kit.NewButton(label, kit.DiceIcon, func() { d.Reroll(part) }), func() bool { return pregen.Open(d.Hero(), part) })
}

// Field is a line of the Hero's text, or several if rows is above 1. The part is empty for text that is never suggested.
func (d *Desk) Field(v *live.View, placeholder string, rows int, part hero.Part, text func(*hero.Hero) *string) *kit.Entry {
	changed := func(typed string) { d.Change(placeholder, part, func(h *hero.Hero) { *text(h) = typed }) }
	entry := kit.NewEntry(placeholder, changed)
	if rows > 1 {
		entry = kit.NewNotes(placeholder, rows, changed)
	}
	return v.Entry(entry, func() string { return *text(d.Hero()) })
}

// Titled is a card whose heading has buttons beside it.
func Titled(heading string, buttons []fyne.CanvasObject, content ...fyne.CanvasObject) fyne.CanvasObject {
	head := kit.Row(append([]fyne.CanvasObject{kit.Stretch(kit.Heading(heading))}, buttons...)...)
	return kit.Card("", append([]fyne.CanvasObject{head}, content...)...)
}

// Ruled is a Titled card whose heading leads to its page of the rules.
func Ruled(id topic.ID, heading string, buttons []fyne.CanvasObject, content ...fyne.CanvasObject) fyne.CanvasObject {
	head := kit.Row(append([]fyne.CanvasObject{kit.Stretch(kit.Ruled(kit.Heading(heading), id))}, buttons...)...)
	return kit.Card("", append([]fyne.CanvasObject{head}, content...)...)
}

// Objects lists widgets of mixed types.
func Objects(objects ...fyne.CanvasObject) []fyne.CanvasObject { return objects }

// RemoveButton ends a row that can be taken out.
func RemoveButton(tapped func()) *kit.Button {
	return kit.NewButton("", theme.DeleteIcon(), tapped).Quiet()
}
