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
	actions := map[kit.Menu][]kit.Action{}
	taken := map[kit.Key]bool{}
	quit := kit.Action{Menu: kit.FileMenu, Group: quitTitle, Title: quitTitle, Key: kit.Ctrl(fyne.KeyQ)}
	for _, a := range append(s.currentActions(), quit) {
		if taken[a.Key] && a.Key.Shortcut() != nil { // a bare key goes to whichever of its actions is available
			a.Key = kit.Key{}
		}
		taken[a.Key] = true
		actions[a.Menu] = append(actions[a.Menu], a)
	}
	for _, menu := range menuOrder {
		if len(actions[menu]) > 0 {
			menus = append(menus, fyne.NewMenu(s.menuTitle(menu), kit.ActionMenu(actions[menu], s.menuItem)...))
		}
	}
	return menus
}

const quitTitle = "Quit"

func (s *shell) menuItem(a kit.Action) *fyne.MenuItem {
	if a.Title == quitTitle {
		return &fyne.MenuItem{Label: a.Title, Action: s.app.quit, IsQuit: true}
	}
	item := fyne.NewMenuItem(a.Title, func() {
		// Menu shortcuts fire behind a dialog, where only undoing the typing makes sense.
		if !s.host.Modal() || a.Key == kit.Ctrl(fyne.KeyZ) || a.Key == kit.Ctrl(fyne.KeyY) {
			a.Run()
		}
	})
	for _, key := range a.Also {
		s.host.Window.Canvas().AddShortcut(key.Shortcut(), func(fyne.Shortcut) { item.Action() })
	}
	return item
}
