package board_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/kit/kittest"
)

// blaster has Ada, with the AOE Talent, on C6 against an ogre and four rats.
func blaster(t *testing.T, squares ...grid.Cell) *rig {
	t.Helper()
	x := newRig(t)
	ada := x.hero("Ada", "aoe", "flash-bang")
	ada.XP = 100
	x.check(x.deps.Heroes.Put(&ada))
	e := x.prepare(1, squares...)
	e.Groups = append(e.Groups, encounter.Minions(x.Ruleset, x.creature("Rat +1/12/3"), 4)...)
	e.Groups[1].At = []grid.Cell{at(4, 5)}
	x.begin(e)
	return x
}

func TestEachShapeIsPickedByKeyAndStartsOnTheFoe(t *testing.T) {
	x := blaster(t, at(2, 5), at(3, 5))
	x.target("ada")
	r := x.Ruleset.Combat.Areas
	for key, squares := range map[fyne.KeyName]int{fyne.KeyC: r.Cone * (r.Cone + 1) / 2,
		fyne.KeyRight: r.Cone * (r.Cone + 1) / 2, fyne.KeyL: r.Line, fyne.KeyG: 8} {
		x.pick("t", "aoe")
		x.Press(key, enter)
		if h := x.view().Hint(); len(h.Area) != squares || !slices.Contains(h.Area, at(3, 5)) {
			t.Errorf("%s lays %v", key, h.Area)
		}
		x.Press(escape)
	}
}

func TestAnAreaSaysHowManyMinionsItKillsAndTheGMCanNameFewer(t *testing.T) {
	x := blaster(t, at(2, 5), at(3, 5))
	x.pick("t", "aoe")
	x.Press(fyne.KeyL, enter)
	x.hints("Catches Ogre, Rat minions", "Kills all 4 in Rat minions")
	x.Press(enter)
	x.Sees("Catches Ogre, Rat minions.", "Kills all 4 in Rat minions.")
	x.Tap("Ogre")
	x.Sees("Catches Rat minions.")
	x.Press(down)
	x.Sees("Kills 3 of the 4 in Rat minions.")
	x.Press(enter)
	x.hasHP("Rat minions", 1)
	x.hasHP("Ogre", 30)

	x.screen.Undo()
	x.pick("t", "flash")
	x.Press(enter, right, right)
	x.hints("Catches Rat minions")
	x.Press(enter)
	x.Lacks("Kills")
}

func TestWithoutAMapTheCountIsAskedOnceMinionsAreTicked(t *testing.T) {
	x := blaster(t)
	x.pick("t", "aoe")
	x.Press(fyne.KeyC)
	x.Lacks("Kills")
	x.Tap("Rat minions")
	x.Sees("Kills all 4 in Rat minions.")
	x.Tap("2")
	x.Sees("Kills 2 of the 4 in Rat minions.")
	x.Tap("Use")
	x.hasHP("Rat minions", 2)

	x.target("rat")
	x.Type("ut")
	x.Sees("Rat minions has no Talents or abilities.")
}

func TestTheTargetsCardHasRoomForALongNameAndCountsMinionsNotDamage(t *testing.T) {
	x := blaster(t)
	x.enter("+8 goblin rabble minions")
	x.target("rabble minions 2")
	x.Sees("which kills one")
	x.Lacks("damage expected")
	cut := slices.ContainsFunc(kittest.Find[*canvas.Text](x.Window), func(line *canvas.Text) bool {
		return line.TextSize > 16 && strings.HasSuffix(line.Text, "…")
	})
	if cut {
		t.Error("the name is cut short, and its number with it")
	}
}
