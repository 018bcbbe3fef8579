// Package find searches the names and text of everything that a GM has written.
package find

import (
	"slices"
	"strings"

	"guildhall/core/prose"
	"guildhall/core/record"
)

// Passage is a document, or a part of one that can be opened by itself, such as a scene or an NPC.
type Passage struct {
	// Kind is what a GM calls it: "hero", "npc", "scene". Within names what it is a part of, if anything.
	Kind, Title, Within string
	// Document holds it. At is where to open it: the document's ID, or one that its screen knows.
	Document record.Entry
	At       record.ID
	// Text has a paragraph on each line. With Names, it is Markdown.
	Text  string
	Names *prose.Names

	foldedTitle, folded string
}

// Index is passages that are ready to be searched.
type Index []Passage

// NewIndex keeps the list that it is given.
func NewIndex(passages []Passage) Index {
	for i := range passages {
		p := &passages[i]
		p.foldedTitle = record.Fold(p.Title)
		p.folded = p.foldedTitle + "\n" + record.Fold(p.Text)
	}
	return passages
}

// Hit is a passage that holds every word asked for, with the part of its text that shows why.
type Hit struct {
	*Passage
	Excerpt string
}

// How well a passage matches, best first.
const (
	wholeTitle = iota
	titleStart
	inTitle
	asPhrase
	inText
	ranks
)

// Search finds at most limit passages that hold every word of a query, ignoring case and accents. Names come before
// text, and among equals the earlier index comes first.
func Search(query string, limit int, indexes ...Index) (hits []Hit) {
	words := strings.Fields(record.Fold(query))
	if len(words) == 0 {
		return nil
	}
	var ranked [ranks][]*Passage
	phrase := strings.Join(words, " ")
	for _, index := range indexes {
		for i := range index {
			p, rank := &index[i], inText
			switch {
			case p.foldedTitle == phrase:
				rank = wholeTitle
			case strings.HasPrefix(p.foldedTitle, phrase):
				rank = titleStart
			case holdsAll(p.foldedTitle, words):
				rank = inTitle
			case len(ranked[asPhrase]) >= limit || !holdsAll(p.folded, words):
				continue
			case strings.Contains(p.folded, phrase):
				rank = asPhrase
			}
			if len(ranked[rank]) < limit {
				ranked[rank] = append(ranked[rank], p)
			}
		}
	}
	all := slices.Concat(ranked[:]...)
	for _, p := range all[:min(len(all), limit)] {
		hits = append(hits, Hit{p, p.excerpt(phrase, words)})
	}
	return hits
}

func holdsAll(text string, words []string) bool {
	for _, word := range words {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}
