package fight

import (
	"slices"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/record"
	"guildhall/core/wording"
)

// lines tell the campaign's journal how the fight ended. They name only the foes whom the players saw.
func (s *Session) lines(c *campaign.Campaign) []campaign.Line {
	summary := s.Summary()
	rounds := wording.Count(summary.Rounds, "round", "rounds")
	line := campaign.Line{Event: campaign.Fought, Detail: s.Record.Title() + ", " + rounds}
	var downed, dead, kinds []string
	heads, named, fates, society := map[string]int{}, map[string]bool{}, map[combat.Status]bool{}, false
	for _, f := range summary.Results {
		switch b := s.Block(f.ID); {
		case f.Hero && f.Status == combat.Dead:
			dead = append(dead, f.Name)
		case f.Hero && f.Downs > 0:
			downed = append(downed, f.Name)
		case s.Fighter(f.ID).Side == combat.Foes && s.Fighter(f.ID).Seen > 0 && f.Status != combat.Removed:
			name := b.Title()
			if heads[name] == 0 {
				kinds = append(kinds, name)
			}
			if heads[name]++; b.Minions {
				heads[name] += max(f.MaxHP-1, 0)
			}
			named[name], fates[f.Status] = b.Unique, true
			society = society || campaign.OfTheSociety(name)
			for _, npc := range c.NPCs {
				is := record.SameName(npc.Name, name) ||
					npc.Creature != "" && npc.Creature == b.Source && c.InScene(npc.ID)
				if is && !slices.Contains(line.About, npc.ID) {
					line.About, society = append(line.About, npc.ID), society || campaign.OfTheSociety(npc.Faction)
					named[name] = named[name] || record.SameName(npc.Name, name)
				}
			}
		}
	}
	for i, name := range kinds {
		kinds[i] = campaign.Several(heads[name], name, named[name])
	}
	if kinds == nil {
		kinds = []string{"an unseen enemy"}
	}
	line.Text = "The party fought " + wording.And(kinds) + ending(summary.Outcome, fates)
	if society {
		line.Shift.Society = map[combat.Outcome]int{combat.Won: -1, combat.Lost: 1}[summary.Outcome]
	}
	return append([]campaign.Line{line}, campaign.Falls(downed, dead)...)
}

func ending(outcome combat.Outcome, fates map[combat.Status]bool) string {
	switch {
	case outcome == combat.Lost:
		return ", and lost."
	case outcome != combat.Won:
		return ", and neither side won."
	case fates[combat.Surrendered]:
		return ", and forced a surrender."
	case fates[combat.Fled]:
		return ", and drove them off."
	}
	return ", and won."
}
