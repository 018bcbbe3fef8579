package pdf

import (
	"slices"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/storage/pdf/layout"
)

// EncounterSheets is an encounter's run sheet and, if it has a map, the battle map and tokens.
func (g Guild) EncounterSheets(e encounter.Encounter) (Document, error) {
	g, err := g.withNames()
	if err != nil {
		return Document{}, err
	}
	s, err := g.lineUp(&e)
	if err != nil {
		return Document{}, err
	}
	odds := g.oddsOf(forecast.Party{Rules: g.Rules, Campaign: g.Campaign, Heroes: s.heroes}, g.Forecasts, &e)
	d := Document{title: e.Title(), of: e.ID, odds: odds, chapters: []chapter{s.runSheet(odds.ofOneFight)}}
	if s.Map != nil {
		d.chapters = append(d.chapters, s.battleMap())
		if slices.ContainsFunc(s.Map.Cells(), s.Map.Fogged) {
			d.chapters = append(d.chapters, s.playerMap().forGM())
		}
	}
	d.chapters = slices.Concat(d.chapters, tokens(s))
	for _, c := range tents(s) {
		d.chapters = append(d.chapters, c.onRequest())
	}
	return d, nil
}

// encounterPrint is an encounter as it is to be printed, with everyone placed.
type encounterPrint struct {
	Guild
	*encounter.Encounter
	heroes     []hero.Hero
	combatants []combatant
	// sheetMark and mapMark are where its run sheet and its battle map begin.
	sheetMark, mapMark *layout.Mark

	// The rest is set only in a packet. number counts its fights from 1, and scene its scenes.
	number, scene int
	sceneMark     *layout.Mark
	// cast has the NPC whom a group is, by its index.
	cast map[int]*campaign.NPC
}

// combatant is a figure with the wounds that a proxy brings.
type combatant struct {
	encounter.Figure
	proxy  bool
	wounds int
}

// lineUp lines an encounter up for the campaign's party.
func (g Guild) lineUp(e *encounter.Encounter) (*encounterPrint, error) {
	heroes, err := e.ReadParty(g.Campaign, g.Heroes)
	if err != nil {
		return nil, err
	}
	s := &encounterPrint{Guild: g, Encounter: e, heroes: heroes,
		sheetMark: &layout.Mark{Title: e.Title()}, mapMark: &layout.Mark{Title: "Battle map"}}
	figures := e.Lineup(g.Rules, heroes)
	for _, f := range figures {
		s.combatants = append(s.combatants, combatant{Figure: f})
	}
	s.addProxies(figures)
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
			figures = append(figures, f)
			s.combatants = append(s.combatants, combatant{proxy: true, wounds: p.Block.MaxHP - p.HP})
		}
	}
	encounter.Label(s.Map, figures)
	for i, f := range figures {
		s.combatants[i].Figure = f
	}
}
