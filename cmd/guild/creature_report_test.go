package main

import "testing"

func TestACreatureIsShownWithItsIconRoleAndUniqueness(t *testing.T) {
	type keys struct {
		Icon, Role string
		Unique     bool
	}
	s := newShell(t)
	if got := runJSON[keys](s, "creature", "show", "Lich Archivist"); got.Role != "boss" || !got.Unique {
		t.Errorf("a boss is %+v", got)
	}
	got := runJSON[keys](s, "creature", "show", "Starving Wolf +3/12/8")
	if got.Icon != "wolf-head" || got.Role == "" || got.Unique {
		t.Errorf("a wolf is %+v", got)
	}
}

func TestTheTollIsTheShareOfHPLost(t *testing.T) {
	s := newShell(t)
	s.run("hero", "new", "--seed", "1")
	args := []string{"forecast", "--foe", "Titan +30/40/900", "--tactics", "plain", "--runs", "100", "--seed", "1"}
	if got := runJSON[struct{ Wipe, Toll float64 }](s, args...); got.Wipe != 1 || got.Toll != 1 {
		t.Errorf("a hopeless fight: %+v", got)
	}
}
