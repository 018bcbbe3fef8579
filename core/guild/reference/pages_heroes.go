package reference

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference/topic"
)

func makingPage(r *guild.Ruleset) Page {
	h := &r.Heroes
	p := Page{ID: topic.MakingAHero, Title: "Making a Hero",
		Lead: "Any concept, from any world, in a quarter of an hour.", Chapter: houserule.HeroesChapter,
		Aliases: "character creation", Rulings: ruled("R40"),
		See: []topic.ID{topic.Scores, topic.Defense, topic.Weapons, topic.Equipment, topic.Levels}}
	t := Table{Title: "Step by step"}
	t.term("Species",
		"With the archetype, it only suggests, and never changes a number. Anyone may invent one of either.")
	t.term("Stats", "Assign %s.", listed(h.StatArray, guild.Signed))
	t.term("Skills", "Assign %s.", listed(h.SkillArray, guild.Signed))
	t.term("Fighting style", "The melee or the ranged modifier starts at %s.", guild.Signed(h.StyleBonus))
	t.term("Weapons", "Choose a class for each, and call it what you like.")
	t.term("Contacts", "%d + Charisma, each a name and a role. They can be left open until the story needs them.",
		h.Contacts)
	t.term("Reputation", "What people have heard. Personality and backstory are the player's own words.")
	t.term("Belongings", "%s Credits, a vehicle and a home.", amount(r.Credits.Starting))
	p.Tables = []Table{t}
	return p
}

func scoresPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Scores, Title: "Stats and skills", Lead: "Six stats and nine broad skills, good in any world.",
		Chapter: houserule.HeroesChapter,
		See:     []topic.ID{topic.BasicRoll, topic.Experience, topic.OpposedRolls}}
	p.say("Strength, Dexterity and Endurance are the physical stats. Intuition, Education and Charisma are the "+
		"mental ones. A Hero's scores run from −4 to %s, and a creature's may pass that.",
		guild.Signed(r.Heroes.TopScore()))
	uses := [guild.SkillCount]string{
		guild.AttackSkill: "Hitting things. Add the melee or ranged modifier.",
		guild.Athletics:   "Running, climbing, wrestling. You may call for Str or Dex instead.",
		guild.Influence:   "Persuading, lying, intimidating.", guild.Knowledge: "Recalling and working out.",
		guild.Observation: "Noticing, searching, reading people.",
		guild.Outdoors:    "Tracking and living off the land.", guild.Sneak: "Going unseen, and light fingers.",
		guild.Technology: "Machines of any age.",
		guild.Vehicle:    "Driving, flying, riding.",
	}
	t := Table{Title: "Skills", Head: []string{"Skill", "Stat", "For"}}
	for _, skill := range guild.AllSkills() {
		stat := skill.Stat().String()
		if skill == guild.AttackSkill {
			stat = "Str in melee, Dex at range"
		}
		t.add(skill.String(), stat, uses[skill])
	}
	p.Tables = []Table{t}
	return p
}

func defensePage(r *guild.Ruleset) Page {
	h := &r.Heroes
	p := Page{ID: topic.Defense, Title: "Defense",
		Lead: "The number that an attack must meet. AV and AC are the same thing.", Chapter: houserule.HeroesChapter,
		Aliases: "armor armour shield", Rulings: ruled("R1"),
		See: []topic.ID{topic.Attacks, topic.OpposedRolls, topic.Experience}}
	p.say("Defense is %d + Defense rating + Defense bonus. A Hero starts at rating %d and buys the rest with XP. "+
		"The bonus comes from level choices, and adds to Resilience and Ego too.", h.DefenseBase, h.StartRating)
	p.say("What the rating looks like is the player's to say. " +
		"Plate, a shield, an amulet and quick feet are all the same number.")
	t := Table{Title: "Ratings", Head: []string{"Rating", "Defense", "XP", "XP in all"}}
	t.add(strconv.Itoa(h.StartRating), strconv.Itoa(h.DefenseBase+h.StartRating), "free", "0")
	total := 0
	for i, xp := range h.RatingPrices {
		total += xp
		t.add(numbers(h.StartRating+i+1, h.DefenseBase+h.StartRating+i+1, xp, total)...)
	}
	p.Tables = []Table{t}
	return p
}

func hitPointsPage(r *guild.Ruleset) Page {
	h := &r.Heroes
	p := Page{ID: topic.HitPoints, Title: "Hit points and Energy",
		Lead: "What keeps a Hero standing, and what pays for Talents.", Chapter: houserule.HeroesChapter,
		Aliases: "hp", See: []topic.ID{topic.Healing, topic.Dying, topic.Talents, topic.Levels}}
	t := Table{}
	t.term("HP", "%d + End at level 0, and %d + End more at each level. "+
		"Raising Endurance counts for every level already gained.", h.HPBase, h.HPPerLevel)
	t.term("Temporary HP", "Lost before real HP, and never healed.")
	t.term("Energy", "%d for each level. Sleep restores it all.", h.EnergyPerLevel)
	p.Tables = []Table{t}
	return p
}

