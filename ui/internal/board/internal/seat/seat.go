// Package seat is a combatant in words and shapes, and the row that shows one in a list.
package seat

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/kit"
)

// Seat is worked out once for each step, and shared by every part of the board.
type Seat struct {
	Label
	// Standing is what is true of the combatant apart from its effects, which are the Chips.
	Standing []string
	Chips    []narrate.Chip
}

// Label is what a Row shows of a combatant.
type Label struct {
	Name, Initiative string
	// HP is "7 / 12" or "3 minions".
	HP string
	// State is the status and conditions in a line.
	State string
	Look  mapview.Look
}

// Health is HP in words that can stand alone: "HP 7 / 12" or "3 minions".
func (s *Seat) Health() string {
	if strings.Contains(s.HP, "/") {
		return "HP " + s.HP
	}
	return s.HP
}

// All seats everyone in a fight, in the order of their IDs.
func All(e *combat.Engine) []Seat {
	var seats []Seat
	for i, mark := range e.Marks() {
		seats = append(seats, take(e, combat.ID(i+1), mark))
	}
	return seats
}

func take(e *combat.Engine, id combat.ID, mark string) Seat {
	f, block, name := e.Fighter(id), e.Block(id), e.Name(id)
	s := Seat{Label: Label{Name: name, HP: fmt.Sprintf("%d / %d", f.HP, f.MaxHP)}, Chips: narrate.Chips(e, id)}
	s.Look = mapview.Look{Name: name, Mark: mark, Picture: block.Picture, Foe: f.Side == combat.Foes, Neutral: f.Side == combat.Bystanders,
		Health: Share(f.HP, f.MaxHP), Down: !f.Present(), Hidden: f.Hidden || f.Unseen(), Badges: badges(f)}
	if block.Minions {
		s.HP, s.Look.Minions = wording.Count(f.HP, "minion", "minions"), f.HP
	} else if e.State().Round > 0 && f.Present() {
		s.Initiative = strconv.Itoa(f.Initiative)
	}
	if f.TempHP > 0 {
		s.HP += fmt.Sprintf(" +%d", f.TempHP)
	}
	if status := narrate.Status(e, id); status != "" {
		s.Standing = append(s.Standing, status)
	}
	if f.Hidden {
		s.Standing = append(s.Standing, "Hidden")
	}
	states := slices.Clone(s.Standing)
	for _, chip := range s.Chips {
		if f.Present() && !f.Effects[chip.Index].Permanent {
			states = append(states, chip.Label)
		}
	}
	s.State = strings.Join(states, ", ")
	return s
}

// Share is how full a bar of HP is.
func Share(hp, most int) float32 { return float32(max(hp, 0)) / float32(max(most, 1)) }

// badges has the initial of each condition, and a star for any Talents at work.
func badges(f *combat.Fighter) string {
	if !f.Present() {
		return ""
	}
	letters := ""
	if f.Status == combat.Dying {
		letters = "!"
	}
	for i := range f.Effects {
		switch x := &f.Effects[i]; {
		case x.Condition == combat.Custom:
			letters += string([]rune(strings.ToUpper(x.Name) + "?")[0])
		case x.Condition != combat.NoCondition && x.Condition < combat.Empowered:
			letters += conditionBadge(x.Condition)
		}
	}
	if slices.ContainsFunc(f.Effects, func(x combat.Effect) bool { return x.Condition == combat.NoCondition && !x.Permanent }) {
		letters += "*"
	}
	return letters
}

func conditionBadge(c combat.Condition) string {
	return strings.ToUpper(strings.TrimPrefix(c.String(), "in-")[:1])
}

// HealthTone colours a bar by the share of HP that is left.
func HealthTone(share float32) kit.Tone {
	switch {
	case share <= 0.25:
		return kit.Bad
	case share <= 0.5:
		return kit.Warn
	}
	return kit.Accent
}

// SideTone colours a name by its side.
func SideTone(look mapview.Look) kit.Tone {
	switch {
	case look.Down || look.Neutral:
		return kit.Muted
	case look.Foe:
		return kit.Bad
	}
	return kit.Info
}
