package campaign

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// riderMenu lists what a rider can do besides attack.
func (p *chaseView) riderMenu(s chase.State, seat int) (items []*fyne.MenuItem) {
	v := s.Active()
	rider := p.Vehicles[v].Crew[seat]
	if s.Runs[v].Crew[seat].Patches > 0 {
		items = append(items, fyne.NewMenuItem("Use Trauma Patches…", func() { p.patch(s, seat) }))
	}
	for force := 1; rider.KnowsAblativeArmor() && force <= rider.Block.MaxForce; force++ {
		label := fmt.Sprintf("Ablative Armor F%d on the vehicle, %d Energy", force, p.ArmorEnergy(rider, force))
		items = append(items, fyne.NewMenuItem(label,
			func() { p.do(chase.Command{Verb: chase.Shield, Seat: seat, Amount: force}) }))
	}
	// Pickers, since Fyne cuts off a submenu that opens near the foot of the window.
	picker := func(title string, options []kit.Option) {
		items = append(items, fyne.NewMenuItem(title+"…", func() {
			p.host.Pick(rider.Block.Name+": "+title, "Type to find one", kit.Matching(options))
		}))
	}
	for _, ability := range p.scene.Abilities(seat) {
		var uses []kit.Option
		for _, use := range ability.Uses {
			uses = append(uses, kit.Option{Item: kit.Item{Title: use.Label}, Pick: func() { p.do(use.Command) }})
		}
		picker(ability.Name, uses)
	}
	// A chase does not apply a creature's abilities, so picking one puts it in the log for the GM to rule on.
	var own []kit.Option
	for _, a := range rider.Block.Abilities {
		note := chase.Command{Verb: chase.Remark, Text: rider.Block.Name + " uses " + a.Name + ". " + a.Summary()}
		own = append(own, kit.Option{Item: kit.Item{Title: a.Name, Detail: a.Summary()}, Pick: func() { p.do(note) }})
	}
	if own != nil {
		picker("Note an ability in the log", own)
	}
	var skills []kit.Option
	for _, skill := range guild.AllSkills() {
		item := kit.Item{Title: skill.String(), Aside: guild.Signed(rider.Block.Skills[skill])}
		skills = append(skills, kit.Option{Item: item, Pick: func() { p.editor.rollSkill(rider.Block, skill) }})
	}
	picker("Roll a skill", skills)
	return append(items, fyne.NewMenuItem("Set HP or Energy…", func() { p.adjust(v, seat) }))
}

func (p *chaseView) patch(s chase.State, seat int) {
	v := s.Active()
	crew, seats := s.Runs[v].Crew, form.Span(0, len(s.Runs[v].Crew)-1)
	lost := func(i int) int { return p.Vehicles[v].Crew[i].Block.MaxHP - crew[i].HP }
	label := func(i int) string { return fmt.Sprintf("%s, %d HP down", p.Who(v, i), lost(i)) }
	patient := kit.NewSelect(seats, label, slices.MaxFunc(seats, func(a, b int) int { return lost(a) - lost(b) }), nil)
	count := kit.NewStepper(1, 1, crew[seat].Patches, nil)
	p.host.Open(&kit.Dialog{Title: "Trauma Patches", Confirm: "Use", Focus: count.Entry,
		Content: kit.Column(kit.Row(kit.Field("How many", count), kit.Stretch(kit.Field("On", patient))),
			kit.Caption(fmt.Sprintf("%s has %d. Each heals %s, and using any takes the attack action.",
				p.Who(v, seat), crew[seat].Patches, p.Rules.Combat.Patch))),
		OnConfirm: func() error {
			p.do(chase.Command{Verb: chase.Patch, Seat: seat, Amount: count.Value(),
				Shot: chase.Shot{At: patient.Value()}})
			return nil
		}})
}
