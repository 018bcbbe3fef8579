package kit

import "fyne.io/fyne/v2"

// FillOtherMonitor has a window that is on show fill the one monitor that the GM's window does not touch. It reports
// false, and does nothing, unless there is exactly one. The program sets it, since only it links the library that knows.
var FillOtherMonitor = func(_, _ fyne.Window) bool { return false }
