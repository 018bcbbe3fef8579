// Package windowtest drives the real window, under Xvfb.
package windowtest

import (
	"encoding/json"
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"

	"guildhall/assets/about"
	"guildhall/core/guild/grid"
	"guildhall/ui"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

// asApp makes the test binary be Guildhall itself, so that the tests have a real process to drive and to kill.
const asApp = "GUILDHALL_TEST_AS_APP"

func TestMain(m *testing.M) {
	if os.Getenv(asApp) == "" {
		os.Exit(m.Run())
	}
	go answerQuestions()
	app.SetMetadata(ui.Metadata())
	ui.Run(app.NewWithID(about.ID), func(int) fyne.KeyName { return fyne.KeyUnknown },
		func(_, _ fyne.Window) bool { return false }, os.Args[1], nil)
}

// question asks the running app what is on its screen. The answer changes nothing, unless Drag or Key is set.
type question struct {
	Label  string     // to find
	Square *grid.Cell // to find on the map
	Drag   int        // frames for which to drag from Square
	Key    rune       // to type, timing it until it is drawn
}

type answer struct {
	Text   string
	Typing bool // a field has the keyboard
	Found  bool
	X, Y   int
	Took   time.Duration
}

// battleMap is the map widget, which is internal to its screen.
type battleMap interface {
	fyne.CanvasObject
	fyne.Draggable
	Middle(grid.Cell) fyne.Position
}

// answerQuestions ends the process when the test goes away, so that none is left behind.
func answerQuestions() {
	questions, answers := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var q question
		if questions.Decode(&q) != nil {
			os.Exit(0)
		}
		answered := make(chan answer, 1)
		fyne.Do(func() { q.answer(answered) })
		if answers.Encode(<-answered) != nil {
			os.Exit(0)
		}
	}
}

func (q question) answer(to chan<- answer) {
	driver := fyne.CurrentApp().Driver()
	w := kittest.Window{Window: driver.AllWindows()[0]}
	if q.Key != 0 {
		timeKey(q.Key, w.Canvas(), to)
		return
	}
	a := answer{Text: w.Text()}
	_, a.Typing = w.Canvas().Focused().(*kit.Entry)
	found := func(o fyne.CanvasObject, inside fyne.Position) {
		x, y := w.Canvas().PixelCoordinateForPosition(driver.AbsolutePositionForObject(o).Add(inside))
		a.Found, a.X, a.Y = true, x, y
	}
	for _, text := range kittest.Find[*canvas.Text](w) {
		if q.Label != "" && !a.Found && text.Text == q.Label {
			found(text, fyne.NewPos(min(text.Size().Width/2, 20), text.Size().Height/2))
		}
	}
	if maps := kittest.Find[battleMap](w); q.Square != nil && len(maps) > 0 {
		if found(maps[0], maps[0].Middle(*q.Square)); q.Drag > 0 {
			dragFor(q.Drag, maps[0], *q.Square, to)
			return
		}
	}
	to <- a
}

// timeKey types in one turn of the loop that draws, and stops the clock in the next, by when the frame is on the
// screen.
func timeKey(key rune, c fyne.Canvas, to chan<- answer) {
	var began time.Time
	var ticker *fyne.Animation
	ticker = fyne.NewAnimation(time.Hour, func(float32) {
		if began.IsZero() {
			began = time.Now()
			c.OnTypedRune()(key)
			return
		}
		ticker.Stop()
		to <- answer{Took: time.Since(began)}
	})
	ticker.Start()
}

// dragFor moves to another square before every frame. An animation ticks once for each turn of the loop that draws.
func dragFor(frames int, m battleMap, from grid.Cell, to chan<- answer) {
	at, frame, began := m.Middle(from), 0, time.Now()
	var ticker *fyne.Animation
	ticker = fyne.NewAnimation(time.Hour, func(float32) {
		if frame++; frame > frames {
			ticker.Stop()
			to <- answer{Found: true, Took: time.Since(began)}
			return
		}
		next := m.Middle(from.Add(frame%23-11, frame%17-8))
		m.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: next},
			Dragged: fyne.NewDelta(next.X-at.X, next.Y-at.Y)})
		at = next
	})
	ticker.Start()
}
