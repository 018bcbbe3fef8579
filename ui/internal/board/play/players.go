package play

import (
	"guildhall/core/guild/combat"
	"guildhall/core/players"
)

// ShowSelected shows the players the target's face or, before initiative, the fight itself.
func (b *Board) ShowSelected() {
	switch name := b.PlayersNames()(b.target); {
	case !b.State().Shown && b.unfinished():
		b.do(combat.Command{Kind: combat.Show})
		b.host.Players.Open()
	case name != "":
		block := b.Block(b.target)
		b.host.Players.Show(players.Portrait(name, block.Picture, block.Face))
	case b.target != combat.Nobody:
		b.say("The players cannot see " + b.Name(b.target) + ". To change that, choose X, Reveal to the players.")
	default:
		b.host.Players.Show()
	}
}
