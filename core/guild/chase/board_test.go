package chase_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
)

// twins is the same three combatants in a chase and on the board: Ada and Bo on one horse, and a Beast that runs
// beside it. Everything is done in both with the same dice, and must come out the same.
type twins struct {
	*table
	board *combat.Engine
}

// The twins' IDs on the board.
const (
	ada combat.ID = iota + 1
	bo
	beast
)

func knows(rules *guild.Ruleset, ids ...guild.TalentID) (talents []guild.KnownTalent) {
	for _, id := range ids {
		talent, _ := rules.Talent(id)
		talents = append(talents, guild.KnownTalent{Talent: talent})
	}
	return talents
}

func newTwins(t *testing.T, preset guild.Preset, change func(bo, beast *chase.Rider)) twins {
	t.Helper()
	rules := guild.Rules(preset)
	crew := []chase.Rider{rider("Ada", guild.KindHero), rider("Bo", guild.KindHero)}
	monster := chase.Rested(guild.StatBlock{Name: "Beast", Kind: guild.KindMonster, Defense: 12, MaxHP: 60, MaxForce: 4,
		Routine: []int{0, 0, 1}, Attacks: []guild.Attack{
			{Name: "Claw", ToHit: 4, Damage: dice.D(1, 4)}, {Name: "Bite", ToHit: 4, Damage: dice.D(2, 6)}}})
	crew[0].Patches, crew[0].Block.Talents, crew[0].Block.Slots = 5, knows(rules, "heal"), 1
	change(&crew[1], &monster)

	setup := combat.Setup{Rules: rules}
	for i, r := range append(slices.Clone(crew), monster) {
		setup.Entrants = append(setup.Entrants, combat.Entrant{Block: r.Block,
			Arrival: combat.Arrival{Side: combat.Side(i / 2), HP: &r.HP, TempHP: r.TempHP, Patches: r.Patches}})
	}
	board, err := combat.Begin(setup)
	if err == nil {
		_, err = board.Apply(combat.Command{Kind: combat.Start, Dice: []int{15, 14, 10}})
	}
	if err != nil {
		t.Fatal(err)
	}
	tb := start(t, preset, func(c *chase.Chase) {
		c.Vehicles[0].Exposed, c.Vehicles[0].Crew, c.Vehicles[1] = true, crew, chase.OnFoot(monster)
	})
	tb.do(chase.Command{Verb: chase.SetRange, Vehicle: 1})
	tb.steer(chase.StandPat, 15)
	return twins{tb, board}
}

// both plays a command in the chase and its like on the board, and compares the logs and the combatants.
func (tw twins) both(inChase chase.Command, onBoard combat.Command, faces ...int) {
	tw.t.Helper()
	inChase.Faces, onBoard.Dice, tw.log = faces, faces, ""
	tw.do(inChase)
	events, err := tw.board.Apply(onBoard)
	if err != nil {
		tw.t.Fatal(err)
	}
	for i, line := range narrate.Lines(tw.board, events) {
		if line.Tone != narrate.Turn && line.Tone != narrate.Round && !strings.Contains(tw.log, line.String()) {
			tw.t.Errorf("the board's line %d is %q, and the chase has\n%s", i, line, tw.log)
		}
	}
	for i, seat := range slices.Concat(tw.Runs[0].Crew, tw.Runs[1].Crew) {
		f := tw.board.Fighter(combat.ID(i + 1))
		tw.want("in the chase, "+tw.board.Name(combat.ID(i+1)),
			fmt.Sprint(seat.HP, seat.TempHP, seat.Energy, seat.Patches, seat.Clock, seat.Dead),
			fmt.Sprint(f.HP, f.TempHP, f.Energy, f.Patches, f.DyingCount, f.Status == combat.Dead))
	}
}

// endTurn ends the turn of the Heroes, with Bo's dice for dying, or of the Beast.
func (tw twins) endTurn(faces ...int) {
	tw.t.Helper()
	end := combat.Command{Kind: combat.EndTurn}
	if tw.board.State().Active == ada {
		if _, err := tw.board.Apply(end); err != nil {
			tw.t.Fatal(err)
		}
	}
	tw.both(chase.Command{Verb: chase.Next}, end, faces...)
	tw.steer(chase.StandPat, 15)
}

// maul has the Beast attack Bo with the weapon that each side picks for it.
func (tw twins) maul(faces ...int) {
	tw.t.Helper()
	shot := tw.Scene(tw.State).BestShot(chase.Shot{Target: chase.Quarry, At: 1})
	tw.both(chase.Command{Verb: chase.Fire, Shot: shot}, tw.board.DefaultAttack(beast, bo), faces...)
}

