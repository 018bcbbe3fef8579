package guild

import "guildhall/core/dice"

// MaxRating bounds anything rated on the game's scale, which runs from -4 to +4.
const MaxRating = 4

// Period is the stretch of play after which a limit starts afresh.
type Period string

// The two periods.
const (
	PerNight   Period = "night"
	PerMission Period = "mission"
)

// PurchaseRule is one row of the table of purchases.
type PurchaseRule struct {
	Credits  int    `json:"credits"`
	Limit    int    `json:"limit"` // 0 is no limit
	Per      Period `json:"per"`
	EachHero bool   `json:"each_hero"` // the limit is each Hero's rather than the party's
}

// CreditRules are the prices and limits of what Credits buy.
type CreditRules struct {
	Starting     int  `json:"starting"`
	MissionPay   int  `json:"mission_pay"`
	PayEachNight bool `json:"pay_each_night"` // rather than when the mission ends
	Expire       bool `json:"expire"`         // unspent Credits are lost when the mission ends

	Information   PurchaseRule `json:"information"` // the least that a contact takes
	Favor         PurchaseRule `json:"favor"`       // R18
	Patch         PurchaseRule `json:"patch"`       // R19
	Grenade       PurchaseRule `json:"grenade"`
	RumorMill     PurchaseRule `json:"rumor_mill"`
	NameDrop      PurchaseRule `json:"name_drop"`
	Leverage      PurchaseRule `json:"leverage"`
	BadReputation PurchaseRule `json:"bad_reputation"`

	NameDropBonus int   `json:"name_drop_bonus"`
	BribeTN       int   `json:"bribe_tn"`
	Smuggling     []int `json:"smuggling"` // a weapon past security below 0, then at 0 to +4
	GRIN          []int `json:"grin"`      // a month, at level 0 to 4 (R31)
	CoverPercent  int   `json:"cover_percent"`
	CoverMaxLevel int   `json:"cover_max_level"`
	SecurityTN    int   `json:"security_tn"` // R21

	Proxies ProxyRules `json:"proxies"`
}

// ProxyRules are the figures of proxies.
type ProxyRules struct {
	Credits      int       `json:"credits"` // for a complex one
	Step         int       `json:"step"`    // Credits for each point of the Basic Framework
	HP           int       `json:"hp"`
	Miles        int       `json:"miles"`
	DroneNotice  int       `json:"drone_notice"` // Observation TN
	AnimalMelee  dice.Expr `json:"animal_melee"`
	DroneRanged  dice.Expr `json:"drone_ranged"`
	SpiritMelee  dice.Expr `json:"spirit_melee"`
	SpiritRanged dice.Expr `json:"spirit_ranged"`
	Range        int       `json:"range"` // feet
}

// VehicleClass is one row of the vehicle table. A vehicle stores its Size, so it has a class under either preset.
type VehicleClass struct {
	Name     string `json:"name"`
	Size     int    `json:"size"`
	Defense  int    `json:"defense"`
	HP       int    `json:"hp"`         // R22, R23
	HPPerEnd int    `json:"hp_per_end"` // R33
	Exposed  bool   `json:"exposed"`    // riders can be attacked, at their own Defense
}

// RangeBand names a stretch of the chase track.
type RangeBand struct {
	Name string `json:"name"`
	UpTo int    `json:"up_to"`
	Feet int    `json:"feet"` // the range that a weapon needs to reach it
}

// VehicleRules are the figures of vehicles and chases.
type VehicleRules struct {
	Classes    []VehicleClass `json:"classes"`
	Gun        dice.Expr      `json:"gun"` // the one that each Hero aboard can man
	FeetPerMPH int            `json:"feet_per_mph"`
	Wear       int            `json:"wear"` // on TNs and off Defense, for each quarter of HP lost

	Bands          []RangeBand `json:"bands"`
	TN             int         `json:"tn"`
	TurnStep       int         `json:"turn_step"` // TN for each right-angle turn
	MaxSuccesses   int         `json:"max_successes"`
	OffenseDefense int         `json:"offense_defense"`
	DefenseAttack  int         `json:"defense_attack"`
	SpeedCounts    bool        `json:"speed_counts"` // the faster adds the difference in Str (R25)
	ObstacleRange  int         `json:"obstacle_range"`
	EscapeRange    int         `json:"escape_range"`
	EscapeMisses   int         `json:"escape_misses"` // R26
}

// Class is the row nearest to a size; of two as near, the earlier.
func (v VehicleRules) Class(size int) VehicleClass {
	var nearest VehicleClass
	gap := func(c VehicleClass) int { return max(c.Size-size, size-c.Size) }
	for i, c := range v.Classes {
		if i == 0 || gap(c) < gap(nearest) {
			nearest = c
		}
	}
	return nearest
}

// Band is the stretch of the track that a range lies in, or the last one past its end.
func (v VehicleRules) Band(distance int) (band RangeBand) {
	for _, band = range v.Bands {
		if distance <= band.UpTo {
			break
		}
	}
	return band
}
