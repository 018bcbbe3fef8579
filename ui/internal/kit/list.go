package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/face"
	"guildhall/core/record"
)

// Item is what one row of a List says. Only Title is needed.
type Item struct {
	Title  string
	Detail string // a second, quiet line
	Aside  string // at the right: a level, a key
	// Face is drawn at the left, unless it is zero. A Picture takes its place in a List that has a Host.
	Face    face.Face
	Picture record.PictureID
}

// List is a list of any length with one row selected. Arrows move the selection and Enter activates it.
type List struct {
	widget.List
	// OnActivated is called by Enter, which otherwise goes to the dialog or screen.
	OnActivated func(i int)
	// OnTapped is called by a click on any row, even the one that is selected.
	OnTapped func(i int)
	// Host loads the pictures of items, and may be nil if they have none.
	Host *Host

	selected int
	quiet    bool
}

type itemRow struct {
	Composite
	title, detail, aside *Text
	portrait             *Portrait
	tapped               func()
}

func (r *itemRow) Tapped(*fyne.PointEvent) { r.tapped() }

// NewList makes a list whose rows have one line, or two if detailed. picked is called when the GM selects one.
func NewList(detailed bool, length func() int, item func(i int) Item, picked func(i int)) *List {
	l := &List{selected: -1}
	l.Length, l.HideSeparators = length, true
	l.CreateItem = func() fyne.CanvasObject {
		r := &itemRow{title: Line(""), detail: Line("").Sized(12).Toned(Muted),
			aside: Word("").Sized(12).Bold().Toned(Brass)}
		r.title.Face, r.detail.Hidden = BoldIf(detailed), !detailed
		// The portrait is no taller than the text, so that rows are of one height with or without it.
		r.portrait = NewPortrait(&Host{}, 16, "", "")
		if detailed {
			r.portrait.side = 32
		}
		text := Stretch(Spaced(0, Row(Stretch(r.title), r.aside), r.detail))
		r.Compose(r, InsetXY(Gap, 4, Row(r.portrait, text)))
		r.portrait.Hide()
		return r
	}
	l.UpdateItem = func(i int, o fyne.CanvasObject) {
		if i >= length() {
			return
		}
		r, it := o.(*itemRow), item(i)
		r.tapped = func() { l.tap(i) }
		faced := it.Face != face.Face{}
		relaid := r.aside.Text != it.Aside || faced != r.portrait.Visible()
		if l.Host == nil {
			it.Picture = ""
		} else {
			r.portrait.host = l.Host
		}
		r.portrait.SetFace(it.Face).Set(it.Title, it.Picture)
		ShowIf(r.portrait, faced)
		r.title.Set(it.Title)
		r.detail.Set(it.Detail)
		if r.aside.Set(it.Aside); relaid {
			r.Refresh()
		}
	}
	l.OnSelected = func(i int) {
		l.selected = i
		if !l.quiet && picked != nil {
			picked(i)
		}
	}
	l.ExtendBaseWidget(l)
	return l
}

func (l *List) tap(i int) {
	l.Select(i)
	if l.OnTapped != nil {
		l.OnTapped(i)
	} else if c := canvasOf(l); c != nil {
		c.Focus(l)
	}
}

// Selected is the selected row, or -1.
func (l *List) Selected() int { return l.selected }

// Set selects a row, or none for -1, without calling back.
func (l *List) Set(i int) {
	l.quiet = true
	defer func() { l.quiet = false }()
	if i < 0 || i >= l.Length() {
		l.selected = -1
		l.UnselectAll()
		return
	}
	l.Select(i)
}

// Resize implements fyne.CanvasObject. A row selected before the list had any height was scrolled out of sight.
func (l *List) Resize(size fyne.Size) {
	first := l.Size().Height <= 0 && size.Height > 0
	l.List.Resize(size)
	if first && l.selected >= 0 {
		l.ScrollToTop()
		l.ScrollTo(l.selected)
	}
}

// Steer moves the selection for Up, Down, Page Up and Page Down, and reports whether the key was one of them.
// A search field's OnKey can be this, so that the list follows while the GM types.
func (l *List) Steer(key *fyne.KeyEvent) bool {
	by, ok := stepFor(key, 1, 10)
	if ok && l.Length() > 0 {
		l.Select(min(max(l.selected+by, 0), l.Length()-1))
	}
	return ok
}

// FocusGained implements fyne.Focusable. Fyne's would scroll to a highlight that is not the selection.
func (l *List) FocusGained() {
	if l.selected >= 0 && l.selected < l.Length() {
		l.Highlight(l.selected)
	}
	l.List.FocusGained()
}

// TypedRune implements fyne.Focusable.
func (l *List) TypedRune(r rune) { passRune(l, r) }

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(key *fyne.KeyEvent) {
	switch {
	case l.Steer(key):
		if l.selected >= 0 {
			l.Highlight(l.selected)
		}
	case IsEnter(key) && l.OnActivated != nil && l.selected >= 0:
		l.OnActivated(l.selected)
	default:
		PassKey(l, key)
	}
}
