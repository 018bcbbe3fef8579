package campaign

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/ui/internal/kit"
)

// riderMenu are what a rider can do besides attack.
func (p *chaseView) riderMenu(s chase.State, seat int) (items []*fyne.MenuItem) {
	v := s.Active()
	rider := p.Vehicles[v].Crew[seat]
	if s.Runs[v].Crew[seat].Patches > 0 {
		items = append(items, fyne.NewMenuItem("Use Trauma Patches…", func() { p.patch(s, seat) }))
	}
	for force := 1; rider.KnowsAblativeArmor() && force <= rider.Block.MaxForce; force++ {
		items = append(items, fyne.NewMenuItem(fmt.Sprintf("Ablative Armor F%d on the vehicle, %d Energy", force, p.ArmorEnergy(rider, force)),
			func() { p.do(chase.Command{Verb: chase.Shield, Seat: seat, Amount: force}) }))
	}
	// Pickers, since Fyne cuts off a submenu that opens near the foot of the window.
	picker := func(title string, options []kit.Option) {
		items = append(items, fyne.NewMenuItem(title+"…", func() {
			p.host.Pick(rider.Block.Name+": "+title, "Type to find one", kit.Matching(options))
		}))
	}
	for _, deed := range p.scene.Abilities(seat) {
		var ways []kit.Option
		for _, way := range deed.Uses {
			ways = append(ways, kit.Option{Item: kit.Item{Title: way.Label}, Pick: func() { p.do(way.Command) }})
		}
		picker(deed.Name, ways)
	}
	var skills []kit.Option
	for _, skill := range guild.AllSkills() {
		skills = append(skills, kit.Option{Item: kit.Item{Title: skill.String(), Aside: guild.Signed(rider.Block.Skills[skill])}, Pick: func() {
			p.host.RollCheck(rider.Block.Name+": "+skill.String(), guild.Sum{{Label: skill.String(), Value: rider.Block.Skills[skill]}})
		}})
	}
	picker("Roll a skill", skills)
	return append(items, fyne.NewMenuItem("Set HP or Energy…", func() { p.adjust(v, seat) }))
}

func (p *chaseView) patch(s chase.State, seat int) {
	v := s.Active()
	crew, seats := s.Runs[v].Crew, make([]int, len(s.Runs[v].Crew))
	for i := range seats {
		seats[i] = i
	}
	lost := func(i int) int { return p.Vehicles[v].Crew[i].Block.MaxHP - crew[i].HP }
	patient := kit.NewSelect(seats, func(i int) string { return fmt.Sprintf("%s, %d HP down", p.Who(v, i), lost(i)) },
		slices.MaxFunc(seats, func(a, b int) int { return lost(a) - lost(b) }), nil)
	count := kit.NewStepper(1, 1, crew[seat].Patches, nil)
	p.host.Open(&kit.Dialog{Title: "Trauma Patches", Confirm: "Use", Focus: count.Entry,
		Content: kit.Column(kit.Row(kit.Field("How many", count), kit.Stretch(kit.Field("On", patient))),
			kit.Caption(fmt.Sprintf("%s has %d. Each heals %s, and using any takes the attack action.", p.Who(v, seat), crew[seat].Patches, p.Rules.Combat.Patch))),
		OnConfirm: func() error {
			p.do(chase.Command{Verb: chase.Patch, Seat: seat, Amount: count.Value(), Shot: chase.Shot{At: patient.Value()}})
			return nil
		}})
}
