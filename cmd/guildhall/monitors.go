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
	used := image.Rectangle{Max: image.Pt(own.GetSize())}.Add(image.Pt(own.GetPos()))
	free := slices.DeleteFunc(glfw.GetMonitors(), func(m *glfw.Monitor) bool {
		mode := m.GetVideoMode()
		return mode == nil || image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(m.GetPos())).Overlaps(used)
	})
	if len(free) != 1 || len(glfw.GetMonitors()) == 1 {
		return false
	}
	mode := free[0].GetVideoMode()
	other.SetMonitor(free[0], 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	// The first frame can be drawn at the old size, and nothing else may ask for a second.
	content := shown.Content()
	time.AfterFunc(time.Second/2, func() { fyne.Do(content.Refresh) })
	return true
}

// native is the GLFW window behind a Fyne window that is on show, or nil if Fyne gives no way to it.
func native(w fyne.Window) (found *glfw.Window) {
	if drawn, ok := w.(interface{ RunWithContext(func()) }); ok {
		drawn.RunWithContext(func() { found = glfw.GetCurrentContext() })
	}
	return found
}
