package narrate

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/combat"
)

// Prompt is the pending decision, in words.
type Prompt struct {
	Title, Text string
	// Answers start with the usual one, and end with the one that declines.
	Answers []Answer
}

// Answer is one way to settle a decision. An attack with a choice of targets takes the command's Target, if it is set.
type Answer struct {
	Label   string
	Command combat.Command
}

// Question words the pending decision, and reports false if there is none.
func Question(e *combat.Engine) (Prompt, bool) {
	d := e.State().Pending
	who, against := subject(e, d.Who), subject(e, d.Against)
	p, yes := Prompt{}, "Attack"
	var effect string
	if d.Talent != 0 {
		p.Title, effect = e.Talent(d.Talent).Name, e.Talent(d.Talent).EffectText(d.Force)
	}
	switch d.Question {
	case combat.NoQuestion:
		return p, false
	case combat.AskThreat:
		p.Title, p.Text = "Threat Response", fmt.Sprintf("%s is leaving the reach of %s, who may attack.", against, who)
	case combat.AskFreeAttack:
		p.Title, p.Text = "Free attack", fmt.Sprintf("The critical gives %s a free attack.", who)
	case combat.AskCounterstrike:
		p.Text = fmt.Sprintf("%s may strike back at %s.", who, against)
	case combat.AskFollowOn:
		p.Text = fmt.Sprintf("%s has dropped a foe, and may attack an adjacent one for base damage.", who)
	case combat.AskParry:
		yes = "Parry"
		p.Text = fmt.Sprintf("%s may take %s, and needs %d to turn %s's hit aside.", who, effect, d.Gap, against)
	case combat.AskCritical:
		yes, p.Text = "Make it critical", fmt.Sprintf("%s may make the hit on %s a critical.", who, against)
	case combat.AskFortune:
		yes, effect = "Use it", strings.TrimPrefix(effect, "once, ")
		p.Text = fmt.Sprintf("%s can %s, and needs %d to change the roll.", who, effect, d.Gap)
	case combat.AskEndTalent:
		yes = "End it"
		p.Text = fmt.Sprintf("%s may end %s on %s, at Force %d.", who, e.Talent(d.Ends).Name, against, d.Force)
	case combat.AskAbility:
		return abilityQuestion(e), true
	case combat.AskMorale:
		return moraleQuestion(e), true
	case combat.AskWake:
		return wakeQuestion(e), true
	case combat.AskArrival:
		return arrivalQuestion(e), true
	case combat.AskEnding:
		return endingQuestion(e), true
	case combat.AskLastMinion:
		return Prompt{Title: "The last minion", Text: fmt.Sprintf("Only one of %s is left.", who), Answers: []Answer{
			{"Flee", combat.Command{Kind: combat.Leave, Target: d.Who, Status: combat.Fled}},
			{"Surrender", combat.Command{Kind: combat.Leave, Target: d.Who, Status: combat.Surrendered}},
			{"Fight on", combat.Command{Kind: combat.Decline}}}}, true
	}
	switch reaction := d.Question.TakesReaction(); {
	case reaction && d.Energy > 0:
		p.Text += fmt.Sprintf(" It takes the reaction and %d Energy.", d.Energy)
	case reaction:
		p.Text += " It takes the reaction."
	case d.Energy > 0:
		p.Text += fmt.Sprintf(" It takes %d Energy.", d.Energy)
	}
	p.Answers = yesOrNo(yes, "Pass")
	return p, true
}

func abilityQuestion(e *combat.Engine) Prompt {
	d := e.State().Pending
	p := Prompt{Title: e.Ability(d.Ability).When.Label()}
	var offers []string
	for _, use := range e.OfferedAbilities() {
		a := &e.Block(d.Who).Abilities[use.Index]
		var names []string
		for _, id := range use.Targets {
			names = prependIf(id != d.Who, subject(e, id), names)
		}
		slices.Reverse(names)
		offer := a.Name
		if len(names) > 0 {
			offer += " on " + strings.Join(names, " and ")
		}
		offers = append(offers, offer)
		p.Answers = append(p.Answers, Answer{a.Name, combat.Command{Kind: combat.Accept, Index: use.Index}})
	}
	p.Text = fmt.Sprintf("%s may use %s.", subject(e, d.Who), strings.Join(offers, ", or "))
	p.Answers = append(p.Answers, Answer{"Pass", combat.Command{Kind: combat.Decline}})
	return p
}

func moraleQuestion(e *combat.Engine) Prompt {
	id := e.State().Pending.Who
	mind := e.Block(id).Mind
	p := Prompt{Title: "Morale"}
	p.Text = fmt.Sprintf("%s %s %s.", subject(e, id), mind.Morale.Label(), mind.Breaks.Label())
	p.Answers = []Answer{
		{"Flee", combat.Command{Kind: combat.Leave, Target: id, Status: combat.Fled}},
		{"Surrender", combat.Command{Kind: combat.Leave, Target: id, Status: combat.Surrendered}}}
	if e.GivesUpAs(id) == combat.Surrendered {
		slices.Reverse(p.Answers)
	}
	p.Answers = append(p.Answers, Answer{"Fight on", combat.Command{Kind: combat.Decline}})
	return p
}
