package forecaster

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/prep"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// chain is the dialog for several encounters fought without sleep. It works on copies, and saves nothing.
type chain struct {
	dialog
	mission    bool
	encounters []*encounter.Encounter
	// slept holds the encounters before which a mission has the party sleep.
	slept map[*encounter.Encounter]bool
	party forecast.Party
	// present holds the ticks that the GM has changed, each of which goes for every encounter.
	present      map[record.ID]bool
	cards, ticks *fyne.Container
	costs        []*kit.Text
}

func (f *Forecaster) chain(title string, mission bool, encounters ...*encounter.Encounter) {
	f.openChain(title, mission, 0, encounters)
}

func (f *Forecaster) chainOf(title string, night *prep.Night) {
	f.openChain(title, true, night.Options(f.opts).Sleeps, night.Fights)
}

func (f *Forecaster) openChain(title string, mission bool, sleeps forecast.Sleeps, encounters []*encounter.Encounter) {
	c := &chain{mission: mission, encounters: slices.Clone(encounters), present: map[record.ID]bool{},
		slept: map[*encounter.Encounter]bool{}}
	c.dialog = dialog{owner: f, planner: c.planner, shown: c.showCosts}
	c.cards, c.ticks = kit.Column(), kit.Spaced(0)
	for i, e := range encounters {
		c.encounters[i] = new(e.Clone())
		c.slept[c.encounters[i]] = sleeps.Before(i)
	}
	order := "In order, without sleep"
	if sleeps != 0 {
		order = "In order"
	}
	c.showParty()
	c.showEncounters()
	c.open(title, kit.InsetXY(kit.Tight, 0, kit.Column(
		kit.Field(order, c.cards),
		kit.NewButton("Add an encounter…", theme.ContentAddIcon(), c.add),
		kit.Field("Who is there", c.ticks))))
}

func (c *chain) showParty() {
	var err error
	c.party, err = c.owner.party(c.encounters...)
	c.owner.host.Fail(err)
	var ticks []fyne.CanvasObject
	for _, h := range c.party.Heroes {
		fights := slices.ContainsFunc(c.attended(), func(e *encounter.Encounter) bool {
			return len(e.Fighting([]hero.Hero{h})) > 0
		})
		if !h.Dead {
			ticks = append(ticks, kit.NewCheck(fmt.Sprintf("%.36s", h.Title()), fights, func(present bool) {
				c.present[h.ID] = present
				c.refresh()
			}))
		}
	}
	kit.Replace(c.ticks, ticks...)
}

// attended copies the encounters, with the GM's ticks applied.
func (c *chain) attended() (all []*encounter.Encounter) {
	for _, original := range c.encounters {
		e := original.Clone()
		for i, m := range e.Party {
			if present, ticked := c.present[m.Hero]; ticked {
				e.Party[i].Absent, e.Party[i].Away = !present, false
			}
		}
		all = append(all, &e)
	}
	return all
}

func (c *chain) planner(opts forecast.Options) planner {
	party, encounters := c.party, c.attended()
	opts.Mission = c.mission
	for i, e := range c.encounters {
		if c.slept[e] {
			opts.Sleeps = opts.Sleeps.WithBefore(i)
		}
	}
	return func() (*forecast.Plan, error) { return party.Plan(opts, encounters...) }
}

func (c *chain) showEncounters() {
	var cards []fyne.CanvasObject
	c.costs = nil
	for i := range c.encounters {
		e, cost := c.encounters[i], kit.Body("").Sized(12)
		earlier := kit.NewButton("", theme.MoveUpIcon(), func() {
			c.encounters[i-1], c.encounters[i] = c.encounters[i], c.encounters[i-1]
			c.changed()
		}).Quiet()
		kit.Enable(earlier, i > 0)
		remove := kit.NewButton("", theme.CancelIcon(), func() {
			c.encounters = slices.Delete(c.encounters, i, i+1)
			c.changed()
		}).Quiet()
		name := kit.Spaced(0, kit.Line(fmt.Sprintf("%d. %s", i+1, e.Title())).Bold(),
			kit.Line(e.Summary()).Sized(12).Toned(kit.Muted))
		if c.slept[e] {
			cards = append(cards, kit.Caption("The party sleeps."))
		}
		c.costs = append(c.costs, cost)
		body := kit.Spaced(kit.Tight, kit.Row(kit.Stretch(name), earlier, remove), cost)
		cards = append(cards, kit.Framed(kit.Hairline, kit.Inset(kit.Gap, body)))
	}
	kit.Replace(c.cards, cards...)
}

func (c *chain) changed() {
	c.showParty()
	c.showEncounters()
	c.refresh()
}

func (c *chain) showCosts(r *forecast.Result) {
	for i := range r.Encounters {
		c.costs[i].Set(r.Encounters[i].Summary())
	}
}

func (c *chain) add() {
	all, err := c.owner.deps.Encounters.All()
	if c.owner.host.Fail(err) {
		return
	}
	var options []kit.Option
	for _, e := range all {
		options = append(options, kit.Option{Item: kit.Item{Title: e.Title(), Detail: e.Summary()}, Pick: func() {
			c.encounters = append(c.encounters, &e)
			c.changed()
		}})
	}
	c.owner.host.Pick("Then comes", "Name", kit.Matching(options))
}
