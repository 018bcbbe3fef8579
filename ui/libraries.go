package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
)

const mostRecent = 8

func (s *shell) libraryActions() kit.Actions {
	return kit.Actions{
		{Menu: kit.FileMenu, Title: "Open a library…", Key: kit.Ctrl(fyne.KeyO), Run: func() { s.app.pickLibrary(s.host) }},
		{Menu: kit.FileMenu, Title: "Recent libraries…", Run: func() { s.app.pickRecent(s.host) }},
		{Menu: kit.FileMenu, Title: "New library…", Run: func() { s.app.newLibrary(s.host) }},
		{Menu: kit.FileMenu, Title: "Import a file…", Run: s.pickImport},
		{Menu: kit.FileMenu, Title: "Export the library…", Run: func() { s.exportArchive("Guildhall library") }},
		{Menu: kit.FileMenu, Title: "Export this campaign…", Run: s.exportCampaign},
		{Menu: kit.FileMenu, Title: "Backups…", Run: s.showBackups},
		{Menu: kit.FileMenu, Title: "Trash…", Run: s.showTrash},
	}
}

func (a *app) remember(path string) {
	recent := slices.DeleteFunc(slices.Clone(a.prefs().StringList(recentKey)), func(other string) bool { return other == path })
	a.prefs().SetStringList(recentKey, append([]string{path}, recent[:min(len(recent), mostRecent-1)]...))
}

// switchTo opens another library. If it is merely the wrong file, the one in use stays open.
func (a *app) switchTo(path string) error {
	lib, err := library.Open(path)
	if err != nil && !errors.Is(err, library.ErrDamaged) {
		return err
	}
	a.leave(func() { a.start(path, lib, err) })
	return nil
}

func (a *app) pickLibrary(host *kit.Host) {
	host.PickFile("Open a library", []string{".db"}, a.switchTo)
}

func (a *app) newLibrary(host *kit.Host) {
	host.PickTarget("New library", "Guildhall.db", func(path string) error {
		if _, err := os.Stat(path); err == nil {
			return errors.New("a new library never replaces a file; choose another name")
		}
		return a.switchTo(path)
	})
}

func (a *app) pickRecent(host *kit.Host) {
	paths := slices.Clone(a.prefs().StringList(recentKey))
	if usual, err := library.DefaultPath(); err == nil && !slices.Contains(paths, usual) {
		paths = append(paths, usual)
	}
	var options []kit.Option
	for _, path := range paths {
		if _, err := os.Stat(path); err != nil {
			continue
		}
		item := kit.Item{Title: filepath.Base(path), Detail: filepath.Dir(path)}
		if a.shell != nil && a.shell.lib.IsAt(path) {
			item.Aside = "Open now"
		}
		options = append(options, kit.Option{Item: item, Pick: func() { host.Fail(a.switchTo(path)) }})
	}
	host.Pick("Recent libraries", "Search", kit.Matching(options))
}

// showTrouble fills the window when the library will not open, and offers the newest good backup of a damaged one.
func (a *app) showTrouble(path string, cause error) {
	a.close()
	if path == "" {
		path, _ = library.DefaultPath()
	}
	host := kit.NewHost(nil, a.window, a.tasks, nil)
	advice := kit.Sentence(cause) + " The file has not been changed."
	buttons := []fyne.CanvasObject{
		kit.NewButton("Open another…", theme.FolderOpenIcon(), func() { a.pickLibrary(host) }),
		kit.NewButton("Recent…", nil, func() { a.pickRecent(host) }),
		kit.NewButton("New library…", nil, func() { a.newLibrary(host) }),
	}
	if errors.Is(cause, library.ErrDamaged) {
		advice = "The file " + path + " is damaged. Nothing has been written to it."
		if backup, held, found := library.NewestGoodBackup(path); found {
			advice += fmt.Sprintf("\n\nThe newest good backup is from %s and holds %s. Restoring it keeps the damaged file beside it.",
				when(backup.At), describe(held))
			buttons = slices.Insert(buttons, 0, fyne.CanvasObject(kit.NewButton("Restore that backup", theme.HistoryIcon(), func() {
				host.Fail(a.restore(path, backup.Path))
			}).Primary()))
		} else {
			advice += "\n\nThere is no good backup beside it."
		}
	}
	a.window.SetMainMenu(nil)
	host.SetContent(kit.Empty(theme.WarningIcon(), "This library cannot be opened", advice, buttons...))
	host.Focus(buttons[0].(*kit.Button))
}
