package pdf

import (
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/storage/pdf/layout"
)

// creaturePrint is a creature as it is to be printed.
type creaturePrint struct {
	*creature.Creature
	block  guild.StatBlock
	minion bool
}

func (g Guild) creaturePrint(c *creature.Creature) creaturePrint {
	return creaturePrint{c, c.StatBlock(g.Rules), c.Class == guild.KindMinion}
}

// card words the creature, or its group if it comes as minions.
func (g Guild) card(b *guild.StatBlock, minions bool) *guild.Card {
	if minions {
		return new(g.Rules.MinionCard(b))
	}
	return new(g.Rules.Card(b))
}

// classification is "Tier II · Monster · Large · Fantasy".
func (g Guild) classification(f creaturePrint, card *guild.Card) string {
	return dotted("Tier "+guild.Numeral(f.Tier(g.Rules)), card.About, f.Setting)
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
func (g Guild) statBlock(f creaturePrint) layout.Block {
	card := g.card(&f.block, f.minion)
	head := layout.Block(layout.Stack{
		layout.Subhead.Size(14).Of(f.block.Name), layout.Label.In(layout.Brass).Of(g.classification(f, card))})
	if picture := g.picture(f.Picture); picture != nil {
		head = layout.Row{Blocks: []layout.Block{head, picture.Within(40)}, Shares: []float64{1, -40}, Gap: 6}
	} else if icon := layout.Icon(card.Face, 28); icon != nil {
		head = layout.Row{Blocks: []layout.Block{head, icon}, Shares: []float64{1, -28}, Gap: 4}
	}
	rule := layout.Rule(layout.Faint, 0.4)
	return layout.Stack{
		head, layout.Gap(1), layout.DoubleRule(), layout.Gap(2),
		prose(layout.Italic.Size(8.5), f.Flavour), layout.Gap(3),
		figures(layout.Bold.Size(11), card.Defenses()), rule, figures(layout.Body, card.Stats), rule,
		layout.Spaced(1.5, actions(card), g.baseCreature(f), powers(card), g.summoned(&f.block)), layout.Gap(4),
		layout.Spaced(2, layout.Entry("Mind", card.Mind), layout.Entry("Tactics", f.Tactics),
			layout.Entry("Notes", f.Notes),
			layout.Small.Of(joined(", ", f.Tags...))),
	}
}

// figures sets labels over their figures, across a column.
func figures(style layout.Style, lines []guild.CardLine) layout.Block {
	var blocks []layout.Block
	for _, line := range lines {
		blocks = append(blocks, layout.Drawing{Height: 21, Paint: func(c layout.Canvas, width, _ float64) {
			c.Label(1, 0, width-2, 8, layout.Centre, layout.Label.Size(6.5).Of(line.Label))
			c.Label(1, 8, width-2, 13, layout.Centre, style.Of(line.Text))
		}})
	}
	return layout.Row{Blocks: blocks}
}

func actions(card *guild.Card) layout.Block {
	var lines []layout.Block
	for _, line := range card.Actions() {
		lines = append(lines, layout.Entry(line.Label, line.Text))
	}
	return layout.Spaced(1.5, lines...)
}

func (g Guild) baseCreature(f creaturePrint) layout.Block {
	n := f.Numbers(g.Rules)
	return layout.When(f.minion, layout.Small.Of(fmt.Sprintf("Base creature: %s, %s damage.", n, n.Damage)))
}

// powers are the abilities, and the Talents in full, since paper has nowhere to look them up.
func powers(card *guild.Card) layout.Block {
	if len(card.Abilities)+len(card.Talents) == 0 {
		return nil
	}
	name := layout.Bold.In(layout.Green)
	var lines []layout.Block
	for _, a := range card.Abilities {
		lines = append(lines, layout.Text{name.Of(a.Label + " "), layout.Body.Of(a.Text)})
	}
	lines = append(lines, layout.Entry("Energy", card.Energy))
	for _, t := range card.Talents {
		lines = append(lines,
			layout.Stack{layout.Text{name.Of(t.Name + " "), layout.Small.Of(t.Use)}, smallLines(t.Effects)})
	}
	return layout.Spaced(2, lines...)
}

// summoned has the figures of each creature that an ability brings, which may be on no other page.
func (g Guild) summoned(b *guild.StatBlock) layout.Block {
	var entries []layout.Block
	for _, a := range b.Abilities {
		if a.Summons == nil {
			continue
		}
		block := &a.Summons.Block
		card := g.card(block, block.Kind == guild.KindMinion)
		text := layout.Text{layout.Label.In(layout.Brass).Of(block.Name + " (summoned)")}
		for _, line := range append(card.Defenses(), card.Lines()...) {
			text = append(text, layout.Bold.Size(7.5).Of("  "+line.Label+"\u00a0"), layout.Body.Size(7.5).Of(line.Text))
		}
		entries = append(entries, text)
	}
	return layout.When(len(entries) > 0, layout.Spaced(2, entries...))
}

func smallLines(texts []string) layout.Block {
	var lines layout.Stack
	for _, text := range texts {
		lines = append(lines, layout.Body.Size(8.5).Of(text))
	}
	return lines
}

// framed is a stat block in its frame, which is not split if a page can hold it.
func (g Guild) framed(f creaturePrint) layout.Block {
	return layout.Keep(layout.Panel{Body: g.statBlock(f), Pen: layout.Pen{Line: layout.Brass}, Pad: 7, Radius: 4,
		Continued: layout.Italic.Of(f.block.Name + ", continued")})
}

const statBlockWidth = 162
