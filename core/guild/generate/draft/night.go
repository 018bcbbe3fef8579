package draft

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/generate/theme"
	"guildhall/core/prose"
	"guildhall/core/record"
)

// Night is a draft made into documents, none of which is saved yet.
type Night struct {
	Mission campaign.Mission
	// Encounters are its fights, in the order of play.
	Encounters []*encounter.Encounter

	// The rest is what the campaign gains. The timeline is nil if it is one of the campaign's own.
	timeline *campaign.Timeline
	npcs     []campaign.NPC
	places   []campaign.Place
	thread   campaign.Thread
	villain  record.ID
	// mentioned are the Heroes and the creature that its texts may link to.
	mentioned []record.Entry
}

// Build makes the draft's documents. Its fights are of about the right size, and are still to be tuned.
func (d *Draft) Build(newID func() record.ID) (*Night, error) {
	w, names := d.writer(link), map[string]bool{}
	for _, m := range d.Campaign.Prepared {
		names[record.Fold(m.Name)] = true
	}
	n := &Night{Mission: campaign.NewMission(d.Rules, unusedName(d.title, names))}
	m := &n.Mission
	m.ID, m.Timeline, m.Briefing, m.Secrets = newID(), d.request.Timeline, w.fill(d.story.Briefing), w.secrets()
	m.Pay.Advance, m.Pay.Bonus, m.Pay.BonusFor = m.Pay.Fee/4, m.Pay.Fee/4, d.writer(asItIs).fill(d.story.Bonus)
	if world := d.story.Timeline; d.Campaign.Timeline(m.Timeline) == nil {
		n.timeline = &campaign.Timeline{Name: d.timeline, Setting: world.Setting, Ratings: []campaign.Rating{
			{Name: "Technology", Value: world.Technology}, {Name: "Magic", Value: world.Magic},
			{Name: campaign.Security, Value: world.Security}}}
	}
	cast := d.enlist(n, newID)
	n.villain = cast[villain]
	for i := range d.Heroes {
		n.mentioned = append(n.mentioned, record.Entry{ID: d.Heroes[i].ID, Title: d.Heroes[i].Title()})
	}
	if c := d.request.Monster; c != nil {
		n.mentioned = append(n.mentioned, record.Entry{ID: c.ID, Title: c.Title()})
	}
	n.thread = campaign.Thread{ID: newID(), Mission: m.ID, Text: w.fill(d.twist().Thread)}

	clear(names)
	for _, name := range d.Taken {
		names[record.Fold(name)] = true
	}
	for i, slot := range d.scenes {
		s := d.scene(i, cast)
		if s.Place = d.placeFor(n, slot.scene.Place, newID); len(slot.scene.Foes) > 0 {
			e, err := d.fight(slot)
			if err != nil {
				return nil, err
			}
			e.ID, e.Name = newID(), unusedName(s.Title, names)
			s.Encounter, n.Encounters = e.ID, append(n.Encounters, e)
		}
		m.AddScenes(s)
	}
	d.addClues(m)
	return n, nil
}

func unusedName(name string, taken map[string]bool) string {
	unused := name
	for n := 2; taken[record.Fold(unused)]; n++ {
		unused = fmt.Sprintf("%s (%d)", name, n)
	}
	taken[record.Fold(unused)] = true
	return unused
}

// enlist gives the new NPCs their IDs, and returns everyone's.
func (d *Draft) enlist(n *Night, newID func() record.ID) (cast [personCount]record.ID) {
	for p, npc := range d.people {
		if npc.Name == "" {
			continue
		}
		if npc.ID == "" {
			npc.Wants, npc.Role = d.writer(asItIs).fill(npc.Wants), d.writer(asItIs).fill(npc.Role)
			npc.ID, npc.Notes = newID(), d.writer(link).fill(npc.Notes)
			n.npcs = append(n.npcs, npc)
		}
		cast[p], n.Mission.Cast = npc.ID, append(n.Mission.Cast, npc.ID)
	}
	return cast
}

