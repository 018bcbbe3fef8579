package mapview

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapedit"
	"guildhall/ui/internal/kit"
)

// hazardFields describe a hazard, in the toolbar or in the dialog that changes one.
type hazardFields struct {
	kind         *kit.Select[grid.HazardKind]
	next         func()
	name, damage *kit.Entry
	hidden       *kit.Check
}

func newHazardFields(h grid.Hazard, damage string) hazardFields {
	f := hazardFields{name: kit.NewEntry("Name, if any", func(string) {}).With(h.Name),
		damage: kit.NewEntry("2d6", func(string) {}).With(damage),
		hidden: kit.NewCheck("Hidden", h.Hidden, func(bool) {})}
	f.kind, f.next = dropDown(grid.HazardKinds(), grid.HazardKind.String)
	f.kind.Set(h.Kind)
	return f
}

func (f hazardFields) read() (h grid.Hazard, err error) {
	h = grid.Hazard{Kind: f.kind.Value(), Name: strings.TrimSpace(f.name.Text), Hidden: f.hidden.Checked}
	if h.Damage, err = dice.Parse(f.damage.Text); err != nil {
		return h, fmt.Errorf("the hazard's damage: %w", err)
	}
	return h, nil
}

func (b *Toolbar) hazardTool() *tool {
	f := newHazardFields(grid.Hazard{}, "1d6")
	grab := func(from grid.Cell) *Drag {
		m := b.view.scene.Map
		h, err := f.read()
		if err == nil && len(m.Hazards()) == grid.MaxHazards && m.HazardAt(from) < 0 {
			err = fmt.Errorf("a map holds at most %d hazards", grid.MaxHazards)
		}
		if err != nil {
			b.host.Toast(kit.Sentence(err))
			return nil
		}
		drag := b.paint(from, rectangle, func(cells []grid.Cell) mapedit.Edit { return mapedit.AddHazard(h, cells) })
		if i := m.HazardAt(from); i >= 0 {
			return orClick(drag, from, func() { b.askHazard(i) })
		}
		return drag
	}
	return &tool{name: "Hazard", icon: hazardIcon, next: f.next, Tool: b.onSquares(grab),
		options: kit.Row(f.kind, kit.Word("Damage"), kit.AtLeast(76, 0, f.damage), f.hidden, kit.Stretch(f.name)),
		advice:  "Drag out a hazard, or click one to change it. It harms whoever enters it or starts a turn in it."}
}

func (b *Toolbar) askHazard(i int) {
	old := b.view.scene.Map.Hazards()[i]
	f := newHazardFields(old, old.Damage.String())
	d := &kit.Dialog{Title: "Change the hazard", Confirm: "Save", Focus: f.damage,
		Content: kit.Column(kit.Grid(3, 120, kit.Field("Kind", f.kind), kit.Field("Damage", f.damage),
			kit.Field("Name", f.name)), f.hidden),
		OnConfirm: func() error {
			h, err := f.read()
			if h.Cells = old.Cells; err == nil {
				b.apply(mapedit.SetHazard(i, h))
			}
			return err
		}}
	d.Extra = b.removeButton(d, mapedit.SetHazard(i, grid.Hazard{}))
	b.host.Open(d)
}

func (b *Toolbar) removeButton(d *kit.Dialog, remove mapedit.Edit) []fyne.CanvasObject {
	return []fyne.CanvasObject{kit.NewButton("Remove", nil, func() {
		d.Close()
		b.apply(remove)
	})}
}
