package ui

import (
	"context"
	"errors"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
)

// keepBackingUp asks for a routine backup soon after the start and then every few minutes, while this library is open.
func (s *shell) keepBackingUp() {
	var slot kit.Latest
	var again func(wait time.Duration)
	again = func(wait time.Duration) {
		s.host.Tasks.After(wait, func() {
			if s.app.shell != s {
				return
			}
			kit.Start(s.host, &slot, func(context.Context) (struct{}, error) { return struct{}{}, s.lib.BackUpIfDue() },
				func(_ struct{}, err error) {
					if err != nil && s.app.shell == s {
						s.host.Fail(err)
					}
					again(5 * time.Minute)
				})
		})
	}
	again(time.Minute)
}

func when(t time.Time) string { return t.Format("Mon 2 Jan 2006, 15:04") }

func occasionText(o library.Occasion) string {
	return wording.Capital(strings.ReplaceAll(string(o), "-", " "))
}

func (s *shell) showBackups() {
	var backups []library.Backup
	var reading kit.Latest
	detail, problem := kit.Column(), kit.Problem()
	list := kit.NewList(true, func() int { return len(backups) }, func(i int) kit.Item {
		return kit.Item{Title: when(backups[i].At), Detail: occasionText(backups[i].Occasion)}
	}, func(i int) { s.previewBackup(&reading, backups[i].Path, detail) })
	reload := func() {
		var err error
		backups, err = library.Backups(s.lib.Path())
		s.host.Fail(err)
		list.Set(-1)
		list.Refresh()
		kit.Replace(detail, kit.Body("There are no backups yet. "+
			"Guildhall makes them as you work, and before every import, restore and upgrade."))
		if len(backups) > 0 {
			list.Select(0)
		}
	}
	chosen := func(use func(path string) error) error {
		if list.Selected() < 0 {
			return errors.New("choose a backup first")
		}
		return use(backups[list.Selected()].Path)
	}
	advice := kit.Caption("Restoring backs up the library first, so it can be taken back. " +
		"Taking from a backup adds what the library lacks, " +
		"and keeps the rest as it is. Backups are kept in " + library.BackupFolder(s.lib.Path()))
	var d *kit.Dialog
	d = s.host.Open(&kit.Dialog{Title: "Backups", Width: 900, Height: 560, Confirm: "Restore this backup",
		Dismiss: "Close", Focus: list,
		Content: kit.Border(nil, kit.Column(advice, problem),
			kit.AtLeast(240, 0, list), nil, kit.Framed(kit.Hairline, kit.Scrolling(detail))),
		Extra: []fyne.CanvasObject{
			kit.NewButton("Back up now", theme.HistoryIcon(), func() {
				problem.SetError(s.lib.BackUp(library.OnRequest))
				reload()
			}),
			kit.NewButton("Save a copy…", theme.DocumentSaveIcon(), s.saveCopy),
			kit.NewButton("From a file…", theme.FolderOpenIcon(), func() {
				s.app.restoreFromFile(s.host, s.lib.Path())
			}),
			kit.NewButton("Take from this backup…", theme.ContentAddIcon(), func() {
				problem.SetError(chosen(func(path string) error {
					d.Close()
					s.importBackup("the backup of "+when(backups[list.Selected()].At), path)
					return nil
				}))
			}),
		},
		OnConfirm: func() error {
			return chosen(func(path string) error { return s.app.restore(s.lib.Path(), path) })
		},
		OnClosed: reading.Cancel})
	reload()
}

func (s *shell) previewBackup(slot *kit.Latest, path string, in *fyne.Container) {
	kit.Start(s.host, slot, func(context.Context) ([]record.Entry, error) { return library.Contents(path) },
		func(entries []record.Entry, err error) {
			switch {
			case err != nil:
				kit.Replace(in, kit.Body(kit.Sentence(err)).Toned(kit.Bad))
			case len(entries) == 0:
				kit.Replace(in, kit.Body("The library was empty."))
			default:
				kit.Replace(in, byKind(entries)...)
			}
		})
}

func (s *shell) saveCopy() {
	name := "Guildhall " + time.Now().Format(time.DateOnly) + ".db"
	s.host.PickTarget("Save a copy of the library", name, func(path string) error {
		err := s.lib.CopyTo(path)
		if err == nil {
			s.host.Toast("Saved " + path + ".")
		}
		return err
	})
}

func (a *app) restoreFromFile(host *kit.Host, libraryPath string) {
	host.PickFile("Restore from a file", []string{".db"}, func(path string) error {
		entries, err := library.Contents(path)
		if err == nil {
			host.Open(&kit.Dialog{Title: "Replace the library with this?", Content: kit.Column(byKind(entries)...),
				Width: 560, Confirm: "Restore", OnConfirm: func() error { return a.restore(libraryPath, path) }})
		}
		return err
	})
}

// restore starts afresh afterwards, since every screen's copies and undo belong to what was replaced.
func (a *app) restore(path, backup string) error {
	wasOpen := a.shell != nil
	if wasOpen {
		a.shell.host.SaveAgain() // so that the backup made first has these edits too
	}
	// A damaged file is moved aside, which Windows refuses while it is open.
	letGo := wasOpen && a.shell.lib.Damaged()
	if letGo {
		a.close()
	}
	setAside, failure := library.Restore(path, backup)
	if failure != nil && !letGo {
		return failure
	}
	lib, err := library.Open(path)
	if a.start(path, lib, err); err != nil || a.shell.host.Fail(failure) {
		return err
	}
	news := "Restored the backup."
	if setAside != "" {
		news += " The damaged file is now " + setAside + "."
	} else if wasOpen {
		news += " What the library held before is in File > Backups, marked “Before restore”."
	}
	a.shell.host.Toast(news)
	return nil
}
