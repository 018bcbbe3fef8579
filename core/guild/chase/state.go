package chase

import (
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// Phase is what the chase is waiting for.
type Phase string

// The phases. A turn goes from Steering to Firing, by way of Spending after a successful Offense.
const (
	Starting Phase = "starting"
	Steering Phase = "steering"
	Spending Phase = "spending"
	Firing   Phase = "firing"
	Over     Phase = "over"
)

// Maneuver is the driver's choice for a turn.
type Maneuver string

// The four maneuvers. The quarry's Race is to flee, and a pursuer's to pursue.
const (
	Offense  Maneuver = "offense"
	Defense  Maneuver = "defense"
	StandPat Maneuver = "stand-pat"
	Race     Maneuver = "flee-or-pursue"
)

// Maneuvers lists the four.
func Maneuvers() []Maneuver { return []Maneuver{Offense, Defense, StandPat, Race} }

// Name is what the maneuver is called when a vehicle makes it.
func (m Maneuver) Name(vehicle int) string {
	if m == Race && vehicle == Quarry {
		return "Flee"
	}
	return map[Maneuver]string{Offense: "Offense", Defense: "Defense", StandPat: "Stand pat", Race: "Pursue"}[m]
}

// Outcome is how a chase ended.
type Outcome string

// The outcomes.
const (
	Escaped   Outcome = "escaped"
	Caught    Outcome = "caught"
	CalledOff Outcome = "called-off"
)

// State is all that changes in a chase.
type State struct {
	Phase Phase `json:"phase"`
	Round int   `json:"round,omitempty"`
	Order []int `json:"order,omitempty"` // vehicles, by initiative
	Turn  int   `json:"turn,omitempty"`  // indexes Order
	Runs  []Run `json:"runs"`            // one for each vehicle
	// Misses counts this turn's attacks at the quarry. They have all missed unless one has Struck it (R26).
	Misses int  `json:"misses,omitempty"`
	Struck bool `json:"struck,omitempty"`
	// Pending and Agenda are as in a fight: a choice in mid-attack, and the rest of the attack.
	Pending combat.Decision `json:"pending,omitzero"`
	Agenda  combat.Agenda   `json:"agenda,omitempty"`
	// Catcher is the pursuer that has caught the quarry (R39), or 0.
	Catcher int       `json:"catcher,omitempty"`
	Outcome Outcome   `json:"outcome,omitempty"`
	Settled bool      `json:"settled,omitempty"`
	Dice    dice.Rand `json:"dice"`
	// OnEngine is false of a state that library version 1 stored.
	OnEngine bool `json:"on_engine,omitempty"`
}

// Run is how one vehicle is faring.
type Run struct {
	HP    int    `json:"hp"`
	Range int    `json:"range,omitempty"` // from the quarry
	Lost  bool   `json:"lost,omitempty"`  // a pursuer that has fallen off the track
	Crew  []Seat `json:"crew"`
	// Outrun is this pursuer's penalty to attack the quarry, until the quarry's next turn (R25).
	Outrun   int             `json:"outrun,omitempty"`
	Ablative int             `json:"ablative,omitempty"` // off the damage of each attack
	Boosts   []Version1Boost `json:"boosts,omitempty"`
	Stance
}

// Stance is the effect of a maneuver, which lasts until the driver's next turn.
type Stance struct {
	Maneuver Maneuver `json:"maneuver,omitempty"`
	Pool     int      `json:"pool,omitempty"` // successes still to spend
	ToHit    int      `json:"to_hit,omitempty"`
	Damage   int      `json:"damage,omitempty"`
	Guard    int      `json:"guard,omitempty"`   // Defense from successes
	Piloted  int      `json:"piloted,omitempty"` // rolled for Control Proxy
	Stalled  bool     `json:"stalled,omitempty"` // failed to keep up (R24)
}

// Seat is how one rider is faring.
type Seat struct {
	HP       int `json:"hp"`
	TempHP   int `json:"temp_hp,omitempty"`
	Energy   int `json:"energy,omitempty"`
	Patches  int `json:"patches,omitempty"`
	Grenades int `json:"grenades,omitempty"`
	// Clock is a dying Hero's count (R14).
	Clock int  `json:"clock,omitempty"`
	Dead  bool `json:"dead,omitempty"`

	// These are as in a combat.Fighter.
	Wielding   int             `json:"wielding,omitempty"`
	LastTarget combat.ID       `json:"last_target,omitempty"`
	Turn       combat.Turn     `json:"turn,omitzero"`
	Effects    []combat.Effect `json:"effects,omitempty"`

	Version1Turn
}

func (s Seat) status(kind guild.Kind) combat.Status {
	switch hero := kind == guild.KindHero; {
	case s.Dead:
		return combat.Dead
	case hero && s.HP < 0:
		return combat.Dying
	case !hero && s.HP < 1:
		return combat.Out
	}
	return combat.InPlay
}

func (c *Chase) status(s State, vehicle, seat int) combat.Status {
	return s.Runs[vehicle].Crew[seat].status(c.Vehicles[vehicle].Crew[seat].Block.Kind)
}

// Driving reports whether a rider's attack action has gone on this turn's maneuver.
func (s State) Driving(vehicle, seat int) bool {
	run := s.Runs[vehicle]
	return seat == run.Driver() && run.Maneuver != StandPat && run.Maneuver != ""
}

// Driver is the first rider still standing, or -1.
func (r Run) Driver() int { return slices.IndexFunc(r.Crew, func(s Seat) bool { return s.HP > 0 }) }

// Running reports whether the vehicle is still in the chase.
func (r Run) Running() bool { return r.HP > 0 && !r.Lost && r.Driver() >= 0 }

// Active is the vehicle whose turn it is, or -1 before initiative and after the end.
func (s State) Active() int {
	if s.Phase == Starting || s.Phase == Over {
		return -1
	}
	return s.Order[s.Turn]
}

// between is the range between the quarry and a pursuer, given in either order.
func (s State) between(a, b int) int { return s.Runs[max(a, b)].Range }

// Opponents lists the running vehicles on the other side from one.
func (s State) Opponents(vehicle int) (others []int) {
	for i, run := range s.Runs {
		if (i == Quarry) != (vehicle == Quarry) && run.Running() {
			others = append(others, i)
		}
	}
	return others
}

func (s State) clone() State {
	s.Order, s.Runs = slices.Clone(s.Order), slices.Clone(s.Runs)
	for i := range s.Runs {
		s.Runs[i].Crew = slices.Clone(s.Runs[i].Crew)
	}
	return s
}
