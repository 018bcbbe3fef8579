package campaign

import (
	"errors"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// firstShown is how many Heroes a page shows at first, so that a party of hundreds opens as quickly as any.
const firstShown = 12

// partyMember is a Hero of the party, with their numbers.
type partyMember struct {
	hero.Hero
	sheet hero.Sheet
	block guild.StatBlock
}

// member reads a Hero once for each page. It is nil for one in the trash or half made.
func (d *editor) member(id record.ID) *partyMember {
	m, read := d.members[id]
	if read {
		return m
	}
	h, err := d.Heroes.Get(id)
	if err == nil && h.Draft == nil {
		m = &partyMember{h, h.Sheet(d.rules), h.StatBlock(d.rules)}
	} else if !errors.Is(err, record.ErrNotFound) {
		d.host.Fail(err)
	}
	if d.members == nil {
		d.members = map[record.ID]*partyMember{}
	}
	d.members[id] = m
	return m
}

// first reads up to most of the party, in its order.
func (d *editor) first(most int) (party []*partyMember) {
	for _, id := range d.Doc().Party {
		if len(party) == most {
			break
		}
		if m := d.member(id); m != nil {
			party = append(party, m)
		}
	}
	return party
}

// shownHeroes is those of the party whom a page shows side by side. MoreHeroes goes under them.
func (d *editor) shownHeroes() []*partyMember { return d.first(firstShown + d.extraShown) }

// moreHeroes says how many Heroes ShownHeroes leaves out, and offers to show them.
func (d *editor) moreHeroes() fyne.CanvasObject {
	shown := firstShown + d.extraShown
	if len(d.first(shown+1)) <= shown {
		return kit.Column()
	}
	return kit.ShowMore(shown, len(d.roster()), "Heroes", func(upTo int) {
		d.extraShown = upTo - firstShown
		d.redraw()
	})
}

// living lists the Heroes of the party who can play and be paid.
func (d *editor) living() (ids []record.ID) {
	for _, m := range d.first(math.MaxInt) {
		if !m.Dead {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// coming lists the living who are at the table tonight.
func (d *editor) coming() []record.ID { return slices.DeleteFunc(d.living(), d.Doc().IsAway) }

// Names gives every Hero in the library by name, without reading them.
func (d *editor) Names() map[record.ID]string {
	if d.names == nil {
		entries, err := d.Entries(new(hero.Hero).Kind())
		d.host.Fail(err)
		d.names = make(map[record.ID]string, len(entries))
		for _, e := range entries {
			d.names[e.ID] = e.Title
		}
	}
	return d.names
}

// roster lists the party's Heroes that are in the library, without reading them.
func (d *editor) roster() (ids []record.ID) {
	for _, id := range d.Doc().Party {
		if _, ok := d.Names()[id]; ok {
			ids = append(ids, id)
		}
	}
	return ids
}

// Name is what to call a Hero. No Hero stands for the whole party.
func (d *editor) Name(id record.ID) string {
	if name, ok := d.Names()[id]; ok {
		return name
	}
	if id == "" {
		return "The party"
	}
	return "A deleted Hero"
}

func (d *editor) usualTN() int {
	var first *hero.Sheet
	if party := d.first(1); len(party) > 0 {
		first = &party[0].sheet
	}
	return campaign.UsualTN(d.rules, first)
}

// heroes reads those of some Heroes who are in the library.
func (d *editor) heroes(ids []record.ID) (heroes []*hero.Hero) {
	for _, id := range ids {
		if m := d.member(id); m != nil {
			heroes = append(heroes, &m.Hero)
		}
	}
	return heroes
}
