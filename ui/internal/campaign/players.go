package campaign

import (
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/hero"
	"guildhall/core/players"
)

// InPlay implements kit.Referee. A chase waits for initiative, as a fight does.
func (s *Screen) InPlay() players.View {
	d := s.editor
	switch {
	case d.Doc() == nil:
		return nil
	case s.chase != nil && s.chase.state().Phase == chase.Starting && !s.chase.shownEarly:
		return players.Play{ID: s.chase.ID}
	case s.chase != nil:
		return s.chase.scene.ForPlayers(s.chase.session.Log())
	}
	var party []hero.Hero
	for _, m := range d.shownHeroes() {
		if !d.Doc().IsAway(m.ID) {
			party = append(party, m.Hero)
		}
	}
	return d.Doc().ForPlayers(d.rules, party)
}

// ShowSelected implements kit.Presenter.
func (s *Screen) ShowSelected() {
	if screen := s.editor.host.Players; s.chase == nil {
		screen.Show(s.selectedPages()...)
	} else {
		s.chase.shownEarly = true
		screen.Open()
		screen.Follow()
	}
}

// selectedPages is what the players could be shown of the page that the GM is on.
func (s *Screen) selectedPages() []players.Page {
	c, names, page := s.editor.Doc(), s.editor.linkNames(), s.pages[s.tabs.Selected()].id
	npc, place, mission := c.NPC(s.npcs.id), c.Place(s.places.id), s.missions.selected()
	switch {
	case s.running:
		if m, scene := s.run.scene(); m != nil {
			return c.PagesForPlayers(m, scene, names)
		}
	case page == missionsTab && mission != nil:
		return c.PagesForPlayers(mission, mission.Scene(s.missions.sceneKey), names)
	case page == npcsTab && npc != nil:
		return []players.Page{npc.ForPlayers()}
	case page == placesTab && place != nil:
		return []players.Page{place.ForPlayers()}
	case page == campaign.JournalPage:
		return []players.Page{c.Recap(s.journal.night, names).ForPlayers()}
	case page == overviewTab && len(c.Nights) > 0:
		return []players.Page{c.Recap(c.LastNight(), names).ForPlayers()}
	}
	return nil
}
