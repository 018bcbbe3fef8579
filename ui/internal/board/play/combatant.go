package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// combatant is someone as the GM sees them. It is worked out once for each step, and shared by the whole board.
type combatant struct {
	mapview.Label
	statuses []string // such as Dying or Hidden
	effects  []narrate.Chip
}

func (b *Board) combatant(id combat.ID) *combatant { return &b.combatants[id-1] }

// health is HP in words that can stand alone: "HP 7 / 12" or "3 minions".
func (c *combatant) health() string {
	if strings.Contains(c.HP, "/") {
		return "HP " + c.HP
	}
	return c.HP
}

func describeAll(e *combat.Engine) (all []combatant) {
	for i, mark := range e.Marks() {
		all = append(all, describe(e, combat.ID(i+1), mark))
	}
	return all
}

func describe(e *combat.Engine, id combat.ID, mark string) combatant {
	f, block := e.Fighter(id), e.Block(id)
	c := combatant{effects: narrate.Chips(e, id)}
	c.Name, c.HP = e.Name(id), fmt.Sprintf("%d / %d", f.HP, f.MaxHP)
	c.Look = mapview.Look{Name: c.Name, Mark: mark, Picture: block.Picture, Face: block.Face, Badges: badges(f),
		Foe: f.Side == combat.Foes, Neutral: f.Side == combat.Bystanders,
		Health: mapview.Share(f.HP, f.MaxHP), Hidden: f.Hidden || f.Invisible(),
		Down:    f.Status != combat.InPlay && f.Status != combat.Awaited,
		Dead:    f.Status == combat.Dead || f.Status == combat.Out,
		Unaware: f.Unaware && f.Able(), Awaited: f.Status == combat.Awaited}
	if block.Minions {
		c.HP, c.Look.Minions = wording.Count(f.HP, "minion", "minions"), f.HP
	} else if e.State().Round > 0 && f.Present() {
		c.Initiative = strconv.Itoa(f.Initiative)
	}
	if f.TempHP > 0 {
		c.HP += fmt.Sprintf(" +%d", f.TempHP)
	}
	if status := narrate.Status(e, id); status != "" {
		c.statuses = append(c.statuses, status)
	}
	if f.Hidden {
		c.statuses = append(c.statuses, "Hidden")
	} else if f.Present() && !f.Invisible() && !e.InSight(id) {
		c.statuses = append(c.statuses, "Unseen")
	}
	states := slices.Clone(c.statuses)
	for _, chip := range c.effects {
		if x := &f.Effects[chip.Index]; f.Present() && !x.Permanent && x.Condition != guild.Counted {
			states = append(states, chip.Label)
		}
	}
	c.State = strings.Join(states, ", ")
	return c
}

// badges has one for each condition, and one for any Talents at work.
func badges(f *combat.Fighter) (all mapview.Badges) {
	if !f.Present() {
		return all
	}
	if f.Status == combat.Dying {
		all.Add(dyingBadge)
	}
	for i := range f.Effects {
		switch x := &f.Effects[i]; {
		case x.Condition == guild.CustomCondition: // these share an icon, so the name's initial says more
			all.Add(mapview.Badge{Letter: string([]rune(strings.ToUpper(x.Name) + "?")[0])})
		case x.Condition.Is(guild.Imposable | guild.Harmful), x.Condition == guild.InPhase:
			all.Add(mapview.ConditionBadge(x.Condition))
		}
	}
	atWork := func(x combat.Effect) bool { return x.Condition == guild.NoCondition && !x.Permanent }
	if slices.ContainsFunc(f.Effects, atWork) {
		all.Add(talentBadge)
	}
	return all
}

// sideTone colours a name by its side.
func sideTone(look mapview.Look) kit.Tone {
	switch {
	case look.Dead || look.Neutral:
		return kit.Muted
	case look.Foe:
		return kit.Bad
	}
	return kit.Info
}

var dyingBadge = mapview.Badge{Icon: "heart-beats", Letter: "!"}

var talentBadge = mapview.Badge{Icon: "sparkles", Letter: "*"}
