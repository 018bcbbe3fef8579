package guild

// HeroRules are the figures for making and advancing a Hero.
type HeroRules struct {
	StatArray   []int `json:"stat_array"`
	SkillArray  []int `json:"skill_array"`
	StyleBonus  int   `json:"style_bonus"` // the starting melee or ranged modifier
	Contacts    int   `json:"contacts"`    // plus Charisma
	DefenseBase int   `json:"defense_base"`
	StartRating int   `json:"start_rating"`

	RatingPrices []int `json:"rating_prices"` // XP for each next Defense rating (R1)
	Framework    []int `json:"framework"`     // XP for the step to +1, +2, +3, +4
	TalentPrice  int   `json:"talent_price"`
	EnergyPrice  int   `json:"energy_price"` // XP for a point of Energy; 0 is not for sale (R6)
	UsualXP      int   `json:"usual_xp"`     // for one game night

	XPPerLevel     int `json:"xp_per_level"`
	MaxLevel       int `json:"max_level"`
	HPBase         int `json:"hp_base"`      // plus Endurance
	HPPerLevel     int `json:"hp_per_level"` // plus Endurance
	EnergyPerLevel int `json:"energy_per_level"`

	// Each of these lists the levels at which a Hero gains one more.
	ForceLevels  Milestones `json:"force_levels"`
	SlotLevels   Milestones `json:"slot_levels"`
	TalentLevels Milestones `json:"talent_levels"`
	ChoiceLevels Milestones `json:"choice_levels"`

	// EnhancementHits adds a weapon's enhancement to hit as well as to damage (R4).
	EnhancementHits bool `json:"enhancement_hits"`
}

// Milestones are the levels at which something is gained. A level listed twice gives two.
type Milestones []int

// By counts what has been gained up to and including a level.
func (m Milestones) By(level int) int {
	n := 0
	for _, at := range m {
		if at <= level {
			n++
		}
	}
	return n
}

// At counts what is gained on reaching exactly this level.
func (m Milestones) At(level int) int { return m.By(level) - m.By(level-1) }

// TopScore is the highest score that XP can buy.
func (r *HeroRules) TopScore() int { return len(r.Framework) }

// StepPrice is the Basic Framework's price for raising a score by one. Leaving a negative score mirrors the
// table (R5). A step off the table is not for sale, and is priced as the table's last.
func (r *HeroRules) StepPrice(from int) (xp int, forSale bool) {
	if from < 0 {
		xp, _ = priceAt(r.Framework, -from-1)
		return xp, len(r.Framework) > 0
	}
	return priceAt(r.Framework, from)
}

// RatingPrice is the price of the next Defense rating for someone who has already bought so many (R1).
func (r *HeroRules) RatingPrice(bought int) (xp int, forSale bool) {
	return priceAt(r.RatingPrices, max(bought, 0))
}

func priceAt(prices []int, i int) (xp int, listed bool) {
	if len(prices) == 0 {
		return 0, false
	}
	return prices[min(i, len(prices)-1)], i < len(prices)
}
