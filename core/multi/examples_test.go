package multi_test

import (
	"testing"

	. "guildhall/core/multi" //nolint:revive // so that the tests read like the rulebook
)

func TestExamplePunch(t *testing.T) {
	tb := sit(t, BookRules(), Body, "Alex", "Zbiegniew")
	tb.act(Action{Effort: rolls(body, 4), Against: Unresisted, Target: 1, Harms: true, Wound: Body})
	tb.wantChange(0, Points{Body: -1})
	tb.wantChange(1, Points{Body: -4})
	tb.wantUp("Zbiegniew", 1)
}

func TestExampleChoke(t *testing.T) {
	tb := sit(t, BookRules(), Body, "Lex", "Mike")
	tb.act(strike(rolls(body, 5), boosted(rolls(body, 4), Points{Body: 4})))
	tb.wantChange(0, Points{Body: -1})
	tb.wantChange(1, Points{Body: -4})
	tb.wantLog("[4] + 4 boost = 8", "5 against 8: it is resisted", "Mike's turn is forfeit")
	tb.wantUp("Lex", 2)
	tb.pass()
	tb.wantUp("Mike", 2)
}

func TestExampleExam(t *testing.T) {
	tb := sit(t, BookRules(), Brains, "Graham")
	tb.act(Action{Effort: boosted(rolls(brains, 1), Points{Brains: 20}), Against: Rating, Rating: 22, Decisive: true})
	tb.wantChange(0, Points{Brains: -22, Spirit: -1})
	tb.wantLog("21 against 22: it fails by 1")
}

func TestExampleShot(t *testing.T) {
	s, _, err := Open(BookRules(), Opening{Domain: Body, Opener: 0, Cast: []Participant{person("Derek"), person("Luke")}})
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{State: s, t: t}
	shot := strike(boosted(rolls(allThree, 4, 5, 6), Points{Spirit: 10}), boosted(rolls(allThree, 1, 1, 1), Points{Spirit: 10}))
	shot.Counter = true
	tb.act(shot)
	tb.wantChange(0, Points{-1, -1, -11})
	tb.wantChange(1, Points{0, 0, -10})
	tb.wantLog("15 ÷ 3 = 5, + 10 boost = 15", "as [6, 6, 6] 18 ÷ 3 = 6, + 10 boost = 16", "15 against 16: it is resisted")
	tb.do(Command{Verb: Leave, Who: 0})
	tb.wantLog("Derek leaves")
}
