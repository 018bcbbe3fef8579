package reference

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
)

// Page is one topic of the reference.
type Page struct {
	ID    topic.ID
	Part  string
	Title string
	// Lead says in a line what the page is about.
	Lead       string
	Paragraphs []Cell
	Tables     []Table
	Rulings    []Ruling
	See        []topic.ID
	// Chapter is where house rules change its figures, and Talent whose figures they are. Either may be empty.
	Chapter houserule.Chapter
	Talent  guild.TalentID
	// Aliases are other words that a GM might look it up by.
	Aliases string
}

// Pages is the whole of Multiverse Adventurers Guild in reading order, ending with a page for each Talent.
func Pages(r *guild.Ruleset) []Page {
	pages, book := pagesOf(r), pagesOf(books()[r.Preset])
	changed := houserule.Differences(r)
	for i := range pages {
		// The GM's own Talents come last, and have no page in the book.
		if i < len(book) {
			pages[i].compare(&book[i])
		}
		for j := range pages[i].Rulings {
			pages[i].Rulings[j].overrule(changed)
		}
	}
	return pages
}

func pagesOf(r *guild.Ruleset) (pages []Page) {
	for _, part := range []struct {
		title string
		pages []func(*guild.Ruleset) Page
	}{
		{"The game", []func(*guild.Ruleset) Page{guildPage, runningPage, editionsPage}},
		{"Rolls", []func(*guild.Ruleset) Page{basicRollPage, complexPage, opposedPage, assistingPage}},
		{"Heroes", []func(*guild.Ruleset) Page{makingPage, scoresPage, defensePage, hitPointsPage,
			levelsPage, experiencePage, talentsPage, weaponsPage, equipmentPage}},
		{"Combat", []func(*guild.Ruleset) Page{initiativePage, turnPage, attacksPage, conditionsPage,
			movementPage, areasPage, healingPage, dyingPage}},
		{"Creatures", []func(*guild.Ruleset) Page{
			creaturesPage, abilitiesPage, minionsPage, benchmarksPage, difficultyPage}},
		{"The campaign", []func(*guild.Ruleset) Page{payPage, pricesPage, identitiesPage,
			treasurePage, proxiesPage, vehiclesPage, chasesPage}},
	} {
		for _, write := range part.pages {
			p := write(r)
			p.Part = part.title
			pages = append(pages, p)
		}
	}
	for i := range r.Talents.Catalogue {
		pages = append(pages, talentPage(r, &r.Talents.Catalogue[i]))
	}
	return pages
}

func (p *Page) compare(book *Page) {
	for i := range min(len(p.Paragraphs), len(book.Paragraphs)) {
		p.Paragraphs[i].compare(book.Paragraphs[i])
	}
	for i := range min(len(p.Tables), len(book.Tables)) {
		p.Tables[i].compare(book.Tables[i])
	}
}

// HasHouseRule reports whether anything on the page differs from the book.
func (p *Page) HasHouseRule() bool {
	return slices.ContainsFunc(p.Paragraphs, func(c Cell) bool { return c.House }) ||
		slices.ContainsFunc(p.Tables, Table.HasHouseRule) ||
		slices.ContainsFunc(p.Rulings, func(r Ruling) bool { return len(r.House) > 0 })
}

func (p *Page) say(format string, args ...any) {
	p.Paragraphs = append(p.Paragraphs, Cell{Text: fmt.Sprintf(format, args...)})
}

// lines is all that the page says below its title, a paragraph, row or ruling at a time.
func (p *Page) lines() []string {
	lines := []string{p.Lead}
	for _, t := range p.Tables {
		for _, row := range t.Rows {
			var cells []string
			for _, c := range row {
				cells = append(cells, c.Text)
			}
			lines = append(lines, strings.Join(cells, " · "))
		}
		lines = append(lines, t.Note.Text, t.Title+" "+strings.Join(t.Head, " · "))
	}
	for _, c := range p.Paragraphs {
		lines = append(lines, c.Text)
	}
	for _, r := range p.Rulings {
		lines = append(lines, r.Number+" "+r.Title+": "+r.Text, r.Book)
	}
	return lines
}

// Hit is a page that a search found, with the line that matched if it was not the title.
type Hit struct {
	Page *Page
	Line string
}

// Search finds the pages that hold every word of a query. Best come those named by it, then those with it in one
// of their terms, then in one line.
func Search(pages []Page, query string) []Hit {
	const (
		byName = iota
		byTitle
		byTerm
		byAlias
		byLine
		byPage
	)
	var ranks [byPage + 1][]Hit
	query = strings.TrimSpace(query)
	for i := range pages {
		p := &pages[i]
		add := func(rank int, line string) { ranks[rank] = append(ranks[rank], Hit{p, line}) }
		ruling := slices.IndexFunc(p.Rulings, func(r Ruling) bool { return strings.EqualFold(r.Number, query) })
		switch {
		case query == "" || record.Fold(p.Title) == record.Fold(query):
			add(byName, "")
			continue
		case ruling >= 0:
			add(byName, p.Rulings[ruling].Number+" "+p.Rulings[ruling].Title)
			continue
		case record.Matches(p.Title, query):
			add(byTitle, "")
			continue
		}
		lines := p.lines()
		term := slices.IndexFunc(lines,
			func(line string) bool { return strings.HasPrefix(record.Fold(line), record.Fold(query)) })
		line := slices.IndexFunc(lines, func(line string) bool { return record.Matches(line, query) })
		switch {
		case term >= 0:
			add(byTerm, lines[term])
		case record.Matches(p.Title+" "+p.Aliases, query):
			add(byAlias, "")
		case line >= 0:
			add(byLine, excerpt(lines[line], query))
		case record.Matches(p.Title+" "+p.Aliases+" "+strings.Join(lines, " "), query):
			add(byPage, "")
		}
	}
	return slices.Concat(ranks[:]...)
}

// excerpt starts a line just before the query's first word, so that a short row shows it.
func excerpt(line, query string) string {
	words := strings.Fields(line)
	at := slices.IndexFunc(words, func(word string) bool { return record.Matches(word, strings.Fields(query)[0]) })
	if at < 3 {
		return line
	}
	return "… " + strings.Join(words[at-1:], " ")
}
