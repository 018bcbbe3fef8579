package library

import (
	"errors"
	"sync"

	"guildhall/core/find"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/multi"
	"guildhall/core/record"
)

// indexes keeps what Find has read of each kind of document.
type indexes struct {
	sync.Mutex
	byKind map[record.Kind]stampedIndex
}

type stampedIndex struct {
	find.Index
	stamp int64
}

// Indexes gives everything in the library for find.Search, the story first. It reads only the kinds of document that
// have changed since it was last asked.
func (l *Library) Indexes() (all []find.Index, err error) {
	l.indexes.Lock()
	defer l.indexes.Unlock()
	if l.indexes.byKind == nil {
		l.indexes.byKind = map[record.Kind]stampedIndex{}
	}
	add := func(kind record.Kind, read func() ([]find.Passage, error), alsoShows ...record.Kind) {
		var stamp int64
		for _, k := range append(alsoShows, kind) {
			one, unread := l.stamp(k)
			stamp, err = stamp+one, errors.Join(err, unread)
		}
		kept, known := l.indexes.byKind[kind]
		if !known || kept.stamp != stamp {
			passages, unread := read()
			if kept, err = (stampedIndex{find.NewIndex(passages), stamp}), errors.Join(err, unread); unread == nil {
				l.indexes.byKind[kind] = kept
			}
		}
		all = append(all, kept.Index)
	}
	// The story shows the present names of the Heroes and creatures that it links to.
	add(new(campaign.Campaign).Kind(), l.storyPassages, new(campaign.Mission).Kind(), new(hero.Hero).Kind(),
		creature.Kind)
	add(wholeDocuments(ShelfOf[hero.Hero](l)))
	add(wholeDocuments(ShelfOf[multi.Character](l)))
	add(wholeDocuments(ShelfOf[encounter.Encounter](l)))
	add(wholeDocuments[creature.Creature](Creatures(l)))
	add(wholeDocuments(ShelfOf[hero.OwnTalent](l)))
	add(wholeDocuments(ShelfOf[pregen.Archetype](l)))
	add(wholeDocuments(ShelfOf[pregen.Species](l)))
	add(wholeDocuments(ShelfOf[multi.Species](l)))
	// A step changes no stamp, so these are always read.
	plays, unread := l.playPassages(combat.Kind, new(chase.Chase).Kind(), new(multi.Scenario).Kind())
	return append(all, find.NewIndex(plays)), errors.Join(err, unread)
}

func wholeDocuments[T any, P record.Of[T]](
	shelf interface{ All() ([]T, error) },
) (record.Kind, func() ([]find.Passage, error)) {
	return P(new(T)).Kind(), func() (passages []find.Passage, err error) {
		docs, err := shelf.All()
		for i := range docs {
			passages = append(passages, find.Whole(P(&docs[i])))
		}
		return passages, err
	}
}

// playPassages has the name of each fight, chase and scenario, with what the GM has typed into its log. Their copies of
// the rules and stat blocks would match nearly anything.
func (l *Library) playPassages(kinds ...record.Kind) (passages []find.Passage, err error) {
	type note struct {
		id   record.ID
		text string
	}
	notes, err := collect(l, func(n *note) []any { return []any{&n.id, &n.text} }, `
		SELECT id, json_extract(command, '$.text') FROM steps JOIN journals USING (id)
		WHERE n <= at AND
			iif(instr(command, '"text":') AND json_valid(command), json_type(command, '$.text'), '') = 'text'
		ORDER BY id, n`)
	logs := map[record.ID]string{}
	for _, n := range notes {
		logs[n.id] += n.text + "\n"
	}
	for _, kind := range kinds {
		entries, unread := l.Entries(kind)
		err = errors.Join(err, unread)
		for _, e := range entries {
			passages = append(passages,
				find.Passage{Kind: string(kind), Title: e.Title, Document: e, At: e.ID, Text: logs[e.ID]})
		}
	}
	return passages, err
}

// storyPassages has the campaigns with their missions, and then any mission that is in none.
func (l *Library) storyPassages() (passages []find.Passage, err error) {
	campaigns, noCampaigns := FullCampaignsOf(l).All()
	missions, noMissions := ShelfOf[campaign.Mission](l).All()
	others, err := l.Mentionable()
	listed := map[record.ID]bool{}
	for _, c := range append(campaigns, campaign.FullCampaign{Prepared: missions}) {
		names := c.Names(others...)
		if c.ID != "" {
			passages = append(passages, c.Passages(names)...)
		}
		for _, m := range c.Prepared {
			if !listed[m.ID] {
				listed[m.ID], passages = true, append(passages, m.Passages(names)...)
			}
		}
	}
	return passages, errors.Join(noCampaigns, noMissions, err)
}
