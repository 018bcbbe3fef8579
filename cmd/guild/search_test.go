package main

import (
	"slices"
	"strings"
	"testing"
)

func TestSearchFindsADraftsPeopleAndScenes(t *testing.T) {
	s := newShell(t)
	s.run("hero", "new", "--name", "Łukasz")
	m := runJSON[struct {
		NPCs   []struct{ Name string }
		Scenes []struct{ Title string }
	}](s, "mission", "new", "--setting", "western", "--fights", "1", "--seed", "1")
	type result struct{ Kind, Title, Excerpt string }
	for query, want := range map[string]result{"lukasz": {Kind: "hero", Title: "Łukasz"},
		m.NPCs[0].Name:     {Kind: "npc", Title: m.NPCs[0].Name},
		m.Scenes[0].Title:  {Kind: "scene", Title: m.Scenes[0].Title},
		"name badge happy": {Kind: "creature", Title: "Shambler"}} {
		found := runJSON[[]result](s, "search", query)
		if !slices.ContainsFunc(found[:1], func(r result) bool {
			return r.Kind == want.Kind && r.Title == want.Title
		}) {
			t.Errorf("%q finds %+v", query, found)
		}
	}
	if got := s.run("--json", "search", "%_'zzz"); strings.TrimSpace(got) != "[]" {
		t.Errorf("nonsense finds %s", got)
	}
}
