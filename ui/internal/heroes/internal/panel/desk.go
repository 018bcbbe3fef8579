// Package panel holds the open Hero, and the pieces of a sheet that the wizard and the living sheet both show.
package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Desk is the open Hero with the rules and catalogue in force.
type Desk struct {
	Host      *kit.Host
	Editor    *kit.Editor[hero.Hero, *hero.Hero]
	Rules     *guild.Ruleset
	Catalogue *pregen.Catalogue
	// Sheet is the open Hero's, as of the last Recount.
	Sheet hero.Sheet

	dialogs map[*kit.Dialog]*form.View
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
func (d *Desk) Open(v *form.View, dialog *kit.Dialog) {
	if d.dialogs == nil {
		d.dialogs = map[*kit.Dialog]*form.View{}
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
		d.own(h, part)
	})
}

func (d *Desk) own(h *hero.Hero, part hero.Part) {
	h.Own(part)
	if h.Draft != nil {
		d.Catalogue.Refit(d.Rules, h, part, h.Draft.Seed)
	}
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
func (d *Desk) RerollButton(v *form.View, label string, part hero.Part) *kit.Button {
	return v.Enabled(kit.NewButton(label, kit.DiceIcon, func() { d.Reroll(part) }), func() bool { return pregen.Open(d.Hero(), part) })
}

// Fields makes inputs for a part of the Hero. The part is empty for what is never suggested.
func (d *Desk) Fields(v *form.View, part hero.Part) form.Fields[hero.Hero] {
	return form.For(d.Host, d.Hero, func(name string, change func(*hero.Hero)) { d.Change(name, part, change) }).In(v)
}

// Field is a line of the Hero's text, or several if rows is above 1.
func (d *Desk) Field(v *form.View, placeholder string, rows int, part hero.Part, text func(*hero.Hero) *string) *kit.Entry {
	return d.Fields(v, part).Words(placeholder, rows, text)
}

// listFields makes inputs for one of the Hero's lists. Adding or removing a row makes the list the user's own,
// but typing in a row leaves the other rows free to be suggested again.
func listFields[R any](d *Desk, v *form.View, part hero.Part, at func(*hero.Hero) *[]R) form.Fields[[]R] {
	return form.Part(form.For(d.Host, d.Hero, func(name string, change func(*hero.Hero)) {
		d.Editor.Edit(name, func(h *hero.Hero) {
			rows := len(*at(h))
			if change(h); len(*at(h)) != rows {
				d.own(h, part)
			}
		})
	}).In(v), at)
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
