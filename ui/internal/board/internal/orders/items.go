package orders

import (
	"fmt"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/board/internal/form"
	"guildhall/ui/internal/kit"
)

const mostItems = 99

// PickItem offers patches, grenades and first aid.
func (g *Giver) PickItem() {
	actor := g.Actor()
	f, rules := g.Fighter(actor), &g.Fight().Rules.Combat
	options := []kit.Option{
		{Item: kit.Item{Title: "Trauma Patches", Aside: fmt.Sprint(f.Patches, " left"),
			Detail: fmt.Sprintf("%s HP each, on oneself or someone adjacent. Takes the attack action.", rules.Patch)}, Pick: func() { g.usePatches(actor) }},
		{Item: kit.Item{Title: "Grenade", Aside: fmt.Sprint(f.Grenades, " left"),
			Detail: fmt.Sprintf("%s damage over a square, thrown up to %d ft. Takes the attack action.", rules.Grenade, rules.Areas.Thrown)}, Pick: func() { g.throwGrenade(actor) }},
	}
	for _, id := range g.Those(func(id combat.ID) bool { return id != actor && g.Fighter(id).Status == combat.Dying }) {
		aid := g.plain("First aid for "+g.Name(id), combat.Command{Kind: combat.FirstAid, Actor: actor, Target: id})
		options = append(options, optionsOf([]Deed{aid}, "Move action")...)
	}
	options = append(options, kit.Option{Item: kit.Item{Title: "Hand out patches and grenades…", Detail: "For what was found, or not bought in the campaign."},
		Pick: func() { g.handOut(actor) }})
	g.Host.Pick(g.Name(actor)+": items", "Type to find one", kit.Matching(options))
}

func (g *Giver) usePatches(actor combat.ID) {
	patient := g.LikelyFriend(actor, g.Target)
	f := form.New(g.Table, combat.Command{Kind: combat.UsePatches, Actor: actor, Target: patient, Amount: 1})
	f.Add(kit.Grid(2, 160, f.Who("On", "", &f.Command.Target, anyone),
		f.Number(fmt.Sprintf("How many (%d left)", g.Fighter(actor).Patches), &f.Command.Amount, 1, mostItems)),
		f.Live(kit.Caption(""), func() string {
			return fmt.Sprintf("%s: %s.", g.Name(f.Command.Target), g.Seat(f.Command.Target).Health())
		}))
	f.Open("Trauma Patches", "Apply", g.Try)
}

func (g *Giver) throwGrenade(actor combat.ID) {
	f := form.New(g.Table, combat.Command{Kind: combat.ThrowGrenade, Actor: actor})
	if then := g.areaFields(f, area{name: "Grenade", deadly: true}); f.Aimed {
		g.Report(then(f.Command))
	} else {
		f.Add(g.prospects(f))
		f.Open("Grenade", "Throw", then)
	}
}

func (g *Giver) handOut(to combat.ID) {
	f := g.Fighter(to)
	patches, grenades := kit.NewStepper(f.Patches, 0, mostItems, nil), kit.NewStepper(f.Grenades, 0, mostItems, nil)
	g.Host.Open(&kit.Dialog{Title: g.Name(to) + " carries", Confirm: "Set", Focus: patches.Entry, Width: 400,
		Content: kit.Grid(2, 120, kit.RuleField("Trauma Patches", topic.Healing, patches), kit.RuleField("Grenades", topic.Areas, grenades)),
		OnConfirm: func() error {
			return g.setAll(to, []setting{{combat.FieldPatches, f.Patches, patches}, {combat.FieldGrenades, f.Grenades, grenades}})
		}})
}
