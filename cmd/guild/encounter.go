package main

import (
	"cmp"
	"strings"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/library"
)

type listEncountersCmd struct {
	Search string `help:"Only those whose name or foes have these words." placeholder:"TEXT"`
}

type encounterReport struct {
	ID     record.ID `json:"id"`
	Name   string    `json:"name"`
	Foes   string    `json:"foes"`
	Heroes int       `json:"heroes"`
	Map    bool      `json:"map"`
}

func (c listEncountersCmd) Run(s *invocation) error {
	lib, err := s.library()
	if err != nil {
		return err
	}
	all, err := library.ShelfOf[encounter.Encounter](lib).All()
	if err != nil {
		return err
	}
	active, err := lib.Campaign()
	if err != nil {
		return err
	}
	heroes, err := library.ShelfOf[hero.Hero](lib).All()
	if err != nil {
		return err
	}
	found, lines := []encounterReport{}, []string{}
	for i := range all {
		if e := &all[i]; record.Matches(e.Title()+" "+e.Summary(), c.Search) {
			e.FollowParty(&active, heroes)
			found = append(found, encounterReport{e.ID, e.Title(), e.Summary(), len(e.Fighting(heroes)), e.Map != nil})
			lines = append(lines, e.Title()+": "+e.Summary())
		}
	}
	return report(s, found, cmp.Or(strings.Join(lines, "\n"), "No encounters found."))
}
