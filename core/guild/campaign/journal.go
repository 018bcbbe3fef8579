package campaign

import (
	"slices"
	"strings"

	"guildhall/core/prose"
	"guildhall/core/record"
)

// LineKey names a line of the journal. Keys start at 1 and are never reused.
type LineKey int

// Event is the kind of thing that a line of the journal tells of.
type Event string

// The events. A note is the GM's own, and the others are written as they happen.
const (
	Noted         Event = "note"
	SceneBegan    Event = "scene"
	CheckRolled   Event = "check"
	NPCMet        Event = "npc"
	ClueFound     Event = "clue"
	Fought        Event = "fight"
	Chased        Event = "chase"
	HeroFell      Event = "fall"
	Healed        Event = "healing"
	TalentUsed    Event = "talent"
	Paid          Event = "purchase"
	TreasureFound Event = "treasure"
	StandingMoved Event = "standing"
	NightClosed   Event = "awards"
)

// Line is one thing that happened. The players may read only the Words of a line that is not Private.
type Line struct {
	Key   LineKey `json:"key"`
	Night int     `json:"night"`
	Event Event   `json:"event"`
	// Text is Markdown. If Who is set, it goes on from the name of that Hero.
	Who  record.ID `json:"who,omitempty"`
	Text string    `json:"text"`
	// Detail is plain text for the GM alone: a scene's title, or the figures of a roll.
	Detail  string `json:"detail,omitempty"`
	Private bool   `json:"private,omitempty"`

	Mission record.ID `json:"mission,omitempty"`
	Scene   Key       `json:"scene,omitempty"`
	// About is the NPCs and places that had a part in it, whether or not it names them.
	About []record.ID `json:"about,omitempty"`
	// Play is the fight or chase that it came from, and Thing the clue or timeline that it concerns.
	Play  record.ID `json:"play,omitempty"`
	Thing Key       `json:"thing,omitempty"`
	// Shift is how it moved the standing of the Guild and the Society.
	Shift Standing `json:"shift,omitzero"`
}

// Markdown is the whole of a line's text.
func (l Line) Markdown(names *prose.Names) string {
	if l.Who == "" {
		return l.Text
	}
	hero, known := names.Target(l.Who)
	if !known {
		return "A former Hero " + l.Text
	}
	// The name of a Hero may also be an NPC's, whom a link would mean.
	if link := prose.Link(hero.Name); slices.ContainsFunc(names.Mentions(link), isOf(l.Who)) {
		return link + " " + l.Text
	}
	return prose.Escape(hero.Name) + " " + l.Text
}

func isOf(id record.ID) func(prose.Mention) bool {
	return func(m prose.Mention) bool { return m.ID == id }
}

// Words is a line's text without its marks.
func (l Line) Words(names *prose.Names) string { return prose.Plain(l.Markdown(names), names) }

// LinePath stands for a line of the journal where an ID is wanted.
func LinePath(key LineKey) record.ID { return ScenePath(JournalPage, Key(key)) }

// JournalPage is what SplitScenePath gives for a LinePath in place of a mission.
const JournalPage record.ID = "journal"

// tell adds a line to tonight's journal, in the scene in play unless it names a mission of its own.
func (c *Campaign) tell(l Line) LineKey {
	c.LastLine++
	l.Key, l.Night = c.LastLine, c.Tonight()
	if l.Mission == "" || l.Mission == c.At.Mission {
		l.Mission, l.Scene = c.At.Mission, c.At.Scene
	}
	c.Journal = append(c.Journal, l)
	return l.Key
}

func (c *Campaign) untell(match func(Line) bool) { c.Journal = slices.DeleteFunc(c.Journal, match) }

// Line finds a line of the journal, or returns nil.
func (c *Campaign) Line(key LineKey) *Line {
	return find(c.Journal, func(l Line) bool { return l.Key == key })
}

// Lines lists what happened on a night, in order.
func (c *Campaign) Lines(night int) (lines []Line) {
	for _, l := range c.Journal {
		if l.Night == night {
			lines = append(lines, l)
		}
	}
	return lines
}

// Note adds the GM's own words to a night's journal.
func (c *Campaign) Note(night int, text string, private bool, names *prose.Names) {
	if text = strings.TrimSpace(text); text == "" {
		return
	}
	l := c.Line(c.tell(Line{Event: Noted, Text: text, Private: private}))
	if night >= 1 && night < l.Night {
		l.Night, l.Mission, l.Scene = night, c.Nights[night-1].Mission, 0
		slices.SortStableFunc(c.Journal, func(a, b Line) int { return a.Night - b.Night })
	}
	c.KeepLinks(names, text)
}

// Reword gives a line other words. With none, it is struck out.
func (c *Campaign) Reword(key LineKey, text string, names *prose.Names) {
	switch l, text := c.Line(key), strings.TrimSpace(text); {
	case l == nil || text == l.Markdown(names):
	case text == "":
		c.Strike(key)
	default:
		l.Who, l.Text = "", text
		c.KeepLinks(names, text)
	}
}

// Strike takes a line out of the journal. What it told of stays done.
func (c *Campaign) Strike(key LineKey) { c.untell(func(l Line) bool { return l.Key == key }) }

// MoveLine swaps a line with the one of its night that is before it, or with a positive step, after it.
func (c *Campaign) MoveLine(key LineKey, step int) {
	from := slices.IndexFunc(c.Journal, func(l Line) bool { return l.Key == key })
	for to := from + step; from >= 0 && to >= 0 && to < len(c.Journal); to += step {
		if c.Journal[to].Night == c.Journal[from].Night {
			c.Journal[from], c.Journal[to] = c.Journal[to], c.Journal[from]
			return
		}
	}
}

// DateOf is the day that a night was played on, as 2006-01-02. It is empty if that is not known.
func (c *Campaign) DateOf(night int) string {
	if night >= 1 && night <= len(c.Nights) {
		return c.Nights[night-1].Date
	}
	return c.Date
}

// SetDate says what day a night was played on.
func (c *Campaign) SetDate(night int, date string) {
	if night >= 1 && night <= len(c.Nights) {
		c.Nights[night-1].Date = date
	} else {
		c.Date = date
	}
}
