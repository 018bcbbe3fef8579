package combat_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/grid"
)

// monkey makes up fights and commands, many of them sensible and many not.
type monkey struct{ *rand.Rand }

func (m monkey) oneIn(n int) bool { return m.IntN(n) == 0 }

func pick[T any](m monkey, from ...T) T { return from[m.IntN(len(from))] }

func (m monkey) cell() *grid.Cell { return cell(m.IntN(8), m.IntN(8)) }

func (m monkey) terrain() *grid.Map {
	ground, _ := grid.New(6+m.IntN(3), 8)
	for range 6 {
		ground.Paint(pick(m, grid.Wall, grid.Cover, grid.Door, grid.Difficult, grid.Pit), *m.cell())
		ground.SetBarrier(grid.Barrier(m.IntN(int(grid.Bars)+1)), grid.Edge{At: *m.cell(), Side: grid.Side(m.IntN(2))})
		ground.AddHazard(grid.Hazard{Damage: dice.D(1, 6), Hidden: m.oneIn(2), Cells: []grid.Cell{*m.cell()}})
		ground.LineOfSight = m.oneIn(2)
	}
	ground.SetFog(true, *m.cell())
	return ground
}

func (m monkey) entrant() Entrant {
	e := m.withAbilities(pick(m, hero("Ada"), hero("Bo"), foe("Orc"), foe("Drake"), minions(1+m.IntN(5))), true)
	if e.Minions > 0 {
		e.Count = 1 + m.IntN(3)
		return e
	}
	b := &e.Block
	b.MaxHP, b.MaxEnergy, e.Patches, e.Grenades, e.Hidden = 5+m.IntN(40), m.IntN(200), m.IntN(3), m.IntN(3), m.oneIn(10)
	for range 9 {
		b.Talents = append(b.Talents,
			guild.KnownTalent{Talent: pick(m, book.Talents.Catalogue...), Permanent: m.oneIn(6), Force: m.IntN(5)})
	}
	// These make rare commands and questions come up.
	b.Talents = append(b.Talents, known(pick[guild.TalentID](m, "create-wall", "invisibility", "critical-hit"))...)
	b.Attacks[0].Magical = m.oneIn(3)
	if b.Name == "Drake" {
		b.Size, b.Fly, b.Routine = guild.Large, 40, []int{0, 0, 1}
		b.Attacks = append(b.Attacks, guild.Attack{Name: "Bite", Damage: dice.D(2, 4), Unarmed: true},
			guild.Attack{Name: "Gun", Range: -1, Braced: true})
	}
	return e
}

// addSquads has some of the entrants wait, and gives the fight an objective.
func (m monkey) addSquads(setup *Setup) {
	anySquad := func() Squad { return Squad(m.IntN(4)) }
	for range 3 {
		setup.Squads = append(setup.Squads, Timing{When(m.IntN(int(AfterFall) + 1)), m.IntN(4), anySquad()})
	}
	for i := range setup.Entrants {
		setup.Entrants[i].Squad = anySquad()
	}
	setup.Objective = Objective{Goal: Goal(m.IntN(int(DefeatLeader) + 1)), Rounds: 1 + m.IntN(5),
		Place: []grid.Cell{*m.cell()}, Everyone: m.oneIn(2), Leader: anySquad(), Protected: sometimes(m, anySquad())}
}

// withAbilities gives most creatures a mind and some abilities.
func (m monkey) withAbilities(e Entrant, maySummon bool) Entrant {
	if b := &e.Block; b.Kind != guild.KindHero && !m.oneIn(4) {
		b.Unique = m.oneIn(4)
		b.Mind = guild.Mind{Role: pick(m, guild.AllRoles()...), Target: pick(m, guild.AllTargetChoices()...),
			Morale: pick(m, guild.AllMorales()...), Breaks: pick(m, guild.AllBreakingPoints()...)}
		for range 4 {
			b.Abilities = append(b.Abilities, m.ability(maySummon))
		}
	}
	return e
}

