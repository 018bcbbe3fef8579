package houserule

import (
	"fmt"
	"strings"

	"guildhall/core/guild"
)

const longestTrack = 12

func creditSettings(e *edition, r *guild.Ruleset) {
	e.table(CreditsChapter, "Pay", "")
	e.row("A new Hero's Credits", price("credits.starting", &r.Credits.Starting))
	e.row("The usual pay", price("credits.mission_pay", &r.Credits.MissionPay))
	e.row("Paid each game night, not each mission", toggle("credits.pay_each_night", &r.Credits.PayEachNight))
	e.row("Unspent Credits are lost after a mission", toggle("credits.expire", &r.Credits.Expire))

	e.table(CreditsChapter, "Prices", "A limit is the whole party's, unless it is ticked as each Hero's.",
		"Credits", "Limit", "Limit lasts", "Each Hero's")
	purchase := func(label, name, ruling string, t *guild.PurchaseRule) {
		periods := []option[guild.Period]{{guild.PerMission, string(guild.PerMission), "a mission"},
			{guild.PerNight, string(guild.PerNight), "a game night"}}
		e.row(label,
			price(key("credits", name, "credits"), &t.Credits).by(ruling),
			typed(key("credits", name, "limit"), orWord(whole(1, 99), "none", 0), &t.Limit),
			oneOf(key("credits", name, "per"), periods, &t.Per),
			toggle(key("credits", name, "each_hero"), &t.EachHero))
	}
	purchase("Trauma Patch", "patch", "R19", &r.Credits.Patch)
	purchase("Grenade", "grenade", "", &r.Credits.Grenade)
	purchase("Information", "information", "", &r.Credits.Information)
	purchase("Call in a Favor", "favor", "R18", &r.Credits.Favor)
	purchase("Rumor Mill", "rumor_mill", "", &r.Credits.RumorMill)
	purchase("Name Drop", "name_drop", "", &r.Credits.NameDrop)
	purchase("Leverage", "leverage", "", &r.Credits.Leverage)
	purchase("Bad Reputation", "bad_reputation", "", &r.Credits.BadReputation)

	e.table(CreditsChapter, "Security level", "", "Weapon past it", "GRIN a month")
	for level := -1; level <= guild.MaxRating; level++ {
		label, name := guild.Signed(level), fmt.Sprint(level)
		if level < 0 {
			label, name = "Below 0", "below"
		}
		var grin *Setting
		if level >= 0 {
			grin = price(key("credits.grin", name), &r.Credits.GRIN[level]).by(map[int]string{1: "R31"}[level])
		}
		e.row(label, price(key("credits.smuggling", name), &r.Credits.Smuggling[level+1]), grin)
	}

	e.table(CreditsChapter, "Identities and influence", "")
	e.row("A cover's price, in percent of a GRIN's", number("credits.cover_percent", 0, 100, &r.Credits.CoverPercent))
	e.row("Highest level of a cover", number("credits.cover_max_level", 0, guild.MaxRating, &r.Credits.CoverMaxLevel))
	e.row("TN to expose an identity", targetNumber("credits.security_tn", &r.Credits.SecurityTN).by("R21"))
	e.row("Name Drop, to Influence", modifier("credits.name_drop_bonus", &r.Credits.NameDropBonus))
	e.row("TN to learn a fair bribe", targetNumber("credits.bribe_tn", &r.Credits.BribeTN))

	e.table(CreditsChapter, "Proxies", "")
	e.row("A complex proxy's price", price("proxies.credits", &r.Credits.Proxies.Credits))
	e.row("Credits for each XP of an upgrade", number("proxies.step", 0, 10_000, &r.Credits.Proxies.Step))
	e.row("HP", number("proxies.hp", 1, 999, &r.Credits.Proxies.HP))
	e.row("Miles from its Hero", number("proxies.miles", 1, 9999, &r.Credits.Proxies.Miles))
	e.row("TN to notice a drone", targetNumber("proxies.drone_notice", &r.Credits.Proxies.DroneNotice))
	e.row("An animal's claws", die("proxies.animal_melee", &r.Credits.Proxies.AnimalMelee))
	e.row("A drone's pistol", die("proxies.drone_ranged", &r.Credits.Proxies.DroneRanged))
	e.row("A spirit in melee", die("proxies.spirit_melee", &r.Credits.Proxies.SpiritMelee))
	e.row("A spirit at range", die("proxies.spirit_ranged", &r.Credits.Proxies.SpiritRanged))
	e.row("Range of an attack, in feet", number("proxies.range", 5, 5000, &r.Credits.Proxies.Range))
}

