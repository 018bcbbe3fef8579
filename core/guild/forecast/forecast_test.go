package forecast

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/tactics"
)

func TestTheLadder(t *testing.T) {
	for win, want := range map[float64]Difficulty{
		1: Easy, 0.99: Easy, 0.9899: Standard, 0.95: Standard, 0.9499: Tricky, 0.85: Tricky,
		0.8499: Hard, 0.7: Hard, 0.6999: Heroic, 0.5: Heroic, 0.4999: Legendary, 0: Legendary,
	} {
		if got := Rate(win, 0); got != want {
			t.Errorf("%v is %v, want %v", win, got, want)
		}
	}
}

func TestTheRungIsTheHarderOfWinAndToll(t *testing.T) {
	for toll, want := range map[float64]Difficulty{
		0: Easy, 0.1499: Easy, 0.15: Standard, 0.3499: Standard, 0.35: Tricky, 0.5499: Tricky,
		0.55: Hard, 0.6999: Hard, 0.7: Heroic, 0.8499: Heroic, 0.85: Legendary, 1: Legendary,
	} {
		sure, risky := Odds{Win: Chance{1, 1}, Toll: toll}, Odds{Win: Chance{8, 10}, Toll: toll}
		if at, _ := risky.Position(0); sure.Difficulty() != want || at.Rung() != max(want, Hard) {
			t.Errorf("a toll of %v is %v, and at %v when won 80%% of the time", toll, sure.Difficulty(), at)
		}
		if sure.Mission = true; sure.Difficulty() != Easy {
			t.Errorf("a mission that is always won is %v", sure.Difficulty())
		}
	}
}

func TestTheTollCountsOnlyTheHPThatThePartyBeganWith(t *testing.T) {
	hurt := duelist
	hurt.Wounds = 9 // of 12 HP
	for h, want := range map[*hero.Hero]float64{&duelist: 1, &hurt: 0.25} {
		party := partyOf(book, *h)
		r := must(party.Forecast(t.Context(), Options{Runs: 50}, party.against(foes(1, "Titan +30/40/9999"))))
		if r.Toll != want || r.Encounters[0].Toll != want {
			t.Errorf("a sure defeat has a toll of %v and %v, want %v", r.Toll, r.Encounters[0].Toll, want)
		}
	}
}

func TestAChanceNeverReadsAsMoreThanItIs(t *testing.T) {
	cases := map[int]string{0: "<0.1% ±0.1", 1: "<0.1% ±0.1", 5000: "50.0% ±1.0", 9499: "94.9% ±0.4",
		9999: "99.9% ±0.1", 10_000: ">99.9% ±0.1"}
	for times, want := range cases {
		if c := (Chance{times, 10_000}); c.String()+" "+c.MarginText() != want {
			t.Errorf("%d in 10,000 reads %v %s, want %s", times, c, c.MarginText(), want)
		}
	}
}

func TestASeedGivesOneAnswerWithAnyNumberOfWorkers(t *testing.T) {
	party, e := skirmish()
	run := func(seed uint64, workers int, progress func(Result) bool) Result {
		r := must(must(party.Plan(Options{Runs: 777, Seed: seed, Workers: workers}, e, e)).Run(t.Context(), progress))
		r.Options = Options{}
		return r
	}
	want := run(5, 1, nil)
	for _, workers := range []int{2, 3, 16} {
		if got := run(5, workers, func(Result) bool { return true }); !reflect.DeepEqual(got, want) {
			t.Errorf("%d workers give\n%+v\nand one gives\n%+v", workers, got, want)
		}
	}
	if reflect.DeepEqual(run(6, 1, nil), want) {
		t.Error("another seed gives the same answer")
	}
}

func TestAWarmedFightAllocatesNothing(t *testing.T) {
	party, e := skirmish()
	party = geared(party, 2, 2)
	e.Groups = append(e.Groups, goblinMinions(4))
	for _, style := range []tactics.Style{tactics.Sensible, tactics.Plain} {
		p := newWorker(must(party.Plan(Options{Tactics: style}, e, e)))
		playAll := func() {
			for trial := range 200 {
				p.play(trial)
			}
		}
		// The count includes the runtime's own rare allocations, which the average rounds away. Each run plays the
		// same fights, so one allocation in any of them still shows.
		if allocs := testing.AllocsPerRun(10, playAll); allocs != 0 {
			t.Errorf("%v tactics allocate %v times in 200 fights", style, allocs)
		}
	}
}

func TestTheSpreadsAddUp(t *testing.T) {
	party, e := skirmish()
	r := must(party.Forecast(t.Context(), Options{Runs: 500}, e))
	rounds := 0.0
	for n, chance := range r.ByRounds {
		rounds += float64(n) * chance
	}
	if math.Abs(rounds-r.Rounds) > 1e-9 || math.Abs(1-r.ByDown[0]-r.AnyDown.Value()) > 1e-9 {
		t.Errorf("the spreads give %v rounds and %v down, for %v and %v", rounds, 1-r.ByDown[0], r.Rounds, r.AnyDown)
	}
}

