package ui

import (
	"image"
	"image/png"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/storage/library"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

const oneRoom = `{"title":"The Cell","story":"It drips.","rects":[{"x":0,"y":0,"w":5,"h":4}]}`

func (v *visit) encounterNamed(name string) encounter.Encounter {
	found, err := library.ShelfOf[encounter.Encounter](v.app.shell.lib).Named(name)
	v.must(err)
	return found[0]
}

func (v *visit) mapWidth(name string) int {
	width, _ := v.encounterNamed(name).Map.Size()
	return width
}

func (v *visit) pictureToImport(name string) string {
	var file strings.Builder
	v.must(png.Encode(&file, image.NewGray(image.Rect(0, 0, 1400, 700))))
	return v.fileToImport(name, file.String())
}

func TestMapsAreDroppedReplacedAndCopied(t *testing.T) {
	v := startVisit(t)
	v.app.openFiles([]string{v.pictureToImport("field.png")})
	v.Sees("1 added", "14 by 7 squares")
	v.Tap("20 × 10")
	v.Sees("20 by 10 squares")
	if v.Tap("Import"); v.mapWidth("field") != 20 {
		t.Fatalf("the field is %d across", v.mapWidth("field"))
	}
	cell := []string{v.fileToImport("cell.json", oneRoom)}
	v.app.openFiles(cell)
	if v.Tap("Replace this map"); v.mapWidth("field") != 7 ||
		!strings.Contains(v.encounterNamed("field").Notes, "drips") {
		t.Errorf("the field is %+v", v.encounterNamed("field"))
	}
	if !v.app.shell.host.UndoToast() || v.mapWidth("field") != 20 || v.encounterNamed("field").Notes != "" {
		t.Errorf("undo left %+v", v.encounterNamed("field"))
	}
	v.app.openFiles(cell)
	v.Tap("Make a new encounter")
	v.Sees("It drips.")
	v.Tap("Import")
	v.takeFromMapMenu("Use another encounter's map…")
	v.Tap("20 by 10 squares")
	if !v.encounterNamed("cell").Map.Equal(v.encounterNamed("field").Map) {
		t.Errorf("the cell is %d across", v.mapWidth("cell"))
	}
}

func TestOneDragAlignsTheGridToAPicture(t *testing.T) {
	v := startVisit(t)
	v.app.openFiles([]string{v.pictureToImport("field.png")})
	v.Tap("Import")
	v.takeFromMapMenu("Align the grid to the picture")
	view := kittest.Find[*mapview.View](v.Window)[0]
	// From the middle of a square of 100 pixels to the corner of another is three squares of 50.
	from, next := view.Middle(grid.Cell{X: 1, Y: 1}), view.Middle(grid.Cell{X: 2, Y: 1})
	by := fyne.NewDelta(1.5*(next.X-from.X)+1, 0)
	draggable := kittest.Find[interface {
		fyne.Widget
		fyne.Draggable
	}](v.Window)
	ruler := draggable[len(draggable)-1]
	ruler.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: from.Add(by)}, Dragged: by})
	ruler.DragEnd()
	if b := v.encounterNamed("field").Map.Backdrop; b.Square != 50 || b.Left != 0 || v.mapWidth("field") != 28 {
		t.Errorf("the grid is %+v", b)
	}
}

func (v *visit) takeFromMapMenu(item string) {
	for _, button := range kittest.Find[*kit.Button](v.Window) {
		if button.Text == "Map" {
			button.OnTapped()
		}
	}
	v.Tap(item)
}
