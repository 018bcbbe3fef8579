package combat_test

import (
	"fmt"
	"slices"
	"testing"

	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
)

func TestMarksAreTwoLettersAndANumber(t *testing.T) {
	got := Marks([]Token{
		{"Troll", 1, false}, {"Troll", 2, false}, {"Treant", 1, false}, {"Treant", 2, false},
		{"Dire Wolf", 1, false}, {"Dire Worm", 1, false}, {"łukasz", 1, false}, {"🙂", 1, false}, {"X", 1, false},
		{"Dire Wolf", 2, true}, {"Imp", 1, true}, {"Imp", 2, true}})
	want := []string{"Tr1", "Tr2", "Te1", "Te2", "Di", "Dw", "Łu", "Xa", "Xb", "Di2", "Im1", "Im2"}
	if !slices.Equal(got, want) {
		t.Errorf("the marks are %v, not %v", got, want)
	}
}

func TestNoTwoTokensShareAMark(t *testing.T) {
	var tokens []Token
	for i := range 100 {
		for number := range 1 + i%12 {
			tokens = append(tokens, Token{fmt.Sprint("Go ", i), number + 1, number > i%3})
		}
	}
	if marks := slices.Sorted(slices.Values(Marks(tokens))); len(slices.Compact(marks)) != len(tokens) {
		t.Errorf("the marks are %v", marks)
	}
}
