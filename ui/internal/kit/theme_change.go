package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
)

// look tells one theme from another.
type look struct {
	page  color.NRGBA
	scale float32
}

func currentLook() look { return look{Page.Color(), Scaled(1)} }

// catchUp reports whether the theme has changed since a renderer last asked. The kit's renderers ask as they are
// drawn, since no refresh reaches a list's rows, or the labels of a drawing.
func (l *look) catchUp() bool {
	was := *l
	*l = currentLook()
	return was != *l
}

// themeFollower has one of Fyne's renderers do the same.
type themeFollower struct {
	fyne.WidgetRenderer
	look look
}

func followingTheme(r fyne.WidgetRenderer) fyne.WidgetRenderer {
	return &themeFollower{r, currentLook()}
}

func (f *themeFollower) Objects() []fyne.CanvasObject {
	if f.look.catchUp() {
		f.Refresh()
	}
	return f.WidgetRenderer.Objects()
}

// Only the main goroutine touches these.
var (
	firstLook   look
	lookChanged bool
)

// restyle refreshes what is coming into a container, once the theme has changed in this run.
// Fyne gives a new theme only to what is in the window, so a view that was put aside would come back in the old one.
func restyle(leaving, coming []fyne.CanvasObject) {
	now := currentLook()
	if firstLook == (look{}) {
		firstLook = now
	}
	if lookChanged = lookChanged || now != firstLook; !lookChanged {
		return
	}
	for _, o := range coming {
		if !slices.Contains(leaving, o) {
			o.Refresh()
			redrawArrows(o)
		}
	}
}

// redrawArrows turns each Select off and on again, since its arrow ignores a refresh.
func redrawArrows(o fyne.CanvasObject) {
	if o, ok := o.(dropDown); ok && !o.Disabled() {
		o.Disable()
		o.Enable()
	}
	for _, child := range children(o) {
		redrawArrows(child)
	}
}

// dropDown is a Select of any type.
type dropDown interface {
	fyne.Disableable
	SelectedIndex() int
}
