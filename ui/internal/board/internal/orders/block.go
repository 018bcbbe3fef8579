package orders

import (
	"fmt"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/internal/words"
	"guildhall/ui/internal/kit"
)

// ShowEffect explains an effect on someone, and offers to end it.
func (g *Giver) ShowEffect(id combat.ID, index int) {
	chip := g.Seat(id).Chips[index]
	g.Host.Open(&kit.Dialog{Title: chip.Label, Confirm: "End it", Dismiss: "Close",
		Content:   kit.Column(kit.Body(chip.Text), kit.Caption(words.Lasting(chip))),
		OnConfirm: func() error { return g.Try(combat.Command{Kind: combat.Lift, Target: id, Index: index}) }})
}

// ShowBlock shows the target's frozen stat block.
func (g *Giver) ShowBlock() {
	id := g.Target
	block, f := g.Block(id), g.Fighter(id)
	card := g.Record.Rules.Card(&block.StatBlock)
	if block.Minions {
		card = g.Record.Rules.MinionCard(&block.StatBlock)
	}
	// The attacks are those of the moment, since Talents and conditions change them.
	card.Attacks = nil
	for _, a := range g.Attacks(id) {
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
	for _, chip := range g.Seat(id).Chips {
		add(chip.Label, chip.Text+" "+words.Lasting(chip))
	}
	if f.Patches+f.Grenades > 0 {
		add("Carries", wording.Count(f.Patches, "Trauma Patch", "Trauma Patches")+", "+wording.Count(f.Grenades, "grenade", "grenades"))
	}
	add("Notes", block.Notes)
	defense := kit.Body(fmt.Sprintf("Defense %d%s", g.Defense(id), words.MadeOf(g.DefenseParts(id)))).Bold()
	g.Host.Open(&kit.Dialog{Title: g.Name(id), Width: 600,
		Content: kit.Column(kit.Caption(card.About), defense, kit.StatCard(&card, more...))})
}
