package tune

import (
	"fmt"
	"math"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/encounter"
)

// How large each change is, where one creature more or less is 1.
const (
	minionSize = 0.35
	pointSize  = 0.25 // of attack or Defense, for each creature
	editSize   = 0.3  // of each figure that the GM has to take in
)

// compare words what tuning did to each group, and says how large a change it is in all.
// Groups keep their places, and new ones come last.
func compare(r *guild.Ruleset, before, after *encounter.Encounter) (lines []string, size float64) {
	for i := range after.Groups {
		now, each := &after.Groups[i], 1.0
		if now.Minions > 0 {
			each = minionSize
		}
		if i >= len(before.Groups) {
			lines, size = append(lines, "Add "+headCount(now)), size+each*float64(now.Total())+2*editSize
			continue
		}
		was := &before.Groups[i]
		var parts []string
		note := func(by float64, format string, args ...any) {
			if by != 0 {
				parts, size = append(parts, fmt.Sprintf(format, args...)), size+math.Abs(by)+editSize
			}
		}
		more, count := now.Total()-was.Total(), float64(now.Count)
		note(each*float64(max(more, 0)), "%d more (%d in all)", more, now.Total())
		note(each*float64(min(more, 0)), "%d fewer (%d left)", -more, now.Total())
		if more != 0 && now.Count == 0 {
			lines = append(lines, "Leave out "+headCount(was))
			continue
		}
		a, b, shift := was.Creature.Numbers(r), now.Creature.Numbers(r), 0
		if now.Minions > 0 {
			shift = r.Combat.MinionDefense
		}
		note(count*pointSize*float64(b.Attack-a.Attack), "attack %+d to %+d", a.Attack, b.Attack)
		if a.Damage.String() != b.Damage.String() {
			parts = append(parts, fmt.Sprintf("damage %v to %v", a.Damage, b.Damage))
		}
		note(count*pointSize*float64(b.Defense-a.Defense), "Defense %d to %d", a.Defense+shift, b.Defense+shift)
		note(count*float64(b.HP-a.HP)/float64(max(a.HP, 1)), "HP %d to %d", a.HP, b.HP)
		if len(parts) > 0 {
			lines = append(lines, now.Title()+": "+strings.Join(parts, ", "))
		}
	}
	return lines, size
}

func headCount(g *encounter.Group) string {
	if g.Total() == 1 {
		return g.Title()
	}
	return fmt.Sprintf("%d × %s", g.Total(), g.Title())
}
