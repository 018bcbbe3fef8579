package forecaster

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/grid/gridtest"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit/kittest"
)

// duel opens an encounter with Brakka on A and the Giant on B.
func (x *rig) duel(row string) (at map[rune]grid.Cell) {
	x.heroes = x.heroes[:1]
	e := x.stored(x.prepare("Bridge", giant))
	e.Map, at = gridtest.Sketch(x.t, row)
	e.Party[0].At, e.Groups[0].At = new(at['A']), []grid.Cell{at['B']}
	x.check(x.Library.Save(&e))
	x.owner.opts.Runs = 1000
	x.Show(x.screen, e.ID)
	return at
}

// mapView is the one that is on top.
func (x *rig) mapView() *mapview.View {
	views := kittest.Find[*mapview.View](x.Window)
	return views[len(views)-1]
}

// timers is a Runner whose waits end when the test says.
type timers struct {
	kittest.Inline
	waiting []func()
}

func (t *timers) After(_ time.Duration, f func()) { t.waiting = append(t.waiting, f) }

func (t *timers) elapse() {
	due := t.waiting
	t.waiting = nil
	for _, f := range due {
		f()
	}
}

func TestThePanelSaysWhetherThereIsAMapAndWhatIfTheFoesGangUp(t *testing.T) {
	x := newRig(t)
	x.Show(x.screen, x.prepare("Bridge", giant, giant))
	r := x.owner.panel.result
	if x.Sees("Played without a map", r.WinIfFocused.String()+" if the foes gang up"); r.WinIfFocused == r.Win {
		t.Errorf("ganging up makes no difference to %v", r.Win)
	}
	x.duel("A . B")
	x.Sees("Played on the map")
}

func TestTheOddsFollowEditsOfTheMap(t *testing.T) {
	x := newRig(t)
	at := x.duel("A C B")
	x.Tap("Map")
	open := x.owner.panel.result.Win.String()
	x.Sees("Party wins " + open)
	x.owner.panel.edit(func(e *encounter.Encounter) {
		e.Map = e.Map.Clone()
		e.Map.Paint(grid.Wall, at['C'])
	})
	x.Sees("Party wins <0.1%", "was "+open, "can everyone reach an enemy?")
	x.screen.Undo()
	x.Sees("Party wins "+open, "was <0.1%")
}

func TestTheMapShowsWhereHeroesFall(t *testing.T) {
	x := newRig(t)
	at := x.duel("A B")
	x.Tap("Map")
	x.owner.panel.brief.showFalls(false) // an earlier test's choice is remembered
	x.Tap("Where Heroes fall")
	if tints := x.mapView().Scene().Tints; len(tints) != 1 || tints[0].At != at['A'] || tints[0].Label == "" {
		t.Errorf("the map shows %+v", tints)
	}
	if x.Tap("Where Heroes fall"); len(x.mapView().Scene().Tints) > 0 {
		t.Error("they stay on the map")
	}
}

func TestAFightIsWatchedOnTheMapWithPlayPauseAndStep(t *testing.T) {
	x := newRig(t)
	at := x.duel("A . . . . B")
	clock := &timers{}
	x.Host.Tasks = clock
	x.Tap("Watch one")
	x.Sees("Fight 1.", "step 0 of", "Pause")
	clock.elapse()
	x.Sees("step 1 of", "The order is")
	x.Tap("Pause")
	clock.elapse()
	x.Sees("step 1 of")
	x.Tap("Step")
	x.Sees("step 2 of")

	x.Press(fyne.KeySpace)
	for len(clock.waiting) > 0 {
		clock.elapse()
	}
	end := x.mapView().Scene().Tokens
	if x.Lacks("Pause"); min(end[0].Health, end[1].Health) > 0 ||
		end[0].Stands.Distance(end[1].Stands) > 2 {
		t.Errorf("it ends with %+v", end)
	}
	x.Press(fyne.KeyHome)
	if start := x.mapView().Scene().Tokens; start[0].Stands.At != at['A'] || start[1].Stands.At != at['B'] {
		t.Errorf("it starts with %+v", start)
	}
	x.Tap("A defeat")
	x.Sees("The party loses", "step 0 of")
	x.Press(fyne.KeyEscape)
	if clock.elapse(); len(clock.waiting) > 0 {
		t.Error("it plays on after it is closed")
	}
}

// impatient is a Runner for which every wait is over at once.
type impatient struct{ kittest.Inline }

func (impatient) After(_ time.Duration, f func()) { f() }

func TestAForecastThatTakesTooLongMakesDoWithFewerFights(t *testing.T) {
	x := newRig(t)
	x.Show(x.screen, x.prepare("Bridge", giant))
	x.Host.Tasks = impatient{}
	x.owner.setOptions(forecast.Options{Focus: true})
	if p := x.owner.panel; !p.final || p.result.Win.Of == 0 || p.result.Win.Of >= forecast.DefaultRuns {
		t.Errorf("%d fights were played", p.result.Win.Of)
	}
}
