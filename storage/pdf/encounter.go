package pdf

import (
	"cmp"
	"slices"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/storage/pdf/layout"
)

// EncounterSheets is an encounter's run sheet and, if it has a map, the battle map and tokens.
func (g Guild) EncounterSheets(e encounter.Encounter) (Document, error) {
	s, err := g.lineUp(&e)
	if err != nil {
		return Document{}, err
	}
	return Document{title: e.Title(), chapters: s.chapters()}, nil
}

// encounterPrint is an encounter as it is to be printed, with everyone placed.
type encounterPrint struct {
	Guild
	*encounter.Encounter
	heroes     []hero.Hero
	combatants []combatant
	// number counts from 1 up to of in a packet, and is 0 for an encounter alone.
	number, of int
	odds       cachedOdds
}

// combatant is a figure with the wounds that a proxy brings.
type combatant struct {
	encounter.Figure
	wounds int
}

// lineUp lines an encounter up for the campaign's party.
func (g Guild) lineUp(e *encounter.Encounter) (*encounterPrint, error) {
	heroes, err := e.ReadParty(cmp.Or(g.Campaign, &campaign.Campaign{}), g.Heroes)
	if err != nil {
		return nil, err
	}
	s := &encounterPrint{Guild: g, Encounter: e, heroes: heroes}
	figures := e.Lineup(g.Rules, heroes)
	for _, f := range figures {
		s.combatants = append(s.combatants, combatant{Figure: f})
	}
	if g.Campaign != nil {
		s.addProxies(figures)
	}
	return s, nil
}

// addProxies adds the complex proxies, each beside its Hero as on the board.
func (s *encounterPrint) addProxies(figures []encounter.Figure) {
	var taken []grid.Footprint
	for i := range s.combatants {
		taken = append(taken, s.combatants[i].Stands())
	}
	for _, owner := range s.combatants {
		if owner.Hero == nil {
			continue
		}
		for _, p := range s.Campaign.Gear(s.Rules, owner.Hero.ID, owner.Block).Proxies {
			f := encounter.Figure{Block: p.Block, Ally: true, At: owner.At}
			if s.Map != nil {
				f.At, _ = s.Map.Vacancy(f.Stands(), taken)
				taken = append(taken, f.Stands())
			}
			figures, s.combatants = append(figures, f), append(s.combatants, combatant{wounds: p.Block.MaxHP - p.HP})
		}
	}
	encounter.Label(s.Map, figures)
	for i, f := range figures {
		s.combatants[i].Figure = f
	}
}

func (s *encounterPrint) chapters() []chapter {
	all := []chapter{{part: "Run sheets", secret: true, sections: func(j printRun) []layout.Section {
		body := s.runSheet(s.forecast(j.ctx))
		return []layout.Section{
			{Foot: dotted(s.Title(), "run sheet"), Marks: marks(s.Title()), Body: body, ShrinkToFit: true}}
	}}}
	if s.Map != nil {
		all = append(all, page("Battle maps", s.battleMap).forGM())
		// The players get a map only if the GM asks, since it tells them where they will fight.
		if inPacket := s.number > 0; inPacket || slices.ContainsFunc(s.Map.Cells(), s.Map.Fogged) {
			all = append(all, chapter{part: "Player maps", extra: true, secret: !inPacket, sections: s.playerMap})
		}
	}
	if len(s.combatants) > 0 {
		tokens := page("Tokens", s.tokens).forGM()
		tokens.extra = s.Map == nil
		all = append(all, tokens)
	}
	return all
}

func (s *encounterPrint) subMarks(title string) []*layout.Mark {
	return []*layout.Mark{{Title: title, Level: 1}}
}
