// Package wizard makes a Hero step by step, with the finished sheet beside every step.
package wizard

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/ui/internal/heroes/internal/panel"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Exits are the ways out of the wizard, which the screen carries out.
type Exits struct {
	// Finished is called once the Hero is complete and saved.
	Finished func(npc bool)
	// Leave keeps the draft for later, and Discard throws it away.
	Leave, Discard func()
}

// Wizard shows the open draft.
type Wizard struct {
	*panel.Desk
	form.View
	Content fyne.CanvasObject
	exits   Exits
	// first is the field of the showing step that takes the keyboard, if it has one.
	first *kit.Entry
}

// New builds the wizard on a desk whose Hero is a draft.
func New(d *panel.Desk, exits Exits) *Wizard {
	w := &Wizard{Desk: d, exits: exits}
	v := &w.View
	strip := form.Section(v, kit.Stretch(), w.stepNames, func(v *form.View) []fyne.CanvasObject {
		steps := w.steps()
		return panel.Objects(form.Segments(v, form.Span(0, len(steps)-1), func(i int) string { return fmt.Sprintf("%d  %s", i+1, steps[i].name) }, w.at, w.goTo))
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
		return panel.Objects(kit.Scrolling(kit.Title(s.title), kit.Spaced(12, append(panel.Objects(lesson), s.build(w, v)...)...)))
	})
	preview := kit.AtLeast(350, 0, kit.Scrolling(panel.Summary(d.Host, v, func() *guild.Ruleset { return d.Rules }, d.Hero)))
	foot := kit.Row(
		kit.NewButton("Finish later", nil, exits.Leave).Quiet(), kit.NewButton("Discard", theme.DeleteIcon(), exits.Discard).Quiet(), kit.Stretch(),
		v.Enabled(kit.NewButton("Back", theme.NavigateBackIcon(), w.back), func() bool { return w.at() > 0 }),
		v.Enabled(kit.NewButton("Next", theme.NavigateNextIcon(), w.next), func() bool { return w.at() < len(w.steps())-1 }),
		kit.NewButton("Finish", theme.ConfirmIcon(), w.finish).Primary())
	w.Content = kit.Border(
		kit.Spaced(0, kit.InsetXY(kit.Margin, kit.Gap, strip), widget.NewSeparator()),
		kit.Spaced(0, widget.NewSeparator(), kit.InsetXY(kit.Margin, kit.Gap, foot)), nil, preview, page)
	return w
}

func (w *Wizard) steps() []step {
	return slices.DeleteFunc(allSteps(), func(s step) bool {
		return s.asked != nil && !s.asked(w.Hero(), &w.Sheet) && s.name != w.Hero().Draft.Step
	})
}

func (w *Wizard) stepNames() (names string) {
	for _, s := range w.steps() {
		names += s.name
	}
	return names
}

func (w *Wizard) at() int {
	return max(slices.IndexFunc(w.steps(), func(s step) bool { return s.name == w.Hero().Draft.Step }), 0)
}

func (w *Wizard) goTo(i int) {
	steps := w.steps()
	if i < 0 || i >= len(steps) {
		return
	}
	w.Editor.Edit("step", func(h *hero.Hero) {
		h.Draft.Step = steps[i].name
		if steps[i].needsScores {
			w.completeScores(h)
		}
	})
	w.Focus()
}

// Focus gives the keyboard to the step's first field, if it has one.
func (w *Wizard) Focus() {
	if w.first != nil {
		w.first.OnKey = w.TakeKey
		w.Host.Focus(w.first)
	}
}

// TakeKey turns the pages for Page Up and Page Down, and reports whether the key was either.
func (w *Wizard) TakeKey(key *fyne.KeyEvent) bool {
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

// completeScores lays out the starting arrays for a Hero with no archetype, so that they are never half assigned.
func (w *Wizard) completeScores(h *hero.Hero) {
	if h.Start.Stats == (guild.Stats{}) || h.Start.Skills == (guild.Skills{}) {
		w.Catalogue.Complete(w.Rules, h, h.Draft.Seed, hero.StatsPart, hero.SkillsPart, hero.StylePart, hero.SpendingPart, hero.TalentsPart)
	}
}

func (w *Wizard) back() { w.goTo(w.at() - 1) }
func (w *Wizard) next() { w.goTo(w.at() + 1) }

// Enter goes on, and finishes from the last step.
func (w *Wizard) Enter() {
	if w.at() == len(w.steps())-1 {
		w.finish()
	} else {
		w.next()
	}
}

// finish makes the Hero playable from any step, suggesting whatever is still blank.
func (w *Wizard) finish() {
	npc := w.Hero().Draft.NPC
	w.Edit(func(h *hero.Hero) {
		if h.Archetype == "" && h.Start.Stats == (guild.Stats{}) {
			w.Catalogue.Fill(w.Rules, h, h.Draft.Seed)
		}
		w.completeScores(h)
		w.Catalogue.Complete(w.Rules, h, h.Draft.Seed, hero.NamePart)
		if h.Settled = h.Level(w.Rules); !npc {
			h.Draft = nil
		}
	})
	w.exits.Finished(npc)
}
