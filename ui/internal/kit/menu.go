package kit

import (
	"cmp"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// menuRows is how many rows of a menu fit on a laptop, at the size of text in use.
func menuRows() int {
	const room = 620
	row := RegularFace.Measure("M", theme.TextSize()).Height + 2*theme.InnerPadding() + theme.Padding()
	return int(room / row)
}

// FitMenu moves the end of a menu that would run off the screen into a submenu.
func FitMenu(items []*fyne.MenuItem) []*fyne.MenuItem {
	rows := 0
	for i, item := range items {
		if item.IsSeparator {
			continue
		}
		if rows++; rows == menuRows() && i < len(items)-1 {
			return append(items[:i:i], submenu("More", FitMenu(items[i:])))
		}
	}
	return items
}

func submenu(title string, items []*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: title, ChildMenu: fyne.NewMenu("", items...)}
}

// ActionMenu lays out a menu of the window, with lines between its groups and the keys in a column. While it is too
// long, its longest group becomes a submenu.
func ActionMenu(actions []Action, item func(Action) *fyne.MenuItem) (items []*fyne.MenuItem) {
	var names []string
	groups := map[string][]Action{}
	actions = slices.Clone(actions)
	for i, a := range actions {
		if a.Group == "" && i > 0 {
			a.Group = actions[i-1].Group
		}
		if actions[i] = a; groups[a.Group] == nil {
			names = append(names, a.Group)
		}
		groups[a.Group] = append(groups[a.Group], a)
	}
	folded, rows := map[string]bool{}, len(actions)
	for _, name := range slices.SortedStableFunc(slices.Values(names), func(a, b string) int {
		return cmp.Compare(len(groups[b]), len(groups[a]))
	}) {
		if rows > menuRows() && name != "" && len(groups[name]) > 1 {
			folded[name], rows = true, rows-len(groups[name])+1
		}
	}
	open := slices.DeleteFunc(slices.Clone(actions), func(a Action) bool { return folded[a.Group] })
	for i, name := range names {
		if i > 0 && (!folded[name] || !folded[names[i-1]]) {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		if folded[name] {
			items = append(items, submenu(name, FitMenu(withKeys(groups[name], groups[name], item))))
		} else {
			items = append(items, withKeys(groups[name], open, item)...)
		}
	}
	return FitMenu(items)
}

// unlabelled is a shortcut that Fyne fires but does not draw, since it draws them too faintly to read.
type unlabelled struct{ fyne.Shortcut }

// withKeys writes each key after its title, clear of the longest title in the same column.
func withKeys(actions, column []Action, item func(Action) *fyne.MenuItem) (items []*fyne.MenuItem) {
	const gap = 24
	width := func(text string) float32 { return fyne.MeasureText(text, theme.TextSize(), fyne.TextStyle{}).Width }
	var longest float32
	for _, a := range column {
		longest = max(longest, width(a.Title))
	}
	space := width("x"+strings.Repeat(" ", 10)+"x")/10 - width("xx")/10
	for _, a := range actions {
		made, shortcut := item(a), a.Key.Shortcut()
		switch {
		case a.Key == Key{}:
		case runtime.GOOS == "darwin" && shortcut != nil: // the system draws these menus
			made.Shortcut = shortcut
		default:
			made.Label += strings.Repeat(" ", int((longest+gap-width(a.Title))/max(space, 1)+0.5)) + a.Key.String()
			if shortcut != nil {
				made.Shortcut = unlabelled{shortcut}
			}
		}
		items = append(items, made)
	}
	return items
}
