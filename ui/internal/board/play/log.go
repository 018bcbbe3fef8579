package play

import (
	"slices"

	"guildhall/core/guild/combat/narrate"
	"guildhall/ui/internal/kit"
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
