package draft

import (
	"context"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/tune"
	"guildhall/core/record"
)

// Finish builds the draft, and tunes its fights as a night of some difficulty. progress may be nil.
func (d *Draft) Finish(
	ctx context.Context, want forecast.Difficulty, newID func() record.ID, progress func(share float64),
) (*Night, error) {
	n, err := d.Build(newID)
	if err != nil {
		return nil, err
	}
	if err := d.tune(ctx, n, want, progress); err != nil {
		return nil, err
	}
	for _, e := range n.Encounters {
		if d.StandIns {
			e.Party = nil
		}
	}
	return n, nil
}

// tune changes only counts and numbers, since the story names every kind of foe.
func (d *Draft) tune(ctx context.Context, n *Night, want forecast.Difficulty, progress func(share float64)) error {
	tuned, err := tune.Night(ctx, tune.NightRequest{
		Party:  forecast.Party{Rules: d.Rules, Heroes: d.Heroes, Campaign: &d.Campaign.Campaign},
		Fights: n.Encounters, Want: want, OnlyNumbers: true, Options: forecast.Options{Seed: d.request.Seed},
		Progress: progress})
	if err != nil {
		return err
	}
	n.Mission.Intended = want.String()
	for i := range tuned.Fights {
		n.Encounters[i] = &tuned.Fights[i].Encounter
	}
	return nil
}

// Fights are copies of the Encounters, to save.
func (n *Night) Fights() (all []encounter.Encounter) {
	for _, e := range n.Encounters {
		all = append(all, e.Clone())
	}
	return all
}
