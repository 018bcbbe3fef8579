// Package players is the players' screen.
package players

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// Window is the second window. It is given only the engine's View for players, so it has no secret to let slip.
type Window struct {
	window, gm fyne.Window
	// fight is the last of which anything was shown.
	fight  record.ID
	round  *kit.Text
	list   *kit.List
	rows   []mapview.RowData
	main   *fyne.Container
	view   *mapview.View
	active *kit.Text
	// banner stands in for a map.
	banner fyne.CanvasObject
}

// Open fills the monitor that the GM's window is not on or, if there is no telling which that is, opens an ordinary
// window. closed is called however it goes.
func Open(gm fyne.Window, load mapview.Loader, closed func()) *Window {
	p := build(load)
	p.gm = gm
	p.Show("", combat.View{})
	p.window.SetOnClosed(closed)
	p.window.Show()
	kit.FillOtherMonitor(gm, p.window)
	return p
}

// Full reports whether the window fills a monitor.
func (p *Window) Full() bool { return p.window.FullScreen() }

// Close closes the window.
func (p *Window) Close() { p.window.Close() }

func build(load mapview.Loader) *Window {
	p := &Window{window: fyne.CurrentApp().NewWindow("Guildhall: the players' screen"),
		round: kit.Title("").Sized(30), main: container.NewStack(), view: mapview.NewForPlayers(load),
		active: kit.Title("").Sized(56).Fitted(kit.Wrapped).Aligned(fyne.TextAlignCenter)}
	p.banner = container.NewCenter(kit.AtLeast(560, 0, p.active))
	p.list = mapview.NewRowList(load, true, func() int { return len(p.rows) },
		func(i int, row *mapview.Row) { row.Set(p.rows[i]) }, nil)
	top := kit.Row(kit.Stretch(p.round), kit.NewButton("", theme.ViewFullScreenIcon(), p.toggleFullScreen).Quiet(),
		kit.NewButton("", theme.CancelIcon(), p.window.Close).Quiet())
	side := kit.Border(kit.Inset(kit.Gap, top), nil, nil, nil, kit.InsetXY(kit.Gap, 0, p.list))
	p.window.SetPadded(false)
	p.window.SetContent(kit.Border(nil, nil, kit.AtLeast(300, 0, side), nil, p.main))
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

// toggleFullScreen fills the other monitor, or else whichever the window has been dragged to.
func (p *Window) toggleFullScreen() {
	if p.Full() || !kit.FillOtherMonitor(p.gm, p.window) {
		p.window.SetFullScreen(!p.Full())
	}
}

// Show brings the window up to date. A new fight changes nothing until there is something of it to see, since even
// an empty screen would warn of an ambush.
func (p *Window) Show(fight record.ID, v combat.View) {
	if fight != p.fight && v.Map == nil && len(v.Figures) == 0 {
		return
	}
	p.fight = fight
	if p.round.Set(""); v.Round > 0 {
		p.round.Set(fmt.Sprint("Round ", v.Round))
	}
	if p.active.Set(""); len(v.Figures) == 0 {
		p.active.Set("Guildhall")
	}
	p.rows = p.rows[:0]
	scene := mapview.Scene{Map: v.Map, Zones: v.Zones, Dim: v.Dim}
	for _, f := range v.Figures {
		row := rowOf(f)
		if f.Active {
			p.active.Set(f.Name)
		}
		if f.Status <= combat.Dying {
			p.rows = append(p.rows, row)
		}
		scene.Tokens = append(scene.Tokens, mapview.Token{Look: row.Look, Stands: f.Footprint, Active: row.Active})
	}
	p.list.Refresh()
	active := slices.IndexFunc(p.rows, func(r mapview.RowData) bool { return r.Active })
	if active >= 0 && !p.list.Size().IsZero() {
		p.list.ScrollTo(active)
	}
	p.view.SetScene(scene)
	if i := slices.IndexFunc(scene.Tokens, func(t mapview.Token) bool { return t.Active }); i >= 0 {
		p.view.Reveal(scene.Tokens[i].Stands.At)
	}
	page := p.banner
	if v.Map != nil {
		page = p.view
	}
	if !slices.Contains(p.main.Objects, page) {
		kit.Replace(p.main, page)
	}
}

// roughHealth is the length of the bar for each word, such as Hurt, which is all that players learn of a foe's HP.
var roughHealth = [...]float32{
	combat.Unhurt: 1, combat.Hurt: 0.75, combat.Bloodied: 0.5, combat.Failing: 0.25, combat.Down: 0,
}

// rowOf is a combatant as the players may know them.
func rowOf(f combat.Figure) mapview.RowData {
	row := mapview.RowData{Facts: f.Health.String(), Active: f.Active}
	row.Name, row.Look = f.Name, mapview.Look{
		Name: f.Name, Mark: f.Mark, Picture: f.Picture, Face: f.Face,
		Foe: f.Side == combat.Foes, Neutral: f.Side == combat.Bystanders,
		Minions: f.Heads, Health: roughHealth[f.Health], Unaware: f.Unaware,
		Down: f.Status != combat.InPlay, Dead: f.Status == combat.Dead || f.Status == combat.Out}
	if f.MaxHP > 0 {
		row.HP, row.Look.Health = fmt.Sprintf("%d / %d", f.HP, f.MaxHP), mapview.Share(f.HP, f.MaxHP)
	} else if f.Heads > 0 {
		row.Facts = wording.Count(f.Heads, "minion", "minions")
	}
	var states []string
	if f.Status != combat.InPlay {
		states = append(states, wording.Capital(f.Status.String()))
	}
	if f.Unaware {
		states = append(states, "Unaware")
	}
	for _, c := range f.Conditions {
		states = append(states, c.Label())
		row.Look.Badges.Add(mapview.ConditionBadge(c))
	}
	row.State = strings.Join(states, ", ")
	return row
}
