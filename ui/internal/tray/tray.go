// Package tray is the dice tray, which slides over any screen.
package tray

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/ui/internal/kit"
)

// Tray rolls dice and keeps a log of them until the app closes.
type Tray struct {
	host  *kit.Host
	party func() []guild.StatBlock
	state state

	layer, view, page, card *fyne.Container
	pages                   []page
	showing                 int
	log                     *kit.Log
	result                  *kit.Text
}

// page is one way of rolling. It is built each time that it comes up, so it follows the rules and the party.
type page struct {
	title string
	build func() (view fyne.CanvasObject, first fyne.Focusable)
}

// New makes a closed tray. party gives the Heroes for a whole-party check.
func New(host *kit.Host, party func() []guild.StatBlock) *Tray {
	roller := dice.NewRand(host.Seed())
	t := &Tray{host: host, party: party, state: newState(&roller), layer: container.NewStack()}
	t.pages = []page{{"Dice", t.dicePage}, {"Check", t.checkPage}, {"Opposed", t.opposedPage},
		{"Party", t.partyPage}, {"Travel", t.travelPage}}
	return t
}

// Layer is the tray's place over the screen. It is empty while the tray is closed.
func (t *Tray) Layer() fyne.CanvasObject { return t.layer }

// Shown reports whether the tray is open.
func (t *Tray) Shown() bool { return len(t.layer.Objects) > 0 }

// Toggle opens the tray with the keyboard in it, or closes it.
func (t *Tray) Toggle() {
	if t.Shown() {
		t.host.Window.Canvas().Unfocus()
		kit.Replace(t.layer)
		return
	}
	t.host.Focus(t.open())
}

// RollCheck rolls d20 + bonus for a screen.
func (t *Tray) RollCheck(label string, bonus guild.Sum) {
	t.state.rollOpen(t.host.Rules(), label, bonus)
	t.showRoll()
}

// RollDice rolls an expression for a screen.
func (t *Tray) RollDice(label string, expr dice.Expr) {
	t.state.rollDice(label, expr)
	t.showRoll()
}

func (t *Tray) open() fyne.Focusable {
	if t.view == nil {
		t.build()
	}
	kit.Replace(t.layer, t.view)
	return t.turnTo(t.showing)
}

func (t *Tray) build() {
	t.state.check.target.TN = t.host.Rules().Tiers[0].TN
	t.page, t.log, t.result = kit.Column(), kit.NewLog(), kit.Word("").Sized(26).Bold().Toned(kit.Accent)
	t.card = kit.Spaced(0)
	strip := kit.NewSegments([]int{0, 1, 2, 3, 4}, func(i int) string { return t.pages[i].title }, 0,
		func(i int) { t.host.Focus(t.turnTo(i)) })
	head := kit.Row(kit.Stretch(kit.Title("Dice").Sized(22)), t.result,
		kit.NewButton("", theme.CancelIcon(), t.Toggle).Quiet())
	body := &fyne.Container{Layout: trayLayout{t.page}, Objects: []fyne.CanvasObject{
		container.NewVScroll(kit.InsetXY(12, kit.Gap, t.page)),
		kit.Border(kit.Spaced(0, widget.NewSeparator(), kit.InsetXY(kit.Gap, 2, t.card)), nil, nil, nil, t.log)}}
	panel := kit.Border(kit.InsetXY(12, 4, kit.Column(head, strip)), nil, nil, nil, body)
	t.view = kit.Border(nil, nil, nil, kit.Inset(6, kit.AtLeast(352, 0, newCover(kit.Framed(kit.Brass, panel)))))
}

func (t *Tray) turnTo(i int) fyne.Focusable {
	t.showing = i
	view, first := t.pages[i].build()
	kit.Replace(t.page, view)
	t.view.Refresh()
	return first
}

func (t *Tray) showRoll() {
	if !t.Shown() {
		t.open()
	}
	rolls := t.state.rolls
	t.result.Set(t.state.latest)
	if kit.Replace(t.card); t.state.card != nil {
		kit.Replace(t.card, kit.RollCard(*t.state.card))
	}
	t.view.Refresh()
	t.log.Set(len(rolls), func(i int) []kit.LogEntry { return rolls[i] })
}

// trayLayout gives the page the height that it needs, and the log the rest, but never less than a few lines.
type trayLayout struct{ page *fyne.Container }

func (l trayLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(fyne.NewSize(size.Width, objects[0].Size().Height))
	top := max(min(l.page.MinSize().Height+2*kit.Gap, size.Height-kit.Scaled(110)), 0)
	objects[0].Resize(fyne.NewSize(size.Width, top))
	objects[1].Move(fyne.NewPos(0, top))
	objects[1].Resize(fyne.NewSize(size.Width, size.Height-top))
}

func (trayLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, 120) }

// cover keeps taps and drags on the tray from reaching the screen under it.
type cover struct{ kit.Composite }

func newCover(content fyne.CanvasObject) *cover {
	c := &cover{}
	c.Compose(c, content)
	return c
}

func (*cover) Tapped(*fyne.PointEvent) {}
func (*cover) Dragged(*fyne.DragEvent) {}
func (*cover) DragEnd()                {}
