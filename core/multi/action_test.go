package multi_test

import (
	"errors"
	"slices"
	"testing"

	. "guildhall/core/multi" //nolint:revive // so that the tests read like the rulebook
)

func TestM2GearAndGroupsAddToRollsOfTheirStat(t *testing.T) {
	c := Character{
		Name: "Ada", Pools: Pools{Pool: start, Max: start},
		Gear: []Perk{{Name: "Rope"}, {Name: "Crowbar", Stat: Body, Bonus: 2},
			{Name: "Almanac", Stat: Brains, Bonus: 5}},
		Groups: []Perk{{Name: "Dockers", Stat: Body, Bonus: 1}},
	}
	s, _, _ := Open(proseScoring, Opening{Opener: Creator, Cast: []Participant{c.Participant()}})
	g := &game{State: s, t: t}
	g.act(Action{Effort: rolls(DiceOf(Body, Spirit), 3, 5), Against: Rating, Rating: 7})
	g.wantLog("8 ÷ 2 = 4, + 2 Crowbar + 1 Dockers = 7", "7 against 7")
	g.act(Action{Effort: Effort{Dice: body, Faces: []int{3}, Without: []int{0}, Modifier: -2}, Against: Rating})
	g.wantLog("[3] + 1 Dockers − 2 from the Creator = 2")
}

func TestM3BothWaysToScore(t *testing.T) {
	for _, c := range []struct {
		rules  Rules
		effort Effort
		want   string
	}{
		{BookRules(), boosted(rolls(allThree, 4, 5, 6), Points{Spirit: 10}), "15 against 1"},
		{proseScoring, boosted(rolls(allThree, 4, 5, 6), Points{Spirit: 10}), "(15 + 10 boost) ÷ 3 = 8 (1/3 over)"},
		{BookRules(), boosted(rolls(body, 2), Points{Body: 7}), "9 against 1"},
		{proseScoring, boosted(rolls(body, 2), Points{Body: 7}), "9 against 1"},
	} {
		g := open(t, c.rules, Body, "Ada")
		g.act(Action{Effort: c.effort, Against: Rating, Rating: 1})
		g.wantLog(c.want)
	}
}

func TestM4MeetingSucceeds(t *testing.T) {
	g := open(t, BookRules(), Body, "Ada", "Bo")
	g.act(Action{Effort: rolls(body, 4), Against: Rating, Rating: 4})
	g.pass()
	g.act(Action{Effort: boosted(rolls(brains, 6), Points{Brains: 34}), Against: TheirStat, Target: 1, Stat: Spirit})
	g.pass()
	g.act(strike(rolls(body, 3), rolls(body, 3)))
	g.wantLog("4 against 4: it succeeds", "40 against 40: it succeeds", "3 against 3: it succeeds")
}

func TestM5DamageAfterAFailedResistance(t *testing.T) {
	byMargin := house(func(r *Rules) { r.Damage = Margin })
	for rules, damage := range map[Rules]int{BookRules(): 6, byMargin: 4} {
		g := open(t, rules, Body, "Ada", "Bo")
		g.act(strike(rolls(body, 6), rolls(body, 2)))
		g.wantChange(1, Points{Body: -damage})
	}
	g := open(t, byMargin, Body, "Ada", "Bo")
	g.act(Action{Effort: rolls(body, 6), Against: Unresisted, Target: 1, Harms: true, Wound: Spirit})
	g.wantChange(1, Points{Spirit: -6})
}

func TestM6FantasticActionsNeedThreeDice(t *testing.T) {
	for _, c := range []struct {
		effort     Effort
		change     Points
		up, logged string
	}{
		{rolls(allThree, 1, 1, 1), Points{}, "Bo", "1-1-1, a Fantastic Action"},
		{rolls(allThree, 3, 3, 3), Points{-1, -1, -1}, "Ada", "3-3-3, a Fantastic Action"},
		{rolls(allThree, 6, 6, 6), Points{-2, -2, -2}, "Bo", "6 against 3: it fails on the 6-6-6"},
		{rolls(allThree, 2, 2, 2), Points{-1, -1, -1}, "Bo", "2 against 3: it fails by 1"},
		{rolls(DiceOf(Body, Brains), 1, 1), Points{-1, -1, 0}, "Bo", "1 against 3"},
		{rolls(DiceOf(Body, Brains), 3, 3), Points{-1, -1, 0}, "Bo", "3 against 3"},
		{rolls(DiceOf(Body, Brains), 6, 6), Points{-1, -1, 0}, "Bo", "6 against 3: it succeeds"},
	} {
		g := open(t, BookRules(), Body, "Ada", "Bo")
		g.act(Action{Effort: c.effort, Against: Rating, Rating: 3})
		g.wantChange(0, c.change)
		g.wantUp(c.up, 1)
		g.wantLog(c.logged)
	}
}

func TestTriplesCountForTheResister(t *testing.T) {
	g := open(t, BookRules(), Body, "Ada", "Bo", "Cy")
	g.act(strike(rolls(body, 2), rolls(allThree, 6, 6, 6)))
	g.wantChange(1, Points{-1 - 2, -1, -1 - 1})
	g = open(t, BookRules(), Body, "Ada", "Bo", "Cy")
	g.act(strike(rolls(body, 2), rolls(allThree, 3, 3, 3)))
	g.wantUp("Bo", 1)
	g.pass()
	g.wantUp("Cy", 1)
}

