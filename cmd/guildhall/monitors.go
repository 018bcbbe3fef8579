package main

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// fillOtherMonitor is kit.FillOtherMonitor. Fyne's RequestFullScreenSecondary will not do: it takes the first monitor
// whose name is not the primary's, or else the primary, wherever the GM's window is.
func fillOtherMonitor(gm, shown fyne.Window) bool {
	own, other := native(gm), native(shown)
	if own == nil || other == nil || glfw.GetPlatform() == glfw.PlatformWayland { // which tells no window where it is
		return false
	}
	free := slices.DeleteFunc(glfw.GetMonitors(), func(m *glfw.Monitor) bool {
		return monitorArea(m).Empty() || monitorArea(m).Overlaps(windowArea(own))
	})
	if len(free) != 1 || len(glfw.GetMonitors()) == 1 || !moveInto(other, monitorArea(free[0])) {
		return false
	}
	mode := free[0].GetVideoMode()
	other.SetMonitor(free[0], 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	// Fyne must know too, or it resizes the window and so the monitor. Alone it can pick the primary by mistake.
	shown.SetFullScreen(true)
	// The first frame can be drawn at the old size, and nothing else may ask for a second.
	content := shown.Content()
	time.AfterFunc(time.Second/2, func() { fyne.Do(content.Refresh) })
	return true
}

// moveInto moves a window and reports whether it arrived. Some window managers fill whichever monitor a window is
// on, whatever is asked for, and some ignore the move.
func moveInto(w *glfw.Window, area image.Rectangle) bool {
	middle := func(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
	to := middle(area).Sub(windowArea(w).Size().Div(2))
	w.SetPos(to.X, to.Y)
	for range 50 {
		if middle(windowArea(w)).In(area) {
			return true
		}
		time.Sleep(10 * time.Millisecond)
	}
	return false
}

func windowArea(w *glfw.Window) image.Rectangle {
	return image.Rectangle{Max: image.Pt(w.GetSize())}.Add(image.Pt(w.GetPos()))
}

// monitorArea is empty for a monitor that has just been unplugged.
func monitorArea(m *glfw.Monitor) image.Rectangle {
	mode := m.GetVideoMode()
	if mode == nil {
		return image.Rectangle{}
	}
	return image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(m.GetPos()))
}

// native is the GLFW window behind a Fyne window that is on show, or nil if Fyne gives no way to it.
func native(w fyne.Window) (found *glfw.Window) {
	if drawn, ok := w.(interface{ RunWithContext(func()) }); ok {
		drawn.RunWithContext(func() { found = glfw.GetCurrentContext() })
	}
	return found
}
