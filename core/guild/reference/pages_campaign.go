package reference

import (
	"fmt"
	"strconv"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
)

var amount = wording.Number

func payPage(r *guild.Ruleset) Page {
	c := &r.Credits
	p := Page{ID: topic.Pay, Title: "Missions and pay", Lead: "How Credits are earned.",
		Chapter: houserule.CreditsChapter,
		Aliases: "money purse session game night", See: []topic.ID{topic.Prices, topic.Treasure, topic.Experience}}
	p.say("The party haggles over a mission's fee with whoever hires them. Part may be paid up front, and you may " +
		"add a bonus when the job runs long. " +
		"Each Hero has a purse, and the party keeps another for what serves them all.")
	t := Table{}
	t.term("A new Hero", "Starts with %s Credits.", amount(c.Starting))
	t.term("The usual pay", "%s Credits after each %s, and less for an easy job.", amount(c.MissionPay),
		either(c.PayEachNight, "game night", "mission"))
	t.term("Unspent Credits", "%s", either(c.Expire, "Are lost when the mission ends.", "Are kept."))
	p.Tables = []Table{t}
	return p
}

func pricesPage(r *guild.Ruleset) Page {
	t := prices(r)
	t.Title, t.Note = "", Cell{}
	return Page{ID: topic.Prices, Title: "What Credits buy", Lead: "Gear for a fight, and strings to pull.",
		Chapter: houserule.CreditsChapter, Aliases: "prices shop purchases contacts bribery",
		Tables: []Table{t}, Rulings: ruled("R18", "R19", "R20"),
		See: []topic.ID{topic.Pay, topic.Identities, topic.Proxies, topic.Equipment}}
}

func identitiesPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Identities, Title: "Identities and security",
		Lead: "GRINs, covers, and getting a weapon through the door.", Chapter: houserule.CreditsChapter,
		Aliases: "id smuggle", Rulings: ruled("R21", "R31"),
		See: []topic.ID{topic.Prices, topic.Talent("weapon-smuggler")}}
	p.say("Many worlds sell nothing without a legal identity: a GRIN, or Global Relevant Identification Number. " +
		"Its monthly price covers bed and board, so its level is also how well the Hero lives. " +
		"Roll for a check only when it matters: at the door of a club, and not at the grocer's.")
	p.say("A cover identity costs %d%% of a GRIN's month, once, and goes up to level %d. It lasts "+
		"until it fails a check. Crimes done under it stay on it.", r.Credits.CoverPercent, r.Credits.CoverMaxLevel)
	p.Tables = []Table{identities(r)}
	return p
}

func treasurePage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Treasure, Title: "Treasure", Lead: "Found by one, owned by all.",
		Chapter: houserule.RollsChapter,
		Aliases: "loot", See: []topic.ID{topic.Assisting, topic.Pay}}
	t := Table{}
	t.term("Searching", "It takes a minute and an Observation roll. Each further minute is %s TN.",
		guild.Signed(-r.Rolls.SearchStep))
	t.term("Chronoline", "The Guild's device tells what a find is and how it works, in a minute.")
	t.term("Using it", "Treasure is the party's. Any Hero may use it, and no one Hero holds it.")
	p.Tables = []Table{t}
	return p
}

func proxiesPage(r *guild.Ruleset) Page {
	x := &r.Credits.Proxies
	p := Page{ID: topic.Proxies, Title: "Proxies", Lead: "An animal, a drone or a spirit that acts for a Hero.",
		Chapter: houserule.CreditsChapter,
		Aliases: "familiar surveillance", Rulings: ruled("R32", "R38"),
		See: []topic.ID{topic.Talent("control-proxy"), topic.Vehicles, topic.Experience}}
	kinds := Table{}
	kinds.term("Simple", "A free weapon. It uses its Hero's scores and Defense, and damage to it is the Hero's.")
	kinds.term("Complex",
		"%s Credits for a scout that works out to %d miles. "+
			"It has %d HP, Defense %d + armor, its own physical stats and its Hero's mental ones.",
		amount(x.Credits), x.Miles, x.HP, r.Heroes.DefenseBase)
	kinds.term("Upgrades", "Stats and armor start at 0. The steps cost %s Credits.",
		listedAmounts(r.Heroes.Framework, x.Step))
	forms := Table{Title: "The three forms", Head: []string{"Form", "Melee", "Ranged", "Noticed"}}
	forms.add("Animal, flying", x.AnimalMelee.String(), "", "always")
	forms.add("Drone", "", fmt.Sprintf("%s to %d ft", x.DroneRanged, x.Range),
		fmt.Sprintf("Observation %dS", x.DroneNotice))
	forms.add("Spirit", x.SpiritMelee.String(), fmt.Sprintf("%s to %d ft", x.SpiritRanged, x.Range), "always")
	p.Tables = []Table{kinds, forms}
	return p
}

