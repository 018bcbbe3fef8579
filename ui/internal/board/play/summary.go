package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/encounter/fight"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// SummaryPage sums up a fight: how it came out if it is over, what it cost each of the party, and what became of
// the rest. The lead goes under the title.
func SummaryPage(s combat.Summary, over bool, lead ...fyne.CanvasObject) fyne.CanvasObject {
	party, rest := kit.Grid(3, 230), kit.Spaced(kit.Tight)
	const most = 40
	var left int
	for _, fighter := range s.Results {
		switch {
		case fighter.Hero:
			party.Objects = append(party.Objects, fateCard(fighter))
		case len(rest.Objects) == most:
			left++
		default:
			standing := kit.Word(fight.Standing(fighter)).Sized(13).Bold().Aligned(fyne.TextAlignTrailing)
			rest.Objects = append(rest.Objects, kit.Row(kit.Stretch(kit.Line(fighter.Name)),
				kit.Word(fmt.Sprint("dealt ", fighter.Dealt)).Sized(12).Toned(kit.Muted),
				kit.AtLeast(110, 0, standing)))
		}
	}
	if left > 0 {
		rest.Objects = append(rest.Objects, kit.Caption(fmt.Sprintf("And %d more, all in the exported log.", left)))
	}
	page := kit.Column()
	if over {
		page.Add(kit.Title(narrate.Outcome(s)).Sized(22).Fitted(kit.Wrapped))
	}
	page.Objects = append(append(page.Objects, lead...), party)
	if len(rest.Objects) > 0 {
		page.Objects = append(page.Objects, kit.Card("Everyone else", rest))
	}
	return page
}

func fateCard(f combat.FighterResult) fyne.CanvasObject {
	name := kit.Row(kit.Stretch(kit.Heading(f.Name)))
	if f.Status != combat.InPlay {
		name.Objects = append(name.Objects, kit.Chip(spoken(f.Status.String()), kit.Bad))
	}
	bars := kit.Grid(2, 90, kit.NewBar("HP", mapview.HealthTone(mapview.Share(f.HP, f.MaxHP))).Set(f.HP, f.MaxHP))
	if f.MaxEnergy > 0 {
		bars.Objects = append(bars.Objects, kit.NewBar("Energy", kit.Info).Set(f.Energy, f.MaxEnergy))
	}
	return kit.Card("", name, bars, kit.Caption(fight.Tally(f)))
}
