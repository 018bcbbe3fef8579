package pdf

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"guildhall/core/guild"
	"guildhall/storage/pdf/layout"
)

func (s *encounterPrint) runSheet(forecast layout.Block) layout.Block {
	plan := layout.Stack{headed("Objective", prose(layout.Body, s.DescribeObjective())), s.waves(),
		headed("Tactics", prose(layout.Body, s.Tactics)),
		headed("Notes", prose(layout.Body, s.Notes)), s.ladder()}
	opening := layout.Block(plan)
	if s.Map != nil {
		opening = layout.Sized(func(width, pageHeight float64) layout.Block {
			if s.fitsBeside(width/2, pageHeight) {
				return layout.Row{Blocks: []layout.Block{plan, s.keyedMap()}, Gap: layout.Gutter}
			}
			return layout.Stack{plan, s.keyedMap()}
		})
	}
	var blocks []layout.Block
	for i := range s.Groups {
		group := &s.Groups[i]
		if group.Count > 0 {
			plain := group.Creature
			plain.Tags = nil // they are for searching, and room is short
			f := s.creaturePrint(&plain)
			f.block.Name, f.minion = group.Title(), group.Minions > 0
			blocks = append(blocks, s.framed(f))
		}
	}
	return layout.Stack{
		layout.TitleBlock(dotted("Run sheet", only(s.number > 0, fmt.Sprintf("encounter %d of %d", s.number, s.of))),
			s.Title(), s.Summary(), nil), forecast, layout.Gap(5), opening,
		layout.When(len(s.combatants) > 0,
			headed("Who is fighting", layout.Gap(1), s.partyStrip(), layout.Sized(s.roster))),
		layout.Gap(7), statBlockColumns(blocks...),
		layout.IfRoom(layout.Heading("In play"), layout.Lines{Min: 3, Max: layout.ToFoot}),
	}
}

// waves says when each group joins the fight, unless all do from the start.
func (s *encounterPrint) waves() layout.Block {
	var lines []string
	for i := range s.Groups {
		if g, when := &s.Groups[i], s.DescribeEntrance(i); g.Count > 0 && when != "" {
			lines = append(lines, only(g.Total() > 1, fmt.Sprint(g.Total(), " × "))+g.Title()+": "+when+".")
		}
	}
	return headed("Joining later", prose(layout.Body, strings.Join(lines, "\n")))
}

// ladder has a rung for each initiative roll, to write keys on, and a track for the rounds.
func (s *encounterPrint) ladder() layout.Block {
	const rungHeight = 12
	high, low := guild.Critical, guild.Disaster
	for _, a := range s.combatants {
		high = max(high, guild.Critical+min(a.Block.Initiative, 7))
	}
	rungs := []string{fmt.Sprint(high, "+")}
	for roll := high - 1; roll > low; roll-- {
		rungs = append(rungs, strconv.Itoa(roll))
	}
	rungs = append(rungs, fmt.Sprint("≤", low), "Last")
	steps := layout.Sized(func(width, _ float64) layout.Block {
		columns := max(int(width/52), 1)
		rows := (len(rungs) + columns - 1) / columns
		return layout.Drawing{Height: float64(rows * rungHeight), Paint: func(c layout.Canvas, width, _ float64) {
			step := (width + 6) / float64(columns)
			for i, rung := range rungs {
				x, y := float64(i/rows)*step, float64(i%rows*rungHeight)
				c.Box(x, y, 17, rungHeight, 0, layout.Pen{Line: layout.Faint, Fill: layout.Tint})
				c.Box(x+17, y, step-23, rungHeight, 0, layout.Pen{Line: layout.Faint})
				c.Label(x+1, y, 15, rungHeight, layout.Centre, layout.Label.Of(rung))
			}
		}}
	})
	rule := "Each rolls d20 + Initiative."
	if s.Advanced {
		rule = "Advanced: all Heroes act, in any order, on their best roll."
	}
	return layout.Keep(headed("Initiative ladder", layout.Gap(1), steps,
		layout.Small.Of(rule+" Heroes win ties; minions act last."),
		layout.Row{Blocks: []layout.Block{layout.Label.Size(8.5).Of("Rounds"),
			layout.Boxes{Count: 15, Worth: 1, Round: true}}, Shares: []float64{-36}}))
}

