package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"guildhall/ui/internal/kit"
)

func (s *shell) menuTitle(menu kit.Menu) string {
	return [...]string{
		kit.ScreenMenu: s.current.Title(), kit.FileMenu: "File", kit.EditMenu: "Edit", kit.GoMenu: "Go",
		kit.PrintMenu: "Print", kit.ViewMenu: "View", kit.HelpMenu: "Help",
	}[menu]
}

// menuBar is the window's menus, which differ from screen to screen.
type menuBar struct {
	fyne.MainMenu
	of      map[kit.Section][]*fyne.Menu
	changed time.Time
	redraw  pause
}

// setMenus also sets the shortcuts: only a menu's shortcuts fire while a field has the focus.
func (s *shell) setMenus() {
	bar := &s.menuBar
	if bar.of[s.current] == nil {
		bar.of[s.current] = s.menus()
	}
	bar.Items = bar.of[s.current]
	// The keys work at once. Fyne builds every menu afresh to draw the bar, and keeps the old ones for a minute,
	// so a GM who is leafing through the screens gets only the last.
	const leafing = 300 * time.Millisecond
	draw := func() {
		if s.app.shell == s {
			s.host.Window.SetMainMenu(&bar.MainMenu)
		}
	}
	if time.Since(bar.changed) < leafing {
		bar.redraw.after(s.host.Tasks, leafing, draw)
	} else {
		draw()
	}
	bar.changed = time.Now()
}

func (s *shell) menus() (menus []*fyne.Menu) {
	items := map[kit.Menu][]*fyne.MenuItem{}
	taken := map[kit.Key]bool{}
	for _, a := range s.here() {
		if taken[a.Key] {
			a.Key = kit.Key{}
		}
		taken[a.Key] = true
		items[a.Menu] = append(items[a.Menu], s.menuItem(a))
	}
	quit := fyne.NewMenuItem("Quit", s.app.quit)
	quit.IsQuit, quit.Shortcut = true, kit.Ctrl(fyne.KeyQ).Shortcut()
	items[kit.FileMenu] = append(items[kit.FileMenu], fyne.NewMenuItemSeparator(), quit)

	for _, menu := range []kit.Menu{kit.FileMenu, kit.EditMenu, kit.GoMenu, kit.PrintMenu, kit.ViewMenu, kit.HelpMenu, kit.ScreenMenu} {
		if len(items[menu]) > 0 {
			menus = append(menus, fyne.NewMenu(s.menuTitle(menu), items[menu]...))
		}
	}
	return menus
}

func (s *shell) menuItem(a kit.Action) *fyne.MenuItem {
	item := fyne.NewMenuItem(a.Title, func() {
		// Menu shortcuts fire behind a dialog, where only undoing the typing makes sense.
		if !s.host.Modal() || a.Key == kit.Ctrl(fyne.KeyZ) || a.Key == kit.Ctrl(fyne.KeyY) {
			a.Run()
		}
	})
	if item.Shortcut = a.Key.Shortcut(); item.Shortcut == nil && a.Key != (kit.Key{}) {
		item.Label += "  (" + a.Key.String() + ")"
	}
	return item
}
