package multi_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "guildhall/core/multi" //nolint:revive // so that the tests read like the rulebook
	"guildhall/core/session"
	"guildhall/storage/library"
)

// scene is a scenario in which Ada, who came with 7 experience, has lost 10 Body and earned 2.
type scene struct {
	*testing.T
	*Session
	lib Shelves
}

func newScene(t *testing.T) *scene {
	lib, err := library.Open(filepath.Join(t.TempDir(), "library.db"))
	s := &scene{T: t}
	s.ok(err)
	t.Cleanup(func() { lib.Close() })
	s.lib = lib.Multi()
	ada := Character{Name: "Ada", Pools: Pools{Pool: start, Max: start}, Experience: 7}
	ada.ID = "ada"
	s.ok(s.lib.Characters.Put(&ada))
	cast := []Participant{ada.Participant(), person("Thug")}
	id, err := s.lib.Begin("", BookRules(), Opening{Opener: Creator, Cast: cast})
	s.ok(err)
	s.Session, err = s.lib.Resume(id)
	s.ok(err)
	s.ok(errors.Join(s.Play(Command{Verb: SetPool, Stat: Body, N: 30}), s.Play(Command{Verb: SetExperience, N: 2})))
	return s
}

func (s *scene) ok(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *scene) edit(change func(*Character)) {
	c, err := s.lib.Characters.Get("ada")
	change(&c)
	s.ok(errors.Join(err, s.lib.Characters.Put(&c)))
}

func (s *scene) has(body, experience int) {
	s.Helper()
	if c, err := s.lib.Characters.Get("ada"); err != nil || c.Pool[Body] != body || c.Experience != experience {
		s.Errorf("Ada is %+v, not at %d Body and %d experience (%v)", c, body, experience, err)
	}
}

func (s *scene) move(move func() ([]string, error), leftAlone ...string) {
	s.Helper()
	if left, err := move(); err != nil || !slices.Equal(left, leftAlone) {
		s.Errorf("left alone: %v, not %v (%v)", left, leftAlone, err)
	}
}

func TestEndingLeavesAloneACharacterWhoHasChangedSince(t *testing.T) {
	for body, change := range map[int]func(*Character){
		40: func(c *Character) { _, _ = c.Sleep(BookRules()) },
		25: func(c *Character) { c.Pool[Body] = 25 },
		41: func(c *Character) { c.SetMax(Body, 41) },
	} {
		s := newScene(t)
		s.edit(change)
		s.ok(s.SaveResults())
		s.has(body, 7)
		if strings.Contains(s.Transcript(), "Saved to") {
			t.Errorf("the log says:\n%s", s.Transcript())
		}
		s.move(s.Undo)
		s.Overrule(session.Key{ID: "ada"}, true)
		s.ok(s.SaveResults())
		s.has(body-10, 9)
		s.move(s.Undo)
		s.has(body, 7)
	}
}

func TestExperienceThatWasSpentIsNeitherOwedNorGivenTwice(t *testing.T) {
	s := newScene(t)
	s.ok(s.SaveResults())
	s.has(30, 9)
	s.edit(func(c *Character) { c.Pool, c.Experience = start, 1 })
	s.move(s.Undo, "Ada")
	s.move(s.Redo)
	s.move(s.Undo, "Ada")
	s.ok(s.Play(Command{Verb: Pass}))
	for range 2 {
		s.ok(s.SaveResults())
		s.has(40, 1)
		s.move(s.Undo, "Ada")
	}
}

func TestAVersion1ScenarioKeptNoReceipt(t *testing.T) {
	s := newScene(t)
	s.ok(s.SaveResults())
	forget := func() {
		doc := s.Scenario
		doc.Receipt = session.Receipt[SheetValues]{}
		s.ok(s.lib.Scenarios.Put(&doc))
		resumed, err := s.lib.Resume(doc.ID)
		s.ok(err)
		s.Session = resumed
	}
	forget()
	s.move(s.Undo)
	s.has(40, 7)
	forget()
	s.move(s.Redo)
	s.has(30, 9)
	if !s.Scenario.Ended || s.Play(Command{Verb: Pass}) == nil {
		t.Error("the scenario has not ended")
	}
}
