package guild

// CombatRules are the figures of a fight.
type CombatRules struct {
	Move          int `json:"move"`           // feet
	MinDamage     int `json:"min_damage"`     // R4
	MinionDefense int `json:"minion_defense"` // added to the base creature's
}
