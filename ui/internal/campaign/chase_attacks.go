package campaign

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// shotTarget is what can be shot at: a vehicle, or one of its riders.
type shotTarget struct{ vehicle, seat int }

func (p *chaseView) targets(s chase.State) (targets []shotTarget) {
	for _, v := range s.Opponents(s.Active()) {
		targets = append(targets, shotTarget{v, chase.Hull})
		for seat, rider := range s.Runs[v].Crew {
			if rider.HP > 0 && !p.Vehicles[v].OnFoot {
				targets = append(targets, shotTarget{v, seat})
			}
		}
	}
	return targets
}

func (p *chaseView) targetName(m shotTarget) string {
	if m.seat != chase.Hull && !p.Vehicles[m.vehicle].Exposed {
		return p.Who(m.vehicle, m.seat) + ", sheltered"
	}
	return p.Who(m.vehicle, m.seat)
}

// shot is a rider's attack on the chosen target, with the weapon picked for them, or else the best.
func (p *chaseView) shot(seat int) chase.Shot {
	weapon, picked := p.weapons[shotTarget{p.scene.Active(), seat}]
	shot := chase.Shot{Seat: seat, Weapon: weapon, Target: p.target.vehicle, At: p.target.seat}
	if picked {
		return p.scene.PreferredShot(shot)
	}
	return p.scene.BestShot(shot)
}

// attackOrAccept has the next gunner attack, or says yes to the question.
func (p *chaseView) attackOrAccept() {
	if seat := p.scene.NextGunner(); seat >= 0 {
		p.fire(seat)
		return
	}
	p.do(chase.Command{Verb: chase.Accept})
}

func (p *chaseView) fire(seat int) { p.do(chase.Command{Verb: chase.Fire, Shot: p.shot(seat)}) }

func (p *chaseView) firing(s chase.State) fyne.CanvasObject {
	v, targets := s.Active(), p.targets(s)
	if !slices.Contains(targets, p.target) {
		p.target = targets[0]
	}
	next := kit.NewButton("Next turn (N)", theme.NavigateNextIcon(), p.proceed)
	title := "Guns"
	q, asked := p.scene.Question()
	if asked {
		title, next = q.Title+" for "+p.Who(v, q.Gunner), kit.NewButton(q.No+" (N)", nil, p.proceed)
	} else if p.scene.NextGunner() < 0 {
		next.Primary()
	}
	rows := kit.Spaced(kit.Tight, headRow(title, kit.Label("Target"),
		kit.NewSelect(targets, p.targetName, p.target, func(m shotTarget) { p.target = m; p.draw() }), next))
	for seat := range p.Vehicles[v].Crew {
		if !asked || seat == q.Gunner {
			rows.Add(p.gunner(s, seat))
		}
	}
	return rows
}

func (p *chaseView) gunner(s chase.State, seat int) fyne.CanvasObject {
	v, odds := s.Active(), kit.Caption("")
	block := p.Vehicles[v].Crew[seat].Block
	p.odds.Watch(func() {
		aim, err := p.scene.Aim(p.shot(seat), p.modifier)
		switch {
		case err != nil: // as for one who is out
			odds.Set("")
		case !aim.InRange:
			odds.SetToned("Out of this weapon's range", kit.Warn)
		default:
			toHit := guild.Signed(aim.ToHit.Bonus)
			if boost := aim.ToHit.Plus(-aim.ToHit.Bonus); !boost.IsZero() {
				toHit += " and " + boost.String()
			}
			odds.SetToned(fmt.Sprintf("%s against %d: %s to hit, for %s",
				toHit, aim.Against, wording.Percent(aim.Chance), aim.Damage), kit.Muted)
		}
	})
	button := kit.NewButton("Attack", nil, func() { p.fire(seat) })
	switch left := p.scene.AttacksLeft(seat); {
	case seat == p.scene.NextGunner():
		button.Primary().Text = "Attack (A)"
	case s.Runs[v].Crew[seat].HP < 1:
		button.Quiet().Text = "Down"
	case left < 1 && s.Driving(v, seat):
		button.Quiet().Text = "Driving"
	case left < 1:
		button.Quiet().Text = "Done"
	}
	var weapons []int
	names := map[int]string{}
	for _, w := range p.scene.Weapons(seat) {
		weapons, names[w.Weapon] = append(weapons, w.Weapon), w.Name
	}
	names[chase.Grenade] += fmt.Sprintf(", %d left", s.Runs[v].Crew[seat].Grenades)
	weapon := kit.NewSelect(weapons, func(i int) string { return names[i] }, p.shot(seat).Weapon,
		func(i int) { p.weapons[shotTarget{v, seat}] = i; p.odds.Update() })
	return kit.Row(kit.Stretch(kit.Line(block.Name).Bold(), odds), kit.Stretch(kit.Squeezed(weapon)),
		kit.AtLeast(100, 0, button), moreButton(p.riderMenu(s, seat)...))
}
