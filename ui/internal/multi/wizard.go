package multi

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/dice"
	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

const (
	speciesStep = iota
	rollStep
	shareStep
)

var stepTitles = [...]string{"1  Name and species", "2  The roll", "3  Share the points"}

// wizard makes a character in three steps. The draft is saved like any character, so nothing is lost on the way.
type wizard struct {
	page *charactersPage
	view fyne.CanvasObject

	strip          *kit.Segments[int]
	steps          [len(stepTitles)]fyne.CanvasObject
	back, onward   *kit.Button
	problem        *kit.Text
	name, player   *kit.Entry
	species        *fyne.Container
	speciesChoices []*kit.Choice
	listed         []multi.Species

	rolled, counted [3]*die
	product         *kit.Text
	faces           *kit.Entry

	shares  [3]*kit.Stepper
	limits  [3]*kit.Text
	budget  *kit.Bar
	surplus *kit.Text

	title, about, origin *kit.Text
	bars                 poolBars
}

func newWizard(p *charactersPage) *wizard {
	w := &wizard{page: p, problem: kit.Problem(), title: kit.Title("").Sized(22).Fitted(kit.Wrapped), about: kit.Caption(""), origin: kit.Caption(""), bars: newPoolBars()}
	w.strip = kit.NewSegments([]int{speciesStep, rollStep, shareStep}, func(i int) string { return stepTitles[i] }, 0, w.goTo)
	w.steps = [...]fyne.CanvasObject{w.buildSpecies(), w.buildRoll(), w.buildShare()}
	w.back = kit.NewButton("Back", theme.NavigateBackIcon(), func() { w.goTo(w.strip.Value() - 1) })
	w.onward = kit.NewButton("Next", nil, w.next).Primary()
	foot := kit.Row(kit.NewButton("Discard draft", theme.DeleteIcon(), p.discard).Quiet(), kit.Stretch(w.problem), w.back, w.onward)
	preview := kit.AtLeast(270, 0, kit.Inset(kit.Margin, kit.Column(kit.Card("", kit.Label("The sheet so far"), w.title, w.about, w.bars.column(), w.origin))))
	w.view = kit.Border(nil, nil, nil, preview,
		kit.Scrolling(kit.Title("A new character"), w.strip, kit.Column(w.steps[:]...), foot))
	return w
}

func (w *wizard) share(c *multi.Character, l multi.Leaning) {
	c.Max = l.Share(w.page.rules, c.SpeciesAmong(w.page.species), c.Origin.Points())
}

// reshare makes a change, and shares the points evenly afresh unless the player has shared them by hand.
func (w *wizard) reshare(change func(*multi.Character)) {
	w.page.editor.Edit("", func(c *multi.Character) {
		even := *c
		w.share(&even, multi.Leanings()[0])
		untouched := c.Max == even.Max || c.Max == multi.Points{}
		if change(c); untouched && c.Origin.Points() > 0 {
			w.share(c, multi.Leanings()[0])
		}
	})
}

func (w *wizard) rollOrigin() {
	roller := dice.NewRand(w.page.host.Seed())
	w.faces.Set("")
	w.reshare(func(c *multi.Character) { c.Origin = multi.RollOrigin(&roller) })
}

func (w *wizard) typeOrigin(text string) {
	faces, err := multi.ParseFaces(text, len(multi.Origin{}))
	if w.problem.SetError(err); faces != nil {
		w.reshare(func(c *multi.Character) { c.Origin = multi.Origin(faces) })
	}
}

func (w *wizard) goTo(step int) {
	w.strip.Set(step)
	w.faces.Set("")
	w.refresh(w.page.editor.Doc(), false)
	first := [...]*kit.Entry{w.name, w.faces, w.shares[multi.Body].Entry}[step]
	w.page.host.Focus(first)
	first.SelectAll()
}

