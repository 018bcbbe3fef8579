package board_test

import "testing"

func TestUpdateShowsEachChangeKeepsTheTuningAndTrashesWhatItReplaces(t *testing.T) {
	for button, wantHP := range map[string]int{"Update": 45, "Replace this copy": 35} {
		x := newRig(t)
		x.hero("Ada")
		e := x.prepare(1)
		g := &e.Groups[0]
		if g.Creature.HP = 45; button != "Update" {
			g.Base = nil // as the first version stored it
		}
		x.check(x.deps.Encounters.Put(e))
		ogre := must(x.deps.Creatures.Get(g.Source))
		ogre.HP, ogre.Defense = 35, 14
		x.check(x.deps.Creatures.Put(&ogre))

		x.restart(e.ID)
		x.Sees("Defense 12 → 14")
		x.Tap(button)
		if c := x.only().Groups[0].Creature; c.HP != wantHP || c.Defense != 14 || len(must(x.Library.Trash())) != 1 {
			t.Errorf("%s gives %+v, with %v in the trash", button, c, must(x.Library.Trash()))
		}
		x.Tap("Undo")
		x.Sees("+4/12/45", "Changed in the compendium")
	}
}
