package forecaster

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/forecast"
	"guildhall/ui/internal/kit"
)

// dialog is a whole forecast in a dialog.
type dialog struct {
	owner *Forecaster
	// planner is asked again whenever the options or the encounters change.
	planner func(forecast.Options) planner
	// shown, if set, hears of each result.
	shown func(*forecast.Result)

	report
	slot kit.Latest

	status             *kit.Text
	figures            *fyne.Container
	watch, assumptions *kit.Button
}

// Fight forecasts a running fight from where it stands. It changes nothing on the board.
func (f *Forecaster) Fight(e *combat.Engine) {
	d := &dialog{owner: f, planner: func(opts forecast.Options) planner {
		return func() (*forecast.Plan, error) { return forecast.FromFight(e.Fight(), e.State(), opts) }
	}}
	d.open("Forecast from here", nil)
}

// open shows the dialog, with side, if there is one, as its first column.
func (d *dialog) open(title string, side fyne.CanvasObject) {
	d.status, d.report = kit.Caption(""), newReport(125, d.owner.newHurtNote(d.refresh))
	d.watch = kit.NewButton("Watch one", nil, func() { d.owner.watch(d.plan) })
	d.assumptions = kit.NewButton("Assumptions…", nil, func() { d.owner.showAssumptions(&d.result) })
	d.figures = kit.Grid(2, 280, kit.Column(d.headline, d.eachHero()), kit.InsetXY(kit.Gap, 0, d.charts))
	content := fyne.CanvasObject(container.NewVScroll(kit.InsetXY(kit.Tight, 0, kit.Column(d.status, d.figures))))
	width := float32(740)
	if side != nil {
		left := kit.AtLeast(350, 0, container.NewVScroll(side))
		content, width = kit.Border(nil, nil, left, nil, kit.InsetXY(kit.Gap, 0, content)), 1100
	}
	tactics := kit.NewButton("Tactics…", nil, func() { d.owner.askTactics(d.refresh) })
	d.owner.host.Open(&kit.Dialog{Title: title, Width: width, Height: 620, Content: content, OnClosed: d.slot.Cancel,
		Extra: []fyne.CanvasObject{d.watch, tactics, d.assumptions}})
	d.showFigures(false)
	d.refresh()
}

func (d *dialog) refresh() {
	d.status.SetToned("Playing…", kit.Muted)
	d.owner.run(&d.slot, d.planner(d.owner.opts), d.show, d.explain)
}

func (d *dialog) show(r progress) {
	d.set(r)
	d.status.SetToned(r.runsText()+" · "+tacticsText(r.result.Options), kit.Muted)

	d.showFigures(true)
	if d.shown != nil {
		d.shown(&r.result)
	}
}

func (d *dialog) explain(err error) {
	d.slot.Cancel()
	d.status.SetToned(kit.Sentence(err), kit.Warn)
	d.showFigures(false)
}

func (d *dialog) showFigures(shown bool) {
	kit.ShowIf(d.figures, shown)
	kit.Enable(d.watch, shown)
	kit.Enable(d.assumptions, shown)
}
