package campaign

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
)

// scroller is a scrolling page that keeps its place when its content is built afresh.
type scroller struct {
	scroll *container.Scroll
	column *fyne.Container
}

// Fill replaces the content.
func (s *scroller) Fill(objects ...fyne.CanvasObject) fyne.CanvasObject {
	if s.scroll == nil {
		s.column = kit.Spaced(10)
		s.scroll = container.NewVScroll(kit.Inset(kit.Margin, s.column))
	}
	kit.Replace(s.column, objects...)
	if size := s.scroll.Size(); !size.IsZero() {
		s.scroll.Content.Resize(s.scroll.Content.MinSize().Max(size))
		s.scroll.ScrollToOffset(fyne.NewPos(0, min(s.scroll.Offset.Y, s.scroll.Content.Size().Height-size.Height)))
	}
	return s.scroll
}

// Rewind goes back to the top, for when the sheet is about to show something else.
func (s *scroller) Rewind() {
	if s.scroll != nil {
		s.scroll.ScrollToTop()
	}
}

// headRow is a heading with buttons at its right.
func headRow(heading string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(append([]fyne.CanvasObject{kit.Stretch(kit.Heading(heading))}, buttons...)...)
}

// introRow is a Head with a line about the rule under it.
func introRow(heading, rule string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(append([]fyne.CanvasObject{kit.Stretch(kit.Heading(heading), kit.Caption(rule))}, buttons...)...)
}

// ruleIntroRow is an Intro whose heading leads to its page of the rules.
func ruleIntroRow(id topic.ID, heading, rule string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(append([]fyne.CanvasObject{kit.Stretch(kit.Ruled(kit.Heading(heading), id), kit.Caption(rule))}, buttons...)...)
}

// listCard is a card under a Head. With no rows it shows a hint instead.
func listCard(head fyne.CanvasObject, hint string, rows []fyne.CanvasObject) fyne.CanvasObject {
	if len(rows) == 0 {
		rows = append(rows, kit.Caption(hint))
	}
	return kit.Card("", append([]fyne.CanvasObject{head}, rows...)...)
}

// listRow is one line of a card: a name, a quiet remark, and what can be done with it.
func listRow(name, remark string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(append([]fyne.CanvasObject{kit.Stretch(kit.Line(name).Bold(), kit.Caption(remark))}, buttons...)...)
}

// addButton is the button that adds to a list.
func addButton(text string, tapped func()) *kit.Button {
	return kit.NewButton(text, theme.ContentAddIcon(), tapped)
}

// moreButton is the button for what is seldom done to something.
func moreButton(items ...*fyne.MenuItem) *kit.Button {
	return kit.MenuButton("", theme.MoreVerticalIcon(), func() []*fyne.MenuItem { return items }).Quiet()
}

// creditsField is a field for Credits.
func creditsField(credits int, changed func(int)) *kit.Stepper {
	const most = 9_999_999
	s := kit.NewStepper(credits, 0, max(most, credits), changed)
	s.Step = 100
	return s
}

// Text is a field that saves as it is typed in. at finds its place in the campaign.
func (d *editor) Text(field, placeholder string, rows int, at func(*campaign.Dossier) *string) *kit.Entry {
	changed := func(text string) { d.Type(field, func(c *campaign.Dossier) { *at(c) = text }) }
	if rows == 1 {
		return kit.NewEntry(placeholder, changed).With(*at(d.Doc()))
	}
	return kit.NewNotes(placeholder, rows, changed).With(*at(d.Doc()))
}

// FieldOf names a field of one of many things, so that typing in it is undone apart from the others'.
func FieldOf[K ~int | ~string](name string, thing K) string { return fmt.Sprint(name, " ", thing) }

// StateChip says whether a timeline is in flux.
func StateChip(t *campaign.Timeline) fyne.CanvasObject {
	if t.Preserved {
		return kit.Chip(t.State(), kit.Accent)
	}
	return kit.Chip(t.State(), kit.Warn)
}
