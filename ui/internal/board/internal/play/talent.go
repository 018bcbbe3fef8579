package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/ui/internal/kit"
)

// pickTalent lists a creature's abilities, anyone's Talents, and those at work that can be ended.
func (b *Board) pickTalent() {
	actor := b.actor()
	var options []kit.Option
	for _, a := range b.m.Abilities(actor) {
		item := kit.Item{Title: a.Name, Detail: strings.TrimSpace(a.Summary() + " " + a.Text), Aside: "Ability"}
		if a.ReadyIn > 0 {
			item.Aside = fmt.Sprint("Ready in round ", a.ReadyIn)
		}
		options = append(options, kit.Option{Item: item, Pick: func() { b.useAbility(actor, a) }})
	}
	for _, t := range b.m.Talents(actor) {
		use := likelyUse(t)
		item := kit.Item{Title: t.Talent.Name, Detail: cmp.Or(t.Talent.EffectText(use.Force), t.Talent.Description), Aside: fmt.Sprint(use.Energy, " Energy")}
		if t.AtWork {
			item.Aside = "At work"
		} else if use.Refusal != nil {
			item.Detail = kit.Sentence(use.Refusal)
		}
		options = append(options, kit.Option{Item: item, Pick: func() { b.useTalent(actor, t) }})
	}
	for i, x := range b.m.Fighter(actor).Effects {
		if x.Condition == combat.NoCondition {
			chip := b.seat(actor).chips[i]
			end := b.deed("End "+chip.Label, combat.Command{Kind: combat.Lift, Target: actor, Index: i})
			end.detail = chip.Text + " " + lasting(chip)
			options = append(options, optionsOf([]deed{end}, "Free")...)
		}
	}
	b.host.Pick(b.m.Name(actor)+": Talents and abilities", "Type to find one", kit.Matching(options))
}

func likelyUse(t combat.TalentOption) combat.TalentUse {
	return t.Uses[max(slices.IndexFunc(t.Uses, func(u combat.TalentUse) bool { return u.Refusal == nil }), 0)]
}

func (b *Board) useTalent(actor combat.ID, o combat.TalentOption) {
	t, first := o.Talent, likelyUse(o)
	f := b.newForm(combat.Command{Kind: combat.UseTalent, Actor: actor, Talent: o.Ref, Force: first.Force, Mode: first.Mode})
	f.add(kit.Body(t.Description), kit.Caption(strings.Join(append([]string{t.ActionText() + ".", kit.Capital(t.DurationText()) + "."},
		b.m.Fight().Rules.TalentNotes(t)...), " ")))
	f.add(choice(f, "Force", o.Uses, func(u combat.TalentUse) string {
		name := fmt.Sprint("F", u.Force)
		if t.Everyone {
			return spoken(u.Mode)
		} else if t.Group == guild.CombatTalent {
			name += " " + u.Mode.String()
		}
		return fmt.Sprintf("%s · %d Energy", name, u.Energy)
	}, first, func(u combat.TalentUse) { f.c.Force, f.c.Mode = u.Force, u.Mode }))
	f.add(f.live(kit.Body("").Bold(), func() string { return kit.Capital(t.EffectText(f.c.Force)) }))

	then := b.aimFields(f, o)
	if t.Price.Unnoticed > 0 {
		f.add(f.tick(fmt.Sprintf("Unnoticed (+%d Energy)", t.Price.Unnoticed), &f.c.Unnoticed))
	}
	f.add(f.prospects())
	f.open(t.Name, f.verb("Use"), then)
}

// prospects is the roll that a Talent or grenade takes, and its Energy with range and further targets.
func (f *form) prospects() *kit.Text {
	return f.live(kit.Body("").Sized(13), func() (text string) {
		p := f.b.m.PreviewArea(f.c)
		if roll := p.Roll; roll.Chance > 0 {
			text = fmt.Sprintf("%s%s against %d: %s. ", withD20(roll.Modifiers), madeOf(roll.Modifiers), roll.TN, kit.Percent(roll.Chance))
		}
		if p.Energy > 0 {
			text += fmt.Sprintf("Costs %d of %d Energy.", p.Energy, f.b.m.Fighter(f.c.Actor).Energy)
		}
		return text
	})
}

func (f *form) verb(usual string) string {
	if f.aimed {
		return "Aim on the map"
	}
	return usual
}

// aimFields adds what a Talent has to be pointed at, and returns what to do with the finished command.
func (b *Board) aimFields(f *form, o combat.TalentOption) func(combat.Command) error {
	t, c, mapped := o.Talent, &f.c, b.MapView() != nil
	upgraded := func() bool { return t.Effect.Upgrade > 0 && c.Force >= t.Effect.Upgrade }
	switch o.Aim {
	case combat.AtSelf:
		if t.Effect.Kind == guild.Shapeshifts {
			b.shapeFields(f)
		}
	case combat.AtFriends:
		b.friendFields(f, t, upgraded)
	case combat.AtFoe:
		b.foeField(f)
		f.add(f.number("Add to the roll", &c.Bonus, -guild.MaxScore, guild.MaxScore))
	case combat.AtArea:
		if t.Effect.Kind == guild.Blasts {
			c.Area = guild.Square
			f.add(choice(f, "Shape", []guild.Area{guild.Square, guild.Cone, guild.Line, guild.GroundZero},
				func(a guild.Area) string { return kit.Capital(strings.ReplaceAll(string(a), "-", " ")) }, c.Area, func(a guild.Area) { c.Area = a }))
		}
		c.Weapon = b.m.Fighter(c.Actor).Wielding
		return b.areaFields(f, t.Name, t.Price.Spare)
	case combat.AtSquare:
		f.add(f.shownIf(upgraded, f.who("Who is sent", b.m.Name(c.Actor), &c.Target, other(c.Actor))),
			f.several("Passengers", &c.Targets, func(id combat.ID) bool { return id != c.Actor && !b.enemies(id, c.Actor) }))
		if f.aimed = mapped; mapped {
			return b.aimTeleport
		}
	case combat.AtWalls:
		if f.aimed = mapped; mapped {
			return b.aimWalls
		}
		c.Amount = 2
		f.add(f.number("Sections", &c.Amount, 1, 20))
	case combat.AtEffect:
		b.effectField(f)
	}
	if t.Price.Reach && !mapped {
		ranges := b.m.Fight().Rules.Combat.Ranges
		f.add(choice(f, "Range", []int{0, 1, 2, 3}, func(step int) string {
			if step == 0 {
				return "Touch"
			}
			return fmt.Sprint(ranges[step-1], " ft")
		}, 0, func(step int) { c.Reach = step }))
	}
	return b.try
}

