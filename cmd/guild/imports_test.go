package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

var screens = []string{"ui/internal/campaign", "ui/internal/heroes", "ui/internal/compendium",
	"ui/internal/board", "ui/internal/forecaster", "ui/internal/drafting", "ui/internal/multi",
	"ui/internal/reference", "ui/internal/tray", "ui/internal/playerscreen"}

func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots,
		func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

// forbids says why a package may not import another, or "" if it may.
func forbids(from, to string) string {
	const fyne = "fyne.io"
	screen := slices.IndexFunc(screens, func(s string) bool { return within(from, s) })
	switch {
	case within(to, "net") && to != "net/url":
		return "Guildhall never touches the network"
	case within(to, "github.com/jung-kurt/gofpdf") && !within(from, "storage/pdf"):
		return "only storage/pdf draws on paper"
	case to == "storage/pdf/raster" && from != "ui/internal/printing",
		within(to, "github.com/klippa-app/go-pdfium") && from != "storage/pdf/raster":
		return "only the print dialog needs the renderer, which would add megabytes to the command line"
	case within(to, "database/sql", "github.com/mattn/go-sqlite3") && from != "storage/library":
		return "only storage/library speaks SQL"
	case to == "fyne.io/fyne/v2/app" && from != "cmd/guildhall":
		return "only main makes the app, so that the rest tests with no display"
	case within(from, "core") && within(to, fyne, "storage", "ui", "cmd", "os", "time", "crypto/rand"):
		return "core knows no toolkit, files, clock or global randomness"
	case within(from, "storage", "cmd/guild", "assets") && within(to, fyne, "ui"):
		return "it must work with no window"
	case from == "ui/internal/playerscreen" && to == "ui/internal/board/mapview":
		return "" // it draws the same map as the board
	case screen >= 0 && within(to, "storage", "ui", "cmd") && !within(to, "ui/internal/kit", screens[screen]):
		return "a screen knows only core and the kit"
	case from == "ui/internal/kit" && within(to, "storage", "ui"):
		return "the kit knows only core"
	}
	return ""
}

func TestImportsPointInward(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "guildhall/...").Output()
	if err != nil || !strings.Contains(string(out), "guildhall/core/dice") {
		t.Fatalf("go list printed %q, %v", out, err)
	}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(strings.ReplaceAll(" "+line, " guildhall/", " "))
		for _, to := range paths[1:] {
			if why := forbids(paths[0], to); why != "" {
				t.Errorf("%s imports %s: %s", paths[0], to, why)
			}
		}
	}
}
