package play

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/combat/narrate"
	"guildhall/ui/internal/board/internal/standings"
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
	// The log runs newest first, so a new round or turn goes above what led up to it. The lines of one action stay in order.
	var entries []kit.LogEntry
	at := 0
	for _, line := range narrate.Lines(b.Engine, b.Log()[step]) {
		heading := line.Tone == narrate.Round || line.Tone == narrate.Turn
		if heading {
			at = 0
		}
		entries = slices.Insert(entries, at, kit.LogEntry{Text: line.Text, Detail: line.Sum, Tone: tones[line.Tone], Heading: line.Tone == narrate.Round})
		if !heading {
			at++
		}
	}
	return entries
}

// exportLog writes the whole log from the first step, and how things stand.
func (b *Board) exportLog() {
	s := b.Summary()
	b.deps.Export(b.Record.Title(), fmt.Sprintf("%s\n\n%s\n%s", strings.TrimSpace(narrate.Text(b.Engine, b.Log())), narrate.Outcome(s), standings.Text(s)))
}
