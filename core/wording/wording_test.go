package wording

import "testing"

func TestOnlyTheCertainIsWrittenAsCertain(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 1e-12: "0%", 0.001: "<1%", 0.55: "55%",
		0.999: ">99%", 1 - 1e-12: "100%", 1: "100%"} {
		if got := Percent(chance); got != want {
			t.Errorf("%v is written %s, not %s", chance, got, want)
		}
	}
}

func TestCountsAreWrittenAsInPrint(t *testing.T) {
	for n, want := range map[int]string{0: "0 Heroes", 1: "1 Hero", 2: "2 Heroes", 999: "999 Heroes",
		1000: "1,000 Heroes", -100_500: "−100,500 Heroes", 10066: "10,066 Heroes",
		100_000: "100,000 Heroes", 1_234_567: "1,234,567 Heroes"} {
		if got := Count(n, "Hero", "Heroes"); got != want {
			t.Errorf("%d is written %s", n, got)
		}
	}
}
