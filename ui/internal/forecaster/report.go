package forecaster

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/forecast"
	"guildhall/ui/internal/kit"
)

// report is the three parts of a forecast on show, which the panel and the dialog lay out in their own ways.
type report struct {
	progress // with no plan while there is nothing to forecast
	headline *headline
	heroRows *heroRows
	charts   *charts
}

func newReport(chartHeight float32, hurt *hurtNote, buttons ...fyne.CanvasObject) report {
	return report{headline: newHeadline(hurt, buttons...), heroRows: newHeroRows(), charts: newCharts(chartHeight)}
}

func (r *report) set(now progress) {
	r.progress = now
	r.headline.set(&r.result)
	r.heroRows.set(r.result.Heroes)
	r.charts.set(&r.result)
}

func (r *report) eachHero() fyne.CanvasObject {
	return kit.Field("Each Hero, and what is left", r.heroRows.Container)
}

// headline is the top of every forecast: the rung, the chances, and who is in danger.
type headline struct {
	kit.Composite
	rung, rounds, danger, stalemate *kit.Text
	focused, ground                 *kit.Text
	ladder                          *ladder
	chances                         *chances
	hurt                            *hurtNote
}

// newHeadline puts any buttons above the sentence, whose length would otherwise move them under the pointer.
func newHeadline(hurt *hurtNote, buttons ...fyne.CanvasObject) *headline {
	h := &headline{
		rung: kit.Title("").Sized(26), rounds: kit.Word("").Sized(13).Toned(kit.Muted), ladder: newLadder(),
		chances: newChances("Party wins"), hurt: hurt,
		focused: kit.Word("").Sized(13).Bold(),
		ground:  kit.Line("").Sized(13).Toned(kit.Muted).Aligned(fyne.TextAlignTrailing),
		danger:  kit.Body("").Sized(13), stalemate: kit.Body("").Sized(13).Toned(kit.Warn),
	}
	h.Compose(h, kit.Column(kit.Spaced(0, kit.Row(kit.Stretch(h.rung), h.rounds), h.ladder),
		h.chances, kit.Row(h.focused, kit.Stretch(h.ground)), kit.Flow(buttons...), h.hurt, h.danger, h.stalemate))
	return h
}

func (h *headline) set(r *forecast.Result) {
	h.rung.SetToned(r.Difficulty().String(), toneOf(r.Difficulty()))
	h.rounds.Set(fmt.Sprintf("Toll %s · %.1f rounds", r.TollText(), r.Rounds))
	h.ladder.set(r.Odds)
	h.chances.set(r.Odds)
	if h.focused.Set(""); !r.Options.GangUp() {
		h.focused.Set(r.WinIfFocused.String() + " if the foes gang up")
	}
	h.ground.Set("Played " + r.MapText())
	h.hurt.set(r)
	h.danger.Set(r.TollNote() + " " + r.Danger())
	h.stalemate.Set(r.StalemateText())
}

// chances is a row of tiles for the chances of a forecast.
type chances struct {
	kit.Composite
	win, down, wipe, dead *kit.Tile
}

func newChances(winLabel string) *chances {
	tile := func(label string) *kit.Tile {
		t := kit.NewTile(label, "", " ", nil)
		t.Value.Sized(18)
		return t
	}
	c := &chances{win: tile(winLabel), down: tile("Any down"), wipe: tile("All down"), dead: tile("Any dead")}
	c.Compose(c, kit.Grid(4, 70, c.win, c.down, c.wipe, c.dead))
	return c
}

func (c *chances) set(o forecast.Odds) {
	c.win.Set(o.Win.String(), o.Win.MarginText())
	c.down.Set(o.AnyDown.String(), o.AnyDown.MarginText())
	c.wipe.Set(o.Wipe.String(), o.Wipe.MarginText())
	c.dead.Set(o.AnyDead.String(), o.AnyDead.MarginText())
}

// hurtNote says who is hurt, and offers the odds as if they were rested. It is hidden for a fresh party.
type hurtNote struct {
	kit.Composite
	text   *kit.Text
	rested *kit.Check
}

func (f *Forecaster) newHurtNote(changed func()) *hurtNote {
	n := &hurtNote{text: kit.Body("").Sized(13)}
	n.rested = kit.NewCheck("As if rested", false, func(rested bool) {
		opts := f.opts
		opts.Rested = rested
		f.setOptions(opts)
		changed()
	})
	n.Compose(n, kit.Callout(kit.Warn, kit.Spaced(0, n.text, n.rested)))
	n.Hide()
	return n
}

func (n *hurtNote) set(r *forecast.Result) {
	n.text.Set(r.HurtText())
	n.rested.Set(r.Options.Rested)
	kit.ShowIf(n, len(r.Hurt) > 0)
}

// heroRows shows each Hero's risk and what they have left.
type heroRows struct {
	*fyne.Container
	rows []*heroRow
}

type heroRow struct {
	kit.Composite
	name, risk, gear *kit.Text
	hp, energy       *kit.Bar
}

func newHeroRow() *heroRow {
	r := &heroRow{name: kit.Line("").Bold().Sized(13), risk: kit.Word("").Sized(12).Toned(kit.Muted),
		gear: kit.Caption("").Sized(11), hp: kit.NewBar("", kit.Accent), energy: kit.NewBar("", kit.Info)}
	r.Compose(r, kit.Spaced(2, kit.Row(kit.Stretch(r.name), r.risk), kit.Grid(2, 90, r.hp, r.energy), r.gear))
	return r
}

func newHeroRows() *heroRows { return &heroRows{Container: kit.Column()} }

func (p *heroRows) set(heroes []forecast.HeroResult) {
	if len(p.rows) != len(heroes) {
		p.rows = nil
		var objects []fyne.CanvasObject
		for range heroes {
			row := newHeroRow()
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
			text := fmt.Sprintf("Energy %.0f / %d", h.Energy, h.MaxEnergy)
			row.energy.SetShare(h.Energy/float64(h.MaxEnergy), text, kit.Info)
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