func (tw twins) shoot(faces ...int) {
	tw.t.Helper()
	tw.both(chase.Command{Verb: chase.Fire, Shot: chase.Shot{Target: 1, At: chase.Hull}},
		combat.Command{Kind: combat.Attack, Target: beast}, faces...)
}

func TestClawClawBiteIsAsOnTheBoard(t *testing.T) {
	tw := newTwins(t, guild.GM, func(bo, _ *chase.Rider) { bo.TempHP = 3 })
	tw.endTurn()
	tw.maul(11, 4)
	tw.maul(10)
	tw.refuses(chase.Command{Verb: chase.Fire, Shot: chase.Shot{At: 1}}, "attack action is spent") // a third claw
	tw.maul(20, 2, 3)
	tw.want("Bo's HP after a claw for 4 and a bite for 5", tw.Runs[0].Crew[1].HP, 10+3-4-5)
	tw.refuses(chase.Command{Verb: chase.Fire, Shot: chase.Shot{Weapon: 1, At: 1}}, "attack action is spent")
}

func TestCriticalsArmorAndRegenerationAreAsOnTheBoard(t *testing.T) {
	tw := newTwins(t, guild.GM, func(_, beast *chase.Rider) {
		beast.Block.Talents = knows(guild.Rules(guild.GM), "ablative-armor")
		beast.Block.Talents = append(beast.Block.Talents, guild.KnownTalent{Talent: guild.Talent{ID: "mend",
			Name: "Mend", Effect: guild.Effect{Kind: guild.Regenerates, Amount: dice.Expr{Bonus: 3}}}})
		for i := range beast.Block.Talents {
			beast.Block.Talents[i].Permanent, beast.Block.Talents[i].Force = true, 2
		}
	})
	tw.shoot(20)
	tw.shoot(8, 3) // the free attack
	tw.want("the Beast's HP after 7 and 4, less 2 each", tw.Runs[1].HP, 60-5-2)
	tw.endTurn()
	tw.want("and as its turn starts", tw.Runs[1].HP, 53+3)
}

func TestAParryIsAsOnTheBoard(t *testing.T) {
	tw := newTwins(t, guild.GM, func(bo, _ *chase.Rider) { bo.Block.Talents = knows(guild.Rules(guild.GM), "parry") })
	tw.endTurn()
	tw.maul(11)
	q, _ := tw.Scene(tw.State).Question()
	tw.want("the question", q.Title, "Parry")
	tw.both(chase.Command{Verb: chase.Accept}, combat.Command{Kind: combat.Accept}, 1)
	tw.want("Bo's HP", tw.Runs[0].Crew[1].HP, 10)
}

func TestR14R29DyingAndHealingAreAsOnTheBoard(t *testing.T) {
	patches := func(tw twins, faces ...int) {
		tw.both(chase.Command{Verb: chase.Patch, Amount: 3, Shot: chase.Shot{At: 1}},
			combat.Command{Kind: combat.UsePatches, Amount: 3, Target: bo}, faces...)
	}
	for name, c := range map[string]struct {
		then func(twins)
		hp   int
		dead bool
	}{
		"three patches":    {func(tw twins) { patches(tw, 2, 1, 2, 1, 2) }, 6, false},
		"patches too late": {func(tw twins) { patches(tw, 1) }, -4, true},
		"stopping alone":   {func(tw twins) { tw.endTurn(11, 3) }, 0, false},
		"Heal at F2": {func(tw twins) {
			heal := use(0, "heal", 2, false)
			heal.Shot.At = 1
			ref := tw.board.Talents(ada)[0].Ref
			tw.both(heal, combat.Command{Kind: combat.UseTalent, Talent: ref, Force: 2, Target: bo}, 2)
			tw.want("Ada's Energy", tw.Runs[0].Crew[0].Energy, 2)
		}, 0, false},
		"the end": {func(tw twins) {
			tw.both(chase.Command{Verb: chase.End, Outcome: chase.Escaped}, combat.Command{Kind: combat.Finish}, 2)
		}, 0, false},
	} {
		for _, preset := range []guild.Preset{guild.GM, guild.Web} {
			t.Run(name+" under "+preset.String(), func(t *testing.T) {
				tw := newTwins(t, preset, func(bo, _ *chase.Rider) { bo.HP = 2 })
				tw.endTurn()
				tw.maul(15, 4)
				for range 2 {
					tw.endTurn()
					tw.endTurn(10)
				}
				tw.endTurn()
				c.then(tw)
				if tw.want("Bo dead", tw.Runs[0].Crew[1].Dead, c.dead); !c.dead || preset == guild.GM {
					tw.want("Bo's HP", tw.Runs[0].Crew[1].HP, c.hp)
				}
			})
		}
	}
}
