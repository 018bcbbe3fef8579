package pdf

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/prep"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

// titlePage is the night at a glance. Its picture takes whatever room the rest leaves.
func (m *missionPrint) titlePage(j printRun, printed []*layout.Mark) layout.Section {
	style := layout.Display.Size(32)
	if length := len([]rune(m.Title())); length > 30 {
		style = style.Size(max(18, 32*30/float64(length)))
	}
	head := layout.Aligned(layout.Centre, layout.Spaced(2,
		layout.Label.Size(9).In(layout.Brass).Of(dotted(gameName, m.Campaign.Title(), "For the GM's eyes only")),
		style.Of(m.Title()), layout.Italic.Size(11).Of(m.where())))
	contents := slices.DeleteFunc(slices.Clone(printed), func(mark *layout.Mark) bool { return mark.Level > 0 })
	glance := layout.Stack{m.nightOdds(j), m.sceneList(m.arrivals(j)), m.whoIsComing(),
		headed("In this packet",
			layout.When(len(contents) > 0,
				layout.Scaled(0.9, layout.Flow{MinWidth: 170, Body: layout.Contents(contents...)})))}
	var bodies []layout.Block
	for height := 400.0; height >= 80; height -= 20 {
		bodies = append(bodies, layout.Stack{head, layout.Gap(8), m.coverPicture(height), layout.Gap(9), glance})
	}
	bodies = append(bodies, layout.Stack{head, layout.Gap(6), layout.DoubleRule(), layout.Gap(8), glance})
	return layout.Section{Foot: m.Title(), Marks: marks(string(titlePart)), Body: bodies[0], Tighter: bodies[1:],
		ShrinkToFit: true}
}

// coverPicture is the night's last map with the foes who stand out, or else the game's die.
func (m *missionPrint) coverPicture(height float64) layout.Block {
	var foes []layout.Portrait
	var ground *encounterPrint
	for _, s := range m.fights {
		if s.Map != nil {
			ground = s
		}
		if leader := s.Leader(); leader >= 0 {
			foes = append(foes, m.portrait(new(s.Groups[leader].Creature.StatBlock(m.Rules)), false))
			foes[len(foes)-1].Round = true
		}
	}
	foes = foes[max(len(foes)-3, 0):]
	return layout.Drawing{Height: height, Paint: func(c layout.Canvas, width, height float64) {
		if ground != nil {
			ground.paintBackdrop(c, width, height)
			c.Box(0, 0, width, height, 0, layout.Pen{Line: layout.Green, Width: 2})
		} else {
			c.Box(0, 0, width, height, 0, layout.Pen{Line: layout.Green, Fill: layout.Tint, Width: 2})
		}
		c.Box(3, 3, width-6, height-6, 0, layout.Pen{Line: layout.Brass, Width: 0.7})
		side := min(height*0.62, width/4)
		if len(foes) == 0 {
			c.D20(width/2, height/2, side/2)
		}
		// The last stands in the middle, and the others to either side of it.
		for i, foe := range foes {
			x, side := width/2, side
			if i < len(foes)-1 {
				x, side = x+float64(2*i-1)*side*0.98, side*0.68
			}
			if len(foes) == 2 {
				x += min(height*0.62, width/4) * 0.41
			}
			c.Circle(x, height/2, side*0.54, layout.Pen{Line: layout.Green, Fill: layout.White, Width: 1.2})
			c.Portrait(foe, x-side/2, (height-side)/2, side)
		}
	}}
}

// paintBackdrop covers a box with the middle of the map.
func (s *encounterPrint) paintBackdrop(c layout.Canvas, width, height float64) {
	t := s.forTable()
	t.Labels = nil
	whole := t.bounds()
	side := max(width/float64(whole.Dx()), height/float64(whole.Dy()), 14)
	spare := image.Pt(whole.Dx()-int(width/side+0.999), whole.Dy()-int(height/side+0.999))
	view := image.Rectangle{spare.Div(2), whole.Max.Sub(spare.Sub(spare.Div(2)))}.Intersect(whole)
	c.Cropped(0, 0, width, height, func() { t.paint(c, view, side) })
}

func (m *missionPrint) nightOdds(j printRun) layout.Block {
	fought := prose(layout.Bold.Size(8), m.night.Progress.Note())
	if m.odds == nil {
		return fought
	}
	r, none := m.odds.get(j)
	if r == nil {
		return none
	}
	return layout.Stack{missionTiles(r), layout.Gap(2), fought, prose(layout.Bold.Size(8), r.HurtText()),
		layout.Small.Size(7).Of(joined(" ", trialsText(r), r.StalemateText(),
			"Each fight's figures are for the party as it will arrive at it."))}
}

func (m *missionPrint) sceneList(arrivals map[int]prep.Step) layout.Block {
	t := layout.Table{Columns: []layout.Column{{Align: layout.Right}, {}, {Grow: 1}, {}, {Min: 34}}}
	for i := range m.Scenes {
		var odds layout.Text
		if step, ahead := arrivals[i]; ahead {
			odds = layout.Text{layout.Bold.Of(step.Result.Difficulty().String()),
				layout.Body.Size(8.5).Of(fmt.Sprintf("  wins %v, toll %s", step.Result.Win, step.Result.TollText()))}
		}
		t.Rows = append(t.Rows, []layout.Block{layout.Bold.In(layout.Brass).Of(strconv.Itoa(i + 1)),
			layout.Bold.Of(m.sceneName(i)), layout.Small.Size(8.5).Of(m.sceneSummary(i)), odds,
			layout.PageReference(m.sceneMarks[i], layout.Small.Size(8.5))})
	}
	return headed("The night at a glance", layout.When(len(t.Rows) > 0, t))
}

// sceneSummary says what is played in a scene: "2 checks · a chase".
func (m *missionPrint) sceneSummary(i int) string {
	s, fight := &m.Scenes[i], ""
	if f := m.fightOf(i); f != nil {
		fight = fmt.Sprint("Fight ", f.number)
	}
	return dotted(fight, only(s.Chase != nil, "Chase"),
		only(len(s.Checks) > 0, wording.Count(len(s.Checks), "check", "checks")),
		only(len(s.Treasure) > 0, "Treasure"), only(s.Rest != campaign.NoRest, s.Rest.String()))
}

func (m *missionPrint) whoIsComing() layout.Block {
	var heroes []layout.Block
	for i := range m.party {
		h := &m.party[i]
		heroes = append(heroes, m.portrait(&m.blocks[i], true).Beside(26,
			annotated(layout.Bold.Of(h.Title()), dotted(h.Description(), h.Player))))
	}
	away := m.night.Away()
	return headed("Who is coming",
		layout.When(len(heroes) > 0, layout.Gap(2), layout.Grid{MinWidth: 122, Gap: 5, Blocks: heroes, Spread: true}),
		prose(layout.Italic.Size(8), only(len(away) > 0, "Away tonight: "+joined(", ", away...)+".")))
}
