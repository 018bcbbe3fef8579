package tune

import (
	"reflect"
	"slices"
	"testing"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/record"
)

func fightsOf(party forecast.Party, groups ...[]encounter.Group) (fights []*encounter.Encounter) {
	for i, foes := range groups {
		e := against(party, foes...)
		e.ID = record.ID(rune('a' + i))
		fights = append(fights, e)
	}
	return fights
}

// replay forecasts a tuned night on a seed that the search never saw.
func replay(t *testing.T, request NightRequest, p NightProposal) forecast.Result {
	var fights []*encounter.Encounter
	for _, e := range request.Fights {
		fights = append(fights, &p.Fights[slices.IndexFunc(p.Fights, func(f TunedFight) bool {
			return f.Encounter.ID == e.ID
		})].Encounter)
	}
	opts := request.Options
	opts.Runs, opts.Seed, opts.Mission = 3000, 99, true
	r := must(request.Party.Forecast(t.Context(), opts, fights...))
	if r.Difficulty() != request.Want || p.Result.Difficulty() != request.Want {
		t.Errorf("for %v it showed %v, and gives %v", request.Want, p.Result.Win, r.Win)
	}
	return r
}

func TestANightLandsOnItsRungAndBuildsToTheLast(t *testing.T) {
	party := generated(3, 1)
	// The hardest comes first, and the last is trivial.
	fights := fightsOf(party, []encounter.Group{named(3, "Ogre")}, []encounter.Group{named(4, "Goblin Scrapper")},
		[]encounter.Group{named(1, "Hedge Witch"), named(1, "Wolf")})
	before := fights[0].Clone()
	for _, want := range []forecast.Difficulty{forecast.Easy, forecast.Standard, forecast.Hard, forecast.Legendary} {
		request := NightRequest{Party: party, Fights: fights, Want: want, OnlyNumbers: true}
		p := must(Night(t.Context(), request))
		r := replay(t, request, p)
		last := r.Encounters[2]
		for i, f := range p.Fights {
			if e := r.Encounters[i]; e.Toll < 0.02 || i < 2 && e.Toll > last.Toll {
				t.Errorf("%v: fight %d has a toll of %s, and the last %s", want, i+1, e.TollText(), last.TollText())
			}
			if len(f.Encounter.Groups) != len(fights[i].Groups) {
				t.Errorf("%v: %q changes who is there", want, f.Changes)
			}
			alone := must(party.Forecast(t.Context(), forecast.Options{Runs: 1000, Seed: 5}, &f.Encounter))
			if f.Encounter.Intended == "" || Drift(f.Encounter.Intended, alone.Odds) != 0 {
				t.Errorf("%v: fight %d is meant to be %q, and is %v", want, i+1, f.Encounter.Intended,
					alone.Difficulty())
			}
		}
	}
	if !reflect.DeepEqual(before, fights[0].Clone()) {
		t.Error("tuning changed an encounter")
	}
}

func TestANightKeepsItsLocksAndTunesARepeatedFightOnce(t *testing.T) {
	party, locked := partyOf(book, duelist, duelist, duelist), foes(1, giant)
	locked.Locked = true
	fights := fightsOf(party, []encounter.Group{foes(4, goblin)}, []encounter.Group{locked, foes(3, goblin)})
	request := NightRequest{Party: party, Fights: []*encounter.Encounter{fights[0], fights[0], fights[1]},
		Want: forecast.Heroic}
	p := must(Night(t.Context(), request))
	if replay(t, request, p); len(p.Fights) != 2 || p.Fights[1].Place != 2 ||
		!reflect.DeepEqual(p.Fights[1].Encounter.Groups[0], locked) {
		t.Errorf("%+v", p.Fights)
	}

	// Tuned again, it needs nothing.
	request.Fights = []*encounter.Encounter{&p.Fights[0].Encounter, &p.Fights[0].Encounter, &p.Fights[1].Encounter}
	for _, f := range must(Night(t.Context(), request)).Fights {
		if len(f.Changes) > 0 {
			t.Errorf("it changes again: %q", f.Changes)
		}
	}
}

func TestANightOutOfReachEndsAsNearAsItCan(t *testing.T) {
	party, locked := partyOf(book, duelist), foes(5, giant)
	locked.Locked = true
	p := must(Night(t.Context(), NightRequest{Party: party, Fights: fightsOf(party, []encounter.Group{locked})}))
	if p.Result.Difficulty() != forecast.Legendary || len(p.Fights[0].Changes) > 0 {
		t.Errorf("%v, by %q", p.Result.Difficulty(), p.Fights[0].Changes)
	}
}
