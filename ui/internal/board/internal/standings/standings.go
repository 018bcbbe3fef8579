// Package standings sums up a fight, on the screen and as text.
package standings

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/internal/seat"
	"guildhall/ui/internal/board/internal/words"
	"guildhall/ui/internal/kit"
)

// Page sums up a fight: how it came out if it is over, what it cost each of the party, and what became of the rest.
// The lead goes under the title.
func Page(s combat.Summary, over bool, lead ...fyne.CanvasObject) fyne.CanvasObject {
	party, rest := kit.Grid(3, 230), kit.Spaced(kit.Tight)
	const most = 40
	var left int
	for _, fate := range s.Fates {
		switch {
		case fate.Hero:
			party.Objects = append(party.Objects, fateCard(fate))
		case len(rest.Objects) == most:
			left++
		default:
			rest.Objects = append(rest.Objects, kit.Row(kit.Stretch(kit.Line(fate.Name)),
				kit.Word(fmt.Sprint("dealt ", fate.Dealt)).Sized(12).Toned(kit.Muted),
				kit.AtLeast(110, 0, kit.Word(fateText(fate)).Sized(13).Bold().Aligned(fyne.TextAlignTrailing))))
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

// Text is a line for each combatant.
func Text(s combat.Summary) string {
	var text strings.Builder
	for _, fate := range s.Fates {
		fmt.Fprintf(&text, "%s: %s. %s\n", fate.Name, fateText(fate), tallyText(fate))
	}
	return text.String()
}

func fateText(f combat.Fate) string {
	if f.Status != combat.InPlay {
		return words.Spoken(f.Status)
	}
	return fmt.Sprintf("%d of %d left", f.HP, f.MaxHP)
}

func tallyText(f combat.Fate) string {
	parts := []string{fmt.Sprint("Dealt ", f.Dealt), fmt.Sprint("took ", f.Taken)}
	for _, part := range []struct {
		n    int
		text string
	}{
		{f.Felled, fmt.Sprint("felled ", f.Felled)}, {f.Healed, fmt.Sprint("healed ", f.Healed)},
		{f.Downs, "went down " + wording.Count(f.Downs, "time", "times")},
		{f.Patches, "used " + wording.Count(f.Patches, "patch", "patches")}, {f.Grenades, "threw " + wording.Count(f.Grenades, "grenade", "grenades")},
	} {
		if part.n > 0 {
			parts = append(parts, part.text)
		}
	}
	return strings.Join(parts, ", ") + "."
}

func fateCard(f combat.Fate) fyne.CanvasObject {
	name := kit.Row(kit.Stretch(kit.Heading(f.Name)))
	if f.Status != combat.InPlay {
		name.Objects = append(name.Objects, kit.Chip(words.Spoken(f.Status), kit.Bad))
	}
	bars := kit.Grid(2, 90, kit.NewBar("HP", seat.HealthTone(seat.Share(f.HP, f.MaxHP))).Set(f.HP, f.MaxHP))
	if f.MaxEnergy > 0 {
		bars.Objects = append(bars.Objects, kit.NewBar("Energy", kit.Info).Set(f.Energy, f.MaxEnergy))
	}
	return kit.Card("", name, bars, kit.Caption(tallyText(f)))
}
