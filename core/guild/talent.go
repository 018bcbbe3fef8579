package guild

// TalentID names a Talent for good: "ferocious-attack" in the catalogue, a record ID for the GM's own.
type TalentID string

// Talent is one entry of the catalogue.
type Talent struct {
	ID          TalentID `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	MinForce    int      `json:"min_force"`
	MaxForce    int      `json:"max_force"`
}
