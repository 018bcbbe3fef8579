package campaign

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/players"
	"guildhall/core/prose"
	"guildhall/core/record"
)

// ForPlayers is the players' screen between fights: the place that the party has come to, and whom it has met there.
// It goes by the journal's public lines, so making one private takes the place or the NPC off the screen too. Before
// the night starts, it has the campaign's name. party is the Heroes at the table.
func (d *FullCampaign) ForPlayers(rules *guild.Ruleset, party []hero.Hero) players.Scene {
	scene := players.Scene{Title: d.Title()}
	for _, h := range party {
		scene.Party = append(scene.Party, heroForPlayers(rules, &h))
	}
	if !d.Started() {
		return scene
	}
	scene.Mission, scene.Key = d.At.Mission, int(d.At.Scene)
	told := func(event Event, id record.ID) bool {
		return slices.ContainsFunc(d.Journal, func(l Line) bool {
			return l.Event == event && !l.Private && slices.Contains(l.About, id)
		})
	}
	if m := d.Mission(d.At.Mission); m != nil && m.Scene(d.At.Scene) != nil {
		scene.Title, scene.Caption = m.Title(), d.Title()
		if place := d.Place(m.Scene(d.At.Scene).Place); place != nil && told(SceneBegan, place.ID) {
			scene.Title, scene.Caption, scene.Picture = place.Title(), m.Title(), place.Picture
		}
	}
	for _, l := range d.Journal {
		if l.Event != NPCMet || l.Private {
			continue
		}
		for _, id := range l.About {
			if npc := d.NPC(id); npc != nil && d.meeting(id)(l) {
				p := npc.ForPlayers()
				scene.Met = append(scene.Met,
					players.Figure{Name: p.Title, Picture: p.Picture, Face: p.Face, Neutral: true})
			}
		}
	}
	return scene
}

func heroForPlayers(rules *guild.Ruleset, h *hero.Hero) players.Figure {
	sheet, block := h.Sheet(rules), h.StatBlock(rules)
	f := players.Figure{Name: h.Title(), Picture: block.Picture, Face: block.Face, Down: h.Dead,
		Pools: []players.Pool{players.Exact(players.HP, sheet.HP, sheet.MaxHP.Total())}}
	if h.Dead {
		f.State = "Dead"
	} else if most := sheet.MaxEnergy.Total(); most > 0 {
		f.Pools = append(f.Pools, players.Exact(players.Energy, sheet.Energy, most))
	}
	return f
}

// ForPlayers is an NPC's name and face. Their role may be a secret, so it does not suggest the icon.
func (n *NPC) ForPlayers() players.Page {
	known := NPC{Name: n.Name, Face: n.Face}
	return players.Portrait(n.Title(), n.Picture, known.FaceInUse())
}

// ForPlayers is a place's name and picture.
func (p *Place) ForPlayers() players.Page {
	return players.Page{Kind: "Place", Title: p.Title(), Picture: p.Picture}
}

// ForPlayers is the whole handout.
func (h Handout) ForPlayers(names *prose.Names) players.Page {
	return players.Page{Kind: "Handout", Title: h.Title, Picture: h.Picture}.With(prose.Parse(h.Text, names))
}

// ForPlayers is a recap that was told for them, as a page.
func (r Recap) ForPlayers() players.Page {
	page := players.Page{Kind: "Recap", Title: r.Title(), Caption: r.When()}
	for _, text := range r.Texts() {
		page.Text = append(page.Text, prose.Block{Spans: []prose.Span{{Text: text}}})
	}
	if page.Text == nil {
		page.Text = []prose.Block{{Spans: []prose.Span{{Text: NothingToTell}}}}
	}
	return page
}

// PagesForPlayers lists what the GM may want to show of a scene, or with none, of the mission's briefing.
func (d *FullCampaign) PagesForPlayers(m *Mission, s *Scene, names *prose.Names) (pages []players.Page) {
	briefing := players.Page{Kind: "Briefing", Title: m.Title()}.With(prose.Parse(m.Briefing, names))
	cast := m.Cast
	if s == nil {
		pages = append(pages, briefing)
	} else {
		cast = s.NPCs
		for _, h := range s.Handouts {
			pages = append(pages, h.ForPlayers(names))
		}
		for _, b := range prose.Parse(s.Text, names) {
			// A picture's caption is left out, since it is part of the GM's text.
			kind := map[prose.Kind]string{prose.ReadAloud: "Read aloud", prose.Picture: "Picture"}[b.Kind]
			if kind != "" {
				pages = append(pages, players.Page{Kind: kind}.With([]prose.Block{b}))
			}
		}
		if place := d.Place(s.Place); place != nil {
			pages = append(pages, place.ForPlayers())
		}
	}
	for _, id := range cast {
		if npc := d.NPC(id); npc != nil {
			pages = append(pages, npc.ForPlayers())
		}
	}
	for _, clue := range m.Clues {
		if d.Knows(m.ID, clue.Key) {
			pages = append(pages, players.Page{Kind: "Clue"}.With(prose.Parse(clue.Text, names)))
		}
	}
	if s != nil && m.Briefing != "" {
		pages = append(pages, briefing)
	}
	return pages
}
