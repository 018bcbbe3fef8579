// Package play is the board: the turn order, the map, whoever is acting, their target, and the log.
// It works out no rule. Every figure comes from the engine, and every change is one of its commands.
package play

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/board/internal/match"
	"guildhall/ui/internal/board/internal/recruit"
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
	kit.Composite
	host *kit.Host
	deps Deps
	m    *match.Match

	// target is whom the GM has selected. standIn is who acts out of turn, until the turn changes.
	target, standIn combat.ID
	flying          bool
	turn            turn
	seats           []seat // by ID, from 1

	frame   *fyne.Container
	head    *head
	order   *lineup
	stage   *fyne.Container
	field   *field
	sides   *sides
	dock    *dock
	card    *targetCard
	log     *kit.Log
	players *players
	remark  *kit.Text
	bubble  fyne.CanvasObject
}

type turn struct {
	phase  combat.Phase
	round  int
	active combat.ID
}

// New makes a board. Open a fight before showing it.
func New(h *kit.Host, deps Deps) *Board {
	b := &Board{host: h, deps: deps, stage: container.NewStack(), log: kit.NewLog()}
	b.head, b.order, b.dock, b.card = newHead(b), newLineup(b, false), newDock(b), newTargetCard(b)
	b.remark = kit.Body("").Bold().Toned(kit.Warn)
	b.bubble = kit.Inset(kit.Gap, kit.Framed(kit.Warn, kit.InsetXY(12, 8, b.remark)))
	b.bubble.Hide()
	stage := container.NewStack(b.stage, kit.Border(nil, b.bubble, nil, nil))
	left := kit.Border(kit.InsetXY(10, 6, kit.Ruled(kit.Label("Turn order"), topic.Turn)), nil, nil, widget.NewSeparator(), kit.InsetXY(2, 0, b.order.List))
	right := kit.Border(nil, nil, widget.NewSeparator(), nil,
		kit.Border(kit.Spaced(0, b.card.content, widget.NewSeparator()), nil, nil, nil, kit.Panel(kit.Paper, b.log)))
	middle := kit.Border(nil, kit.Spaced(0, widget.NewSeparator(), b.dock.content), nil, nil, stage)
	b.frame = kit.Border(kit.Spaced(0, b.head.content, widget.NewSeparator()), nil, nil, nil, container.New(columns{}, left, middle, right))
	b.Compose(b, b.frame)
	return b
}

// Open shows a fight.
func (b *Board) Open(m *match.Match) {
	b.m, b.target, b.turn = m, combat.Nobody, turn{round: -1}
	if b.field != nil {
		b.field.reset()
	}
	b.refresh()
}

// ID is the fight on the board.
func (b *Board) ID() record.ID { return b.m.Record.ID }

// Current reports whether the board still shows what the library holds.
func (b *Board) Current() bool { return b.m.Current() }

// MapView is the map if it is on show, or else nil.
func (b *Board) MapView() *mapview.View {
	if s := b.m.State(); s.Map == nil || s.Phase == combat.Finished {
		return nil
	}
	return b.field.view
}

// actor is whom the next action is for. Outside the turns it is whoever is selected.
func (b *Board) actor() combat.ID {
	s := b.m.State()
	if s.Phase != combat.Fighting && b.standIn == combat.Nobody && b.present(b.target) {
		return cmp.Or(s.Pending.Who, b.target)
	}
	return cmp.Or(s.Pending.Who, b.standIn, s.Active)
}

func (b *Board) pending() bool { return b.m.State().Pending.Question != combat.NoQuestion }

func (b *Board) known(id combat.ID) bool { return id > 0 && int(id) <= len(b.m.State().Fighters) }

func (b *Board) present(id combat.ID) bool { return b.known(id) && b.m.Fighter(id).Present() }

func (b *Board) enemies(a, z combat.ID) bool { return b.m.Fighter(a).Side.Opposes(b.m.Fighter(z).Side) }

func (b *Board) selectTarget(id combat.ID) {
	b.target = id
	b.refresh()
	b.order.reveal(id)
}

// cycleTarget goes through everyone on the board in turn order.
func (b *Board) cycleTarget(by int) {
	ids := b.listed()
	if len(ids) == 0 {
		return
	}
	at := slices.Index(ids, b.target)
	if at < 0 && by < 0 {
		at = 0
	}
	b.selectTarget(ids[(at+by+len(ids))%len(ids)])
	if view := b.MapView(); view != nil {
		view.Reveal(b.m.Fighter(b.target).At)
	}
}

// listed is the turn order, then those who have dropped out of it but are still there to see.
func (b *Board) listed() []combat.ID {
	ids := b.m.TurnOrder()
	for id := range b.m.IDs {
		if f := b.m.Fighter(id); !f.Present() && f.Status.OnBoard() {
			ids = append(ids, id)
		}
	}
	return ids
}

// likelyTarget is whom someone attacked last, unless another enemy is nearer.
func (b *Board) likelyTarget(of combat.ID) combat.ID {
	best, least := combat.Nobody, 0
	for id := range b.m.IDs {
		f := b.m.Fighter(id)
		if !f.Able() || !b.enemies(of, id) || f.Hidden || f.Unseen() {
			continue
		}
		if feet := b.m.Distance(of, id); best == combat.Nobody || feet < least || feet == least && id == b.m.Fighter(of).Quarry {
			best, least = id, feet
		}
	}
	return best
}

// say shows a remark above the dock until the next step or Escape. A toast would cover the dock's buttons.
func (b *Board) say(text string) {
	b.remark.Set(text)
	kit.ShowIf(b.bubble, text != "")
}

func (b *Board) refresh() {
	b.say("")
	s := b.m.State()
	now := turn{s.Phase, s.Round, s.Active}
	fresh := now != b.turn
	if fresh {
		b.turn, b.target, b.standIn, b.flying = now, combat.Nobody, combat.Nobody, false
		if s.Active != combat.Nobody {
			b.target = b.likelyTarget(s.Active)
		}
	}
	if !b.known(b.target) {
		b.target = combat.Nobody
	}
	if !b.present(b.standIn) {
		b.standIn = combat.Nobody
	}
	b.takeSeats()
	b.head.refresh()
	b.order.show(b.listed())
	b.showStage()
	b.dock.refresh()
	b.card.refresh()
	b.log.Set(len(b.m.Log()), b.logEntries)
	relayout(b.frame)
	relayout(b.dock.page)
	if b.players != nil {
		b.players.show(b.m.PlayersView())
	}
	if fresh && s.Active != combat.Nobody {
		b.order.reveal(s.Active)
		if view := b.MapView(); view != nil {
			view.Reveal(b.m.Fighter(s.Active).At)
		}
	}
}

func (b *Board) showStage() {
	var page fyne.CanvasObject
	switch s := b.m.State(); {
	case s.Phase == combat.Finished:
		page = kit.Scrolling(Standings(b.m.Summary()))
	case s.Map != nil:
		if b.field == nil {
			b.field = newField(b)
		}
		b.field.refresh()
		page = b.field.content
	default:
		if b.sides == nil {
			b.sides = newSides(b)
		}
		b.sides.refresh()
		page = b.sides.content
	}
	if !slices.Contains(b.stage.Objects, page) {
		kit.Replace(b.stage, page)
	}
}
