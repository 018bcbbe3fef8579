package pursuit

import (
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/record"
	"guildhall/ui/campaign/internal/desk"
	"guildhall/ui/kit"
)

// Where a Hero is, besides in one of boarding.rides.
const (
	onFoot = -1
	absent = -2
)

// boarding is who rides in what.
type boarding struct {
	*desk.Desk
	heroes  []record.ID
	rides   []campaign.Vehicle
	places  map[record.ID]int
	driver  record.ID
	control int
}

// Board asks who is aboard, and starts the chase.
func Board(d *desk.Desk, plan campaign.ChasePlan) {
	b := &boarding{Desk: d, heroes: d.Living(), places: map[record.ID]int{}}
	b.heroes = b.heroes[:min(len(b.heroes), chase.MaxCrew)]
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
			desk.Choose(append(slices.Clone(places), onFoot, absent), b.place, b.places[id], func(i int) { b.places[id] = i })))
	}
	b.driver = slices.MaxFunc(b.heroes, func(x, y record.ID) int { return b.skill(x) - b.skill(y) })
	fields := kit.Column(kit.Caption(Outline(d.Rules, plan)), rows, kit.Field("At the controls",
		desk.Choose(b.heroes, func(id record.ID) string { return d.Name(id) + ", Vehicle skill " + guild.Signed(b.skill(id)) },
			b.driver, func(id record.ID) { b.driver = id })))
	if talent, ok := d.Rules.Talent("control-proxy"); ok && slices.ContainsFunc(b.rides, func(v campaign.Vehicle) bool { return v.Drone }) {
		fields.Add(kit.Field("Force of Control Proxy, for a drone", kit.NewStepper(0, 0, talent.MaxForce, func(n int) { b.control = n })))
	}
	d.Host.Open(&kit.Dialog{Title: "Who is aboard?", Width: 520, Confirm: "Start the chase", Content: fields, OnConfirm: func() error { return b.start(plan) }})
}

func (b *boarding) place(i int) string {
	switch i {
	case onFoot:
		return "On foot"
	case absent:
		return "Not in the chase"
	}
	return b.rides[i].Title()
}

// skill leaves out the Hero's Dexterity, since the vehicle's is rolled.
func (b *boarding) skill(id record.ID) int {
	block := b.Member(id).Block
	return block.Skills[guild.Vehicle] - block.Stats[guild.Dexterity]
}

// vehicles seats the chosen driver first in theirs, and the most skilled first in any other.
func (b *boarding) vehicles() (vehicles []chase.Vehicle) {
	order := slices.Clone(b.heroes)
	slices.SortStableFunc(order, func(x, y record.ID) int { return b.skill(y) - b.skill(x) })
	order = slices.Insert(slices.DeleteFunc(order, func(id record.ID) bool { return id == b.driver }), 0, b.driver)
	crews := make([][]chase.Rider, len(b.rides))
	for _, id := range order {
		rider := b.Doc().Ride(b.Rules, &b.Member(id).Hero)
		if place := b.places[id]; place == onFoot {
			vehicles = append(vehicles, chase.OnFoot(rider))
		} else if place != absent {
			crews[place] = append(crews[place], rider)
		}
	}
	for i, crew := range crews {
		if len(crew) == 0 {
			continue
		}
		v := b.rides[i].Crewed(b.Rules, crew...)
		if b.rides[i].Drone {
			v.Control = b.control
		}
		vehicles = append(vehicles, v)
	}
	return vehicles
}

func (b *boarding) start(plan campaign.ChasePlan) error {
	heroes := b.vehicles()
	if len(heroes) == 0 {
		return errors.New("put at least one Hero in the chase")
	}
	c, err := plan.Stage(b.Rules, heroes, crewOf(b.Desk))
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
	if _, err := kit.BeginReplay(b.ChaseSteps, &c, step{State: state}); err != nil {
		return err
	}
	b.Edit("", func(d *campaign.Dossier) { d.Chases = append(d.Chases, c.ID) })
	b.Go(c.ID)
	return nil
}
