package kit

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Remedy is a button on a notice. Pressing it also dismisses the notice.
type Remedy struct {
	Label string
	Run   func()
}

type notice struct {
	text    string
	failure bool
	undo    func()
	came    Moment // only with an undo
	view    fyne.CanvasObject
}

// notices float at the foot of the window: at most one piece of news, and a few failures that stay until dismissed.
type notices struct {
	layer, column *fyne.Container
	shown         []*notice
	lapsed        *notice // the last news with an Undo, once its time is up
}

const (
	newsLasts    = 5 * time.Second
	undoLasts    = 12 * time.Second
	mostFailures = 3
)

func newNotices() *notices {
	column := Column()
	return &notices{column: column, layer: &fyne.Container{Layout: footLayout{}, Objects: []fyne.CanvasObject{column}}}
}

// Toast shows news for a few seconds.
func (h *Host) Toast(text string) { h.ToastUndo(text, nil) }

// ToastUndo shows news with an Undo button. Ctrl+Z presses that, and on the same screen goes on doing so
// until the library next changes.
func (h *Host) ToastUndo(text string, undo func()) {
	news, lasts := &notice{text: text, undo: undo}, newsLasts
	var remedies []Remedy
	if undo != nil {
		remedies, lasts, news.came = []Remedy{{"Undo", undo}}, undoLasts, h.Now()
	}
	h.notices.drop(func(n *notice) bool { return !n.failure })
	h.notices.add(news, Accent, remedies)
	h.Tasks.After(lasts, func() {
		if undo != nil && slices.Contains(h.notices.shown, news) {
			h.notices.lapsed = news
		}
		h.notices.dismiss(news)
	})
}

// Fail shows an error until it is dismissed, and reports whether there was one.
func (h *Host) Fail(err error, remedies ...Remedy) bool {
	h.fail(err, remedies...)
	return err != nil
}

func (h *Host) fail(err error, remedies ...Remedy) *notice {
	if err == nil {
		return nil
	}
	failure := &notice{text: Sentence(err), failure: true}
	h.notices.drop(func(n *notice) bool { return n.text == failure.text })
	if len(h.notices.shown) >= mostFailures {
		h.notices.dismiss(h.notices.shown[0])
	}
	h.notices.add(failure, Bad, remedies)
	return failure
}

// UndoToast presses the Undo of the latest news, and reports whether there was one.
func (h *Host) UndoToast() bool {
	for _, n := range h.notices.shown {
		if n.undo != nil {
			h.notices.dismiss(n)
			n.undo()
			return true
		}
	}
	lapsed := h.notices.lapsed
	if h.notices.lapsed = nil; lapsed == nil || lapsed.came != h.Now() {
		return false
	}
	h.Toast("Undone: " + lapsed.text)
	lapsed.undo()
	return true
}

// Failures lists the errors on show.
func (h *Host) Failures() (texts []string) {
	for _, n := range h.notices.shown {
		if n.failure {
			texts = append(texts, n.text)
		}
	}
	return texts
}

func (ns *notices) add(n *notice, edge Tone, remedies []Remedy) {
	row := Row(Stretch(Body(n.text)))
	for _, remedy := range remedies {
		row.Objects = append(row.Objects, NewButton(remedy.Label, nil, func() {
			ns.dismiss(n)
			remedy.Run()
		}))
	}
	row.Objects = append(row.Objects, NewButton("", theme.CancelIcon(), func() { ns.dismiss(n) }).Quiet())
	n.view = Framed(edge, Callout(edge, row))
	ns.shown = append(ns.shown, n)
	ns.draw()
}

func (ns *notices) dismiss(which *notice) { ns.drop(func(n *notice) bool { return n == which }) }

func (ns *notices) clear() { ns.drop(func(*notice) bool { return true }) }

// Edited is for a screen with an undo of its own to call after each edit, as an Editor does.
func (h *Host) Edited() { h.notices.outdate() }

// outdate drops news whose Undo a later edit has overtaken.
func (ns *notices) outdate() {
	ns.lapsed = nil
	ns.drop(func(n *notice) bool { return n.undo != nil })
}

func (ns *notices) drop(which func(*notice) bool) {
	if slices.ContainsFunc(ns.shown, which) {
		ns.shown = slices.DeleteFunc(ns.shown, which)
		ns.draw()
	}
}

func (ns *notices) draw() {
	views := make([]fyne.CanvasObject, len(ns.shown))
	for i, n := range ns.shown {
		views[i] = n.view
	}
	Replace(ns.column, views...)
	Replace(ns.layer, ns.column)
}

type footLayout struct{}

func (footLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := min(Scaled(560), size.Width-2*Margin)
	height := heightAt(objects[0], width)
	objects[0].Resize(fyne.NewSize(width, height))
	objects[0].Move(fyne.NewPos((size.Width-width)/2, size.Height-height-Margin))
}

func (footLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }
