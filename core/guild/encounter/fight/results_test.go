package fight_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/core/session"
	"guildhall/storage/library"
)

// rig is a library with a campaign, and Ada and Bo, who are level 0 with 10 HP.
type rig struct {
	*testing.T
	fight.Store
	lib *library.Library
}

const ada, bo, story record.ID = "ada", "bo", "story"

func newRig(t *testing.T) *rig {
	lib := must(library.Open(filepath.Join(t.TempDir(), "library.db")))
	t.Cleanup(func() { lib.Close() })
	r := &rig{t, fight.Store{
		Fights: library.ShelfOf[fight.Record](lib), Heroes: library.ShelfOf[hero.Hero](lib),
		Journal:   library.JournalOf[combat.Command, combat.Event, combat.State](lib),
		Creatures: library.Creatures(lib),
		Campaigns: library.ShelfOf[campaign.Campaign](lib), Rules: func() *guild.Ruleset { return book },
	}, lib}
	r.ok(lib.Save(&campaign.Campaign{Header: record.Header{ID: story}},
		&hero.Hero{Header: record.Header{ID: ada}, Name: "Ada", XP: 9},
		&hero.Hero{Header: record.Header{ID: bo}, Name: "Bo", XP: 9}))
	return r
}

func (r *rig) ok(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) want(what string, got, want any) {
	r.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		r.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (r *rig) hero(id record.ID) *hero.Hero { return new(must(r.Heroes.Get(id))) }
func (r *rig) hp(id record.ID) int          { return r.hero(id).Sheet(book).HP }
func (r *rig) story() *campaign.Campaign    { return new(must(r.Campaigns.Get(story))) }

func (r *rig) edit(id record.ID, change func(*hero.Hero)) {
	h := r.hero(id)
	change(h)
	r.ok(r.Heroes.Put(h))
}

func (r *rig) editStory(change func(*campaign.Campaign)) {
	c := r.story()
	change(c)
	r.ok(r.Campaigns.Put(c))
}

// run begins a fight of the Heroes against a goblin.
func (r *rig) run(ids ...record.ID) *fight.Session {
	var e encounter.Encounter
	e.Add(book, new(must(creature.Parse(book, "Goblin +3/14/8"))), 1)
	return r.runEncounter(&e, ids...)
}

func (r *rig) runEncounter(e *encounter.Encounter, ids ...record.ID) *fight.Session {
	var heroes []hero.Hero
	for _, id := range ids {
		heroes = append(heroes, *r.hero(id))
	}
	e.AddHeroes(heroes...)
	f, opening, err := fight.Begin(book, e, heroes, r.story(), 1)
	r.ok(err)
	must(r.Journal.Begin(f, opening))
	return must(r.Open(f.ID))
}

func who(s *fight.Session, name string) combat.ID {
	for id := range s.IDs {
		if s.Name(id) == name {
			return id
		}
	}
	panic(name + " is not in the fight")
}

func (r *rig) hurt(s *fight.Session, name string, amount int) {
	r.Helper()
	r.ok(s.Play(combat.Command{Kind: combat.Damage, Target: who(s, name), Amount: amount}))
}

func preview(s *fight.Session) string {
	var lines []string
	for _, r := range must(s.Results()) {
		line := fmt.Sprint(r.Name, " ", r.Changes)
		if r.LeftAlone {
			line += fmt.Sprint(" left alone ", r.Since)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

func TestAHeroWhoHasChangedSinceIsLeftAlone(t *testing.T) {
	for since, change := range map[string]func(*hero.Hero){
		"Slept":              (*hero.Hero).Sleep, // though there was nothing to heal
		"Dead no → yes":      func(h *hero.Hero) { h.Dead = true },
		"HP 10 → 8":          func(h *hero.Hero) { h.Wounds = 2 },
		"Temporary HP 0 → 3": func(h *hero.Hero) { h.TempHP = 3 },
		"Level 0 → 2":        func(h *hero.Hero) { h.XP = 20 },
	} {
		r := newRig(t)
		s := r.run(ada, bo)
		r.hurt(s, "Ada", 10)
		r.hurt(s, "Bo", 4)
		r.edit(ada, change)
		r.edit(bo, func(h *hero.Hero) { h.Notes = "Notes are no part of the results." })
		before := r.hero(ada)

		s = must(s.Reopen())
		if got := preview(s); !strings.HasSuffix(got, "left alone ["+since+"]; Bo [HP 10 → 6]") {
			t.Errorf("the preview after %q is %s", since, got)
		}
		r.ok(s.SaveResults())
		r.want("Ada after "+since, r.hero(ada), before)
		r.want("Bo's HP", r.hp(bo), 6)
		r.want("left alone by undo", must(s.Undo()), []string{})
		r.want("left alone by redo", must(s.Redo()), []string{})
		r.want("Ada after undo and redo", r.hero(ada), before)
		r.want("the trash", len(must(r.lib.Trash())), 0)
	}
}

func TestOverrulingSavesTheResultsAndPutsTheOldVersionInTheTrash(t *testing.T) {
	r := newRig(t)
	s := r.run(ada, bo)
	r.hurt(s, "Ada", 7)
	r.hurt(s, "Bo", 1)
	r.edit(ada, func(h *hero.Hero) { h.Dead = true })
	s.Overrule(session.Key{ID: ada}, true)
	r.want("the preview", preview(s), "Ada [HP 10 → 3 Dead yes → no]; Bo [HP 10 → 9]")
	r.ok(s.SaveResults())
	r.want("Ada", []any{r.hp(ada), r.hero(ada).Dead}, []any{3, false})
	if trash := must(r.lib.Trash()); len(trash) != 1 || trash[0].RestoredID() != ada {
		t.Errorf("the trash holds %v", trash)
	}
	if err := s.Play(combat.Command{Kind: combat.Start}); !errors.Is(err, session.ErrSaved) {
		t.Errorf("playing on after saving: %v", err)
	}
	must(must(s.Reopen()).Undo())
	r.want("after undo", []any{r.hp(ada), r.hero(ada).Dead, r.hp(bo)}, []any{10, true, 10})
}

func TestUndoAndRedoLeaveAloneAHeroWhoHasChangedSince(t *testing.T) {
	r := newRig(t)
	s := r.run(ada, bo)
	r.hurt(s, "Ada", 7)
	r.hurt(s, "Bo", 4)
	r.ok(s.SaveResults())
	r.edit(ada, func(h *hero.Hero) { h.Wounds = 0 }) // healed by hand to just how she began
	r.want("left alone by undo", must(s.Undo()), []string{"Ada"})
	r.want("HP after undo", []int{r.hp(ada), r.hp(bo)}, []int{10, 10})
	r.want("the preview", preview(s),
		"Ada [HP 10 → 3] left alone [Kept the results that were saved before]; Bo [HP 10 → 6]")

	r.edit(bo, func(h *hero.Hero) { h.Wounds = 1 })
	s = must(s.Reopen())
	r.want("left alone by redo", must(s.Redo()), []string{"Bo"})
	r.want("HP after redo", []int{r.hp(ada), r.hp(bo)}, []int{10, 9})
}

func TestOfTwoUnfinishedFightsTheSecondLeavesTheHeroAndTheirThingsAlone(t *testing.T) {
	r := newRig(t)
	r.editStory(func(c *campaign.Campaign) {
		c.Ledger = append(c.Ledger, campaign.Entry{Item: campaign.Patch, Hero: ada, Count: 3})
		c.Proxies = []campaign.Proxy{{Key: 7, Hero: ada, Name: "Wasp", Form: campaign.Drone, Complex: true}}
	})
	things := func() []int {
		return []int{r.hp(ada), r.story().Carrying(ada, campaign.Patch), r.story().ProxyHP(book, 7)}
	}
	first, second := r.run(ada), r.run(ada)
	for s, damage := range map[*fight.Session]int{first: 9, second: 10} {
		r.hurt(s, "Ada", damage)
		r.hurt(s, "Wasp", damage)
		// Before initiative a patch heals its maximum, 8.
		r.ok(s.Play(combat.Command{Kind: combat.UsePatches, Actor: 1, Target: 1, Amount: 1, Forced: true}))
	}
	r.ok(first.SaveResults())
	r.want("after the first", things(), []int{9, 2, 11})
	r.ok(second.SaveResults())
	r.want("after the second", things(), []int{9, 2, 11})

	must(second.Undo())
	for _, result := range must(second.Results()) {
		second.Overrule(result.Key, true)
	}
	r.ok(second.SaveResults())
	r.want("after overruling", things(), []int{8, 1, 10})
	r.want("left alone by undoing the first", must(first.Undo()), []string{"Ada", "Ada's gear", "Wasp"})
	must(second.Undo())
	must(first.Redo())
	must(first.Undo())
	r.want("after undoing both in order", things(), []int{10, 3, 20})
}

func TestALatecomerIsComparedWithHowTheyArrived(t *testing.T) {
	r := newRig(t)
	s := r.run(ada)
	r.hurt(s, "Ada", 1)
	r.ok(s.Play(must(s.JoinHero(r.hero(bo)))))
	must(s.Undo())
	r.edit(bo, func(h *hero.Hero) { h.Sleep(); h.Wounds = 2 })
	r.ok(s.Play(must(s.JoinHero(r.hero(bo)))))
	r.hurt(s, "Bo", 2)
	r.hurt(s, "Bo", 3)
	s = must(s.Reopen())
	r.want("the preview", preview(s), "Ada [HP 10 → 9]; Bo [HP 8 → 3]")
	r.edit(bo, (*hero.Hero).Sleep)
	r.ok(s.SaveResults())
	r.want("HP", []int{r.hp(ada), r.hp(bo)}, []int{9, 10})
}

func TestAVersion1SettlementIsUndoneAndRedone(t *testing.T) {
	r := newRig(t)
	r.editStory(func(c *campaign.Campaign) {
		c.Proxies = []campaign.Proxy{{Key: 7, Hero: ada, Name: "Wasp", Form: campaign.Drone, Complex: true}}
	})
	s := r.run(ada)
	r.hurt(s, "Ada", 6)
	r.hurt(s, "Wasp", 5)
	r.ok(s.SaveResults())
	settle := func(stored string) {
		f := must(r.Fights.Get(s.Record.ID))
		f.Results = campaign.Results{}
		r.ok(json.Unmarshal([]byte(`{"settlement":`+stored+`}`), &f))
		r.ok(r.Fights.Put(&f))
		s = must(s.Reopen())
	}
	// Version 1 wrote over the 2 wounds that Ada had by then, and kept no record of proxies.
	settle(`{"step":3,"changes":[{"hero":"ada","before":{"wounds":2},"after":{"wounds":6}}]}`)
	must(s.Undo())
	r.want("after undo", []int{r.hp(ada), r.story().ProxyHP(book, 7)}, []int{8, 20})
	settle(`{"step":3,"undone":true}`)
	r.want("left alone by redo", must(s.Redo()), []string{"Ada"})
	r.want("after redo", []int{r.hp(ada), r.story().ProxyHP(book, 7)}, []int{8, 15})
}

func TestAStepThatCannotBeSavedIsNotMade(t *testing.T) {
	r := newRig(t)
	s := r.run(ada)
	r.hurt(s, "Ada", 2)
	r.hurt(must(s.Reopen()), "Ada", 1)
	for _, err := range []error{s.Play(combat.Command{Kind: combat.Start}), s.SaveResults()} {
		if !errors.Is(err, record.ErrConflict) {
			t.Errorf("a second window played over the first: %v", err)
		}
	}
	r.want("the fight", []any{s.State().Phase, s.Record.Progress(), s.UpToDate(), r.hp(ada)},
		[]any{combat.Preparing, "Before initiative", false, 10})
}

func TestAnUpdateShowsWhatChangesAndKeepsTheTuningAndTheGMsChanges(t *testing.T) {
	r := newRig(t)
	troll := must(creature.Parse(book, "Troll +3/14/30"))
	r.ok(r.Creatures.Put(&troll))
	var e encounter.Encounter
	e.Groups = []encounter.Group{encounter.NewGroup(book, &troll, 1), encounter.NewGroup(book, &troll, 1)}
	e.Groups[1].Creature.Defense = 17
	s := r.runEncounter(&e)
	for id := range s.IDs {
		r.ok(s.Play(combat.Command{Kind: combat.Set, Target: id, Field: combat.FieldMaxHP, Amount: 35}))
		r.ok(s.Play(combat.Command{Kind: combat.Damage, Target: id, Amount: 4}))
	}
	troll.HP, troll.Defense = 40, 15
	r.ok(r.Creatures.Put(&troll))

	s = must(s.Reopen())
	wants := map[combat.ID]string{1: "[Defense 14 → 15 Max HP 30 → 40 Slots 1 → 2]", 2: "[Max HP 30 → 40]"}
	for id, want := range wants {
		block, changes, err := s.Latest(id)
		r.ok(err)
		r.want("the changes", changes, want)
		r.ok(s.Play(s.Refresh(id, block)))
		r.want("HP and its maximum", []int{s.Fighter(id).HP, s.Fighter(id).MaxHP}, []int{41, 45})
		_, changes, _ = s.Latest(id)
		r.want("the changes once updated", len(changes), 0)
	}
}
