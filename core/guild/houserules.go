package guild

// HouseRules are what a campaign stores of its rules.
type HouseRules struct {
	Preset Preset `json:"preset"`
}

// Ruleset works out the figures in force.
func (h HouseRules) Ruleset() *Ruleset { return Rules(h.Preset) }
