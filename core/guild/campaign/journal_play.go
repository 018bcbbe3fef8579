package campaign

import (
	"slices"

	"guildhall/core/guild/chase"
	"guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/core/session"
	"guildhall/core/wording"
)

// JournalSheet writes a fight's or chase's lines when its results are saved, and spends the boons that it began
// with. Undoing the results takes back both.
func (c *Campaign) JournalSheet(play record.ID, boons []LineKey, lines func() []Line) session.Sheet[Vitals] {
	return session.Sheet[Vitals]{Doc: c, Record: func(saved bool) {
		c.untell(func(l Line) bool { return l.Play == play })
		for i := range c.Boons {
			if b := &c.Boons[i]; saved && b.SpentOn == "" && slices.Contains(boons, b.Key) {
				b.SpentOn = play
			} else if !saved && b.SpentOn == play {
				b.SpentOn = ""
			}
		}
		if saved {
			for _, l := range lines() {
				l.Play = play
				c.tell(l)
			}
		}
	}}
}

// Falls are the lines for the Heroes who went down and lived, and for those who died.
func Falls(downed, dead []string) (lines []Line) {
	say := func(names []string, what string) {
		if names != nil {
			lines = append(lines, Line{Event: HeroFell, Text: prose.Escape(wording.And(names)) + what})
		}
	}
	say(downed, " went down, but lived.")
	say(dead, " died.")
	return lines
}

// lines tell how a chase ended.
func (c *ChaseRecord) lines(s chase.State) []Line {
	var downed, dead, rivals []string
	fleeing, counts := false, map[string]int{}
	for i, v := range c.Vehicles {
		heroes := false
		for seat, r := range v.Crew {
			if r.Hero == "" {
				continue
			}
			heroes, fleeing = true, fleeing || i == chase.Quarry
			if left := s.Runs[i].Crew[seat]; left.Dead {
				dead = append(dead, r.Block.Name)
			} else if left.HP <= 0 && r.HP > 0 {
				downed = append(downed, r.Block.Name)
			}
		}
		if !heroes {
			if counts[v.Name]++; counts[v.Name] == 1 {
				rivals = append(rivals, v.Name)
			}
		}
	}
	for i, name := range rivals {
		rivals[i] = Several(counts[name], name, false)
	}
	other := wording.And(rivals)
	text := "gave chase to " + other + ", and broke it off."
	switch {
	case fleeing && s.Outcome == chase.Escaped:
		text = "got away from " + other + "."
	case fleeing && s.Outcome == chase.Caught:
		text = "fled from " + other + ", but did not get away."
	case fleeing:
		text = "fled from " + other + ", until the chase was broken off."
	case s.Outcome == chase.Escaped:
		text = "gave chase to " + other + ", which got away."
	case s.Outcome == chase.Caught:
		text = "ran down " + other + "."
	}
	detail := c.Title() + ", " + wording.Count(s.Round, "round", "rounds")
	return append([]Line{{Event: Chased, Text: theParty + text, Detail: detail}}, Falls(downed, dead)...)
}
