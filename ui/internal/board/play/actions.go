package play

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/kit"
)

// action is one line of a menu, or of a list to pick from.
type action struct {
	title, detail string
	tag           string // a few words at the right of the line
	key           string // that does the same, if one does
	// urgent actions also get a button under the map.
	urgent bool
	// startsPart has a menu draw a line above it.
	startsPart bool
	run        func()
}

func newAction(title, detail string, run func()) action {
	return action{title: title, detail: detail, run: run}
}

func (a action) apart() action {
	a.startsPart = true
	return a
}

// tagged gives every action the same tag.
func tagged(tag string, actions ...action) []action {
	for i := range actions {
		actions[i].tag = tag
	}
	return actions
}

var finishKey = kit.Letter('F')

const gmsCall = "The GM's call."

var explanations = map[combat.CommandKind]string{
	combat.Stand:      "It costs movement.",
	combat.PickUp:     "It costs movement.",
	combat.BreakFree:  "An opposed attack roll, for the attack action.",
	combat.Hold:       "Act later, for the reaction.",
	combat.Interrupt:  "With what is left of the held turn, for the reaction.",
	combat.GoFirst:    "Heroes choose their own order.",
	combat.Squeeze:    "Opposed Athletics for unarmed damage, for the attack action.",
	combat.FirstAid:   "It stops the dying, for the move action.",
	combat.Spot:       "Observation, for the skill action.",
	combat.Step:       "It provokes nothing.",
	combat.Draw:       "A free action.",
	combat.Empower:    "For the rest of the fight.",
	combat.Breach:     "It always hits, for the attack action.",
	combat.EndEffect:  gmsCall,
	combat.Leave:      gmsCall,
	combat.ClearZone:  gmsCall,
	combat.ReplaceMap: gmsCall,
	combat.Hide:       "It leaves the players' screen.",
	combat.Reveal:     "It appears on the players' screen.",
	combat.Show:       "The map and whoever is in sight appear on their screen, without initiative.",
}

// commandAction gives a command that needs nothing more. Its detail says why the rules would object, if they would.
func (b *Board) commandAction(title string, c combat.Command) action {
	return newAction(title, cmp.Or(kit.Sentence(b.Check(c)), explanations[c.Kind]), func() { b.do(c) })
}

func menuItems(actions []action) (items []*fyne.MenuItem) {
	for _, a := range actions {
		if a.startsPart && len(items) > 0 {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		items = append(items, fyne.NewMenuItem(a.title, a.run))
	}
	return kit.FitMenu(items)
}

// pick offers actions in a list that can be searched.
func (b *Board) pick(title, placeholder string, actions []action) {
	var options []kit.Option
	for _, a := range actions {
		item := kit.Item{Title: a.title, Detail: a.detail, Aside: a.tag}
		options = append(options, kit.Option{Item: item, Pick: a.run})
	}
	b.host.Pick(title, placeholder, kit.Matching(options))
}

// showMenu selects someone, and offers what can be done to them.
func (b *Board) showMenu(id combat.ID, at fyne.Position) {
	if !b.severalSelected() || !b.isSelected(id) {
		b.selectTarget(id)
	}
	b.popUp(b.targetActions(id), at)
}

// pickAction lists what the actor can do, what can be done to the target, and then the fight's own actions.
func (b *Board) pickAction() {
	var actions []action
	if actor := b.actor(); actor != combat.Nobody {
		actions = tagged(b.Name(actor), b.actorActions(actor)...)
	}
	if b.target != combat.Nobody && !b.Pending() {
		actions = append(actions, tagged(b.names(b.targets()), b.targetActions(b.target)...)...)
	}
	b.pick("Any other action", "Type to find one", append(actions, b.fightActions()...))
}

// urgentActions are the few that deserve a button just now.
func (b *Board) urgentActions() []action {
	const room = 2
	urgent := slices.DeleteFunc(b.actorActions(b.actor()), func(a action) bool { return !a.urgent })
	if b.State().Phase == combat.Fighting && b.Outcome() != combat.Undecided {
		urgent = slices.Insert(urgent, 0, action{title: "Finish the fight", key: finishKey.String(), run: b.finish})
	}
	if b.canAutoplay() && b.Outcome() == combat.Undecided {
		urgent = slices.Insert(urgent, 0, action{title: "Its own plan", key: planKey.String(), run: b.togglePlans})
	}
	return urgent[:min(len(urgent), room)]
}

func (b *Board) popUp(actions []action, at fyne.Position) {
	if len(actions) > 0 {
		widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", menuItems(actions)...), b.host.Window.Canvas(), at)
	}
}
