package pdf

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat/grid"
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
	heroes []hero.Hero
	cast   []actor
	// number counts from 1 up to of in a packet, and is 0 for an encounter alone.
	number, of int
	outlook    outlook
}

// actor is a figure with the key that it has on the run sheet, the keyed map and its token.
type actor struct {
	encounter.Figure
	key    string
	wounds int
}

// stage lines an encounter up for the campaign's party.
func (g Guild) stage(e *encounter.Encounter) (*staged, error) {
	heroes, err := e.Gather(cmp.Or(g.Campaign, &campaign.Campaign{}), g.Heroes)
	if err != nil {
		return nil, err
	}
	s := &staged{Guild: g, Encounter: e, heroes: heroes}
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
		s.cast = append(s.cast, actor{Figure: f, key: stems[kind] + only(f.Number > 0, strconv.Itoa(f.Number))})
	}
	if g.Campaign != nil {
		s.fieldProxies(taken)
	}
	return s, nil
}

// fieldProxies adds the complex proxies, each beside its Hero as on the board.
func (s *staged) fieldProxies(keys map[string]bool) {
	var taken []grid.Footprint
	for i := range s.cast {
		taken = append(taken, s.cast[i].Stands())
	}
	for _, owner := range s.cast {
		if owner.Hero == nil {
			continue
		}
		for _, p := range s.Campaign.Gear(s.Rules, owner.Hero.ID, owner.Block).Proxies {
			f := encounter.Figure{Name: p.Block.Name, Block: p.Block, Ally: true, At: owner.At}
			if s.Map != nil {
				f.At, _ = s.Map.Vacancy(f.Stands(), taken)
				taken = append(taken, f.Stands())
			}
			s.cast = append(s.cast, actor{f, freshStem(f.Name, keys), p.Block.MaxHP - p.HP})
		}
	}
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
		// The players get a map only if the GM asks, since it tells them where they will fight.
		if inPacket := s.number > 0; inPacket || slices.ContainsFunc(s.Map.Cells(), s.Map.Fogged) {
			all = append(all, chapter{part: "Player maps", extra: true, secret: !inPacket, sections: s.playerMap})
		}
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
