package board

import (
	"context"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// row is an encounter or a fight in the list.
type row struct {
	kit.Item
	id    record.ID
	stage stage
}

// stage orders the list.
type stage uint8

const (
	running stage = iota
	prepared
	finished
)

func encounterRow(e *encounter.Encounter) row {
	return row{kit.Item{Title: e.Title(), Detail: e.Summary()}, e.ID, prepared}
}

func fightRow(f *fight.Record) row {
	r := row{kit.Item{Title: f.Title(), Detail: f.Progress(), Aside: "In play"}, f.ID, running}
	if f.Settled() {
		r.Aside, r.stage = "", finished
	}
	return r
}

// listing is the rows of one kind of document, which are read again only when it has changed.
type listing[T any] struct {
	from     record.Shelf[T]
	describe func(*T) row
	rows     []row // nil until they are read
	stamp    int64
}

func (l *listing[T]) catchUp() error {
	stamp, err := l.from.Stamp()
	if err != nil || l.rows != nil && stamp == l.stamp {
		return err
	}
	all, err := l.from.All()
	if err != nil {
		return err
	}
	l.stamp, l.rows = stamp, make([]row, len(all))
	for i := range all {
		l.rows[i] = l.describe(&all[i])
	}
	return nil
}

// readAhead catches up in the background. An error is left for the screen to meet when it is shown.
func (l *listing[T]) readAhead(h *kit.Host) {
	ahead := listing[T]{from: l.from, describe: l.describe}
	kit.Start(h, &kit.Latest{}, func(context.Context) (*listing[T], error) { return &ahead, ahead.catchUp() }, func(read *listing[T], err error) {
		if err == nil && l.rows == nil {
			*l = *read
		}
	})
}
