package fight_test

import (
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/tabledice"
	"guildhall/core/record"
)

func (r *rig) start(s *fight.Session, initiative ...int) {
	r.Helper()
	r.ok(s.Play(combat.Command{Kind: combat.Start, Dice: initiative}))
}

func TestStartSavesAFightOfTheCampaignsParty(t *testing.T) {
	r := newRig(t)
	r.editStory(func(c *campaign.Campaign) { c.Party = []record.ID{bo} })
	e := encounter.Encounter{Header: record.Header{ID: "ambush"}}
	e.Add(book, new(must(creature.Parse(book, "Goblin +3/14/8"))), 1)
	s := must(r.Open(must(r.Start(&e, r.story(), 1))))
	ogre := encounter.NewGroup(book, new(must(creature.Parse(book, "Ogre +6/12/30"))), 1)
	ogre.Creature.Unique = new(true)
	r.ok(s.Play(must(s.JoinGroup(&ogre))))
	_, err := s.JoinGroup(&ogre)
	r.want("a second unique ogre is refused", err != nil, true)
	r.want("the toughest foe", s.Record.ToughestFoe().Name, "Ogre")
	var names []string
	for _, id := range slices.Collect(s.IDs) {
		names = append(names, s.Name(id))
	}
	r.want("those in the fight", names, "[Bo Goblin Ogre]")
	r.want("where it came from", []any{s.Record.Encounter, s.Record.Night}, "[ambush 1]")
	r.want("those who could join", len(must(s.Latecomers())), 1)
	r.edit(ada, func(h *hero.Hero) { h.Dead = true })
	r.want("with Ada dead", len(must(s.Latecomers())), 0)
}

func TestOneKeyHoldsATurnOrBreaksInWithIt(t *testing.T) {
	r := newRig(t)
	s := r.run(ada, bo)
	r.start(s, 20, 15, 1)
	a, b, goblin := who(s, "Ada"), who(s, "Bo"), who(s, "Goblin")
	hold := func(id combat.ID) combat.Command { return combat.Command{Kind: combat.Hold, Actor: id} }
	breakIn := combat.Command{Kind: combat.Interrupt, Actor: a}
	r.want("with no turn held", s.HoldOrInterrupt(a, goblin), hold(a))
	r.ok(s.Play(hold(a)))
	r.want("on another Hero's turn", s.HoldOrInterrupt(b, goblin), hold(b))
	r.want("with the holder selected", s.HoldOrInterrupt(b, a), breakIn)
	r.want("on a foe's turn", s.HoldOrInterrupt(goblin, b), breakIn)
}

func TestOnlyThoseWhoThrowRealDiceAreAsked(t *testing.T) {
	r := newRig(t)
	s := r.run(ada, bo)
	for throwers, want := range map[tabledice.Throwers]string{
		tabledice.Nobody: "[]", tabledice.Heroes: "[Ada Bo]", tabledice.Everyone: "[Ada Bo Goblin]",
	} {
		var asked []string
		for _, request := range must(s.Asker(combat.Command{Kind: combat.Start}, throwers).All()) {
			asked = append(asked, request.Who)
		}
		r.want("initiative with real dice for "+string(throwers), asked, want)
	}
}

func TestATypedAmountIsANumberOrDiceAndNeverNegative(t *testing.T) {
	for text, want := range map[string]int{"12": 12, "0": 0, "1d4-9": 0} {
		got, sum, err := fight.RollAmount(text, 1)
		if err != nil || got != want || (sum != "") != strings.Contains(text, "d") {
			t.Errorf("%s gave %d, %q, %v", text, got, sum, err)
		}
	}
	for _, text := range []string{"-3", "lots"} {
		if _, _, err := fight.RollAmount(text, 1); err == nil {
			t.Errorf("%s was taken", text)
		}
	}
}

func TestAnAreaKillsTheMinionsThatItCatchesAndTheTranscriptSumsUp(t *testing.T) {
	r := newRig(t)
	e := encounter.Encounter{Groups: encounter.Minions(book, new(must(creature.Parse(book, "Rat +1/10/2"))), 4)}
	s := r.runEncounter(&e, ada)
	caught := slices.Collect(s.IDs)
	r.want("all caught", s.MinionLosses(caught, 0), "[Kills all 4 in Rat minions]")
	r.want("three caught", s.MinionLosses(caught, 3), "[Kills 3 of the 4 in Rat minions]")
	r.hurt(s, "Ada", 3)
	if text := s.Transcript(); !strings.Contains(text, "Ada: 7 of 10 left. Dealt 0, took 3.") {
		t.Error(text)
	}
}

func TestTheNeighbourHoldsAGrappleAndAThreatResponseIsAccepted(t *testing.T) {
	r := newRig(t)
	e := encounter.Encounter{Map: grid.Blank()}
	e.Add(book, new(must(creature.Parse(book, "Goblin +3/14/8"))), 2)
	e.Groups[0].At = []grid.Cell{{X: 5, Y: 5}, {X: 15, Y: 5}}
	e.Party = []encounter.Member{{Hero: ada, At: &grid.Cell{X: 4, Y: 5}}}
	s := r.runEncounter(&e, ada)
	r.start(s, 1, 20, 10)
	a, near, far := who(s, "Ada"), who(s, "Goblin 1"), who(s, "Goblin 2")
	r.want("who holds Ada", []combat.ID{s.LikelyHolder(near, a), s.LikelyHolder(far, a)}, []combat.ID{near, 0})
	r.ok(s.Play(combat.Command{Kind: combat.Move, Actor: near, At: &grid.Cell{X: 9, Y: 5}}))
	r.want("a question is pending", s.Pending(), true)
	yes := s.Prompt(far).Answers[0].Command
	r.want("the selected goblin takes the blow meant for the other", yes.Target == far, false)
	yes.Dice = []int{19, 2}
	r.ok(s.Play(yes))
	r.want("the leaving goblin is hurt", s.Fighter(near).HP < 8, true)
}
