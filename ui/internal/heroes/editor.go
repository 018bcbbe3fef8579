package heroes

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

// heroEditor is the open Hero with the rules and catalogue in force.
type heroEditor struct {
	Host      *kit.Host
	Editor    *kit.Editor[hero.Hero, *hero.Hero]
	Rules     *guild.Ruleset
	Catalogue *pregen.Catalogue
	// Sheet is the open Hero's, as of the last Recount.
	Sheet hero.Sheet

	dialogs map[*kit.Dialog]*form.View
}

// Hero is the open Hero. Change it only through the heroEditor.
func (e *heroEditor) Hero() *hero.Hero { return e.Editor.Doc() }

// Recount works out the Sheet, and brings any open dialog up to date.
func (e *heroEditor) Recount() {
	e.Sheet = e.Hero().Sheet(e.Rules)
	for _, v := range e.dialogs {
		v.Update()
	}
}

// Open shows a dialog whose view follows the Hero.
func (e *heroEditor) Open(v *form.View, dialog *kit.Dialog) {
	if e.dialogs == nil {
		e.dialogs = map[*kit.Dialog]*form.View{}
	}
	e.dialogs[dialog], dialog.OnClosed = v, func() { delete(e.dialogs, dialog) }
	e.Host.Open(dialog)
}

// CloseDialogs keeps a dialog about one Hero from acting on the next one opened.
func (e *heroEditor) CloseDialogs() {
	for dialog := range e.dialogs {
		dialog.Close()
	}
}

// Edit makes one change that undoes by itself.
func (e *heroEditor) Edit(change func(*hero.Hero)) { e.Editor.Edit("", change) }

// Change edits a part by the user's own hand. In the wizard, the suggestions that rest on it follow;
// a Hero in play keeps everything else as it is.
func (e *heroEditor) Change(field string, part hero.Part, change func(*hero.Hero)) {
	e.Editor.Edit(field, func(h *hero.Hero) {
		change(h)
		e.Catalogue.Chose(e.Rules, h, part)
	})
}

// Reroll suggests a part afresh.
func (e *heroEditor) Reroll(part hero.Part) {
	before := e.Hero().Revision
	e.Edit(func(h *hero.Hero) { e.Catalogue.Vary(e.Rules, h, part, e.Host.Seed()) })
	if e.Hero().Revision == before {
		e.Host.Toast("There is nothing to re-roll: what you chose or typed is never replaced.")
	}
}

// RerollButton re-rolls a part for as long as it is not the user's own.
func (e *heroEditor) RerollButton(v *form.View, label string, part hero.Part) *kit.Button {
	button := kit.NewButton(label, kit.DiceIcon, func() { e.Reroll(part) })
	return v.Enabled(button, func() bool { return pregen.Open(e.Hero(), part) })
}

// Fields makes inputs for a part of the Hero. The part is empty for what is never suggested.
func (e *heroEditor) Fields(v *form.View, part hero.Part) form.Fields[hero.Hero] {
	return form.For(e.Host, e.Hero, func(name string, change func(*hero.Hero)) { e.Change(name, part, change) }).In(v)
}

// Field is a line of the Hero's text, or several if rows is above 1.
func (e *heroEditor) Field(
	v *form.View, placeholder string, rows int, part hero.Part, text func(*hero.Hero) *string,
) *kit.Entry {
	return e.Fields(v, part).Words(placeholder, rows, text)
}

// listFields makes inputs for one of the Hero's lists. Adding or removing a row makes the list the user's own,
// but typing in a row leaves the other rows free to be suggested again.
func listFields[R any](e *heroEditor, v *form.View, part hero.Part, at func(*hero.Hero) *[]R) form.Fields[[]R] {
	return form.Part(form.For(e.Host, e.Hero, func(name string, change func(*hero.Hero)) {
		e.Editor.Edit(name, func(h *hero.Hero) {
			rows := len(*at(h))
			if change(h); len(*at(h)) != rows {
				e.Catalogue.Chose(e.Rules, h, part)
			}
		})
	}).In(v), at)
}

// toolCard is a card whose heading has buttons beside it.
func toolCard(heading string, buttons []fyne.CanvasObject, content ...fyne.CanvasObject) fyne.CanvasObject {
	return headedCard(kit.Heading(heading), buttons, content)
}

// ruleToolCard is a toolCard whose heading leads to its page of the rules.
func ruleToolCard(
	id topic.ID, heading string, buttons []fyne.CanvasObject, content ...fyne.CanvasObject,
) fyne.CanvasObject {
	return headedCard(kit.Ruled(kit.Heading(heading), id), buttons, content)
}

func headedCard(heading fyne.CanvasObject, buttons, content []fyne.CanvasObject) fyne.CanvasObject {
	head := kit.Row(append(objects(kit.Stretch(heading)), buttons...)...)
	return kit.Card("", append(objects(head), content...)...)
}

// objects lists widgets of mixed types.
func objects(objects ...fyne.CanvasObject) []fyne.CanvasObject { return objects }

// removeButton ends a row that can be taken out.
func removeButton(tapped func()) *kit.Button {
	return kit.NewButton("", theme.DeleteIcon(), tapped).Quiet()
}

// itself is the label of a choice that is its own text.
func itself[T ~string](value T) string { return string(value) }
