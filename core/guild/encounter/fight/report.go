package fight

import (
	"fmt"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/wording"
)

// Transcript is the whole log from the first step, and then how everyone stands.
func (s *Session) Transcript() string {
	summary := s.Summary()
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n\n%s\n", strings.TrimSpace(narrate.Text(s.Engine, s.Log())), narrate.Outcome(summary))
	for _, fighter := range summary.Results {
		fmt.Fprintf(&text, "%s: %s. %s\n", fighter.Name, Standing(fighter), Tally(fighter))
	}
	return text.String()
}

// Standing is the HP that someone has left, or else what became of them.
func Standing(f combat.FighterResult) string {
	if f.Status != combat.InPlay {
		return wording.Capital(f.Status.String())
	}
	return fmt.Sprintf("%d of %d left", f.HP, f.MaxHP)
}

// Tally is a sentence on what someone did and suffered.
func Tally(f combat.FighterResult) string {
	text := fmt.Sprintf("Dealt %d, took %d", f.Dealt, f.Taken)
	add := func(n int, part string) {
		if n > 0 {
			text += ", " + part
		}
	}
	add(f.Felled, fmt.Sprint("felled ", f.Felled))
	add(f.Healed, fmt.Sprint("healed ", f.Healed))
	add(f.Downs, "went down "+wording.Count(f.Downs, "time", "times"))
	add(f.Patches, "used "+wording.Count(f.Patches, "patch", "patches"))
	add(f.Grenades, "threw "+wording.Count(f.Grenades, "grenade", "grenades"))
	return text + "."
}

// MinionLosses says how many of each minion group a damaging area kills (R28). Unless most is 0, it catches no more
// than that many of each group.
func (s *Session) MinionLosses(caught []combat.ID, most int) (lines []string) {
	for _, id := range caught {
		switch size := s.Fighter(id).HP; {
		case !s.Block(id).Minions || size == 0:
		case most > 0 && most < size:
			lines = append(lines, fmt.Sprintf("Kills %d of the %d in %s", most, size, s.Name(id)))
		case size == 1:
			lines = append(lines, "Kills the last of "+s.Name(id))
		default:
			lines = append(lines, fmt.Sprintf("Kills all %d in %s", size, s.Name(id)))
		}
	}
	return lines
}
