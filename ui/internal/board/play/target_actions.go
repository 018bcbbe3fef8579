package play

import (
	"guildhall/core/guild/combat"
	"guildhall/ui/internal/kit"
)

// targetActions lists what the GM can do to someone.
func (b *Board) targetActions(id combat.ID) (actions []action) {
	if b.severalSelected() {
		return b.groupActions()
	}
	f := b.Fighter(id)
	add := func(title, detail string, run func()) { actions = append(actions, newAction(title, detail, run)) }
	command := func(title string, c combat.Command) {
		c.Target = id
		actions = append(actions, b.commandAction(title, c))
	}
	add("Stat block", "Scores, attacks, Talents and notes.", b.showBlock)
	add("Change HP, Defense, order, items…", "For this fight only.", b.adjust)
	if !b.IsHero(id) {
		add("Rename…", "For this fight only.", b.rename)
	}
	if f.Present() {
		add("Roll a save…", "Against a TN, with damage or a condition.", b.rollSaves)
	}
	for _, chip := range b.combatant(id).effects {
		command("End "+chip.Label, combat.Command{Kind: combat.EndEffect, Index: chip.Index})
	}
	if f.Present() && id != b.State().Active {
		add("Act as them, out of turn", "Until the turn changes, or Escape.", b.toggleOutOfTurn)
	}
	if first := (combat.Command{Kind: combat.GoFirst, Actor: id}); b.Check(first) == nil {
		actions = append(actions, b.commandAction("Go first", first))
	}
	if f.Waiting() {
		command("Wake", combat.Command{Kind: combat.BringIn})
	}
	if b.hasMap() {
		add("Place anywhere…", "No movement is spent.", func() {
			b.battleMap.aimToken("Place "+b.Name(id), id, combat.Command{Kind: combat.Place, Target: id})
		})
	}
	showing := len(actions)
	if !b.InSight(id) {
		command("Reveal to the players", combat.Command{Kind: combat.Reveal})
	}
	if !f.Hidden {
		command("Hide from the players", combat.Command{Kind: combat.Hide})
	}
	if b.Block(id).Source != "" {
		add("Update from the library…", "Shows what would change.", func() { b.update(id) })
	}
	leaving := len(actions)
	if f.Present() {
		command("Flees", combat.Command{Kind: combat.Leave, Status: combat.Fled})
		command("Surrenders", combat.Command{Kind: combat.Leave, Status: combat.Surrendered})
		command("Dies", combat.Command{Kind: combat.Leave, Status: combat.Dead})
	} else {
		command("Back into the fight", combat.Command{Kind: combat.Leave, Status: combat.InPlay})
	}
	command("Remove from the fight", combat.Command{Kind: combat.Leave, Status: combat.Removed})
	actions[showing].startsPart, actions[leaving].startsPart = true, true
	return actions
}

func (b *Board) canRename() bool { return b.target != combat.Nobody && !b.IsHero(b.target) }

func (b *Board) rename() {
	id := b.target
	const hint = "The players see this name too. Leave it empty for the creature's own."
	b.host.Ask("Rename "+b.Name(id), hint, b.Fighter(id).Called, "Rename", func(name string) error {
		return b.try(combat.Command{Kind: combat.Rename, Target: id, Text: name})
	})
}

func (b *Board) update(id combat.ID) {
	block, changes, err := b.Latest(id)
	switch {
	case err != nil:
		b.say(kit.Sentence(err))
	case len(changes) == 0:
		b.say(b.Name(id) + " is already up to date.")
	default:
		list := kit.Spaced(kit.Tight)
		for _, change := range changes {
			list.Objects = append(list.Objects, kit.Body(change.String()))
		}
		kept := kit.Caption("Wounds, conditions and your changes in this fight stay. Undo takes the update back.")
		b.host.Open(&kit.Dialog{Title: "Update " + b.Name(id), Confirm: "Update", Width: 560,
			Content:   kit.Column(list, kept),
			OnConfirm: func() error { return b.try(b.Refresh(id, block)) }})
	}
}
