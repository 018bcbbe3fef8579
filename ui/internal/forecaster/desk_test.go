package forecaster

import (
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/ui/internal/board"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

// table is the Encounters screen with its forecasts, and a party of two.
type table struct {
	*kittest.Rig
	t      *testing.T
	desk   *Desk
	screen *board.Screen
	heroes []hero.Hero
}

func newTable(t *testing.T) *table {
	tb := &table{Rig: kittest.New(t), t: t}
	lib := tb.Library
	tb.desk = New(tb.Host, Deps{Encounters: library.ShelfOf[encounter.Encounter](lib), Heroes: library.ShelfOf[hero.Hero](lib),
		Creatures: library.Creatures(lib), Campaign: lib.Campaign})
	tb.desk.setOptions(forecast.Options{AreaTargets: forecast.DefaultAreaTargets}) // an earlier test's are remembered
	tb.screen = board.New(tb.Host, board.Deps{
		Encounters: tb.desk.deps.Encounters, Heroes: tb.desk.deps.Heroes, Creatures: search.NewShelf(library.Creatures(lib)), Campaign: lib.Campaign, Party: lib.Party,
		Fights: library.ShelfOf[fight.Record](lib), Campaigns: library.ShelfOf[campaign.Campaign](lib),
		Journal:      library.JournalOf[combat.Command, combat.Event, combat.State](lib),
		Panel:        func(edit func(func(*encounter.Encounter))) board.Panel { return tb.desk.Panel(edit) },
		PanelActions: tb.desk.Actions(), ForecastFight: tb.desk.Fight})
	for _, name := range []string{"Brakka", "Pell"} {
		h := hero.Hero{Name: name, Weapons: []hero.Weapon{{Class: guild.MediumMelee}}, Talents: []hero.Talent{{ID: "genius", Source: hero.Gift}}}
		h.Start.Stats[guild.Strength], h.Start.Stats[guild.Endurance], h.Start.Skills[guild.AttackSkill], h.Start.Melee = 3, 2, 2, 1
		tb.check(lib.Save(&h))
		tb.heroes = append(tb.heroes, h)
	}
	return tb
}

func (tb *table) check(err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
}

func (tb *table) prepare(name string, foes ...string) record.ID {
	e := encounter.Encounter{Name: name}
	e.Invite(tb.heroes...)
	for _, shorthand := range foes {
		c, err := creature.Parse(tb.Ruleset, shorthand)
		tb.check(err)
		e.Add(guild.Rules(guild.GM), &c, 1)
	}
	tb.check(tb.Library.Save(&e))
	return e.ID
}

func (tb *table) stored(id record.ID) encounter.Encounter {
	e, err := tb.desk.deps.Encounters.Get(id)
	tb.check(err)
	return e
}

func (tb *table) rung(want forecast.Difficulty) {
	tb.t.Helper()
	if got := tb.desk.panel.headline.rung.Text; got != want.String() {
		tb.t.Errorf("the panel says %s, want %v", got, want)
	}
}

const giant = "Giant +6/12/12"

func TestUntickingAPlayerShowsTheNewOdds(t *testing.T) {
	tb := newTable(t)
	tb.Show(tb.screen, tb.prepare("Bridge", giant))
	tb.Sees("10,000 fights", "Brakka", "Pell", "in most danger", "Giant", "HP ", "rounds")
	tb.Tap("Sensible tactics")
	tb.Tap("Plain")
	tb.Press(fyne.KeyEscape)
	both := tb.desk.panel.result.Win.Value()

	kittest.Find[*kit.Check](tb.Window)[1].SetChecked(false)
	// Alone, Brakka beats the Giant 55.87% of the time.
	if r := tb.desk.panel.result; len(r.Heroes) != 1 || r.Win.Value() < 0.54 || r.Win.Value() > 0.58 || both < 0.85 {
		t.Errorf("two win %.3f, and %d wins %v", both, len(r.Heroes), r.Win)
	}
	tb.rung(forecast.Heroic)
	tb.Sees("Plain tactics", tb.desk.panel.result.Win.String())
	kittest.Find[*kit.Check](tb.Window)[0].SetChecked(false)
	tb.Sees("tick one who is away")
	tb.Lacks("Heroic")
}

func TestTypingANameDoesNotPlayTheFightsAgain(t *testing.T) {
	tb := newTable(t)
	tb.Show(tb.screen, tb.prepare("Bridge", giant))
	plan := tb.desk.panel.plan
	if tb.Fill("Name the encounter", "The toll bridge"); tb.desk.panel.plan != plan {
		t.Error("the forecast was made again")
	}
}

func TestTuningIsAppliedInOneClickAndUndone(t *testing.T) {
	tb := newTable(t)
	id := tb.prepare("Bridge", "Goblin +3/14/8")
	before := tb.stored(id)
	tb.Show(tb.screen, id)
	tb.rung(forecast.Easy)
	tb.Tap("Tune…")
	tb.Tap("Make this Hard")
	tb.Sees("Hard means that the party wins 70% to 85% of the time", "to win")
	tb.Tap("Easy")
	tb.Sees("It is Easy already")
	tb.Tap("Hard")
	tb.Press(fyne.KeyReturn)
	if tb.rung(forecast.Hard); reflect.DeepEqual(tb.stored(id).Groups, before.Groups) {
		t.Error("the change was not saved")
	}
	tb.screen.Undo()
	if tb.rung(forecast.Easy); !reflect.DeepEqual(tb.stored(id).Groups, before.Groups) {
		t.Error("undo did not bring the goblin back")
	}
}

func TestTheArrowsGoThroughTheProposals(t *testing.T) {
	tb := newTable(t)
	tb.Show(tb.screen, tb.prepare("Bridge", "Goblin +3/14/8"))
	tb.Tap("Tune…")
	tb.Tap("Make this Hard")
	first := tb.Canvas().Focused()
	if tb.Press(fyne.KeyDown); tb.Canvas().Focused() == first {
		t.Error("Down stayed on the first proposal")
	}
	if tb.Press(fyne.KeyUp, fyne.KeyUp); tb.Canvas().Focused() != first {
		t.Error("Up did not stop at the first proposal")
	}
}

func TestAnEmptyEncounterOffersToSuggestOne(t *testing.T) {
	tb := newTable(t)
	id := tb.prepare("Bridge")
	tb.Show(tb.screen, id)
	tb.Tap("Suggest an encounter…")
	kittest.Find[*kit.Select[string]](tb.Window)[0].SetSelected("Western")
	tb.Press(fyne.KeyReturn)
	tb.rung(forecast.Tricky)
	for _, g := range tb.stored(id).Groups {
		if g.Creature.Setting != "western" || g.Source == "" {
			t.Errorf("%s is from %q, with the source %q", g.Title(), g.Creature.Setting, g.Source)
		}
	}
}

func TestWatchOneAndTheAssumptions(t *testing.T) {
	tb := newTable(t)
	tb.Show(tb.screen, tb.prepare("Bridge", giant, giant))
	tb.Tap("Watch one")
	tb.Sees("Fight 1.", "Round 1", "Giant 2", "d20")
	tb.Tap("Another")
	tb.Sees("Fight 2.")
	tb.Tap("A defeat")
	tb.Sees("The party loses")
	tb.Press(fyne.KeyEscape)
	tb.Tap("What it assumes")
	tb.Sees("There is no map", "Genius: it is not for fighting")
}

func TestAMissionIsForecastWithoutSleep(t *testing.T) {
	tb := newTable(t)
	bridge, _ := tb.prepare("Bridge", giant), tb.prepare("Keep", "Ogre +6/13/20")
	tb.ShowContent(kit.Column())
	tb.desk.Mission("The Toll", []record.ID{bridge, "gone", bridge})
	tb.Sees("The Toll", "1. Bridge", "2. Bridge", "Leaves the party")
	tb.Tap("Add an encounter…")
	tb.Tap("Keep")
	if tb.Sees("3. Keep"); strings.Count(tb.Text(), "Leaves the party") != 3 {
		t.Errorf("not every fight has its cost:\n%s", tb.Text())
	}
	tb.Tap("Pell")
	if tb.Sees("Brakka goes down"); tb.stored(bridge).Party[1].Absent {
		t.Error("the tick changed the encounter")
	}
	tb.Tap("Brakka")
	tb.Sees("No Hero takes part.")
}

func TestForecastFromARunningFight(t *testing.T) {
	tb := newTable(t)
	tb.Show(tb.screen, tb.prepare("Bridge", giant))
	tb.Tap("Run the fight")
	tb.Run("Forecast from here")
	tb.Sees("Forecast from here", "10,000 fights", "Brakka")
	tb.Tap("Assumptions…")
	tb.Sees("goes on from where it stands")
}

func TestALongTailIsGatheredIntoFewColumns(t *testing.T) {
	chances := make([]float64, 40)
	for n := 3; n < len(chances); n++ {
		chances[n] = 1 / float64(int(1)<<(n-2))
	}
	got, total := columns(chances, kit.Info), 0.0
	for _, o := range got {
		total += o.Chance
	}
	if len(got) != 9 || got[0].Label != "3" || got[8].Label != "11+" || total < 0.9999 {
		t.Errorf("%+v", got)
	}
}
