package campaign_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func (tb *table) prepareHeist() {
	tb.must(tb.Library.Save(&encounter.Encounter{Name: "The vault door"}))
	tb.Tap("Vehicles")
	tb.Tap("New vehicle")
	tb.Type("Coupe")
	tb.enter()

	tb.Run("New mission")
	tb.Type("The Nima Heist")
	tb.Fill("What the players are told", "Bring back the ledger.")
	kittest.Find[*kit.Select[campaign.Key]](tb.Window)[0].SetSelected("Chart a new one…")
	tb.Type("Nima")
	tb.enter()
	tb.Fill("Fee", "5000")
	tb.Fill("Advance", "1000")
	tb.Fill("Bonus", "601")
	tb.Tap("NPC…")
	tb.Type("T-Kat Uma")
	tb.enter()
	tb.Tap("Save")
	tb.Run("Add a fight to the scene")
	tb.Type("vault")
	tb.enter()
	tb.Tap("Check…")
	tb.Type("Spot the tail")
	tb.Tap("Hard 15")
	tb.Tap("Save")
	tb.Run("Add treasure to the scene")
	tb.Type("Jade seal")
	tb.Fill("Observation TN to find it", "17")
	tb.Tap("Save")
	tb.Tap("Chase…")
	tb.Type("The getaway")
	tb.Fill("The vehicle's name", "Sedan")
	tb.Tap("Save")
}

func TestAMissionFromBriefingToPayout(t *testing.T) {
	tb := newTable(t)
	tb.prepareHeist()
	tb.restart()
	tb.Sees("The Nima Heist", "Bring back the ledger.", "In flux", "The vault door", "The getaway")
	tb.Tap("Open mission")
	tb.Sees("T-Kat Uma")
	tb.Tap("Pay the advance")
	tb.Run("Next scene")
	tb.Sees("Ada +3: 45%", "Bo +0: 30%")
	tb.want("the purses after the advance", tb.purses(), [3]int{4500, 4500, 0})

	tb.Tap("Ada +3")
	tb.Type("11")
	tb.enter()
	tb.Sees("Failure", "against 17S")
	tb.Press(fyne.KeyEscape)

	tb.Tap("Search…")
	for range 2 { // 12 + 3 misses 17 in the first minute, and meets 15 in the second
		tb.Type("15")
		tb.enter()
	}
	tb.Sees("Found after 2 minutes")
	tb.enter()
	tb.want("the treasure", tb.stored().KeptTreasure()[0].Name, "Jade seal")

	tb.Tap("Credits")
	tb.Tap("Buy for 500")
	tb.Tap("Chases")
	tb.Tap("Start…")
	tb.enter()
	tb.throw("15 2", "n")
	tb.throw("13", "o") // 15 is three successes
	tb.Type("1")
	tb.throw("8 5", "a") // 8 + 4 + 1 meets 13, for 5 + 2 + 2
	tb.Sees("Sedan takes 9 damage and is at 16 HP.")
	tb.Type("n")
	tb.throw("12", "s")
	tb.throw("8 6", "a") // 8 + 3 meets the coupe's 11 on Offense
	tb.Sees("Coupe takes 6 damage and is at 19 HP.")

	tb.restart()
	tb.Sees("A chase in round 1")
	tb.Tap("Resume")
	tb.screen.Undo()
	tb.Lacks("Coupe takes")
	tb.screen.Redo()
	tb.Type("n")
	tb.throw("15 3", "f") // four successes against none, from range 2
	tb.Sees("Coupe escapes")
	damage := func() int { return tb.stored().Vehicles[0].Damage }
	tb.Type("n")
	tb.want("the coupe's damage", damage(), 6)
	tb.screen.Undo()
	tb.want("its damage after undo", damage(), 0)
	tb.screen.Redo()
	tb.want("its damage after redo", damage(), 6)
	tb.Tap("Back to the campaign")

	tb.Tap("Close game night")
	tb.Tap("The mission is over")
	tb.Tap("The bonus is earned")
	tb.Tap("Nima is preserved")
	tb.Sees("3 XP and 2,300 Credits for each Hero", "Ada reaches level 1.")
	tb.Tap("Close the night")
	outcome := func() [4]any {
		d := tb.stored()
		return [4]any{tb.purses(), tb.hero("ada").XP, d.Timelines[0].Preserved,
			d.Bought(tb.Ruleset, "ada", campaign.Patch)}
	}
	tb.want("the outcome", outcome(), [4]any{[3]int{6300, 6800, 1}, 11, true, 0})
	tb.Sees("Game night 2", "A new level to take", "The Guild awaits orders")
	tb.screen.Undo()
	tb.want("the outcome after one undo", outcome(), [4]any{[3]int{4000, 4500, 0}, 8, false, 1})
}

func TestADeletedMissionComesBackInItsPlace(t *testing.T) {
	tb := newTable(t)
	for _, name := range []string{"First", "Second"} {
		tb.Run("New mission")
		tb.Type(name)
	}
	tb.Tap("Play this next")
	second := tb.stored().Next().ID
	tb.must(tb.Library.Delete(second))
	tb.screen.Show("")
	tb.want("the next mission", tb.stored().Next().Name, "First")
	tb.must(tb.Library.Undelete(second))
	tb.screen.Show(second)
	tb.Sees("Second", "Next to play")
	tb.Tap("Print packet")
	tb.want("the request", tb.Asked[0], "print "+string(second))
}

func TestUndoingANewMissionLeavesItInTheTrash(t *testing.T) {
	tb := newTable(t)
	tb.Run("New mission")
	tb.Type("Oops")
	id := tb.stored().Next().ID
	tb.screen.Undo()
	tb.screen.Undo()
	tb.Sees("No missions yet")
	tb.must(tb.Library.Undelete(id))
	tb.screen.Show(id)
	all, _ := library.ShelfOf[campaign.Mission](tb.Library).All()
	tb.want("the missions", [2]any{len(all), tb.stored().Next().ID}, [2]any{1, id})
}
