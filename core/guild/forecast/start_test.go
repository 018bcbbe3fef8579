package forecast

import (
	"reflect"
	"strings"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/tactics"
)

var plain = Options{Tactics: tactics.Plain, Runs: 20_000}

func TestATrialStartsFromTheFightThatRunStarts(t *testing.T) {
	party := geared(generated(4, 3, 1), 2, 1)
	party.Heroes[0].Wounds, party.Heroes[1].EnergySpent, party.Heroes[2].TempHP = 5, 2, 4
	party.Campaign.Proxies = []campaign.Proxy{{Key: 1, Hero: party.Heroes[0].ID, Form: campaign.Drone, Complex: true}}
	party.Campaign.SetProxyHP(1, 7)
	e := party.against(foes(2, giant), goblinMinions(4))
	e.Advanced, e.Party[3].Absent, e.Groups[0].Hidden = true, true, true

	run, opening, err := fight.Begin(book, e, party.Heroes, party.Campaign, 1)
	if err != nil {
		t.Fatal(err)
	}
	trial := must(party.Plan(Options{}, e)).sample(0).Fights[0]
	if !reflect.DeepEqual(trial.Start.Fighters, opening.State.Fighters) || !reflect.DeepEqual(*trial.Fight, run.Fight) {
		t.Errorf("a trial starts with\n%+v\nand Run with\n%+v", trial.Start.Fighters, opening.State.Fighters)
	}
}

func TestTheHurtFightAsTheyAreUnlessTakenAsRested(t *testing.T) {
	hurt, hurtPawn := duelist, duelistPawn
	hurt.Wounds, hurtPawn.hp = 9, 3
	party := partyOf(book, hurt, squire)
	e := party.against(foes(1, giant))
	e.Party[1].Absent = true

	r := must(party.Forecast(t.Context(), plain, e))
	near(t, "hurt", r.Win, solve(false, hurtPawn, giantPawn)[0])
	if got := r.HurtText(); got != "These odds are for a party that is hurt or tired: Brakka (3 of 12 HP)." {
		t.Error(got)
	}
	rested := plain
	rested.Rested = true
	r = must(party.Forecast(t.Context(), rested, e))
	if near(t, "rested", r.Win, 0.5587); !strings.Contains(r.HurtText(), "as if rested") {
		t.Error(r.HurtText())
	}

	party.Heroes[0].Wounds = 12
	if r = must(party.Forecast(t.Context(), plain, e)); r.Wipe.Value() != 1 || r.AnyDown.Value() != 1 {
		t.Errorf("at 0 HP she is wiped out %v of the time", r.Wipe)
	}
}

func TestAdvancedInitiativeHasTheHeroesActTogether(t *testing.T) {
	party := partyOf(book, duelist, squire)
	e := party.against(foes(3, goblin))
	e.Advanced = true
	plan := must(party.Plan(Options{}, e))
	for trial := range 20 {
		if all := plan.sample(trial).Fights[0].End.Fighters; all[0].Initiative != all[1].Initiative {
			t.Fatalf("the Heroes act on %d and %d", all[0].Initiative, all[1].Initiative)
		}
	}
}

func TestEachFightOfAChainHasItsOwnParty(t *testing.T) {
	party := partyOf(book, duelist, squire)
	first, second := party.against(foes(1, giant)), party.against(foes(1, goblin))
	first.Party[1].Absent, second.Party[0].Absent = true, true
	r := must(party.Forecast(t.Context(), plain, first, second))
	near(t, "both", r.Win, 0.5587*solve(false, squirePawn, goblinPawn)[0])
	if near(t, "the first", r.Encounters[0].Wipe, 1-0.5587); len(r.Heroes) != 2 {
		t.Errorf("%d Heroes are reported", len(r.Heroes))
	}
}

func TestTemporaryHPIsSpentOnceInAChain(t *testing.T) {
	padded := duelist
	padded.TempHP = 30
	party := partyOf(book, padded)
	e := party.against(foes(1, "Ogre +20/5/40 1"))
	fights := must(party.Plan(plain, e, e)).sample(0).Fights
	engine := must(combat.Resume(fights[1].Fight, &fights[1].Start))
	for _, c := range fights[1].Commands {
		if c.Kind == combat.Set {
			must(engine.Apply(c))
		}
	}
	if left, now := fights[0].End.Fighters[0].TempHP, engine.Fighter(1).TempHP; left == 30 || now != left {
		t.Errorf("the first fight leaves %d, and the second starts with %d", left, now)
	}
}

func TestAChanceFromFewTrialsClaimsNoMoreThanTheyShow(t *testing.T) {
	for c, want := range map[Chance]string{{0, 200}: "<0.5%", {200, 200}: ">99.5%", {0, 30}: "<3.4%"} {
		if c.String() != want {
			t.Errorf("%d in %d reads %v, want %s", c.Times, c.Of, c, want)
		}
	}
}

func TestR38AProxyAttacksBesideItsHeroOnlyUnderControlProxy(t *testing.T) {
	pilot := duelist.Clone()
	pilot.SetLevel(book, 2)
	attackers := func(party Party) (hero, proxy int) {
		drone := campaign.Proxy{Key: 1, Hero: party.Heroes[0].ID, Form: campaign.Drone, Complex: true}
		party.Campaign = &campaign.Campaign{Proxies: []campaign.Proxy{drone}}
		plan := must(party.Plan(Options{}, party.against(foes(1, "Dummy -20/5/150 1"))))
		for _, c := range plan.sample(0).Fights[0].Commands {
			hero += count(c.Kind == combat.Attack && c.Actor == 1)
			proxy += count(c.Kind == combat.Attack && c.Actor == 3)
		}
		return hero, proxy
	}
	if hero, proxy := attackers(partyOf(book, pilot)); hero == 0 || proxy > 0 {
		t.Errorf("she is the better fighter, and makes %d attacks to the drone's %d", hero, proxy)
	}
	if hero, proxy := attackers(giving(partyOf(book, pilot), combat.ControlProxy)); hero == 0 || proxy == 0 {
		t.Errorf("with the Talent she makes %d attacks, and the drone %d", hero, proxy)
	}
}
