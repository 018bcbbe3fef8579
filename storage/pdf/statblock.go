package pdf

import (
	"fmt"
	"strconv"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/wording"
	"guildhall/storage/pdf/internal/layout"
)

// foe is a creature as it is to be printed.
type foe struct {
	*creature.Creature
	block  guild.StatBlock
	minion bool
}

func (g Guild) foe(c *creature.Creature) foe {
	return foe{c, c.StatBlock(g.Rules), c.Class == guild.KindMinion}
}

// classification is "Tier II monster · large · Fantasy".
func (g Guild) classification(f foe) string {
	kind := string(f.block.Kind)
	switch {
	case f.minion:
		kind = string(guild.KindMinion)
	case f.block.Kind == guild.KindNPC:
		kind = f.block.Kind.Label()
	}
	return dotted("Tier "+guild.Numeral(f.Tier(g.Rules))+" "+kind, only(f.Level > 0, fmt.Sprint("level ", f.Level)),
		only(f.Size != guild.Medium, string(f.Size)), f.Setting)
}

// defense is what an attack must meet: for minions, the group's.
func (g Guild) defense(f foe) int {
	if f.minion {
		return f.block.Defense + g.Rules.Combat.MinionDefense
	}
	return f.block.Defense
}

// wieldedDefense is what a heavy weapon leaves of a Defense, for where the weapons are not listed: "11 with Maul".
func wieldedDefense(b *guild.StatBlock) string {
	var terms []string
	for _, a := range b.Attacks {
		if a.Defense != 0 {
			terms = append(terms, fmt.Sprintf("%d with %s", b.Defense+a.Defense, a.Name))
		}
	}
	return joined(", ", terms...)
}

// statBlock is everything about a creature, in the width of a column.
func (g Guild) statBlock(f foe) layout.Block {
	b := &f.block
	head := layout.Block(layout.Stack{layout.Subhead.Size(14).Of(b.Name), layout.Label.In(layout.Brass).Of(g.classification(f))})
	if picture := g.picture(f.Picture); picture != nil {
		head = layout.Row{Blocks: []layout.Block{head, picture.Within(40)}, Shares: []float64{1, -40}, Gap: 6}
	}
	hp := strconv.Itoa(b.MaxHP)
	if f.minion {
		hp = "one hit"
	}
	return layout.Stack{
		head, layout.Gap(1), layout.DoubleRule(), layout.Gap(2), prose(layout.Italic.Size(8.5), f.Flavour), layout.Gap(3),
		figures(layout.Bold.Size(11), "Defense", strconv.Itoa(g.defense(f)), "HP", hp, "Resilience", guild.Signed(b.Resilience), "Ego", guild.Signed(b.Ego),
			"Initiative", initiative(b, f.minion)),
		layout.Rule(layout.Faint, 0.4), statLine(b), layout.Rule(layout.Faint, 0.4),
		layout.Spaced(1.5, layout.Entry("Speed", b.MovementText()), skillLine(b), g.attacks(f), g.powers(f)),
		layout.Gap(4), layout.Spaced(2, layout.Entry("Tactics", f.Tactics), layout.Entry("Notes", f.Notes), layout.Small.Of(joined(", ", f.Tags...))),
	}
}

func initiative(b *guild.StatBlock, minion bool) string {
	if minion {
		return "last"
	}
	return guild.Signed(b.Initiative)
}

// figures sets pairs of a name and its figure across a column.
func figures(style layout.Style, pairs ...string) layout.Block {
	var blocks []layout.Block
	for i := 0; i < len(pairs); i += 2 {
		blocks = append(blocks, layout.Drawing{Height: 21, Paint: func(c layout.Canvas, width, _ float64) {
			c.Label(1, 0, width-2, 8, layout.Centre, layout.Label.Size(6.5).Of(pairs[i]))
			c.Label(1, 8, width-2, 13, layout.Centre, style.Of(pairs[i+1]))
		}})
	}
	return layout.Row{Blocks: blocks}
}

