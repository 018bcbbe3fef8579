package pdf

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/storage/pdf/internal/layout"
)

// EncounterSheets is an encounter's run sheet and, if it has a map, the battle map and tokens.
func (g Guild) EncounterSheets(e encounter.Encounter) (Document, error) {
	s, err := g.stage(&e)
	if err != nil {
		return Document{}, err
	}
	return Document{title: e.Title(), chapters: s.chapters()}, nil
}

// staged is an encounter with everyone in their places.
type staged struct {
	Guild
	*encounter.Encounter
	heroes  []hero.Hero
	cast    []actor
	kicker  string
	outlook outlook
}

// actor is a figure with the key that it has on the run sheet, the keyed map and its token.
type actor struct {
	encounter.Figure
	key string
}

// stage brings the campaign's party to an encounter that has none of its own.
func (g Guild) stage(e *encounter.Encounter) (*staged, error) {
	heroes, err := e.Heroes(g.Heroes)
	if len(e.Party) == 0 {
		heroes, err = g.partyHeroes()
		e.Invite(heroes...)
	}
	if err != nil {
		return nil, err
	}
	s := &staged{Guild: g, Encounter: e, heroes: heroes, kicker: "Run sheet"}
	stems, taken := map[string]string{}, map[string]bool{}
	for _, f := range e.Lineup(g.Rules, heroes) {
		kind := fmt.Sprint("hero ", len(s.cast)) // two Heroes may share a name
		name := f.Name
		if f.Hero == nil {
			name = e.Groups[f.Group].Title()
			kind = "group " + name
		}
		if stems[kind] == "" {
			stems[kind] = freshStem(name, taken)
		}
		s.cast = append(s.cast, actor{f, stems[kind] + only(f.Number > 0, strconv.Itoa(f.Number))})
	}
	return s, nil
}

// freshStem shortens a name to two letters that nobody else has. The second is small, so that "Go2" cannot be
// taken for the square G2.
func freshStem(name string, taken map[string]bool) string {
	var initials, letters []rune
	for word := range strings.FieldsSeq(name) {
		inWord := slices.DeleteFunc([]rune(word), func(r rune) bool { return !unicode.IsLetter(r) })
		initials, letters = append(initials, inWord[:min(1, len(inWord))]...), append(letters, inWord...)
	}
	first := "X"
	if len(letters) > 0 {
		first, initials, letters = strings.ToUpper(string(letters[0])), initials[1:], letters[1:]
	}
	for more := ""; ; more += "x" {
		for _, second := range slices.Concat(letters[:min(1, len(letters))], initials, letters, []rune("abcdefghijklmnopqrstuvwxyz")) {
			if stem := first + strings.ToLower(string(second)) + more; !taken[stem] {
				taken[stem] = true
				return stem
			}
		}
	}
}

func (s *staged) chapters() []chapter {
	all := []chapter{{part: "Run sheets", secret: true, sections: func(j job) []layout.Section {
		return []layout.Section{{Foot: dotted(s.Title(), "run sheet"), Marks: marks(s.Title()), Body: s.runSheet(s.forecast(j.ctx)), Snug: true}}
	}}}
	if s.Map != nil {
		all = append(all, page("Battle maps", s.battleMap).forGM())
	}
	if len(s.cast) > 0 {
		tokens := page("Tokens", s.tokens).forGM()
		tokens.extra = s.Map == nil
		all = append(all, tokens)
	}
	return all
}

func (s *staged) subMarks(title string) []*layout.Mark {
	return []*layout.Mark{{Title: title, Level: 1}}
}
