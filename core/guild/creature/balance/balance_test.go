package balance

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
)

var rules = guild.Rules(guild.GM)

func parse(t *testing.T, text string) *creature.Creature {
	t.Helper()
	c, err := creature.Parse(rules, text)
	if err != nil {
		t.Fatal(err)
	}
	return &c
}

func remarks(c *creature.Creature) (all []string) {
	for _, g := range Gauges(rules, c) {
		if g.Remark != "" {
			all = append(all, g.Remark)
		}
	}
	return all
}

func TestGaugesSayWhatIsOutOfLine(t *testing.T) {
	for text, want := range map[string][]string{
		"+6/12/12":   nil,
		"+14/19/200": nil,
		"+3/12/60":   {"HP 60 is high for tier I (4 to 25)."},
		"+2/15/30":   {"Attack +2 is low for tier II (+6 to +8)."},
		"+9/22/50":   {"Defense 22 is high for tier III (16 to 19)."},
	} {
		if got := remarks(parse(t, text)); !slices.Equal(got, want) {
			t.Errorf("%s: %q", text, got)
		}
	}
	giant, _ := bestiary.Original("bestiary-giant")
	giant.Slots = 2
	if got := remarks(&giant); !slices.Equal(got,
		[]string{"Force F3 is high for tier I (F1 to F2).", "Slots 2 is high for tier I (1)."}) {
		t.Errorf("%q", got)
	}
}

func heroWith(toHit int, damage dice.Expr, defense, hp int) guild.StatBlock {
	return guild.StatBlock{Kind: guild.KindHero, Defense: defense, MaxHP: hp,
		Attacks: []guild.Attack{{Damage: dice.D(1, 4)}, {ToHit: toHit, Damage: damage}}}
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestMatchupsByHand(t *testing.T) {
	h := heroWith(6, dice.D(1, 8).Plus(3), 13, 10)
	all, together := Matchups(rules, parse(t, "+6/12/4 5").StatBlock(rules), []guild.StatBlock{h, h})
	m := all[0]
	near(t, "its chance", m.Dealt.Hit, 0.7, 1e-9)
	near(t, "its damage", m.Dealt.Damage, 3.5, 1e-9)
	near(t, "rounds for two hits", m.Dealt.Rounds, 2/0.7, 1e-9)
	near(t, "the Hero's chance", m.Took.Hit, 0.75, 1e-9)
	near(t, "the Hero's damage, with criticals", m.Took.Damage, (0.7*7.5+0.05*11)/0.95, 1e-9)
	near(t, "rounds for one hit", m.Took.Rounds, 1/0.75, 1e-9)
	near(t, "rounds together", together, 1/(1-0.25*0.25), 1e-9)

	h.Attacks[1].Defense = -2
	minion := parse(t, "+3/14/8").Minion()
	all, _ = Matchups(rules, minion.StatBlock(rules), []guild.StatBlock{h})
	near(t, "five minions against a heavy weapon", all[0].Dealt.Damage, 0.75*3.5, 1e-9)
	near(t, "rounds to drop one minion", all[0].Took.Rounds, 1/0.75, 1e-9)
}

func TestRoundsAgreeWithPlayingItOut(t *testing.T) {
	dragon := parse(t, "+9/18/70")
	dragon.Attacks = []creature.Attack{
		{Times: 2, Damage: dice.D(1, 6).Plus(3)}, {Times: 1, Damage: dice.D(1, 10).Plus(4)}}
	all, _ := Matchups(rules, dragon.StatBlock(rules), []guild.StatBlock{heroWith(8, dice.D(1, 8).Plus(4), 16, 50)})
	random := rand.New(rand.NewPCG(1, 2))
	d := func(sides int) int { return 1 + random.IntN(sides) }
	const trials = 40_000
	var heroRounds, dragonRounds float64
	for range trials {
		for hp := 70; hp > 0; heroRounds++ {
			roll := d(20)
			for ; roll == 20; roll = d(20) {
				hp -= 12
			}
			if roll+8 >= 18 {
				hp -= d(8) + 4
			}
		}
		for hp := 50; hp > 0; dragonRounds++ {
			for _, damage := range []int{d(6) + 3, d(6) + 3, d(10) + 4} {
				if d(20)+9 >= 16 {
					hp -= damage
				}
			}
		}
	}
	near(t, "the Hero's rounds", all[0].Took.Rounds, heroRounds/trials, 0.06)
	near(t, "the dragon's rounds", all[0].Dealt.Rounds, dragonRounds/trials, 0.02)
}

func TestAStepEachWay(t *testing.T) {
	c := parse(t, "+4/13/20")
	Strengthen(rules, c)
	if n := c.Numbers(rules); n.String() != "+5/14/24" || n.Damage.String() != "d10" {
		t.Errorf("got %v %v", n, n.Damage)
	}
	for _, original := range bestiary.All() {
		c := original.Clone()
		Strengthen(rules, &c)
		Weaken(rules, &c)
		if !c.Same(&original) {
			t.Errorf("%s came back as %+v", c.Name, c)
		}
		for range 40 {
			Weaken(rules, &c)
		}
		if err := c.Check(); err != nil || c.Numbers(rules).Damage.Mean() < 1 {
			t.Errorf("%s at its weakest: %v, %v", c.Name, c.Numbers(rules).Damage, err)
		}
	}
}

func TestRescaleLandsInTheTierAndKeepsTheCharacter(t *testing.T) {
	all := bestiary.All()
	for _, text := range []string{"-4/0/1", "+30/40/900", "+3/12/500", "+12/10/30"} {
		all = append(all, *parse(t, text))
	}
	for _, original := range all {
		for tier := 1; tier <= 3; tier++ {
			c := original.Clone()
			Rescale(rules, &c, tier)
			harder := c.Numbers(rules).Damage.Mean() - original.Numbers(rules).Damage.Mean()
			if c.Tier(rules) != tier || c.Check() != nil || c.Stats != original.Stats ||
				harder*float64(tier-original.Tier(rules)) < 0 {
				t.Errorf("%s %v at tier %d is %v", c.Name, original.Numbers(rules), tier, c.Numbers(rules))
			}
		}
	}
	c := parse(t, "Glass cannon +6/12/4")
	if Rescale(rules, c, 3); c.Numbers(rules).String() != "+10/17/41" {
		t.Errorf("got %v", c.Numbers(rules))
	}
}

func TestGeneratedCreaturesFitTheirTierAndRole(t *testing.T) {
	for seed := range uint64(30) {
		for tier := 1; tier <= 3; tier++ {
			made := map[guild.Role]creature.Numbers{}
			for _, role := range guild.AllRoles() {
				c, again := Generate(rules, tier, role, seed), Generate(rules, tier, role, seed)
				if c.Tier(rules) != tier || remarks(&c) != nil || c.Check() != nil || !c.Same(&again) {
					t.Errorf("%s of tier %d: %v %q", role, tier, c.Numbers(rules), remarks(&c))
				}
				made[role] = c.Numbers(rules)
			}
			if made[guild.Brute].HP <= made[guild.Sniper].HP ||
				made[guild.Skirmisher].Defense <= made[guild.Brute].Defense ||
				made[guild.Sniper].Attack <= made[guild.Controller].Attack {
				t.Errorf("tier %d: %v", tier, made)
			}
		}
	}
}
