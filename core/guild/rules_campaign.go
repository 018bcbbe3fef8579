package guild

// CreditRules are the prices and limits of what Credits buy.
type CreditRules struct {
	Starting int `json:"starting"`
}

// VehicleRules are the figures of vehicles and chases.
type VehicleRules struct {
	EscapeRange int `json:"escape_range"`
}
