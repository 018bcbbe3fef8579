package reference

import (
	"slices"

	"guildhall/core/guild/houserule"
)

// Ruling settles a point on which the book is garbled, silent or in two minds. Its figures are the book's.
type Ruling struct {
	Number, Title string
	Text          string
	// Book is what the book prints, or that it prints nothing.
	Book string
	// House lists the house rules that have set its figures aside.
	House []houserule.Difference
}

func (r *Ruling) overrule(changed []houserule.Difference) {
	for _, d := range changed {
		if d.Setting.Ruling == r.Number {
			r.House = append(r.House, d)
		}
	}
}

func ruled(numbers ...string) (found []Ruling) {
	for _, r := range rulings {
		if slices.Contains(numbers, r[0]) {
			found = append(found, Ruling{Number: r[0], Title: r[1], Text: r[2], Book: r[3]})
		}
	}
	return found
}

// rulings holds each one's number, title, text, and what the book has.
var rulings = [][4]string{
	{"R1", "The price of Defense",
		"Ratings 7, 8 and 9 cost 8 XP each. " +
			"A Hero keeps the steps bought under either edition, and so has 2 more Defense in the GM Edition.",
		"Its list runs “2 for 2, 2 for 3, 4 for 4, 5 for 4, 6 for 8, and 8 for 9”, swapping price and rating midway. " +
			"The Web edition has 2, 2, 4, 4, 8, 8."},
	{"R2", "Counting successes",
		"Meeting the TN is one success, and each full 2 above it is another.",
		"It gives a success for every 2 past the TN, and does not say what meeting the TN is worth."},
	{"R3", "A tied opposed roll",
		"The Hero wins a tie. With no Hero in it, or two, the one resisting wins.",
		"The higher roll wins. Ties are settled only for initiative, where they go to the Heroes."},
	{"R4", "Least damage, and enhancements",
		"A hit deals at least 1 before any reduction. An enhancement adds to damage and not to hit.",
		"No least damage is given. The official sheet adds an enhancement to damage alone."},
	{"R5", "Buying off a negative score",
		"The Basic Framework is mirrored: −1 to 0 costs 1 XP, and −2 to −1 costs 4.",
		"Only the steps above 0 have prices: 1, 4, 9, 16."},
	{"R6", "Extra Energy",
		"Energy is not for sale until a house rule gives it a price.",
		"No price is published."},
	{"R7", "Attacks on Ego, Resilience or Athletics",
		"The TN is 11 + that score + the target's level. A creature with no level counts as 0.",
		"Such attacks are named, but the GM Edition gives them no TN."},
	{"R8", "Short, medium and long range",
		"They are 30, 60 and 120 ft, the ranges of the holdout, compact and longarm classes.",
		"Talents use the three words without giving them in feet."},
	{"R9", "Diagonals",
		"A diagonal step is one square, like any other.",
		"Movement is in feet, and diagonals are never mentioned."},
	{"R10", "When the reaction returns",
		"You get it back as your own turn starts.",
		"It allows one reaction a turn, without saying whose turn."},
	{"R11", "A critical on a free attack",
		"The free attack that a critical grants can be critical too, and so on.",
		"A natural 20 is always a critical, and no limit is set."},
	{"R12", "Who can flank",
		"Either side can flank. Minions can be flanked, but never gain the bonus or give it to an ally.",
		"It describes flanking only for two Heroes."},
	{"R13", "Creatures at 0 HP",
		"Anyone but a Hero is out of the fight at 0 HP or less.",
		"Its rules for 0 HP and dying speak only of Heroes."},
	{"R14", "The hidden die",
		"One d6 is rolled unseen on dropping, and shown when the dying stops. The Hero lives if the turns counted " +
			"are no more than it shows. The Web edition's Death Clock counts only failed rolls, and costs no HP.",
		"The d6 is rolled on dropping, and then said to be rolled again once the Hero is stable."},
	{"R15", "Damage from one number",
		"It is the die that averages about the number: d4 up to +2, then d6, d8, d10, d12 at +6, and d12+1 at " +
			"+7. With the first number alone, Defense and HP are the middle of its benchmark row.",
		"It gives one number for all stats, and its Giant, +6/12/12, has one for attack and damage. " +
			"The published Giant rolls a d12."},
	{"R16", "A minion group's bonus",
		"The head count is the whole bonus to hit. The base creature's own is not added.",
		"It gives +1 for each in the group, and is silent on the creature's own bonus."},
	{"R17", "Minions re-form",
		"As each round ends, groups of one kind that have lost someone make the fewest groups of at most 5, " +
			"as even as can be. On a map they must be within one move's walk of each other. You choose whether " +
			"the last survivor flees, surrenders, or fights on at +1.",
		"Groups merge as they take losses, with no word on when or how."},
	{"R18", "A contact's favor",
		"It costs 500 Credits, as Call in a Favor does.",
		"The price is printed as “3+ Credits”, beside 500 for mere information."},
	{"R19", "The price of a Trauma Patch",
		"It costs 500 Credits.",
		"500 under Healing, and 300 under Credits."},
	{"R20", "Grenades",
		"A grenade is the thrown square of the AOE Talent, for 2d6.",
		"It has a price of 1000 and a limit of 2, and no effect."},
	{"R21", "Checking an identity",
		"The checker rolls d20 + security − the identity's level at 18S, and success exposes it. " +
			"You can change the modifier before the roll.",
		"Its example gives an edge of 2 to a GRIN of +1 against security −2, where the difference is 3."},
	{"R22", "A drone's HP",
		"A drone vehicle has 20 HP, as a complex proxy does.",
		"The drone's row has Defense 17 and no HP."},
	{"R23", "HP at size −1",
		"In the Web edition, a vehicle of size −1 has 15 HP.",
		"The row is blank, between 8 HP at size −2 and 20 at size 0."},
	{"R24", "Failing to stand pat",
		"A driver who stands pat and fails the Vehicle roll scores no successes in the chase until their next turn.",
		"The roll is needed to keep up safely, and failure has no stated result."},
	{"R25", "Fleeing and pursuing",
		"The range moves by the difference in successes, and each that the quarry wins by is −1 on attacks at " +
			"it until its next turn. The faster vehicle adds the difference in Str.",
		"The roll is called both opposed and TN 11. " +
			"Each 2 above gives −1 for range, and nothing says how the range itself moves."},
	{"R26", "Two missed attacks",
		"A quarry that flees at range 2 or more shakes off a pursuer whose every attack in a turn misses it, " +
			"if there were at least two. It escapes when no pursuer is left.",
		"A vehicle is out of range after 2 failed attacks, whether in a row or not is unsaid."},
	{"R27", "A creature's tier",
		"Attack, Defense and HP each take the lowest row whose top they do not pass. " +
			"The tier is the middle one of the three.",
		"Its rows overlap, at +6 and +8, Defense 14 and 16, and 25 and 40 HP."},
	{"R28", "Minions in an area",
		"Area damage kills every minion that it catches.",
		"A hit kills a minion. Areas are not mentioned."},
	{"R29", "Healing and hurting the dying",
		"The healing that stops the dying brings a Hero to 0 HP and no higher, so a Talent used for it is " +
			"paid for at F1. Of several patches, the first stops the dying and the rest heal. Healing that could " +
			"do nothing is refused. Damage to the dying lowers HP and not the count. Damage to one who is stable " +
			"at 0 starts it afresh.",
		"A Hero healed in time is stable at 0. Spare healing and further damage are not covered."},
	{"R30", "Buying an enhancement",
		"A weapon starts at +0 and is bought up by the Basic Framework, to +4, unless it is found as treasure.",
		"Enhancements are on the sheet, with no price."},
	{"R31", "A level 1 GRIN",
		"It costs 1000 Credits a month, the same as level 0.",
		"Levels 0, 2, 3 and 4 cost 1000, 4000, 9000 and 16000. Level 1 is left out."},
	{"R32", "A complex proxy's Defense",
		"It is the edition's base Defense, 12 or 11, plus the armor bought.",
		"Its armor starts at 0, and no Defense is given."},
	{"R33", "Buying up a vehicle",
		"Stats follow the Basic Framework, and Defense a Hero's prices. " +
			"A motorcycle has 15 + 2 × End HP, and the others likewise.",
		"XP buys the stats and Defense at no stated price. HP is printed as “15 (end x 2)”."},
	{"R34", "Resilience and Ego from one number",
		"Below Standard detail they are the one number, or for a Simple creature the physical and the mental " +
			"number. Giant +6/12/12 has +6 in both, and is goaded at TN 17.",
		"It gives one number for all stats, and does not say whether three of them add up."},
	{"R35", "Goaded archers, and holds from afar",
		"A goaded creature with no melee attack uses its fists. A hold made from a distance lasts while the " +
			"target is within that ability's range.",
		"Goad allows only melee attacks, and a grapple is described only between neighbours."},
	{"R36", "Heavy weapons, stuns, hiding and pushes",
		"A heavy weapon's −2 Defense lasts until the next turn of whoever attacked with it, even if it is put " +
			"away. The stunned make no Threat Response, and the hidden give no flank. A push is halved for each " +
			"size above Medium.",
		"Drawing is free, and nothing is said of the stunned reacting, the hidden flanking, or the size of " +
			"one who is pushed."},
	{"R37", "Ground, doors and hazards",
		"A square of difficult ground or shallow water costs 10 ft. Opening a door costs 5 ft, and a locked one " +
			"takes a skill action and its check. A hazard harms whoever enters it or starts a turn in it, once a " +
			"turn. A pit or deep water can be seen, shot and flown over, but not walked across. A window or bars " +
			"stop movement and give cover.",
		"Nothing is said of the ground, or of doors."},
	{"R38", "A complex proxy's attack",
		"It has an attack of its own only while its Hero keeps up Control Proxy. Otherwise it moves freely, " +
			"and attacks with its Hero's attack action.",
		"A complex proxy can be used offensively, with no word on whose action that takes."},
	{"R39", "Catching the quarry",
		"A pursuer already at range 0 who wins the opposed roll has caught the quarry.",
		"It says how a vehicle gets away, and never how one is caught."},
	{"R40", "The Spy's best stat",
		"The Spy's numbers stand: Charisma +3 and Intuition +2.",
		"The Web edition lists Intuition as the Spy's strength, and gives it Charisma highest."},

	{"T1", "What Aim adds to", "Its dice are added to the roll to hit.",
		"It gives d4 for each Force, and does not say to what."},
	{"T2", "Resisting Disarm", "Each success past the first adds 1 to the Athletics TN.",
		"The TN is 14, and how the attack's successes raise it is unclear."},
	{"T3", "When a sustained die is rolled",
		"A die of Defense is rolled once, on activation. A die to hit or for damage is rolled with each attack.",
		"Sustained Talents give dice, with no word on how often to roll them."},
	{"T4", "The size of the square", "A thrown or fired area is 3 squares by 3.",
		"The other shapes have sizes. The square has none."},
	{"T5", "Talents outside the combat list",
		"They cost the sustained price unless they say otherwise, take the action that they " +
			"list, and need no slot or activation.",
		"The two prices, slots and activations are explained for combat Talents only."},
	{"T6", "Talents with no Force",
		"Grapple, Tactical Commander and Suppressive Fire are F1, and the last lasts a round.",
		"No Force is printed for these three."},
	{"T7", "Melee Reach", "Its feet are added to the usual reach.",
		"It gives 5 ft for each Force, which at F1 is no more than anyone has."},
	{"T8", "Dice with a bonus, for each Force",
		"In the mass form of Heal and in Vital Reserve, Force multiplies the bonus as well as the dice.",
		"They give d6+1 and 2d4+1 for each Force, which can be read either way."},
}