func (w *wizard) next() {
	c := w.page.editor.Doc()
	switch step := w.strip.Value(); {
	case step == rollStep && w.problem.Text != "":
	case step == rollStep && c.Origin.Points() == 0:
		w.rollOrigin()
	case step < shareStep:
		w.goTo(step + 1)
	default:
		w.page.host.Window.Canvas().Unfocus()
		w.problem.SetError(w.page.editor.Try("", func(c *multi.Character) error {
			return c.Complete(w.page.rules, c.SpeciesAmong(w.page.species))
		}))
	}
}

func (w *wizard) refresh(c *multi.Character, another bool) {
	points, species := c.Origin.Points(), c.SpeciesAmong(w.page.species)
	if another {
		w.faces.Set("")
		if w.strip.Set(speciesStep); points > 0 {
			w.strip.Set(shareStep)
		}
	}
	step := w.strip.Value()
	for i, view := range w.steps {
		kit.ShowIf(view, i == step)
	}
	kit.Enable(w.back, step > speciesStep)
	onward := "Next"
	w.problem.Set("")
	if step == shareStep {
		onward = "Finish"
		w.problem.SetError(c.CheckShare(w.page.rules, species))
	} else if step == rollStep && points == 0 {
		onward = "Roll"
	}
	w.onward.SetText(onward)

	w.name.Set(c.Name)
	w.player.Set(c.Player)
	w.listSpecies(c)
	for i, face := range c.Origin {
		w.rolled[i].set(face)
		w.counted[i].set(c.Origin.Counted()[i])
	}
	w.product.Set("")
	w.origin.Set("Not yet rolled.")
	if points > 0 {
		w.product.Set(fmt.Sprintf("= %d points", points))
		w.origin.Set(c.Origin.String() + " points.")
	}
	w.refreshShare(c, species)
	w.title.Set(c.Title())
	w.about.Set(c.About())
}

func (w *wizard) refreshShare(c *multi.Character, species multi.Species) {
	least, most := species.Limits(w.page.rules)
	for _, s := range multi.Stats() {
		w.shares[s].Set(c.Max[s])
		w.limits[s].Set(fmt.Sprintf("%d to %d", least[s], most[s]))
		w.bars[s].SetShare(float64(c.Max[s])/float64(w.page.rules.Cap), fmt.Sprintf("%v %d", s, c.Max[s]), tones[s])
	}
	budget, tone := c.Origin.Budget(w.page.rules, species), kit.Accent
	if c.Max.Total() != budget {
		tone = kit.Warn
	}
	w.budget.SetShare(float64(c.Max.Total())/float64(max(budget, 1)), fmt.Sprintf("%d of %d points shared", c.Max.Total(), budget), tone)
	if w.surplus.Set(""); budget < c.Origin.Points() {
		w.surplus.Set(fmt.Sprintf("The limits have room for only %d of the %d points rolled.", budget, c.Origin.Points()))
	}
}

func (w *wizard) listSpecies(c *multi.Character) {
	// The page reads the species afresh each time it comes up, so the same array means the same list.
	if all := w.page.species; len(w.listed) == 0 || &w.listed[0] != &all[0] {
		w.listed, w.speciesChoices = all, nil
		var cards []fyne.CanvasObject
		for _, s := range all {
			note, _, _ := strings.Cut(s.Note, "\n")
			choice := kit.NewChoice(kit.CardLook,
				kit.Inset(10, kit.Spaced(0, kit.Heading(s.Title()), kit.Caption(s.Describe()), kit.Line(note).Sized(12).Italic())),
				func() { w.reshare(func(c *multi.Character) { c.SetSpecies(s) }) })
			w.speciesChoices, cards = append(w.speciesChoices, choice), append(cards, choice)
		}
		kit.Replace(w.species, cards...)
	}
	for i, choice := range w.speciesChoices {
		choice.SetPicked(w.listed[i].ID == c.SpeciesID)
	}
}
