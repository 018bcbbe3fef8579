package recruit

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/encounter"
	"guildhall/ui/internal/kit"
)

// Open asks who comes. An error from add is shown, and the dialog stays open.
func (f *Office) Open(h *kit.Host, title string, add func([]encounter.Group) error) {
	if h.Fail(f.catchUp(h.Rules())) {
		return
	}
	found, trouble := f.offer("")
	list := kit.NewList(true, func() int { return len(found.entries) }, found.item, nil)
	problem := kit.Problem()
	var d *kit.Dialog
	line := kit.NewEntry("3 goblins", func(text string) {
		found, trouble = f.offer(text)
		problem.SetError(trouble)
		d.ClearProblem()
		list.Refresh()
		list.Set(0)
		list.ScrollToTop()
	})
	line.OnKey, line.Scratch = list.Steer, true
	ally, hidden := kit.NewCheck("On the Heroes' side", false, nil), kit.NewCheck("Hidden from the players", false, nil)
	advice := kit.Caption("A number and a name: “3 goblins”, “8 goblin minions”, or someone new: “2 Ogre +6/12/30”.")
	d = h.Open(&kit.Dialog{
		Title: title, Width: 600, Height: 540, Focus: line, Confirm: "Add", Extra: []fyne.CanvasObject{ally, hidden},
		Content: kit.Border(kit.Column(line, advice, problem), nil, nil, nil, list),
		OnConfirm: func() error {
			if trouble != nil {
				problem.Set("")
				return trouble
			}
			groups, err := f.hire(found, max(list.Selected(), 0))
			if err != nil {
				return err
			}
			for i := range groups {
				groups[i].Ally, groups[i].Hidden = ally.Checked, hidden.Checked
			}
			return add(groups)
		},
	})
	list.OnTapped = func(int) { d.Submit() }
	list.Set(0)
}

func (o *offer) item(i int) kit.Item {
	e := o.entries[i]
	item := kit.Item{Title: e.Name, Detail: fmt.Sprintf("%s · %s damage", e.Numbers, e.Damage), Aside: "Tier " + guild.Numeral(e.Tier)}
	if o.count > 1 {
		item.Title = fmt.Sprintf("%d × %s", o.count, e.Name)
	}
	if o.minions || e.Class == guild.KindMinion {
		item.Detail = "As minions"
	}
	if e.Setting != "" {
		item.Detail += " · " + e.Setting
	}
	return item
}
