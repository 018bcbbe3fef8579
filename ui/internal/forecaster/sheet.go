package forecaster

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/forecast"
	"guildhall/ui/internal/kit"
)

// sheet is a whole forecast in a dialog.
type sheet struct {
	desk *Desk
	// planner is asked again whenever the tactics or the cast change. What it returns runs in the background.
	planner func(forecast.Options) func() (*forecast.Plan, error)
	// shown, if set, hears of each result.
	shown func(*forecast.Result)

	report
	slot kit.Latest

	status        *kit.Text
	figures       *fyne.Container
	watch, behind *kit.Button
}

// Fight forecasts a running fight from where it stands. It changes nothing on the board.
func (d *Desk) Fight(e *combat.Engine) {
	s := &sheet{desk: d, planner: func(opts forecast.Options) func() (*forecast.Plan, error) {
		return func() (*forecast.Plan, error) { return forecast.FromFight(e.Fight(), e.State(), opts) }
	}}
	s.open("Forecast from here", nil)
}

// open shows the dialog, with side, if there is one, as its first column.
func (s *sheet) open(title string, side fyne.CanvasObject) {
	s.status, s.report = kit.Caption(""), newReport(125)
	s.watch = kit.NewButton("Watch one", nil, func() { s.desk.watch(s.plan) })
	s.behind = kit.NewButton("Assumptions…", nil, func() { s.desk.showAssumptions(&s.result) })
	s.figures = kit.Grid(2, 280, kit.Column(s.headline, s.eachHero()), kit.InsetXY(kit.Gap, 0, s.charts))
	var content fyne.CanvasObject = container.NewVScroll(kit.InsetXY(kit.Tight, 0, kit.Column(s.status, s.figures)))
	width := float32(740)
	if side != nil {
		content, width = kit.Border(nil, nil, kit.AtLeast(350, 0, container.NewVScroll(side)), nil, kit.InsetXY(kit.Gap, 0, content)), 1100
	}
	s.desk.host.Open(&kit.Dialog{Title: title, Width: width, Height: 620, Content: content, OnClosed: s.slot.Cancel,
		Extra: []fyne.CanvasObject{s.watch, kit.NewButton("Tactics…", nil, func() { s.desk.askTactics(s.refresh) }), s.behind}})
	s.showFigures(false)
	s.refresh()
}

func (s *sheet) refresh() {
	s.status.SetToned("Playing…", kit.Muted)
	s.desk.run(&s.slot, s.planner(s.desk.opts), s.show, s.explain)
}

func (s *sheet) show(r reading) {
	s.set(r)
	s.status.SetToned(r.runsText()+" · "+tacticsText(r.result.Options), kit.Muted)

	s.showFigures(true)
	if s.shown != nil {
		s.shown(&r.result)
	}
}

func (s *sheet) explain(err error) {
	s.slot.Cancel()
	s.status.SetToned(kit.Sentence(err), kit.Warn)
	s.showFigures(false)
}

func (s *sheet) showFigures(shown bool) {
	kit.ShowIf(s.figures, shown)
	kit.Enable(s.watch, shown)
	kit.Enable(s.behind, shown)
}
