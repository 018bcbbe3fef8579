package campaign

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/prose"
	"guildhall/core/record"
)

// Standing is how the Guild and the Preservation Society are regarded by an NPC or in a timeline.
type Standing struct {
	Guild   int `json:"guild,omitempty"`
	Society int `json:"society,omitempty"`
}

// MaxStanding bounds a standing either way.
const MaxStanding = 3

// StandingText words one side's standing.
func StandingText(standing int) string {
	words := [...]string{"Hated", "Distrusted", "Doubted", "Neutral", "Liked", "Trusted", "Honored"}
	return words[min(max(standing, -MaxStanding), MaxStanding)+MaxStanding]
}

func (s Standing) plus(shift Standing) Standing {
	within := func(n int) int { return min(max(n, -MaxStanding), MaxStanding) }
	return Standing{within(s.Guild + shift.Guild), within(s.Society + shift.Society)}
}

// OfTheSociety reports whether a faction or a name is the Preservation Society's.
func OfTheSociety(name string) bool {
	name = strings.TrimPrefix(record.Fold(strings.TrimSpace(name)), "the ")
	return strings.HasPrefix(name, "society") || strings.Contains(name, "preservation society")
}

// History is the party's dealings with an NPC or a timeline, oldest first, and the standing that has come of them.
type History struct {
	Lines []Line
	Standing
}

// HistoryOf gathers the lines that an NPC or place had a part in or is named in. An NPC starts by trusting their own
// side, and thinks less of the Guild for each fight against the party.
func (c *Campaign) HistoryOf(id record.ID, names *prose.Names) (h History) {
	if npc := c.NPC(id); npc != nil && OfTheSociety(npc.Faction) {
		h.Standing = Standing{Guild: -1, Society: 2}
	} else if npc != nil && strings.TrimPrefix(record.Fold(npc.Faction), "the ") == "guild" {
		h.Standing = Standing{Guild: 2, Society: -1}
	}
	for _, l := range c.Journal {
		tookPart := slices.Contains(l.About, id)
		if !tookPart && !slices.ContainsFunc(names.Mentions(l.Text), isOf(id)) {
			continue
		}
		if h.Lines = append(h.Lines, l); tookPart && l.Event == StandingMoved {
			h.Standing = h.plus(l.Shift)
		} else if tookPart && l.Event == Fought {
			h.Standing = h.plus(Standing{Guild: -1})
		}
	}
	return h
}

// HistoryIn gathers the main events of the missions set in a timeline. The Guild rises there with each mission that
// is finished, and the Society with each fight that it wins.
func (d *FullCampaign) HistoryIn(timeline Key) (h History) {
	main := []Event{SceneBegan, NPCMet, Fought, Chased, HeroFell, TreasureFound, Noted}
	for _, l := range d.Journal {
		m := d.Mission(l.Mission)
		told := m != nil && m.Timeline == timeline && (slices.Contains(main, l.Event) || l.Shift != Standing{})
		if l.Event == StandingMoved {
			told = l.Thing == timeline
		}
		if told {
			h.Lines, h.Standing = append(h.Lines, l), h.plus(l.Shift)
		}
	}
	return h
}

// MoveStanding records the GM's word that an NPC, or with none a timeline, regards the two sides otherwise.
func (c *Campaign) MoveStanding(id record.ID, timeline Key, shift Standing) {
	l := Line{Event: StandingMoved, Private: true, Shift: shift}
	side, way := "The Guild", "rose"
	if shift.Guild == 0 {
		side = "The Society"
	}
	if shift.Guild+shift.Society < 0 {
		way = "fell"
	}
	if npc := c.NPC(id); npc != nil {
		l.Text, l.About = fmt.Sprintf("%s %s in the eyes of %s.", side, way, prose.Link(npc.Title())), []record.ID{id}
	} else if t := c.Timeline(timeline); t != nil {
		l.Text, l.Thing = fmt.Sprintf("%s %s in %s.", side, way, prose.Escape(t.Title())), timeline
	} else {
		return
	}
	// A step that takes back the one just made leaves no trace of either.
	if n := len(c.Journal); n > 0 {
		last := c.Journal[n-1]
		if last.Event == l.Event && last.Thing == l.Thing && slices.Equal(last.About, l.About) &&
			last.Night == c.Tonight() && last.Shift.plus(shift) == (Standing{}) {
			c.Strike(last.Key)
			return
		}
	}
	c.tell(l)
}

// OpenThreads lists the loose ends of the missions that have been played or begun.
func (d *FullCampaign) OpenThreads() (open []Thread) {
	for _, t := range d.Threads {
		if d.IsLeftOpen(t) || !t.Resolved && t.Mission == d.At.Mission {
			open = append(open, t)
		}
	}
	return open
}

// LeftOff is the last night that was played, or 0, with its mission and, unless that is over, the scene reached.
func (d *FullCampaign) LeftOff() (night int, m *Mission, s *Scene) {
	if night = len(d.Nights); night > 0 {
		m = d.Mission(d.Nights[night-1].Mission)
	}
	if d.Started() {
		night = d.Tonight()
	}
	if at := d.Mission(d.At.Mission); at != nil {
		return night, at, at.Scene(d.At.Scene)
	}
	return night, m, nil
}
