// Package players is the players' screen.
package players

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/board/internal/seat"
	"guildhall/ui/internal/kit"
)

// Window is the second window. It is given only the engine's View for players, so it has no secret to let slip.
type Window struct {
	window fyne.Window
	round  *kit.Text
	list   *kit.List
	rows   []seat.Face
	stage  *fyne.Container
	view   *mapview.View
	active *kit.Text
	// banner stands in for a map.
	banner fyne.CanvasObject
}

// Open fills the second monitor with a view, or with only one shows it in a window. closed is called however the window goes.
func Open(load mapview.Loader, v combat.View, closed func()) *Window {
	p := build(load)
	p.window.SetOnClosed(closed)
	p.Show(v)
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok && driver.HasSecondaryDisplay() {
		p.window.(desktop.Window).RequestFullScreenSecondary()
	}
	p.window.Show()
	return p
}

// Close closes the window.
func (p *Window) Close() { p.window.Close() }

func build(load mapview.Loader) *Window {
	p := &Window{window: fyne.CurrentApp().NewWindow("Guildhall: the players' screen"), round: kit.Title("").Sized(30),
		stage: container.NewStack(), view: mapview.NewForPlayers(load), active: kit.Title("").Sized(56).Fitted(kit.Wrapped).Aligned(fyne.TextAlignCenter)}
	p.banner = container.NewCenter(kit.AtLeast(560, 0, p.active))
	p.list = kit.NewList(false, func() int { return len(p.rows) }, nil, nil)
	p.list.CreateItem = func() fyne.CanvasObject { return seat.NewRow(true) }
	p.list.UpdateItem = func(i int, o fyne.CanvasObject) {
		if row, ok := o.(*seat.Row); ok && i < len(p.rows) {
			row.Set(p.rows[i])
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

// toggleFullScreen fills whichever monitor the window has been dragged to.
func (p *Window) toggleFullScreen() { p.window.SetFullScreen(!p.window.FullScreen()) }

// Show brings the window up to date.
func (p *Window) Show(v combat.View) {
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
		row := seat.Public(f, mark)
		if row.Active = f.ID == v.Active; row.Active {
			p.active.Set(f.Name)
		}
		if !row.Look.Down {
			p.rows = append(p.rows, row)
		}
		scene.Tokens = append(scene.Tokens, mapview.Token{Look: row.Look, Stands: f.Stands, Active: row.Active})
	}
	p.list.Refresh()
	if i := slices.IndexFunc(p.rows, func(r seat.Face) bool { return r.Active }); i >= 0 && !p.list.Size().IsZero() {
		p.list.ScrollTo(i)
	}
	p.view.SetScene(scene)
	if i := slices.IndexFunc(scene.Tokens, func(t mapview.Token) bool { return t.Active }); i >= 0 {
		p.view.Reveal(scene.Tokens[i].Stands.At)
	}
	page := p.banner
	if v.Map != nil {
		page = p.view
	}
	if !slices.Contains(p.stage.Objects, page) {
		kit.Replace(p.stage, page)
	}
}
