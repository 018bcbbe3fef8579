package ui

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
	"guildhall/storage/library"
	"guildhall/storage/safefile"
	"guildhall/ui/internal/kit"
)

// exportArchive writes documents and all that they link to, or with none given, the whole library.
func (s *shell) exportArchive(name string, roots ...record.ID) {
	s.host.PickTarget("Export: "+name, safefile.Name(name, ".json"), func(path string) error {
		if err := s.lib.CheckTarget(path); err != nil {
			return err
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
	return s.previewArchive(filepath.Base(path), a, "")
}

func (s *shell) previewArchive(name string, a *archive.Archive, warning string) error {
	seen, err := s.lib.Revision()
	if err != nil {
		return err
	}
	arrivals, err := s.lib.Preview(a)
	if err != nil {
		return fmt.Errorf("cannot import %s: %w", name, err)
	}
	in := library.Import{Archives: []*archive.Archive{a}, Seen: &seen}
	cards := arrivalCards(arrivals, &in.Replace)
	content := kit.Column(cards...)
	d := &kit.Dialog{Title: "Import " + name, Width: 620, Content: content}
	if len(cards) == 0 {
		content.Add(kit.Body("The library already has everything in this file."))
		s.host.Open(d)
		return nil
	}
	if warning != "" {
		content.Objects = slices.Insert(content.Objects, 0, kit.Callout(kit.Brass, kit.Body(warning)))
	}
	d.Confirm, d.OnConfirm = "Import", func() error {
		err := s.lib.Import(in)
		if errors.Is(err, record.ErrConflict) {
			d.Close()
			s.host.Fail(s.previewArchive(name, a, "The library changed meanwhile, so nothing was imported. This is how the file compares with it now."))
			return nil
		}
		if err == nil {
			s.refresh()
			s.host.Toast("Imported " + name + ". There is a backup from just before.")
		}
		return err
	}
	s.host.Open(d)
	return nil
}

// arrivalCards shows what an import would change. It is empty if that is nothing.
func arrivalCards(arrivals []library.Arrival, replace *bool) (cards []fyne.CanvasObject) {
	groups := map[library.Standing][]record.Entry{}
	for _, arrival := range arrivals {
		groups[arrival.Standing] = append(groups[arrival.Standing], arrival.Entry)
	}
	add := func(standing library.Standing, title string, more ...fyne.CanvasObject) {
		if entries := groups[standing]; len(entries) > 0 {
			cards = append(cards, kit.Card(title, append(byKind(entries), more...)...))
		}
	}
	add(library.Different, "Here already, but different",
		kit.NewCheck("Take the file's versions, and move mine to the trash", false, func(on bool) { *replace = on }))
	add(library.New, "To be added")
	add(library.Deleted, "Deleted from the bestiary there, so going to the trash here")
	if same := len(groups[library.Same]); same > 0 && len(cards) > 0 {
		cards = append(cards, kit.Caption(fmt.Sprintf("The library already has %d of its records, which will not be added twice.", same)))
	}
	return cards
}
