// Package chase plays vehicles in pursuit along a range track.
//
// A Chase holds what never changes once it starts, its rules included. Apply turns a State and a Command into the
// next State, with Events that Describe puts into words.
//
// The package has the maneuvers, the track and the order of turns. Whatever a rider does is a command of the combat
// engine, in which each rider and each vehicle is a combatant: see Scene.
package chase

import (
	"cmp"
	"errors"
	"fmt"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/record"
)

// Quarry is the index of the vehicle that flees. All the others pursue it.
const Quarry = 0

// Limits on a chase's size.
const (
	MaxPursuers = 6
	MaxCrew     = 20
)

// Chase is the document of one chase. Its steps are kept in a record.Journal.
type Chase struct {
	record.Header
	Name      string         `json:"name"`
	Rules     *guild.Ruleset `json:"rules"`
	Vehicles  []Vehicle      `json:"vehicles"`
	MPH       int            `json:"mph,omitempty"`
	Obstacles []Obstacle     `json:"obstacles,omitempty"` // prepared, for the GM to throw in
}

// Kind implements record.Document.
func (*Chase) Kind() record.Kind { return "chase" }

// Title implements record.Document.
func (c *Chase) Title() string { return cmp.Or(c.Name, "Chase") }

// Vehicle is a vehicle with its numbers worked out, as it entered the chase.
type Vehicle struct {
	Name     string `json:"name"`
	Garage   int    `json:"garage,omitempty"` // its key in the campaign, if it is the party's
	Speed    int    `json:"speed"`            // Strength
	Handling int    `json:"handling"`         // Dexterity
	Defense  int    `json:"defense"`
	MaxHP    int    `json:"max_hp"`
	HP       int    `json:"hp"`
	Exposed  bool   `json:"exposed,omitempty"` // its riders can be attacked
	OnFoot   bool   `json:"on_foot,omitempty"` // it is its one rider
	// Control is the Force of Control Proxy that it is piloted with. The driver pays for it when initiative is
	// rolled, unless it is still running from earlier in the day.
	Control     int     `json:"control,omitempty"`
	ControlPaid bool    `json:"control_paid,omitempty"`
	Crew        []Rider `json:"crew"` // the driver first
}

// Rider is someone aboard, as they entered the chase.
type Rider struct {
	Hero     record.ID       `json:"hero,omitempty"`
	Block    guild.StatBlock `json:"block"`
	HP       int             `json:"hp"`
	TempHP   int             `json:"temp_hp,omitempty"`
	Energy   int             `json:"energy,omitempty"`
	Patches  int             `json:"patches,omitempty"`
	Grenades int             `json:"grenades,omitempty"`
}

// Rested is a rider at full HP and Energy.
func Rested(b guild.StatBlock) Rider { return Rider{Block: b, HP: b.MaxHP, Energy: b.MaxEnergy} }

// OnFoot enters a person as a vehicle. They run with Athletics.
func OnFoot(r Rider) Vehicle {
	b := r.Block
	return Vehicle{Name: b.Name, Speed: b.Stats[guild.Strength], Handling: b.Stats[guild.Dexterity],
		Defense: b.Defense, MaxHP: b.MaxHP, HP: r.HP, OnFoot: true, Crew: []Rider{r}}
}

// Heroes reports whether the vehicle is on the Heroes' side.
func (v Vehicle) Heroes() bool { return v.Crew[0].Block.Kind == guild.KindHero }

// Obstacle is something in the way. A driver who fails the roll takes the damage and loses ground.
type Obstacle struct {
	Name   string    `json:"name"`
	TN     int       `json:"tn"`
	Damage dice.Expr `json:"damage,omitzero"`
}

// Open checks the chase and returns its first state, with every pursuer at a range.
func (c *Chase) Open(distance int, seed uint64) (State, error) {
	if n := len(c.Vehicles) - 1; n < 1 || n > MaxPursuers {
		return State{}, fmt.Errorf("a chase needs a quarry and from 1 to %d pursuers", MaxPursuers)
	}
	if err := c.checkRange(distance); err != nil {
		return State{}, err
	}
	s := State{Phase: Starting, OnEngine: true, Dice: dice.NewRand(seed)}
	for i, v := range c.Vehicles {
		if len(v.Crew) < 1 || len(v.Crew) > MaxCrew {
			return State{}, fmt.Errorf("%s needs a driver, and holds at most %d", v.Name, MaxCrew)
		}
		run := Run{HP: v.HP}
		if i != Quarry {
			run.Range = distance
		}
		for _, r := range v.Crew {
			if len(r.Block.Attacks) == 0 {
				return State{}, errors.New(r.Block.Name + " has no attack")
			}
			run.Crew = append(run.Crew, Seat{HP: r.HP, TempHP: r.TempHP, Energy: r.Energy,
				Patches: r.Patches, Grenades: r.Grenades})
		}
		if run.HP < 1 || run.Driver() < 0 {
			return State{}, fmt.Errorf("%s is in no state to take part: it needs HP, and so does its driver", v.Name)
		}
		s.Runs = append(s.Runs, run)
	}
	_, err := combat.Resume(c.asFight(s))
	return s, err
}

func (c *Chase) checkRange(distance int) error {
	if top := c.Rules.Vehicles.EscapeRange - 1; distance < 0 || distance > top {
		return fmt.Errorf("the range is from 0 to %d", top)
	}
	return nil
}
