package draft

import (
	"fmt"
	"strings"

	"guildhall/core/guild/campaign"
	"guildhall/core/prose"
)

// Part names something in a draft that can be locked or rerolled.
type Part struct {
	Kind PartKind
	// Index says which person, scene or treasure.
	Index int
}

// PartKind is what a Part is.
type PartKind uint8

// The kinds. Rerolling the Story changes all the others.
const (
	Story PartKind = iota
	Title
	Timeline
	Person
	Scene
	Complication
	Treasure
	Callbacks
)

// Summary is a part as the GM reads it before keeping the draft.
type Summary struct {
	Part
	Label, Name string
	// Text is Markdown without links.
	Text   string
	Locked bool
	// Fixed is true of a fact that the GM has given, and of a story that a locked part holds in place.
	Fixed bool
}

func (d *Draft) parts() []Part {
	parts := []Part{{Kind: Story}, {Kind: Title}, {Kind: Timeline}}
	for i := range d.scenes {
		parts = append(parts, Part{Scene, i})
	}
	for p := range personCount {
		parts = append(parts, Part{Person, int(p)})
	}
	return append(parts, Part{Kind: Complication}, Part{Treasure, 0}, Part{Treasure, 1}, Part{Kind: Callbacks})
}

// belongsToStory is false of the parts that would fit any theme.
func (p Part) belongsToStory() bool {
	who := person(p.Index)
	return p.Kind != Callbacks && (p.Kind != Person || who == ally || who == witness || who == villain)
}

func (d *Draft) fixed(p Part) bool {
	switch p.Kind {
	case Story:
		for other, locked := range d.locked {
			if locked && other != p && other.belongsToStory() {
				return true
			}
		}
	case Timeline:
		return d.Campaign.Timeline(d.request.Timeline) != nil
	case Person:
		return person(p.Index) == villain && d.request.Villain != ""
	default:
	}
	return false
}

// Lock keeps a part as it is, and with it the story that it belongs to.
func (d *Draft) Lock(p Part, locked bool) { d.locked[p] = locked }

// Reroll draws a part again, unless it is locked or fixed.
func (d *Draft) Reroll(p Part) {
	if d.locked[p] || d.fixed(p) {
		return
	}
	if d.redraw(p); p.Kind == Story {
		for _, other := range d.parts()[1:] {
			if other.belongsToStory() {
				d.redraw(other)
			}
		}
	}
}

// RerollAll draws again all that is not locked. Those who have come back from earlier missions stay.
func (d *Draft) RerollAll() {
	for _, p := range d.parts() {
		held := d.locked[p] || p.Kind == Story && d.fixed(p) || p.Kind == Person && d.people[p.Index].ID != ""
		if !held {
			d.redraw(p)
		}
	}
}

func (d *Draft) redraw(p Part) {
	switch p.Kind {
	case Story:
		d.drawStory()
	case Title:
		d.drawTitle()
	case Timeline:
		d.drawTimeline()
	case Person:
		d.drawPerson(person(p.Index))
	case Scene:
		d.drawScene(p.Index)
	case Complication:
		d.complication = d.drawFrom(campaign.Complications, without(d.story.Complications, d.complication))
	case Treasure:
		d.finds[p.Index] = d.treasure(d.otherTreasure())
	case Callbacks:
		d.drawCallbacks()
	}
}

var personLabels = [personCount]string{"Patron", "Ally", "Witness", "Villain", "For the Society", "Also here"}

var sceneLabels = map[sceneKind]string{opening: "opening", meeting: "a meeting", parley: "the Society",
	skirmish: "a fight", twist: "the twist", finale: "the last fight"}

// Summaries lists the parts in the order that a GM would read them.
func (d *Draft) Summaries() (all []Summary) {
	w := d.writer(prose.Escape)
	for _, p := range d.parts() {
		s := Summary{Part: p, Locked: d.locked[p], Fixed: d.fixed(p)}
		switch p.Kind {
		case Story:
			s.Label, s.Name = "Story", d.story.Timeline.Setting
			s.Text = paragraphs(prose.Boxed(w.fill(d.story.Briefing)), w.secrets())
		case Title:
			s.Label, s.Name = "Title", d.title
		case Timeline:
			s.Label, s.Name = "Timeline", d.timeline
		case Person:
			npc := &d.people[p.Index]
			s.Label, s.Name = personLabels[p.Index], strings.TrimSuffix(npc.Name+" · "+npc.Role, " · ")
			s.Text = paragraphs(entry("Wants", w.about(npc, npc.Wants)), entry("Manner", literal(npc.Manner)),
				w.about(npc, npc.Notes))
		case Scene:
			slot := d.scenes[p.Index]
			s.Label, s.Name = fmt.Sprintf("Scene %d: %s", p.Index+1, sceneLabels[slot.kind]), slot.scene.Title
			s.Text = paragraphs(w.sceneText(p.Index), entry("Foes", strings.Join(d.foeNames(slot), ", ")))
		case Complication:
			s.Label, s.Name = "Complication", d.complication
		case Treasure:
			s.Label, s.Name, s.Text = "Treasure", d.finds[p.Index].Name, literal(d.finds[p.Index].Notes)
		case Callbacks:
			if s.Text = w.fill(paragraphs(d.contact, d.thread, d.monster, d.haven)); s.Text != "" {
				s.Label, s.Name = "From your campaign", "Contacts and unfinished business"
			}
		}
		if s.Name != "" {
			all = append(all, s)
		}
	}
	return all
}
