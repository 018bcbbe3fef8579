package ui

import (
	"fyne.io/fyne/v2"

	"guildhall/ui/internal/kit"
)

var menuOrder = []kit.Menu{
	kit.FileMenu, kit.EditMenu, kit.GoMenu, kit.PrintMenu, kit.ViewMenu, kit.HelpMenu, kit.ScreenMenu}

func (s *shell) menuTitle(menu kit.Menu) string {
	return [...]string{
		kit.ScreenMenu: s.current.Title(), kit.FileMenu: "File", kit.EditMenu: "Edit", kit.GoMenu: "Go",
		kit.PrintMenu: "Print", kit.ViewMenu: "View", kit.HelpMenu: "Help",
	}[menu]
}

// setMenus also sets the shortcuts: only a menu's shortcuts fire while a field has the focus.
func (s *shell) setMenus() { s.host.Window.SetMainMenu(fyne.NewMainMenu(s.menus()...)) }

func (s *shell) menus() (menus []*fyne.Menu) {
	items := map[kit.Menu][]*fyne.MenuItem{}
	taken := map[kit.Key]bool{}
	for _, a := range s.currentActions() {
		if taken[a.Key] {
			a.Key = kit.Key{}
		}
		taken[a.Key] = true
		items[a.Menu] = append(items[a.Menu], s.menuItem(a))
	}
	quit := fyne.NewMenuItem("Quit", s.app.quit)
	quit.IsQuit, quit.Shortcut = true, kit.Ctrl(fyne.KeyQ).Shortcut()
	items[kit.FileMenu] = append(items[kit.FileMenu], fyne.NewMenuItemSeparator(), quit)

	for _, menu := range menuOrder {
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
	for _, key := range a.Also {
		s.host.Window.Canvas().AddShortcut(key.Shortcut(), func(fyne.Shortcut) { item.Action() })
	}
	if item.Shortcut = a.Key.Shortcut(); item.Shortcut == nil && a.Key != (kit.Key{}) {
		item.Label += "  (" + a.Key.String() + ")"
	}
	return item
}
