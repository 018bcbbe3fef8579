package face

import (
	"math"
	"slices"
	"testing"

	"guildhall/assets/gameicons"
)

func needIcons(t *testing.T) {
	if len(gameicons.Names()) == 0 {
		t.Skip("built without the icons; make test fetches them")
	}
}

func TestANameOrItsTagsSuggestAFace(t *testing.T) {
	for _, c := range []struct {
		name string
		tags []string
		want string
	}{
		{"Giant Rat", nil, "rat"}, {"Dire Wolves", nil, "wolf-head"}, {"City Watchmen", nil, "guards"},
		{"Xyzzy", []string{"undead"}, "shambling-zombie"}, {"Xyzzy", nil, "person"},
	} {
		if got := Suggest(c.name, c.tags, "person"); got.Icon != c.want || !slices.Contains(Colours(), got.Colour) {
			t.Errorf("%s %v gets %+v, want %s", c.name, c.tags, got, c.want)
		}
	}
}

func TestEveryWordsFaceExistsAndTheWholeSetIsSearched(t *testing.T) {
	needIcons(t)
	for word, f := range byWord() {
		if f.Outline() == "" || !slices.Contains(Colours(), f.Colour) {
			t.Errorf("%s has %+v", word, f)
		}
	}
	if got := Suggest("Armoured Pangolin", nil, "person").Icon; got != "pangolin" {
		t.Errorf("a pangolin gets %s", got)
	}
	if found := Search("thug"); len(found) == 0 || found[0] != "brass-knuckles" || len(Search("")) < 4000 {
		t.Errorf("thug finds %v, and there are %d in all", found, len(Search("")))
	}
}

func TestWhiteReadsOnEveryColour(t *testing.T) {
	linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
	for _, name := range Colours() {
		c := name.Value()
		if contrast := 1.05 / (0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05); contrast < 4.5 {
			t.Errorf("%s has a contrast of %.1f", name, contrast)
		}
	}
}
