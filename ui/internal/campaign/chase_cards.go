package campaign

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// card shows a vehicle and its crew. Tapping a bar lets the GM change it.
func (p *chaseView) card(v int) fyne.CanvasObject {
	s, vehicle := p.state(), p.Vehicles[v]
	run, chips := s.Runs[v], kit.Flow()
	racing := run.Running() && s.Phase != chase.Over
	chip := func(when bool, tone kit.Tone, format string, args ...any) {
		if when {
			chips.Add(kit.Chip(fmt.Sprintf(format, args...), tone))
		}
	}
	chip(s.Active() == v, kit.Brass, "Its turn")
	chip(run.HP < 1 && !vehicle.OnFoot, kit.Bad, "Wrecked")
	chip(run.Lost, kit.Muted, "Lost the quarry")
	chip(racing && run.Maneuver != "", kit.Info, "%s", run.Maneuver.Name(v))
	chip(racing && run.ToHit+run.Damage > 0, kit.Accent, "+%d to hit, +%d damage", run.ToHit, run.Damage)
	chip(racing && run.Outrun > 0, kit.Warn, "Outrun: −%d to hit", run.Outrun)
	chip(racing && run.Stalled, kit.Warn, "Not keeping up")
	chip(run.Ablative > 0, kit.Info, "Ablative Armor %d", run.Ablative)
	chip(vehicle.Control > 0, kit.Info, "Control Proxy F%d", vehicle.Control)
	chip(racing && v != chase.Quarry && run.Range == 0, kit.Brass, "Close enough to catch it")
	chip(v != chase.Quarry && s.Catcher == v, kit.Brass, "Caught the quarry")
	chip(s.Outcome == chase.Caught && v == chase.Quarry, kit.Bad, "Caught")
	if needed := p.Rules.Vehicles.EscapeMisses; s.Active() == v && p.LosingQuarry(s) {
		chip(s.Misses < needed, kit.Warn, "%d of the %d misses that lose the quarry", s.Misses, needed)
		chip(s.Misses >= needed, kit.Bad, "Loses the quarry unless it hits this turn")
	}

	if vehicle.OnFoot {
		chip(run.Crew[0].TempHP > 0, kit.Info, "%d temporary HP", run.Crew[0].TempHP)
	}
	chip(vehicle.OnFoot && run.HP < 1, kit.Bad, "%s", wording.Capital(p.StatusText(s, v, 0)))
	for _, talent := range p.scene.ActiveTalents(v) {
		chip(racing, kit.Info, "%s", talent)
	}

	defense := p.scene.Defense(v)
	about := fmt.Sprintf("Speed %s, handling %s", guild.Signed(vehicle.Speed), guild.Signed(vehicle.Handling))
	if len(defense) > 1 {
		about += ". Defense is " + defense.String()
	}
	body := kit.Spaced(kit.Tight,
		kit.Row(kit.Stretch(kit.Heading(vehicle.Name), kit.Caption(about)),
			kit.Label("Defense"), kit.Word(strconv.Itoa(defense.Total())).Sized(24).Bold()),
		p.adjustable(v, chase.Hull, kit.NewBar("HP", kit.Accent).Set(run.HP, vehicle.MaxHP)), kit.AtLeast(0, 20, chips))
	crew := kit.Spaced(0)
	for seat, rider := range vehicle.Crew {
		name := rider.Block.Name
		if seat == run.Driver() {
			name += ", driving"
		} else if status := p.StatusText(s, v, seat); status != "" {
			name += ", " + status
		}
		levels := fmt.Sprintf("HP %d / %d", run.Crew[seat].HP, rider.Block.MaxHP)
		if temporary := run.Crew[seat].TempHP; temporary > 0 {
			levels += fmt.Sprintf(" +%d", temporary)
		}
		if rider.Block.MaxEnergy > 0 {
			levels = fmt.Sprintf("Energy %d · %s", run.Crew[seat].Energy, levels)
		}
		row := kit.Row(p.editor.portrait(20, rider.Block), kit.Stretch(kit.Line(name).Sized(12)),
			kit.Word(levels).Sized(12).Toned(kit.Muted))
		crew.Add(p.adjustable(v, seat, row))
	}
	if !vehicle.OnFoot {
		body.Add(crew)
	}
	edge := kit.Hairline
	if s.Active() == v {
		edge = kit.Brass
	}
	return kit.Framed(edge, kit.Inset(10, body))
}

func (p *chaseView) adjustable(v, seat int, content fyne.CanvasObject) fyne.CanvasObject {
	return kit.NewChoice(kit.FlatLook, kit.Inset(2, content), func() { p.adjust(v, seat) })
}

func (p *chaseView) adjust(v, seat int) {
	run, most := p.state().Runs[v], p.Vehicles[v].MaxHP
	if p.Vehicles[v].OnFoot {
		seat = 0
	}
	now, mostEnergy := chase.Seat{HP: run.HP}, 0
	if seat != chase.Hull {
		block := p.Vehicles[v].Crew[seat].Block
		now, most, mostEnergy = run.Crew[seat], block.MaxHP, block.MaxEnergy
	}
	hp := kit.NewStepper(now.HP, -guild.MaxScore, most, nil).Unsigned()
	energy := kit.NewStepper(now.Energy, 0, mostEnergy, nil)
	fields := kit.Grid(2, 150, kit.Field("HP", hp))
	if mostEnergy > 0 {
		fields.Add(kit.Field("Energy", energy))
	}
	p.host.Open(&kit.Dialog{Title: p.Who(v, seat), Confirm: "Set", Focus: hp.Entry,
		Content: kit.Column(fields, kit.Caption("For healing, a Talent's price, or anything else that you rule.")),
		OnConfirm: func() error {
			if energy.Value() != now.Energy {
				p.do(chase.Command{Verb: chase.SetEnergy, Vehicle: v, Seat: seat, Amount: energy.Value()})
			}
			if hp.Value() != now.HP {
				p.do(chase.Command{Verb: chase.SetHP, Vehicle: v, Seat: seat, Amount: hp.Value()})
			}
			return nil
		}})
}
