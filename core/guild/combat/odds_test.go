package combat_test

import (
	"math"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
	"guildhall/core/guild/grid"
)

// playPlainly fights to the end, each attacking the standing enemy with the fewest HP, and counts the commands.
func playPlainly(t testing.TB, e *Engine) (commands int) {
	for c := (Command{Kind: Start}); ; commands++ {
		if _, err := e.Apply(c); err != nil {
			t.Fatalf("%s: %v", c.Kind, err)
		}
		s := e.State()
		switch {
		case s.Pending.Question.OffersAttack():
			c = Command{Kind: Accept, Target: s.Pending.Against}
			if c.Target == Nobody {
				c.Target = weakestEnemy(e, s.Pending.Who)
			}
		case s.Pending.Question != NoQuestion:
			c = Command{Kind: Accept}
		case e.Outcome() != Undecided:
			return commands + 1
		case e.CanAttack(s.Active):
			c = e.DefaultAttack(s.Active, weakestEnemy(e, s.Active))
		default:
			c = Command{Kind: EndTurn}
		}
	}
}

func weakestEnemy(e *Engine, of ID) (best ID) {
	for id := range e.IDs {
		if f := e.Fighter(id); f.Able() && f.Side != e.Fighter(of).Side &&
			(best == Nobody || f.HP < e.Fighter(best).HP) {
			best = id
		}
	}
	return best
}

// often checks how often something comes of a fight, to within four standard errors.
func often(t *testing.T, e *Engine, want float64, happens func() bool) {
	t.Helper()
	const trials = 100_000
	opening, count := e.State().Clone(), 0.0
	e.Quiet = true
	for trial := range uint64(trials) {
		e.Load(&opening)
		e.Reseed(dice.NewStream(1, trial))
		if happens() {
			count++
		}
	}
	if got := count / trials; math.Abs(got-want) > 4*math.Sqrt(want*(1-want)/trials) {
		t.Errorf("it happened with a chance of %.4f, want %.4f", got, want)
	}
}

func shorthand(number, defense, hp, die, heads int) Entrant {
	e := foe("Foe")
	e.Block.Initiative, e.Block.Defense, e.Block.MaxHP, e.Minions = number, defense, hp, heads
	e.Block.Attacks = []guild.Attack{{Name: "Attack", ToHit: number, Damage: dice.D(1, die)}}
	return e
}

func TestTheDuelistsExactOdds(t *testing.T) {
	duelist := hero("Brakka")
	duelist.Block.MaxHP, duelist.Block.Attacks[sword].ToHit = 12, 6
	for want, enemy := range map[float64]Entrant{
		0.5587: shorthand(6, 12, 12, 12, 0),
		0.9517: shorthand(3, 14, 8, 6, 0),
		0.8084: shorthand(3, 14, 8, 6, 4),
	} {
		e := prepare(t, Setup{Entrants: []Entrant{duelist, enemy}}).Engine
		often(t, e, want, func() bool {
			playPlainly(t, e)
			return e.Outcome() == Won
		})
	}
}

func TestR14ExactOddsOfAHeroLeftAlone(t *testing.T) {
	for _, c := range []struct {
		rules     *guild.Ruleset
		endurance int
		want      float64
	}{{book, 0, 0.8359}, {book, 2, 0.8893}, {web, 0, 0.9180}, {web, 2, 0.9557}} {
		dying := wounded(hero("Ada"), -1)
		dying.Block.Stats[guild.Endurance] = c.endurance
		e := prepare(t, Setup{Rules: c.rules, Entrants: []Entrant{dying}}).Engine
		often(t, e, c.want, func() bool {
			_, err := e.Apply(Command{Kind: Finish})
			return err == nil && e.Fighter(1).Status == InPlay
		})
	}
}

// skirmish is four Heroes with Talents at work against six foes.
func skirmish(t testing.TB) *Engine {
	orcs := foe("Orc")
	orcs.Count, orcs.Block.MaxHP = 6, 14
	e, err := Begin(Setup{Rules: book, Entrants: []Entrant{
		hero("Ada", "aim", "parry"), hero("Bo", "ferocious-attack", "counterstrike"),
		hero("Cy", "trip", "follow-on-attack"),
		hero("Di", "ablative-armor"), orcs}})
	if err != nil {
		t.Fatal(err)
	}
	for id := range ID(4) {
		if _, err := e.Apply(Command{Kind: UseTalent, Actor: id + 1, Talent: e.Talents(id + 1)[0].Ref}); err != nil {
			t.Fatal(err)
		}
	}
	return e
}

func TestAWarmedFightAllocatesNothing(t *testing.T) {
	for _, quiet := range []bool{true, false} {
		e := skirmish(t)
		e.Quiet = quiet
		opening := e.State().Clone()
		fights := func() {
			for trial := range uint64(200) {
				e.Load(&opening)
				e.Reseed(dice.NewStream(1, trial))
				playPlainly(t, e)
				if _, err := e.Apply(Command{Kind: Finish}); err != nil {
					t.Fatal(err)
				}
			}
		}
		if n := testing.AllocsPerRun(1, fights); n != 0 {
			t.Errorf("quiet %v: %v allocations in 200 fights", quiet, n)
		}
	}
}

// BenchmarkApply plays whole fights, with the cost of a simple player and of the reset included.
func BenchmarkApply(b *testing.B) {
	for _, mode := range []string{"quiet", "events"} {
		b.Run(mode, func(b *testing.B) {
			e := skirmish(b)
			e.Quiet = mode == "quiet"
			opening, commands := e.State().Clone(), 0
			b.ReportAllocs()
			for trial := uint64(0); b.Loop(); trial++ {
				e.Load(&opening)
				e.Reseed(dice.NewStream(1, trial))
				commands += playPlainly(b, e)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(commands), "ns/command")
			b.ReportMetric(float64(commands)/float64(b.N), "commands/fight")
		})
	}
}

// BenchmarkCrowdedMap is the engine's share of a drag and of a saved step, among 200 tokens on 60 by 60.
func BenchmarkCrowdedMap(b *testing.B) {
	m, _ := grid.New(60, 60)
	orcs := at(foe("Orc"), 30, 30)
	orcs.Count = 199
	e, err := Begin(Setup{Rules: book, Map: m, Entrants: []Entrant{at(hero("Ada"), 5, 30), orcs}})
	if err != nil {
		b.Fatal(err)
	}
	if _, err := e.Apply(Command{Kind: Start}); err != nil {
		b.Fatal(err)
	}
	b.Run("preview", func(b *testing.B) {
		for b.Loop() {
			e.PreviewMove(Command{Actor: 1, At: cell(55, 30)})
		}
	})
	b.Run("step", func(b *testing.B) {
		size := 0
		for b.Loop() {
			step, _ := e.Play(Command{Kind: EndTurn})
			size = len(text(b, step))
		}
		b.ReportMetric(float64(size), "bytes/step")
	})
}
