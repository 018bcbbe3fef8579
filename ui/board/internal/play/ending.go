package play

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/ui/kit"
)

// Standings sums up a fight: how it came out, what it cost each of the party, and what became of the rest.
func Standings(s combat.Summary) fyne.CanvasObject {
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
	page := kit.Column(kit.Spaced(0, kit.Title(outcomeText(s.Outcome)), kit.Caption(lengthText(s))), party)
	if len(rest.Objects) > 0 {
		page.Objects = append(page.Objects, kit.Card("Everyone else", rest))
	}
	return page
}

func outcomeText(o combat.Outcome) string {
	switch o {
	case combat.Won:
		return "The party stands"
	case combat.Lost:
		return "The party has fallen"
	default:
		return "Both sides still stand"
	}
}

func lengthText(s combat.Summary) string {
	return fmt.Sprintf("%s, %d seconds in the story.", kit.Count(s.Rounds, "round", "rounds"), s.Seconds)
}

func fateText(f combat.Fate) string {
	if f.Status != combat.InPlay {
		return spoken(f.Status)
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
		{f.Downs, "went down " + kit.Count(f.Downs, "time", "times")},
		{f.Patches, "used " + kit.Count(f.Patches, "patch", "patches")}, {f.Grenades, "threw " + kit.Count(f.Grenades, "grenade", "grenades")},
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
		name.Objects = append(name.Objects, kit.Chip(spoken(f.Status), kit.Bad))
	}
	bars := kit.Grid(2, 90, kit.NewBar("HP", healthTone(float32(f.HP)/float32(max(f.MaxHP, 1)))).Set(f.HP, f.MaxHP))
	if f.MaxEnergy > 0 {
		bars.Objects = append(bars.Objects, kit.NewBar("Energy", kit.Info).Set(f.Energy, f.MaxEnergy))
	}
	return kit.Card("", name, bars, kit.Caption(tallyText(f)))
}

func (b *Board) exportLog() { b.deps.Export(b.m.Record.Title(), b.transcript()) }

// transcript is the whole log from the first step, and how things stand.
func (b *Board) transcript() string {
	var text strings.Builder
	text.WriteString(b.m.Record.Title() + "\n")
	for _, events := range b.m.Log() {
		for _, entry := range b.logEntries(events) {
			if entry.Heading {
				text.WriteString("\n")
			}
			if text.WriteString(entry.Text + "\n"); entry.Detail != "" {
				text.WriteString("    " + entry.Detail + "\n")
			}
		}
	}
	s := b.m.Summary()
	fmt.Fprintf(&text, "\n%s. %s\n", outcomeText(s.Outcome), lengthText(s))
	for _, fate := range s.Fates {
		fmt.Fprintf(&text, "%s: %s. %s\n", fate.Name, fateText(fate), tallyText(fate))
	}
	return text.String()
}
