package main

import "testing"

func TestFlagsStandAnywhere(t *testing.T) {
	s := newShell(t)
	want := s.run("multi", "odds", "--dice", "3", "--boost", "10", "--rating", "15")
	for _, line := range [][]string{
		{"--dice", "3", "multi", "--boost=10", "odds", "--rating", "15"},
		{"--rating", "15", "--boost", "10", "--dice", "3", "multi", "odds"},
	} {
		if got := s.run(line...); got != want {
			t.Errorf("%q printed %q, want %q", line, got, want)
		}
	}
	if got := s.run("--search", "heroes", "--json", "list", "creatures", "--mine"); got != "[]\n" {
		t.Errorf("a value spelled like a command gave %q", got)
	}
	for _, flag := range [][]string{{"-o", s.path("a.csv")}, {"-o=" + s.path("a.csv")}, {"-o" + s.path("a.csv")}} {
		if got := runJSON[struct{ File string }](s,
			append(flag, "export", "creatures")...); got.File != s.path("a.csv") {
			t.Errorf("%q wrote %q", flag, got.File)
		}
	}
	s.run("list", "heroes", "--search", "")
	s.refuses("unknown flag --bonus", "--bonus", "3", "roll", "d6")
	s.refuses("--name needs a value", "hero", "new", "--name", "--json")
	s.refuses("--seed needs a value", "roll", "d6", "--seed")
}

func TestOperandsMayBeNegative(t *testing.T) {
	s := newShell(t)
	if got := runJSON[struct{ Attack, HP int }](s, "creature", "show", "-1/10/14"); got.Attack != -1 || got.HP != 14 {
		t.Errorf("-1/10/14 is %+v", got)
	}
	if got := runJSON[struct{ Total int }](s, "roll", "-d1", "-2"); got.Total != -3 {
		t.Errorf("-d1 -2 came to %d", got.Total)
	}
	s.refuses(`no hero named "--json"`, "hero", "show", "--", "--json")
}

func TestNumbersAreDecimal(t *testing.T) {
	s := newShell(t)
	for bonus, want := range map[string]float64{"010": 0.85, "08": 0.75, "+3": 0.5, "−2": 0.25} {
		if got := runJSON[struct{ Success float64 }](s, "odds", "14S", "--bonus", bonus); got.Success != want {
			t.Errorf("14S at %s succeeds %v, want %v", bonus, got.Success, want)
		}
	}
	if s.run("roll", "9d100", "--seed", "010") != s.run("roll", "9d100", "--seed", "10") {
		t.Error("the seeds 010 and 10 differ")
	}
	s.refuses(`"1.5" is not a whole number`, "odds", "14S", "--bonus", "1.5")
	s.refuses("too many digits", "roll", "d6", "--seed", "99999999999999999999")
}
