package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/assets/fonts"
)

// Face is one of the window's typefaces. Use it in place of fyne.TextStyle: for each style, Fyne parses two fallback
// fonts besides, at 5 MB. What a Face lacks comes from the system's fonts when it is met.
type Face uint8

// The faces.
const (
	RegularFace Face = iota
	BoldFace
	italicFace
	serifFace
)

var (
	regularFont = inPlaceOf(theme.DefaultTextFont(), fyne.NewStaticResource("GuildhallSans-Regular.ttf", fonts.Regular))
	// The regular face is the theme's, which Fyne's own widgets have already read.
	sources = [...]fyne.Resource{
		BoldFace:   fyne.NewStaticResource("GuildhallSans-Bold.ttf", fonts.Bold),
		italicFace: fyne.NewStaticResource("GuildhallSans-Italic.ttf", fonts.Italic),
		serifFace:  fyne.NewStaticResource("GuildhallSerif-Bold.ttf", fonts.Heading),
	}
)

// inPlaceOf writes our font over Fyne's, which covers the same scripts and would otherwise be parsed as well.
func inPlaceOf(builtIn fyne.Resource, ours *fyne.StaticResource) fyne.Resource {
	if static, ok := builtIn.(*fyne.StaticResource); ok {
		*static = *ours
		return static
	}
	return ours
}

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
	if style.Symbol {
		return theme.DefaultTheme().Font(style)
	}
	return regularFont
}

// LoadFonts has Fyne read the faces. It may run while the window is being made.
func LoadFonts() {
	for face := range Face(len(sources)) {
		face.Measure("M", Scaled(14))
	}
}
