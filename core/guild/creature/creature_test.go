package creature

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

var rules = guild.Rules(guild.GM)

func parse(t testing.TB, text string) Creature {
	t.Helper()
	c, err := Parse(rules, text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func bookGiant() Creature {
	return Creature{
		Name: "Giant", Class: guild.KindMonster, Detail: Standard, Defense: 12, HP: 12,
		Stats: guild.Stats{8, -1, 3, 0, -3, -2}, Skills: guild.Skills{guild.AttackSkill: 1},
		Attacks: []Attack{{Name: "Club", ToHit: new(6), Damage: dice.D(1, 12), Enhancement: 1}},
		Talents: []Talent{{ID: "fly", Force: 3, Permanent: true}},
	}
}

func TestR15Shorthand(t *testing.T) {
	for text, want := range map[string]string{
		"Giant +6/12/12":         "Giant +6/12/12 d12",
		"Rat -1/10/2":            "Rat −1/10/2 d4",
		"Imp +2/11/5":            "Imp +2/11/5 d4",
		"Goblin +3/14/8":         "Goblin +3/14/8 d6",
		"Wolf 4/13/9":            "Wolf +4/13/9 d8",
		"Orc+5 / 13 / 15":        "Orc +5/13/15 d10",
		"Troll: +7/15/30":        "Troll +7/15/30 d12+1",
		"Titan - +10/19/70":      "Titan +10/19/70 d12+4",
		"+6/12/12 2d6+3":         "Unnamed creature +6/12/12 2d6+3",
		"Ogre +6/12/30, 2d6 + 3": "Ogre +6/12/30 2d6+3",
		"Unit 7 +3/12/9":         "Unit 7 +3/12/9 d6",
		"B-52 +3/12/9":           "B-52 +3/12/9 d6",
		"Half/Orc +3/12/9":       "Half/Orc +3/12/9 d6",
		" Señora™\u00a0−2/１２/9 ": "Señora™ −2/12/9 d4",
		"Giant +6":               "Giant +6/13/14 d12",
		"Knight +7":              "Knight +7/15/32 d12+1",
		"Lich +9 3d6":            "Lich +9/17/55 3d6",
		"God +20":                "God +20/17/55 d12+14",
		"Tick −3":                "Tick −3/13/14 d4",
	} {
		c := parse(t, text)
		n := c.Numbers(rules)
		if got := c.Name + " " + n.String() + " " + n.Damage.String(); got != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
}

func TestBadShorthandNamesItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   "cannot find the numbers",
		"Agent 47":                           "cannot find the numbers",
		"Giant +6/12":                        "2 numbers and needs three",
		"Giant +6/12/12/4":                   "4 numbers",
		"Rat +1/12/3 Bat +2/12/3":            "two sets",
		"Giant +6/12/":                       "HP is missing",
		"Giant +6//12":                       "Defense is missing",
		"Giant +6/x/12":                      `Defense is "x"`,
		"Giant +6.5/12/12":                   `attack is "+6.5"`,
		"Giant +6/12/0":                      "HP must be from 1",
		"Giant +6/-2/12":                     "Defense must be from 0",
		"Giant +6/12/12 huge":                "dice expression",
		"Giant +6/12/12 0":                   "no harm",
		"Giant +6/12/1,200":                  "comma",
		"Giant +6/12/12 1000000d6":           "too many dice",
		"Giant +99999999999999999999/12/12":  "attack must be from",
		"Gi\x00ant +6/12/12":                 "not text",
		strings.Repeat("x", 201) + " +1/2/3": "at most 200",
		strings.Repeat("x", 2000):            "at most 1000",
	} {
		if _, err := Parse(rules, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestPastedLines(t *testing.T) {
	all, err := ParseLines(rules, "- Wolf +4/13/9\r\n\r\n2. Bear +5\r-1/10/3\n")
	if err != nil || len(all) != 3 || all[0].Name != "Wolf" || all[1].Name != "Bear" || all[2].Number != -1 {
		t.Errorf("got %+v, %v", all, err)
	}
	if all, err = ParseLines(rules, "Wolf +4\n\nBear\n"); all != nil || err == nil ||
		!strings.HasPrefix(err.Error(), "line 3") {
		t.Errorf("got %v, %v", all, err)
	}
	if _, err = ParseLines(rules, strings.Repeat("Rat +1\n", MaxLines+1)); err == nil {
		t.Error("took more lines than the limit")
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"Giant +6/12/12", "+6/12/12 2d6+3", "Tick −3", "a:1/2/3,d4", "x +1/"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := Parse(rules, text)
		if err != nil {
			return
		}
		n := c.Numbers(rules)
		again := parse(t, "X "+n.String())
		if m := again.Numbers(rules); m.String() != n.String() || n.HP < 1 || c.StatBlock(rules).Name == "" {
			t.Errorf("%q read as %v, and that as %v", text, n, m)
		}
	})
}

func TestR27TierIsTheMedianRow(t *testing.T) {
	for text, want := range map[string]int{
		"+6/12/12": 1, "+6/14/25": 1, "+7/14/25": 1, "+7/15/25": 2, "+6/15/32": 2, "+8/16/40": 2, "+9/12/26": 2,
		"+9/17/4": 3, "+9/18/64": 3, "+30/40/900": 3, "-4/0/1": 1, "+3/12/500": 1,
	} {
		if c := parse(t, text); c.Tier(rules) != want {
			t.Errorf("%s is tier %d, want %d", text, c.Tier(rules), want)
		}
	}
}

func TestR15R34OneNumberIsEveryStatAndResilienceAndEgo(t *testing.T) {
	c := parse(t, "Giant +6/12/12")
	b := c.StatBlock(rules)
	if b.Stats != (guild.Stats{6, 6, 6, 6, 6, 6}) || b.Initiative != 6 || b.Melee != 6 ||
		b.Ranged != 6 || b.Speed != 30 || len(b.Attacks) != 1 {
		t.Errorf("got %+v", b)
	}
	if b.Resilience != 6 || b.Ego != 6 {
		t.Errorf("Resilience %d and Ego %d are not the one number", b.Resilience, b.Ego)
	}
	c.SetDetail(rules, Simple)
	c.Mental = new(-2)
	if b = c.StatBlock(rules); b.Resilience != 6 || b.Ego != -2 {
		t.Errorf("with a mental number of −2, Resilience is %d and Ego %d", b.Resilience, b.Ego)
	}
}

func TestTheBooksStandardGiant(t *testing.T) {
	c := bookGiant()
	b := c.StatBlock(rules)
	if n := c.Numbers(rules); n.String() != "+6/12/12" || n.Damage.String() != "d12" ||
		b.Resilience != 10 || b.Ego != -5 {
		t.Errorf("got %v, %+v", n, b)
	}
	if fly := b.Talents[0]; fly.Talent.Name != "Fly" || !fly.Permanent || fly.Force != 3 || b.MaxEnergy != 0 {
		t.Errorf("got %+v", fly)
	}
	// Worked out as a Hero's: Str 8 + Attack 1 to hit, and d10 + Str 8 + enhancement 1.
	c.Attacks = []Attack{{Weapon: new(guild.HeavyMelee), Enhancement: 1}}
	if a := c.StatBlock(rules).Attacks[0]; a.ToHit != 9 || a.Damage.String() != "d10+9" || a.Defense != -2 {
		t.Errorf("got %+v", a)
	}
}

func TestClawClawBite(t *testing.T) {
	c := parse(t, "Dragon +9/18/70")
	c.Attacks = []Attack{{Name: "Claw", Times: 2}, {Name: "Tail"}, {Name: "Bite", Times: 1}}
	if got := c.StatBlock(rules).Routine; !slices.Equal(got, []int{0, 0, 2}) {
		t.Errorf("routine %v", got)
	}
	minion := c.Minion()
	if b := minion.StatBlock(rules); b.Kind != guild.KindMinion || b.Defense != 18 ||
		b.Routine != nil || c.Attacks[0].Times != 2 {
		t.Errorf("minion %+v of %+v", b, c)
	}
}

func TestMovingUpChangesNoNumberButResilienceAndEgo(t *testing.T) {
	c := parse(t, "Ogre +5/13/20 2d6")
	want := c.StatBlock(rules)
	for _, d := range []Detail{Simple, Standard} {
		if c.SetDetail(rules, d); d == Standard {
			want.Resilience, want.Ego = 15, 15 // three stats each, as for a Hero
		}
		if diff := cmp.Diff(want, c.StatBlock(rules)); diff != "" {
			t.Errorf("%s: %s", d, diff)
		}
	}
}

func TestMovingDownSetsAsideAndBringsBack(t *testing.T) {
	c := bookGiant()
	want := c.StatBlock(rules)
	c.SetDetail(rules, SuperSimple)
	if n := c.Numbers(rules); n.String() != "+6/12/12" || n.Damage.String() != "d12" || len(c.SetAside()) != 3 {
		t.Errorf("got %v, setting aside %q", n, c.SetAside())
	}
	stored, _ := json.Marshal(c)
	var back Creature
	if err := json.Unmarshal(stored, &back); err != nil {
		t.Fatal(err)
	}
	back.SetDetail(rules, Standard)
	if diff := cmp.Diff(want, back.StatBlock(rules)); diff != "" {
		t.Error(diff)
	}
	c.Number += 2
	c.SetDetail(rules, Standard)
	if c.ToHit(rules) != 8 || c.Stats != (guild.Stats{10, 1, 5, 0, -3, -2}) {
		t.Errorf("after +2: %+v", c)
	}
}

func TestAHeroKeptAsAnNPCFightsTheSame(t *testing.T) {
	aim, _ := rules.Talent("aim")
	want := guild.StatBlock{
		Name: "Ada", Kind: guild.KindNPC, Level: 3, Stats: guild.Stats{1, 3, 2, 0, 0, -1},
		Skills: guild.Skills{6, 3, 0, 0, 2, 0, 4, -1, 3}, Melee: 3, Ranged: 6,
		Defense: 14, MaxHP: 36, MaxEnergy: 9, MaxForce: 2, Slots: 1, Resilience: 7, Ego: 0, Speed: 30,
		Attacks: []guild.Attack{
			{Name: "Rifle", ToHit: 6, Damage: dice.D(1, 8).Plus(4), Range: 120},
			{Name: "Silenced rifle", ToHit: 6, Damage: dice.D(1, 6).Plus(3), Range: 120},
			{Name: "Maul", ToHit: 3, Damage: dice.D(1, 10).Plus(1), Defense: -2},
			{Name: "Fists", ToHit: 3, Damage: dice.D(1, 4).Plus(1), Unarmed: true},
		},
		Talents: []guild.KnownTalent{{Talent: aim}, {Talent: uncatalogued("own", "Whistle")}},
	}
	c := FromStatBlock(rules, want)
	want.Face, want.Mind, want.Unique = c.FaceInUse(), c.MindInUse(rules), true
	if diff := cmp.Diff(want, c.StatBlock(rules)); diff != "" {
		t.Error(diff)
	}
}

func TestTalentsReadAsTheBookWritesThem(t *testing.T) {
	for text, want := range map[string]string{
		"Fly F3 (permanent)": "Fly F3 (permanent)", "fly (f3) permanent": "Fly F3 (permanent)",
		"PARRY": "Parry", "Howl F2": "Howl F2",
	} {
		if got, err := ParseTalent(rules, text); err != nil || got.Text(rules) != want {
			t.Errorf("%q: got %q, %v", text, got.Text(rules), err)
		}
	}
	if _, err := ParseTalent(rules, "Fly F9"); err == nil {
		t.Error("took F9")
	}
}

func TestACreatureOutlivesItsCustomTalent(t *testing.T) {
	whistle := uncatalogued("own", "Whistle")
	known, err := ParseTalent(rules.WithTalents(whistle), "whistle")
	c := Creature{Talents: []Talent{known}}
	if got := c.StatBlock(rules).Talents[0].Talent; err != nil || !cmp.Equal(got, whistle) {
		t.Errorf("got %+v, %v", got, err)
	}
}
