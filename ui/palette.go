package ui

import (
	"errors"
	"strings"

	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
)

const paletteDocuments = 40

// kindOf finds the section that shows a kind of document.
func kindOf(id record.Kind) (kit.Section, kind) {
	for _, section := range sections() {
		for _, k := range section.kinds {
			if k.id == id {
				return section.id, k
			}
		}
	}
	return "", kind{id, string(id), string(id)}
}

func (s *shell) showPalette() {
	var actions []kit.Option
	for _, a := range s.allActions() {
		where := s.menuTitle(a.Menu)
		if a.Menu == kit.ScreenMenu {
			where = a.section.Title()
		}
		if a.Available() {
			item := kit.Item{Title: a.Title, Detail: where, Aside: a.Key.String()}
			actions = append(actions, kit.Option{Item: item, Pick: func() { s.run(a) }})
		}
	}
	findAction, findTopic := kit.Matching(actions), s.topics()
	s.host.Pick("Find anything", "An action, Hero, creature, Talent or rule", func(query string) []kit.Option {
		if strings.TrimSpace(query) == "" {
			return actions
		}
		topics := findTopic(query)
		for i := range topics {
			// A rule is asked for by its number or its words, as in "R1" or "flank".
			topics[i].Keywords = topics[i].Detail
		}
		return bestFirst(query, findAction(query), s.findDocuments(query), topics)
	})
}

func (s *shell) findDocuments(query string) (options []kit.Option) {
	entries, err := s.lib.Search(query, paletteDocuments)
	shipped, shippedErr := library.Creatures(s.lib).Unstored(query)
	s.host.Fail(errors.Join(err, shippedErr))
	for _, e := range append(entries, shipped...) {
		if section, k := kindOf(e.Kind); section != "" {
			item := kit.Item{Title: e.Title, Detail: wording.Capital(k.one)}
			options = append(options, kit.Option{Item: item, Pick: func() { s.Go(section, e.ID) }})
		}
	}
	return options
}

// bestFirst puts whole names first, then those that begin with the query, then those that hold it, then the rest.
func bestFirst(query string, groups ...[]kit.Option) (sorted []kit.Option) {
	query = record.Fold(strings.TrimSpace(query))
	var ranks [4][]kit.Option
	for _, group := range groups {
		for _, o := range group {
			rank, title := 3, strings.TrimSuffix(record.Fold(o.Title), "...")
			switch {
			case title == query:
				rank = 0
			case strings.HasPrefix(title, query):
				rank = 1
			case record.Matches(title, query):
				rank = 2
			}
			ranks[rank] = append(ranks[rank], o)
		}
	}
	for _, rank := range ranks {
		sorted = append(sorted, rank...)
	}
	return sorted
}
