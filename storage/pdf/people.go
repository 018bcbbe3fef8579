package pdf

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/storage/pdf/layout"
)

// castIn finds the groups of a scene's fight that are one of its NPCs, by name or by being their creature.
func (m *missionPrint) castIn(s *encounterPrint, scene int) map[int]*campaign.NPC {
	cast := map[int]*campaign.NPC{}
	for _, id := range m.Scenes[scene].NPCs {
		npc := m.Campaign.NPC(id)
		for i := 0; npc != nil && i < len(s.Groups); i++ {
			g := &s.Groups[i]
			same := g.Title() == npc.Title() || g.Source != "" && g.Source == npc.Creature
			if same && g.Total() == 1 && cast[i] == nil {
				cast[i] = npc
				break
			}
		}
	}
	return cast
}

// firstScene is the index of the scene in which an NPC is met, or -1.
func (m *missionPrint) firstScene(npc record.ID) int {
	return slices.IndexFunc(m.Scenes, func(s campaign.Scene) bool { return slices.Contains(s.NPCs, npc) })
}

// peopleAtLarge introduces those who are in no one scene.
func (m *missionPrint) peopleAtLarge() layout.Block {
	var cards []layout.Block
	for _, npc := range m.Campaign.CastOf(m.Mission) {
		if m.firstScene(npc.ID) < 0 {
			cards = append(cards, layout.Stack{layout.Gap(5), m.person(npc)})
		}
	}
	return headed("People", cards...)
}

// people introduces those who are met for the first time in a scene, and names the others.
func (m *missionPrint) people(scene int) layout.Block {
	var cards, known []layout.Block
	for _, id := range m.Scenes[scene].NPCs {
		switch npc := m.Campaign.NPC(id); {
		case npc == nil:
		case m.firstScene(id) == scene:
			cards = append(cards, m.npcMarks[id].At(m.person(npc)))
		default:
			known = append(known, layout.Keep(m.npcPortrait(npc).Beside(13, layout.Row{Shares: []float64{1, -34},
				Blocks: []layout.Block{layout.Text{layout.Bold.Of(npc.Title()), layout.Small.Of("  " + npc.Role)},
					layout.PageReference(m.npcMarks[id], layout.Small)}})))
		}
	}
	return layout.Stack{layout.Spaced(6, cards...), layout.Gap(5), layout.Spaced(2, known...)}
}

func (m *missionPrint) npcPortrait(npc *campaign.NPC) layout.Portrait {
	return layout.Portrait{Face: npc.FaceInUse(), Picture: m.picture(npc.Picture), Round: true}
}

func (m *missionPrint) person(npc *campaign.NPC) layout.Block {
	numbers, block := m.npcNumbers(npc)
	role := npc.Role
	if !strings.Contains(strings.ToLower(role), strings.ToLower(npc.Faction)) {
		role = dotted(role, npc.Faction)
	}
	return layout.Stack{layout.Keep(m.npcPortrait(npc).Beside(34, layout.Stack{
		layout.Subhead.Size(11).Of(npc.Title()), prose(layout.Italic.Size(8.5), role),
		layout.Gap(1), layout.Scaled(0.95, layout.Spaced(1, layout.Entry("Wants:", npc.Wants),
			layout.Entry("Manner:", npc.Manner), m.written(9, npc.Notes), numbers))})), layout.Gap(5), block}
}

// npcNumbers points to the fight that an NPC is in. One who is in none has a line of shorthand, or a stat block.
func (m *missionPrint) npcNumbers(npc *campaign.NPC) (line, block layout.Block) {
	for _, s := range m.fights {
		for _, fighter := range s.cast {
			if fighter == npc {
				return pointer(fmt.Sprint("Stat block in fight ", s.number), s.sheetMark), nil
			}
		}
	}
	if cmp.Or(string(npc.Creature), strings.TrimSpace(npc.Shorthand)) == "" {
		return nil, nil
	}
	f := m.creaturePrint(new(npc.InAFight(m.Rules, m.Creatures)))
	if npc.Creature != "" {
		return nil, m.shortBlock(f, true, "", nil)
	}
	card := m.card(&f.block, false)
	return layout.Small.Of(fmt.Sprintf("Attack %s · Defense %d · HP %s · %s damage",
		card.Melee, card.Defense, card.HP, f.Numbers(m.Rules).Damage)), nil
}
