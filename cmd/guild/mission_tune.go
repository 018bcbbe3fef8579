package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/prep"
	"guildhall/core/guild/tune"
	"guildhall/core/record"
	"guildhall/storage/library"
)

type missionTuneCmd struct {
	Name       string              `arg:"" help:"The mission's name."`
	Difficulty forecast.Difficulty `required:"" help:"Of the whole night, from easy to legendary." placeholder:"D"`
	Absent     []string            `sep:"none" placeholder:"HERO" help:"A Hero of the party who is away."`
	Rested     bool                `help:"Start the Heroes with all their HP and Energy."`
	seedFlag
}

// missionTuneReport is the forecast of the mission as it has been saved.
type missionTuneReport struct {
	*forecastReport
	Changes []string `json:"changes"`
}

func (c missionTuneCmd) Run(s *invocation) error {
	m, err := named[campaign.Mission](s, c.Name)
	if err != nil {
		return err
	}
	night, err := s.nightOf(&m)
	if err != nil {
		return err
	}
	if len(night.Fights) == 0 {
		return errors.New("the mission has no fights still ahead")
	}
	for _, name := range c.Absent {
		if err := night.Party.LeaveOut(name); err != nil {
			return err
		}
	}
	compendium, err := library.Creatures(s.lib).All()
	if err != nil {
		return err
	}
	opts := forecast.Options{Rested: c.Rested, Seed: c.seed()}
	tuned, err := tune.Night(context.Background(), night.Tuning(c.Difficulty, compendium, opts))
	if err != nil {
		return err
	}
	if got := tuned.Result.Difficulty(); got != c.Difficulty {
		return fmt.Errorf("the nearest that tuning gets is %v, so nothing is saved; "+
			"unlock some foes, or change the fights", got)
	}
	if tuned.Result.WinIfFocused, err = winIfFocused(night, &tuned); err != nil {
		return err
	}
	m.Intended = c.Difficulty.String()
	docs, out := []record.Document{&m}, missionTuneReport{newForecastReport(&tuned.Result, night.Progress), []string{}}
	for i := range tuned.Fights {
		f := &tuned.Fights[i]
		docs = append(docs, &f.Encounter)
		for _, line := range f.Changes {
			out.Changes = append(out.Changes, f.Encounter.Title()+": "+line)
		}
	}
	if err := s.lib.Save(docs...); err != nil {
		return err
	}
	saved := "Its fights needed no change."
	if len(out.Changes) > 0 {
		saved = "Saved these changes:\n  " + strings.Join(out.Changes, "\n  ")
	}
	return report(s, out, saved+"\n\n"+strings.TrimSpace(out.text.String()))
}

// winIfFocused plays the tuned night again with the foes ganging up, which tuning has no need to.
func winIfFocused(night *prep.Night, tuned *tune.NightProposal) (forecast.Chance, error) {
	var fights []*encounter.Encounter
	for _, e := range night.Fights {
		i := slices.IndexFunc(tuned.Fights, func(f tune.TunedFight) bool { return f.Encounter.ID == e.ID })
		fights = append(fights, &tuned.Fights[i].Encounter)
	}
	opts := tuned.Result.Options
	opts.Focus = true
	r, err := night.Party.Forecast(context.Background(), opts, fights...)
	return r.Win, err
}

// nightOf reads what is left of a mission, for the party of its own campaign.
func (s *invocation) nightOf(m *campaign.Mission) (*prep.Night, error) {
	owner, rules, err := s.campaignOf(m)
	if err != nil {
		return nil, err
	}
	return prep.Read(prep.Sources{Rules: rules, Campaign: owner, Progress: s.lib.MissionProgress,
		Encounters: library.ShelfOf[encounter.Encounter](s.lib), Heroes: library.ShelfOf[hero.Hero](s.lib)}, m)
}
