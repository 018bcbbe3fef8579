package houserule

import (
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/wording"
)

const mostHouseLevel = 30

func rollSettings(e *edition, r *guild.Ruleset) {
	e.table(RollsChapter, "Target numbers", "")
	for i, rung := range e.book.Rolls.Ladder {
		e.row(rung.Name, targetNumber(key("rolls.ladder", rung.Name), &r.Rolls.Ladder[i].TN))
	}
	e.table(RollsChapter, "Rolls", "")
	e.row("Margin for each further success", number("rolls.success_step", 1, 10, &r.Rolls.SuccessStep).by("R2"))
	e.row("TN added for each retry", number("rolls.retry_step", 0, 10, &r.Rolls.RetryStep))
	e.row("TN off for each extra minute of searching", number("rolls.search_step", 0, 10, &r.Rolls.SearchStep))
	e.row("TN for each point of a rating", number("rolls.rating_step", 0, 10, &r.Rolls.RatingStep))
	e.row("Base TN of an attack on a score", targetNumber("rolls.resist_base", &r.Rolls.ResistBase).by("R7"))

	e.table(RollsChapter, "Travel", "")
	e.row("Feet in a turn, walking", number("travel.turn.walking", 1, 1000, &r.Travel.Turn.Walking))
	e.row("Feet in a turn, at full tilt", number("travel.turn.full_tilt", 1, 1000, &r.Travel.Turn.FullTilt))
	e.row("Feet in a minute, walking", number("travel.minute.walking", 1, 9999, &r.Travel.Minute.Walking))
	e.row("Feet in a minute, at full tilt", number("travel.minute.full_tilt", 1, 9999, &r.Travel.Minute.FullTilt))
	e.row("Miles in an hour", number("travel.miles_per_hour", 1, 1000, &r.Travel.MilesPerHour))
}

func heroSettings(e *edition, r *guild.Ruleset) {
	scores, prices := whole(-guild.MaxRating, guild.MaxRating), whole(1, 999)
	e.table(HeroesChapter, "A new Hero", "")
	e.row("Stats to assign",
		typed("heroes.stat_array", series(scores, guild.StatCount, guild.StatCount), &r.Heroes.StatArray))
	e.row("Skills to assign",
		typed("heroes.skill_array", series(scores, guild.SkillCount, guild.SkillCount), &r.Heroes.SkillArray))
	e.row("Melee or ranged modifier", number("heroes.style_bonus", 0, guild.MaxRating, &r.Heroes.StyleBonus))
	e.row("Contacts, before Charisma", number("heroes.contacts", 0, 20, &r.Heroes.Contacts))

	e.table(HeroesChapter, "Defense, HP and Energy", "")
	e.row("Base Defense", targetNumber("heroes.defense_base", &r.Heroes.DefenseBase))
	e.row("Starting Defense rating", number("heroes.start_rating", 0, 20, &r.Heroes.StartRating))
	e.row("HP at level 0, before Endurance", number("heroes.hp_base", 5, 200, &r.Heroes.HPBase))
	e.row("HP a level, before Endurance", number("heroes.hp_per_level", 0, 100, &r.Heroes.HPPerLevel))
	e.row("Energy a level", number("heroes.energy_per_level", 0, 50, &r.Heroes.EnergyPerLevel))

	e.table(HeroesChapter, "Prices in XP",
		"A list has one price for each step, so its length sets the highest score or rating.")
	e.row("The Basic Framework", typed("heroes.framework", series(prices, 1, 10), &r.Heroes.Framework))
	e.row("Each next Defense rating",
		typed("heroes.rating_prices", series(prices, 1, 20), &r.Heroes.RatingPrices).by("R1"))
	e.row("A Talent", number("heroes.talent_price", 1, 999, &r.Heroes.TalentPrice))
	e.row("A point of Energy",
		typed("heroes.energy_price", orWord(prices, "not for sale", 0), &r.Heroes.EnergyPrice).by("R6"))

	levels := func(most int) notation[[]int] { return rising(series(whole(0, mostHouseLevel), 1, most)) }
	e.table(HeroesChapter, "Levels",
		"A list names the levels at which a Hero gains one more. Naming a level twice gives two.")
	e.row("Usual XP for a game night", number("heroes.usual_xp", 0, 100, &r.Heroes.UsualXP))
	e.row("XP a level", number("heroes.xp_per_level", 1, 100, &r.Heroes.XPPerLevel))
	e.row("Highest level", number("heroes.max_level", 1, mostHouseLevel, &r.Heroes.MaxLevel))
	e.row("Force rises at", typed("heroes.force_levels", levels(guild.TopForce), (*[]int)(&r.Heroes.ForceLevels)))
	e.row("Sustained slots come at", typed("heroes.slot_levels", levels(6), (*[]int)(&r.Heroes.SlotLevels)))
	e.row("Free Talents come at", typed("heroes.talent_levels", levels(20), (*[]int)(&r.Heroes.TalentLevels)))
	e.row("Level choices come at",
		typed("heroes.choice_levels", distinct(levels(20)), (*[]int)(&r.Heroes.ChoiceLevels)))
}

func weaponSettings(e *edition, r *guild.Ruleset) {
	reach := orWord(whole(5, 5000), "sight", guild.LineOfSight)
	notice := orWord(orWord(whole(1, mostHouseTN), "never", guild.AlwaysHidden), "always", guild.InPlainView)
	e.table(WeaponsChapter, "Weapons",
		"Range is in feet, or “sight”. Noticed is an Observation TN, “never” or “always”. "+
			"Two of a weapon that pairs act as one of the next class.",
		"Die", "Silenced", "Range", "Noticed", "Defense", "Pairs", "Braced")
	for _, class := range guild.AllWeaponClasses() {
		name, ranged, w := class.Key(), class.Ranged(), &r.Weapons[class]
		heavy := class == guild.HeavyMelee || class == guild.HeavyRanged
		e.row(wording.Capital(strings.ReplaceAll(name, "-", " ")),
			die(key("weapons", name, "die"), &w.Die),
			typed(key("weapons", name, "silenced"), orWord(someDice, "none", dice.Expr{}), &w.Silenced).onlyIf(ranged),
			typed(key("weapons", name, "range"), reach, &w.Range).onlyIf(ranged),
			typed(key("weapons", name, "notice"), notice, &w.Notice),
			modifier(key("weapons", name, "defense"), &w.Defense),
			toggle(key("weapons", name, "pairs"), &w.Pairs).onlyIf(!heavy),
			toggle(key("weapons", name, "braced"), &w.Braced).onlyIf(ranged))
	}
	e.table(WeaponsChapter, "Damage and range", "")
	e.row("Least damage of a hit", number("combat.min_damage", 0, 20, &r.Combat.MinDamage).by("R4"))
	e.row("An enhancement adds to hit too", toggle("heroes.enhancement_hits", &r.Heroes.EnhancementHits).by("R4"))
	e.row("A magical weapon at range", die("combat.magical_die", &r.Combat.MagicalDie))
	ranges := &r.Combat.Ranges
	e.row("Short, medium and long range, in feet",
		across("combat.ranges", rising(series(whole(5, 5000), 3, 3)), &ranges[0], &ranges[1], &ranges[2]).by("R8"))
}
