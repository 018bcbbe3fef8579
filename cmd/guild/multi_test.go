package main

import (
	"testing"

	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/storage/pdf/pdftest"
)

func saveMulti(s shell, change func(*multi.Rules), docs ...record.Document) {
	s.t.Helper()
	lib, err := library.Open(s.path("library.db"))
	if err != nil {
		s.t.Fatal(err)
	}
	defer lib.Close()
	house, _ := lib.Multi().HouseRules()
	change(&house.Rules)
	if err := lib.Save(append(docs, &house)...); err != nil {
		s.t.Fatal(err)
	}
}

func TestMultiOdds(t *testing.T) {
	s := newShell(t)
	want := func(chance float64, flags ...string) {
		t.Helper()
		if got := runJSON[struct{ Success float64 }](s,
			append([]string{"multi", "odds"}, flags...)...); got.Success != chance {
			t.Errorf("%q gave %v, want %v", flags, got.Success, chance)
		}
	}
	want(5.0/6, "--dice", "1", "--boost", "20", "--rating", "22")
	want(20.0/216, "--dice", "3", "--boost", "10", "--rating", "15")
	saveMulti(s, func(r *multi.Rules) { r.Scoring = multi.BoostsBefore })
	want(0, "--dice", "3", "--boost", "10", "--rating", "15")
	want(20.0/216, "--dice", "3", "--boost", "10", "--rating", "15", "--scoring", "boosts_after")
	s.refuses("1, 2 or 3 dice", "multi", "odds", "--dice", "4", "--rating", "5")
	s.refuses("the boost must be", "multi", "odds", "--boost", "-1", "--rating", "5")
	s.refuses("the rating must be", "multi", "odds", "--rating", "-5")
}

func TestListCharacters(t *testing.T) {
	type listed struct {
		Name string
		Pool struct{ Spirit int }
	}
	s := newShell(t)
	if got := s.run("list", "characters", "--json"); got != "[]\n" {
		t.Errorf("an empty library lists %q", got)
	}
	pools := multi.Pools{Pool: multi.Points{1, 2, 3}, Max: multi.Points{9, 9, 9}}
	saveMulti(s, func(*multi.Rules) {}, &multi.Character{Name: "Łukasz", Pools: pools},
		&multi.Character{Name: "Ada", Pools: pools})
	if got := runJSON[[]listed](s, "list", "characters", "--search", "lukasz"); len(got) != 1 ||
		got[0].Name != "Łukasz" || got[0].Pool.Spirit != 3 {
		t.Errorf("found %+v", got)
	}
}

func TestPrintTheMulti(t *testing.T) {
	s := newShell(t)
	elf := &multi.Species{Header: record.Header{ID: "elf"}, Name: "High Elf"}
	ada := &multi.Character{Name: "Ada", SpeciesID: "elf", Species: "Elf",
		Pools: multi.Pools{Pool: multi.Points{1, 2, 3}, Max: multi.Points{9, 9, 9}}}
	saveMulti(s, func(r *multi.Rules) { r.Price = 60 }, elf, ada)
	s.run("print", "character", "ada", "-o", s.path("ada.pdf"))
	pdftest.Open(t, s.path("ada.pdf")).Has("Ada", "High Elf", "60 experience")
	s.run("print", "multi", "-o", s.path("rules.pdf"))
	pdftest.Open(t, s.path("rules.pdf")).Has("60 experience", "Chance of success")
	s.refuses(`no character named "Bo"`, "print", "character", "Bo", "-o", s.path("bo.pdf"))
}
