package narrate

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/wording"
)

func (t namedEvent) tone() Tone {
	if t.Result == combat.Critical || t.Result == combat.Disaster {
		return Dramatic
	}
	return Plain
}

// either picks the word for a roll that passed or failed.
func (t namedEvent) either(passed, failed string) string {
	if t.Result.Passed() {
		return passed
	}
	return failed
}

func (t namedEvent) criticalNote() string {
	return map[combat.Result]string{combat.Critical: ": a critical", combat.Disaster: ": a disaster"}[t.Result]
}

func (t namedEvent) nameNote() string {
	if t.Name == "" {
		return ""
	}
	return " (" + t.Name + ")"
}

func (t namedEvent) rollLine() Line {
	switch t.Kind {
	case combat.Attacked:
		verb := t.either("hits", "misses")
		return say(t.tone(), "%s %s %s with %s%s.", t.who, verb, t.whom, t.Name, t.criticalNote()).
			with(sum(t.Terms, "") + " against Defense " + target(t.Against))
	case combat.TNChanged:
		return say(Plain, "%s's %s changes the roll needed to %s: %s's %s %s.", t.who, t.Name, number(t.After),
			t.whom, number(t.Amount), t.either("makes it", "falls short")).with(t.sum())
	case combat.MadeCritical:
		return say(Dramatic, "%s makes %s's hit a critical.", t.Name, t.who)
	case combat.Evaded:
		outcome := t.either("takes the hit, and nothing is harmed", "fools nobody: the hit lands")
		return say(Plain, "%s's %s %s.", t.who, t.Name, outcome).with(t.sum())
	case combat.Rerolled:
		return say(Minor, "%s rolls the damage twice with %s.", t.who, t.Name).
			with(sum(t.Terms, "") + ", then " + sum(t.Against, ""))
	case combat.Tested:
		successes := ""
		if t.Amount > 0 {
			successes = " with " + wording.Count(t.Amount, "success", "successes")
		}
		verb, notes := t.either("passes", "fails"), t.nameNote()+successes+t.criticalNote()
		return say(t.tone(), "%s %s the %s roll%s.", t.who, verb, t.Score.Label(), notes).
			with(sum(t.Terms, "") + " against TN " + target(t.Against))
	case combat.Contested:
		verb, against := t.either("wins", "loses"), t.whom+t.nameNote()
		return say(Plain, "%s %s the opposed %s roll against %s.", t.who, verb, t.Score.Label(), against).
			with(sum(t.Terms, "") + " against " + sum(t.Against, ""))
	default:
		return Line{}
	}
}

func (t namedEvent) healthLine() Line {
	switch t.Kind {
	case combat.Damaged:
		return say(Harm, "%s takes %d damage and is at %s HP.", t.whom, t.Amount, number(t.After)).with(t.sum())
	case combat.MinionsKilled:
		return say(Harm, "%s loses %d, and has %d left.", t.whom, t.Amount, t.After)
	case combat.WallStruck:
		return say(Harm, "%s strikes the wall for %d, leaving it %d HP.", t.who, t.Terms.Total(), t.After).with(t.sum())
	case combat.Healed:
		return say(Help, "%s regains %d HP%s and is at %s.", t.whom, t.Amount, t.nameNote(), number(t.After)).
			with(t.sum())
	case combat.TempHPGained:
		return say(Help, "%s has %d temporary HP.", t.whom, t.After).with(t.sum())
	case combat.Collapsed:
		return say(Dramatic, "%s is down at 0 HP, with only a move action.", t.whom)
	case combat.BeganDying:
		return say(Dramatic, "%s is dying. Nobody sees the die.", t.whom)
	case combat.DyingRolled:
		verb := t.either("stops bleeding", "is still dying")
		return say(Dramatic, "%s %s, at %s HP and a count of %d.", t.whom, verb, number(t.After), t.Amount).
			with(sum(t.Terms, "") + " against TN " + target(t.Against))
	case combat.AidGiven:
		if t.Name == "" && t.who != "" {
			return say(Help, "%s gives %s first aid.", t.who, t.whom)
		}
		return say(Help, "Healing%s stops %s's dying.", t.nameNote(), t.whom)
	case combat.DieShown:
		return say(Dramatic, "The die is shown: "+t.either("%s is stable at 0 HP.", "it is too late for %s."), t.whom).
			with(fmt.Sprintf("%s against a count of %d", t.sum(), t.Amount))
	case combat.Revived:
		return say(Dramatic, "%s keeps %s standing, at %d HP.", t.Name, t.whom, t.After).with(t.sum())
	case combat.StatusChanged:
		tone := Plain
		if t.Status == combat.Dead {
			tone = Dramatic
		}
		return say(tone, "%s %s.", t.whom, statusWords[t.Status])
	case combat.Regrouped:
		return say(Plain, "%s re-forms with %d in it.", t.whom, t.After)
	default:
		return Line{}
	}
}

