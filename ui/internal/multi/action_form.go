package multi

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/reference/topic"
	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

var oppositionNames = map[multi.Against]string{
	multi.Resistance: "Their roll",
	multi.Unresisted: "No resistance",
	multi.TheirStat:  "Their stat",
	multi.Rating:     "A rating",
}

// noDamage stands beside the three stats in the choice of what an action harms.
const noDamage multi.Stat = 255

// actionForm edits the next action of a scenario, and rolls it.
type actionForm struct {
	form.Fields[multi.Plan]
	scenario *scenarioView
	view     fyne.CanvasObject
	realDice [2]*kit.Entry // for each side
}

func newActionForm(v *scenarioView) *actionForm {
	f := &actionForm{scenario: v}
	plan := func() *multi.Plan { return v.game.Plan() }
	f.Fields = form.For(v.host, plan, func(_ string, change func(*multi.Plan)) {
		change(plan())
		f.Update()
	})
	against := form.Segments(f.View, multi.Oppositions(), func(a multi.Against) string { return oppositionNames[a] },
		func() multi.Against { return plan().Against },
		func(a multi.Against) { f.Edit(func(p *multi.Plan) { p.Against = a }) })
	heading, foot := f.buildTurn()
	head := kit.Shares([]float32{0.42, 0.58},
		heading, kit.Row(kit.Ruled(kit.Label("Against"), topic.MultiResisting), kit.Stretch(against)))
	choices := kit.InsetXY(0, 2, kit.Column(head, kit.Grid(2, 300, f.buildActor(), f.buildOpposition())))
	body := container.NewVScroll(kit.InsetXY(10, 4, kit.Border(choices, nil, nil, nil, f.buildBoostCard())))
	f.view = kit.Border(nil, kit.Spaced(0, widget.NewSeparator(), kit.InsetXY(10, 6, foot)), nil, nil, body)
	return f
}

func (f *actionForm) state() *multi.State { return f.scenario.game.State() }

// buildTurn makes the heading that says who is up, and the row of buttons that ends their turn.
func (f *actionForm) buildTurn() (*kit.Text, fyne.CanvasObject) {
	heading, chance, problem := kit.Heading("").Sized(20), kit.Word("").Sized(18).Bold(), kit.Problem()
	pass := kit.NewButton("", nil, f.scenario.pass)
	force := kit.NewButton("Force it", nil, func() { f.roll(true) })
	roll := kit.NewButton("Roll (Enter)", kit.TheMulti.Icon(), func() { f.roll(false) }).Primary()
	f.Watch(func() {
		who, extra := f.state().Up()
		occasion, label := "'s turn", "Pass (N)"
		if extra != nil && extra.Counter() {
			occasion, label = " may counteract", "Let it go (N)"
		} else if extra != nil {
			occasion = " acts again"
		}
		heading.Set(f.state().NameOf(who) + occasion)
		pass.SetText(label)
		chance.Set("")
		if odds, ok := f.state().Odds(f.Value().Action, multi.Acting); ok {
			chance.Set(odds.String() + " to succeed")
		}
		_, err := f.Value().Ready()
		problem.SetError(err)
		kit.Enable(roll, err == nil)
		kit.ShowIf(force, errors.Is(err, multi.ErrRefused))
	})
	return heading, kit.Row(chance, kit.Stretch(problem), force, pass, roll)
}

func (f *actionForm) buildActor() fyne.CanvasObject {
	actor := f.participantSelect((*multi.Plan).SetActor)
	f.Watch(func() { actor.SetValues(f.state().Order, f.Value().Actor) })
	decisive := f.Tick("This roll wins or loses the scenario", func(p *multi.Plan) *bool { return &p.Decisive })
	return framed(kit.Gap,
		kit.Row(kit.Ruled(kit.Label("Acting"), topic.MultiActions), kit.Stretch(kit.Squeezed(actor))),
		f.buildEffort(multi.Acting),
		f.ShownIf(func(*multi.Plan) bool { return f.state().Domain == multi.Brains }, decisive))
}

