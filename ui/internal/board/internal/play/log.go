package play

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/ui/internal/kit"
)

var tones = map[narrate.Tone]kit.Tone{
	narrate.Turn: kit.Brass, narrate.Minor: kit.Muted, narrate.Harm: kit.Bad, narrate.Help: kit.Accent,
	narrate.Dramatic: kit.Warn, narrate.Ruling: kit.Info,
}

func (b *Board) logEntries(step int) []kit.LogEntry {
	if step == 0 {
		return []kit.LogEntry{{Text: "Every roll and sum appears here, newest first.", Tone: kit.Muted}}
	}
	// The log runs newest first, so a new round or turn goes above what led up to it. The lines of one action stay in order.
	var entries []kit.LogEntry
	at := 0
	for _, line := range narrate.Lines(b.m.Engine, b.m.Log()[step]) {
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
	var text strings.Builder
	s := b.m.Summary()
	fmt.Fprintf(&text, "%s\n\n%s\n", strings.TrimSpace(narrate.Text(b.m.Engine, b.m.Log())), narrate.Outcome(s))
	for _, fate := range s.Fates {
		fmt.Fprintf(&text, "%s: %s. %s\n", fate.Name, fateText(fate), tallyText(fate))
	}
	b.deps.Export(b.m.Record.Title(), text.String())
}

// parts writes the modifiers that count: "To hit +5, Flank +2".
func parts(modifiers []combat.Modifier) string {
	var words []string
	for _, m := range modifiers {
		if !m.Off {
			words = append(words, narrate.Modifier(m))
		}
	}
	return strings.Join(words, ", ")
}

// madeOf is the parts in brackets, unless there is only one.
func madeOf(modifiers []combat.Modifier) string {
	if text := parts(modifiers); len(modifiers) > 1 {
		return " (" + text + ")"
	}
	return ""
}

// withD20 writes a roll's total: "d20+d4+7".
func withD20(modifiers []combat.Modifier) string {
	total := combat.Total(modifiers)
	total.Terms = append([]dice.Term{{Count: 1, Sides: 20}}, total.Terms...)
	return total.String()
}
