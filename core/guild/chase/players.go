package chase

import (
	"slices"
	"strconv"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/tabledice"
	"guildhall/core/players"
	"guildhall/core/wording"
)

// ForPlayers is the chase on the players' screen, given the events of each step so far. The other side's figures, its
// invisible riders and the obstacles ahead are left out.
func (sc *Scene) ForPlayers(log [][]Event) players.Play {
	play := players.Play{ID: sc.ID, Kind: "The chase", Round: sc.Round}
	if sc.Phase == Over {
		play.Ending = sc.Verdict(sc.Outcome)
	}
	rules := &sc.Rules.Vehicles
	play.Road = []players.Space{{Sign: strconv.Itoa(rules.EscapeRange) + "+", Name: "Lost"}}
	for distance := rules.EscapeRange - 1; distance >= 0; distance-- {
		play.Road = append(play.Road, players.Space{Sign: strconv.Itoa(distance), Name: rules.Band(distance).Name})
	}
	play.Road = append(play.Road, players.Space{Sign: "»", Name: "Quarry"})
	for i := range sc.Vehicles {
		// The quarry is last, as on the track.
		play.Figures = append(play.Figures, sc.vehicleForPlayers((i+1)%len(sc.Vehicles)))
	}
	for _, events := range slices.Backward(log) {
		if play.Rolls = sc.rollsForPlayers(events); play.Rolls != nil {
			break
		}
	}
	return play
}

func (sc *Scene) inSight(vehicle, seat int) bool {
	if sc.Vehicles[vehicle].Heroes() || sc.Vehicles[vehicle].OnFoot || seat == Hull {
		return true
	}
	return sc.engine.InSight(sc.id(vehicle, seat))
}

func (sc *Scene) vehicleForPlayers(v int) players.Figure {
	vehicle, run := sc.Vehicles[v], sc.Runs[v]
	hp := func(now, most int) []players.Pool {
		if vehicle.Heroes() {
			return []players.Pool{players.Exact(players.HP, now, most)}
		}
		return []players.Pool{narrate.Looks(combat.HealthOf(now, most))}
	}
	f := players.Figure{Name: vehicle.Name, Foe: !vehicle.Heroes(), Active: sc.Active() == v, Down: !run.Running(),
		Pools: hp(run.HP, vehicle.MaxHP), Space: sc.Rules.Vehicles.EscapeRange - run.Range}
	if v == Quarry {
		f.Space = sc.Rules.Vehicles.EscapeRange + 1
	}
	switch {
	case run.Lost:
		f.State, f.Space = "Lost the quarry", 0
	case run.HP < 1 && vehicle.OnFoot:
		f.State = "Down"
	case run.HP < 1:
		f.State = "Wrecked"
	case run.Running() && run.Maneuver != "" && sc.Phase != Over:
		f.State = run.Maneuver.Name(v)
	}
	for seat, rider := range vehicle.Crew {
		if b := rider.Block; vehicle.OnFoot {
			f.Picture, f.Face = b.Picture, b.Face
		} else if now := run.Crew[seat]; sc.inSight(v, seat) {
			f.Crew = append(f.Crew, players.Figure{Name: b.Name, Picture: b.Picture, Face: b.Face, Foe: f.Foe,
				Pools: hp(now.HP, b.MaxHP), Down: now.HP < 1, State: wording.Capital(sc.StatusText(sc.State, v, seat))})
		}
	}
	f.Vehicle = !vehicle.OnFoot
	return f
}

func (sc *Scene) rollsForPlayers(events []Event) (rolls []players.Roll) {
	eyes := narrate.Onlookers{Own: func(id combat.ID) bool { return sc.Vehicles[sc.place(id).vehicle].Heroes() },
		Name: func(id combat.ID) string {
			if id == combat.Nobody || !sc.inSight(sc.place(id).vehicle, sc.place(id).seat) {
				return ""
			}
			return sc.name(id)
		}}
	for _, e := range events {
		if e.Kind == Fought {
			if roll, seen := eyes.Roll(*e.Combat); seen {
				rolls = append(rolls, roll)
			}
			continue
		}
		for _, r := range sc.Results([]Event{e}) {
			vehicle := sc.Vehicles[e.Vehicle]
			if r.Against = ""; !vehicle.Heroes() && r.Grade != tabledice.Fall {
				r.Title, r.Total = vehicle.Name, 0
			}
			if r.Grade != tabledice.Fall || sc.inSight(e.Vehicle, e.Seat) {
				rolls = append(rolls, players.Roll{Result: r})
			}
		}
	}
	return rolls
}
