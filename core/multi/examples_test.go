package multi_test

import (
	"testing"

	. "guildhall/core/multi" //nolint:revive // so that the tests read like the rulebook
)

func TestExamplePunch(t *testing.T) {
	g := open(t, BookRules(), Body, "Alex", "Zbiegniew")
	g.act(Action{Effort: rolls(body, 4), Against: Unresisted, Target: 1, Harms: true, Wound: Body})
	g.wantChange(0, Points{Body: -1})
	g.wantChange(1, Points{Body: -4})
	g.wantUp("Zbiegniew", 1)
}

func TestExampleChoke(t *testing.T) {
	g := open(t, BookRules(), Body, "Lex", "Mike")
	g.act(strike(rolls(body, 5), boosted(rolls(body, 4), Points{Body: 4})))
	g.wantChange(0, Points{Body: -1})
	g.wantChange(1, Points{Body: -4})
	g.wantLog("[4] + 4 boost = 8", "5 against 8: it is resisted", "Mike's turn is forfeit")
	g.wantUp("Lex", 2)
	g.pass()
	g.wantUp("Mike", 2)
}

func TestExampleExam(t *testing.T) {
	g := open(t, BookRules(), Brains, "Graham")
	g.act(Action{Effort: boosted(rolls(brains, 1), Points{Brains: 20}), Against: Rating, Rating: 22, Decisive: true})
	g.wantChange(0, Points{Brains: -22, Spirit: -1})
	g.wantLog("21 against 22: it fails by 1")
}

func TestExampleShot(t *testing.T) {
	s, _, err := Open(BookRules(),
		Opening{Domain: Body, Opener: 0, Cast: []Participant{person("Derek"), person("Luke")}})
	if err != nil {
		t.Fatal(err)
	}
	g := &game{State: s, t: t}
	shot := strike(boosted(rolls(allThree, 4, 5, 6), Points{Spirit: 10}),
		boosted(rolls(allThree, 1, 1, 1), Points{Spirit: 10}))
	shot.Counter = true
	g.act(shot)
	g.wantChange(0, Points{-1, -1, -11})
	g.wantChange(1, Points{0, 0, -10})
	g.wantLog("15 ÷ 3 = 5, + 10 boost = 15", "as [6, 6, 6] 18 ÷ 3 = 6, + 10 boost = 16",
		"15 against 16: it is resisted")
	g.do(Command{Verb: Leave, Who: 0})
	g.wantLog("Derek leaves")
}
