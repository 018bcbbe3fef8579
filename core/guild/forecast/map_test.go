package forecast

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/grid/gridtest"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/tactics"
)

// walledMap is rooms of 10 by 10 with a crate or two. Each wall has a gap and a shut door.
func walledMap(side int) *grid.Map {
	m := must(grid.New(side, side))
	m.LineOfSight = true
	for line := 10; line < side; line += 10 {
		for i := range side {
			barrier := grid.ThinWall
			switch i % 10 {
			case 2, 3:
				continue
			case 7:
				barrier = grid.ShutDoor
			}
			m.SetBarrier(barrier, grid.Edge{At: grid.Cell{X: line, Y: i}, Side: grid.Left},
				grid.Edge{At: grid.Cell{X: i, Y: line}, Side: grid.Top})
		}
	}
	for _, c := range m.Cells() {
		if c.X%10 == 5 && c.Y%10 == 4 {
			m.Paint(grid.Wall, c)
			m.Paint(grid.Cover, c.Add(-2, 4), c.Add(2, -3))
		}
	}
	return m
}

// skirmishOnAMap starts the two sides two rooms apart.
func skirmishOnAMap() (Party, *encounter.Encounter) {
	party, e := skirmish()
	e.Map = walledMap(30)
	stand(e, grid.Cell{X: 6, Y: 15}, grid.Cell{X: 7, Y: 16}, grid.Cell{X: 6, Y: 17}, grid.Cell{X: 5, Y: 16},
		grid.Cell{X: 21, Y: 12}, grid.Cell{X: 21, Y: 17}, grid.Cell{X: 22, Y: 15}, grid.Cell{X: 22, Y: 18},
		grid.Cell{X: 24, Y: 12}, grid.Cell{X: 25, Y: 17})
	return party, e
}

// stand gives squares to the Heroes and then to the foes.
func stand(e *encounter.Encounter, squares ...grid.Cell) {
	for i := range e.Party {
		e.Party[i].At, squares = &squares[0], squares[1:]
	}
	for i := range e.Groups {
		n := e.Groups[i].Count
		e.Groups[i].At, squares = squares[:n], squares[n:]
	}
}

// duelOn has the duelist on A and a foe on B.
func duelOn(t *testing.T, foe string, rows ...string) (Party, *encounter.Encounter) {
	party := partyOf(book, duelist)
	e := party.against(foes(1, foe))
	m, at := gridtest.Sketch(t, rows...)
	e.Map = m
	stand(e, at['A'], at['B'])
	return party, e
}

func TestATrialOnAMapStartsAsTheBoardDoesEveryTime(t *testing.T) {
	party, e := duelOn(t, giant, "A .+. . B")
	_, opening, err := fight.Begin(book, e, party.Heroes, &campaign.Campaign{}, 1)
	if err != nil {
		t.Fatal(err)
	}
	w := newWorker(must(party.Plan(Options{}, e)))
	for trial := range 3 {
		if w.play(trial); w.e.State().Map.Equal(e.Map) {
			t.Fatal("nobody opened the door")
		}
		w.open(0)
		if s := w.e.State(); !s.Map.Equal(opening.State.Map) || s.Fighters[1].At != opening.State.Fighters[1].At {
			t.Fatalf("trial %d leaves its mark on the next", trial)
		}
	}
}

func TestASeedGivesOneAnswerOnAMapWithDoorsAndTraps(t *testing.T) {
	party, e := skirmishOnAMap()
	e.Map.SetHazards([]grid.Hazard{{Damage: must(dice.Parse("d6")), Hidden: true,
		Cells: grid.Rectangle(grid.Cell{X: 11, Y: 10}, grid.Cell{X: 11, Y: 19}, false)}})
	e.Groups[1] = foes(2, "Ogre +9/14/60")
	run := func(workers int, progress func(Result) bool) Result {
		r := must(must(party.Plan(Options{Runs: 60, Workers: workers}, e)).Run(t.Context(), progress))
		r.Options.Workers = 0
		return r
	}
	want := run(1, nil)
	if got := run(3, func(Result) bool { return true }); !reflect.DeepEqual(got, want) || len(want.Falls) == 0 {
		t.Errorf("one worker gives\n%+v\nand three\n%+v", want, got)
	}
}

func TestAFightInWhichNobodyCanReachAnyoneIsSoonAStalemate(t *testing.T) {
	party, e := duelOn(t, giant, "A . # . B")
	for _, style := range []tactics.Style{tactics.Sensible, tactics.Plain} {
		trials := must(party.Plan(Options{Tactics: style}, e)).Trials()
		if err := trials.PlayTo(t.Context(), 10); err != nil {
			t.Fatal(err)
		}
		r := trials.Result()
		if r.Stalemate.Times != 10 || r.Win.Times+r.Wipe.Times > 0 || trials.Commands() > 10*50 {
			t.Errorf("%v: %d stalemates in %d commands", style, r.Stalemate.Times, trials.Commands())
		}
	}
	e.Objective = encounter.Objective{Goal: combat.HoldOut, Rounds: 20}
	if r := must(party.Forecast(t.Context(), Options{Runs: 10}, e)); r.Win.Times != 10 || r.Rounds != 20 {
		t.Errorf("behind a wall she holds out %v of the time, for %v rounds", r.Win, r.Rounds)
	}
}

