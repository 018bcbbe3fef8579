package heroes_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/hero/pregen"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func TestTheBrowserOffersWhatTheHeroCanTake(t *testing.T) {
	r := newRig(t, brakka)
	r.Tap("Talents")
	r.Tap("Add Talent")
	r.Sees("Ablative Armor", "F1: 1 less damage from each attack, 1 Energy")
	r.Type("multi-attack")
	r.Sees("No Talent matches")
	r.Tap("All")
	r.Sees("above the Hero's Force")
	r.Fill("Search Talents", "")
	if lists := kittest.Find[*kit.List](r.Window); lists[0].Length() != 68 {
		t.Errorf("%d Talents", lists[0].Length())
	}
}

func TestAnOwnTalentIsTakenAndItsHeroOpensAfterItIsDeleted(t *testing.T) {
	r := newRig(t, pregen.Request{Name: "Brakka", Archetype: "Barbarian", Level: 2})
	r.Run("New Talent")
	r.Type("Thunderclap")
	kittest.Find[*kit.Select[guild.EffectKind]](r.Window)[0].SetSelected("Bonus melee damage")
	r.Fill("BONUS", "2d")
	r.Sees("2d")
	r.Fill("BONUS", "d6")
	r.Sees("F2: +2d6 melee damage, 4 Energy (2 one-shot)")
	r.takeUpTalents()
	r.Tap("Heroes")
	r.Tap("Talents")
	r.Tap("Swap")
	r.Type("thunderclap")
	r.Press(fyne.KeyReturn)
	if known := r.only().StatBlock(r.Ruleset).Talents[0].Talent; known.Effect.Kind != guild.AddsMeleeDamage ||
		known.Name != "Thunderclap" {
		t.Fatalf("the board would get %+v", known)
	}

	r.Tap("Catalogue")
	r.Tap("Delete")
	r.takeUpTalents()
	r.restart()
	r.Sees("Brakka", "Thunderclap is not a Talent in these rules")
}

func TestAnOwnArchetypeAndSpeciesReachTheWizard(t *testing.T) {
	r := newRig(t)
	r.Run("New archetype")
	r.Type("Chef")
	r.Fill("ITEMS", "Skillet: Well seasoned")
	r.Fill("SUGGESTED TALENTS", "Heal, Flambé")
	r.Sees(`There is no Talent named "Flambé".`)
	r.Run("New species")
	r.Type("Octopus")
	r.Fill("GIVEN NAMES", "Inky")
	r.Run("New Hero")
	r.Tap("Chef")
	r.Tap("3  Species")
	r.Tap("Octopus")
	r.Tap("Finish")
	if h := r.only(); h.Name != "Inky" || h.Description() != "Octopus Chef" ||
		h.Items[0].Description != "Well seasoned" {
		t.Errorf("made %+v", h)
	}

	r.Tap("Catalogue")
	r.Tap("Delete")
	r.restart()
	r.Sees("Level 0 Octopus Chef")
}
