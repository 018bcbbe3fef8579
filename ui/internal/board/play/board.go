// Package play is the board on which a fight is run: the turn order, the map, whoever is acting, their target, the
// log, and the dialogs that fill in each command. It works out no rule. Every figure comes from the engine, and every
// change is one of its commands.
package play

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Deps is what the board asks of its screen.
type Deps struct {
	Creatures *search.Shelf
	Export    func(title, text string)
	// Forecast may be nil.
	Forecast func(*combat.Engine)
	Leave    func()
	// Continue starts another fight within minutes of this one.
	Continue func([]combat.FighterResult)
}

// Board runs one fight at a time.
type Board struct {
	*fight.Session
	// Content is nil until a fight has been opened.
	Content *fyne.Container

	host *kit.Host
	deps Deps
	selection
	self       selfPlay
	combatants []combatant // by ID, from 1

	view      form.View
	order     *combatantList
	battleMap *battleMap
	remark    *kit.Text
	remarkBox fyne.CanvasObject
}

// New makes a board. Open a fight before showing it.
func New(h *kit.Host, deps Deps) *Board {
	b := &Board{host: h, deps: deps, remark: kit.Body("").Bold().Toned(kit.Warn)}
	b.battleMap, b.order = newBattleMap(b), newCombatantList(b, false)
	b.remarkBox = kit.Inset(kit.Gap, kit.Framed(kit.Warn, kit.InsetXY(12, 8, b.remark)))
	return b
}

// Open puts a fight on the board.
func (b *Board) Open(s *fight.Session) {
	b.Session, b.turn, b.self = s, turn{round: -1}, selfPlay{}
	b.battleMap.reset()
	b.battleMap.view.SetScene(mapview.Scene{}) // so that the next map is fitted, whatever its size
	b.Redisplay()
}

// Redisplay brings everything on the board up to date.
func (b *Board) Redisplay() {
	newTurn := b.updateSelection()
	b.updatePlan()
	b.combatants = describeAll(b.Engine)
	b.say("")
	if b.Content == nil {
		b.Content = b.layOut()
	} else {
		b.view.Update()
	}
	relayout(b.Content)
	b.host.Players.Follow()
	if newTurn {
		b.reveal(b.State().Active)
	}
}

func (b *Board) layOut() *fyne.Container {
	log := kit.NewLog()
	b.view.Watch(func() {
		b.order.show(b.Listed())
		log.Set(len(b.Log()), b.logEntries)
	})
	heading := kit.InsetXY(10, 6, kit.Ruled(kit.Label("Turn order"), topic.Turn))
	left := kit.Border(heading, b.waitingList(), nil, widget.NewSeparator(), kit.InsetXY(2, 0, b.order.List))
	middle := kit.Border(b.objectiveStrip(), kit.Spaced(0, widget.NewSeparator(), b.turnPanel()), nil, nil,
		b.centre(), kit.Border(nil, b.remarkBox, nil, nil))
	history := kit.Border(b.lastRolls(), nil, nil, nil, log)
	b.view.Watch(func() { relayout(history) })
	right := kit.Border(nil, nil, widget.NewSeparator(), nil,
		kit.Border(kit.Spaced(0, b.targetCard(), widget.NewSeparator()), nil, nil, nil, kit.Panel(kit.Paper, history)))
	top := kit.Spaced(0, b.topBar(), widget.NewSeparator())
	return kit.Border(top, nil, nil, nil, container.New(columns{}, left, middle, right))
}

// centre holds the map, the two sides of a fight without one, or the summary of one that is over.
func (b *Board) centre() fyne.CanvasObject {
	box := container.NewStack()
	sides, showSides := b.sideLists()
	b.view.Watch(func() {
		page := b.battleMap.content
		switch {
		case !b.unfinished():
			page = kit.Scrolling(SummaryPage(b.Summary(), true, kit.Results(b.Session)))
		case b.hasMap():
			b.battleMap.refresh()
		default:
			showSides()
			page = sides
		}
		if !slices.Contains(box.Objects, page) {
			kit.Replace(box, page)
		}
	})
	return box
}

func (b *Board) hasMap() bool { return b.State().Map != nil && b.unfinished() }

// MapView is the map if it is on show, or else nil.
func (b *Board) MapView() *mapview.View {
	if !b.hasMap() {
		return nil
	}
	return b.battleMap.view
}

// say shows a remark over the map until the next step or Escape. A toast would cover the buttons below.
func (b *Board) say(text string) {
	b.remark.Set(text)
	if kit.ShowIf(b.remarkBox, text != ""); text != "" {
		relayout(b.Content) // or it has no size until the window is resized
	}
}

// reveal scrolls the turn order and pans the map, if they have to, until someone is in sight.
func (b *Board) reveal(id combat.ID) {
	b.order.reveal(id)
	if b.hasMap() && b.Known(id) {
		b.battleMap.view.Reveal(b.Fighter(id).At)
	}
}
