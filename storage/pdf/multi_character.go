package pdf

import (
	"fmt"
	"slices"
	"strconv"

	"guildhall/core/multi"
	"guildhall/storage/pdf/layout"
)

// MultiCharacters is a sheet for each character of The Multi.
func MultiCharacters(r multi.Rules, characters ...multi.Character) Document {
	d := Document{title: "Characters of The Multi"}
	if len(characters) == 1 {
		d.title = characters[0].Title()
	}
	d.chapters = []chapter{{part: "Character sheet", sections: func(printRun) (sections []layout.Section) {
		for _, c := range characters {
			sections = append(sections, layout.Section{
				Foot: c.Title() + " · The Multi", Marks: marks(c.Title()), Body: multiSheet(r, &c),
				OwnLeaf: true, ShrinkToFit: true,
			})
		}
		return sections
	}}}
	return d
}

func multiSheet(r multi.Rules, c *multi.Character) layout.Block {
	about := c.About()
	if c.Origin.Points() > 0 {
		about += " · " + c.Origin.String() + " points"
	}
	flags := c.Problems(r)
	if c.Draft {
		flags = append(flags, "This character is still being made.")
	} else if plight := c.Status(); plight != "" {
		flags = append(flags, plight+".")
	}
	page := layout.Stack{multiBanner("The Multi · character", c.Title(), about)}
	for _, flag := range flags {
		page = append(page, layout.Bold.Of(flag), layout.Gap(4))
	}
	for _, s := range multi.Stats() {
		page = append(page, poolTrack(r, c, s), layout.Gap(6))
	}
	return append(page,
		layout.Row{Gap: layout.Gutter, StackBelow: 400,
			Blocks: []layout.Block{perkList("Gear", c.Gear), perkList("Groups", c.Groups)}},
		layout.Heading("Experience"), layout.Gap(3), multiExperience(r, c),
		layout.Gap(8), layout.Note(
			layout.Entry("To act.",
				"Pay 1 for each stat's die; each further point is a boost. Score: "+r.Scoring.Formula()+"."),
			layout.Entry("To resist.",
				"Body and Brains dice are free, and your next turn is forfeit. "+
					"Pay for the dice to buy a counteraction."),
			layout.Entry("Three dice.",
				"1-1-1 scores as three sixes and restores 1 of each stat. 3-3-3 acts again. "+
					"6-6-6 fails and costs 1 more of each.")),
		layout.When(c.Notes != "", layout.Heading("Notes"), layout.Body.Of(c.Notes), layout.Lines{Max: layout.ToFoot}),
		layout.When(c.Notes == "", layout.IfRoom(layout.Heading("Notes"), layout.Lines{Min: 1, Max: layout.ToFoot})))
}

// multiBanner is a title block with the game's own emblem, its three dice.
func multiBanner(kind, title, about string) layout.Block {
	const side, pip = 20.0, 1.7
	return layout.TitleWithEmblem(kind, title, about,
		layout.Drawing{Height: 44, Paint: func(c layout.Canvas, _, _ float64) {
			for _, corner := range []layout.Point{{X: 12, Y: 1}, {X: 1, Y: 23}, {X: 23, Y: 23}} {
				c.Box(corner.X, corner.Y, side, side, 3.5, layout.Pen{Line: layout.Green, Width: 1.1})
				c.Circle(corner.X+side/2, corner.Y+side/2, pip*1.4, layout.Pen{Fill: layout.Brass})
			}
		}}, 44)
}

// poolTrack has a box for each point, or for every few of a pool too large for that.
// Spent points are left for the pencil, since they come back and ink does not rub out.
func poolTrack(r multi.Rules, c *multi.Character, s multi.Stat) layout.Block {
	const mostBoxes = 150
	worth := max((c.Max[s]+mostBoxes-1)/mostBoxes, 1)
	caption := fmt.Sprintf("%d when printed. Sleep restores %d.", c.Pool[s], r.Sleep[s])
	if s == multi.Spirit {
		caption += fmt.Sprintf(" A spirit journey restores %d, once a day", r.Journey)
		if c.Journeyed {
			caption += " (taken today)"
		}
		caption += "."
	}
	if worth > 1 {
		caption += fmt.Sprintf(" A box is %d points.", worth)
	}
	return layout.Keep(layout.Row{Gap: 8, Shares: []float64{-62, -52, 1}, Blocks: []layout.Block{
		layout.Tiles(40, layout.Tile{Label: s.String(), Value: strconv.Itoa(c.Max[s]), Note: "maximum"}),
		layout.Tiles(40, layout.Tile{Label: "Now", Note: "in pencil"}),
		layout.Stack{
			layout.Boxes{Count: (c.Max[s] + worth - 1) / worth, Worth: worth, Side: 13},
			layout.Gap(1), layout.Small.Of(caption),
		},
	}})
}

func perkList(title string, perks []multi.Perk) layout.Block {
	list := layout.Stack{layout.Heading(title)}
	for _, p := range perks {
		entry := layout.Text{layout.Bold.Of(p.Title())}
		if p.Bonus != 0 {
			entry = append(entry, layout.Bold.In(layout.Green).Of(" ("+p.Effect()+")"))
		}
		list = append(list, append(entry, layout.Body.Of(" "+p.Note)), layout.Gap(3))
	}
	spare := max(5-len(perks), 1)
	return append(list, layout.Lines{Min: spare, Max: spare})
}

func multiExperience(r multi.Rules, c *multi.Character) layout.Block {
	text := fmt.Sprintf("%d experience raises one maximum by 1, up to %d.", r.Price, r.Cap)
	if slices.Max(c.Bought[:]) > 0 {
		text += fmt.Sprintf(" Bought so far: %v.", c.Bought)
	}
	return layout.Keep(layout.Row{Gap: 8, Shares: []float64{-62, 1}, Blocks: []layout.Block{
		layout.Tiles(40, layout.Tile{Label: "Unspent", Value: strconv.Itoa(c.Experience)}),
		layout.Stack{layout.Body.Of(text), layout.Lines{Min: 1, Max: 1}},
	}})
}
