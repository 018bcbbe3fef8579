package ui

import (
	"cmp"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
)

func (s *shell) showTrash() {
	var all, shown []library.Trashed
	status, problem := kit.Caption(""), kit.Problem()
	list := kit.NewList(true, func() int { return len(shown) }, func(i int) kit.Item {
		_, k := kindOf(shown[i].Kind)
		return kit.Item{Title: shown[i].Title, Detail: "Deleted " + when(shown[i].At), Aside: kit.Capital(k.one)}
	}, nil)
	filter := func(query string) {
		shown = nil
		for _, t := range all {
			if record.Matches(t.Title+" "+string(t.Kind), query) {
				shown = append(shown, t)
			}
		}
		status.Set("What you restore takes its old place again, in parties, missions and encounters.")
		if len(all) == 0 {
			status.Set("The trash is empty. Whatever you delete waits here until you empty it.")
		}
		list.Refresh()
		list.Set(0)
	}
	search := kit.NewEntry("Search the trash", filter)
	search.OnKey = list.Steer
	reload := func() {
		var err error
		all, err = s.lib.Trash()
		s.host.Fail(err)
		filter(search.Text)
	}
	restore := func(companions bool) error {
		if list.Selected() < 0 {
			return errors.New("there is nothing here to restore")
		}
		return s.undelete(shown[list.Selected()], all, companions)
	}
	d := &kit.Dialog{Title: "Trash", Width: 680, Height: 540, Focus: search, Confirm: "Restore", Dismiss: "Close",
		Content:   kit.Border(kit.Column(search, status), problem, nil, nil, list),
		OnConfirm: func() error { return restore(false) }}
	d.Extra = []fyne.CanvasObject{
		kit.NewButton("Empty the trash", theme.DeleteIcon(), func() {
			if len(all) == 0 {
				return
			}
			err := s.lib.EmptyTrash()
			if problem.SetError(err); err == nil {
				reload()
				status.Set("Emptied the trash. The newest backup still holds what was in it.")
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
	s.Go(section, chosen.ID)
	s.host.Toast("Restored " + chosen.Title + ".")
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
		what += " and " + kit.Count(len(unreadable)-1, "other record", "other records")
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
