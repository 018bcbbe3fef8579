package playerscreen

import (
	"fyne.io/fyne/v2"

	"guildhall/ui/internal/kit"
)

// window is the second window.
type window struct {
	fyne.Window
	gm      fyne.Window
	display *display
}

// newWindow's closed is called however the window goes, and takeKey with the keys that it has no use for.
func newWindow(host *kit.Host, takeKey func(fyne.KeyName), closed func()) *window {
	w := &window{Window: fyne.CurrentApp().NewWindow("Guildhall: the players' screen"), gm: host.Window,
		display: newDisplay(host)}
	w.display.doubleTapped = w.toggleFullScreen
	w.SetPadded(false)
	w.SetContent(w.display)
	w.Resize(fyne.NewSize(1024, 600))
	w.SetOnClosed(closed)
	w.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) {
		switch key.Name {
		case fyne.KeyF11:
			w.toggleFullScreen()
		case fyne.KeyEscape:
			w.SetFullScreen(false)
		default:
			takeKey(key.Name)
		}
	})
	return w
}

// open fills the monitor that the GM's window is not on or, if there is no telling which that is, opens as an ordinary
// window.
func (w *window) open() {
	w.Show()
	kit.FillOtherMonitor(w.gm, w.Window)
	w.gm.RequestFocus() // the GM's keys must go on working
}

// toggleFullScreen fills the other monitor, or else whichever the window has been dragged to.
func (w *window) toggleFullScreen() {
	if w.FullScreen() || !kit.FillOtherMonitor(w.gm, w.Window) {
		w.SetFullScreen(!w.FullScreen())
	}
}
