package campaign

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/prose"
	"guildhall/core/record"
)

// Boon is something at work for the party between fights: a Name Drop, Leverage or a Bad Reputation that was bought,
// or a Talent that lasts.
type Boon struct {
	// Key is that of the line that told of it.
	Key    LineKey        `json:"key"`
	Item   Item           `json:"item,omitempty"`
	Talent guild.TalentID `json:"talent,omitempty"`
	Force  int            `json:"force,omitempty"`
	// Hero is whom it helps. With none, it is the party's.
	Hero record.ID `json:"hero,omitempty"`
	// NPC is whom Leverage has been used on.
	NPC         record.ID `json:"npc,omitempty"`
	ForTheScene bool      `json:"for_the_scene,omitempty"`
	// SpentOn is the fight that used it up. It is kept so that undoing the fight's results can give it back.
	SpentOn record.ID `json:"spent_on,omitempty"`
}

// Limit implements record.Limited.
func (b *Boon) Limit(l *record.Limits) { l.Within(0, guild.TopForce, &b.Force) }

// AtWork lists the boons that are not spent.
func (c *Campaign) AtWork() []Boon {
	return slices.DeleteFunc(slices.Clone(c.Boons), func(b Boon) bool { return b.SpentOn != "" })
}

// EndBoon ends one that has run out, or that the GM has given its due.
func (c *Campaign) EndBoon(key LineKey) {
	c.Boons = slices.DeleteFunc(c.Boons, func(b Boon) bool { return b.Key == key })
}

// EndTalents ends the Talents at work, as a night's sleep does.
func (c *Campaign) EndTalents() {
	c.Boons = slices.DeleteFunc(c.Boons, func(b Boon) bool { return b.Talent != "" })
}

// nameDrop is the Name Drop that a Hero's roll would use: their own before the party's. It may be nil.
func (c *Campaign) nameDrop(hero record.ID, skill guild.Skill) *Boon {
	for _, owner := range []record.ID{hero, ""} {
		b := find(c.Boons, func(b Boon) bool { return b.Item == NameDrop && b.Hero == owner })
		if b != nil && skill == guild.Influence {
			return b
		}
	}
	return nil
}

// NameDropBonus is what a Name Drop adds to a Hero's next roll of a skill.
func (c *Campaign) NameDropBonus(rules *guild.Ruleset, hero record.ID, skill guild.Skill) int {
	if c.nameDrop(hero, skill) == nil {
		return 0
	}
	return rules.Credits.NameDropBonus
}

// SpendNameDrop uses up the Name Drop that a roll has had the good of, if there was one.
func (c *Campaign) SpendNameDrop(hero record.ID, skill guild.Skill) {
	if b := c.nameDrop(hero, skill); b != nil {
		c.EndBoon(b.Key)
	}
}

func (c *Campaign) spareLeverage() *Boon {
	return find(c.Boons, func(b Boon) bool { return b.Item == Leverage && b.NPC == "" })
}

// HasLeverage reports whether the party has Leverage that is not yet used on anyone.
func (c *Campaign) HasLeverage() bool { return c.spareLeverage() != nil }

// UseLeverage has an NPC cooperate until the scene ends.
func (c *Campaign) UseLeverage(id record.ID) {
	if b, npc := c.spareLeverage(), c.NPC(id); b != nil && npc != nil {
		b.NPC, b.ForTheScene = id, true
		c.tell(Line{Event: Paid, Text: prose.Link(npc.Title()) + " agreed to cooperate, for a while.",
			About: []record.ID{id}, Thing: Key(b.Key)})
	}
}

// Cooperates reports whether Leverage is at work on an NPC.
func (c *Campaign) Cooperates(npc record.ID) bool {
	return slices.ContainsFunc(c.Boons, func(b Boon) bool { return b.NPC == npc })
}

// BringBoons gives a fight the boons that bear on it, and returns their keys. A Bad Reputation makes the foes
// hesitate, and the Talents at work on a Hero go on working.
func (c *Campaign) BringBoons(rules *guild.Ruleset, setup *combat.Setup) (keys []LineKey) {
	for _, b := range c.AtWork() {
		if b.Item == BadReputation && !setup.Hesitant {
			setup.Hesitant, keys = true, append(keys, b.Key)
		}
		t, known := rules.Talent(b.Talent)
		for i := range setup.Entrants {
			if e := &setup.Entrants[i]; known && e.Source == b.Hero && e.Block.Kind == guild.KindHero {
				e.Carried = append(slices.Clone(e.Carried), combat.Carried{Talent: b.Talent, Force: b.Force})
				if b.ForTheScene || t.Effect.Kind == guild.Revives {
					keys = append(keys, b.Key)
				}
			}
		}
	}
	return keys
}

// Purchase is Buy, and then what the order asks of it: the NPC for Leverage, or the clue that the Rumor Mill turns up.
func (d *FullCampaign) Purchase(rules *guild.Ruleset, b Buyer, o Order) error {
	if err := d.Buy(rules, b, o); err != nil {
		return err
	}
	if m := d.Next(); o.Item == RumorMill && m != nil {
		d.TickClue(m, o.Clue, true)
	}
	if o.Item == Leverage {
		d.UseLeverage(o.NPC)
	}
	return nil
}

// Leads lists the clues of the mission in play that the party has not found, those that point onward first.
func (d *FullCampaign) Leads() []Clue {
	m, s := d.Current()
	if m == nil {
		return nil
	}
	var onward, others []Clue
	for _, clue := range d.Unfound(m) {
		if s != nil && m.SceneIndex(clue.LeadsTo) > m.SceneIndex(s.Key) {
			onward = append(onward, clue)
		} else {
			others = append(others, clue)
		}
	}
	return append(onward, others...)
}
