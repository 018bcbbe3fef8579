package kit

import (
	"image/color"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"guildhall/assets/icons"
)

func icon(name string) fyne.Resource {
	return inked{theme.NewThemedResource(fyne.NewStaticResource(name+".svg", icons.SVG(name)))}
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource {
	picture := theme.DefaultTheme().Icon(name)
	if themed, ok := picture.(fyne.ThemedResource); ok {
		return inked{themed}
	}
	return picture
}

// inked is an icon that is coloured once. Fyne would rewrite its XML at each refresh of a tick box or a menu.
type inked struct{ fyne.ThemedResource }

type inking struct {
	name string
	ink  color.Color
}

// inkings holds the []byte of each inking.
var inkings sync.Map

func (i inked) Content() []byte {
	key := inking{i.Name(), theme.Color(i.ThemeColorName())}
	content, ok := inkings.Load(key)
	if !ok {
		content, _ = inkings.LoadOrStore(key, i.ThemedResource.Content())
	}
	return content.([]byte)
}

// Emblem is the app's own icon, in its colours.
func Emblem(side float32) fyne.CanvasObject {
	return AtLeast(side, side, &canvas.Image{Resource: fyne.NewStaticResource("guildhall.png", icons.App), FillMode: canvas.ImageFillContain})
}

// DiceIcon is a d20.
var DiceIcon = icon("dice")

// Icon is the section's emblem, in the colour of text.
func (s Section) Icon() fyne.Resource { return icon(string(s)) }

// Title is the section's name on the rail.
func (s Section) Title() string {
	if s == TheMulti {
		return "The Multi"
	}
	return Capital(string(s))
}
