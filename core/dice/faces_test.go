package dice_test

import (
	"slices"
	"testing"

	"guildhall/core/dice"
)

func TestParseFaces(t *testing.T) {
	if faces, err := dice.ParseFaces(" 14, 3+４ "); err != nil || !slices.Equal(faces, []int{14, 3, 4}) {
		t.Errorf("read %v, %v", faces, err)
	}
	for _, text := range []string{"0", "d6", "4 -2", "99999999999999999999"} {
		if _, err := dice.ParseFaces(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