// listedAmounts parts sums with "then", since they hold commas of their own.
func listedAmounts(points []int, each int) (text string) {
	for i, n := range points {
		text += either(i > 0, ", then ", "") + amount(n*each)
	}
	return text
}

func vehiclesPage(r *guild.Ruleset) Page {
	v := &r.Vehicles
	p := Page{ID: topic.Vehicles, Title: "Vehicles", Lead: "Driven, ridden, flown, or piloted from afar.",
		Chapter: houserule.VehiclesChapter,
		Aliases: "mount", Rulings: ruled("R22", "R23", "R33"),
		See: []topic.ID{topic.Chases, topic.Talent("control-proxy"), topic.Talent("ablative-armor")}}
	p.say("A vehicle is a ground or a flying one, of whatever size you allow. Its three stats start at 0, and Heroes " +
		"buy them and its Defense up with XP. " +
		"The same vehicle can have a driver one day and be a drone the next, and even a runner can count as one.")
	t := Table{Title: "Aboard"}
	t.term("Guns", "One for each Hero, at any range. It is aimed with the vehicle's Dex, and deals %s + that Dex. "+
		"The driver may also have one fixed weapon that suits the vehicle's size.", v.Gun)
	t.term("Riders", "Where they are exposed, as on a horse, they can be attacked at their own Defense.")
	t.term("Ablative Armor", "On a vehicle it costs the one-shot price, and lasts the fight.")
	t.term("Speed", "At 60 miles an hour, a turn covers %s ft. In a chase, only relative speed matters.",
		amount(60*v.FeetPerMPH))
	classes := vehicles(r)
	classes.Title = "Classes"
	p.Tables = []Table{classes, t}
	return p
}

func chasesPage(r *guild.Ruleset) Page {
	v := &r.Vehicles
	p := Page{ID: topic.Chases, Title: "Chases", Lead: "Vehicle combat, on a track of ranges.",
		Chapter: houserule.VehiclesChapter,
		Aliases: "pursuit", Rulings: ruled("R24", "R25", "R26", "R39"),
		See: []topic.ID{topic.Vehicles, topic.ComplexRolls, topic.Dying}}
	p.say("Everyone aboard acts on the driver's initiative, the driver first. " +
		"A maneuver holds until the driver's next turn. Gunners have all their actions but movement.")
	p.say("Throw in obstacles as the scene asks. "+
		"A driver who fails to pass one loses %d on the track, and takes whatever damage you gave it.", v.ObstacleRange)
	track, from := Table{Title: "The track", Head: []string{"Band", "Range", "A weapon needs"}}, 0
	for _, band := range v.Bands {
		track.add(band.Name, between(min(from, band.UpTo), band.UpTo), strconv.Itoa(band.Feet)+" ft")
		from = band.UpTo + 1
	}
	track.note("At range 0 the two are adjacent, and melee can reach.")
	crew := Table{Title: "The crew"}
	crew.term("Talents",
		"Each rider has %d activations a turn, the usual slots, and a move action for healing or first aid. "+
			"A sustained Talent lasts the chase.", r.Combat.Activations)
	crew.term("Grenades", "One lands on TN %d, and a driver who makes TN %d halves it.",
		r.Combat.Areas.ThrowTN, r.Combat.Areas.GrenadeTN)
	crew.term("A fallen driver", "The next rider takes the controls.")
	crew.term("Dying", "A Hero below 0 HP rolls as the vehicle's turn ends, and rolls it out after the chase.")
	p.Tables = []Table{maneuvers(r), track, crew}
	return p
}
