package table

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/wording"
)

// topic groups the notes of a table, so that many of one topic cannot crowd out another's.
type topic int

const (
	assumption topic = iota
	passedOver
	leftOut // a column
	filledIn
	repeat
	namesake
	unknownTalent
	topicCount
)

const maxNotes = 50 // of one topic

type noteList struct {
	notes [topicCount][]string
	more  [topicCount]int
}

// add makes a note, unless the same one is there already.
func (n *noteList) add(t topic, format string, args ...any) {
	switch note := wording.Capital(fmt.Sprintf(format, args...)); {
	case slices.Contains(n.notes[t], note):
	case len(n.notes[t]) < maxNotes:
		n.notes[t] = append(n.notes[t], note)
	default:
		n.more[t]++
	}
}

func (n *noteList) all() (all []string) {
	for t, notes := range n.notes {
		if all = append(all, notes...); n.more[t] > 0 {
			all = append(all, fmt.Sprintf("There are %d more like that.", n.more[t]))
		}
	}
	return all
}

func uncapital(place string) string { return strings.ToLower(place[:1]) + place[1:] }
