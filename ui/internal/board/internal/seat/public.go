package seat

import (
	"fmt"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/board/internal/words"
)

// rough is the length of the bar for each look, which is all that players learn of a foe's HP.
var rough = [...]float32{combat.Unhurt: 1, combat.Hurt: 0.75, combat.Bloodied: 0.5, combat.Failing: 0.25, combat.Down: 0}

// Public is a combatant as the players may know them.
func Public(f combat.Figure) Face {
	row := Face{Facts: f.Health.String(), Active: f.Active, Label: Label{Name: f.Name, Look: mapview.Look{
		Name: f.Name, Mark: f.Mark, Picture: f.Picture,
		Foe: f.Side == combat.Foes, Neutral: f.Side == combat.Bystanders,
		Minions: f.Heads, Health: rough[f.Health], Down: f.Status > combat.Dying}}}
	if f.MaxHP > 0 {
		row.HP, row.Look.Health = fmt.Sprintf("%d / %d", f.HP, f.MaxHP), Share(f.HP, f.MaxHP)
	} else if f.Heads > 0 {
		row.Facts = wording.Count(f.Heads, "minion", "minions")
	}
	var states []string
	if f.Status != combat.InPlay {
		states = append(states, words.Spoken(f.Status))
	}
	for _, c := range f.Conditions {
		states = append(states, words.Spoken(c))
		row.Look.Badges += conditionBadge(c)
	}
	row.State = strings.Join(states, ", ")
	return row
}
