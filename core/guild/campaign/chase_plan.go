package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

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

// NewChasePlan is a plain chase for the GM to change. The book names no opening range, so it starts a third of the
// way to escape.
func NewChasePlan(r *guild.Ruleset) ChasePlan {
	rival := Rival{Crew: "Hired gun +3/12/10", Gunners: 1}
	return ChasePlan{HeroesFlee: true, Range: r.Vehicles.EscapeRange / 3, MPH: 60, Rivals: []Rival{rival}}
}

// Title is the name to show.
func (p ChasePlan) Title() string { return cmp.Or(p.Name, "Chase") }

// Side says what the Heroes do in the chase.
func (p ChasePlan) Side() string {
	if p.HeroesFlee {
		return "The Heroes flee"
	}
	return "The Heroes pursue"
}

// Outline words a plan: "The Heroes flee at range 2. Against them: 2 × Sedan."
func (p ChasePlan) Outline(rules *guild.Ruleset) string {
	var names []string
	copies := map[string]int{}
	for _, r := range p.Rivals {
		name := cmp.Or(r.Vehicle.Name, rules.Vehicles.Class(r.Vehicle.Size).Name)
		if r.OnFoot {
			name = r.Crew
		}
		if copies[name]++; copies[name] == 1 {
			names = append(names, name)
		}
	}
	for i, name := range names {
		if copies[name] > 1 {
			names[i] = fmt.Sprintf("%d × %s", copies[name], name)
		}
	}
	return fmt.Sprintf("%s at range %d. Against them: %s.", p.Side(), p.Range, strings.Join(names, ", "))
}

// CrewLookup turns a Rival's Crew into numbers.
type CrewLookup func(crew string) (guild.StatBlock, error)

// Rival is a vehicle on the other side of a chase, or with OnFoot, a runner.
type Rival struct {
	Vehicle Vehicle `json:"vehicle"`
	OnFoot  bool    `json:"on_foot,omitempty"`
	Crew    string  `json:"crew"` // a creature's name or shorthand
	Gunners int     `json:"gunners,omitempty"`
}

// Check says why the plan could not be staged, whoever boards.
func (p ChasePlan) Check(lookup CrewLookup) error {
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

// Stage sets a plan against the Heroes' vehicles.
func (p ChasePlan) Stage(rules *guild.Ruleset, heroes []chase.Vehicle, lookup CrewLookup) (chase.Chase, error) {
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
	vehicles := slices.Concat(quarry, pursuers)
	return chase.Chase{Name: p.Name, Rules: rules, Vehicles: vehicles, MPH: p.MPH, Obstacles: p.Obstacles}, nil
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
