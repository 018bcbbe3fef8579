package chase_test

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/chase"
)

// rider has Dex +3 and Vehicle +2, a pistol (+4, d6+1, 60 ft) and a knife.
func rider(name string, kind guild.Kind) chase.Rider {
	return chase.Rested(guild.StatBlock{Name: name, Kind: kind, Defense: 15, MaxHP: 10, MaxEnergy: 3, MaxForce: 2,
		Stats: guild.Stats{guild.Dexterity: 3}, Skills: guild.Skills{guild.Vehicle: 5, guild.Athletics: 1},
		Attacks: []guild.Attack{
			{Name: "Pistol", ToHit: 4, Damage: dice.D(1, 6).Plus(1), Range: 60},
			{Name: "Knife", ToHit: 1, Damage: dice.D(1, 4)}}})
}

func car(name string, kind guild.Kind) chase.Vehicle {
	return chase.Vehicle{Name: name, Handling: 1, Defense: 13, MaxHP: 24, HP: 24,
		Crew: []chase.Rider{rider(name+" driver", kind), rider(name+" gunner", kind)}}
}

type table struct {
	t *testing.T
	*chase.Chase
	chase.State
	log string
}

// start has the Heroes flee at range 2 and act first. Every driver rolls at +3: the car's Dex and their own skill.
func start(t *testing.T, preset guild.Preset, change ...func(*chase.Chase)) *table {
	t.Helper()
	c := &chase.Chase{Rules: guild.Rules(preset),
		Vehicles: []chase.Vehicle{car("Coupe", guild.KindHero), car("Sedan", guild.KindNPC)}}
	for _, f := range change {
		f(c)
	}
	s, err := c.Open(2, 1)
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{t: t, Chase: c, State: s}
	tb.do(chase.Command{Verb: chase.Begin, Faces: []int{15, 10, 5}})
	return tb
}

func (tb *table) do(cmd chase.Command) {
	tb.t.Helper()
	s, events, err := tb.Apply(tb.State, cmd)
	if err != nil {
		tb.t.Fatalf("%+v: %v", cmd, err)
	}
	tb.State = s
	for _, e := range events {
		tb.log += tb.Describe(e).String() + "\n"
	}
}

func (tb *table) steer(m chase.Maneuver, faces ...int) {
	tb.t.Helper()
	tb.do(chase.Command{Verb: chase.Steer, Maneuver: m, Faces: faces})
}

func (tb *table) next() { tb.t.Helper(); tb.do(chase.Command{Verb: chase.Next}) }

func (tb *table) shot(seat int) chase.Shot {
	return chase.Shot{Seat: seat, Target: tb.Opponents(tb.Active())[0], At: chase.Hull}
}

func (tb *table) fire(seat int, faces ...int) {
	tb.t.Helper()
	tb.do(chase.Command{Verb: chase.Fire, Shot: tb.shot(seat), Faces: faces})
}

func (tb *table) aim() chase.Aim {
	tb.t.Helper()
	aim, err := tb.Scene(tb.State).Aim(tb.shot(1), 0)
	if err != nil {
		tb.t.Fatal(err)
	}
	return aim
}

func (tb *table) want(what string, got, want any) {
	tb.t.Helper()
	if got != want {
		tb.t.Errorf("%s is %v, want %v\n%s", what, got, want, tb.log)
	}
}

func (tb *table) refuses(cmd chase.Command, reason string) {
	tb.t.Helper()
	_, _, err := tb.Apply(tb.State, cmd)
	if refusal := chase.Refusal(""); !errors.As(err, &refusal) || !strings.Contains(err.Error(), reason) {
		tb.t.Errorf("%+v: %v, want a refusal about %q", cmd, err, reason)
	}
	cmd.Force = true
	if _, _, err := tb.Apply(tb.State, cmd); err != nil {
		tb.t.Errorf("forced %+v: %v", cmd, err)
	}
}

