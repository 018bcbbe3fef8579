package tune

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/tactics"
)

// squares lists where everyone starts.
func squares(party forecast.Party, e *encounter.Encounter) (all []grid.Footprint) {
	for _, f := range e.Lineup(book, party.Heroes) {
		all = append(all, f.Stands())
	}
	return all
}

func TestNewcomersGetSquaresAndNobodyElseMoves(t *testing.T) {
	party := generated(4, 2)
	for i, kind := range []battlemap.Kind{battlemap.Dungeon, battlemap.Bridge, battlemap.Tavern} {
		// Nobody has been placed by hand, so everyone's square would follow from who else is there.
		e := against(party, named(1, "Ogre"), named(3, "Goblin Scrapper"), named(1, "Hedge Witch"))
		e.Groups[2].Locked, e.Map = true, battlemap.Generate(battlemap.Request{Kind: kind, Seed: uint64(i)})
		before := squares(party, e)
		s := newSearch(t.Context(), ask(party, e, forecast.Hard))
		start := s.original()
		for _, d := range []direction{easier, harder} {
			for _, w := range s.ways(start, &look{needs: d, odds: forecast.Odds{Rounds: 4}}) {
				v, l := start.clone(), w.levers[0]
				l.pull(v, int(d)*byDirection(d, l.mostHarder, l.mostEasier))
				tuned := s.finished(v)
				after := squares(party, &tuned)
				stayed := 0
				for n, f := range after {
					overlaps := func(other grid.Footprint) bool { return other.Distance(f) == 0 }
					if !e.Map.Fits(f) || slices.ContainsFunc(after[:n], overlaps) {
						t.Errorf("%v, %s: there is no room at %v", kind, w.title, f.At)
					}
					if slices.Contains(before, f) {
						stayed++
					}
				}
				want := min(len(before), len(after))
				if w.family == "start" || w.family == "swap" {
					want = len(party.Heroes) + 1
				}
				if stayed < want || !slices.Equal(after[:4], before[:4]) ||
					!slices.Contains(after, before[len(before)-1]) {
					t.Errorf("%v, %s: %v became %v", kind, w.title, before, after)
				}
			}
		}
	}
}

func TestASniperIsMovedToChangeTheOdds(t *testing.T) {
	party, sniper := partyOf(book, duelist, duelist), foes(1, "Sniper +5/12/10")
	listAttacks(&sniper.Creature)
	sniper.Creature.Attacks[0].Range, sniper.At = 240, []grid.Cell{{X: 14, Y: 2}}
	e := against(party, sniper)
	e.Map, e.Party[0].At, e.Party[1].At = must(grid.New(40, 5)), &grid.Cell{Y: 1}, &grid.Cell{Y: 3}
	request := ask(party, e, forecast.Tricky)
	request.Options.Tactics = tactics.Plain
	proposals := must(Propose(t.Context(), request))
	rerun(t, request, proposals)
	// Heroes with swords are shot at for as long as they have to run.
	if !slices.ContainsFunc(proposals, func(p Proposal) bool {
		return strings.Contains(p.Changes[0], "ft farther off") && p.Encounter.Groups[0].At[0].X > 14
	}) {
		t.Error("he is not moved back")
	}
}

func TestAFightInWhichNobodyMeetsIsNotTuned(t *testing.T) {
	party, far := partyOf(book, duelist), foes(1, goblin)
	far.At = []grid.Cell{{X: 4}}
	e := against(party, far)
	e.Name, e.Map, e.Party[0].At = "The Vault", must(grid.New(5, 3)), &grid.Cell{}
	e.Map.Paint(grid.Wall, grid.Rectangle(grid.Cell{X: 2}, grid.Cell{X: 2, Y: 2}, false)...)
	_, one := Propose(t.Context(), ask(party, e, forecast.Easy))
	_, night := Night(t.Context(), NightRequest{Party: party, Fights: []*encounter.Encounter{e}})
	for _, err := range []error{one, night} {
		if err == nil || !strings.Contains(err.Error(), "in The Vault the two sides cannot reach") {
			t.Error(err)
		}
	}
}

func TestTheLeaderToDefeatStaysTheSame(t *testing.T) {
	party := generated(4, 3)
	e := against(party, named(1, "Hedge Witch"), named(2, "Goblin Scrapper"))
	e.Objective.Goal = combat.DefeatLeader
	for _, p := range must(Propose(t.Context(), ask(party, e, forecast.Standard))) {
		tuned := e.Clone()
		if p.Apply(&tuned); tuned.Groups[tuned.Leader()].Title() != "Hedge Witch" {
			t.Errorf("%q changes who leads", p.Changes)
		}
	}
}

// BenchmarkTune has four Heroes of level 3 against six foes. Each search should take under 5 s on two cores.
func BenchmarkTune(b *testing.B) {
	party := generated(4, 3)
	for _, place := range []string{"NoMap", "Dungeon"} {
		e := against(party, foes(4, "Orc +5/13/20"), foes(2, "Ogre +6/14/25"))
		if place == "Dungeon" {
			e.UseMap(battlemap.Generate(battlemap.Request{Kind: battlemap.Dungeon, Seed: 1}), book, party.Heroes)
		}
		for _, want := range []forecast.Difficulty{forecast.Tricky, forecast.Legendary} {
			b.Run(place+"/"+want.String(), func(b *testing.B) {
				for b.Loop() {
					proposals, err := Propose(b.Context(), ask(party, e, want))
					if len(proposals) < 3 && !errors.Is(err, ErrAlready) {
						b.Fatalf("%d proposals: %v", len(proposals), err)
					}
				}
			})
		}
		b.Run(place+"/Suggest", func(b *testing.B) {
			for b.Loop() {
				if proposals, err := Suggest(b.Context(), ask(party, e, forecast.Hard)); len(proposals) == 0 {
					b.Fatal("nothing was found: ", err)
				}
			}
		})
	}
}
