package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
)

const mostItems = 99

func (b *Board) pickItem() {
	actor := b.actor()
	f, rules := b.m.Fighter(actor), &b.m.Fight().Rules.Combat
	options := []kit.Option{
		{Item: kit.Item{Title: "Trauma Patches", Aside: fmt.Sprint(f.Patches, " left"),
			Detail: fmt.Sprintf("%s HP each, on oneself or someone adjacent. Takes the attack action.", rules.Patch)}, Pick: func() { b.usePatches(actor) }},
		{Item: kit.Item{Title: "Grenade", Aside: fmt.Sprint(f.Grenades, " left"),
			Detail: fmt.Sprintf("%s damage over a square, thrown up to %d ft. Takes the attack action.", rules.Grenade, rules.Areas.Thrown)}, Pick: func() { b.throwGrenade(actor) }},
	}
	for _, id := range b.those(func(id combat.ID) bool { return id != actor && b.m.Fighter(id).Status == combat.Dying }) {
		aid := b.deed("First aid for "+b.m.Name(id), combat.Command{Kind: combat.FirstAid, Actor: actor, Target: id})
		options = append(options, optionsOf([]deed{aid}, "Move action")...)
	}
	options = append(options, kit.Option{Item: kit.Item{Title: "Hand out patches and grenades…", Detail: "For what was found, or not bought in the campaign."},
		Pick: func() { b.handOut(actor) }})
	b.host.Pick(b.m.Name(actor)+": items", "Type to find one", kit.Matching(options))
}

func (b *Board) usePatches(actor combat.ID) {
	f := b.newForm(combat.Command{Kind: combat.UsePatches, Actor: actor, Target: b.likelyFriend(actor), Amount: 1})
	f.add(kit.Grid(2, 160, f.who("On", "", &f.c.Target, anyone),
		f.number(fmt.Sprintf("How many, of %d", b.m.Fighter(actor).Patches), &f.c.Amount, 1, mostItems)),
		f.live(kit.Caption(""), func() string { return fmt.Sprintf("%s has %s HP.", b.m.Name(f.c.Target), b.seat(f.c.Target).hp) }))
	f.open("Trauma Patches", "Apply", b.try)
}

func (b *Board) throwGrenade(actor combat.ID) {
	f := b.newForm(combat.Command{Kind: combat.ThrowGrenade, Actor: actor})
	if then := b.areaFields(f, "Grenade", 0); f.aimed {
		b.report(then(f.c))
	} else {
		f.add(f.prospects())
		f.open("Grenade", "Throw", then)
	}
}

// minionCap lets the GM say that an area catches only some of a group (R28).
func (f *form) minionCap(caught func() []combat.ID) fyne.CanvasObject {
	return f.shownIf(func() bool {
		return slices.ContainsFunc(caught(), func(id combat.ID) bool { return f.b.m.Block(id).Minions })
	}, f.number("Minions caught in each group (0 for all)", &f.c.Amount, 0, encounter.MaxCount))
}

func (b *Board) handOut(to combat.ID) {
	f := b.m.Fighter(to)
	patches, grenades := kit.NewStepper(f.Patches, 0, mostItems, nil), kit.NewStepper(f.Grenades, 0, mostItems, nil)
	b.host.Open(&kit.Dialog{Title: b.m.Name(to) + " carries", Confirm: "Set", Focus: patches.Entry, Width: 400,
		Content: kit.Grid(2, 120, kit.RuleField("Trauma Patches", topic.Healing, patches), kit.RuleField("Grenades", topic.Areas, grenades)),
		OnConfirm: func() error {
			return b.setAll(to, []setting{{combat.FieldPatches, f.Patches, patches}, {combat.FieldGrenades, f.Grenades, grenades}})
		}})
}

// move starts steering on the map, and without one asks how far and from whom.
func (b *Board) move() {
	actor := b.actor()
	if b.MapView() != nil {
		b.field.steer(0, 0)
		return
	}
	left := b.m.Left(actor)
	f := b.newForm(combat.Command{Kind: combat.Move, Actor: actor, Amount: left.Feet, Flying: b.flying})
	if b.flying {
		f.c.Amount = left.FlyFeet
	}
	feet := kit.NewStepper(f.c.Amount, 0, 999, func(n int) { f.c.Amount = n; f.changed() })
	feet.Step, f.focus = b.m.Fight().Rules.Combat.Square, feet.Entry
	f.add(kit.Grid(2, 160, kit.Field("Feet", feet), kit.Field("", f.tick("Sprint, for the attack action", &f.c.Sprint))),
		f.live(kit.Caption(""), func() string { return feetLeft(b.m.PreviewMove(f.c).Left) + "." }),
		f.several("Leaving the reach of (each may get a Threat Response)", &f.c.Targets,
			func(id combat.ID) bool { return b.enemies(id, actor) && b.m.Fighter(id).Able() }))
	f.open(b.m.Name(actor)+" moves", "Move", b.try)
}

func feetLeft(feet int) string {
	if feet < 0 {
		return fmt.Sprintf("%d ft too far", -feet)
	}
	return fmt.Sprintf("%d ft left", feet)
}
