package ui

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
	"guildhall/storage/library"
	"guildhall/storage/safefile"
	"guildhall/ui/internal/kit"
)

// exportArchive writes documents and all that they link to, or with none given, the whole library.
func (s *shell) exportArchive(name string, roots ...record.ID) {
	s.host.PickTarget("Export: "+name, safefile.Name(name, ".json"), func(path string) error {
		if s.lib.IsAt(path) {
			return errors.New("that file is the library itself")
		}
		kit.Work(s.host, "Exporting", func(ctx context.Context, progress func(float64)) (library.Holdings, error) {
			a, err := s.lib.Export(roots...)
			if err = errors.Join(err, ctx.Err()); err != nil {
				return nil, err
			}
			progress(0.5)
			return a.Counts(), a.WriteFile(path)
		}, func(held library.Holdings) {
			s.host.Toast(fmt.Sprintf("Exported %s to %s.", describe(held), path))
			s.reportUnreadable()
		})
		return nil
	})
}

func (s *shell) exportCampaign() {
	c, err := s.lib.Campaign()
	if err == nil && c.ID == "" {
		err = errors.New("this campaign is still empty, so there is nothing to export")
	}
	if !s.host.Fail(err) {
		s.exportArchive(c.Name, c.ID)
	}
}

func (s *shell) pickImport() {
	endings := []string{".json"}
	for _, opener := range s.fileOpeners() {
		for _, ending := range opener.endings {
			endings = append(endings, filepath.Ext(ending))
		}
	}
	s.host.PickFile("Import a hero file, a creature table or a Guildhall export", endings, func(path string) error {
		s.app.openFiles([]string{path})
		return nil
	})
}

// importArchive shows what an export would add, and adds it on the GM's word.
func (s *shell) importArchive(path string) error {
	a, err := archive.ReadFile(path)
	if err != nil {
		return err
	}
	arrivals, err := s.lib.Preview(a)
	if err != nil {
		return fmt.Errorf("cannot import %s: %w", path, err)
	}
	groups := map[library.Standing][]record.Entry{}
	for _, arrival := range arrivals {
		groups[arrival.Standing] = append(groups[arrival.Standing], arrival.Entry)
	}
	in := library.Import{Archives: []*archive.Archive{a}}
	content := kit.Column()
	if fresh := groups[library.New]; len(fresh) > 0 {
		content.Add(kit.Card("To be added", byKind(fresh)...))
	}
	if different := groups[library.Different]; len(different) > 0 {
		content.Add(kit.Card("Here already, but different", append(byKind(different),
			kit.NewCheck("Take the file's versions, and move mine to the trash", false, func(on bool) { in.Replace = on }))...))
	}
	d := &kit.Dialog{Title: "Import " + filepath.Base(path), Width: 620, Content: content}
	if len(content.Objects) == 0 {
		content.Add(kit.Body("The library already has everything in this file."))
	} else {
		d.Confirm, d.OnConfirm = "Import", func() error {
			if err := s.lib.Import(in); err != nil {
				return err
			}
			s.refresh()
			s.host.Toast("Imported " + filepath.Base(path) + ". There is a backup from just before.")
			return nil
		}
	}
	if same := len(groups[library.Same]); same > 0 && d.Confirm != "" {
		content.Add(kit.Caption(fmt.Sprintf("The library already has %d of its records, which will not be added twice.", same)))
	}
	s.host.Open(d)
	return nil
}
