package pdf

import (
	"fmt"
	"strconv"

	"guildhall/core/guild"
	"guildhall/storage/pdf/layout"
)

// groupName is the name of the NPC whom a group is, or else its own.
func (s *encounterPrint) groupName(group int) string {
	if npc := s.cast[group]; npc != nil {
		return npc.Title()
	}
	return s.Groups[group].Title()
}

// statBlocks has one for each group, with the boxes of everyone in it, and then what the GM needs of the party.
func (s *encounterPrint) statBlocks() layout.Block {
	var blocks []layout.Block
	for i := range s.Groups {
		group := &s.Groups[i]
		if group.Count == 0 {
			continue
		}
		f := s.creaturePrint(&group.Creature)
		f.block.Name, f.minion = s.groupName(i), group.Minions > 0
		var tracks []layout.Block
		for j := range s.combatants {
			if a := &s.combatants[j]; a.Hero == nil && !a.proxy && a.Group == i {
				tracks = append(tracks, s.track(a))
			}
		}
		blocks = append(blocks, s.shortBlock(f, group.Ally, only(f.block.Name != group.Title(), group.Title()), tracks))
	}
	return layout.Spaced(7, append(blocks, s.partyBlock())...)
}

// banded is a frame under a dark heading, which is not split if a page can hold it.
func banded(name string, head, body layout.Block) layout.Block {
	frame := layout.Pen{Line: layout.Green, Width: 0.6}
	band := frame
	band.Fill = layout.Band
	return layout.Keep(layout.Panel{Pen: frame,
		Continued: layout.Panel{Pad: 4, Body: layout.Italic.Of(name + ", continued")},
		Body: layout.Stack{layout.Lead(layout.Panel{Body: head, Pad: 3.5, Pen: band}),
			layout.Scaled(0.92, layout.Panel{Body: body, Pad: 5})}})
}

// shortBlock is a stat block set close, for a page that has much else on it.
func (g Guild) shortBlock(f creaturePrint, friend bool, about string, tracks []layout.Block) layout.Block {
	card := g.card(&f.block, f.minion)
	head := g.portrait(&f.block, friend).Beside(23, layout.Stack{
		layout.Subhead.Size(11.5).In(layout.OnBand).Of(f.block.Name),
		layout.Small.Size(6.5).In(layout.OnBand).Of(dotted(about, "Tier "+guild.Numeral(f.Tier(g.Rules)), card.About))})
	var stats layout.Text
	for i, stat := range card.Stats {
		stats = append(stats, layout.Label.Size(7).Of(only(i > 0, "   ")+stat.Label+"\u00a0"),
			layout.Body.Size(8).Of(stat.Text))
	}
	rule := layout.Rule(layout.Faint, 0.4)
	return banded(f.block.Name, head, layout.Stack{
		figures(layout.Bold.Size(11), card.Defenses()), layout.Aligned(layout.Centre, stats), rule,
		layout.Spaced(1.5, actions(card), layout.Entry("Defense", only(!f.minion, wieldedDefense(&f.block))),
			powers(card), g.summoned(&f.block), layout.Entry("Mind", card.Mind),
			layout.Entry("Tactics", f.Tactics), layout.Entry("Notes", f.Notes),
			prose(layout.Italic.Size(8.5), f.Flavour)),
		layout.When(len(tracks) > 0, layout.Gap(1), rule, layout.Spaced(2, tracks...))})
}

// track is one figure's key and square, with the boxes to tick as it is worn down.
func (s *encounterPrint) track(a *combatant) layout.Block {
	b, minion := &a.Block, a.Minions > 0
	boxes := pointBoxes(b.MaxHP, a.wounds)
	if minion {
		boxes = layout.Boxes{Count: a.Minions, Round: true}
	}
	state := dotted(only(a.Hidden, "hidden"), only(a.When.Wakes(), "unaware"), only(a.When.Arrives(), "arrives later"))
	key := layout.Drawing{Height: 11.5, Paint: func(c layout.Canvas, width, height float64) {
		a.badge(c, 0, 0.5, keyWidth, height-1)
		if s.Map != nil {
			c.Label(keyWidth+2, 0, width-keyWidth-2, height, layout.Left, layout.Small.Size(7).Of(a.At.String()))
		}
	}}
	width := keyWidth
	if s.Map != nil {
		width += 17
	}
	return layout.Keep(layout.Row{Shares: []float64{-width, 1}, Gap: 3, Blocks: []layout.Block{key, layout.Stack{
		boxes, prose(layout.Italic.Size(7.5), state), layout.Stack(trackers(b, minion))}}})
}

// partyBlock is what the GM needs of the Heroes, whose players keep their own count, and of their proxies.
func (s *encounterPrint) partyBlock() layout.Block {
	t := table("Key", "Name", "Def", "HP", "Init")
	t.Columns[0].Min, t.Columns[1].Align, t.Columns[1].Grow = keyWidth, layout.Left, 1
	var proxies []layout.Block
	for i := range s.combatants {
		a := &s.combatants[i]
		if a.Hero == nil && !a.proxy {
			continue
		}
		card, wounds := s.card(&a.Block, false), 0
		if a.proxy {
			proxies = append(proxies, s.track(a))
		} else {
			wounds = a.Hero.Wounds
		}
		key := layout.Drawing{Height: 10.5, Paint: func(c layout.Canvas, _, height float64) {
			a.badge(c, 0, 0, keyWidth, height)
		}}
		wielded := wieldedDefense(&a.Block)
		t.Rows = append(t.Rows, []layout.Block{key,
			annotated(layout.Bold.Size(8.5).Of(a.Name), only(wielded != "", "Defense\u00a0"+wielded)),
			layout.Bold.Of(strconv.Itoa(card.Defense)),
			layout.Body.Of(only(wounds > 0, fmt.Sprint(a.Block.MaxHP-wounds, "/")) + card.HP),
			layout.Body.Of(card.Initiative)})
	}
	return layout.When(len(t.Rows) > 0, layout.Keep(layout.Subhead.Size(10.5).Of("The party"), layout.Gap(1),
		layout.Scaled(0.92, layout.Stack{t, layout.Gap(3), layout.Spaced(2, proxies...)})))
}

const keyWidth = 22.0

// badge draws a key. The sides can be told apart without colour: the party is round and pale, foes square and dark,
// and the hidden white and dashed.
func (a *combatant) badge(c layout.Canvas, x, y, width, height float64) {
	pen, ink, radius := layout.Pen{Line: layout.White, Fill: layout.Black}, layout.White, 1.0
	if a.Ally {
		pen, ink = layout.Pen{Line: layout.Green, Fill: layout.Shade, Width: 0.7}, layout.Black
		radius = min(width, height) / 2
	}
	if a.Hidden {
		pen, ink = layout.Pen{Line: layout.Black, Fill: layout.White, Width: 0.9, Dashed: true}, layout.Black
	}
	c.Box(x, y, width, height, radius, pen)
	c.Label(x+width*0.08, y, width*0.84, height, layout.Centre,
		layout.Bold.Size(min(height*0.68, 11)).In(ink).Of(a.Mark))
}
