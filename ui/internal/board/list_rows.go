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
	id      record.ID
	section section
}

// section is a part of the list. They come in this order.
type section uint8

const (
	running section = iota
	prepared
	finished
)

func encounterRow(e *encounter.Encounter) row {
	r := row{id: e.ID, section: prepared}
	r.Title, r.Detail = e.Title(), e.Summary()
	if foe := e.ToughestFoe(); foe != nil {
		r.Picture, r.Face = foe.Picture, foe.FaceInUse()
	}
	return r
}

func fightRow(f *fight.Record) row {
	r := row{id: f.ID, section: finished}
	if r.Title, r.Detail = f.Title(), f.Progress(); !f.Settled() {
		r.Aside, r.section = "In play", running
	}
	if foe := f.ToughestFoe(); foe != nil {
		r.Picture, r.Face = foe.Picture, foe.Face
	}
	return r
}

// rowCache is the rows of one kind of document, which are read again only when it has changed.
type rowCache[T any] struct {
	from     record.Shelf[T]
	describe func(*T) row
	rows     []row // nil until they are read
	stamp    int64
}

func (l *rowCache[T]) refresh() error {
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

// readAhead refreshes in the background. An error is left for the screen to meet when it is shown.
func (l *rowCache[T]) readAhead(h *kit.Host) {
	ahead := rowCache[T]{from: l.from, describe: l.describe}
	read := func(context.Context) (*rowCache[T], error) { return &ahead, ahead.refresh() }
	kit.Start(h, &kit.Latest{}, read, func(fresh *rowCache[T], err error) {
		if err == nil && l.rows == nil {
			*l = *fresh
		}
	})
}
