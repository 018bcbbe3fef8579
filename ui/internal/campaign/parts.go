package campaign

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
)

// scroller is a scrolling page that keeps its place when its content is built afresh.
type scroller struct {
	scroll *container.Scroll
	column *fyne.Container
	margin float32 // the usual one if 0
}

// fill replaces the content.
func (s *scroller) fill(objects ...fyne.CanvasObject) fyne.CanvasObject {
	if s.scroll == nil {
		s.column = kit.Spaced(10)
		s.scroll = container.NewVScroll(kit.Inset(cmp.Or(s.margin, kit.Margin), s.column))
	}
	kit.Replace(s.column, objects...)
	if size := s.scroll.Size(); !size.IsZero() {
		s.scroll.Content.Resize(s.scroll.Content.MinSize().Max(size))
		s.scroll.ScrollToOffset(fyne.NewPos(0, min(s.scroll.Offset.Y, s.scroll.Content.Size().Height-size.Height)))
	}
	return s.scroll
}

// reveal scrolls to something in the content.
func (s *scroller) reveal(o fyne.CanvasObject) {
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject
	s.scroll.ScrollToOffset(fyne.NewPos(0, max(at(o).Y-at(s.column).Y-s.scroll.Size().Height/3, 0)))
}

// rewind goes back to the top, for when it is about to show something else.
func (s *scroller) rewind() {
	if s.scroll != nil {
		s.scroll.ScrollToTop()
	}
}

func withButtons(text fyne.CanvasObject, buttons []fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(append([]fyne.CanvasObject{text}, buttons...)...)
}

// headRow is a heading with buttons at its right.
func headRow(heading string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return withButtons(kit.Stretch(kit.Heading(heading)), buttons)
}

// introRow is a headRow with a line about the rule under it.
func introRow(heading, rule string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return withButtons(kit.Stretch(kit.Heading(heading), kit.Caption(rule)), buttons)
}

// ruleIntroRow is an introRow whose heading leads to its page of the rules.
func ruleIntroRow(id topic.ID, heading, rule string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return withButtons(kit.Stretch(kit.Ruled(kit.Heading(heading), id), kit.Caption(rule)), buttons)
}

// listCard is a card under a headRow. With no rows it shows a hint instead.
func listCard(head fyne.CanvasObject, hint string, rows []fyne.CanvasObject) fyne.CanvasObject {
	if len(rows) == 0 {
		rows = append(rows, kit.Caption(hint))
	}
	return kit.Card("", append([]fyne.CanvasObject{head}, rows...)...)
}

// listRow is one line of a card: a name, a quiet remark, and what can be done with it.
func listRow(name, remark string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return withButtons(kit.Stretch(kit.Line(name).Bold(), kit.Caption(remark)), buttons)
}

// portrait shows a Hero's or creature's picture, or else their icon.
func (d *editor) portrait(side float32, b guild.StatBlock) fyne.CanvasObject {
	return container.NewCenter(kit.NewPortrait(d.host, side, b.Name, b.Picture).SetFace(b.Face))
}

// addButton is the button that adds to a list.
func addButton(text string, tapped func()) *kit.Button {
	return kit.NewButton(text, theme.ContentAddIcon(), tapped)
}

// moreButton is the button for what is seldom done to something.
func moreButton(items ...*fyne.MenuItem) *kit.Button {
	return kit.MenuButton("", theme.MoreVerticalIcon(), func() []*fyne.MenuItem { return items }).Quiet()
}

// stateChip says whether a timeline is in flux.
func stateChip(t *campaign.Timeline) fyne.CanvasObject {
	if t.Preserved {
		return kit.Chip(t.State(), kit.Accent)
	}
	return kit.Chip(t.State(), kit.Warn)
}

// listBeside sets a page's list, under the button that adds to it, to the left of the detail.
func listBeside(add *kit.Button, list *kit.List, detail fyne.CanvasObject) fyne.CanvasObject {
	column := kit.AtLeast(240, 0, kit.Border(kit.Inset(10, add), nil, nil, nil, kit.InsetXY(4, 0, list)))
	return kit.Border(nil, nil, container.NewHBox(column, widget.NewSeparator()), nil, detail)
}

// excerpt shortens a text to so many letters, at the end of a word if it can.
func excerpt(text string, longest int) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) <= longest {
		return string(letters)
	}
	cut := string(letters[:longest])
	if i := strings.LastIndex(cut, " "); i > 0 {
		cut = cut[:i]
	}
	return cut + "…"
}

// shortName cuts a long name down for a small place.
func shortName(name string) string { return excerpt(name, 16) }
