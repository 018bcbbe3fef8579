package forecaster

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// chain is the dialog for several encounters fought without sleep. Nothing done in it changes an encounter.
type chain struct {
	sheet
	encounters []encounter.Encounter
	party      []encounter.Member
	heroes     []hero.Hero
	legs       *fyne.Container
	costs      []*kit.Text
}

// Mission forecasts a mission's encounters in order, without sleep.
func (d *Desk) Mission(title string, ids []record.ID) {
	var all []encounter.Encounter
	for _, id := range ids {
		e, err := d.deps.Encounters.Get(id)
		if errors.Is(err, record.ErrNotFound) {
			continue
		}
		if d.host.Fail(err) {
			return
		}
		all = append(all, e)
	}
	d.chain(title, all)
}

func (d *Desk) chain(title string, encounters []encounter.Encounter) {
	c := &chain{encounters: encounters, legs: kit.Column()}
	c.sheet = sheet{desk: d, planner: c.planner, shown: c.showCosts}
	active, err := d.deps.Campaign()
	if d.host.Fail(err) {
		return
	}
	c.party = forecast.PartyOf(encounters, &active)
	if c.heroes, err = (&encounter.Encounter{Party: c.party}).Heroes(d.deps.Heroes); d.host.Fail(err) {
		return
	}
	present := kit.Spaced(0)
	for i, m := range c.party {
		if h := slices.IndexFunc(c.heroes, func(h hero.Hero) bool { return h.ID == m.Hero }); h >= 0 && !c.heroes[h].Dead {
			present.Add(kit.NewCheck(fmt.Sprintf("%.36s", c.heroes[h].Title()), !m.Absent, func(here bool) {
				c.party[i].Absent = !here
				c.refresh()
			}))
		}
	}
	c.showLegs()
	c.open(title, kit.InsetXY(kit.Tight, 0, kit.Column(
		kit.Field("In order, without sleep", c.legs), kit.NewButton("Add an encounter…", theme.ContentAddIcon(), c.add),
		kit.Field("Who is there", present))))
}

func (c *chain) planner(opts forecast.Options) func() (*forecast.Plan, error) {
	table, err := c.desk.table(c.heroes)
	var all []*encounter.Encounter
	for _, e := range c.encounters {
		e.Party = slices.Clone(c.party)
		all = append(all, &e)
	}
	return func() (*forecast.Plan, error) {
		if err != nil {
			return nil, err
		}
		return table.Plan(opts, all...)
	}
}

func (c *chain) showLegs() {
	var cards []fyne.CanvasObject
	c.costs = nil
	for i := range c.encounters {
		e, cost := &c.encounters[i], kit.Body("").Sized(12)
		earlier := kit.NewButton("", theme.MoveUpIcon(), func() {
			c.encounters[i-1], c.encounters[i] = c.encounters[i], c.encounters[i-1]
			c.changed()
		}).Quiet()
		kit.Enable(earlier, i > 0)
		remove := kit.NewButton("", theme.CancelIcon(), func() {
			c.encounters = slices.Delete(c.encounters, i, i+1)
			c.changed()
		}).Quiet()
		name := kit.Spaced(0, kit.Line(fmt.Sprintf("%d. %s", i+1, e.Title())).Bold(), kit.Line(e.Summary()).Sized(12).Toned(kit.Muted))
		c.costs = append(c.costs, cost)
		cards = append(cards, kit.Framed(kit.Hairline, kit.Inset(kit.Gap, kit.Spaced(kit.Tight, kit.Row(kit.Stretch(name), earlier, remove), cost))))
	}
	kit.Replace(c.legs, cards...)
}

func (c *chain) changed() {
	c.showLegs()
	c.refresh()
}

func (c *chain) showCosts(r *forecast.Result) {
	for i := range r.Legs {
		c.costs[i].Set(r.Legs[i].Summary())
	}
}

func (c *chain) add() {
	all, err := c.desk.deps.Encounters.All()
	if c.desk.host.Fail(err) {
		return
	}
	var options []kit.Option
	for _, e := range all {
		options = append(options, kit.Option{Item: kit.Item{Title: e.Title(), Detail: e.Summary()}, Pick: func() {
			c.encounters = append(c.encounters, e)
			c.changed()
		}})
	}
	c.desk.host.Pick("Then comes", "Name", kit.Matching(options))
}
