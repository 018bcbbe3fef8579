package chase

import (
	"cmp"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// Scene is a chase at one state, with every rider and vehicle loaded into the combat engine as a combatant.
// It answers what the crew can do. Nothing that is asked of it changes the state that it came from.
// Abilities and morale do not fire in it, since a chase has no squares for areas and no seats for the summoned.
type Scene struct {
	*Chase
	State
	engine combat.Directed
	roller dice.Typed
}

// Scene loads a state that has passed Check.
func (c *Chase) Scene(s State) *Scene {
	sc := &Scene{Chase: c, State: s.clone()}
	sc.roller.Then = &sc.Dice
	fight, state := c.asFight(sc.State)
	sc.engine = combat.Direct(fight, state, &sc.roller)
	if !s.OnEngine {
		sc.upgrade()
	}
	for v := range c.Vehicles {
		sc.applyStance(v)
	}
	return sc
}

// place is a rider's seat in a vehicle, or its Hull.
type place struct{ vehicle, seat int }

// places lists the combatants in the order of their IDs: each vehicle's riders, and then its hull.
func (c *Chase) places() (all []place) {
	for v, vehicle := range c.Vehicles {
		for seat := range vehicle.Crew {
			all = append(all, place{v, seat})
		}
		if !vehicle.OnFoot {
			all = append(all, place{v, Hull})
		}
	}
	return all
}

// id is the combatant in a place. A runner is their own hull.
func (c *Chase) id(vehicle, seat int) combat.ID {
	if c.Vehicles[vehicle].OnFoot {
		seat = 0
	}
	return combat.ID(1 + slices.Index(c.places(), place{vehicle, seat}))
}

func (c *Chase) place(id combat.ID) place { return c.places()[id-1] }

func (sc *Scene) fighter(vehicle, seat int) *combat.Fighter {
	return sc.engine.Fighter(sc.id(vehicle, seat))
}

// acting makes it the turn of a rider of the active vehicle. They all act on its turn, in any order.
func (sc *Scene) acting(seat int) combat.ID {
	id := sc.id(sc.Active(), seat)
	sc.engine.State().Active = id
	return id
}

// asFight is a state as the combat engine has it: a fight with no map. Scene.store is the way back.
func (c *Chase) asFight(s State) (*combat.Fight, *combat.State) {
	fight := &combat.Fight{Rules: *c.Rules}
	state := &combat.State{Phase: combat.Fighting, Round: s.Round, Pending: s.Pending, Agenda: s.Agenda}
	for i, at := range c.places() {
		block, seat := c.hull(s, at.vehicle), Seat{HP: s.Runs[at.vehicle].HP}
		if at.seat != Hull {
			block = combat.Block{StatBlock: c.Vehicles[at.vehicle].Crew[at.seat].Block}
			seat = s.Runs[at.vehicle].Crew[at.seat]
		}
		f := combat.Fighter{Block: i, Number: 1, Side: combat.Foes, Status: seat.status(block.Kind),
			HP: seat.HP, MaxHP: block.MaxHP, TempHP: seat.TempHP, Energy: seat.Energy, Patches: seat.Patches,
			Grenades: seat.Grenades, DyingCount: seat.Clock, Wielding: seat.Wielding, LastTarget: seat.LastTarget,
			Turn: seat.Turn, Effects: seat.Effects,
			Began: s.Round, Due: 1} // so that the engine looks for what has run out at every turn
		if slices.Index(s.Order, at.vehicle) > s.Turn {
			f.Began--
		}
		if f.Went = f.Began; (at.vehicle == Quarry) == c.Vehicles[Quarry].Heroes() {
			f.Side = combat.Party
		}
		fight.Blocks, state.Fighters = append(fight.Blocks, block), append(state.Fighters, f)
		state.Order = append(state.Order, combat.ID(i+1))
	}
	return fight, state
}

// store copies what the engine has changed back into the state. What applyStance added is left out.
func (sc *Scene) store() {
	for i, at := range sc.places() {
		f, run := sc.engine.Fighter(combat.ID(i+1)), &sc.Runs[at.vehicle]
		if at.seat == Hull || sc.Vehicles[at.vehicle].OnFoot {
			run.HP = f.HP
		}
		if at.seat == Hull {
			continue
		}
		seat := Seat{HP: f.HP, TempHP: f.TempHP, Energy: f.Energy, Patches: f.Patches, Grenades: f.Grenades,
			Clock: f.DyingCount, Dead: f.Status == combat.Dead, Wielding: f.Wielding,
			LastTarget: f.LastTarget, Turn: f.Turn}
		for _, x := range f.Effects {
			if x.Condition != guild.CustomCondition {
				seat.Effects = append(seat.Effects, x)
			}
		}
		run.Crew[at.seat] = seat
	}
	s := sc.engine.State()
	sc.Pending, sc.Agenda = s.Pending, append(combat.Agenda(nil), s.Agenda...)
}

// hull is the body of a vehicle as a combatant. Its Vehicle skill is its driver's roll to swerve from a grenade.
func (c *Chase) hull(s State, vehicle int) combat.Block {
	v := c.Vehicles[vehicle]
	b := guild.StatBlock{Name: v.Name, Kind: guild.KindNPC, Defense: v.Defense, MaxHP: v.MaxHP}
	drive, _ := c.Drive(s, vehicle, 0)
	b.Skills[guild.Vehicle] = drive.Total() + s.Runs[vehicle].Piloted - c.wear(s, vehicle)
	return combat.Block{StatBlock: b, Vehicle: true}
}

// applyStance gives a vehicle and its crew what its maneuver, wear and armor do, as named conditions.
func (sc *Scene) applyStance(vehicle int) {
	run, rules := sc.Runs[vehicle], &sc.Rules.Vehicles
	give := func(seat int, x combat.Effect) {
		f := sc.fighter(vehicle, seat)
		x.Condition = guild.CustomCondition
		f.Effects = append(f.Effects, x)
	}
	for _, x := range sc.fighter(vehicle, max(run.Driver(), 0)).Effects {
		if x.Kind == guild.AddsSkill && !sc.Vehicles[vehicle].OnFoot {
			give(Hull, combat.Effect{Kind: x.Kind, Talent: x.Talent, Force: x.Force})
		}
	}
	own, crew := run.Guard, combat.Effect{Name: run.Maneuver.Name(vehicle), ToHit: run.ToHit, Damage: run.Damage}
	switch run.Maneuver {
	case Offense:
		own = rules.OffenseDefense
	case Defense:
		crew.ToHit = rules.DefenseAttack
	default:
	}
	give(Hull, combat.Effect{Name: crew.Name, Defense: own})
	give(Hull, combat.Effect{Name: "Control Proxy", Defense: run.Piloted})
	give(Hull, combat.Effect{Name: "wear", Defense: -sc.wear(sc.State, vehicle)})
	if run.Ablative > 0 {
		give(Hull, combat.Effect{Name: "Ablative Armor", Kind: guild.Armors, Value: run.Ablative})
	}
	for seat := range run.Crew {
		give(seat, crew)
		give(seat, combat.Effect{Name: "outrun", ToHit: -run.Outrun})
	}
}

// Defense is a vehicle's or a runner's now, with its maneuver and wear.
func (sc *Scene) Defense(vehicle int) (sum guild.Sum) {
	for _, m := range sc.engine.DefenseParts(sc.id(vehicle, Hull)) {
		sum = sum.With(cmp.Or(m.Name, "base"), m.Amount.Bonus)
	}
	return sum
}