func TestStalematesAreCappedAndReported(t *testing.T) {
	party := generated(1, 10, 1)
	party.Heroes[0].Talents = nil
	party = giving(party, "ablative-armor")
	r := must(party.Forecast(t.Context(), Options{Runs: 20}, party.against(foes(1, "Glacier +0/10/1000000 1"))))
	if r.Stalemate.Times != 20 || r.Win.Times != 0 || r.Rounds != 100 ||
		!strings.Contains(r.StalemateText(), ">95% of the fights were still going after 100 rounds") {
		t.Errorf("%v stalemates, %v wins, %v rounds: %s", r.Stalemate, r.Win, r.Rounds, r.StalemateText())
	}
}

func TestTheDangerNamesTheHeroAndTheThreat(t *testing.T) {
	party := partyOf(book, duelist, squire)
	dragon := foes(1, "Wyrm +0/12/20")
	dragon.Creature.Abilities = []guild.Ability{{Name: "Fire", Damage: dice.D(1, 10), Area: guild.Cone}}
	r := must(party.Forecast(t.Context(), Options{Runs: 500}, party.against(dragon, foes(1, "Rat -5/5/1"))))
	if got := r.Danger(); !strings.HasPrefix(got, "Pell is in most danger") || !strings.Contains(got, "Wyrm's Fire") {
		t.Error(got)
	}
}

func TestThePartyLosesWhenNoHeroCanAttack(t *testing.T) {
	party, statue := partyOf(book, squire), foes(1, "Statue -20/10/1000 1")
	statue.Ally = true
	r := must(party.Forecast(t.Context(), Options{Tactics: tactics.Plain, Runs: 50},
		party.against(statue, foes(1, "Titan +30/40/900"))))
	if r.Win.Times > 0 || r.Rounds > 2 {
		t.Errorf("wins %v after %v rounds", r.Win, r.Rounds)
	}
}

