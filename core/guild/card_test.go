package guild_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

func TestACardWordsACreatureAndItsMinions(t *testing.T) {
	r := guild.Rules(guild.GM)
	fly, _ := r.TalentNamed("Fly")
	bear := guild.StatBlock{
		Kind: guild.KindMonster, Size: guild.Large, Defense: 14, MaxHP: 30, Speed: 40, Routine: []int{0, 0, 1},
		Skills: guild.Skills{guild.Sneak: 2},
		Attacks: []guild.Attack{{Name: "Claw", ToHit: 5, Damage: dice.D(1, 6)},
			{Name: "Bite", ToHit: 3, Damage: dice.D(2, 6)}},
		Abilities: []guild.Ability{{Name: "Roar", Text: "Loud.", Every: 3}},
		Talents:   []guild.KnownTalent{{Talent: fly, Permanent: true, Force: 3}},
	}
	card := r.Card(&bear)
	want := []guild.CardLine{
		{"Speed", "40 ft"}, {"Skills", "Sneak\u00a0+2"}, {"Each turn", "Claw × 2, Bite"},
		{"Claw", "+5 to hit, d6 damage"}, {"Bite", "+3 to hit, 2d6 damage"},
		{"Roar", "Every 3 turns. Loud."}, {"Talents", "Fly F3 (permanent)"},
	}
	if diff := cmp.Diff(want, card.Lines()); diff != "" || card.About != "Monster · Large" {
		t.Errorf("%s\n%s", card.About, diff)
	}
	// R16: Defense is 2 less, and the group makes one attack for d6.
	group := r.MinionCard(&bear)
	want = append(want[:2], guild.CardLine{
		Label: "Group attack", Text: "+1 to hit for each minion, d6 damage, in melee or at range"},
		guild.CardLine{Label: "Roar", Text: "Every 3 turns. Loud."})
	if diff := cmp.Diff(want, group.Lines()); diff != "" || group.Defense != 12 || group.Initiative != "last" {
		t.Errorf("Defense %d, initiative %s\n%s", group.Defense, group.Initiative, diff)
	}
}
