package heroes

import (
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// arrive saves Heroes made or changed outside the editor, has the new ones join the party, and shows the first.
func (s *Screen) arrive(heroes []*hero.Hero) error {
	if err := s.deps.Heroes.Put(heroes...); err != nil {
		return err
	}
	var ids []record.ID
	for _, h := range heroes {
		if s.roster.get(h.ID) == nil {
			ids = append(ids, h.ID)
		}
	}
	s.host.Fail(s.deps.Enlist(ids...))
	s.Show(heroes[0].ID)
	return nil
}

// changeAll changes several Heroes in one step, which its notice can undo.
func (s *Screen) changeAll(ids []record.ID, done string, change func(*hero.Hero)) error {
	var before []hero.Hero
	var after []*hero.Hero
	for _, id := range ids {
		h, err := s.deps.Heroes.Get(id)
		if err != nil {
			return err
		}
		before, after = append(before, h.Clone()), append(after, &h)
		change(&h)
	}
	if err := s.deps.Heroes.Put(after...); err != nil {
		return err
	}
	for i := range before {
		before[i].Header = after[i].Header
	}
	s.reload()
	s.host.ToastUndo(done, func() { s.sendAway(nil, before) })
	return nil
}

// sendAway undoes an arrival: the added go to the trash, and the updated go back to how they were.
// Each earlier version carries the header of the one that it is to replace.
func (s *Screen) sendAway(added []*hero.Hero, before []hero.Hero) {
	var ids []record.ID
	for _, h := range added {
		ids = append(ids, h.ID)
	}
	earlier := make([]*hero.Hero, len(before))
	for i := range before {
		earlier[i] = &before[i]
	}
	s.host.Fail(s.deps.Heroes.Delete(ids...))
	s.host.Fail(s.deps.Heroes.Put(earlier...))
	s.reload()
}
