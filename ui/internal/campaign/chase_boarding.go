package campaign

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Where a Hero is, besides in one of boardingForm.rides.
const (
	onFoot = -1
	absent = -2
)

// boardingForm is who rides in what.
type boardingForm struct {
	*editor
	draft
	heroes  []record.ID
	rides   []campaign.Vehicle
	places  []int // for each of heroes
	choices campaign.Boarding
}

// askWhoIsAboard asks who is aboard, and starts the chase.
func askWhoIsAboard(d *editor, plan campaign.ChasePlan) {
	b := &boardingForm{editor: d, heroes: d.coming()}
	outline := plan.Outline(d.rules)
	if len(b.heroes) > chase.MaxCrew {
		b.heroes = b.heroes[:chase.MaxCrew]
		outline += fmt.Sprintf(" A chase has room for the first %d Heroes of the party.", chase.MaxCrew)
	}
	if len(b.heroes) == 0 {
		d.host.Fail(errors.New("a chase needs a Hero, and the party has none"))
		return
	}
	rides, usual := d.Doc().Rides(d.rules)
	b.rides, b.places = rides, slices.Repeat([]int{usual}, len(b.heroes))
	places, rows := append(form.Span(0, len(rides)-1), onFoot, absent), kit.Grid(2, 200)
	for i, id := range b.heroes {
		if d.member(id).sheet.HP < 1 {
			b.places[i] = absent
		}
		who := kit.Row(d.portrait(24, d.member(id).block), kit.Stretch(kit.Line(d.Name(id)).Bold()))
		rows.Add(kit.Spaced(kit.Tight, who, choice(&b.draft, places, b.place, &b.places[i])))
	}
	b.choices.Driver = slices.MaxFunc(b.heroes, func(x, y record.ID) int { return b.skill(x) - b.skill(y) })
	driver := func(id record.ID) string { return d.Name(id) + ", Vehicle skill " + guild.Signed(b.skill(id)) }
	fields := kit.Column(kit.Caption(outline), rows,
		kit.Field("At the controls", choice(&b.draft, b.heroes, driver, &b.choices.Driver)))
	if slices.ContainsFunc(b.rides, func(v campaign.Vehicle) bool { return v.Drone }) {
		fields.Add(b.piloting())
	}
	d.host.Open(&kit.Dialog{Title: "Who is aboard?", Width: 520, Confirm: "Start the chase", Content: fields,
		OnConfirm: func() error { return b.start(plan) }})
}

func (b *boardingForm) place(i int) string {
	switch i {
	case onFoot:
		return "On foot"
	case absent:
		return "Not in the chase"
	}
	return b.rides[i].Title()
}

func (b *boardingForm) skill(id record.ID) int { return campaign.Driving(b.member(id).block) }

func (b *boardingForm) piloting() fyne.CanvasObject {
	prices, paid := chase.ControlEnergy(b.rules), b.tick("Already running, so it costs nothing", &b.choices.ControlPaid)
	b.Watch(func() { kit.Enable(paid, b.choices.Control > 0) })
	forces := form.Span(0, len(prices))
	return kit.Field("Control Proxy, for a drone", segments(&b.draft, forces, func(force int) string {
		if force == 0 {
			return "Driven by hand"
		}
		return fmt.Sprintf("F%d for %d Energy", force, prices[force-1])
	}, &b.choices.Control), paid)
}

func (b *boardingForm) start(plan campaign.ChasePlan) error {
	party := b.choices
	for i, place := range b.places {
		p := campaign.Passenger{Hero: &b.member(b.heroes[i]).Hero}
		if place >= 0 {
			p.In = &b.rides[place]
		}
		if place != absent {
			party.Passengers = append(party.Passengers, p)
		}
	}
	id, err := chaseStore(b.editor).Start(b.rules, &b.Doc().Campaign, plan, party, b.lookUpCrew, b.host.Seed())
	if err != nil {
		return err
	}
	b.Edit("", func(d *campaign.FullCampaign) { d.Chases = append(d.Chases, id) })
	b.Go(id)
	return nil
}
