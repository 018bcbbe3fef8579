package guild

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"guildhall/core/dice"
)

// The natural rolls that decide a Basic Roll whatever the total.
const (
	Disaster = 1
	Critical = 20
)

// MaxScore bounds a typed TN or bonus, far above any use at a table.
const MaxScore = 999

// Target is a target number, written 14S for pass or fail and 14C for counted successes.
type Target struct {
	TN      int
	Complex bool
}

var targetPattern = regexp.MustCompile(`^(?:TN)?\s*(\d{1,3})\s*([SC]?)$`)

// ParseTarget reads "14S" or "14C". A bare number is a simple roll.
func ParseTarget(text string) (Target, error) {
	m := targetPattern.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(dice.Plain(text))))
	if m == nil {
		return Target{}, fmt.Errorf(
			"%.40q is not a target number; write 0 to %d and S or C, like 14S or 14C", text, MaxScore)
	}
	tn, err := strconv.Atoi(m[1])
	return Target{TN: tn, Complex: m[2] == "C"}, err
}

var rollPattern = regexp.MustCompile(`^\s*(\d{1,3}\s*[scSC])\s*([+-]\d{1,3})?\s*$`)

// ParseRoll reads a Basic Roll with its bonus, if any: "14C +3". It reports false for any other text.
func ParseRoll(text string) (target Target, bonus int, ok bool) {
	m := rollPattern.FindStringSubmatch(dice.Plain(text))
	if m == nil {
		return target, 0, false
	}
	target, err := ParseTarget(m[1])
	bonus, _ = strconv.Atoi(m[2]) // absent is 0
	return target, bonus, err == nil
}

func (t Target) String() string {
	if t.Complex {
		return fmt.Sprintf("%dC", t.TN)
	}
	return fmt.Sprintf("%dS", t.TN)
}

// MarshalText implements encoding.TextMarshaler.
func (t Target) MarshalText() ([]byte, error) {
	t.TN = min(max(t.TN, 0), MaxScore)
	return []byte(t.String()), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Target) UnmarshalText(text []byte) (err error) {
	*t, err = ParseTarget(string(text))
	return err
}

// Successes scores a Basic Roll whose d20 showed natural. A simple roll has at most one (R2).
func (r *Ruleset) Successes(t Target, natural, bonus int) int {
	margin := natural + bonus - t.TN
	switch {
	case natural == Disaster, margin < 0 && natural != Critical:
		return 0
	case !t.Complex:
		return 1
	}
	return 1 + max(margin, 0)/max(r.Rolls.SuccessStep, 1)
}

// Odds are the exact chances of a Basic Roll.
type Odds struct {
	Success float64 `json:"success"`
	// Successes[n] is the chance of exactly n successes.
	Successes []float64 `json:"successes"`
}

// Odds goes through all twenty faces.
func (r *Ruleset) Odds(t Target, bonus int) Odds {
	faces := make([]int, r.Successes(t, Critical, bonus)+1)
	for natural := Disaster; natural <= Critical; natural++ {
		faces[r.Successes(t, natural, bonus)]++
	}
	odds := Odds{Success: Chance(t.TN, bonus)}
	for _, n := range faces {
		odds.Successes = append(odds.Successes, float64(n)/20)
	}
	return odds
}

// Chance is the chance that d20 + bonus meets a TN or Defense, given that 1 always fails and 20 always succeeds.
func Chance(tn, bonus int) float64 {
	return float64(min(max(21-(tn-bonus), 1), 19)) / 20
}

// Assist is the bonus of two who work together: the better stat with the better skill.
func Assist(statA, skillA, statB, skillB int) int { return max(statA, statB) + max(skillA, skillB) }

// Retry is the target after a number of failed attempts outside combat.
func (r *Ruleset) Retry(t Target, failures int) Target {
	t.TN += failures * r.Rolls.RetryStep
	return t
}

// Unhurried is the target of a search or a breach that is given some minutes: each after the first makes it easier.
func (r *Ruleset) Unhurried(t Target, minutes int) Target {
	t.TN = max(t.TN-r.Rolls.SearchStep*max(minutes-1, 0), 0)
	return t
}

// Contender is one side of an opposed roll.
type Contender struct {
	Natural, Bonus int
	Hero           bool
}

// Overcomes reports whether the one acting wins an opposed roll. The higher total wins, and a tie goes to the
// Hero, or with no Hero or two, to the one resisting (R3). A natural 20 or 1 on one side alone decides it.
func Overcomes(acting, resisting Contender) bool {
	if a, b := naturalRank(acting.Natural), naturalRank(resisting.Natural); a != b {
		return a > b
	}
	if a, b := acting.Natural+acting.Bonus, resisting.Natural+resisting.Bonus; a != b {
		return a > b
	}
	return acting.Hero && !resisting.Hero
}

// naturalRank puts a natural 20 above every other roll, and a natural 1 below.
func naturalRank(natural int) int {
	switch natural {
	case Disaster:
		return -1
	case Critical:
		return 1
	}
	return 0
}

// OpposedChance is the chance that the one acting wins an opposed roll. The contenders' naturals are ignored.
func OpposedChance(acting, resisting Contender) float64 {
	wins := 0
	for acting.Natural = Disaster; acting.Natural <= Critical; acting.Natural++ {
		for resisting.Natural = Disaster; resisting.Natural <= Critical; resisting.Natural++ {
			if Overcomes(acting, resisting) {
				wins++
			}
		}
	}
	return float64(wins) / 400
}

// GroupChance is the chance that someone succeeds, and that everyone does, when each rolls against a TN.
func GroupChance(tn int, bonuses []int) (someone, everyone float64) {
	nobody, everyone := 1.0, 1.0
	for _, bonus := range bonuses {
		nobody, everyone = nobody*(1-Chance(tn, bonus)), everyone*Chance(tn, bonus)
	}
	return 1 - nobody, everyone
}

// HardestMet is the hardest named difficulty that a roll meets.
func (r *Ruleset) HardestMet(natural, bonus int) (best Difficulty, met bool) {
	for _, rung := range r.Rolls.Ladder {
		if r.Successes(Target{TN: rung.TN}, natural, bonus) > 0 && (!met || rung.TN > best.TN) {
			best, met = rung, true
		}
	}
	return best, met
}
