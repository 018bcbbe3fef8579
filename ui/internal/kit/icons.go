package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/assets/icons"
)

func icon(name string) fyne.Resource {
	return theme.NewThemedResource(fyne.NewStaticResource(name+".svg", icons.SVG(name)))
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
