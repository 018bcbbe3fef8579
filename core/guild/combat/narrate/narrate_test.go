package narrate_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
)

func duel(t *testing.T) *combat.Engine {
	t.Helper()
	r := guild.Rules(guild.GM)
	ada := guild.StatBlock{Name: "Ada", Kind: guild.KindHero, Defense: 13, MaxHP: 6, MaxEnergy: 9,
		MaxForce: 2, Slots: 1, Speed: 30, Initiative: 1,
		Attacks: []guild.Attack{{Name: "Sword", ToHit: 5, Damage: dice.D(1, 8).Plus(3)}}}
	for _, id := range []guild.TalentID{"ferocious-attack", "parry"} {
		talent, _ := r.Talent(id)
		ada.Talents = append(ada.Talents, guild.KnownTalent{Talent: talent})
	}
	giant := guild.StatBlock{Name: "Giant", Defense: 12, MaxHP: 40, Speed: 30,
		Attacks: []guild.Attack{{Name: "Club", ToHit: 6, Damage: dice.D(1, 12)}}}
	e, err := combat.Begin(combat.Setup{Name: "The bridge", Rules: r,
		Entrants: []combat.Entrant{{Block: ada}, {Block: giant, Arrival: combat.Arrival{Side: combat.Foes}}}})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func play(t *testing.T, e *combat.Engine, commands ...combat.Command) (steps [][]combat.Event) {
	t.Helper()
	for _, c := range commands {
		step, err := e.Play(c)
		if err != nil {
			t.Fatalf("%s: %v", c.Kind, err)
		}
		steps = append(steps, step.Events)
	}
	return steps
}

func opening(e *combat.Engine) []combat.Command {
	talents := e.Talents(1)
	return []combat.Command{
		{Kind: combat.Start, Dice: []int{14, 3}},
		{Kind: combat.UseTalent, Talent: talents[0].Ref, Force: 2},
		{Kind: combat.UseTalent, Talent: talents[3].Ref, Mode: guild.OneShot, Dice: []int{2}},
		{Kind: combat.Attack, Target: 2, On: combat.Sources(0).With(combat.FromFlank), Dice: []int{9, 3, 5, 1, 4}},
		{Kind: combat.EndTurn},
		{Kind: combat.Attack, Target: 1, Bonus: -1, Dice: []int{8, 9}},
	}
}

func TestTheLogShowsEverySum(t *testing.T) {
	e := duel(t)
	steps := play(t, e, append(opening(e), combat.Command{Kind: combat.EndTurn},
		combat.Command{Kind: combat.EndTurn, Dice: []int{12, 4}})...)
	const want = `The bridge
    Ada has initiative 15. d20 [14] + 1 Intuition = 15
    Giant has initiative 3. d20 [3]

Round 1
  Ada's turn
    Ada uses Ferocious Attack at Force 2, for 4 Energy (5 left).
    Ada uses Offensive Attack as a one-shot.
    Ada has Offensive Attack: −2 Defense. d4 [2]
    Ada hits Giant with Sword. d20 [9] + 5 to hit + 2 flank + d4 [3] Offensive Attack = 19 against Defense 12
    Giant takes 13 damage and is at 27 HP. d8 [5] + 3 Sword + 2d4 [1, 4] Ferocious Attack = 13
  Giant's turn
    Giant hits Ada with Club. d20 [8] + 6 to hit − 1 GM = 13 against Defense 11 (13 base − 2 Offensive Attack)
    Ada takes 9 damage and is at −3 HP. d12 [9] Club
    Ada is dying. Nobody sees the die.

Round 2
  Ada's turn
    Offensive Attack ends for Ada.
    Ada stops bleeding, at −4 HP and a count of 1. d20 [12] against TN 11
    The die is shown: Ada is stable at 0 HP. d6 [4] against a count of 1
  Giant's turn
`
	if diff := cmp.Diff(want, narrate.Text(e, steps)); diff != "" {
		t.Error(diff)
	}
}

func TestChipsSayWhatAndHowLong(t *testing.T) {
	e := duel(t)
	play(t, e, opening(e)[:3]...)
	play(t, e, combat.Command{Kind: combat.Impose, Target: 1, Imposed: &combat.Imposed{Condition: guild.CustomCondition,
		Name: "Hexed", ToHit: -1, Turns: 2, Of: 2, End: true}})
	want := []narrate.Chip{
		{Label: "Ferocious Attack F2", Text: "+2d4 melee damage.", Until: "for the fight"},
		{Label: "Offensive Attack −2", Text: "+d4 to hit and −d4 Defense. The die of Defense came to −2.",
			Until: "until the start of Ada's turn in round 2", Index: 1},
		{Label: "Hexed", Text: "−1 to hit.", Until: "until the end of Giant's turn in round 2",
			Index: 2, Harmful: true},
	}
	if diff := cmp.Diff(want, narrate.Chips(e, 1)); diff != "" {
		t.Error(diff)
	}
}

func TestAQuestionGivesItsPriceAndTheDieItNeeds(t *testing.T) {
	e := duel(t)
	play(t, e, combat.Command{Kind: combat.Start, Dice: []int{1, 20}},
		combat.Command{Kind: combat.Attack, Target: 1, Dice: []int{9}})
	prompt, _ := narrate.Question(e)
	if want := "Ada may take +d6 Defense against one adjacent attack, and needs 3 to turn Giant's hit aside. " +
		"It takes the reaction and 1 Energy."; prompt.Text != want {
		t.Errorf("got %q, want %q", prompt.Text, want)
	}
	die, _, _ := e.NextDie(prompt.Answers[0].Command)
	if got, want := narrate.Request(die, narrate.NamesIn(e)).Title(), "Ada rolls Parry"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestClock(t *testing.T) {
	for seconds, want := range map[int]string{0: "0 seconds", 60: "1 minute", 290: "4 minutes 50 seconds",
		28790: "7 hours 59 minutes"} {
		if got := narrate.Clock(seconds); got != want {
			t.Errorf("%d: got %q, want %q", seconds, got, want)
		}
	}
}

func TestAGroupOfMinionsIsSingular(t *testing.T) {
	e := duel(t)
	join := e.Reinforce(
		combat.Entrant{Block: guild.StatBlock{Name: "Rat"}, Arrival: combat.Arrival{Side: combat.Foes, Minions: 4}})
	steps := play(t, e, join, combat.Command{Kind: combat.Damage, Target: 3, Amount: 12})
	if got, want := narrate.Text(e, steps),
		"The bridge\n    Rat minion group joins the foes.\n    Rat minion group loses 1, and "+
			"has 3 left.\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
