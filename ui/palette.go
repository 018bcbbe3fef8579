package ui

import (
	"cmp"
	"strings"

	"guildhall/core/find"
	"guildhall/core/record"
	"guildhall/core/wording"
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
	indexes, err := s.lib.Indexes()
	s.host.Fail(err)
	s.host.Pick("Find anything", "A name, words from any text, an action or a rule", func(query string) []kit.Option {
		if strings.TrimSpace(query) == "" {
			return actions
		}
		topics := findTopic(query)
		for i := range topics {
			// A rule is asked for by its number or its words, as in "R1" or "flank".
			topics[i].Keywords = topics[i].Detail
		}
		return bestFirst(query, findAction(query), s.findPassages(query, indexes), topics)
	})
}

// partNames are what Find calls the parts of a campaign whose kind is no plain word.
var partNames = map[string]string{"npc": "NPC", "thread": "Campaign"}

func (s *shell) findPassages(query string, indexes []find.Index) (options []kit.Option) {
	for _, hit := range find.Search(query, paletteDocuments, indexes...) {
		section, k := kindOf(hit.Document.Kind)
		if hit.Kind != string(k.id) {
			k.one = cmp.Or(partNames[hit.Kind], hit.Kind)
		}
		item := kit.Item{Title: hit.Title, Detail: hit.Excerpt, Aside: wording.Capital(k.one)}
		if hit.Within != "" {
			item.Title += " · " + hit.Within
		}
		options = append(options, kit.Option{Item: item, Keywords: hit.Excerpt, Pick: func() {
			if hit.At != hit.Document.ID {
				s.Go(section, hit.Document.ID) // which may be another campaign
			}
			s.Go(section, hit.At)
		}})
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
