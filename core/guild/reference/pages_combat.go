package reference

import (
	"guildhall/core/guild"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference/topic"
)

func initiativePage(*guild.Ruleset) Page {
	p := Page{ID: topic.Initiative, Title: "Initiative",
		Lead:    "d20 + Intuition. Ties go to the Heroes, and minions act last.",
		Aliases: "order hold delay",
		See:     []topic.ID{topic.Turn, topic.Talent("alertness"), topic.Talent("tactical-commander")}}
	t := Table{}
	t.term("Standard", "Everyone acts on their own roll.")
	t.term("Advanced", "All the Heroes act on the best of their rolls, in any order that they like.")
	t.term("Holding",
		"A Hero may put off the rest of a turn, and spend the reaction to take it up later, "+
			"even in the middle of a foe's.")
	p.Tables = []Table{t}
	return p
}

func turnPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Turn, Title: "A turn", Lead: "What one combatant can do in a round.",
		Chapter: houserule.CombatChapter,
		Aliases: "action economy", Rulings: ruled("R10"),
		See: []topic.ID{topic.Initiative, topic.Attacks, topic.Movement, topic.Talents}}
	p.say("A round is %d seconds. Anything resisted by Defense, Ego or Resilience is an attack. "+
		"Talk is free until it is meant to make someone act, and then it takes the skill action. "+
		"Be generous about what a skill can do in a fight.", r.Combat.RoundSeconds)
	p.say("An action that powers a Talent is spent on it, so one who heals with the move " +
		"action stays put, and can still shoot.")
	t := turn(r)
	t.Note = Cell{}
	p.Tables = []Table{t}
	return p
}

func attacksPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Attacks, Title: "Attacks",
		Lead:    "d20 + Str or Dex + Attack + the melee or ranged modifier, against Defense.",
		Chapter: houserule.CombatChapter,
		Aliases: "to hit reactive strike opportunity crit", Rulings: ruled("R4", "R11", "R12", "R36"),
		See: []topic.ID{topic.Weapons, topic.Defense, topic.Conditions, topic.Areas}}
	p.say("Melee uses Strength, and ranged attacks Dexterity. " +
		"A hit deals the weapon's die, plus that stat and any enhancement. A natural 1 always misses.")
	p.say("Stepping away from someone with a ranged weapon provokes a Threat Response just "+
		"as leaving a sword's reach does. The free %d ft step provokes nothing.", r.Combat.Square)
	p.Tables = []Table{modifiers(r)}
	return p
}

func conditionsPage(r *guild.Ruleset) Page {
	t := conditions(r)
	t.Title = ""
	t.term("Cover", "%s Defense against ranged attacks, while something solid stands in between.",
		guild.Signed(r.Combat.Cover))
	t.note("An attack that disarms deals half damage, rounded down. " +
		"Breaking free is an opposed attack roll, and leaves the rest of the turn.")
	return Page{ID: topic.Conditions, Title: "Conditions", Lead: "On the ground, empty-handed or held fast.",
		Chapter: houserule.CombatChapter, Aliases: "status effects",
		Tables: []Table{t}, Rulings: ruled("R35", "R36"),
		See: []topic.ID{topic.Attacks, topic.Talent("trip"), topic.Talent("disarm"), topic.Talent("grapple")}}
}

func movementPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Movement, Title: "Movement and travel", Lead: "By the turn, by the minute and by the hour.",
		Chapter: houserule.CombatChapter,
		Aliases: "speed intervals terrain", Rulings: ruled("R9", "R37"),
		See: []topic.ID{topic.Turn, topic.Chases}}
	p.say("Crossing a country is strategic movement, counted in hours. It turns tactical, counted in minutes, as " +
		"danger nears, and goes to combat turns when the foe is met. " +
		"You choose how much full tilt hurts Sneak and Observation.")
	p.say("In a fight a move is %d ft, and the attack action buys a sprint of %d more. "+
		"A Hero may skate, leap or blink instead of running, so long as it gains nothing and ends on the ground. "+
		"Reaching a rooftop takes a Talent.", r.Combat.Move, r.Combat.Sprint)
	t := movement(r)
	t.Title = "The three intervals"
	p.Tables = []Table{t}
	return p
}

func areasPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Areas, Title: "Areas and grenades", Lead: "Blasts, lines, cones and thrown squares.",
		Chapter: houserule.CombatChapter,
		Aliases: "aoe template explosion", Rulings: ruled("T4", "R20", "R28"),
		See: []topic.ID{topic.Talent("aoe"), topic.Talent("flash-bang"), topic.Prices}}
	p.say("Damage is rolled once for all who are caught, friends included. An Athletics roll halves it %s.", halving(r))
	t := areas(r)
	t.Title = ""
	t.term("Scatter", "Roll a d6: 1–2 is left, 3–4 straight and 5–6 right. Odd falls short, and even goes long.")
	t.term("Critical", "A Hero's natural 20 on the throw deals maximum damage and grants a free attack.")
	p.Tables = []Table{t}
	return p
}

func halving(r *guild.Ruleset) string {
	return either(r.Combat.Areas.AlwaysSave, "whatever the shape", "against the square alone")
}

func healingPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Healing, Title: "Healing", Lead: "It needs no roll to work, only time.",
		Chapter: houserule.CombatChapter,
		Aliases: "rest medicine", Rulings: ruled("R19", "R29"),
		See: []topic.ID{topic.Dying, topic.Talent("heal"), topic.Prices}}
	p.say("In a fight, any number of Trauma Patches go on with one attack action. Outside "+
		"one, a patch takes a minute and heals its most. Each costs %s Credits.", amount(r.Credits.Patch.Credits))
	t := healing(r)
	t.Title = ""
	t.term("First aid", "An adjacent ally's move action. It heals nothing, and stops the dying.")
	p.Tables = []Table{t}
	return p
}

func dyingPage(r *guild.Ruleset) Page {
	t := dying(r)
	t.Title = either(r.Combat.Dying.DeathClock, "The Death Clock", "The hidden die")
	t.term("After a fight",
		"The dying roll it out. Each round, every ally who can move gives first aid to the "+
			"one with the highest count, and the rest take a turn of dying.")
	t.term("After a defeat", "While a foe still stands, a Hero at 0 HP gives no first aid.")
	return Page{ID: topic.Dying, Title: "Dying", Lead: "Nobody at the table knows how long a fallen Hero has.",
		Chapter: houserule.CombatChapter,
		Aliases: "player death bleeding stabilize unconscious", Tables: []Table{t},
		Rulings: ruled("R13", "R14", "R29"), See: []topic.ID{topic.Healing, topic.HitPoints, topic.Editions}}
}

func creaturesPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Creatures, Title: "Building a creature", Lead: "From three numbers to a whole sheet.",
		Chapter: houserule.CreaturesChapter,
		Aliases: "monster npc compendium shorthand", Rulings: ruled("R15", "R34"),
		See: []topic.ID{topic.Abilities, topic.Benchmarks, topic.Minions, topic.Difficulty}}
	p.say("An NPC may help or hinder, and most are built like Heroes. A monster follows no such rules: " +
		"it has no point buy, its scores may pass +4, and a negative Attack can offset a huge Strength.")
	p.say("A creature can have permanent Talents, several attacks in a turn, and powers of its own, " +
		"such as a fireball every third turn. To make one harder or easier in mid-fight, change its HP or Defense.")
	detail := Table{Title: "How much detail"}
	detail.term("Super simple", "Giant +6/12/12: one number for every stat, to hit and damage; then Defense; then HP.")
	detail.term("Simple",
		"A physical number, which is also its bonus to hit; a mental number; Defense, HP and a weapon.")
	detail.term("Standard", "Every score, as for a Hero.")
	detail.note("This Giant has +6 in Resilience and Ego. For a brute that can be fooled, give it a mental number.")
	damage, row := Table{Title: "Damage from one number", Head: []string{"Number"}}, []string{"Damage"}
	for n := range min(len(r.Creatures.Damage)+2, 8) {
		number := r.Creatures.DamageFrom + n
		damage.Head, row = append(damage.Head, guild.Signed(number)), append(row, r.CreatureDamage(number).String())
	}
	damage.add(row...)
	p.Tables = []Table{detail, damage}
	return p
}

func minionsPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Minions, Title: "Minions", Lead: "A crowd that falls at one blow each.",
		Chapter: houserule.CreaturesChapter,
		Aliases: "mob horde", Rulings: ruled("R16", "R17", "R28"), See: []topic.ID{topic.Creatures, topic.Areas}}
	p.say("Any creature can be the base of a group. Players can always tell minions from the real thing, and can " +
		"frighten them off with Influence. " +
		"A group need not be adjacent to its target, and all minions count as adjacent to one another.")
	t := minions(r)
	t.Title = ""
	p.Tables = []Table{t}
	return p
}

func benchmarksPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Benchmarks, Title: "Tiers and benchmarks", Lead: "The numbers that suit a party of each tier.",
		Chapter: houserule.CreaturesChapter,
		Rulings: ruled("R27"), See: []topic.ID{topic.Creatures, topic.Difficulty, topic.Levels}}
	energy := r.Creatures.Energy
	p.say("Unless you give it some, a creature has %d, %d or %d Energy for its Talents, by its tier.",
		energy[0], energy[1], energy[2])
	p.Tables = []Table{benchmarks(r)}
	return p
}

func difficultyPage(*guild.Ruleset) Page {
	p := Page{ID: topic.Difficulty, Title: "How hard a fight is", Lead: "What the forecast's ratings mean.",
		Aliases: "encounter difficulty balance",
		See:     []topic.ID{topic.Benchmarks, topic.Dying}}
	p.say("The book does not rate encounters. Guildhall plays one many times over by these rules. Its toll is the " +
		"HP that the party loses on average, as a share of its maximum. The rating is the harder of those that the " +
		"chance of winning and the toll give. A whole mission goes by its chance of being won alone.")
	t := Table{Head: []string{"Rating", "The party wins", "Toll"}}
	for _, d := range forecast.AllDifficulties() {
		win, toll := d.Limits()
		t.add(d.String(), win, toll)
	}
	p.Tables = []Table{t}
	return p
}
