package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
)

// ChasePlan is a chase ready to start, but for who is aboard the party's vehicle.
type ChasePlan struct {
	Name       string           `json:"name"`
	HeroesFlee bool             `json:"heroes_flee,omitempty"`
	Range      int              `json:"range"`
	MPH        int              `json:"mph,omitempty"`
	Rivals     []Rival          `json:"rivals"`
	Obstacles  []chase.Obstacle `json:"obstacles,omitempty"`
}

// NewChasePlan is a plain chase for the GM to change. The book names no opening range, so it starts a third of the way to escape.
func NewChasePlan(r *guild.Ruleset) ChasePlan {
	return ChasePlan{HeroesFlee: true, Range: r.Vehicles.EscapeRange / 3, MPH: 60, Rivals: []Rival{{Crew: "Hired gun +3/12/10", Gunners: 1}}}
}

// Rival is a vehicle on the other side of a chase, or with OnFoot, a runner.
type Rival struct {
	Vehicle Vehicle `json:"vehicle"`
	OnFoot  bool    `json:"on_foot,omitempty"`
	Crew    string  `json:"crew"` // a creature's name or shorthand
	Gunners int     `json:"gunners,omitempty"`
}

// Check says why the plan could not be staged, whoever boards. The lookup is as for Stage.
func (p ChasePlan) Check(lookup func(crew string) (guild.StatBlock, error)) error {
	if !p.HeroesFlee && len(p.Rivals) > 1 {
		return errors.New("the Heroes can pursue one quarry at a time; remove the others")
	}
	for _, r := range p.Rivals {
		if _, err := lookup(r.Crew); err != nil {
			return err
		}
	}
	return nil
}

// Stage sets a plan against the Heroes' vehicles. The lookup turns a Rival's Crew into numbers.
func (p ChasePlan) Stage(rules *guild.Ruleset, heroes []chase.Vehicle, lookup func(crew string) (guild.StatBlock, error)) (chase.Chase, error) {
	var rivals []chase.Vehicle
	for _, r := range p.Rivals {
		block, err := lookup(r.Crew)
		if err != nil {
			return chase.Chase{}, err
		}
		if r.OnFoot {
			rivals = append(rivals, chase.OnFoot(chase.Rested(block)))
			continue
		}
		crew := slices.Repeat([]chase.Rider{chase.Rested(block)}, 1+min(max(r.Gunners, 0), chase.MaxCrew))
		r.Vehicle.Name = cmp.Or(r.Vehicle.Name, rules.Vehicles.Class(r.Vehicle.Size).Name)
		rivals = append(rivals, r.Vehicle.Crewed(rules, crew...))
	}
	numberCopies(rivals)
	quarry, pursuers := rivals, heroes
	if p.HeroesFlee {
		quarry, pursuers = heroes, rivals
	}
	if len(quarry) != 1 {
		return chase.Chase{}, errors.New("those who flee must be in one vehicle, or be one runner")
	}
	return chase.Chase{Name: p.Name, Rules: rules, Vehicles: slices.Concat(quarry, pursuers), MPH: p.MPH, Obstacles: p.Obstacles}, nil
}

// numberCopies tells apart vehicles, and riders, that share a name.
func numberCopies(vehicles []chase.Vehicle) {
	var hulls, riders []*string
	for i := range vehicles {
		hulls = append(hulls, &vehicles[i].Name)
		for seat := range vehicles[i].Crew {
			riders = append(riders, &vehicles[i].Crew[seat].Block.Name)
		}
	}
	for _, names := range [][]*string{hulls, riders} {
		copies := map[string][]*string{}
		for _, name := range names {
			copies[*name] = append(copies[*name], name)
		}
		for name, same := range copies {
			for i := 0; len(same) > 1 && i < len(same); i++ {
				*same[i] = fmt.Sprintf("%s %d", name, i+1)
			}
		}
	}
	for i, v := range vehicles {
		if v.OnFoot {
			vehicles[i].Name = v.Crew[0].Block.Name
		}
	}
}
