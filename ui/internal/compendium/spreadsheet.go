package compendium

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/compendium/internal/card"
	"guildhall/ui/internal/kit"
)

// exported is the ticked creatures, or else all that the list shows.
func (s *Screen) exported() []record.ID {
	if len(s.model.ticked) > 0 {
		return s.chosen()
	}
	return s.shownIDs()
}

func (s *Screen) exportPack() {
	ids := slices.DeleteFunc(s.exported(), func(id record.ID) bool { return s.model.index.Get(id).Origin == bestiary.Untouched })
	if len(ids) == 0 {
		s.host.Toast("These are all the bestiary's, which every copy of Guildhall has.")
		return
	}
	s.deps.ExportPack(ids)
}

func (s *Screen) askExport() {
	ids, r := s.exported(), s.host.Rules()
	what := wording.Count(len(ids), "creature", "creatures")
	s.with(ids, func(all []creature.Creature) {
		s.host.PickTarget("Export "+what, "creatures.csv", func(path string) error {
			write := func() (string, error) {
				return "Exported " + what + " to " + filepath.Base(path) + ".", s.deps.WriteTable(r, path, all)
			}
			if len(all) > few {
				job(s, "Exporting", len(all), write, s.host.Toast)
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

// Card draws a creature's stat card.
func Card(host *kit.Host, r *guild.Ruleset, c *creature.Creature) fyne.CanvasObject {
	return card.New(host, r, c)
}
