package builder

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/mapart"
	"guildhall/ui/internal/kit"
)

const (
	mapsAcross, mapsOffered = 3, 6
	highestSeed             = 999_999_999
	previewPixels           = 540 // across
	// anyKind stands in the list of kinds for all those that suit the setting.
	anyKind = ^battlemap.Kind(0)
)

// mapChooser shows generated maps side by side, from one seed and those that follow it.
type mapChooser struct {
	b       *Builder
	dialog  *kit.Dialog
	kind    *kit.Select[battlemap.Kind]
	setting *kit.Select[battlemap.Setting]
	size    *kit.Select[battlemap.Size]
	seed    *kit.Stepper
	offers  [mapsOffered]mapOffer
}

// mapOffer is one of the maps on show.
type mapOffer struct {
	request battlemap.Request
	picture *canvas.Image
	caption *kit.Text
	drawing kit.Latest
}

// GenerateMap opens the chooser, over the map's tab.
func (b *Builder) GenerateMap() {
	if !b.onMapTab() {
		b.SwitchTab()
	}
	c := &mapChooser{b: b}
	c.setting = kit.NewSelect(battlemap.Settings(), battlemap.Setting.Label, battlemap.SettingOf(b.Doc()),
		func(battlemap.Setting) {
			c.kind.SetValues(kindsOnOffer(), c.kind.Value()) // their names follow the setting
			c.show()
		})
	c.kind = kit.NewSelect(kindsOnOffer(), c.kindLabel, anyKind, func(battlemap.Kind) { c.show() })
	c.size = kit.NewSelect(battlemap.Sizes(), sizeLabel, battlemap.Usual, func(battlemap.Size) { c.show() })
	c.seed = kit.NewStepper(1+rand.IntN(9000), 0, highestSeed, func(int) { c.show() }).Unsigned()
	cards := container.NewGridWithColumns(mapsAcross)
	for i := range c.offers {
		o := &c.offers[i]
		o.picture = &canvas.Image{FillMode: canvas.ImageFillContain}
		o.caption = kit.Line("").Aligned(fyne.TextAlignCenter)
		cards.Add(kit.NewChoice(kit.CardLook, kit.Inset(4, kit.Border(nil, o.caption, nil, nil, o.picture)),
			func() { c.take(o.request) }))
	}
	c.show()
	fields := kit.Grid(4, 150, kit.Field("Kind", c.kind), kit.Field("Setting", c.setting), kit.Field("Size", c.size),
		kit.Field("Seed", c.seed))
	c.dialog = b.host.Open(&kit.Dialog{Title: "Generate a map", Width: 1120, Height: 700, Focus: c.kind,
		Content: kit.Border(kit.InsetXY(0, 4, fields), nil, nil, nil, cards),
		Extra: []fyne.CanvasObject{kit.NewButton("More", theme.ViewRefreshIcon(), c.more),
			kit.Word("Click a map to use it. Everyone is placed on it, and you can draw on it afterward.").
				Toned(kit.Muted)},
		OnClosed: func() {
			for i := range c.offers {
				c.offers[i].drawing.Cancel()
			}
		}})
}

func kindsOnOffer() []battlemap.Kind { return append([]battlemap.Kind{anyKind}, battlemap.Kinds()...) }

func (c *mapChooser) kindLabel(k battlemap.Kind) string {
	if k == anyKind {
		return "Any that suits"
	}
	return k.Label(c.setting.Value())
}

func sizeLabel(s battlemap.Size) string {
	return [...]string{battlemap.Small: "Small, 4 sheets", battlemap.Usual: "Usual, 6 sheets",
		battlemap.Large: "Large, 12 sheets"}[s]
}

func (c *mapChooser) more() {
	c.seed.Set((c.seed.Value() + mapsOffered) % highestSeed)
	c.show()
}

// show draws the maps in the background. Each card is blank meanwhile, so that none shows a map that it would not give.
func (c *mapChooser) show() {
	for i := range c.offers {
		o := &c.offers[i]
		r := battlemap.Request{Kind: c.kind.Value(), Setting: c.setting.Value(), Size: c.size.Value(),
			Seed: uint64(c.seed.Value() + i)}
		if r.Kind == anyKind {
			r.Kind = battlemap.AnyKind(r.Setting, r.Seed)
		}
		o.request, o.picture.Image = r, nil
		o.picture.Refresh()
		o.caption.Set(fmt.Sprintf("%s, seed %d", r.Kind.Label(r.Setting), r.Seed))
		kit.Start(c.b.host, &o.drawing, func(context.Context) (image.Image, error) {
			width, _ := r.Squares()
			return mapart.Image(battlemap.Generate(r), previewPixels/width, mapart.Style{GM: true}), nil
		}, func(picture image.Image, _ error) {
			o.picture.Image = picture
			o.picture.Refresh()
		})
	}
}

func (c *mapChooser) take(r battlemap.Request) {
	b, replaces := c.b, c.b.Doc().Map != nil
	c.dialog.Close()
	b.Edit("", func(e *encounter.Encounter) { e.UseMap(battlemap.Generate(r), b.host.Rules(), b.heroes) })
	if replaces {
		b.host.ToastUndo("Replaced the map.", b.UndoThis())
	}
}

// PlaceEveryone gives the party and the foes new squares by role, and shows them.
func (b *Builder) PlaceEveryone() {
	if !b.onMapTab() {
		b.SwitchTab()
	}
	b.Edit("", func(e *encounter.Encounter) { e.PlaceEveryone(b.host.Rules(), b.heroes) })
}
