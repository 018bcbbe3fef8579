package kit

import (
	"slices"
	"testing"
	"unicode/utf8"

	"guildhall/core/wording"
)

func tenEach(text string) float32 { return 10 * float32(utf8.RuneCountInString(text)) }

func TestWrapLosesNothing(t *testing.T) {
	for text, want := range map[string][]string{
		"one two three":       {"one two", "three"},
		"a\n\nb":              {"a", "", "b"},
		"go Ångströmsmeter x": {"go", "Ångström", "smeter x"},
		"":                    nil,
	} {
		if got := wrap(text, 80, tenEach); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
	if got := shorten("Goblin Scrapper", 80, tenEach); got != "Goblin…" {
		t.Errorf("shortened to %q", got)
	}
}

func TestPercentNeverClaimsCertainty(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.001: "<1%", 0.5587: "56%", 0.999: ">99%", 1: "100%"} {
		if got := wording.Percent(chance); got != want {
			t.Errorf("%v is written %s", chance, got)
		}
	}
}
