package pdf

import (
	"cmp"
	"fmt"
	"strconv"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/reference"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

const chasePart Part = "Chase track"

// ChaseTrack is the range track to move counters along, with the maneuvers.
func (g Guild) ChaseTrack() Document {
	return Document{title: string(chasePart), chapters: []chapter{g.chaseTrack()}}
}

func (g Guild) chaseTrack() chapter {
	return page(chasePart, func() layout.Section {
		log := layout.Table{RowHeight: 19, Ruled: true, Rows: make([][]layout.Block, 10), Columns: []layout.Column{
			{Head: "Round"}, {Head: "Quarry's maneuver", Grow: 1}, {Head: "Successes"},
			{Head: "Pursuer's maneuver", Grow: 1}, {Head: "Successes"}, {Head: "Range"}}}
		for i := range log.Rows {
			log.Rows[i] = layout.Cells(strconv.Itoa(i + 1))
		}
		maneuvers := reference.Maneuvers(g.Rules)
		return layout.Section{Foot: dotted(string(chasePart), g.edition()), Marks: marks(string(chasePart)),
			OneSide: true, Body: layout.Stack{
				layout.TitleBlock(gameName, string(chasePart),
					"Put each pursuer's counter at its range from the quarry", nil),
				g.rangeTrack(), referenceTable(maneuvers, 9),
				layout.When(maneuvers.HasHouseRule(), layout.Small.Of(houseLegend)),
				layout.Keep(headed("The chase, round by round", log)),
				layout.Gap(12), layout.IfRoom(counters()),
			}}
	})
}

func (g Guild) rangeTrack() layout.Block {
	const across, bandHeight, spaceHeight = 7, 16.0, 130.0
	rules := &g.Rules.Vehicles
	var rows layout.Stack
	for first := 0; first <= rules.EscapeRange; first += across {
		rows = append(rows, layout.Gap(6),
			layout.Drawing{Height: bandHeight + spaceHeight, Paint: func(c layout.Canvas, width, _ float64) {
				step := width / across
				for at := first; at <= min(first+across-1, rules.EscapeRange); at++ {
					x, band := float64(at-first)*step, rules.Band(at)
					pen := layout.Pen{Line: layout.Green, Width: 1}
					name, number := fmt.Sprintf("%s, %d ft", band.Name, band.Feet), strconv.Itoa(at)
					if at == rules.EscapeRange {
						pen.Dashed, name, number = true, "Escaped", number+"+"
					}
					c.Box(x+2, 0, step-4, bandHeight+spaceHeight, 5, pen)
					c.Box(x+5, 3, step-10, bandHeight, 3, layout.Pen{Line: layout.Faint, Fill: layout.Tint})
					c.Label(x+7, 3, step-14, bandHeight, layout.Centre, layout.Label.Size(8).Of(name))
					c.Label(x+2, bandHeight+8, step-4, 40, layout.Centre, layout.Display.Size(30).Of(number))
				}
			}})
	}
	return rows
}

// counters are to cut out for the track.
func counters() layout.Block {
	var faces []layout.Block
	for n := range chase.MaxPursuers + 1 {
		name := cmp.Or(only(n == chase.Quarry, "Quarry"), fmt.Sprint("Pursuer ", n))
		faces = append(faces, layout.Aligned(layout.Centre, layout.Subhead.Size(10).Of(name)))
	}
	return layout.Cards{MinWidth: 66, Faces: faces}
}

// chasePlan is what the GM has prepared for one chase, in the width of a column.
func (g Guild) chasePlan(plan campaign.ChasePlan) layout.Block {
	who := "The Heroes pursue"
	if plan.HeroesFlee {
		who = "The Heroes flee"
	}
	body := []layout.Block{layout.Body.Of(fmt.Sprintf("%s, from range %d%s.", who, plan.Range,
		only(plan.MPH > 0, fmt.Sprintf(", at %d mph", plan.MPH))))}
	for _, r := range plan.Rivals {
		v := r.Vehicle
		crew := joined(", ", r.Crew, only(r.Gunners > 0, wording.Count(r.Gunners, "gunner", "gunners")))
		if r.OnFoot {
			body = append(body, layout.Entry("On foot", crew))
			continue
		}
		var weapon string
		if v.Weapon != nil {
			weapon = joined(", ", v.Weapon.Name, v.Weapon.Class.String())
		}
		hp := v.MaxHP(g.Rules).Total()
		body = append(body, layout.Keep(
			layout.Entry(v.Title(), fmt.Sprintf("Defense %d, HP %d", v.Defense(g.Rules).Total(), hp)),
			layout.Small.Of(dotted(v.Summary(g.Rules), "speed, handling, toughness "+
				signedList([]int{v.Build.Strength, v.Build.Dexterity, v.Build.Endurance}), weapon)),
			layout.Entry("Crew", crew), pointBoxes(hp, v.Damage)))
	}
	var obstacles []string
	for _, o := range plan.Obstacles {
		obstacles = append(obstacles,
			fmt.Sprintf("%s (TN %d%s)", o.Name, o.TN, only(!o.Damage.IsZero(), ", "+o.Damage.String()+" damage")))
	}
	body = append(body, layout.Entry("Obstacles", joined("; ", obstacles...)))
	return sidebar("Chase", cmp.Or(plan.Name, "Unnamed"), nil, layout.Spaced(3, body...))
}
