package combat_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
	"guildhall/core/guild/grid"
)

func lurking(e Entrant) Entrant {
	e.Hidden = true
	return e
}

func invisible(e Entrant) Entrant {
	e.Block.Talents = known("invisibility")
	e.Block.Talents[0].Permanent = true
	return e
}

// playersSee checks the turn order on the players' screen, with a star for whose turn it is.
func (tb *testFight) playersSee(round int, want string) {
	tb.t.Helper()
	v := tb.PlayersView()
	var rows []string
	for _, f := range v.Figures {
		rows = append(rows, map[bool]string{true: "*"}[f.Active]+f.Name+"="+f.Mark)
	}
	if got := strings.Join(rows, ", "); got != want || v.Round != round {
		tb.t.Errorf("the players see round %d: %s; not round %d: %s", v.Round, got, round, want)
	}
}

func TestThePlayersSeeNoSecrets(t *testing.T) {
	m, _ := grid.New(10, 10)
	m.SetFog(true, *cell(8, 8), *cell(9, 9), *cell(3, 3), *cell(3, 4))
	m.Paint(grid.Door, *cell(9, 9))
	giant := at(foe("Giant"), 3, 3)
	giant.Block.Size = guild.Large
	tb := fightOf(t, Setup{Map: m, Entrants: []Entrant{
		at(hero("Ada"), 0, 0), at(wounded(foe("Orc"), 15), 5, 5), at(foe("Fogged"), 8, 8), giant}})
	tb.do(Command{Kind: Impose, Target: 2,
		Imposed: &Imposed{Condition: guild.CustomCondition, Name: "Secretly the prince"}})
	v := tb.PlayersView()
	tb.is("the fogged door", v.Map.At(*cell(9, 9)), grid.Open)
	tb.is("the figures", v.Figures, []Figure{
		{Name: "Ada", Mark: "Ad", HP: 30, MaxHP: 30, Active: true, Footprint: grid.Footprint{Side: 1}},
		{Name: "Orc", Mark: "Or", Side: Foes, Health: Bloodied, Footprint: grid.Footprint{At: *cell(5, 5), Side: 1}},
		{Name: "Giant", Mark: "Gi", Side: Foes, Footprint: grid.Footprint{At: *cell(3, 3), Side: 2}}})
}

func TestTheTurnOfSomeoneUnseenLooksLikeTheNextOne(t *testing.T) {
	tb := fight(t, lurking(foe("First")), hero("Ada"), invisible(foe("Middle")), foe("Orc"), lurking(foe("Last")))
	for turn, want := range []string{"*Ada=Ad, Orc=Or", "*Ada=Ad, Orc=Or", "Ada=Ad, *Orc=Or", "Ada=Ad, *Orc=Or",
		"*Ada=Ad, Orc=Or", "*Ada=Ad, Orc=Or", "*Ada=Ad, Orc=Or"} {
		tb.playersSee(1+turn/4, want)
		tb.do(Command{Kind: EndTurn})
	}
}

func TestFoesAreNumberedAsTheyAreFirstSeen(t *testing.T) {
	tb := fight(t, hero("Ada"), lurking(foe("Orca")), lurking(foe("Orc")), lurking(foe("Orc")), foe("Orc"))
	tb.playersSee(1, "*Ada=Ad, Orc=Or")
	tb.is("the GM's marks", tb.Marks(), []string{"Ad", "Oc", "Or2", "Or3", "Or"})
	before := tb.State().Clone()

	tb.do(Command{Kind: Reveal, Target: 4})
	tb.playersSee(1, "*Ada=Ad, Orc 2=Or2, Orc 1=Or1")
	tb.is("the GM's names", []string{tb.Name(3), tb.Name(4), tb.Name(5)}, []string{"Orc 3", "Orc 2", "Orc 1"})
	tb.do(Command{Kind: Hide, Target: 5})
	tb.do(tb.Reinforce(foe("Orc")), 1)
	tb.playersSee(1, "*Ada=Ad, Orc 2=Or2, Orc 3=Or3")

	tb.Load(&before)
	tb.playersSee(1, "*Ada=Ad, Orc=Or")
}

