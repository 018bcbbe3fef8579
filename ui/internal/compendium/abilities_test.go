package compendium

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/face"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func (r *rig) addEffect(name string) {
	r.t.Helper()
	r.Tap("Add an effect")
	r.Tap(name)
}

// withBlankAbility opens a new creature, Newt, whose one ability does nothing yet.
func withBlankAbility(t *testing.T) *rig {
	r := shown(t, "")
	r.search("Newt +3/12/20")
	r.Tap("Abilities")
	r.Tap("Add your own")
	r.Type("Trick")
	return r
}

func TestAnAbilityIsPutTogetherFromItsEffects(t *testing.T) {
	r := withBlankAbility(t)
	r.Sees("It has no effect yet")
	r.Lacks("WHOM")
	r.addEffect("Damage")
	r.addEffect("Pull")
	r.Fill("Pull", "15")
	r.choose("On a hit")
	r.choose("2 uses")
	r.Sees("On a hit: d6 damage, pulls 15 ft. 2 times a fight.")

	r.Fill("Pull", "-5")
	r.Sees("Use 0 to 9999")
	r.Fill("Dice, such as 2d6+3", "2d8") // on the way it is empty, and the row must stay
	if a := r.stored("Newt").Abilities[0]; a.Pull != 15 || a.Damage.String() != "2d8" || a.When != guild.OnHit {
		t.Errorf("stored %+v", a)
	}
	for _, b := range kittest.Find[*kit.Button](r.Window) {
		if b.Text == "" && b.Icon == theme.CancelIcon() {
			b.OnTapped()
			break
		}
	}
	r.Sees("On a hit: pulls 15 ft.")
}

func TestEveryEffectCanBeAddedAndUndone(t *testing.T) {
	r := withBlankAbility(t)
	for name, want := range map[string]string{
		"Ongoing damage": "d6 ongoing damage for 1 turn", "Condition": "rone", "Push": "Pushes 10 ft",
		"Teleport": "Teleports 30 ft", "Healing": "Heals d6", "Bonus": "Gives +2 to hit",
		"Lasting zone": "The area stays for 3 rounds", "New phase": "Enters its second phase (+2 to hit)",
	} {
		r.addEffect(name)
		r.Sees(want)
		if err := r.stored("Newt").Check(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		r.screen.Undo()
		r.Sees("It has no effect yet")
	}
}

func TestACreatureThatSummonsItselfCannotRunAway(t *testing.T) {
	r := withBlankAbility(t)
	r.addEffect("Summoning")
	r.Type("Newt")
	r.Press(fyne.KeyReturn)
	r.Fill("Summoning", "3")
	r.Tap("Change…")
	r.Type("Newt")
	r.Press(fyne.KeyReturn)
	r.Sees("Summons 3 × Newt.")
	if s := r.stored("Newt").Abilities[0].Summons; s.Block.MaxHP != 20 || len(s.Block.Abilities) != 0 {
		t.Errorf("it summons %+v", s)
	}
}

func TestAReadyAbilityIsFoundByItsEffect(t *testing.T) {
	r := shown(t, "")
	r.search("Newt +3/12/20")
	r.Tap("Abilities")
	r.Tap("Add a ready ability")
	r.Type("teleports")
	r.Press(fyne.KeyDown, fyne.KeyReturn)
	if all := r.stored("Newt").Abilities; len(all) != 1 || all[0].Teleport == 0 {
		t.Errorf("stored %+v", all)
	}
}

func TestAMindShowsItsDefaultsAndStoresOnlyChoices(t *testing.T) {
	r := shown(t, "")
	r.search("Newt +3/12/20")
	r.Tap("Mind")
	r.Sees("Attacks the nearest, and fights to the end.")
	r.choose("Flees")
	r.Tap("Unique: there is only one of it")
	r.Sees("Attacks the nearest, and flees at half HP.")
	if c := r.stored("Newt"); c.Mind != (guild.Mind{Morale: guild.Flees}) || !c.IsUnique(r.Ruleset) {
		t.Errorf("stored %+v", c)
	}
	r.Tap("Use the defaults")
	if c := r.stored("Newt"); c.Mind != (guild.Mind{}) || c.Unique != nil {
		t.Errorf("stored %+v", c)
	}
}

func TestChoosingAFace(t *testing.T) {
	r := shown(t, "")
	r.search("Wolf pup +3/12/20")
	r.Tap("Story")
	r.choose("Violet")
	want := face.Face{Colour: "violet"}
	if len(face.Search("")) > 0 {
		r.Tap("Icon…")
		r.Type("anvil impact")
		r.Press(fyne.KeyReturn)
		want.Icon = "anvil-impact"
	}
	c := r.stored("Wolf pup")
	if listed := r.screen.listing.index.Get(c.ID).Face; c.Face != want || listed != c.FaceInUse() {
		t.Errorf("stored %+v and listed %+v", c.Face, listed)
	}
}

func TestBrowsingTheAbilitiesPageChangesNothing(t *testing.T) {
	r := shown(t, giant)
	r.Tap("Abilities")
	for _, c := range bestiary.All() {
		if slices.ContainsFunc(c.Abilities, func(a guild.Ability) bool { return a.Summons != nil || a.Phase != nil }) {
			r.screen.open(c.ID)
			r.Sees(c.Abilities[0].Summary())
		}
	}
	if changed := r.screen.listing.index.Find(search.Query{Mine: true}); len(changed) > 0 {
		t.Errorf("%s was changed", changed[0].Name)
	}
}
