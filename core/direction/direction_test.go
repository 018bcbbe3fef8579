package direction

import (
	"strings"
	"testing"
)

func TestNumbersLandInReadingOrder(t *testing.T) {
	// X, Y and Z stand for words, so that this file reads the same in every editor.
	for _, words := range []*strings.Replacer{
		strings.NewReplacer("X", "זאב", "Y", "אפור", "Z", "דוב"),
		strings.NewReplacer("X", "ذِئب", "Y", "رمادي", "Z", "دب"),
	} {
		for line, want := range map[string]string{
			"Goblin 2":              "Goblin 2",
			"X 2":                   "2 X",
			"X Y 12 3":              "3 12 Y X",
			"3 × X Y":               "Y X × 3",
			"3 × X 2, 4 × Z, Giant": "2 X × 3, Z × 4, Giant",
			"X 2 hits Z 1 for 5.":   "2 X hits 1 Z for 5.",
			"X +3/12/9":             "X +3/12/9",
			"X · 9 HP":              "X · 9 HP",
			"X 2d6+3 Y (Z)":         "(Z) Y 2d6+3 X",
			"(X 2)":                 "(2 X)",
		} {
			if got := strings.ReplaceAll(Visual(words.Replace(line)), "\u200e", ""); got != words.Replace(want) {
				t.Errorf("%s: got %+q, want %s", line, got, want)
			}
		}
	}
}
