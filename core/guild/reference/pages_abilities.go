package reference

import (
	"guildhall/core/guild"
	"guildhall/core/guild/reference/topic"
)

func abilitiesPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Abilities, Title: "Abilities and morale",
		Lead:    "A creature's own powers, and when it gives up.",
		Aliases: "special aura reaction phase summon ongoing zone flee surrender cow",
		See:     []topic.ID{topic.Creatures, topic.Minions, topic.Conditions, topic.Areas}}
	p.say("The book leaves these to you, so they are Guildhall's rulings. An ability needs no roll to hit. " +
		"A save halves its damage and avoids the rest.")

	when := Table{Title: "When"}
	when.term("As an action", "It takes the attack action. Only this kind of area harms friends too.")
	when.term("On a hit", "It follows each hit, on whoever was hit.")
	when.term("As a reaction", "It spends the reaction when an attack hits the creature.")
	when.term("Aura", "It happens at the start of each of the creature's turns.")
	when.term("At half HP", "It happens once, if the creature is still standing.")
	when.term("On falling",
		"It happens once, or each time that a group loses minions. Healing brings the creature back.")
	when.term("After a Hero's turn", "The creature may use one such ability each time.")
	when.note("The Stunned and the Grappled use no reaction, and nothing after a Hero's turn.")

	what := Table{Title: "What"}
	what.term("Ongoing damage",
		"It is rolled at the start of each of the target's turns, and armor does not reduce it.")
	what.term("Push and pull", "They are halved for each size above Medium.")
	what.term("A lasting area", "It affects whoever enters it or starts a turn in it, once a turn.")
	what.term("Summons", "They roll initiative, and cannot summon others. One fight has room for %d.",
		guild.MaxSummoned)
	what.term("A phase", "Its numbers last for the rest of the fight, in place of any earlier phase.")

	morale := Table{Title: "Morale"}
	morale.term("Breaking", "A creature flees or surrenders as its turn starts: at half HP, when its leaders have "+
		"fallen, or when half its side is down. You are asked once.")
	morale.term("Leaders", "They are a side's bosses, or if it has none, its unique creatures.")
	morale.term("Cowing minions", "A skill action: Influence at TN %d + their Ego + their level + their head count. "+
		"They give up, or after a failure fight to the end.", r.Rolls.ResistBase)
	p.Tables = []Table{when, what, morale}
	return p
}
