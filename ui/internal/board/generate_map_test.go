package board_test

import (
	"testing"

	"guildhall/core/guild/generate/battlemap"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func TestAGeneratedMapIsChosenWithEveryonePlacedAsOneStep(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	e := x.prepare(2)
	e.Groups[0].Creature.Setting = "western"
	x.check(x.deps.Encounters.Put(e))
	x.restart(e.ID)

	x.Run("Generate a map…")
	kittest.Find[*kit.Stepper](x.Window)[0].Entry.SetText("40")
	x.Sees(battlemap.AnyKind(battlemap.Western, 45).Label(battlemap.Western) + ", seed 45")
	kittest.Find[*kit.Select[battlemap.Kind]](x.Window)[0].SetSelected("Saloon")
	x.Sees("Saloon, seed 40", "Saloon, seed 45")
	x.Tap("More")
	x.Tap("Saloon, seed 47")

	want := battlemap.Generate(battlemap.Request{Kind: battlemap.Tavern, Setting: battlemap.Western, Seed: 47})
	scene := x.view().Scene()
	ada, ogre := scene.Tokens[0].Stands, scene.Tokens[1].Stands
	if !scene.Map.Equal(want) || ada.At.Distance(want.Notes[0].At) > 1 || ada.Distance(ogre) < 5 {
		t.Fatalf("Ada is on %s and an ogre on %s; the map is the one shown: %v", ada.At, ogre.At, scene.Map.Equal(want))
	}
	x.screen.Undo()
	x.Sees("No map")
}

func TestOneClickPlacesEveryone(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.restart(x.prepare(1, at(9, 5), at(10, 5)).ID)

	x.Run("Place everyone on the map")
	if tokens := x.view().Scene().Tokens; tokens[0].Stands.At.X > 2 || tokens[1].Stands.At.X < 8 {
		t.Errorf("Ada is on %s and the ogre on %s", tokens[0].Stands.At, tokens[1].Stands.At)
	}
	x.screen.Undo()
	if got := x.view().Scene().Tokens[0].Stands.At; got != at(9, 5) {
		t.Errorf("undo leaves Ada on %s", got)
	}
}
