package play

import (
	"fmt"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// showEffect explains an effect on someone, and offers to end it.
func (b *Board) showEffect(id combat.ID, index int) {
	chip := b.combatant(id).effects[index]
	b.host.Open(&kit.Dialog{Title: chip.Label, Confirm: "End it", Dismiss: "Close",
		Content:   kit.Column(kit.Body(chip.Text), kit.Caption(lasting(chip))),
		OnConfirm: func() error { return b.try(combat.Command{Kind: combat.EndEffect, Target: id, Index: index}) }})
}

// showBlock shows the target's frozen stat block.
func (b *Board) showBlock() {
	id := b.target
	block, f := b.Block(id), b.Fighter(id)
	card := b.Record.Rules.Card(&block.StatBlock)
	if block.Minions {
		card = b.Record.Rules.MinionCard(&block.StatBlock)
	}
	// The attacks are those of the moment, since Talents and conditions change them.
	card.Attacks = nil
	for _, a := range b.Attacks(id) {
		if !a.Ranged {
			a.Range = 0
		}
		card.Attacks = append(card.Attacks, guild.CardLine{Label: a.Name, Text: a.Summary()})
	}
	var more []guild.CardLine
	add := func(label, text string) { more = append(more, guild.CardLine{Label: label, Text: text}) }
	for _, t := range card.Talents {
		add(t.Name, strings.Join(t.Effects, "\n"))
	}
	for _, chip := range b.combatant(id).effects {
		add(chip.Label, chip.Text+" "+lasting(chip))
	}
	if f.Patches+f.Grenades > 0 {
		patches := wording.Count(f.Patches, "Trauma Patch", "Trauma Patches")
		add("Carries", patches+", "+wording.Count(f.Grenades, "grenade", "grenades"))
	}
	add("Notes", block.Notes)
	defense := kit.Body(fmt.Sprintf("Defense %d%s", b.Defense(id), madeOf(b.DefenseParts(id)))).Bold()
	portrait := kit.NewPortrait(b.host, 56, block.Name, block.Picture).SetFace(block.Face)
	top := kit.Row(portrait, kit.Stretch(kit.Spaced(kit.Tight, kit.Caption(card.About), defense)))
	b.host.Open(&kit.Dialog{Title: b.Name(id), Width: 600, Content: kit.Column(top, kit.StatCard(&card, more...))})
}
