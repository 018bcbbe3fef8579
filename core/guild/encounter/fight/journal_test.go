package fight_test

import (
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
)

func (r *rig) recap() string { return strings.Join(must(r.lib.Recap(1, false)).Lines(), " ") }

func TestSavingTheResultsWritesTheJournal(t *testing.T) {
	r := newRig(t)
	e := encounter.Encounter{Name: "SECRET ambush", Notes: "SECRET", Tactics: "SECRET"}
	e.Add(book, new(must(creature.Parse(book, "Wolf +3/14/8"))), 2)
	e.Add(book, new(must(creature.Parse(book, "SECRET watcher +3/14/8"))), 1)
	e.Groups[1].Hidden = true
	s := r.runEncounter(&e, ada, bo)
	r.ok(s.Play(combat.Command{Kind: combat.Start}))
	r.hurt(s, "Ada", 10)
	for _, foe := range []string{"Wolf 1", "Wolf 2", "SECRET watcher"} {
		r.hurt(s, foe, 8)
	}
	r.ok(s.Play(combat.Command{Kind: combat.Finish}))
	r.want("the recap before saving", r.recap(), "")
	r.ok(s.SaveResults())
	const told = "The party fought 2 Wolves, and won. Ada went down, but lived."
	r.want("the recap", r.recap(), told)
	must(s.Undo())
	r.want("the recap after undo", r.recap(), "")
	must(s.Redo())
	r.want("the recap after redo", r.recap(), told)
}

func TestABadReputationMakesTheFoesOfOneFightActLast(t *testing.T) {
	r := newRig(t)
	r.editStory(func(c *campaign.Campaign) {
		r.ok(c.Buy(book, campaign.Buyer{Allow: true}, campaign.Order{Item: campaign.BadReputation}))
	})
	foeIsFirst := func(save bool) bool {
		s := r.run(ada, bo)
		r.ok(s.Play(combat.Command{Kind: combat.Start, Dice: []int{1, 1, 20}}))
		first := s.State().Order[0] == who(s, "Goblin")
		if save {
			r.ok(s.Play(combat.Command{Kind: combat.Finish}))
			r.ok(s.SaveResults())
		}
		return first
	}
	r.want("the foe is first in a fight that is abandoned", foeIsFirst(false), false)
	r.want("the foe is first in the fight that is played", foeIsFirst(true), false)
	r.want("the foe is first in the fight after", foeIsFirst(false), true)
}

func TestATalentUsedBeforeAFightIsAtWorkInThatFightAlone(t *testing.T) {
	r := newRig(t)
	r.edit(ada, func(h *hero.Hero) { h.Talents = []hero.Talent{{ID: "ablative-armor"}} })
	armor, _ := book.Talent("ablative-armor")
	r.editStory(func(c *campaign.Campaign) {
		use := campaign.TalentUse{User: r.hero(ada), Talent: armor, Force: 1, On: []*hero.Hero{r.hero(bo)}}
		r.ok(c.UseTalent(book, use, true))
	})
	for _, armored := range []bool{true, false} {
		s := r.run(ada, bo)
		r.want("Bo is armored", s.Fighter(who(s, "Bo")).Using(guild.Armors), armored)
		r.ok(s.Play(combat.Command{Kind: combat.Start}))
		r.ok(s.Play(combat.Command{Kind: combat.Finish}))
		r.ok(s.SaveResults())
	}
}