func TestInitiativeTiesGoToTheHeroes(t *testing.T) {
	c := &chase.Chase{Rules: guild.Rules(guild.GM),
		Vehicles: []chase.Vehicle{car("Sedan", guild.KindNPC), car("Coupe", guild.KindHero)}}
	s, _ := c.Open(2, 1)
	if s, _, _ = c.Apply(s, chase.Command{Verb: chase.Begin, Faces: []int{9, 9}}); s.Active() != 1 || s.Round != 1 {
		t.Errorf("vehicle %d is active in round %d", s.Active(), s.Round)
	}
}

func TestOffenseSpendsUpToThreeSuccesses(t *testing.T) {
	tb := start(t, guild.GM)
	tb.steer(chase.Offense, 18) // 21 against 11C is 6 successes
	tb.want("the pool", tb.Runs[0].Pool, 3)
	tb.do(chase.Command{Verb: chase.Spend, Amount: 2}) // the book's example
	tb.want("Defense", tb.Scene(tb.State).Defense(0).Total(), 11)
	tb.fire(1, 7, 4) // 7 + 4 + 2 meets 13; 4 + 1 + 1 damage
	tb.want("the sedan's HP", tb.Runs[1].HP, 18)
	tb.want("the sum", strings.Contains(tb.log, "d20 [7] + 4 to hit + 2 Offense = 13 against Defense 13"), true)
	tb.next()
	tb.want("Defense on the other's turn", tb.Scene(tb.State).Defense(0).Total(), 11)
	tb.steer(chase.Offense, 2)
	tb.want("the phase after no successes", tb.Phase, chase.Firing)
	tb.next()
	tb.want("Defense on its next turn", tb.Scene(tb.State).Defense(0).Total(), 13)
	tb.want("the round", tb.Round, 2)
}

func TestDefenseAndRightAngleTurns(t *testing.T) {
	tb := start(t, guild.GM)
	tb.do(chase.Command{Verb: chase.Steer, Maneuver: chase.Defense, Turns: 2, Faces: []int{14}}) // 17 against 15C
	tb.want("Defense", tb.Scene(tb.State).Defense(0).Total(), 15)
	aim := tb.aim()
	tb.want("to hit", aim.ToHit.Bonus, 2)
	tb.want("the chance", math.Round(100*aim.Chance), 50.0)
}

func TestR24StandPat(t *testing.T) {
	for natural, want := range map[int]int{8: 2, 7: 0} {
		tb := start(t, guild.GM)
		tb.steer(chase.StandPat, natural)
		tb.fire(0, 9, 1)
		tb.want("the sedan's HP", tb.Runs[1].HP, 22)
		tb.next()
		tb.steer(chase.Race, 10, 10) // 2 successes each, if the quarry may roll
		tb.want("the range", tb.Runs[1].Range, want)
	}
}

func TestR25FleeAndPursue(t *testing.T) {
	tb := start(t, guild.GM)
	tb.steer(chase.Race, 12, 8) // 3 successes against 1
	tb.want("the range", tb.Runs[1].Range, 4)
	tb.next()
	tb.steer(chase.Defense, 2)
	aim := tb.aim()
	tb.want("to hit", aim.ToHit.Bonus, 4-2-2)
	tb.next()
	tb.want("the penalty on the quarry's turn", tb.Runs[1].Outrun, 0)
	tb.steer(chase.Defense, 2)
	tb.next()
	tb.steer(chase.Race, 19, 2) // 6 successes against none
	tb.want("the range", tb.Runs[1].Range, 0)
}

func TestR25TheFasterAddsTheDifferenceInStrength(t *testing.T) {
	for _, preset := range []guild.Preset{guild.GM, guild.Web} {
		tb := start(t, preset, func(c *chase.Chase) { c.Vehicles[0].Speed, c.Vehicles[1].Speed = 3, 1 })
		tb.steer(chase.Race, 8, 8)
		tb.want("the range", tb.Runs[1].Range, 3)
	}
}

