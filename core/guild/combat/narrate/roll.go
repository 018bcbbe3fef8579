package narrate

import (
	"cmp"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/tabledice"
	"guildhall/core/wording"
)

// Names gives what to call a combatant, and "" for combat.Nobody.
type Names func(combat.ID) string

// NamesIn are the names in a fight.
func NamesIn(e *combat.Engine) Names { return func(id combat.ID) string { return subject(e, id) } }

// Request words the roll that a die belongs to.
func Request(d combat.Die, name Names) tabledice.Request {
	r := tabledice.Request{Who: cmp.Or(name(d.Who), "The newcomer"), Dice: d.Roll, For: map[combat.Purpose]string{
		combat.ForAttack: "to hit " + name(d.Whom), combat.ForDamage: "damage", combat.ForInitiative: "initiative",
		combat.ForHealing: "healing", combat.ForDying: "to stop dying", combat.ForScatter: "for scatter",
		combat.ForHiddenDie: "the die that was hidden while dying"}[d.For]}
	if d.Who == combat.Nobody {
		r.Who = "The hazard"
	}
	if r.For != "" && d.Name != "" {
		r.For += " (" + d.Name + ")"
	}
	r.For = cmp.Or(r.For, d.Name)
	switch {
	case d.Against == nil:
	case d.For == combat.ForAttack:
		r.Against = "Defense " + number(*d.Against)
	case d.Whom != combat.Nobody:
		r.Against = name(d.Whom) + "'s " + number(*d.Against)
	default:
		r.Against = "TN " + number(*d.Against)
	}
	return r
}

// Result is an event that deserves to be shown large: a roll, the harm that it did, or a fall.
func Result(ev combat.Event, name Names) (r tabledice.Result, shown bool) {
	who, whom := name(ev.Who), name(ev.Whom)
	fall := func(verdict string) (tabledice.Result, bool) {
		return tabledice.Result{Verdict: whom + " " + verdict, Grade: tabledice.Fall}, true
	}
	switch ev.Kind {
	case combat.Attacked:
		return d20Result(ev, who+" at "+whom, "Defense ", "Hit", "Miss"), true
	case combat.Tested:
		success := "Success"
		if ev.Amount > 0 {
			success = wording.Count(ev.Amount, "success", "successes")
		}
		return d20Result(ev, who+": "+ev.Score.Label(), "TN ", success, "Failure"), true
	case combat.Contested:
		return d20Result(ev, who+": "+ev.Score.Label(), whom+"'s ", "Wins", "Loses"), true
	case combat.DyingRolled:
		return d20Result(ev, whom+": to stop dying", "TN ", "It stops", "Still dying"), true
	case combat.Damaged:
		return tabledice.Result{Title: whom + " has " + number(ev.After) + " HP left", Total: ev.Amount,
			Verdict: "Damage", Grade: tabledice.Harm}, true
	case combat.Healed:
		return tabledice.Result{Title: whom + " has " + number(ev.After) + " HP", Total: ev.Amount,
			Verdict: "Healed", Grade: tabledice.Success}, true
	case combat.MinionsKilled:
		return tabledice.Result{Title: whom, Total: ev.Amount, Verdict: "Killed", Grade: tabledice.Harm}, true
	case combat.MadeCritical:
		return tabledice.Result{Title: who + ": " + ev.Name, Verdict: "Critical!", Grade: tabledice.Critical}, true
	case combat.TNChanged:
		return tabledice.Result{Title: strings.TrimSuffix(Named(ev, who, whom).Text, "."), Verdict: ev.Name}, true
	case combat.Evaded:
		return tabledice.Result{Title: who + ": " + ev.Name, Verdict: "No hit after all", Grade: tabledice.Failure},
			ev.Result.Passed()
	case combat.Collapsed:
		return fall("is down")
	case combat.BeganDying:
		return fall("is dying")
	case combat.StatusChanged:
		if verdict := map[combat.Status]string{combat.Out: "falls", combat.Dead: "is dead"}[ev.Status]; verdict != "" {
			return fall(verdict)
		}
	default:
	}
	return r, false
}

func d20Result(ev combat.Event, title, against, success, failure string) tabledice.Result {
	r := tabledice.Result{Title: title, Total: ev.Terms.Total(), Against: against + number(ev.Against.Total()),
		Verdict: failure, Grade: tabledice.Failure}
	if len(ev.Terms) > 0 {
		r.Natural = ev.Terms[0].Value
	}
	switch {
	case ev.Result == combat.Critical && ev.Amount > 0 && ev.Kind == combat.Tested:
		r.Verdict, r.Grade = "Critical! "+success, tabledice.Critical
	case ev.Result == combat.Critical:
		r.Verdict, r.Grade = "Critical!", tabledice.Critical
	case ev.Result.Passed():
		r.Verdict, r.Grade = success, tabledice.Success
	case r.Natural == guild.Disaster:
		r.Verdict, r.Grade = "Disaster!", tabledice.Disaster
	}
	return r
}

// Results are those of a step's events that deserve to be shown large.
func Results(e *combat.Engine, events []combat.Event) (results []tabledice.Result) {
	for _, ev := range events {
		if r, shown := Result(ev, NamesIn(e)); shown {
			results = append(results, r)
		}
	}
	return results
}
