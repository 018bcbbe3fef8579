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
)

var oppositionNames = map[multi.Against]string{
	multi.Resistance: "Their roll", multi.Unresisted: "No resistance", multi.TheirStat: "Their stat", multi.Rating: "A rating",
}

// noDamage stands beside the three stats in the choice of what an action harms.
const noDamage multi.Stat = 255

// composer is the view of a plan.
type composer struct {
	stage *stage
	plan  *plan
	view  fyne.CanvasObject

	occasion           *kit.Text
	against            *kit.Segments[multi.Against]
	actor, target      *kit.Select[int]
	wound              *kit.Select[multi.Stat]
	stat               *kit.Segments[multi.Stat]
	rating             *kit.Stepper
	decisive           *kit.Check
	counter, keepsTurn *kit.Check
	efforts            [2]*effortForm
	opponent           fyne.CanvasObject
	details            map[multi.Against]fyne.CanvasObject
	mark               *kit.Text
	worth              *worthCard

	chance, problem         *kit.Text
	pass, force, rollButton *kit.Button
}

func newComposer(st *stage) *composer {
	c := &composer{stage: st, occasion: kit.Heading("").Sized(20), chance: kit.Word("").Sized(18).Bold(), problem: kit.Problem()}
	name := func(who int) string { return c.plan.state.Cast[who].Name }
	c.efforts = [2]*effortForm{newEffortForm(c, multi.Acting), newEffortForm(c, multi.Resisting)}
	c.worth = newWorthCard(c)
	c.actor = kit.NewSelect(nil, name, 0, func(who int) { c.edit(func(p *plan) { p.setActor(who) }) })
	c.target = kit.NewSelect(nil, name, 0, func(who int) { c.edit(func(p *plan) { p.setTarget(who) }) })
	c.against = kit.NewSegments(oppositions, func(a multi.Against) string { return oppositionNames[a] }, multi.Rating,
		func(a multi.Against) { c.edit(func(p *plan) { p.Against = a }) })
	c.decisive = kit.NewCheck("This roll wins or loses the scenario", false, func(on bool) { c.edit(func(p *plan) { p.Decisive = on }) })
	c.pass = kit.NewButton("Pass", nil, st.pass)
	c.force = kit.NewButton("Force it", nil, func() { c.roll(true) })
	c.rollButton = kit.NewButton("Roll (Enter)", kit.TheMulti.Icon(), func() { c.roll(false) }).Primary()

	side := func(objects ...fyne.CanvasObject) fyne.CanvasObject {
		return kit.Framed(kit.Hairline, kit.InsetXY(10, kit.Gap, kit.Spaced(kit.Tight, objects...)))
	}
	choices := kit.Column(
		kit.Shares([]float32{0.42, 0.58}, c.occasion, kit.Row(kit.Ruled(kit.Label("Against"), topic.MultiResisting), kit.Stretch(c.against))),
		kit.Grid(2, 300,
			side(kit.Row(kit.Ruled(kit.Label("Acting"), topic.MultiActions), kit.Stretch(kit.Squeezed(c.actor))), c.efforts[multi.Acting].view, c.decisive),
			side(c.buildOpposition()...)))
	body := kit.Border(kit.InsetXY(0, 2, choices), nil, nil, nil, c.worth.view)
	foot := kit.Row(c.chance, kit.Stretch(c.problem), c.force, c.pass, c.rollButton)
	c.view = kit.Border(nil, kit.Spaced(0, widget.NewSeparator(), kit.InsetXY(10, 6, foot)), nil, nil, container.NewVScroll(kit.InsetXY(10, 4, body)))
	return c
}