func (d *Draft) placeFor(n *Night, place theme.Thing, newID func() record.ID) record.ID {
	_, place.Name = splitArticle(place.Name)
	for _, known := range d.Campaign.Places {
		if record.SameName(known.Name, place.Name) {
			return known.ID
		}
	}
	n.places = append(n.places, campaign.Place{ID: newID(), Name: place.Name, Notes: place.About})
	return n.places[len(n.places)-1].ID
}

func (d *Draft) scene(i int, cast [personCount]record.ID) campaign.Scene {
	slot, plain := d.scenes[i], d.writer(asItIs)
	s := campaign.Scene{Title: slot.scene.Title, Text: d.writer(link).sceneText(i)}
	present := map[sceneKind]person{opening: ally, meeting: witness, parley: agent, finale: villain}
	if p, ok := present[slot.kind]; ok {
		s.NPCs = append(s.NPCs, cast[p])
	}
	for _, p := range []person{patron, ally, witness, villain, agent} {
		if slot.kind == twist && strings.Contains(slot.scene.Text, placeholders[p]) {
			s.NPCs = append(s.NPCs, cast[p])
		}
	}
	if i == d.guestScene() && cast[guest] != "" {
		s.NPCs = append(s.NPCs, cast[guest])
	}
	for _, k := range slot.scene.Checks {
		s.Checks = append(s.Checks, campaign.Check{Name: plain.inScene(slot.scene, k.Name), Skill: k.Skill,
			Target: guild.Target{TN: d.tn(k.Steps), Complex: k.Complex},
			Notes:  plain.inScene(slot.scene, "Success: "+k.Pass+" Failure: "+k.Fail)})
		if k.Complex {
			s.Checks[len(s.Checks)-1].Notes = plain.inScene(slot.scene, k.Pass+" Failure: "+k.Fail)
		}
	}
	switch last := len(d.scenes) - 1; i {
	case 0:
		handout := campaign.Handout{Title: d.story.Handout.Title,
			Text: d.writer(prose.Escape).fill(d.story.Handout.Text)}
		s.Handouts = append(s.Handouts, handout)
	case last - 1:
		s.Rest = campaign.Breather
	case last:
		s.Treasure = append(s.Treasure, d.finds[1])
	case 2:
		s.Treasure = append(s.Treasure, d.finds[0])
	}
	return s
}

// addClues gives every scene after the first a clue that leads to it, and more to the twist and the last.
func (d *Draft) addClues(m *campaign.Mission) {
	w, last := d.writer(link), len(d.scenes)-1
	for i, slot := range d.scenes[1:] {
		more := map[int][]string{last - 1: d.twist().Hints, last: d.story.Clues}[i+1]
		for _, clue := range slices.Concat([]string{slot.scene.Clue}, more) {
			m.AddClue(w.inScene(slot.scene, clue), m.Scenes[i+1].Key)
		}
	}
}

// AddTo puts the night in a campaign, with its timeline, NPCs, places and loose end. Its Encounters are to be saved
// together with the campaign.
func (n *Night) AddTo(r *guild.Ruleset, c *campaign.FullCampaign) {
	m := n.Mission.Copy()
	if m.Name = n.Mission.Name; n.timeline != nil {
		charted := c.Chart(n.timeline.Name)
		charted.Setting, charted.Ratings, m.Timeline = n.timeline.Setting, n.timeline.Ratings, charted.Key
	}
	finale := n.Encounters[len(n.Encounters)-1]
	for _, npc := range n.npcs {
		if npc.ID == n.villain {
			npc.Shorthand = finale.Groups[finale.Leader()].Creature.Numbers(r).String()
		}
		c.NPCs = append(c.NPCs, npc)
	}
	for _, place := range n.places {
		place.Timeline = m.Timeline
		c.Places = append(c.Places, place)
	}
	c.Threads = append(c.Threads, n.thread)
	c.Add(n.Mission.ID, m)
	names := c.Names(n.mentioned...)
	for _, s := range m.Scenes {
		c.KeepLinks(names, s.Text)
	}
	for _, id := range m.Cast {
		c.KeepLinks(names, prose.Link(c.NPC(id).Title()))
	}
}
