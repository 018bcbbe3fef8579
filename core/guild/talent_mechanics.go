package guild

import "guildhall/core/internal/enum"

// EffectKind is a mechanic that the board knows how to apply.
type EffectKind uint8

// The mechanics, the general ones first. Info describes each.
const (
	Judged EffectKind = iota
	AddsToHit
	AddsDamage
	AddsMeleeDamage
	AddsDefense
	AddsSkill
	AddsInitiative
	AddsMovement
	Armors
	Heals
	Regenerates
	GrantsTempHP
	Blasts
	Dazes
	Trips
	Pushes
	Hobbles
	Flies
	Teleports
	Ambushes
	RerollsDamage
	FightsClose
	Counters
	WidensCritical
	Guards
	Presses
	Disarming
	Escapes
	FollowsOn
	Goads
	Grappling
	HardensFists
	ExtendsRange
	ExtendsReach
	MultipliesAttacks
	Parries
	RunsEvasively
	Commands
	TurnsFortune
	RaisesWall
	Displaces
	EndsTalent
	Compels
	Revives
	Vanishes
	Mirrors
	Shapeshifts
	Suppresses
	Probes
	RunsWalls
	effectKindCount = iota
)

// EffectInfo describes an EffectKind to an editor of Talents.
type EffectInfo struct {
	Label string
	// Amount labels Effect.Amount, and is empty if the kind has none.
	Amount string
	// Save and Skill say whether the kind reads Effect.Save with Effect.TN, and Effect.Skill.
	Save, Skill bool

	// Wording is what the kind does, with its figures in braces as in Effect.Wording.
	Wording string

	name string
}