func (c *composer) buildOpposition() []fyne.CanvasObject {
	c.wound = kit.NewSelect(append(multi.Stats(), noDamage), func(s multi.Stat) string {
		if s == noDamage {
			return "No damage"
		}
		return "Harm " + s.String()
	}, noDamage, func(s multi.Stat) {
		c.edit(func(p *plan) {
			if p.Harms = s != noDamage; p.Harms {
				p.Wound = s
			}
		})
	})
	c.opponent = kit.Row(kit.Label("On"), kit.Stretch(kit.Squeezed(c.target)), c.wound)
	c.rating = kit.NewStepper(0, 0, multi.MaxFigure, func(n int) { c.edit(func(p *plan) { p.Rating = n }) })
	c.stat = kit.NewSegments(multi.Stats(), multi.Stat.String, multi.Body, func(s multi.Stat) { c.edit(func(p *plan) { p.Stat = s }) })
	c.counter = kit.NewCheck("Buy a counteraction", false, func(on bool) { c.edit(func(p *plan) { p.Counter = on }) })
	c.keepsTurn = kit.NewCheck("Keeps the turn", false, func(on bool) { c.edit(func(p *plan) { p.KeepsTurn = on }) })
	c.mark = kit.Word("").Sized(44).Bold().Aligned(fyne.TextAlignCenter)
	c.details = map[multi.Against]fyne.CanvasObject{
		multi.Resistance: kit.Spaced(0, c.efforts[multi.Resisting].view, kit.Flow(c.counter, c.keepsTurn)),
		multi.Unresisted: kit.Caption("The opponent is unaware or lets it happen. Only 6-6-6 fails, and the damage is the score."),
		multi.TheirStat:  kit.Column(kit.Caption("The score must meet what is left in this pool."), c.stat),
		multi.Rating:     kit.Column(kit.Field("Rating", c.rating), kit.Caption("The Creator sets it. A score that meets it succeeds.")),
	}
	objects := []fyne.CanvasObject{c.opponent}
	for _, a := range oppositions {
		objects = append(objects, c.details[a])
	}
	return append(objects, c.mark)
}

func (c *composer) edit(change func(*plan)) {
	change(c.plan)
	c.plan.mend()
	c.refresh()
}

func (c *composer) nudge(by int) { c.edit(func(p *plan) { p.nudge(by) }) }

func (c *composer) toggleDie(stat multi.Stat) {
	c.edit(func(p *plan) {
		_, e := p.Of(p.charted)
		p.setDie(p.charted, stat, !e.Dice.Has(stat))
	})
}

// roll takes the action. Why it cannot be taken is already on show.
func (c *composer) roll(force bool) {
	if a, err := c.plan.ready(); err == nil || force && errors.Is(err, multi.ErrRefused) {
		c.stage.host.Window.Canvas().Unfocus()
		c.stage.do(multi.Command{Verb: multi.Act, Action: a, Force: force})
	}
}

func (c *composer) refresh() {
	p, s := c.plan, c.plan.state
	who, extra := s.Up()
	occasion, pass := "%s's turn", "Pass (N)"
	if extra != nil && extra.Counter() {
		occasion, pass = "%s may counteract", "Let it go (N)"
	} else if extra != nil {
		occasion = "%s acts again"
	}
	c.occasion.Set(fmt.Sprintf(occasion, s.Cast[who].Name))
	if c.pass.Text != pass {
		c.pass.SetText(pass)
	}
	c.actor.SetValues(s.Order, p.Actor)
	c.efforts[multi.Acting].refresh()
	c.decisive.Set(p.Decisive)
	kit.ShowIf(c.decisive, s.Domain == multi.Brains)
	c.refreshOpposition()
	c.worth.refresh()

	chance := ""
	if odds, ok := s.Odds(p.Action, multi.Acting); ok {
		chance = odds.String() + " to succeed"
	}
	c.chance.Set(chance)
	_, err := p.ready()
	c.problem.SetError(err)
	kit.Enable(c.rollButton, err == nil)
	kit.ShowIf(c.force, errors.Is(err, multi.ErrRefused))
}

func (c *composer) refreshOpposition() {
	p := c.plan
	c.against.Set(p.Against)
	for a, view := range c.details {
		kit.ShowIf(view, a == p.Against)
	}
	kit.ShowIf(c.opponent, p.Against != multi.Rating)
	c.target.SetValues(p.opponents(), p.Target)
	wound := noDamage
	if p.Harms {
		wound = p.Wound
	}
	c.wound.Set(wound)
	c.rating.Set(p.Rating)
	c.stat.Set(p.Stat)
	c.counter.Set(p.Counter)
	c.keepsTurn.Set(p.KeepsTurn)
	c.efforts[multi.Resisting].refresh()
	kit.ShowIf(c.mark, p.Against == multi.Rating || p.Against == multi.TheirStat)
	c.mark.Set(fmt.Sprintf("Meet %d", p.state.Mark(p.Action)))
}
