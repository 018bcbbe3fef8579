package heroes

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/hero"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// wizardExits are the ways out of the wizard, which the screen carries out.
type wizardExits struct {
	// Finished is called once the Hero is complete and saved.
	Finished func(npc bool)
	// Leave keeps the draft for later, and Discard throws it away.
	Leave, Discard func()
}

// wizard shows the open draft.
type wizard struct {
	*heroEditor
	form.View
	Content fyne.CanvasObject
	exits   wizardExits
	// first is the field of the showing step that takes the keyboard, if it has one.
	first *kit.Entry
}

// newWizard builds the wizard for the open Hero, who must be a draft.
func newWizard(e *heroEditor, exits wizardExits) *wizard {
	w := &wizard{heroEditor: e, exits: exits}
	v := &w.View
	strip := form.Section(v, kit.Stretch(), w.stepNames, func(v *form.View) []fyne.CanvasObject {
		steps := w.steps()
		return objects(form.Segments(v, form.Span(0, len(steps)-1),
			func(i int) string { return fmt.Sprintf("%d  %s", i+1, steps[i].name) }, w.at, w.goTo))
	})
	type place struct {
		step string
		play hero.Play
	}
	page := form.Section(v, container.NewStack(), func() place {
		if at := w.at(); at > 0 {
			return place{w.steps()[at].name, w.Hero().Draft.Play}
		}
		return place{} // the first step changes the level of play, and must not lose the keyboard when it does
	}, func(v *form.View) []fyne.CanvasObject {
		s := w.steps()[w.at()]
		w.first = nil
		lesson := kit.Callout(kit.Brass, kit.Body(s.lesson(w.Rules)))
		return objects(kit.Scrolling(kit.Title(s.title), kit.Spaced(12, append(objects(lesson), s.build(w, v)...)...)))
	})
	preview := kit.AtLeast(350, 0, kit.Scrolling(summaryCard(e.Host, v, e.Rules, e.Hero)))
	foot := kit.Row(
		kit.NewButton("Finish later", nil, exits.Leave).Quiet(),
		kit.NewButton("Discard", theme.DeleteIcon(), exits.Discard).Quiet(), kit.Stretch(),
		v.Enabled(kit.NewButton("Back", theme.NavigateBackIcon(), w.back), func() bool { return w.at() > 0 }),
		v.Enabled(kit.NewButton("Next", theme.NavigateNextIcon(), w.next),
			func() bool { return w.at() < len(w.steps())-1 }),
		kit.NewButton("Finish", theme.ConfirmIcon(), w.finish).Primary())
	w.Content = kit.Border(
		kit.Spaced(0, kit.InsetXY(kit.Margin, kit.Gap, strip), widget.NewSeparator()),
		kit.Spaced(0, widget.NewSeparator(), kit.InsetXY(kit.Margin, kit.Gap, foot)), nil, preview, page)
	return w
}

func (w *wizard) steps() []wizardStep {
	return slices.DeleteFunc(allSteps(), func(s wizardStep) bool {
		return s.asked != nil && !s.asked(w.Hero(), &w.Sheet) && s.name != w.Hero().Draft.Step
	})
}

func (w *wizard) stepNames() (names string) {
	for _, s := range w.steps() {
		names += s.name
	}
	return names
}

func (w *wizard) at() int {
	return max(slices.IndexFunc(w.steps(), func(s wizardStep) bool { return s.name == w.Hero().Draft.Step }), 0)
}

func (w *wizard) goTo(i int) {
	steps := w.steps()
	if i < 0 || i >= len(steps) {
		return
	}
	w.Editor.Edit("step", func(h *hero.Hero) {
		h.Draft.Step = steps[i].name
		if steps[i].needsScores {
			w.Catalogue.CompleteScores(w.Rules, h)
		}
	})
	w.Focus()
}

// Focus gives the keyboard to the step's first field, if it has one.
func (w *wizard) Focus() {
	if w.first != nil {
		w.first.OnKey = w.TakeKey
		w.Host.Focus(w.first)
	}
}

// TakeKey turns the pages for Page Up and Page Down, and reports whether the key was either.
func (w *wizard) TakeKey(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyPageUp:
		w.back()
	case fyne.KeyPageDown:
		w.next()
	default:
		return false
	}
	return true
}

func (w *wizard) back() { w.goTo(w.at() - 1) }
func (w *wizard) next() { w.goTo(w.at() + 1) }

// Enter goes on, and finishes from the last step.
func (w *wizard) Enter() {
	if w.at() == len(w.steps())-1 {
		w.finish()
	} else {
		w.next()
	}
}

func (w *wizard) finish() {
	npc := w.Hero().Draft.NPC
	w.Edit(func(h *hero.Hero) { w.Catalogue.Finish(w.Rules, h) })
	w.exits.Finished(npc)
}