func TestTheMapCanBeIgnored(t *testing.T) {
	party, e := duelOn(t, giant, "A . # . B")
	opts := plain
	opts.NoMap = true
	r := must(party.Forecast(t.Context(), opts, e))
	if near(t, "win", r.Win, 0.5587); r.OnMap || r.Falls != nil || !strings.Contains(r.Assumptions[0], "no map") {
		t.Errorf("it was played %s", r.MapText())
	}
}

func TestHeroesPutInOthersPlacesStartOnTheirSquares(t *testing.T) {
	party, e := duelOn(t, giant, "A B . . . . . . . . . . . . . . . . . . . . . . . . .")
	e.Party[0].At, e.Groups[0].At[0] = &grid.Cell{X: 20}, grid.Cell{X: 21}
	party.Replace([]hero.Hero{squire}, e)
	if r := must(party.Forecast(t.Context(), plain, e)); len(r.Falls) != 1 || r.Falls[0].At != (grid.Cell{X: 20}) {
		t.Errorf("the squire falls on %v", r.Falls)
	}
}

func TestFallsAreCountedWhereTheyHappen(t *testing.T) {
	party, e := duelOn(t, giant, ". . A B")
	r := must(party.Forecast(t.Context(), plain, e))
	near(t, "win", r.Win, 0.5587)
	if want := []Fall{{grid.Cell{X: 2}, r.Wipe}}; !slices.Equal(r.Falls, want) {
		t.Errorf("falls are %v, want %v", r.Falls, want)
	}
}

func TestAHazardGetsTheBlameForItsDamage(t *testing.T) {
	party, e := duelOn(t, "Dummy -20/1/1 1", "A . . B")
	e.Map.SetHazards([]grid.Hazard{{Damage: must(dice.Parse("5")), Cells: []grid.Cell{{X: 1}}}})
	e.Groups[0].Entrance.When = combat.Asleep
	if h := must(party.Forecast(t.Context(), Options{Runs: 50}, e)).Heroes[0]; h.Threat != "hazardous ground" {
		t.Errorf("%+v", h)
	}
}

func TestTheFigureIfFoesGangUpIsThatOfAFocusedForecast(t *testing.T) {
	party, e := skirmish()
	e.Groups[1] = foes(3, "Ogre +8/14/40")
	r := must(must(party.Plan(Options{Runs: 500}, e)).Run(t.Context(), nil))
	focused := must(party.Forecast(t.Context(), Options{Runs: 500, Focus: true}, e))
	if r.WinIfFocused != focused.Win || r.Win == focused.Win {
		t.Errorf("wins %v, or %v if focused, want %v", r.Win, r.WinIfFocused, focused.Win)
	}
}

func TestOnlyEditsThatCanMatterChangeTheKey(t *testing.T) {
	door := grid.Edge{At: grid.Cell{X: 10, Y: 17}, Side: grid.Left}
	for name, c := range map[string]struct {
		edit    func(*encounter.Encounter)
		matters bool
	}{
		"a label":   {func(e *encounter.Encounter) { e.Map.Labels = []grid.Text{{Text: "Hall"}} }, false},
		"a note":    {func(e *encounter.Encounter) { e.Map.Notes = []grid.Text{{Text: "Loot"}} }, false},
		"a surface": {func(e *encounter.Encounter) { e.Map.SetSurface(grid.Grass, door.At) }, false},
		"a lock":    {func(e *encounter.Encounter) { e.Groups[0].Locked, e.Intended = true, "Hard" }, false},
		"a door":    {func(e *encounter.Encounter) { e.Map.SetBarrier(grid.OpenedDoor, door) }, true},
		"a pit":     {func(e *encounter.Encounter) { e.Map.Paint(grid.Pit, door.At) }, true},
		"a square":  {func(e *encounter.Encounter) { e.Groups[0].At[0].Y++ }, true},
		"a goal":    {func(e *encounter.Encounter) { e.SetGoal(combat.HoldOut) }, true},
	} {
		party, e := skirmishOnAMap()
		before := party.Key(Options{}, e)
		if c.edit(e); (party.Key(Options{}, e) != before) != c.matters {
			t.Errorf("%s matters: %v", name, !c.matters)
		}
	}
}

func TestAReplayShowsTheTrialThatWasCounted(t *testing.T) {
	party, e := skirmishOnAMap()
	plan := must(geared(party, 1, 1).Plan(Options{}, e))
	for trial := range 3 {
		w, s := newWorker(plan), plan.sample(trial)
		w.play(trial)
		end := s.At(len(s.Steps) - 1).State().Clone()
		if !reflect.DeepEqual(end.Fighters, w.e.State().Clone().Fighters) {
			t.Fatalf("trial %d is replayed with another end", trial)
		}
		walks, attacks := 0, 0
		for i := len(s.Steps) - 1; i > 0; i-- { // backward, as the slider can go
			step := s.Steps[i]
			if step.Actor != combat.Nobody && s.At(i-1).Fighter(step.Actor).At != step.From {
				t.Fatalf("step %d does not begin where the last ended", i)
			}
			walks, attacks = walks+count(len(step.Path) > 0), attacks+count(len(step.Targets) > 0)
		}
		if walks == 0 || attacks == 0 {
			t.Errorf("%d walks and %d attacks are shown", walks, attacks)
		}
	}
}
