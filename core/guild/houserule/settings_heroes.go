package houserule

import (
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/wording"
)

const mostHouseLevel = 30

func rollSettings(e *edition) {
	e.table(RollsChapter, "Target numbers", "")
	for i, rung := range e.book.Rolls.Ladder {
		e.row(rung.Name, targetNumber(key("rolls.ladder", rung.Name), func(r *guild.Ruleset) *int { return &r.Rolls.Ladder[i].TN }))
	}
	e.table(RollsChapter, "Rolls", "")
	e.row("Margin for each further success", number("rolls.success_step", 1, 10, func(r *guild.Ruleset) *int { return &r.Rolls.SuccessStep }).by("R2"))
	e.row("TN added for each retry", number("rolls.retry_step", 0, 10, func(r *guild.Ruleset) *int { return &r.Rolls.RetryStep }))
	e.row("TN off for each extra minute of searching", number("rolls.search_step", 0, 10, func(r *guild.Ruleset) *int { return &r.Rolls.SearchStep }))
	e.row("TN for each point of a rating", number("rolls.rating_step", 0, 10, func(r *guild.Ruleset) *int { return &r.Rolls.RatingStep }))
	e.row("Base TN of an attack on a score", targetNumber("rolls.resist_base", func(r *guild.Ruleset) *int { return &r.Rolls.ResistBase }).by("R7"))

	e.table(RollsChapter, "Travel", "")
	e.row("Feet in a turn, walking", number("travel.turn.walking", 1, 1000, func(r *guild.Ruleset) *int { return &r.Travel.Turn.Walking }))
	e.row("Feet in a turn, at full tilt", number("travel.turn.full_tilt", 1, 1000, func(r *guild.Ruleset) *int { return &r.Travel.Turn.FullTilt }))
	e.row("Feet in a minute, walking", number("travel.minute.walking", 1, 9999, func(r *guild.Ruleset) *int { return &r.Travel.Minute.Walking }))
	e.row("Feet in a minute, at full tilt", number("travel.minute.full_tilt", 1, 9999, func(r *guild.Ruleset) *int { return &r.Travel.Minute.FullTilt }))
	e.row("Miles in an hour", number("travel.miles_per_hour", 1, 1000, func(r *guild.Ruleset) *int { return &r.Travel.MilesPerHour }))
}

func heroSettings(e *edition) {
	scores, prices := whole(-guild.MaxRating, guild.MaxRating), whole(1, 999)
	e.table(HeroesChapter, "A new Hero", "")
	e.row("Stats to assign", typed("heroes.stat_array", series(scores, guild.StatCount, guild.StatCount), func(r *guild.Ruleset) *[]int { return &r.Heroes.StatArray }))
	e.row("Skills to assign", typed("heroes.skill_array", series(scores, guild.SkillCount, guild.SkillCount), func(r *guild.Ruleset) *[]int { return &r.Heroes.SkillArray }))
	e.row("Melee or ranged modifier", number("heroes.style_bonus", 0, guild.MaxRating, func(r *guild.Ruleset) *int { return &r.Heroes.StyleBonus }))
	e.row("Contacts, before Charisma", number("heroes.contacts", 0, 20, func(r *guild.Ruleset) *int { return &r.Heroes.Contacts }))

	e.table(HeroesChapter, "Defense, HP and Energy", "")
	e.row("Base Defense", targetNumber("heroes.defense_base", func(r *guild.Ruleset) *int { return &r.Heroes.DefenseBase }))
	e.row("Starting Defense rating", number("heroes.start_rating", 0, 20, func(r *guild.Ruleset) *int { return &r.Heroes.StartRating }))
	e.row("HP at level 0, before Endurance", number("heroes.hp_base", 5, 200, func(r *guild.Ruleset) *int { return &r.Heroes.HPBase }))
	e.row("HP a level, before Endurance", number("heroes.hp_per_level", 0, 100, func(r *guild.Ruleset) *int { return &r.Heroes.HPPerLevel }))
	e.row("Energy a level", number("heroes.energy_per_level", 0, 50, func(r *guild.Ruleset) *int { return &r.Heroes.EnergyPerLevel }))

	e.table(HeroesChapter, "Prices in XP", "A list has one price for each step, so its length sets the highest score or rating.")
	e.row("The Basic Framework", typed("heroes.framework", series(prices, 1, 10), func(r *guild.Ruleset) *[]int { return &r.Heroes.Framework }))
	e.row("Each next Defense rating", typed("heroes.rating_prices", series(prices, 1, 20), func(r *guild.Ruleset) *[]int { return &r.Heroes.RatingPrices }).by("R1"))
	e.row("A Talent", number("heroes.talent_price", 1, 999, func(r *guild.Ruleset) *int { return &r.Heroes.TalentPrice }))
	e.row("A point of Energy", typed("heroes.energy_price", orWord(prices, "not for sale", 0), func(r *guild.Ruleset) *int { return &r.Heroes.EnergyPrice }).by("R6"))

	levels := func(most int) notation[[]int] { return rising(series(whole(0, mostHouseLevel), 1, most)) }
	e.table(HeroesChapter, "Levels", "A list names the levels at which a Hero gains one more. Naming a level twice gives two.")
	e.row("Usual XP for a game night", number("heroes.usual_xp", 0, 100, func(r *guild.Ruleset) *int { return &r.Heroes.UsualXP }))
	e.row("XP a level", number("heroes.xp_per_level", 1, 100, func(r *guild.Ruleset) *int { return &r.Heroes.XPPerLevel }))
	e.row("Highest level", number("heroes.max_level", 1, mostHouseLevel, func(r *guild.Ruleset) *int { return &r.Heroes.MaxLevel }))
	e.row("Force rises at", typed("heroes.force_levels", levels(guild.TopForce), func(r *guild.Ruleset) *[]int { return (*[]int)(&r.Heroes.ForceLevels) }))
	e.row("Sustained slots come at", typed("heroes.slot_levels", levels(6), func(r *guild.Ruleset) *[]int { return (*[]int)(&r.Heroes.SlotLevels) }))
	e.row("Free Talents come at", typed("heroes.talent_levels", levels(20), func(r *guild.Ruleset) *[]int { return (*[]int)(&r.Heroes.TalentLevels) }))
	e.row("Level choices come at", typed("heroes.choice_levels", distinct(levels(20)), func(r *guild.Ruleset) *[]int { return (*[]int)(&r.Heroes.ChoiceLevels) }))
}

