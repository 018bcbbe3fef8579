package multi

import (
	"fmt"
	"strings"
)

// Tone is how a line of the log should stand out.
type Tone int

// The tones of the log.
const (
	Detail Tone = iota
	Plain
	Headline
	Good
	Bad
	Fantastic
)

// Line is an event in words.
type Line struct {
	Text string
	Sum  string // the arithmetic behind it, if any
	Tone Tone
}

func (l Line) String() string { return strings.TrimSpace(l.Text + " " + l.Sum) }

func line(tone Tone, format string, args ...any) Line {
	return Line{Text: fmt.Sprintf(format, args...), Tone: tone}
}

// NameOf names a place in Cast, or the Creator.
func (s *State) NameOf(who int) string {
	if who < 0 || who >= len(s.Cast) {
		return "The Creator"
	}
	return s.Cast[who].Name
}

// Tell puts an event of this scenario into words.
func (s *State) Tell(e Event) Line {
	who := s.NameOf(e.Who)
	switch e.What {
	case opened:
		return line(Headline, "%s opens a %v scenario.", who, e.Stat)
	case roundBegan:
		return line(Headline, "Round %d", e.N)
	case joined:
		return line(Detail, "%s joins with %v.", who, e.Points)
	case left:
		return line(Headline, "%s leaves the scenario.", who)
	case passed:
		if e.Counter {
			return line(Headline, "%s lets the counteraction go.", who)
		}
		return line(Headline, "%s passes.", who)
	case skipped:
		return line(Detail, "%s's turn is forfeit.", who)
	case stopped:
		return line(Bad, "%s has no %s left and cannot act.", who, Pools{Pool: e.Points}.empty())
	case finished:
		return line(Bad, "%s has nothing left and is finished.", who)
	case noted:
		return line(Headline, "Note: %s", e.Text)
	case forced:
		return line(Bad, "The Creator sets a rule aside: %s.", e.Text)
	case moved:
		return line(Detail, "The Creator moves %s to place %d in the order.", who, e.N)
	case givenTurn:
		return line(Detail, "The Creator gives %s the turn.", who)
	case poolSet:
		return line(Detail, "The Creator sets %s's %v from %d to %d.", who, e.Stat, e.Mark, e.N)
	case experienceSet:
		return line(Detail, "The Creator sets %s's experience here from %d to %d.", who, e.Mark, e.N)
	case forfeitSet:
		if e.Success {
			return line(Detail, "The Creator takes away %s's next turn.", who)
		}
		return line(Detail, "The Creator gives back %s's next turn.", who)
	case ended:
		return line(Headline, "The scenario ends.")
	case settled:
		if e.Who >= 0 && e.Who < len(s.Cast) {
			return line(Detail, "Saved to %s's sheet: %s.", who, s.Cast[e.Who].outcome(s.Cast[e.Who].Settled))
		}
	}
	return s.tellAction(e, who)
}

func (s *State) tellAction(e Event, who string) Line {
	switch {
	case e.What == acted && e.Action != nil:
		return s.tellAttempt(e, who)
	case e.What == rolled && e.Roll != nil:
		return tellRoll(e, who)
	case e.What == judged && e.Action != nil:
		return tellVerdict(e)
	case e.What == earned && e.Action != nil:
		return s.tellExperience(e, who)
	}
	switch e.What {
	case tripleOnes:
		return line(Fantastic, "1-1-1, a Fantastic Action! It counts as three sixes, and %s regains %v.", who, e.Points)
	case tripleThrees:
		return line(Fantastic, "3-3-3, a Fantastic Action! %s acts again at once.", who)
	case tripleSixes:
		return line(Bad, "6-6-6! The roll fails, and %s loses %v more.", who, e.Points)
	case harmed:
		source := "the score"
		if e.Margin {
			source = "the margin"
		}
		after := max(e.Mark-e.N, 0)
		return line(Bad, "%s takes %d damage (%s): %v %d to %d.", who, e.N, source, e.Stat, e.Mark, after)
	case brainsWon:
		return line(Good, "%s wins the Brains scenario and regains %v.", who, e.Points)
	case brainsWonAgain:
		return line(Detail, "%s has already won this Brains scenario, and regains no more.", who)
	case brainsLost:
		return line(Bad, "%s loses the Brains scenario, %d short, which costs %v.", who, e.N, e.Points)
	case forfeited:
		return line(Detail, "%s forfeits the next turn for resisting.", who)
	case mayCounter:
		return line(Good, "%s has earned the counteraction.", who)
	case lostCounter:
		return line(Detail, "%s's counteraction is lost.", who)
	}
	return line(Detail, "%s: %s.", who, e.What)
}

func (s *State) tellAttempt(e Event, who string) Line {
	verb, a := "acts", e.Action
	if e.Counter {
		verb = "counteracts"
	}
	switch a.Against {
	case Rating:
		return line(Headline, "%s %s against a rating of %d.", who, verb, a.Rating)
	case TheirStat:
		return line(Headline, "%s %s against %s's %v.", who, verb, s.NameOf(a.Target), a.Stat)
	case Resistance:
		return line(Headline, "%s %s, and %s resists.", who, verb, s.NameOf(a.Target))
	default:
		return line(Headline, "%s %s on %s, who does not resist.", who, verb, s.NameOf(a.Target))
	}
}

func tellRoll(e Event, who string) Line {
	paid, where := "", ""
	if e.Counter {
		paid = ", buying a counteraction,"
	}
	if e.Typed {
		where = " at the table"
	}
	text := fmt.Sprintf("%s spends %v%s and rolls %v%s", who, e.Points, paid, e.Dice, where)
	return Line{fmt.Sprintf("%s for a score of %d.", text, e.Roll.Score), e.Roll.sum(e.Perks), Plain}
}

func tellVerdict(e Event) Line {
	scores := fmt.Sprintf("%d against %d", e.N, e.Mark)
	if e.Action.Against == Unresisted {
		scores = fmt.Sprintf("A score of %d", e.N)
	}
	switch {
	case e.Success && e.N < e.Mark:
		return line(Good, "%s: it succeeds, as 6-6-6 broke the resistance.", scores)
	case e.Success:
		return line(Good, "%s: it succeeds.", scores)
	case e.N >= e.Mark:
		return line(Bad, "%s: it fails on the 6-6-6.", scores)
	case e.Action.Against == Resistance:
		return line(Bad, "%s: it is resisted.", scores)
	}
	return line(Bad, "%s: it fails by %d.", scores, e.Mark-e.N)
}

func (s *State) tellExperience(e Event, who string) Line {
	earns := who + " earns"
	if e.Action.Against == Resistance {
		earns = fmt.Sprintf("%s and %s each earn", who, s.NameOf(e.Action.Target))
	}
	if e.Mark == 0 {
		return line(Detail, "%s 1 experience, the least there is.", earns)
	}
	parts, whole := e.Mark, 6
	for _, factor := range []int{2, 3} {
		if parts%factor == 0 {
			parts, whole = parts/factor, whole/factor
		}
	}
	if whole == 1 {
		return line(Detail, "%s %d experience: the remainders add up to %d.", earns, e.N, parts)
	}
	return line(Detail, "%s %d experience: %d/%d left over, rounded up.", earns, e.N, parts, whole)
}
