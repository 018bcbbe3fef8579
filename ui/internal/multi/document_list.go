package multi

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// documentList is a searchable list of documents, with the selected one shown beside it.
type documentList[T any, P record.Of[T]] struct {
	browser *kit.Browser
	list    *kit.List
	text    func(*T) string // what a search looks through
	picked  func(*T)        // nil when there is nothing to select

	all      []T
	shown    []int
	selected record.ID
}

func newDocumentList[T any, P record.Of[T]](
	title string, item func(*T) kit.Item, text func(*T) string, picked func(*T), tools ...fyne.CanvasObject,
) *documentList[T, P] {
	x := &documentList[T, P]{text: text, picked: picked}
	x.list = kit.NewList(true, func() int { return len(x.shown) },
		func(i int) kit.Item { return item(&x.all[x.shown[i]]) },
		func(i int) { x.pick(&x.all[x.shown[i]]) })
	x.browser = kit.NewBrowser(title, x.list, func(string) {
		if x.filter(); x.list.Selected() < 0 && len(x.shown) > 0 {
			x.list.Select(0)
		}
	}, tools...)
	return x
}

func (x *documentList[T, P]) find(id record.ID) int {
	return slices.IndexFunc(x.all, func(doc T) bool { return P(&doc).Head().ID == id })
}

// load replaces the documents and selects id, or else what was selected, or else the first.
func (x *documentList[T, P]) load(all []T, id record.ID) {
	x.all = all
	if id != "" {
		x.selected = id
		x.browser.Search.Set("")
	}
	if len(all) == 0 {
		x.selected = ""
		x.picked(nil)
	} else {
		x.pick(&all[max(x.find(x.selected), 0)])
	}
	x.filter()
}

func (x *documentList[T, P]) pick(doc *T) {
	x.selected = P(doc).Head().ID
	x.picked(doc)
}

// update keeps a row in step with an edit, without moving it from under the pointer.
func (x *documentList[T, P]) update(doc *T) {
	if i := x.find(P(doc).Head().ID); i >= 0 {
		x.all[i] = *doc
		if row := slices.Index(x.shown, i); row >= 0 {
			x.list.RefreshItem(row)
		}
	}
}

func (x *documentList[T, P]) filter() {
	x.shown = x.shown[:0]
	for i := range x.all {
		if query := x.browser.Search.Text; query == "" || record.Matches(x.text(&x.all[i]), query) {
			x.shown = append(x.shown, i)
		}
	}
	x.list.Set(slices.Index(x.shown, x.find(x.selected)))
	x.list.Refresh()
}