// sometimes is a value one time in four, and otherwise the zero value.
func sometimes[T any](m monkey, value T) (zero T) {
	if m.oneIn(4) {
		return value
	}
	return zero
}

func (m monkey) ability(maySummon bool) guild.Ability {
	a := guild.Ability{Name: pick(m, "Trick", "Ruse"), When: pick(m, append(guild.AllTriggers(), guild.AsAction)...),
		Area: pick(m, guild.OneTarget, guild.OneTarget, guild.GroundZero, guild.Square, guild.Line, guild.Cone),
		Size: sometimes(m, 1+m.IntN(6)), Range: pick(m, 0, 30, guild.LineOfSight),
		Damage: sometimes(m, dice.D(2, 6)), Ongoing: sometimes(m, dice.D(1, 4)), Healing: sometimes(m, dice.D(1, 6)),
		Inflicts: sometimes(m, pick(m, guild.AbilityConditions()...)), Turns: m.IntN(3),
		Push: sometimes(m, 10), Pull: sometimes(m, 15), Teleport: sometimes(m, 20), Zone: sometimes(m, 2),
		Bonus: sometimes(m, guild.Bonus{ToHit: 1, Damage: -1, Defense: 2}),
		Save:  pick(m, guild.NoSave, guild.EgoSave), SaveTN: 13, Every: m.IntN(4), Uses: sometimes(m, 2)}
	if m.oneIn(8) {
		a.Phase = &guild.Phase{Bonus: guild.Bonus{Defense: -1}, HP: pick(m, 0, 15), Speed: pick(m, -40, 10)}
	}
	if maySummon && m.oneIn(12) {
		imp := m.withAbilities(foe("Imp"), false).Block
		imp.Kind = pick(m, guild.KindMonster, guild.KindMinion)
		a.Summons = guild.NewSummons(imp, 1+m.IntN(3))
	}
	return a
}

