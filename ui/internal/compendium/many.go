package compendium

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// chosen is the ticked creatures, or else the open one.
func (s *Screen) chosen() []record.ID {
	if len(s.model.ticked) > 0 && s.model.index != nil {
		return s.model.tickedIDs()
	}
	return []record.ID{s.openID()}
}

func (s *Screen) shownIDs() (ids []record.ID) {
	for _, e := range s.model.found {
		ids = append(ids, e.ID)
	}
	return ids
}

// job does work on so many creatures: at once if they are few, and otherwise behind a dialog.
func job[T any](s *Screen, title string, n int, work func() (T, error), done func(T)) {
	if n > few {
		kit.Work(s.host, title, func(context.Context, func(float64)) (T, error) { return work() }, done)
	} else if result, err := work(); !s.host.Fail(err) {
		done(result)
	}
}

func (s *Screen) with(ids []record.ID, use func([]creature.Creature)) {
	job(s, "Reading creatures", len(ids), func() ([]creature.Creature, error) { return fetch(s.deps.Creatures, ids) }, use)
}

func (s *Screen) print() { s.with(s.chosen(), s.deps.Print) }

func (s *Screen) discard() {
	ids, what := s.chosen(), s.editor.Doc().Title()
	if len(s.model.ticked) > 0 {
		what = wording.Count(len(ids), "creature", "creatures")
	}
	kit.Discard(s.host, s.model, what, ids, func() {
		if _, err := s.model.Get(ids[0]); err == nil {
			s.open(ids[0])
		}
		s.changedElsewhere()
	})
}

// change is a write of many creatures, and what takes it back.
type change struct {
	before, after []*creature.Creature
}

func (s *Screen) announce(news string, c change) {
	s.changedElsewhere()
	s.host.ToastUndo(news, func() {
		job(s, "Undoing", len(c.before), func() (struct{}, error) {
			for i, was := range c.before {
				was.Header = c.after[i].Header
			}
			return struct{}{}, s.deps.Creatures.Put(c.before...)
		}, func(struct{}) { s.changedElsewhere() })
	})
}

func (s *Screen) askTag() {
	ids, remove := s.chosen(), false
	tags := kit.NewEntry("undead, chapter 2", nil)
	mode := kit.NewSegments([]bool{false, true}, func(remove bool) string {
		if remove {
			return "Remove these tags"
		}
		return "Add these tags"
	}, false, func(picked bool) { remove = picked })
	s.host.Open(&kit.Dialog{Title: "Tag " + wording.Count(len(ids), "creature", "creatures"), Confirm: "Apply", Focus: tags,
		Content: kit.Column(kit.Field("Tags, separated by commas", tags), mode),
		OnConfirm: func() error {
			list := creature.SplitList(tags.Text)
			if list == nil {
				return errors.New("type at least one tag")
			}
			job(s, "Tagging", len(ids), func() (change, error) { return retag(s.deps.Creatures, ids, list, remove) }, func(c change) {
				s.announce("Changed the tags of "+wording.Count(len(c.after), "creature", "creatures")+".", c)
			})
			return nil
		}})
}

func retag(shelf record.Shelf[creature.Creature], ids []record.ID, tags []string, remove bool) (done change, err error) {
	all, err := fetch(shelf, ids)
	if err != nil {
		return done, err
	}
	for i := range all {
		c := all[i].Clone()
		if remove {
			c.Untag(tags...)
		} else if c.Tag(tags...); len(c.Tags) > creature.MaxEntries {
			return done, fmt.Errorf("no tags were changed: %s would have more than %d", c.Title(), creature.MaxEntries)
		}
		if len(c.Tags) != len(all[i].Tags) {
			done.before, done.after = append(done.before, &all[i]), append(done.after, &c)
		}
	}
	return done, shelf.Put(done.after...)
}

// An encounter of more kinds of creature than this is a slip of the ticks.
const mostSent = 50

func (s *Screen) askSend() {
	ids := s.chosen()
	if len(ids) > mostSent {
		s.host.Toast(fmt.Sprintf("Tick at most %d creatures to send to an encounter.", mostSent))
		return
	}
	all, err := fetch(s.deps.Creatures, ids)
	targets, listErr := s.deps.Encounters()
	if s.host.Fail(errors.Join(err, listErr)) {
		return
	}
	targets = append([]record.Entry{{Title: "A new encounter"}}, targets...)
	list := kit.NewList(false, func() int { return len(targets) }, func(i int) kit.Item { return kit.Item{Title: targets[i].Title} }, nil)
	count := kit.NewStepper(1, 1, 99, nil)
	thenOpen := false
	d := &kit.Dialog{Title: "Send " + naming(all) + " to", Height: 440, Confirm: "Send", Focus: list,
		Content: kit.Border(nil, kit.Row(kit.Stretch(kit.Caption(howMany(all))), count), nil, nil, list),
		OnConfirm: func() error {
			sent, err := s.deps.Send(targets[max(list.Selected(), 0)].ID, all, count.Value())
			if err != nil {
				return err
			}
			s.lastSentTo = sent.ID
			if s.untick(); thenOpen {
				s.host.Go(kit.Encounters, sent.ID)
			} else {
				s.host.ToastUndo("Sent "+naming(all)+" to “"+sent.Title+"”.", func() { s.host.Fail(sent.Undo()) })
			}
			return nil
		}}
	d.Extra = []fyne.CanvasObject{kit.NewButton("Send and open", nil, func() { thenOpen = true; d.Submit() })}
	s.host.Open(d)
	list.Set(max(slices.IndexFunc(targets, func(e record.Entry) bool { return e.ID == s.lastSentTo }), 0))
}

func howMany(all []creature.Creature) string {
	text := "How many"
	if len(all) > 1 {
		text += " of each"
	}
	if slices.ContainsFunc(all, func(c creature.Creature) bool { return c.Class == guild.KindMinion }) {
		text += " (of minions, how many groups)"
	}
	return text
}
