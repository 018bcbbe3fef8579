// Package request turns one typed line, such as "3 goblins", into creatures for an encounter or a fight.
package request

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
	"guildhall/core/record"
)

// request is what a line asks for.
type request struct {
	Count   int // 0 if none was typed
	name    string
	Minions bool
}

var (
	countFirst = regexp.MustCompile(`(?i)^(\d{1,6})\s*[x×]?(?:\s+|$)`)
	countLast  = regexp.MustCompile(`(?i)\s[x×]\s*(\d{1,6})$`)
	minionWord = regexp.MustCompile(`(?i)(?:^|\s)minions?\b`)
)

func read(line string) (q request, err error) {
	q.name = strings.TrimSpace(line)
	for _, pattern := range []*regexp.Regexp{countFirst, countLast} {
		if m := pattern.FindStringSubmatch(q.name); m != nil {
			if q.Count, err = strconv.Atoi(m[1]); err != nil || q.Count < 1 || q.Count > encounter.MaxCount {
				return q, fmt.Errorf("add 1 to %d at a time", encounter.MaxCount)
			}
			q.name = pattern.ReplaceAllString(q.name, "")
			break
		}
	}
	q.Minions = minionWord.MatchString(q.name)
	q.name = strings.TrimSpace(minionWord.ReplaceAllString(q.name, ""))
	return q, nil
}

func (q request) groups(r *guild.Ruleset, c *creature.Creature) []encounter.Group {
	if !q.Minions && c.Class != guild.KindMinion {
		return []encounter.Group{encounter.NewGroup(r, c, q.Count)}
	}
	if q.Count == 0 {
		q.Count = encounter.UsualMinions(r)
	}
	return encounter.Minions(r, c, q.Count)
}

// Offer is the answer to a line: creatures of the compendium, best first, or else the one that it spells out.
type Offer struct {
	request
	Entries []*search.Entry
	// Sure says that the line names the first entry. Otherwise all are loose matches, and the GM must choose.
	Sure bool

	rules *guild.Ruleset
	// unstored are the first of the Entries, which are not the compendium's.
	unstored []creature.Creature
}

// Answer finds the creatures that a line may mean. Any of the NPCs whom it names comes first, unless it asks for
// several or is the whole name of a creature.
func Answer(
	r *guild.Ruleset, index *search.Index, compendium creature.Finder, line string, npcs ...creature.Creature,
) (Offer, error) {
	o, err := answer(r, index, compendium, line)
	if err != nil && !errors.Is(err, errNoMatch) || o.unstored != nil || o.name == "" || o.Count > 1 || o.Minions {
		return o, err
	}
	for _, npc := range slices.Backward(npcs) {
		if record.SameName(npc.Name, o.name) || record.Names(npc.Name, o.name) && !index.HasName(o.name) {
			o.offerFirst(npc)
			err = nil
		}
	}
	return o, err
}

func (o *Offer) offerFirst(c creature.Creature) {
	entry := &search.Entry{Name: c.Title(), Numbers: c.Numbers(o.rules), Class: c.Class, Face: c.FaceInUse(),
		Picture: c.Picture}
	o.Entries, o.unstored, o.Sure = slices.Insert(o.Entries, 0, entry), slices.Insert(o.unstored, 0, c), true
}

func answer(r *guild.Ruleset, index *search.Index, compendium creature.Finder, line string) (Offer, error) {
	q, err := read(line)
	if err != nil {
		return Offer{}, err
	}
	o := Offer{request: q, rules: r}
	if creature.IsShorthand(q.name) && !index.HasName(q.name) {
		c, err := creature.Parse(r, q.name)
		if err != nil {
			return Offer{}, err
		}
		if q.Count > 1 && c.IsUnique(r) { // its numbers may be a boss's, but the line asks for several
			c.Unique = new(false)
		}
		o.offerFirst(c)
		return o, nil
	}
	spellings := singulars(q.name)
	ranks := map[*search.Entry]int{}
	for _, exact := range []bool{true, false} {
		for _, text := range spellings {
			for _, e := range index.Find(search.Query{Text: text, Exact: exact}) {
				if _, seen := ranks[e]; !seen {
					ranks[e], o.Entries = q.rank(e, spellings), append(o.Entries, e)
				}
			}
		}
		if o.Entries != nil {
			slices.SortStableFunc(o.Entries, func(a, b *search.Entry) int { return ranks[a] - ranks[b] })
			o.Sure = ranks[o.Entries[0]] < loose
			o.preferCommon(compendium, ranks)
			return o, nil
		}
	}
	return o, errNoMatch
}

// preferCommon brings forward the first of the equally good matches that is not unique, so that "3 goblins" does not
// mean their king. A unique creature that the line names in full stays first.
func (o *Offer) preferCommon(compendium creature.Finder, ranks map[*search.Entry]int) {
	const mostRead = 8 // since it runs at every keystroke
	best := ranks[o.Entries[0]]
	for i, e := range o.Entries[:min(len(o.Entries), mostRead)] {
		if o.name == "" || ranks[e] != best {
			return
		}
		if c, err := compendium.Get(e.ID); err == nil && !c.IsUnique(o.rules) {
			copy(o.Entries[1:], o.Entries[:i])
			o.Entries[0] = e
			return
		}
	}
}

var errNoMatch = errors.New(
	"nothing in the compendium matches; add numbers, like Ogre +6/12/30, to make it on the spot")

var pluralEndings = [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}, {"men", "man"}}

// singulars returns a name as typed, and then what it may be the plural of.
func singulars(name string) []string {
	name = record.Fold(name)
	all := []string{name}
	for _, ending := range pluralEndings {
		if stem, ok := strings.CutSuffix(name, ending[0]); ok && len(stem+ending[1]) > 1 {
			all = append(all, stem+ending[1])
		}
	}
	return all
}

// How well a line names a creature. The gaps keep a base for minions from being the first answer to "3 goblins".
const (
	wholeName = 2 * iota
	wholeWords
	begun
	loose
)

// A singular must be a whole word, so that "bats" does not name the Battle Droid.
func (q request) rank(e *search.Entry, spellings []string) int {
	if q.name == "" {
		return wholeName
	}
	rank, words := loose, record.Words(e.Name)
	for i, text := range spellings {
		switch typed := record.Words(text); {
		case slices.Equal(typed, words):
			return wholeName
		case !record.Names(e.Name, text):
		case len(typed) > 0 && slices.Contains(words, typed[len(typed)-1]):
			rank = wholeWords
		case i == 0:
			rank = begun
		}
	}
	if e.Class == guild.KindMinion && !q.Minions {
		rank++
	}
	return rank
}

// Groups makes what the line asks for out of one of the entries.
func (o *Offer) Groups(compendium creature.Finder, entry int) ([]encounter.Group, error) {
	switch {
	case max(entry, 0) < len(o.unstored):
		return o.groups(o.rules, &o.unstored[max(entry, 0)]), nil
	case entry < 0:
		return nil, fmt.Errorf("no creature is called %.40q; choose one, or add numbers like +3/12/9", o.name)
	}
	c, err := compendium.Get(o.Entries[entry].ID)
	if err != nil {
		return nil, err
	}
	return o.groups(o.rules, &c), nil
}
