package mapview

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/grid"
	"guildhall/ui/internal/kit"
)

// Selected is the keys of the tokens that are selected together, in the order of the scene.
func (v *View) Selected() (keys []int) {
	for _, t := range v.scene.Tokens {
		if slices.Contains(v.painter.selected, t.Key) {
			keys = append(keys, t.Key)
		}
	}
	return keys
}

// Select marks these tokens and no others. It does not call OnSelect.
func (v *View) Select(keys ...int) {
	if !slices.Equal(keys, v.painter.selected) {
		v.painter.selected = slices.Clone(keys)
		v.raster.Refresh()
	}
}

// addsToSelection reports whether a click or a drag is to select, whatever else the tool would make of it.
func (v *View) addsToSelection() bool { return v.tool.Selects && kit.Held(fyne.KeyModifierShift) }

// SelectBox is a drag that selects those in its rectangle, but for the dead. With Shift it adds them to the
// selection, and a click on one who is selected takes that one out.
func (v *View) SelectBox(from grid.Cell) *Drag {
	var kept []int
	if v.addsToSelection() {
		kept = v.Selected()
	}
	return &Drag{
		Move: func(to grid.Cell) Hint { return Hint{Box: BoxHint(from, to).Box} },
		Drop: func(to grid.Cell) {
			box := BoxHint(from, to).Box
			for _, t := range v.scene.Tokens {
				near, far := t.Stands.At, t.Stands.Far()
				if t.Dead || far.X < box[0].X || far.Y < box[0].Y || near.X > box[1].X || near.Y > box[1].Y {
					continue
				}
				if i := slices.Index(kept, t.Key); i < 0 {
					kept = append(kept, t.Key)
				} else if from == to {
					kept = slices.Delete(kept, i, i+1)
				}
			}
			if v.Select(kept...); v.OnSelect != nil {
				v.OnSelect(v.Selected())
			}
		},
	}
}
