package balance

import (
	"guildhall/core/guild"
)

// template is what the creatures of one role have in common.
type template struct {
	attack, defense, hp float64 // the place in the tier's band, from 0 to 1
	damage              float64 // as a share of the tier's usual
	die, times, reach   int
	extraSpeed          int // feet beyond the usual move
	size                guild.Size
	stats               guild.Stats
	talents             [3]guild.TalentID // one more at each tier
	nouns, weapons      []string
	tactics             string
}

var adjectives = []string{
	"Ashen", "Brass", "Cinder", "Clockwork", "Dusk", "Feral", "Gilded", "Glass", "Hollow", "Iron",
	"Mire", "Neon", "Pale", "Rift", "Rust", "Salt", "Static", "Storm", "Thorn", "Void",
}

var templates = map[guild.Role]template{
	guild.Brute: {
		attack: 0.4, defense: 0, hp: 0.9, damage: 1.25, die: 10, size: guild.Large,
		stats:   guild.Stats{4, -1, 3, 0, -2, -1},
		talents: [3]guild.TalentID{"ferocious-attack", "push", "follow-on-attack"},
		nouns:   []string{"Mauler", "Hulk", "Breaker", "Ogre", "Juggernaut"},
		weapons: []string{"Maul", "Huge fist", "Girder"},
		tactics: "Wades into the thick of the party and hits whoever is nearest.",
	},
	guild.Skirmisher: {
		attack: 0.6, defense: 0.9, hp: 0.3, damage: 0.9, die: 6, extraSpeed: 10,
		stats:   guild.Stats{1, 3, 0, 2, 0, 0},
		talents: [3]guild.TalentID{"escape", "ambush", "counterstrike"},
		nouns:   []string{"Stalker", "Prowler", "Jackal", "Duellist", "Raider"},
		weapons: []string{"Paired knives", "Hooked blade", "Talons"},
		tactics: "Slips round the front line to flank the weakest Hero, and leaves before it is surrounded.",
	},
	guild.Sniper: {
		attack: 1, defense: 0.2, hp: 0.1, damage: 1.1, die: 8, reach: 120,
		stats:   guild.Stats{0, 3, -1, 3, 1, -1},
		talents: [3]guild.TalentID{"aim", "long-shot", "critical-hit"},
		nouns:   []string{"Deadeye", "Archer", "Watcher", "Hunter", "Sentry"},
		weapons: []string{"Long rifle", "Great bow", "Needle beam"},
		tactics: "Keeps to cover at long range, shoots whoever stands in the open, and runs when reached.",
	},
	guild.Controller: {
		attack: 0.1, defense: 0.5, hp: 0.45, damage: 0.7, die: 6, reach: 60,
		stats:   guild.Stats{-1, 1, 0, 2, 3, 2},
		talents: [3]guild.TalentID{"reduce-movement", "create-wall", "implant-thought"},
		nouns:   []string{"Weaver", "Hexer", "Oracle", "Warden", "Puppeteer"},
		weapons: []string{"Hex bolt", "Shock lash", "Mind spike"},
		tactics: "Stays behind its allies and keeps the most dangerous Hero out of the fight.",
	},
	guild.Support: {
		attack: 0.2, defense: 0.6, hp: 0.5, damage: 0.7, die: 6, reach: 30,
		stats:   guild.Stats{0, 0, 1, 2, 2, 3},
		talents: [3]guild.TalentID{"parry", "ablative-armor", "escape"},
		nouns:   []string{"Herald", "Mender", "Chanter", "Acolyte", "Quartermaster"},
		weapons: []string{"Sling", "Sidearm", "Spark rod"},
		tactics: "Keeps a step behind its strongest ally, and keeps that ally fighting.",
	},
	guild.Boss: {
		attack: 1, defense: 1, hp: 1.15, damage: 1.6, die: 6, times: 2, size: guild.Large,
		stats:   guild.Stats{3, 1, 3, 2, 1, 3},
		talents: [3]guild.TalentID{"ablative-armor", "parry", "regeneration"},
		nouns:   []string{"Tyrant", "Sovereign", "Warlord", "Matriarch", "Overseer"},
		weapons: []string{"Great blade", "Sceptre", "Rending claw"},
		tactics: "Opens with its area attack, spreads its blows while that recharges, and lets underlings screen it.",
	},
}