func (m monkey) command(e *Engine) Command {
	s := e.State()
	anyone := func() ID { return ID(1 + m.IntN(len(s.Fighters))) }
	c := Command{Kind: pick(m, EndTurn, EndTurn, Attack, Attack, Attack, UseTalent, UseTalent,
		UseTalent, Move, Move, UseAbility), Forced: m.oneIn(6)}
	switch {
	case s.Pending.Question != NoQuestion && !m.oneIn(4):
		return Command{Kind: pick(m, Accept, Accept, Decline), Index: m.IntN(5), Target: sometimes(m, anyone())}
	case s.Phase == Preparing && m.oneIn(6):
		return Command{Kind: Start}
	case m.oneIn(10) && s.Active != Nobody:
		for id := range e.IDs {
			if e.Fighter(id).Has(guild.Grappled) {
				return Command{Kind: Squeeze, Target: id, Forced: true}
			}
			if e.Fighter(id).Status == Dying && m.oneIn(3) {
				return Command{Kind: FirstAid, Target: id, Forced: true}
			}
			if e.Fighter(id).Has(guild.Disarmed) {
				return Command{Kind: PickUp, Actor: id, Forced: true}
			}
			if e.Fighter(id).Invisible() && m.oneIn(3) {
				return Command{Kind: Spot, Target: id, Forced: true}
			}
		}
		if len(s.Zones) > 0 {
			return Command{Kind: Breach, Forced: true}
		}
		return Command{Kind: Attack, Target: anyone(), Forced: true, Dice: []int{19}} // for Critical Hit
	case m.oneIn(100):
		return e.Reinforce(m.entrant())
	case m.oneIn(200):
		return e.Refresh(anyone(), m.entrant().Block)
	case m.oneIn(3):
		if c.Kind = CommandKind(m.IntN(int(ReplaceMap) + 2)); (c.Kind == Finish || c.Kind == Leave) && !m.oneIn(8) {
			c.Kind = Heal
		}
	}
	actor := s.Active
	if actor == Nobody || m.oneIn(6) {
		actor = anyone()
		c.Actor = actor
	}
	if !m.oneIn(4) {
		c.Target = anyone()
	}
	if m.oneIn(4) {
		c.Targets, c.Spared = []ID{anyone(), anyone()}, []ID{anyone()}
	}
	if s.Map != nil && !m.oneIn(4) || m.oneIn(20) {
		if c.At = m.cell(); m.oneIn(3) {
			c.Cells = []grid.Cell{*m.cell(), *m.cell(), *m.cell()}
		}
	}
	if talents := e.Talents(actor); len(talents) > 0 {
		o := pick(m, talents...)
		use := pick(m, o.Uses...)
		c.Talent, c.Force, c.Mode = o.Ref, use.Force, use.Mode
	}
	if c.Opens = m.oneIn(2); (c.Kind == OpenDoor || c.Kind == ShutDoor) && s.Map != nil {
		c.Door = new(pick(m, append(s.Map.Doors(), grid.Edge{})...))
	}
	if c.Kind == ReplaceMap && !m.oneIn(5) {
		c.Map = m.terrain()
	}
	c.Weapon, c.Index, c.Amount, c.Reach, c.Split = pick(m, 0, 0, 1, m.IntN(6)), pick(m, 0, m.IntN(4)),
		m.IntN(18)-2, m.IntN(4), m.IntN(3)
	c.Sprint, c.Flying, c.Mass, c.Bonus = m.oneIn(8), m.oneIn(8), m.oneIn(12), m.IntN(8)
	c.Field, c.Status, c.Side = Field(m.IntN(9)), Status(m.IntN(8)), Side(m.IntN(3))
	c.Area = pick(m, "", guild.GroundZero, guild.Square, guild.Line, guild.Cone)
	c.On, c.Off = Sources(m.Uint32()&m.Uint32()&0xfffff), Sources(m.Uint32()&m.Uint32()&m.Uint32()&0xfffff)
	c.Test = &Test{Score: pick(m, AllScores()...), TN: guild.Target{TN: 13, Complex: m.oneIn(2)},
		Helper: pick(m, Nobody, anyone()), Passive: m.oneIn(2)}
	c.Imposed = &Imposed{Condition: pick(m, guild.ImposableConditions()...), Name: "Cursed",
		Defense: -1, By: pick(m, Nobody, anyone()), Turns: m.IntN(3), Of: anyone(), End: m.oneIn(2)}
	c.Text, c.To = "A note", sometimes(m, m.cell())
	if m.oneIn(8) {
		c.Dice = []int{pick(m, 20, 19, 1, 4, 0, 21)}
	}
	return c
}

// ask puts every query to the engine. None may panic or change anything.
func ask(e *Engine, c Command) {
	e.PreviewAttack(c)
	e.PreviewMove(c)
	e.PreviewArea(c)
	e.PreviewRoll(c)
	_, _ = e.Cost(c)
	if die, more, _ := e.NextDie(c); more {
		narrate.Request(die, narrate.NamesIn(e))
	}
	for id := range e.IDs {
		e.Remaining(id)
		e.Attacks(id)
		e.Abilities(id)
		narrate.Chips(e, id)
		narrate.Status(e, id)
	}
	e.PlayersView()
	e.OfferedAbilities()
	narrate.Aims(e)
	narrate.Waits(e)
	narrate.Outcome(e.Summary())
}

// flaw names the first thing about a state that should never be so.
func flaw(e *Engine) string {
	s := e.State()
	for id := range e.IDs {
		switch f := e.Fighter(id); {
		case min(f.Energy, f.TempHP, f.Patches, f.Grenades) < 0:
			return "a stock below 0"
		case f.HP > f.MaxHP:
			return "HP above the maximum"
		case f.Present() && (f.Status == Dying) != (f.HP < 0):
			return "dying without being below 0, or the other way round"
		case f.Present() && f.HP <= 0 && !e.IsHero(id):
			return "a creature in the fight at 0 HP"
		case Total(e.DefenseParts(id)).Bonus != e.Defense(id):
			return "a Defense that its parts do not add up to"
		case !slices.Contains(s.Order, id):
			return "someone missing from the order"
		case slices.ContainsFunc(f.Effects,
			func(x Effect) bool { return x.Until.Of != Nobody && x.Until.Round < s.Round-2 }):
			return "an effect past its end"
		}
	}
	if s.Summoned > guild.MaxSummoned {
		return "too many summoned"
	}
	prompt, pending := narrate.Question(e)
	if !pending && len(s.Agenda)+len(s.Path) > 0 {
		return "work left over with nobody to decide"
	}
	for _, answer := range prompt.Answers {
		if err := e.Check(answer.Command); err != nil {
			return "an answer that is refused: " + err.Error()
		}
	}
	return ""
}

