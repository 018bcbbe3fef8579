package pursuit

import (
	"guildhall/core/guild/chase"
	"guildhall/ui/internal/kit"
)

func (p *Play) logged(i int) (entries []kit.LogEntry) {
	for _, e := range p.session.Log()[i] {
		entry := kit.LogEntry{Text: p.Describe(e), Detail: e.Sums()}
		switch e.Kind {
		case chase.NewRound, chase.Ended:
			entry.Heading = true
		case chase.NewTurn:
			entry.Tone = kit.Brass
		case chase.Damaged, chase.Downed, chase.BeganDying, chase.Bled, chase.Died:
			entry.Tone = kit.Bad
		case chase.Ranged, chase.LostSight:
			entry.Tone = kit.Info
		case chase.Overridden, chase.Overruled:
			entry.Tone = kit.Warn
		default:
		}
		entries = append(entries, entry)
	}
	return entries
}
