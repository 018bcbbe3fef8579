package pdf

import (
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/prep"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

// missionPrint is a mission with what it links to.
type missionPrint struct {
	Guild
	*campaign.Mission
	// party is who is coming, with any guests, and blocks their numbers.
	party  []hero.Hero
	blocks []guild.StatBlock
	// fights has each encounter once, in the order of play.
	fights     []*encounterPrint
	sceneMarks []*layout.Mark
	npcMarks   map[record.ID]*layout.Mark
	night      *prep.Night
	odds       *odds
	recap      campaign.Recap
}

// Packet is all that a game night needs: the GM's book, the pieces for the table, and the players' own pages.
// The players' copy has only the briefing and what is their own.
func (g Guild) Packet(mission campaign.Mission) (Document, error) {
	m, err := g.readMission(&mission)
	if err != nil {
		return Document{}, err
	}
	return Document{title: m.Title(), of: mission.ID, odds: m.odds, opening: m.titlePage,
		chapters: slices.Concat(m.book(), m.pieces(), m.playersPages())}, nil
}

func (m *missionPrint) book() []chapter {
	all := append([]chapter{m.briefing()}, m.previously(true)...)
	if len(m.Scenes) > 0 {
		all = append(all, page("Scenes", m.scenes).forGM())
	}
	for _, s := range m.fights {
		all = append(all, s.runSheet(func(j printRun) layout.Block { return m.fightOdds(j, s) }))
	}
	if len(m.party) > 0 {
		all = append(all, m.Guild.party(m.party))
	}
	return all
}

func (m *missionPrint) pieces() (all []chapter) {
	var forPlayers []chapter
	for _, s := range m.fights {
		if s.Map != nil {
			all, forPlayers = append(all, s.battleMap()), append(forPlayers, s.playerMap())
		}
	}
	track := m.chaseTrack().forGM() // it would tell the players that a chase is coming
	track.extra = len(m.Chases()) == 0
	return slices.Concat(all, forPlayers, tokens(m.fights...), tents(m.fights...), m.handouts(), m.treasureCards(),
		[]chapter{track})
}

func (m *missionPrint) playersPages() (all []chapter) {
	all = m.previously(false)
	if len(m.party) > 0 {
		all = append(all, m.heroSheets(m.party).bookmarked(string(heroSheetsPart)))
	}
	return slices.Concat(all, m.talentCards(m.party), m.garage(m.party, true))
}

// previously is the recap, if there is one: below the briefing in the players' copy, and a page in the GM's.
func (m *missionPrint) previously(forPlayers bool) []chapter {
	if len(m.recap.Paragraphs) == 0 {
		return nil
	}
	return []chapter{{part: recapPart, sections: func(j printRun) []layout.Section {
		if j.ForPlayers != forPlayers {
			return nil
		}
		s := recapChapter(m.recap).sections(j)
		if forPlayers {
			s[0].Shares = bookText
		}
		return s
	}}}
}

func (g Guild) readMission(mission *campaign.Mission) (m *missionPrint, err error) {
	if g, err = g.withNames(); err != nil {
		return nil, err
	}
	m = &missionPrint{Guild: g, Mission: mission, npcMarks: map[record.ID]*layout.Mark{}}
	for _, npc := range g.Campaign.CastOf(mission) {
		m.npcMarks[npc.ID] = &layout.Mark{Title: npc.Title(), Level: 2}
	}
	if m.party, err = g.partyHeroes(); err != nil {
		return nil, err
	}
	if g.Previously != nil && len(g.Campaign.Nights) > 0 {
		if m.recap, err = g.Previously(g.Campaign); err != nil {
			return nil, err
		}
	}
	for i := range m.Scenes {
		m.sceneMarks = append(m.sceneMarks, &layout.Mark{Level: 1})
		if err := m.addFight(i); err != nil {
			return nil, err
		}
		m.sceneMarks[i].Title = fmt.Sprintf("%d. %s", i+1, m.sceneName(i))
	}
	for i := range m.party {
		m.blocks = append(m.blocks, m.party[i].StatBlock(g.Rules))
	}
	m.night, err = prep.Read(prep.Sources{Rules: g.Rules, Campaign: g.Campaign, Encounters: g.Encounters,
		Heroes: g.Heroes, Progress: g.Progress}, mission)
	if err == nil && len(m.night.Fights) > 0 {
		m.odds = g.oddsOf(m.night.Party, m.night.Options(g.Forecasts), m.night.Fights...)
	}
	return m, err
}

// addFight lines up a scene's encounter, unless it has none, or an earlier scene has the same.
func (m *missionPrint) addFight(scene int) error {
	found, err := linked(m.Guild.Encounters, []record.ID{m.Scenes[scene].Encounter})
	if len(found) == 0 || m.fightOf(scene) != nil {
		return err
	}
	s, err := m.lineUp(&found[0])
	if err != nil {
		return err
	}
	m.fights = append(m.fights, s)
	s.number, s.scene, s.sceneMark, s.cast = len(m.fights), scene+1, m.sceneMarks[scene], m.castIn(s, scene)
	s.sheetMark.Title, s.mapMark.Title = fmt.Sprintf("Fight %d: %s", s.number, s.Title()), s.mapName()
	for _, h := range s.Fighting(s.heroes) {
		if !slices.ContainsFunc(m.party, func(have hero.Hero) bool { return have.ID == h.ID }) {
			m.party = append(m.party, *h) // a guest
		}
	}
	return nil
}

// fightOf is a scene's fight, or nil.
func (m *missionPrint) fightOf(scene int) *encounterPrint {
	for _, s := range m.fights {
		if s.ID == m.Scenes[scene].Encounter {
			return s
		}
	}
	return nil
}

// sceneName is its fight's name for a scene that has none of its own.
func (m *missionPrint) sceneName(scene int) string {
	if s := m.fightOf(scene); s != nil && m.Scenes[scene].Title == "" {
		return s.Title()
	}
	return m.Scenes[scene].Name()
}

// arrivals has each fight that is still ahead as the party will come to it, by the index of its scene.
func (m *missionPrint) arrivals(j printRun) map[int]prep.Step {
	steps := map[int]prep.Step{}
	if m.odds == nil {
		return steps
	}
	if result, _ := m.odds.get(j); result != nil {
		for _, step := range m.night.Course(result) {
			if step.Result != nil {
				steps[step.Number-1] = step
			}
		}
	}
	return steps
}

func (m *missionPrint) fightOdds(j printRun, s *encounterPrint) layout.Block {
	steps := m.arrivals(j)
	for i := range m.Scenes {
		if step, ahead := steps[i]; ahead && m.fightOf(i) == s {
			return oddsStrip(step.Result.Odds, fmt.Sprintf("For the party as it will arrive, with %s of its HP.",
				wording.Percent(step.From.HP)))
		}
	}
	return nil
}

// partyHeroes are the campaign's living Heroes who are coming tonight.
func (g Guild) partyHeroes() ([]hero.Hero, error) {
	if g.Campaign == nil {
		return nil, nil
	}
	heroes, err := linked(g.Heroes, g.Campaign.Coming())
	return slices.DeleteFunc(heroes, func(h hero.Hero) bool { return h.Dead || h.Draft != nil }), err
}

// linked reads documents, skipping those that have been deleted.
func linked[T any](shelf record.Shelf[T], ids []record.ID) ([]T, error) {
	var docs []T
	for _, id := range ids {
		if id == "" {
			continue
		}
		doc, err := shelf.Get(id)
		if errors.Is(err, record.ErrNotFound) {
			continue
		}
		if err != nil {
			return nil, err
		}
		docs = append(docs, doc)
	}
	return docs, nil
}
