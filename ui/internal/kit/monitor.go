package kit

import "fyne.io/fyne/v2"

// FillOtherMonitor has a window that is on show fill the one monitor that the GM's window does not touch. It reports
// false, and does nothing, unless there is exactly one. The program sets it, as it alone links GLFW.
var FillOtherMonitor = func(_, _ fyne.Window) bool { return false }
