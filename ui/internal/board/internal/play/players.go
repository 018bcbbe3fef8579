package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/internal/maptools"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/kit"
)

// players is the second window. It is given only the engine's View for players, so it has no secret to let slip.
type players struct {
	window fyne.Window
	round  *kit.Text
	list   *kit.List
	rows   []rowFace
	stage  *fyne.Container
	view   *mapview.View
	active *kit.Text
}

func (b *Board) togglePlayers() {
	if b.players != nil {
		b.players.window.Close()
		return
	}
	p := newPlayers(maptools.Loader(b.host))
	p.window.SetOnClosed(func() { b.players = nil })
	b.players = p
	p.show(b.m.PlayersView())
	p.fillScreen()
	p.window.Show()
	b.host.Window.RequestFocus() // the GM's keys must go on working
	b.say("The players' screen is open, on the second monitor if there is one. F5 closes it.")
}

func newPlayers(load mapview.Loader) *players {
	p := &players{window: fyne.CurrentApp().NewWindow("Guildhall: the players' screen"), round: kit.Title("").Sized(30),
		stage: container.NewStack(), view: mapview.NewForPlayers(load), active: kit.Title("").Sized(56).Fitted(kit.Wrapped).Aligned(fyne.TextAlignCenter)}
	p.list = kit.NewList(false, func() int { return len(p.rows) }, nil, nil)
	p.list.CreateItem = func() fyne.CanvasObject { return newSeatRow(true) }
	p.list.UpdateItem = func(i int, o fyne.CanvasObject) {
		if row, ok := o.(*seatRow); ok && i < len(p.rows) {
			row.show(p.rows[i])
		}
	}
	head := kit.Row(kit.Stretch(p.round), kit.NewButton("", theme.ViewFullScreenIcon(), p.toggleFullScreen).Quiet(),
		kit.NewButton("", theme.CancelIcon(), p.window.Close).Quiet())
	side := kit.Border(kit.Inset(kit.Gap, head), nil, nil, nil, kit.InsetXY(kit.Gap, 0, p.list))
	p.window.SetPadded(false)
	p.window.SetContent(kit.Border(nil, nil, kit.AtLeast(300, 0, side), nil, p.stage))
	p.window.Resize(fyne.NewSize(1024, 640))
	p.window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) {
		switch key.Name {
		case fyne.KeyF11:
			p.toggleFullScreen()
		case fyne.KeyEscape:
			p.window.SetFullScreen(false)
		case fyne.KeyF5:
			p.window.Close()
		}
	})
	return p
}

// fillScreen takes the second monitor, or the only one.
func (p *players) fillScreen() {
	if w, ok := p.window.(desktop.Window); ok {
		w.RequestFullScreenSecondary()
	}
}

func (p *players) toggleFullScreen() {
	if p.window.FullScreen() {
		p.window.SetFullScreen(false)
	} else {
		p.fillScreen()
	}
}

// rough is the length of the bar for each look, which is all that players learn of a foe's HP.
var rough = [...]float32{combat.Unhurt: 1, combat.Hurt: 0.75, combat.Bloodied: 0.5, combat.Failing: 0.25, combat.Down: 0}

func (p *players) show(v combat.View) {
	if p.round.Set("Get ready"); v.Round > 0 {
		p.round.Set(fmt.Sprint("Round ", v.Round))
	}
	p.active.Set("")
	p.rows = p.rows[:0]
	scene := mapview.Scene{Map: v.Map, Zones: v.Zones}
	names := make([]string, len(v.Figures))
	for i, f := range v.Figures {
		names[i] = f.Name
	}
	for i, mark := range mapview.Marks(names) {
		f := v.Figures[i]
		row := figureRow(f, mark)
		if row.active = f.ID == v.Active; row.active {
			p.active.Set(f.Name)
		}
		if !row.look.Down {
			p.rows = append(p.rows, row)
		}
		scene.Tokens = append(scene.Tokens, mapview.Token{Look: row.look, Stands: f.Stands, Active: row.active})
	}
	p.list.Refresh()
	if i := slices.IndexFunc(p.rows, func(r rowFace) bool { return r.active }); i >= 0 && !p.list.Size().IsZero() {
		p.list.ScrollTo(i)
	}
	p.view.SetScene(scene)
	if i := slices.IndexFunc(scene.Tokens, func(t mapview.Token) bool { return t.Active }); i >= 0 {
		p.view.Reveal(scene.Tokens[i].Stands.At)
	}
	if v.Map == nil {
		kit.Replace(p.stage, container.NewCenter(kit.AtLeast(560, 0, p.active)))
	} else if !slices.Contains(p.stage.Objects, fyne.CanvasObject(p.view)) {
		kit.Replace(p.stage, p.view)
	}
}

func figureRow(f combat.Figure, mark string) rowFace {
	row := rowFace{facts: f.Health.String(), label: label{name: f.Name, look: mapview.Look{
		Name: f.Name, Mark: mark, Picture: f.Picture, Foe: f.Side == combat.Foes, Neutral: f.Side == combat.Bystanders,
		Minions: f.Heads, Health: rough[f.Health], Down: f.Status > combat.Dying}}}
	if f.MaxHP > 0 {
		row.hp, row.look.Health = fmt.Sprintf("%d / %d", f.HP, f.MaxHP), float32(max(f.HP, 0))/float32(f.MaxHP)
	} else if f.Heads > 0 {
		row.facts = kit.Count(f.Heads, "minion", "minions")
	}
	var states []string
	if f.Status != combat.InPlay {
		states = append(states, spoken(f.Status))
	}
	for _, c := range f.Conditions {
		states = append(states, spoken(c))
		row.look.Badges += conditionBadge(c)
	}
	row.state = strings.Join(states, ", ")
	return row
}
