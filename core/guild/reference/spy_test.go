package reference_test

import (
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/hero/pregen"
)

func TestR40TheSpysNumbersStand(t *testing.T) {
	all := pregen.Builtin().Archetypes
	spy := all[slices.IndexFunc(all, func(a pregen.Archetype) bool { return a.Name == "Spy" })]
	if spy.Stats != (guild.Stats{0, 0, -1, 2, 1, 3}) || !strings.HasPrefix(spy.GoodAt(), "Charisma") {
		t.Errorf("the Spy has %v, and is good at %s", spy.Stats, spy.GoodAt())
	}
}
