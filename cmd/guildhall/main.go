// Command guildhall is the GM's desktop app.
package main

import (
	"fmt"
	"os"
	"runtime"

	"fyne.io/fyne/v2/app"
	"github.com/alecthomas/kong"

	"guildhall/assets/about"
	"guildhall/ui"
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
		fmt.Fprintln(os.Stderr,
			"guildhall: there is no display to open a window on; the guild command works without one")
		os.Exit(1)
	}
	// Fyne complains at length if a new account has no cache folder yet.
	if cache, err := os.UserCacheDir(); err == nil {
		_ = os.MkdirAll(cache, 0o700)
	}
	app.SetMetadata(ui.Metadata())
	ui.Run(app.NewWithID(about.ID), latinKey, fillOtherMonitor, o.Library, o.Files)
}

// hasDisplay is asked first because Fyne panics without one.
func hasDisplay() bool {
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != "" ||
		os.Getenv("WAYLAND_DISPLAY") != ""
}
