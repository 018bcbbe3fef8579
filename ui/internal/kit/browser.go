package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Browser is the usual screen: a searchable list, and the detail beside it.
type Browser struct {
	Composite
	Search *Entry
	// Side is the list's column, which a screen hides when it needs the whole width.
	Side   *fyne.Container
	detail *fyne.Container
}

// NewBrowser lays out a list under its title and search field. tools, such as a New button and filters,
// go between the two. searched is called as the GM types, and the arrows then steer the list.
func NewBrowser(title string, list *List, searched func(query string), tools ...fyne.CanvasObject) *Browser {
	b := &Browser{Search: NewEntry("Search", searched), detail: container.NewStack()}
	b.Search.Scratch, b.Search.OnKey, b.Search.ActionItem = true, list.Steer, NewIcon(theme.SearchIcon(), Ink)
	head := Column(append([]fyne.CanvasObject{Title(title).Sized(22), b.Search}, tools...)...)
	column := Border(Inset(10, head), nil, nil, nil, InsetXY(4, 0, list))
	b.Side = Border(nil, nil, nil, widget.NewSeparator(), AtLeast(250, 0, column))
	b.Compose(b, Border(nil, nil, b.Side, nil, b.detail))
	return b
}

// SetDetail shows something beside the list.
func (b *Browser) SetDetail(detail fyne.CanvasObject) {
	if len(b.detail.Objects) == 0 || b.detail.Objects[0] != detail {
		Replace(b.detail, detail)
	}
}

// ShowSide shows or hides the list's column.
func (b *Browser) ShowSide(shown bool) {
	if b.Side.Visible() != shown {
		b.Side.Hidden = !shown
		whole := b.content.(*fyne.Container)
		Replace(whole, whole.Objects...)
	}
}
