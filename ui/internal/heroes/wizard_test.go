package heroes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func TestAPlayableHeroIsThreeClicksAway(t *testing.T) {
	r := newRig(t)
	r.Tap("New Hero")
	r.Tap("Gunslinger")
	r.Tap("Finish")
	party, err := r.Library.Party()
	r.must(err)
	if h := r.only(); len(party) != 1 || h.Name == "" || h.StatBlock(r.Ruleset).Ranged != 6 ||
		len(h.Problems(r.Ruleset)) > 0 {
		t.Errorf("made %+v", h)
	}
	r.Sees("Gunslinger", "3 Dex + 2 Attack + 1 ranged")
}

func TestTheWizardKeepsWhatWasTypedThroughBackAndARestart(t *testing.T) {
	r := newRig(t)
	r.Run("New Hero")
	r.Fill("The Hero's name", "Łukasz")
	r.Tap("Next")
	r.Fill("Search, or name your own", "sniper")
	r.Press(fyne.KeyReturn)
	r.Tap("6  Weapons")
	r.Fill("Weapon's name", "Old Faithful")
	r.Tap("3  Species")
	r.Tap("Troll")
	r.Tap("Back")
	r.Tap("Cleric")
	r.Tap("4  Stats")

	r.restart()
	r.Sees("Łukasz is half made")
	r.Tap("Continue")
	r.Sees("Assign the stats", "Level 0 Troll Cleric", "Old Faithful")
	for range 6 {
		r.Press(fyne.KeyReturn)
	}
	if h := r.only(); h.Draft != nil || h.Name != "Łukasz" || h.Weapons[0].Name != "Old Faithful" ||
		h.Start.Stats[guild.Endurance] != 3 {
		t.Errorf("finished as %+v", h)
	}
}

func TestPickingAUsedValueSwapsAndTheSheetFollows(t *testing.T) {
	r := newRig(t)
	r.Run("New Hero")
	r.Tap("Face") // Str −1, Cha +3, so six contacts
	r.Tap("4  Stats")
	r.Tap("+3")
	if h := r.only(); h.Start.Stats != (guild.Stats{3, 0, 0, 1, 2, -1}) || len(h.Contacts) != 2 {
		t.Errorf("stats %v with %d contacts", h.Start.Stats, len(h.Contacts))
	}
	r.Tap("As the archetype has them")
	if h := r.only(); h.Start.Stats[guild.Charisma] != 3 || len(h.Contacts) != 6 {
		t.Errorf("reset to %v with %d contacts", h.Start.Stats, len(h.Contacts))
	}
}

func TestEveryStepAndPageFitsTheWindowInLargeText(t *testing.T) {
	r := newRig(t)
	fyne.CurrentApp().Settings().SetTheme(kit.Theme{TextScale: 1.3})
	r.Run("New Hero")
	r.Tap("10")
	for step := range 11 { // with no archetype at all
		r.fits(fmt.Sprint("step ", step+1))
		r.Press(fyne.KeyPageDown)
	}
	r.Sees("Review", "This Hero follows every rule.")
	r.Tap("Finish")
	if h := r.only(); h.Level(r.Ruleset) != 10 || len(h.Talents) < 6 || h.Due(r.Ruleset) || h.Name == "" {
		t.Errorf("made %+v", h)
	}
	for _, page := range "123456" {
		r.screen.TakeRune(page)
		r.fits("page " + string(page))
	}
}

func TestATalentBoughtInTheWizardComesOutOfTheSuggestedXP(t *testing.T) {
	r := newRig(t)
	r.Run("New Hero")
	r.Tap("Monk")
	r.Tap("Campaign")
	r.Tap("7  Talents")
	r.Tap("Add Talent")
	r.Type("genius")
	r.Tap("Buy for 5 XP")
	h := r.only()
	if last := h.Talents[len(h.Talents)-1]; last.Name != "Genius" || last.Source != hero.Bought ||
		len(h.Problems(r.Ruleset)) > 0 {
		t.Errorf("%+v: %v", h.Talents, h.Problems(r.Ruleset))
	}
}

func TestQuestionsChooseAnArchetype(t *testing.T) {
	r := newRig(t)
	r.Run("New Hero")
	r.Tap("Next")
	r.Tap("Help me choose")
	r.Tap("Keeping my friends alive")
	r.Tap("Chrome and starships")
	r.Tap("Street Doc")
	r.Sees("Level 0", "Street Doc")
	if h := r.only(); h.Archetype != "Street Doc" {
		t.Errorf("chose %q", h.Archetype)
	}
}

func TestAHumanoidIsKeptAsAnNPC(t *testing.T) {
	r := newRig(t)
	r.Run("New NPC")
	r.Fill("The Hero's name", "Gate Captain")
	r.Tap("Barbarian")
	r.Tap("Finish")
	found, err := library.Creatures(r.Library).Named("Gate Captain")
	r.must(err)
	if len(found) != 1 || found[0].StatBlock(r.Ruleset).MaxHP != 12 || len(r.stored()) != 0 ||
		!slices.ContainsFunc(r.Asked, func(asked string) bool { return strings.HasPrefix(asked, "go compendium") }) {
		t.Errorf("the compendium has %+v; asked %v", found, r.Asked)
	}
}

func TestAnUntouchedWizardLeavesNothingBehind(t *testing.T) {
	r := newRig(t)
	r.Run("New Hero")
	r.Tap("Finish later")
	if r.Sees("No Heroes yet"); len(r.stored()) != 0 || len(kittest.Find[*kit.List](r.Window)) != 1 {
		t.Error("an empty draft was kept, or the roster did not come back")
	}
}

func TestTheWizardsFieldLetsGoWhenADialogTakesItsPlace(t *testing.T) {
	r := newRig(t)
	r.Run("New Hero")
	r.Run("Generate a Hero")
	r.Type("1")
	r.Tap("Add to the party")
	if r.Type("4"); r.only().Concept == "4" {
		t.Error("a key went into the field of a wizard that has gone")
	}
	r.Sees("Backstory")
}
