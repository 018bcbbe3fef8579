package balance

import (
	"guildhall/core/dice"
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
	abilities           []guild.Ability
	tactics             string
}

var adjectives = []string{
	"Ashen", "Brass", "Cinder", "Clockwork", "Dusk", "Feral", "Gilded", "Glass", "Hollow", "Iron",
	"Mire", "Neon", "Pale", "Rift", "Rust", "Salt", "Static", "Storm", "Thorn", "Void",
}

var templates = map[Role]template{
	Brute: {
		attack: 0.4, defense: 0, hp: 0.9, damage: 1.25, die: 10, size: guild.Large,
		stats:   guild.Stats{4, -1, 3, 0, -2, -1},
		talents: [3]guild.TalentID{"ferocious-attack", "push", "follow-on-attack"},
		nouns:   []string{"Mauler", "Hulk", "Breaker", "Ogre", "Juggernaut"},
		weapons: []string{"Maul", "Huge fist", "Girder"},
		abilities: []guild.Ability{
			{Name: "Ground slam", Damage: dice.D(1, 4), Area: guild.GroundZero,
				Save: guild.AthleticsSave, Inflicts: guild.Prone, Every: 3},
			{Name: "Crushing grip", Damage: dice.D(1, 6),
				Save: guild.AthleticsSave, Inflicts: guild.Grappled, Every: 2},
		},
		tactics: "Wades into the thick of the party and hits whoever is nearest.",
	},
	Skirmisher: {
		attack: 0.6, defense: 0.9, hp: 0.3, damage: 0.9, die: 6, extraSpeed: 10,
		stats:   guild.Stats{1, 3, 0, 2, 0, 0},
		talents: [3]guild.TalentID{"escape", "ambush", "counterstrike"},
		nouns:   []string{"Stalker", "Prowler", "Jackal", "Duellist", "Raider"},
		weapons: []string{"Paired knives", "Hooked blade", "Talons"},
		abilities: []guild.Ability{
			{Name: "Hamstring", Damage: dice.D(1, 4), Save: guild.ResilienceSave, Inflicts: guild.Slowed, Every: 2},
			{Name: "Flick of the wrist", Save: guild.AthleticsSave, Inflicts: guild.Disarmed, Every: 3},
		},
		tactics: "Slips round the front line to flank the weakest Hero, and leaves before it is surrounded.",
	},
	Sniper: {
		attack: 1, defense: 0.2, hp: 0.1, damage: 1.1, die: 8, reach: 120,
		stats:   guild.Stats{0, 3, -1, 3, 1, -1},
		talents: [3]guild.TalentID{"aim", "long-shot", "critical-hit"},
		nouns:   []string{"Deadeye", "Archer", "Watcher", "Hunter", "Sentry"},
		weapons: []string{"Long rifle", "Great bow", "Needle beam"},
		abilities: []guild.Ability{
			{Name: "Pinning shot", Damage: dice.D(1, 4), Range: 120,
				Save: guild.AthleticsSave, Inflicts: guild.Slowed, Every: 2},
			{Name: "Piercing shot", Damage: dice.D(1, 6), Area: guild.Line, Save: guild.AthleticsSave, Every: 3},
		},
		tactics: "Keeps to cover at long range, shoots whoever stands in the open, and runs when reached.",
	},
	Controller: {
		attack: 0.1, defense: 0.5, hp: 0.45, damage: 0.7, die: 6, reach: 60,
		stats:   guild.Stats{-1, 1, 0, 2, 3, 2},
		talents: [3]guild.TalentID{"reduce-movement", "create-wall", "implant-thought"},
		nouns:   []string{"Weaver", "Hexer", "Oracle", "Warden", "Puppeteer"},
		weapons: []string{"Hex bolt", "Shock lash", "Mind spike"},
		abilities: []guild.Ability{
			{Name: "Snare field", Area: guild.Square, Range: 60,
				Save: guild.AthleticsSave, Inflicts: guild.Slowed, Every: 2},
			{Name: "Stupefy", Range: 60, Save: guild.EgoSave, Inflicts: guild.Stunned, Every: 3},
		},
		tactics: "Stays behind its allies and keeps the most dangerous Hero out of the fight.",
	},
	Boss: {
		attack: 1, defense: 1, hp: 1.15, damage: 1.6, die: 6, times: 2, size: guild.Large,
		stats:   guild.Stats{3, 1, 3, 2, 1, 3},
		talents: [3]guild.TalentID{"ablative-armor", "parry", "regeneration"},
		nouns:   []string{"Tyrant", "Sovereign", "Warlord", "Matriarch", "Overseer"},
		weapons: []string{"Great blade", "Sceptre", "Rending claw"},
		abilities: []guild.Ability{
			{Name: "Wrath", Damage: dice.D(2, 4), Area: guild.Cone, Save: guild.AthleticsSave, Every: 3},
			{Name: "Shockwave", Damage: dice.D(1, 6), Area: guild.GroundZero,
				Save: guild.ResilienceSave, Inflicts: guild.Prone, Every: 3},
		},
		tactics: "Opens with its area attack, spreads its blows while that recharges, and lets underlings screen it.",
	},
}
