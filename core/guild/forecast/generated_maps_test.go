package forecast

import (
	"reflect"
	"slices"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/grid"
)

// anyFightOn puts a generated party and three kinds of creature of about its tier on a map.
func anyFightOn(m *grid.Map, seed uint64) (Party, *encounter.Encounter) {
	roller := dice.NewRand(seed)
	tier := roller.Roll(len(book.Tiers))
	party := generated(4, book.Tiers[tier-1].Levels.High, seed)
	peers := slices.DeleteFunc(slices.Clone(bestiary.All()), func(c creature.Creature) bool {
		return c.Tier(book) != tier
	})
	e := party.against()
	for range 3 {
		e.Groups = append(e.Groups, encounter.NewGroup(book, &peers[roller.Roll(len(peers))-1], roller.Roll(2)))
	}
	e.UseMap(m, book, party.Heroes)
	return party, e
}

func TestSensibleFightsDoNotStallOnGeneratedMaps(t *testing.T) {
	const mapsOfAKind, runs = 3, 10
	for _, kind := range battlemap.Kinds() {
		for n := range uint64(mapsOfAKind) {
			seed := 100*uint64(kind) + n
			party, e := anyFightOn(battlemap.Generate(battlemap.Request{Kind: kind, Seed: seed}), seed)
			if r := must(party.Forecast(t.Context(), Options{Runs: runs, Workers: 1}, e)); r.Stalemate.Times > 0 {
				t.Errorf("%v %d, against %s: %d of %d fights stall", kind, seed, e.Summary(), r.Stalemate.Times, runs)
			}
		}
	}
}

func TestATrialIsTheSameWhateverWasPlayedBeforeAndWhenReplayed(t *testing.T) {
	const trials = 4
	for seed, kind := range battlemap.Kinds() {
		party, e := anyFightOn(battlemap.Generate(battlemap.Request{Kind: kind}), uint64(seed))
		plan := must(geared(party, 1, 1).Plan(Options{}, e))
		forward, backward := newWorker(plan), newWorker(plan)
		for trial := range trials {
			forward.play(trial)
			backward.play(trials - 1 - trial)
		}
		if !reflect.DeepEqual(forward.tally, backward.tally) {
			t.Errorf("on the %v, the order of the trials matters", kind)
		}
		s := plan.sample(trials - 1)
		for _, step := range []int{len(s.Steps) - 1, 0} {
			s.At(step)
		}
		end := s.At(len(s.Steps) - 1).State().Clone()
		if !reflect.DeepEqual(end.Fighters, forward.e.State().Clone().Fighters) {
			t.Errorf("on the %v against %s, the replay has another end", kind, e.Summary())
		}
	}
}
