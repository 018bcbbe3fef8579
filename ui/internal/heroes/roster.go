package heroes

import (
	"context"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// roster is the library's Heroes, and those of them that the search finds.
type roster struct {
	shelf      record.Shelf[hero.Hero]
	all, found []*hero.Hero
	query      string
	stamp      int64
	loaded     bool
	preloaded  *roster // read in the background, and not yet on show
}

// prepare loads in the background, unless the screen gets there first.
func (r *roster) prepare(host *kit.Host) {
	ahead := roster{shelf: r.shelf}
	kit.Start(host, &kit.Latest{}, func(context.Context) (*roster, error) {
		pregen.Builtin()
		return &ahead, ahead.load()
	}, func(ahead *roster, err error) {
		if err == nil && !r.loaded {
			r.preloaded = ahead
		}
	})
}

// load reads the shelf again if it has changed.
func (r *roster) load() error {
	if r.preloaded != nil {
		*r = *r.preloaded
	}
	stamp, err := r.shelf.Stamp()
	if err != nil || r.loaded && stamp == r.stamp {
		return err
	}
	heroes, err := r.shelf.All()
	if err != nil {
		return err
	}
	r.all, r.stamp, r.loaded = pointers(heroes), stamp, true
	r.search(r.query)
	return nil
}

func (r *roster) search(query string) {
	r.query = query
	r.found = slices.DeleteFunc(slices.Clone(r.all),
		func(h *hero.Hero) bool { return query != "" && !record.Matches(h.Keywords(), query) })
}

// put takes in an edit. The row stays where it is, so that the list does not jump while a name is typed.
func (r *roster) put(h *hero.Hero) {
	edited := h.Clone()
	if old := r.get(h.ID); old != nil {
		*old = edited
	} else if h.ID != "" {
		r.all, r.found = append(r.all, &edited), append(r.found, &edited)
	}
}

func (r *roster) get(id record.ID) *hero.Hero {
	if i := slices.IndexFunc(r.all, func(h *hero.Hero) bool { return h.ID == id }); i >= 0 {
		return r.all[i]
	}
	return nil
}

func (r *roster) index(id record.ID) int {
	return slices.IndexFunc(r.found, func(h *hero.Hero) bool { return h.ID == id })
}

// first is who to show when no one was asked for: a Hero left half made, or else the first.
func (r *roster) first() *hero.Hero {
	if len(r.found) == 0 {
		return nil
	}
	return r.found[max(slices.IndexFunc(r.found, func(h *hero.Hero) bool { return h.Draft != nil }), 0)]
}

func (r *roster) item(rules *guild.Ruleset, i int) kit.Item {
	h := r.found[i]
	item := kit.Item{Title: h.Title(), Detail: h.Summary(rules), Face: h.Face(), Picture: h.Portrait}
	switch {
	case h.Draft != nil:
		item.Aside = "Draft"
	case h.Dead:
		item.Aside = "Dead"
	case h.Due(rules):
		item.Aside = "Level up"
	case len(h.Problems(rules)) > 0:
		item.Aside = "Check"
	}
	return item
}

func pointers(heroes []hero.Hero) []*hero.Hero {
	list := make([]*hero.Hero, len(heroes))
	for i := range heroes {
		list[i] = &heroes[i]
	}
	return list
}
