package cli

import (
	"cmp"
	"fmt"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/balance"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
)

// creatureLine is a creature in a list.
type creatureLine struct {
	ID      record.ID       `json:"id,omitempty"`
	Name    string          `json:"name"`
	Attack  int             `json:"attack"`
	Defense int             `json:"defense"`
	HP      int             `json:"hp"`
	Tier    int             `json:"tier"`
	Damage  string          `json:"damage"`
	Kind    guild.Kind      `json:"kind"`
	Setting string          `json:"setting"`
	Tags    []string        `json:"tags"`
	Origin  bestiary.Origin `json:"origin"`
}

func lineOf(r *guild.Ruleset, c *creature.Creature) creatureLine {
	n := c.Numbers(r)
	return creatureLine{c.ID, c.Title(), n.Attack, n.Defense, n.HP, n.Tier, n.Damage.String(),
		cmp.Or(c.Class, guild.KindMonster), c.Setting, append([]string{}, c.Tags...), bestiary.OriginOf(c)}
}

// creatureCard is a creature in full.
type creatureCard struct {
	creatureLine
	Stats      map[guild.Stat]int `json:"stats"`
	Resilience int                `json:"resilience"`
	Ego        int                `json:"ego"`
	Movement   string             `json:"movement"`
	Routine    string             `json:"routine"`
	Attacks    []string           `json:"attacks"`
	Talents    []string           `json:"talents"`
	Abilities  []string           `json:"abilities"`
	Flavour    string             `json:"flavour"`
	Tactics    string             `json:"tactics"`
	Notes      string             `json:"notes"`
	Remarks    []string           `json:"remarks"` // what is out of line with its tier
}

func cardOf(r *guild.Ruleset, c *creature.Creature) creatureCard {
	b := c.StatBlock(r)
	card := creatureCard{creatureLine: lineOf(r, c), Stats: map[guild.Stat]int{}, Movement: b.MovementText(), Routine: b.RoutineText(),
		Talents: []string{}, Abilities: []string{}, Flavour: c.Flavour, Tactics: c.Tactics, Notes: c.Notes, Remarks: []string{}}
	card.Resilience, card.Ego = b.Resilience, b.Ego
	for _, s := range guild.AllStats() {
		card.Stats[s] = b.Stats[s]
	}
	for _, a := range b.Attacks {
		card.Attacks = append(card.Attacks, a.Name+": "+a.Summary())
	}
	for _, t := range c.Talents {
		card.Talents = append(card.Talents, t.Text(r))
	}
	for _, a := range b.Abilities {
		card.Abilities = append(card.Abilities, a.Name+": "+strings.TrimSpace(a.Summary()+" "+a.Text))
	}
	for _, g := range balance.Gauges(r, c) {
		if g.Remark != "" {
			card.Remarks = append(card.Remarks, g.Remark)
		}
	}
	return card
}

func (c *creatureCard) readable() string {
	lines := []string{
		fmt.Sprintf("%s, tier %s %s", c.Name, guild.Numeral(c.Tier), c.Kind),
		fmt.Sprintf("Attack %+d, Defense %d, HP %d, damage %s", c.Attack, c.Defense, c.HP, c.Damage),
	}
	add := func(label string, texts ...string) {
		for _, text := range texts {
			if text != "" {
				lines = append(lines, label+text)
			}
		}
	}
	var stats []string
	for _, s := range guild.AllStats() {
		stats = append(stats, fmt.Sprintf("%s %+d", s.Short(), c.Stats[s]))
	}
	add("", strings.Join(stats, ", "))
	add("", fmt.Sprintf("Resilience %+d, Ego %+d", c.Resilience, c.Ego))
	add("Speed: ", c.Movement)
	add("Each turn: ", c.Routine)
	add("  ", c.Attacks...)
	add("  ", c.Abilities...)
	add("Talents: ", strings.Join(c.Talents, ", "))
	add("", c.Flavour)
	add("Tactics: ", c.Tactics)
	add("Notes: ", c.Notes)
	add("Setting: ", c.Setting)
	add("Tags: ", strings.Join(c.Tags, ", "))
	add("", c.Remarks...)
	return strings.Join(lines, "\n")
}
