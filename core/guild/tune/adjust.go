package tune

import (
	"context"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
)

// Adjust is Propose, until the command line has moved to that.
func Adjust(
	ctx context.Context, party forecast.Party, e *encounter.Encounter, want forecast.Difficulty, opts forecast.Options,
) ([]Proposal, error) {
	return Propose(ctx, Request{Party: party, Encounter: e, Want: want, Options: opts})
}
