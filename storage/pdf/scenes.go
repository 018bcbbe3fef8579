package pdf

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

// scenes run on in the order of play. Each fight has a page of its own after them.
func (m *missionPrint) scenes() layout.Section {
	var all layout.Stack
	for i := range m.Scenes {
		all = append(all, layout.Gap(13), m.scene(i))
	}
	return layout.Section{Foot: m.Title(), Marks: marks("Scenes"), Shares: bookText, ShrinkToFit: true,
		Body: inColumns("The scenes", all)}
}

func (m *missionPrint) scene(i int) layout.Block {
	s := &m.Scenes[i]
	parts := []layout.Block{m.written(textSize, s.Text), m.placeNotes(i), m.people(i)}
	for _, k := range s.Checks {
		parts = append(parts, m.check(k))
	}
	if s.Chase != nil {
		parts = append(parts, m.chasePlan(*s.Chase))
	}
	if f := m.fightOf(i); f != nil {
		parts = append(parts, sidebar(fmt.Sprint("Fight ", f.number), f.Title(), f.sheetMark,
			layout.Stack{prose(layout.Body, f.Summary()), layout.Entry("Objective:", f.DescribeObjective())}))
	}
	for _, h := range s.Handouts {
		parts = append(parts, aside("scroll-unfurled", layout.Entry("Handout:", h.Name()), m.written(8.5, h.Text)))
	}
	for j := range s.Treasure {
		parts = append(parts, m.find(&s.Treasure[j]))
	}
	if s.Rest != campaign.NoRest {
		parts = append(parts, aside("campfire", layout.Entry("Rest:", s.Rest.String()+".")))
	}
	head := m.sceneMarks[i].At(layout.Keep(m.sceneHead(i)))
	return layout.Stack{layout.Lead(head), layout.Gap(4), layout.Spaced(6, parts...)}
}

func (m *missionPrint) sceneHead(i int) layout.Block {
	const side = 20
	var where string
	if place := m.Campaign.Place(m.Scenes[i].Place); place != nil {
		where = place.Title()
	}
	number := layout.Drawing{Height: side, Paint: func(c layout.Canvas, _, _ float64) {
		c.Box(0, 0, side, side, 3, layout.Pen{Line: layout.Green, Fill: layout.Band})
		c.Label(1, -0.5, side-2, side, layout.Centre, layout.Subhead.Size(14).In(layout.OnBand).Of(strconv.Itoa(i+1)))
	}}
	title := layout.Text{layout.Subhead.Size(14.5).Of(m.sceneName(i)),
		layout.Italic.Size(8.5).Of(only(where != "", "   "+strings.ReplaceAll(where, " ", "\u00a0")))}
	return layout.Stack{layout.Row{Blocks: []layout.Block{number, title}, Shares: []float64{-side, 1}, Gap: 6},
		layout.Gap(1), layout.Rule(layout.Brass, 0.6)}
}

// placeNotes describes a place in the first scene that is set there.
func (m *missionPrint) placeNotes(i int) layout.Block {
	place := m.Campaign.Place(m.Scenes[i].Place)
	if place == nil || slices.ContainsFunc(m.Scenes[:i], func(s campaign.Scene) bool { return s.Place == place.ID }) {
		return nil
	}
	var notes layout.Block
	if strings.TrimSpace(place.Notes) != "" {
		notes = aside("position-marker", layout.Bold.Of(place.Title()), m.written(8.7, place.Notes))
	}
	return layout.Spaced(4, m.picture(place.Picture).Within(150), notes)
}

// aside is some lines that hang from a small picture of what they are.
func aside(icon string, lines ...layout.Block) layout.Block {
	return layout.Keep(layout.Row{Shares: []float64{-12, 1}, Gap: 5,
		Blocks: []layout.Block{layout.Symbol(icon, 12), layout.Spaced(1, lines...)}})
}

// sidebar frames a fight or a chase. The mark, which may be nil, is where the rest of it is.
func sidebar(kind, title string, more *layout.Mark, body layout.Block) layout.Block {
	head := layout.Row{Shares: []float64{1, -36}, Blocks: []layout.Block{
		layout.Subhead.Size(10.5).In(layout.OnBand).Of(kind + ": " + title),
		layout.PageReference(more, layout.Bold.In(layout.OnBand))}}
	return banded(title, head, body)
}

// check gives each Hero's chance, and shades the best.
func (m *missionPrint) check(k campaign.Check) layout.Block {
	target := k.In(m.Rules, m.timeline())
	chances := make([]float64, len(m.blocks))
	for i, who := range m.blocks {
		chances[i] = guild.Chance(target.TN, k.Bonus(who))
	}
	var heroes []layout.Block
	for i, name := range m.shortNames() {
		pen, style := layout.Pen{Line: layout.Faint, Width: 0.4}, layout.Body
		if chances[i] == slices.Max(chances) && chances[i] > slices.Min(chances) {
			pen.Fill, style = layout.Shade, layout.Bold
		}
		chance := layout.Text{style.Size(7.5).Of(name + " "), layout.Bold.Size(8).Of(wording.Percent(chances[i]))}
		heroes = append(heroes, layout.Panel{Pen: pen, Pad: 1, Radius: 2, Body: layout.Aligned(layout.Centre, chance)})
	}
	return aside("dice-twenty-faces-twenty",
		layout.Text{layout.Bold.Of(k.Name + "  "),
			layout.Bold.In(layout.Green).Of(k.Rolls() + "\u00a0" + target.String()),
			layout.Small.Of(only(target != k.Target, fmt.Sprintf(" (%d\u00a0+\u00a0%s)", k.Target.TN, k.Rating)))},
		m.written(8.7, k.Notes), layout.Gap(2),
		layout.Grid{MinWidth: 52, Gap: 2, Blocks: heroes, Spread: len(heroes) > 3})
}

// shortNames are the Heroes' first names, unless two are the same.
func (m *missionPrint) shortNames() []string {
	var whole, first []string
	for _, b := range m.blocks {
		name, _, _ := strings.Cut(b.Name, " ")
		whole, first = append(whole, b.Name), append(first, name)
	}
	if len(distinct(slices.Clone(first))) < len(first) {
		return whole
	}
	return first
}

func (m *missionPrint) find(t *campaign.Treasure) layout.Block {
	search := "in plain sight"
	if t.TN > 0 {
		search = fmt.Sprint("Observation\u00a0", t.TN, " to find")
	}
	about := dotted(search, only(t.Worth > 0, wording.Number(t.Worth)+" Credits"),
		only(m.Campaign.Found(m.Mission, t), "already found"))
	return aside("open-treasure-chest", layout.Entry("Treasure:", t.Title()), layout.Small.Of(about),
		m.written(8.7, t.Notes))
}
