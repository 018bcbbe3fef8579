package ui

import (
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"guildhall/assets/about"
	"guildhall/assets/icons"
	"guildhall/storage/library"
	"guildhall/ui/internal/crash"
	"guildhall/ui/internal/kit"
)

// Metadata stands in for FyneApp.toml, which an installed program cannot find.
func Metadata() fyne.AppMetadata {
	return fyne.AppMetadata{ID: about.ID, Name: about.Name, Version: about.Version,
		Icon: fyne.NewStaticResource("guildhall.png", icons.App), Migrations: map[string]bool{"fyneDo": true}}
}

// Run shows the library at path, or the usual one if that is empty, and imports files into it.
// It returns when the GM quits. latinKey is as in kit.Keyboard, and fillOther is kit.FillOtherMonitor: only the
// program links the library that knows.
func Run(
	toolkit fyne.App, latinKey func(scanCode int) fyne.KeyName, fillOther func(gm, shown fyne.Window) bool,
	path string, files []string,
) {
	kit.FillOtherMonitor = fillOther
	kit.Keyboard.Held, kit.Keyboard.LatinKey = toolkit.Driver().(desktop.Driver).CurrentKeyModifiers, latinKey
	lastCrash, stopWatching := crash.Watch()
	// The library is checked and the fonts are read while the window is being made.
	open := sync.OnceValues(func() (*library.Library, error) { return library.Open(path) })
	go func() { _, _ = open() }()

	window := toolkit.NewWindow(about.Name)
	a := newApp(window, kit.Background{}, lastCrash)
	var fonts sync.WaitGroup
	fonts.Go(kit.LoadFonts)
	window.Show()
	fonts.Wait()
	lib, err := open()
	a.start(path, lib, err)
	a.openFiles(files)
	toolkit.Run()
	// Neither is deferred: after a panic the report must stay, and the library needs no closing.
	a.close()
	stopWatching()
}
