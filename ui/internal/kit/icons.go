package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/assets/icons"
	"guildhall/core/wording"
)

func icon(name string) fyne.Resource {
	return theme.NewThemedResource(fyne.NewStaticResource(name+".svg", icons.SVG(name)))
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Icon is an SVG picture in a tone of the theme.
type Icon struct{ widget.Icon }

// NewIcon makes an icon as tall as a line of text, or larger if it is given the room.
func NewIcon(picture fyne.Resource, tone Tone) *Icon {
	i := &Icon{widget.Icon{Resource: theme.NewColoredResource(picture, tone.colorName())}}
	i.ExtendBaseWidget(i)
	return i
}

// Set changes the picture and its colour.
func (i *Icon) Set(picture fyne.Resource, tone Tone) {
	i.SetResource(theme.NewColoredResource(picture, tone.colorName()))
}

// CreateRenderer implements fyne.Widget.
func (i *Icon) CreateRenderer() fyne.WidgetRenderer { return followingTheme(i.Icon.CreateRenderer()) }

// Emblem is the app's own icon, in its colours.
func Emblem(side float32) fyne.CanvasObject {
	return AtLeast(side, side,
		&canvas.Image{Resource: fyne.NewStaticResource("guildhall.png", icons.App), FillMode: canvas.ImageFillContain})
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
	return wording.Capital(string(s))
}
