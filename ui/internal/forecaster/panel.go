package forecaster

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
)

// Panel is the forecast that follows the encounter being built.
type Panel struct {
	kit.Composite
	owner *Forecaster
	edit  func(change func(*encounter.Encounter))

	encounter encounter.Encounter
	party     forecast.Party
	report
	key  forecast.Key
	slot kit.Latest
	// before is the chance to win ahead of the latest edit.
	before forecast.Chance
	brief  *brief // nil unless it was asked for

	column, figures, empty      *fyne.Container
	status, advice, assumptions *kit.Text
	tactics                     *kit.Text
	offer                       *kit.Button
	intended                    *intendedRow
}

// Panel makes the builder's panel. edit changes the open encounter in one step that can be undone.
func (f *Forecaster) Panel(edit func(change func(*encounter.Encounter))) *Panel {
	p := &Panel{owner: f, edit: edit,
		status: kit.Word("").Sized(12).Toned(kit.Muted), advice: kit.Body(""),
		assumptions: kit.Body("").Sized(13).Toned(kit.Accent), tactics: kit.Body("").Sized(13).Toned(kit.Accent)}
	f.panel = p
	p.offer = kit.NewButton("Suggest an encounter…", theme.SearchIcon(), p.suggest).Primary()
	p.empty = kit.Column(p.advice, p.offer)
	p.report = newReport(78, f.newHurtNote(func() {}),
		kit.MenuButton("Tune…", theme.MenuDropDownIcon(), p.rungs).Primary(), kit.NewButton("Suggest…", nil, p.suggest),
		kit.NewButton("Watch one", nil, p.watch), kit.NewButton("Chain…", nil, p.chain))
	p.intended = p.newIntendedRow()
	p.figures = kit.Column(p.intended, p.headline,
		p.eachHero(),
		kit.Spaced(0,
			kit.NewChoice(kit.FlatLook, kit.Inset(kit.Tight, p.tactics), p.askTactics),
			kit.NewChoice(kit.FlatLook, kit.Inset(kit.Tight, p.assumptions), func() { f.showAssumptions(&p.result) })),
		p.charts)
	p.figures.Hide()
	heading := kit.Row(kit.Stretch(kit.Ruled(kit.Heading("Forecast"), topic.Difficulty)), p.status)
	p.column = kit.Column(heading, p.empty, p.figures)
	p.Compose(p, kit.AtLeast(320, 0, kit.Scrolling(p.column)))
	return p
}

// Follow forecasts the encounter in the background, unless nothing that matters has changed.
func (p *Panel) Follow(e encounter.Encounter, heroes []hero.Hero) {
	if e.ID != p.encounter.ID {
		p.plan, p.key, p.before = nil, forecast.Key{}, forecast.Chance{}
		p.showFigures(false, "") // another encounter's figures would mislead
	}
	c, err := p.owner.deps.Campaign()
	p.encounter, p.party = e, forecast.Party{Rules: p.owner.host.Rules(), Heroes: heroes, Campaign: &c}
	if err != nil {
		p.key = forecast.Key{}
		p.explain(err)
		return
	}
	p.intended.show()
	p.refresh()
}

// enoughToCompare is how many fights give figures that are worth recalling after an edit.
const enoughToCompare = 1000

func (p *Panel) refresh() {
	party, e, opts := p.party, p.encounter, p.owner.opts
	if key := party.Key(opts, &e); key != p.key {
		if p.key = key; p.plan != nil && (p.final || p.result.Win.Of >= enoughToCompare) {
			p.before = p.result.Win
		}
		if p.final = false; p.brief != nil {
			p.brief.show()
		}
		p.status.Set("Playing…")
		p.owner.run(&p.slot, func() (*forecast.Plan, error) { return party.Plan(opts, &e) }, p.show, p.explain)
	}
}

func (p *Panel) show(r progress) {
	p.set(r)
	p.intended.show()
	p.status.Set(r.runsText())
	p.tactics.Set(tacticsText(r.result.Options) + "…")
	p.assumptions.Set(unusedText(&r.result) + "…")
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
		p.showFigures(false, "Add a creature to see how the fight will go, "+
			"or have some picked from the compendium for this party.")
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
	if p.brief != nil {
		p.brief.show()
	}
}

func (p *Panel) rungs() (items []*fyne.MenuItem) {
	for _, d := range forecast.AllDifficulties() {
		item := fyne.NewMenuItem("Make this "+d.String(), func() { p.tune(d) })
		item.Checked = d == p.result.Difficulty()
		items = append(items, item)
	}
	return items
}

func (p *Panel) watch() { p.owner.watch(p.plan) }

func (p *Panel) askTactics() { p.owner.askTactics(func() {}) }

func (p *Panel) chain() { p.owner.chain("A chain of encounters", false, new(p.encounter.Clone())) }
