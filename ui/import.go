package ui

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/record"
	"guildhall/storage/exchange"
	"guildhall/ui/internal/board"
	"guildhall/ui/internal/kit"
)

func (s *shell) pickImport() {
	s.host.PickFiles("Import hero files, creature tables, maps or exports", exchange.Endings(),
		func(paths []string) error {
			s.importFiles(paths)
			return nil
		})
}

func (s *shell) importFiles(paths []string) {
	if len(paths) > 0 {
		s.previewImport(func(r *guild.Ruleset) *exchange.Plan { return exchange.Read(s.lib, r, "", paths...) })
	}
}

func (s *shell) importText(text string) {
	s.previewImport(func(r *guild.Ruleset) *exchange.Plan { return exchange.ReadText(s.lib, r, text) })
}

func (s *shell) importBackup(name, path string) {
	s.previewImport(func(*guild.Ruleset) *exchange.Plan { return exchange.ReadBackup(s.lib, name, path) })
}

// previewImport reads files in the background and shows what they would do.
func (s *shell) previewImport(read func(*guild.Ruleset) *exchange.Plan) {
	s.host.Window.Canvas().Unfocus() // a field that holds back its typing lets go of it now
	p := &importPreview{shell: s, rules: s.Rules(), again: func() { s.previewImport(read) }}
	kit.Work(s.host, "Reading", func(ctx context.Context, _ func(float64)) (entries []*exchange.Entry, err error) {
		if p.plan = read(p.rules); ctx.Err() == nil {
			entries, err = p.plan.Preview()
		}
		return entries, errors.Join(err, ctx.Err())
	}, func(entries []*exchange.Entry) { p.open(entries, "") })
}

// commit imports what was previewed. If that is out of date, it shows the preview afresh.
func (p *importPreview) commit() {
	stale := false
	kit.Work(p.host, "Importing", func(context.Context, func(float64)) ([]*exchange.Entry, error) {
		entries, err := p.plan.Commit()
		if stale = errors.Is(err, record.ErrConflict); stale {
			return p.plan.Preview()
		}
		return entries, err
	}, func(entries []*exchange.Entry) {
		if stale {
			p.open(entries, "The library changed meanwhile, so nothing was imported. This is how things stand now.")
			return
		}
		// An export may bring anything, so only a Hero, a row or a map is gone to.
		shown := func(e *exchange.Entry) bool {
			return e.Outcome.Writes() && (e.Hero != nil || e.Creature != nil || e.Map != nil)
		}
		if i := slices.IndexFunc(entries, shown); i >= 0 {
			section, _ := kindOf(entries[i].Kind)
			p.Go(section, entries[i].ID)
			if screen, onBoard := p.screens[section].(*board.Screen); onBoard {
				screen.ShowMap()
			}
		} else {
			p.refresh()
		}
		p.host.ToastUndo(fmt.Sprintf("Imported %s: %s.", p.name(), exchange.Summary(entries)), p.undo)
	})
}

func (p *importPreview) undo() {
	kit.Work(p.host, "Undoing", func(context.Context, func(float64)) (struct{}, error) {
		return struct{}{}, p.plan.Undo()
	}, func(struct{}) { p.refresh() })
}
