package multi

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

const (
	speciesStep = iota
	rollStep
	shareStep
)

var stepTitles = [...]string{"1  Name and species", "2  The roll", "3  Share the points"}

// wizard makes a character in three steps. The draft is saved like any character, so nothing is lost on the way.
type wizard struct {
	characterFields
	page *charactersPage
	view fyne.CanvasObject

	step    *kit.Segments[int]
	first   [len(stepTitles)]*kit.Entry // the field that each step starts in
	problem *kit.Text
}

func newWizard(p *charactersPage) *wizard {
	w := &wizard{characterFields: form.For(p.host, p.Doc, p.Edit), page: p, problem: kit.Problem()}
	w.step = kit.NewSegments(form.Span(speciesStep, shareStep), func(i int) string { return stepTitles[i] }, 0, w.goTo)
	steps := kit.Column(w.buildSpecies(), w.buildRoll(), w.buildShare())
	back := kit.NewButton("Back", theme.NavigateBackIcon(), func() { w.goTo(w.step.Value() - 1) })
	next := kit.NewButton("", nil, w.next).Primary()
	w.Watch(func() {
		step, label := w.step.Value(), "Next"
		for i, view := range steps.Objects {
			kit.ShowIf(view, i == step)
		}
		kit.Enable(back, step > speciesStep)
		w.problem.Set("")
		if step == shareStep {
			label = "Finish"
			w.problem.SetError(w.Value().CheckShare(p.rules, w.species()))
		} else if step == rollStep && w.points() == 0 {
			label = "Roll"
		}
		next.SetText(label)
	})
	discard := kit.NewButton("Discard draft", theme.DeleteIcon(), p.discard).Quiet()
	foot := kit.Row(discard, kit.Stretch(w.problem), back, next)
	body := kit.Scrolling(kit.Title("A new character"), w.step, steps, foot)
	w.view = kit.Border(nil, nil, nil, w.buildPreview(), body)
	return w
}

func (w *wizard) species() multi.Species { return w.Value().SpeciesAmong(w.page.species) }
func (w *wizard) points() int            { return w.Value().Origin.Points() }

func (w *wizard) buildPreview() fyne.CanvasObject {
	title := w.Text(kit.Title("").Sized(22).Fitted(kit.Wrapped), func() string { return w.Value().Title() })
	bars := newPoolBars()
	w.Watch(func() {
		for s, n := range w.Value().Max {
			bars[s].SetShare(float64(n)/float64(w.page.rules.Cap), fmt.Sprintf("%v %d", multi.Stat(s), n), tones[s])
		}
	})
	origin := w.Caption(func(c *multi.Character) string {
		if w.points() == 0 {
			return "Not yet rolled."
		}
		return c.Origin.String() + " points."
	})
	about := w.Caption((*multi.Character).About)
	card := kit.Card("", kit.Label("The sheet so far"), title, about, bars.column(), origin)
	return kit.AtLeast(270, 0, kit.Inset(kit.Margin, kit.Column(card)))
}

// start opens another draft, at the sharing of points if its dice are rolled.
func (w *wizard) start() {
	w.first[rollStep].Set("")
	if w.step.Set(speciesStep); w.points() > 0 {
		w.step.Set(shareStep)
	}
}

func (w *wizard) goTo(step int) {
	w.step.Set(step)
	w.first[rollStep].Set("")
	w.Update()
	w.Host.Focus(w.first[step])
	w.first[step].SelectAll()
}

func (w *wizard) next() {
	switch step := w.step.Value(); {
	case step == rollStep && w.problem.Text != "":
	case step == rollStep && w.points() == 0:
		w.rollOrigin()
	case step < shareStep:
		w.goTo(step + 1)
	default:
		w.Host.Window.Canvas().Unfocus()
		complete := func(c *multi.Character) error { return c.Complete(w.page.rules, w.species()) }
		w.problem.SetError(w.page.Try("", complete))
	}
}