func (f *actionForm) participantSelect(set func(*multi.Plan, int)) *kit.Select[int] {
	return kit.NewSelect(nil, func(who int) string { return f.state().NameOf(who) }, 0,
		func(who int) { f.Edit(func(p *multi.Plan) { set(p, who) }) })
}

func (f *actionForm) buildOpposition() fyne.CanvasObject {
	target := f.participantSelect((*multi.Plan).SetTarget)
	f.Watch(func() { target.SetValues(f.Value().Opponents(), f.Value().Target) })
	opponent := kit.Row(kit.Label("On"), kit.Stretch(kit.Squeezed(target)), f.buildWound())
	rating := f.Number(0, multi.MaxFigure, func(p *multi.Plan) *int { return &p.Rating })
	stat := form.Segments(f.View, multi.Stats(), multi.Stat.String, func() multi.Stat { return f.Value().Stat },
		func(s multi.Stat) { f.Edit(func(p *multi.Plan) { p.Stat = s }) })
	toMeet := f.Text(kit.Word("").Sized(44).Bold().Aligned(fyne.TextAlignCenter),
		func() string { return fmt.Sprint("Meet ", f.state().Mark(f.Value().Action)) })
	hasMark := func(p *multi.Plan) bool { return p.Against == multi.Rating || p.Against == multi.TheirStat }
	only := func(a multi.Against, o fyne.CanvasObject) fyne.CanvasObject {
		return f.ShownIf(func(p *multi.Plan) bool { return p.Against == a }, o)
	}
	return framed(kit.Gap,
		f.ShownIf(func(p *multi.Plan) bool { return p.Against != multi.Rating }, opponent),
		only(multi.Resistance, kit.Spaced(0, f.buildEffort(multi.Resisting), kit.Flow(
			f.Tick("Buy a counteraction", func(p *multi.Plan) *bool { return &p.Counter }),
			f.Tick("Keeps the turn", func(p *multi.Plan) *bool { return &p.KeepsTurn })))),
		only(multi.Unresisted,
			kit.Caption("The opponent is unaware or lets it happen. Only 6-6-6 fails, and the damage is the score.")),
		only(multi.TheirStat, kit.Column(kit.Caption("The score must meet what is left in this pool."), stat)),
		only(multi.Rating, kit.Column(kit.Field("Rating", rating),
			kit.Caption("The Creator sets it. A score that meets it succeeds."))),
		f.ShownIf(hasMark, toMeet))
}

func (f *actionForm) buildWound() fyne.CanvasObject {
	label := func(s multi.Stat) string {
		if s == noDamage {
			return "No damage"
		}
		return "Harm " + s.String()
	}
	return form.ChoiceVia(f.Fields, append(multi.Stats(), noDamage), label, func(p *multi.Plan) multi.Stat {
		if p.Harms {
			return p.Wound
		}
		return noDamage
	}, func(p *multi.Plan, s multi.Stat) {
		if p.Harms = s != noDamage; p.Harms {
			p.Wound = s
		}
	})
}

// editEffort changes the dice and boosts of the side that is on the chart.
func (f *actionForm) editEffort(change func(*multi.Effort)) {
	f.effort(f.Value().Choosing).Edit(change)
}

// roll takes the action. Why it cannot be taken is already on show.
func (f *actionForm) roll(force bool) {
	if a, err := f.Value().Ready(); err == nil || force && errors.Is(err, multi.ErrRefused) {
		f.Host.Window.Canvas().Unfocus()
		f.scenario.do(multi.Command{Verb: multi.Act, Action: a, Force: force})
	}
}

// framed is a column with a thin line around it, and this much padding above and below.
func framed(padding float32, objects ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Framed(kit.Hairline, kit.InsetXY(10, padding, kit.Spaced(kit.Tight, objects...)))
}
