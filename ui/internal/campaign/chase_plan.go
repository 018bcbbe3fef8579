package campaign

import (
	"cmp"
	"fmt"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
)

// PlanName is what to call a plan.
func PlanName(plan campaign.ChasePlan) string { return cmp.Or(plan.Name, "A chase") }

// planOutline words a plan: "The Heroes flee at range 2. Against them: 2 × Sedan."
func planOutline(rules *guild.Ruleset, plan campaign.ChasePlan) string {
	var names []string
	copies := map[string]int{}
	for _, r := range plan.Rivals {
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
	return fmt.Sprintf("%s at range %d. Against them: %s.", sideText(plan.HeroesFlee), plan.Range, strings.Join(names, ", "))
}

func sideText(heroesFlee bool) string {
	if heroesFlee {
		return "The Heroes flee"
	}
	return "The Heroes pursue"
}

func crewOf(d *editor) func(string) (guild.StatBlock, error) {
	return func(crew string) (guild.StatBlock, error) {
		found, err := creature.Find(d.Creatures, d.Rules, crew)
		if err != nil {
			return guild.StatBlock{}, err
		}
		return found.StatBlock(d.Rules), nil
	}
}
