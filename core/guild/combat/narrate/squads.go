package narrate

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/core/wording"
)

// Timing says what a group waits for, given who must fall first. It is empty for one that waits for nothing.
func Timing(when combat.When, round int, after string) string {
	switch when {
	case combat.Unaware:
		return "Unaware until it sees or hears the fight"
	case combat.Asleep:
		return "Asleep until it hears the fight"
	case combat.InRound:
		return fmt.Sprint("Arrives in round ", round)
	case combat.AfterFall:
		return "Arrives when " + after + " falls"
	default:
		return ""
	}
}

// Destination says who must reach which squares: "Get a Hero to C4–D5".
func Destination(place []grid.Cell, everyone bool) string {
	who, where := "a Hero", "the place"
	if everyone {
		who = "every Hero"
	}
	if len(place) > 0 {
		low, high := place[0], place[0]
		for _, c := range place {
			low = grid.Cell{X: min(low.X, c.X), Y: min(low.Y, c.Y)}
			high = grid.Cell{X: max(high.X, c.X), Y: max(high.Y, c.Y)}
		}
		where = strings.Join(slices.Compact([]string{low.String(), high.String()}), "–")
	}
	return "Get " + who + " to " + where
}

// Wait is some combatants who have yet to wake or arrive.
type Wait struct {
	Who, Until string
	// Answer brings them in at once.
	Answer
}

// Waits lists each squad that is still waiting.
func Waits(e *combat.Engine) (waits []Wait) {
	for id := range e.IDs {
		if !e.Fighter(id).Waiting() {
			continue
		}
		if ids, t := e.WaitingWith(id), e.Timing(id); ids[0] == id {
			w := Wait{Who: headCount(e, ids), Until: Timing(t.When, t.Round, squadName(e, t.After, "the last ")),
				Answer: Answer{"Wake", combat.Command{Kind: combat.BringIn, Targets: ids}}}
			if e.Fighter(id).Status == combat.Awaited {
				w.Label = "Bring in"
			}
			waits = append(waits, w)
		}
	}
	return waits
}

// headCount names one combatant, or counts several of a kind: "3 × Archer".
func headCount(e *combat.Engine, ids []combat.ID) string {
	if len(ids) == 1 {
		return subject(e, ids[0])
	}
	return fmt.Sprintf("%d × %s", len(ids), e.Block(ids[0]).Title())
}

// squadName names a squad in the singular, after a word such as "every " if there are several.
func squadName(e *combat.Engine, squad combat.Squad, several string) string {
	switch ids := e.Members(squad); {
	case len(ids) == 0:
		return "nobody"
	case len(ids) == 1:
		return subject(e, ids[0])
	case e.Block(ids[0]).Minions:
		return several + strings.TrimSuffix(e.Block(ids[0]).Title(), "s")
	default:
		return several + e.Block(ids[0]).Title()
	}
}

// Aim is a part of the objective, and how it stands.
type Aim struct {
	Text, Progress string
	// Verdict is Won once it is met, and Lost once it has failed.
	Verdict combat.Outcome
}

// Aims words the objective. It is empty if there is only the last foe to defeat.
func Aims(e *combat.Engine) (aims []Aim) {
	o, s := e.Objective(), e.State()
	goal := Aim{}
	switch o.Goal {
	case combat.HoldOut:
		goal.Text = "Hold out for " + wording.Count(o.Rounds, "round", "rounds")
		goal.Progress = fmt.Sprintf("%d to go", o.Rounds-min(max(s.Round, 1), o.Rounds)+1)
	case combat.ReachPlace:
		there, standing := e.HeroesInPlace()
		if goal.Text = Destination(o.Place, o.Everyone); o.Everyone {
			goal.Progress = fmt.Sprintf("%d of %d there", there, standing)
		} else {
			goal.Progress = nearestToPlace(e)
		}
	case combat.DefeatLeader:
		goal.Text, goal.Progress = "Defeat "+squadName(e, o.Leader, "every "), strength(e, o.Leader)
	default:
	}
	if e.GoalMet() {
		goal.Progress, goal.Verdict = "done", combat.Won
	}
	if goal.Text != "" {
		aims = append(aims, goal)
	}
	if o.Protected != 0 {
		keep := Aim{Text: "Keep " + squadName(e, o.Protected, "at least one ") + " alive",
			Progress: strength(e, o.Protected)}
		if e.Verdict() == combat.Lost {
			keep.Progress, keep.Verdict = "fallen", combat.Lost
		}
		aims = append(aims, keep)
	}
	return aims
}

