package pdf

import (
	"fmt"
	"slices"
	"strconv"

	"guildhall/core/guild"
	"guildhall/storage/pdf/layout"
)

// columnWidth gives two columns on either paper, and one in large print.
const columnWidth = 230

// runSheet has all that a fight needs on one page. If that is too small, the map faces the stat blocks and their boxes.
func (s *encounterPrint) runSheet(forecast func(printRun) layout.Block) chapter {
	return chapter{part: "Run sheets", secret: true, sections: func(j printRun) []layout.Section {
		head, plan, ladder := layout.Stack{s.head(), forecast(j), layout.Gap(6)}, s.plan(), s.ladder()
		blocks := s.statBlocks()
		fighters := func(width float64) layout.Block {
			return layout.Stack{layout.Gap(7), ladder, layout.Gap(7), layout.Flow{MinWidth: width, Body: blocks},
				layout.IfRoom(layout.Heading("In play"), layout.Lines{Min: 4, Max: layout.ToFoot})}
		}
		two, three := fighters(columnWidth), fighters(160)
		section := layout.Section{Foot: dotted(s.Title(), "run sheet"), Marks: []*layout.Mark{s.sheetMark},
			ShrinkToFit: true}
		wide := layout.Flow{MinWidth: columnWidth, Body: plan}
		if s.Map == nil {
			section.Body, section.Tighter = layout.Stack{head, wide, two},
				[]layout.Block{layout.Stack{head, wide, three}}
			section.BeforeSpread = layout.When(s.number > 0, layout.Heading("Notes"), layout.Lines{Max: layout.ToFoot})
			return []layout.Section{section}
		}
		left := func(share float64) layout.Block {
			return layout.Stack{head, s.mapAtMost(share), layout.Gap(8), wide, layout.PageBreak{}}
		}
		section.Body = layout.Stack{left(0.6), two}
		section.Tighter = []layout.Block{
			layout.Stack{left(0.6), three}, layout.Stack{left(0.42), two},
			layout.Stack{head, s.mapBeside(plan, 0.42), two}, layout.Stack{head, s.mapBeside(plan, 0.42), three},
			layout.Stack{head, s.mapBeside(plan, 0.32), two}, layout.Stack{head, s.mapBeside(plan, 0.32), three}}
		section.BeforeSpread = layout.When(s.number > 0, layout.Heading(s.mapName()), s.mapAtMost(0.8))
		return []layout.Section{section}
	}}
}

// mapAtMost is the keyed map, no taller than a share of the page.
func (s *encounterPrint) mapAtMost(share float64) layout.Block {
	return layout.Sized(func(_, pageHeight float64) layout.Block { return s.keyedMap(share * pageHeight) })
}

// mapBeside puts the plan to the right of the map, or below one that is too wide for that.
func (s *encounterPrint) mapBeside(plan layout.Block, share float64) layout.Block {
	return layout.Sized(func(width, pageHeight float64) layout.Block {
		height, most := share*pageHeight, width*0.62
		view := s.keyedView(width, height)
		side := keyedSquare(view, most, height)
		if side < min(legibleSquare, keyedSquare(view, width, height)) {
			return layout.Stack{s.keyedMap(height * 0.8), layout.Gap(6), layout.Flow{MinWidth: columnWidth, Body: plan}}
		}
		across := max(rulerWidth+side*float64(view.Dx()), width/4)
		return layout.Row{Blocks: []layout.Block{s.keyedMap(height), plan}, Shares: []float64{-across, 1}, Gap: 12}
	})
}

func (s *encounterPrint) head() layout.Block {
	kind, style := "Run sheet", layout.Display.Size(21)
	if len([]rune(s.Title())) > 40 {
		style = style.Size(16)
	}
	var elsewhere layout.Stack
	if s.number > 0 {
		kind = fmt.Sprintf("Fight %d", s.number)
		elsewhere = append(elsewhere, pointer(fmt.Sprint("Scene ", s.scene), s.sceneMark))
		if s.Map != nil {
			elsewhere = append(elsewhere, pointer(s.mapName(), s.mapMark))
		}
	}
	words := layout.Stack{layout.Label.In(layout.Brass).Of(dotted(kind, s.Summary())), style.Of(s.Title())}
	return layout.Stack{
		layout.Row{Blocks: []layout.Block{words, elsewhere}, Shares: []float64{1, -68}, Gap: 10},
		layout.DoubleRule(), layout.Gap(4)}
}