func TestR25WhatFleeingWinsLastsUntilTheQuarrysNextTurn(t *testing.T) {
	for name, pursuit := range map[string][]int{"ties": {8, 8}, "gains": {12, 8}, "loses by 1": {2, 8}} {
		tb := start(t, guild.GM)
		tb.do(chase.Command{Verb: chase.SetRange, Vehicle: 1, Amount: 1})
		tb.steer(chase.Race, 12, 2) // 3 successes against none
		tb.next()
		tb.steer(chase.Race, pursuit...)
		tb.want("to hit when the pursuer "+name, tb.aim().ToHit.Bonus, 4-3)
		tb.next()
		tb.steer(chase.Defense, 2)
		tb.next()
		tb.steer(chase.StandPat, 10)
		tb.want("to hit a round later", tb.aim().ToHit.Bonus, 4)
	}
}

func TestEscapeAtRangeSixFromEveryPursuer(t *testing.T) {
	tb := start(t, guild.GM, func(c *chase.Chase) { c.Vehicles = append(c.Vehicles, car("Van", guild.KindNPC)) })
	tb.steer(chase.Race, 14, 2, 8) // 4 successes against 0 and 1
	tb.want("the sedan lost", tb.Runs[1].Lost, true)
	tb.want("the van's range", tb.Runs[2].Range, 5)
	tb.next()
	tb.want("the active vehicle", tb.Active(), 2)
	tb.steer(chase.Race, 2, 8)
	tb.want("the outcome", tb.Outcome, chase.Escaped)
}

func TestR26AFleeingQuarryMissedByEveryAttackOfATurnEscapes(t *testing.T) {
	const hit, miss = 19, 2
	for name, c := range map[string]struct {
		quarry   chase.Maneuver
		distance int
		attacks  []int
		want     chase.Outcome
	}{
		"two misses":             {chase.Race, 2, []int{miss, miss}, chase.Escaped},
		"one miss":               {chase.Race, 2, []int{miss}, ""},
		"two misses, then a hit": {chase.Race, 2, []int{miss, miss, hit}, ""},
		"a hit, then two misses": {chase.Race, 2, []int{hit, miss, miss}, ""},
		"at range 1":             {chase.Race, 1, []int{miss, miss}, ""},
		"not fleeing":            {chase.Defense, 2, []int{miss, miss}, ""},
	} {
		tb := start(t, guild.GM, func(c *chase.Chase) {
			c.Vehicles[1].Crew = append(c.Vehicles[1].Crew, rider("Third", guild.KindNPC))
		})
		tb.do(chase.Command{Verb: chase.SetRange, Vehicle: 1, Amount: c.distance})
		for range 2 { // since misses do not add up across turns
			if tb.Phase == chase.Over {
				break
			}
			tb.steer(c.quarry, 8, 8)
			tb.next()
			tb.steer(chase.StandPat, 10)
			for seat, natural := range c.attacks {
				tb.fire(seat, natural, 1)
			}
			tb.want("the outcome before the turn ends", tb.Outcome, chase.Outcome(""))
			tb.next()
		}
		tb.want("the outcome with "+name, tb.Outcome, c.want)
	}
}

func TestR26MissesShakeOffOnlyThePursuerThatMissed(t *testing.T) {
	tb := start(t, guild.GM, func(c *chase.Chase) { c.Vehicles = append(c.Vehicles, car("Van", guild.KindNPC)) })
	tb.steer(chase.Race, 8, 8, 8)
	tb.next()
	tb.steer(chase.StandPat, 10)
	tb.fire(0, 2)
	tb.fire(1, 2)
	tb.next()
	tb.want("the sedan lost, and whose turn it is", [2]any{tb.Runs[1].Lost, tb.Active()}, [2]any{true, 2})
}

func TestR39APursuerAtRange0WhoWinsHasCaughtTheQuarry(t *testing.T) {
	for name, c := range map[string]struct {
		distance   int
		quarryRuns bool
		faces      []int
		want       chase.Outcome
	}{
		"winning as it pursues": {0, false, []int{10, 8}, chase.Caught},
		"winning as it is fled": {0, true, []int{8, 10}, chase.Caught},
		"tying":                 {0, false, []int{9, 8}, ""},
		"only now closing to 0": {1, false, []int{19, 2}, ""},
		"losing as it is fled":  {0, true, []int{10, 8}, ""},
	} {
		tb := start(t, guild.GM)
		tb.do(chase.Command{Verb: chase.SetRange, Vehicle: 1, Amount: c.distance})
		if !c.quarryRuns {
			tb.steer(chase.Defense, 2)
			tb.next()
		}
		tb.steer(chase.Race, c.faces...)
		tb.want("the outcome of "+name, tb.Outcome, c.want)
		tb.want("the catch in the log", strings.Contains(tb.log, "Coupe is caught: Sedan won"), c.want != "")
	}
}

