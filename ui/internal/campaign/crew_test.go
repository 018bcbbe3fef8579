package campaign_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/hero"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

// fromMenu opens the menu of the last rider aboard, and takes one of the ways under an item.
func (tb *table) fromMenu(item, way string) {
	tb.t.Helper()
	menus := slices.DeleteFunc(kittest.Find[*kit.Button](tb.Window), func(b *kit.Button) bool {
		return b.Icon == nil || b.Icon.Name() != theme.MoreVerticalIcon().Name()
	})
	menus[len(menus)-1].OnTapped()
	tb.Tap(item)
	tb.Tap(way)
}

// chaseWith starts a chase with one more Hero aboard.
func (tb *table) chaseWith(h *hero.Hero) {
	tb.must(tb.Library.Save(h))
	tb.must(tb.Library.AddToParty(h.ID))
	tb.restart()
	tb.Run("New chase")
	tb.enter()
	tb.enter()
}

func TestTheCrewGivesFirstAidUsesTalentsAndRollsSkills(t *testing.T) {
	tb := newTable(t)
	tb.chaseWith(&hero.Hero{Name: "Cy", XP: 10, Talents: []hero.Talent{{ID: "heal", Source: hero.Gift}}})
	tb.throw("20 1", "n")
	tb.throw("10", "s")
	tb.Tap("Bo")
	tb.Fill("HP", "-3")
	tb.enter()
	tb.Sees("Bo, dying")

	tb.fromMenu("First aid…", "For Bo")
	tb.Sees("Cy gives Bo first aid.", "HP 0 / 10")
	tb.screen.Undo() // for the move action, which Heal takes too
	tb.fromMenu("Heal…", "F1: stop Bo's dying, 1 Energy")
	tb.Sees("Healing (Heal) stops Bo's dying.", "HP 0 / 10", "Energy 2")
	tb.screen.Undo()

	tb.Tap("Bo")
	tb.Fill("HP", "1")
	tb.enter()
	tb.throwFor("2 3", func() { tb.fromMenu("Heal…", "F1: 2d6 to Bo, 1 Energy") })
	tb.Sees("HP 6 / 10", "Energy 2")

	tb.fromMenu("Roll a skill…", "Sneak")
	tb.want("the roll", tb.Asked[len(tb.Asked)-1], "roll Cy: Sneak +0")
}

func TestAChaseShowsTemporaryHP(t *testing.T) {
	tb := newTable(t)
	tb.chaseWith(&hero.Hero{Name: "Cy", TempHP: 4})
	tb.Sees("HP 10 / 10 +4")
}

func TestACreaturesAbilityCanBeNotedInAChasesLog(t *testing.T) {
	tb := newTable(t)
	tb.Run("New chase")
	tb.Fill("A creature's name, or Thug +3/12/10", "Red Dragon")
	tb.enter()
	tb.enter()
	tb.throw("1 20", "n")
	tb.throw("10", "s")
	tb.fromMenu("Note an ability in the log…", "Fireball")
	tb.Sees("Red Dragon 2 uses Fireball.")
}
