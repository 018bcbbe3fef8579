package guild

import (
	"testing"

	"guildhall/core/dice"
)

func TestStatBlocksInWords(t *testing.T) {
	dragon := StatBlock{Speed: 30, Fly: 60, Attacks: []Attack{{Name: "Claw"}, {Name: "Bite"}}, Routine: []int{0, 0, 1}}
	for _, c := range [][2]string{
		{dragon.RoutineText(), "Claw × 2, Bite"},
		{dragon.MovementText(), "30 ft, fly 60 ft"},
		{Attack{ToHit: -1, Damage: dice.D(2, 8), Range: LineOfSight, Braced: true}.Summary(),
			"−1 to hit, 2d8 damage, line of sight, must be braced"},
		{Ability{Damage: dice.D(2, 6), Area: Square, Range: 60, Save: AthleticsSave, SaveTN: 15, Every: 3}.Summary(),
			"2d6 damage, in a square, within 60 ft. Athletics TN 15 halves. Every 3 turns."},
		{Ability{Inflicts: Prone, Save: EgoSave, SaveTN: 12}.Summary(), "Knocks Prone. Ego TN 12 resists."},
		{Ability{Text: "The GM's to judge."}.Summary(), ""},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
