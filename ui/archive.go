package ui

import (
	"context"
	"errors"
	"fmt"

	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/storage/safefile"
	"guildhall/ui/internal/kit"
)

// exportArchive writes documents and all that they link to, or with none given, the whole library.
func (s *shell) exportArchive(name string, roots ...record.ID) {
	s.host.PickTarget("Export: "+name, safefile.Name(name, ".json"), func(path string) error {
		kit.Work(s.host, "Exporting", func(ctx context.Context, progress func(float64)) (library.Counts, error) {
			a, err := s.lib.Export(roots...)
			if err = errors.Join(err, ctx.Err()); err != nil {
				return nil, err
			}
			progress(0.5)
			return a.Counts(), a.WriteFile(path)
		}, func(held library.Counts) {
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
