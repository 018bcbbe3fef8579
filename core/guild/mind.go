package guild

// Mind is how a creature fights. In a creature, an empty field means the default for its numbers. In a stat block
// they are all filled in, except in a fight that was stored without them: then it attacks anyone, to the end.
type Mind struct {
	Role   Role         `json:"role,omitempty"`
	Target TargetChoice `json:"target,omitempty"`
	Morale Morale       `json:"morale,omitempty"`
	// Breaks says when it flees or surrenders.
	Breaks BreakingPoint `json:"breaks,omitempty"`
}

// Role is a creature's job in a fight.
type Role string

// The roles.
const (
	Brute      Role = "brute"
	Skirmisher Role = "skirmisher"
	Sniper     Role = "sniper"
	Controller Role = "controller"
	Support    Role = "support"
	Boss       Role = "boss"
)

// AllRoles lists the roles.
func AllRoles() []Role { return []Role{Brute, Skirmisher, Sniper, Controller, Support, Boss} }

// Label is the role as a card shows it.
func (r Role) Label() string { return keyLabel(string(r)) }

// TargetChoice is whom a creature prefers to attack.
type TargetChoice string

// The choices.
const (
	Nearest       TargetChoice = "nearest"
	Weakest       TargetChoice = "weakest"
	MostDangerous TargetChoice = "most-dangerous"
	WhoeverHurtIt TargetChoice = "whoever-hurt-it"
)

// AllTargetChoices lists the choices.
func AllTargetChoices() []TargetChoice {
	return []TargetChoice{Nearest, Weakest, MostDangerous, WhoeverHurtIt}
}

// Morale is what a creature does at its BreakingPoint.
type Morale string

// The kinds of morale.
const (
	FightsToTheEnd Morale = "fights"
	Flees          Morale = "flees"
	Surrenders     Morale = "surrenders"
)

// AllMorales lists the kinds of morale.
func AllMorales() []Morale { return []Morale{FightsToTheEnd, Flees, Surrenders} }

// BreakingPoint is when a creature's morale gives way.
type BreakingPoint string

// The breaking points. A side's leaders are its bosses, or if it has none, its unique creatures.
const (
	WhenAtHalfHP       BreakingPoint = "half-hp"
	WhenLeaderFalls    BreakingPoint = "leader-falls"
	WhenHalfSideIsDown BreakingPoint = "half-side-down"
)

// AllBreakingPoints lists the breaking points.
func AllBreakingPoints() []BreakingPoint {
	return []BreakingPoint{WhenAtHalfHP, WhenLeaderFalls, WhenHalfSideIsDown}
}

// Label words the choice: "the nearest".
func (t TargetChoice) Label() string {
	return map[TargetChoice]string{Nearest: "the nearest", Weakest: "the weakest",
		MostDangerous: "the most dangerous", WhoeverHurtIt: "whoever hurt it"}[t]
}

// Label words the morale: "fights to the end".
func (m Morale) Label() string {
	if m == FightsToTheEnd {
		return "fights to the end"
	}
	return string(m)
}

// Label words the breaking point: "at half HP".
func (b BreakingPoint) Label() string {
	return map[BreakingPoint]string{WhenAtHalfHP: "at half HP", WhenLeaderFalls: "when its leader falls",
		WhenHalfSideIsDown: "when half its side is down"}[b]
}

// CanBreak reports whether it ever flees or surrenders.
func (m Mind) CanBreak() bool { return m.Morale == Flees || m.Morale == Surrenders }

// Summary is "Attacks the weakest, and flees at half HP." It is empty for a Hero.
func (m Mind) Summary() string {
	if m.Target == "" {
		return ""
	}
	morale := FightsToTheEnd.Label()
	if m.CanBreak() {
		morale = m.Morale.Label() + " " + m.Breaks.Label()
	}
	return "Attacks " + m.Target.Label() + ", and " + morale + "."
}
