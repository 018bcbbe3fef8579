package ui

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/storage/library"
	"guildhall/storage/safefile"
	"guildhall/ui/internal/kit"
)

var _ kit.FileGuard = (*shell)(nil)

// CheckTarget implements kit.FileGuard.
func (s *shell) CheckTarget(path string) (occupied bool, err error) {
	return safefile.KindNamed(path).CanReplace(path)
}

// PrepareOverwrite implements kit.FileGuard.
func (s *shell) PrepareOverwrite(path string) error {
	_, err := s.lib.PrepareOverwrite(path, safefile.KindNamed(path))
	return err
}

// IsLibrary implements kit.FileGuard.
func (s *shell) IsLibrary(path string) bool { return s.lib.IsAt(path) }

// trashRow is a deleted record or a replaced file. Companions are the records that were deleted along with one.
type trashRow struct {
	kit.Item
	at      time.Time
	restore func(companions bool) error
}

// trashRows lists the trash, newest first, and counts the records in it.
func (s *shell) trashRows() (rows []trashRow, records int) {
	trash, err := s.lib.Trash()
	s.host.Fail(err)
	for _, t := range trash {
		_, k := kindOf(t.Kind)
		item := kit.Item{Title: t.Title, Detail: "Deleted " + when(t.At), Aside: wording.Capital(k.one)}
		if t.Replaced() {
			item.Detail = "An earlier version, replaced " + when(t.At)
		}
		restore := func(companions bool) error { return s.undelete(t, trash, companions) }
		rows = append(rows, trashRow{item, t.At, restore})
	}
	for _, f := range s.lib.ReplacedFiles() {
		item := kit.Item{Title: filepath.Base(f.Origin), Aside: "File",
			Detail: "Replaced " + when(f.At) + ", in " + filepath.Dir(f.Origin)}
		rows = append(rows, trashRow{item, f.At, func(bool) error {
			err := s.lib.PutBack(f)
			if err == nil {
				s.host.Toast("Restored " + f.Origin + ". Any file that was in its place is in the trash.")
			}
			return err
		}})
	}
	slices.SortStableFunc(rows, func(a, b trashRow) int { return b.at.Compare(a.at) })
	return rows, len(trash)
}

func (s *shell) showTrash() {
	var all, shown []trashRow
	var records int
	status, problem := kit.Caption(""), kit.Problem()
	list := kit.NewList(true, func() int { return len(shown) }, func(i int) kit.Item { return shown[i].Item }, nil)
	filter := func(query string) {
		shown = slices.DeleteFunc(slices.Clone(all), func(r trashRow) bool {
			return !record.Matches(r.Title+" "+r.Aside, query)
		})
		status.Set("What you restore takes its old place again, in parties, missions, encounters or folders.")
		if len(all) == 0 {
			status.Set("The trash is empty. Whatever you delete or replace waits here.")
		}
		list.Refresh()
		list.Set(0)
	}
	search := kit.NewEntry("Search the trash", filter)
	search.OnKey = list.Steer
	reload := func() {
		all, records = s.trashRows()
		filter(search.Text)
	}
	restore := func(companions bool) error {
		if list.Selected() < 0 {
			return errors.New("there is nothing here to restore")
		}
		return shown[list.Selected()].restore(companions)
	}
	d := &kit.Dialog{Title: "Trash", Width: 680, Height: 540, Focus: search, Confirm: "Restore", Dismiss: "Close",
		Content:   kit.Border(kit.Column(search, status), problem, nil, nil, list),
		OnConfirm: func() error { return restore(false) }}
	d.Extra = []fyne.CanvasObject{
		kit.NewButton("Empty the trash", theme.DeleteIcon(), func() {
			news := ""
			if records > 0 {
				err := s.lib.EmptyTrash()
				if problem.SetError(err); err != nil {
					return
				}
				reload()
				news = "Emptied the trash. The newest backup still holds what was in it. "
			}
			if len(all) > 0 {
				news += fmt.Sprintf("No backup holds replaced files, so they stay until there are %d, or %s.",
					library.MaxReplacedFiles, safefile.Size(library.MaxReplacedBytes))
			}
			if news != "" {
				status.Set(news)
			}
		}),
		kit.NewButton("Restore all deleted with it", nil, func() {
			err := restore(true)
			if problem.SetError(err); err == nil {
				d.Close()
			}
		}),
	}
	s.host.Open(d)
	reload()
}

func (s *shell) undelete(chosen library.Trashed, trash []library.Trashed, companions bool) error {
	ids := []record.ID{chosen.ID}
	for _, t := range trash {
		if companions && t.At.Equal(chosen.At) && t.ID != chosen.ID {
			ids = append(ids, t.ID)
		}
	}
	if err := s.lib.Undelete(ids...); err != nil {
		return err
	}
	section, _ := kindOf(chosen.Kind)
	s.Go(section, chosen.RestoredID())
	news := "Restored " + chosen.Title + "."
	if chosen.Replaced() {
		news += " The version that it replaces is in the trash."
	}
	s.host.Toast(news)
	return nil
}

// reportUnreadable tells of records that were passed over, once for each that is new.
func (s *shell) reportUnreadable() {
	unreadable := s.lib.Unreadable()
	news := len(unreadable) > s.reported
	if s.reported = len(unreadable); !news {
		return
	}
	_, k := kindOf(unreadable[0].Kind)
	what := fmt.Sprintf("the %s “%s”", cmp.Or(k.one, "record"), unreadable[0].Title)
	if len(unreadable) > 1 {
		what += " and " + wording.Count(len(unreadable)-1, "other record", "other records")
	}
	discard := func() {
		var ids []record.ID
		for _, e := range unreadable {
			ids = append(ids, e.ID)
		}
		if !s.host.Fail(s.lib.Delete(ids...)) {
			s.reported = 0
			s.host.Toast("Moved to the trash. You can now take a good copy from a backup, in File > Backups.")
		}
	}
	s.host.Fail(fmt.Errorf("%s could not be read. A backup may hold a good copy", what),
		kit.Remedy{Label: "Backups", Run: s.showBackups}, kit.Remedy{Label: "Trash it", Run: discard})
}