// partyStrip is what the GM needs of the Heroes, whose players keep their own count.
func (s *encounterPrint) partyStrip() layout.Block {
	var heroes []layout.Block
	for i := range s.combatants {
		if a := &s.combatants[i]; a.Hero != nil {
			card, small := s.card(&a.Block, false), layout.Body.Size(7.5)
			hp := only(a.Hero.Wounds > 0, fmt.Sprint(a.Block.MaxHP-a.Hero.Wounds, "/")) + card.HP
			about := layout.Stack{
				layout.Text{layout.Bold.Of(a.Name), layout.Small.Of(only(s.Map != nil, " at\u00a0"+a.At.String()))},
				small.Of(fmt.Sprintf("Defense\u00a0%d, HP\u00a0%s, Init\u00a0%s", card.Defense, hp, card.Initiative)),
				prose(small, defenseNote(&a.Block)),
			}
			key := layout.Stack{a.keyed(), layout.Gap(1), layout.Icon(a.Block.Face, 10)}
			entry := layout.Row{Shares: []float64{-keyWidth}, Gap: 3, Blocks: []layout.Block{key, about}}
			heroes = append(heroes, entry)
		}
	}
	return layout.Grid{MinWidth: 128, Gap: 4, Blocks: heroes}
}

// defenseNote is "Defense 11 with Maul", or empty if no weapon changes the Defense.
func defenseNote(b *guild.StatBlock) string {
	wielded := wieldedDefense(b)
	return only(wielded != "", "Defense\u00a0"+wielded)
}

const keyWidth = 22

func (a *combatant) keyed() layout.Block {
	return layout.Drawing{Height: 12, Paint: func(c layout.Canvas, _, height float64) {
		a.badge(c, 0, 0, keyWidth, height)
	}}
}

// roster has a line for each creature or minion group, with the boxes to tick as it is worn down.
func (s *encounterPrint) roster(width, _ float64) layout.Block {
	const fiveBoxes, iconSide = 54.5, 12
	t := layout.Table{RowHeight: 16, Columns: []layout.Column{
		{Head: "Key", Min: keyWidth + 3 + iconSide},
		{Head: "Name", Grow: 1},
		{Head: "Init", Align: layout.Centre},
		{Head: "Defense", Align: layout.Centre},
		{Head: "HP", Align: layout.Centre},
		{Head: "To tick off", Min: math.Floor(width*0.31/fiveBoxes) * fiveBoxes},
		{Head: "Recharge, conditions", Min: fiveBoxes, Grow: 3},
	}}
	for i := range s.combatants {
		a := &s.combatants[i]
		if a.Hero != nil {
			continue
		}
		b, minion := &a.Block, a.Minions > 0
		card := s.card(b, minion)
		hp, boxes := card.HP, pointBoxes(b.MaxHP, a.wounds)
		if minion {
			hp, boxes = fmt.Sprint("×", a.Minions), layout.Boxes{Count: a.Minions, Round: true}
		}
		about := dotted(only(s.Map != nil, "at\u00a0"+a.At.String()), only(a.Ally, "ally"), only(a.Hidden, "hidden"),
			only(a.When.Wakes(), "unaware"), only(a.When.Arrives(), "arrives later"), only(!minion, defenseNote(b)))
		key := layout.Drawing{Height: iconSide, Paint: func(c layout.Canvas, _, _ float64) {
			a.badge(c, 0, 0, keyWidth, iconSide)
			c.Icon(b.Face, keyWidth+3, 0, iconSide)
		}}
		t.Rows = append(t.Rows, []layout.Block{
			key, layout.Text{layout.Bold.Of(a.Name), layout.Small.Of(" " + about)},
			layout.Body.Of(card.Initiative), layout.Bold.Of(strconv.Itoa(card.Defense)), layout.Body.Of(hp), boxes,
			layout.Stack(trackers(b, minion)),
		})
	}
	return t
}

// badge draws a key. Shape tells the sides apart without colour: the party is round and pale, foes square and
// heavy, and the hidden dashed.
func (a *combatant) badge(c layout.Canvas, x, y, width, height float64) {
	pen, radius := layout.Pen{Line: layout.Black, Fill: layout.Shade, Width: min(height/11, 1.1), Dashed: a.Hidden}, 0.0
	if a.Ally {
		pen = layout.Pen{Line: layout.Green, Fill: layout.White, Width: 0.6, Dashed: a.Hidden}
		radius = min(width, height) / 2
	}
	c.Box(x, y, width, height, radius, pen)
	c.Label(x+width*0.08, y, width*0.84, height, layout.Centre, layout.Bold.Size(min(height*0.62, 11)).Of(a.Mark))
}
