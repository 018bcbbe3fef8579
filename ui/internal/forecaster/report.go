package forecaster

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/forecast"
	"guildhall/ui/internal/kit"
)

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

// charts shows the spread behind the averages.
type charts struct {
	kit.Composite
	rounds, down, left *kit.Chart
}

func newCharts(height float32) *charts {
	c := &charts{rounds: kit.NewChart(height), down: kit.NewChart(height), left: kit.NewChart(height)}
	c.Compose(c, kit.Column(kit.Field("Rounds", c.rounds), kit.Field("Heroes who go down", c.down), kit.Field("Percent of the party's HP left", c.left)))
	return c
}

func (c *charts) set(r *forecast.Result) {
	c.rounds.Set(columns(r.ByRounds, kit.Info))
	down := columns(r.ByDown, kit.Warn)
	if len(down) > 0 && down[0].Label == "0" {
		down[0].Tone = kit.Accent
	}
	c.down.Set(down)
	left := []kit.Outcome{{Label: "0", Chance: r.ByHPLeft[0], Tone: kit.Bad}}
	for tenth := 2; tenth < len(r.ByHPLeft); tenth += 2 {
		left = append(left, kit.Outcome{Label: fmt.Sprintf("%d–%d", 10*tenth-19, 10*tenth), Chance: r.ByHPLeft[tenth-1] + r.ByHPLeft[tenth], Tone: healthTone(float64(tenth-1) / 10)})
	}
	c.left.Set(left)
}

// columns fits the chances of 0, 1, 2… to a small chart: it drops what never happened, gathers a thin tail into the
// last column, and pairs up columns if there are still too many.
func columns(chances []float64, tone kit.Tone) []kit.Outcome {
	const most, thin = 9, 0.005
	first, last, tail := 0, len(chances)-1, 0.0
	for first < last && chances[first] == 0 {
		first++
	}
	for last > first && (chances[last] == 0 || last-first >= most && tail+chances[last] < thin) {
		tail, last = tail+chances[last], last-1
	}
	width := (last-first)/most + 1
	var all []kit.Outcome
	for from := first; from <= last; from += width {
		to := min(from+width-1, last)
		o := kit.Outcome{Label: strconv.Itoa(from), Tone: tone}
		for _, chance := range chances[from : to+1] {
			o.Chance += chance
		}
		if to == last && tail > 0 {
			o.Label, o.Chance = o.Label+"+", o.Chance+tail
		} else if to > from {
			o.Label += "–" + strconv.Itoa(to)
		}
		all = append(all, o)
	}
	return all
}

func (r *reading) runsText() string {
	n := r.result.Options.Runs
	text := kit.Count(n, "fight", "fights")
	if n >= 1000 {
		text = fmt.Sprintf("%d,%03d fights", n/1000, n%1000)
	}
	if !r.final {
		return text + " so far…"
	}
	return text
}

func unusedText(r *forecast.Result) string {
	if len(r.Unused) == 0 {
		return "What it assumes"
	}
	return fmt.Sprintf("What it assumes, and %s it did not use", kit.Count(len(r.Unused), "thing", "things"))
}

// showAssumptions lists all that a forecast took for granted or left out.
func (d *Desk) showAssumptions(r *forecast.Result) {
	assumed := kit.Spaced(kit.Tight)
	for _, line := range r.Assumptions {
		assumed.Add(kit.Body("•  " + line).Sized(13))
	}
	unused := kit.Column()
	for i := 0; i < len(r.Unused); {
		who := r.Unused[i].Who
		var lines []string
		for ; i < len(r.Unused) && r.Unused[i].Who == who; i++ {
			lines = append(lines, r.Unused[i].What+": "+r.Unused[i].Why)
		}
		unused.Add(kit.Spaced(0, kit.Line(who).Bold().Sized(13), kit.Body(strings.Join(lines, "\n")).Sized(13)))
	}
	if len(r.Unused) == 0 {
		unused.Add(kit.Caption("Every Talent and ability came into play."))
	}
	d.host.Open(&kit.Dialog{Title: "Behind the forecast", Width: 860,
		Content: kit.Grid(2, 320, kit.Card("It assumes", assumed), kit.Card("It did not use", unused))})
}
