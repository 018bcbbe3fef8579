package kit

import (
	"slices"

	"guildhall/core/record"
)

// Option is one thing that Pick offers.
type Option struct {
	Item
	Pick func()
	// Keywords name it as well as its title does.
	Keywords string
}

// Matching searches a fixed list of options by title and detail.
func Matching(options []Option) func(query string) []Option {
	return func(query string) (found []Option) {
		var byDetail []Option
		for _, o := range options {
			if record.Matches(o.Title, query) {
				found = append(found, o)
			} else if record.Matches(o.Title+" "+o.Detail, query) {
				byDetail = append(byDetail, o)
			}
		}
		return append(found, byDetail...)
	}
}

// Pick asks for one of many things: type to narrow them, then Enter or a click.
// Only an option that the text names is preselected; a looser match must be chosen.
func (h *Host) Pick(title, placeholder string, search func(query string) []Option) {
	var d *Dialog
	options := search("")
	choose := func(i int) {
		if i >= 0 && i < len(options) {
			d.Close()
			options[i].Pick()
		}
	}
	list := NewList(true, func() int { return len(options) }, func(i int) Item { return options[i].Item }, nil)
	list.OnActivated, list.OnTapped = choose, choose
	nothing := Caption("")
	query := NewEntry(placeholder, func(text string) {
		options = search(text)
		named := slices.IndexFunc(options, func(o Option) bool { return record.Names(o.Title+" "+o.Keywords, text) })
		switch {
		case len(options) == 0:
			nothing.Set("Nothing matches.")
		case named < 0:
			nothing.Set("Nothing has that name. Choose one of these with the arrow keys or a click.")
		default:
			nothing.Set("")
		}
		d.Content.Refresh() // to make room for the caption
		list.Set(-1)
		list.ScrollToTop()
		list.Set(named)
	})
	query.OnKey, query.OnSubmitted = list.Steer, func(string) { choose(list.Selected()) }
	d = h.Open(&Dialog{Title: title, Width: 560, Height: 520, Dismiss: "Cancel", Focus: query,
		Content: Border(Column(query, nothing), nil, nil, nil, list)})
	list.Set(0)
}