func TestOnlyAHeroHasCriticals(t *testing.T) {
	tb := start(t, guild.GM)
	tb.steer(chase.Defense, 2)
	tb.fire(1, 20)
	tb.fire(1, 2)
	tb.want("the sedan's HP", tb.Runs[1].HP, 17)
	tb.next()
	tb.steer(chase.Defense, 2)
	tb.fire(1, 20, 1)
	tb.want("the coupe's HP", tb.Runs[0].HP, 22)
	tb.refuses(chase.Command{Verb: chase.Fire, Shot: tb.shot(1)}, "attack action is spent")
}

func TestRefusalsCanBeForced(t *testing.T) {
	tb := start(t, guild.GM)
	tb.refuses(chase.Command{Verb: chase.Next}, "not picked a maneuver")
	tb.refuses(chase.Command{Verb: chase.Shield, Amount: 1}, "does not have the Talent")
	tb.steer(chase.Defense, 2)
	tb.refuses(chase.Command{Verb: chase.Fire, Shot: tb.shot(0)}, "standing pat")
	tb.refuses(chase.Command{Verb: chase.Fire, Shot: chase.Shot{Seat: 1, Weapon: 1, Target: 1, At: chase.Hull}},
		"does not reach")
	tb.refuses(chase.Command{Verb: chase.Fire, Shot: chase.Shot{Seat: 1, Target: 1}}, "shelters")
	tb.do(chase.Command{Verb: chase.SetRange, Vehicle: 1, Amount: 4})
	tb.refuses(chase.Command{Verb: chase.Fire, Shot: tb.shot(1)}, "does not reach")
}

func TestRidersUseTheirOwnDefenseAndTakeOver(t *testing.T) {
	tb := start(t, guild.GM, func(c *chase.Chase) { c.Vehicles[1].Exposed, c.Vehicles[1].Crew[0].HP = true, 3 })
	tb.steer(chase.StandPat, 10)
	tb.do(chase.Command{Verb: chase.Fire, Shot: chase.Shot{Target: 1}, Faces: []int{10}})
	tb.want("the driver's HP after 14", tb.Runs[1].Crew[0].HP, 3)
	tb.do(chase.Command{Verb: chase.Fire, Shot: chase.Shot{Seat: 1, Target: 1}, Faces: []int{11, 2}})
	tb.want("the driver", tb.Runs[1].Driver(), 1)
}

func TestAPersonCanBeAVehicle(t *testing.T) {
	tb := start(t, guild.GM, func(c *chase.Chase) { c.Vehicles[0] = chase.OnFoot(rider("Ada", guild.KindHero)) })
	bonus, _ := tb.Drive(tb.State, 0, 0)
	tb.want("the bonus", bonus.String(), "3 Dex + 1 Athletics")
	tb.do(chase.Command{Verb: chase.SetHP, Seat: chase.Hull, Amount: 0})
	tb.want("the runner's HP", tb.Runs[0].Crew[0].HP, 0)
	tb.want("the outcome", tb.Outcome, chase.Caught)
}

func TestObstacles(t *testing.T) {
	tb := start(t, guild.GM)
	cart := chase.Obstacle{Name: "a fruit cart", TN: 13, Damage: dice.D(1, 6)}
	tb.do(chase.Command{Verb: chase.Obstruct, Vehicle: chase.Everyone, Obstacle: cart, Faces: []int{10, 9, 5}})
	tb.want("HP and range", [3]int{tb.Runs[0].HP, tb.Runs[1].HP, tb.Runs[1].Range}, [3]int{24, 19, 3})
	tb.do(chase.Command{Verb: chase.Obstruct, Vehicle: chase.Quarry, Obstacle: cart, Faces: []int{2, 1}})
	tb.want("the range", tb.Runs[1].Range, 2)
}

