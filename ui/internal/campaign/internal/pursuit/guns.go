package pursuit

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/ui/internal/campaign/internal/desk"
	"guildhall/ui/internal/kit"
)

// mark is what can be shot at: a vehicle, or one of its riders.
type mark struct{ vehicle, seat int }

func (p *Play) marks(s chase.State) (marks []mark) {
	for _, v := range s.Opponents(s.Active()) {
		marks = append(marks, mark{v, chase.Hull})
		for seat, rider := range s.Runs[v].Crew {
			if rider.HP > 0 && !p.Vehicles[v].OnFoot {
				marks = append(marks, mark{v, seat})
			}
		}
	}
	return marks
}

func (p *Play) markName(m mark) string {
	if m.seat != chase.Hull && !p.Vehicles[m.vehicle].Exposed {
		return p.Who(m.vehicle, m.seat) + ", sheltered"
	}
	return p.Who(m.vehicle, m.seat)
}

// shot is a rider's attack on the chosen mark, with the weapon picked for them, or else the one that should hurt most.
func (p *Play) shot(seat int) chase.Shot {
	s := p.state()
	shot := chase.Shot{Seat: seat, Target: p.target.vehicle, At: p.target.seat}
	if weapon, picked := p.weapons[mark{s.Active(), seat}]; picked && (weapon != chase.Grenade || s.Runs[s.Active()].Crew[seat].Grenades > 0) {
		shot.Weapon = weapon
		return shot
	}
	best, most := 0, -1.0
	for shot.Weapon = range p.Vehicles[s.Active()].Crew[seat].Block.Attacks {
		if aim, err := p.Aim(s, shot, 0); err == nil && aim.InRange && aim.Chance()*aim.Damage.Mean() > most {
			best, most = shot.Weapon, aim.Chance()*aim.Damage.Mean()
		}
	}
	shot.Weapon = best
	return shot
}

// nextGunner is the first rider who has an attack left, or -1.
func (p *Play) nextGunner() int {
	if s := p.state(); s.Phase == chase.Firing {
		return slices.IndexFunc(s.Runs[s.Active()].Crew, func(seat chase.Seat) bool { return seat.HP > 0 && seat.Attacks > 0 })
	}
	return -1
}

func (p *Play) fire(seat int) { p.play(chase.Command{Verb: chase.Fire, Shot: p.shot(seat)}) }

func (p *Play) firing(s chase.State) fyne.CanvasObject {
	v, marks := s.Active(), p.marks(s)
	if !slices.Contains(marks, p.target) {
		p.target = marks[0]
	}
	next := kit.NewButton("Next turn (N)", theme.NavigateNextIcon(), p.proceed)
	if p.nextGunner() < 0 {
		next.Primary()
	}
	rows := kit.Spaced(kit.Tight, desk.Head("Guns", kit.Label("Target"),
		kit.NewSelect(marks, p.markName, p.target, func(m mark) { p.target = m; p.draw() }), next))
	var updates []func()
	for seat := range p.Vehicles[v].Crew {
		row, update := p.gunner(s, seat)
		rows.Add(row)
		updates = append(updates, update)
	}
	p.update = func() {
		for _, update := range updates {
			update()
		}
	}
	p.update()
	return rows
}

func (p *Play) gunner(s chase.State, seat int) (row fyne.CanvasObject, update func()) {
	v, odds := s.Active(), kit.Caption("")
	block := p.Vehicles[v].Crew[seat].Block
	update = func() {
		aim, err := p.Aim(s, p.shot(seat), p.modifier.Value())
		switch {
		case err != nil:
			odds.SetError(err)
		case !aim.InRange:
			odds.SetToned("Out of this weapon's range", kit.Warn)
		default:
			odds.SetToned(fmt.Sprintf("%s against %d: %s to hit, for %s",
				guild.Signed(aim.ToHit.Total()), aim.Defense.Total(), kit.Percent(aim.Chance()), aim.Damage), kit.Muted)
		}
	}
	weapons := make([]int, len(block.Attacks))
	for i := range weapons {
		weapons[i] = i
	}
	if s.Runs[v].Crew[seat].Grenades > 0 {
		weapons = append(weapons, chase.Grenade)
	}
	button := kit.NewButton("Attack", nil, func() { p.fire(seat) })
	switch left := s.Runs[v].Crew[seat]; {
	case seat == p.nextGunner():
		button.Primary().Text = "Attack (A)"
	case left.HP < 1:
		button.Quiet().Text = "Down"
	case left.Attacks < 1 && seat == s.Runs[v].Driver() && s.Runs[v].Maneuver != chase.StandPat:
		button.Quiet().Text = "Driving"
	case left.Attacks < 1:
		button.Quiet().Text = "Done"
	}
	weapon := kit.NewSelect(weapons, func(i int) string {
		if i == chase.Grenade {
			return fmt.Sprintf("Grenade, %d left", s.Runs[v].Crew[seat].Grenades)
		}
		return p.Weapon(v, seat, i).Name
	}, p.shot(seat).Weapon, func(i int) { p.weapons[mark{v, seat}] = i; update() })
	return kit.Row(kit.Stretch(kit.Line(block.Name).Bold(), odds), kit.Stretch(kit.Squeezed(weapon)),
		kit.AtLeast(100, 0, button), desk.More(p.deeds(s, seat)...)), update
}
