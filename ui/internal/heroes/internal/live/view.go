// Package live is the import preview's way to the form package.
package live

import (
	"fyne.io/fyne/v2"

	"guildhall/ui/internal/kit/form"
)

// View is form.View.
type View = form.View

// Section is form.Section.
func Section[K comparable](v *View, box *fyne.Container, key func() K, build func(*View) []fyne.CanvasObject) *fyne.Container {
	return form.Section(v, box, key, build)
}