func levelsPage(r *guild.Ruleset) Page {
	h := &r.Heroes
	p := Page{ID: topic.Levels, Title: "Levels", Lead: "What each level brings.", Chapter: houserule.HeroesChapter,
		Aliases: "advancement level up", See: []topic.ID{topic.Experience, topic.Talents, topic.Benchmarks}}
	p.say("A level comes with every %d XP earned, and spending XP never takes one away. "+
		"On reaching a level, a Hero may swap Talents.", h.XPPerLevel)
	t := Table{Head: []string{"Level", "XP", "HP", "Energy", "Force", "Slots", "Gains"}}
	for level := range h.MaxLevel + 1 {
		var gains []string
		switch n := h.TalentLevels.At(level); {
		case n == 1:
			gains = append(gains, "a Talent")
		case n > 1:
			gains = append(gains, fmt.Sprint(n, " Talents"))
		}
		if h.ChoiceLevels.At(level) > 0 {
			gains = append(gains, "a choice")
		}
		t.add(append(numbers(level, level*h.XPPerLevel, h.HPBase+level*h.HPPerLevel, level*h.EnergyPerLevel),
			fmt.Sprint("F", h.ForceLevels.By(level)), strconv.Itoa(h.SlotLevels.By(level)),
			strings.Join(gains, " and "))...)
	}
	t.note("HP is at End 0. A choice is +1 Attack, +1 Defense bonus, or one more Talent.")
	p.Tables = []Table{t}
	return p
}

func experiencePage(r *guild.Ruleset) Page {
	h := &r.Heroes
	p := Page{ID: topic.Experience, Title: "Spending XP", Lead: "The Basic Framework, and what else experience buys.",
		Chapter: houserule.HeroesChapter,
		Aliases: "experience", Rulings: ruled("R5", "R6", "R30"),
		See: []topic.ID{topic.Levels, topic.Defense, topic.Vehicles}}
	p.say("A game night usually earns %d XP. "+
		"Stats, skills, attack modifiers and weapons' enhancements all rise a step at a time, by one table.", h.UsualXP)
	steps, total := Table{Title: "The Basic Framework", Head: []string{"To reach", "XP", "XP from 0"}}, 0
	for i, xp := range h.Framework {
		total += xp
		steps.add(guild.Signed(i+1), strconv.Itoa(xp), strconv.Itoa(total))
	}
	others := Table{Title: "Other purchases"}
	others.term("A Talent", "%d XP. It must be within the Hero's Force.", h.TalentPrice)
	others.term("Defense", "%s XP for each next rating.", listed(h.RatingPrices, strconv.Itoa))
	others.term("Energy", "%s", either(h.EnergyPrice > 0, fmt.Sprint(h.EnergyPrice, " XP a point."), "Not for sale."))
	p.Tables = []Table{steps, others}
	return p
}

func weaponsPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Weapons, Title: "Weapons", Lead: "Eight classes. The name is free: a slingshot is a holdout.",
		Chapter: houserule.WeaponsChapter,
		Aliases: "guns damage dual wield silencer conceal", Rulings: ruled("R4", "R8", "R30", "R36"),
		See: []topic.ID{topic.Attacks, topic.Identities}}
	var pairs, silenced []string
	for _, class := range guild.AllWeaponClasses() {
		name, w := strings.ToLower(class.String()), r.Weapons[class]
		if w.Pairs {
			pairs = append(pairs, fmt.Sprintf("two %s act as one %s", name, strings.ToLower((class+1).String())))
		}
		if !w.Silenced.IsZero() {
			silenced = append(silenced, fmt.Sprintf("%s deals %s", name, w.Silenced))
		}
	}
	t := Table{Title: "Options"}
	t.term("Paired", "%s", sentence(pairs, "No weapon pairs"))
	t.term("Silenced", "%s", sentence(silenced, "No weapon can be silenced"))
	t.term("Braced", "It is fired only in a turn with no movement.")
	t.term("Magical", "A melee weapon. %s Energy makes it a %s ranged attack at short, medium "+
		"or long range, for the fight.", listed(r.Talents.Reach[:], strconv.Itoa), r.Combat.MagicalDie)
	t.term("Enhanced", "The enhancement adds to %s.",
		either(r.Heroes.EnhancementHits, "both the roll to hit and damage", "damage"))
	p.Tables = []Table{weapons(r), t}
	return p
}

func equipmentPage(*guild.Ruleset) Page {
	p := Page{ID: topic.Equipment, Title: "Equipment, Items and Traits", Lead: "Less shopping, more playing.",
		Aliases: "gear bag", See: []topic.ID{topic.Prices, topic.Treasure, topic.Proxies}}
	p.say("A Hero has whatever their skills call for, and whatever else they would plausibly have packed. " +
		"For something special, you may say no, ask for Credits, or have a contact want a favor first.")
	t := Table{Title: "Labels that explain a score"}
	t.term("Item", "Gear that accounts for a number, such as a ring of strength or a coat of mail. "+
		"It is free, since the score was what cost XP.")
	t.term("Trait", "The same, but part of who the Hero is: a giant's size, an archetype's training.")
	t.note("Neither changes a number, though either may lead you to ease a TN.")
	p.Tables = []Table{t}
	return p
}

func numbers(values ...int) (texts []string) {
	for _, n := range values {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}

func either(which bool, yes, no string) string {
	if which {
		return yes
	}
	return no
}

func sentence(clauses []string, none string) string {
	return capital(cmp.Or(strings.Join(clauses, "; "), none)) + "."
}

// capital leaves dice alone, since nobody writes D4.
func capital(text string) string {
	if len(text) > 1 && text[0] == 'd' && text[1] <= '9' {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