func TestM7CounteractionIsPaidUpFrontAndNeedsTheResistanceToHold(t *testing.T) {
	held, broken := strike(rolls(body, 2), rolls(body, 5)), strike(rolls(body, 5), rolls(body, 2))
	held.Counter, broken.Counter = true, true

	g := open(t, BookRules(), Body, "Ada", "Bo", "Cy")
	g.act(held)
	g.wantChange(1, Points{Body: -1})
	g.wantUp("Bo", 1)
	g.act(Action{Actor: 1, Effort: boosted(rolls(body, 3), Points{Body: 2}), Against: Unresisted,
		Target: 0, Harms: true})
	g.wantChange(1, Points{Body: -1 - 2})
	g.wantChange(0, Points{Body: -1 - 5})
	g.wantUp("Cy", 1)

	g = open(t, BookRules(), Body, "Ada", "Bo", "Cy")
	g.act(broken)
	g.wantChange(1, Points{Body: -1 - 5})
	g.wantUp("Cy", 1)
}

func TestBrainsScenariosAreWonOnceAndLostByTheShortfall(t *testing.T) {
	g := open(t, BookRules(), Brains, "Ada", "Bo")
	wits := Action{Effort: rolls(brains, 6), Against: Resistance, Target: 1,
		Resistance: rolls(brains, 2), Decisive: true}
	g.act(wits)
	g.wantChange(0, Points{Brains: -1, Spirit: 1})
	g.wantChange(1, Points{Brains: -4, Spirit: -4})
	g.act(wits)
	g.wantChange(0, Points{Brains: -2, Spirit: 1})

	g = open(t, BookRules(), Body, "Ada", "Bo")
	g.act(wits)
	g.wantChange(1, Points{})
}

func TestExperienceIsTheRemaindersRoundedUp(t *testing.T) {
	two := DiceOf(Body, Brains)
	for _, c := range []struct {
		attack, resistance Effort
		want               int
	}{
		{rolls(body, 4), rolls(body, 2), 1},
		{rolls(two, 1, 2), rolls(two, 3, 4), 1},                 // 1/2 + 1/2
		{rolls(allThree, 1, 2, 2), rolls(two, 3, 4), 2},         // 2/3 + 1/2
		{rolls(allThree, 1, 1, 2), rolls(allThree, 1, 2, 2), 1}, // 1/3 + 2/3
	} {
		g := open(t, BookRules(), Body, "Ada", "Bo", "Cy")
		g.act(strike(c.attack, c.resistance))
		if a, b, idle := g.Cast[0].Experience, g.Cast[1].Experience, g.Cast[2].Experience; a != c.want ||
			b != c.want || idle != 0 {
			t.Errorf("%v and %v earned %d, %d and %d", c.attack.Faces, c.resistance.Faces, a, b, idle)
		}
	}
}

func TestRefusalsGiveTheReason(t *testing.T) {
	test := func(e Effort) Action { return Action{Effort: e, Against: Rating, Rating: 5} }
	for _, c := range []struct {
		action   Action
		cause    string
		forcible bool
	}{
		{test(boosted(rolls(body), Points{Body: 40})), "cannot spend 41 Body with only 40", true},
		{strike(rolls(body), boosted(rolls(body), Points{Body: 41})), "Bo cannot spend 41 Body", true},
		{test(rolls(DiceOf(Spirit))), "Spirit cannot open a scenario", true},
		{strike(rolls(body), rolls(DiceOf(Spirit))), "act or resist by itself", true},
		{Action{Actor: 1, Effort: rolls(body), Against: Rating}, "Ada is up", true},
		{Action{Effort: rolls(body), Against: Resistance, Target: 2, Resistance: rolls(body)},
			"Cy has no Brains left", true},
		{test(Effort{}), "at least one stat", false},
		{test(boosted(rolls(body), Points{Spirit: 1})), "must roll the Spirit die", false},
		{test(boosted(rolls(body), Points{Body: -1})), "between 0 and", false},
		{test(rolls(body, 7)), "cannot show 7", false},
		{test(rolls(allThree, 1, 2)), "2 numbers typed for a roll of 3d6", false},
		{Action{Effort: rolls(body), Against: Unresisted}, "choose an opponent", false},
	} {
		g := open(t, BookRules(), Body, "Ada", "Bo", "Cy")
		g.do(Command{Verb: SetPool, Who: 2, Stat: Brains})
		_, _, err := Apply(g.State, Command{Verb: Act, Action: c.action})
		wantError(t, err, c.cause)
		_, _, forced := Apply(g.State, Command{Verb: Act, Action: c.action, Force: true})
		if errors.Is(err, ErrRefused) != c.forcible || (forced == nil) != c.forcible {
			t.Errorf("forcing past %q gave %v", c.cause, forced)
		}
	}
}

func TestOnlyTheCreatorOpensASpiritScenario(t *testing.T) {
	_, _, err := Open(BookRules(), Opening{Domain: Spirit, Opener: 0, Cast: []Participant{person("Ada")}})
	wantError(t, err, "cannot open a scenario with Spirit")
	g := open(t, BookRules(), Spirit, "Ada")
	g.act(Action{Effort: rolls(DiceOf(Spirit), 3), Against: Rating, Rating: 3})
	g.wantChange(0, Points{Spirit: -1})
}

func TestParseFaces(t *testing.T) {
	for _, text := range []string{"456", " 4 5 6 ", "4, 5, 6", "4–5–6", "４５６"} {
		if got, err := ParseFaces(text, 3); err != nil || !slices.Equal(got, []int{4, 5, 6}) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{"4 5": "2 numbers", "4 5 7": "cannot show 7", "3d6": `"d"`} {
		_, err := ParseFaces(text, 3)
		wantError(t, err, cause)
	}
}
