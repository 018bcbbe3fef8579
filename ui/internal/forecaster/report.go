package forecaster

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/forecast"
	"guildhall/ui/internal/kit"
)

// report is the three parts of a forecast on show, which the panel and the dialog lay out in their own ways.
type report struct {
	reading   // with no plan while there is nothing to forecast
	headline  *headline
	prospects *prospects
	charts    *charts
}

func newReport(chartHeight float32, buttons ...fyne.CanvasObject) report {
	return report{headline: newHeadline(buttons...), prospects: newProspects(), charts: newCharts(chartHeight)}
}

func (r *report) set(now reading) {
	r.reading = now
	r.headline.set(&r.result)
	r.prospects.set(r.result.Heroes)
	r.charts.set(&r.result)
}

func (r *report) eachHero() fyne.CanvasObject {
	return kit.Field("Each Hero, and what is left", r.prospects.Container)
}

// headline is the top of every forecast: the rung, the three chances, and who is in danger.
type headline struct {
	kit.Composite
	rung, rounds, danger, stalemate *kit.Text
	ladder                          *ladder
	win, down, dead                 *kit.Tile
}

// newHeadline puts any buttons above the sentence, whose length would otherwise move them under the pointer.
func newHeadline(buttons ...fyne.CanvasObject) *headline {
	tile := func(label string) *kit.Tile {
		t := kit.NewTile(label, "", " ", nil)
		t.Value.Sized(22)
		return t
	}
	h := &headline{
		rung: kit.Title("").Sized(26), rounds: kit.Word("").Sized(13).Toned(kit.Muted), ladder: newLadder(),
		win: tile("Party wins"), down: tile("Any down"), dead: tile("Any dead"),
		danger: kit.Body("").Sized(13), stalemate: kit.Body("").Sized(13).Toned(kit.Warn),
	}
	h.Compose(h, kit.Column(kit.Spaced(0, kit.Row(kit.Stretch(h.rung), h.rounds), h.ladder),
		kit.Grid(3, 70, h.win, h.down, h.dead), kit.Flow(buttons...), h.danger, h.stalemate))
	return h
}

func (h *headline) set(r *forecast.Result) {
	h.rung.SetToned(r.Difficulty().String(), toneOf(r.Difficulty()))
	h.rounds.Set(fmt.Sprintf("%.1f rounds", r.Rounds))
	h.ladder.set(r.Win)
	h.win.Set(r.Win.String(), r.Win.MarginText())
	h.down.Set(r.AnyDown.String(), r.AnyDown.MarginText())
	h.dead.Set(r.AnyDead.String(), r.AnyDead.MarginText())
	h.danger.Set(r.Danger())
	h.stalemate.Set(r.StalemateText())
}

// prospects shows each Hero's risk and what they have left.
type prospects struct {
	*fyne.Container
	rows []*prospect
}

type prospect struct {
	kit.Composite
	name, risk, gear *kit.Text
	hp, energy       *kit.Bar
}

func newProspects() *prospects { return &prospects{Container: kit.Column()} }

func (p *prospects) set(heroes []forecast.Prospect) {
	if len(p.rows) != len(heroes) {
		p.rows = nil
		var objects []fyne.CanvasObject
		for range heroes {
			row := &prospect{name: kit.Line("").Bold().Sized(13), risk: kit.Word("").Sized(12).Toned(kit.Muted), gear: kit.Caption("").Sized(11),
				hp: kit.NewBar("", kit.Accent), energy: kit.NewBar("", kit.Info)}
			row.Compose(row, kit.Spaced(2, kit.Row(kit.Stretch(row.name), row.risk), kit.Grid(2, 90, row.hp, row.energy), row.gear))
			p.rows, objects = append(p.rows, row), append(objects, row)
		}
		kit.Replace(p.Container, objects...)
	}
	for i, h := range heroes {
		row, left := p.rows[i], h.HP/float64(max(h.MaxHP, 1))
		row.name.Set(h.Name)
		row.risk.Set(fmt.Sprintf("down %v · dead %v", h.Down, h.Dead))
		row.hp.SetShare(left, fmt.Sprintf("HP %.0f / %d", h.HP, h.MaxHP), healthTone(left))
		if h.MaxEnergy == 0 {
			row.energy.SetShare(0, "No Energy", kit.Muted)
		} else {
			row.energy.SetShare(h.Energy/float64(h.MaxEnergy), fmt.Sprintf("Energy %.0f / %d", h.Energy, h.MaxEnergy), kit.Info)
		}
		row.gear.Set(h.GearText())
	}
}

func healthTone(left float64) kit.Tone {
	switch {
	case left <= 0.25:
		return kit.Bad
	case left <= 0.5:
		return kit.Warn
	}
	return kit.Accent
}
