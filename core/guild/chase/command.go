package chase

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// Verb is the kind of a Command.
type Verb string

// The verbs, with the fields of Command that each reads.
const (
	Begin     Verb = "begin"      // roll initiative
	Steer     Verb = "steer"      // Maneuver, Turns, Modifier
	Spend     Verb = "spend"      // Amount to hit; the rest of the pool goes to damage
	Fire      Verb = "fire"       // Shot, Modifier
	Shield    Verb = "shield"     // Seat raises Ablative Armor at Force Amount
	Patch     Verb = "patch"      // Seat uses Amount patches on the seat Shot.At
	UseTalent Verb = "use-talent" // Seat uses Talent at Force Amount, as a OneShot or not, on Shot.At or Everyone
	FirstAid  Verb = "first-aid"  // Seat stops the dying of the seat Shot.At
	Accept    Verb = "accept"     // answer a Question with yes
	Decline   Verb = "decline"    // or with no
	Next      Verb = "next"       // end the turn, or decline a Question
	Obstruct  Verb = "obstruct"   // Obstacle, for Vehicle or Everyone
	SetRange  Verb = "set-range"  // Vehicle, Amount
	SetHP     Verb = "set-hp"     // Vehicle, Seat or Hull, Amount
	SetEnergy Verb = "set-energy" // Vehicle, Seat, Amount
	Remark    Verb = "remark"     // Text
	End       Verb = "end"        // Outcome
	Settle    Verb = "settle"     // mark that the results are saved
)

// TakesModifier reports whether Command.Modifier counts.
func (v Verb) TakesModifier() bool { return v == Steer || v == Fire || v == Obstruct }

// Stand-ins for an index.
const (
	Hull     = -1 // the vehicle itself rather than a rider
	Everyone = -1 // every running vehicle, or all aboard
	Grenade  = -1 // thrown in place of a weapon
)

// MaxTurns bounds the right-angle turns in one maneuver.
const MaxTurns = 9

// Command is one step of a chase.
type Command struct {
	Verb     Verb           `json:"verb"`
	Maneuver Maneuver       `json:"maneuver,omitempty"`
	Turns    int            `json:"turns,omitempty"`
	Shot     Shot           `json:"shot,omitzero"`
	Modifier int            `json:"modifier,omitempty"` // the GM's, on the roll
	Vehicle  int            `json:"vehicle,omitempty"`
	Seat     int            `json:"seat,omitempty"`
	Amount   int            `json:"amount,omitempty"`
	Obstacle Obstacle       `json:"obstacle,omitzero"`
	Text     string         `json:"text,omitempty"`
	Outcome  Outcome        `json:"outcome,omitempty"`
	Talent   guild.TalentID `json:"talent,omitempty"`
	OneShot  bool           `json:"one_shot,omitempty"`
	// Faces are dice thrown at the table, in the order of the log. The app rolls each 0, and any more.
	Faces []int `json:"faces,omitempty"`
	// Force overrules a Refusal.
	Force bool `json:"force,omitempty"`
}

// Refusal is an error that the GM may overrule with Command.Force.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// step is one command in progress, on a copy of the state.
type step struct {
	*Scene
	cmd    Command
	events []Event
	wanted *wantedRoll // among the drivers' own
}

func (c *Chase) newStep(before State, cmd Command) *step {
	p := &step{Scene: c.Scene(before), cmd: cmd}
	p.roller.Faces = cmd.Faces
	return p
}

// Apply returns the state after a command, and what happened. The state passed in is never changed.
func (c *Chase) Apply(before State, cmd Command) (State, []Event, error) {
	p := c.newStep(before, cmd)
	if err := p.play(); err != nil {
		return before, nil, err
	}
	return p.State, p.events, nil
}

func (p *step) play() error {
	err := p.run()
	if err == nil {
		p.store()
		p.review()
	}
	return errors.Join(err, p.roller.Err())
}

func (p *step) run() error {
	switch {
	case p.Phase == Over && p.cmd.Verb == Settle && !p.Settled:
		p.Settled = true
		p.log(Event{Kind: Remarked, Text: "The results are saved to the Heroes and their vehicles."})
		return nil
	case p.Phase == Over:
		return errors.New("the chase is over")
	case max(p.cmd.Modifier, -p.cmd.Modifier, p.cmd.Amount, -p.cmd.Amount) > maxFigure:
		return fmt.Errorf("figures run up to %d", maxFigure)
	case p.Pending.Question == combat.NoQuestion:
	case p.cmd.Verb == Next:
		return p.answer(false)
	case !slices.Contains([]Verb{Accept, Decline, Fire, Remark, End}, p.cmd.Verb):
		return combat.ErrPending
	}
	switch p.cmd.Verb {
	case Begin:
		return p.begin()
	case Steer:
		return p.steer()
	case Spend:
		return p.spend()
	case Fire:
		return p.fire()
	case Shield:
		return p.shield()
	case Patch, UseTalent, FirstAid:
		return p.useAbility()
	case Accept, Decline:
		return p.answer(p.cmd.Verb == Accept)
	case Next:
		return p.next()
	case Obstruct:
		return p.obstruct()
	case SetRange, SetHP, SetEnergy:
		return p.override()
	case Remark:
		p.log(Event{Kind: Remarked, Text: p.cmd.Text})
		return nil
	case End:
		if o := p.cmd.Outcome; o == Escaped || o == Caught || o == CalledOff {
			p.end(o, "")
			return nil
		}
	}
	return fmt.Errorf("%q is not a move in a chase", string(p.cmd.Verb)+string(p.cmd.Outcome))
}

const maxFigure = 100 * guild.MaxScore

// during checks the phase, and says what the chase is waiting for otherwise.
func (p *step) during(phase Phase) error {
	if p.Phase == phase {
		return nil
	}
	return errors.New(map[Phase]string{
		Starting: "roll initiative first",
		Steering: "the driver must pick a maneuver first",
		Spending: "spend the driver's successes first",
		Firing:   "the driver has made this turn's maneuver",
	}[p.Phase])
}

// rule is something that a command may break.
type rule struct {
	broken bool
	reason string
}

// forbid refuses a command that breaks any rule, unless the GM has forced it, which is logged.
func (p *step) forbid(rules ...rule) error {
	var reasons []string
	for _, r := range rules {
		if r.broken {
			reasons = append(reasons, r.reason)
			p.log(Event{Kind: Overruled, Text: r.reason})
		}
	}
	if reasons == nil || p.cmd.Force {
		return nil
	}
	return Refusal(strings.Join(reasons, " "))
}

func (p *step) log(e Event) { p.events = append(p.events, e) }

func within[T any](list []T, i int) bool { return i >= 0 && i < len(list) }