func TestWearByTheQuarterInTheWebEdition(t *testing.T) {
	for preset, want := range map[guild.Preset][2]int{guild.GM: {13, 11}, guild.Web: {9, 15}} {
		tb := start(t, preset)
		tb.do(chase.Command{Verb: chase.SetHP, Seat: chase.Hull, Amount: 7})
		_, target := tb.Drive(tb.State, 0, 0)
		tb.want("Defense and TN", [2]int{tb.Scene(tb.State).Defense(0).Total(), target.TN}, want)
	}
}

func TestAblativeArmorAndControlProxy(t *testing.T) {
	tb := start(t, guild.GM, func(c *chase.Chase) {
		armor, _ := c.Rules.Talent("ablative-armor")
		c.Vehicles[0].Control, c.Vehicles[0].Crew[1].Block.Talents = 1, []guild.KnownTalent{{Talent: armor}}
		c.Vehicles[0].ControlPaid = true
	})
	tb.do(chase.Command{Verb: chase.Shield, Seat: 1, Amount: 2})
	tb.want("Energy after a one-shot at F2", tb.Runs[0].Crew[1].Energy, 1)
	tb.steer(chase.Defense, 5, 3) // 5 + 3 + 3 is one success
	tb.want("Defense", tb.Scene(tb.State).Defense(0).Total(), 13+1+3)
	tb.next()
	tb.steer(chase.StandPat, 10)
	tb.fire(0, 19, 4)
	tb.want("HP", tb.Runs[0].HP, 21)
}

func TestR20R29GrenadesAndPatchesAboard(t *testing.T) {
	tb := start(t, guild.GM, func(c *chase.Chase) {
		crew := c.Vehicles[0].Crew
		crew[0].Grenades, crew[0].HP, crew[1].Patches = 1, 2, 3
	})
	throw := chase.Command{Verb: chase.Fire, Shot: chase.Shot{Weapon: chase.Grenade, Target: 1, At: chase.Hull},
		Faces: []int{14, 5, 4, 12}}
	tb.steer(chase.StandPat, 10)
	tb.refuses(throw, "does not reach")
	tb.do(chase.Command{Verb: chase.SetRange, Vehicle: 1, Amount: 1})
	tb.do(throw) // lands on 14 for 9, and the driver's 15 halves it
	tb.want("the sedan's HP", tb.Runs[1].HP, 20)
	tb.want("grenades", tb.Runs[0].Crew[0].Grenades, 0)
	tb.want("the swerve", strings.Contains(tb.log, "Sedan passes the Vehicle roll (Grenade). d20 [12] + 3"), true)
	tb.do(chase.Command{Verb: chase.Patch, Seat: 1, Amount: 2, Faces: []int{1, 1, 2, 3}})
	tb.want("HP and patches", [2]int{tb.Runs[0].Crew[0].HP, tb.Runs[0].Crew[1].Patches}, [2]int{9, 1})
	tb.do(chase.Command{Verb: chase.SetHP, Amount: -1})
	tb.do(chase.Command{Verb: chase.Patch, Seat: 1, Amount: 1, Faces: []int{4}, Force: true})
	tb.want("the HP of someone who was below 0", tb.Runs[0].Crew[0].HP, 0)
}

func TestAStateFromAnotherChaseIsRefused(t *testing.T) {
	tb := start(t, guild.GM)
	tb.want("an event about a third vehicle fails", tb.Check(tb.State, [][]chase.Event{{{Vehicle: 2}}}) != nil, true)
	tb.Vehicles[1].Crew = tb.Vehicles[1].Crew[:1]
	tb.want("a state with another crew fails", tb.Check(tb.State, nil) != nil, true)
}