var effectInfos = [effectKindCount]EffectInfo{
	Judged:     {name: "judged", Label: "The GM judges"},
	AddsToHit:  {name: "to-hit", Label: "Bonus to hit", Amount: "Bonus", Wording: "+{amount} to hit"},
	AddsDamage: {name: "damage", Label: "Bonus damage", Amount: "Bonus", Wording: "+{amount} damage"},
	AddsMeleeDamage: {name: "melee-damage", Label: "Bonus melee damage", Amount: "Bonus",
		Wording: "+{amount} melee damage"},
	AddsDefense: {name: "defense", Label: "Bonus Defense", Amount: "Bonus", Wording: "+{amount} Defense"},
	AddsSkill: {name: "skill", Label: "Bonus to a skill", Amount: "Bonus", Skill: true,
		Wording: "+{amount} {skill}"},
	AddsInitiative: {name: "initiative", Label: "Bonus initiative", Amount: "Bonus", Wording: "+{amount} initiative"},
	AddsMovement:   {name: "movement", Label: "Extra movement", Amount: "Feet", Wording: "+{amount} ft of movement"},
	Armors: {name: "armor", Label: "Less damage taken", Amount: "Reduction",
		Wording: "{amount} less damage from each attack"},
	Heals: {name: "heal", Label: "Healing", Amount: "Healing", Wording: "heals {amount}"},
	Regenerates: {name: "regenerate", Label: "Healing each turn", Amount: "Healing",
		Wording: "{amount} HP back each turn"},
	GrantsTempHP: {name: "temporary-hp", Label: "Temporary HP", Amount: "Temporary HP",
		Wording: "{amount} temporary HP"},
	Blasts: {name: "area-damage", Label: "Area damage", Amount: "Damage", Save: true,
		Wording: "{amount} damage over an area"},
	Dazes: {name: "area-stun", Label: "Area stun", Save: true,
		Wording: "all in a thrown square pass {save} TN {tn} or lose their next turn"},
	Trips: {name: "trip", Label: "A hit knocks prone", Save: true,
		Wording: "one who is hit passes {save} TN {tn} or falls Prone"},
	Pushes: {name: "push", Label: "A hit pushes", Amount: "Feet",
		Wording: "a hit drives the target back {amount} ft"},
	Hobbles: {name: "slow", Label: "A hit slows", Amount: "Percent of movement lost",
		Wording: "a hit takes away {amount}% of the target's movement"},
	Flies: {name: "fly", Label: "Flight", Amount: "Feet", Wording: "fly {amount} ft a move"},
	Teleports: {name: "teleport", Label: "Teleport", Amount: "Feet",
		Wording: "jump {amount} ft, provoking nothing"},
	Ambushes: {name: "ambush", Label: "Bonus against the unready", Amount: "Bonus",
		Wording: "+{amount}, split between hit and damage"},
	RerollsDamage: {name: "reroll-damage", Label: "Reroll damage",
		Wording: "roll damage twice and keep the better"},
	FightsClose: {name: "close-quarters", Label: "No point-blank penalty", Wording: "no point-blank penalty"},
	Counters: {name: "counterstrike", Label: "Strike back",
		Wording: "attack an adjacent foe who has just hit you"},
	WidensCritical: {name: "critical", Label: "Wider criticals", Amount: "Lowest natural roll",
		Wording: "a natural {amount} that hits is critical"},
	Guards: {name: "guard", Label: "Trade accuracy for Defense", Amount: "Amount",
		Wording: "+{amount} Defense and −{amount} to hit; another +{amount} Defense on ending a move in cover"},
	Presses: {name: "press", Label: "Trade Defense for accuracy", Amount: "Amount",
		Wording: "+{amount} to hit and −{amount} Defense"},
	Disarming: {name: "disarm", Label: "A hit disarms", Amount: "Added Defense", Save: true,
		Wording: "attack at +{amount} Defense; one who is hit passes {save} TN {tn} " +
			"(+{tn_per_success} for each further success) or is Disarmed"},
	Escapes: {name: "escape", Label: "Provoke nothing",
		Wording: "moving provokes no Threat Response"},
	FollowsOn: {name: "follow-on", Label: "Attack again after a kill",
		Wording: "after dropping a foe, a melee attack on another beside you"},
	Goads: {name: "goad", Label: "Draw a foe's attacks", Save: true,
		Wording: "a foe fights only you, in melee, until it passes {save} TN {tn}"},
	Grappling: {name: "grapple", Label: "A hit grapples",
		Wording: "a hit and a won Athletics contest leave the target Grappled"},
	HardensFists: {name: "unarmed-die", Label: "Better unarmed damage", Amount: "Die",
		Wording: "unarmed damage is {amount}"},
	ExtendsRange: {name: "range", Label: "Longer range", Amount: "Range steps",
		Wording: "weapon range grows by {amount} (in steps; each past long doubles it)"},
	ExtendsReach: {name: "reach", Label: "Longer melee reach", Amount: "Feet",
		Wording: "melee reaches {amount} ft further"},
	MultipliesAttacks: {name: "multi-attack", Label: "Several attacks", Amount: "Attacks",
		Wording: "{amount} attacks in one action"},
	Parries: {name: "parry", Label: "Parry", Amount: "Bonus",
		Wording: "+{amount} Defense against one adjacent attack"},
	RunsEvasively: {name: "running-defense", Label: "Defense after running", Amount: "Bonus",
		Wording: "+{amount} Defense after a full move with Run"},
	Commands: {name: "command", Label: "Lead the party's initiative", Amount: "Bonus",
		Wording: "the whole party acts on your initiative + Cha + {amount}"},
	TurnsFortune: {name: "fortune", Label: "Move a TN or Defense", Amount: "Amount",
		Wording: "once, move a TN or Defense by {multiplied}"},
	RaisesWall: {name: "wall", Label: "Create a wall", Amount: "HP of a section",
		Wording: "a wall of {sections} × {width} ft, with {amount} HP a section"},
	Displaces: {name: "displace", Label: "Hits may miss", Amount: "Lowest roll that misses",
		Wording: "a hit on you misses if a d{die} shows {amount} or more"},
	EndsTalent: {name: "end-talent", Label: "End a Talent",
		Wording: "ends a Talent used below F{force}"},
	Compels: {name: "compel", Label: "Implant an order", Save: true,
		Wording: "one who is hit obeys a short order until it passes {save} TN {tn}"},
	Revives: {name: "revive", Label: "Stand up from dying", Amount: "HP",
		Wording: "on dropping below 0, stand at {amount} HP"},
	Vanishes: {name: "invisible", Label: "Invisibility", Amount: "Observation TN",
		Wording: "seen only on Observation TN {amount}"},
	Mirrors: {name: "images", Label: "Decoy images", Amount: "Images", Wording: "{amount} images that draw hits"},
	Shapeshifts: {name: "shapeshift", Label: "Animal form", Amount: "Melee die",
		Wording: "animal form with physical stats rearranged and a {amount} melee attack"},
	Suppresses: {name: "suppress", Label: "Suppress a lane", Amount: "Damage", Save: true,
		Wording: "all in a lane {width} ft wide pass {save} TN {tn}, " +
			"or take {amount}, stop, and have −{second} to hit"},
	Probes: {name: "probe", Label: "Attack on Ego",
		Wording: "a ranged attack on Ego within {range} ft"},
	RunsWalls: {name: "wall-running", Label: "Move on walls", Wording: "move along walls, though not ceilings"},
}

var effectNames = func() (names enum.Names[EffectKind]) {
	for _, info := range effectInfos {
		names = append(names, info.name)
	}
	return names
}()

// AllEffectKinds lists the mechanics, the general ones first.
func AllEffectKinds() []EffectKind { return effectNames.All() }

// Info describes the mechanic.
func (k EffectKind) Info() EffectInfo { return effectInfos[k] }

func (k EffectKind) String() string { return k.Info().Label }

// MarshalText implements encoding.TextMarshaler.
func (k EffectKind) MarshalText() ([]byte, error) { return effectNames.Marshal(k) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *EffectKind) UnmarshalText(text []byte) error { return effectNames.Unmarshal(text, k) }
