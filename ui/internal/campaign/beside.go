package campaign

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"guildhall/ui/internal/kit"
)

// listBeside sets a page's list, under the button that adds to it, to the left of the detail.
func listBeside(add *kit.Button, list *kit.List, detail fyne.CanvasObject) fyne.CanvasObject {
	column := kit.AtLeast(240, 0, kit.Border(kit.Inset(10, add), nil, nil, nil, kit.InsetXY(4, 0, list)))
	return kit.Border(nil, nil, container.NewHBox(column, widget.NewSeparator()), nil, detail)
}
