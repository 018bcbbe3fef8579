package board_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/storage/exchange"
	"guildhall/ui/internal/board"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func (x *rig) only() encounter.Encounter {
	x.t.Helper()
	all := must(x.deps.Encounters.All())
	if len(all) != 1 {
		x.t.Fatalf("the library has %d encounters", len(all))
	}
	return all[0]
}

func TestAnEncounterIsPreparedFromTheKeyboard(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.restart("")
	x.Sees("Prepare a fight")
	x.Run("New encounter")
	x.enter("Bridge")
	x.enter("+3 goblins")
	x.enter("=7 goblin scrapper minions")
	x.enter("+2 Troll +6/12/30")
	x.enter("+2 zzyzx")
	x.Sees("Nothing in the compendium matches")
	x.Press(escape)

	e := x.only()
	want := "3 × Goblin Scrapper, 4 × Goblin Scrapper minions, 3 × Goblin Scrapper minions, 2 × Troll"
	if e.Name != "Bridge" || e.Summary() != want || len(e.Party) != 1 {
		t.Fatalf("prepared %s: %s, with %d Heroes", e.Name, e.Summary(), len(e.Party))
	}
	x.screen.Undo()
	x.Lacks("Troll")
	x.Tap("Print")
	if len(x.printed) != 1 {
		t.Errorf("printed %q", x.printed)
	}
}

func TestEditingACreatureInAnEncounterOrADuplicateLeavesTheOthersAsTheyWere(t *testing.T) {
	x := newRig(t)
	e := x.prepare(2)
	x.restart(e.ID)
	x.Tap("Duplicate")
	x.Tap("Edit")
	x.Fill("HP", "45")
	x.Fill("Damage", "nonsense")
	x.Sees("This encounter has its own copy")
	x.Fill("Damage", "2d6")
	x.Tap("Done")
	x.Sees("+4/12/45 · 2d6 damage")
	x.Lacks("Changed in the compendium")
	if c, first := must(x.deps.Creatures.Get(e.Groups[0].Source)), must(x.deps.Encounters.Get(e.ID)); c.HP != 30 ||
		first.Groups[0].Creature.HP != 30 {
		t.Errorf("the compendium's has %d HP, and the first encounter's %d", c.HP, first.Groups[0].Creature.HP)
	}
}

func TestAPreparedEncounterShowsAChangedCreatureAndARunningFightChangesOnlyWhenAsked(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	e := x.prepare(1)
	x.begin(e)
	x.enter("d5")
	ogre := must(x.deps.Creatures.Get(e.Groups[0].Source))
	ogre.HP = 40
	x.check(x.deps.Creatures.Put(&ogre))

	x.restart("")
	x.hasHP("Ogre", 25)
	x.pick("x", "update from")
	x.Sees("Max HP 30 → 40")
	x.Press(enter)
	x.hasHP("Ogre", 35)

	x.restart(e.ID)
	x.Sees("Changed in the compendium", "HP 30 → 40", "+4/12/30")
	x.Tap("Update")
	x.Lacks("Changed in the compendium")
	if got := x.only().Groups[0].Creature.HP; got != 40 {
		t.Errorf("the encounter's copy has %d HP", got)
	}
}

func TestAnEncounterStillOpensAndRunsAfterItsCreatureAndAHeroAreDeleted(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	bo := x.hero("Bo")
	x.hero("Cy")
	e := x.prepare(1)
	x.check(x.deps.Creatures.Delete(e.Groups[0].Source))
	x.check(x.deps.Heroes.Delete(bo.ID))
	x.restart(e.ID)
	x.Sees("Ogre", "Bo", "No longer in the library")
	ticks := slices.DeleteFunc(kittest.Find[*kit.Check](x.Window), func(c *kit.Check) bool { return c.Text != "" })
	ticks[2].SetChecked(false)
	x.Tap("Run the fight")
	if f := x.saved(); len(f.State().Fighters) != 2 || f.Name(1) != "Ada" || len(x.Host.Failures()) > 0 {
		t.Errorf("the fight has %d in it; %q", len(f.State().Fighters), x.Host.Failures())
	}
}

