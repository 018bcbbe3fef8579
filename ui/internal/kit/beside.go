package kit

import "fyne.io/fyne/v2"

type besideLayout struct {
	least, side float32
	stacked     bool // at the last layout
}

// Beside gives side a fixed width to the right of main, or puts it underneath where that would leave main
// narrower than least. Both keep their own heights.
func Beside(main fyne.CanvasObject, least float32, side fyne.CanvasObject, width float32) *fyne.Container {
	return &fyne.Container{Layout: &besideLayout{least: least, side: width}, Objects: []fyne.CanvasObject{main, side}}
}

func (l *besideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	side := max(Scaled(l.side), objects[1].MinSize().Width)
	main := size.Width - side - Gap
	if l.stacked = main < max(Scaled(l.least), objects[0].MinSize().Width); l.stacked {
		columnLayout{Gap}.Layout(objects, size)
		return
	}
	objects[0].Resize(fyne.NewSize(main, heightAt(objects[0], main)))
	objects[1].Resize(fyne.NewSize(side, heightAt(objects[1], side)))
	objects[1].Move(fyne.NewPos(main+Gap, 0))
}

func (l *besideLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if l.stacked {
		return columnLayout{Gap}.MinSize(objects)
	}
	return objects[0].MinSize().Max(objects[1].MinSize())
}
