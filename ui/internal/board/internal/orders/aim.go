package orders

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/internal/form"
	"guildhall/ui/internal/board/internal/words"
	"guildhall/ui/internal/kit"
)

// aimFields adds what a Talent has to be pointed at, and returns what to do with the finished command.
func (g *Giver) aimFields(f *form.Form, o combat.TalentOption) func(combat.Command) error {
	t, c, mapped := o.Talent, &f.Command, g.Mapped()
	upgraded := func() bool { return t.Upgraded(c.Force) }
	switch o.Aim {
	case combat.AtSelf:
		if t.Effect.Kind == guild.Shapeshifts {
			g.shapeFields(f)
		}
	case combat.AtFriends:
		g.friendFields(f, t, upgraded)
	case combat.AtFoe:
		g.foeField(f)
		f.Add(f.Number("Add to the roll", &c.Bonus, -guild.MaxScore, guild.MaxScore))
	case combat.AtArea:
		if t.Effect.Kind == guild.Blasts {
			c.Area = guild.Square
			f.Add(form.Choice(f, "Shape", []guild.Area{guild.Square, guild.Cone, guild.Line, guild.GroundZero},
				func(a guild.Area) string { return wording.Capital(strings.ReplaceAll(string(a), "-", " ")) }, c.Area, func(a guild.Area) { c.Area = a }))
		}
		c.Weapon = g.Fighter(c.Actor).Wielding
		return g.areaFields(f, area{name: t.Name, spare: t.Price.Spare, deadly: t.Effect.Kind == guild.Blasts})
	case combat.AtSquare:
		f.Add(f.ShownIf(upgraded, f.Who("Who is sent", g.Name(c.Actor), &c.Target, other(c.Actor))),
			f.Several("Passengers, who must be adjacent", &c.Targets, func(id combat.ID) bool { return id != c.Actor && !g.Enemies(id, c.Actor) }))
		if f.Aimed = mapped; mapped {
			return g.field.AimTeleport
		}
	case combat.AtWalls:
		if f.Aimed = mapped; mapped {
			return g.field.AimWalls
		}
		c.Amount = t.Effect.Sections
		f.Add(f.Number("Sections", &c.Amount, 1, 20))
	case combat.AtEffect:
		g.effectField(f)
	}
	if t.Price.Reach && !mapped {
		ranges := g.Fight().Rules.Combat.Ranges
		steps := make([]int, len(ranges)+1)
		for step := range steps {
			steps[step] = step
		}
		f.Add(form.Choice(f, "Range", steps, func(step int) string {
			if step == 0 {
				return "Touch"
			}
			return fmt.Sprint(ranges[step-1], " ft")
		}, 0, func(step int) { c.Reach = step }))
	}
	return g.Try
}

func (g *Giver) shapeFields(f *form.Form) {
	shape := [3]int(g.Block(f.Command.Actor).Stats[:3])
	slices.SortFunc(shape[:], func(a, z int) int { return z - a })
	f.Command.Shape = &shape
	stats := kit.Grid(len(shape), 120)
	for i := range shape {
		stats.Objects = append(stats.Objects, f.Number(guild.Stat(i).String(), &shape[i], -guild.MaxScore, guild.MaxScore))
	}
	f.Add(stats)
}

func (g *Giver) friendFields(f *form.Form, t *guild.Talent, upgraded func() bool) {
	c := &f.Command
	if t.Price.Extra == 0 {
		c.Target = g.LikelyFriend(c.Actor, g.Target)
		f.Add(f.Who("On", "", &c.Target, anyone))
		return
	}
	chosen, mass := []combat.ID{g.LikelyFriend(c.Actor, g.Target)}, false
	// The mass form finds its own targets, so the ticks are kept aside while it is chosen.
	f.Derive(func() {
		if c.Mass, c.Targets = mass && upgraded(), chosen; c.Mass {
			c.Targets = nil
		}
	})
	if t.Effect.Kind == guild.Heals {
		f.Add(f.ShownIf(upgraded, f.Tick("Every friend in range, for less", &mass)))
	}
	f.Add(f.ShownIf(func() bool { return !c.Mass }, f.Several("On", &chosen, func(id combat.ID) bool { return !g.Enemies(id, c.Actor) })))
}

func (g *Giver) foeField(f *form.Form) {
	f.Command.Target = g.LikelyFoe(f.Command.Actor, g.Target)
	f.Add(f.Who("Target", "", &f.Command.Target, other(f.Command.Actor)))
}

func (g *Giver) effectField(f *form.Form) {
	type running struct {
		on    combat.ID
		index int
	}
	var all []running
	for _, id := range g.TurnOrder() {
		for i, x := range g.Fighter(id).Effects {
			if x.Talent != 0 {
				all = append(all, running{id, i})
			}
		}
	}
	if len(all) == 0 {
		f.Add(kit.Caption("No Talent is at work on anyone."))
		return
	}
	first := all[max(slices.IndexFunc(all, func(r running) bool { return r.on == g.Target }), 0)]
	set := func(r running) { f.Command.Target, f.Command.Index = r.on, r.index }
	set(first)
	f.Add(form.Choice(f, "Ends", all, func(r running) string {
		return words.Clipped(g.Name(r.on)) + ": " + g.Seat(r.on).Chips[r.index].Label
	}, first, set))
}
