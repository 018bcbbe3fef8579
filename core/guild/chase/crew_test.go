package chase_test

import (
	"math"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
)

// gifted gives both in the Heroes' car some Talents, 30 Energy, every Force and one slot.
func gifted(ids ...guild.TalentID) func(*chase.Chase) {
	return func(c *chase.Chase) {
		for i := range c.Vehicles[0].Crew {
			r := &c.Vehicles[0].Crew[i]
			r.Energy, r.Block.MaxEnergy, r.Block.MaxForce, r.Block.Slots = 30, 30, 4, 1
			for _, id := range ids {
				talent, _ := c.Rules.Talent(id)
				r.Block.Talents = append(r.Block.Talents, guild.KnownTalent{Talent: talent})
			}
		}
	}
}

func use(seat int, id guild.TalentID, force int, oneShot bool) chase.Command {
	return chase.Command{Verb: chase.UseTalent, Seat: seat, Talent: id, Amount: force, OneShot: oneShot}
}

func (tb *table) dropGunner() {
	tb.t.Helper()
	tb.do(chase.Command{Verb: chase.SetHP, Seat: 1, Amount: -1})
}

// round ends the Heroes' turn with some dice, and plays on to their next turn's guns.
func (tb *table) round(faces ...int) {
	tb.t.Helper()
	tb.do(chase.Command{Verb: chase.Next, Faces: faces})
	tb.steer(chase.Defense, 1)
	tb.next()
	tb.steer(chase.StandPat, 15)
}

func TestR14ARiderDiesByDegrees(t *testing.T) {
	for preset, want := range map[guild.Preset]chase.Losses{guild.GM: {HP: 13, Dead: true}, guild.Web: {HP: 10}} {
		tb := start(t, preset)
		tb.steer(chase.StandPat, 15)
		tb.dropGunner()
		tb.round(10)
		tb.want("the gunner", tb.StatusText(tb.State, 0, 1), "dying for 1 turn")
		tb.round(11, 1) // a second turn, which only the GM Edition counts, against a die of 1
		tb.want("the toll under "+preset.String(), tb.Losses(tb.State, 0, 1), want)
	}
}

func TestR29FirstAidAndHealingStopTheDyingAt0(t *testing.T) {
	heal := use(0, "heal", 1, false)
	heal.Shot.At = 1
	for _, cmd := range []chase.Command{{Verb: chase.FirstAid, Shot: chase.Shot{At: 1}}, heal} {
		tb := start(t, guild.GM, gifted("heal"))
		tb.steer(chase.StandPat, 15)
		tb.dropGunner()
		tb.round(2)
		cmd.Faces = []int{1}
		tb.do(cmd)
		tb.want("the gunner's HP", tb.Runs[0].Crew[1].HP, 0)
		tb.refuses(heal, "move action")
	}
}

func TestTheDyingRollItOutWhenAChaseEnds(t *testing.T) {
	tb := start(t, guild.GM)
	tb.dropGunner()
	tb.do(chase.Command{Verb: chase.End, Outcome: chase.Escaped, Faces: []int{1}})
	tb.want("the gunner, with the driver's first aid", tb.StatusText(tb.State, 0, 1), "down")

	tb = start(t, guild.GM)
	tb.dropGunner()
	tb.do(chase.Command{Verb: chase.SetHP, Amount: 0, Faces: []int{2, 2, 2, 2, 2, 2, 2}})
	tb.want("the outcome", tb.Outcome, chase.Caught)
	tb.want("the gunner, after seven turns with nobody standing", tb.StatusText(tb.State, 0, 1), "dead")
}

func TestAGunnersTalentsAddToAShot(t *testing.T) {
	tb := start(t, guild.GM, gifted("aim", "critical-hit", "bring-the-pain", "multi-attack"))
	tb.steer(chase.StandPat, 15)
	tb.do(use(1, "aim", 1, false))
	// +4 and a d4 against 13 needs 8, 7, 6 or 5.
	if aim := tb.aim(); math.Abs(aim.Chance-(13+14+15+16)/80.0) > 1e-9 {
		t.Errorf("the chance with Aim is %v", aim.Chance)
	}
	tb.refuses(use(1, "critical-hit", 2, false), "slot")
	tb.do(use(1, "bring-the-pain", 2, true))
	tb.refuses(use(1, "critical-hit", 2, true), "activations")
	tb.fire(1, 6, 3, 1, 4)
	tb.want("the Sedan after the better of two rolls", tb.Runs[1].HP, 24-5)
	tb.want("Energy", tb.Runs[0].Crew[1].Energy, 30-1-2)
	tb.want("Talents still at work", len(tb.Scene(tb.State).ActiveTalents(0)), 1)

	tb.round()
	tb.do(use(1, "multi-attack", 3, true))
	tb.do(use(1, "critical-hit", 2, true))
	tb.fire(1, 19, 1)
	tb.want("the Sedan after a critical", tb.Runs[1].HP, 19-7)
	tb.want("the second attack and the free one", tb.Scene(tb.State).AttacksLeft(1), 2)
	tb.do(chase.Command{Verb: chase.Decline})
	tb.round()
	tb.want("attacks once the one-shot has lapsed", tb.Scene(tb.State).AttacksLeft(1), 1)
}

func TestLongShotReachesAFurtherBand(t *testing.T) {
	tb := start(t, guild.GM, gifted("long-shot"))
	tb.steer(chase.StandPat, 15)
	tb.do(chase.Command{Verb: chase.SetRange, Vehicle: 1, Amount: 5})
	tb.refuses(chase.Command{Verb: chase.Fire, Shot: tb.shot(1)}, "does not reach")
	tb.do(use(1, "long-shot", 2, true))
	tb.fire(1, 2)
}

func TestTransporterAddsToTheDriversRolls(t *testing.T) {
	tb := start(t, guild.GM, gifted("transporter"))
	tb.steer(chase.StandPat, 15)
	tb.do(use(0, "transporter", 2, false))
	tb.refuses(chase.Command{Verb: chase.Fire, Shot: tb.shot(0)}, "attack action is spent")
	tb.next()
	tb.steer(chase.Defense, 1)
	tb.next()
	tb.steer(chase.Offense, 5, 2, 3) // 5 + 3 + 2d4 is 13
	tb.want("successes", tb.Runs[0].Pool, 2)
}

func TestEveryDeedOnOfferCanBeDone(t *testing.T) {
	var ids []guild.TalentID
	for _, talent := range guild.Rules(guild.GM).Talents.Catalogue {
		ids = append(ids, talent.ID)
	}
	tb := start(t, guild.GM, gifted(ids...))
	tb.steer(chase.StandPat, 15)
	tb.dropGunner()
	var names string
	for _, deed := range tb.Scene(tb.State).Abilities(0) {
		names += deed.Name + "; "
		for _, way := range deed.Uses {
			if _, _, err := tb.Apply(tb.State, way.Command); err != nil {
				t.Errorf("%s %s: %v", deed.Name, way.Label, err)
			}
		}
	}
	tb.want("the deeds", names, "First aid; Aim; Ambush; Bring the Pain; Critical Hit; Ferocious Attack; Ki Body; "+
		"Long Shot; Multi-attack; Parry; Ablative Armor; Change of Fortune; Displacement; Heal; Indestructible; "+
		"Multiple Image; Regeneration; Vital Reserve; Transporter; Defensive Strike; Offensive Attack; ")
}
