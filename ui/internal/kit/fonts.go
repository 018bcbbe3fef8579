package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/assets/fonts"
)

// Face is one of the window's typefaces. What a Face lacks comes from the system's fonts.
type Face uint8

// The faces.
const (
	RegularFace Face = iota
	BoldFace
	italicFace
	serifFace
)

var (
	regularFont = fyne.NewStaticResource("Lato-Regular.ttf", fonts.Regular)
	// The regular face has no entry, which to Fyne means the theme's font.
	sources = [...]fyne.Resource{
		BoldFace:   fyne.NewStaticResource("Lato-Bold.ttf", fonts.Bold),
		italicFace: fyne.NewStaticResource("Lato-Italic.ttf", fonts.Italic),
		serifFace:  fyne.NewStaticResource("GentiumBookPlus-Bold.ttf", fonts.Heading),
	}
)

// BoldIf is the bold face or the regular one.
func BoldIf(bold bool) Face {
	if bold {
		return BoldFace
	}
	return RegularFace
}

// Source is the face as the FontSource of a canvas.Text.
func (f Face) Source() fyne.Resource { return sources[f] }

// Measure is the size of a line of text.
func (f Face) Measure(text string, points float32) fyne.Size {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, points, fyne.TextStyle{}, f.Source())
	return size
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold:
		return BoldFace.Source()
	}
	return regularFont
}

// LoadFonts has Fyne read the faces. It may run while the window is being made.
func LoadFonts() {
	for face := range Face(len(sources)) {
		face.Measure("M", Scaled(14))
	}
	fyne.MeasureText("M", Scaled(14), fyne.TextStyle{Bold: true}) // as buttons ask for it
}