func (b *Board) shapeFields(f *form) {
	shape := [3]int(b.m.Block(f.c.Actor).Stats[:3])
	slices.SortFunc(shape[:], func(a, z int) int { return z - a })
	f.c.Shape = &shape
	stats := kit.Grid(len(shape), 120)
	for i := range shape {
		stats.Objects = append(stats.Objects, f.number(guild.Stat(i).String(), &shape[i], -guild.MaxScore, guild.MaxScore))
	}
	f.add(stats)
}

// likelyFriend is the selected target if they are on the actor's side, and otherwise the actor.
func (b *Board) likelyFriend(actor combat.ID) combat.ID {
	if b.present(b.target) && !b.enemies(actor, b.target) {
		return b.target
	}
	return actor
}

func (b *Board) friendFields(f *form, t *guild.Talent, upgraded func() bool) {
	c := &f.c
	if t.Price.Extra == 0 {
		c.Target = b.likelyFriend(c.Actor)
		f.add(f.who("On", "", &c.Target, anyone))
		return
	}
	chosen, mass := []combat.ID{b.likelyFriend(c.Actor)}, false
	// The mass form finds its own targets, so the ticks are kept aside while it is chosen.
	f.watchers = slices.Insert(f.watchers, 0, func() {
		if c.Mass, c.Targets = mass && upgraded(), chosen; c.Mass {
			c.Targets = nil
		}
	})
	if t.Effect.Kind == guild.Heals {
		f.add(f.shownIf(upgraded, f.tick("Every friend in range, for less", &mass)))
	}
	f.add(f.shownIf(func() bool { return !c.Mass }, f.several("On", &chosen, func(id combat.ID) bool { return !b.enemies(id, c.Actor) })))
}

func (b *Board) foeField(f *form) {
	if f.c.Target = b.target; !b.present(b.target) || b.target == f.c.Actor {
		f.c.Target = b.likelyTarget(f.c.Actor)
	}
	f.add(f.who("Target", "", &f.c.Target, other(f.c.Actor)))
}

// areaFields has an area aimed on the map, or without one has the GM tick whom it catches.
func (b *Board) areaFields(f *form, name string, spare int) func(combat.Command) error {
	if f.aimed = b.MapView() != nil; f.aimed {
		return func(c combat.Command) error { return b.aimArea(name, c, spare) }
	}
	if b.present(b.target) && b.target != f.c.Actor {
		f.c.Targets = []combat.ID{b.target}
	}
	f.add(f.several("Who is caught", &f.c.Targets, anyone), f.minionCap(func() []combat.ID { return f.c.Targets }))
	if spare > 0 {
		f.add(f.several(fmt.Sprintf("Spared, for %d Energy each", spare), &f.c.Spared, func(id combat.ID) bool { return !b.enemies(id, f.c.Actor) }))
	}
	return b.try
}

func (b *Board) effectField(f *form) {
	type running struct {
		on    combat.ID
		index int
	}
	var all []running
	for _, id := range b.m.TurnOrder() {
		for i, x := range b.m.Fighter(id).Effects {
			if x.Talent != 0 {
				all = append(all, running{id, i})
			}
		}
	}
	if len(all) == 0 {
		f.add(kit.Caption("No Talent is at work on anyone."))
		return
	}
	first := all[max(slices.IndexFunc(all, func(r running) bool { return r.on == b.target }), 0)]
	set := func(r running) { f.c.Target, f.c.Index = r.on, r.index }
	set(first)
	f.add(choice(f, "Ends", all, func(r running) string {
		return clipped(b.m.Name(r.on)) + ": " + b.seat(r.on).chips[r.index].Label
	}, first, set))
}

func (b *Board) useAbility(actor combat.ID, a combat.AbilityOption) {
	f, then := b.newForm(combat.Command{Kind: combat.UseAbility, Actor: actor, Index: a.Index, Area: a.Area}), b.try
	f.add(kit.Body(a.Summary()).Bold(), kit.Body(a.Text))
	switch a.Aim {
	case combat.AtArea:
		then = b.areaFields(f, a.Name, 0)
	case combat.AtFoe:
		b.foeField(f)
	case combat.AtFriends:
		f.c.Target = b.likelyFriend(actor)
		f.add(f.who("On", "", &f.c.Target, anyone))
	default:
	}
	f.open(a.Name, f.verb("Use"), then)
}
