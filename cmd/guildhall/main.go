// Command guildhall is the GM's desktop app.
package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/alecthomas/kong"

	"guildhall/assets/about"
	"guildhall/assets/icons"
	"guildhall/storage/crash"
	"guildhall/storage/library"
	"guildhall/ui"
	"guildhall/ui/kit"
)

type options struct {
	Library string           `help:"The library file (default: the one in your data folder)." placeholder:"FILE"`
	Version kong.VersionFlag `help:"Print the version."`
	Files   []string         `arg:"" optional:"" help:"Hero files, creature tables or Guildhall exports to import."`
}

func main() {
	var o options
	kong.Parse(&o, kong.Name("guildhall"), kong.Vars{"version": about.Name + " " + about.Version})
	if !hasDisplay() {
		fmt.Fprintln(os.Stderr, "guildhall: there is no display to open a window on; the guild command works without one")
		os.Exit(1)
	}
	run(o)
}

// hasDisplay is asked first because Fyne panics without one.
func hasDisplay() bool {
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}

func run(o options) {
	lastCrash, stopWatching := crash.Watch()
	// The library is checked and the fonts are read while the window is being made.
	open := sync.OnceValues(func() (*library.Library, error) { return library.Open(o.Library) })
	go func() { _, _ = open() }()

	app.SetMetadata(fyne.AppMetadata{ID: about.ID, Name: about.Name, Version: about.Version,
		Icon: fyne.NewStaticResource("guildhall.png", icons.App), Migrations: map[string]bool{"fyneDo": true}})
	window := app.NewWithID(about.ID).NewWindow(about.Name)
	guildhall := ui.New(window, kit.Background{}, lastCrash)
	var fonts sync.WaitGroup
	fonts.Go(kit.LoadFonts)
	window.Show()
	fonts.Wait()
	lib, err := open()
	guildhall.Start(o.Library, lib, err)
	guildhall.OpenFiles(o.Files)
	// Most of the heap is fonts, which never go, so the usual doubling between collections would be waste.
	debug.SetGCPercent(30)
	fyne.CurrentApp().Run()
	// Neither is deferred: after a panic the report must stay, and the library needs no closing.
	guildhall.Close()
	stopWatching()
}
