package search

import (
	"cmp"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
)

// Key is what a list is sorted by.
type Key string

// The keys. By name, the best matches for the text come first.
const (
	ByName    Key = ""
	ByTier    Key = "Tier"
	ByAttack  Key = "Attack"
	ByDefense Key = "Defense"
	ByHP      Key = "HP"
	ByDamage  Key = "Damage"
)

// Order is a key and a direction.
type Order struct {
	Key        Key
	Descending bool
}

// Query asks for the creatures that have every word of Text. A zero field lets all through.
type Query struct {
	Text    string
	Tier    int
	Class   guild.Kind
	Setting string
	// Mine leaves out the bestiary's untouched creatures.
	Mine bool
	// Exact forgives no typos.
	Exact bool
	Order Order
}

// Only this many words of a query count, so that a pasted page cannot stall the list.
const maxTerms = 8

// Find answers a query. Typos are forgiven only when the text as typed finds nothing.
func (x *Index) Find(q Query) []*Entry {
	text := strings.TrimSpace(record.Fold(q.Text))
	terms := slices.Collect(wordsOf(text))
	terms = terms[:min(len(terms), maxTerms)]
	found := x.find(q, text, terms, false)
	if len(found) == 0 && len(terms) > 0 && !q.Exact {
		found = x.find(q, text, terms, true)
	}
	return found
}

// The lower the rank, the better the match: the name begins with the text, then by where its worst word is.
const (
	nameBegins = iota
	inName
	inLabels
	inText
	absent
)

func (x *Index) find(q Query, text string, terms []string, forgiving bool) []*Entry {
	hits := make([][]bool, len(terms))
	for i, term := range terms {
		hits[i] = x.matching(term, forgiving)
	}
	var ranked [absent][]*Entry
	var unlikely []*Entry
	for _, e := range x.inOrder(q.Order) {
		// Text that is all punctuation has no words, and can only be part of a name.
		if !q.admits(e) || len(terms) == 0 && !strings.Contains(e.folded, text) {
			continue
		}
		rank := e.rank(hits)
		if rank == absent {
			continue
		}
		// Some word of a long text is near to almost anything, so a guess looks there last.
		if forgiving && rank == inText {
			unlikely = append(unlikely, e)
			continue
		}
		if q.Order.Key != ByName || strings.HasPrefix(e.folded, text) {
			rank = nameBegins
		}
		ranked[rank] = append(ranked[rank], e)
	}
	if found := slices.Concat(ranked[:]...); len(found) > 0 {
		return found
	}
	return unlikely
}

func (q *Query) admits(e *Entry) bool {
	return (q.Tier == 0 || q.Tier == e.Tier) && (q.Class == "" || q.Class == e.Class) &&
		(q.Setting == "" || record.SameName(q.Setting, e.Setting)) &&
		(!q.Mine || e.Origin != bestiary.Untouched)
}

func (e *Entry) rank(hits [][]bool) int {
	rank := inName
	for _, hit := range hits {
		switch at := int32(slices.IndexFunc(e.words, func(w int32) bool { return hit[w] })); {
		case at < 0:
			return absent
		case at >= e.text:
			rank = inText
		case at >= e.labels:
			rank = max(rank, inLabels)
		}
	}
	return rank
}

func (x *Index) inOrder(o Order) []*Entry {
	if o == (Order{}) {
		return x.entries
	}
	if x.sorted != nil && x.sortedBy == o {
		return x.sorted
	}
	type keyed struct {
		value float64
		place int
	}
	keys := make([]keyed, len(x.entries))
	for i, e := range x.entries {
		keys[i] = keyed{e.value(o.Key, i), i}
		if o.Descending {
			keys[i].value *= -1
		}
	}
	slices.SortFunc(keys, func(a, b keyed) int { return cmp.Or(cmp.Compare(a.value, b.value), a.place-b.place) })
	x.sorted, x.sortedBy = make([]*Entry, len(keys)), o
	for i, k := range keys {
		x.sorted[i] = x.entries[k.place]
	}
	return x.sorted
}

func (e *Entry) value(k Key, place int) float64 {
	switch k {
	case ByTier:
		return float64(e.Tier)
	case ByAttack:
		return float64(e.Attack)
	case ByDefense:
		return float64(e.Defense)
	case ByHP:
		return float64(e.HP)
	case ByDamage:
		return e.Damage.Mean()
	}
	return float64(place)
}
