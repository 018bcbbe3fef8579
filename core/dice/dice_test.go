package dice_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"guildhall/core/dice"
)

func TestParse(t *testing.T) {
	for _, c := range []struct {
		text, want string
		min, max   int
	}{
		{"2d6+3", "2d6+3", 5, 15},
		{" 1D20 − d4 ", "d20-d4", -3, 19},
		{"d%", "d100", 1, 100},
		{"3+d4-5", "d4-2", -1, 2},
		{"-7", "-7", -7, -7},
		{"２ｄ６\u00a0+\u00a01", "2d6+1", 3, 13},
	} {
		e, err := dice.Parse(c.text)
		if err != nil || e.String() != c.want || e.Min() != c.min || e.Max() != c.max {
			t.Errorf("Parse(%q) = %v (%d to %d), %v", c.text, e, e.Min(), e.Max(), err)
		}
	}
}

func TestParseNamesTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                         "empty",
		"2d":                       `"d"`,
		"2d6+":                     `"+"`,
		"2d6 3":                    `"3"`,
		"fireball":                 `"fireball"`,
		"1000000d6":                "too many dice",
		"600d6+600d6":              "too many dice",
		"99999999999999999999d6":   "too many dice",
		"0d6":                      "no dice",
		"d0":                       "sides",
		"d6+9223372036854775807":   "bonus",
		strings.Repeat("d6+", 100): "characters",
	} {
		if _, err := dice.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("Parse(%q): %v, want a mention of %s", text, err, cause)
		}
	}
}

func TestRollShowsItsSum(t *testing.T) {
	table := dice.Typed{Faces: []int{4, 2, 3}}
	if got := parsed(t, "2d6-d4+3").Roll(&table).String(); got != "[4, 2] − [3] + 3 = 6" || table.Err() != nil {
		t.Errorf("got %q, %v", got, table.Err())
	}
	table = dice.Typed{Faces: []int{7}}
	if table.Roll(6); table.Err() == nil {
		t.Error("a d6 showed 7")
	}
}

func TestDistributionMatchesEnumeration(t *testing.T) {
	want := map[int]float64{}
	for i := range 6 * 6 * 4 {
		want[(i%6+1)+(i/6%6+1)-(i/36+1)+1] += 1.0 / 144
	}
	d := parsed(t, "2d6-d4+1").Distribution()
	for i, p := range d.Chance {
		if math.Abs(p-want[d.Min+i]) > 1e-12 {
			t.Errorf("total %d: %v, want %v", d.Min+i, p, want[d.Min+i])
		}
	}
	if got := dice.D(2, 6).Distribution().AtLeast(10); math.Abs(got-6.0/36) > 1e-12 {
		t.Errorf("2d6 reaches 10 with chance %v", got)
	}
	if got := dice.D(1, 4).Plus(-2).Distribution().MeanAtLeast(1); got != 1.25 {
		t.Errorf("d4-2 with a floor of 1 averages %v", got)
	}
}

func TestStoredRandKeepsItsRolls(t *testing.T) {
	first := dice.NewRand(7)
	first.Roll(20)
	text, err := json.Marshal(first)
	if err != nil {
		t.Fatal(err)
	}
	var second dice.Rand
	if err := json.Unmarshal(text, &second); err != nil || first != second {
		t.Errorf("restored %v from %s: %v", second, text, err)
	}
}

func TestNeighbouringStreamsRollFairly(t *testing.T) {
	const trials = 60000
	var seen [6]float64
	for stream := range uint64(trials) {
		r := dice.NewStream(1, stream)
		seen[r.Roll(6)-1]++
	}
	chiSquared := 0.0
	for _, n := range seen {
		chiSquared += (n - trials/6) * (n - trials/6) / (trials / 6)
	}
	if chiSquared > 20.5 { // 5 degrees of freedom, p = 0.001
		t.Errorf("faces came up %v", seen)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2d6+3", "d%-d4", "-1", "1000d1000"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := dice.Parse(text)
		if err != nil {
			return
		}
		r := dice.NewRand(1)
		if total := e.Roll(&r).Total; total < e.Min() || total > e.Max() {
			t.Errorf("%v rolled %d", e, total)
		}
		if again, err := dice.Parse(e.String()); err != nil || again.String() != e.String() {
			t.Errorf("%q was written as %v and read back as %v, %v", text, e, again, err)
		}
	})
}

func parsed(t *testing.T, text string) dice.Expr {
	t.Helper()
	e, err := dice.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return e
}
