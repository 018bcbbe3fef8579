// Command empty is the Fyne window that Guildhall's is measured against: the same size, with nothing in it.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	window := app.NewWithID("app.guildhall.Empty").NewWindow("Empty")
	window.Resize(fyne.NewSize(1340, 700))
	window.ShowAndRun()
}
