package wording_test

import (
	"testing"

	"guildhall/core/wording"
)

func TestListsPluralsAndDates(t *testing.T) {
	for got, want := range map[string]string{
		wording.And([]string{"Ada"}):             "Ada",
		wording.And([]string{"Ada", "Bo", "Cy"}): "Ada, Bo and Cy",
		wording.Plural("Wolf of the Waste"):      "Wolves of the Waste",
		wording.Plural("Society launch"):         "Society launches",
		wording.Plural("Harpy (young)"):          "Harpies (young)",
		wording.Plural("Watchman"):               "Watchmen",
		wording.Plural("Shaman"):                 "Shamans",
		wording.Plural("Goblin minions"):         "Goblin minions",
		wording.Date("2026-03-04"):               "4 March 2026",
		wording.Date("2026-13-04"):               "2026-13-04",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
