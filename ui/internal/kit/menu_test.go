package kit_test

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func TestALongMenuFitsALaptopAndKeepsEveryActionAndKey(t *testing.T) {
	kittest.NewWindow(t)
	actions := make([]kit.Action, 70)
	for i := range actions {
		actions[i] = kit.Action{Title: fmt.Sprint("Action ", i), Key: kit.Ctrl(fyne.KeyJ)}
	}
	actions[4].Group, actions[6].Group, actions[50].Group = "Short", "Long", "Last"
	found := 0
	var visit func(items []*fyne.MenuItem)
	visit = func(items []*fyne.MenuItem) {
		if height := widget.NewMenu(fyne.NewMenu("", items...)).MinSize().Height; height > 670 {
			t.Errorf("a menu is %v high", height)
		}
		for _, item := range items {
			if item.ChildMenu != nil {
				visit(item.ChildMenu.Items)
			} else if item.Shortcut != nil && strings.HasPrefix(item.Label, "Action") {
				found++
			}
		}
	}
	visit(kit.ActionMenu(actions, func(a kit.Action) *fyne.MenuItem { return fyne.NewMenuItem(a.Title, nil) }))
	if found != len(actions) {
		t.Errorf("%d of the actions have a key", found)
	}
}
