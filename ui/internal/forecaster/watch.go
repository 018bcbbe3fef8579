package forecaster

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/forecast"
	"guildhall/ui/internal/kit"
)

// watcher shows one of a forecast's fights after another.
type watcher struct {
	owner   *Forecaster
	plan    *forecast.Plan
	ending  forecast.Ending
	next    int // the first trial not yet shown
	slot    kit.Latest
	outcome *kit.Text
	viewer  viewer
}

// viewer shows a fight from its start: played on the map, or as a log.
type viewer interface {
	fyne.CanvasObject
	open(forecast.Sample)
	// stop is called before it is hidden.
	stop()
	takeKey(*fyne.KeyEvent) bool
}

const linesOnPage = 150

var lineTones = map[narrate.Tone]kit.Tone{
	narrate.Turn: kit.Brass, narrate.Minor: kit.Muted, narrate.Harm: kit.Bad, narrate.Help: kit.Accent,
	narrate.Dramatic: kit.Warn,
}

var endings = []forecast.Ending{forecast.AnyEnding, forecast.Won, forecast.Lost, forecast.Deadly}

func endingText(e forecast.Ending) string {
	return [...]string{"Any fight", "A win", "A defeat", "A death"}[e]
}

func (f *Forecaster) watch(plan *forecast.Plan) {
	w := &watcher{owner: f, plan: plan, outcome: kit.Body("").Bold()}
	choice := kit.NewSegments(endings, endingText, w.ending, func(e forecast.Ending) {
		w.ending, w.next = e, 0
		w.another()
	})
	d := &kit.Dialog{Title: "Watch one", Width: 720, Height: 700, OnClosed: w.stop,
		OnKey: func(key *fyne.KeyEvent) bool { return w.viewer.Visible() && w.viewer.takeKey(key) },
		Extra: []fyne.CanvasObject{kit.NewButton("Another", theme.ViewRefreshIcon(), w.another)}}
	if plan.OnMap() {
		window := f.host.Window.Canvas().Size()
		w.viewer, d.Width, d.Height = newPlayback(f.host, f.deps.Replay()), window.Width, window.Height
		d.Extra = append(d.Extra, choice.InLine())
		d.Content = kit.Border(kit.InsetXY(0, kit.Tight, w.outcome), nil, nil, nil, w.viewer)
	} else {
		w.viewer = newTranscript()
		d.Content = kit.Border(kit.InsetXY(0, kit.Tight, kit.Column(choice, w.outcome)), nil, nil, nil, w.viewer)
	}
	w.viewer.Hide()
	f.host.Open(d)
	w.another()
}

func (w *watcher) stop() {
	w.slot.Cancel()
	w.viewer.stop()
}

func (w *watcher) another() {
	ending, from := w.ending, w.next
	w.stop()
	w.outcome.SetToned("Looking…", kit.Muted)
	kit.Start(w.owner.host, &w.slot,
		func(ctx context.Context) (forecast.Sample, error) { return w.plan.Watch(ctx, ending, from) },
		func(s forecast.Sample, err error) {
			if kit.ShowIf(w.viewer, err == nil); err != nil {
				w.stop()
				w.outcome.SetToned(kit.Sentence(err), kit.Muted)
				return
			}
			w.next = s.Trial + 1
			w.outcome.SetToned(fmt.Sprintf("Fight %d. %s", s.Trial+1, s.Outcome), kit.Ink)
			w.viewer.open(s)
		})
}

// transcript is the log of a fight without a map, a page at a time.
type transcript struct {
	kit.Composite
	log    *fyne.Container
	scroll *container.Scroll
}

func newTranscript() *transcript {
	t := &transcript{log: kit.Spaced(kit.Tight)}
	t.scroll = container.NewVScroll(kit.InsetXY(kit.Gap, kit.Gap, t.log))
	t.Compose(t, kit.Framed(kit.Hairline, t.scroll))
	return t
}

func (t *transcript) open(s forecast.Sample) {
	t.write(nil, s.Log)
	t.scroll.ScrollToTop()
}

func (t *transcript) stop() {}

func (t *transcript) takeKey(key *fyne.KeyEvent) bool { return kit.ScrollByKey(t.scroll, key) }

// write adds the next page of lines to those on show.
func (t *transcript) write(shown []fyne.CanvasObject, lines []narrate.Line) {
	page := min(len(lines), linesOnPage)
	for _, line := range lines[:page] {
		switch line.Tone {
		case narrate.Round:
			shown = append(shown, kit.Heading(line.Text))
		case narrate.Turn:
			shown = append(shown, kit.Line(line.Text).Sized(13).Bold())
		default:
			text := kit.Body(line.Text).Sized(13).Toned(lineTones[line.Tone])
			shown = append(shown, kit.InsetXY(kit.Margin, 0, kit.Spaced(0, text, kit.Caption(line.Sum).Sized(11))))
		}
	}
	if rest := lines[page:]; len(rest) > 0 {
		more := kit.NewButton("Read on", nil, func() { t.write(shown, rest) })
		kit.Replace(t.log, append(slices.Clone(shown), more)...)
	} else {
		kit.Replace(t.log, shown...)
	}
	t.scroll.Refresh()
}
