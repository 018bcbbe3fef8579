// Package play lays out the board: the turn order, the map, whoever is acting, their target, and the log.
// It works out no rule. Every figure comes from the engine, and every change is one of its commands.
package play

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/board/internal/field"
	"guildhall/ui/internal/board/internal/form"
	"guildhall/ui/internal/board/internal/maptools"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/board/internal/orders"
	"guildhall/ui/internal/board/internal/players"
	"guildhall/ui/internal/board/internal/recruit"
	"guildhall/ui/internal/board/internal/standings"
	"guildhall/ui/internal/board/internal/table"
	"guildhall/ui/internal/kit"
)

// Deps is what the board asks of its screen.
type Deps struct {
	Office *recruit.Office
	Export func(title, text string)
	// Forecast may be nil.
	Forecast func(*combat.Engine)
	Leave    func()
	// PressOn starts another fight within minutes of this one.
	PressOn func([]combat.Fate)
}

// Board runs one fight at a time.
type Board struct {
	*table.Table
	Orders  *orders.Giver
	Content *fyne.Container

	deps    Deps
	head    *head
	order   *lineup
	stage   *fyne.Container
	field   *field.Field
	sides   *sides
	dock    *dock
	card    *targetCard
	log     *kit.Log
	players *players.Window
	remark  *kit.Text
	bubble  fyne.CanvasObject
}

// New makes a board. Open a fight before showing it.
func New(h *kit.Host, deps Deps) *Board {
	b := &Board{deps: deps, stage: container.NewStack(), log: kit.NewLog()}
	b.Table = table.New(h, table.View{Opened: b.opened, Changed: b.refresh, Selected: b.reveal, Say: b.say})
	b.field = field.New(b.Table, maptools.Loader(h), func(id combat.ID, at fyne.Position) { b.Orders.ShowMenu(id, at) })
	b.Orders = orders.New(b.Table, b.field, deps.Office)
	b.head, b.order, b.sides, b.dock, b.card = newHead(b), newLineup(b, false), newSides(b), newDock(b), newTargetCard(b)
	b.remark = kit.Body("").Bold().Toned(kit.Warn)
	b.bubble = kit.Inset(kit.Gap, kit.Framed(kit.Warn, kit.InsetXY(12, 8, b.remark)))
	b.bubble.Hide()
	stage := container.NewStack(b.stage, kit.Border(nil, b.bubble, nil, nil))
	left := kit.Border(kit.InsetXY(10, 6, kit.Ruled(kit.Label("Turn order"), topic.Turn)), nil, nil, widget.NewSeparator(), kit.InsetXY(2, 0, b.order.List))
	right := kit.Border(nil, nil, widget.NewSeparator(), nil,
		kit.Border(kit.Spaced(0, b.card.content, widget.NewSeparator()), nil, nil, nil, kit.Panel(kit.Paper, b.log)))
	middle := kit.Border(nil, kit.Spaced(0, widget.NewSeparator(), b.dock.content), nil, nil, stage)
	b.Content = kit.Border(kit.Spaced(0, b.head.content, widget.NewSeparator()), nil, nil, nil, container.New(columns{}, left, middle, right))
	return b
}

// MapView is the map if it is on show, or else nil.
func (b *Board) MapView() *mapview.View {
	if !b.Mapped() {
		return nil
	}
	return b.field.View()
}

func (b *Board) opened() {
	b.field.Reset()
	b.field.View().SetScene(mapview.Scene{}) // so that the next map is fitted, whatever its size
}

// say shows a remark above the dock. A toast would cover the dock's buttons.
func (b *Board) say(text string) {
	b.remark.Set(text)
	if kit.ShowIf(b.bubble, text != ""); text != "" {
		form.Relayout(b.Content) // or it has no size until the window is resized
	}
}

func (b *Board) refresh(newTurn bool) {
	b.say("")
	b.head.refresh()
	b.order.show(b.Listed())
	b.showStage()
	b.dock.refresh()
	b.card.refresh()
	b.log.Set(len(b.Log()), b.logEntries)
	form.Relayout(b.Content)
	form.Relayout(b.dock.page)
	if b.players != nil {
		b.players.Show(b.Record.ID, b.PlayersView())
	}
	if newTurn {
		b.reveal(b.State().Active)
	}
}

// reveal scrolls the turn order and pans the map, if they have to, until someone is in sight.
func (b *Board) reveal(id combat.ID) {
	b.order.reveal(id)
	if b.Mapped() && b.Known(id) {
		b.field.View().Reveal(b.Fighter(id).At)
	}
}

func (b *Board) showStage() {
	page := b.field.Content
	switch {
	case b.State().Phase == combat.Finished:
		page = kit.Scrolling(standings.Page(b.Summary(), true, kit.Results(b.Session)))
	case b.Mapped():
		b.field.Refresh()
	default:
		b.sides.refresh()
		page = b.sides.content
	}
	if !slices.Contains(b.stage.Objects, page) {
		kit.Replace(b.stage, page)
	}
}

func (b *Board) togglePlayers() {
	if b.players != nil {
		b.players.Close()
		return
	}
	b.players = players.Open(b.Host.Window, maptools.Loader(b.Host), func() { b.players = nil })
	b.players.Show(b.Record.ID, b.PlayersView())
	b.Host.Window.RequestFocus() // the GM's keys must go on working
	advice := "The players' screen is open behind this one. Drag it to their monitor and press F11 there."
	if b.players.Full() {
		advice = "The players' screen is on the other monitor. F5 closes it."
	}
	if !b.State().Shown {
		advice += " The fight appears when you roll initiative, or choose X, Show the players."
	}
	b.say(advice)
}