// pointer is a name with the page that it is on.
func pointer(name string, m *layout.Mark) layout.Block {
	return layout.Row{Shares: []float64{1, -32},
		Blocks: []layout.Block{layout.Label.Of(name), layout.PageReference(m, layout.Small)}}
}

// topic is a small heading over its blocks, or nothing if they are all nil.
func topic(heading string, blocks ...layout.Block) layout.Block {
	return layout.When(slices.ContainsFunc(blocks, func(b layout.Block) bool { return b != nil }),
		layout.Gap(5), layout.Keep(layout.Lead(layout.Subhead.Size(10.5).Of(heading)), layout.Spaced(1.5, blocks...)))
}

// plan is how the fight is meant to go.
func (s *encounterPrint) plan() layout.Block {
	const size = 8.5
	var waves, morale []layout.Block
	line := func(who, what string) layout.Block {
		return layout.Text{layout.Bold.Size(size).Of(who + ": "), layout.Body.Size(size).Of(what + ".")}
	}
	var steady bool
	for i := range s.Groups {
		g := &s.Groups[i]
		if g.Count == 0 {
			continue
		}
		if when := s.DescribeEntrance(i); when != "" {
			waves = append(waves, line(only(g.Total() > 1, fmt.Sprint(g.Total(), " × "))+s.groupName(i), when))
		}
		if mind := g.Creature.StatBlock(s.Rules).Mind; !g.Ally && mind.CanBreak() {
			morale = append(morale, line(s.groupName(i), mind.Morale.Label()+" "+mind.Breaks.Label()))
		} else if !g.Ally {
			steady = true
		}
	}
	if who := "The others"; steady {
		if morale == nil {
			who = "The foes"
		}
		morale = append(morale, layout.Body.Size(size).Of(who+" fight to the end."))
	}
	objective := s.DescribeObjective()
	if objective == "" && s.HasFoes() {
		objective = "Defeat the foes, or drive them off."
	}
	return layout.Stack{topic("Objective", prose(layout.Body.Size(size), objective)), topic("Waves", waves...),
		topic("Tactics", s.written(size, s.Tactics)), topic("Morale", morale...),
		topic("Notes", s.written(size, s.Notes)), s.mapKey()}
}

// ladder has a rung for each initiative roll, to write keys on, and a track for the rounds.
func (s *encounterPrint) ladder() layout.Block {
	high, low := guild.Critical, guild.Disaster
	for _, a := range s.combatants {
		high = max(high, guild.Critical+min(a.Block.Initiative, 4))
	}
	rungs := []string{fmt.Sprint(high, "+")}
	for roll := high - 1; roll > low; roll-- {
		rungs = append(rungs, strconv.Itoa(roll))
	}
	rungs = append(rungs, fmt.Sprint("≤", low), "Last")
	steps := layout.Drawing{Height: 31, Paint: func(c layout.Canvas, width, height float64) {
		const head = 9
		step := width / float64(len(rungs))
		for i, rung := range rungs {
			x := float64(i) * step
			c.Box(x, 0, step, head, 0, layout.Pen{Line: layout.Faint, Fill: layout.Tint})
			c.Box(x, head, step, height-head, 0, layout.Pen{Line: layout.Faint})
			c.Label(x+1, 0, step-2, head, layout.Centre, layout.Label.Size(6.5).Of(rung))
		}
	}}
	rule := "Each rolls d20 + Initiative."
	if s.Advanced {
		rule = "All Heroes act, in any order, on their best roll."
	}
	return layout.Keep(layout.Row{Shares: []float64{1, -28, -106}, Gap: 2, Blocks: []layout.Block{
		layout.Text{layout.Subhead.Size(10.5).Of("Initiative ladder  "),
			layout.Small.Size(7).Of(rule + " Heroes win ties; minions act last.")},
		layout.Drawing{Height: 12, Paint: func(c layout.Canvas, width, height float64) {
			c.Label(0, 0, width, height, layout.Left, layout.Label.Of("Round"))
		}},
		layout.Boxes{Count: 10, Worth: 1, Round: true}}}, layout.Gap(1), steps)
}
