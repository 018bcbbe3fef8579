package compendium

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
	"guildhall/core/record"
	"guildhall/storage/exchange/table"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

const (
	giant  = "bestiary-giant"
	dragon = "bestiary-red-dragon"
)

type rig struct {
	*kittest.Rig
	t      testing.TB
	screen *Screen
	shelf  library.CreatureShelf
	handed []string // what was printed or imported
}

func newRig(t testing.TB) *rig {
	r := &rig{Rig: kittest.New(t), t: t}
	r.shelf = library.Creatures(r.Library)
	r.screen = New(r.Host, Deps{
		Creatures: search.NewShelf(r.shelf),
		Party: func() []guild.StatBlock {
			return []guild.StatBlock{{Name: "Ada", Kind: guild.KindHero, Level: 5, Defense: 13, MaxHP: 10,
				Attacks: []guild.Attack{{ToHit: 6, Damage: dice.D(1, 8).Plus(3)}}}}
		},
		WriteTable: table.WriteFile,
		Import:     func() { r.handed = append(r.handed, "import") },
		ImportText: func(text string) { r.handed = append(r.handed, "import "+text) },
		Print:      func(all []creature.Creature) { r.handed = append(r.handed, "print "+nameOrCount(all)) },
		Encounters: library.ShelfOf[encounter.Encounter](r.Library),
		Refresh:    func() {},
	})
	return r
}

func shown(t testing.TB, id record.ID) *rig {
	r := newRig(t)
	r.Show(r.screen, id)
	return r
}

// stored reads a creature back from the library.
func (r *rig) stored(name string) *creature.Creature {
	r.t.Helper()
	found, err := r.shelf.Named(name)
	if err != nil || len(found) != 1 {
		r.t.Fatalf("%d creatures are called %s: %v", len(found), name, err)
	}
	return &found[0]
}

func (r *rig) has(name, numbers string) {
	r.t.Helper()
	if n := r.stored(name).Numbers(r.Ruleset); fmt.Sprint(n, n.Damage) != numbers {
		r.t.Errorf("%s is %v %v, want %s", name, n, n.Damage, numbers)
	}
}

func (r *rig) holds(own int) {
	r.t.Helper()
	if all, _ := r.shelf.All(); len(all) != len(bestiary.All())+own || r.screen.listing.index.Len() != len(all) {
		r.t.Errorf("%d are stored and %d listed, want the bestiary and %d", len(all), r.screen.listing.index.Len(), own)
	}
}

func (r *rig) search(text string) {
	r.Fill(r.screen.listPane.browser.Search.PlaceHolder, text)
	r.Press(fyne.KeyReturn)
}

// choose picks from the last drop-down that offers the option.
func (r *rig) choose(option string) {
	r.t.Helper()
	type dropDown interface {
		SetSelected(string)
		fyne.CanvasObject
	}
	for _, s := range slices.Backward(kittest.Find[dropDown](r.Window)) {
		before := r.Text()
		if s.SetSelected(option); r.Text() != before {
			return
		}
	}
	r.t.Fatalf("nothing offers %q", option)
}

func TestShorthandInTheSearchMakesACreature(t *testing.T) {
	r := shown(t, "")
	r.search("Lummox +6/12")
	r.Sees("needs three")
	r.holds(0)
	r.search("Lummox +6/12/12")
	r.has("Lummox", "+6/12/12 d12")
	// Ada has Defense 13, so +6 hits on 7 or more; she hits Defense 12 on 6 or more.
	r.Sees("Tier I, for Heroes of level 0 to 3", "70%", "75%", "+6/12/12 · d12 · Monster")
	r.Fill("HP", "60")
	r.Sees("HP 60 is high for tier I (4 to 25).")
	r.Fill("Defense", "17")
	r.Sees("Tier III, for Heroes")
	r.screen.Undo()
	r.screen.Undo()
	r.has("Lummox", "+6/12/12 d12")
}

func TestSeveralLinesAtOnce(t *testing.T) {
	r := shown(t, "")
	r.Run("New creature")
	lines := r.Entry("Giant +6/12/12")
	lines.SetText("Jackalope +4\nYowie +7/x/30")
	r.Press(fyne.KeyReturn)
	r.Sees("Line 2")
	r.holds(0)
	lines.SetText("Jackalope +4\nYowie +7/14/30 2d6")
	r.Press(fyne.KeyReturn)
	r.has("Jackalope", "+4/13/14 d8")
	r.has("Yowie", "+7/14/30 2d6")
	r.Host.UndoToast()
	r.holds(0)
}

func TestHalfTypedDiceChangeNothing(t *testing.T) {
	r := shown(t, "")
	r.search("Imp +3/12/5")
	r.Fill("Damage", "d6+")
	r.Sees("Cannot read")
	r.has("Imp", "+3/12/5 d6")
	r.Type("2")
	r.Lacks("Cannot read")
	r.has("Imp", "+3/12/5 d6+2")
}

