package find_test

import (
	"strings"
	"testing"

	"guildhall/core/find"
	"guildhall/core/prose"
)

func TestNamesComeBeforeText(t *testing.T) {
	index := find.NewIndex([]find.Passage{
		{Title: "Scattered", Text: "A key, and far off a red door"}, {Title: "Told", Text: "She has the red key"},
		{Title: "Key to the red room"}, {Title: "Red keyhole"}, {Title: "Réd Key"}, {Title: "Red", Text: "Only that"}})
	var titles []string
	for _, hit := range find.Search("  RED key ", 9, index) {
		titles = append(titles, hit.Title)
	}
	const want = "Réd Key, Red keyhole, Key to the red room, Told, Scattered"
	if got := strings.Join(titles, ", "); got != want {
		t.Errorf("found %s, want %s", got, want)
	}
	if len(find.Search("red", 2, index)) != 2 || find.Search(" ", 9, index) != nil {
		t.Error("the limit or a blank query is not heeded")
	}
}

func TestTheExcerptShowsTheMatch(t *testing.T) {
	long := strings.Repeat("word ", 40)
	for _, c := range []struct {
		passage     find.Passage
		query, want string
	}{
		{find.Passage{Title: "Ada", Text: "A smith\nOwes money"}, "ada", "A smith"},
		{find.Passage{Title: "Ada", Text: "A smith\nOwes Łukasz money"}, "ada lukasz", "Owes Łukasz money"},
		{find.Passage{Text: "> The **bell** falls", Names: &prose.Names{}}, "bell", "The bell falls"},
		{find.Passage{Text: "2*3*4 <b>"}, "<b", "2*3*4 <b>"},
		{find.Passage{Text: long + "needle"}, "needle", "…word word word word word needle"},
		{find.Passage{Text: "needle " + long}, "needle", ("needle " + long)[:120] + "…"},
		{find.Passage{Title: "Bare"}, "bare", ""},
	} {
		if got := find.Search(c.query, 1, find.NewIndex([]find.Passage{c.passage}))[0].Excerpt; got != c.want {
			t.Errorf("%q gives %q, want %q", c.query, got, c.want)
		}
	}
}
