package heroes

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// entryKind is what differs between Talents, archetypes and species.
type entryKind[T any] struct {
	one string
	// book returns the game's entries, which have no ID.
	book  func(own []T) []T
	blank func() T
	name  func(*T) *string
	item  func(*T) kit.Item
	words func(*T) string
	// card shows an entry as it reads, and fields edit one of the GM's own.
	card   func(*T) []fyne.CanvasObject
	fields func(form.Fields[T]) []fyne.CanvasObject
}

// entryList is a searchable list of one kind, with the selected entry beside it.
type entryList[T any, P record.Of[T]] struct {
	entryKind[T]
	host   *kit.Host
	stored record.Shelf[T]
	editor *kit.Editor[T, P]

	all, found []T
	selected   T
	search     *kit.Entry
	list       *kit.List
	detail     *fyne.Container
	content    fyne.CanvasObject
	view       *form.View
	nameField  *kit.Entry
}

func newEntryList[T any, P record.Of[T]](host *kit.Host, stored record.Shelf[T], k entryKind[T]) *entryList[T, P] {
	s := &entryList[T, P]{entryKind: k, host: host, stored: stored, detail: container.NewStack()}
	s.editor = kit.NewEditor[T, P](host, stored, s.edited)
	s.list = kit.NewList(true, func() int { return len(s.found) }, s.row, func(i int) { s.open(s.found[i]) })
	s.search = kit.NewEntry("Search the catalogue", func(string) { s.narrow() })
	s.search.Scratch, s.search.OnKey = true, s.list.Steer
	tools := kit.Inset(10, kit.Column(s.search, kit.NewButton("New "+k.one, theme.ContentAddIcon(), s.add)))
	s.content = kit.Border(nil, nil,
		kit.AtLeast(250, 0, kit.Border(tools, nil, nil, nil, kit.InsetXY(4, 0, s.list))), nil, s.detail)
	return s
}

func idOf[T any, P record.Of[T]](doc *T) record.ID { return P(doc).Head().ID }

func (s *entryList[T, P]) row(i int) kit.Item {
	item := s.item(&s.found[i])
	item.Title = cmp.Or(strings.TrimSpace(item.Title), "Unnamed "+s.one)
	if idOf[T, P](&s.found[i]) != "" {
		item.Detail = strings.TrimSuffix("Yours · "+item.Detail, " · ")
	}
	return item
}

func (s *entryList[T, P]) same(a, b *T) bool {
	return idOf[T, P](a) == idOf[T, P](b) && (idOf[T, P](a) != "" || *s.name(a) == *s.name(b))
}

func (s *entryList[T, P]) show() fyne.CanvasObject {
	own, err := s.stored.All()
	s.host.Fail(err)
	book := slices.Clone(s.book(own))
	slices.SortFunc(book, func(a, b T) int { return record.CompareTitles(*s.name(&a), *s.name(&b)) })
	s.all = slices.Concat(own, book)
	s.narrow()
	return s.content
}

func (s *entryList[T, P]) narrow() {
	var byName, byText []T
	for _, e := range s.all {
		if record.Matches(*s.name(&e), s.search.Text) {
			byName = append(byName, e)
		} else if record.Matches(s.words(&e), s.search.Text) {
			byText = append(byText, e)
		}
	}
	s.found = slices.Concat(byName, byText)
	at := 0
	if s.search.Text == "" {
		at = max(slices.IndexFunc(s.found, func(e T) bool { return s.same(&e, &s.selected) }), 0)
	}
	s.list.Refresh()
	s.list.Set(at)
	if len(s.found) == 0 {
		s.editor.Close()
		kit.Replace(s.detail, kit.Empty(theme.SearchIcon(), "Nothing matches",
			"Try fewer words, or make it yourself.", kit.NewButton("New "+s.one, nil, s.add)))
		return
	}
	s.open(s.found[at])
}

func (s *entryList[T, P]) open(entry T) {
	s.selected, s.view = entry, &form.View{}
	if idOf[T, P](&entry) == "" {
		s.editor.Close()
		copyIt := kit.NewButton("Make my own from this", theme.ContentCopyIcon(),
			func() { s.create(entry, *s.name(&entry)+" (mine)") })
		kit.Replace(s.detail, kit.Scrolling(kit.Card("", s.card(&entry)...), kit.Row(copyIt)))
		return
	}
	s.editor.Open(entry)
	f := form.For(s.host, s.editor.Doc, s.editor.Edit).In(s.view)
	s.nameField = f.Words("Name", 1, s.name)
	card := kit.Column()
	s.view.Watch(func() { kit.Replace(card, s.card(s.editor.Doc())...) })
	remove := kit.NewButton("Delete", theme.DeleteIcon(), func() {
		kit.Discard(s.host, s.stored, P(s.editor.Doc()).Title(), []record.ID{idOf[T, P](&entry)}, func() { s.show() })
	})
	kit.Replace(s.detail, kit.Border(nil, nil, nil,
		kit.AtLeast(330, 0, kit.Scrolling(kit.Framed(kit.Brass, kit.Inset(12, card)), kit.Row(remove))),
		kit.Scrolling(append([]fyne.CanvasObject{kit.Field("Name", s.nameField)}, s.fields(f)...)...)))
}

func (s *entryList[T, P]) edited() {
	doc := s.editor.Doc()
	for _, list := range [][]T{s.all, s.found} {
		if i := slices.IndexFunc(list, func(e T) bool { return s.same(&e, doc) }); i >= 0 {
			list[i] = *doc
		}
	}
	s.list.Refresh()
	s.view.Update()
}

func (s *entryList[T, P]) add() { s.create(s.blank(), "New "+s.one) }

func (s *entryList[T, P]) create(entry T, name string) {
	*s.name(&entry) = name
	if s.host.Fail(s.stored.Put(&entry)) {
		return
	}
	s.selected = entry
	s.search.Set("")
	s.show()
	s.host.Focus(s.nameField)
	s.nameField.SelectAll()
}

func (s *entryList[T, P]) find(want record.ID) bool {
	entry, err := s.stored.Get(want)
	if err == nil {
		s.selected = entry
		s.search.Set("")
	}
	return err == nil
}

func (s *entryList[T, P]) focusSearch() { s.host.Focus(s.search) }
func (s *entryList[T, P]) Undo()        { s.editor.Undo() }
func (s *entryList[T, P]) Redo()        { s.editor.Redo() }
