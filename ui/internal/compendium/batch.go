package compendium

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/batch"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// chosen is the ticked creatures, or else the open one.
func (s *Screen) chosen() []record.ID {
	if len(s.listing.ticked) > 0 && s.listing.index != nil {
		return s.listing.tickedIDs()
	}
	return []record.ID{s.openID()}
}

func (s *Screen) shownIDs() (ids []record.ID) {
	for _, e := range s.listing.found {
		ids = append(ids, e.ID)
	}
	return ids
}

// runBatch does work on n creatures: at once if they are few, and otherwise behind a dialog.
func runBatch[T any](s *Screen, title string, n int, work func() (T, error), done func(T)) {
	if n > batch.Few {
		kit.Work(s.host, title, func(context.Context, func(float64)) (T, error) { return work() }, done)
	} else if result, err := work(); !s.host.Fail(err) {
		done(result)
	}
}

func (s *Screen) readThen(ids []record.ID, use func([]creature.Creature)) {
	read := func() ([]creature.Creature, error) { return batch.Read(s.deps.Creatures, ids) }
	runBatch(s, "Reading creatures", len(ids), read, use)
}

func (s *Screen) print() { s.readThen(s.chosen(), s.deps.Print) }

func (s *Screen) discard() {
	ids, what := s.chosen(), s.editor.Doc().Title()
	if len(s.listing.ticked) > 0 {
		what = countCreatures(len(ids))
	}
	kit.Discard(s.host, s.listing, what, ids, func() {
		if _, err := s.listing.Get(ids[0]); err == nil {
			s.open(ids[0])
		}
		s.changedElsewhere()
	})
}

func (s *Screen) askTag() {
	ids, remove := s.chosen(), false
	tags := kit.NewEntry("undead, chapter 2", nil)
	labels := map[bool]string{false: "Add these tags", true: "Remove these tags"}
	mode := kit.NewSegments([]bool{false, true}, func(remove bool) string { return labels[remove] }, false,
		func(picked bool) { remove = picked })
	s.host.Open(&kit.Dialog{Title: "Tag " + countCreatures(len(ids)), Confirm: "Apply", Focus: tags,
		Content: kit.Column(kit.Field("Tags, separated by commas", tags), mode),
		OnConfirm: func() error {
			list := creature.SplitList(tags.Text)
			if list == nil {
				return errors.New("type at least one tag")
			}
			tag := func() (batch.Tagged, error) { return batch.Tag(s.deps.Creatures, ids, list, remove) }
			runBatch(s, "Tagging", len(ids), tag, s.showTagged)
			return nil
		}})
}

func (s *Screen) showTagged(t batch.Tagged) {
	s.changedElsewhere()
	undo := func() (batch.Tagged, error) { return t, t.Undo() }
	s.host.ToastUndo("Changed the tags of "+countCreatures(t.Changed)+".", func() {
		runBatch(s, "Undoing", t.Changed, undo, func(batch.Tagged) { s.changedElsewhere() })
	})
}

func (s *Screen) askSend() {
	ids := s.chosen()
	if len(ids) > batch.MaxSent {
		s.host.Toast(fmt.Sprintf("Tick at most %d creatures to send to an encounter.", batch.MaxSent))
		return
	}
	all, err := batch.Read(s.deps.Creatures, ids)
	targets, listErr := s.deps.Encounters.Entries()
	if s.host.Fail(errors.Join(err, listErr)) {
		return
	}
	targets = append([]record.Entry{{Title: "A new encounter"}}, targets...)
	item := func(i int) kit.Item { return kit.Item{Title: targets[i].Title} }
	list := kit.NewList(false, func() int { return len(targets) }, item, nil)
	count := kit.NewStepper(1, 1, 99, nil)
	thenOpen := false
	d := &kit.Dialog{Title: "Send " + nameOrCount(all) + " to", Height: 440, Confirm: "Send", Focus: list,
		Content: kit.Border(nil, kit.Row(kit.Stretch(kit.Caption(howMany(all))), count), nil, nil, list),
		OnConfirm: func() error {
			to := targets[max(list.Selected(), 0)].ID
			sent, err := batch.Send(s.host.Rules(), s.deps.Encounters, to, all, count.Value())
			if err != nil {
				return err
			}
			s.lastSentTo = sent.To.ID
			if s.untick(); thenOpen {
				s.host.Go(kit.Encounters, sent.To.ID)
			} else {
				s.host.ToastUndo("Sent "+nameOrCount(all)+" to “"+sent.To.Title()+"”.", func() {
					s.host.Fail(sent.Undo())
					s.deps.Refresh()
				})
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
