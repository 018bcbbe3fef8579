package tabledice

import (
	"guildhall/core/guild"
	"guildhall/core/wording"
)

// Grade is how a Result should stand out.
type Grade uint8

// The grades.
const (
	Plain Grade = iota
	Failure
	Success
	Disaster
	Critical
	Harm
	Fall // somebody goes down, and there is no roll to show
)

// Result is how a roll came out, in few enough words to show large.
type Result struct {
	// Title says whose roll it was, and Verdict what came of it: "Hit", "3 successes", "Ogre falls".
	Title, Verdict string
	// Natural is what the d20 showed, or 0 without one.
	Natural, Total int
	Against        string
	Grade          Grade
}

// Checked is the result of a Basic Roll.
func Checked(title string, natural, bonus int, target guild.Target, successes int) Result {
	r := Result{Title: title, Natural: natural, Total: natural + bonus, Against: target.String(),
		Verdict: "Success", Grade: Success}
	if target.Complex {
		r.Verdict = wording.Count(successes, "success", "successes")
	}
	switch {
	case natural == guild.Disaster:
		r.Verdict, r.Grade = "Disaster!", Disaster
	case successes == 0:
		r.Verdict, r.Grade = "Failure", Failure
	case natural == guild.Critical && target.Complex:
		r.Verdict, r.Grade = "Critical! "+r.Verdict, Critical
	case natural == guild.Critical:
		r.Verdict, r.Grade = "Critical!", Critical
	}
	return r
}

// Latest is the last few of some results. A critical or a fall is never left out for a lesser one.
func Latest[R any](results []R, most int, grade func(R) Grade) (kept []R) {
	spare := len(results) - most
	for _, r := range results {
		if spare > 0 && grade(r) != Fall && grade(r) != Critical {
			spare--
			continue
		}
		kept = append(kept, r)
	}
	return kept[max(spare, 0):]
}
