package bestiary

import (
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/record"
)

func TestEveryFighterHasABandOfOneSettingAndSeveralRoles(t *testing.T) {
	banded := map[record.ID]bool{}
	for _, band := range Bands() {
		settings, roles := map[string]bool{}, map[guild.Role]bool{}
		for _, id := range band.Members {
			c, _ := Original(id)
			banded[id], settings[c.Setting], roles[c.MindInUse(rules).Role] = true, true, true
		}
		if len(settings) != 1 || len(roles) < 2 {
			t.Errorf("%s has the settings %v and the roles %v", band.Name, settings, roles)
		}
	}
	for _, c := range All() {
		if banded[c.ID] == slices.Contains(c.Tags, "harmless") {
			t.Errorf("%s, tagged %q: in a band is %v", c.Name, c.Tags, banded[c.ID])
		}
	}
}
