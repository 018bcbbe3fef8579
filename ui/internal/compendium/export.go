package compendium

import (
	"path/filepath"
	"slices"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/batch"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
)

// exported is the ticked creatures, or else all that the list shows.
func (s *Screen) exported() []record.ID {
	if len(s.listing.ticked) > 0 {
		return s.chosen()
	}
	return s.shownIDs()
}

func (s *Screen) exportPack() {
	untouched := func(id record.ID) bool { return s.listing.index.Get(id).Origin == bestiary.Untouched }
	ids := slices.DeleteFunc(s.exported(), untouched)
	if len(ids) == 0 {
		s.host.Toast("These are all the bestiary's, which every copy of Guildhall has.")
		return
	}
	s.deps.ExportPack(ids)
}

func (s *Screen) askExport() {
	ids, r := s.exported(), s.host.Rules()
	what := countCreatures(len(ids))
	s.readThen(ids, func(all []creature.Creature) {
		s.host.PickTarget("Export "+what, "creatures.csv", func(path string) error {
			write := func() (string, error) {
				return "Exported " + what + " to " + filepath.Base(path) + ".", s.deps.WriteTable(r, path, all)
			}
			if len(all) > batch.Few {
				runBatch(s, "Exporting", len(all), write, s.host.Toast)
				return nil
			}
			news, err := write()
			if err == nil {
				s.host.Toast(news)
			}
			return err
		})
	})
}
