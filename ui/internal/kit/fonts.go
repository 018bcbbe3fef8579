package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/assets/fonts"
)

// For each style of a theme, Fyne parses two fallback faces besides. So only regular and bold go through the theme.
// Text names the other two directly, and what they lack then comes from the system's fonts when it is met.
var (
	regularFont = fyne.NewStaticResource("Lato-Regular.ttf", fonts.Regular)
	boldFont    = fyne.NewStaticResource("Lato-Bold.ttf", fonts.Bold)
	italicFont  = fyne.NewStaticResource("Lato-Italic.ttf", fonts.Italic)
	serifFont   = fyne.NewStaticResource("GentiumBookPlus-Bold.ttf", fonts.Heading)
)

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold:
		return boldFont
	}
	return regularFont
}

// LoadFonts has Fyne read the faces. It may run while the window is being made.
func LoadFonts() {
	measureText("M", Scaled(14), fyne.TextStyle{Bold: true}, nil)
	for _, face := range []fyne.Resource{nil, serifFont, italicFont} {
		measureText("M", Scaled(14), fyne.TextStyle{}, face)
	}
}

func measureText(text string, points float32, style fyne.TextStyle, face fyne.Resource) fyne.Size {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, points, style, face)
	return size
}
