package combat_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
	"guildhall/core/guild/grid"
)

var book, web = guild.Rules(guild.GM), guild.Rules(guild.Web)

func known(ids ...guild.TalentID) (all []guild.KnownTalent) {
	for _, id := range ids {
		t, ok := book.Talent(id)
		if !ok {
			panic("no Talent " + id)
		}
		all = append(all, guild.KnownTalent{Talent: t})
	}
	return all
}

// The weapons of hero.
const (
	sword = iota
	pistol
	fists
)

// hero has Defense 13, 30 HP and 30 Energy, a sword at +5 for d8+3 and a pistol at +3 for d6+1.
func hero(name string, talents ...guild.TalentID) Entrant {
	return Entrant{Block: guild.StatBlock{
		Name: name, Kind: guild.KindHero, Level: 3, Stats: guild.Stats{3, 1, 0, 0, -1, 2},
		Skills: guild.Skills{5, 2, 3, -1, 1, 0, 1, -1, 1},
		Melee:  5, Ranged: 3, Defense: 13, MaxHP: 30, MaxEnergy: 30, MaxForce: 4, Slots: 2,
		Resilience: 4, Ego: 1, Speed: 30,
		Attacks: []guild.Attack{
			{Name: "Sword", ToHit: 5, Damage: dice.D(1, 8).Plus(3)},
			{Name: "Pistol", ToHit: 3, Damage: dice.D(1, 6).Plus(1), Range: 60},
			{Name: "Fists", ToHit: 5, Damage: dice.D(1, 4).Plus(3), Unarmed: true}},
		Talents: known(talents...)}}
}

// foe has +2 in every score, Defense 12, 40 HP, and an axe for d6.
func foe(name string, talents ...guild.TalentID) Entrant {
	return Entrant{Arrival: Arrival{Side: Foes}, Block: guild.StatBlock{
		Name: name, Kind: guild.KindMonster, Stats: guild.Stats{2, 2, 2, 2, 2, 2},
		Skills: guild.Skills{2, 2, 2, 2, 2, 2, 2, 2, 2},
		Melee:  2, Ranged: 2, Defense: 12, MaxHP: 40, MaxEnergy: 30, MaxForce: 4, Slots: 2,
		Resilience: 2, Ego: 2, Speed: 30,
		Attacks: []guild.Attack{{Name: "Axe", ToHit: 2, Damage: dice.D(1, 6)}}, Talents: known(talents...)}}
}

func minions(heads int) Entrant {
	e := foe("Goblin")
	e.Block.Defense, e.Minions = 14, heads
	return e
}

func at(e Entrant, x, y int) Entrant {
	e.At = []grid.Cell{{X: x, Y: y}}
	return e
}

func wounded(e Entrant, hp int) Entrant {
	e.HP = &hp
	return e
}

func cell(x, y int) *grid.Cell { return &grid.Cell{X: x, Y: y} }

// testFight is a fight under test.
type testFight struct {
	*Engine
	t    *testing.T
	last []Event
}

// fight starts a fight in which the entrants act in the order given, on a 40 by 40 map if the first has a square.
func fight(t *testing.T, entrants ...Entrant) *testFight {
	t.Helper()
	return fightOf(t, Setup{Entrants: entrants})
}

func prepare(t *testing.T, setup Setup) *testFight {
	t.Helper()
	if setup.Rules == nil {
		setup.Rules = book
	}
	if setup.Map == nil && setup.Entrants[0].At != nil {
		setup.Map, _ = grid.New(40, 40)
	}
	e, err := Begin(setup)
	if err != nil {
		t.Fatal(err)
	}
	return &testFight{Engine: e, t: t}
}

func fightOf(t *testing.T, setup Setup) *testFight {
	t.Helper()
	tb := prepare(t, setup)
	start, face := Command{Kind: Start}, 18
	for {
		die, more, _ := tb.NextDie(start)
		if !more {
			break
		}
		if start.Dice = append(start.Dice, 1); die.For == ForInitiative {
			start.Dice[len(start.Dice)-1], face = face, face-2
		}
	}
	tb.do(start, start.Dice...)
	return tb
}

// do plays a command with exactly these dice: it fails if the command would roll more or fewer.
// The engine is then rebuilt from JSON, so that every test also shows that a fight resumes from any step.
func (tb *testFight) do(c Command, faces ...int) {
	tb.t.Helper()
	c.Dice = faces
	if die, more, err := tb.NextDie(c); err != nil || more {
		tb.t.Fatalf("%s with dice %v: refusal %v, next die %+v", c.Kind, faces, err, die)
	}
	step, err := tb.Play(stored(tb.t, c))
	if err != nil {
		tb.t.Fatalf("%s: %v", c.Kind, err)
	}
	step = stored(tb.t, step)
	tb.last = step.Events
	if tb.Engine, err = Resume(stored(tb.t, tb.Fight()), &step.State); err != nil {
		tb.t.Fatal(err)
	}
}

