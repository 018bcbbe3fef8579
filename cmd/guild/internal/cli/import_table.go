package cli

import (
	"fmt"
	"path/filepath"
	"slices"

	"guildhall/core/guild/creature"
	"guildhall/core/record"
	"guildhall/storage/exchange/table"
	"guildhall/storage/library"
)

// tableIntake takes in creature tables. Each file meets the compendium as the files before it would leave it.
type tableIntake struct {
	*intake
	keepBoth bool

	known  []creature.Creature
	queued map[record.ID]*creature.Creature
}

func (in *tableIntake) read(path string) error {
	r, err := in.rules()
	if err != nil {
		return err
	}
	file, err := table.ReadFile(r, path)
	if err != nil {
		return err
	}
	if err := in.catchUp(); err != nil {
		return err
	}
	clash := creature.Update
	if in.keepBoth {
		clash = creature.KeepBoth
	}
	plan := file.Plan(in.known, clash)
	for _, note := range plan.Notes {
		in.note(path, "%s: %s", filepath.Base(path), note)
	}
	for _, c := range plan.Changes() {
		if earlier := in.queued[c.ID]; earlier != nil {
			*earlier = *c
		} else {
			in.docs = append(in.docs, c)
		}
	}
	line := imported{File: path, Name: filepath.Base(path), Outcome: plan.Summary(), Details: []string{}}
	for i := range plan.Rows {
		if row := &plan.Rows[i]; row.Before != nil {
			line.Details = append(line.Details, fmt.Sprintf("%s: %s (was %v, now %v)", row.Creature.Title(), row.Outcome, row.Before.Numbers(r), row.Creature.Numbers(r)))
		}
	}
	in.report = append(in.report, line)
	return nil
}

func (in *tableIntake) catchUp() (err error) {
	if in.queued == nil {
		in.queued = map[record.ID]*creature.Creature{}
		in.known, err = library.Creatures(in.lib).All()
		return err
	}
	var waiting []creature.Creature
	for _, doc := range in.docs {
		if c, ok := doc.(*creature.Creature); ok {
			// Only now does a new creature need an ID, and one without is quicker to save.
			if c.ID == "" {
				c.ID = library.NewID()
			}
			in.queued[c.ID], waiting = c, append(waiting, *c)
		}
	}
	in.known = append(slices.DeleteFunc(in.known, func(c creature.Creature) bool { return in.queued[c.ID] != nil }), waiting...)
	return nil
}