func TestBuildingTheBooksDragon(t *testing.T) {
	r := shown(t, "")
	r.search("Wyrm +9/18/70")
	r.Tap("Standard")
	r.Fill("Strength", "12")
	r.Tap("Body")
	r.Fill("Attack", "-3")
	r.Fill("Flight, ft", "60")
	r.Tap("Attacks")
	r.Tap("Add an attack")
	r.Type("Claw")
	r.Fill("Times a turn", "2")
	r.Tap("Add an attack")
	r.Type("Bite")
	r.Press(fyne.KeyEscape)
	steppers := kittest.Find[*kit.Stepper](r.Window)
	steppers[len(steppers)-2].Entry.SetText("1")
	r.Tap("Abilities")
	r.Tap("Add your own")
	r.Type("Fireball")
	r.addEffect("Damage")
	r.Fill("Dice, such as 2d6+3", "2d6")
	r.Fill("Recharge, turns", "3")
	r.choose("Square")
	r.choose("Athletics")
	r.Tap("Talents")
	r.Tap("Add a Talent")
	r.Type("regeneration")
	r.Press(fyne.KeyReturn)
	r.Tap("Permanent")
	r.Sees("Claw × 2, Bite", "2d6 damage, in a square. Athletics TN 17 halves. Every 3 turns.",
		"Regeneration F2 (permanent)", "fly 60 ft")
	if b := r.stored("Wyrm").StatBlock(r.Ruleset); !slices.Equal(b.Routine, []int{0, 0, 1}) ||
		b.Melee != 9 || b.Abilities[0].Every != 3 {
		t.Errorf("stored %+v", b)
	}
}

func TestTypingIntoAnUndoneRowIsHarmless(t *testing.T) {
	r := shown(t, giant)
	r.Tap("Abilities")
	r.Tap("Add your own")
	name := r.Entry("Fireball, tail sweep…")
	r.screen.Undo()
	test.Type(name, "x")
	if c := r.stored("Giant"); len(c.Abilities) != 0 {
		t.Errorf("%+v", c.Abilities)
	}
}

func TestMovingDownSaysWhatIsSetAside(t *testing.T) {
	r := shown(t, giant)
	r.Tap("Super simple")
	r.Sees("Set aside until you move up again: the six stats")
	r.has("Giant", "+6/12/12 d12")
	r.Tap("Standard")
	if got := r.stored("Giant").Stats; got != (guild.Stats{8, -1, 3, 0, -3, -2}) {
		t.Errorf("came back as %v", got)
	}
}

func TestEditingADuplicateLeavesTheCompendiumsAsItWas(t *testing.T) {
	r := shown(t, dragon)
	r.Tap("Duplicate")
	r.Type("Smoky")
	r.Tap("Stronger")
	r.Tap("Attacks")
	r.Fill("Claw, sabre, ray gun…", "Tickle")
	was := r.stored("Red Dragon").Numbers(r.Ruleset)
	r.has("Smoky", fmt.Sprintf("%+d/%d/%d %v", was.Attack+1, was.Defense+1, was.HP+was.HP/5, was.Damage.Plus(1)))
	if c := r.stored("Red Dragon"); bestiary.OriginOf(c) != bestiary.Untouched ||
		r.stored("Smoky").Attacks[0].Name != "Tickle" {
		t.Errorf("the dragon is now %+v", c)
	}
}

func TestTheOriginalCanBeRestored(t *testing.T) {
	r := shown(t, giant)
	r.Lacks("Restore the original")
	r.Run("Rescale to tier III")
	r.Tap("Restore the original")
	r.has("Giant", "+6/12/12 d12")
	r.Lacks("Restore the original")
	r.screen.Undo()
	if tier := r.stored("Giant").Tier(r.Ruleset); tier != 3 {
		t.Errorf("undo gave tier %d", tier)
	}
	r.Tap("Delete")
	r.holds(-1)
	r.Run("Bring back deleted")
	r.has("Giant", "+6/12/12 d12")
}

func TestMinionVersionAndGenerating(t *testing.T) {
	r := shown(t, "bestiary-goblin-scrapper")
	r.Tap("Minion version")
	r.Sees("Goblin Scrapper minion", "One hit drops a minion", "Group attack")
	r.Tap("Generate")
	r.Tap("Sniper")
	r.Tap("Keep it")
	if c := r.screen.editor.Doc(); r.stored(c.Name).Tier(r.Ruleset) != 2 || c.Tags[0] != "sniper" {
		t.Errorf("for a party of level 5 it made %+v", c)
	}
}

