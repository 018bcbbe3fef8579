package reference

import (
	"cmp"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/reference"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/multi"
)

const multiPart = "The Multi"

// pageIndex holds the pages of both games.
type pageIndex struct {
	rules *guild.Ruleset
	multi multi.Rules
	pages []reference.Page
}

// update words the pages afresh if either game's rules have changed, and reports whether they had.
func (x *pageIndex) update(rules *guild.Ruleset, m multi.Rules) bool {
	if rules == x.rules && m == x.multi {
		return false
	}
	pages := reference.Pages(rules)
	first := slices.IndexFunc(pages, func(p reference.Page) bool { return p.Talent != "" })
	talents := pages[first:]
	slices.SortStableFunc(talents,
		func(a, b reference.Page) int { return cmp.Compare(strings.ToLower(a.Title), strings.ToLower(b.Title)) })
	x.rules, x.multi = rules, m
	x.pages = slices.Concat([]reference.Page{
		{ID: topic.Contents, Part: "Both games", Title: "Contents",
			Lead: "The rules of both games in brief, with this campaign's figures."},
		{ID: topic.Rulings, Part: "Both games", Title: "All the rulings",
			Lead: "What Guildhall decides where a book is garbled, silent or in two minds."},
	}, pages[:first], multiPages(m), talents)
	return true
}

func (x *pageIndex) page(id topic.ID) *reference.Page {
	if i := slices.IndexFunc(x.pages, func(p reference.Page) bool { return p.ID == id }); i >= 0 {
		return &x.pages[i]
	}
	return nil
}

func (x *pageIndex) search(query string) []reference.Hit { return reference.Search(x.pages, query) }

// rulingOnPage is a ruling and the first page that has it.
type rulingOnPage struct {
	reference.Ruling
	page topic.ID
}

// rulings lists each ruling once, by its number.
func (x *pageIndex) rulings() (all []rulingOnPage) {
	for _, p := range x.pages {
		for _, r := range p.Rulings {
			if !slices.ContainsFunc(all, func(have rulingOnPage) bool { return have.Number == r.Number }) {
				all = append(all, rulingOnPage{r, p.ID})
			}
		}
	}
	slices.SortFunc(all, func(a, b rulingOnPage) int {
		const series = "RTM"
		return cmp.Or(strings.IndexByte(series, a.Number[0])-strings.IndexByte(series, b.Number[0]),
			len(a.Number)-len(b.Number), cmp.Compare(a.Number, b.Number))
	})
	return all
}

// multiTopics matches the sections of The Multi's summary, in order.
var multiTopics = []struct {
	id   topic.ID
	lead string
}{
	{topic.MultiCharacters, "Three pools, and no hit points."},
	{topic.MultiActions, "Every die is bought with a point of yourself."},
	{topic.MultiResisting, "Defending costs your next turn."},
	{topic.MultiTriples, "Three of a kind on three dice."},
	{topic.MultiScenarios, "Tests of the mind cut deeper than blows."},
	{topic.MultiRest, "How pools refill, and how they grow."},
}

func multiPages(rules multi.Rules) (pages []reference.Page) {
	printed := multi.BookRules().Summary()
	for i, section := range rules.Summary() {
		p := reference.Page{ID: multiTopics[i].id, Part: multiPart, Title: section.Title,
			Lead: multiTopics[i].lead, Aliases: "multi 3d6"}
		for j, clause := range section.Clauses {
			cell := reference.Cell{Text: clause.Text, House: clause.House}
			if book := printed[i].Clauses[j].Text; clause.House {
				cell.Book = book
			}
			if clause.Ruling == "" || clause.House {
				p.Paragraphs = append(p.Paragraphs, cell)
			}
			if doubt := multi.RulingOf(clause.Ruling); clause.Ruling != "" {
				p.Rulings = append(p.Rulings, reference.Ruling{Number: clause.Ruling,
					Title: doubt.Title, Text: cmp.Or(cell.Book, cell.Text), Book: doubt.Book})
			}
		}
		for _, other := range multiTopics {
			if other.id != p.ID {
				p.See = append(p.See, other.id)
			}
		}
		pages = append(pages, p)
	}
	return pages
}
