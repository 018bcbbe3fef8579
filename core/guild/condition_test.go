package guild

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestEveryConditionHasItsRowAndReadsBack(t *testing.T) {
	r := &CombatRules{}
	for c := range Condition(len(conditions)) {
		var back Condition
		if err := back.UnmarshalText([]byte(c.String())); err != nil || back != c || c.Label() == "" {
			t.Errorf("condition %d, %q, reads back as %q: %v", c, c.Label(), back, err)
		}
		if text := c.Explain(r, c.Modifiers(r)); strings.Contains(text, "{") {
			t.Errorf("%s is explained as %q", c, text)
		}
	}
}

func TestAnAbilityAndAFightEachKeepTheirWordForStunned(t *testing.T) {
	for _, stored := range []string{
		`{"name":"Gaze","inflicts":"loses-turn"}`, `{"name":"Tail","inflicts":"prone"}`, `{"name":"Roar"}`,
	} {
		var a Ability
		if err := json.Unmarshal([]byte(stored), &a); err != nil {
			t.Fatal(err)
		}
		if again, _ := json.Marshal(a); string(again) != stored {
			t.Errorf("%s is written back as %s", stored, again)
		}
	}
	if inFight, _ := json.Marshal(Stunned); string(inFight) != `"stunned"` {
		t.Errorf("a fight stores %s", inFight)
	}
	if err := json.Unmarshal([]byte(`{"inflicts":"cursed"}`), new(Ability)); err == nil {
		t.Error("an unknown condition was read")
	}
}
