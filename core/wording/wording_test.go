package wording

import "testing"

func TestOnlyTheCertainIsWrittenAsCertain(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 1e-12: "0%", 0.001: "<1%", 0.55: "55%", 0.999: ">99%", 1 - 1e-12: "100%", 1: "100%"} {
		if got := Percent(chance); got != want {
			t.Errorf("%v is written %s, not %s", chance, got, want)
		}
	}
}

func TestOnlyOneIsSingular(t *testing.T) {
	for n, want := range []string{"0 Heroes", "1 Hero", "2 Heroes"} {
		if got := Count(n, "Hero", "Heroes"); got != want {
			t.Errorf("%d is written %s", n, got)
		}
	}
}