func TestRandomCommandsBreakNothing(t *testing.T) {
	played, told, asked, applied := map[CommandKind]bool{}, map[EventKind]bool{}, map[Question]bool{}, 0
	for seed := range uint64(fights) {
		m := monkey{rand.New(rand.NewPCG(seed, 1))}
		setup := Setup{Rules: pick(m, book, web), Seed: seed, Advanced: m.oneIn(2),
			Entrants: []Entrant{m.entrant(), m.entrant(), m.entrant(), m.entrant(), m.entrant()}}
		if m.oneIn(2) {
			setup.Map = m.terrain()
		}
		if m.oneIn(3) {
			m.addSquads(&setup)
		}
		e := prepare(t, setup).Engine
		history := []Entry{{State: e.State().Clone()}}
		for step := range 250 {
			c, before := m.command(e), &history[len(history)-1].State
			if m.oneIn(4) {
				ask(e, c)
			}
			entry, err := e.Play(c)
			if err != nil {
				if now := e.State().Clone(); !reflect.DeepEqual(&now, before) {
					t.Fatalf("seed %d step %d: the refused %s changed the state", seed, step, text(t, c))
				}
				continue
			}
			if why := flaw(e); why != "" {
				t.Fatalf("seed %d step %d: %s, after %s\n%s", seed, step, why, text(t, c),
					narrate.Text(e, [][]Event{entry.Events}))
			}
			for _, ev := range entry.Events {
				line := narrate.Event(e, ev)
				if told[ev.Kind] = true; line.Text == "" || strings.Contains(line.String(), "%!") ||
					strings.Contains(line.String(), "  ") || line.Text[0] == ' ' {
					t.Fatalf("seed %d: %s reads %q", seed, text(t, ev), line)
				}
			}
			played[c.Kind], asked[entry.State.Pending.Question], applied, history = true, true,
				applied+1, append(history, entry)
		}
		replay(t, m, e, history)
	}
	if applied < 10_000 {
		t.Errorf("only %d commands were legal", applied)
	}
	covers(t, played, ReplaceMap)
	covers(t, told, Redrawn)
	covers(t, asked, AskEnding)
}

func covers[K ~uint8](t *testing.T, seen map[K]bool, last K) {
	t.Helper()
	for k := range last + 1 {
		if !seen[k] {
			t.Errorf("%v never came up", k)
		}
	}
}

const fights = 200

// replay undoes to earlier steps, from memory and from JSON, and plays the next command again, with and without events.
func replay(t *testing.T, m monkey, e *Engine, history []Entry) {
	t.Helper()
	reopened, err := Resume(stored(t, e.Fight()), e.State())
	if err != nil {
		t.Fatal(err)
	}
	reopened.Quiet = true
	for range 5 {
		i := 1 + m.IntN(len(history)-1)
		e.Load(&history[i-1].State)
		if again, err := e.Play(history[i].Command); err != nil || text(t, again) != text(t, history[i]) {
			t.Fatalf("redoing %s gave something else (%v)", text(t, history[i].Command), err)
		}
		saved := stored(t, history[i-1])
		reopened.Load(&saved.State)
		if _, err := reopened.Play(stored(t, history[i].Command)); err != nil ||
			text(t, reopened.State()) != text(t, history[i].State) {
			t.Fatalf("%s gave something else once stored (%v)", text(t, history[i].Command), err)
		}
	}
}
