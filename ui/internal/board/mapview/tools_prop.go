package mapview

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapart"
	"guildhall/core/guild/mapedit"
	"guildhall/ui/internal/kit"
)

// propBrush sets down, moves, turns and resizes props.
type propBrush struct {
	*Toolbar
	// next is the prop that a click sets down.
	next   grid.Prop
	button *kit.Button
}

func (b *Toolbar) propTool() *tool {
	p := &propBrush{Toolbar: b}
	p.button = kit.NewButton("", theme.MenuDropDownIcon(), p.choose)
	p.take(grid.Crate)
	turn := func() { p.next = mapedit.Turned(p.next) }
	return &tool{name: "Prop", icon: propIcon, next: p.choose, turn: turn, Tool: Tool{Hover: p.hover, Grab: p.grab},
		options: kit.Row(p.button, kit.NewButton("Turn (R)", theme.ViewRefreshIcon(), turn).Quiet()),
		advice: "Click to set one down, or drag out its size. Click a prop to turn it; " +
			"drag moves it, and Shift-drag resizes it."}
}

func (p *propBrush) take(kind grid.PropKind) {
	p.next = grid.NewProp(kind, grid.Cell{}, grid.FacesDown)
	p.button.SetText(propName(kind.Info()))
}

// under is the prop that the pointer would take hold of, and its place in Props, or else the next one and -1.
func (p *propBrush) under(at grid.Cell) (grid.Prop, int) {
	m := p.view.scene.Map
	if i := m.PropAt(at); i >= 0 && (!m.Props()[i].Kind.LiesFlat() || p.next.Kind.LiesFlat()) {
		return m.Props()[i], i
	}
	fresh := p.next
	fresh.At = at
	return fresh, -1
}

func (p *propBrush) hover(at grid.Cell) Hint {
	prop, _ := p.under(at)
	box := [2]grid.Cell{prop.At, prop.At.Add(prop.Width-1, prop.Height-1)}
	return Hint{Box: &box, Lines: Describe(p.view.scene.Map, at)}
}

func (p *propBrush) grab(from grid.Cell) *Drag {
	prop, i := p.under(from)
	resizes := i < 0 || kit.Held(fyne.KeyModifierShift)
	drag := p.stroke(func(to grid.Cell) (mapedit.Edit, Hint) {
		if resizes && (to != from || i >= 0) {
			return mapedit.SetProp(i, mapedit.Stretched(prop, prop.At, to)), BoxHint(prop.At, to)
		}
		moved := prop
		moved.At = prop.At.Add(to.X-from.X, to.Y-from.Y)
		return mapedit.SetProp(i, moved), Hint{}
	})
	if resizes {
		return drag
	}
	return orClick(drag, from, func() { p.apply(mapedit.SetProp(i, mapedit.Turned(prop))) })
}

// choose shows every kind of prop. Typing narrows them, and Enter takes the first.
func (p *propBrush) choose() {
	d := &kit.Dialog{Title: "Choose a prop", Confirm: "Take the first", Width: 940, Height: 640}
	tiles, matching := map[grid.PropKind]fyne.CanvasObject{}, grid.PropKinds
	for _, info := range grid.PropKinds {
		picture := canvas.NewImageFromImage(propPicture(info.Kind, p.view.scene.Map.Setting))
		picture.FillMode = canvas.ImageFillContain
		picture.SetMinSize(fyne.NewSize(76, 48))
		name := kit.Line(info.Label).Sized(11).Aligned(fyne.TextAlignCenter)
		tiles[info.Kind] = kit.NewChoice(kit.FlatLook, kit.Inset(3, kit.Spaced(0, picture, name)), func() {
			p.take(info.Kind)
			d.Close()
		})
	}
	shown := container.NewGridWrap(fyne.NewSize(94, 72))
	narrow := func(typed string) {
		matching = slices.DeleteFunc(slices.Clone(grid.PropKinds), func(info grid.PropInfo) bool {
			return !strings.Contains(strings.ToLower(info.Label), strings.ToLower(strings.TrimSpace(typed)))
		})
		var objects []fyne.CanvasObject
		for _, info := range matching {
			objects = append(objects, tiles[info.Kind])
		}
		kit.Replace(shown, objects...)
	}
	narrow("")
	search := kit.NewEntry("Click one, or type its name", narrow)
	d.Content, d.Focus = kit.Border(search, nil, nil, nil, container.NewVScroll(shown)), search
	d.OnConfirm = func() error {
		if len(matching) > 0 {
			p.take(matching[0].Kind)
		}
		return nil
	}
	p.host.Open(d)
}

func propPicture(kind grid.PropKind, setting string) image.Image {
	prop := grid.NewProp(kind, grid.Cell{}, grid.FacesDown)
	m, _ := grid.New(prop.Width, prop.Height) // every prop is of a size that a map can be
	m.Setting = setting
	m.AddProps(prop)
	return mapart.Image(m, 48, mapart.Style{})
}
