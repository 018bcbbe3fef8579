package main

import (
	"cmp"
	"fmt"
	"slices"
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
	Icon       string             `json:"icon"`
	Role       guild.Role         `json:"role"`
	Unique     bool               `json:"unique"`
	Movement   string             `json:"movement"`
	Routine    string             `json:"routine"`
	Attacks    []string           `json:"attacks"`
	Talents    []string           `json:"talents"`
	Abilities  []string           `json:"abilities"`
	Flavour    string             `json:"flavour"`
	Tactics    string             `json:"tactics"`
	Notes      string             `json:"notes"`
	Remarks    []string           `json:"remarks"` // what is out of line with its tier

	card guild.Card
}

func cardOf(r *guild.Ruleset, c *creature.Creature) creatureCard {
	b := c.StatBlock(r)
	card := r.Card(&b)
	full := creatureCard{
		creatureLine: lineOf(r, c), Stats: map[guild.Stat]int{}, Resilience: b.Resilience, Ego: b.Ego,
		Icon: b.Face.Icon, Role: b.Mind.Role, Unique: b.Unique, Movement: card.Speed, Routine: card.Routine,
		Attacks: labelled(": ", card.Attacks), Talents: card.TalentTitles(), Abilities: labelled(": ", card.Abilities),
		Flavour: c.Flavour, Tactics: c.Tactics, Notes: c.Notes, Remarks: []string{}, card: card,
	}
	// The keys above are the base creature's, which scripts build on. A reader wants the numbers that the group uses.
	if c.Class == guild.KindMinion {
		full.card = r.MinionCard(&b)
	}
	for _, s := range guild.AllStats() {
		full.Stats[s] = b.Stats[s]
	}
	for _, g := range balance.Gauges(r, c) {
		if g.Remark != "" {
			full.Remarks = append(full.Remarks, g.Remark)
		}
	}
	return full
}

// labelled puts each label before its text.
func labelled(separator string, lines []guild.CardLine) []string {
	texts := []string{}
	for _, line := range lines {
		texts = append(texts, line.Label+separator+line.Text)
	}
	return texts
}

func (c *creatureCard) readable() string {
	numbers := fmt.Sprintf("Attack %+d, Defense %d, HP %d, damage %s", c.Attack, c.Defense, c.HP, c.Damage)
	defenses := c.card.Defenses()
	figures := []string{numbers, strings.Join(labelled(" ", defenses[2:]), ", ")} // numbers has Defense and HP
	if c.card.Minions {
		figures = []string{strings.Join(labelled(" ", defenses), ", "), "Base creature: " + numbers}
	}
	notes := slices.DeleteFunc([]guild.CardLine{
		{Label: "Tactics", Text: c.Tactics}, {Label: "Notes", Text: c.Notes},
		{Label: "Setting", Text: c.Setting}, {Label: "Tags", Text: strings.Join(c.Tags, ", ")},
	}, func(line guild.CardLine) bool { return line.Text == "" })
	lines := slices.Concat(
		[]string{fmt.Sprintf("%s, tier %s %s", c.Name, guild.Numeral(c.Tier), c.Kind), c.Flavour},
		figures,
		[]string{strings.Join(labelled(" ", c.card.Stats), ", ")},
		labelled(": ", append(c.card.Lines(), notes...)),
		c.Remarks)
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}
