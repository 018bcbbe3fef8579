package heroes_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
)

func TestClickingRolls(t *testing.T) {
	r := newRig(t, brakka)
	r.Tap("STRENGTH")
	r.Tap("Outdoors")
	r.Tap("Unarmed")
	r.Tap("d10+3")
	weapon := r.only().Weapons[0].Name
	if want := []string{"roll Brakka: Strength +3", "roll Brakka: Outdoors +2", "roll Brakka: Unarmed +6",
		"roll Brakka: " + weapon + " damage d10+3"}; !slices.Equal(r.Asked, want) {
		t.Errorf("asked %q", r.Asked)
	}
}

func TestANegativeStatReadsAsASubtraction(t *testing.T) {
	newRig(t, pregen.Request{Archetype: "Face"}).Sees("d4 − 1 Str")
}

func TestTypingXPIsNotInterruptedAndCorrectingItPutsTheLevelBack(t *testing.T) {
	r := newRig(t, brakka)
	r.Tap("Advance")
	r.Fill("TOTAL XP", "100")
	if r.Sees("Level 10 Orc Barbarian"); r.Host.Modal() {
		t.Fatal("a dialog interrupted the typing")
	}
	r.Press(fyne.KeyBackspace)
	r.Sees("Level 1 Orc Barbarian")
	before := r.only()
	r.Press(fyne.KeyBackspace, fyne.KeyBackspace)
	// XP, unspent, level, HP and Energy.
	if after := r.only(); after.XP != 1 || len(before.Changes(r.Ruleset, after)) != 5 {
		t.Errorf("clearing the field changed %v", before.Changes(r.Ruleset, after))
	}
}

func TestWoundsSleepAndDeathAreKept(t *testing.T) {
	r := newRig(t, brakka)
	r.Fill("HP 12 / 12", "-2")
	r.Sees("HP -2 / 12, dying")
	r.Tap("Sleep")
	r.Sees("HP 12 / 12")
	r.screen.Undo()
	r.Run("Mark as dead")
	r.restart()
	if r.Sees("Dead"); r.only().Wounds != 14 {
		t.Errorf("kept %+v", r.only())
	}
}

func TestSeveralLevelsAreWalkedThroughThenXPIsSpentAndRefunded(t *testing.T) {
	r := newRig(t, brakka)
	pick := func(name string) {
		r.Tap("Pick a Talent")
		r.Type(name)
		r.Press(fyne.KeyReturn)
	}
	r.Tap("Award XP")
	r.Type("30")
	r.Press(fyne.KeyReturn)
	r.Sees("Brakka reaches level 1")
	r.Tap("On to level 2")
	r.Sees("Make level 1's choice first")
	r.Tap("+1 Defense bonus")
	pick("parry")
	pick("run")
	r.Tap("On to level 2")
	r.Sees("F2")
	r.Tap("Swap")
	r.Type("trip")
	r.Press(fyne.KeyReturn)
	r.Tap("On to level 3")
	pick("aim")
	r.Tap("Done")

	r.Sees("30 XP to spend", strings.ReplaceAll("Max HP 36 → 40", " ", "\u00a0"))
	r.Tap("Endurance +2 to +3")
	r.Sees("21 XP to spend")
	h := r.only()
	if b := h.StatBlock(r.Ruleset); b.MaxHP != 40 || b.Defense != 14 || len(b.Talents) != 3 ||
		b.Talents[0].Talent.Name != "Trip" || h.Due(r.Ruleset) {
		t.Errorf("advanced to %+v", b)
	}
	r.Tap("Refund")
	r.Sees("30 XP to spend", "Nothing bought yet.")
}

func TestATypedScoreIsListedUntilAllowed(t *testing.T) {
	r := newRig(t, brakka)
	r.Tap("Edit scores")
	r.Fill("STRENGTH", "6")
	r.Sees("Strength is +6; scores run from −4 to +4.", "d10+6")
	r.Tap("Review")
	r.Tap("Allow")
	if r.Sees("Allowed: Strength is +6"); len(r.only().Problems(r.Ruleset)) != 0 {
		t.Error("it is still a problem")
	}
}

func TestUndoingARowAwayWhileTypingInIt(t *testing.T) {
	r := newRig(t, brakka)
	r.Tap("Gear")
	r.Tap("Add Item")
	r.Type("Rope")
	r.screen.Undo()
	r.screen.Undo()
	r.Type("x")
	if items := r.only().Items; len(items) != 3 {
		t.Errorf("Items %v", items)
	}
}

func TestThePartyIsGeneratedComparedAwardedAndUndone(t *testing.T) {
	r := newRig(t)
	r.Tap("Generate a party")
	r.Fill("LEVEL", "3")
	r.Fill("SEED", "7")
	r.Tap("Add to the party")
	r.Tap("Party table")
	for _, h := range pregen.Builtin().Party(r.Ruleset, 4, 3, 7) {
		r.Sees(h.Name)
	}
	r.Tap("Award XP")
	r.Press(fyne.KeyReturn)
	all := func(xp int) bool {
		return !slices.ContainsFunc(r.stored(), func(h hero.Hero) bool { return h.XP != xp })
	}
	if !all(33) || !r.Host.UndoToast() || !all(30) {
		t.Errorf("the award or its undo failed: %+v", r.stored())
	}
	if r.Tap("Print"); len(r.printed) != 4 {
		t.Errorf("printed %d Heroes", len(r.printed))
	}
}

func BenchmarkShow500Heroes(b *testing.B) {
	r := newRig(b)
	var all []*hero.Hero
	for i := range 500 {
		h := pregen.Builtin().Hero(r.Ruleset, pregen.Request{Level: i % 11, Seed: uint64(i)})
		all = append(all, &h)
	}
	r.must(r.shelf.Put(all...))
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			r.restart()
		}
	})
	b.Run("again", func(b *testing.B) {
		for b.Loop() {
			r.screen.Show("")
		}
	})
	b.Run("another Hero", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			r.screen.Show(all[i%len(all)].ID)
		}
	})
}

func TestLevelUpGoesFromHeroToHero(t *testing.T) {
	r := newRig(t, pregen.Request{Name: "Ada"}, pregen.Request{Name: "Bram"})
	r.Run("Party table")
	r.Tap("Award XP")
	r.Type("10")
	r.Press(fyne.KeyReturn)
	r.Run("Level up")
	r.Sees("Ada reaches level 1")
	r.Tap("Choose for me")
	r.Run("Level up")
	r.Sees("Bram reaches level 1")
}
