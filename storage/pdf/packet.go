package pdf

import (
	"errors"
	"slices"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/pdf/layout"
)

// Packet is all that a game night needs, with contents. The players' copy has only the briefing and what is their own.
func (g Guild) Packet(m campaign.Mission) (Document, error) {
	heroes, err := g.partyHeroes()
	if err != nil {
		return Document{}, err
	}
	encounters, err := linked(g.Encounters, m.Encounters())
	if err != nil {
		return Document{}, err
	}
	b := &briefing{Guild: g, Mission: &m, npcs: map[record.ID]*creature.Creature{}}
	if b.progress, err = g.Progress(&m); err != nil {
		return Document{}, err
	}
	if g.Campaign != nil {
		if b.names, err = g.Names(g.Campaign); err != nil {
			return Document{}, err
		}
	}
	for _, npc := range b.cast() {
		found, err := linked(g.Creatures, []record.ID{npc.Creature})
		if err != nil {
			return Document{}, err
		}
		if len(found) > 0 {
			b.npcs[npc.Creature] = &found[0]
		}
	}
	var fights []chapter
	b.encounters = map[record.ID]*encounterPrint{}
	for i := range encounters {
		s, err := g.lineUp(&encounters[i])
		if err != nil {
			return Document{}, err
		}
		for _, h := range s.Fighting(s.heroes) {
			if !slices.ContainsFunc(heroes, func(have hero.Hero) bool { return have.ID == h.ID }) {
				heroes = append(heroes, *h) // a guest
			}
		}
		b.encounters[s.ID] = s
		s.number, s.of = i+1, len(encounters)
		fights = append(fights, s.chapters()...)
	}
	for _, id := range b.progress.Ahead {
		if s := b.encounters[id]; s != nil && s.HasFoes() {
			b.fights = append(b.fights, s)
		}
	}
	b.party = heroes

	d := Document{title: m.Title(), chapters: b.chapters(), contents: b.cover}
	if len(heroes) > 0 {
		d.chapters = append(d.chapters, g.party(heroes))
	}
	d.chapters = append(d.chapters, fights...)
	track := g.chaseTrack().forGM() // it would tell the players that a chase is coming
	track.extra = len(m.Chases()) == 0
	d.chapters = append(d.chapters, track)
	if len(heroes) > 0 {
		d.chapters = append(d.chapters, g.heroSheets(heroes).bookmarked(string(heroSheetsPart)))
	}
	d.chapters = slices.Concat(d.chapters, g.talentCards(heroes), g.garage(heroes, true))
	return d, nil
}

// partyHeroes are the campaign's living Heroes who are coming tonight.
func (g Guild) partyHeroes() ([]hero.Hero, error) {
	if g.Campaign == nil {
		return nil, nil
	}
	heroes, err := linked(g.Heroes, g.Campaign.Coming())
	return slices.DeleteFunc(heroes, func(h hero.Hero) bool { return h.Dead || h.Draft != nil }), err
}

// linked reads documents, skipping those that have been deleted.
func linked[T any](shelf record.Shelf[T], ids []record.ID) ([]T, error) {
	var docs []T
	for _, id := range ids {
		if id == "" {
			continue
		}
		doc, err := shelf.Get(id)
		if errors.Is(err, record.ErrNotFound) {
			continue
		}
		if err != nil {
			return nil, err
		}
		docs = append(docs, doc)
	}
	return docs, nil
}

func (b *briefing) cover(j printRun, marks []*layout.Mark) layout.Section {
	var name string
	if b.Campaign != nil {
		name = b.Campaign.Title()
	}
	whose, style := "For the GM's eyes only", layout.Display.Size(32)
	if j.ForPlayers {
		whose = "The players' packet"
	}
	if len([]rune(b.Title())) > 60 {
		style = layout.Display.Size(20)
	}
	var odds layout.Block
	middle, radius := 88.0, 52.0
	if !j.ForPlayers && len(b.fights) > 0 {
		odds, middle, radius = b.forecast(j.ctx), 34, 32 // a smaller emblem leaves room for the odds
	}
	emblem := layout.Drawing{Height: middle + radius + 10, Paint: func(c layout.Canvas, width, _ float64) {
		c.Line(0, middle, width/2-radius-10, middle, layout.Pen{Line: layout.Brass})
		c.Line(width/2+radius+10, middle, width, middle, layout.Pen{Line: layout.Brass})
		c.D20(width/2, middle, radius)
	}}
	contents := headed("Contents", layout.Contents(marks...))
	return layout.Section{Foot: b.Title(), Body: layout.Stack{
		emblem,
		layout.Aligned(layout.Centre, layout.Spaced(4,
			layout.Label.Size(10).In(layout.Brass).Of(dotted(gameName, name)),
			style.Of(b.Title()), layout.Italic.Size(12).Of(whose))),
		layout.Gap(14), layout.DoubleRule(), layout.When(odds != nil, layout.Gap(10), odds), layout.Gap(22),
		layout.Row{Shares: []float64{1, 4, 1}, Blocks: []layout.Block{nil, contents, nil}},
	}}
}
