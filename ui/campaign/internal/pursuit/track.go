package pursuit

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/chase"
	"guildhall/ui/kit"
)

// track is the road: the quarry at the right, and behind it a space for each range with the pursuers that are there.
// Tapping a space moves a pursuer to it.
func (p *Play) track() fyne.CanvasObject {
	s, rules := p.state(), &p.Rules.Vehicles
	space := func(number, band string, tone kit.Tone, here func(v int, run chase.Run) bool) fyne.CanvasObject {
		column := kit.Spaced(kit.Tight, kit.Title(number).Fitted(kit.Whole).Toned(tone).Aligned(fyne.TextAlignCenter),
			kit.Label(band).Aligned(fyne.TextAlignCenter))
		for v, run := range s.Runs {
			if here(v, run) {
				column.Add(p.token(v))
			}
		}
		return kit.AtLeast(0, 112, kit.Inset(5, column))
	}
	spaces := []fyne.CanvasObject{kit.Callout(kit.Muted, space(strconv.Itoa(rules.EscapeRange)+"+", "Lost", kit.Muted,
		func(_ int, run chase.Run) bool { return run.Lost }))}
	for distance := rules.EscapeRange - 1; distance >= 0; distance-- {
		content := space(strconv.Itoa(distance), rules.Band(distance).Name, kit.Ink,
			func(v int, run chase.Run) bool { return v != chase.Quarry && !run.Lost && run.Range == distance })
		spaces = append(spaces, kit.NewChoice(kit.CardLook, content, func() { p.moveTo(distance) }))
	}
	spaces = append(spaces, kit.Framed(kit.Brass, space("»", "Quarry", kit.Brass, func(v int, _ chase.Run) bool { return v == chase.Quarry })))
	return container.NewGridWithColumns(len(spaces), spaces...)
}

func (p *Play) token(v int) fyne.CanvasObject {
	tone := kit.Bad
	if p.Vehicles[v].Heroes() {
		tone = kit.Accent
	}
	if !p.state().Runs[v].Running() {
		tone = kit.Muted
	}
	return kit.Panel(tone, kit.Inset(4, kit.Body(p.Vehicles[v].Name).Sized(12).Bold().Toned(kit.OnAccent).Aligned(fyne.TextAlignCenter)))
}

func (p *Play) moveTo(distance int) {
	var options []kit.Option
	for v := 1; v < len(p.Vehicles); v++ {
		options = append(options, kit.Option{Item: kit.Item{Title: p.Vehicles[v].Name},
			Pick: func() { p.play(chase.Command{Verb: chase.SetRange, Vehicle: v, Amount: distance}) }})
	}
	if len(options) == 1 {
		options[0].Pick()
		return
	}
	p.host.Pick("Move to range "+strconv.Itoa(distance), "Which pursuer?", kit.Matching(options))
}
