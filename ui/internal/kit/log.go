package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// LogEntry is one thing that happened, with the sums behind it.
type LogEntry struct {
	Text    string
	Detail  string
	Tone    Tone
	Heading bool // such as the start of a round
}

// Log shows what has happened, newest first. It draws only the latest entries until asked for more,
// so a step costs the same however long the fight has run.
type Log struct {
	Composite
	column  *fyne.Container
	scroll  *container.Scroll
	limit   int
	count   int
	entries func(i int) []LogEntry
	drawn   map[LogEntry][]fyne.CanvasObject
	rules   []fyne.CanvasObject
}

const logPage = 30

// NewLog makes an empty log.
func NewLog() *Log {
	l := &Log{column: Spaced(6), limit: logPage}
	l.scroll = container.NewVScroll(InsetXY(Gap, 4, l.column))
	l.Compose(l, l.scroll)
	return l
}

// Set shows steps 0 to count-1. entries words one step, in the order that things happened, and is called
// only for the steps on show.
func (l *Log) Set(count int, entries func(i int) []LogEntry) {
	l.count, l.entries, l.limit = count, entries, logPage
	l.draw()
	l.scroll.ScrollToTop()
}

func (l *Log) draw() {
	// Entries that are already drawn are kept, since wrapping text is most of the cost.
	spare := l.drawn
	l.drawn = map[LogEntry][]fyne.CanvasObject{}
	var views []fyne.CanvasObject
	i, ruled, cut := l.count-1, 0, false
	for ; i >= 0 && len(views)-ruled < l.limit; i-- {
		entries := l.entries(i)
		// One step can have hundreds of entries, as initiative does, and every frame would walk them all.
		if room := l.limit - len(views) + ruled; len(entries) > room {
			entries, cut = entries[:room], true
		}
		if len(views) > 0 && len(entries) > 0 {
			// Steps run upward and the lines of each downward, so the eye needs to see where one ends.
			if len(l.rules) == ruled {
				l.rules = append(l.rules, widget.NewSeparator())
			}
			views, ruled = append(views, l.rules[ruled]), ruled+1
		}
		for _, entry := range entries {
			var view fyne.CanvasObject
			if kept := spare[entry]; len(kept) > 0 {
				view, spare[entry] = kept[0], kept[1:]
			} else {
				view = entry.view()
			}
			views, l.drawn[entry] = append(views, view), append(l.drawn[entry], view)
		}
	}
	if i >= 0 || cut {
		views = append(views, NewButton("Show more", nil, func() {
			l.limit += 4 * logPage
			l.draw()
		}).Quiet())
	}
	Replace(l.column, views...)
	l.scroll.Content.Resize(l.scroll.Content.MinSize().Max(l.scroll.Size()))
}

func (e LogEntry) view() fyne.CanvasObject {
	text := Body(e.Text).Sized(13).Toned(e.Tone)
	if e.Heading {
		text = Heading(e.Text).Sized(15).Fitted(Wrapped)
	}
	return Spaced(0, text, Caption(e.Detail))
}
