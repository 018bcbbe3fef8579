package play

import (
	"fmt"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
)

const mostItems = 99

// pickItem offers patches, grenades and first aid.
func (b *Board) pickItem() {
	actor := b.actor()
	f, rules := b.Fighter(actor), &b.Fight().Rules.Combat
	const cost = " Takes the attack action."
	patches := fmt.Sprintf("%s HP each, on oneself or someone adjacent.", rules.Patch) + cost
	grenade := fmt.Sprintf("%s damage over a square, thrown up to %d ft.", rules.Grenade, rules.Areas.Thrown) + cost
	actions := []action{
		{title: "Trauma Patches", detail: patches, tag: fmt.Sprint(f.Patches, " left"), run: b.usePatches},
		{title: "Grenade", detail: grenade, tag: fmt.Sprint(f.Grenades, " left"), run: b.throwGrenade},
	}
	for _, id := range b.inTurnOrder(other(actor)) {
		if b.Fighter(id).Status == combat.Dying {
			aid := combat.Command{Kind: combat.FirstAid, Actor: actor, Target: id}
			actions = append(actions, tagged("Move action", b.commandAction("First aid for "+b.Name(id), aid))...)
		}
	}
	actions = append(actions,
		newAction("Hand out patches and grenades…", "For what was found, or not bought in the campaign.", b.handOut))
	b.pick(b.Name(actor)+": items", "Type to find one", actions)
}

func (b *Board) usePatches() {
	actor := b.actor()
	patient := b.LikelyFriend(actor, b.target)
	f := b.newForm(combat.Command{Kind: combat.UsePatches, Actor: actor, Target: patient, Amount: 1})
	f.add(kit.Grid(2, 160, f.who("On", "", &f.command.Target, anyone),
		f.number(fmt.Sprintf("How many (%d left)", b.Fighter(actor).Patches), &f.command.Amount, 1, mostItems)),
		f.Text(kit.Caption(""), func() string {
			return fmt.Sprintf("%s: %s.", b.Name(f.command.Target), b.combatant(f.command.Target).health())
		}))
	f.open("Trauma Patches", "Apply", b.try)
}

func (b *Board) throwGrenade() {
	f := b.newForm(combat.Command{Kind: combat.ThrowGrenade, Actor: b.actor()})
	if then := b.areaFields(f, area{name: "Grenade", deadly: true}); f.needsAim {
		b.report(then(f.command))
	} else {
		f.add(b.rollAndCost(f))
		f.open("Grenade", "Throw", then)
	}
}

func (b *Board) handOut() {
	to := b.actor()
	f := b.Fighter(to)
	patches, grenades := kit.NewStepper(f.Patches, 0, mostItems, nil), kit.NewStepper(f.Grenades, 0, mostItems, nil)
	settings := []setting{{combat.FieldPatches, f.Patches, patches}, {combat.FieldGrenades, f.Grenades, grenades}}
	b.host.Open(&kit.Dialog{Title: b.Name(to) + " carries", Confirm: "Set", Focus: patches.Entry, Width: 400,
		Content: kit.Grid(2, 120,
			kit.RuleField("Trauma Patches", topic.Healing, patches), kit.RuleField("Grenades", topic.Areas, grenades)),
		OnConfirm: func() error { return b.setAll(to, settings) }})
}