func TestTranscript(t *testing.T) {
	tb := start(t, guild.GM)
	_, events, _ := tb.Apply(tb.State,
		chase.Command{Verb: chase.Steer, Maneuver: chase.StandPat, Turns: 1, Faces: []int{1}})
	tb.want("the text", tb.Transcript([][]chase.Event{events}),
		"Chase\nCoupe driver picks Stand pat: "+
			"no successes.\n    1 on the d20 + 1 Dex + 2 Vehicle = 4 against 13C: a disaster\n")
}

func TestRandomCommandsNeverBreakAChase(t *testing.T) {
	verbs := []chase.Verb{chase.Steer, chase.Steer, chase.Spend, chase.Fire, chase.Fire, chase.Fire,
		chase.Next, chase.Next,
		chase.Patch, chase.Shield, chase.Obstruct, chase.SetRange, chase.SetHP, chase.SetEnergy, chase.Begin, "fly",
		chase.UseTalent, chase.UseTalent, chase.FirstAid, chase.Accept, chase.Decline}
	talents := []guild.TalentID{"aim", "heal", "parry", "counterstrike", "critical-hit", "multi-attack", "regeneration"}
	ended := 0
	for seed := range uint64(20) {
		tb := start(t, guild.Preset(seed%2), gifted(talents...), func(c *chase.Chase) {
			c.Vehicles = append(c.Vehicles, chase.OnFoot(rider("Bo", guild.KindNPC)))
		})
		r := dice.NewRand(seed)
		pick := func(n int) int { return r.Roll(n) - 2 }
		for range 400 {
			cmd := chase.Command{Verb: verbs[r.Roll(len(verbs))-1],
				Maneuver: chase.Maneuvers()[r.Roll(4)-1], Turns: pick(4),
				Shot:    chase.Shot{Seat: pick(4), Weapon: pick(4), Target: pick(5), At: pick(4)},
				Vehicle: pick(5), Seat: pick(4), Amount: pick(9),
				Obstacle: chase.Obstacle{TN: 11, Damage: dice.D(1, 4)}, Faces: []int{r.Roll(22)}, Force: r.Roll(3) == 1,
				Talent: talents[r.Roll(len(talents))-1]}
			saved, _ := json.Marshal(tb.State)
			var stored chase.State
			if err := json.Unmarshal(saved, &stored); err != nil {
				t.Fatal(err)
			}
			after, events, err := tb.Apply(tb.State, cmd)
			if again, _, _ := tb.Apply(stored, cmd); !reflect.DeepEqual(stored, tb.State) ||
				!reflect.DeepEqual(after, again) {
				t.Fatalf("seed %d: %+v changed its input, or plays differently once stored", seed, cmd)
			}
			if err != nil && !reflect.DeepEqual(after, stored) {
				t.Fatalf("seed %d: rejected %+v changed the state", seed, cmd)
			}
			if err := tb.Check(after, [][]chase.Event{events}); err != nil {
				t.Fatalf("seed %d: after %+v, %v", seed, cmd, err)
			}
			for _, e := range events {
				if tb.Describe(e).Text == "" {
					t.Fatalf("%+v has no wording", e)
				}
			}
			if tb.State = after; after.Phase == chase.Over {
				ended++
				break
			}
		}
	}
	if ended < 10 {
		t.Errorf("only %d of 20 chases ended", ended)
	}
}

func TestControlProxyCostsItsPilotTheSustainedPrice(t *testing.T) {
	tb := start(t, guild.GM, func(c *chase.Chase) {
		control, _ := c.Rules.Talent("control-proxy")
		pilot := &c.Vehicles[0].Crew[0]
		c.Vehicles[0].Control, pilot.Energy, pilot.Block.MaxForce, pilot.Block.Talents = 2, 6,
			2, []guild.KnownTalent{{Talent: control}}
	})
	tb.want("Energy after F2", tb.Runs[0].Crew[0].Energy, 2)

	tb.Vehicles[0].Crew[0].Energy = 3
	tired, _ := tb.Open(2, 1)
	_, _, err := tb.Apply(tired, chase.Command{Verb: chase.Begin})
	if !errors.As(err, new(chase.Refusal)) || !strings.Contains(err.Error(), "not enough Energy") {
		t.Errorf("a pilot with 3 Energy: %v", err)
	}
}
