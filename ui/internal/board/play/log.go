package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/tabledice"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

var tones = map[narrate.Tone]kit.Tone{
	narrate.Turn: kit.Brass, narrate.Minor: kit.Muted, narrate.Harm: kit.Bad, narrate.Help: kit.Accent,
	narrate.Dramatic: kit.Warn, narrate.Ruling: kit.Info,
}

func (b *Board) logEntries(step int) []kit.LogEntry {
	if len(b.Log()) == 1 {
		return []kit.LogEntry{{Text: "Every roll and sum appears here, newest first.", Tone: kit.Muted}}
	}
	// The log runs newest first, so a new round or turn goes above what led up to it. The lines of one action stay
	// in order.
	var entries []kit.LogEntry
	at := 0
	for _, line := range narrate.Lines(b.Engine, b.Log()[step]) {
		heading := line.Tone == narrate.Round || line.Tone == narrate.Turn
		if heading {
			at = 0
		}
		entry := kit.LogEntry{Text: line.Text, Detail: line.Sum, Tone: tones[line.Tone]}
		entry.Heading = line.Tone == narrate.Round
		entries = slices.Insert(entries, at, entry)
		if !heading {
			at++
		}
	}
	return entries
}

// lastRolls shows the newest rolls large. They stay through the moves that follow, and into the next turn.
func (b *Board) lastRolls() fyne.CanvasObject {
	const room, stepsKept = 3, 4
	results := func() []tabledice.Result {
		steps := b.Log()
		for _, events := range slices.Backward(steps[max(len(steps)-stepsKept, 0):]) {
			if results := narrate.Results(b.Engine, events); results != nil {
				return results
			}
		}
		return nil
	}
	cards := form.Section(&b.view, kit.Spaced(kit.Tight), func() string { return fmt.Sprint(results()) },
		func(*form.View) []fyne.CanvasObject { return kit.RollCards(results(), room) })
	return kit.InsetXY(6, 4, cards)
}
