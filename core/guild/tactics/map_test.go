package tactics_test

import (
	"slices"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/grid/gridtest"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/guild/tactics"
)

// scene is a fight in which A acts first. A to D are Heroes, and the other letters foes.
type scene struct {
	*combat.Engine
	t   *testing.T
	at  map[rune]grid.Cell
	ids map[rune]combat.ID
}

type cast map[rune]guild.StatBlock

func fighter(talents ...guild.TalentID) guild.StatBlock {
	b := guild.StatBlock{Name: "Fighter", Defense: 14, MaxHP: 40, Speed: 30, Melee: 5, Ranged: 5, MaxForce: 3, Slots: 1,
		Attacks: []guild.Attack{{Name: "Sword", ToHit: 5, Damage: must(dice.Parse("d8+2"))}}}
	for _, id := range talents {
		talent, _ := book.Talent(id)
		b.Talents, b.MaxEnergy = append(b.Talents, guild.KnownTalent{Talent: talent}), 9
	}
	return b
}

func archer(talents ...guild.TalentID) guild.StatBlock {
	b := fighter(talents...)
	b.Name, b.Attacks[0].Name, b.Attacks[0].Range = "Archer", "Bow", 60
	return b
}

// stage has a fighter for each letter that is not cast.
func stage(t *testing.T, blocks cast, prepare func(*combat.Setup, map[rune]grid.Cell), rows ...string) scene {
	m, at := gridtest.Sketch(t, rows...)
	s, setup := scene{t: t, at: at, ids: map[rune]combat.ID{}}, combat.Setup{Rules: book, Map: m}
	for _, letter := range "ABCDWXYZ" {
		if square, there := at[letter]; there {
			block, side := blocks[letter], combat.Party
			if block.Name == "" {
				block = fighter()
			}
			if block.Name += string(letter); letter > 'D' {
				side, block.Kind = combat.Foes, guild.KindMonster
			} else {
				block.Kind = guild.KindHero
			}
			setup.Entrants = append(setup.Entrants,
				combat.Entrant{Block: block, Arrival: combat.Arrival{Side: side, At: []grid.Cell{square}}})
			s.ids[letter] = combat.ID(len(setup.Entrants))
		}
	}
	if prepare != nil {
		prepare(&setup, at)
	}
	s.Engine = must(combat.Begin(setup))
	start := combat.Command{Kind: combat.Start, Dice: []int{20}}
	for _, more, _ := s.NextDie(start); more; _, more, _ = s.NextDie(start) {
		start.Dice = append(start.Dice, 1)
	}
	must(s.Apply(start))
	return s
}

// turn plays the rest of a turn, and words its commands and those of anyone who reacts. Stances are left out.
func (s scene) turn(opts tactics.Options) string {
	var words []string
	for active := s.State().Active; s.State().Active == active && len(words) < 20; {
		c, _ := opts.Next(s.Engine, tactics.Decider(s.State()))
		switch word := c.Kind.String(); {
		case c.Kind == combat.EndTurn, c.Kind == combat.UseTalent && s.Talent(c.Talent).Everyone:
		case c.Actor != active:
			words = append(words, "reaction")
		case c.Kind == combat.UseTalent:
			words = append(words, string(s.Talent(c.Talent).ID))
		case c.Sprint:
			words = append(words, "sprint")
		case s.State().Pending.Question == combat.NoQuestion:
			words = append(words, word)
		}
		must(s.Apply(c))
	}
	return strings.Join(words, " ")
}

func (s scene) expect(want string) {
	s.t.Helper()
	if got := s.turn(tactics.Options{}); got != want {
		s.t.Errorf("the turn is %q, want %q", got, want)
	}
}

func (s scene) first() *combat.Fighter { return s.Fighter(1) }

func gap(squares int) string { return " " + strings.Repeat(". ", squares) }

