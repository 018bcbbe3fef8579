package ui

import (
	"errors"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/assets/about"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
)

// app is the window, across whichever libraries are opened in it.
type app struct {
	window fyne.Window
	tasks  kit.Runner
	shell  *shell // nil while no library will open

	crashReport string
}

// newApp prepares the window, at the size and in the theme that it last had. crashReport is the file that the
// last run left if a fault ended it.
func newApp(window fyne.Window, tasks kit.Runner, crashReport string) *app {
	a := &app{window: window, tasks: tasks, crashReport: crashReport}
	a.applyTheme()
	window.SetPadded(false)
	window.SetContent(container.NewStack())
	window.SetMaster()
	window.Resize(fyne.NewSize(
		float32(max(a.prefs().FloatWithFallback(widthKey, 1340), 640)),
		float32(max(a.prefs().FloatWithFallback(heightKey, 700), 400))))
	window.SetCloseIntercept(a.quit)
	window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		paths := make([]string, len(dropped))
		for i, uri := range dropped {
			paths[i] = uri.Path()
		}
		a.openFiles(paths)
	})
	a.watchForeground()
	return a
}

// start shows the library that library.Open gave for path, or else why it could not be opened.
func (a *app) start(path string, lib *library.Library, err error) {
	// The players' screen would go on showing something of the library that is being left.
	for _, w := range slices.Clone(fyne.CurrentApp().Driver().AllWindows()) {
		if w != a.window && a.shell != nil {
			w.Close()
		}
	}
	if err != nil {
		a.showTrouble(path, err)
		return
	}
	a.close()
	a.shell = newShell(a, lib)
	a.window.SetTitle(windowTitle(lib.Path()))
	a.remember(lib.Path())
	last := kit.Section(a.prefs().String(lastSectionKey))
	if revision, _ := lib.Revision(); a.shell.screens[last] == nil || revision == 0 || a.crashReport != "" {
		last = kit.Campaign
	}
	a.shell.Go(last, "")
	a.shell.prepare()
	a.shell.keepBackingUp()
	a.shell.watchFile()
	if lib.Created() {
		a.shell.host.Toast("Created a new library, " + lib.Path() + ".")
	}
	if a.crashReport != "" {
		a.shell.host.Fail(errors.New("a fault closed Guildhall last time. " +
			"All that was saved is here, and there is a report in " + a.crashReport))
		a.crashReport = ""
	}
}

func windowTitle(path string) string {
	if usual, _ := library.DefaultPath(); path != usual {
		return filepath.Base(path) + " – " + about.Name
	}
	return about.Name
}

// watchForeground picks up what another window or the command line wrote while this window was behind.
func (a *app) watchForeground() {
	var leftAt int64
	lifecycle := fyne.CurrentApp().Lifecycle()
	lifecycle.SetOnExitedForeground(func() {
		if a.shell != nil {
			leftAt, _ = a.shell.lib.Revision()
		}
	})
	lifecycle.SetOnEnteredForeground(func() {
		if a.shell == nil || leftAt == 0 || a.shell.host.Modal() {
			return
		}
		if now, err := a.shell.lib.Revision(); err == nil && now != leftAt {
			a.shell.refresh()
		}
	})
}

// openFiles imports the files that are dropped on the window or named when the app starts.
func (a *app) openFiles(paths []string) {
	if a.shell != nil {
		a.shell.dropFiles(paths)
	}
}

// leave runs then unless that would drop an edit which could not be saved, in which case it asks first.
func (a *app) leave(then func()) {
	a.window.Canvas().Unfocus() // a field that holds back its typing lets go of it now
	if a.shell != nil {
		a.shell.host.SaveAgain()
	}
	if a.shell == nil || !a.shell.host.HasUnsaved() {
		then()
		return
	}
	a.shell.host.Open(&kit.Dialog{Title: "Some changes are not saved", Confirm: "Leave and lose them", Dismiss: "Stay",
		Content: kit.Body("The library could not take your last changes. They are still on screen: " +
			"put the cause right and choose Try again."),
		OnConfirm: func() error {
			then()
			return nil
		}})
}

func (a *app) quit() {
	a.leave(func() {
		if size := a.window.Canvas().Size(); !a.window.FullScreen() {
			a.prefs().SetFloat(widthKey, float64(size.Width))
			a.prefs().SetFloat(heightKey, float64(size.Height))
		}
		a.window.Close()
	})
}

// close closes the open library, after a backup if it has changed.
func (a *app) close() {
	if a.shell == nil {
		return
	}
	a.shell.host.Close()
	if hider, ok := a.shell.screens[a.shell.current].(kit.Hider); ok {
		hider.Hidden()
	}
	if err := errors.Join(a.shell.lib.BackUpIfChanged(library.OnClosing), a.shell.lib.Close()); err != nil {
		fyne.LogError("closing the library", err)
	}
	a.shell = nil
}
