package play

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// aimFields adds what a Talent has to be pointed at, and returns what to do with the finished command.
func (b *Board) aimFields(f *commandForm, o combat.TalentOption) func(combat.Command) error {
	t, c, hasMap := o.Talent, &f.command, b.hasMap()
	upgraded := func() bool { return t.Upgraded(c.Force) }
	switch o.Aim {
	case combat.AtSelf:
		if t.Effect.Kind == guild.Shapeshifts {
			b.shapeFields(f)
		}
	case combat.AtFriends:
		b.friendFields(f, t, upgraded)
	case combat.AtFoe:
		c.Target = b.LikelyFoe(c.Actor, b.target)
		f.add(f.who("Target", "", &c.Target, other(c.Actor)))
		f.add(f.bonus("Add to the roll", &c.Bonus))
	case combat.AtArea:
		if t.Effect.Kind == guild.Blasts {
			c.Area = guild.Square
			shapes := []guild.Area{guild.Square, guild.Cone, guild.Line, guild.GroundZero}
			f.add(choice(f, "Shape", shapes, func(a guild.Area) string { return spoken(string(a)) }, &c.Area))
		}
		c.Weapon = b.Fighter(c.Actor).Wielding
		return b.areaFields(f, area{name: t.Name, spare: t.Price.Spare, deadly: t.Effect.Kind == guild.Blasts})
	case combat.AtSquare:
		f.add(f.shownIf(upgraded, f.who("Who is sent", b.Name(c.Actor), &c.Target, other(c.Actor))),
			f.several("Passengers, who must be adjacent", &c.Targets, b.alliesOf(c.Actor)))
		if f.needsAim = hasMap; hasMap {
			return b.battleMap.aimTeleport
		}
	case combat.AtWalls:
		if f.needsAim = hasMap; hasMap {
			return b.battleMap.aimWalls
		}
		c.Amount = t.Effect.Sections
		f.add(f.number("Sections", &c.Amount, 1, 20))
	case combat.AtEffect:
		b.effectField(f)
	}
	if t.Price.Reach && !hasMap {
		ranges := b.Fight().Rules.Combat.Ranges
		f.add(choice(f, "Range", form.Span(0, len(ranges)), func(step int) string {
			if step == 0 {
				return "Touch"
			}
			return fmt.Sprint(ranges[step-1], " ft")
		}, &c.Reach))
	}
	return b.try
}

func (b *Board) shapeFields(f *commandForm) {
	shape := [3]int(b.Block(f.command.Actor).Stats[:3])
	slices.SortFunc(shape[:], func(a, z int) int { return z - a })
	f.command.Shape = &shape
	stats := kit.Grid(len(shape), 120)
	for i := range shape {
		stats.Objects = append(stats.Objects, f.bonus(guild.Stat(i).String(), &shape[i]))
	}
	f.add(stats)
}

func (b *Board) friendFields(f *commandForm, t *guild.Talent, upgraded func() bool) {
	c := &f.command
	if t.Price.Extra == 0 {
		c.Target = b.LikelyFriend(c.Actor, b.target)
		f.add(f.who("On", "", &c.Target, anyone))
		return
	}
	chosen, mass := []combat.ID{b.LikelyFriend(c.Actor, b.target)}, false
	// The mass form finds its own targets, so the ticks are kept aside while it is chosen.
	f.Watch(func() {
		if c.Mass, c.Targets = mass && upgraded(), chosen; c.Mass {
			c.Targets = nil
		}
	})
	if t.Effect.Kind == guild.Heals {
		f.add(f.shownIf(upgraded, f.tick("Every friend in range, for less", &mass)))
	}
	f.add(f.shownIf(func() bool { return !c.Mass }, f.several("On", &chosen, b.friendsOf(c.Actor))))
}

func (b *Board) effectField(f *commandForm) {
	type running struct {
		on    combat.ID
		index int
	}
	var all []running
	for _, id := range b.TurnOrder() {
		for i, x := range b.Fighter(id).Effects {
			if x.Talent != 0 {
				all = append(all, running{id, i})
			}
		}
	}
	if len(all) == 0 {
		f.add(kit.Caption("No Talent is at work on anyone."))
		return
	}
	picked := all[max(slices.IndexFunc(all, func(r running) bool { return r.on == b.target }), 0)]
	f.Watch(func() { f.command.Target, f.command.Index = picked.on, picked.index })
	f.add(choice(f, "Ends", all, func(r running) string {
		return clipped(b.Name(r.on)) + ": " + b.combatant(r.on).effects[r.index].Label
	}, &picked))
}
