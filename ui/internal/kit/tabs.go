package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Tab is one page of Tabs. Show is called each time that the page comes up, so it can build it or refresh it.
type Tab struct {
	Title string
	Show  func() fyne.CanvasObject
}

// Tabs shows one page at a time, and builds none until it is wanted.
type Tabs struct {
	Composite
	tabs      []Tab
	strip     *Segments[int]
	top, page *fyne.Container
}

// NewTabs shows the first page.
func NewTabs(tabs ...Tab) *Tabs {
	t := &Tabs{tabs: tabs, page: container.NewStack()}
	indexes := make([]int, len(tabs))
	for i := range indexes {
		indexes[i] = i
	}
	t.strip = NewSegments(indexes, func(i int) string { return tabs[i].Title }, 0, t.Select)
	for _, choice := range t.strip.choices {
		choice.Look = FlatLook
	}
	t.top = container.NewStack(InsetXY(Margin, 4, t.strip))
	t.Compose(t, Border(Spaced(0, t.top, widget.NewSeparator()), nil, nil, nil, t.page))
	t.Select(0)
	return t
}

// Select shows a page, afresh if it is already up.
func (t *Tabs) Select(i int) {
	t.strip.Set(i)
	Replace(t.page, t.tabs[i].Show())
}

// Selected is the page that is up.
func (t *Tabs) Selected() int { return t.strip.Value() }

// SetBeside keeps the titles to one line, and fills the rest of it.
func (t *Tabs) SetBeside(o fyne.CanvasObject) {
	Replace(t.top, Border(nil, nil, InsetXY(Margin, 4, t.strip.InLine()), nil, InsetXY(Margin, 0, o)))
}
