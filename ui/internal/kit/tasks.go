package kit

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Runner moves work off the main goroutine and back. Tests use one that runs everything at once, in order.
type Runner interface {
	Go(work func())
	// Do runs f on the main goroutine, the only one that may touch widgets.
	Do(f func())
	// After runs f on the main goroutine later. The tests' runner never does.
	After(d time.Duration, f func())
}

// Background is the real Runner.
type Background struct{}

// Go implements Runner.
func (Background) Go(work func()) { go work() }

// Do implements Runner.
func (Background) Do(f func()) { fyne.Do(f) }

// After implements Runner.
func (Background) After(d time.Duration, f func()) { time.AfterFunc(d, func() { fyne.Do(f) }) }

// Latest is a slot for background work where only the newest matters, such as a search or a forecast.
type Latest struct{ cancel context.CancelFunc }

// Cancel stops the slot's work, whose result is then never delivered.
func (l *Latest) Cancel() {
	if l.cancel != nil {
		l.cancel()
	}
}

// Start cancels the slot's work and runs more. done gets the result on the main goroutine, unless it is overtaken.
func Start[T any](h *Host, slot *Latest, work func(context.Context) (T, error), done func(T, error)) {
	slot.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	slot.cancel = cancel
	h.Tasks.Go(func() {
		result, err := guarded(ctx, work)
		h.Tasks.Do(func() {
			if ctx.Err() == nil {
				done(result, err)
			}
		})
	})
}

// guarded keeps a fault in background work from closing the window in mid-game.
func guarded[T any](ctx context.Context, work func(context.Context) (T, error)) (result T, err error) {
	defer func() {
		if r := recover(); r != nil {
			fyne.LogError(string(debug.Stack()), nil)
			err = fmt.Errorf("that work stopped on a fault in Guildhall: %v", r)
		}
	}()
	return work(ctx)
}

// Work runs a long job behind a dialog with a progress bar and Cancel. work may report its share done, from 0 to 1.
// done gets the result; an error is shown instead.
func Work[T any](
	h *Host, title string, work func(ctx context.Context, progress func(float64)) (T, error), done func(T),
) {
	ctx, cancel := context.WithCancel(context.Background())
	bar, waiting := widget.NewProgressBar(), widget.NewProgressBarInfinite()
	shown := container.NewStack(waiting)
	d := h.Open(&Dialog{Title: title, Content: shown, Width: 380, Dismiss: "Cancel", OnClosed: func() {
		cancel()
		waiting.Stop()
	}})
	progress := func(share float64) {
		if bar.SetValue(share); shown.Objects[0] != bar {
			waiting.Stop()
			Replace(shown, bar)
		}
	}
	h.Tasks.Go(func() {
		result, err := guarded(ctx, func(ctx context.Context) (T, error) {
			return work(ctx, func(share float64) { h.Tasks.Do(func() { progress(share) }) })
		})
		h.Tasks.Do(func() {
			d.Close()
			// Work that finished despite a Cancel has had its effect, so it is still reported.
			if !errors.Is(err, context.Canceled) && !h.Fail(err) {
				done(result)
			}
		})
	})
}
