package heroes_test

import "testing"

func TestHeroesMadeOneByOneHaveTheirOwnBackstories(t *testing.T) {
	r := newRig(t, brakka)
	for range 4 {
		r.Run("New Hero")
		r.Tap("Barbarian")
		r.Tap("Finish")
	}
	motives := map[string]bool{}
	for _, h := range r.stored() {
		motives[h.Story.Motive] = true
	}
	if len(motives) != 5 || motives[""] {
		t.Errorf("five Barbarians have the motives %v", motives)
	}
}