var statusWords = map[combat.Status]string{
	combat.InPlay: "is back in the fight", combat.Out: "is out of the fight", combat.Dead: "is dead",
	combat.Surrendered: "surrenders", combat.Fled: "flees", combat.Removed: "is taken off the board",
	combat.Merged: "merges into the others",
}

func (t namedEvent) talentLine() Line {
	switch t.Kind {
	case combat.TalentUsed, combat.OneShotUsed:
		use := t.Name
		if t.Force > 0 {
			use += fmt.Sprintf(" at Force %d", t.Force)
		}
		if t.Kind == combat.OneShotUsed {
			use += " as a one-shot"
		}
		if t.Amount > 0 {
			use += fmt.Sprintf(", for %d Energy (%d left)", t.Amount, t.After)
		}
		return say(Plain, "%s uses %s.", t.who, use)
	case combat.AbilityUsed:
		if t.whom == "" || t.Whom == t.Who {
			return say(Plain, "%s uses %s.", t.who, t.Name)
		}
		return say(Plain, "%s uses %s on %s.", t.who, t.Name, t.whom)
	case combat.GrenadeThrown:
		return say(Plain, "%s throws a grenade (%d left).", t.who, t.After)
	case combat.Scattered:
		return t.scatter()
	case combat.AmountRolled:
		if t.Condition == guild.InCover {
			return say(Minor, "In cover, %s adds another %d to Defense.", t.Name, t.Terms.Total()).with(t.sum())
		}
		if len(t.Terms) > 0 && t.Terms[0].Source != combat.FromTalent {
			return say(Plain, "%s's %s rolls %d damage.", t.who, t.Name, t.Terms.Total()).with(t.sum())
		}
		return say(Plain, "%s's %s comes to %s.", t.who, t.Name, number(t.Terms.Total())).with(t.sum())
	case combat.EffectBegan:
		return t.effectBegan()
	case combat.EffectEnded:
		if t.Condition == guild.Recharging || t.Condition == guild.Counted {
			return say(Plain, "%s's %s is ready again.", t.whom, t.Name)
		}
		if slices.Contains(namedEffects, t.Condition) {
			return say(Minor, "%s ends for %s.", t.Name, t.whom)
		}
		return say(Plain, "%s is no longer %s.", t.whom, conditionWord(t.Condition))
	case combat.ZoneMade:
		sections := wording.Count(t.Amount, "section", "sections")
		return say(Plain, "%s raises %s of wall, with %d HP each.", t.who, sections, t.After)
	case combat.AreaLeft:
		return say(Plain, "The area of %s stays for %s.", t.Name, wording.Count(t.Amount, "round", "rounds"))
	case combat.AreaEntered:
		return say(Plain, "%s is in the area of %s.", t.whom, t.Name)
	case combat.OngoingRolled:
		return say(Plain, "%s goes on hurting %s, for %d.", t.Name, t.whom, t.Terms.Total()).with(t.sum())
	case combat.ZoneEnded:
		return say(Minor, "What %s made with %s is gone.", t.who, t.Name)
	default:
		return Line{}
	}
}

// namedEffects go by their own names, and not by that of their condition.
var namedEffects = []guild.Condition{
	guild.NoCondition, guild.CustomCondition, guild.Empowered, guild.Suffering, guild.InPhase}

func (t namedEvent) scatter() Line {
	where := fmt.Sprintf("%d ft off", t.Amount)
	if t.Amount == 0 {
		where = "close enough"
	} else if t.At != nil {
		where += ", at " + t.At.String()
	}
	return say(Plain, "%s lands %s%s.", t.Name, where, t.either("", ", and catches nobody")).with(t.sum())
}

func (t namedEvent) effectBegan() Line {
	switch t.Condition {
	case guild.NoCondition, guild.CustomCondition:
		if t.Amount != 0 {
			return say(Plain, "%s has %s: %s Defense.", t.whom, t.Name, guild.Signed(t.Amount)).with(t.sum())
		}
		return say(Minor, "%s has %s.", t.whom, t.Name)
	case guild.Recharging:
		return say(Minor, "%s's %s has to recharge.", t.whom, t.Name)
	case guild.Suffering:
		return say(Plain, "%s will take ongoing damage from %s.", t.whom, t.Name)
	case guild.InPhase:
		return say(Dramatic, "%s enters its %s.", t.whom, t.Name)
	case guild.Empowered:
		return say(Minor, "%s can now use %s.", t.whom, t.Name)
	case guild.Disarmed:
		return say(Plain, "%s is Disarmed, and drops %s.", t.whom, t.Name)
	default:
		return say(Plain, "%s is %s.", t.whom, conditionWord(t.Condition))
	}
}

// conditionWord is a condition in mid-sentence. The game's own terms keep their capitals.
func conditionWord(c guild.Condition) string {
	if c == guild.InCover {
		return "in cover"
	}
	return c.Label()
}