func TestPlacementIsSavedAndTheEncounterRunsAgainAsItWas(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	e := x.prepare(1)
	x.restart(e.ID)
	x.Tap("Map")
	x.Tap("Draw a map")
	x.drag(x.view().Scene().Tokens[1].Stands.At, at(2, 2))
	x.Tap("Room")
	x.drag(at(0, 0), at(3, 3))
	x.Tap("Door")
	x.clickSide(at(3, 2), at(4, 2))
	x.Tap("Terrain")
	x.click(at(0, 0))
	x.Tap("Move")
	x.drag(at(2, 2), at(0, 0)) // into deep water

	door := grid.Between(at(3, 2), at(4, 2))
	for range 2 {
		x.Tap("Run the fight")
		if s := x.saved().State(); s.Fighters[1].At != at(2, 2) || s.Fighters[1].HP != 30 ||
			s.Map.Barrier(door) != grid.ShutDoor {
			t.Fatalf("the fight begins with %+v", s.Fighters[1])
		}
		x.clickSide(at(3, 2), at(4, 2))
		x.drag(at(2, 2), at(1, 1))
		x.click(at(1, 1))
		x.enter("7")
		if s := x.saved().State(); s.Fighters[1].At != at(1, 1) || s.Fighters[1].HP != 23 ||
			s.Map.Barrier(door) != grid.OpenedDoor {
			t.Fatalf("the fight goes on with %+v", s.Fighters[1])
		}
		x.restart(e.ID)
	}
}

func TestAPictureIsLaidUnderTheGridAndAligned(t *testing.T) {
	var file bytes.Buffer
	x := newRig(t)
	x.check(png.Encode(&file, image.NewGray(image.Rect(0, 0, 1400, 700))))
	path := filepath.Join(t.TempDir(), "crypt.png")
	x.check(os.WriteFile(path, file.Bytes(), 0o600))
	x.deps.ReadMap = func(path string) (*encounter.MapFile, error) { return exchange.ReadMap(x.Library, path) }
	x.restart(x.prepare(1).ID)
	x.Tap("Map")
	x.Tap("Import a map")
	x.enter(path)
	if x.Tap("20 × 10"); x.only().Map.Backdrop.Square != 70 {
		t.Errorf("the grid is %+v", x.only().Map.Backdrop)
	}
	x.Fill("Squares across", "28")
	x.Press(enter)

	m := x.only().Map
	if w, h := m.Size(); w != 28 || h != 14 || m.Backdrop.Square != 50 || m.Backdrop.Picture == "" {
		t.Errorf("the map is %d by %d over %+v", w, h, m.Backdrop)
	}
}

type follower struct {
	fyne.CanvasObject
	heard *[]string
}

func (f follower) Follow(e encounter.Encounter, heroes []hero.Hero) {
	*f.heard = append(*f.heard, e.Summary()+" against "+heroes[0].Name)
}

func (follower) Brief(func([]forecast.Fall)) fyne.CanvasObject { return kit.Column() }

func TestThePanelFollowsEditsAndItsOwnCanBeUndone(t *testing.T) {
	x := newRig(t)
	var heard []string
	var edit func(func(*encounter.Encounter))
	x.deps.Panel = func(e func(func(*encounter.Encounter))) board.Panel {
		edit = e
		return follower{kit.Column(), &heard}
	}
	x.hero("Ada")
	x.restart(x.prepare(1).ID)
	edit(func(e *encounter.Encounter) { e.Groups[0].Count = 4 })
	x.screen.Undo()
	if got := strings.Join(heard, "; "); got != "Ogre against Ada; 4 × Ogre against Ada; Ogre against Ada" {
		t.Errorf("the panel heard %s", got)
	}
}

func TestDeletingGoesToTheTrashAndIsUndone(t *testing.T) {
	x := newRig(t)
	x.restart(x.prepare(1).ID)
	x.Tap("Delete")
	x.Sees("Prepare a fight")
	x.Host.UndoToast()
	x.Sees("Ambush", "Run the fight")
}

func TestAMapIsBegunByKeyboardAndANewEncounterOpensOnItsRoster(t *testing.T) {
	x := newRig(t)
	x.restart(x.prepare(1).ID)
	x.Run("Switch between Who fights and the map")
	x.Sees("No map")
	x.Press(enter)
	x.Sees("Drag tokens to where they start.")
	x.Run("New encounter")
	x.Sees("Nobody to fight yet")
	x.Run("Draw a map")
	x.Sees("Drag tokens to where they start.")
}
