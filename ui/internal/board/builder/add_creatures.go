package builder

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/request"
	"guildhall/ui/internal/kit"
)

// AskCreatures asks which creatures to add to an encounter or a fight.
// An error from add is shown, and the dialog stays open.
func AskCreatures(h *kit.Host, shelf *search.Shelf, title string, add func([]encounter.Group) error) {
	r := h.Rules()
	index, err := shelf.Index(r)
	if h.Fail(err) {
		return
	}
	var npcs []creature.Creature
	if shelf.NPCs != nil {
		npcs = shelf.NPCs()
	}
	found, trouble := request.Answer(r, index, shelf, "")
	row := func(i int) kit.Item { return offerItem(&found, i) }
	list := kit.NewList(true, func() int { return len(found.Entries) }, row, nil)
	list.Host = h
	problem := kit.Problem()
	var d *kit.Dialog
	line := kit.NewEntry("3 goblins", func(text string) {
		found, trouble = request.Answer(r, index, shelf, text, npcs...)
		problem.SetToned(kit.Sentence(trouble), kit.Bad)
		d.ClearProblem()
		if list.Set(-1); found.Sure {
			list.Set(0)
		} else if trouble == nil {
			problem.SetToned("No creature has that name. Choose one of these, or add numbers to make it.", kit.Warn)
		}
		d.Content.Refresh() // to make room for the problem
		list.ScrollToTop()
	})
	line.OnKey, line.Scratch = list.Steer, true
	ally, hidden := kit.NewCheck("On the Heroes' side", false, nil), kit.NewCheck("Hidden from the players", false, nil)
	advice := kit.Caption("A number and a name: “3 goblins”, “8 goblin minions”, one of your NPCs, " +
		"or someone new: “2 Ogre +6/12/30”.")
	d = h.Open(&kit.Dialog{
		Title: title, Width: 600, Height: 540, Focus: line, Confirm: "Add", Extra: []fyne.CanvasObject{ally, hidden},
		Content: kit.Border(kit.Column(line, advice, problem), nil, nil, nil, list),
		OnConfirm: func() error {
			if problem.Set(""); trouble != nil {
				return trouble
			}
			groups, err := found.Groups(shelf, list.Selected())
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

func offerItem(o *request.Offer, i int) kit.Item {
	e := o.Entries[i]
	item := kit.Item{Title: e.Name, Detail: fmt.Sprintf("%s · %s damage", e.Numbers, e.Damage),
		Aside: "Tier " + guild.Numeral(e.Tier), Face: e.Face, Picture: e.Picture}
	if o.Count > 1 {
		item.Title = fmt.Sprintf("%d × %s", o.Count, e.Name)
	}
	if o.Minions || e.Class == guild.KindMinion {
		item.Detail = "As minions"
	}
	if e.Setting != "" {
		item.Detail += " · " + e.Setting
	}
	return item
}