func TestNothingToForecast(t *testing.T) {
	party := partyOf(book, duelist)
	if _, err := party.Plan(Options{}, party.against()); !errors.Is(err, ErrNoFoes) {
		t.Errorf("with no foes: %v", err)
	}
	if _, err := partyOf(book).Plan(Options{}, party.against(foes(1, giant))); !errors.Is(err, ErrNoHeroes) {
		t.Errorf("with no Heroes: %v", err)
	}
	if _, err := party.Plan(Options{Runs: MaxRuns + 1}, party.against(foes(1, giant))); err == nil {
		t.Error("too many runs were accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := party.Forecast(ctx, Options{Runs: MaxRuns}, party.against(foes(1, giant)))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
}

func TestAChainCarriesWoundsOn(t *testing.T) {
	party := partyOf(book, duelist)
	e := party.against(foes(1, goblin))
	r := must(must(party.Plan(Options{Tactics: tactics.Plain, Runs: 20_000}, e, e)).Run(t.Context(), nil))

	// Exactly: the second fight from each HP that the first can leave.
	want := 0.0
	for hp := 1; hp <= duelistPawn.hp; hp++ {
		wounded := duelistPawn
		wounded.hp = hp
		// Winning with at least hp left is winning with hp-1 fewer to lose.
		atLeast := func(hp int) float64 {
			frail := duelistPawn
			if frail.hp -= hp - 1; frail.hp < 1 {
				return 0
			}
			return solve(false, frail, goblinPawn)[0]
		}
		want += (atLeast(hp) - atLeast(hp+1)) * solve(false, wounded, goblinPawn)[0]
	}
	near(t, "both", r.Win, want)
	near(t, "the first", r.Encounters[0].Win, 0.9517)
	if r.Encounters[1].Win.Of != r.Encounters[0].Win.Times {
		t.Errorf("%d reached the second fight, and %d won the first", r.Encounters[1].Win.Of, r.Encounters[0].Win.Times)
	}
}

func TestAChainSharesEnergyAndHealsBetweenFights(t *testing.T) {
	party := giving(generated(1, 3, 1), "ferocious-attack", "heal")
	e := party.against(foes(2, "Ogre +6/12/20"))
	s := must(must(party.Plan(Options{}, e, e, e)).Watch(t.Context(), Won, 0))
	if left := s.Fights[0].End.Fighters[0].Energy; len(s.Fights) != 3 || left == 9 {
		t.Fatalf("%d fights, with %d Energy after the first", len(s.Fights), left)
	}
	for i, fight := range s.Fights[1:] {
		engine := must(combat.Resume(fight.Fight, &fight.Start))
		start := slices.IndexFunc(fight.Commands, func(c combat.Command) bool { return c.Kind == combat.Start })
		for _, c := range fight.Commands[:start] {
			must(engine.Apply(c))
		}
		if was, now := s.Fights[i].End.Fighters[0], engine.Fighter(1); was.HP != now.HP || was.Energy != now.Energy {
			t.Errorf("fight %d ends at %d HP and %d Energy, and the next starts at %d and %d",
				i+1, was.HP, was.Energy, now.HP, now.Energy)
		}
	}
}

func TestHeroesArePatchedBetweenFightsEvenIfAnAllyIsWorseOff(t *testing.T) {
	party, ally := geared(partyOf(book, duelist), 5, 0), foes(1, "Ox -9/1/200 1")
	ally.Ally = true
	e := party.against(ally, foes(1, goblin))
	p := newWorker(must(party.Plan(Options{}, e, e)))
	p.progress[0].latest = p.plan.members[0].start
	p.open(0)
	p.set(1, combat.FieldHP, 12, 2)
	p.set(2, combat.FieldHP, 200, 1)
	p.give(combat.Command{Kind: combat.Finish})
	// Out of a fight a patch heals 8, which is enough to pass half.
	if p.playOutsideTurns(); p.e.Fighter(1).HP != 10 || p.e.Fighter(1).Patches != 4 {
		t.Errorf("after the rest: %+v", p.e.Fighter(1))
	}
}

func TestAForecastFromARunningFight(t *testing.T) {
	foe := must(creature.Parse(book, giant))
	engine := must(combat.Begin(combat.Setup{Rules: book, Map: must(grid.New(40, 5)), Entrants: []combat.Entrant{
		{Block: duelist.StatBlock(book), Arrival: combat.Arrival{HP: new(5)}},
		{Block: foe.StatBlock(book), Arrival: combat.Arrival{Side: combat.Foes, HP: new(7)}}}}))
	must(engine.Apply(combat.Command{Kind: combat.Start, Dice: []int{20, 1}}))
	before := engine.State().Clone()
	noMap := plain
	noMap.NoMap = true
	r := must(must(FromFight(engine.Fight(), engine.State(), noMap)).Run(t.Context(), nil))
	x := &exact{pawns: []pawn{duelistPawn, giantPawn}, order: []int{0, 1}, known: map[standing][]odds{}}
	want := x.from(standing{5, 7}, 0)
	near(t, "win", r.Win, want[0])
	near(t, "any dead", r.AnyDead, want[2])
	if !reflect.DeepEqual(before, engine.State().Clone()) {
		t.Error("the forecast changed the fight")
	}
	must(engine.Apply(combat.Command{Kind: combat.Finish}))
	if _, err := FromFight(engine.Fight(), engine.State(), Options{}); !errors.Is(err, errOver) {
		t.Errorf("after the end: %v", err)
	}
}

// A forecast can be asked for at any step, even with a question waiting.
func TestEveryStepOfAFightCanBeForecast(t *testing.T) {
	party, e := skirmish()
	e.Groups = append(e.Groups, goblinMinions(3))
	e.Map = walledMap(20)
	plan, questions := must(geared(party, 2, 1).Plan(Options{}, e)), 0
	for trial := range 2 {
		fight := plan.sample(trial).Fights[0]
		engine := must(combat.Resume(fight.Fight, &fight.Start))
		for _, c := range fight.Commands {
			if engine.Outcome() == combat.Won {
				break
			}
			state := engine.State().Clone()
			questions += count(state.Pending.Question != combat.NoQuestion)
			r := must(must(FromFight(fight.Fight, &state, Options{Runs: 4, Workers: 1})).Run(t.Context(), nil))
			if r.Stalemate.Times > 0 {
				t.Fatalf("a stalemate before %+v", c)
			}
			must(engine.Apply(c))
		}
	}
	if questions == 0 {
		t.Error("no question was ever waiting")
	}
}

func TestWatchFindsTheEndingAskedFor(t *testing.T) {
	party := partyOf(book, duelist)
	plan := must(party.Plan(Options{Runs: 500}, party.against(foes(1, giant))))
	cases := map[Ending]string{Won: "The party wins", Lost: "The party loses", Deadly: "Brakka dies."}
	for ending, want := range cases {
		first := must(plan.Watch(t.Context(), ending, 0))
		next := must(plan.Watch(t.Context(), ending, first.Trial+1))
		if !strings.Contains(first.Outcome, want) || next.Trial <= first.Trial || len(first.Log) < 5 {
			t.Errorf("want %q: trials %d and %d, %q, %d lines",
				want, first.Trial, next.Trial, first.Outcome, len(first.Log))
		}
	}
	_, err := must(party.Plan(Options{Runs: 50}, party.against(foes(1, "Gnat -9/1/1 1")))).Watch(t.Context(), Lost, 0)
	if err == nil {
		t.Error("a gnat won")
	}
}
