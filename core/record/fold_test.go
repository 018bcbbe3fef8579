package record_test

import (
	"cmp"
	"testing"

	"guildhall/core/record"
)

func TestMatchesForgivesCaseAndAccents(t *testing.T) {
	for _, c := range []struct {
		text, query string
		want        bool
	}{
		{"Łukasz", "lukasz", true},
		{"Señora Cinder", "CINDER senora", true},
		{"Zoe\u0308", "zoë", true},
		{"Οδυσσεύς", "ΟΔΥΣΣΕΥΣ", true},
		{"Giant", "", true},
		{"Giant", "giant rat", false},
		{"Giant", "%", false},
	} {
		if got := record.Matches(c.text, c.query); got != c.want {
			t.Errorf("Matches(%q, %q) = %v", c.text, c.query, got)
		}
	}
}

func TestNumbersInTitlesSortByValue(t *testing.T) {
	inOrder := []string{"", "2 Rats", "10 Rats", "Émile", "Emma", "Room", "Room 02", "Room 2",
		"Room 2a", "room 2b", "Room 10", "Room 10.9", "Room 10.10",
		"Room 99999999999999999999", "Room 100000000000000000000", "Room A", "Zed"}
	for i, a := range inOrder {
		for j, b := range inOrder {
			if got := record.CompareTitles(a, b); cmp.Compare(got, 0) != cmp.Compare(i, j) {
				t.Errorf("%q against %q gives %d", a, b, got)
			}
		}
	}
}

func TestInvisibleMarksNeverAffectMatching(t *testing.T) {
	for _, mark := range "\u00ad\u200b\u200c\u200d\u200e\u2060\ufeff\ufe0f" {
		name := "Bone" + string(mark) + "picker"
		if record.Fold(name) != "bonepicker" || !record.SameName(name, " bonepicker") || !record.Names(name, "bonep") {
			t.Errorf("%+q is not Bonepicker", name)
		}
	}
	if record.SameName("Bär", "Bar") {
		t.Error("an accent makes another name")
	}
}

func TestOnlyTheStartOfAWordNames(t *testing.T) {
	for _, c := range []struct {
		name, typed string
		want        bool
	}{
		{"Giant Rat", "rat", true}, {"Giant Rat", "rat gi", true}, {"Half-Ogre", "ogre", true}, {"大蜘蛛", "蜘蛛", true},
		{"Rat", "", true}, {"Pirate", "rat", false}, {"Thunder Bison", "thug", false},
	} {
		if record.Names(c.name, c.typed) != c.want {
			t.Errorf("%+v", c)
		}
	}
}
