package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
)

const mostRecent = 8

func (s *shell) libraryActions() kit.Actions {
	return kit.Actions{
		{Menu: kit.FileMenu, Title: "Open a library…", Key: kit.Ctrl(fyne.KeyO),
			Run: func() { s.app.pickLibrary(s.host) }},
		{Menu: kit.FileMenu, Title: "Recent libraries…", Run: func() { s.app.pickRecent(s.host) }},
		{Menu: kit.FileMenu, Title: "New library…", Run: func() { s.app.newLibrary(s.host) }},
		{Group: "Import and export", Menu: kit.FileMenu, Title: "Import a file…", Run: s.pickImport},
		{Menu: kit.FileMenu, Title: "Export the library…", Run: func() { s.exportArchive("Guildhall library") }},
		{Menu: kit.FileMenu, Title: "Export this campaign…", Run: s.exportCampaign},
		{Group: "Backups and trash", Menu: kit.FileMenu, Title: "Backups…", Run: s.showBackups},
		{Menu: kit.FileMenu, Title: "Trash…", Run: s.showTrash},
	}
}

func (a *app) remember(path string) {
	recent := slices.DeleteFunc(slices.Clone(a.prefs().StringList(recentKey)),
		func(other string) bool { return other == path })
	a.prefs().SetStringList(recentKey, append([]string{path}, recent[:min(len(recent), mostRecent-1)]...))
}

// switchTo opens another library. If it is merely the wrong file, the one in use stays open.
func (a *app) switchTo(path string) error {
	lib, err := library.Open(path)
	if err != nil && !library.NeedsRestoring(err) {
		return err
	}
	a.leave(func() { a.start(path, lib, err) })
	return nil
}

func (a *app) pickLibrary(host *kit.Host) {
	host.PickFile("Open a library", []string{".db"}, a.switchTo)
}

func (a *app) newLibrary(host *kit.Host) {
	host.PickPath("New library", "Create", "Guildhall.db", func(path string) error {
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
		item := kit.Item{Title: filepath.Base(path), Detail: filepath.Dir(path)}
		if _, err := os.Stat(path); err != nil {
			if backups, _ := library.Backups(path); len(backups) == 0 {
				continue
			}
			item.Aside = "Only backups"
		}
		if a.shell != nil && a.shell.lib.IsAt(path) {
			item.Aside = "Open now"
		}
		options = append(options, kit.Option{Item: item, Pick: func() { host.Fail(a.switchTo(path)) }})
	}
	host.Pick("Recent libraries", "Search", kit.Matching(options))
}

// showTrouble fills the window when the library will not open, and offers a backup of one that is lost or damaged.
func (a *app) showTrouble(path string, cause error) {
	a.close()
	if path == "" {
		path, _ = library.DefaultPath()
	}
	host := kit.NewHost(nil, a.window, a.tasks, nil)
	title, advice := "This library cannot be opened", kit.Sentence(cause)+" The file has not been changed."
	var buttons []fyne.CanvasObject
	another := kit.NewButton("New library…", nil, func() { a.newLibrary(host) })
	switch {
	case errors.Is(cause, library.ErrLost):
		title, advice = "This library is missing", "The file "+path+" is gone or empty, but its backups are here."
		another = kit.NewButton("Start afresh", nil, func() { host.Fail(a.startAfresh(path)) })
	case errors.Is(cause, library.ErrDamaged):
		advice = "The file " + path + " is damaged. Nothing has been written to it, and restoring keeps it."
	}
	if library.NeedsRestoring(cause) {
		if backup, held, found := library.NewestGoodBackup(path); found {
			advice += fmt.Sprintf("\n\nThe newest good backup is from %s and holds %s.",
				when(backup.At), describe(held))
			buttons = append(buttons, kit.NewButton("Restore that backup", theme.HistoryIcon(), func() {
				host.Fail(a.restore(path, backup.Path))
			}).Primary())
		} else {
			advice += "\n\nThere is no good backup beside it."
		}
		buttons = append(buttons, kit.NewButton("Restore a copy…", nil, func() { a.restoreFromFile(host, path) }))
	}
	buttons = append(buttons, kit.NewButton("Open another…", theme.FolderOpenIcon(), func() { a.pickLibrary(host) }),
		kit.NewButton("Recent…", nil, func() { a.pickRecent(host) }), another)
	a.window.SetMainMenu(nil)
	host.SetContent(kit.Empty(theme.WarningIcon(), title, advice, buttons...))
	host.Focus(buttons[0].(*kit.Button))
}

// startAfresh makes an empty library in the place of a lost one.
func (a *app) startAfresh(path string) error {
	folder, err := library.RetireBackups(path)
	if err == nil {
		err = a.switchTo(path)
	}
	if err == nil && a.shell != nil {
		a.shell.host.Toast("Created a new library. The old one's backups are in " + folder + ".")
	}
	return err
}

// watchFile tells the GM when another program has replaced or deleted the library's file, while this library is open.
func (s *shell) watchFile() {
	if s.app.shell != s {
		return
	}
	s.host.Tasks.After(time.Second, s.watchFile)
	if s.host.Modal() {
		return
	}
	const replaced = "another program replaced the library's file, and the new one is open"
	switch change := s.lib.TakeFileChange(); {
	case change == nil:
	case change.Deleted:
		s.host.Fail(fmt.Errorf("the library's file was moved or deleted, so it was saved again as %s", s.lib.Path()))
	case change.Err != nil:
		s.refresh()
		s.host.Fail(fmt.Errorf(replaced+". The old one was not kept: %w", change.Err))
	default:
		s.refresh()
		s.host.Fail(errors.New(replaced+". What the old one held is in File > Backups"), kit.Remedy{Label: "Compare",
			Run: func() { s.importBackup("the file that was replaced", change.Backup) }})
	}
}
