package tabledice_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild/tabledice"
)

func request(t *testing.T, expr string) tabledice.Request {
	t.Helper()
	x, err := dice.Parse(expr)
	if err != nil {
		t.Fatal(err)
	}
	return tabledice.Request{Dice: x}
}

func TestWhatPlayersCallOut(t *testing.T) {
	for _, c := range []struct {
		dice, text string
		bare       tabledice.Reading
		faces      []int
		says       string
	}{
		{"d20+5", "17", tabledice.Totals, []int{12}, "17 in all, with 12 on the d20"},
		{"d20+5", "17", tabledice.Faces, []int{17}, "22 in all"},
		{"d20+5", "=17", tabledice.Faces, []int{12}, "17 in all"},
		{"d20+5", "12 + 5", tabledice.Totals, []int{12}, "17 in all"},
		{"d20+5", "20", tabledice.Totals, []int{15}, "15 on the d20"},
		{"d20+5", "Nat 20", tabledice.Totals, []int{20}, "25 in all, with a natural 20"},
		{"d20+5", "crit", tabledice.Totals, []int{20}, "a natural 20"},
		{"d20+5", "n1", tabledice.Totals, []int{1}, "6 in all, with a natural 1"},
		{"d20+5", "25", tabledice.Totals, []int{20}, "a natural 20"},
		{"d20-3", "−1", tabledice.Totals, []int{2}, "2 on the d20"},
		{"d20+5", "", tabledice.Totals, []int{0}, ""},
		{"d20+d4+5", "26", tabledice.Totals, []int{17, 4}, "26 in all."},
		{"d20+d4+5", "26 nat 20", tabledice.Totals, []int{20, 1}, "a natural 20"},
		{"d20+d4+5", "8", tabledice.Totals, []int{2, 1}, "8 in all."},
		{"d20+d4+5", "7", tabledice.Totals, []int{1, 1}, "a natural 1"},
		{"d20+d4+5", "nat 20", tabledice.Totals, []int{20, 0}, "A natural 20"},
		{"2d6+3", "10", tabledice.Totals, []int{4, 3}, "10 in all."},
		{"2d6+3", "6+1", tabledice.Faces, []int{6, 1}, "10 in all"},
		{"d20+5", "5", tabledice.Totals, nil, "from 6 to 25"},
		{"d20+5", "21", tabledice.Faces, nil, "a d20 cannot show 21"},
		{"d20+5", "0", tabledice.Faces, nil, "cannot show 0"},
		{"d20+5", "17 nat 20", tabledice.Totals, nil, "cannot make 17"},
		{"d20+5", "17 9", tabledice.Totals, nil, "more than one roll"},
		{"d20+5", "lots", tabledice.Totals, nil, "is not a roll"},
		{"2d6", "nat 1", tabledice.Totals, nil, "only a d20"},
	} {
		faces, says, err := request(t, c.dice).Read(c.text, c.bare)
		if err != nil {
			says = err.Error()
		}
		if !slices.Equal(faces, c.faces) || !strings.Contains(says, c.says) {
			t.Errorf("%q on %s gives %v, %q; want %v, %q", c.text, c.dice, faces, says, c.faces, c.says)
		}
	}
}

func TestEveryTotalThatDiceCanMakeIsReadAsFacesThatMakeIt(t *testing.T) {
	for _, expr := range []string{"d20", "d20-d4+2", "d20+2d6-d8", "3d6+d10+4", "d4-2", "d6-d6"} {
		r := request(t, expr)
		for total := r.Dice.Min(); total <= r.Dice.Max(); total++ {
			faces, _, err := r.Read(strconv.Itoa(total), tabledice.Totals)
			typed := &dice.Typed{Faces: faces}
			if got := r.Dice.Roll(typed).Total; err != nil || typed.Err() != nil || got != total {
				t.Errorf("%d on %s gives %v, which make %d: %v", total, expr, faces, got, err)
			}
		}
	}
}

func TestAFormReadsEachLineForItsOwnRoll(t *testing.T) {
	ask := tabledice.Each(request(t, "d20+1"), request(t, "d20+2"), request(t, "d20+3"))
	faces, _, err := ask.ReadEach([]string{"11", "", "nat 20"}, tabledice.Totals)
	if !slices.Equal(faces, []int{10, 0, 20}) {
		t.Errorf("the faces are %v: %v", faces, err)
	}
	if _, at, err := ask.ReadEach([]string{"11", "2", "9"}, tabledice.Totals); at != 1 || err == nil {
		t.Errorf("line %d is blamed: %v", at, err)
	}
}
