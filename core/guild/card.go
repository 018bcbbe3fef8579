package guild

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/guild/face"
	"guildhall/core/wording"
)

// Card is a stat block in words. The compendium, the board, paper and the command line all lay out the same one.
type Card struct {
	// About classifies it: "Monster · Large · Level 2".
	About string
	Face  face.Face
	// Mind says whom it attacks and when it gives up. It is empty for a Hero.
	Mind string
	// Minions is true of a group's card, whose figures are the group's and not its base creature's.
	Minions bool

	Defense                         int
	HP, Resilience, Ego, Initiative string
	// Melee and Ranged are the best bonuses to hit.
	Melee, Ranged string
	Stats, Skills []CardLine
	// Trained lists the skills that differ from their stat.
	Trained string
	Speed   string
	// Routine is the attacks of one action, if there are several: "Claw × 2, Bite".
	Routine            string
	Attacks, Abilities []CardLine
	Energy             string
	Talents            []CardTalent
}

// CardLine is a label with its figure or text.
type CardLine struct{ Label, Text string }

// CardTalent is a Talent as its owner can use it.
type CardTalent struct {
	Name string
	// Title has the Force that it is held at, if any: "Fly F3 (permanent)".
	Title string
	// Use says what it takes and how long it lasts.
	Use string
	// Effects has a line for each Force, after the description of a Talent that has no figures.
	Effects []string
}

// Card words a stat block.
func (r *Ruleset) Card(b *StatBlock) Card {
	c := Card{
		About: about(b, b.Kind), Face: b.Face, Mind: b.Mind.Summary(), Defense: b.Defense, HP: strconv.Itoa(b.MaxHP),
		Resilience: Signed(b.Resilience), Ego: Signed(b.Ego), Initiative: Signed(b.Initiative),
		Melee: Signed(b.Melee), Ranged: Signed(b.Ranged), Speed: b.MovementText(), Routine: b.RoutineText(),
	}
	for _, s := range AllStats() {
		c.Stats = append(c.Stats, CardLine{s.Short(), Signed(b.Stats[s])})
	}
	var trained []string
	for _, s := range AllSkills()[1:] {
		c.Skills = append(c.Skills, CardLine{s.String(), Signed(b.Skills[s])})
		if b.Training(s) != 0 {
			trained = append(trained, s.String()+"\u00a0"+Signed(b.Skills[s]))
		}
	}
	c.Trained = strings.Join(trained, ", ")
	for _, a := range b.Attacks {
		c.Attacks = append(c.Attacks, CardLine{a.Name, a.Summary()})
	}
	for _, a := range b.Abilities {
		c.Abilities = append(c.Abilities, CardLine{a.Name, strings.TrimSpace(a.Summary() + " " + a.Text)})
	}
	if b.MaxEnergy > 0 {
		slots := wording.Count(b.Slots, "slot", "slots")
		c.Energy = fmt.Sprintf("%d, up to F%d, with %s", b.MaxEnergy, b.MaxForce, slots)
	}
	for i := range b.Talents {
		c.Talents = append(c.Talents, r.cardTalent(&b.Talents[i], b.MaxForce))
	}
	return c
}

// MinionCard words a minion group of a base creature (R16). Minions keep its abilities, but use no Talents.
func (r *Ruleset) MinionCard(base *StatBlock) Card {
	c := r.Card(base)
	c.Minions, c.About, c.Initiative = true, about(base, KindMinion), "last"
	c.Defense, c.HP = base.Defense+r.Combat.MinionDefense, "one hit"
	c.Melee, c.Ranged, c.Routine = "+1 each", "+1 each", ""
	c.Attacks = []CardLine{{"Group attack",
		fmt.Sprintf("+1 to hit for each minion, %s damage, in melee or at range", r.Combat.MinionDamage)}}
	c.Energy, c.Talents = "", nil
	return c
}

func about(b *StatBlock, kind Kind) string {
	text := kind.Label()
	if cmp.Or(b.Size, Medium) != Medium {
		text += " · " + keyLabel(string(b.Size))
	}
	if b.Mind.Role != "" {
		text += " · " + b.Mind.Role.Label()
	}
	if b.Level > 0 {
		text += fmt.Sprint(" · Level ", b.Level)
	}
	return text
}

func (r *Ruleset) cardTalent(known *KnownTalent, maxForce int) CardTalent {
	t := &known.Talent
	card := CardTalent{Name: t.Name, Title: known.Title(), Use: t.ActionText() + " · " + t.DurationText()}
	if known.Permanent {
		force := max(known.Force, t.MinForce)
		card.Use = fmt.Sprintf("F%d, always on", force)
		card.Effects = []string{cmp.Or(t.EffectText(force), t.Description)}
		return card
	}
	if t.EffectText(t.MinForce) == "" {
		card.Effects = []string{t.Description}
	}
	card.Effects = append(card.Effects, r.ForceLines(t, maxForce)...)
	return card
}

// Title writes the Talent as the book does: "Fly F3 (permanent)".
func (k *KnownTalent) Title() string {
	text := k.Talent.Name
	if k.Force > 0 {
		text += fmt.Sprintf(" F%d", k.Force)
	}
	if k.Permanent {
		text += " (permanent)"
	}
	return text
}

// Defenses lists what attacks are rolled against, with HP and initiative.
func (c *Card) Defenses() []CardLine {
	return []CardLine{
		{"Defense", strconv.Itoa(c.Defense)}, {"HP", c.HP},
		{"Resilience", c.Resilience}, {"Ego", c.Ego}, {"Initiative", c.Initiative}}
}

// Actions lists how it moves and attacks, in reading order.
func (c *Card) Actions() []CardLine {
	lines := append([]CardLine{{"Speed", c.Speed}, {"Skills", c.Trained}, {"Each turn", c.Routine}}, c.Attacks...)
	return slices.DeleteFunc(lines, func(l CardLine) bool { return l.Text == "" })
}

// Lines is the Actions and then the abilities and Talents, with the Talents by name alone.
func (c *Card) Lines() []CardLine {
	lines := append(c.Actions(), c.Abilities...)
	if len(c.Talents) > 0 {
		lines = append(lines, CardLine{"Talents", strings.Join(c.TalentTitles(), ", ")})
	}
	if c.Energy != "" {
		lines = append(lines, CardLine{"Energy", c.Energy})
	}
	if c.Mind != "" {
		lines = append(lines, CardLine{"Mind", c.Mind})
	}
	return lines
}

// TalentTitles lists the Title of each Talent.
func (c *Card) TalentTitles() []string {
	titles := make([]string, len(c.Talents))
	for i, t := range c.Talents {
		titles[i] = t.Title
	}
	return titles
}
