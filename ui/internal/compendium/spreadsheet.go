package compendium

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// exported is the ticked creatures, or else all that the list shows.
func (s *Screen) exported() []record.ID {
	if len(s.model.ticked) > 0 {
		return s.chosen()
	}
	return s.shownIDs()
}

const packEnding = ".json"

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
	what := kit.Count(len(ids), "creature", "creatures")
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

func (s *Screen) askImport() {
	s.host.PickFile("Import a creature table or a pack", append(slices.Clip(s.deps.TableEndings), packEnding), func(path string) error {
		if strings.EqualFold(filepath.Ext(path), packEnding) {
			return s.deps.ImportPack(path)
		}
		s.Import(path)
		return nil
	})
}

// reading is a file's import under the first choice, or why there is none.
type reading struct {
	plan  func(creature.Clash) creature.Import
	first creature.Import
	err   error
}

// Import previews each table in turn, and imports those that the GM accepts.
func (s *Screen) Import(paths ...string) {
	if len(paths) == 0 {
		return
	}
	r, name, next := s.host.Rules(), filepath.Base(paths[0]), func() { s.Import(paths[1:]...) }
	kit.Work(s.host, "Reading "+name, func(ctx context.Context, _ func(float64)) (file reading, _ error) {
		if file.plan, file.err = s.deps.ReadTable(r, paths[0]); file.err == nil {
			file.first = file.plan(creature.Update)
		}
		return file, ctx.Err()
	}, func(file reading) {
		if file.err == nil {
			s.preview(r, name, file, next)
			return
		}
		mistakes := kit.Column()
		for line := range strings.Lines(file.err.Error()) {
			mistakes.Add(kit.Body(kit.Capital(strings.TrimSpace(line)) + ".").Toned(kit.Bad))
		}
		s.host.Open(&kit.Dialog{Title: "Nothing was imported", Width: 600, Confirm: "Try again", Dismiss: "Close",
			Content:   kit.Column(mistakes, kit.Caption("Mend the file in your spreadsheet, save it, and try again. "+columnsHint)),
			OnConfirm: func() error { s.Import(paths...); return nil }})
	})
}

const columnsHint = "A table needs the columns name, attack, defense and hp, and may have damage, kind, tags, the six stats, talents and notes."

var clashLabels = map[creature.Clash]string{creature.Update: "Take the file's", creature.KeepMine: "Keep mine", creature.KeepBoth: "Keep both"}

func (s *Screen) preview(r *guild.Ruleset, name string, file reading, next func()) {
	plan := file.first
	summary := kit.Body(foretold(&plan)).Bold()
	list := kit.NewList(true, func() int { return len(plan.Rows) }, func(i int) kit.Item { return previewItem(r, &plan.Rows[i]) }, nil)
	head := kit.Column(summary)
	for i := range plan.Rows {
		if plan.Rows[i].Before == nil {
			continue
		}
		head.Add(kit.Field("Where a creature of the same name differs",
			kit.NewSegments([]creature.Clash{creature.Update, creature.KeepMine, creature.KeepBoth}, func(c creature.Clash) string { return clashLabels[c] },
				creature.Update, func(clash creature.Clash) {
					plan = file.plan(clash)
					summary.Set(foretold(&plan))
					list.Refresh()
				})))
		break
	}
	if len(plan.Notes) > 0 {
		notes := container.NewVScroll(kit.Column(kit.Caption(strings.Join(plan.Notes, "\n")).Toned(kit.Ink)))
		head.Add(kit.Callout(kit.Warn, kit.AtLeast(0, 17*float32(min(len(plan.Notes)+1, 5)), notes)))
	}
	s.host.Open(&kit.Dialog{Title: "Import " + name, Width: 640, Height: 580, Confirm: "Import", Focus: list,
		Content:   kit.Border(kit.InsetXY(0, kit.Tight, head), nil, nil, nil, list),
		OnConfirm: func() error { s.accept(&plan, next); return nil }})
}

func foretold(plan *creature.Import) string {
	return "If you import this file: " + plan.Summary() + "."
}

func previewItem(r *guild.Ruleset, row *creature.Imported) kit.Item {
	n := row.Creature.Numbers(r)
	detail := fmt.Sprintf("Row %d · %v · %v · %s · %s", row.Row, n, n.Damage, row.Creature.Class.Label(), tierLabel(n.Tier))
	if row.Before != nil {
		was := row.Before.Numbers(r)
		detail += fmt.Sprintf("   (now: %v · %v)", was, was.Damage)
	}
	return kit.Item{Title: row.Creature.Title(), Detail: detail, Aside: kit.Capital(string(row.Outcome))}
}

func (s *Screen) accept(plan *creature.Import, next func()) {
	changes := plan.Changes()
	if len(changes) == 0 {
		s.host.Toast("There was nothing new to import.")
		next()
		return
	}
	kit.Work(s.host, "Importing", func(ctx context.Context, progress func(float64)) (done change, _ error) {
		if err := s.deps.BackUp(); err != nil {
			return done, err
		}
		if progress(0.3); ctx.Err() != nil {
			return done, ctx.Err()
		}
		if err := s.deps.Creatures.Put(changes...); err != nil {
			return done, err
		}
		for i := range plan.Rows {
			switch row := &plan.Rows[i]; row.Outcome {
			case creature.Added:
				done.added = append(done.added, row.Creature.ID)
			case creature.Updated, creature.Replaced:
				done.before, done.after = append(done.before, row.Before), append(done.after, &row.Creature)
			}
		}
		return done, nil
	}, func(done change) {
		s.untick()
		s.side.clearFilters()
		s.open(changes[0].ID)
		s.announce("Imported: "+plan.Summary()+".", done)
		next()
	})
}
