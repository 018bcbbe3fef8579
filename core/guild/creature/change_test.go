package creature_test

import (
	"fmt"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

func TestChangesSpeakOfAttackDamageAndTalents(t *testing.T) {
	r := guild.Rules(guild.GM)
	before := creature.Creature{Name: "Grak", Number: 3, Defense: 13, HP: 20, Notes: "Owes money",
		Attacks: []creature.Attack{{Damage: dice.D(2, 6)}}}
	fly, _ := r.TalentNamed("Fly")
	after := creature.Creature{Name: "Grak", Number: 4, Defense: 13, HP: 25, Talents: []creature.Talent{{ID: fly.ID}},
		Attacks: []creature.Attack{{Damage: dice.D(3, 6)}}}
	want := "[Attack +3 → +4 Damage 2d6 → 3d6 HP 20 → 25 Notes removed: Owes money Talents added: Fly]"
	if got := fmt.Sprint(before.Changes(r, &after)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
