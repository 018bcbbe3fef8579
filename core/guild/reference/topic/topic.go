// Package topic names the pages of the rules reference, so that any screen can link to one.
package topic

// ID names a page.
type ID string

// The pages that are not rules.
const (
	Contents   ID = "contents"
	Editions   ID = "editions"
	Rulings    ID = "rulings"
	HouseRules ID = "house-rules"
)

// The pages of Multiverse Adventurers Guild.
const (
	TheGuild ID = "the-guild"
	Running  ID = "running-the-game"

	BasicRoll    ID = "basic-roll"
	ComplexRolls ID = "complex-rolls"
	OpposedRolls ID = "opposed-rolls"
	Assisting    ID = "assisting"

	MakingAHero ID = "making-a-hero"
	Scores      ID = "stats-and-skills"
	Defense     ID = "defense"
	HitPoints   ID = "hit-points"
	Levels      ID = "levels"
	Experience  ID = "experience"
	Weapons     ID = "weapons"
	Equipment   ID = "equipment"

	Initiative ID = "initiative"
	Turn       ID = "turn"
	Attacks    ID = "attacks"
	Conditions ID = "conditions"
	Movement   ID = "movement"
	Areas      ID = "areas"
	Healing    ID = "healing"
	Dying      ID = "dying"

	Talents ID = "talents"

	Creatures  ID = "creatures"
	Abilities  ID = "abilities"
	Minions    ID = "minions"
	Benchmarks ID = "benchmarks"
	Difficulty ID = "difficulty"

	Pay        ID = "pay"
	Prices     ID = "prices"
	Identities ID = "identities"
	Treasure   ID = "treasure"
	Proxies    ID = "proxies"
	Vehicles   ID = "vehicles"
	Chases     ID = "chases"
)

// The pages of The Multi.
const (
	MultiCharacters ID = "multi-characters"
	MultiActions    ID = "multi-actions"
	MultiResisting  ID = "multi-resisting"
	MultiTriples    ID = "multi-triples"
	MultiScenarios  ID = "multi-scenarios"
	MultiRest       ID = "multi-rest"
)

// Talent is the page of the Talent with an ID.
func Talent[T ~string](id T) ID { return "talent/" + ID(id) }