func TestATurnOnAMap(t *testing.T) {
	for name, c := range map[string]struct {
		a    guild.StatBlock
		row  string
		want string
	}{
		"beside the foe":       {fighter(), "A X", "attack"},
		"a move away":          {fighter(), "A" + gap(6) + "X", "move attack"},
		"the free step too":    {fighter(), "A" + gap(7) + "X", "step move attack"},
		"too far":              {fighter(), "A" + gap(10) + "X", "sprint"},
		"a shut door":          {fighter(), "A .+. X", "move attack"},
		"in range":             {archer(), "A" + gap(10) + "X", "attack"},
		"out of point blank":   {archer(), ". A X", "step attack"},
		"across a pit":         {archer(), "A" + gap(8) + "_" + gap(8) + "X", "move attack"},
		"no way":               {fighter(), "A . _ . X", ""},
		"Run":                  {fighter("run"), "A" + gap(9) + "X", "run"},
		"Melee Reach":          {fighter("melee-reach"), "A" + gap(8) + "X", "melee-reach step move attack"},
		"Long Shot":            {archer("long-shot"), "A" + gap(22) + "X", "long-shot attack"},
		"Close Quarter Combat": {archer("close-quarter-combat"), "A X", "close-quarter-combat attack"},
		"Teleport":             {fighter("teleport"), "A . _ . X", "teleport attack"},
		"Fly":                  {fighter("fly"), "A . _ . X", "fly sprint"},
		"Trip":                 {fighter("trip"), "A X", "trip attack"},
		"Push":                 {fighter("push"), "A X", "push attack"},
		"Disarm":               {fighter("disarm"), "A X", "disarm attack"},
		"Reduce Movement":      {fighter("reduce-movement"), "A" + gap(16) + "X", "reduce-movement"},
	} {
		got := stage(t, cast{'A': c.a}, nil, c.row).turn(tactics.Options{})
		if !strings.HasPrefix(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: the turn is %q, want %q", name, got, c.want)
		}
	}
}

func TestAnArcherIsGoadedOutOfItsBow(t *testing.T) {
	s := stage(t, cast{'A': fighter("goad"), 'X': archer()}, nil, "A"+gap(10)+"X")
	s.expect("goad sprint")
}

func TestAWallIsRaisedAgainstHeavyFire(t *testing.T) {
	gunner := archer()
	gunner.Attacks[0].Damage = must(dice.Parse("10d10"))
	s := stage(t, cast{'A': archer("create-wall"), 'X': gunner}, nil, "A"+gap(10)+"X")
	s.expect("create-wall")
	if s.State().Map.Sight(s.Footprint(2), s.Footprint(1)) != grid.Covered {
		t.Error("the wall gives her no cover")
	}
}

func TestALockIsWorkedOnButNotByPlainTactics(t *testing.T) {
	if got := stage(t, nil, nil, "A .L. X").turn(tactics.Options{Style: tactics.Plain}); got != "" {
		t.Errorf("the plain turn is %q", got)
	}
	if got := stage(t, nil, nil, "A .L. X").turn(tactics.Options{}); !strings.Contains(got, "open-door") {
		t.Errorf("the turn is %q", got)
	}
}

func TestAShooterTakesCoverFromAnother(t *testing.T) {
	s := stage(t, cast{'A': archer(), 'X': archer()}, nil, "A . . . . . . . . X", "", ". . . . . . . . . .", "",
		". . o . . . . . . .")
	s.expect("move attack")
	a, x := s.Footprint(s.ids['A']), s.Footprint(s.ids['X'])
	if m := s.State().Map; m.Sight(x, a) != grid.Covered || m.Sight(a, x) != grid.Clear {
		t.Errorf("she shoots from %v", a.At)
	}
}

func TestTheFoeWhoCanBeFlankedIsAttacked(t *testing.T) {
	s := stage(t, nil, nil, "W . A . X B")
	if s.turn(tactics.Options{}); s.first().LastTarget != s.ids['X'] {
		t.Errorf("she attacks %s", s.Name(s.first().LastTarget))
	}
}

func TestAWalkGoesRoundAHazardAndAnEnemysReach(t *testing.T) {
	fire := func(s *combat.Setup, at map[rune]grid.Cell) {
		s.Map.AddHazard(grid.Hazard{Damage: must(dice.Parse("5")), Cells: []grid.Cell{at['H'], at['I']}})
	}
	s := stage(t, nil, fire, "A . H . X", "", ". . I . .", "", ". . . . .")
	if s.expect("move attack"); s.first().HP != 40 {
		t.Error("she walked through the fire")
	}
	s = stage(t, nil, nil, "A . W . . X", "", ". . . . . .", "", ". . . . . .")
	if got := s.turn(tactics.Options{Target: s.ids['X']}); got != "move attack" || s.first().LastTarget != s.ids['X'] {
		t.Errorf("sent past a guard, her turn is %q", got)
	}
}

func TestTheDyingAreReached(t *testing.T) {
	for row, want := range map[string]string{
		"B A X": "first-aid attack", "B . A . . X": "step first-aid", "B" + gap(5) + "A . . X": "sprint first-aid"} {
		s := stage(t, nil, nil, row)
		must(s.Apply(combat.Command{Kind: combat.Damage, Target: s.ids['B'], Amount: 41}))
		if got := s.turn(tactics.Options{}); !strings.HasPrefix(got, want) {
			t.Errorf("%s: the turn is %q, want %q", row, got, want)
		}
	}
}