func nearestToPlace(e *combat.Engine) string {
	var squares []int
	for id := range e.IDs {
		if e.State().Map != nil && e.IsHero(id) && e.Fighter(id).Able() {
			for _, c := range e.Objective().Place {
				squares = append(squares, e.Footprint(id).Distance(grid.Footprint{At: c}))
			}
		}
	}
	if len(squares) == 0 {
		return ""
	}
	return fmt.Sprintf("%d ft away", slices.Min(squares)*e.Fight().Rules.Combat.Square)
}

// strength is the HP of a squad of one, or else how many are standing.
func strength(e *combat.Engine, squad combat.Squad) string {
	ids := e.Members(squad)
	switch {
	case len(ids) == 0:
		return ""
	case e.Fighter(ids[0]).Status == combat.Awaited:
		return "yet to arrive"
	case len(ids) == 1 && !e.Block(ids[0]).Minions:
		return fmt.Sprintf("%s of %d HP", number(e.Fighter(ids[0]).HP), e.Fighter(ids[0]).MaxHP)
	}
	standing := 0
	for _, id := range ids {
		if f := e.Fighter(id); f.Able() && e.Block(id).Minions {
			standing += f.HP
		} else if f.Able() {
			standing++
		}
	}
	return fmt.Sprint(standing, " standing")
}

func yesOrNo(yes, no string) []Answer {
	return []Answer{{yes, combat.Command{Kind: combat.Accept}}, {no, combat.Command{Kind: combat.Decline}}}
}

var cueWords = map[combat.Cue]string{
	combat.CueLull: "comes to see why all is quiet", combat.CueSound: "hears the fight",
	combat.CueSight: "sees an enemy", combat.CueAttack: "is attacked"}

func wakeQuestion(e *combat.Engine) Prompt {
	id := e.State().Pending.Who
	whom := "it"
	if others := len(e.WaitingWith(id)) - 1; others > 0 {
		whom = "it and " + wording.Count(others, "other", "others")
	}
	return Prompt{Title: Status(e, id), Answers: yesOrNo("Wake", "Not yet"),
		Text: fmt.Sprintf("%s %s. Wake %s?", subject(e, id), cueWords[e.Fighter(id).Cue], whom)}
}

func arrivalQuestion(e *combat.Engine) Prompt {
	id := e.State().Pending.Who
	ids, t := e.WaitingWith(id), e.Timing(id)
	why, verb, whom := fmt.Sprint("Round ", e.State().Round), "arrives", "it"
	if len(ids) > 1 {
		verb, whom = "arrive", "them"
	}
	if !e.IsDue(id) {
		why = "No foe is left"
	} else if t.When == combat.AfterFall {
		why = squadName(e, t.After, "Every ") + " has fallen"
	}
	return Prompt{Title: "Reinforcements", Answers: yesOrNo("Bring in", "Not yet"),
		Text: fmt.Sprintf("%s: %s %s. Bring %s in?", why, headCount(e, ids), verb, whom)}
}

func endingQuestion(e *combat.Engine) Prompt {
	var why string
	o, as := e.Objective(), "win"
	switch {
	case e.Verdict() == combat.Lost:
		why, as = squadName(e, o.Protected, "Every ")+" has fallen", "loss"
	case o.Goal == combat.HoldOut:
		why = "The party has held out for " + wording.Count(e.State().Round, "round", "rounds")
	case o.Goal == combat.DefeatLeader:
		why = squadName(e, o.Leader, "Every ") + " is defeated"
	case o.Everyone:
		why = "Every Hero who is standing has reached the place"
	default:
		why = "A Hero has reached the place"
	}
	return Prompt{Title: "The objective", Text: fmt.Sprintf("%s. End the fight as a %s?", why, as),
		Answers: yesOrNo("End the fight", "Play on")}
}
