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
)

// Where a Hero is, besides in one of boarding.rides.
const (
	onFoot = -1
	absent = -2
)

// boardingForm is who rides in what.
type boardingForm struct {
	*editor
	heroes  []record.ID
	rides   []campaign.Vehicle
	places  map[record.ID]int
	choices campaign.Boarding
}

// askWhoIsAboard asks who is aboard, and starts the chase.
func askWhoIsAboard(d *editor, plan campaign.ChasePlan) {
	b := &boardingForm{editor: d, heroes: d.Living(), places: map[record.ID]int{}}
	outline := planOutline(d.Rules, plan)
	if len(b.heroes) > chase.MaxCrew {
		b.heroes = b.heroes[:chase.MaxCrew]
		outline += fmt.Sprintf(" A chase has room for the first %d Heroes of the party.", chase.MaxCrew)
	}
	if len(b.heroes) == 0 {
		d.Host.Fail(errors.New("a chase needs a Hero, and the party has none"))
		return
	}
	for _, v := range d.Doc().Vehicles {
		if v.HP(d.Rules) > 0 {
			b.rides = append(b.rides, v)
		}
	}
	for _, class := range d.Rules.Vehicles.Classes {
		b.rides = append(b.rides, campaign.Vehicle{Name: "Borrowed " + class.Name, Size: class.Size})
	}
	first := slices.IndexFunc(b.rides, func(v campaign.Vehicle) bool { return v.Key != 0 || v.Size == d.Rules.Vehicles.Class(0).Size })
	var places []int
	for i := range b.rides {
		places = append(places, i)
	}
	rows := kit.Grid(2, 200)
	for _, id := range b.heroes {
		if b.places[id] = first; d.Member(id).Sheet.HP < 1 {
			b.places[id] = absent
		}
		rows.Add(kit.Spaced(kit.Tight, kit.Line(d.Name(id)).Bold(),
			kit.NewSelect(append(slices.Clone(places), onFoot, absent), b.place, b.places[id], func(i int) { b.places[id] = i })))
	}
	b.choices.Driver = slices.MaxFunc(b.heroes, func(x, y record.ID) int { return b.skill(x) - b.skill(y) })
	fields := kit.Column(kit.Caption(outline), rows, kit.Field("At the controls",
		kit.NewSelect(b.heroes, func(id record.ID) string { return d.Name(id) + ", Vehicle skill " + guild.Signed(b.skill(id)) },
			b.choices.Driver, func(id record.ID) { b.choices.Driver = id })))
	if slices.ContainsFunc(b.rides, func(v campaign.Vehicle) bool { return v.Drone }) {
		fields.Add(b.piloting())
	}
	d.Host.Open(&kit.Dialog{Title: "Who is aboard?", Width: 520, Confirm: "Start the chase", Content: fields, OnConfirm: func() error { return b.start(plan) }})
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

func (b *boardingForm) skill(id record.ID) int { return campaign.Driving(b.Member(id).Block) }

func (b *boardingForm) piloting() fyne.CanvasObject {
	prices, forces := chase.ControlEnergy(b.Rules), []int{0}
	for i := range prices {
		forces = append(forces, i+1)
	}
	paid := kit.NewCheck("Already running, so it costs nothing", false, func(on bool) { b.choices.ControlPaid = on })
	paid.Disable()
	return kit.Field("Control Proxy, for a drone", kit.NewSegments(forces, func(force int) string {
		if force == 0 {
			return "Driven by hand"
		}
		return fmt.Sprintf("F%d for %d Energy", force, prices[force-1])
	}, 0, func(force int) {
		b.choices.Control = force
		kit.Enable(paid, force > 0)
	}), paid)
}

func (b *boardingForm) vehicles() []chase.Vehicle {
	choices := b.choices
	for _, id := range b.heroes {
		p := campaign.Passenger{Hero: &b.Member(id).Hero}
		switch place := b.places[id]; place {
		case absent:
			continue
		case onFoot:
		default:
			p.In = &b.rides[place]
		}
		choices.Passengers = append(choices.Passengers, p)
	}
	return b.Doc().Board(b.Rules, choices)
}

func (b *boardingForm) start(plan campaign.ChasePlan) error {
	heroes := b.vehicles()
	if len(heroes) == 0 {
		return errors.New("put at least one Hero in the chase")
	}
	c, err := plan.Stage(b.Rules, heroes, crewOf(b.editor))
	if err != nil {
		return err
	}
	if c.Name == "" {
		c.Name = fmt.Sprintf("Chase on night %d: %s", b.Doc().Tonight(), c.Vehicles[chase.Quarry].Name)
	}
	state, err := c.Open(plan.Range, b.Host.Seed())
	if err != nil {
		return err
	}
	id, err := chaseStore(b.editor).Begin(c, state)
	if err != nil {
		return err
	}
	b.Edit("", func(d *campaign.Dossier) { d.Chases = append(d.Chases, id) })
	b.Go(id)
	return nil
}
