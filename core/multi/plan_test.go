package multi_test

import (
	"testing"

	. "guildhall/core/multi" //nolint:revive // so that the tests read like the rulebook
)

func TestThePlanSuggestsSomeoneWorthHitting(t *testing.T) {
	s, down, rival := newScene(t), person("Down"), person("Rival")
	down.Antagonist, down.Pool[Body], rival.Antagonist = true, 0, true
	s.ok(s.Play(Command{Verb: Join, Joiners: []Participant{down, rival}}))
	if a, err := s.Plan().Ready(); err != nil || s.State().NameOf(a.Target) != "Rival" {
		t.Errorf("suggested %+v, %v", a, err)
	}
}

func TestAnUndoneActionIsThePlanAgain(t *testing.T) {
	s := newScene(t)
	s.Plan().Effort.SetBoost(Brains, 3)
	s.Plan().Typed[Acting] = "4,5"
	a, err := s.Plan().Ready()
	s.ok(err)
	s.ok(s.Play(Command{Verb: Act, Action: a}))
	// The Thug forfeits for resisting, so Ada is up again: with the same dice, but no boosts and no faces.
	if p := s.Plan(); p.Effort.Dice != body|brains || p.Effort.Boost != (Points{}) || p.Typed[Acting] != "" {
		t.Errorf("the next plan is %+v", p)
	}
	_, err = s.Undo()
	if p := s.Plan(); err != nil || p.Effort.Boost[Brains] != 3 || p.Typed[Acting] != "4 5" {
		t.Errorf("after undo the plan is %+v, %v", p, err)
	}
}

func TestAnOverrideLogsOnlyWhatDiffers(t *testing.T) {
	s := newScene(t)
	before := len(s.Session.Log())
	s.ok(s.Override(0, Points{30, 12, 40}, 2, true))
	if ada := s.State().Cast[0]; len(s.Session.Log()) != before+2 || ada.Pool != (Points{30, 12, 40}) || !ada.Forfeits {
		t.Errorf("%d steps left %+v", len(s.Session.Log())-before, ada)
	}
}

func TestOnlyThoseWhoCouldActAndAreAbsentMayJoin(t *testing.T) {
	s := newScene(t)
	rested := Pools{Pool: start, Max: start}
	s.ok(
		s.lib.PutCharacters([]Character{{Name: "Draft", Draft: true}, {Name: "Finished"}, {Name: "Bo", Pools: rested}}))
	all, err := s.lib.AllCharacters()
	if got := s.State().Candidates(all); err != nil || len(got) != 1 || got[0].Name != "Bo" {
		t.Errorf("offered %+v, %v", got, err)
	}
}

func TestEveryoneSleepsAndUndoSparesLaterEdits(t *testing.T) {
	s := newScene(t)
	s.ok(s.lib.PutCharacters([]Character{{Name: "Draft", Draft: true}}))
	slept, undo, err := s.lib.SleepAll(BookRules())
	s.edit(func(c *Character) { c.Notes = "Written since" })
	if err != nil || slept != 1 || undo() == nil {
		t.Errorf("%d slept, %v, or undo wrote over an edit", slept, err)
	}
}

func TestADraftIsSharedEvenlyUntilThePlayerSharesIt(t *testing.T) {
	c := Character{Draft: true}
	roll := func(o Origin) Points {
		c.ChangeDraft(BookRules(), nil, func(c *Character) { c.Origin = o })
		return c.Max
	}
	if roll(Origin{4, 5, 6}) != (Points{40, 40, 40}) || roll(Origin{6, 6, 6}) != (Points{72, 72, 72}) {
		t.Errorf("shared as %v", c.Max)
	}
	if c.Max[Body] = 80; roll(Origin{4, 5, 6}) != (Points{80, 72, 72}) {
		t.Errorf("the player's shares became %v", c.Max)
	}
}

func TestAScenarioWithNobodyInItIsRefused(t *testing.T) {
	s := newScene(t)
	step, doc := *s.Step(), Scenario{Name: "Edited by hand"}
	step.State.Cast, step.State.Order = nil, nil
	_, err := s.lib.Journal.Begin(&doc, step)
	s.ok(err)
	_, err = s.lib.Resume(doc.ID)
	wantError(t, err, "nobody is in it")
}