func statLine(b *guild.StatBlock) layout.Block {
	var pairs []string
	for _, stat := range guild.AllStats() {
		pairs = append(pairs, stat.Short(), guild.Signed(b.Stats[stat]))
	}
	return figures(layout.Body, pairs...)
}

// skillLine lists the skills that differ from their stat.
func skillLine(b *guild.StatBlock) layout.Block {
	var skills []string
	for _, skill := range guild.AllSkills()[1:] {
		if b.Skills[skill] != b.Stats[skill.Stat()] {
			skills = append(skills, skill.String()+"\u00a0"+guild.Signed(b.Skills[skill]))
		}
	}
	return layout.Entry("Skills", joined(", ", skills...))
}

func (g Guild) attacks(f foe) layout.Block {
	if f.minion {
		return layout.Stack{
			layout.Entry("Group attack", fmt.Sprintf("+1 to hit for each minion, %s damage, in melee or at range", g.Rules.Combat.MinionDamage)),
			layout.Small.Of(fmt.Sprintf("Base creature: %s, %s damage.", f.Numbers(g.Rules), f.Numbers(g.Rules).Damage)),
		}
	}
	return attackLines(&f.block)
}

func attackLines(b *guild.StatBlock) layout.Block {
	lines := []layout.Block{layout.Entry("Each attack action", b.RoutineText())}
	for _, a := range b.Attacks {
		lines = append(lines, layout.Entry(a.Name, a.Summary()))
	}
	return layout.Spaced(1.5, lines...)
}

// powers are the abilities and Talents, which minions cannot use.
func (g Guild) powers(f foe) layout.Block {
	b := &f.block
	if f.minion || len(b.Abilities)+len(b.Talents) == 0 {
		return nil
	}
	name := layout.Bold.In(layout.Green)
	var lines []layout.Block
	for _, a := range b.Abilities {
		lines = append(lines, layout.Text{name.Of(a.Name + " "), layout.Body.Of(joined(" ", a.Summary(), a.Text))})
	}
	if b.MaxEnergy > 0 {
		lines = append(lines, layout.Entry("Energy", fmt.Sprintf("%d, up to F%d, %s", b.MaxEnergy, b.MaxForce, wording.Count(b.Slots, "slot", "slots"))))
	}
	for i := range b.Talents {
		known := &b.Talents[i]
		t := &known.Talent
		if force := max(known.Force, t.MinForce); known.Permanent {
			lines = append(lines, layout.Text{name.Of(t.Name + " "), layout.Small.Of(fmt.Sprintf("F%d, always on  ", force)),
				layout.Body.Of(joined(" ", t.EffectText(force), only(t.EffectText(force) == "", t.Description)))})
			continue
		}
		lines = append(lines, layout.Stack{
			layout.Text{name.Of(t.Name + " "), layout.Small.Of(dotted(t.ActionText(), t.DurationText()))},
			layout.When(t.EffectText(t.MinForce) == "", layout.Body.Size(8.5).Of(t.Description)), g.forceLines(t, b.MaxForce)})
	}
	return layout.Spaced(2, lines...)
}

// framed is a stat block in its frame, which is not split if a page can hold it.
func (g Guild) framed(f foe) layout.Block {
	return layout.Keep(layout.Panel{Body: g.statBlock(f), Pen: layout.Pen{Line: layout.Brass}, Pad: 7, Radius: 4,
		Continued: layout.Italic.Of(f.block.Name + ", continued")})
}

const statBlockWidth = 162

func statBlockColumns(blocks ...layout.Block) layout.Block {
	width := float64(statBlockWidth)
	if len(blocks) < 3 {
		width *= 1.15 // two columns
	}
	return layout.When(len(blocks) > 0, layout.Flow{MinWidth: width, Body: layout.Spaced(8, blocks...)})
}
