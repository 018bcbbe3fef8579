package pursuit

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/ui/campaign/internal/desk"
	"guildhall/ui/kit"
)

// The key of each maneuver.
var maneuverKeys = map[chase.Maneuver]rune{chase.Offense: 'o', chase.Defense: 'd', chase.StandPat: 's', chase.Race: 'f'}

// turn is the card that asks for what the chase is waiting on.
func (p *Play) turn() fyne.CanvasObject {
	switch s := p.state(); s.Phase {
	case chase.Starting:
		return kit.Card("", desk.Intro("Ready", "Each driver rolls initiative, the quarry first. All aboard act on their driver's turn.",
			kit.NewButton("Roll initiative (N)", kit.DiceIcon, p.proceed).Primary()))
	case chase.Steering:
		return p.steering(s)
	case chase.Spending:
		return p.spending(s)
	case chase.Firing:
		return p.firing(s)
	default:
		if s.Settled {
			return kit.Card("", desk.Intro(p.Verdict(s.Outcome), "The Heroes and their vehicles carry its marks.",
				kit.NewButton("Back to the campaign", nil, p.proceed).Primary()))
		}
		return kit.Card("", desk.Intro(p.Verdict(s.Outcome), "One last step writes damage and Energy back to the Heroes and their vehicles.",
			kit.NewButton("Finish the chase (N)", theme.ConfirmIcon(), p.proceed).Primary()))
	}
}

// proceed does the obvious next thing, where there is one.
func (p *Play) proceed() {
	switch s := p.state(); {
	case s.Phase == chase.Starting:
		p.play(chase.Command{Verb: chase.Begin})
	case s.Settled:
		p.desk.Go(desk.Overview)
	case s.Phase == chase.Over:
		p.play(chase.Command{Verb: chase.Settle})
	default:
		p.play(chase.Command{Verb: chase.Next})
	}
}

func (p *Play) steer(m chase.Maneuver) {
	p.play(chase.Command{Verb: chase.Steer, Maneuver: m, Turns: p.turns})
}

func (p *Play) steering(s chase.State) fyne.CanvasObject {
	v, odds, choices := s.Active(), kit.Caption(""), kit.Grid(4, 150)
	p.update = func() {
		bonus, target := p.Drive(s, v, p.turns)
		bonus = bonus.With("GM", p.modifier.Value())
		odds.Set(fmt.Sprintf("d20 %s (%s) against %s: %s for a success or more.",
			guild.Signed(bonus.Total()), bonus, target, kit.Percent(guild.Chance(target.TN, bonus.Total()))))
	}
	p.update()
	for _, m := range chase.Maneuvers() {
		choices.Add(kit.NewChoice(kit.CardLook, kit.Inset(kit.Gap, kit.Spaced(kit.Tight,
			kit.Row(kit.Stretch(kit.Heading(m.Name(v))), kit.Chip(kit.Letter(maneuverKeys[m]).String(), kit.Muted)),
			kit.Caption(m.Effect(p.Rules)))), func() { p.steer(m) }))
	}
	return kit.Column(kit.Row(kit.Stretch(kit.Heading(p.Who(v, s.Runs[v].Driver())+" picks a maneuver"), odds),
		kit.Label("Right-angle turns"), kit.NewStepper(p.turns, 0, chase.MaxTurns, func(n int) { p.turns = n; p.update() })), choices)
}

func (p *Play) spending(s chase.State) fyne.CanvasObject {
	pool := s.Runs[s.Active()].Pool
	choices := kit.Grid(4, 150)
	for toHit := range pool + 1 {
		choices.Add(kit.NewChoice(kit.CardLook, kit.Inset(kit.Gap, kit.Row(
			kit.Stretch(kit.Heading(fmt.Sprintf("+%d to hit", toHit)), kit.Heading(fmt.Sprintf("+%d damage", pool-toHit))),
			kit.Chip(fmt.Sprint(toHit), kit.Muted))), func() { p.play(chase.Command{Verb: chase.Spend, Amount: toHit}) }))
	}
	return kit.Column(desk.Intro("Spend "+kit.Count(pool, "success", "successes"), "All aboard have the bonus until the driver's next turn."), choices)
}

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

// shot is a rider's attack on the chosen mark, with the weapon picked for them, or else the one that should hurt most.
func (p *Play) shot(seat int) chase.Shot {
	s := p.state()
	shot := chase.Shot{Seat: seat, Target: p.target.vehicle, At: p.target.seat}
	if weapon, picked := p.weapons[mark{s.Active(), seat}]; picked {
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
		desk.Choose(marks, func(m mark) string { return p.Who(m.vehicle, m.seat) }, p.target, func(m mark) { p.target = m; p.draw() }), next))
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
	return kit.Row(kit.AtLeast(170, 0, kit.Line(block.Name).Bold()),
		kit.AtLeast(220, 0, desk.Choose(weapons, func(i int) string { return block.Attacks[i].Name }, p.shot(seat).Weapon,
			func(i int) { p.weapons[mark{v, seat}] = i; update() })),
		kit.Stretch(odds), kit.AtLeast(100, 0, button)), update
}
