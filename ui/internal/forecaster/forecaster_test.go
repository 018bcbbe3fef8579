package forecaster

import (
	"reflect"
	"slices"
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
	"guildhall/core/guild/tactics"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/ui/internal/board"
	"guildhall/ui/internal/board/play"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

// rig is the Encounters screen with its forecasts, and a party of two.
type rig struct {
	*kittest.Rig
	t      *testing.T
	owner  *Forecaster
	screen *board.Screen
	heroes []hero.Hero
}

func newRig(t *testing.T) *rig {
	x := &rig{Rig: kittest.New(t), t: t}
	lib := x.Library
	x.owner = New(x.Host, Deps{Progress: lib.MissionProgress, Encounters: library.ShelfOf[encounter.Encounter](lib),
		Heroes:    library.ShelfOf[hero.Hero](lib),
		Creatures: library.Creatures(lib), Campaign: lib.Campaign,
		Replay: func() Replay { return play.NewReplay(x.Host) }})
	x.owner.setOptions(forecast.Options{AreaTargets: tactics.DefaultAreaTargets}) // an earlier test's are remembered
	x.screen = board.New(x.Host, board.Deps{
		Encounters: x.owner.deps.Encounters, Heroes: x.owner.deps.Heroes,
		Creatures: search.NewShelf(library.Creatures(lib)),
		Campaign:  lib.Campaign,
		Fights:    library.ShelfOf[fight.Record](lib), Campaigns: library.ShelfOf[campaign.Campaign](lib),
		Journal:      library.JournalOf[combat.Command, combat.Event, combat.State](lib),
		Panel:        func(edit func(func(*encounter.Encounter))) board.Panel { return x.owner.Panel(edit) },
		PanelActions: x.owner.Actions(), ForecastFight: x.owner.Fight})
	for _, name := range []string{"Brakka", "Pell"} {
		h := hero.Hero{Name: name, Weapons: []hero.Weapon{{Class: guild.MediumMelee}},
			Talents: []hero.Talent{{ID: "genius", Source: hero.Gift}}}
		h.Start.Stats[guild.Strength], h.Start.Stats[guild.Endurance] = 3, 2
		h.Start.Skills[guild.AttackSkill], h.Start.Melee = 2, 1
		x.check(lib.Save(&h))
		x.heroes = append(x.heroes, h)
	}
	return x
}

func (x *rig) check(err error) {
	x.t.Helper()
	if err != nil {
		x.t.Fatal(err)
	}
}

func (x *rig) prepare(name string, foes ...string) record.ID {
	e := encounter.Encounter{Name: name}
	e.AddHeroes(x.heroes...)
	for _, shorthand := range foes {
		c, err := creature.Parse(x.Ruleset, shorthand)
		x.check(err)
		e.Add(guild.Rules(guild.GM), &c, 1)
	}
	x.check(x.Library.Save(&e))
	return e.ID
}

func (x *rig) stored(id record.ID) encounter.Encounter {
	e, err := x.owner.deps.Encounters.Get(id)
	x.check(err)
	return e
}

func (x *rig) rung(want forecast.Difficulty) {
	x.t.Helper()
	if got := x.owner.panel.headline.rung.Text; got != want.String() {
		x.t.Errorf("the panel says %s, want %v", got, want)
	}
}

const giant = "Giant +6/12/12"

func TestUntickingAPlayerShowsTheNewOdds(t *testing.T) {
	x := newRig(t)
	x.Show(x.screen, x.prepare("Bridge", giant))
	x.Sees("10,000 fights", "Brakka", "Pell", "in most danger", "Giant", "HP ", "rounds")
	x.Tap("Sensible tactics")
	x.Tap("Plain")
	x.Press(fyne.KeyEscape)
	both := x.owner.panel.result.Win.Value()

	heroes := slices.DeleteFunc(kittest.Find[*kit.Check](x.Window), func(c *kit.Check) bool { return !c.Checked })
	heroes[1].SetChecked(false)
	// Alone, Brakka beats the Giant 55.87% of the time.
	if r := x.owner.panel.result; len(r.Heroes) != 1 || r.Win.Value() < 0.54 || r.Win.Value() > 0.58 || both < 0.85 {
		t.Errorf("two win %.3f, and %d wins %v", both, len(r.Heroes), r.Win)
	}
	x.rung(forecast.Heroic)
	x.Sees("Plain tactics", x.owner.panel.result.Win.String())
	heroes[0].SetChecked(false)
	x.Sees("tick one who is away")
	x.Lacks("Heroic")
}

func TestThePanelSaysWhoIsHurtAndOffersTheOddsAsIfRested(t *testing.T) {
	x := newRig(t)
	x.heroes = x.heroes[:1]
	x.heroes[0].Wounds = 12
	x.check(x.Library.Save(&x.heroes[0]))
	x.Show(x.screen, x.prepare("Bridge", giant))
	x.Sees("hurt or tired: Brakka (0 of 12 HP)", "ALL DOWN", ">99.9%", "<0.1%")
	x.rung(forecast.Legendary)
	x.Tap("As if rested")
	x.Sees("These odds are as if rested")
	if win := x.owner.panel.result.Win; win.Value() < 0.5 {
		t.Errorf("rested, she wins %v", win)
	}
}

func TestAHeroWhoLeavesThePartyLeavesTheBuilderTheOddsAndTheFight(t *testing.T) {
	x := newRig(t)
	x.check(x.Library.AddToParty(x.heroes[0].ID, x.heroes[1].ID))
	id := x.prepare("Bridge", giant)
	x.Show(x.screen, id)
	x.Sees("Pell")
	c, err := x.Library.Campaign()
	x.check(err)
	c.Leave(x.heroes[1].ID)
	x.check(x.Library.Save(&c))

	x.Show(x.screen, id)
	x.Sees("Brakka goes down")
	x.Lacks("Pell")
	x.Tap("Run the fight")
	x.Sees("Brakka", "Giant")
	x.Lacks("Pell")
}

func TestTypingANameDoesNotPlayTheFightsAgain(t *testing.T) {
	x := newRig(t)
	x.Show(x.screen, x.prepare("Bridge", giant))
	plan := x.owner.panel.plan
	if x.Fill("Name the encounter", "The toll bridge"); x.owner.panel.plan != plan {
		t.Error("the forecast was made again")
	}
}

func TestTuningIsAppliedInOneClickAndUndone(t *testing.T) {
	x := newRig(t)
	id := x.prepare("Bridge", "Goblin +3/14/8")
	before := x.stored(id)
	x.Show(x.screen, id)
	x.rung(forecast.Easy)
	x.Tap("Tune…")
	x.Tap("Make this Hard")
	x.Sees("Hard means that the party wins 70% to 85% of the time", "to win")
	x.Tap("Easy")
	x.Sees("It is Easy already")
	x.Tap("Hard")
	x.Press(fyne.KeyReturn)
	if x.rung(forecast.Hard); reflect.DeepEqual(x.stored(id).Groups, before.Groups) {
		t.Error("the change was not saved")
	}
	x.screen.Undo()
	if x.rung(forecast.Easy); !reflect.DeepEqual(x.stored(id).Groups, before.Groups) {
		t.Error("undo did not bring the goblin back")
	}
}

func TestTheArrowsGoThroughTheProposals(t *testing.T) {
	x := newRig(t)
	x.Show(x.screen, x.prepare("Bridge", "Goblin +3/14/8"))
	x.Tap("Tune…")
	x.Tap("Make this Hard")
	first := x.Canvas().Focused()
	if x.Press(fyne.KeyDown); x.Canvas().Focused() == first {
		t.Error("Down stayed on the first proposal")
	}
	if x.Press(fyne.KeyUp, fyne.KeyUp); x.Canvas().Focused() != first {
		t.Error("Up did not stop at the first proposal")
	}
}

func TestAnEmptyEncounterOffersToSuggestOne(t *testing.T) {
	x := newRig(t)
	id := x.prepare("Bridge")
	x.Show(x.screen, id)
	x.Tap("Suggest an encounter…")
	kittest.Find[*kit.Select[string]](x.Window)[0].SetSelected("Western")
	x.Press(fyne.KeyReturn)
	x.rung(forecast.Tricky)
	for _, g := range x.stored(id).Groups {
		if g.Creature.Setting != "western" || g.Source == "" {
			t.Errorf("%s is from %q, with the source %q", g.Title(), g.Creature.Setting, g.Source)
		}
	}
}

func TestWatchOneAndTheAssumptions(t *testing.T) {
	x := newRig(t)
	x.Show(x.screen, x.prepare("Bridge", giant, giant))
	x.Tap("Watch one")
	x.Sees("Fight 1.", "Round 1", "Giant 2", "d20")
	x.Tap("Another")
	x.Sees("Fight 2.")
	x.Tap("A defeat")
	x.Sees("The party loses")
	x.Press(fyne.KeyEscape)
	x.Tap("What it assumes")
	x.Sees("There is no map", "Genius: it is not for fighting")
}

func TestAMissionIsForecastWithoutSleep(t *testing.T) {
	x := newRig(t)
	bridge, _ := x.prepare("Bridge", giant), x.prepare("Keep", "Ogre +6/13/20")
	m := campaign.Mission{Name: "The Toll", Scenes: campaign.Fights(bridge, "gone", x.prepare("A parley"), bridge)}
	x.ShowContent(x.owner.Mission(&m, m.Title, nil, nil))
	x.Sees("The whole mission", "2 Heroes, 2 fights in order", "GETS THROUGH", "ALL DOWN")
	x.Tap("Forecast the mission…")
	x.Sees("The Toll", "1. Bridge", "2. Bridge", "Leaves the party")
	x.Tap("Add an encounter…")
	x.Tap("Keep")
	if x.Sees("3. Keep"); strings.Count(x.Text(), "Leaves the party") != 3 {
		t.Errorf("not every fight has its cost:\n%s", x.Text())
	}
	x.Tap("Pell")
	if x.Sees("Brakka goes down"); x.stored(bridge).Party[1].Absent {
		t.Error("the tick changed the encounter")
	}
	x.Tap("Brakka")
	x.Sees("Bridge: no Hero takes part.")
}

func TestAMissionsOddsLeaveOutTheFightsAlreadyFought(t *testing.T) {
	x := newRig(t)
	m := campaign.Mission{Scenes: campaign.Fights(x.prepare("Bridge", giant), x.prepare("Keep", giant))}
	x.owner.deps.Progress = func(*campaign.Mission) (campaign.Progress, error) {
		return campaign.Progress{Ahead: m.Encounters()[1:], Fought: 1}, nil
	}
	x.ShowContent(x.owner.Mission(&m, m.Title, nil, nil))
	x.Sees("2 Heroes, 1 fight.", "without the 1 fight already fought")
}

func TestForecastFromARunningFight(t *testing.T) {
	x := newRig(t)
	x.Show(x.screen, x.prepare("Bridge", giant))
	x.Tap("Run the fight")
	x.Run("Forecast from here")
	x.Sees("Forecast from here", "10,000 fights", "Brakka")
	x.Tap("Assumptions…")
	x.Sees("goes on from where it stands")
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
