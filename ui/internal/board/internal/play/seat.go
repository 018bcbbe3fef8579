package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/kit"
)

// seat is a combatant in words and shapes, worked out once for each step and shared by every part of the board.
type seat struct {
	label
	chips []narrate.Chip
}

// label is what a row shows of a combatant.
type label struct {
	name, initiative, hp string
	// state is the status and conditions in a line.
	state string
	look  mapview.Look
}

func (b *Board) seat(id combat.ID) *seat { return &b.seats[id-1] }

func (b *Board) takeSeats() {
	b.seats = b.seats[:0]
	var names []string
	for id := range b.m.IDs {
		names = append(names, b.m.Name(id))
	}
	marks := mapview.Marks(names)
	for id := range b.m.IDs {
		f, block := b.m.Fighter(id), b.m.Block(id)
		s := seat{label: label{name: names[id-1], hp: fmt.Sprintf("%d / %d", f.HP, f.MaxHP)}}
		s.look = mapview.Look{Name: s.name, Mark: marks[id-1], Picture: block.Picture, Foe: f.Side == combat.Foes, Neutral: f.Side == combat.Bystanders,
			Health: float32(max(f.HP, 0)) / float32(max(f.MaxHP, 1)), Down: !f.Present(), Hidden: f.Hidden || f.Unseen()}
		if block.Minions {
			s.hp, s.look.Minions = kit.Count(f.HP, "head", "heads"), f.HP
		} else if b.m.State().Round > 0 && f.Present() {
			s.initiative = strconv.Itoa(f.Initiative)
		}
		if f.TempHP > 0 {
			s.hp += fmt.Sprintf(" +%d", f.TempHP)
		}
		states := b.standing(id)
		s.chips = narrate.Chips(b.m.Engine, id)
		for _, chip := range s.chips {
			if f.Present() && !f.Effects[chip.Index].Permanent {
				states = append(states, chip.Label)
			}
		}
		s.state, s.look.Badges = strings.Join(states, ", "), b.badges(id)
		b.seats = append(b.seats, s)
	}
}

// standing is what is true of a combatant apart from its effects.
func (b *Board) standing(id combat.ID) (words []string) {
	if status := narrate.Status(b.m.Engine, id); status != "" {
		words = append(words, status)
	}
	if b.m.Fighter(id).Hidden {
		words = append(words, "Hidden")
	}
	return words
}

// badges has the initial of each condition, and a star for any Talents at work.
func (b *Board) badges(id combat.ID) string {
	f := b.m.Fighter(id)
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

// spoken makes a label of a stored name such as "in-cover".
func spoken(name fmt.Stringer) string {
	return kit.Capital(strings.ReplaceAll(name.String(), "-", " "))
}

func healthTone(share float32) kit.Tone {
	switch {
	case share <= 0.25:
		return kit.Bad
	case share <= 0.5:
		return kit.Warn
	}
	return kit.Accent
}

func sideTone(look mapview.Look) kit.Tone {
	switch {
	case look.Down || look.Neutral:
		return kit.Muted
	case look.Foe:
		return kit.Bad
	}
	return kit.Info
}
