package houserule

import (
	"guildhall/core/guild"
)

func combatSettings(e *edition, r *guild.Ruleset) {
	e.table(CombatChapter, "A turn", "Distances are in feet.")
	e.row("Seconds in a round", number("combat.round_seconds", 1, 60, &r.Combat.RoundSeconds))
	e.row("Side of a square", number("combat.square", 1, 30, &r.Combat.Square).by("R9"))
	e.row("A move", number("combat.move", 5, 300, &r.Combat.Move))
	e.row("A sprint", number("combat.sprint", 0, 300, &r.Combat.Sprint))
	e.row("Standing up", number("combat.stand", 0, 300, &r.Combat.Stand))
	e.row("Picking up a weapon", number("combat.pick_up", 0, 300, &r.Combat.PickUp))
	e.row("Talent activations", number("combat.activations", 1, 10, &r.Combat.Activations))

	e.table(CombatChapter, "Attack modifiers", "")
	e.row("Flank, to hit", modifier("combat.flank", &r.Combat.Flank).by("R12"))
	e.row("Point blank, to hit", modifier("combat.point_blank", &r.Combat.PointBlank))
	e.row("Cover, to Defense", modifier("combat.cover", &r.Combat.Cover))
	e.row("Prone target in melee, to hit", modifier("combat.prone_melee", &r.Combat.ProneMelee))
	e.row("Prone target at range, to hit", modifier("combat.prone_ranged", &r.Combat.ProneRanged))

	e.table(CombatChapter, "Healing and dying", "")
	e.row("A Trauma Patch heals", die("combat.patch", &r.Combat.Patch))
	e.row("Death Clock: only failed rolls count",
		toggle("combat.dying.death_clock", &r.Combat.Dying.DeathClock).by("R14"))
	e.row("TN to stabilize", targetNumber("combat.dying.tn", &r.Combat.Dying.TN))
	e.row("Sides of the die of death", number("combat.dying.die", 2, 20, &r.Combat.Dying.Die))
	e.row("HP lost each turn of dying", number("combat.dying.bleed", 0, 20, &r.Combat.Dying.Bleed))

	e.table(CombatChapter, "Areas", "Shapes are measured in squares, and ranges in feet.")
	e.row("Side of the square", number("combat.areas.square", 1, 15, &r.Combat.Areas.Square).by("T4"))
	e.row("Length of the line", number("combat.areas.line", 1, 40, &r.Combat.Areas.Line))
	e.row("Rows of the cone", number("combat.areas.cone", 1, 15, &r.Combat.Areas.Cone))
	e.row("Range when thrown", number("combat.areas.thrown", 5, 1000, &r.Combat.Areas.Thrown))
	e.row("Range when fired", number("combat.areas.fired", 5, 5000, &r.Combat.Areas.Fired))
	e.row("TN to land the square", targetNumber("combat.areas.throw_tn", &r.Combat.Areas.ThrowTN))
	e.row("Points short for each square of scatter",
		number("combat.areas.scatter_step", 1, 20, &r.Combat.Areas.ScatterStep))
	e.row("A grenade deals", die("combat.grenade", &r.Combat.Grenade).by("R20"))
	e.row("Athletics TN to halve a grenade", targetNumber("combat.areas.grenade_tn", &r.Combat.Areas.GrenadeTN))
	e.row("Athletics halves every shape", toggle("combat.areas.always_save", &r.Combat.Areas.AlwaysSave))
}

func creatureSettings(e *edition, r *guild.Ruleset) {
	e.table(CreaturesChapter, "Benchmarks", "Energy is what a creature has unless you give it some.",
		"Levels", "TN", "Attack", "Defense", "HP", "Force", "Slots", "Energy")
	for i := range e.book.Tiers {
		tier := i + 1
		e.row("Tier "+guild.Numeral(tier),
			typed(key("tiers", tier, "levels"), span(0, mostHouseLevel), &r.Tiers[i].Levels),
			targetNumber(key("tiers", tier, "tn"), &r.Tiers[i].TN),
			typed(key("tiers", tier, "attack"), span(-10, 50), &r.Tiers[i].Attack),
			typed(key("tiers", tier, "defense"), span(1, mostHouseTN), &r.Tiers[i].Defense),
			typed(key("tiers", tier, "hp"), span(1, 999), &r.Tiers[i].HP),
			typed(key("tiers", tier, "force"), span(1, guild.TopForce), &r.Tiers[i].Force),
			number(key("tiers", tier, "slots"), 1, 6, &r.Tiers[i].Slots),
			number(key("tiers", tier, "energy"), 0, 999, &r.Creatures.Energy[i]))
	}

	e.table(CreaturesChapter, "Damage from one number",
		"Each next number takes the next die. Past the last die, each adds 1.")
	e.row("The dice", typed("creatures.damage", series(someDice, 1, 12), &r.Creatures.Damage).by("R15"))
	e.row("Highest number that takes the first", modifier("creatures.damage_from", &r.Creatures.DamageFrom).by("R15"))

	e.table(CreaturesChapter, "Minions", "")
	e.row("Defense, added to the base creature's", modifier("combat.minion_defense", &r.Combat.MinionDefense))
	e.row("A group's damage", die("combat.minion_damage", &r.Combat.MinionDamage))
	e.row("Most in a group", number("combat.minion_group", 2, 20, &r.Combat.MinionGroup).by("R17"))
}