func vehicleSettings(e *edition, r *guild.Ruleset) {
	e.table(VehiclesChapter, "Vehicles", "Exposed riders can be attacked, at their own Defense.",
		"Defense", "HP", "HP for each End", "Exposed")
	for i, class := range e.book.Vehicles.Classes {
		// The presets have different classes, so each keeps its own changes.
		id := func(figure string) ID {
			return key("vehicles", e.book.Preset, fmt.Sprint("size", class.Size), figure)
		}
		e.row(class.Name,
			targetNumber(id("defense"), &r.Vehicles.Classes[i].Defense),
			number(id("hp"), 1, 9999, &r.Vehicles.Classes[i].HP),
			number(id("hp_per_end"), 0, 99, &r.Vehicles.Classes[i].HPPerEnd),
			toggle(id("exposed"), &r.Vehicles.Classes[i].Exposed))
	}

	e.table(VehiclesChapter, "Aboard", "")
	e.row("A gunner's gun", die("vehicles.gun", &r.Vehicles.Gun))
	e.row("Penalty for each quarter of HP lost", number("vehicles.wear", 0, 10, &r.Vehicles.Wear))
	e.row("Feet a turn for each mile an hour", number("vehicles.feet_per_mph", 1, 100, &r.Vehicles.FeetPerMPH))

	e.table(VehiclesChapter, "Maneuvers", "")
	e.row("The driver's TN", targetNumber("chase.tn", &r.Vehicles.TN))
	e.row("TN for each right-angle turn", number("chase.turn_step", 0, 10, &r.Vehicles.TurnStep))
	e.row("Most successes to spend", number("chase.max_successes", 1, 10, &r.Vehicles.MaxSuccesses))
	e.row("Offense, to the vehicle's Defense", modifier("chase.offense_defense", &r.Vehicles.OffenseDefense))
	e.row("Defense, to attacks from aboard", modifier("chase.defense_attack", &r.Vehicles.DefenseAttack))
	e.row("The faster adds the difference in Str", toggle("chase.speed_counts", &r.Vehicles.SpeedCounts).by("R25"))

	var names []string
	for _, band := range e.book.Vehicles.Bands {
		names = append(names, strings.ToLower(band.Name))
	}
	bands := func(id ID, each notation[int], field func(*guild.RangeBand) *int) *Setting {
		var fields []*int
		for i := range r.Vehicles.Bands {
			fields = append(fields, field(&r.Vehicles.Bands[i]))
		}
		return across(id, rising(series(each, len(names), len(names))), fields...)
	}
	e.table(VehiclesChapter, "The chase track", "Its bands are "+strings.Join(names, ", ")+".")
	e.row("The bands end at",
		bands("chase.bands", whole(0, longestTrack), func(b *guild.RangeBand) *int { return &b.UpTo }))
	e.row("Feet of range that each band needs",
		bands("chase.band_feet", whole(5, 5000), func(b *guild.RangeBand) *int { return &b.Feet }))
	e.row("Range lost or gained at an obstacle",
		number("chase.obstacle_range", 0, longestTrack, &r.Vehicles.ObstacleRange))
	e.row("The quarry escapes at range", number("chase.escape_range", 2, longestTrack, &r.Vehicles.EscapeRange))
	e.row("Misses in a turn that shake off a pursuer",
		number("chase.escape_misses", 1, 20, &r.Vehicles.EscapeMisses).by("R26"))
}
