package tune

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/guild/tactics"
	"guildhall/core/record"
)

const giant, goblin = "Giant +6/12/12", "Goblin +3/14/8"

var (
	book    = guild.Rules(guild.GM)
	duelist = fighter(3, 2, guild.MediumMelee)
	squire  = fighter(-1, -1, guild.HeavyMelee)
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// fighter is a level 0 Hero with Attack +2, a melee modifier of +1 and one weapon.
func fighter(strength, endurance int, weapon guild.WeaponClass) hero.Hero {
	h := hero.Hero{Weapons: []hero.Weapon{{Class: weapon}}}
	h.Start.Stats[guild.Strength], h.Start.Stats[guild.Endurance] = strength, endurance
	h.Start.Skills[guild.AttackSkill], h.Start.Melee = 2, 1
	return h
}

func partyOf(r *guild.Ruleset, heroes ...hero.Hero) forecast.Party {
	for i := range heroes {
		heroes[i].ID = record.ID(fmt.Sprint("hero-", i))
	}
	return forecast.Party{Rules: r, Heroes: heroes}
}

func generated(size, level int) forecast.Party {
	return partyOf(book, pregen.Builtin().Party(book, size, level, 1)...)
}

func against(party forecast.Party, groups ...encounter.Group) *encounter.Encounter {
	e := &encounter.Encounter{Groups: groups}
	e.AddHeroes(party.Heroes...)
	return e
}

func foes(count int, shorthand string) encounter.Group {
	return encounter.NewGroup(book, new(must(creature.Parse(book, shorthand))), count)
}

func goblinMinions(heads int) encounter.Group {
	g := foes(1, goblin)
	g.Minions = heads
	return g
}

func named(count int, name string) encounter.Group {
	all := bestiary.All()
	i := slices.IndexFunc(all, func(c creature.Creature) bool { return c.Name == name })
	return encounter.NewGroup(book, &all[i], count)
}

func ask(party forecast.Party, e *encounter.Encounter, want forecast.Difficulty) Request {
	return Request{Party: party, Encounter: e, Want: want, Compendium: bestiary.All(),
		Options: forecast.Options{Seed: 1}}
}

func heads(e *encounter.Encounter, title string) (n int) {
	for _, g := range e.Groups {
		if !g.Ally && (title == "" || g.Title() == title) {
			n += g.Total()
		}
	}
	return n
}

// rerun applies each proposal, and checks it on a seed that the search never saw.
func rerun(t *testing.T, request Request, proposals []Proposal) {
	t.Helper()
	if len(proposals) == 0 {
		t.Errorf("nothing makes it %v", request.Want)
	}
	for _, p := range proposals {
		applied, opts := request.Encounter.Clone(), request.Options
		p.Apply(&applied)
		opts.Runs, opts.Seed = 1500, 99
		r, shown := must(request.Party.Forecast(t.Context(), opts, &applied)), p.Result
		easiest, hardest := r.Position(2)
		if shown.Difficulty() != request.Want || easiest.Rung() > request.Want || hardest.Rung() < request.Want ||
			math.Abs(r.Win.Value()-shown.Win.Value()) > 1.5*(r.Win.Margin()+shown.Win.Margin()) ||
			math.Abs(r.Toll-shown.Toll) > 3*(r.TollError+shown.TollError) ||
			math.Abs(r.Rounds-shown.Rounds) > 1.5*(r.RoundsMargin+shown.RoundsMargin) {
			t.Errorf("for %v, %q showed %+v and gives %+v", request.Want, p.Changes, shown.Odds, r.Odds)
		}
		if intended, ok := Intended(applied.Intended); !ok || intended != request.Want {
			t.Errorf("it is meant to be %q", applied.Intended)
		}
		if tokens, _, _ := (&variant{Encounter: applied}).crowd(); tokens > 12 {
			t.Errorf("%q has %d tokens", p.Changes, tokens)
		}
	}
}

func TestThereAreThreeWaysToEachRungThatAGMWouldRun(t *testing.T) {
	for name, c := range map[string]struct {
		party forecast.Party
		foes  []encounter.Group
		wants []forecast.Difficulty
	}{
		"shorthand foes": {partyOf(book, duelist, duelist, squire), []encounter.Group{foes(2, "Kobold +2/12/6")},
			forecast.AllDifficulties()[forecast.Standard:]},
		"too many": {partyOf(book, duelist, duelist, squire), []encounter.Group{foes(5, giant), goblinMinions(5)},
			forecast.AllDifficulties()[:forecast.Legendary]},
		"a lone boss and a strong party": {generated(4, 10), []encounter.Group{named(1, "Red Dragon")},
			[]forecast.Difficulty{forecast.Heroic}},
		"a lone boss and a weak party": {generated(4, 3), []encounter.Group{named(1, "Red Dragon")},
			[]forecast.Difficulty{forecast.Tricky}},
		"a swarm": {generated(4, 1), []encounter.Group{named(3, "Kobold Warren")},
			[]forecast.Difficulty{forecast.Hard}},
	} {
		t.Run(name, func(t *testing.T) {
			e := against(c.party, c.foes...)
			before := e.Clone()
			for _, want := range c.wants {
				request := ask(c.party, e, want)
				proposals := must(Propose(t.Context(), request))
				rerun(t, request, proposals)
				titles, shortest, longest := map[string]bool{}, math.Inf(1), 0.0
				for _, p := range proposals {
					titles[p.Title] = true
					shortest, longest = min(shortest, p.Result.Rounds), max(longest, p.Result.Rounds)
					if heads(&p.Encounter, "Red Dragon") != heads(e, "Red Dragon") ||
						heads(&p.Encounter, "") > heads(e, "")+8 {
						t.Errorf("no GM would run %q", p.Changes)
					}
				}
				if len(titles) < 3 || shortest > 7 || longest > 9 {
					t.Errorf("to %v: %v, of %.1f to %.1f rounds", want, titles, shortest, longest)
				}
			}
			if !reflect.DeepEqual(before, e.Clone()) {
				t.Error("tuning changed the encounter")
			}
		})
	}
}

func TestOneMoreGoblinIsOfferedWhenThatIsAllItTakes(t *testing.T) {
	// Exactly, the duelist beats one goblin 95.2% of the time, and two of them in the Heroic band.
	party := partyOf(book, duelist)
	request := ask(party, against(party, foes(1, goblin)), forecast.Heroic)
	request.Options.Tactics = tactics.Plain
	if !slices.ContainsFunc(must(Propose(t.Context(), request)), func(p Proposal) bool {
		return slices.Equal(p.Changes, []string{"Goblin: 1 more (2 in all)"})
	}) {
		t.Error("it is not offered")
	}
}

func TestTuningIsForThePartyAsItIs(t *testing.T) {
	hurt := duelist
	hurt.Wounds = 9
	party := partyOf(book, hurt)
	request := ask(party, against(party, foes(1, goblin)), forecast.Tricky)
	rerun(t, request, must(Propose(t.Context(), request)))
	// Exactly, she beats the goblin 95.2% of the time when rested.
	request.Options = forecast.Options{Tactics: tactics.Plain, Rested: true}
	if p := must(Propose(t.Context(), request))[0]; p.Result.Win.Value() > 0.95 && p.Result.Toll < 0.35 {
		t.Errorf("as if rested, %q gives %v", p.Changes, p.Result.Win)
	}
}

func TestAFightThatHasTheDifficultyIsLeftAlone(t *testing.T) {
	party := partyOf(book, duelist)
	_, err := Propose(t.Context(), ask(party, against(party, foes(4, giant)), forecast.Legendary))
	if !errors.Is(err, ErrAlready) {
		t.Error(err)
	}
}

func TestAUniqueCreatureIsNeverMultiplied(t *testing.T) {
	party, king := partyOf(book, duelist, duelist, squire), foes(1, "Snark +3/14/8")
	king.Creature.Unique = new(true)
	request := ask(party, against(party, king), forecast.Tricky)
	tuned := must(Propose(t.Context(), request))
	request.Encounter, request.Compendium = against(party), []creature.Creature{king.Creature}
	suggested := must(Suggest(t.Context(), request))
	if len(tuned) < 3 || len(suggested) == 0 {
		t.Fatalf("%d proposals and %d suggestions", len(tuned), len(suggested))
	}
	for _, p := range append(tuned, suggested...) {
		if heads(&p.Encounter, "Snark") != 1 || strings.Count(p.Encounter.Summary(), "Snark") != 1 {
			t.Errorf("%q has other than one of it", p.Changes)
		}
	}
}

func TestLockedFoesAndAlliesAreNeverTouched(t *testing.T) {
	party := partyOf(book, duelist, duelist, squire)
	locked, friend := named(2, "Goblin Scrapper"), foes(1, "Hound +2/12/6")
	locked.Locked, friend.Ally = true, true
	for _, request := range []Request{
		ask(party, against(party, locked, friend), forecast.Hard),
		ask(party, against(party, locked, friend, foes(6, giant)), forecast.Tricky),
	} {
		proposals := slices.Concat(must(Propose(t.Context(), request)), must(Suggest(t.Context(), request)))
		rerun(t, request, proposals)
		for _, p := range proposals {
			if !reflect.DeepEqual(p.Encounter.Groups[:2], []encounter.Group{locked, friend}) ||
				heads(&p.Encounter, "Goblin Scrapper") != 2 {
				t.Errorf("%q touches them", p.Changes)
			}
		}
	}
}

func TestTheAnswerDependsOnTheSeedAlone(t *testing.T) {
	party := partyOf(book, duelist, squire)
	for _, search := range []func(context.Context, Request) ([]Proposal, error){Propose, Suggest} {
		var answers [2]string
		for i, workers := range []int{1, 3} {
			request := ask(party, against(party, foes(1, goblin)), forecast.Hard)
			request.Options.Workers = workers
			for _, p := range must(search(t.Context(), request)) {
				answers[i] += fmt.Sprintln(p.Title, p.Changes, p.Result.Odds)
			}
		}
		if answers[0] == "" || answers[0] != answers[1] {
			t.Errorf("one worker gives\n%sand three\n%s", answers[0], answers[1])
		}
	}
}

func TestASearchTellsOfItsProgressAndCanBeCancelled(t *testing.T) {
	party := partyOf(book, duelist, squire)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var shares []float64
	request := ask(party, against(party, foes(1, goblin)), forecast.Hard)
	request.Progress = func(share float64) {
		if shares = append(shares, share); share > 0.3 {
			cancel()
		}
	}
	_, err := Propose(ctx, request)
	if !errors.Is(err, context.Canceled) || len(shares) < 3 || !slices.IsSorted(shares) || slices.Max(shares) > 0.6 {
		t.Errorf("%v, after %v", err, shares)
	}
}

func TestDriftIsToldOnlyOnceItIsClear(t *testing.T) {
	wins := func(times, of int) forecast.Odds { return forecast.Odds{Win: forecast.Chance{Times: times, Of: of}} }
	// Tricky is from 85% to 95%.
	for odds, want := range map[forecast.Odds]int{
		wins(90, 100): 0, wins(80, 100): 0, wins(8400, 10000): 0, wins(8000, 10000): 1, wins(55, 100): 2,
		wins(1000, 1000): -2,
	} {
		if got := Drift("Tricky", odds); got != want {
			t.Errorf("%v drifts by %d, not %d", odds.Win, got, want)
		}
	}
	if Drift("Spicy", wins(0, 100)) != 0 || Drift("", wins(0, 100)) != 0 {
		t.Error("what has no difficulty drifts")
	}
}