func TestNothingIsSeenUntilTheGMBegins(t *testing.T) {
	tb := prepare(t, Setup{Entrants: []Entrant{
		at(hero("Ada"), 0, 0), at(invisible(foe("Ghost")), 2, 2), at(foe("Ghoul"), 4, 4), at(foe("Ghoul"), 6, 6)}})
	tb.do(Command{Kind: Hide, Target: 3})
	tb.is("the view", tb.PlayersView(), View{})
	tb.do(Command{Kind: Show})
	tb.playersSee(0, "Ada=Ad, Ghoul=Gh")
}

func TestAFightStoredWithNoRecordOfWhoWasSeen(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Imp"), foe("Imp"), lurking(foe("Orc")), foe("Orc"))
	tb.do(Command{Kind: Leave, Target: 2, Status: Fled})
	old := tb.State().Clone()
	old.Shown = false
	for i, number := range []int{1, 1, 2, 1, 2} {
		old.Fighters[i].Seen, old.Fighters[i].Number = 0, number
	}
	tb.Load(&old)
	tb.playersSee(1, "*Ada=Ad, Imp 2=Im2, Orc=Or")
	tb.is("the GM's name for the orc in sight", tb.Name(5), "Orc 1")
}

func TestAWallAppearsWithItsMaker(t *testing.T) {
	tb := fight(t, at(lurking(foe("Mage", "create-wall")), 0, 0), at(hero("Ada"), 9, 9))
	before, wall := tb.PlayersView(), tb.Talents(1)
	i := slices.IndexFunc(wall, func(o TalentOption) bool { return o.Talent.ID == "create-wall" })
	if _, err := tb.Play(Command{Kind: UseTalent, Talent: wall[i].Ref, Cells: []grid.Cell{{X: 3, Y: 3}}}); err != nil {
		t.Fatal(err)
	}
	tb.is("the view", tb.PlayersView(), before)
	tb.do(Command{Kind: Reveal, Target: 1})
	tb.is("the wall", tb.PlayersView().Map.At(*cell(3, 3)), grid.Cover)
}

// twins are one fight played twice: plain, and with foes whom the players never see. Those in sight keep to the top
// rows of the map and the unseen to the bottom ones, so that nobody bumps into them.
type twins struct {
	monkey
	t           *testing.T
	plain, with *Engine
	// ids has the ID in with of each combatant of plain, and unseen the rest.
	ids, unseen []ID
	fogged      map[ID]bool
}

const twinsFogFrom = 16

func (w *twins) anyFoe() Entrant {
	return pick(w.monkey, foe("Goblin"), foe("Goblin"), foe("Golem"), foe("Gorgon"), foe("Adder"), minions(1+w.IntN(4)))
}

func (w *twins) square(fromRow int) grid.Cell { return grid.Cell{X: w.IntN(8), Y: fromRow + w.IntN(4)} }

func (w *twins) play(e *Engine, c Command) {
	w.t.Helper()
	if _, err := e.Play(c); err != nil {
		w.t.Fatalf("%s: %v", text(w.t, c), err)
	}
}

func (w *twins) join(e Entrant) {
	e.At = []grid.Cell{w.square(0)}
	w.both(func(in *Engine, _ func(ID) ID) Command { return in.Reinforce(e) })
	w.ids = append(w.ids, ID(len(w.with.State().Fighters)))
}

func (w *twins) joinUnseen() {
	e, id := w.anyFoe(), ID(len(w.with.State().Fighters)+1)
	switch e.At = []grid.Cell{w.square(11)}; {
	case w.with.State().Map != nil && w.oneIn(2):
		e.At, w.fogged[id] = []grid.Cell{w.square(twinsFogFrom + 3)}, true
	case e.Minions == 0 && w.oneIn(2):
		e = invisible(e)
	default:
		e = lurking(e)
	}
	w.play(w.with, w.with.Reinforce(e))
	w.unseen = append(w.unseen, id)
}

// both gives each twin the same command and the same dice.
func (w *twins) both(command func(in *Engine, id func(ID) ID) Command) {
	seed := w.Uint64()
	w.plain.Reseed(dice.NewRand(seed))
	w.with.Reseed(dice.NewRand(seed))
	if _, err := w.plain.Play(command(w.plain, func(id ID) ID { return id })); err == nil {
		w.play(w.with, command(w.with, func(id ID) ID { return w.ids[id-1] }))
	}
}

