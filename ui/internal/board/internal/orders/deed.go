package orders

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/kit"
)

// Deed is one line of a menu or of the list of other actions. An urgent one also gets a button in the dock.
type Deed struct {
	Title, Detail string
	// Key is the key that does the same, if one does.
	Key    string
	urgent bool
	Run    func()
}

// FinishKey finishes the fight.
var FinishKey = kit.Letter('F')

const ruling = "The GM's call."

var explanations = map[combat.CommandKind]string{
	combat.Stand: "It costs movement.", combat.PickUp: "It costs movement.", combat.BreakFree: "An opposed attack roll, for the attack action.",
	combat.Hold: "Act later, for the reaction.", combat.Interrupt: "With what is left of the held turn, for the reaction.",
	combat.GoFirst: "Heroes choose their own order.", combat.Squeeze: "Opposed Athletics for unarmed damage, for the attack action.",
	combat.FirstAid: "It stops the dying, for the move action.", combat.Spot: "Observation, for the skill action.",
	combat.Step: "It provokes nothing.", combat.Draw: "A free action.", combat.Empower: "For the rest of the fight.",
	combat.Breach: "It always hits, for the attack action.",
	combat.Lift:   ruling, combat.Leave: ruling, combat.ClearZone: ruling, combat.Redraw: ruling,
	combat.Hide: "It leaves the players' screen.", combat.Reveal: "It appears on the players' screen.",
	combat.Show: "The map and whoever is in sight appear on their screen, without initiative.",
}

// plain makes a command that needs nothing more. Its detail says why the rules would object, if they would.
func (g *Giver) plain(title string, c combat.Command) Deed {
	return Deed{Title: title, Detail: cmp.Or(kit.Sentence(g.Check(c)), explanations[c.Kind]), Run: func() { g.Do(c) }}
}

// Menu makes menu items of deeds.
func Menu(deeds []Deed) (items []*fyne.MenuItem) {
	for _, d := range deeds {
		items = append(items, fyne.NewMenuItem(d.Title, d.Run))
	}
	return items
}

func optionsOf(deeds []Deed, aside string) (options []kit.Option) {
	for _, d := range deeds {
		options = append(options, kit.Option{Item: kit.Item{Title: d.Title, Detail: d.Detail, Aside: aside}, Pick: d.Run})
	}
	return options
}

// ShowMenu selects someone, and offers what can be done to them.
func (g *Giver) ShowMenu(id combat.ID, at fyne.Position) {
	g.Select(id)
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", Menu(g.TargetDeeds(id))...), g.Host.Window.Canvas(), at)
}

// PickDeed lists what the actor can do, what can be done to the target, and then others.
func (g *Giver) PickDeed(others []Deed) {
	var options []kit.Option
	if actor := g.Actor(); actor != combat.Nobody {
		options = optionsOf(g.actorDeeds(actor), g.Name(actor))
	}
	if g.Target != combat.Nobody && !g.Pending() {
		options = append(options, optionsOf(g.TargetDeeds(g.Target), g.Name(g.Target))...)
	}
	g.Host.Pick("Any other action", "Type to find one", kit.Matching(append(options, optionsOf(others, "")...)))
}

// UrgentDeeds are the few that deserve a button just now.
func (g *Giver) UrgentDeeds() []Deed {
	const room = 2
	urgent := slices.DeleteFunc(g.actorDeeds(g.Actor()), func(d Deed) bool { return !d.urgent })
	if s := g.State(); s.Phase == combat.Fighting && g.Outcome() != combat.Undecided {
		urgent = slices.Insert(urgent, 0, Deed{Title: "Finish the fight", Key: FinishKey.String(), Run: g.Finish})
	}
	return urgent[:min(len(urgent), room)]
}
