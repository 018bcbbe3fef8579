package forecaster

import (
	"encoding/json"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Panel is the forecast that follows the encounter being built.
type Panel struct {
	kit.Composite
	desk *Desk
	edit func(change func(*encounter.Encounter))

	encounter encounter.Encounter
	heroes    []hero.Hero
	table     forecast.Table
	report
	asked question
	slot  kit.Latest

	column, figures, empty *fyne.Container
	status, advice, behind *kit.Text
	tactics                *kit.Text
	offer                  *kit.Button
}

// question is all that a forecast depends on. Typing a name or painting the map leaves it the same.
type question struct {
	id    record.ID
	rules *guild.Ruleset
	opts  forecast.Options
	cast  string
}

// Panel makes the builder's panel. edit changes the open encounter in one step that can be undone.
func (d *Desk) Panel(edit func(change func(*encounter.Encounter))) *Panel {
	p := &Panel{desk: d, edit: edit,
		status: kit.Word("").Sized(12).Toned(kit.Muted), advice: kit.Body(""),
		behind: kit.Body("").Sized(13).Toned(kit.Accent), tactics: kit.Body("").Sized(13).Toned(kit.Accent)}
	d.panel = p
	p.offer = kit.NewButton("Suggest an encounter…", theme.SearchIcon(), p.suggest).Primary()
	p.empty = kit.Column(p.advice, p.offer)
	p.report = newReport(78, kit.MenuButton("Tune…", theme.MenuDropDownIcon(), p.rungs).Primary(), kit.NewButton("Suggest…", nil, p.suggest),
		kit.NewButton("Watch one", nil, p.watch), kit.NewButton("Chain…", nil, p.chain))
	p.figures = kit.Column(p.headline,
		p.eachHero(),
		kit.Spaced(0,
			kit.NewChoice(kit.FlatLook, kit.Inset(kit.Tight, p.tactics), p.askTactics),
			kit.NewChoice(kit.FlatLook, kit.Inset(kit.Tight, p.behind), func() { d.showAssumptions(&p.result) })),
		p.charts)
	p.figures.Hide()
	p.column = kit.Column(kit.Row(kit.Stretch(kit.Ruled(kit.Heading("Forecast"), topic.Difficulty)), p.status), p.empty, p.figures)
	p.Compose(p, kit.AtLeast(320, 0, kit.Scrolling(p.column)))
	return p
}

// Follow forecasts the encounter in the background, unless nothing that matters has changed.
func (p *Panel) Follow(e encounter.Encounter, heroes []hero.Hero) {
	p.encounter, p.heroes = e, heroes
	p.refresh()
}

func (p *Panel) refresh() {
	var err error
	if p.table, err = p.desk.table(p.heroes); err != nil {
		p.asked = question{}
		p.explain(err)
		return
	}
	asked := p.question()
	if asked == p.asked {
		return
	}
	if asked.id != p.asked.id {
		p.plan = nil
		p.showFigures(false, "") // another encounter's figures would mislead
	}
	p.asked = asked
	table, e := p.table, p.encounter
	p.status.Set("Playing…")
	p.desk.run(&p.slot, func() (*forecast.Plan, error) { return table.Plan(asked.opts, &e) }, p.show, p.explain)
}

func (p *Panel) question() question {
	e := p.encounter.Clone()
	for i := range e.Groups {
		e.Groups[i].At = nil
	}
	for i := range e.Party {
		e.Party[i].At = nil
	}
	// All of these have been stored as JSON already.
	cast, _ := json.Marshal(struct {
		Cast   encounter.Encounter
		Heroes []hero.Hero
		Gear   record.Header
	}{encounter.Encounter{Party: e.Party, Groups: e.Groups, Advanced: e.Advanced}, p.heroes, p.table.Campaign.Header})
	return question{e.ID, p.table.Rules, p.desk.opts, string(cast)}
}

func (p *Panel) show(r reading) {
	p.set(r)
	p.status.Set(r.runsText())
	p.tactics.Set(tacticsText(r.result.Options) + "…")
	p.behind.Set(unusedText(&r.result) + "…")
	p.showFigures(true, "")
}

func (p *Panel) explain(err error) {
	p.slot.Cancel()
	p.plan = nil
	p.status.Set("")
	switch {
	case errors.Is(err, forecast.ErrNoHeroes):
		p.showFigures(false, "Add Heroes to the party, or tick one who is away, to see how the fight will go.")
	case errors.Is(err, forecast.ErrNoFoes):
		p.showFigures(false, "Add a creature to see how the fight will go, or have some picked from the compendium for this party.")
		p.offer.Show()
	default:
		p.showFigures(false, kit.Sentence(err))
	}
}

func (p *Panel) showFigures(shown bool, advice string) {
	p.advice.Set(advice)
	p.offer.Hide()
	kit.ShowIf(p.empty, !shown)
	kit.ShowIf(p.figures, shown)
}

func (p *Panel) rungs() (items []*fyne.MenuItem) {
	for _, d := range forecast.AllDifficulties() {
		item := fyne.NewMenuItem("Make this "+d.String(), func() { p.tune(d) })
		item.Checked = d == p.result.Difficulty()
		items = append(items, item)
	}
	return items
}

func (p *Panel) watch() { p.desk.watch(p.plan) }

func (p *Panel) askTactics() { p.desk.askTactics(func() {}) }

func (p *Panel) chain() { p.desk.chain("A chain of encounters", []encounter.Encounter{p.encounter}) }
