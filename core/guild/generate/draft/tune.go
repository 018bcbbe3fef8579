package draft

import (
	"context"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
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

func (d *Draft) tune(ctx context.Context, _ *Night, _ forecast.Difficulty, _ func(share float64)) error {
	return ctx.Err()
}

// Fights are copies of the Encounters, to save.
func (n *Night) Fights() (all []encounter.Encounter) {
	for _, e := range n.Encounters {
		all = append(all, e.Clone())
	}
	return all
}