func TestFiltersAndSorting(t *testing.T) {
	r := shown(t, "")
	r.choose("Western")
	r.choose("Tier III")
	r.choose("HP ↓")
	found := r.screen.listing.found
	strays := slices.ContainsFunc(found, func(e *search.Entry) bool { return e.Tier != 3 || e.Setting != "western" })
	sorted := slices.IsSortedFunc(found, func(a, b *search.Entry) int { return b.HP - a.HP })
	if len(found) < 2 || strays || !sorted || r.screen.openID() != found[0].ID {
		t.Errorf("found %v", found)
	}
	r.Tap("Only mine")
	r.Sees("No creature passes")
	r.Tap("Show all")
	r.Sees(fmt.Sprint(len(bestiary.All()), " creatures"))
}

func TestActingOnMany(t *testing.T) {
	r := shown(t, "")
	r.search("goblin")
	r.Run("Tick all shown")
	r.Sees("3 ticked")
	r.Tap("Tag")
	r.Type("chapter 2, Goblin")
	r.Press(fyne.KeyReturn)
	if tags := r.stored("Goblin Rabble").Tags; !slices.Equal(tags, []string{"goblin", "mob", "chapter 2"}) {
		t.Errorf("tags %q", tags)
	}
	r.Host.UndoToast()
	if c := r.stored("Goblin Rabble"); bestiary.OriginOf(c) != bestiary.Untouched {
		t.Errorf("after undo, tags %q", c.Tags)
	}
	r.Tap("Print")
	encounters, ambush := r.screen.deps.Encounters, &encounter.Encounter{Name: "Ambush"}
	if err := encounters.Put(ambush); err != nil {
		t.Fatal(err)
	}
	r.Tap("Send to encounter")
	r.Tap("Ambush")
	r.Fill("How many of each (of minions, how many groups)", "3")
	r.Tap("Send")
	if want := []string{"print 3 creatures"}; !slices.Equal(r.handed, want) {
		t.Errorf("%q", r.handed)
	}
	if e, _ := encounters.Get(ambush.ID); len(e.Groups) != 3 || e.Groups[0].Count != 3 || e.Groups[1].Count != 3 {
		t.Errorf("the encounter has %+v", e.Groups)
	}
	r.Run("Tick all shown")
	r.Tap("Delete")
	r.holds(-3)
	r.Sees("Show all")
	r.Host.UndoToast()
	r.holds(0)
}

func TestExportWritesWhatTheListShows(t *testing.T) {
	r := shown(t, "")
	r.search("goblin")
	dir := t.TempDir()
	kit.RememberFolder(dir)
	r.Run("Export creatures to a spreadsheet")
	r.Press(fyne.KeyReturn)
	file, err := os.ReadFile(filepath.Join(dir, "creatures.csv"))
	if text := string(file); err != nil || strings.Count(text, "\n") != 4 ||
		!strings.Contains(text, "Goblin Scrapper,3,14,8,d6,monster") {
		t.Errorf("%s, %v", text, err)
	}
}

func TestAnotherProcessesWorkIsTakenUp(t *testing.T) {
	r := shown(t, giant)
	theirs := r.stored("Giant")
	theirs.HP = 20
	if err := r.shelf.Put(theirs, &creature.Creature{Name: "Newt", HP: 1}); err != nil {
		t.Fatal(err)
	}
	r.Show(r.screen, "")
	r.holds(1)
	r.Tap("Stronger")
	r.has("Giant", "+7/13/24 d12+1")
}

func crowded(b *testing.B, n int) *rig {
	r, originals := newRig(b), bestiary.All()
	all := make([]*creature.Creature, n)
	for i := range all {
		c := &originals[i%len(originals)]
		all[i] = new(c.Copy(fmt.Sprintf("%s %d", c.Name, i)))
	}
	if err := r.shelf.Put(all...); err != nil {
		b.Fatal(err)
	}
	r.Show(r.screen, "")
	return r
}

// BenchmarkCompendium measures the real widgets, without painting, over creatures as wordy as the bestiary's.
func BenchmarkCompendium(b *testing.B) {
	for _, n := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			r := crowded(b, n)
			b.Run("SearchKeystroke", func(b *testing.B) {
				const typed = "goblin scarpper"
				for i := 0; b.Loop(); i++ {
					r.screen.listPane.browser.Search.SetText(typed[:1+i%len(typed)])
				}
			})
			r.screen.listPane.clearFilters()
			b.Run("OpenNext", func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					r.screen.listPane.list.Select(i * 151 % n)
				}
			})
			b.Run("EditKeystroke", func(b *testing.B) {
				name := r.Entry("Name")
				for i := 0; b.Loop(); i++ {
					name.SetText(fmt.Sprint("Renamed ", i))
				}
			})
			b.Run("BackgroundLoad", func(b *testing.B) {
				for b.Loop() {
					if _, err := r.screen.listing.Read(r.Ruleset); err != nil {
						b.Fatal(err)
					}
				}
			})
		})
	}
}
