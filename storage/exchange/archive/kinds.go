package archive

import (
	"encoding/json"
	"errors"
	"fmt"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/multi"
	"guildhall/core/record"
)

// kind knows how to read one kind of document, and its steps if it has a history.
type kind struct {
	blank     func() record.Document
	checkStep func(*Step) error
}

var kinds = index(
	document[campaign.Campaign](),
	document[campaign.Mission](),
	withHistory[campaign.ChaseRecord, chase.Command, chase.Event, chase.State](),
	document[hero.Hero](),
	document[hero.OwnTalent](),
	document[pregen.Archetype](),
	document[pregen.Species](),
	document[creature.Creature](),
	document[encounter.Encounter](),
	withHistory[fight.Record, combat.Command, combat.Event, combat.State](),
	document[multi.Character](),
	document[multi.Species](),
	document[multi.HouseRules](),
	withHistory[multi.Scenario, multi.Command, multi.Event, multi.State](),
)

func index(all ...kind) map[record.Kind]kind {
	byName := map[record.Kind]kind{}
	for _, k := range all {
		byName[k.blank().Kind()] = k
	}
	return byName
}

func document[T any, P record.Of[T]]() kind {
	return kind{blank: func() record.Document { return P(new(T)) }}
}

func withHistory[T, C, E, S any, P record.Of[T]]() kind {
	k := document[T, P]()
	k.checkStep = func(s *Step) error {
		return errors.Join(rewrite[C](&s.Command), rewrite[[]E](&s.Events), rewrite[S](&s.State))
	}
	return k
}

func rewrite[T any](text *json.RawMessage) (err error) {
	value := new(T)
	if err := json.Unmarshal(*text, value); err != nil {
		return err
	}
	if err := record.CheckLimits(value); err != nil {
		return err
	}
	*text, err = json.Marshal(value)
	return err
}

func (a *Archive) check() error {
	seen, notUpgraded := map[record.ID]bool{}, UpgradeMissions(a.Documents)
	for i := range a.Documents {
		d := &a.Documents[i]
		doc, err := d.read()
		if creatures, ok := doc.(interface{ CheckBehaviour() error }); ok && err == nil {
			err = creatures.CheckBehaviour()
		}
		if err == nil && notUpgraded[d.ID] != nil {
			err = withoutGoTypes(notUpgraded[d.ID])
		}
		if err == nil && seen[d.ID] {
			err = errors.New("its id is used twice")
		}
		if err != nil {
			return fmt.Errorf("document %d (%.40s %.60q): %w", i+1, d.Kind, d.Title, err)
		}
		seen[d.ID] = true
	}
	return nil
}

// Normalize checks that the document can be read, and rewrites its body and title as the library would store them.
func (d *Document) Normalize() error {
	_, err := d.read()
	return err
}

func (d *Document) read() (record.Document, error) {
	k, known := kinds[d.Kind]
	switch {
	case !known:
		return nil, errors.New("this version of Guildhall does not know that kind")
	case d.ID == "":
		return nil, errors.New("it has no id")
	case len(d.Body) == 0 || d.Body[0] != '{':
		return nil, errors.New("it has no body")
	}
	doc := k.blank()
	if err := json.Unmarshal(d.Body, doc); err != nil {
		return nil, withoutGoTypes(err)
	}
	if err := record.CheckLimits(doc); err != nil {
		return nil, err
	}
	doc.Head().ID = d.ID
	body, err := json.Marshal(doc)
	if err != nil {
		return nil, err
	}
	d.Body, d.Title = body, doc.Title()
	return doc, k.checkHistory(d.History)
}

func (k kind) checkHistory(h *History) error {
	switch {
	case h == nil:
		return nil
	case k.checkStep == nil:
		return errors.New("that kind has no history")
	case h.At < 0 || h.At >= len(h.Steps):
		return fmt.Errorf("its history has no step %d", h.At)
	}
	for n := range h.Steps {
		if err := k.checkStep(&h.Steps[n]); err != nil {
			return fmt.Errorf("step %d: %w", n, withoutGoTypes(err))
		}
	}
	return nil
}