func weaponSettings(e *edition) {
	reach := orWord(whole(5, 5000), "sight", guild.LineOfSight)
	notice := orWord(orWord(whole(1, mostHouseTN), "never", guild.AlwaysHidden), "always", guild.InPlainView)
	e.table(WeaponsChapter, "Weapons", "Range is in feet, or “sight”. Noticed is an Observation TN, “never” or “always”. Two of a weapon that pairs act as one of the next class.",
		"Die", "Silenced", "Range", "Noticed", "Defense", "Pairs", "Braced")
	for _, class := range guild.AllWeaponClasses() {
		name, ranged := class.Key(), class.Ranged()
		e.row(wording.Capital(strings.ReplaceAll(name, "-", " ")),
			die(key("weapons", name, "die"), func(r *guild.Ruleset) *dice.Expr { return &r.Weapons[class].Die }),
			typed(key("weapons", name, "silenced"), orWord(someDice, "none", dice.Expr{}), func(r *guild.Ruleset) *dice.Expr { return &r.Weapons[class].Silenced }).onlyIf(ranged),
			typed(key("weapons", name, "range"), reach, func(r *guild.Ruleset) *int { return &r.Weapons[class].Range }).onlyIf(ranged),
			typed(key("weapons", name, "notice"), notice, func(r *guild.Ruleset) *int { return &r.Weapons[class].Notice }),
			modifier(key("weapons", name, "defense"), func(r *guild.Ruleset) *int { return &r.Weapons[class].Defense }),
			toggle(key("weapons", name, "pairs"), func(r *guild.Ruleset) *bool { return &r.Weapons[class].Pairs }).onlyIf(class != guild.HeavyMelee && class != guild.HeavyRanged),
			toggle(key("weapons", name, "braced"), func(r *guild.Ruleset) *bool { return &r.Weapons[class].Braced }).onlyIf(ranged))
	}
	e.table(WeaponsChapter, "Damage and range", "")
	e.row("Least damage of a hit", number("combat.min_damage", 0, 20, func(r *guild.Ruleset) *int { return &r.Combat.MinDamage }).by("R4"))
	e.row("An enhancement adds to hit too", toggle("heroes.enhancement_hits", func(r *guild.Ruleset) *bool { return &r.Heroes.EnhancementHits }).by("R4"))
	e.row("A magical weapon at range", die("combat.magical_die", func(r *guild.Ruleset) *dice.Expr { return &r.Combat.MagicalDie }))
	e.row("Short, medium and long range, in feet", across("combat.ranges", rising(series(whole(5, 5000), 3, 3)), func(r *guild.Ruleset) []*int {
		return []*int{&r.Combat.Ranges[0], &r.Combat.Ranges[1], &r.Combat.Ranges[2]}
	}).by("R8"))
}