// start has the same faces thrown for those in sight. Few faces make for many ties.
func (w *twins) start() {
	faces := map[ID]int{}
	for id := range w.with.IDs {
		faces[id] = 1 + w.IntN(3)
	}
	for _, e := range []*Engine{w.plain, w.with} {
		c := Command{Kind: Start}
		for die, more, _ := e.NextDie(c); more; die, more, _ = e.NextDie(c) {
			if e == w.plain {
				die.Who = w.ids[die.Who-1]
			}
			c.Dice = append(c.Dice, faces[die.Who])
		}
		w.play(e, c)
	}
}

// seenMove is anything that those in sight do, or that the GM does to them.
func (w *twins) seenMove() {
	if w.oneIn(25) {
		w.join(w.anyFoe())
		return
	}
	kind := pick(w.monkey, EndTurn, EndTurn, EndTurn, EndTurn, Attack, Attack, Damage, Heal, Impose, Place, Hold)
	c := Command{Kind: kind, Target: ID(1 + w.IntN(len(w.ids))), Amount: w.IntN(25), At: new(w.square(0)), Forced: true,
		Imposed: &Imposed{Condition: pick(w.monkey, guild.Prone, guild.Stunned, guild.Slowed),
			Turns: w.IntN(3), End: w.oneIn(2)}}
	if w.plain.State().Pending.Question != NoQuestion {
		c = Command{Kind: pick(w.monkey, Accept, Decline), Target: 1}
	}
	w.both(func(_ *Engine, id func(ID) ID) Command {
		same := c
		if same.Target = id(c.Target); c.Kind == Accept || c.Kind == Decline {
			same.Target = Nobody
		}
		return same
	})
}

// unseenMove is anything that the unseen do among themselves, or that the GM does to them. It may be refused.
func (w *twins) unseenMove() {
	if w.oneIn(12) {
		w.joinUnseen()
		return
	}
	id, row := pick(w.monkey, w.unseen...), 11
	if w.fogged[id] {
		row = twinsFogFrom + 3
	}
	c := Command{Kind: pick(w.monkey, Place, Move, Damage, Heal, Impose, Roll, Set), Actor: id, Target: id,
		At: new(w.square(row)), Amount: w.IntN(3), Field: FieldInitiative,
		Imposed: &Imposed{Condition: guild.Prone, Turns: 1},
		Test:    &Test{Score: AllScores()[0]}, Forced: true}
	_, _ = w.with.Play(c)
}

func TestUnseenFoesChangeNothingThatThePlayersSee(t *testing.T) {
	unseenTurns := 0
	for seed := range uint64(150) {
		w := &twins{monkey: monkey{rand.New(rand.NewPCG(seed, 3))}, t: t, fogged: map[ID]bool{}}
		setup := Setup{Rules: book, Advanced: w.oneIn(3)}
		if !w.oneIn(3) {
			setup.Map, _ = grid.New(8, 26)
			setup.Map.SetFog(true, setup.Map.Cells()[8*twinsFogFrom:]...)
		}
		w.plain, _ = Begin(setup)
		w.with, _ = Begin(setup)
		same := func() {
			t.Helper()
			if plain, with := text(t, w.plain.PlayersView()), text(t, w.with.PlayersView()); plain != with {
				t.Fatalf("seed %d: the players see\n%s\nand without the unseen\n%s", seed, with, plain)
			}
		}
		for _, e := range []Entrant{hero("Ada"), w.anyFoe(), hero("Bo"), w.anyFoe(), w.anyFoe()} {
			w.joinUnseen()
			w.join(e)
		}
		if w.oneIn(2) {
			w.both(func(*Engine, func(ID) ID) Command { return Command{Kind: Show} })
		}
		same()
		w.start()
		for range 80 {
			s := w.with.State()
			switch same(); {
			case s.Pending.Question == NoQuestion && w.oneIn(3):
				w.unseenMove()
			case slices.Contains(w.unseen, s.Pending.Who):
				w.play(w.with, Command{Kind: pick(w.monkey, Accept, Decline)})
			case slices.Contains(w.unseen, s.Active):
				w.play(w.with, Command{Kind: EndTurn})
				unseenTurns++
			default:
				w.seenMove()
			}
		}
	}
	if unseenTurns < 1000 {
		t.Errorf("the unseen had only %d turns", unseenTurns)
	}
}
