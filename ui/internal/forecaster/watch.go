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

// watcher shows the log of one of a forecast's fights, from its start, a page at a time.
type watcher struct {
	owner   *Forecaster
	plan    *forecast.Plan
	ending  forecast.Ending
	next    int // the first trial not yet shown
	slot    kit.Latest
	outcome *kit.Text
	log     *fyne.Container
	scroll  *container.Scroll
}

const linesOnPage = 150

var lineTones = map[narrate.Tone]kit.Tone{
	narrate.Minor: kit.Muted, narrate.Harm: kit.Bad, narrate.Help: kit.Accent, narrate.Dramatic: kit.Warn,
}

var endings = []forecast.Ending{forecast.AnyEnding, forecast.Won, forecast.Lost, forecast.Deadly}

func endingText(e forecast.Ending) string {
	return [...]string{"Any fight", "A win", "A defeat", "A death"}[e]
}

func (f *Forecaster) watch(plan *forecast.Plan) {
	w := &watcher{owner: f, plan: plan, outcome: kit.Body("").Bold(), log: kit.Spaced(kit.Tight)}
	w.scroll = container.NewVScroll(kit.InsetXY(kit.Gap, kit.Gap, w.log))
	choice := kit.NewSegments(endings, endingText, w.ending, func(e forecast.Ending) {
		w.ending, w.next = e, 0
		w.another()
	})
	head := kit.InsetXY(0, kit.Tight, kit.Column(choice, w.outcome))
	f.host.Open(&kit.Dialog{Title: "Watch one", Width: 720, Height: 700, OnClosed: w.slot.Cancel,
		OnKey:   func(key *fyne.KeyEvent) bool { return kit.ScrollByKey(w.scroll, key) },
		Content: kit.Border(head, nil, nil, nil, kit.Framed(kit.Hairline, w.scroll)),
		Extra:   []fyne.CanvasObject{kit.NewButton("Another", theme.ViewRefreshIcon(), w.another)}})
	w.another()
}

func (w *watcher) another() {
	ending, from := w.ending, w.next
	w.outcome.SetToned("Looking…", kit.Muted)
	kit.Start(w.owner.host, &w.slot,
		func(ctx context.Context) (forecast.Sample, error) { return w.plan.Watch(ctx, ending, from) },
		func(s forecast.Sample, err error) {
			kit.Replace(w.log)
			if err != nil {
				w.outcome.SetToned(kit.Sentence(err), kit.Muted)
				return
			}
			w.next = s.Trial + 1
			w.outcome.SetToned(fmt.Sprintf("Fight %d. %s", s.Trial+1, s.Outcome), kit.Ink)
			w.write(nil, s.Log)
			w.scroll.ScrollToTop()
		})
}

// write adds the next page of lines to those on show.
func (w *watcher) write(shown []fyne.CanvasObject, lines []narrate.Line) {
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
		more := kit.NewButton("Read on", nil, func() { w.write(shown, rest) })
		kit.Replace(w.log, append(slices.Clone(shown), more)...)
	} else {
		kit.Replace(w.log, shown...)
	}
	w.scroll.Refresh()
}