func text(t testing.TB, v any) string {
	out, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

func stored[T any](t testing.TB, v T) (back T) {
	if err := json.Unmarshal([]byte(text(t, v)), &back); err != nil {
		t.Fatal(err)
	}
	return back
}

func (tb *testFight) refuses(c Command, want Refusal) {
	tb.t.Helper()
	before := text(tb.t, tb.State())
	if _, err := tb.Apply(c); !errors.Is(err, want) {
		tb.t.Fatalf("%s: got %v, want %v", c.Kind, err, want)
	}
	if text(tb.t, tb.State()) != before {
		tb.t.Fatalf("the refused %s changed the state", c.Kind)
	}
}

func (tb *testFight) next(faces ...int) {
	tb.t.Helper()
	tb.do(Command{Kind: EndTurn}, faces...)
}

// round ends turns that roll no dice until it is the same combatant's turn again.
func (tb *testFight) round() {
	tb.t.Helper()
	id := tb.State().Active
	for tb.next(); tb.State().Active != id; {
		tb.next()
	}
}

func attack(target ID, weapon int) Command {
	return Command{Kind: Attack, Target: target, Weapon: weapon}
}

func (tb *testFight) attack(target ID, faces ...int) {
	tb.t.Helper()
	tb.do(attack(target, sword), faces...)
}

// talent is the command with which someone uses a Talent.
func (tb *testFight) talent(actor ID, id guild.TalentID, force int) Command {
	tb.t.Helper()
	for _, o := range tb.Talents(actor) {
		if o.Talent.ID == id {
			return Command{Kind: UseTalent, Actor: actor, Talent: o.Ref, Force: force}
		}
	}
	tb.t.Fatalf("%s lacks %s", tb.Name(actor), id)
	return Command{}
}

func once(c Command) Command {
	c.Mode = guild.OneShot
	return c
}

func on(c Command, target ID, more ...ID) Command {
	c.Target, c.Targets = target, more
	return c
}

func toward(c Command, x, y int) Command {
	c.At = cell(x, y)
	return c
}

func (tb *testFight) impose(id ID, c guild.Condition) {
	tb.t.Helper()
	tb.do(Command{Kind: Impose, Target: id, Imposed: &Imposed{Condition: c}})
}

func (tb *testFight) is(what string, got, want any) {
	tb.t.Helper()
	if g, w := text(tb.t, got), text(tb.t, want); g != w {
		tb.t.Fatalf("%s is %s, want %s", what, g, w)
	}
}

func (tb *testFight) hp(id ID, want int) {
	tb.t.Helper()
	tb.is(tb.Name(id)+"'s HP", tb.Fighter(id).HP, want)
}

func (tb *testFight) energy(id ID, want int) {
	tb.t.Helper()
	tb.is(tb.Name(id)+"'s Energy", tb.Fighter(id).Energy, want)
}

func (tb *testFight) status(id ID, want Status) {
	tb.t.Helper()
	tb.is(tb.Name(id)+"'s status", tb.Fighter(id).Status, want)
}

func (tb *testFight) has(id ID, c guild.Condition, want bool) {
	tb.t.Helper()
	tb.is(tb.Name(id)+" "+c.String(), tb.Fighter(id).Has(c), want)
}

func (tb *testFight) asks(q Question, who ID) {
	tb.t.Helper()
	tb.is("the question", tb.State().Pending.Question, q)
	tb.is("who is asked", tb.State().Pending.Who, who)
}

func (tb *testFight) turn(round int, id ID) {
	tb.t.Helper()
	tb.is("the round and turn", []int{tb.State().Round, int(tb.State().Active)}, []int{round, int(id)})
}

// event is the first of a kind from the last command.
func (tb *testFight) event(kind EventKind) Event {
	tb.t.Helper()
	i := slices.IndexFunc(tb.last, func(ev Event) bool { return ev.Kind == kind })
	if i < 0 {
		tb.t.Fatalf("no %s among %s", kind, text(tb.t, tb.last))
	}
	return tb.last[i]
}

// rolled checks the total of the last attack, and the Defense that it met.
func (tb *testFight) rolled(total, defense int) {
	tb.t.Helper()
	ev := tb.event(Attacked)
	tb.is("the attack and Defense", []int{ev.Terms.Total(), ev.Against.Total()}, []int{total, defense})
}

var (
	yes = Command{Kind: Accept}
	no  = Command{Kind: Decline}
)
