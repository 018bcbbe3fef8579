package reference

import (
	"fmt"

	"guildhall/core/guild"
)

func turn(r *guild.Ruleset) Table {
	c := &r.Combat
	t := Table{Title: "Actions"}
	t.term("Attack", "One attack, a %d ft sprint, or any number of Trauma Patches.", c.Sprint)
	t.term("Move", "%d ft, or first aid. Standing up takes %d ft of it.", c.Move, c.Stand)
	t.term("Skill", "One skill roll, such as swaying someone.")
	t.term("Talents", "%d activations.", c.Activations)
	t.term("Reaction", "One, regained as your turn starts. Spend it to act on a held turn.")
	t.term("Free", "Talk, draw, and one %d ft step that provokes nothing.", c.Square)
	t.note("Each turn has one of each. Initiative is d20 + Int, and ties go to Heroes.")
	return t
}

func modifiers(r *guild.Ruleset) Table {
	c := &r.Combat
	t := Table{Title: "Attack modifiers"}
	t.term("Flank", "%s to hit when you and an ally are both adjacent to the target.", guild.Signed(c.Flank))
	t.term("Point blank", "%s to hit with a ranged weapon at an adjacent target.", guild.Signed(c.PointBlank))
	t.term("Cover", "%s Defense against ranged attacks.", guild.Signed(c.Cover))
	t.term("Critical", "A Hero's natural 20 deals maximum damage and grants a free attack. A foe's only hits.")
	t.term("Threat Response", "Leaving an enemy's reach lets it attack as a reaction.")
	t.note("A hit deals at least %d before reductions.", c.MinDamage)
	return t
}

func conditions(r *guild.Ruleset) Table {
	t := Table{Title: "Conditions"}
	for _, c := range guild.ImposableConditions() {
		// Cover is among the attack modifiers.
		if text := c.Explain(&r.Combat, c.Modifiers(&r.Combat)); text != "" && c != guild.InCover {
			t.add(c.Label(), text)
		}
	}
	return t
}

func healing(r *guild.Ruleset) Table {
	t := Table{Title: "Healing"}
	t.term("Trauma Patch", "%s each, on yourself or someone adjacent; %d outside combat.",
		r.Combat.Patch, r.Combat.Patch.Max())
	t.term("A Talent", "A move action; outside combat, a minute for its maximum.")
	t.term("Sleep", "Restores all HP and Energy.")
	return t
}

func dying(r *guild.Ruleset) Table {
	d := &r.Combat.Dying
	t := Table{Title: "Dying"}
	t.term("At 0 HP", "A Hero has only a move action. Anyone else is out.")
	bleed := ""
	if d.Bleed > 0 {
		bleed = fmt.Sprintf(" and lose %d HP", d.Bleed)
	}
	if d.DeathClock {
		t.term("Below 0", "As each turn ends, roll Endurance at %dS%s. Count the failures.", d.TN, bleed)
		t.term("It stops", "On a success, healing or first aid, roll a d%d. Less than the count is death; "+
			"otherwise the Hero is stable at 0. A count of %d is death.", d.Die, d.Die+1)
		return t
	}
	t.term("Below 0", "Roll a d%d that nobody sees. As each turn ends, count it%s, then roll Endurance at %dS.",
		d.Die, bleed, d.TN)
	t.term("It stops", "On a success, healing or first aid, show the die. Less than the count is death; "+
		"otherwise the Hero is stable at 0. A count of %d is death.", d.Die+1)
	return t
}

func minions(r *guild.Ruleset) Table {
	c := &r.Combat
	t := Table{Title: "Minions"}
	t.term("A group", "Has 2 to %d, and acts last. It neither flanks nor reacts.", c.MinionGroup)
	t.term("Its attack", "One, melee or ranged: +1 to hit for each minion, for %s.", c.MinionDamage)
	t.term("Its Defense", "The base creature's %s. A hit kills one, and an area kills each one caught.",
		guild.Signed(c.MinionDefense))
	t.term("Survivors", "Groups with losses re-form as the round ends. The last flees, surrenders or fights on.")
	return t
}

func weapons(r *guild.Ruleset) Table {
	t := Table{Title: "Weapons", Head: []string{"Class", "Die", "Range", "Noticed"}}
	for _, class := range guild.AllWeaponClasses() {
		w := r.Weapons[class]
		notice := fmt.Sprint("TN ", w.Notice)
		switch w.Notice {
		case guild.AlwaysHidden:
			notice = "never"
		case guild.InPlainView:
			notice = "always"
		}
		name := class.String()
		if w.Defense != 0 {
			name += ", " + guild.Signed(w.Defense) + "\u00a0Defense"
		}
		if w.Braced {
			name += ", braced"
		}
		t.add(name, w.Die.String(), guild.RangeText(w.Range), notice)
	}
	t.note("Add Str to melee damage and Dex to ranged. Short, medium and long range are %d, %d and %d ft.",
		r.Combat.Ranges[0], r.Combat.Ranges[1], r.Combat.Ranges[2])
	return t
}

func areas(r *guild.Ruleset) Table {
	a := &r.Combat.Areas
	t := Table{Title: "Areas"}
	t.term("Shapes", "Ground zero is all adjacent squares, a line is %d squares, and a cone is rows of 1 to %d.",
		a.Line, a.Cone)
	t.term("Square", "%d by %[1]d, thrown %d ft or fired %d, at TN %d. A miss scatters a square for each %d short.",
		a.Square, a.Thrown, a.Fired, a.ThrowTN, a.ScatterStep)
	t.term("Grenade", "A thrown square for %s. Athletics TN %d halves it.", r.Combat.Grenade, a.GrenadeTN)
	return t
}

func movement(r *guild.Ruleset) Table {
	c := &r.Combat
	t := Table{Title: "Movement", Head: []string{"In", "Walking", "Full tilt"}}
	pace := func(interval string, p guild.Pace) {
		t.add(interval, fmt.Sprint(p.Walking, " ft"), fmt.Sprint(p.FullTilt, " ft"))
	}
	pace(fmt.Sprintf("A turn of %d seconds", c.RoundSeconds), r.Travel.Turn)
	pace("A minute", r.Travel.Minute)
	t.add("An hour", fmt.Sprint(r.Travel.MilesPerHour, " miles"), "")
	t.note("A square is %d ft, diagonally too. Full tilt hurts Sneak and Observation.", c.Square)
	return t
}
