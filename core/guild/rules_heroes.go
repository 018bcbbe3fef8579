package guild

// HeroRules are the figures for making and advancing a Hero.
type HeroRules struct {
	StatArray    []int `json:"stat_array"`
	SkillArray   []int `json:"skill_array"`
	DefenseBase  int   `json:"defense_base"`
	StartRating  int   `json:"start_rating"`
	RatingPrices []int `json:"rating_prices"` // XP for each next Defense rating (R1)
	Framework    []int `json:"framework"`     // XP for the step to +1, +2, +3, +4
	// EnhancementHits adds a weapon's enhancement to hit as well as to damage (R4).
	EnhancementHits bool `json:"enhancement_hits"`
}