func TestAnAreaIsAimedAtFoesAndAwayFromFriends(t *testing.T) {
	s := stage(t, cast{'A': archer("aoe")}, nil, "A"+gap(8)+"B X Y Z")
	c, _ := tactics.Options{}.Next(s.Engine, 1)
	if caught := s.PreviewArea(c).Caught; c.At == nil || !slices.Equal(caught, []combat.ID{3, 4, 5}) {
		t.Errorf("%+v catches %v", c, caught)
	}
}

func TestNoEnergyGoesOnDamageToMinions(t *testing.T) {
	for heads, pays := range map[int]bool{0: true, 5: false} {
		s := stage(t, cast{'A': fighter("ferocious-attack")},
			func(s *combat.Setup, _ map[rune]grid.Cell) { s.Entrants[1].Minions = heads }, "A X")
		if got := s.turn(tactics.Options{}); strings.Contains(got, "ferocious") != pays {
			t.Errorf("against %d minions the turn is %q", heads, got)
		}
	}
}

func TestAHeroInDangerSavesNothingForLaterFights(t *testing.T) {
	weak := fighter()
	weak.MaxHP, weak.Attacks[0].Damage = 14, must(dice.Parse("1"))
	for wounds, spends := range map[int]bool{0: false, 25: true} {
		s := stage(t, cast{'A': archer("aoe"), 'X': weak, 'Y': weak, 'Z': weak}, nil, "A . X Y Z")
		must(s.Apply(combat.Command{Kind: combat.Set, Target: 1, Amount: 40 - wounds}))
		chooser := tactics.Appraise(s.Engine, tactics.Options{}).Chooser(s.Engine)
		chooser.Budget(3)
		if c := chooser.Next(1); (c.Area != guild.OneTarget) != spends {
			t.Errorf("with %d wounds she does %v", wounds, c.Kind)
		}
	}
}

func TestTheObjectiveIsPlayedFor(t *testing.T) {
	goal := func(g combat.Goal) func(*combat.Setup, map[rune]grid.Cell) {
		return func(s *combat.Setup, at map[rune]grid.Cell) {
			s.Objective = combat.Objective{Goal: g, Rounds: 3, Place: []grid.Cell{at['P']}}
		}
	}
	row := "P" + gap(8) + "A" + gap(10) + "X"
	stage(t, nil, goal(combat.HoldOut), row).expect("")
	s := stage(t, nil, goal(combat.ReachPlace), row)
	if c, _ := (tactics.Options{}).Next(s.Engine, 1); c.At == nil || *c.At != s.at['P'] {
		t.Errorf("she does %+v", c)
	}
}

// Anyone may start anywhere, and a third of the doors are locked and a third secret.
func TestFightsOnGeneratedMapsEnd(t *testing.T) {
	const fights, longest = 204, 100
	all, kinds, stalled := bestiary.All(), battlemap.Kinds(), 0
	for seed := range uint64(fights) {
		roller := dice.NewRand(seed)
		m := battlemap.Generate(battlemap.Request{Kind: kinds[int(seed)%len(kinds)], Seed: seed})
		for _, door := range m.Doors() {
			m.SetBarrier(grid.OpenedDoor+grid.Barrier(roller.Roll(3)), m.Doorway(door)...)
		}
		anywhere := func() []grid.Cell { return m.Cells()[roller.Roll(len(m.Cells()))-1:][:1] }
		setup, level := combat.Setup{Rules: book, Map: m, Seed: seed}, roller.Roll(8)
		for _, h := range pregen.Builtin().Party(book, roller.Roll(4), level, seed) {
			gear := combat.Arrival{Patches: 1, Grenades: 1, At: anywhere()}
			setup.Entrants = append(setup.Entrants, combat.Entrant{Block: h.StatBlock(book), Arrival: gear})
		}
		for range roller.Roll(4) {
			setup.Entrants = append(setup.Entrants, combat.Entrant{Block: all[roller.Roll(len(all))-1].StatBlock(book),
				Arrival: combat.Arrival{Side: combat.Foes, At: anywhere()}})
		}
		e := must(combat.Begin(setup))
		chooser := tactics.Appraise(e, tactics.Options{}).Chooser(e)
		must(e.Apply(combat.Command{Kind: combat.Start}))
		for inTurn := 0; e.Outcome() == combat.Undecided && e.State().Round < longest; inTurn++ {
			c := chooser.Next(tactics.Decider(e.State()))
			if _, err := e.Apply(c.Command); err != nil || inTurn > 60 {
				t.Fatalf("seed %d: command %d of a turn, %+v, gives %v", seed, inTurn, c.Command, err)
			}
			if c.Kind == combat.EndTurn {
				inTurn = 0
			}
		}
		if e.Outcome() == combat.Undecided {
			stalled++
			t.Logf("seed %d stalls on a %v", seed, kinds[int(seed)%len(kinds)])
		}
	}
	if 100*stalled >= fights {
		t.Errorf("%d of %d fights stall", stalled, fights)
	}
}
