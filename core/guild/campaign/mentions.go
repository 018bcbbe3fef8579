package campaign

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/prose"
	"guildhall/core/record"
)

// Mention is a place in the campaign that names something, or in which it takes part.
type Mention struct {
	// At is the ID of an NPC, place or mission, or else a ScenePath.
	At    record.ID
	Where string
	// Excerpt is the paragraph that names it, if one does.
	Excerpt string
}

// ScenePath stands for a scene where an ID is wanted.
func ScenePath(mission record.ID, scene Key) record.ID {
	return record.ID(fmt.Sprint(mission, "#", scene))
}

// SplitScenePath undoes ScenePath. For any other ID, the scene is 0.
func SplitScenePath(path record.ID) (mission record.ID, scene Key) {
	if id, key, found := strings.Cut(string(path), "#"); found {
		if n, err := strconv.Atoi(key); err == nil {
			return record.ID(id), Key(n)
		}
	}
	return path, 0
}

// MentionsOf lists where an NPC, place, mission, Hero or creature comes up.
func (d *FullCampaign) MentionsOf(id record.ID, names *prose.Names) (found []Mention) {
	look := func(at record.ID, where string, takesPart bool, texts ...string) {
		for _, text := range texts {
			for line := range strings.Lines(text) {
				if slices.ContainsFunc(names.Mentions(line), func(m prose.Mention) bool { return m.ID == id }) {
					found = append(found, Mention{at, where, prose.Plain(line, names)})
					return
				}
			}
		}
		if takesPart {
			found = append(found, Mention{At: at, Where: where})
		}
	}
	for _, m := range d.Agenda() {
		texts := []string{m.Briefing, m.Secrets}
		for _, clue := range m.Clues {
			texts = append(texts, clue.Text)
		}
		for _, t := range d.Threads {
			if t.Mission == m.ID {
				texts = append(texts, t.Text)
			}
		}
		look(m.ID, m.Title(), slices.Contains(m.Cast, id), texts...)
		for i, s := range m.Scenes {
			texts = []string{s.Text}
			for _, h := range s.Handouts {
				texts = append(texts, h.Text)
			}
			where := fmt.Sprintf("%s, scene %d: %s", m.Title(), i+1, s.Name())
			look(ScenePath(m.ID, s.Key), where, s.Place == id || slices.Contains(s.NPCs, id), texts...)
		}
	}
	for _, npc := range d.NPCs {
		look(npc.ID, npc.Title(), npc.Creature == id, npc.Notes)
	}
	for _, place := range d.Places {
		look(place.ID, place.Title(), false, place.Notes)
	}
	return slices.DeleteFunc(found, func(m Mention) bool { return m.At == id })
}
